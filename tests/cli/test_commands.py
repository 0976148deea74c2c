import json
import os
import subprocess
import sys
import types
from pathlib import Path

import pygame
import pytest

import hantei as ht
from hantei import cli
from hantei.games import GAMES

GAME = """
import hantei as ht

class Play(ht.Scene):
    background = "red"

    def update(self):
        print("chatter")
        self.game.score = self.game.score + self.pad.held("a") if self.steps < 6 else 0

if __name__ == "__main__":
    ht.run(Play, size=(64, 48), demo=lambda game: {"a"})
"""


@pytest.fixture
def hantei(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, and gives its exit status and both outputs."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    Path("game.py").write_text(GAME)

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["hantei", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return (stop.value.code, *capsys.readouterr())

    return call


def python(*arguments, **variables):
    environment = {k: v for k, v in (os.environ | variables).items() if v is not None}
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, text=True, env=environment, check=False)


def test_json_is_alone_on_standard_output_and_has_the_best_score(hantei):
    flags = ["--demo", "--headless", "--steps", 9, "--seed", 7, "--json", "--screenshot", "out.png"]
    status, out, err = hantei("run", "game.py", *flags)
    result = json.loads(out)
    assert (status, result["steps"], result["score"], result["compiled"]) == (0, 9, 5, ht.COMPILED)
    assert err.count("chatter") == 9
    assert pygame.image.load("out.png").get_at((63, 47))[:3] == (255, 0, 0)
    assert json.loads(hantei("run", "game.py", *flags)[1]) == result


def test_a_window_gives_the_same_checksum_as_headless(hantei):
    flags = ["run", "game.py", "--demo", "--steps", 4, "--seed", 1, "--json"]
    assert hantei(*flags)[1] == hantei(*flags, "--headless")[1]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["play", "platfromer"], "Did you mean 'platformer'"),
        (["play", "paddle", "--headles"], "--headless"),
        (["paly"], "play"),
        (["run", "gaem.py"], "Did you mean 'game.py'"),
        (["run", "game.py", "--steps", -1], "--steps"),
        (["run", "game.py", "--screenshot", "none/out.png"], "no folder"),
        (["run", "game.py", "--screenshot", "out.txt"], ".png"),
        (["run", "idle.py"], "idle.py never calls ht.run"),
        (["run", "broken.py"], "broken.py, line 2"),
    ],
)
def test_bad_input_exits_2_with_the_cause(hantei, arguments, words):
    Path("idle.py").write_text("x = 1")
    Path("broken.py").write_text("x = 1\ndef (")
    status, out, err = hantei(*arguments)
    assert (status, out) == (2, "")
    assert words in err
    assert "Traceback" not in err


def test_the_menu_starts_a_game_and_escape_returns_to_it(hantei, monkeypatch):
    from hantei.games.menu import GameMenu

    visits = []

    def tap(key):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key))

    def enter_menu(self, start=GameMenu.start):
        start(self)
        for key in [pygame.K_ESCAPE] if visits else [pygame.K_RIGHT, pygame.K_SPACE]:
            tap(key)
        visits.append(f"menu on {self.cards.selected}")

    class Play(ht.Scene):
        def start(self):
            visits.append("game")
            tap(pygame.K_ESCAPE)

    package = "hantei.games." + list(GAMES)[1].replace("-", "_")
    monkeypatch.setitem(sys.modules, package, types.SimpleNamespace(main=lambda: ht.run(Play)))
    monkeypatch.setattr(GameMenu, "start", enter_menu)
    assert hantei()[0] == 0
    assert visits == ["menu on 0", "game", "menu on 1"]


def test_help_loads_no_pygame():
    result = python("-X", "importtime", "-m", "hantei", "--help")
    assert (result.returncode, "play" in result.stdout) == (0, True)
    assert "pygame" not in result.stderr


def test_an_interpreted_core_is_said_once(tmp_path):
    (tmp_path / "main.py").write_text(GAME)
    flags = ["--headless", "--steps", "2", "--json"]
    result = python("-m", "hantei", "run", str(tmp_path), *flags, HANTEI_INTERPRETED="1")
    assert json.loads(result.stdout)["compiled"] is False
    assert result.stderr.count("not compiled") == 1


def test_version_says_whether_the_core_is_compiled(hantei):
    core = "compiled" if ht.COMPILED else "interpreted"
    assert hantei("--version")[:2] == (0, f"hantei {ht.__version__} ({core} core)\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_names_headless():
    result = python("-m", "hantei", SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY="none")
    assert result.returncode == 2
    assert "--headless" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize(
    ("line", "error", "last_file"),
    [
        ("self.pad.held('rihgt')", "ValueError", "game.py"),
        ("1 / 0", "ZeroDivisionError", "game.py"),
        ("self.world = None", "AttributeError", "world.py"),
    ],
)
def test_a_traceback_shows_the_games_lines_and_the_engines_only_if_it_broke(
    hantei, line, error, last_file
):
    Path("game.py").write_text(GAME.replace('print("chatter")', line))
    status, _, err = hantei("run", "game.py", "--headless")
    files = [Path(each.split('"')[1]).name for each in err.splitlines() if "  File " in each]
    assert (status, files[0], files[-1]) == (1, "game.py", last_file)
    assert last_file != "game.py" or files == ["game.py", "game.py"]
    assert err.splitlines()[-1].startswith(error)
