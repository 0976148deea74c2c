"""Several cameras on one scene: split screen and minimaps."""

from itertools import pairwise

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.engine.debugger import overlay
from hantei.engine.debugger.selection import pick_at
from tests.levels.test_worlds import HIGH, WIDE, room, world_of

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)


def pixels(game, blend=1):
    return pygame.surfarray.array3d(game.render(blend))


def box_of(picture, color):
    """The x, y, w and h round the pixels of a colour, or None."""
    xs, ys = np.nonzero((picture == color).all(axis=2))
    return (xs.min(), ys.min(), np.ptp(xs) + 1, np.ptp(ys) + 1) if len(xs) else None


def block(scene, x, y, color, **more):
    """Centred on x, y."""
    return scene.add(ht.GameObject(x - 5, y - 5, size=(10, 10), color=color, **more))


def run(game, steps):
    for _ in range(steps):
        game.step()


@pytest.fixture
def split():
    game = ht.Game(ht.Scene, size=(200, 100))
    scene = game.scene
    one, two = block(scene, 0, 0, RED), block(scene, 1000, 500, GREEN)
    scene.camera.follow(one)
    scene.add_camera().follow(two)
    return game, scene, one, two


def test_each_camera_follows_its_own_target_at_its_own_zoom(split):
    game, scene, one, two = split
    scene.cameras[1].zoom = 2
    one.velocity, two.velocity = (3.3, 0), (0, -7.1)
    run(game, 5)
    for blend in (0.3, 1):
        assert box_of(pixels(game, blend), RED) == (45, 45, 10, 10)
        assert box_of(pixels(game, blend), GREEN) == (140, 40, 20, 20)


@pytest.mark.parametrize(
    ("size", "boxes"),
    [
        ((200, 100), [(0, 0, 100, 100), (100, 0, 100, 100)]),
        ((100, 201), [(0, 0, 100, 100), (0, 100, 100, 101)]),
        ((200, 100), [(0, 0, 100, 50), (100, 0, 100, 50), (0, 50, 200, 50)]),
        ((200, 100), [(x, y, 100, 50) for y in (0, 50) for x in (0, 100)]),
    ],
)
def test_cameras_share_the_screen(size, boxes):
    scene = ht.Game(ht.Scene, size=size).scene
    for _ in boxes[1:]:
        scene.add_camera()
    assert [each.viewport for each in scene.cameras] == [ht.Box(*box) for box in boxes]


def test_a_view_is_the_picture_of_a_game_of_that_size():
    def filled(size):
        game = ht.Game(ht.Scene, size=size, seed=1)
        scene = game.scene
        scene.load_level("\n".join(["#..#/.-H#.#..#.#"] * 12), tile_size=16)
        block(scene, 60, 60, RED, parallax=0.5)
        scene.add_swarm(ht.Circle(0, 0, 3), color=GREEN).spawn(70, 80)
        scene.burst((90, 70))
        scene.popup("7", (100, 90))
        game.step()
        return game

    small, large = filled((90, 70)), filled((200, 150))
    for camera in (small.scene.camera, large.scene.add_camera((101, 33, 90, 70))):
        camera.zoom = 1.3
        camera.teleport(88.4, 77.7)
    assert (pixels(large)[101:191, 33:103] == pixels(small)).all()


def test_only_the_shaken_camera_moves(split):
    game, scene, _, _ = split
    scene.cameras[1].shake(20)
    game.step()
    assert box_of(pixels(game), RED) == (45, 45, 10, 10)
    assert box_of(pixels(game), GREEN) != (145, 45, 10, 10)


def test_the_hud_and_fixed_objects_are_drawn_once_and_the_background_in_each_view(split):
    game, scene, _, _ = split
    calls = []
    block(scene, 100, 10, BLUE, parallax=0)
    scene.draw = lambda canvas: calls.append(("hud", canvas.size, scene.camera))
    scene.draw_background = lambda canvas: calls.append(("back", canvas.size, scene.camera))
    assert box_of(pixels(game), BLUE) == (95, 5, 10, 10)
    first, second = scene.cameras
    views = [("back", (100, 100), first), ("back", (100, 100), second)]
    assert calls == [*views, ("hud", (200, 100), first)]


def test_to_screen_fits_the_canvas_that_is_being_drawn(split):
    game, scene, _, two = split
    two.draw = lambda canvas: canvas.screen.circle(scene.camera.to_screen(two.center), 3, BLUE)
    scene.draw = lambda canvas: canvas.circle(scene.cameras[1].to_screen((1000, 520)), 3, WHITE)
    assert box_of(pixels(game), BLUE)[:2] == (148, 48)
    assert box_of(pixels(game), WHITE)[:2] == (148, 68)


def test_a_view_taken_in_the_hud_keeps_to_its_viewport(split):
    game, scene, _, two = split
    scene.draw = lambda canvas: scene.cameras[1].view(canvas).circle(two.center, 500, BLUE)
    assert box_of(pixels(game), BLUE) == (100, 0, 100, 100)


def test_the_mouse_maps_through_the_camera_under_it(split):
    _, scene, _, two = split
    minimap = scene.add_minimap((160, 0, 40, 20), zoom=0.1)
    assert [scene.camera_at(point) for point in [(99, 5), (100, 5), (170, 5), (-9, 0)]] == [
        *scene.cameras,
        minimap,
        scene.camera,
    ]
    assert scene.camera_at((150, 50)).to_world((153, 50)) == (1003, 500)
    assert scene.cameras[1].to_screen(two.center) == (150, 50)
    assert minimap.to_world((190, 10)) == (100, 0)


@pytest.mark.parametrize("leaver", [0, 1])
def test_the_camera_that_is_left_takes_the_screen(split, leaver):
    game, scene, _, _ = split
    minimap = scene.add_minimap((0, 0, 20, 20), {})
    gone, kept = scene.cameras[leaver], scene.cameras[1 - leaver]
    gone.remove()
    gone.remove()
    game.step()
    assert (scene.cameras, gone.removed, minimap.center) == ([kept], True, kept.center)
    assert box_of(pixels(game), [GREEN, RED][leaver]) == (95, 45, 10, 10)
    with pytest.raises(ValueError, match="last camera"):
        kept.remove()


def test_an_object_is_removed_once_no_camera_sees_it(split):
    game, scene, _, _ = split
    scene.add_minimap((0, 0, 50, 50), zoom=0.001)
    shot = block(scene, 1000, 500, BLUE, velocity=(10, 0), remove_off_screen=True)
    coming = block(scene, 500, 500, BLUE, velocity=(10, 0), remove_off_screen=True)
    run(game, 5)
    assert not shot.removed
    game.step()
    assert (shot.removed, coming.removed) == (True, False)


def test_an_object_stays_in_the_view_that_it_is_in(split):
    game, scene, _, _ = split
    things = [
        block(scene, x, y, BLUE, velocity=(-9, 0), stay_on_screen=True)
        for x, y in [(0, 0), (1000, 500)]
    ]
    run(game, 20)
    assert [each.x for each in things] == [-50, 950]


def test_a_camera_hides_objects_classes_layers_and_effects(split):
    game, scene, one, two = split
    two.teleport(20, 0)
    scene.burst((0, 20), BLUE, speed=0)
    game.step()
    for what, color in [
        (one, RED),
        (ht.GameObject, GREEN),
        (two.layer, GREEN),
        ("particles", BLUE),
    ]:
        scene.camera.hide(what)
        assert box_of(pixels(game), color)[0] > 100
        scene.camera.show(what)
        assert box_of(pixels(game), color)[0] < 100


def test_bad_arguments_are_named(split):
    _, scene, one, _ = split
    with pytest.raises(ValueError, match="within the 200x100 screen"):
        scene.add_camera((150, 0, 100, 100))
    with pytest.raises(TypeError, match="markers are for classes"):
        scene.add_minimap((0, 0, 9, 9), {"hero": "gold"})
    with pytest.raises(TypeError, match=r"hide\(\*things\)"):
        scene.camera.hide([one])
    with pytest.warns(UserWarning, match="Did you mean 'particles'"):
        scene.camera.hide("particle")
    assert len(scene.cameras) == 2


def test_a_scene_may_have_its_own_cameras_attribute_and_its_own_camera():
    class Heist(ht.Scene):
        def start(self):
            self.cameras, self.camera = ["lobby"], ht.Camera(self.game.size)
            self.camera.follow(block(self, 700, 0, RED, velocity=(2, 0)))

    game = ht.Game(Heist, size=(200, 100))
    run(game, 3)
    assert (game.scene.cameras, box_of(pixels(game), RED)) == (["lobby"], (95, 45, 10, 10))


def test_joining_and_leaving_rewind():
    class Play(ht.Scene):
        def start(self):
            self.camera.follow(block(self, 0, 0, RED, velocity=(1, 0)), smoothing=0.5)
            self.after(3, lambda: self.add_camera().follow(block(self, 9, 30, GREEN, vy=2)))
            self.after(5, lambda: self.add_minimap((0, 0, 30, 30)))
            self.after(8, self.camera.remove)

    game = ht.Game(Play, size=(200, 100))
    moments = []
    for _ in range(10):
        game.step()
        moments.append((game.snapshot(), game.checksum(), pixels(game)))
    for (snapshot, _, _), (_, checksum, picture) in reversed(list(pairwise(moments))):
        game.restore(snapshot)
        game.step()
        assert game.checksum() == checksum
        assert (pixels(game) == picture).all()


@pytest.mark.parametrize("scale", [1, 2])
def test_the_debugger_lines_up_in_each_view(split, scale):
    game, scene, _, two = split
    scene.cameras[1].zoom = 2
    scene.add_minimap((0, 0, 20, 20))
    canvas = ht.Canvas((200 * scale, 100 * scale))
    for view in overlay.world_views(scene, canvas, scale, 1):
        view.box((0, 0, 1, 1), "black")
        view.shape(two.shape, WHITE)
    drawn = box_of(pygame.surfarray.array3d(canvas.surface), WHITE)
    assert drawn == tuple(side * scale for side in box_of(pixels(game), GREEN))
    assert pick_at(scene, ht.Vec(150, 50)) is two.body


class Hero(ht.GameObject):
    size, kind = (20, 20), "actor"


class Coin(ht.GameObject):
    size = (20, 20)


def in_world(tmp_path, **options):
    game = ht.Game(ht.Scene, size=(WIDE, HIGH))
    path = world_of(tmp_path, room(".P.o"), *[room("...o")] * 7)
    pictures = {"#": ht.Image.from_text("o", {"o": BLUE}, 40)}
    rooms = game.scene.load_world(path, {"P": Hero, "o": Coin}, images=pictures, **options)
    return game, game.scene, rooms


def alive(rooms):
    return sorted(rooms.levels.index(each) for each in rooms.alive)


@pytest.mark.parametrize("mode", ["scroll", "room"])
def test_rooms_are_alive_round_each_camera_but_not_round_a_minimap(tmp_path, mode):
    game, scene, rooms = in_world(tmp_path, camera=mode)
    scene.add_minimap((0, 0, 320, 30))
    far = scene.add_camera()
    far.follow(scene.add(Hero(5.5 * WIDE - 10, 200)))
    game.step()
    assert (alive(rooms), far.center.x, len(scene.all(Coin))) == ([0, 5], 5.5 * WIDE, 2)
    assert scene.world.raycast((5.5 * WIDE, 300), (5.5 * WIDE, 900)).point.y == 440
    scene.camera.remove()
    game.step()
    assert rooms.current is rooms.levels[5]
    assert alive(rooms) == ([5] if mode == "room" else [4, 5, 6])  # The view is now twice as wide.


def test_a_door_takes_everyone_or_only_one(tmp_path):
    game, scene, rooms = in_world(tmp_path, camera="room")
    two = scene.add(Hero(300, 200))
    scene.add_camera().follow(two)
    rooms.go_to(rooms.levels[3], who=two)
    assert (alive(rooms), rooms.current) == ([0, 3], rooms.levels[0])
    assert scene.cameras[1].bounds == rooms.levels[3].bounds
    drawn = []
    scene.draw_background = lambda canvas: drawn.append(rooms.current)
    game.render()
    assert drawn == [rooms.levels[0], rooms.levels[3]]
    rooms.go_to(rooms.levels[6])
    game.step()
    assert alive(rooms) == [6]
    assert [hero.center.x for hero in scene.all(Hero)] == [6.5 * WIDE] * 2


def test_a_minimap_shows_rooms_that_are_not_loaded_and_marks_objects(tmp_path):
    game, scene, rooms = in_world(tmp_path)
    minimap = scene.add_minimap((0, 0, 512, 48), {Hero: GREEN}, border=None)
    assert minimap.zoom == 0.1
    picture = pixels(game)[:, :100]
    assert box_of(picture, BLUE) == (0, 44, 512, 4)
    x, y, w, h = box_of(picture, GREEN)
    assert (x + w / 2, y + h / 2) == pytest.approx(scene.first(Hero).center / 10, abs=0.5)
    minimap.hide(rooms.levels[0], rooms.levels[7])
    picture = pixels(game)[:, :100]
    assert (box_of(picture, BLUE), box_of(picture, GREEN)) == ((64, 44, 384, 4), None)


def test_a_layer_is_left_out_by_name_or_while_it_is_not_visible(tmp_path):
    game, scene, rooms = in_world(tmp_path)
    minimap = scene.add_minimap((0, 0, 512, 48), {}, border=None)
    for layer in rooms.levels[0].layers:
        scene.camera.hide(layer.name)
    assert box_of(pixels(game), BLUE) == (0, 44, 512, 4)
    for layer in rooms.levels[7].layers:
        layer.visible = False
    assert box_of(pixels(game), BLUE) == (0, 44, 448, 4)
    minimap.hide(*(layer.name for layer in rooms.levels[0].layers))
    assert box_of(pixels(game), BLUE) is None


def test_a_minimap_marks_a_swarm_with_a_picture_and_shows_darkness_if_asked():
    game = ht.Game(ht.Scene, size=(200, 100))
    scene, swarm = game.scene, game.scene.add_swarm(ht.Circle(0, 0, 2), color=RED)
    swarm.spawn([0, 400], 50)
    markers = {swarm: ht.Image.from_text("o", {"o": GREEN}, 2)}
    minimap = scene.add_minimap((0, 0, 100, 50), markers, zoom=0.1, background=WHITE, border=None)
    scene.add_darkness(1, "black")
    assert box_of(pixels(game), WHITE) == (0, 0, 100, 50)
    minimap.show("darkness")
    assert (box_of(pixels(game), WHITE), box_of(pixels(game), GREEN)) == (None, (39, 24, 42, 2))


def test_a_kept_minimap_equals_a_new_one_after_tiles_change():
    game, random = ht.Game(ht.Scene, size=(300, 200)), np.random.default_rng(1)
    scene = game.scene
    scene.load_level("\n".join("".join(random.choice(list("#../"), 60)) for _ in range(40)))
    minimap = scene.add_minimap((3, 5, 290, 190))
    start, first = game.snapshot(), pixels(game)
    for _ in range(12):
        column, row = random.integers(0, 40, 2).tolist()
        scene.world.tilemaps[0].set(column, row, ht.Tile() if row % 2 else None)
        kept = pixels(game)
    minimap.remove()
    scene.add_minimap((3, 5, 290, 190))
    assert (kept == pixels(game)).all()
    assert (kept != first).any()
    game.restore(start)
    assert (pixels(game) == first).all()


def test_a_minimap_s_floor_has_the_colour_that_the_scene_has_chosen():
    class Meadow(ht.Scene):
        background = (10, 120, 30)

        def start(self):
            self.load_level("#...\n....\n....")
            self.add_minimap((0, 0, 40, 30), {})

    assert ht.Game(Meadow).render().get_at((30, 20))[:3] == (10, 120, 30)
