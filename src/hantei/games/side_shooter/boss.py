"""The Manta: four cannons guard an eye, which then fights with beams and fans of bullets."""

from functools import partial

import hantei as ht
from hantei import palette

from .art import manta, sprites
from .effects import Explosion
from .hud import Banner
from .mission import Mission
from .raiders import Dart, Raider, Weaver
from .screen import WIDTH
from .ship import Repair

START = ht.Vec(830, 246)
ENTRY_STEPS = 150
CANNON_HEALTH = 16
EYE_HEALTH = 100
WARNING_STEPS = 75


def swim(time: float) -> ht.Vec:
    """The path that the hull and all its parts share."""
    rest = max(0, 1 - time / ENTRY_STEPS)
    return ht.Vec(-300 * (1 - rest * rest), 50 * ht.sin(time * 0.9))


class Hull(ht.GameObject):
    kind = None
    size = (1, 1)
    age = 0

    def update(self) -> None:
        self.velocity = swim(self.age + 1) - swim(self.age)
        self.age += 1

    def draw(self, canvas: ht.Canvas) -> None:
        canvas.image(manta.hull(), self.center, anchor="center", alpha=self.alpha)


class Part(Raider):
    remove_off_screen = False

    def path(self, time: float) -> ht.Vec:
        return swim(time)

    def destroy(self, points: int) -> None:
        super().destroy(points + 10)
        self.scene.add(Explosion(center=self.center, scale=2))
        self.scene.hit_stop(6)


class Cannon(Part):
    image = sprites.CANNON
    health = CANNON_HEALTH
    delay = 0

    def start(self) -> None:
        self.after(self.delay, partial(self.every, 220, self.shoot))


class Eye(Part):
    size = (56, 56)
    health = EYE_HEALTH
    is_open = False

    @property
    def exposed(self) -> bool:
        return self.is_open and super().exposed

    @property
    def angry(self) -> bool:
        return self.health <= EYE_HEALTH / 2

    def draw(self, canvas: ht.Canvas) -> None:
        self.image = manta.eye(self.is_open, self.angry)
        super().draw(canvas)


class Beam(ht.GameObject):
    """A lane that is marked, and then burns from the drone at its end."""

    size = (400, 44)
    layer = "laser"
    hits = {"ship"}
    order = 12

    def start(self) -> None:
        self.body.enabled = False
        self.scene.burst((self.bounds.right + 16, self.center.y), [palette.ROSE, palette.WHITE])
        self.game.audio.play("alarm", volume=0.4)
        self.sequence(WARNING_STEPS, self.burn, 36, self.remove)

    def burn(self) -> None:
        self.body.enabled = True
        self.scene.camera.shake(4, 36)
        self.game.audio.play("laser", pitch=0.4)

    def draw(self, canvas: ht.Canvas) -> None:
        lane = self.bounds
        end = (lane.right, lane.center.y)
        if self.body.enabled:
            for height, color in ((44, palette.RED), (32, palette.ROSE), (18, palette.WHITE)):
                canvas.box(ht.Box.around(lane.center, lane.w, height), color)
                canvas.circle(end, height * 0.7, color)
        else:
            canvas.box(lane, (*palette.RED, 70))
            for y in (lane.top, lane.bottom):
                canvas.line((0, y), (lane.right, y), palette.RED, width=2, dash=10)
            canvas.text("!", (88, lane.center.y), size=32, anchor="center", outline=True)
        canvas.image(sprites.CANNON, end, anchor="left")


class Showdown(Mission):
    beat = 0

    def start(self) -> None:
        super().start()
        self.hull = self.add(Hull(center=START))
        self.eye = Eye(center=START + manta.EYE)
        self.enlist(self.eye)
        for number, mount in enumerate(manta.MOUNTS):
            self.enlist(Cannon(center=START + mount, delay=number * 55))

    def direct(self) -> None:
        """Called twice a second. The attacks go round in a cycle of beats."""
        if self.over or self.eye.removed:
            return
        self.beat += 1
        if not self.eye.is_open:
            if self.first(Cannon) is None:
                self.open_eye()
            elif self.beat % 12 == 0:
                self.escort(Weaver)
        elif self.beat % 12 in ((2, 5) if self.eye.angry else (2,)):
            self.add(Beam(0, self.ship.center.y - 22))
        elif self.beat % 12 == 8:
            self.eye.shoot(*((5, 100) if self.eye.angry else (3, 56)))
        elif self.beat % 12 == 10:
            self.escort(Dart if self.eye.angry else Weaver)

    def open_eye(self) -> None:
        self.eye.is_open, self.beat = True, 0
        self.add(Banner(heading="THE EYE OPENS", color=palette.ROSE))
        self.add(Repair(*self.eye.muzzle))
        self.game.audio.play("warp")

    def escort(self, kind: type[Raider]) -> None:
        for y in (90, 220, 350):
            self.add(kind(WIDTH, y + self.game.random.randint(-25, 25), bullets=self.bullets))

    def update(self) -> None:
        super().update()
        if self.eye.removed and not self.over:
            self.sink()

    def sink(self) -> None:
        self.stop()
        self.ship.body.enabled = False
        self.bullets.clear()
        for thing in (*self.all(Raider), *self.all(Beam)):
            thing.remove()
        for blast in range(8):
            self.after(blast * 20 + 20, self.blow_up)
        self.game.audio.play("bomb")
        ending = "The Manta sinks into the clouds, and the sky is quiet again."
        self.tween(self.hull, 170, alpha=0, ease="in", then=partial(self.win, "The end", ending))
        self.tween(self.hull, 170, y=self.hull.y + 160, ease="in")

    def blow_up(self) -> None:
        place = ht.Vec(self.game.random.uniform(-70, 70), self.game.random.uniform(-120, 120))
        self.add(Explosion(center=self.hull.center + place, scale=2))

    def progress(self) -> str:
        return ""

    def draw(self, canvas: ht.Canvas) -> None:
        super().draw(canvas)
        left = sum(part.health for part in self.all(Part)) / (4 * CANNON_HEALTH + EYE_HEALTH)
        canvas.box((250, 9, 244, 14), palette.INK)
        canvas.box((252, 11, 240, 10), palette.SLATE)
        canvas.box((252, 11, 240 * left, 10), palette.RED)
