"""The launcher, and the ball that is being prepared on it."""

from typing import Any

import hantei as ht

from . import art, sounds
from .ball import Ball, put_back
from .dials import Dials, Phase

WIDTH, HEIGHT = 640, 480
LINE_PER_SPEED = 5


class Loaded(ht.GameObject):
    """The ball being prepared. While it shows, balls in flight bounce off it."""

    shape = ht.Circle(0, 0, 25)
    hits = {"ball"}
    visible = False
    order = 3

    def on_collision(self, other: Any, contact: ht.Contact) -> None:
        away = -contact.normal
        if abs(away.x) > abs(away.y):
            other.vx = abs(other.vx) if away.x > 0 else -abs(other.vx)
        else:
            other.vy = abs(other.vy) if away.y > 0 else -abs(other.vy)
        if not ht.overlaps(self.shape, other.shape):
            put_back(other, contact.point, away)


class Launcher(ht.GameObject):
    """Slides along the bottom. Each release of A fixes one dial, and the fifth launches."""

    size = (80, 8)
    kind = None  # It has no body, so balls pass through.
    order = 4
    colors: tuple[art.Rgb, ...] = art.NEON

    def __init__(self, dials: Dials) -> None:
        super().__init__((WIDTH - 80) / 2, HEIGHT - 8)
        self.dials = dials

    def start(self) -> None:
        self.loaded = self.scene.add(Loaded(center=self.muzzle))

    @property
    def muzzle(self) -> ht.Vec:
        """The centre of the ball that rides on it."""
        return ht.Vec(self.center.x, self.y - self.dials.diameter.value / 2)

    def update(self) -> None:
        way = -1 if self.pad.held("left") else self.pad.held("right")
        self.vx = min(max(way * self.slide(), -self.x), WIDTH - self.bounds.right)
        self.work_dials()
        self.carry()

    def slide(self) -> float:
        """How far it moves in a step."""
        return 8

    def work_dials(self) -> None:
        """A moves on, and B goes back."""
        dials = self.dials
        if self.pad.released("a") and dials.phase == Phase.SPEED:
            self.launch()
            self.game.audio.play(sounds.LAUNCH)
            dials.reset()
        elif self.pad.released("a"):
            dials.phase = Phase(dials.phase + 1)
            self.game.audio.play(sounds.CLICKS[dials.phase - 1])
        elif self.pad.pressed("b") and dials.phase != Phase.IDLE:
            dials.phase = Phase(dials.phase - 1)
            self.game.audio.play("back")
            if dials.phase == Phase.IDLE:
                dials.reset()
        elif not self.pad.held("a"):
            dials.step()

    def carry(self) -> None:
        """Keep the ball being prepared on top, in the chosen colour and size."""
        loaded, dials = self.loaded, self.dials
        if dials.phase == Phase.IDLE:
            loaded.visible = False
            return
        loaded.reshape(ht.Circle(0, 0, dials.diameter.value / 2), anchor="bottom")
        if not loaded.visible:
            loaded.teleport(*self.muzzle)
            loaded.visible = True
        loaded.vx = self.vx
        loaded.image = art.ball(self.colors[dials.hue], round(dials.diameter.value))

    def launch(self) -> None:
        """Let the ball go."""
        dials = self.dials
        self.scene.add(Ball(self.muzzle, dials.diameter.value, dials.hue, dials.velocity))

    def draw(self, canvas: ht.Canvas) -> None:
        canvas.box(self.bounds, "white")
        if self.dials.phase >= Phase.ANGLE:
            tip = self.muzzle + self.dials.velocity * LINE_PER_SPEED
            canvas.line(self.muzzle, tip, self.colors[self.dials.hue], width=2, dash=5)
