"""`game.snapshot()` and `game.restore()`."""

import pytest

import hantei as ht
from hantei.media.audio.audio import player_of
from hantei.testing import hold, save_replay, start, verify_replay


class Shot(ht.GameObject):
    size, velocity, remove_off_screen = (4, 4), (9, 0), True


class Play(ht.Scene):
    def start(self):
        self.ship = self.add(ht.GameObject(100, 200, size=(8, 8)))
        self.fired = []

    def update(self):
        self.ship.velocity = self.pad.direction * self.game.random.uniform(1, 2)
        if self.pad.repeated("a"):
            self.fired.append(self.add(Shot(center=self.ship.center)))


def state(game):
    scene = game.scene
    return game.checksum(), scene.ship.position, [(s.position, s.removed) for s in scene.fired]


@pytest.mark.parametrize("history", [False, True])
def test_it_goes_back_and_forward_between_courses_of_play(history):
    game, straight = ht.Game(Play, history=history), ht.Game(Play)
    hold(game, "a", steps=30)
    fork = game.snapshot()
    hold(game, "up", "a", steps=100)
    up = game.snapshot()
    game.restore(fork)
    hold(game, "down", steps=20)
    game.restore(up)
    hold(game, "a", steps=10)

    hold(straight, "a", steps=30)
    hold(straight, "up", "a", steps=100)
    hold(straight, "a", steps=10)
    assert state(game) == state(straight)


def test_the_replay_and_rewinding_follow_the_restored_course(tmp_path):
    game = start(Play)
    fork = game.snapshot()
    hold(game, "up", steps=300)
    up = game.snapshot()
    game.restore(fork)
    hold(game, "down", "a", steps=400)
    game.restore(up)
    save_replay(game, tmp_path / "run.replay")
    assert verify_replay(tmp_path / "run.replay", Play).scene.ship.y == game.scene.ship.y < 0

    game.rewind(50)
    straight = start(Play)
    hold(straight, "up", steps=250)
    assert state(game) == state(straight)


def test_it_goes_back_from_another_scene_and_from_the_end_of_the_game():
    game = ht.Game(Play)
    scene, before = game.scene, game.snapshot()
    game.switch(ht.Scene)
    game.step(ht.Input.of(escape=True))
    assert not game.running
    game.restore(before)
    hold(game, "right")
    assert (game.running, game.scene, scene.ship.removed) == (True, scene, False)
    assert scene.ship.x > 100


def test_muted_steps_play_nothing_and_leave_the_music_alone(monkeypatch):
    calm, wild = ht.Sound.tone(220, 1), ht.Sound.tone(440, 1)

    class Noisy(ht.Scene):
        def start(self):
            self.game.audio.play_music(calm)

        def update(self):
            self.game.audio.play("coin")
            self.game.audio.play_music(wild)

    game = ht.Game(Noisy)
    player = player_of(game.audio)
    player.open()
    music, before = player.music._channel, game.snapshot()
    with game.audio.muted():
        hold(game, steps=5)
        game.restore(before)
    assert (player.effects._once, player.music._channel) == ({}, music)
    game.step()
    assert len(player.effects._once) == 1 and player.music._channel is not music
    game.audio.close()


def test_mistakes_say_what_to_do():
    game = ht.Game(Play)
    for wrong in (ht.Game(Play).snapshot(), game.scene.world.snapshot(), None):
        with pytest.raises(ValueError, match="this same game"):
            game.restore(wrong)
    before = game.snapshot()
    for call in (game.snapshot, lambda: game.restore(before)):
        game.scene.after(1, call)
        with pytest.raises(RuntimeError, match="middle of its own step"):
            game.step()
        game.restore(before)
    game.scene.waves = (n for n in range(9))
    with pytest.raises(ht.HanteiError, match="generator"):
        game.snapshot()
