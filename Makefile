VERSION := 0.2.0

PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config
CFLAGS ?= -O2 -g
WERROR ?= -Werror
JOBS ?= $(shell nproc)

LIBRARIES := glib-2.0 jansson libconfig ncursesw
TOP_FOLDERS := base probes model presets output builder tui cli
FOLDERS := $(shell find $(TOP_FOLDERS) -type d)
SOURCES := $(sort $(wildcard $(FOLDERS:=/*.c)))
PRESETS := $(sort $(wildcard presets.d/*.cfg))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/shipped.o
CORE := $(filter-out %/cli/main.o,$(OBJECTS))

# Tables leave out their trailing zero fields on purpose.
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wwrite-strings -Wvla \
  -Wstrict-prototypes -Wmissing-prototypes -Wno-missing-field-initializers $(WERROR)
LIBRARY_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags $(LIBRARIES) 2>/dev/null))
LIBRARY_LIBS := $(shell $(PKG_CONFIG) $(LINK_MODE) --libs $(LIBRARIES) 2>/dev/null)
OWN_CFLAGS = -std=c11 -pthread -D_GNU_SOURCE -DTFCONF_VERSION='"$(VERSION)"' -I. $(LIBRARY_CFLAGS) \
  -DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_68
COMPILE = $(CC) $(OWN_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(VARIANT) -MMD -MP -c $< -o $@
LINK = $(CC) -pthread $(CFLAGS) $(VARIANT) $(LDFLAGS) $^ $(LIBRARY_LIBS) $(LDLIBS) -o $@

.PHONY: all
all: $(BUILD)/tfconf

$(BUILD)/tfconf: $(OBJECTS)
	$(LINK)

$(BUILD)/%.o: %.c Makefile | has-libraries
	@mkdir -p $(@D)
	$(COMPILE)

$(BUILD)/shipped.o: $(BUILD)/shipped.c presets/shipped.h
	$(COMPILE)

$(BUILD)/shipped.c: $(PRESETS) presets.d scripts/embed-presets
	@mkdir -p $(@D)
	scripts/embed-presets $(PRESETS) >$@

.PHONY: has-libraries
has-libraries:
	@$(PKG_CONFIG) --exists $(LIBRARIES) || { \
	  echo "tfconf needs the development files of: $(LIBRARIES). make setup installs them." >&2; exit 1; }

.PHONY: setup run clean
setup:
	@scripts/setup build

# The libraries' flags are read when make starts, so the build needs a make of its own.
run: setup
	@$(MAKE) --no-print-directory -s -j$(JOBS) all
ifdef WORKSPACE
	@$(BUILD)/tfconf --workspace "$(WORKSPACE)" $(ARGS)
else
	@[ -d $(BUILD)/sample ] || sample/create $(BUILD)/sample
	@echo "SAMPLE: a stand-in checkout, ROCm and GPU. For a real checkout: make run WORKSPACE=dir"
	@$(BUILD)/tfconf --workspace $(BUILD)/sample/checkout --root $(BUILD)/sample/machine \
	  $$([ -t 0 ] && [ -t 1 ] || echo --preset rocm-6.2) $(ARGS)
endif

clean:
	rm -rf $(BUILD)

include tests/tests.mk packaging/packaging.mk
-include $(wildcard $(OBJECTS:.o=.d) $(BUILD)/tests/*/*.d)
