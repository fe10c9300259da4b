# make run [FILE="main.c more.cpp"]      build the library and run a program against it
# make                                   build everything that `install` needs
# make install [PREFIX=...] [DESTDIR=...]
# make uninstall [PREFIX=...] [DESTDIR=...]
# make dist [DIST=folder]                pack a kit that needs no Rust
# make dist TARGET=x86_64-pc-windows-gnu the kit for Windows, from another system
# make web                               build the site and the npm package into target/web
# make serve                             the same, and serve it on this machine
# make header                            refresh include/juegos.h

CARGO ?= cargo
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
DIST = target/dist
# On Windows, Rust's default target is Microsoft's, whose libraries MinGW cannot link.
TARGET = $(if $(filter Windows_NT,$(OS)),x86_64-pc-windows-gnu)

ifeq ($(TARGET),x86_64-pc-windows-gnu)
CC = x86_64-w64-mingw32-gcc
CXX = x86_64-w64-mingw32-g++
endif

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
# Before 1.0, a release that changes a struct or drops a function raises the minor version.
ABI = $(basename $(VERSION))
FOR_TARGET = $(TARGET:%=--target %)
BUILD_ALL = $(CARGO) build --release
RELEASE = target$(TARGET:%=/%)/release
# A folder of its own, so that these builds and cargo's usual one do not replace each other.
LIBRARY = $(CARGO) rustc --package juegos --lib --target-dir target/make $(FOR_TARGET)
BUILD = target/make$(TARGET:%=/%)

RUN_LIBRARY = $(BUILD)/release/libjuegos.a
RUN_PROGRAM = $(BUILD)/program
WINDOWS_CONSOLE = packaging/console.c

.PHONY: all static shared jugar header install uninstall dist $(RUN_LIBRARY)

all: static shared jugar

include packaging/run.mk
include packaging/$(SYSTEM).mk
include packaging/web.mk

$(RUN_LIBRARY):
	$(LIBRARY) --crate-type staticlib --release

# One build gives the program and both libraries.
static jugar:
	$(BUILD_ALL) --target-dir target $(FOR_TARGET)

# The installed library's name is given here and not in build.rs, where it would leak into every
# dependent's library.
shared:
	$(LIBRARY) --crate-type cdylib --release -- $(SHARED_FLAGS)

header:
	JUEGOS_UPDATE_HEADER=1 $(CARGO) test --package juegos --all-features --test c_abi header_is_current

HEADERS = juegos.h juegos.hpp
JUGAR = $(RELEASE)/jugar$(EXE)
ROOT = $(DESTDIR)$(PREFIX)
LIB = $(DESTDIR)$(LIBDIR)
BASH_COMPLETION = $(ROOT)/share/bash-completion/completions
ZSH_COMPLETION = $(ROOT)/share/zsh/site-functions
FISH_COMPLETION = $(ROOT)/share/fish/vendor_completions.d
POINTER_SIZE = $(shell echo __SIZEOF_POINTER__ | $(CC) -E -P -)
CONFIGURE = sed -e 's|@PREFIX@|$(PREFIX)|; s|@LIBDIR@|$(LIBDIR)|; s|@VERSION@|$(VERSION)|' \
                -e 's|@SONAME@|$(SONAME)|; s|@SYSTEM_LIBS@|$(SYSTEM_LIBS)|' \
                -e 's|@POINTER_SIZE@|$(POINTER_SIZE)|; s|^libdir=$(PREFIX)/|libdir=$${prefix}/|'

install: all
	install -d "$(ROOT)/bin" "$(ROOT)/include" "$(ROOT)/share/man/man1" "$(LIB)/pkgconfig" \
	    "$(LIB)/cmake/juegos" "$(BASH_COMPLETION)" "$(ZSH_COMPLETION)" "$(FISH_COMPLETION)"
	install -m 755 $(JUGAR) "$(ROOT)/bin/"
	install -m 644 $(HEADERS:%=include/%) "$(ROOT)/include/"
	install -m 644 $(RELEASE)/libjuegos.a "$(LIB)/"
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
	rm -rf "$(LIB)/cmake/juegos"

KIT_NAME = juegos-$(VERSION)-$(SYSTEM)-$(firstword $(subst -, ,$(MACHINE)))
KIT = target/kit/$(KIT_NAME)
STRIP = $(shell $(CC) -print-prog-name=strip)

dist: static
	rm -rf $(KIT)
	mkdir -p $(KIT)/bin $(KIT)/examples $(KIT)/include $(KIT)/lib "$(DIST)"
	cp packaging/run.mk $(KIT)/Makefile
	cp docs/empezar-en-c.md LICENSE-APACHE LICENSE-MIT $(KIT)/
	cp examples/*.c examples/*.cpp examples/*.h $(KIT)/examples/
	cp $(HEADERS:%=include/%) $(KIT)/include/
	$(STRIP) $(JUGAR) -o $(KIT)/bin/jugar$(EXE)
	$(KIT_LIBRARIES)
	$(PACK_KIT)

# Windows packs a zip instead.
PACK_KIT ?= tar -czf "$(DIST)/$(KIT_NAME).tar.gz" -C $(dir $(KIT)) $(KIT_NAME)
