"""pygame-ce with SDL, FreeType and HarfBuzz, as one extension module. PyPI has no such wheel."""

import re
import shutil
import sys
import tempfile
from pathlib import Path

from build_cache import BuildError, on_every_core, run
from web_runtime import CACHE, pins
from web_runtime.downloads import from_debian, source_from_pypi
from web_runtime.toolchain import Toolchain

_Job = tuple[Path, str]  # A source file and its flags.

_LONGJMP = ["-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm"]  # As in Pyodide.
_PATCHES = (
    # The SSE2 blitters are twice as fast, and Emscripten turns them into WebAssembly's SIMD.
    ("alphablit.c", "#if !defined(__EMSCRIPTEN__)", "#if 1"),
    ("simd_shared.h", "return SDL_HasSSE2();", "return 1;"),
    # Without this, pictures and fonts cannot be read from a BytesIO.
    ("rwobject.c", "#if __EMSCRIPTEN__", "#if 0"),
)


def sources() -> dict[str, Path]:
    found = {name: from_debian(pin) for name, pin in pins.C_LIBRARIES.items()}
    return {**found, "pygame-ce": source_from_pypi(pins.PYGAME)}


def build_pygame(tools: Toolchain) -> Path:
    """A folder that holds the package `pygame`."""

    def make(folder: Path) -> None:
        found = sources()
        CACHE.say("compiling pygame-ce and SDL (about three minutes of processor time)")
        shutil.copytree(found["pygame-ce"] / "src_py", folder / "pygame")
        with tempfile.TemporaryDirectory() as work:
            found["pygame-ce"] = _patched(found["pygame-ce"], Path(work, "pygame-ce"))
            jobs = [*_pygame_jobs(found["pygame-ce"]), *_library_jobs(found, tools)]
            objects = _objects(jobs, found, tools)
            tools.link(objects, folder / f"pygame/base{pins.EXTENSION_SUFFIX}", _LONGJMP)

    inputs = (tools.identity, pins.PYGAME, pins.C_LIBRARIES, Path(__file__).read_text())
    return CACHE.folder("pygame", inputs, make)


def _patched(original: Path, copy: Path) -> Path:
    shutil.copytree(original, copy)
    for name, old, new in _PATCHES:
        file = copy / "src_c" / name
        if old not in (text := file.read_text()):
            raise BuildError(
                f"pygame-ce's {name} no longer has {old!r}. Bring the patch up to date."
            )
        file.write_text(text.replace(old, new))
    return copy


def _pygame_jobs(root: Path) -> list[_Job]:
    version = run(sys.executable, root / "buildconfig/get_version.py", "--macros")
    flags = f"{version} -DBUILD_STATIC=1 -DNO_SDL2"
    simd = "-msse2 -DSDL_DISABLE_IMMINTRIN_H -DSDL_DISABLE_MMINTRIN_H"
    # In a static build, base.c includes the other modules.
    others = ("bitmask.c", "rotozoom.c", "SDL_gfx/SDL_gfxPrimitives.c")
    return [(root / "src_c/base.c", f"{flags} {simd}")] + [
        (root / "src_c" / name, flags) for name in others
    ]


def _library_jobs(found: dict[str, Path], tools: Toolchain) -> list[_Job]:
    # Emscripten's own recipes for SDL and FreeType list their files.
    ports = tools.emscripten / "tools/ports"
    [listed] = re.findall(r"srcs = '''(.*?)'''", (ports / "sdl2.py").read_text(), re.DOTALL)
    sdl = [found["SDL2"] / "src" / name for name in listed.split()]
    sdl += sorted(found["SDL2"].glob("src/thread/generic/*.c"))
    freetype = re.findall(r"'(src/\w+/\w+\.c)'", (ports / "freetype.py").read_text())
    mixer = sorted(found["SDL2_mixer"].glob("src/*.c"))
    codecs = ("load_aiff.c", "load_voc.c", "music_wav.c", "music_ogg_stb.c")
    mixer += [found["SDL2_mixer"] / "src/codecs" / name for name in codecs]
    formats = " ".join(
        f"-DLOAD_{name}" for name in ("PNG", "JPG", "BMP", "GIF", "TGA", "QOI", "SVG")
    )
    image = f"-DUSE_STBIMAGE {formats} -DSDL_IMAGE_SAVE_PNG=1 -DSDL_IMAGE_SAVE_JPG=1"
    harfbuzz = "-Os -std=c++17 -DHB_MINI -DHB_NO_MT -DHAVE_FREETYPE -fno-exceptions -fno-rtti"
    return [
        (found["HarfBuzz"] / "src/harfbuzz.cc", harfbuzz),
        (found["SDL2_ttf"] / "SDL_ttf.c", "-DTTF_USE_HARFBUZZ=1"),
        *((file, "-fwrapv-pointer") for file in sdl if file.exists()),
        *((file, image) for file in sorted(found["SDL2_image"].glob("src/IMG*.c"))),
        *((file, "-DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB") for file in mixer),
        *(
            (found["FreeType"] / name, "-DFT2_BUILD_LIBRARY")
            for name in ("src/base/ftsystem.c", *freetype)
        ),
    ]


def _objects(jobs: list[_Job], found: dict[str, Path], tools: Toolchain) -> list[Path]:
    includes = [
        *(found[name] / "include" for name in ("SDL2", "SDL2_image", "SDL2_mixer", "FreeType")),
        *(found["SDL2_mixer"] / name for name in ("src", "src/codecs")),
        *(found["SDL2_ttf"], found["HarfBuzz"] / "src"),
    ]
    common = [*_LONGJMP, "-DDECLSPEC=", "-sUSE_SDL=0"]
    pygame = found["pygame-ce"]

    def build(job: _Job) -> Path:
        source, flags = job[0], [*common, *job[1].split()]
        name, folders = str(source), includes
        if source.is_relative_to(pygame):
            name = f"{source.name} {pins.PYGAME} {_PATCHES}"
            folders = [*includes, pygame / "src_c", pygame / "src_c/include"]

        def make(folder: Path) -> None:
            tools.compile(source, folder / "object.o", [*flags, *(f"-I{f}" for f in folders)])

        inputs = (tools.identity, pins.C_LIBRARIES, name, flags)
        return CACHE.folder(f"objects/{source.stem}", inputs, make) / "object.o"

    return on_every_core(build, list(dict.fromkeys(jobs)))
