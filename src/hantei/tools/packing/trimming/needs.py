"""Reads a game's files for the large parts that it may use. In doubt, a part is needed."""

import ast
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from hantei.media.assets.finding import SOUND

LAPACK_WORDS = frozenset(
    ("linalg", "polyfit", "polynomial", "poly", "poly1d", "roots", "multivariate_normal")
) | {"matrix", "asmatrix", "bmat", "mat", "matlib"}
"""The names in NumPy that lead to LAPACK, which the stand-in for OpenBLAS lacks."""

# The stand-in has these, but OpenBLAS is faster, and rounds differently.
_PRODUCT_WORDS = frozenset(
    ("dot", "vdot", "inner", "matmul", "vecdot", "matvec", "vecmat", "tensordot", "einsum")
) | {"convolve", "correlate", "cov", "corrcoef"}
_OPENSSL = ("ssl", "_ssl", "_hashlib")
_OPENSSL_WORDS = frozenset(
    ("ssl", "hashlib", "hmac", "urllib", "http", "asyncio", "xmlrpc", "logging")
) | {"smtplib", "ftplib", "imaplib", "poplib", "nntplib"}
# What NumPy and Python import only for their help and development tools.
_ONLY_IF_NAMED = ("numpy.f2py", "yaml", "charset_normalizer", "psutil", "pydoc_data", "readline")
_KNOWN_LIBRARIES = frozenset(("hantei", "numpy", "pygame", "platformdirs"))
# Sound files as small as this are decoded whole by SDL, too quickly to notice.
_STREAMING = ("soundfile", "_soundfile", "_soundfile_data", "cffi", "_cffi_backend")
_SHORT_SOUND_BYTES = 100_000
_SHORT_WAV_BYTES = 5_000_000
_MAY_NAME_ZSTD = (".py", ".tmx", ".tmj", ".json")


@dataclass(frozen=True)
class Needs:
    openblas: bool
    unneeded_modules: tuple[str, ...] = ()


def read_needs(game: Path) -> Needs:
    """From every file in the game's folder."""
    files = [file for file in game.parent.rglob("*") if file.is_file()]
    code = [file for file in files if file.suffix == ".py" or file == game]
    sources = [file.read_bytes() for file in code]
    words = {word.decode() for source in sources for word in re.findall(rb"\w+", source)}
    nodes = [node for source in sources for node in _nodes(source)]
    own = {Path(file.relative_to(game.parent).parts[0]).stem for file in code}
    if {*_imported(nodes)} - own - _KNOWN_LIBRARIES - sys.stdlib_module_names:
        return Needs(openblas=True)  # There is no telling what another library uses.
    unneeded = [module for module in _ONLY_IF_NAMED if module.split(".")[-1] not in words]
    if words.isdisjoint(_OPENSSL_WORDS) and _python_has_own_hashes():
        unneeded += _OPENSSL
    if not any(b"zst" in f.read_bytes() for f in files if f.suffix.lower() in _MAY_NAME_ZSTD):
        unneeded.append("zstandard")
    if not any(map(_is_long_sound, files)):
        unneeded += _STREAMING
    has_matmul = any(isinstance(node, ast.MatMult) for node in nodes)
    has_algebra = has_matmul or not words.isdisjoint(LAPACK_WORDS | _PRODUCT_WORDS)
    return Needs("numpy" in words and has_algebra, tuple(unneeded))


def _is_long_sound(file: Path) -> bool:
    suffix = file.suffix.lower()
    most = _SHORT_WAV_BYTES if suffix == ".wav" else _SHORT_SOUND_BYTES
    return suffix in SOUND.endings and file.stat().st_size > most


def _nodes(source: bytes) -> list[ast.AST]:
    try:
        return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # The game cannot import this file either.
        return []


def _imported(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _python_has_own_hashes() -> bool:
    """Some systems build Python without them, and its hashlib then needs OpenSSL."""
    sha2 = "_sha2" if sys.version_info >= (3, 12) else "_sha256"
    return all(find_spec(name) for name in ("_md5", "_sha1", sha2, "_sha3"))
