"""Two ways to lead a target: a missile with a set time, and a seeker with a set speed."""

from itertools import pairwise

import hantei as ht
from hantei import palette

from .art import sights, sprites
from .enemies import Enemy
from .screen import WIDTH
from .ship import Ship

FLIGHT_STEPS = 18
MARGIN = 10
SEEKER_SPEED = 12


def target_of(ship: Ship) -> Enemy | None:
    """The nearest enemy wholly ahead of the ship whose height, with a margin, covers its line."""
    line, nose = ship.launcher.y, ship.bounds.right
    in_line = [
        enemy
        for enemy in ship.scene.all(Enemy)
        if (box := enemy.bounds).left >= nose
        and box.top - MARGIN <= line <= box.bottom + MARGIN
        and enemy.exposed
    ]
    return min(in_line, key=lambda enemy: enemy.x, default=None)


class Rocket(ht.GameObject):
    """A point that leaves smoke. It meets nothing on the way to its target."""

    kind = None
    order = 9
    target: Enemy | None = None
    smoke: ht.Color = palette.WHITE
    trail: tuple[ht.Vec, ...] = ()

    def update(self) -> None:
        self.trail = (*self.trail[-9:], self.position)

    def draw(self, canvas: ht.Canvas) -> None:
        points = (*self.trail[:-1:3], self.position)
        for number, (start, end) in enumerate(pairwise(points)):
            color = palette.GOLD if number >= len(points) - 2 else self.smoke
            canvas.line(start, end, color, width=2 + number)
        heading = round(self.moved.angle / 10) * 10
        canvas.image(sprites.MISSILE, self.position, anchor="center", angle=heading)


class Missile(Rocket):
    """Flies for 18 steps to where its target will be, or with none, off the screen."""

    def start(self) -> None:
        end = self.target.place_in(FLIGHT_STEPS) if self.target else (WIDTH + 20, self.y)
        self.tween(self, FLIGHT_STEPS, position=end, ease="in", then=self.arrive)
        self.game.audio.play("missile", volume=0.5)

    def arrive(self) -> None:
        if self.target and not self.target.removed:
            self.target.damage()
        self.remove()


class Seeker(Rocket):
    """One of a volley. It swings out, then steers for the point where it can meet its target."""

    smoke = palette.ICE
    points = 1
    age = 0

    def update(self) -> None:
        super().update()
        self.age += 1
        target = self.target
        if target is None or target.removed:
            self.remove_off_screen = True
        elif meeting := ht.intercept(self.position, SEEKER_SPEED, target.center, target.velocity):
            if meeting.time <= 1:
                target.damage(self.points)
                if target.removed and self.points > 4:
                    self.scene.hit_stop(2)
                self.remove()
            else:
                # It turns harder as it ages, so it can never circle its target.
                grip = min(1, self.age * self.age / 400)
                self.velocity += (meeting.velocity - self.velocity) * grip


class Launcher(ht.GameObject):
    """Fires a missile for A, one at a time, and shows what it would hit."""

    kind = None
    order = 4
    ship: Ship

    @property
    def loaded(self) -> bool:
        return self.ship.ready and self.scene.first(Missile) is None

    def update(self) -> None:
        if self.pad.pressed("a") and self.loaded:
            self.scene.add(Missile(*self.ship.launcher, target=target_of(self.ship)))

    def draw(self, canvas: ht.Canvas) -> None:
        if not self.loaded:
            return
        target, line = target_of(self.ship), self.ship.launcher.y
        color = (*palette.YELLOW, 230) if target else (*palette.ORANGE, 170)
        for x in range(int(self.ship.bounds.right) + 12, int(target.x if target else WIDTH), 16):
            canvas.box((x, line - 1, 4, 2), color)
        if target:
            canvas.image(sights.brackets(54, palette.YELLOW), target.center, anchor="center")
