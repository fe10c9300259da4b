# The npm package and the site. Nothing else in the project needs their tools.

WASM = wasm32-unknown-unknown
JS = bindings/js
PACKAGE = target/js/package

.PHONY: web-tools wasm js web serve

web-tools:
	@command -v npm >/dev/null || { echo "npm is missing: install Node.js 20 or later, from https://nodejs.org"; exit 1; }
	@command -v $(CARGO) >/dev/null || { echo "cargo is missing: install Rust, from https://rustup.rs"; exit 1; }
	@test -d "$$(rustc --print target-libdir --target $(WASM))" || \
	    { echo "Rust's WebAssembly target is missing: run \`rustup target add $(WASM)\`"; exit 1; }

node_modules/.package-lock.json: package-lock.json | web-tools
	npm ci --no-audit --no-fund

wasm: web-tools
	$(CARGO) build --locked --package juegos-wasm --profile wasm --target $(WASM)

js: wasm node_modules/.package-lock.json
	$(CARGO) run --locked --package bindgen -- target/$(WASM)/wasm/juegos_wasm.wasm $(JS)/src/wasm
	rm -rf $(JS)/dist
	npx tsc --project $(JS)
	mkdir $(JS)/dist/wasm
	cp $(JS)/src/wasm/juegos.js $(JS)/dist/wasm/
	cp $(JS)/src/wasm/juegos_bg.wasm $(JS)/dist/

web: js
	npm run build --workspace web
	rm -rf $(PACKAGE)
	mkdir $(PACKAGE)
	cp -R $(JS)/dist $(JS)/package.json LICENSE-APACHE LICENSE-MIT $(PACKAGE)/
	cp docs/javascript.md $(PACKAGE)/README.md
	npm pack --silent --pack-destination target/web ./$(PACKAGE)

serve: web
	npm run serve --workspace web
