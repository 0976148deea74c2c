"""Music, as the mixer puts it out."""

import time
import tracemalloc

import numpy as np
import pygame
import pytest
import soundfile

import hantei as ht
from hantei.media.platforms.desktop.sound import decoding, tracks
from tests.sound.listening import HIGH, LOW, RATE, envelope, hum, level, noise


@pytest.fixture
def audio(tmp_path, output):
    audio = ht.Audio(ht.Assets(tmp_path))
    yield audio
    audio.close()


def write(path, samples, rate=RATE):
    """Returns what the file holds, decoded whole."""
    soundfile.write(path, samples, rate)
    return np.rint(soundfile.read(path, always_2d=True)[0] * 32768).clip(-32768, 32767)


def test_an_intro_and_its_loop_join_to_the_sample_while_the_game_is_busy(
    fast_output, audio, tmp_path
):
    intro = write(tmp_path / "intro.flac", noise(20_011, 1))
    loop = write(tmp_path / "loop.wav", noise(13_337, 2))
    audio.play_music("loop", intro="intro")
    busy_until = time.monotonic() + 0.3
    while time.monotonic() < busy_until:  # A very late frame.
        pass
    expected = np.concatenate([intro, *[loop] * 16])
    assert np.array_equal(fast_output.from_first_sound(len(expected)), expected)


@pytest.mark.parametrize("ending", [".wav", ".ogg", ".mp3"])
def test_loop_points_in_one_file_are_exact(fast_output, audio, tmp_path, monkeypatch, ending):
    monkeypatch.setattr(tracks, "_KEPT_LOOP_FRAMES", 0)  # As for a long one, each lap is decoded.
    song = write(tmp_path / f"song{ending}", noise(90_000, 3))
    audio.play_music("song", loop_start=10_007 / RATE, loop_end=80_021 / RATE)
    expected = np.concatenate([song[:80_021], song[10_007:80_021], song[10_007:20_000]])
    assert np.abs(fast_output.from_first_sound(len(expected)) - expected).max() <= 1


def test_music_at_another_rate_sounds_as_if_converted_whole(fast_output, audio, tmp_path):
    lap = noise(30_011, 9)
    soundfile.write(tmp_path / "lap.wav", lap, 48_000)
    soundfile.write(tmp_path / "laps.wav", np.tile(lap, (4, 1)), 48_000)
    expected = pygame.sndarray.array(pygame.mixer.Sound(tmp_path / "laps.wav"))[: 2 * RATE]
    audio.play_music("lap")
    assert np.abs(fast_output.from_first_sound(2 * RATE) - expected).max() <= 1


def test_an_intro_may_be_of_another_kind_than_its_loop(fast_output, audio, tmp_path):
    loop = write(tmp_path / "loop.wav", noise(5000, 4))
    soundfile.write(tmp_path / "intro.wav", np.full(3000, 0.5), RATE)
    audio.play_music("loop", intro="intro")
    expected = np.concatenate([np.full((3000, 2), 16384), loop, loop])
    assert np.array_equal(fast_output.from_first_sound(13_000), expected)


def test_music_that_does_not_loop_ends(fast_output, audio, tmp_path):
    song = write(tmp_path / "song.wav", noise(50_000, 5))
    audio.play_music("song", loop=False)
    heard = fast_output.from_first_sound(60_000)
    assert np.array_equal(heard[:50_000], song) and not heard[50_000:].any()


def test_two_streams_cross_fade_with_no_frame_of_the_game(output, audio, tmp_path):
    audio.play_music(hum(tmp_path, LOW, 2, ".flac"))
    new = hum(tmp_path, HIGH, 2, ".flac")
    output.next(0.1)
    start = output.position
    audio.play_music(new, fade=1.5)
    time.sleep(1.6)
    heard = output.until(output.position + 8000)[start:] / 32768
    old, new = envelope(heard, LOW), envelope(heard, HIGH)
    assert (old[0], new[0], old[-1], new[-1]) == pytest.approx((1, 0, 0, 1), abs=0.03)
    assert np.median(np.abs(old + new - 1)) < 0.05
    assert (np.diff(old) < 0.02).all() and len(np.unique(np.round(old, 1))) > 6


def test_paused_music_is_silent_and_goes_on_from_its_place(output, audio, tmp_path):
    climb = np.arange(3 * RATE) // 8 + 1000  # Each sample tells where it is.
    soundfile.write(tmp_path / "climb.wav", climb.astype(np.int16), RATE)
    audio.play_music("climb")
    output.next(0.1)
    audio.pause_music()
    assert not output.settled().any()
    paused = output.position
    output.next(0.3)
    audio.resume_music()
    output.settled()
    heard = output.until(output.position)[:, 0]
    assert heard[paused:].any()
    assert (int(heard[-1]) - 1000) * 8 == pytest.approx(np.count_nonzero(heard), abs=0.1 * RATE)


def test_the_same_music_plays_on_even_through_a_mute(fast_output, audio, tmp_path):
    song = write(tmp_path / "song.wav", noise(30_000, 6))
    audio.play_music("song")
    fast_output.next(0.05)
    audio.play_music("song.wav")
    with audio.muted():
        audio.stop_music()
        audio.play_music(hum(tmp_path, LOW))
        audio.play_music("song")
    assert np.array_equal(fast_output.from_first_sound(60_000), np.concatenate([song, song]))


def test_the_two_volumes_are_separate_and_reach_what_is_playing(output, audio, tmp_path):
    audio.play_music(hum(tmp_path, LOW), volume=0.5)
    audio.play(hum(tmp_path, HIGH, 5))
    audio.music_volume, audio.effects_volume = 0.5, 0.75
    heard = output.settled()
    assert level(heard, LOW) + level(heard, HIGH) == pytest.approx(
        [0.25, 0.25, 0.75, 0.75], abs=0.02
    )


def test_stopped_music_does_not_start_its_next_clip(output, audio, tmp_path):
    audio.play_music(hum(tmp_path, LOW, 9))
    output.next(0.2)
    audio.close()
    assert not output.settled().any()


def test_a_long_file_is_not_decoded_whole(output, audio, tmp_path):
    with soundfile.SoundFile(tmp_path / "long.flac", "w", RATE, 1) as file:
        for _ in range(180):
            file.write(np.full(RATE, 0.25))
    tracemalloc.start()
    audio.play_music("long")
    heard = output.settled()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (heard == 0.25).all() and peak < 180 * RATE * 2 / 2


def test_music_plays_without_libsndfile(fast_output, audio, tmp_path, monkeypatch):
    monkeypatch.setattr(decoding, "_file_class", lambda: None)
    song = write(tmp_path / "song.flac", noise(9000, 7))
    audio.play_music("song", loop_start=1000 / RATE)
    expected = np.concatenate([song, song[1000:], song[1000:]])
    assert np.array_equal(fast_output.from_first_sound(len(expected)), expected)


def test_bad_music_is_named_and_the_old_plays_on(output, audio, tmp_path):
    (tmp_path / "bad.ogg").write_bytes(b"OggS" + bytes(99))
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), RATE)
    good = hum(tmp_path, LOW)
    audio.play_music(good)
    for arguments, named in [
        ({"sound": "bad"}, r"bad\.ogg"),
        ({"sound": good, "intro": "bad"}, r"bad\.ogg"),
        ({"sound": "empty"}, r"empty\.wav"),
        ({"sound": good, "loop_start": 44100}, r"in seconds.*hum500\.wav, which lasts 1\.0"),
    ]:
        with pytest.raises(ht.HanteiError, match=named):
            audio.play_music(**arguments)
    assert level(output.settled(), LOW) == pytest.approx([1, 1], abs=0.02)


def test_a_file_that_is_damaged_further_on_is_named_when_it_gets_there(
    fast_output, audio, tmp_path
):
    soundfile.write(tmp_path / "torn.flac", noise(4 * RATE, 8), RATE)
    data = (tmp_path / "torn.flac").read_bytes()
    (tmp_path / "torn.flac").write_bytes(data[: len(data) * 3 // 4] + bytes(len(data) // 4))
    with pytest.warns(UserWarning, match=r"torn\.flac.*stops there"):
        audio.play_music("torn")
        fast_output.next(2)


@pytest.mark.parametrize(
    "arguments",
    [
        {"loop_start": -1},
        {"loop_start": float("nan")},
        {"loop_start": 2, "loop_end": 2},
        {"loop": False, "loop_start": 1},
        {"fade": 500},
    ],
)
def test_bad_loop_points_are_refused_even_in_silence(arguments):
    with pytest.raises(ValueError, match=r"loop_|fade"):
        ht.Audio(silent=True).play_music("coin", **arguments)
