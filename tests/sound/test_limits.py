"""Past a limit comes a quick refusal, before the memory is spent."""

import tracemalloc

import numpy as np
import pytest
import soundfile

import hantei as ht
from tests.sound.listening import RATE


@pytest.fixture(autouse=True)
def little_memory():
    tracemalloc.start()
    yield
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 40e6


def test_a_huge_file_is_refused_even_in_silence(tmp_path):
    with (tmp_path / "huge.wav").open("wb") as file:
        file.write(b"RIFF")
        file.truncate(1_100_000_000)
    with pytest.raises(ht.HanteiError, match=r"huge\.wav is 1,100 MB, and the limit is 1,000"):
        ht.Audio(ht.Assets(tmp_path), silent=True).play_music("huge")
    (tmp_path / "huge.wav").unlink()


def test_a_small_file_of_an_hour_is_music_and_no_effect(tmp_path):
    soundfile.write(tmp_path / "hour.flac", np.zeros(3600 * 1000, np.int16), 1000)
    audio = ht.Audio(ht.Assets(tmp_path))
    with pytest.raises(ht.HanteiError, match=r"hour\.flac is too long.*600 seconds.*play_music"):
        audio.play("hour")
    audio.play_music("hour")
    audio.close()


@pytest.mark.parametrize(("channels", "rate"), [(9, RATE), (1, 1), (1, 2_000_000)])
@pytest.mark.parametrize("method", ["play", "play_music"])
def test_a_file_of_a_strange_shape_is_named(tmp_path, channels, rate, method):
    soundfile.write(tmp_path / "odd.wav", np.zeros((5000, channels)), rate)
    with pytest.raises(ht.HanteiError, match=rf"odd\.wav: it has {channels} channels"):
        getattr(ht.Audio(ht.Assets(tmp_path)), method)("odd")


@pytest.mark.parametrize(
    "text",
    [
        "(((C4)x999)x999)x999",
        "(C4)x" + "9" * 5000,
        "(" * 9000,
        "C4 " * 200_000,
        "lead " + "9" * 400 + ": C4",
        "+".join(["C4"] * 100) + " -" * 2300,
        "pad: C4" + " -" * 2300 + "\nlead: C4" * 300,
    ],
    ids=range(7),
)
def test_a_tune_that_would_take_too_long_is_refused(text):
    with pytest.raises(ValueError, match=r"too long|at most|too many|volume") as refusal:
        ht.Sound.tune(text)
    assert len(str(refusal.value)) < 200


def test_a_mix_that_would_take_too_long_is_refused():
    with pytest.raises(ValueError, match="3600 seconds"):
        ht.Sound.mix(*[ht.Sound.tone(seconds=600)] * 7)
