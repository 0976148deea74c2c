"""A scene's one pass draws what plain `Canvas` calls, made object by object, would draw."""

import gc
import math
import random

import pygame
import pytest

import hantei as ht

PICTURE = ht.Image.from_text(["rgb", "b.r"], {"r": "red", "g": "lime", "b": (0, 0, 255, 99)}, 5)
WALK = ht.Animation([PICTURE, PICTURE.flipped(y=True), PICTURE.scaled(2)], steps=[1, 2, 1])
OUTLINES = [
    ht.Box(0, 0, 13.4, 8),
    ht.Circle(0, 0, 6.3),
    ht.Polygon([(0, 0), (17, 3), (5, 12)]),
    ht.Capsule((0, 0), (12, 5), 3.5),
]


class Plain(ht.GameObject):
    velocity = (3.37, -1.21)
    flashed = False


class Inherited(Plain):
    def draw(self, canvas):
        super().draw(canvas)


class ByHand(Plain):
    def draw(self, canvas):
        picture = self.animations.get(self.animation) or self.image
        if picture is None:
            self.draw_outline(canvas)
            return
        dx, dy = self.image_offset
        canvas.image(
            picture.frame(self.scene.steps) if isinstance(picture, ht.Animation) else picture,
            self.center + ht.Vec(-dx if self.flip_x else dx, -dy if self.flip_y else dy),
            anchor="center",
            flash=self.flashed,
            **{key: getattr(self, key) for key in ("flip_x", "flip_y", "angle", "scale", "alpha")},
        )

    def draw_outline(self, canvas):
        shape = self.shape.scaled(self.scale)
        shape = shape.rotated(self.angle) if self.angle else shape
        color = (*((255, 255, 255) if self.flashed else self.color), round(255 * self.alpha))
        if isinstance(shape, ht.Box):  # It keeps its size in pixels wherever it is.
            w, h = (math.ceil(side * canvas.zoom) / canvas.zoom for side in (shape.w, shape.h))
            shape = ht.Box(shape.x, shape.y, w, h)
        canvas.shape(shape, color)


def attributes(rng, pictured):
    looks = [{"image": PICTURE}, {"image": WALK}, {"animations": {"a": WALK}, "animation": "a"}]
    chosen = {"color": (200, rng.randrange(256), 60), **(rng.choice(looks) if pictured else {})}
    if not pictured or rng.random() < 0.3:
        chosen["shape"] = rng.choice(OUTLINES)
    sometimes = {
        "hit_scale": 0.7,
        "image_offset": (3, -4.5),
        "flip_x": True,
        "flip_y": True,
        "angle": rng.choice([90, -30, 12.5, rng.uniform(-400, 400)]),
        "scale": rng.uniform(0.3, 3),
        "alpha": rng.random(),
        "parallax": rng.choice([0, 0.5, (1, 0.25)]),
        "kind": None,
        "flashed": True,
        "order": rng.randint(-2, 2),
        "visible": rng.random() < 0.7,
    }
    return chosen | {name: value for name, value in sometimes.items() if rng.random() < 0.25}


def pixels(kinds, blend, zoom, pictured):
    game, rng = ht.Game(ht.Scene, size=(160, 120)), random.Random(3)
    game.scene.camera.teleport(70.4, 50.7)
    game.scene.camera.zoom = zoom
    for number in range(130):
        place = rng.uniform(-50, 190), rng.uniform(-40, 150)
        thing = game.scene.add(kinds[number % len(kinds)](*place, **attributes(rng, pictured)))
        if thing.flashed:
            thing.flash()
    game.step()
    game.step()
    return pygame.image.tobytes(game.render(blend), "RGB")


@pytest.mark.parametrize("pictured", [True, False])
@pytest.mark.parametrize(("blend", "zoom"), [(1, 1), (0.4, 1), (0.7, 1.37), (1, 0.6)])
def test_a_crowd_is_drawn_as_canvas_calls_would_draw_it(blend, zoom, pictured):
    expected = pixels([ByHand], blend, zoom, pictured)
    assert len(set(expected)) > 100
    assert pixels([Plain], blend, zoom, pictured) == expected
    assert pixels([Plain, Plain, Inherited, Plain, ByHand], blend, zoom, pictured) == expected


def color_at(game, x=5, y=5, blend=1):
    return tuple(game.render(blend).get_at((x, y)))[:3]


def square(color, **more):
    return ht.GameObject(0, 0, size=(10, 10), color=color, kind=None, **more)


def test_equal_orders_go_bodies_then_objects_oldest_first_then_swarms():
    game = ht.Game(ht.Scene, size=(20, 20))
    first, second = (game.scene.add(square(color)) for color in ("red", "blue"))
    game.scene.world.add_sensor(ht.Box(0, 0, 20, 20), layer="coin")
    assert (color_at(game), color_at(game, 15, 15)) == ((0, 0, 255), ht.palette.GOLD[:3])
    second.order = -0.5
    assert color_at(game) == (255, 0, 0)
    game.scene.add_swarm(ht.Box(0, 0, 10, 10), color="lime", order=0).spawn(0, 0)
    assert color_at(game) == (0, 255, 0)
    first.order = 0.5
    assert color_at(game) == (255, 0, 0)


def test_a_body_with_no_owner_is_drawn_between_steps():
    game = ht.Game(ht.Scene, size=(60, 20))
    game.scene.world.add_sensor(ht.Box(0, 0, 10, 10), velocity=(40, 0), layer="coin")
    game.step()
    golden = [x for x in range(60) if color_at(game, x, blend=0.25) == ht.palette.GOLD[:3]]
    assert golden == list(range(10, 20))


def test_a_draw_can_change_what_is_drawn_after_it_and_can_be_given_to_one_object():
    game = ht.Game(ht.Scene, size=(20, 20))
    first, second = game.scene.add(square("red")), game.scene.add(square("red"))
    first.draw = lambda canvas: setattr(second, "color", "blue")
    assert color_at(game) == (0, 0, 255)


def test_a_class_may_make_its_looks_and_its_place_properties():
    class Blinker(ht.GameObject):
        image = ht.Image.from_text("w", {"w": "white"})
        visible = property(lambda self: self.scene.steps % 2 == 0 if self.started else True)
        center = property(lambda self: ht.Vec(5.5, 5.5))
        scale = property(lambda self: 3)
        started = False

    game = ht.Game(ht.Scene, size=(20, 20))
    game.scene.add(Blinker(15, 15)).started = True
    assert color_at(game, 4, 6) == (255, 255, 255)
    game.step()
    assert color_at(game, 4, 6) != (255, 255, 255)


def row_of(kind, count=30):
    game = ht.Game(ht.Scene, size=(count, 1))
    return game, [game.scene.add(kind(x, 0, size=(1, 1), kind=None)) for x in range(count)]


def reds(game):
    return pygame.surfarray.array_red(game.render())[:, 0].tolist()


def test_each_of_a_large_class_has_the_look_that_its_attributes_give_it_just_then():
    class Dot(ht.GameObject):
        color = (10, 0, 0)

    game, dots = row_of(Dot)
    for dot in dots:
        dot.health = 3
    assert reds(game) == [10] * 30
    del dots[3].health  # As many attributes as its neighbours, but not the same.
    dots[3].color = (30, 0, 0)
    vars(dots[4])["color"] = (40, 0, 0)
    dots[19].draw = lambda canvas: setattr(Dot, "color", (20, 0, 0))
    assert reds(game)[:19] == [10, 10, 10, 30, 40] + [10] * 14
    Dot.color = (10, 0, 0)
    assert reds(game)[20:] == [20] * 10


@pytest.mark.parametrize("way", ["property", "__getattribute__", "draw"])
def test_a_large_class_can_work_out_each_look(way):
    def shade(self):
        return self.x * 2, 0, 0

    def get(self, name):
        return shade(self) if name == "color" else object.__getattribute__(self, name)

    members = {
        "property": {"color": property(shade)},
        "__getattribute__": {"__getattribute__": get},
        "draw": {"draw": lambda self, canvas: canvas.box(self.bounds, shade(self)), "scale": "own"},
    }
    game, _ = row_of(type("Dot", (ht.GameObject,), members[way]))
    assert reds(game) == list(range(0, 60, 2))


@pytest.mark.parametrize(
    ("name", "value", "error", "words"),
    [
        ("image", 7, TypeError, "must be an Image"),
        ("angle", float("nan"), ValueError, "finite"),
        ("scale", float("inf"), ValueError, "finite"),
        ("scale", "big", TypeError, "GameObject.scale must be a number, not 'big'"),
        ("alpha", None, TypeError, "GameObject.alpha must be a number, not None"),
        ("color", "bleu", ValueError, "blue"),
    ],
)
def test_a_bad_look_is_named_and_the_next_frame_is_drawn(name, value, error, words):
    game = ht.Game(ht.Scene, size=(20, 20))
    thing = game.scene.add(square("red"))
    before = getattr(thing, name)
    setattr(thing, name, value)
    with pytest.raises(error, match=words):
        game.render()
    setattr(thing, name, before)
    assert color_at(game) == (255, 0, 0)


def test_drawing_a_crowd_does_not_wake_the_garbage_collector():
    game = ht.Game(ht.Scene)
    for n in range(1000):
        game.scene.add(Plain(n % 600, n % 400, image=PICTURE, flip_x=n % 2))
    game.render()
    gc.collect(0)
    before = [generation["collections"] for generation in gc.get_stats()]
    game.render()
    assert [generation["collections"] for generation in gc.get_stats()] == before
