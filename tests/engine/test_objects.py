import importlib.util
import warnings

import pytest

import hantei as ht

RED, BLUE = (ht.Image.from_text("o", {"o": color}, 8) for color in ("red", "blue"))


@pytest.fixture
def game():
    return ht.Game(ht.Scene, size=(100, 100))


def run(game, steps):
    for _ in range(steps):
        game.step()


def color_at(game, x, y, blend=1):
    return tuple(game.render(blend).get_at((x, y)))[:3]


class Logged(ht.GameObject):
    size = (10, 10)

    def start(self):
        self.log = []

    def on_collision(self, other, contact):
        assert contact.a is self.body
        self.log.append(("enter", other))

    def on_stay(self, other, contact):
        self.log.append(("stay", other))

    def on_exit(self, other, contact):
        self.log.append(("exit", other))

    def finish(self):
        self.log.append("finish")


def test_class_attributes_describe_the_body(game):
    class Enemy(ht.GameObject):
        size = (20, 10)
        hit_scale = 0.7
        velocity = (2, 0)

    enemy = game.scene.add(Enemy(center=(50, 50)))
    game.step()
    assert (enemy.position, enemy.previous, enemy.moved) == ((42, 45), (40, 45), (2, 0))
    assert (enemy.body.owner, enemy.body.layer, enemy.body.kind) == (enemy, "enemy", "sensor")
    box = enemy.body.shape
    assert (box.x, box.y, box.w, box.h) == pytest.approx((45, 46.5, 14, 7))
    assert enemy.velocity.length == 2


def test_a_named_layer_is_inherited_and_a_default_one_is_not():
    class Enemy(ht.GameObject):
        layer = "foe"

    class Bat(Enemy): ...

    class Ghost(Logged): ...

    assert (Bat.layer, Ghost.layer) == ("foe", "ghost")


def test_both_sides_hear_enter_stay_and_exit(game):
    a, b = game.scene.add(Logged(0, 0, velocity=(6, 0))), game.scene.add(Logged(12, 0))
    run(game, 6)
    for one, other in ((a, b), (b, a)):
        assert one.log[0] == ("enter", other)
        assert set(one.log[1:-1]) == {("stay", other)}
        assert one.log[-1] == ("exit", other)


def test_one_shot_kills_only_the_first_enemy_on_its_path(game):
    class Shot(Logged):
        def on_collision(self, other, contact):
            self.remove()
            other.remove()

    game.scene.add(Shot(0, 0, velocity=(500, 0)))
    far, near = game.scene.add(Logged(80, 0)), game.scene.add(Logged(40, 0))
    run(game, 2)
    assert game.scene.all() == [far]
    assert far.log == []
    assert [entry[0] for entry in near.log[:-1]] == ["enter"]
    assert (near.log[-1], near.x) == ("finish", 40)


def test_tiles_swarms_and_bare_bodies_are_the_other(game):
    scene = game.scene
    scene.world.add_tiles(ht.TileMap.from_text("..^", tile_size=10))
    scene.world.add_sensor(ht.Box(40, 0, 5, 5), layer="bare")
    scene.add_swarm(ht.Circle(0, 0, 2), layer="bullet").spawn(60, 5)
    thing = scene.add(Logged(velocity=(80, 0)))
    game.step()
    met = [other.layer for state, other in thing.log if state == "enter"]
    assert met == ["hazard", "bare", "bullet"]


def test_a_hidden_object_is_unseen_and_meets_nothing(game):
    hidden = game.scene.add(Logged(visible=False, color="red"))
    other = game.scene.add(Logged(5, 5))
    game.step()
    assert (other.log, color_at(game, 1, 1)) == ([], ht.palette.INK)
    hidden.visible = True
    game.step()
    assert (other.log, color_at(game, 1, 1)) == ([("enter", hidden)], (255, 0, 0))


def test_adding_and_removing_during_update_is_safe(game):
    updated = []

    class Breeder(ht.GameObject):
        def update(self):
            updated.append(self)
            for other in self.scene.all(Breeder):
                other.remove()
                other.remove()
            self.scene.add(Breeder())

    first, _ = game.scene.add(Breeder()), game.scene.add(Breeder())
    game.step()
    assert updated == [first]
    assert game.scene.all() == [game.scene.first(Breeder)]


@pytest.mark.parametrize("kind", ["sensor", "actor", None])
def test_staying_on_screen_uses_the_full_outline(game, kind):
    ship = Logged(80, 3, velocity=(7, -7), hit_scale=0.7, stay_on_screen=True, kind=kind)
    game.scene.add(ship)
    game.scene.add(Logged(100, 0))
    run(game, 5)
    assert (ship.position, ship.log) == ((90, 0), [])


def test_what_flies_in_is_kept_until_it_has_left(game):
    enemy = game.scene.add(Logged(0, -30, velocity=(0, 10), remove_off_screen=True))
    stray = game.scene.add(Logged(50, -30, velocity=(0, -1), remove_off_screen=True))
    run(game, 12)
    assert (enemy.removed, stray.removed) == (False, True)
    game.step()
    assert enemy.removed


@pytest.mark.parametrize("kind", ["sensor", None])
def test_a_teleport_is_not_drawn_or_hit_on_the_way(game, kind):
    drawn = []

    class Jumper(Logged):
        def update(self):
            self.teleport(-30, 0)

        def draw(self, canvas):
            drawn.append(self.x)

    game.scene.add(Jumper(30, 0, kind=kind))
    between = game.scene.add(Logged(0, 0))
    game.step()
    game.render(0.5)
    assert (drawn, between.log) == ([-30], [])


@pytest.mark.parametrize("kind", ["sensor", "actor", "solid", None])
def test_move_by_is_interpolated(game, kind):
    drawn = []

    class Stepper(Logged):
        def update(self):
            self.move_by(8, 0)

        def draw(self, canvas):
            drawn.append(self.x)

    stepper = game.scene.add(Stepper(kind=kind))
    run(game, 2)
    game.render(0.25)
    assert (drawn, stepper.moved) == ([10], (8, 0))


def test_reshaping_keeps_the_anchor(game):
    hero = game.scene.add(Logged(20, 20, kind="actor"))
    hero.reshape(ht.Box(0, 0, 20, 30), anchor="bottom")
    assert hero.bounds == hero.body.shape == ht.Box(15, 0, 20, 30)
    hero.shape = ht.Circle(0, 0, 4)
    assert hero.shape == hero.body.shape == ht.Circle(25, 15, 4)


def test_higher_order_is_drawn_in_front_and_ties_go_by_age(game):
    game.scene.add(ht.GameObject(size=(9, 9), color="red", order=1))
    game.scene.add(ht.GameObject(size=(20, 20), color="green"))
    game.scene.add(ht.GameObject(size=(20, 20), color="blue"))
    assert (color_at(game, 4, 4), color_at(game, 15, 15)) == ((255, 0, 0), (0, 0, 255))


def test_named_animations_play_from_their_start(game):
    class Lamp(ht.GameObject):
        animations = {"off": BLUE, "light": ht.Animation([RED, BLUE], steps=2, loop=False)}

    lamp = game.scene.add(Lamp())
    run(game, 3)
    assert (lamp.bounds.w, color_at(game, 4, 4)) == (8, (0, 0, 255))
    seen = []
    for _ in range(5):
        lamp.animate("light")
        seen.append((color_at(game, 4, 4)[0], lamp.animation_finished))
        game.step()
    assert seen == [(255, False), (255, False), (0, False), (0, False), (0, True)]
    with pytest.raises(ValueError, match="Did you mean 'light'"):
        lamp.animate("lihgt")


def test_pictures_flip_and_turn(game):
    image = ht.Image.from_text("rb", {"r": "red", "b": "blue"}, 10)
    thing = game.scene.add(ht.GameObject(center=(50, 50), image=image, flip_x=True))
    assert color_at(game, 44, 50) == (0, 0, 255)
    thing.flip_x, thing.angle, thing.scale = False, 90, 2
    assert color_at(game, 50, 34) == (255, 0, 0)


def test_nothing_flashes_more_than_three_times_a_second(game):
    thing = game.scene.add(ht.GameObject(image=RED))
    lit = ""
    for _ in range(60):
        thing.flash(2)
        lit += "*" if color_at(game, 4, 4) == (255, 255, 255) else " "
        game.step()
    assert lit.split() == ["**"] * 3


def test_swarms_are_drawn_between_steps_through_the_camera(game):
    game.scene.add_swarm(ht.Circle(0, 0, 3), color="red").spawn(1000, 1000, 40, 0)
    game.scene.camera.teleport(1000, 1000)
    game.step()
    assert color_at(game, 70, 50, blend=0.5) == (255, 0, 0)


def test_assets_are_found_beside_the_scene_whatever_the_working_folder(tmp_path, monkeypatch):
    (tmp_path / "home").mkdir()
    RED.save(tmp_path / "home" / "hero.png")
    file = tmp_path / "home" / "own.py"
    file.write_text(
        "import hantei as ht\n"
        "class Play(ht.Scene):\n"
        "    def start(self): self.add(ht.GameObject(image='hero.png'))\n"
    )
    spec = importlib.util.spec_from_file_location("own", file)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    monkeypatch.chdir(tmp_path)
    assert color_at(ht.Game(module.Play), 4, 4) == (255, 0, 0)


@pytest.mark.parametrize(
    ("written", "value", "meant"),
    [
        ("udpate", lambda self: None, "update"),
        ("on_colision", lambda self: None, "on_collision"),
        ("onCollision", lambda self: None, "on_collision"),
        ("on_collide", lambda self: None, "on_collision"),
        ("colour", "red", "color"),
        ("veloctiy", (1, 0), "velocity"),
    ],
)
def test_a_misspelt_hook_or_attribute_suggests_the_right_one(written, value, meant):
    with pytest.warns(UserWarning, match=f"Did you mean '{meant}'"):
        type("Thing", (ht.GameObject,), {written: value})


def test_ordinary_names_are_not_taken_for_slips():
    names = ["restart", "draw_hud", "started", "update_ai", "drop", "drawn"]
    plurals = {
        "colors": (),
        "images": (),
        "angles": (),
        "layers": (),
        "side": 1,
        "shake": 1,
        "border": 1,
    }
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        thing = type("Thing", (ht.GameObject,), dict.fromkeys(names, lambda self: None) | plurals)
    assert thing.side == 1


def test_a_misspelt_layer_suggests_the_right_one(game):
    class Asteroid(ht.GameObject): ...

    with pytest.warns(UserWarning, match="Did you mean 'asteroid'"):
        game.scene.add(Logged(hits={"asteriod"}))
    assert Asteroid.layer == "asteroid"


def test_mistakes_say_what_to_write(game):
    with pytest.raises(TypeError, match=r"def update\(self\):"):
        type("Thing", (ht.GameObject,), {"update": lambda self, dt: None})
    with pytest.raises(AttributeError, match=r"move_by.*teleport"):
        Logged().x = 3
    with pytest.raises(AttributeError, match=r"scene.add"):
        Logged().scene.add(Logged())
    with pytest.raises(TypeError, match=r"Logged\(x, y\)"):
        game.scene.add(Logged)
    with pytest.raises(TypeError, match="Did you mean 'color'"):
        Logged(colr="red")
    with pytest.raises(ValueError, match="Did you mean 'actor'"):
        game.scene.add(Logged(kind="acter"))
    with pytest.raises(ValueError, match="x must be a finite"):
        Logged(float("nan"), 0)
    assert game.scene.all() == []


def test_a_large_picture_shows_while_its_object_is_off_screen(game):
    game.scene.add(ht.GameObject(center=(-60, 50), size=(2, 2), image=RED, scale=20))
    game.scene.add(ht.GameObject(center=(400, 50), image=BLUE, image_offset=(-320, 0)))
    assert (color_at(game, 10, 50), color_at(game, 80, 50)) == ((255, 0, 0), (0, 0, 255))
