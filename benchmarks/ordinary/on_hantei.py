"""As the README teaches."""

from collections.abc import Callable

import hantei as ht
from benchmarks.ordinary import cast
from benchmarks.ordinary.cast import HEIGHT, SIDE, WIDTH
from hantei.engine.core.game import game_state
from hantei.engine.debugger.contact_log import ContactLog
from hantei.engine.rewind.history import history_of


class Hero(ht.GameObject):
    image = ht.Image(cast.picture()).tinted("orange")

    def update(self) -> None:
        self.velocity = cast.hero_velocity(self.scene.steps)

    def on_collision(self, other: ht.GameObject, contact: ht.Contact) -> None:
        self.game.score += 1


class Drifter(ht.GameObject):
    image = ht.Image(cast.picture())
    hits = {"hero"}


class Wanderer(Drifter):
    def update(self) -> None:
        if not 0 <= self.x <= WIDTH - SIDE:
            self.vx = -self.vx
        if not 0 <= self.y <= HEIGHT - SIDE:
            self.vy = -self.vy


class Chaser(Drifter):
    image = ht.Animation(cast.frames(), cast.FRAME_STEPS)

    def update(self) -> None:
        hero = self.scene.hero
        self.velocity = (hero.center - self.center).normalized() * 0.5
        self.flip_x = self.vx < 0


class Play(ht.Scene):
    background = cast.BACKGROUND

    def __init__(self, enemy: type[Drifter], count: int) -> None:
        self.enemy, self.count = enemy, count

    def start(self) -> None:
        self.hero = self.add(Hero(*cast.HERO_START))
        for x, y, vx, vy in cast.starts(self.count):
            self.add(self.enemy(x, y, velocity=(vx, vy)))


ENEMIES = {"wanderers": Wanderer, "chasers": Chaser, "drifters": Drifter}


def new_game(scene: str, count: int, history: bool = True) -> ht.Game:
    """With history, it also keeps what the debugger does in a window."""
    game = ht.Game(Play(ENEMIES[scene], count), size=cast.SIZE, history=history)
    if history:
        history_of(game).after_step = ContactLog().add
    return game


def frame_of(game: ht.Game) -> Callable[[], None]:
    """A step, and a picture between two steps, drawn as for a window."""
    state, no_input = game_state(game), ht.Input.of(())

    def frame() -> None:
        game.step(no_input)
        state.draw(0.5)

    return frame
