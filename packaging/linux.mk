# What `make install` and `make dist` do differently on Linux.

SONAME = libjuegos.so.$(ABI)
SHARED = libjuegos.so.$(VERSION)
INSTALLED_SHARED = "$(LIB)/$(SHARED)" "$(LIB)/$(SONAME)" "$(LIB)/libjuegos.so"

# Both libraries are one object: a partial link of what the exported functions reach, in which every
# other symbol is made local. So it links beside another Rust library, whose runtime has those names.
# The SONAME is given here and not in build.rs, where it would leak into every dependent's library.
define MAKE_LIBRARIES
$(call tool,objcopy) --strip-debug -R .llvmbc -R .llvmcmd $(RELEASE)/libjuegos.a $(LIBRARIES)/whole.a
$(call tool,ld) -r --gc-sections --force-group-allocation -T packaging/joined.ld \
    $$(grep -hv '^ *//' include/juegos/*.h | grep -o 'juegos_[a-z0-9_]*(' | sed 's/\(.*\)(/-u \1/') \
    $(LIBRARIES)/whole.a -o $(LIBRARIES)/juegos.o
$(call tool,objcopy) --strip-unneeded --wildcard -G 'juegos_*' $(LIBRARIES)/juegos.o
$(call tool,ar) rcs $(LIBRARIES)/libjuegos.a $(LIBRARIES)/juegos.o
$(CC) -shared -s -Wl,-soname,$(SONAME) $(LIBRARIES)/juegos.o $(SYSTEM_LIBS) -o $(LIBRARIES)/libjuegos.so
endef

define INSTALL_SHARED
install -m 755 $(LIBRARIES)/libjuegos.so "$(LIB)/$(SHARED)"
ln -sf $(SHARED) "$(LIB)/$(SONAME)"
ln -sf $(SONAME) "$(LIB)/libjuegos.so"
endef

define KIT_SHARED
cp $(LIBRARIES)/libjuegos.so $(KIT)/lib/$(SONAME)
ln -s $(SONAME) $(KIT)/lib/libjuegos.so
endef
