"""The input that a playtest makes up, and how it follows a game. None of it needs a worker."""

from collections import Counter
from functools import partial
from itertools import islice

import hantei as ht
from hantei.engine.input.random_play import random_input, shrink
from hantei.engine.runtime.setup import Setup
from hantei.engine.runtime.trial import Recording
from hantei.tools.playtest.explorer import Explorer
from hantei.tools.playtest.model import Outcome
from hantei.tools.playtest.observer import Observer
from hantei.tools.playtest.tracker import Tracker
from hantei.tools.playtest.unlocking import StagesLocked


class Walker(ht.GameObject):
    size, kind = (16, 16), "actor"

    def update(self):
        self.velocity = self.pad.direction * 4


class Hall(ht.Scene):
    pausable = True

    def __init__(self, number=0):
        self.number = number

    def start(self):
        self.load_level("\n".join(["#" * 90, "#P" + "." * 87 + "#", "#" * 90]), {"P": Walker})


def play(first_scene, seed, steps, saved=None):
    """Gives the game after each step."""
    setup = Setup(first_scene)
    game = setup.new_game(seed, saved)
    tracker = Tracker(game)
    for state in Explorer(setup, game, tracker, may_unlock=True).inputs(steps):
        game.step(state)
        if not game.running:
            return
        tracker.update()
        yield game


def test_it_goes_much_further_than_plain_random_input():
    steered = plain = 0
    for seed in range(4):
        steered += max(game.scenes[0].first(Walker).x for game in play(Hall, seed, 600))
        game, furthest = ht.Game(Hall), 0
        for state in islice(random_input(seed, 1, ht.BUTTONS[:-1], None), 600):
            game.step(state)
            furthest = max(furthest, game.scene.first(Walker).x)
        plain += furthest
    assert steered > 3 * plain


def test_it_gets_through_a_title_a_name_and_a_story_and_stays_in_play():
    class Story(Hall):
        def start(self):
            super().start()
            self.game.push(ht.Dialog("Guard", ["Halt!", "Go on, then."]))

    class Name(ht.Scene):
        def start(self):
            self.add(ht.TextField((0, 0, 200, 40), on_submit=lambda _: self.game.switch(Story)))

    class Title(ht.TitleScreen):
        modes = {"New game": Name}

    for seed in range(4):
        seen = Counter(type(game.scene) for game in play(Title, seed, 600))
        assert seen[Story] > 350, seen


def test_it_gets_past_a_games_own_title_and_out_of_its_own_pause():
    class Waiting(Walker):
        paused = True

        def update(self):
            self.paused ^= self.pad.pressed("start")
            self.velocity = self.pad.direction * 4 * (not self.paused)

    class Play(ht.Scene):
        def start(self):
            self.thing = self.add(Waiting(300, 200))

    steps = Counter(game.scene.thing.paused for seed in range(3) for game in play(Play, seed, 700))
    assert steps[False] > 3 * steps[True]


def test_it_finds_a_button_that_the_game_draws_by_itself():
    class Title(ht.Scene):
        def update(self):
            x, y = self.mouse.position
            if self.mouse.pressed("left") and 260 < x < 380 and 300 < y < 340:
                self.game.switch(Hall)

    for seed in range(6):
        assert any(isinstance(game.scene, Hall) for game in play(Title, seed, 3600)), seed


def stages_reached(first_scene, seeds):
    reached = set()
    for seed in range(seeds):
        saved, game = {}, None
        while game is None:
            try:
                *_, game = play(first_scene, seed, 90, saved)
            except StagesLocked as locked:
                saved = locked.cleared_in(saved)
        reached.add(getattr(game.scene, "number", 0))
    return reached


STAGES = {f"Stage {n}": partial(Hall, n) for n in range(6)}


def test_it_reaches_stages_that_are_locked():
    assert len(stages_reached(partial(ht.StageSelectScreen, STAGES), 8)) >= 3


def test_it_reaches_cards_that_are_only_offered_after_a_clear():
    class Title(ht.TitleScreen):
        def start(self):
            self.first(ht.Menu).items[0].action = self.begin

        def begin(self):
            has_choice = self.game.records.times("Stage 0")
            self.game.switch(ht.StageSelectScreen(STAGES) if has_choice else Hall, "fade")

        modes = {"Play": Hall}

    assert max(stages_reached(Title, 12)) >= 3


def test_it_reaches_the_middle_stages_of_a_game_that_only_continues():
    class Title(ht.Scene):
        def update(self):
            upcoming = next((n for n in range(5) if not self.game.records.times(f"{n}")), 5)
            if self.steps > 2:
                self.game.switch(Hall(upcoming))

    assert {0, 5} < stages_reached(Title, 16)


def test_a_best_time_that_is_only_shown_in_play_is_not_made_up():
    class Timed(Hall):
        def update(self):
            assert self.game.records.times("lap") == []

    assert stages_reached(Timed, 6) == {0}


def test_a_level_is_named_by_its_first_parameter_however_that_is_given():
    class Stage(ht.Scene):
        def __init__(self, number=0, skill="normal"):
            pass

    scenes = Stage(), Stage(skill="easy"), Stage(2, "easy"), Stage(skill="easy", number=3)
    names = [Tracker(ht.Game(scene)).level for scene in scenes]
    assert names == ["Stage 0", "Stage 0", "Stage 2", "Stage 3"]


def test_the_screen_is_the_level_until_the_camera_scrolls():
    class Runner(ht.Scene):
        def start(self):
            self.camera.center += (0, 100)

        def update(self):
            self.camera.center += (5, 0)

    game = ht.Game(Runner)
    tracker = Tracker(game)
    assert tracker.bounds == ht.Box(0, 100, 640, 480)
    for _ in range(40):
        game.step()
        tracker.update()
    assert tracker.bounds is None


def test_a_level_with_no_edge_can_be_fallen_out_of():
    class Ledge(ht.Scene):
        gravity = (0, 0.5)

        def start(self):
            self.world.add_solid(ht.Box(0, 100, 100, 10))
            self.camera.follow(self.world.add_actor(ht.Box(80, 90, 10, 10), layer="cat"))
            self.camera.target.vx = 1

    game, outcome = ht.Game(Ledge), Outcome(Recording(0))
    observer = Observer(game, Tracker(game), outcome)
    for _ in range(250):
        game.step()
        observer.after_step(game)
    assert [each.cause for each in outcome.findings] == [("left-level", "The actor 'cat'", "Ledge")]


def test_a_failure_that_is_slow_to_show_is_halved_first():
    failures = []

    def attempt(inputs):
        if len(inputs) >= 10:
            failures.append(len(inputs))
            return len(inputs)

    shrink([ht.Input.of(ht.BUTTONS)] * 640, attempt, 10**6, most_failures=3)
    assert failures == [320, 160, 80]
