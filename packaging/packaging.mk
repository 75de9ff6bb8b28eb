# Installing, and the three ways to ship: a tarball, a Debian package and a lone binary.

BINDIR ?= $(PREFIX)/bin
DATADIR ?= $(PREFIX)/share
MANUAL := README.md LICENSE $(wildcard docs/*.md docs/*.svg)

# source:destination. The shipped presets are in the binary; their copies are there to be read.
DATA := docs/tfconf.1:man/man1/tfconf.1 \
  packaging/tfconf.bash:bash-completion/completions/tfconf \
  packaging/tfconf.zsh:zsh/site-functions/_tfconf \
  packaging/tfconf.fish:fish/vendor_completions.d/tfconf.fish \
  $(foreach file,$(MANUAL) $(PRESETS),$(file):doc/tfconf/$(file))

.PHONY: install uninstall dist deb static

install: all
	install -D -m 755 $(BUILD)/tfconf "$(DESTDIR)$(BINDIR)/tfconf"
	@for pair in $(DATA); do install -D -m 644 "$${pair%%:*}" "$(DESTDIR)$(DATADIR)/$${pair#*:}" || exit 1; done

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/tfconf"
	@for pair in $(DATA); do rm -f "$(DESTDIR)$(DATADIR)/$${pair#*:}"; done
	@for folder in /docs /presets.d ""; do rmdir "$(DESTDIR)$(DATADIR)/doc/tfconf$$folder" 2>/dev/null || true; done

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=tfconf-$(VERSION)/ -o $(BUILD)/tfconf-$(VERSION).tar.gz HEAD

deb:
	@scripts/setup deb
	rm -rf $(BUILD)/deb
	@$(SUBMAKE) install PREFIX=/usr DESTDIR=$(abspath $(BUILD))/deb/debian/tfconf
	packaging/build-deb $(BUILD)/deb $(VERSION) $(BUILD)

# The linker warns of GLib's getpwuid; tfconf takes the home directory from HOME and never calls it.
static:
	@$(SUBMAKE) BUILD=$(BUILD)/static LINK_MODE=--static LDFLAGS='$(LDFLAGS) -static -s -Wl,--gc-sections' all
	@echo $(BUILD)/static/tfconf
