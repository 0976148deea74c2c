"""The creatures in Pip's way. They sleep while they are far from the view."""

from typing import TYPE_CHECKING

import hantei as ht
from hantei import palette

from .art import creatures
from .art.pixels import TILE

if TYPE_CHECKING:
    from .play import Play


class Enemy(ht.GameObject):
    """Counts the steps that it has been awake, and acts on each."""

    scene: "Play"
    layer = "enemy"
    hits = {"hero"}
    order = 5
    soft = True  # It can be stomped.
    fiery = False  # It hurts even a giant.
    heading = -1
    age = 0

    def update(self) -> None:
        if self.visible:
            self.age += 1
            self.act()
            self.flip_x = self.heading < 0

    def act(self) -> None:
        """Set the velocity for this step."""

    def defeat(self) -> None:
        self.scene.burst(self.center, (palette.WHITE, palette.YELLOW), count=14, speed=4, steps=20)
        self.scene.add(Tumbler(center=self.center, image=self.image, flip_x=self.flip_x))
        self.remove()


class Tumbler(ht.GameObject):
    """A beaten enemy, which drops off the screen upside down."""

    kind = None
    order = 20
    flip_y = True
    velocity = ht.Vec(1.5, -6)
    remove_off_screen = True

    def update(self) -> None:
        self.vy += 0.5


class Beetle(Enemy):
    """Walks to and fro, and turns at walls, drops and spikes."""

    kind = "actor"
    size = (28, 22)
    image = creatures.BEETLE
    speed = 1.0

    def act(self) -> None:
        if self.body.wall_side == self.heading or (self.age % 4 == 0 and self.at_brink()):
            self.heading = -self.heading
        self.vx = self.heading * self.speed

    def at_brink(self) -> bool:
        ahead = self.center + ht.Vec(self.heading * 18, 0)
        below = self.scene.world.raycast(ahead, ahead + ht.Vec(0, 48), {"solid", "hazard"})
        danger = self.scene.level.tiles.at(*ahead).kind == "hazard"
        return self.body.on_ground and (below is None or danger)


class Hedgehog(Beetle):
    """A slower walker, too prickly to stomp."""

    image = creatures.HEDGEHOG
    image_offset = (0, -2)
    soft = False
    speed = 0.7


class Frog(Enemy):
    """Watches Pip, and leaps straight up every two seconds."""

    kind = "actor"
    size = (26, 22)
    image = creatures.FROG["sit"]

    def act(self) -> None:
        self.heading = 1 if self.scene.hero.x > self.x else -1
        self.image = creatures.FROG["sit" if self.body.on_ground else "leap"]
        if self.age % 120 == 40:
            self.vy = -12


class Bee(Enemy):
    """Bobs a tile above and below its place."""

    size = (26, 20)
    image = creatures.BEE

    def act(self) -> None:
        self.vy = 1.4 * ht.cos(self.age * 2)


class Bat(Enemy):
    """Swoops two tiles to each side of its place."""

    size = (26, 18)
    image = creatures.BAT

    def act(self) -> None:
        self.velocity = (2.1 * ht.cos(self.age * 1.5), 0.7 * ht.cos(self.age * 3))


class Ember(Enemy):
    """Rests in the lava, and leaps out of it."""

    size = (20, 22)
    image = creatures.EMBER
    order = -60
    soft = False
    fiery = True

    def start(self) -> None:
        self.teleport(self.x, self.y + TILE)  # Its marker is in the cell above the lava.

    def act(self) -> None:
        moment = self.age % 160 - 60
        self.vy = moment / 4 if abs(moment) <= 42 else 0
        self.flip_y = self.vy > 0
