# The npm package and the site. Nothing else in the project needs their tools.

WASM = wasm32-unknown-unknown
JS = bindings/js
PACKAGE = target/js/package
# `make js WASM_PROFILE=dev` builds sooner a module that is larger and slower.
WASM_PROFILE = wasm
MODULE = target/$(WASM)/$(if $(filter dev test,$(WASM_PROFILE)),debug,$(WASM_PROFILE))/juegos_wasm.wasm

.PHONY: web-tools wasm js web serve

web-tools:
	@command -v npm >/dev/null || { echo "npm is missing: install Node.js 20 or later, from https://nodejs.org"; exit 1; }
	@command -v $(CARGO) >/dev/null || { echo "cargo is missing: install Rust, from https://rustup.rs"; exit 1; }
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || \
	    { echo "Rust's WebAssembly target is missing: run \`rustup target add $(WASM)\`"; exit 1; }

%/node_modules/.package-lock.json: %/package-lock.json | web-tools
	npm ci --prefix $* --no-audit --no-fund

wasm: web-tools
	RUSTFLAGS="--cfg typescript -Ctarget-feature=+simd128" \
	    $(CARGO) build --locked --package juegos-wasm --profile $(WASM_PROFILE) --target $(WASM)

js: wasm $(JS)/node_modules/.package-lock.json
	$(CARGO) run --locked --package bindgen -- $(MODULE) $(JS)/src/wasm
	cd $(JS) && node build.js $(VERSION)
	rm -rf $(PACKAGE)
	mkdir -p $(PACKAGE)
	cp -R $(JS)/dist $(JS)/package.json LICENSE-APACHE LICENSE-MIT $(PACKAGE)/
	cp docs/javascript.md $(PACKAGE)/README.md
	cd $(PACKAGE) && npm pkg delete scripts devDependencies prettier && npm pkg set version=$(VERSION)
	npm pack --silent --pack-destination target/js ./$(PACKAGE)

web: js web/node_modules/.package-lock.json
	npm run build --prefix web
	cp target/js/juegos-$(VERSION).tgz target/web/

serve: web
	npm run serve --prefix web
