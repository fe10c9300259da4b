"""Builds the Python package: cargo makes the static library, and cffi a module that links it."""

import os
import subprocess
import tomllib
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

BUILD = Path("target/make").resolve()
LIBRARY = BUILD / "release" / ("juegos.lib" if os.name == "nt" else "libjuegos.a")
SYSTEM_LIBRARIES = BUILD / "system-libraries.txt"
MANIFEST = tomllib.loads(Path("Cargo.toml").read_text(encoding="utf-8"))
CARGO = os.environ.get("CARGO", "cargo")
RUSTC = "rustc --package juegos --lib --release --crate-type staticlib"


class BuildWithCargo(build_ext):
    def build_extension(self, extension: Extension) -> None:
        listing = f"--print=native-static-libs={SYSTEM_LIBRARIES}"
        subprocess.run([CARGO, *RUSTC.split(), "--target-dir", BUILD, "--", listing], check=True)
        extension.extra_objects = extension.depends = [str(LIBRARY)]
        extension.extra_link_args = SYSTEM_LIBRARIES.read_text().split()
        super().build_extension(extension)


setup(
    version=MANIFEST["workspace"]["package"]["version"],
    cffi_modules=["bindings/python/header.py:ffi"],
    cmdclass={"build_ext": BuildWithCargo},
    # cffi uses only the stable ABI, so one wheel serves every later Python.
    options={"bdist_wheel": {"py_limited_api": "cp311"}, "build": {"build_base": "target/python"}},
)
