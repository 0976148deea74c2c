"""The title screen, with a small rally going on at each side of the menu."""

import hantei as ht
from hantei import palette

from . import art, scenery, sounds
from .bricks.stage import STAGES
from .court import Classic, Practice, Rally


class Title(ht.TitleScreen):
    name = "PADDLE"
    tagline = "Keep the ball up, then break the bricks"
    accent = palette.GOLD
    modes = {
        "Classic": Classic,
        "Rally": Rally,
        "Bricks": lambda: ht.StageSelectScreen(STAGES),
        "Practice": Practice,
    }
    controls = {"Move": "left right Mouse", "Launch, fire": "a", "Dash": "b", "Pause": "start"}

    def start(self) -> None:
        self.game.audio.play_music(sounds.TITLE, fade=0.5)

    def draw_background(self, canvas: ht.Canvas) -> None:
        steps = self.game.steps
        scenery.draw(canvas, scenery.DUSK, steps, 320 + 300 * ht.sin(steps / 3))
        for left, rows, moment in (
            (14, "rrrr o?oo yyyy gg2g", 0),
            (466, "pppp vv*v bbbb t3tt", 85),
        ):
            for row, letters in enumerate(rows.split()):
                for column, letter in enumerate(letters):
                    canvas.image(art.brick(letter), (left + column * 40, 154 + row * 20))
            for age in range(8):
                place = _ball_at(left, steps + moment - age * 2)
                canvas.circle(place, 6 - age / 2, (*palette.SKY, 140 - age * 17))
            ball = _ball_at(left, steps + moment)
            canvas.image(art.ball(), ball, anchor="center")
            bar = (left + 80 + (ball.x - left - 80) * 0.7, 388)
            canvas.image(art.bar(60, art.RAMPS["b"]), bar, anchor="center")


def _ball_at(left: float, steps: int) -> ht.Vec:
    return ht.Vec(left + 7 + abs(steps * 1.7 % 292 - 146), 241 + abs(steps * 2.6 % 266 - 133))
