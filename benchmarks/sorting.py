"""What sorting by the feet costs, beside a frame of 2,000 wanderers on pygame.sprite."""

import numpy as np

import hantei as ht
from benchmarks.ordinary import cast, on_pygame
from benchmarks.timing import Contender, race
from hantei.engine.core.game import game_state

MEMBERS, OBJECTS, WANDERERS = 5000, 50, 2000
TREE = ht.Image.from_text(".g.\nggg\nggg\n.b.\n.b.", {"g": "forest green", "b": "sienna"}, 8)


def wood(sorted_by_feet: bool) -> ht.Game:
    """Everything is on screen: the members, the objects and about 100 trees."""
    game, numbers = ht.Game(ht.Scene, size=cast.SIZE), np.random.default_rng(1)
    walk = ht.Animation(cast.frames(), cast.FRAME_STEPS)
    cells = numbers.choice(list("T..........."), (cast.HEIGHT // 16, cast.WIDTH // 16))
    game.scene.load_level("\n".join(map("".join, cells)), tile_size=16, images={"T": TREE})
    game.scene.sort_by_feet(sorted_by_feet)
    swarm = game.scene.add_swarm(ht.Circle(0, 0, 6), image=walk, flip=True, hits=())
    places, speeds = numbers.random((MEMBERS, 2)) * cast.SIZE, numbers.normal(size=(2, MEMBERS))
    swarm.spawn(*places.T, *speeds)
    for x, y in (numbers.random((OBJECTS, 2)) * cast.SIZE).tolist():
        game.scene.add(ht.GameObject(x, y, image=walk, kind=None))
    game.step()
    return game


def main() -> None:
    plain, by_feet = game_state(wood(False)), game_state(wood(True))
    contenders = {
        "plain": Contender(lambda: plain.draw(0.5)),
        "sorted": Contender(lambda: by_feet.draw(0.5)),
        "pygame": Contender(on_pygame.frame_of("wanderers", WANDERERS)),
    }
    unsorted, with_sorting, pygame = race(contenders).values()
    print(
        f"drawing {MEMBERS:,} members, {OBJECTS} objects and trees: {unsorted:.2f} ms, "
        f"sorted {with_sorting:.2f} ms, which is {with_sorting / pygame:.2f} of a frame of "
        f"{WANDERERS:,} wanderers on pygame.sprite ({pygame:.2f} ms)"
    )
