# What `make install` and `make dist` do differently on Windows, with MinGW.

INSTALLED_SHARED = "$(ROOT)/bin/juegos.dll" "$(LIB)/libjuegos.dll.a"

# The .dwo members hold only debug data, and strip refuses to empty them.
define MAKE_LIBRARIES
cp $(RELEASE)/libjuegos.a $(RELEASE)/libjuegos.dll.a $(LIBRARIES)/
$(call tool,ar) dS $(LIBRARIES)/libjuegos.a $$($(call tool,ar) t $(LIBRARIES)/libjuegos.a | grep '\.dwo')
$(call tool,strip) --strip-debug -R .llvmbc -R .llvmcmd $(LIBRARIES)/libjuegos.a
$(call tool,dlltool) -d packaging/old-mingw.def -l $(LIBRARIES)/old-mingw.a
printf 'OPEN libjuegos.a\nADDLIB old-mingw.a\nSAVE\n' | (cd $(LIBRARIES) && $(call tool,ar) -M)
$(call tool,ar) s $(LIBRARIES)/libjuegos.a
$(call tool,strip) $(RELEASE)/juegos.dll -o $(LIBRARIES)/juegos.dll
endef

define INSTALL_SHARED
install -m 755 $(LIBRARIES)/juegos.dll "$(ROOT)/bin/"
install -m 644 $(LIBRARIES)/libjuegos.dll.a "$(LIB)/"
endef

define KIT_SHARED
cp $(LIBRARIES)/juegos.dll $(KIT)/bin/
cp $(LIBRARIES)/libjuegos.dll.a $(WINDOWS_CONSOLE) $(KIT)/lib/
endef

PACK_KIT = (cd $(dir $(KIT)) && zip -qr - $(KIT_NAME)) > "$(DIST)/$(KIT_NAME).zip"
