"""Draw the story box of the page on text: `python docs/dialogue_figure.py`."""

from pathlib import Path

import hantei as ht
from hantei import palette

GUARD = """
    .....rrrr.......
    ....ssrrssss....
    ...swssssssss...
    ..swssssssssss..
    ..ssssssssssss..
    .tttttttttttttt.
    ..tffffffffffT..
    ..tfbbffffbbfT..
    ..tffkffffkffT..
    ..tffffccffffT..
    ...ffbbbbbbff...
    ...fbbffffbbf...
    ....ffffffff....
    ..nnntffffTnnn..
    .nnnnnttttnnnnn.
    nnnnnnnggnnnnnnn
"""
COLORS = {
    "r": palette.RED,
    "s": palette.SILVER,
    "w": palette.WHITE,
    "t": palette.STEEL,
    "T": palette.STEEL,
    "f": palette.SAND,
    "c": palette.CLAY,
    "b": palette.BROWN,
    "k": palette.INK,
    "n": palette.BLUE,
    "g": palette.GOLD,
}
COIN = [".gggg.", "ggwggg", "ggwggg", "ggwggg", "gggggc", "gggggc", ".gccc."]


class Night(ht.Scene):
    def draw_background(self, canvas: ht.Canvas) -> None:
        canvas.gradient((0, 0, *canvas.size), palette.NAVY, palette.PINE)


line = ht.markup(
    "Halt, [sky]{name}[/]! The gate is shut after dark. For {coin} [gold]20 coins[/], though, "
    "I might look the other way."
).format(name="Mio", coin=ht.Image.from_text(COIN, COLORS))
game = ht.Game(Night, size=(640, 200))
face = ht.Image.from_text(GUARD, COLORS)
game.push(ht.Dialog("Guard", line, ["Pay", "Walk away"], portrait=face, speed=0, size=16))
game.step()
ht.Canvas(game.render()).save(Path(__file__).parent / "images" / "dialogue.png")
