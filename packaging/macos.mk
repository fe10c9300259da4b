# What `make install` and `make dist` do differently on macOS.

SONAME = libjuegos.$(ABI).dylib
SHARED_FLAGS = -C link-arg=-Wl,-install_name,"$(LIBDIR)/$(SONAME)"
INSTALLED_SHARED = "$(LIB)/$(SONAME)" "$(LIB)/libjuegos.dylib"

define INSTALL_SHARED
install -m 755 $(BUILD)/release/libjuegos.dylib "$(LIB)/$(SONAME)"
ln -sf $(SONAME) "$(LIB)/libjuegos.dylib"
endef

define KIT_LIBRARIES
$(STRIP) -S $(RELEASE)/libjuegos.a -o $(KIT)/lib/libjuegos.a
cp $(RELEASE)/libjuegos.dylib $(KIT)/lib/
install_name_tool -id @rpath/libjuegos.dylib $(KIT)/lib/libjuegos.dylib
endef
