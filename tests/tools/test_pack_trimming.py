"""What a desktop pack leaves out, and that a game which uses it keeps it."""

import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import hantei as ht
from hantei.tools.packing.trimming import libraries
from hantei.tools.packing.trimming.needs import LAPACK_WORDS, read_needs

NUMPY = Path(np.__file__).parent
OPENBLAS = list(NUMPY.parent.glob("numpy.libs/lib*openblas*"))
needs_tools = pytest.mark.skipif(
    sys.platform != "linux" or libraries.missing_tools() or not OPENBLAS,
    reason="needs Linux, gcc and NumPy's own wheel",
)
# Whole numbers, so that every order of adding gives the same sum as Python's.
PRODUCTS = """
import itertools, numpy as np
random = np.random.default_rng(1)
def slow(a, b):
    return [[sum(x * y for x, y in zip(row, col)) for col in b.T.tolist()] for row in a.tolist()]
for kind, first, second in itertools.product("fdFD", "CF", "CF"):
    def make(shape, order):
        real, imaginary = random.integers(-9, 9, (2, *shape))
        return np.array(real + 1j * imaginary if kind in "FD" else real, kind, order=order)
    a, b = make((5, 7), first), make((7, 4), second)
    for x, y in [(a, b), (a, a.T), (b.T, b), (a[1:, 2:], b[2:, :3]), (a[:1], b), (a, b[:, :1])]:
        out = np.full((len(x), y.shape[1]), np.nan, kind)
        assert (x @ y).tolist() == x.dot(y, out).tolist() == slow(x, y)
    assert a.dot(b[:, 1]).tolist() == [row[1] for row in slow(a, b)]
    assert a[2].dot(b).tolist() == slow(a, b)[2]
    assert a[2] @ b[:, 1] == np.vdot(a[2].conj(), b[:, 1]) == slow(a, b)[2][1]
    assert a[0].dot(a[1, 1]).tolist() == (a[0] * a[1, 1]).tolist()
print("multiplied", flush=True)
np.linalg.inv(np.eye(3))
"""


def needs_of(tmp_path, code, **others):
    for name, text in {"main.py": code, **others}.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    return read_needs(tmp_path / "main.py")


@pytest.mark.parametrize(
    ("code", "openblas", "openssl"),
    [
        ("import hantei as ht, random, math, pygame, foes.bat\nht.Vec(1, 2).dot((3, 4))", 0, 0),
        ("import numpy as np\n@staticmethod\ndef f(): return np.arange(5) * 2", 0, 0),
        ("import numpy as np\nnp.linalg.solve", 1, 0),
        ("from numpy import *\npolyfit", 1, 0),
        ("import numpy\na @= b", 1, 0),
        ("__import__('numpy.linalg')", 1, 0),
        ("from urllib.request import urlopen", 0, 1),
        ("def later():\n    import scipy.spatial", 1, 1),
    ],
)
def test_a_game_keeps_what_it_may_use(code, openblas, openssl, tmp_path):
    needs = needs_of(tmp_path, code, **{"foes/bat.py": "", "old.py": "print 'no Python 3'"})
    assert (needs.openblas, "_ssl" not in needs.unneeded_modules) == (openblas, openssl)


def test_the_game_s_other_modules_and_levels_count(tmp_path):
    others = {"ai/aim.py": "from numpy.linalg import norm", "a.tmx": '<data compression="zstd">'}
    needs = needs_of(tmp_path, "import ai.aim", **others)
    assert needs.openblas and "zstandard" not in needs.unneeded_modules


def test_the_engine_itself_calls_no_lapack():
    for file in Path(ht.__file__).parent.rglob("*.py"):
        if "packing" not in file.parts:
            used = re.findall(r"\b(?:np|numpy)\.(\w+)", file.read_text("utf-8"))
            assert LAPACK_WORDS.isdisjoint(used), file


def numpy_entries():
    files = [*NUMPY.rglob("*.so"), *NUMPY.parent.glob("numpy.libs/*")]
    entries = [(str(file.relative_to(NUMPY.parent)), str(file), "BINARY") for file in files]
    return [*entries, (OPENBLAS[0].name, f"numpy.libs/{OPENBLAS[0].name}", "SYMLINK")]


@needs_tools
def test_the_stand_in_multiplies_as_arithmetic_does_and_names_what_it_lacks(tmp_path):
    trimmed = libraries.trim(numpy_entries(), False, tmp_path / "work")
    (stand_in,) = (source for name, source, _ in trimmed if ".libs/" in name or "blas" in name)
    assert os.path.getsize(stand_in) < 100_000
    env = os.environ | {"LD_PRELOAD": stand_in}
    done = subprocess.run([sys.executable, "-c", PRODUCTS], env=env, capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("multiplied\n", 2), done.stderr
    assert "Add `import numpy.linalg`" in done.stderr


@needs_tools
@pytest.mark.parametrize("needed", [True, False])
def test_openblas_stays_if_it_is_needed_or_there_is_no_compiler(needed, tmp_path, monkeypatch):
    if not needed:
        monkeypatch.setenv("PATH", str(tmp_path))
    assert libraries.trim(numpy_entries(), needed, tmp_path / "work") == numpy_entries()[:-1]
