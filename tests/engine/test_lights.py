"""Darkness, lights and shadows. Shadows are held to `raycast`."""

import math

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.lighting import light_map, light_picture
from hantei.media.lighting.occluders import Occluders, edges_of
from hantei.media.lighting.shadow_map import cast_rays, ray_angles, within_reach

MIDDLE = ht.Vec(100, 100)


def dark(size=(200, 200), **options):
    """A white scene in full darkness, so that the picture is the light map."""
    game = ht.Game(ht.Scene, size=size, seed=1)
    game.scene.background = "white"
    game.scene.add_darkness(1, "black", **options)
    return game, game.scene


def pixels(game, blend=1):
    return pygame.surfarray.array3d(game.render(blend)).astype(int)


def red(game, blend=1):
    return pixels(game, blend)[..., 0]


def unseen_solid(scene, shape, **options):
    return scene.world.add_solid(shape, owner="nobody", **options)


def falloff(distance, radius):
    return 255 * (1 - np.minimum(distance / radius, 1) ** 2) ** 2


def clutter(world, random):
    """Tiles, slopes and solids of every shape, some turning, that leave the middle free."""
    rows = [random.choice(list("#/\\" + "." * 22), 13) for _ in range(13)]
    for row in rows[5:8]:
        row[5:8] = "."
    tiles = world.add_tiles(ht.TileMap.from_text("\n".join(map("".join, rows)), 16))
    for n in range(8):
        x, y = MIDDLE + ht.Vec(random.uniform(45, 90), 0).rotated(random.uniform(0, 360))
        shape = [
            ht.Box(x, y, 14, 5),
            ht.Circle(x, y, 7),
            ht.Capsule((x, y), (x + 9, y - 6), 3),
            ht.Polygon([(x, y), (x - 4, y + 11), (x + 12, y + 3)]),
        ][n % 4]
        body = world.add_solid(shape, velocity=random.uniform(-1, 1, 2), owner="nobody")
        body.spin = 7 * (n > 3)
    world.step()
    return tiles


@pytest.mark.parametrize("seed", range(12))
def test_each_ray_stops_where_a_raycast_does(seed):
    world, random = ht.World(), np.random.default_rng(seed)
    clutter(world, random)
    light = MIDDLE + random.uniform(-9, 9, 2)
    occluders = Occluders(world, ht.Box(*(light - (120, 120)), 240, 240), 1)
    edges = edges_of(occluders.near(*light, 120, frozenset(), None), *light, 120)
    found, _ = cast_rays(within_reach(edges, *light, 120), 360)
    wrong = 0
    for angle, distance in zip(ray_angles(360), np.minimum(found, 120), strict=True):
        way = ht.Vec(math.cos(angle), math.sin(angle))
        hit = world.raycast(light, light + way * 120)
        error = abs(distance - (120 if hit is None else hit.time * 120))
        if hit is not None and isinstance(getattr(hit.body, "shape", 0), ht.Circle | ht.Capsule):
            # A round shape is an outline 0.1 px inside it, which a grazing ray can miss.
            wrong += error * abs(hit.normal.dot(way)) > 0.25
        else:
            assert error < 1e-6
    assert wrong <= 3


@pytest.mark.parametrize(("seed", "zoom"), [(0, 1), (1, 1), (2, 0.7), (3, 1.6), (4, 4)])
def test_a_pixel_is_lit_if_the_light_can_see_it(seed, zoom):
    (game, scene), random = dark(), np.random.default_rng(seed)
    clutter(scene.world, random)
    scene.camera.zoom = zoom
    scene.add_light(MIDDLE, 130)
    lit = red(game)
    with_tiles = ht.Game(ht.Scene, size=(200, 200))
    with_tiles.scene.background, with_tiles.scene.camera.zoom = "white", zoom
    clutter(with_tiles.scene.world, np.random.default_rng(seed))
    floor, counts = red(with_tiles) == 255, [0, 0]
    for x, y in random.integers(0, 200, (500, 2)).tolist():
        way = scene.camera.to_world((x + 0.5, y + 0.5)) - MIDDLE
        # Points in a soft edge, or on a solid's lit face, are neither.
        fan = [way.rotated(turn) for turn in np.linspace(-5, 5, 21)]
        hits = [scene.world.raycast(MIDDLE, MIDDLE + each * 1.02) for each in fan]
        if floor[x, y] and not any(hits):
            assert lit[x, y] == pytest.approx(falloff(way.length, 130), abs=5)
            counts[0] += 1
        elif all(hit and (1 - hit.time) * way.length > 24 for hit in hits):
            assert lit[x, y] == 0
            counts[1] += 1
    assert counts[0] > 20
    assert counts[1] > 20 or zoom > 1


@pytest.mark.parametrize("radius", [90, 700])
def test_light_falls_off_smoothly(radius):
    game, scene = dark()
    scene.add_light((100 - radius // 2, 100), radius)
    x, y = np.mgrid[:200, :200] + 0.5
    lit = red(game)
    assert abs(lit - falloff(np.hypot(x - 100 + radius // 2, y - 100), radius)).max() <= 4
    assert abs(np.diff(lit[:, 100])).max() <= 1 + 400 / radius


def test_colours_add_up_and_multiply_the_picture():
    game, scene = dark()
    scene.background = (200, 100, 255)
    scene.add_light(MIDDLE, 90, "#ff0000")
    scene.add_light(MIDDLE, 90, (0, 255, 0), brightness=0.5)
    assert pixels(game)[100, 100].tolist() == pytest.approx([200, 50, 0], abs=2)


@pytest.mark.parametrize("angle", [0, 90, 180, -135])
def test_a_cone_points_where_it_is_told(angle):
    game, scene = dark()
    scene.add_light(MIDDLE, 120, cone=60, angle=angle)
    lit = red(game)
    points = (MIDDLE + ht.Vec(50, 0).rotated(angle + off) for off in (0, 20, -20, 40, -40, 180))
    expected = [falloff(50, 120)] * 3 + [0] * 3
    assert [lit[int(x), int(y)] for x, y in points] == pytest.approx(expected, abs=5)


def test_a_wall_has_a_lit_face_and_a_thin_one_lets_nothing_through():
    game, scene = dark()
    unseen_solid(scene, ht.Box(120, 0, 60, 200))
    unseen_solid(scene, ht.Box(78, 0, 2, 200))
    scene.add_light(MIDDLE, 150)
    row = red(game)[:, 100]
    assert row[122] > 200 > row[130] > row[136] > row[141] == 0
    assert row[79] > 200
    assert not row[:77].any()


def test_what_casts_no_shadow():
    game, scene = dark()
    lamp = scene.add(ht.GameObject(100, 100, size=(9, 9), kind="solid", alpha=0))
    light = scene.add_light(lamp, 90, offset=(-20, 0), through=["glass"])
    clear = red(game)
    unseen_solid(scene, ht.Box(60, 80, 5, 40), layer="glass")
    unseen_solid(scene, ht.Box(60, 120, 40, 5), one_way=True)
    scene.world.add_actor(ht.Box(70, 70, 9, 9), owner="nobody")
    assert (red(game) == clear).all()
    light.through = ()
    assert red(game)[40, 100] == 0
    light.shadows = False
    assert (red(game) == clear).all()


def test_shadows_follow_tiles_that_change_and_solids_between_steps():
    game, scene = dark()
    tiles = scene.world.add_tiles(ht.TileMap(20))
    scene.add_light((100, 90), 120)
    for tile, shadow in [(ht.Tile(), True), (None, False), (ht.Tile("ladder"), False)]:
        tiles.set(6, 4, tile)
        assert (red(game)[170, 90] == 0) == shadow
    unseen_solid(scene, ht.Box(70, 40, 5, 20), velocity=(0, 80))
    game.step()
    assert [red(game, blend)[40, 90] == 0 for blend in (0, 0.5, 1)] == [False, True, False]


@pytest.mark.parametrize(("zoom", "radius"), [(1, 80), (1.3, 80), (2, 400)])
def test_the_picture_only_shifts_as_the_camera_moves(zoom, radius):
    game, scene = dark()
    unseen_solid(scene, ht.Circle(120, 110, 8))
    scene.add_light((100.3, 99.6), radius)
    scene.camera.zoom = zoom
    first = red(game)
    for step in range(1, 12):
        scene.camera.teleport(100 + step * 0.37, 100)
        moved = red(game)
        assert any((moved[20:150] == first[20 + n : 150 + n]).all() for n in range(11))


def test_a_light_follows_its_object_and_goes_with_it():
    game, scene = dark()
    thing = scene.add(ht.GameObject(48, 98, size=(4, 4), velocity=(40, 0), alpha=0))
    light = scene.add_light(thing, 30)
    game.step()
    assert red(game, 0.5).sum(axis=1).nonzero()[0].mean() == 69.5
    thing.remove()
    assert light.removed
    assert not red(game).any()


def test_a_carried_object_takes_its_light():
    class Cave(ht.Scene):
        background = "white"

        def start(self):
            self.add_darkness(1, "black")

    game, scene = dark()
    hero = scene.add(ht.GameObject(*MIDDLE, size=(4, 4), alpha=0))
    scene.add_light(hero, 50)
    before = red(game)
    game.switch(Cave(), carry=hero)
    game.step()
    assert isinstance(game.scene, Cave)
    assert (red(game) == before).all()


def test_the_hud_popups_and_high_objects_stay_bright():
    game, scene = dark()
    for x, more in [(20, {}), (40, {"parallax": 0}), (60, {"order": 101})]:
        scene.add(ht.GameObject(x, 20, size=(8, 8), color="white", **more))
    scene.draw = lambda canvas: canvas.box((76, 16, 8, 8), "white")
    scene.burst((100, 20), speed=0)
    scene.popup("100", (100, 150))
    lit = red(game)
    assert lit[20:101:20, 20].tolist() == [0, 255, 255, 255, 0]
    assert lit[:, 130:].max() == 255


def test_darkness_keeps_to_its_area_and_fades_in_from_the_edge():
    game, scene = dark(area=ht.Box(50, -500, 100, 1000), fade=20)
    row = red(game)[:, 0]
    assert row[49] == row[150] == 255 > row[52] > row[60] > row[70] == row[129] == 0
    assert (row == row[::-1]).all()
    scene.camera.hide("darkness")
    assert red(game).min() == 255


def test_each_view_of_a_split_screen_is_lit():
    game, scene = dark((400, 200))
    unseen_solid(scene, ht.Circle(120, 110, 8))
    scene.add_light(MIDDLE, 90)
    for camera in (scene.add_camera(), scene.camera):
        camera.teleport(*MIDDLE)
    lit = red(game)
    assert lit[100, 100] > 250
    assert (lit[:200] == lit[200:]).all()


@pytest.mark.skipif(not ht.COMPILED, reason="It compares the compiled loops with their twins.")
@pytest.mark.parametrize("seed", range(3))
def test_the_picture_is_the_same_with_no_compiler(monkeypatch, seed):
    def picture():
        game, scene = dark((1100, 150), area=ht.Box(3, 5, 1090, 130), fade=9)
        scene.background = (250, 131, 77)
        clutter(scene.world, np.random.default_rng(seed))
        scene.add_light(MIDDLE, 500, "skyblue", cone=200, angle=30)
        scene.add_light(MIDDLE, 210, "orange", brightness=1.7)
        scene.add_light((110, 95), 60, cone=20, angle=181)
        scene.add_light((400, 95), 60, cone=355, angle=-3)
        for _ in range(300):
            scene.add_light((1020, 70), 20)
        return pixels(game)

    compiled = picture()
    for module in (light_map, light_picture):
        monkeypatch.setattr(module, "COMPILED", False)
    assert (picture() == compiled).all()


@pytest.mark.parametrize("zoom", [0.01, 1, 50])
def test_extreme_lights_draw(zoom):
    game, scene = dark()
    unseen_solid(scene, ht.Box(120, 90, 9, 9))
    scene.camera.zoom = zoom
    for radius, cone in [(1e-9, 360), (40, 1e-9), (40, 359.999), (40, -5)]:
        scene.add_light(MIDDLE, radius, cone=cone, angle=-1e9, brightness=1e9)
    scene.add_light((1e300, 0))
    scene.add_light((100, 60), 1e12, shadows=False)
    assert red(game).min() > 240


def test_lights_rewind_and_leave_the_checksum_alone():
    game, scene = dark()
    plain = ht.Game(ht.Scene, size=(200, 200), seed=1)
    light = scene.add_light(MIDDLE, 30)
    scene.tween(light, 10, radius=80, color=(255, 0, 0))
    scene.after(8, light.remove)
    game.step()
    snapshot, first = game.snapshot(), pixels(game)
    for _ in range(9):
        game.step()
    assert not red(game).any()
    game.restore(snapshot)
    plain.step()
    assert (pixels(game) == first).all()
    assert game.checksum() == plain.checksum()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"at": 5}, "a body or a point"),
        ({"at": ht.GameObject}, "a game object, a body or None"),
        ({"radius": 0}, "radius must be more than 0"),
        ({"color": "oragne"}, "orange"),
        ({"angle": math.nan}, "angle must be a finite number"),
        ({"through": 3}, "names of tiles or layers"),
    ],
)
def test_a_bad_argument_is_named(arguments, message):
    game, scene = dark()
    with pytest.raises((TypeError, ValueError), match=message):
        scene.add_light(**{"at": MIDDLE, **arguments})
    assert not red(game).any()


def test_a_misspelt_attribute_is_named():
    _, scene = dark()
    for thing in (scene.add_light(MIDDLE), scene.add_darkness()):
        with pytest.raises(AttributeError, match="Did you mean 'color'"):
            thing.colour = "red"
