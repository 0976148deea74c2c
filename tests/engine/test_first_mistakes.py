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
