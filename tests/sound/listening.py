"""Test sounds, and how to find them in a recording."""

import numpy as np
import soundfile

import hantei as ht

RATE = 44100
LOW, HIGH = 500, 1300
"""Hertz. Both fit a whole number of times into a hundredth of a second."""
PEAK = 0.25


def sine(hertz, seconds, rate=RATE):
    return PEAK * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate)


def hum(folder, hertz, seconds=1, ending=".wav", rate=RATE):
    """A steady note that loops with no seam."""
    path = folder / f"hum{hertz}{ending}"
    soundfile.write(path, sine(hertz, seconds, rate), rate)
    return ht.Sound.load(path)


def noise(frames, seed):
    """Stereo in which no sample is 0, and no stretch is like another."""
    return np.random.default_rng(seed).integers(1, 9000, (frames, 2), np.int16)


def level(recording, hertz):
    """How loud that note is on the left and on the right, where 1 is the whole of a `hum`."""
    turning = np.exp(-2j * np.pi * hertz * np.arange(len(recording)) / RATE)
    return (2 * np.abs(turning @ recording) / len(recording) / PEAK).tolist()


def envelope(recording, hertz):
    """The left side's `level` in each hundredth of a second."""
    return np.array([level(part, hertz)[0] for part in _hundredths(recording)])


def _hundredths(recording):
    return recording[: len(recording) // 441 * 441].reshape(-1, 441, 2)
