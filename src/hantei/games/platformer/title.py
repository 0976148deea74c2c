"""The title screen."""

from functools import partial

import hantei as ht
from hantei import palette

from . import music
from .art import themes
from .art.backdrop import draw_backdrop
from .art.creatures import BEETLE, PIP
from .art.items import FLAG
from .art.terrain import Terrain
from .play import Play
from .practice import Practice
from .stages import STAGES

HILLSIDE = """
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ............./##
    ###L......../###
    ####L....../####
    ################
    ################
"""


def stage_select() -> ht.Scene:
    return ht.StageSelectScreen({stage.name: partial(Play, n) for n, stage in enumerate(STAGES)})


class Title(ht.TitleScreen):
    name = "Pip's Peak"
    tagline = "One small fox, eight stages, a long way up"
    modes = {"Practice": Practice, "Adventure": Play, "Stages": stage_select}
    controls = {"Run": "left right", "Climb": "up down", "Jump": "a", "Pause": "start"}
    accent = palette.GOLD

    def start(self) -> None:
        self.add(Terrain(ht.load_level(HILLSIDE), themes.MEADOW))
        self.add(ht.GameObject(center=(76, 290), image=PIP["idle"], scale=2, kind=None))
        self.add(ht.GameObject(center=(584, 218), image=FLAG, kind=None))
        self.add(ht.GameObject(center=(616, 269), image=BEETLE, flip_x=True, kind=None))
        self.game.audio.play_music(music.STROLL, fade=0.5)

    def draw_background(self, canvas: ht.Canvas) -> None:
        draw_backdrop(canvas, themes.MEADOW, self.game.steps * 0.6, 0, self.game.steps)
        canvas.box((84, 110, 472, 28), (*palette.INK, 200), radius=8)  # Behind the tagline.
