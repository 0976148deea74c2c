import pytest

import hantei as ht
from hantei.engine.core.easing import EASES


@pytest.fixture
def game():
    return ht.Game(ht.Scene)


def run(game, steps):
    for _ in range(steps):
        game.step()


def test_a_fifth_of_a_second_is_exactly_12_steps(game):
    fired = []
    game.scene.after(game.seconds(0.2), lambda: fired.append(game.steps))
    run(game, 30)
    assert fired == [12]
    assert ht.Game(ht.Scene, steps_per_second=30).seconds(0.2) == 6


def test_a_timer_made_during_a_step_counts_from_the_next(game):
    fired = []
    thing = game.scene.add(ht.GameObject())
    thing.after(99, print)
    game.scene.after(2, lambda: thing.every(3, lambda: fired.append(game.steps)))
    run(game, 9)
    assert fired == [5, 8]


def test_timers_end_with_their_object_and_pause_with_their_scene(game):
    fired = []
    thing = game.scene.add(ht.GameObject())
    thing.every(1, lambda: fired.append("object"))
    game.scene.after(3, lambda: fired.append(game.steps))
    game.step()
    thing.remove()
    game.push(ht.Scene)
    run(game, 10)
    game.pop()
    run(game, 5)
    assert fired == ["object", 13]


def test_a_sequence_acts_waits_and_repeats_until_cancelled(game):
    log = []
    timer = game.scene.sequence(
        lambda: log.append(("a", game.steps)),
        2,
        lambda: log.append(("b", game.steps)),
        3,
        repeat=True,
    )
    run(game, 7)
    timer.cancel()
    run(game, 9)
    assert log == [("a", 0), ("b", 2), ("a", 5), ("b", 7)]


@pytest.mark.parametrize("ease", EASES)
def test_a_tween_starts_at_the_start_and_ends_exactly(game, ease):
    assert EASES[ease](0) == pytest.approx(0, abs=1e-12)
    assert EASES[ease](1) == pytest.approx(1)
    thing, done = game.scene.add(ht.GameObject(0, 10, size=(4, 4))), []
    thing.tween(thing, 30, y=60, alpha=0.3, ease=ease, then=lambda: done.append(game.steps))
    run(game, 31)
    assert (thing.y, thing.alpha, done) == (60, 0.3, [30])


def test_a_new_tween_takes_over_an_attribute(game):
    thing = game.scene.add(ht.GameObject())
    thing.tween(thing, 10, x=100, angle=10, ease="linear")
    run(game, 5)
    thing.tween(thing, 2, x=0, ease="linear")
    game.step()
    assert thing.x == 25
    run(game, 9)
    assert (thing.x, thing.angle) == (0, 10)


def test_mistakes_say_what_to_write(game):
    scene = game.scene
    with pytest.raises(ValueError, match=r"game.seconds\(0.5\)"):
        scene.after(0.5, print)
    with pytest.raises(TypeError, match="brackets"):
        scene.every(5, None)
    with pytest.raises(ValueError, match="at least 1 step"):
        scene.sequence(print, repeat=True)
    with pytest.raises(ValueError, match="Did you mean 'zoom'"):
        scene.tween(scene.camera, 5, zom=2)
    with pytest.raises(ValueError, match="Did you mean 'bounce'"):
        scene.tween(scene.camera, 5, zoom=2, ease="bonce")
