# make run [FILE="main.c more.cpp"]      build the library and run a program against it
# make                                   build everything that `install` needs
# make install [PREFIX=...] [LIBDIR=...] [DESTDIR=...]
# make uninstall                         with the same
# make dist [DIST=folder]                pack a kit that needs no Rust
# make dist TARGET=x86_64-pc-windows-gnu the kit for Windows, or for aarch64-unknown-linux-gnu
# make web                               build the site and the npm package into target/web
# make serve                             the same, and serve it on this machine
# make csharp                            build the NuGet and Unity packages into target/csharp
# make header                            refresh include/juegos.h and its parts

CARGO ?= cargo
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
DIST = target/dist
# On Windows, Rust's default target is Microsoft's, whose libraries MinGW cannot link.
TARGET = $(if $(filter Windows_NT,$(OS)),x86_64-pc-windows-gnu)

ifeq ($(TARGET),x86_64-pc-windows-gnu)
CC = x86_64-w64-mingw32-gcc
CXX = x86_64-w64-mingw32-g++
else ifeq ($(TARGET),aarch64-unknown-linux-gnu)
CC = aarch64-linux-gnu-gcc
CXX = aarch64-linux-gnu-g++
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER = $(CC)
endif

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Before 1.0, a release that changes a struct or drops a function raises the minor version.
ABI = $(basename $(VERSION))
BUILD = $(CARGO) build --release --target-dir target $(TARGET:%=--target %)
RELEASE = target$(TARGET:%=/%)/release
# The libraries as they are shipped.
LIBRARIES = $(RELEASE)/libraries
tool = $$($(CC) -print-prog-name=$(1))

RUN_LIBRARY = $(RELEASE)/libjuegos.a
RUN_PROGRAM = $(RELEASE)/program
WINDOWS_CONSOLE = packaging/console.c

.PHONY: all header install uninstall dist $(RUN_LIBRARY)

all:
	$(BUILD)
	rm -rf $(LIBRARIES)
	mkdir $(LIBRARIES)
	$(MAKE_LIBRARIES)

include packaging/run.mk
include packaging/$(SYSTEM).mk
include packaging/web.mk
include packaging/csharp.mk

$(RUN_LIBRARY):
	$(BUILD) --package juegos

header:
	JUEGOS_UPDATE_HEADER=1 $(CARGO) test --all-features --test c_abi header_is_current

# Not `abspath`, which takes a name with a space for two.
absolute = $(shell echo "$(1)" | sed -E 's,^~,$(HOME),; \,^([A-Za-z]:)?/,!s,^,$(CURDIR)/,; s,(.)/+$$,\1,')
override PREFIX := $(call absolute,$(PREFIX))
override LIBDIR := $(call absolute,$(LIBDIR))

HEADERS = juegos.h juegos.hpp
JUGAR = $(RELEASE)/jugar$(EXE)
ROOT = $(DESTDIR)$(PREFIX)
LIB = $(DESTDIR)$(LIBDIR)
BASH_COMPLETION = $(ROOT)/share/bash-completion/completions
ZSH_COMPLETION = $(ROOT)/share/zsh/site-functions
FISH_COMPLETION = $(ROOT)/share/fish/vendor_completions.d
CONFIGURE = $(foreach name,CC DESTDIR LIBDIR PREFIX SONAME SYSTEM_LIBS VERSION,$(name)="$($(name))") \
    sh packaging/configure

install: all
	install -d "$(ROOT)/bin" "$(ROOT)/include/juegos" "$(ROOT)/share/man/man1" "$(LIB)/pkgconfig" \
	    "$(LIB)/cmake/juegos" "$(BASH_COMPLETION)" "$(ZSH_COMPLETION)" "$(FISH_COMPLETION)"
	install -m 755 $(JUGAR) "$(ROOT)/bin/"
	install -m 644 $(HEADERS:%=include/%) "$(ROOT)/include/"
	install -m 644 include/juegos/*.h "$(ROOT)/include/juegos/"
	install -m 644 $(LIBRARIES)/libjuegos.a "$(LIB)/"
	$(INSTALL_SHARED)
	umask 022 && $(CONFIGURE) packaging/juegos.pc.in > "$(LIB)/pkgconfig/juegos.pc"
	umask 022 && for file in juegos-config.cmake juegos-config-version.cmake; do \
	    $(CONFIGURE) packaging/$$file.in > "$(LIB)/cmake/juegos/$$file"; done
	umask 022 && $(JUGAR) --lang en man "$(ROOT)/share/man/man1"
	umask 022 && $(JUGAR) --lang en completions bash > "$(BASH_COMPLETION)/jugar"
	umask 022 && $(JUGAR) --lang en completions zsh > "$(ZSH_COMPLETION)/_jugar"
	umask 022 && $(JUGAR) --lang en completions fish > "$(FISH_COMPLETION)/jugar.fish"

uninstall:
	rm -f "$(ROOT)/bin/jugar$(EXE)" $(foreach header,$(HEADERS),"$(ROOT)/include/$(header)") \
	    "$(LIB)/pkgconfig/juegos.pc" "$(LIB)/libjuegos.a" $(INSTALLED_SHARED) \
	    "$(ROOT)/share/man/man1/jugar.1" "$(ROOT)/share/man/man1/"jugar-*.1 \
	    "$(BASH_COMPLETION)/jugar" "$(ZSH_COMPLETION)/_jugar" "$(FISH_COMPLETION)/jugar.fish"
	rm -rf "$(LIB)/cmake/juegos" "$(ROOT)/include/juegos"

KIT_NAME = juegos-$(VERSION)-$(SYSTEM)-$(firstword $(subst -, ,$(MACHINE)))
KIT = target/kit/$(KIT_NAME)

dist: all
	rm -rf $(KIT)
	mkdir -p $(KIT)/bin $(KIT)/examples $(KIT)/include $(KIT)/lib "$(DIST)"
	cp packaging/run.mk $(KIT)/Makefile
	mkdir $(KIT)/docs
	cp docs/empezar-en-c.md LICENSE-APACHE LICENSE-MIT $(KIT)/
	cp docs/informe-buscaminas.md $(KIT)/docs/
	cp -R examples/*.c examples/*.cpp examples/*.h examples/buscaminas_filas $(KIT)/examples/
	cp -R include/. $(KIT)/include/
	$(call tool,strip) $(JUGAR) -o $(KIT)/bin/jugar$(EXE)
	cp $(LIBRARIES)/libjuegos.a $(KIT)/lib/
	$(KIT_SHARED)
	$(PACK_KIT)

# Windows packs a zip instead.
PACK_KIT ?= tar -czf "$(DIST)/$(KIT_NAME).tar.gz" -C $(dir $(KIT)) $(KIT_NAME)
