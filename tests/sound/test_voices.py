"""Handles, loops and placed sounds, as the mixer puts them out."""

import time

import numpy as np
import pytest
import soundfile

import hantei as ht
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.media.audio.audio import player_of
from tests.sound.listening import HIGH, LOW, RATE, envelope, hum, level, noise

BOTH, NEITHER = pytest.approx([1, 1], abs=0.03), pytest.approx([0, 0], abs=0.03)


@pytest.fixture
def low(tmp_path):
    return hum(tmp_path, LOW)


@pytest.fixture
def heard_game(output):
    """Makes a game whose view is 400 by 300, and opens its sound."""
    games = []

    def make(scene=ht.Scene, **options):
        games.append(ht.Game(scene, size=(400, 300), **options))
        player_of(games[-1].audio).open()
        return games[-1]

    yield make
    for game in games:
        game.audio.close()


class Bee(ht.GameObject):
    size = (10, 10)


def test_a_loop_repeats_to_the_sample_until_it_is_stopped(output, tmp_path):
    soundfile.write(tmp_path / "rain.wav", noise(3001, 1), RATE)
    rain = ht.Audio(ht.Assets(tmp_path)).play("rain", loop=True)
    assert np.array_equal(output.from_first_sound(4 * 3001), np.tile(noise(3001, 1), (4, 1)))
    rain.stop()
    assert rain.stopped and not output.settled().any()


def test_a_handle_changes_its_own_copy_alone(output, low):
    audio = ht.Audio()
    first, second = audio.play(low, pan=-1, loop=True), audio.play(low, pan=1, loop=True)
    first.volume = 0.5
    assert level(output.settled(), LOW) == pytest.approx([0.5, 1], abs=0.02)
    second.stop()
    first.pan = 0.5
    assert level(output.settled(), LOW) == pytest.approx([0.25, 0.5], abs=0.02)


def test_a_handle_whose_sound_is_over_leaves_the_next_sound_alone(output, tmp_path):
    audio, sound = ht.Audio(), hum(tmp_path, LOW, 0.05)
    old = audio.play(sound)
    output.settled()
    audio.play(sound, loop=True)
    old.volume, old.pan = 0.1, 1
    old.stop()
    assert level(output.settled(), LOW) == BOTH


@pytest.mark.parametrize(("how", "first", "last"), [("in", 0, 1), ("to", 1, 0.3), ("out", 1, 0)])
def test_fades_are_gradual(output, low, how, first, last):
    audio = ht.Audio()
    voice = None if how == "in" else audio.play(low, loop=True)
    output.next(0.1)
    start = output.position
    if how == "in":
        audio.play(low, loop=True, fade=1.2)
    elif how == "to":
        voice.fade_to(0.3, 1.2)
    else:
        voice.stop(1.2)
    time.sleep(1.25)
    levels = envelope(output.until(output.position + 6000)[start:] / 32768, LOW)
    assert (levels[0], levels[-1]) == pytest.approx((first, last), abs=0.04)
    assert (np.diff(levels) * (last - first) > -0.02).all()
    assert len(np.unique(np.round(levels, 1))) > 5


def test_a_placed_sound_follows_its_object_and_the_camera(output, heard_game, low):
    game = heard_game()
    bee = game.scene.add(Bee(center=(200, 150)))
    buzz = game.audio.play(low, loop=True, at=bee)
    assert level(output.settled(), LOW) == BOTH
    bee.teleport(445, 145)  # Half of the view's diagonal away, and off its right edge.
    game.step()
    assert level(output.settled(), LOW) == pytest.approx([0.2 * 2 / 3, 2 / 3], abs=0.02)
    game.scene.camera.center = (550, 150)
    game.step()
    assert level(output.settled(), LOW) == pytest.approx([1, 0.6], abs=0.02)
    buzz.at = (550, 700)
    assert not output.settled().any()
    buzz.at = bee
    bee.remove()
    game.step()
    assert buzz.stopped and not output.settled().any()


def test_an_effect_rings_out_where_its_object_was_removed(output, heard_game, tmp_path):
    game = heard_game()
    bee = game.scene.add(Bee(center=(100, 150)))
    game.audio.play(hum(tmp_path, LOW, 3), at=bee, reach=1000)
    game.audio.play(hum(tmp_path, HIGH, 3), at=bee, reach=90)
    bee.remove()
    game.step()
    heard = output.settled()
    assert level(heard, LOW) == pytest.approx([1, 0.6], abs=0.02) and level(heard, HIGH) == NEITHER


def test_of_many_loops_the_nearest_are_heard(output, heard_game, low, tmp_path):
    game = heard_game()
    for _ in range(100):
        game.audio.play(low, 0.01, loop=True, at=(200, 600))
    game.audio.play(hum(tmp_path, HIGH), loop=True, at=(200, 150))
    game.step()
    assert level(output.settled(), HIGH) == BOTH


def test_a_loop_waits_under_another_scene_and_ends_with_its_own(output, heard_game, low, tmp_path):
    class Cave(ht.Scene):
        pausable = True

        def start(self):
            self.drip = self.game.audio.play(low, loop=True)
            self.game.audio.play_music(hum(tmp_path, HIGH))

    game = heard_game(Cave)
    cave = game.scene
    assert level(output.settled(), LOW) == BOTH
    game.step({"start"})
    heard = output.settled()
    assert (level(heard, LOW), level(heard, HIGH)) == (NEITHER, BOTH)
    game.pop()
    game.step()
    assert level(output.settled(), LOW) == BOTH and not cave.drip.stopped
    game.switch(ht.Scene)
    game.step()
    assert level(output.settled(), LOW) == NEITHER and cave.drip.stopped


def test_a_loop_goes_with_a_carried_object_and_outlasts_the_dialog_that_began_it(low):
    game = ht.Game(ht.Scene)
    bee = game.scene.add(Bee(0, 0))
    buzz = game.audio.play(low, loop=True, at=bee)
    game.switch(ht.Scene, carry=[bee])
    game.step()
    begun = []
    choices = {"Yes": lambda: begun.append(game.audio.play(low, loop=True))}
    game.push(ht.Dialog("Engine", "Start it?", choices=choices))
    for step in range(200):
        game.step({"a"} if step % 20 == 19 and not begun else ())
    assert len(game.scenes) == 1 and not buzz.stopped and not begun[0].stopped


def test_a_loop_waits_while_the_debugger_has_stopped_the_game(output, low):
    class Cave(ht.Scene):
        def start(self):
            self.game.audio.play(low, loop=True)

    session = Session(Setup(Cave), RunFlags())
    try:
        session.start()
        for speed, expected in (0, NEITHER), (1, pytest.approx([0.8, 0.8], abs=0.03)):
            session.game.settings.effects_volume = 0.8
            session.speed = speed
            session.advance(1 / 60)
            assert level(output.settled(), LOW) == expected
    finally:
        session.close()


def alarm_from_step_130_to_260(sound):
    class Vault(ht.Scene):
        alarm = None

        def update(self):
            if self.steps == 130:
                self.alarm = self.game.audio.play(sound, loop=True)
            if self.steps == 200:
                self.alarm.volume = 0.5
            if self.steps == 260:
                self.alarm.stop()

    return Vault


@pytest.mark.parametrize("keyframes", [True, False])
def test_a_rewind_brings_a_loop_back_as_it_was_or_ends_it(output, heard_game, low, keyframes):
    game = heard_game(alarm_from_step_130_to_260(low), history=True)
    game._hantei.history.keep_keyframes = keyframes
    for _ in range(300):
        game.step()
    for step, volume in (250, 0.5), (150, 1), (50, 0):
        game.rewind(game.steps - step)
        assert level(output.settled(), LOW) == pytest.approx([volume] * 2, abs=0.02)
    for _ in range(100):
        game.step()
    assert level(output.settled(), LOW) == BOTH
    game.scene.alarm.stop()
    assert not output.settled().any()


def test_a_snapshot_holds_handles_and_a_muted_try_is_not_heard(output, heard_game, low, tmp_path):
    game = heard_game()
    voice = game.scene.voice = game.audio.play(low, loop=True)
    game.audio.play_music(hum(tmp_path, HIGH))
    before = game.snapshot()
    output.next(0.1)
    start = output.position
    with game.audio.muted():
        voice.pan = 1
        voice.stop()
        game.audio.pause_music()
        game.audio.play("explosion", loop=True)
        game.step()
        game.restore(before)
    assert (voice.pan, voice.stopped) == (0, False)
    output.settled()
    heard = output.until(output.position)[start:] / 32768
    assert min(envelope(heard, LOW).min(), envelope(heard, HIGH).min()) > 0.98
    assert np.abs(heard).max() <= 0.501
    game.audio.play(hum(tmp_path, 900, 5))
    game.audio.play(hum(tmp_path, 700), loop=True)
    game.restore(before)
    heard = output.settled()
    assert [level(heard, each) for each in (LOW, 700, 900)] == [BOTH, NEITHER, NEITHER]


def test_rules_that_read_handles_are_the_same_heard_or_silent(heard_game):
    class Noisy(ht.Scene):
        def start(self):
            self.voices = []

        def update(self):
            self.voices.append(self.game.audio.play("blip", loop=self.steps % 3 == 0))
            self.game.random.choice(self.voices).fade_to(self.game.random.uniform(0, 1), 0.2)
            self.game.random.choice(self.voices).stop(0.1)
            self.game.score += sum(voice.volume + voice.stopped for voice in self.voices)

    heard, silent = heard_game(Noisy, history=True), ht.Game(Noisy, size=(400, 300))
    for _ in range(150):
        heard.step()
    heard.rewind(10)
    for _ in range(140):
        silent.step()
    assert heard.checksum() == silent.checksum()


def test_mistakes_are_answered_even_in_silence():
    audio = ht.Game(ht.Scene).audio
    for at in (5, "left", Bee, (1, 2, 3), (float("nan"), 0)):
        with pytest.raises(ValueError, match="at takes a point"):
            audio.play("coin", at=at)
    with pytest.raises(ValueError, match="reach is in pixels"):
        audio.play("coin", at=(0, 0), reach=0)
    with pytest.raises(ValueError, match="volume goes from 0 to 1"):
        audio.play("coin").volume = 50
    with pytest.raises(ValueError, match=r"game\.audio"):
        ht.Audio(silent=True).play("coin", at=(0, 0))
    with pytest.raises(ValueError, match="Play a loop once"):
        for _ in range(1001):
            audio.play("coin", loop=True)
