"""With no window, an error in `draw` gets a warning, and drawing leaves no trace."""

import random
from unittest import mock

import pytest

import hantei as ht
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup

pytestmark = pytest.mark.filterwarnings("error")
frames_drawn = 0


def headless(scene, steps):
    return Session(Setup(scene), RunFlags(seed=0, headless=True, steps=steps)).run()


def held(scene, steps):
    game = ht.testing.start(scene)
    ht.testing.hold(game, steps=steps)
    return game


def waited(scene, steps):
    game = ht.testing.start(scene)
    ht.testing.run_until(game, lambda: game.steps == steps, within=steps)
    return game


@pytest.mark.parametrize("play", [headless, held, waited])
def test_an_object_that_comes_late_and_cannot_be_drawn_gets_one_warning(play):
    class Boss(ht.GameObject):
        def draw(self, canvas):
            canvas.text("HP " + 3, (0, 0))

    class Play(ht.Scene):
        def start(self):
            self.after(20, lambda: self.add(Boss()))

    with pytest.warns(UserWarning, match="after step 20 .* TypeError: can only conc") as caught:
        assert play(Play, 700).steps == 700
    places = [(each.filename, each.lineno) for each in caught]
    assert places == [(__file__, Boss.draw.__code__.co_firstlineno + 1)]


@pytest.mark.parametrize(("play", "steps"), [(headless, 30), (held, 600)])
def test_an_error_that_depends_on_the_state_is_found_later(play, steps):
    class Play(ht.Scene):
        def draw(self, canvas):
            assert self.steps < 10

    with pytest.warns(UserWarning, match="AssertionError"):
        play(Play, steps)


@pytest.mark.parametrize("play", [headless, held])
def test_whatever_draw_changes_is_put_back(play, capsys):
    calls = []

    class Ship(ht.GameObject):
        size, velocity, blinks = (8, 8), (1, 0), 0

        def draw(self, canvas):
            global frames_drawn
            frames_drawn += 1
            self.blinks += 1
            calls.append(random.random())
            self.move_by(self.game.random.randint(1, 9), 0)
            self.scene.add(ht.GameObject())
            print("drawn")
            raise KeyError("after all that")

    class Play(ht.Scene):
        def start(self):
            self.ship = self.add(Ship(0, 0))

    undrawn, stream = ht.Game(Play), random.getstate()
    for _ in range(5):
        undrawn.step()
    with pytest.warns(UserWarning, match="after all that"):
        game = play(Play, 5)
    assert (game.scene.ship.x, game.checksum()) == (5, undrawn.checksum())
    assert (frames_drawn, game.scene.ship.blinks, calls) == (0, 0, [])
    assert (random.getstate(), capsys.readouterr().out) == (stream, "")


def test_a_test_can_do_without_and_a_mock_is_never_called():
    class Play(ht.Scene):
        def draw(self, canvas):
            raise KeyError

    ht.testing.hold(ht.testing.start(Play, draw=False), steps=3)
    with mock.patch.object(Play, "draw") as draw:
        held(Play, 3)
    draw.assert_not_called()


def test_a_game_that_could_not_be_put_back_is_not_drawn():
    class Play(ht.Scene):
        def start(self):
            self.numbers = iter(range(9))

        def draw(self, canvas):
            next(self.numbers)

    assert next(held(Play, 3).scene.numbers) == 0
