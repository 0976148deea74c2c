"""The rules of a stage: clear every gem before the shots run out."""

from functools import partial

import hantei as ht
from hantei import palette

from .. import art, hud, sounds
from ..ball import rebound
from ..dials import Phase
from . import scenery
from .cannon import Cannon
from .layouts import LAYOUTS
from .pieces import Gem, Marble

SPARE_SHOTS = 3
SPARE_BONUS = 1000
FRAME = (ht.Box(-88, -40, 100, 640), ht.Box(628, -40, 100, 640), ht.Box(12, -40, 616, 100))


def stars_for(spare: int) -> int:
    """Three stars for par or better, two for one shot more, and one for any other clear."""
    return min(max(3 - (SPARE_SHOTS - spare), 1), 3)


def star_text(stars: int) -> str:
    """Such as ★★☆."""
    return ("★" * stars).ljust(3, "☆")


class Puzzle(ht.Scene):
    """One stage, counted from 0. The bottom is open, and R starts again."""

    pausable = True

    def __init__(self, number: int = 0) -> None:
        self.number, self.layout = number, LAYOUTS[number]
        self.gravity = (0, self.layout.gravity)
        self.par = len(self.layout.solution)
        self.over = False

    def start(self) -> None:
        self.game.score = 0
        for wall in (*FRAME, *self.layout.walls):
            self.world.add_solid(wall, hits={"ball"}, owner=self)
        for piece in self.layout.pieces():
            self.add(piece)
        self.cannon = self.add(Cannon(self.par + SPARE_SHOTS, self.layout.colors))
        self.game.audio.play_music(sounds.PONDER, fade=1)

    @property
    def rolling(self) -> bool:
        """Whether any ball is still on its way."""
        return any(ball.rolled or ball.velocity != (0, 0) for ball in self.all(Marble))

    def update(self) -> None:
        if self.over:
            return
        if self.pad.pressed("r"):
            self.restart("wipe")
        elif not self.first(Gem):
            self.win()
        elif not self.cannon.shots and not self.rolling:
            self.over = True
            self.game.audio.play("lose")
            text = f"Gems left: {len(self.all(Gem))}"
            self.game.push(ht.GameOverScreen("Out of shots", text, table=None, show_score=False))

    def on_collision(self, contact: ht.Contact) -> None:
        if hit := contact.between("ball", "ball"):
            rebound(hit.a.owner, hit.b.owner, hit)
            self.hit_stop(3)
            self.knock(hit, volume=1)
        elif hit := contact.between("ball", "solid"):
            self.knock(hit, volume=0.5)
        elif contact.between("ball", "bomb"):
            self.cannon.shots = max(self.cannon.shots - 1, 0)

    def knock(self, hit: ht.Contact, volume: float) -> None:
        """Sparks and a note for a bounce."""
        ball: Marble = hit.a.owner
        colors = [art.HUES[ball.hue], palette.WHITE]
        self.burst(hit.point, colors, count=10, size=5, angle=hit.normal.angle, spread=170)
        self.game.audio.play(sounds.note_for(ball.radius), volume=volume, pan=sounds.pan_at(ball.x))

    def win(self) -> None:
        """Pay for the spare shots, and show the result after a moment."""
        self.over = True
        self.hit_stop(8)
        self.camera.shake(5, 18)
        self.game.audio.play("win")
        spare, self.cannon.shots = self.cannon.shots, 0
        self.game.score += spare * SPARE_BONUS
        best = self.best_stars()
        best[self.layout.name] = max(best[self.layout.name], stars_for(spare))
        self.game.saved["stars"] = best
        self.after(50, partial(self.show_result, spare, self.steps))

    def best_stars(self) -> dict[str, int]:
        """The most stars won so far on each stage."""
        saved = self.game.saved.get("stars")
        saved = saved if isinstance(saved, dict) else {}
        found = {layout.name: saved.get(layout.name) for layout in LAYOUTS}
        return {name: int(stars) if stars in (1, 2, 3) else 0 for name, stars in found.items()}

    def show_result(self, spare: int, time: int) -> None:
        """The stage's stars, or after the last stage, the ending."""
        stars = star_text(stars_for(spare))
        text = f"Shots: {self.par + SPARE_SHOTS - spare}   Par: {self.par}"
        result = partial(ht.GameOverScreen, won=True, table=self.layout.name, time=time)
        if self.number + 1 < len(LAYOUTS):
            following = partial(Puzzle, self.number + 1)
            self.game.push(result(f"Clear! {stars}", text, next_stage=following))
        else:
            text += "\nThe clock stops. Every gem is home."
            text += f"\nYou have {sum(self.best_stars().values())} of {3 * len(LAYOUTS)} stars."
            self.game.push(result(f"The end {stars}", text))

    def draw_background(self, canvas: ht.Canvas) -> None:
        scenery.draw(self.camera.view(canvas), self.number, self.game.steps)

    def draw(self, canvas: ht.Canvas) -> None:
        name = f"{self.number + 1}  {self.layout.name}"
        canvas.text(name, (14, 17), color=palette.GOLD, anchor="left", bold=True)
        canvas.text(f"{self.game.score:,.0f}", (626, 17), anchor="right", bold=True)
        best = star_text(self.best_stars()[self.layout.name])
        canvas.text(f"Par {self.par}  {best}", (400, 17), color=palette.SILVER, anchor="left")
        for shot in range(self.par + SPARE_SHOTS):
            place = (380 - 19 * shot, 17)
            canvas.circle(place, 7, palette.SLATE, width=2)
            if shot < self.cannon.shots:
                color = palette.CLOUD if shot < SPARE_SHOTS else palette.GOLD
                canvas.image(art.ball(color, 16), place, anchor="center")
        dials = self.cannon.dials
        if dials.phase != Phase.IDLE:
            hud.draw_phases(canvas, self.game, dials, art.HUES, y=42)
            return
        canvas.text(self.layout.hint, (320, 42), color=palette.CLOUD, anchor="center")
        if self.cannon.shots and not self.rolling and self.game.scene is self:
            hud.draw_phases(canvas, self.game, dials, art.HUES, y=452)
