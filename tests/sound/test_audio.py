import time
import warnings

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.audio import effect_player as audio_module
from hantei.media.audio.audio import player_of

TUNE = ht.Sound.tune("C4 E4 G4 E4")


def long_tone(number):
    return ht.Sound.tone(200 + number, 2, wave="sine")


def busy():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [channel for channel in channels if channel.get_busy()]


def settles_at(count):
    """Fades run on the mixer's thread, so wait for them."""
    deadline = time.monotonic() + 1
    while len(busy()) != count and time.monotonic() < deadline:
        time.sleep(0.005)
    return len(busy()) == count


def test_the_newest_effects_play_up_to_the_voice_limit_and_music_is_not_cut():
    audio = ht.Audio(voices=3)
    audio.play_music(TUNE)
    for number in range(8):
        audio.play(ht.Sound.tone(200, 2 + number / 10))
    assert settles_at(4)
    assert sorted(round(c.get_sound().get_length(), 1) for c in busy()) == [1, 2.5, 2.6, 2.7]


@pytest.mark.parametrize(("gap", "heard"), [(0, 1), (0.1, 3)])
def test_copies_of_one_sound_do_not_pile_up(monkeypatch, gap, heard):
    class Clock:
        now = 0

        @classmethod
        def monotonic(cls):
            return cls.now

    monkeypatch.setattr(audio_module, "time", Clock)
    audio = ht.Audio()
    for _ in range(9):
        audio.play(long_tone(0))
        Clock.now += gap
    assert settles_at(heard)


def test_new_music_replaces_the_old_but_the_same_music_plays_on():
    audio = ht.Audio()
    audio.play_music(TUNE)
    audio.play_music(ht.Sound.tune("C4 E4 G4 E4"))
    assert len(busy()) == 1
    audio.play_music(long_tone(0), fade=0.2)
    assert len(busy()) == 2
    assert settles_at(1)
    assert busy()[0].get_sound().get_length() == 2
    audio.stop_music()
    assert settles_at(0)


def test_music_loops_unless_told_not_to():
    short = ht.Sound.tone(seconds=0.01)
    ht.Audio().play_music(short)
    ht.Audio().play_music(short, loop=False)
    time.sleep(0.1)
    assert settles_at(1)


def test_pitch_speeds_a_sound_up():
    ht.Audio().play(long_tone(0), pitch=2)
    left = pygame.sndarray.array(busy()[0].get_sound())[:, 0]
    assert (len(left), np.abs(np.fft.rfft(left)).argmax()) == (44100, 400)


def test_closing_one_audio_leaves_another_playing():
    first, second = ht.Audio(), ht.Audio()
    for audio in (first, second):
        audio.play_music(TUNE)
        for number in range(6):
            audio.play(long_tone(number))
    assert len(busy()) == 14
    first.close()
    first.play("coin")
    assert len(busy()) == 7


def test_a_mixer_opened_by_someone_else_plays_at_the_right_speed():
    audio = ht.Audio()
    audio.play(long_tone(0))
    pygame.mixer.quit()
    pygame.mixer.init(22050, 32, 1, allowedchanges=0)
    audio.play(long_tone(0))
    assert busy()[0].get_sound().get_length() == pytest.approx(2, abs=0.01)


def test_a_file_plays_and_a_damaged_one_is_named(tmp_path):
    long_tone(0).save(tmp_path / "hum.wav")
    (tmp_path / "bad.ogg").write_bytes(b"OggS" + bytes(99))
    audio = ht.Audio(ht.Assets(tmp_path))
    audio.play("hum")
    assert busy()[0].get_sound().get_length() == 2
    with pytest.raises(ht.HanteiError, match=r"bad\.ogg"):
        audio.play("bad")


def test_no_sound_device_gives_one_warning(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        audio = ht.Audio()
        for _ in range(3):
            audio.play("coin")
            audio.play_music(TUNE, fade=1)
            audio.music_volume = 0.5
            audio.stop_music(1)
        audio.close()
    assert [str(warning.message)[:15] for warning in caught] == ["No sound device"]


def test_a_silent_audio_does_no_work_but_reports_mistakes(monkeypatch, tmp_path):
    monkeypatch.delattr("hantei.media.platforms.desktop.sound.decoding.render_sound")
    audio = ht.Audio(ht.Assets(tmp_path), silent=True)
    audio.play("coin")
    audio.play_music(TUNE)
    assert pygame.mixer.get_init() is None
    with pytest.raises(ht.HanteiError, match="Did you mean 'coin'"):
        audio.play("cion")
    with pytest.raises(ht.HanteiError, match=r"theme\.ogg"):
        audio.play_music("theme.ogg")
    with pytest.raises(ValueError, match="volume"):
        audio.play("coin", 80)


def test_music_asked_for_while_silent_starts_when_the_device_opens():
    audio = ht.Audio(silent=True)
    audio.play_music(TUNE)
    player_of(audio).open()
    assert len(busy()) == 1


def lengths():
    return sorted(round(channel.get_sound().get_length(), 1) for channel in busy())


def test_nothing_new_is_heard_while_muted_and_then_the_last_music_asked_for_plays():
    audio = ht.Audio()
    audio.play_music(TUNE)
    with player_of(audio).muted():
        with player_of(audio).muted():
            audio.play(ht.Sound.tone(200, 3))
            audio.play_music(ht.Sound.tone(200, 4))
        audio.stop_music()
        audio.play_music(long_tone(0))
        assert lengths() == [1]
    assert settles_at(1)
    assert lengths() == [2]


def test_a_jingle_asked_for_while_muted_stops_the_music_and_is_not_heard():
    audio = ht.Audio()
    audio.play_music(long_tone(0))
    with player_of(audio).muted():
        audio.play_music(long_tone(0), loop=False)
    assert settles_at(0)


def test_wanted_music_can_be_kept_and_put_back():
    audio = ht.Audio()
    player = player_of(audio)
    nothing = player.state()
    audio.play_music(TUNE)
    kept = player.state()
    audio.play_music(long_tone(0))
    player.restore(kept)
    assert settles_at(1)
    assert lengths() == [1]
    player.restore(nothing)
    assert settles_at(0)


def test_closing_while_muted_is_for_good():
    audio = ht.Audio()
    audio.play_music(TUNE)
    with player_of(audio).muted():
        audio.close()
    audio.play_music(TUNE)
    assert busy() == []
