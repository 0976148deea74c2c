"""The menu of the bundled games."""

from functools import partial

import hantei as ht
from hantei.games import GAMES, picture_of

_PICTURE = (192, 144)


class Cards(ht.Menu):
    """A picture and a name for each game."""

    def start(self) -> None:
        self.pictures = {name: _thumbnail(name) for name in GAMES}

    def draw_item(self, canvas: ht.Canvas, item: ht.MenuItem, box: ht.Box, selected: bool) -> None:
        box = box.moved(0, -3 if selected else 0)
        canvas.box(box.moved(0, 5), (0, 0, 0, 90), radius=7)
        canvas.box(box, self.game.accent if selected else ht.palette.SLATE, radius=7)
        canvas.image(self.pictures[item.label], (box.x + 4, box.y + 4))
        canvas.text(
            item.label.replace("-", " ").capitalize(),
            (box.center.x, box.bottom - 13),
            color=ht.palette.INK if selected else ht.palette.WHITE,
            anchor="center",
        )


def _thumbnail(name: str) -> ht.Image:
    canvas = ht.Canvas(_PICTURE)
    canvas.clear(ht.palette.INK)
    if picture_of(name).is_file():
        picture = ht.Image.load(picture_of(name))
        canvas.image(picture, scale=(_PICTURE[0] / picture.width, _PICTURE[1] / picture.height))
    return canvas.to_image()


class GameMenu(ht.Scene):
    """Quits with `chosen` set to a game's name, or left as None."""

    def __init__(self, selected: str | None = None) -> None:
        self.first_selected = list(GAMES).index(selected) if selected else 0
        self.chosen: str | None = None

    def start(self) -> None:
        items = {name: partial(self.choose, name) for name in GAMES}
        self.cards = self.add(
            Cards(
                items,
                (320, 70),
                item_size=(200, 174),
                gap=10,
                columns=3,
                selected=self.first_selected,
            )
        )

    def choose(self, name: str) -> None:
        self.chosen = name
        self.game.quit()

    def draw_background(self, canvas: ht.Canvas) -> None:
        canvas.gradient((0, 0, 640, 480), ht.palette.INK, ht.palette.NAVY)

    def draw(self, canvas: ht.Canvas) -> None:
        canvas.text("hantei", (12, 34), size=40, color=self.game.accent, anchor="left", shadow=True)
        keys = "Arrows choose, Space plays\nEsc leaves a game"
        canvas.text(keys, (628, 34), color=ht.palette.SILVER, anchor="right")
        about = GAMES[self.cards.items[self.cards.selected].label]
        canvas.text(about, (320, 456), color=ht.palette.WHITE, anchor="center", shadow=True)
