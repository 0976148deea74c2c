"""A stage after the first: waves of raiders and terrain, each harder than the last."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import hantei as ht
from hantei import palette

from .art import obstacles, sprites
from .art.places import Strip
from .backdrop import Backdrop
from .flight import Flight, SceneMaker
from .hud import Banner
from .lock_on import LockOn
from .raiders import Raider, Turret
from .screen import SCREEN, WIDTH
from .ship import Gunship, Repair
from .terrain import Rock
from .waves import Crag, Flyer, Wave

SCROLL = 2.2
PACE_PER_WAVE = 0.06


@dataclass(frozen=True)
class Plan:
    name: str
    hint: str
    place: Callable[[], tuple[Strip, ...]]
    music: ht.Sound
    waves: Sequence[Wave] = ()
    pace: float = 1
    rock: Callable[[int], ht.Image] = obstacles.crag


class Mission(Flight):
    wave = 0
    to_come = 0
    """How many things of this wave have yet to appear."""

    def __init__(self, plan: Plan, next_stage: SceneMaker | None = None) -> None:
        self.plan, self.name, self.next_stage = plan, plan.name, next_stage

    def start(self) -> None:
        self.game.audio.play_music(self.plan.music, fade=0.5)
        self.add(Backdrop(place=self.plan.place, velocity=(-SCROLL, 0)))
        self.take_off(Gunship(-110, 200), LockOn)
        self.bullets = self.add_swarm(
            ht.Circle(0, 0, 5),
            image=sprites.BULLET,
            layer="bullet",
            hits={"ship", "rock"},
            region=SCREEN,
            order=30,
        )
        self.add(Banner(heading=self.name.upper(), hint=self.plan.hint, stay=240))
        self.raiders: list[Raider] = []
        self.every(30, self.direct)

    def direct(self) -> None:
        """Once a wave has gone by, reward a clean sweep and go on to the next."""
        ahead = [thing for thing in (*self.raiders, *self.all(Rock)) if not thing.removed]
        if self.over or self.ship.removed:
            return
        if self.to_come or any(thing.x > self.ship.x for thing in ahead):
            return
        perfect = bool(self.raiders) and all(raider.health <= 0 for raider in self.raiders)
        if self.wave == len(self.plan.waves):
            self.win()
            return
        if self.wave:
            hint = "Clean sweep! Catch the heart." if perfect else ""
            self.add(Banner(heading=f"WAVE {self.wave + 1}", hint=hint))
        if perfect:
            self.add(Repair(WIDTH, self.game.random.randint(150, 300)))
            self.game.audio.play("checkpoint")
        things = self.plan.waves[self.wave]
        self.wave += 1
        self.raiders, self.to_come = [], len(things)
        for thing in things:
            self.after(50 + thing.step, partial(self.send, thing))

    def send(self, thing: Flyer | Crag) -> None:
        self.to_come -= 1
        if isinstance(thing, Flyer):
            pace = self.plan.pace + PACE_PER_WAVE * (self.wave - 1)
            self.enlist(thing.kind(WIDTH, thing.y - 20, pace=pace))
            return
        box = self.add(Rock(thing.height, thing.hanging, SCROLL, self.plan.rock)).bounds
        if thing.turret:
            seat = (box.center.x, box.bottom + 14 if thing.hanging else box.top - 14)
            self.enlist(Turret(center=seat, pace=SCROLL, flip_y=thing.hanging))

    def enlist(self, raider: Raider) -> None:
        raider.bullets = self.bullets
        self.raiders.append(self.add(raider))

    def progress(self) -> str:
        return f"WAVE {max(1, self.wave)}/{len(self.plan.waves)}"

    def draw(self, canvas: ht.Canvas) -> None:
        super().draw(canvas)
        for heart in range(self.ship.full_health):
            tint = None if heart < self.ship.health else palette.SLATE
            canvas.image(sprites.HEART, (140 + heart * 22, 8), tint=tint)
