"""The version and the SHA-256 of everything that goes into the runtime."""

from typing import NamedTuple


class Pin(NamedTuple):
    """`where` is a requirement for npm or pip, or a path in Debian's archive."""

    where: str
    sha256: str


# Pyodide fixes the rest: its Python, the suffix of its extensions, and NumPy's platform tag.
PYODIDE = Pin("pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb")
PYTHON = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"
EXTENSION_SUFFIX = ".cpython-314-wasm32-emscripten.so"

# The first release of NumPy that has a wheel for this platform.
NUMPY = Pin("numpy==2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")
PYGAME = Pin("pygame-ce==2.5.8", "3c8e69088ead310037972c391306ea58e74d7296b35d1890067749235fd554ba")

# From conda-forge, whose index has each package's checksum. Pyodide itself was built with
# Emscripten 5.0.3, which conda-forge lacks; side modules from this one load in it.
TOOLCHAIN = ("emscripten==4.0.9", "clang==21.1.8", "python==3.14.8", "nodejs==26.10.0")

# The sources of Debian 13.
C_LIBRARIES = {
    "SDL2": Pin(
        "pool/main/libs/libsdl2/libsdl2_2.32.4+dfsg.orig.tar.gz",
        "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    ),
    "SDL2_image": Pin(
        "pool/main/libs/libsdl2-image/libsdl2-image_2.8.8+dfsg.orig.tar.gz",
        "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    ),
    "SDL2_mixer": Pin(
        "pool/main/libs/libsdl2-mixer/libsdl2-mixer_2.8.1+dfsg.orig.tar.gz",
        "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    ),
    "SDL2_ttf": Pin(
        "pool/main/libs/libsdl2-ttf/libsdl2-ttf_2.24.0+dfsg.orig.tar.gz",
        "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    ),
    "FreeType": Pin(
        "pool/main/f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
        "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
    ),
    "HarfBuzz": Pin(
        "pool/main/h/harfbuzz/harfbuzz_10.2.0.orig.tar.xz",
        "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227",
    ),
}
