"""A game with annotations passes strict mypy, which catches its mistakes."""

import runpy
import subprocess
import sys
from pathlib import Path

GAME = Path(__file__).with_name("typed_game.py")


def test_a_typed_game_passes_and_its_mistakes_are_caught(tmp_path):
    # As a user runs it: from another folder, with none of our settings.
    command = [sys.executable, "-m", "mypy", "--strict", "--config-file=", str(GAME)]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout + result.stderr


def test_the_typed_game_runs():
    game = runpy.run_path(str(GAME))
    assert game["play"]().score == 10
    assert game["bare_world"]() == [(0, -1), (5, 40)]
