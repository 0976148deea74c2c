"""The charged missile: hold A to lock on to several enemies, and let go to fire at them all."""

import hantei as ht
from hantei import palette

from .art import sights
from .enemies import Enemy
from .missiles import SEEKER_SPEED, Launcher, Rocket, Seeker

MAX_LOCKS = 6
WARM_UP = 20
LOCK_STEPS = 9
CONE = ht.Polygon([(0, -30), (360, -170), (360, 170), (0, 30)])


class LockOn(Launcher):
    """A launcher that can be charged too. The nth seeker of a volley scores n for a kill."""

    order = 15
    charge = 0
    locks: tuple[Enemy, ...] = ()

    @property
    def nose(self) -> ht.Vec:
        return self.ship.launcher + ht.Vec(90, 0)

    def update(self) -> None:
        super().update()
        if self.locks:
            self.locks = tuple(enemy for enemy in self.locks if not enemy.removed)
        if self.pad.held("a") and self.ship.ready:
            self.charge += 1
            if self.charge >= WARM_UP and (self.charge - WARM_UP) % LOCK_STEPS == 0:
                self.lock_next()
        elif self.charge:
            self.fire_volley()

    def lock_next(self) -> None:
        """Lock on to the nearest enemy in the cone that is not doomed already."""
        if len(self.locks) == MAX_LOCKS:
            return
        claimed = [*self.locks, *(rocket.target for rocket in self.scene.all(Rocket))]
        seen = [body.owner for body in self.scene.world.query(CONE.moved(*self.nose), "enemy")]
        free = [enemy for enemy in seen if enemy.exposed and claimed.count(enemy) < enemy.health]
        if free:
            self.locks += (min(free, key=lambda enemy: (claimed.count(enemy), enemy.x)),)
            self.game.audio.play("lock", volume=0.5, pitch=0.85 + len(self.locks) * 0.15)

    def fire_volley(self) -> None:
        for number, enemy in enumerate(self.locks, 1):
            swing = ht.Vec.polar(8, (50 + number * 10) * (-1 if number % 2 else 1))
            self.scene.add(Seeker(*self.ship.center, velocity=swing, target=enemy, points=number))
        if self.locks:
            self.game.audio.play("missile", pitch=0.7)
        self.charge, self.locks = 0, ()

    def draw(self, canvas: ht.Canvas) -> None:
        if self.charge < WARM_UP / 2:
            super().draw(canvas)
            return
        color = palette.GOLD if len(self.locks) == MAX_LOCKS else palette.MINT
        light = sights.searchlight(CONE, color)
        canvas.image(light, self.nose, anchor="left", alpha=min(1, self.charge / WARM_UP))
        for pip in range(MAX_LOCKS):
            place = self.ship.position + ht.Vec(20 + pip * 14, -10 if self.ship.y > 50 else 66)
            canvas.circle(place, 6, palette.INK)
            canvas.circle(place, 4, color if pip < len(self.locks) else palette.SLATE)
        for number, enemy in enumerate(self.locks):
            repeat = self.locks[:number].count(enemy)
            side = round(enemy.bounds.h) + 12 + repeat * 8
            canvas.image(sights.brackets(side, color), enemy.center, anchor="center")
            lead = ht.intercept(self.ship.center, SEEKER_SPEED, enemy.center, enemy.velocity)
            if lead and not repeat:
                canvas.line(enemy.center, lead.point, color)
                canvas.circle(lead.point, 5, color, width=2)
