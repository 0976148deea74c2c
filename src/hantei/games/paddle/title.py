"""The title screen."""

import hantei as ht

from . import scenery, sounds
from .court import Classic, Practice, Rally


class Title(ht.TitleScreen):
    name = "PADDLE"
    modes = {"Classic": Classic, "Rally": Rally, "Practice": Practice}  # noqa: RUF012
    controls = {"Move": "left right Mouse", "Pause": "start"}  # noqa: RUF012

    def start(self) -> None:
        self.game.audio.music(sounds.TITLE, fade=0.5)

    def draw_background(self, canvas: ht.Canvas) -> None:
        scenery.draw(canvas, scenery.DUSK, self.game.steps)
