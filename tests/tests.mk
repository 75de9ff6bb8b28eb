# Tests, linters, fuzzers, benchmarks, and the pages of the manual that are generated.

SUITES := $(sort $(wildcard tests/*/test_*.c))
SUPPORT := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/support/*.c))
SANITIZE := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
SUBMAKE = $(MAKE) --no-print-directory -s -j$(JOBS)
UNITTEST = TFCONF=$(BUILD)/tfconf PYTHONPATH=tests/support python3 -B -m unittest discover -v $(if $(ONLY),-k '$(ONLY)') -s
GENERATED_DOCS := findings.md settings.md tfconf.1
C_FILES := $(wildcard $(FOLDERS:=/*.[ch]) tests/*/*.[ch])
# A script is known by its first line: a shebang or, in one that is only sourced, a word to shellcheck.
OWN_FILES = find . \( -name .git -o -path ./build -o -path ./$(BUILD) -o -path ./sample/checkout \) -prune -o -type f
FIRST_LINE_MATCHES = $(shell $(OWN_FILES) -exec awk '/$1/ { print FILENAME } { nextfile }' {} +)
SHELL_SCRIPTS = $(sort $(call FIRST_LINE_MATCHES,^.!.*[\/ ](ba|da)?sh( |$$)|^. shellcheck shell=))
PYTHON_FILES = $(sort $(call FIRST_LINE_MATCHES,^.!.*[\/ ]python) $(shell $(OWN_FILES) -name '*.py' -print))
BLACK := black --quiet --line-length 120
FUZZ_SECONDS ?= 30

.PHONY: test unit-test suites wrong-binaries conformance conformance-full lint tidy format fuzz spoil bench docs screenshot
.SECONDARY:

$(SUITES:%.c=$(BUILD)/%): %: %.o $(SUPPORT) $(CORE)
	$(LINK) $(shell $(PKG_CONFIG) --libs cmocka)

$(BUILD)/tests/tools/%: $(BUILD)/tests/tools/%.o $(CORE)
	$(LINK)

$(BUILD)/tests/fuzz/fuzz: $(BUILD)/tests/fuzz/main.o $(BUILD)/tests/support/parsers.o $(CORE)
	$(LINK) -fsanitize=fuzzer

suites: $(BUILD)/tfconf $(SUITES:%.c=$(BUILD)/%)

# G_SLICE lets the leak check see GLib's arrays.
unit-test:
	@scripts/setup test
	@$(SUBMAKE) BUILD=$(BUILD)/sanitized VARIANT='$(SANITIZE)' suites
	@failed=; for suite in $(filter tests/$(or $(SUITE),%),$(SUITES:.c=)); do \
	  G_SLICE=always-malloc G_DEBUG=fatal-criticals TFCONF=$(abspath $(BUILD))/sanitized/tfconf \
	  $(BUILD)/sanitized/$$suite || failed="$$failed $$suite"; \
	done; [ -z "$$failed" ] || { echo "Failed:$$failed"; exit 1; }

test: unit-test
	@$(SUBMAKE) all
	$(UNITTEST) tests/system
	@$(MAKE) --no-print-directory wrong-binaries

# Every case in tests/cli and tests/system must fail when tfconf does nothing.
wrong-binaries: CLI_SUITES = $(patsubst %.c,$(BUILD)/%,$(filter tests/cli/%,$(SUITES)))
wrong-binaries:
	@$(SUBMAKE) $(CLI_SUITES)
	PYTHONPATH=tests/support python3 -B tests/tools/wrong_binaries.py $(CLI_SUITES) tests/system

conformance: setup
	@$(SUBMAKE) all $(BUILD)/tests/tools/rc_dump
	@tests/lab/setup >/dev/null || { echo "The lab could not be set up; see tests/lab/README.md." >&2; exit 1; }
	RC_DUMP=$(abspath $(BUILD))/tests/tools/rc_dump $(UNITTEST) tests/conformance

conformance-full:
	@FULL=1 $(MAKE) --no-print-directory conformance

lint:
	@scripts/setup lint
	clang-format --dry-run --Werror $(C_FILES)
	shellcheck $(SHELL_SCRIPTS)
	$(BLACK) --check --diff $(PYTHON_FILES)
	flake8 $(PYTHON_FILES)
	@$(SUBMAKE) all
	@scripts/check-layers $(OBJECTS)
	@scripts/check-docs
	@$(SUBMAKE) $(BUILD)/tests/tools/write_docs
	@for page in $(GENERATED_DOCS); do \
	  $(BUILD)/tests/tools/write_docs $$page | cmp -s - docs/$$page || { echo "docs/$$page is out of date: make docs"; exit 1; }; \
	done
	@$(SUBMAKE) -k tidy

tidy: $(patsubst %.c,$(BUILD)/%.tidy,$(filter %.c,$(C_FILES)))

$(BUILD)/%.tidy: $(BUILD)/%.o .clang-tidy
	@clang-tidy --quiet $*.c -- $(OWN_CFLAGS) $(WARNINGS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@mv $@.log $@

format:
	clang-format -i $(C_FILES)
	$(BLACK) $(PYTHON_FILES)

# Leaks are left to the seeded suite: in a long run, GLib drops outgrown tables of interned strings.
fuzz:
	@scripts/setup fuzz
	@$(SUBMAKE) BUILD=$(BUILD)/fuzzing CC=clang VARIANT='$(SANITIZE) -fsanitize=fuzzer-no-link' $(BUILD)/fuzzing/tests/fuzz/fuzz
	@for parser in $(or $(PARSER),$$(PARSER= $(BUILD)/fuzzing/tests/fuzz/fuzz)); do \
	  corpus=$(BUILD)/fuzzing/corpus/$$parser; mkdir -p $$corpus; printf '%s: ' $$parser; \
	  PARSER=$$parser SEED_INTO=$$corpus ASAN_OPTIONS=detect_leaks=0 G_SLICE=always-malloc G_DEBUG=fatal-criticals $(BUILD)/fuzzing/tests/fuzz/fuzz $$corpus \
	    -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=5 -artifact_prefix=$$corpus- 2>$$corpus.log || { tail -40 $$corpus.log; exit 1; }; \
	  grep '^Done' $$corpus.log; \
	done

spoil: setup
	@$(SUBMAKE) all
	@tests/lab/setup >/dev/null
	$(subst PYTHONPATH=,PYTHONPATH=tests/conformance:,$(UNITTEST)) tests/spoil -p spoil.py

bench:
	@scripts/setup bench
	@$(SUBMAKE) all $(BUILD)/tests/tools/peak_memory
	@tests/lab/setup >/dev/null
	$(subst PYTHONPATH=,PYTHONPATH=tests/conformance:,$(UNITTEST)) tests/bench -p 'bench*.py'

docs: $(BUILD)/tests/tools/write_docs
	for page in $(GENERATED_DOCS); do $< $$page >docs/$$page; done

screenshot: all
	TFCONF=$(BUILD)/tfconf PYTHONPATH=tests/support python3 -B tests/tools/screenshot.py
