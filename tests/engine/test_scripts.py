"""`sequence` runs a generator, which yields what it waits for."""

import itertools
import traceback

import pytest

import hantei as ht
from hantei.testing import hold, start


def play(script, **options):
    """A game whose scene runs the script, and has a `log` of what happened on which step."""

    class Play(ht.Scene):
        def start(self):
            self.log = []
            self.timer = self.sequence(lambda: script(self), **options)

        def note(self, what=None):
            self.log.append(self.steps if what is None else (self.steps, what))

    return start(Play)


def test_it_waits_for_steps():
    def script(scene):
        for wait in (3, 0, None, 2.0):
            scene.note()
            yield wait
        scene.note()

    game = play(script)
    hold(game, steps=5)
    assert game.scene.timer.active
    hold(game, steps=5)
    assert (game.scene.log, game.scene.timer.active) == ([0, 3, 3, 4, 6], False)


def test_each_condition_needs_a_step_of_its_own_and_gives_its_value():
    def script(scene):
        for _ in range(2):
            answer = yield lambda: scene.pad.pressed("a") and "pressed"
            scene.note(answer)

    game = play(script)
    for buttons in ((), "a", "a", (), "a"):
        game.step(buttons)
    assert game.scene.log == [(2, "pressed"), (5, "pressed")]


def test_it_waits_for_a_tween_a_timer_and_other_scripts():
    def double(number):
        yield number
        return 2 * number

    def pause():
        yield 4

    def script(scene):
        scene.glow = 0
        yield scene.tween(scene, 5, glow=1)
        scene.note(scene.glow)
        alongside = scene.sequence(double(20))
        answer = yield double(2)
        scene.note(answer)
        answer = yield from double(3)
        scene.note(answer)
        yield pause
        yield from [1, 2]
        scene.note()
        yield alongside
        yield alongside
        scene.note()

    game = play(script)
    hold(game, steps=40)
    assert game.scene.log == [(6, 1), (8, 4), (11, 6), 18, 27]


@pytest.mark.parametrize(
    ("keys", "label"), [(["a"], "Friend"), (["down", "a"], "Foe"), (["b"], "Foe")]
)
def test_it_gets_a_dialogs_answer(keys, label):
    def script(scene):
        choices = {"Friend": None, "Foe": lambda: scene.note("action")}
        if (yield ht.Dialog("Guard", "Who goes there?", choices, cancel="Foe")) == "Friend":
            scene.note("Friend")
        else:
            scene.note("Foe")

    game = play(script)
    scene = game.scenes[0]
    hold(game, steps=30)
    assert (type(game.scene), scene.log) == (ht.Dialog, [])
    for key in keys:
        hold(game, key)
    hold(game, steps=2)
    assert scene.log == [(0, "action")] * (label == "Foe") + [(1, label)]


def test_it_pauses_and_ends_with_its_owner_and_runs_its_finally_blocks():
    class Boss(ht.GameObject):
        def start(self):
            self.log = []
            self.sequence(self.fight)

        def attack(self):
            try:
                yield 10
                self.log.append("fire")
            finally:
                self.log.append("lower arm")

        def fight(self):
            try:
                while True:
                    yield self.attack
            finally:
                self.log.append("stop music")

    game = start(ht.Scene)
    boss = game.scene.add(Boss())
    game.push(ht.Scene)
    hold(game, steps=50)
    game.pop()
    hold(game, steps=15)
    boss.remove()
    hold(game, steps=50)
    assert boss.log == ["fire", "lower arm", "lower arm", "stop music"]


def test_a_script_that_stops_itself_runs_on_to_its_next_wait():
    def script(scene):
        yield 1
        scene.timer.cancel()
        scene.note()
        yield 1
        scene.note()

    game = play(script)
    hold(game, steps=5)
    assert game.scene.log == [1]


def test_scripts_mix_with_other_parts_and_repeat():
    game, log = start(ht.Scene), []

    def blink():
        log.append(game.steps)
        yield 2

    game.scene.sequence(blink, 3, repeat=True)
    game.scene.after(7, blink)
    hold(game, steps=11)
    assert log == [0, 5, 7, 10]


def test_an_error_passes_from_one_script_to_the_one_that_waits_for_it():
    def failing():
        yield 1
        raise KeyError("lost")

    def script(scene):
        try:
            yield failing()
        except KeyError as error:
            scene.note(error.args[0])

    game = play(script)
    hold(game, steps=2)
    assert game.scene.log == [(1, "lost")]


@pytest.mark.parametrize(
    ("nonsense", "message"),
    [
        ("30", "not '30'"),
        (False, "write lambda:"),
        (0.5, r"game.seconds\(0.5\)"),
        (-1, "0 or more"),
        (ht.Dialog, "not <class"),
        (ht.GameObject(), "not <GameObject"),
        (lambda: 1 / 0, "division"),
    ],
)
def test_nonsense_is_refused_at_the_line_that_yields_it(nonsense, message):
    def script(scene):
        yield 1
        yield nonsense

    game = play(script)
    with pytest.raises((TypeError, ValueError, ZeroDivisionError), match=message) as caught:
        hold(game, steps=3)
    lines = [each.line for each in traceback.extract_tb(caught.tb) if each.name == "script"]
    assert lines == ["yield nonsense"]


def test_a_repeating_script_must_wait():
    def hasty():
        yield 0

    scene = start(ht.Scene).scene
    with pytest.raises(ValueError, match="at least 1 step"):
        scene.sequence(hasty, repeat=True)
    with pytest.raises(TypeError, match="without brackets"):
        scene.sequence(hasty(), 5, repeat=True)


def test_rewinding_ten_minutes_in_runs_only_the_last_steps_again():
    runs = itertools.count()

    class Arena(ht.Scene):
        def start(self):
            self.sequence(self.waves)

        def update(self):
            next(runs)

        def volley(self, count):
            shots = [self.add(ht.GameObject(0, 9 * n, size=(4, 4), hits=())) for n in range(count)]
            for speed, shot in enumerate(shots):
                shot.vx = speed + self.pad.x
                yield self.game.random.randint(5, 25)
            for shot in shots:
                shot.remove()

        def waves(self):
            for wave in itertools.count():
                yield self.volley(wave % 5 + 1)
                self.game.score = wave

    game, straight = start(Arena), ht.Game(Arena)
    scene = game.scene
    hold(game, steps=36_000)
    before = next(runs)
    game.rewind(200)
    assert game.scene is scene and next(runs) - before < 130
    hold(straight, steps=35_800)
    for each in (game, straight):
        hold(each, "right", steps=400)
    assert game.checksum() == straight.checksum()


@pytest.mark.parametrize(("base", "hook"), [(ht.Scene, "start"), (ht.GameObject, "update")])
def test_a_hook_that_yields_is_warned_of(base, hook):
    def waits(self):
        yield 30

    with pytest.warns(UserWarning, match=f"Nothing in Slow.{hook} will run.*sequence"):
        type("Slow", (base,), {hook: waits})


def test_a_dialog_takes_a_list_of_labels():
    def script(scene):
        answer = yield ht.Dialog("Buy?", "", ["Yes", "No"])
        answers.append(answer)

    answers = []
    game = play(script)
    for buttons in ((), (), ["down"], (), ["a"], (), ()):
        game.step(buttons)
    assert answers == ["No"]


def test_a_snapshot_names_the_line_of_the_script_that_cannot_go_back():
    def script(scene):
        scene.log += yield 50

    line = script.__code__.co_firstlineno + 1
    with pytest.raises(ht.HanteiError, match=rf"script waits at .*test_scripts.py, line {line},"):
        play(script).snapshot()
