import sys

import pytest

from hantei.cli import main

GAME = """
import hantei as ht

class Hero(ht.GameObject):
    size = (10, 10)

    def update(self):
        self.velocity = self.pad.direction * 3 + (self.game.random.uniform(-1, 1), 0)
        self.game.score += self.pad.pressed("a")
        self.game.saved["steps"] = self.game.steps
        {extra}

class Play(ht.Scene):
    def start(self):
        self.add(Hero(self.game.saved.get("x", 100), 100))

ht.run(Play, title="Test game"{arguments})
"""


@pytest.fixture
def write_game(tmp_path):
    def write(extra="", arguments=""):
        path = tmp_path / "game.py"
        path.write_text(GAME.format(extra=extra, arguments=arguments))
        return path

    return write


@pytest.fixture
def hantei(monkeypatch, capsys):
    """Run the command in this process. Returns its status, output and messages."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["hantei", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return call
