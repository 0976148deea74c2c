"""A step visits only the objects that need it, yet objects behave as plain Python does."""

import abc
import copy
import pickle
import random
import typing
from unittest import mock

import pytest

import hantei as ht


class Rock(ht.GameObject):
    size = (8, 8)


class Gem(Rock):
    pass


class Ghost(ht.GameObject):
    kind = None


@pytest.fixture
def game():
    return ht.Game(ht.Scene, size=(100, 100), history=True)


def steps(game, count):
    for _ in range(count):
        game.step()


def test_an_update_assigned_to_one_object_runs_in_its_turn_of_that_same_step(game):
    calls = []

    class Waker(Rock):
        def update(self):
            calls.append("waker")
            older.update = lambda: calls.append("older")
            younger.update = lambda: calls.append("younger")

    older, _, younger = (game.scene.add(kind()) for kind in (Rock, Waker, Rock))
    game.step()
    assert calls == ["waker", "younger"]
    game.step()
    assert calls[2:] == ["older", "waker", "younger"]


def test_an_assigned_update_can_be_deleted_and_patched(game):
    rock = game.scene.add(Rock())
    with mock.patch.object(rock, "update") as update:
        steps(game, 2)
    steps(game, 2)
    assert update.call_count == 2
    assert "update" not in vars(rock)


def test_super_reaches_the_base_class_and_not_the_objects_own_update(game):
    calls = []

    class Child(Rock):
        def update(self):
            super().update()
            calls.append("class")

    child = game.scene.add(Child())
    child.update = lambda: Child.update(child)
    game.step()
    assert calls == ["class"]


def test_hooks_and_rules_given_to_a_class_later_reach_its_objects(game):
    class Late(Rock):
        velocity = (30, 0)

    class Later(Late):
        pass

    thing, calls = game.scene.add(Later(0, 0)), []
    game.scene.add(Rock(50, 0))
    game.step()
    Late.update = lambda self: calls.append("update")
    Late.on_collision = lambda self, other, contact: calls.append(other.layer)
    Late.remove_off_screen = True
    steps(game, 5)
    assert calls == ["update", "rock", "update", "update"]
    assert thing.removed


@pytest.mark.parametrize("declared", [{}, {"stay_on_screen": False}])
def test_a_screen_rule_can_be_switched_on_and_off_for_one_object(game, declared):
    thing = game.scene.add(type("Flier", (Rock,), declared)(80, 0, velocity=(10, 0)))
    thing.stay_on_screen = True
    steps(game, 5)
    assert (thing.x, thing.stay_on_screen, type(thing).stay_on_screen) == (92, True, False)
    thing.stay_on_screen, thing.vx = False, 10
    game.step()
    assert thing.x == 102


def test_attributes_put_straight_into_the_dict_count(game):
    class Loose(Rock):
        def __init__(self, **attributes):
            super().__init__()
            vars(self).update(attributes)

    thing = game.scene.add(Loose(remove_off_screen=True))
    thing.vx = -20
    game.step()
    assert thing.removed


@pytest.mark.parametrize(("hook", "count"), [("on_collision", 1), ("on_stay", 2), ("on_exit", 1)])
def test_a_collision_hook_can_be_assigned_to_one_object(game, hook, count):
    mover, rock, met = game.scene.add(Rock(0, 0, velocity=(5, 0))), game.scene.add(Rock(12, 0)), []
    setattr(rock, hook, lambda other, contact: met.append(other))
    steps(game, 6)
    assert met == [mover] * count


def test_an_object_can_change_its_class_and_be_rewound(game):
    class Awake(Rock):
        def update(self):
            self.vx = 1

    first, second = game.scene.add(Rock()), game.scene.add(Awake(0, 50))
    before = game.snapshot()
    first.__class__ = Awake
    steps(game, 3)
    assert (first.x, game.scene.all(Awake)) == (3, [first, second])
    game.restore(before)
    steps(game, 3)
    assert (type(first), first.x, game.scene.all(Awake)) == (Rock, 0, [second])


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))]
)
def test_copies_of_an_object_that_is_not_in_a_scene_are_independent(game, clone):
    model = ht.GameObject(5, 6, size=(8, 8), velocity=(1, 0), stay_on_screen=True)
    one, two = clone(model), clone(model)
    two.teleport(90, 50)
    for thing in (model, one, two):
        game.scene.add(thing)
    model.vx = 0
    steps(game, 4)
    assert [thing.position for thing in (model, one, two)] == [(5, 6), (9, 6), (92, 50)]


def test_x_y_center_and_bounds_follow_a_position_of_ones_own(game):
    class Floating(Rock):
        @property
        def position(self):
            return super().position + (1, -3)

    thing = game.scene.add(Floating(10, 20))
    assert (thing.x, thing.y, thing.center) == (11, 17, (15, 21))
    assert (thing.bounds, thing.body.position) == (ht.Box(11, 17, 8, 8), (10, 20))


def test_a_mixin_with_slots_can_be_a_base(game):
    class Health:
        __slots__ = ("health",)

    class Tough(Rock, Health):
        pass

    tough = game.scene.add(Tough())
    tough.health = 3
    before = game.snapshot()
    tough.health = 0
    game.restore(before)
    assert tough.health == 3


def test_all_and_first_agree_with_a_scan_as_objects_come_and_go(game):
    class Valuable(abc.ABC):  # noqa: B024
        pass

    @typing.runtime_checkable
    class Marked(typing.Protocol):
        mark: int

    Valuable.register(Gem)
    chance, scene, present = random.Random(1), game.scene, []
    for turn in range(400):
        if present and chance.random() < 0.4:
            present.pop(chance.randrange(len(present))).remove()
        else:
            present.append(scene.add(chance.choice([Rock, Gem, Ghost])()))
            if turn % 7 == 0:
                present[-1].mark = 1
        for kind in (ht.GameObject, Rock, Gem, Ghost, Valuable, Marked, (Gem, Ghost), ht.Menu):
            expected = [thing for thing in present if isinstance(thing, kind)]
            assert scene.all(kind) == expected
            assert scene.first(kind) is next(iter(expected), None)


def test_an_object_goes_when_the_world_is_restored_to_before_its_body(game):
    before = game.scene.world.snapshot()
    rock = game.scene.add(Rock())
    game.scene.world.restore(before)
    game.step()
    assert rock.removed and game.scene.all() == []


def test_a_timer_made_after_the_last_one_ended_still_runs(game):
    rock, rings = game.scene.add(Rock()), []
    for pause in (2, 3, 10):
        rock.after(2, lambda: rings.append(game.steps))
        steps(game, pause)
    assert rings == [2, 4, 7]


def test_a_scene_reads_its_contacts_as_arrays():
    class Range(ht.Scene):
        def start(self):
            self.rocks = [self.add(Rock(50, 20 * row)) for row in range(3)]
            self.shots = self.add_swarm(ht.Circle(0, 0, 1), layer="shot")
            self.shots.spawn(0, [4, 44, 70], 20, 0)
            self.struck = []

        def update(self):
            hits = self.contacts.arrays("shot", "rock")
            self.struck += [body.owner for body in hits.b[hits.state == ht.ContactState.ENTER]]

    game = ht.Game(Range, history=True)
    assert len(game.scene.contacts) == 0
    steps(game, 3)
    assert game.scene.struck == []
    just_hit = game.snapshot()
    for _ in range(2):
        steps(game, 5)
        assert game.scene.struck == game.scene.rocks[::2]
        game.restore(just_hit)


def test_reading_contacts_after_a_removal_changes_nothing():
    def checksums(read):
        game = ht.Game(ht.Scene, size=(100, 100))
        game.scene.add(Rock(-60, 0, size=(60, 8)))
        game.scene.add(Rock(5, 0, velocity=(-20, 0), remove_off_screen=True))
        for _ in range(3):
            game.step()
            assert not read or len(list(game.scene.contacts)) == (game.steps < 3)
            yield game.checksum()

    assert list(checksums(read=True)) == list(checksums(read=False))


def test_a_scene_may_have_contacts_of_its_own():
    class Phone(ht.Scene):
        def start(self):
            self.contacts = ["Mum"]

    game = ht.Game(Phone)
    game.step()
    assert game.scene.contacts == ["Mum"]
