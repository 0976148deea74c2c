import sys
import textwrap
from pathlib import Path

import pytest

import hantei as ht
from hantei import cli

GAME = """
import hantei as ht
from hantei import gettext as _


class Play(ht.Scene):
    pausable = True

    def start(self):
        self.greeting = f"{_('Hello')}"

    def update(self):
        self.game.score += len(self.greeting)  # A rule that depends on the language.


class Title(ht.TitleScreen):
    name = _("Hill Climb")
    modes = {_("Play"): Play}


ht.run(Title, title="Hill Climb")
"""
JAPANESE = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=1; plural=0;\\n"

msgid "Hill Climb"
msgstr "山登り"

msgid "Play"
msgstr "遊ぶ"

msgid "Hello"
msgstr "やあ"
"""


class Folder:
    """A game with a Japanese translation."""

    def __init__(self, path):
        self.path = path
        self.write("main.py", GAME)
        self.write("locale/ja.po", JAPANESE)

    def write(self, name, content):
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        is_text = isinstance(content, str)
        file.write_bytes(textwrap.dedent(content).lstrip().encode() if is_text else content)
        return file

    def load(self):
        return ht.testing.load(self.path / "main.py")

    def start(self, **options):
        return ht.testing.start(self.load(), **options)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    return Folder(Path(tmp_path))


@pytest.fixture
def hantei(folder, monkeypatch, capsys):
    """Runs the command in this process, and gives its exit status and both outputs."""

    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["hantei", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return (stop.value.code, *capsys.readouterr())

    return call
