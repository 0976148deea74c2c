"""The commands on the Pythons and terminals that people have."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("encoding", "name", "shown"),
    [
        ("cp1252", "ゲーム", r"\u30b2\u30fc\u30e0"),
        ("cp932", "ゲームé", r"ゲーム\xe9"),
        ("utf-8", "ゲーム", "ゲーム"),
    ],
)
def test_every_command_prints_any_name_into_any_pipe(encoding, name, shown, tmp_path):
    def hantei(*arguments, status=0):
        done = subprocess.run(
            [sys.executable, "-m", "hantei", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": encoding},
            capture_output=True,
        )
        assert done.returncode == status, done.stderr
        return (done.stdout + done.stderr).decode(encoding)

    assert shown in hantei("new", name)
    (tmp_path / f"{name}.txt").write_text("P.G\n###")
    assert shown in hantei("level", "info", f"{name}.txt")
    assert shown in hantei("run", f"{name}.py", status=2)
    assert shown in hantei("play", f"--{name}", status=2)
    game = f"import hantei as ht\nprint({name!r})\nht.run(ht.Scene)"
    (tmp_path / f"{name}.py").write_text(game, "utf-8")
    assert shown in hantei("run", f"{name}.py", "--headless", "--steps", "1")


def test_dev_py_tells_an_old_python_what_it_needs_before_anything_else_can_fail():
    pretend = (
        "import sys, tempfile, subprocess, json, hashlib;"
        "sys.version_info, sys.version = (3, 9, 6), '3.9.6 (default)';"
        "sys.modules['pathlib'] = type(sys)('pathlib'); sys.modules['pathlib'].Path = None;"
        "exec(open('dev.py', encoding='utf-8').read())"
    )
    done = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr.startswith("dev.py: hantei needs Python 3.10 or later, and this is 3.9.6")
