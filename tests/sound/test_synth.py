import wave

import numpy as np
import pytest

import hantei as ht
from hantei.media.audio.effects import EFFECTS
from hantei.media.audio.tunes import INSTRUMENTS

RATE = 44100


@pytest.fixture
def samples(tmp_path):
    def read(sound):
        sound.save(tmp_path / "out.wav")
        with wave.open(str(tmp_path / "out.wav")) as file:
            assert file.getframerate() == RATE
            return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32767

    return read


def strongest_hertz(part):
    return np.abs(np.fft.rfft(part * np.hanning(len(part)), RATE)).argmax()


@pytest.mark.parametrize("name", EFFECTS)
def test_every_effect_is_heard_and_neither_clicks_nor_clips(samples, name):
    sound = samples(ht.Sound.effect(name))
    assert 0.05 < np.abs(sound).max() < 0.75
    assert np.abs(sound[[0, 1, -2, -1]]).max() < 0.01
    assert abs(sound.mean()) < 0.02


@pytest.mark.parametrize("shape", ["square", "pulse", "triangle", "saw", "sine"])
def test_a_tone_has_its_pitch_and_length(samples, shape):
    sound = samples(ht.Sound.tone("E5", 0.5, wave=shape))
    assert (len(sound), strongest_hertz(sound)) == (RATE // 2, 659)


def test_a_slide_passes_through_the_octave_between(samples):
    sound = samples(ht.Sound.tone(200, 1, wave="sine", slide_to=800))
    assert strongest_hertz(sound[21000:23100]) == pytest.approx(400, abs=4)


def test_a_loud_mix_is_turned_down_and_not_clipped(samples):
    loud = ht.Sound.tone(100, 0.2, wave="sine", volume=1, decay=0)
    one, five = samples(loud), samples(ht.Sound.mix(*[loud] * 5))
    assert np.abs(five).max() < 0.95
    assert np.abs(five - one).max() < 0.001
    assert len(samples(ht.Sound.mix(loud, loud, gap=0.3))) == RATE // 2


@pytest.mark.parametrize("instrument", INSTRUMENTS)
def test_every_instrument_plays_notes_holds_and_rests_in_time(samples, instrument):
    slots = samples(ht.Sound.tune(f"{instrument}: A3 . | A4 -", tempo=120)).reshape(4, -1)
    assert slots.size == RATE
    assert [strongest_hertz(slots[n]) for n in (0, 2)] == pytest.approx([220, 440], abs=5)
    assert not slots[1].any()
    assert slots[3].any()


def test_notes_join_without_a_click_also_where_the_tune_loops(samples):
    sound = samples(ht.Sound.tune("sine: A2 C3+E3 . G2 F2", "sine: B2 - -", tempo=200))
    # Three sines of volume 0.15, none above 165 Hz, cannot change faster than this.
    steepest = 3 * 0.15 * 2 * np.pi * 165 / RATE
    assert np.abs(np.diff(np.tile(sound, 2))).max() < 1.2 * steepest


@pytest.mark.parametrize(
    ("short", "long"),
    [
        (["((C4)x2 E4)x2"], ["lead: C4 C4 E4 C4 C4 E4"]),
        (["(C4 D4 | E4 F4)x2"], ["C4 D4 E4 F4 C4 D4 E4 F4"]),
        (["C#4 D4 E4 F4", "drums: k+h s"], ["lead: Db4 D4\n E4 F4\ndrums: k+h s k+h s"]),
        (["C4 D4 | E4 F4\nG4 A4 | B4 C5"], ["C4 D4 E4 F4 G4 A4 B4 C5"]),
    ],
)
def test_shorthand_sounds_like_the_tune_written_out(samples, short, long):
    assert (samples(ht.Sound.tune(*short)) == samples(ht.Sound.tune(*long))).all()


def test_a_voice_has_a_volume(samples):
    half, full = samples(ht.Sound.tune("bass 0.5: C3")), samples(ht.Sound.tune("bass: C3"))
    assert np.abs(2 * half - full).max() < 0.001


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: ht.Sound.effect("explotion"), "Did you mean 'explosion'"),
        (lambda: ht.Sound.tone(wave="sqare"), "Did you mean 'square'"),
        (lambda: ht.Sound.tone(float("nan")), "pitch"),
        (lambda: ht.Sound.tone(seconds=0), "seconds"),
        (lambda: ht.Sound.tone(volume=50), "volume"),
        (lambda: ht.Sound.tune("C4 D4 | E4 H4"), "Bar 2 .* 'H4' is not a note"),
        (lambda: ht.Sound.tune("C4 D4 | E4"), "Bar 2 .* has 1 slots, but the first has 2"),
        (lambda: ht.Sound.tune("base: C3"), "Did you mean 'bass'"),
        (lambda: ht.Sound.tune("drums: k x"), "not a drum"),
        (lambda: ht.Sound.tune("(C4 D4"), "brackets"),
        (lambda: ht.Sound.tune("(C4)x999999999"), "too long"),
        (lambda: ht.Sound.tune(" "), "no notes"),
        (lambda: ht.Sound.tune("C4", tempo=0), "tempo"),
    ],
)
def test_mistakes_are_reported_when_the_sound_is_made(call, message):
    with pytest.raises(ValueError, match=message):
        call()
