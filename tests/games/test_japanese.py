"""No game leaves an English word on a Japanese screen."""

import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import hantei as ht
from hantei import games
from hantei.engine.input.random_play import random_input
from hantei.engine.runtime.running import capture_setup
from hantei.games.menu import GameMenu
from hantei.media.text.typesetter import Typesetter

FOLDER = Path(games.__file__).parent
# As printed on keys, or usual in Japanese games.
LATIN = {"Esc", "Enter", "Shift", "Ctrl", "Alt", "Tab", "Backspace", "Delete", "OK", "BGM", "fps"}
LATIN.add("Language")  # That row of the options is in both, for those who cannot read Japanese.


@pytest.fixture
def words(monkeypatch, japanese_font):
    """Every word in Latin letters that has been drawn."""
    found, draw = set(), Typesetter.draw

    def listen(self, target, text, *arguments):
        plain = text if isinstance(text, str) else "".join(span.text for span in text)
        found.update(re.findall("[A-Za-z]{2,}", plain))
        draw(self, target, text, *arguments)

    monkeypatch.setattr(Typesetter, "draw", listen)
    return found


def choices(game):
    menu = game.scene.first(ht.Menu)
    return [] if menu is None else [n for n, item in enumerate(menu.items) if item.enabled]


def visit(game, seen, depth=0):
    """Draw this screen, and every other that its menu leads to."""
    game.render()
    before = game.snapshot()
    for choice in choices(game) if depth < 3 else ():
        game.scene.first(ht.Menu).selected = choice
        game.step({"a"})
        for _ in range(20):
            game.step()
        if game.running and type(game.scene) not in seen:
            seen.add(type(game.scene))
            visit(game, seen, depth + 1)
        game.restore(before)


@pytest.mark.parametrize("name", games.GAMES)
def test_every_menu_is_in_japanese(name, words):
    game, seen = ht.Game(capture_setup(games.main_of(name)).first_scene, language="ja"), set()
    visit(game, seen)
    assert len(seen) >= 6
    assert words - LATIN == set()


@pytest.mark.slow
@pytest.mark.parametrize("name", games.GAMES)
def test_play_is_in_japanese(name, words):
    setup = replace(capture_setup(games.main_of(name)), language="ja")
    game, wandering = setup.new_game(demo=True), random_input(5, 1, ht.BUTTONS, setup.size)
    for step in range(12_000):
        game.step(setup.demo_input(game) if step < 6_000 else next(wandering))
        if step % 29 == 0:
            game.render()
    assert words - LATIN == set()


def test_the_menu_of_games_is_in_japanese(words):
    game = ht.Game(GameMenu, language="ja")
    for choice in choices(game):
        game.scene.cards.selected = choice
        game.render()
    assert words - LATIN == {"hantei", "English"}


def test_the_menu_of_games_has_every_message_translated():
    command = [sys.executable, "-m", "hantei", "translate", FOLDER, "--check"]
    assert subprocess.run(command, check=False).returncode == 0
