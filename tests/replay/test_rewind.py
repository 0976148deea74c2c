"""A whole game goes back to an earlier step."""

import collections
import dataclasses
import gc
import random
import time
import tracemalloc

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.engine.rewind import history
from hantei.engine.rewind.history import history_of
from hantei.media.audio.audio import player_of
from hantei.testing import hold, start


@dataclasses.dataclass(slots=True)
class Tally:
    count: int = 0


class Spark(ht.GameObject):
    size, kind = (4, 4), "actor"

    def start(self):
        self.after(70, self.remove)


class Busy(ht.Scene):
    """Keeps state in every sort of place, none of which the checksum sees."""

    gravity = (0, 0.5)

    def start(self):
        self.hero = self.add(ht.GameObject(0, 0, size=(8, 8)))
        self.tiles = self.world.add_tiles(ht.TileMap(16))
        self.rain = self.add_swarm(ht.Circle(0, 0, 2), lifetime=90)
        self.grid, self.trail, self.tally = np.zeros(5), collections.deque(maxlen=9), Tally()
        self.seen, self.nested = collections.Counter(), {"key": ([], {0})}
        self.rect, self.bytes, self.glow = pygame.Rect(0, 0, 5, 5), bytearray(), 0
        self.dice = random.Random(1), np.random.default_rng(2), np.random.RandomState(3)
        ticks = 0

        def tick():
            nonlocal ticks
            ticks += 1
            self.ticks = ticks
            self.add(Spark(ticks, 0))

        self.every(7, tick)
        self.tween(self, 1000, glow=1)

    def update(self):
        step = self.steps
        self.hero.velocity = self.pad.direction
        self.grid[step % 5] += sum(die.random() for die in self.dice)
        self.trail.append(step)
        self.tally.count += 1
        self.seen[step % 3] += 1
        self.nested["key"][0].append(step)
        self.nested["key"][1].add(step)
        self.rect.x += 1
        self.bytes.append(step % 256)
        self.tiles.set(step % 40, 20 + step // 40, ht.Tile())
        self.rain.spawn(step, 0, 0, 1)
        if step == 400:
            self.late = self.game.late = True

    def state(self):
        values = self.grid.tolist(), self.trail, self.tally, self.seen, self.nested, self.rect
        more = self.bytes, self.glow, self.ticks, self.hero.position, self.all(), len(self.rain)
        late = hasattr(self, "late"), hasattr(self.game, "late")
        return repr((values, more, late, list(self.tiles.cells()), self.game.checksum()))


@pytest.mark.parametrize("back", [0, 1, 120, 259, 300, 490])
def test_rewinding_gives_the_game_that_never_went_further(back):
    game, other = start(Busy), start(Busy)
    scene, hero, body = game.scene, game.scene.hero, game.scene.hero.body
    hold(game, "right", steps=500)
    game.rewind(back)
    hold(other, "right", steps=500 - back)
    assert scene.state() == other.scene.state()
    assert (game.scene, scene.hero, hero.body) == (scene, hero, body)
    for each in (game, other):
        hold(each, "down", steps=130)
    assert scene.state() == other.scene.state()


def test_it_goes_back_into_a_scene_that_has_ended():
    class First(ht.Scene):
        def start(self):
            self.hero = self.add(ht.GameObject(0, 0, size=(8, 8), velocity=(1, 0)))
            self.after(200, lambda: self.game.switch(ht.Scene, "fade"))

    game = start(First)
    first = game.scene
    hold(game, steps=400)
    assert first.hero.removed
    game.rewind(250)
    assert (game.scene, first.hero.removed, first.hero.x) == (first, False, 150)


def test_a_generator_is_rewound_by_starting_again():
    class Play(ht.Scene):
        def start(self):
            self.waves = (n * n for n in range(1000))

        def update(self):
            self.wave = next(self.waves)
            self.game.marks = [*getattr(self.game, "marks", ()), self.steps]

    game = start(Play)
    hold(game, steps=300)
    game.rewind(100)
    hold(game)
    assert (game.scene.wave, len(game.marks)) == (200 * 200, 201)


def test_state_outside_the_game_is_found_by_the_checksum():
    class Play(ht.Scene):
        count = 0

        def start(self):
            Play.count = 0

        def update(self):
            Play.count += 1
            self.game.score = Play.count

    game = start(Play)
    hold(game, steps=300)
    game.rewind(100)
    assert (game.score, Play.count) == (200, 200)


@pytest.mark.parametrize("held", ["None", "iter(range(9))"], ids=["keyframe", "from the start"])
def test_the_variables_of_a_game_file_go_back_too(tmp_path, held):
    (tmp_path / "main.py").write_text(
        "import random\nimport hantei as ht\nlives, log = 0, []\n"
        "class Play(ht.Scene):\n"
        "    made = 0\n"
        f"    def start(self): self.held = {held}\n"
        "    def update(self):\n"
        "        global lives\n"
        "        lives, Play.made = lives + 1, Play.made + 2\n"
        "        self.game.score = random.random()  # hantei: ignore\n"
        "        log.append(self.game.score)\n"
        "ht.run(Play)\n"
    )
    main = ht.testing.load(tmp_path / "main.py")
    game = start(main)
    hold(game, steps=300)
    scores = main.log.copy()
    game.rewind(100)
    assert (main.lives, main.Play.made, main.log) == (200, 400, scores[:200])


def test_a_game_that_does_not_repeat_says_so_and_stays_where_it_was():
    class Play(ht.Scene):
        def update(self):
            self.game.score = time.perf_counter_ns()

    game = start(Play)
    hold(game, steps=200)
    scene, checksum = game.scene, game.checksum()
    with pytest.raises(ht.HanteiError, match="differs on step 1"):
        game.rewind(50)
    assert (game.steps, game.scene, game.checksum()) == (200, scene, checksum)


def test_it_goes_back_from_a_step_that_raised():
    class Play(ht.Scene):
        def update(self):
            self.game.score += 1
            assert not self.pad.held("a")

    game = start(Play)
    hold(game, steps=10)
    with pytest.raises(AssertionError):
        hold(game, "a")
    game.rewind(0)
    assert (game.steps, game.score, game.pad.held("a")) == (10, 10, False)


def test_a_horde_goes_back_from_a_collision_hook_that_raised():
    class Play(ht.Scene):
        def start(self):
            self.imps = self.add_swarm(ht.Circle(0, 0, 5), separate=True, columns={"hp": 2})
            self.imps.spawn([0, 1, 2], [0, 0, 1], vx=1)
            self.world.add_sensor(ht.Box(40, -50, 9, 99))

        def on_collision(self, contact):
            self.imps.hp[self.imps.find(contact)] -= 1
            self.imps.kill(id=2)
            assert not self.pad.held("a")

    game = start(Play)
    hold(game, steps=10)
    before = game.scene.world.checksum()
    with pytest.raises(AssertionError):
        hold(game, "a", steps=60)
    game.rewind(game.steps - 10)
    assert (game.scene.world.checksum(), game.scene.imps.hp.tolist()) == (before, [2, 2, 2])
    hold(game, steps=60)
    assert game.scene.imps.hp.tolist() == [1, 1]


def test_rewinding_is_silent_and_brings_the_music_back(monkeypatch):
    calm, wild = ht.Sound.tone(220, 1), ht.Sound.tone(440, 1)

    class Play(ht.Scene):
        def start(self):
            self.game.audio.play_music(calm)
            self.every(3, lambda: self.game.audio.play("coin"))
            self.after(150, lambda: self.game.audio.play_music(wild))

    game = start(Play)
    hold(game, steps=200)
    player = player_of(game.audio)
    player.open()
    game.rewind(60)
    assert (player.effects._once, player.music._heard.track.sound) == ({}, calm)
    game.audio.close()


def test_memory_is_bounded(monkeypatch):
    class Play(ht.Scene):
        def start(self):
            self.field = np.zeros(2**17)  # 1 MB in each keyframe

    monkeypatch.setattr(history, "MAX_BYTES", 8 * 2**20)
    game = start(Play)
    tracemalloc.start()
    hold(game, steps=6000)
    gc.collect()
    used = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert 4 * 2**20 < used < 9 * 2**20
    game.rewind(5999)
    assert game.scene.steps == 1


def test_keyframes_stay_few_and_are_closest_together_near_the_present():
    game = start(ht.Scene)
    hold(game, steps=20_000)
    steps = sorted(history_of(game).keyframes)
    assert (len(steps), steps[0]) == (history.MAX_KEYFRAMES, 0)
    assert np.diff(steps)[-8:].max() == 120


def test_mistakes_say_what_to_do():
    with pytest.raises(ValueError, match="history=True"):
        ht.Game(ht.Scene).rewind(0)
    with pytest.raises(ValueError, match="only 0 have run"):
        start(ht.Scene).rewind(1)
    with pytest.raises(ValueError, match="steps"):
        start(ht.Scene).rewind(-1)
    game = start(ht.Scene)
    game.scene.after(1, lambda: game.rewind(1))
    with pytest.raises(RuntimeError, match="middle of its own step"):
        game.step()
