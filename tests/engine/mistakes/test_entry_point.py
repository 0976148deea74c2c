"""A program that never starts its game says so, even under plain `python main.py`."""

import runpy
import subprocess
import sys
import warnings

import pytest

import hantei as ht
from tests.engine.mistakes.beginner import case, write_game


def warnings_of_program(file, monkeypatch):
    monkeypatch.setattr(ht, "run", lambda *_, **__: None)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        runpy.run_path(str(file), run_name="__main__")
    return [(each.lineno, str(each.message)) for each in caught]


@pytest.mark.parametrize(
    ("advice", "parts"),
    [
        case("no brackets", "ht.run(Play)", run="ht.run #!"),
        case("the scene is only made", "ht.run(Play)", run="Play() #!"),
        case("inside start", "left margin", start="ht.run(Play) #!", run=""),
        case("main is never called", "Nothing reaches", run="def main():\n    ht.run(Play) #!"),
        case("a wrong guard", '"__main__"', run="if __name__ == 'main': #!\n    ht.run(Play)"),
    ],
)
def test_a_game_that_is_never_run_gets_one_warning(advice, parts, tmp_path, monkeypatch):
    file, line = write_game(tmp_path, **parts)
    [(warned_line, message)] = warnings_of_program(file, monkeypatch)
    assert (warned_line, advice in message) == (line, True)


@pytest.mark.parametrize(
    "ending",
    [
        "def main():\n    ht.run(Play)\nif __name__ == '__main__':\n    main()",
        "if len(__file__) == 0:\n    ht.run(Play)\nelse:\n    print('usage')",
        "class App:\n    def go(self):\n        ht.run(Play)\nApp().go()",
        "def command(f):\n    return f\n@command\ndef play():\n    ht.run(Play)",
        "from hantei import run\nrun(lambda: Play())",
        "launch = dict\nlaunch(scenes=[Play])",
        "game = ht.Game(Play)",
        "from hantei.gym import GameEnv\nfor each in [Play]:\n    GameEnv(each)",
    ],
)
def test_a_game_that_may_run_gets_none(ending, tmp_path, monkeypatch):
    assert warnings_of_program(write_game(tmp_path, run=ending)[0], monkeypatch) == []


@pytest.mark.slow
def test_python_prints_it_and_exits_as_before(tmp_path):
    file, _ = write_game(tmp_path, run="")
    done = subprocess.run([sys.executable, file], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0
    assert done.stderr.count("End it with the line ht.run(Play).") == 1
