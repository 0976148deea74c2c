"""Writes a small game with one mistake in it, plays it, and gives back what the author was told."""

import textwrap
import warnings

import pytest

import hantei as ht

GAME = """\
import random, time
import hantei as ht
{top}
class Coin(ht.GameObject):
    size = (10, 10)
{coin}
class Hero(ht.GameObject):
    size = (10, 10)
    speed = 2

    def start(self):
        self.lives = 3

    def update(self):
        self.vx = 1
{update}
    def on_collision(self, other, contact):
        self.lives += 0
{hit}
    def boom(self):
        self.lives = 0

    def is_dead(self):
        return self.lives == 0

    def patrol(self):
        yield 5
{hero}
{middle}
class Play(ht.Scene):
    def start(self):
        self.add(Hero(0, 0))
        self.add(Coin(12, 0))
{start}
{play}
{run}
"""
INDENTS = {"coin": 1, "hero": 1, "play": 1, "update": 2, "hit": 2, "start": 2}
MARK = "#!"


def case(name, advice, **parts):
    """What the author must be told, and what to put into each part of `GAME`."""
    return pytest.param(advice, parts, id=name)


def write_game(folder, **parts):
    """Returns the file, and the number of the line that ends in `MARK`."""
    names = ("top", "middle", *INDENTS)
    filled = {
        name: textwrap.indent(parts.get(name, ""), "    " * INDENTS.get(name, 0)) for name in names
    }
    source = GAME.format(**filled, run=parts.get("run", "ht.run(Play)"))
    (folder / "main.py").write_text(source, encoding="utf-8")
    marked = [number for number, line in enumerate(source.splitlines(), 1) if line.endswith(MARK)]
    return folder / "main.py", marked[0] if marked else None


def play(file, steps=130):
    game = ht.testing.start(ht.testing.load(file), draw=False)
    ht.testing.hold(game, steps=steps)
    game.render()


def warnings_of(file, steps=130):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        play(file, steps)
    return [(each.filename, each.lineno, str(each.message)) for each in caught]
