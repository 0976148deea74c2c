"""An object's animation: its clock, the events on its frames, and hit boxes on its slices."""

import random

import pygame
import pytest

import hantei as ht
from hantei.engine.core.compatibility import OF_FORMAT
from hantei.engine.core.game import compatible_game
from hantei.engine.rewind.keyframe import Keyframe

FRAMES = [ht.Image.from_text("x", {"x": (number, 0, 0)}, 20) for number in (10, 20, 30)]
WALK, BOOM = ht.Animation(FRAMES, 2), ht.Animation(FRAMES, 2, loop=False)
SWING = ht.Animation(FRAMES, 2, loop=False, slices={"blade": [None, (20, 4, 12, 3), None]})


class Actor(ht.GameObject):
    size = (20, 20)
    animations = {"walk": WALK, "boom": BOOM, "swing": SWING}


def stepped(game, steps):
    for _ in range(steps):
        game.step()
    return game


def frames_over(game, thing, steps):
    """Also checks that the frame which is drawn is the one that is reported."""
    found = ""
    for _ in range(steps):
        found += str(thing.sprite.frame)
        assert game.render().get_at((1, 1)).r == 10 + 10 * thing.sprite.frame
        game.step()
    return found


def new_game():
    return ht.Game(ht.Scene, size=(20, 20))


class Pictures:
    image = FRAMES[0]


class Still(ht.GameObject):
    image = FRAMES[0]


class Mixed(Pictures, ht.GameObject):
    pass


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        (Still, "image", BOOM),
        (Mixed, "image", BOOM),
        (Actor, "animation", "boom"),
        (Actor, "animations", {"boom": BOOM}),
    ],
)
def test_an_animation_assigned_in_mid_game_plays_from_its_first_frame(kind, name, value):
    game = new_game()
    thing = game.scene.add(kind())
    stepped(game, 100)
    setattr(thing, name, value)
    assert not thing.animation_finished
    assert frames_over(game, thing, 8) == "00112222"
    assert thing.animation_finished
    assert Still.image is Mixed.image is vars(Pictures)["image"] is FRAMES[0]


def test_in_a_replay_of_the_first_release_it_is_finished_at_once():
    game = compatible_game(OF_FORMAT[1], ht.Scene)
    thing = game.scene.add(Still())
    stepped(game, 100)
    thing.image = BOOM
    assert thing.animation_finished


@pytest.mark.parametrize(
    ("pictures", "shown"),
    [
        (lambda: [BOOM], "0011222222"),
        (lambda: [FRAMES[0], BOOM], "0011222222"),
        (lambda: [ht.Animation(FRAMES, 2)], "0011220011"),
        (lambda: [ht.Animation(FRAMES, 2, loop=False)], "0011222222"),
    ],
)
def test_assigning_in_every_step_does_not_hold_it_on_its_first_frame(pictures, shown):
    game = new_game()
    thing = game.scene.add(Still())
    stepped(game, 33)
    thing.update = lambda: [setattr(thing, "image", each) for each in pictures()]
    assert frames_over(stepped(game, 1), thing, 10) == shown


def test_one_that_has_finished_can_be_put_away_and_begun_again_in_one_step():
    game = new_game()
    thing = game.scene.add(Still(image=BOOM))
    stepped(game, 9)
    thing.image = FRAMES[0]
    thing.image = BOOM
    assert frames_over(game, thing, 4) == "0011"


def test_speed_and_frame_take_effect_from_where_it_is():
    game = new_game()
    thing = game.scene.add(Actor())
    stepped(game, 3)
    thing.sprite.speed = 0.5
    assert frames_over(game, thing, 8) == "11222200"
    thing.sprite.speed = 0
    assert frames_over(game, thing, 3) == "000"
    thing.sprite.frame, thing.sprite.speed = -1, 2
    assert frames_over(game, thing, 4) == "2012"


def listening(game, name):
    thing, told = game.scene.add(Actor()), []
    for number in range(3):
        thing.sprite.on_frame(name, number, lambda n=number: told.append((game.scene.steps, n)))
    thing.sprite.on_end(name, lambda: told.append((game.scene.steps, "end")))
    return thing, told


def test_events_fire_in_the_step_that_first_shows_their_frame_with_nothing_drawn():
    game = new_game()
    thing, told = listening(game, "boom")
    thing.update = lambda: game.scene.steps in (10, 30) and thing.animate("boom", restart=True)
    stepped(game, 40)
    once = [(0, 0), (2, 1), (4, 2), (6, "end")]
    assert told == [(start + step, what) for start in (10, 30) for step, what in once]


@pytest.mark.parametrize("speed", [0.1, 1, 3.5, 100])
def test_no_event_is_skipped_or_told_twice_at_any_speed(speed):
    game = new_game()
    thing, told = listening(game, "walk")
    thing.sprite.speed = speed
    stepped(game, 120)
    assert [what for _, what in told] == [0, 1, 2, "end"] * round(20 * speed) + [0]


def test_an_action_may_start_another_animation_cancel_itself_or_remove_the_object():
    game = new_game()
    thing, told = listening(game, "boom")
    timer = thing.sprite.on_frame("walk", 1, lambda: (thing.animate("boom"), timer.cancel()))
    thing.sprite.on_frame(BOOM, 2, thing.remove)
    stepped(game, 20)
    assert [(step - told[0][0], what) for step, what in told] == [(0, 0), (2, 1), (4, 2)]
    assert thing.removed


class Sword(ht.GameObject):
    hits = {"target"}


class Target(ht.GameObject):
    size, hits, cuts = (1, 1), {"sword"}, 0

    def on_collision(self, other, contact):
        self.cuts += 1


def armed(game, **attributes):
    hero = game.scene.add(Actor(100, 100, **attributes))
    hero.sword = hero.sprite.attach(Sword(), "blade")
    return hero


@pytest.mark.parametrize(("flip", "cuts"), [(False, [2, 0, 0, 0]), (True, [0, 0, 2, 0])])
def test_a_slice_hits_what_it_reaches_once_a_swing_and_mirrors(flip, cuts):
    game = new_game()
    targets = [game.scene.add(Target(x, 105)) for x in (131, 132, 88, 87)]
    hero = armed(game, flip_x=flip)
    for _ in range(2):
        hero.animate("swing", restart=True)
        out = [stepped(game, 1) and hero.sword.visible for _ in range(6)]
        assert out == [False, True, True, False, False, False]
    assert [target.cuts for target in targets] == cuts
    hero.remove()
    assert hero.sword.removed


def test_a_slice_is_swept_with_a_fast_owner_but_not_past_where_a_wall_stops_it():
    game = new_game()
    game.scene.world.add_solid(ht.Box(400, 0, 2, 300), layer="wall")
    passed, beyond = (game.scene.add(Target(x, 105)) for x in (300, 420))
    hero = armed(game, kind="actor", velocity=(120, 0))
    hero.animate("swing")
    hero.sprite.frame, hero.sprite.speed = 1, 0
    assert (stepped(game, 2) and passed.cuts) == 1
    stepped(game, 3)
    assert (hero.sword.bounds, beyond.cuts) == (ht.Box(400, 104, 12, 3), 0)
    hero.teleport(0, 100)
    assert (stepped(game, 1) and passed.cuts) == 1


def test_a_slice_lies_on_the_pixels_it_was_drawn_round_however_the_picture_is_changed():
    picture = ht.Canvas((30, 20), transparent=True)
    picture.box((18, 2, 10, 6), "white")
    animation = ht.Animation([picture.to_image()], slices={"blade": [(18, 2, 10, 6)]})
    rng, game = random.Random(4), ht.Game(ht.Scene, size=(240, 240))
    thing = game.scene.add(ht.GameObject(116, 116, size=(8, 12), image=animation))
    for _ in range(40):
        thing.scale, thing.angle = rng.choice([1, 2, (-2, 1.5)]), rng.choice([0, 90, 25])
        thing.flip_x, thing.flip_y = rng.random() < 0.5, rng.random() < 0.5
        thing.image_offset, thing.body.angle = (rng.randint(-9, 9), 3), rng.choice([0, 0, 180])
        thing.sprite.anchor = rng.choice(["center", "bottom", "left"])
        thing.sprite.pivot = rng.choice(["center", "bottomright"])
        [drawn] = pygame.mask.from_threshold(game.render(), "white", (1, 1, 1)).get_bounding_rects()
        box = thing.sprite.slice("blade").bounds
        edges = drawn.left, drawn.top, drawn.right, drawn.bottom
        assert (box.left, box.top, box.right, box.bottom) == pytest.approx(edges, abs=2)


def test_events_and_hit_boxes_rewind_and_are_carried_to_the_next_scene():
    game = new_game()
    target, hero, steps = game.scene.add(Target(125, 105)), armed(game), []
    hero.sprite.on_frame("walk", 2, lambda: hero.animate("swing"))
    hero.sprite.on_end("swing", lambda: (hero.animate("walk"), steps.append(game.steps)))
    hero.sprite.speed = 0.7
    keyframe = Keyframe(stepped(game, 9), None)
    first = stepped(game, 50).checksum(), target.cuts, steps[:], hero.sprite.frame
    hero.sprite.speed, hero.sprite.tint = 3, "red"
    keyframe.restore()
    assert (stepped(game, 50).checksum(), target.cuts, steps, hero.sprite.frame) == first
    assert (target.cuts, hero.sprite.tint) == (4, None)
    game.switch(ht.Scene(), carry=hero)
    other = stepped(game, 1).scene.add(Target(125, 105))
    assert stepped(game, 30) and other.cuts == 2


def test_a_paused_animation_is_carried_on_its_frame():
    game = new_game()
    hero = game.scene.add(Actor())
    hero.sprite.frame, hero.sprite.speed = 2, 0
    stepped(game, 3).switch(ht.Scene(), carry=hero)
    assert frames_over(stepped(game, 1), hero, 3) == "222"


def test_mistakes_are_named():
    game = new_game()
    sprite = game.scene.add(Actor()).sprite
    for call, words in [
        (lambda: sprite.attach(Sword(), "blaed"), "Did you mean 'blade'"),
        (lambda: sprite.attach(Sword, "blade"), r"Write Sword\(\)"),
        (lambda: sprite.attach(Sword(kind="actor"), "blade"), "sensor"),
        (lambda: sprite.attach(sprite.attach(Sword(), "blade"), "blade"), "Sword is in use"),
        (lambda: (hero := game.scene.add(Actor())).sprite.attach(hero, "blade"), "Actor is in use"),
        (lambda: sprite.on_frame("wlak", 0, print), "Did you mean 'walk'"),
        (lambda: sprite.on_frame("walk", 3, print), "has 0 to 2"),
        (lambda: sprite.on_end("walk", None), "Leave off the brackets"),
        (lambda: Actor().sprite.on_end("walk", print), r"in start\(\)"),
    ]:
        with pytest.raises((ValueError, TypeError), match=words):
            call()


def test_events_wait_while_a_still_picture_shows():
    game, told = new_game(), []
    thing = game.scene.add(Still())
    thing.sprite.on_end(BOOM, lambda: (told.append(game.scene.steps), delattr(thing, "image")))
    stepped(game, 5)
    thing.image = BOOM
    stepped(game, 20)
    assert (told, thing.image) == ([11], FRAMES[0])


def test_a_change_of_speed_just_after_a_start_loses_no_event():
    game = new_game()
    thing, told = listening(game, "boom")
    stepped(game, 3)
    thing.animate("boom")
    thing.sprite.speed = 5
    thing.update = lambda: setattr(thing.sprite, "speed", 4)
    stepped(game, 3)
    assert [what for _, what in told] == [0, 1, 2, "end"]


def test_an_object_that_draws_itself_may_keep_anything_in_those_attributes():
    class Own(ht.GameObject):
        size, animations = (5, 5), [1, 2]
        image = property(lambda self: self.not_yet)

    game = new_game()
    for _ in range(2):
        thing = game.scene.add(Own(animation=[]))
        thing.animation, thing.animations = 3.5, "mine"
        assert (thing.animation, thing.animations, Own.animations) == (3.5, "mine", [1, 2])
