# What `make install` and `make dist` do differently on macOS.

SONAME = libjuegos.$(ABI).dylib
INSTALLED_SHARED = "$(LIB)/$(SONAME)" "$(LIB)/libjuegos.dylib"

define MAKE_LIBRARIES
$(call tool,strip) -S $(RELEASE)/libjuegos.a -o $(LIBRARIES)/libjuegos.a
cp $(RELEASE)/libjuegos.dylib $(LIBRARIES)/
install_name_tool -id @rpath/libjuegos.dylib $(LIBRARIES)/libjuegos.dylib
endef

define INSTALL_SHARED
install -m 755 $(LIBRARIES)/libjuegos.dylib "$(LIB)/$(SONAME)"
install_name_tool -id "$(LIBDIR)/$(SONAME)" "$(LIB)/$(SONAME)"
ln -sf $(SONAME) "$(LIB)/libjuegos.dylib"
endef

KIT_SHARED = cp $(LIBRARIES)/libjuegos.dylib $(KIT)/lib/
