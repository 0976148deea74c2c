"""Drawing 2,000 objects of each look, against pygame blitting as many unchanged pictures."""

from collections.abc import Callable
from functools import partial

import pygame

import hantei as ht
from benchmarks.ordinary import cast
from benchmarks.timing import Contender, race
from hantei.engine.core.game import game_state

COUNT = 2000
PICTURE = ht.Image(cast.picture())
LOOKS = {
    "plain": lambda n: {"image": PICTURE},
    "flipped": lambda n: {"image": PICTURE, "flip_x": True},
    "faded": lambda n: {"image": PICTURE, "alpha": n / COUNT},
    "scaled": lambda n: {"image": PICTURE, "scale": 0.5 + n / COUNT},
    "turned": lambda n: {"image": PICTURE, "angle": n},
    "sorted by y": lambda n: {"image": PICTURE, "order": n * 7919 % cast.HEIGHT},
    "boxes": lambda n: {"size": (cast.SIDE, cast.SIDE)},
    "circles": lambda n: {"shape": ht.Circle(0, 0, cast.SIDE / 2)},
    "turned boxes": lambda n: {"size": (cast.SIDE, cast.SIDE), "angle": n},
}


def drawing(look: str, count: int) -> Callable[[], object]:
    game = ht.Game(ht.Scene, size=cast.SIZE)
    for n, (x, y, *velocity) in enumerate(cast.starts(count)):
        game.scene.add(ht.GameObject(x, y, velocity=velocity, hits=(), **LOOKS[look](n % COUNT)))
    game.step()
    return partial(game_state(game).draw, 0.5)


def blitting() -> Callable[[], object]:
    screen, picture = pygame.Surface(cast.SIZE, depth=32), cast.picture()
    sprites = [(picture, start[:2]) for start in cast.starts(COUNT)]
    return lambda: (screen.fill(cast.BACKGROUND), screen.fblits(sprites))


def main() -> None:
    calls = {"pygame": blitting()} | {look: drawing(look, COUNT) for look in LOOKS}
    calls["ten times as many"] = drawing("plain", 10 * COUNT)
    times = race({name: Contender(call) for name, call in calls.items()}, rounds=5, steps=5)
    blits, many = times.pop("pygame"), times.pop("ten times as many")
    print(f"pygame clears and blits {COUNT:,} pictures from a ready list in {blits:.2f} ms")
    for look, ms in times.items():
        print(f"{look:14}{ms:6.2f} ms {ms / blits:5.1f} times that")
    print(f"ten times as many plain ones cost {many / times['plain']:.1f} times")
