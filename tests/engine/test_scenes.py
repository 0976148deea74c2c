import subprocess
import sys

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.engine.core.scene import scene_state


def run(game, steps, held=()):
    for _ in range(steps):
        game.step(held)


class Traced(ht.Scene):
    def __init__(self, name, log):
        self.name, self.log = name, log

    def start(self):
        self.log.append(f"start {self.name}")

    def update(self):
        self.log.append(f"update {self.name}")

    def finish(self):
        self.log.append(f"finish {self.name}")


def test_only_the_top_scene_runs_and_switch_ends_them_all():
    log = []
    game = ht.Game(Traced("a", log))
    for change in (
        lambda: game.push(Traced("b", log)),
        game.pop,
        lambda: game.push(Traced("c", log)),
        lambda: game.switch(Traced("d", log)),
        game.pop,
    ):
        change()
        game.step()
    assert ", ".join(log) == (
        "start a, start b, update b, finish b, update a, start c, update c, "
        "finish c, finish a, start d, update d, finish d"
    )
    assert not game.running


@pytest.mark.parametrize("style", ["fade", "wipe", "circle"])
def test_a_transition_covers_a_still_scene_and_uncovers_the_next(style):
    class Plain(ht.Scene):
        def __init__(self, color):
            self.background = color

    game = ht.Game(Plain("red"), size=(64, 48))
    old = game.scene
    game.switch(Plain("blue"), style)
    run(game, 10)
    assert game.render().get_at((2, 2)).r < 100
    assert game.render().get_at((60, 24) if style == "wipe" else (32, 24)).r > 80
    run(game, 5)
    assert (old.steps, game.scene.background) == (0, "blue")
    assert game.render().get_at((32, 24)).b < 40
    run(game, 15)
    assert game.render().get_at((2, 2)) == (0, 0, 255, 255)


def test_hit_stop_freezes_the_scene_and_keeps_a_press():
    game = ht.Game(ht.Scene)
    thing = game.scene.add(ht.GameObject(velocity=(1, 0)))
    game.scene.hit_stop(3)
    for held in ({"a"}, (), ()):
        game.step(held)
    assert thing.x == 0
    game.step()
    assert (thing.x, game.pad.pressed("a")) == (1, True)


class Busy(ht.Scene):
    noisy = False

    def start(self):
        self.ship = self.add(ht.GameObject(size=(9, 9)))
        self.every(3, lambda: self.add(ht.GameObject(self.game.random.uniform(0, 99), size=(5, 5))))

    def update(self):
        self.ship.velocity = self.pad.direction
        if self.noisy:
            self.burst((50, 50), ["red", (1, 2, 3)])
            self.popup("+1", (9, 9))
            self.camera.shake()
            self.game.audio.play("coin", pitch=self.game.effects_random.uniform(1, 2))


def checksums(seed=1, held=("right",), noisy=False, **options):
    game = ht.Game(Busy, seed=seed, size=(99, 99), **options)
    game.scene.noisy = noisy
    result = []
    for _ in range(20):
        game.step(held)
        if noisy:
            game.render(0.3)
        result.append(game.checksum())
    return result


def test_effects_drawing_and_keys_never_change_the_checksum():
    assert checksums() == checksums(noisy=True, keys={"right": "k"})


def test_the_seed_and_the_input_change_the_checksum():
    for other in (checksums(seed=2), checksums(held=("down",))):
        assert not set(other) & set(checksums())


@pytest.mark.parametrize(
    "change",
    [
        lambda game: setattr(game, "score", 1),
        lambda game: game.random.random(),
        lambda game: game.scene.add(ht.GameObject()),
        lambda game: game.scene.all()[1].move_by(1, 0),
        lambda game: game.push(ht.Scene),
    ],
)
def test_the_checksum_covers(change):
    games = [ht.Game(Busy) for _ in range(2)]
    for game in games:
        game.scene.add(ht.GameObject(kind=None))
    assert games[0].checksum() == games[1].checksum()
    change(games[0])
    for game in games:
        game.step()
    assert games[0].checksum() != games[1].checksum()


def test_particles_show_and_then_leave_nothing_behind():
    game = ht.Game(ht.Scene, size=(60, 60))
    game.scene.burst((30, 30), "red", speed=0, steps=10)
    game.step()
    assert game.render().get_at((30, 30)) == (255, 0, 0, 255)
    run(game, 12)
    assert game.render().get_at((30, 30))[:3] == ht.palette.INK
    particles = scene_state(game.scene).particles
    assert (len(particles), particles._styles) == (0, {})


def test_particles_slow_down_fall_and_go_back_when_the_game_rewinds():
    class Sparks(ht.Scene):
        def update(self):
            if self.steps == 1:
                self.burst((20.5, 10.5), "red", count=1, speed=0, size=1, gravity=1)
            if self.steps % 3 == 0:  # Styles come and go around it.
                self.burst((5, 5), (0, self.steps, 255), speed=0, steps=2)

    def height():
        [[x, y]] = np.argwhere(pygame.surfarray.array_red(game.render()) > 200)
        return y if x == 20 else None

    game, y, speed, expected, seen = ht.Game(Sparks, size=(40, 90), history=True), 10.5, 0, [], []
    for _ in range(10):
        game.step()
        y, speed = y + speed + 1, (speed + 1) * 0.95
        expected.append(int(y))
        seen.append(height())
    assert seen == expected
    game.rewind(4)
    assert height() == expected[5]


def test_a_particle_shrinks_from_its_size_to_a_dot():
    game = ht.Game(ht.Scene, size=(20, 20))
    game.scene.burst((10, 10), "red", count=1, speed=0, size=8, steps=40)
    widths = []
    for _ in range(39):
        game.step()
        picture = game.render()
        widths.append(sum(picture.get_at((x, 10)).r > 128 for x in range(20)))
    assert widths == sorted(widths, reverse=True)
    assert (widths[0], widths[-1]) == (8, 1)


def test_top_score_is_the_best_of_the_run():
    game = ht.Game(ht.Scene)
    game.score = 7
    game.restart()
    assert (game.score, game.top_score) == (0, 7)


def test_setting_up_in_init_says_to_use_start():
    class Early(ht.Scene):
        def __init__(self):
            self.add(ht.GameObject())

    with pytest.raises(AttributeError, match=r"start\(\)"):
        ht.Game(Early)


def test_a_game_opens_no_window_and_no_sound_device():
    code = (
        "import hantei as ht, pygame; game = ht.Game(ht.Scene); game.audio.play('coin');"
        "game.step(); game.render(); print(pygame.display.get_init(), pygame.mixer.get_init())"
    )
    output = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert output.stdout.split()[-2:] == ["False", "None"]


def test_drawing_never_changes_what_the_effects_stream_gives_a_step():
    class Twinkling(ht.Scene):
        def draw(self, canvas):
            self.game.effects_random.random()

    drawn, undrawn = ht.Game(Twinkling), ht.Game(Twinkling)
    drawn.render()
    assert drawn.effects_random.random() == undrawn.effects_random.random()


def test_a_scene_with_no_background_is_painted_by_itself_alone():
    class Own(ht.Scene):
        background = None

        def draw_background(self, canvas):
            canvas.box((self.steps * 4, 0, 4, 4), "#ff0000")

    game = ht.Game(Own, size=(8, 4))
    game.render()
    game.step()
    assert [game.render().get_at((x, 1))[:3] for x in (1, 6)] == [(255, 0, 0)] * 2
