"""An object's picture takes all that `Canvas.image` does, and can blink."""

import copy
import dataclasses
import json
import random

import pygame
import pytest

import hantei as ht

PICTURE = ht.Image.from_text(["rgb", "b.r"], {"r": "red", "g": "lime", "b": (0, 0, 255, 99)}, 6)
POINTS = {"center": (0.5, 0.5), "bottom": (0.5, 1), "topleft": (0, 0), (0.25, 0.75): (0.25, 0.75)}
GROUND = (90, 120, 60)


class Field(ht.Scene):
    background = GROUND


class Clear(ht.Scene):
    overlay = True


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def seen(game):
    picture = game.render()
    mask = pygame.mask.from_threshold(picture, GROUND, (1, 1, 1))
    mask.invert()
    boxes = mask.get_bounding_rects()
    return tuple(boxes[0].unionall(boxes)) if boxes else None


@pytest.mark.parametrize("count", [1, 60])
def test_an_object_is_drawn_as_canvas_image_draws_the_same_arguments(count):
    rng, game, expected = (
        random.Random(count),
        ht.Game(Field, size=(200, 200)),
        ht.Canvas((200, 200)),
    )
    expected.clear(GROUND)
    for _ in range(count):
        x, y = rng.uniform(0, 200), rng.uniform(0, 200)
        own = {"scale": rng.choice([1, 2, (2, 0.5)]), "angle": rng.choice([0, 30, 90])}
        own |= {"alpha": rng.choice([1, 0.5]), "flip_x": rng.random() < 0.5}
        finer = {"anchor": rng.choice([*POINTS]), "pivot": rng.choice([*POINTS])}
        finer |= {"tint": rng.choice([None, "orange"]), "flash": rng.choice([0, 0.4])}
        finer |= {"blend_mode": rng.choice(["normal", "add", "multiply"])}
        thing = game.scene.add(ht.GameObject(x, y, size=(8, 6), image=PICTURE, **own))
        for name, value in finer.items():
            setattr(thing.sprite, name, value)
            assert getattr(thing.sprite, name) == value
        for name in "anchor", "pivot":  # They are points of the picture, so they mirror with it.
            across, down = POINTS[finer[name]]
            finer[name] = 1 - across if own["flip_x"] else across, down
        place = x + 8 * finer["anchor"][0], y + 6 * finer["anchor"][1]
        expected.image(PICTURE, place, **own, **finer)
    assert pixels(game.render()) == pixels(expected.surface)


def test_a_pair_of_factors_sizes_the_body_flips_below_zero_and_can_be_tweened():
    game = ht.Game(Field, size=(80, 80))
    thing = game.scene.add(ht.GameObject(10, 10, image=PICTURE, scale=(-2, 0.5)))
    assert thing.bounds == ht.Box(10, 10, 36, 6)
    flipped = pixels(game.render())
    thing.scale, thing.flip_x = (2, 0.5), True
    assert pixels(game.render()) == flipped
    thing.scale = 1
    thing.tween(thing, 2, scale=(2, 3), ease="linear")
    game.step()
    assert tuple(thing.scale) == (1.5, 2)
    thing.scale = -1
    assert seen(game) is None


@pytest.mark.parametrize("shape", [ht.Box(0, 0, 20, 20), ht.Circle(0, 0, 10)])
def test_an_outline_squashes_towards_its_anchor_and_turns_about_its_pivot(shape):
    game = ht.Game(Field, size=(80, 80))
    thing = game.scene.add(ht.GameObject(center=(40, 40), shape=shape, color="white"))
    thing.scale, thing.sprite.anchor = (2, 0.5), "bottom"
    assert seen(game) == (20, 40, 40, 10)
    thing.angle, thing.sprite.pivot = 90, "bottom"
    assert seen(game) == (40, 30, 10, 40)
    thing.sprite.tint, thing.sprite.blend_mode = (10, 20, 200), "add"
    assert game.render().get_at((45, 50))[:3] == (100, 140, 255)


@pytest.mark.parametrize("own_draw", [False, True])
def test_a_blinking_object_still_moves_and_collides(own_draw):
    class Hero(ht.GameObject):
        size, velocity, hits_taken = (4, 4), (1, 0), 0

        def on_collision(self, other, contact):
            self.hits_taken += 1

    game, shown = ht.Game(Field, size=(40, 4)), ""
    hero = game.scene.add(Hero(0, 0))
    game.scene.add(ht.GameObject(4.5, 0, size=(1, 1), alpha=0))
    if own_draw:
        hero.draw = lambda canvas: canvas.box(hero.bounds, "red")
    for step in range(12):
        if step < 3:  # Asking again makes it last longer, and does not hold it unseen.
            hero.blink(7, every=2)
        assert hero.sprite.blinking == (step < 9)
        shown += "#" if seen(game) else "."
        game.step()
    assert (shown, hero.x, hero.hits_taken) == ("..##..##.###", 12, 1)


@pytest.mark.parametrize(
    "stop", [lambda game: game.scene.hit_stop(9), lambda game: game.push(Clear)]
)
def test_a_blinking_object_is_seen_while_its_scene_stands_still(stop):
    game = ht.Game(Field, size=(40, 4))
    game.scene.add(ht.GameObject(0, 0, size=(4, 4))).blink()
    assert not seen(game)
    stop(game)
    ht.testing.hold(game, steps=2)
    assert seen(game) == (0, 0, 4, 4)


def test_a_blink_names_its_bad_argument():
    with pytest.raises(ValueError, match="every must be 1 or more"):
        ht.Game(Field).scene.add(ht.GameObject()).blink(60, every=0)


def test_a_games_own_sprite_and_blink_are_left_alone(tmp_path):
    class Pendulum(ht.GameObject):
        image, pivot, tint, anchor, frame, speed = PICTURE, (99, 99), 7, object(), -1, "fast"
        sprite, blink = "mine", 0

    class Lazy(ht.GameObject):
        size = (1, 1)

    names = [{"name": "sprite", "value": "theirs"}, {"name": "blink", "value": "3"}]
    items = [{"id": 1, "type": kind, "x": 20, "y": 20, "properties": names} for kind in "PL"]
    size = {"width": 4, "height": 4, "tilewidth": 10, "tileheight": 10, "tilesets": []}
    layers = [{"type": "objectgroup", "name": "things", "objects": items}]
    (tmp_path / "map.tmj").write_text(json.dumps({**size, "layers": layers}))
    game = ht.Game(Field, size=(40, 40))
    game.scene.load_level(tmp_path / "map.tmj", {"P": Pendulum, "L": Lazy})
    pendulum, lazy = game.scene.all()
    assert (pendulum.sprite, pendulum.blink, lazy.sprite.speed) == ("theirs", 3, 1)
    lazy.sprite = 5
    game.step()
    assert (seen(game), lazy.sprite) == ((11, 14, 18, 12), 5)


def test_so_are_those_of_a_later_mixin_a_dataclass_and_a_getattr():
    class Eyes:
        sprite = "eyes.png"

        def blink(self):
            return self

    class Owl(ht.GameObject, Eyes):
        pass

    @dataclasses.dataclass(eq=False)
    class Card(ht.GameObject):
        sprite: str
        blink: int
        cost: int

    class Proxy(ht.GameObject):
        def __getattr__(self, name):
            if name == "blink":
                return 7
            raise AttributeError(name)

    scene = ht.Game(Field).scene
    owl, card, proxy = map(scene.add, [Owl(), Card("ace", 2, 3), Proxy()])
    assert (Owl.sprite, owl.sprite, owl.blink()) == ("eyes.png", "eyes.png", owl)
    assert (card.sprite, card.blink, card.cost) == ("ace", 2, 3)
    assert (proxy.blink, proxy.sprite.speed) == (7, 1)


def test_a_copy_of_an_object_has_a_sprite_of_its_own():
    first = ht.GameObject(image=PICTURE)
    first.sprite.tint = "red"
    for second in copy.copy(first), copy.deepcopy(first):
        assert second.sprite.tint == "red"
        second.sprite.tint = "blue"
        assert (first.sprite.tint, second.sprite.tint) == ("red", "blue")


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("pivot", "botom", "Did you mean 'bottom'"),
        ("anchor", 3, "anchor must be a pair"),
        ("tint", "bleu", "blue"),
        ("blend_mode", "screen", '"add" or "multiply"'),
        ("speed", -1, "backwards"),
        ("frame", 2, "no frame 2"),
        ("scale", 2, "write self.scale"),
        ("tnit", "red", "Did you mean 'tint'"),
    ],
)
def test_a_bad_setting_is_refused_where_it_is_made(name, value, words):
    with pytest.raises((ValueError, AttributeError), match=words):
        setattr(ht.GameObject(image=PICTURE).sprite, name, value)
