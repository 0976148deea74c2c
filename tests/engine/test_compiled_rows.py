"""The compiled loops that place and sort sprites draw the same pixels as NumPy's way does."""

import random

import pygame
import pytest

import hantei as ht
from hantei.media.graphics import row_loops

pytestmark = pytest.mark.skipif(not row_loops.COMPILED, reason="needs the compiled core")


def picture(rng):
    colors = {name: tuple(rng.choices(range(60, 256), k=4)) for name in "abc"}
    return ht.Image.from_text("ab.\ncab", colors).scaled((rng.randint(3, 20), rng.randint(3, 30)))


@pytest.mark.parametrize("seed", range(24))
def test_swarms_and_tall_tiles_look_the_same_either_way(seed, monkeypatch):
    rng, game = random.Random(seed), ht.Game(ht.Scene, size=(160, 120))
    scene = game.scene
    if seed % 4:
        scene.sort_by_feet()
    rows = ["".join(rng.choices("T....", k=20)) for _ in range(20)]
    scene.load_level("\n".join(rows), tile_size=16, images={"T": picture(rng).scaled((20, 40))})
    scene.camera.zoom = rng.choice([1, 1, 2, 0.7])
    scene.camera.teleport(rng.uniform(100, 200), rng.uniform(100, 200))
    for count in 5, 150, 1200:
        looks = [
            ht.Animation([picture(rng), picture(rng)], 3, loop=rng.random() < 0.5),
            ht.Animation([picture(rng) for _ in range(3)], 2),
            picture(rng),
        ]
        art = rng.choice([{"image": looks, "by": "tag"}, {"image": rng.choice(looks)}, {}])
        art |= {"flip": rng.random() < 0.5, "blend_mode": rng.choice(["normal", "add"])}
        swarm = scene.add_swarm(ht.Circle(1, 2, 4), hits=(), order=rng.choice([1, 1, 2]), **art)
        for _ in range(count):
            x, y = rng.uniform(-200, 500), rng.randint(-200, 500)
            swarm.spawn(x, y, rng.uniform(-3, 3), rng.choice([0, 1.5]), tag=rng.randint(-4, 4))
        swarm.age = [rng.randint(-5, 20) for _ in range(count)]
        if rng.random() < 0.5:
            swarm.flash(swarm.tag > 0)
    for _ in range(20):
        x, y = rng.randint(50, 250), rng.choice([rng.randint(50, 250), 90_000])
        scene.add(ht.GameObject(x, y, image=picture(rng), kind=None))
    game.step()
    blend = rng.choice([1, 0.37])
    compiled = pygame.image.tobytes(game.render(blend), "RGB")
    monkeypatch.setattr(row_loops, "COMPILED", False)
    assert pygame.image.tobytes(game.render(blend), "RGB") == compiled
