# The NuGet package and the Unity package. Nothing else in the project needs their tools.

.PHONY: csharp-tools csharp

csharp-tools:
	@command -v $(CARGO) >/dev/null || { echo "cargo is missing: install Rust, from https://rustup.rs"; exit 1; }
	@dotnet --list-sdks 2>/dev/null | grep -Eq '^([89]|[1-9][0-9])\.' || \
	    { echo "dotnet is missing or too old: install the .NET SDK 8 or later, from https://dotnet.microsoft.com"; exit 1; }

csharp: csharp-tools all
	rm -rf target/csharp
	mkdir -p target/csharp/project
	$(CARGO) run --locked --package csharp-declarations -- target/csharp/project
	sh bindings/csharp/pack $(VERSION)
