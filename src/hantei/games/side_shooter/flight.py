"""What every stage shares: a ship, its buttons, the figures, and the two ways to end."""

from collections.abc import Callable, Mapping

import hantei as ht

from . import hud
from .missiles import Launcher, Rocket
from .ship import Ship

SceneMaker = Callable[[], ht.Scene]


class Flight(ht.Scene):
    """A stage. All its state lives in the scene, so a new one starts with everything reset."""

    pausable = True
    name: str
    next_stage: SceneMaker | None = None
    time = 0
    over = False

    def take_off(self, ship: Ship, launcher: type[Launcher]) -> None:
        self.ship = self.add(ship)
        self.launcher = self.add(launcher(ship=ship))
        hud.add_buttons(self, self.launcher)

    def progress(self) -> str:
        """The words in the middle of the top line."""
        return ""

    def choices_on_losing(self) -> Mapping[str, Callable[[], object]] | None:
        """The game-over panel's choices, or None for the usual ones."""
        return None

    def update(self) -> None:
        if not self.over:
            self.time += 1
            if self.ship.removed:
                self.lose()

    def lose(self) -> None:
        self.stop()
        for rocket in self.all(Rocket):
            rocket.remove()
        panel = ht.GameOverScreen(table=self.name, time=self.time, choices=self.choices_on_losing())
        self.sequence(50, lambda: self.game.audio.play("lose"), lambda: self.game.push(panel))

    def win(self, heading: str = "Stage clear", text: str = "") -> None:
        self.stop()
        self.ship.ready = False
        self.ship.body.enabled = False
        self.game.audio.play("win")
        panel = ht.GameOverScreen(
            heading,
            text,
            won=True,
            table=self.name,
            time=self.time,
            next_stage=self.next_stage,
            choices=None if self.next_stage else {"Back to title": self.go_to_title},
        )
        self.tween(self.ship, 80, x=720, ease="in", then=lambda: self.game.push(panel))

    def go_to_title(self) -> None:
        self.game.restart("fade")

    def stop(self) -> None:
        self.over, self.pausable = True, False
        self.game.audio.stop_music(fade=0.5)
        for thing in [self.launcher, *self.all(ht.Button), *self.all(hud.Banner)]:
            thing.remove()

    def draw(self, canvas: ht.Canvas) -> None:
        hud.draw_figures(canvas, self.game.score, self.time, self.progress())
