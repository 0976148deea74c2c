"""What a beginner gets wrong on the first day is answered with what to write instead."""

import re

import pytest

import hantei as ht


class Block(ht.GameObject):
    size = (10, 10)


def game_with(hook, code, **settings):
    thing = type("Hero", (Block,), {hook: lambda self, canvas=None: eval(code), **settings})

    class Play(ht.Scene):
        def start(self):
            self.add(thing())

    return ht.Game(Play)


@pytest.mark.parametrize(
    ("hook", "code", "advice"),
    [
        ("update", "self.on_ground", "self.body.on_ground"),
        ("update", "self.score", "self.game.score"),
        ("update", "self.scene.score", "self.game.score"),
        ("start", "self.camera", "self.scene.camera"),
        ("update", "self.add", "self.scene.add"),
        ("update", "self.kill()", "remove()"),
        ("update", "self.scene.remove(self)", "coin.remove()"),
        ("update", "self.width", "self.bounds.w"),
        ("update", "self.pad.left", 'pad.held("left")'),
        ("update", "self.pad.held('Space')", "presses 'a'"),
        ("update", "self.scene.all('coin')", "scene.all(Coin)"),
        ("draw", "canvas.rect", "canvas.box("),
        ("draw", "canvas.circle('red', (8, 8), 4)", "canvas.circle((x, y), radius, color)"),
        ("draw", "canvas.line(0, 0, 9, 9)", "canvas.line((x1, y1), (x2, y2), color)"),
        ("draw", "canvas.text('Hi', 8, 8)", "canvas.text(text, (x, y)"),
        ("draw", "canvas.text((8, 8), 'Hi')", "canvas.text(text, (x, y)"),
        ("update", "self.scene.burst('red', (1, 1))", "scene.burst((x, y), color)"),
        ("update", "self.scene.every(self.remove, 30)", "every(steps, function)"),
        ("update", "Block(1, 2, 30, 30)", "(x, y, size=(w, h))"),
    ],
)
def test_the_error_says_what_to_write(hook, code, advice):
    with pytest.raises((AttributeError, TypeError, ValueError), match=re.escape(advice)):
        game = game_with(hook, code)
        game.step()
        game.render()


def test_an_error_with_no_better_spelling_is_left_alone():
    with pytest.raises(AttributeError, match=r"^'Hero' object has no attribute 'mana'$"):
        game_with("start", "self.mana")


@pytest.mark.parametrize("setting", ["'size', (5, 5)", "'kind', 'actor'", "'hit_scale', 0.5"])
def test_a_setting_made_too_late_gets_a_warning(setting):
    with pytest.warns(UserWarning, match=r"Hero.start sets \w+ too late.* in the class"):
        game_with("start", f"setattr(self, {setting})")


@pytest.mark.parametrize(
    ("kind", "option", "advice"),
    [("sensor", "bounce", 'kind = "actor"'), ("actor", "bouce", "Did you mean 'bounce'")],
)
def test_a_body_option_of_another_kind_names_the_kind(kind, option, advice):
    with pytest.raises(TypeError, match=advice):
        game_with("start", "None", kind=kind, body_options={option: 1})


def test_gravity_can_be_set_on_the_scene_at_any_time():
    game = game_with("start", "setattr(self.scene, 'gravity', (0, 2))", kind="actor")
    hero = game.scene.first(Block)
    game.step()
    assert hero.vy == 2
    game.scene.gravity = (0, -5)
    game.step()
    assert hero.vy == -3
    game.scene.world.gravity = (0, 1)
    game.step()
    assert hero.vy == -2


def test_python_adds_no_guess_of_its_own_to_a_hint():
    with pytest.raises(AttributeError) as caught:
        game_with("start", "self.score")
    assert caught.value.name is None


def test_an_error_in_the_games_own_code_gets_no_call_added():
    with pytest.raises(ValueError, match=r"base 10: 'x'$"):
        game_with("start", "self.sequence(lambda: int('x'))")


def test_a_class_below_run_is_to_be_moved_above_it(tmp_path):
    (tmp_path / "main.py").write_text(
        "import hantei as ht\n"
        "class Play(ht.Scene):\n"
        "    def start(self): self.add(Enemy())\n"
        "ht.run(Play)\n"
        "class Enemy(ht.GameObject): pass\n"
    )
    with pytest.raises(NameError, match=r"Move Enemy above ht\.run"):
        ht.testing.start(ht.testing.load(tmp_path / "main.py"))
    with pytest.raises(NameError, match=r"is not defined$"):
        game_with("start", "Enemy")


def test_a_forgotten_super_init_gets_a_warning():
    class Hero(Block):
        def __init__(self, x, y):
            self.lives = 3

    with pytest.warns(UserWarning, match=r"Hero is at 0, 0.*super\(\).__init__\(x, y\)") as caught:
        ht.Game(ht.Scene).scene.add(Hero(40, 50))
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
def test_objects_that_need_no_place_or_body_get_no_warning():
    class Display(ht.GameObject):
        def __init__(self, hero):
            self.hero = hero

    class Hero(Block):
        def __init__(self, x, y):
            self.teleport(x, y)
            self.velocity_before = self.angel_wings = None

    game = ht.Game(ht.Scene)
    game.scene.add(Display(game.scene.add(Hero(40, 50))))
    game.scene.add(Block(0, 0))
    game.step()


@pytest.mark.parametrize(
    ("name", "advice"), [("_init_", "'__init__'"), ("on_key_press", "self.pad.pressed")]
)
def test_a_method_that_nothing_calls_gets_a_warning(name, advice):
    with pytest.warns(UserWarning, match=advice):
        type("Hero", (Block,), {name: lambda self: None})


@pytest.mark.parametrize(("written", "meant"), [("velocty", "velocity"), ("flipx", "flip_x")])
def test_a_misspelt_assignment_gets_one_warning(written, meant):
    game = game_with("update", f"setattr(self, {written!r}, 1)")
    with pytest.warns(UserWarning, match=f"Hero.{written}. Did you mean '{meant}'") as caught:
        ht.testing.hold(game, steps=130)
    assert len(caught) == 1


def test_an_object_that_can_meet_nothing_gets_a_warning():
    with pytest.warns(UserWarning, match="on_collision is never called"):
        game_with("start", "None", size=None, on_collision=lambda self, other, contact: None)
    with pytest.warns(UserWarning, match="Hero meets nothing"):
        game_with("start", "setattr(self, 'image', 'hero.png')", size=None)


@pytest.mark.filterwarnings("error")
def test_a_first_shape_given_in_start_makes_the_body():
    class Rock(ht.GameObject):
        def start(self):
            self.velocity = (10, 0)
            self.shape = ht.Circle(0, 0, 5)

        def on_collision(self, other, contact):
            self.game.score += 1

    game = ht.Game(ht.Scene)
    rock = game.scene.add(Rock(0, 5))
    game.scene.add(Block(30, 0))
    ht.testing.hold(game, steps=6)
    assert (game.score, rock.body.shape) == (1, ht.Circle(60, 5, 5))


def test_a_class_reads_back_the_shape_and_velocity_written_in_it():
    class Shot(ht.GameObject):
        shape, velocity, visible = ht.Circle(0, 0, 2), (3, 0), False

    class Fast(Shot):
        velocity = (9, 0)

    game = ht.Game(ht.Scene)
    shot = game.scene.add(Fast(10, 10))
    shot.velocity, shot.visible = (1, 0), True
    game.step()
    assert (shot.shape, shot.velocity, shot.visible) == (ht.Circle(11, 10, 2), (1, 0), True)
    assert (Fast.shape, Fast.velocity, Fast.visible) == (ht.Circle(0, 0, 2), (9, 0), False)
    assert Shot.velocity == (3, 0)


def test_a_misspelt_layer_in_hits_is_warned_of_once():
    class Goblin(ht.GameObject):
        size = (8, 8)

    class Arrow(ht.GameObject):
        size, hits = (8, 8), {"gobiln"}

    class Play(ht.Scene):
        def start(self):
            self.add(Goblin())
            self.add(Arrow())

    with pytest.warns(UserWarning, match="goblin") as caught:
        ht.Game(Play).step()
    assert len(caught) == 1
