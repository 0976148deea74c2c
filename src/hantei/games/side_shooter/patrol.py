"""The base rules: the first stage, and with no quota, Classic mode."""

from collections.abc import Callable, Mapping

from . import sounds
from .art import places
from .backdrop import Backdrop
from .enemies import Beetle, Enemy, Laser, Squid, Wasp
from .flight import Flight, SceneMaker
from .hud import Banner
from .missiles import Launcher
from .screen import WIDTH
from .ship import Ship

KINDS = (Wasp, Squid, Beetle)
FAIR_RANGE = 420  # An enemy nearer than this would leave no time to dodge its laser.
HINT = "Line up and fire. Dodge the red line."
QUIET_STEPS = 240  # Time to read the hint.


class Patrol(Flight):
    def __init__(self, name: str, quota: int = 0, next_stage: SceneMaker | None = None) -> None:
        self.name, self.quota, self.next_stage = name, quota, next_stage

    def start(self) -> None:
        self.game.audio.play_music(sounds.COAST, fade=0.5)
        self.add(Backdrop(place=places.coast))
        self.take_off(Ship(-110, 200), Launcher)
        self.add(Banner(heading=self.name.upper(), hint=HINT, stay=QUIET_STEPS))
        self.every(60, self.maybe_send_enemy)
        self.every(30, self.maybe_fire_laser)

    def maybe_send_enemy(self) -> None:
        kind = self.game.random.choice(KINDS)
        if self.first(kind) is None and not self.over:
            self.add(kind(WIDTH, self.game.random.randint(40, 376)))

    def maybe_fire_laser(self) -> None:
        """An enemy is picked on one beat and fires on the next."""
        enemies = self.all(Enemy)
        if armed := [enemy for enemy in enemies if enemy.armed]:
            armed[0].fire_laser()
        elif self.first(Laser) is None and not self.over and self.steps >= QUIET_STEPS:
            able = [enemy for enemy in enemies if FAIR_RANGE < enemy.x < WIDTH - 32]
            if able and self.game.random.chance(0.5):
                self.game.random.choice(able).arm()

    def update(self) -> None:
        super().update()
        if self.quota and self.game.score >= self.quota and not self.over:
            self.win(text="Refit: four hearts and a lock-on rack.")

    def progress(self) -> str:
        if self.quota:
            return f"TARGETS {self.game.score:.0f}/{self.quota}"
        return f"BEST {max([self.game.score, *self.game.records.scores(self.name)]):.0f}"

    def choices_on_losing(self) -> Mapping[str, Callable[[], object]]:
        return {"Back to title": self.go_to_title, "Play again": self.play_again}

    def play_again(self) -> None:
        self.game.score = 0
        self.restart("fade")
