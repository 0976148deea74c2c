"""The compiled core as WebAssembly. setup.py says which modules, and translates them to C."""

import hashlib
import re
from pathlib import Path

from setuptools import Extension

import setup
from web_runtime import pins
from web_runtime.cache import cached, say
from web_runtime.toolchain import Toolchain, on_every_core

# No fused arithmetic: results must equal the desktop's, bit for bit.
_FLAGS = ("-ffp-contract=off", "-fno-math-errno", "-fno-trapping-math")
_METADATA = re.compile(rb"BEGIN: Cython Metadata.*?END: Cython Metadata", re.DOTALL)


def build_core(tools: Toolchain) -> dict[str, bytes]:
    """Each extension module, by its path in site-packages. Only those that changed are compiled."""
    extensions = setup.core_extensions()
    for extension in extensions:
        setup.translate(extension)

    def build(extension: Extension) -> Path:
        source = Path(extension.sources[0])
        name = extension.name.rpartition(".")[2] + pins.EXTENSION_SUFFIX
        headers = [Path(each).read_bytes() for each in extension.depends if each.endswith(".h")]
        # Only hand-written C, the blitter's, gains enough from -O3 to be worth the larger download.
        flags = (*_FLAGS, "-O3") if headers else _FLAGS

        def make(folder: Path) -> None:
            say(f"compiling {extension.name}")
            includes = [f"-I{each}" for each in extension.include_dirs]
            tools.compile(source, folder / "object.o", [*flags, *includes])
            tools.link([folder / "object.o"], folder / name)
            (folder / "object.o").unlink()

        # Cython's metadata names the checkout's folder, which must not matter.
        code = hashlib.sha256(b"".join([_METADATA.sub(b"", source.read_bytes()), *headers]))
        inputs = (tools.identity, flags, code.hexdigest())
        return cached(f"core/{extension.name}", inputs, make) / name

    built = on_every_core(build, extensions)
    return {
        extension.name.replace(".", "/") + pins.EXTENSION_SUFFIX: file.read_bytes()
        for extension, file in zip(extensions, built, strict=True)
    }
