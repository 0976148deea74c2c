"""One stage: its waves, then its boss, then the result."""

from functools import partial
from typing import Any

import numpy as np

import hantei as ht

from . import hud, sounds
from .art import bullets
from .bosses import Boss
from .enemies import Drone, Enemy
from .part import SCREEN
from .pickups import add_gems
from .plans import PLANS
from .ship import Kit, Ship

WARNING_STEPS = 180
MOST_GEMS = 300  # from one swarm at once
ENDING = (
    "The last petal falls, and the seeds of the Lotus drift away as new stars. "
    "You turn for home under a brighter sky."
)


class Stage(ht.Scene):
    pausable = True

    def __init__(self, number: int = 0, kit: Kit | None = None) -> None:
        self.number = number
        self.plan = PLANS[number]
        self.kit = kit or Kit(power=number)

    def start(self) -> None:
        self.ship = self.add(Ship(center=(320, 384), **self.kit._asdict()))
        self.boss: Boss | None = None
        self.plan.boss.paint()  # now, behind the fade, so that its arrival drops no frame
        self.arrived = 0
        self.dots = self.add_bullets(3, image=bullets.DOTS, by="tag")
        self.orbs = self.add_bullets(7, image=bullets.ORBS, by="tag")
        self.needles = self.add_bullets(2, image=bullets.NEEDLE, rotate=True)
        self.gems = add_gems(self)
        self.drizzle = self.every(self.plan.drone_steps, self.add_drone)
        self.after(self.plan.steps, self.warn)
        self.add(hud.Banner(heading=f"STAGE {self.number + 1}", text=self.plan.name))
        self.game.audio.play_music(self.plan.music, fade=0.5)

    def update(self) -> None:
        waves = self.plan.waves
        while self.arrived < len(waves) and waves[self.arrived].step <= self.steps:
            arrival = waves[self.arrived]
            self.add(arrival.make(center=(arrival.x, -24)))
            self.arrived += 1

    def add_drone(self) -> None:
        self.add(Drone(self.game.random.randint(0, 640 - 24), -24))

    def add_bullets(self, radius: float, region: ht.Box = SCREEN, **options: Any) -> ht.Swarm:
        """A swarm of enemy bullets. They pierce, so that one can graze the ship and fly on."""
        return self.add_swarm(
            ht.Circle(0, 0, radius),
            layer="bullet",
            hits={"ship", "core"},
            pierce=True,
            region=region,
            order=110,  # in front of the explosions: nothing may hide a bullet
            **options,
        )

    @property
    def bullets(self) -> list[ht.Swarm]:
        return [swarm for swarm in self.world.swarms if swarm.layer == "bullet"]

    def cancel_bullets(self, within: ht.Shape | None = None) -> None:
        """Turn the bullets in a shape, or all of them, into gems that fly to the ship."""
        for swarm in self.bullets:
            caught = np.arange(len(swarm))
            if within is not None:
                caught = caught[swarm.overlapping(within)]
            if len(caught):
                some = caught[:: 1 + len(caught) // MOST_GEMS]
                self.gems.spawn(swarm.x[some], swarm.y[some], 0, -7)
                swarm.kill(caught)

    def warn(self) -> None:
        self.drizzle.cancel()
        self.add(hud.Banner(heading="WARNING", text=self.plan.boss.name, color=ht.palette.RED))
        self.game.audio.stop_music(fade=1)
        self.game.audio.play("alarm")
        self.after(WARNING_STEPS, self.add_boss)

    def add_boss(self) -> None:
        for enemy in self.all(Enemy):
            enemy.explode()
        self.cancel_bullets()
        self.boss = self.add(self.plan.boss(center=(320, -90)))
        self.game.audio.play_music(sounds.BOSS)

    def win(self) -> None:
        ship, following = self.ship, self.number + 1
        if not ship.lives:
            return
        bonus = 5000 * ship.lives + 1000 * ship.bombs
        self.game.score += bonus
        title, text = "The end", ENDING
        next_stage = None
        if following < len(PLANS):
            title = "Stage clear"
            text = f"Ships and bombs left: +{bonus:,}\nYou gain a ship."
            kit = Kit(ship.lives + 1, max(ship.bombs, Kit().bombs), ship.power)
            next_stage = partial(Stage, following, kit)
        self.game.audio.play("win")
        self.game.push(
            ht.GameOverScreen(
                title,
                text,
                won=True,
                table=self.plan.name,
                time=self.steps,
                again=partial(Stage, self.number if next_stage else 0),
                next_stage=next_stage,
            )
        )

    def lose(self) -> None:
        self.game.audio.stop_music(fade=1)
        self.game.audio.play("lose")
        again = partial(Stage, self.number)
        self.game.push(ht.GameOverScreen(text=self.plan.hint, table=self.plan.name, again=again))

    def draw_background(self, canvas: ht.Canvas) -> None:
        self.plan.backdrop(canvas, self.steps)
        # The ground dims for the boss, so that the bullets stand out.
        dusk = min(1, (self.steps - self.plan.steps) / WARNING_STEPS)
        if dusk > 0:
            canvas.box(SCREEN, (*ht.palette.INK, round(120 * dusk)))

    def draw(self, canvas: ht.Canvas) -> None:
        hud.draw(canvas, self)
