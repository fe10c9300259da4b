# What `make install` and `make dist` do differently on Linux.

SONAME = libjuegos.so.$(ABI)
SHARED = libjuegos.so.$(VERSION)
SHARED_FLAGS = -C link-arg=-Wl,-soname,$(SONAME)
INSTALLED_SHARED = "$(LIB)/$(SHARED)" "$(LIB)/$(SONAME)" "$(LIB)/libjuegos.so"

define INSTALL_SHARED
install -m 755 $(BUILD)/release/libjuegos.so "$(LIB)/$(SHARED)"
ln -sf $(SHARED) "$(LIB)/$(SONAME)"
ln -sf $(SONAME) "$(LIB)/libjuegos.so"
endef

# A partial link keeps only what the exported functions reach, a fifth of cargo's archive.
define KIT_LIBRARIES
$(STRIP) --strip-unneeded -R .llvmbc -R .llvmcmd $(RELEASE)/libjuegos.a -o $(KIT)/whole.a
$(LD) -r --gc-sections -T packaging/joined.ld $$(nm -D $(RELEASE)/libjuegos.so | sed -n 's/.* T /-u /p') \
    $(KIT)/whole.a -o $(KIT)/juegos.o
$(AR) rcs $(KIT)/lib/libjuegos.a $(KIT)/juegos.o
rm $(KIT)/whole.a $(KIT)/juegos.o
$(STRIP) $(RELEASE)/libjuegos.so -o $(KIT)/lib/libjuegos.so
endef
