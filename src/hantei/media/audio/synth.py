"""A small synthesiser: waves, envelopes, and the names of notes."""

import re
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray

from hantei._suggest import did_you_mean

RATE = 44100
CEILING = 0.9  # no sound is louder, whatever is mixed into it

Samples = NDArray[np.float32]
Wave = Literal["square", "pulse", "triangle", "saw", "sine", "noise"]

_SHORTEST_RAMP = 0.003  # seconds; the shortest rise or fall that does not click
_VIBRATO_HZ = 6
_SEMITONES = "C D EF G A B"


def frequency(pitch: float | str) -> float:
    """Hertz, from hertz or from a note's name.

    >>> frequency("A4"), round(frequency("C#5"), 2), round(frequency("Bb2"), 2)
    (440.0, 554.37, 116.54)
    """
    if not isinstance(pitch, str):
        if not 1 <= pitch <= RATE / 2:
            raise ValueError(f"A pitch must be from 1 to {RATE // 2} Hz, not {pitch}.")
        return float(pitch)
    found = re.fullmatch(r"([A-Ga-g])([#♯b♭]?)([0-8])", pitch)
    if found is None:
        raise ValueError(f"{pitch!r} is not a note. Write a letter and an octave: C4, F#5 or Bb3.")
    letter, sign, octave = found.groups()
    shift = 0 if not sign else 1 if sign in "#♯" else -1
    from_a4 = _SEMITONES.index(letter.upper()) + shift + 12 * int(octave) - 57
    return float(440 * 2 ** (from_a4 / 12))


@dataclass(frozen=True)
class Tone:
    """One sound of one wave. Times are in seconds and pitches in hertz."""

    wave: Wave
    pitch: float
    seconds: float
    slide_to: float | None = None
    volume: float = 0.3
    attack: float = 0
    decay: float = 1  # how steeply it dies away: 0 holds, 1 is a straight line, more is a pluck
    vibrato: float = 0  # semitones
    delay: float = 0

    def __post_init__(self) -> None:
        waves = get_args(Wave)
        if self.wave not in waves:
            hint = did_you_mean(self.wave, waves) or f" Use one of: {', '.join(waves)}."
            raise ValueError(f"There is no wave {self.wave!r}.{hint}")
        if not 0 < self.seconds <= 600:
            raise ValueError(f"seconds must be above 0 and at most 600, not {self.seconds}.")
        limits = ("volume", 1), ("attack", 600), ("decay", 100), ("vibrato", 24), ("delay", 600)
        for name, most in limits:
            if not 0 <= getattr(self, name) <= most:
                raise ValueError(f"{name} must be from 0 to {most}, not {getattr(self, name)}.")

    @property
    def length(self) -> int:
        """In samples, without the delay."""
        return max(2, round(self.seconds * RATE))

    def render(self) -> Samples:
        """The samples, without the delay. They start and end at exactly 0."""
        count = self.length
        time = np.arange(count) / RATE
        progress = time / time[-1]
        pitch = np.full(count, float(self.pitch))
        if self.slide_to is not None:
            pitch *= (self.slide_to / self.pitch) ** progress
        if self.vibrato:
            pitch *= np.exp2(self.vibrato / 12 * np.sin(2 * np.pi * _VIBRATO_HZ * time))
        step = np.minimum(pitch / RATE, 0.5)
        rise = np.minimum(time / max(self.attack, _SHORTEST_RAMP), 1)
        fall = np.minimum(time[::-1] / (3 * _SHORTEST_RAMP), 1) * (1 - progress) ** self.decay
        samples = _wave(self.wave, np.cumsum(step), step) * rise * fall * self.volume
        return np.asarray(samples, np.float32)


def mixed(tones: tuple[Tone, ...]) -> Samples:
    starts = [(round(tone.delay * RATE), tone) for tone in tones]
    total = np.zeros(max(start + tone.length for start, tone in starts), np.float32)
    for start, tone in starts:
        total[start : start + tone.length] += tone.render()
    return limited(total, CEILING)


def limited(samples: Samples, ceiling: float) -> Samples:
    """Turned down as a whole if it is too loud, which does not distort as clipping would."""
    peak = float(np.abs(samples).max())
    if peak > ceiling:
        samples *= ceiling / peak
    return samples


def _wave(
    wave: Wave, cycles: NDArray[np.float64], step: NDArray[np.float64]
) -> NDArray[np.float64]:
    if wave == "noise":
        # Two random levels a cycle, so that pitch runs from a rumble to a hiss.
        levels = np.random.default_rng(7).uniform(-1, 1, int(cycles[-1] * 2) + 2)
        return np.asarray(np.interp(cycles * 2, np.arange(len(levels)), levels))
    phase = cycles - np.floor(cycles)
    if wave == "sine":
        return np.asarray(np.sin(2 * np.pi * phase))
    if wave == "triangle":
        return np.asarray(1 - 4 * np.abs(phase - 0.5))
    if wave == "saw":
        return _saw(phase, step)
    # The difference of two saws is a pulse that is centred on 0, whatever its width.
    duty = 0.5 if wave == "square" else 0.25
    shifted = phase + duty
    return (_saw(shifted - np.floor(shifted), step) - _saw(phase, step)) / (2 - 2 * duty)


def _saw(phase: NDArray[np.float64], step: NDArray[np.float64]) -> NDArray[np.float64]:
    """Band-limited (PolyBLEP): each jump is rounded over two samples, or high notes alias."""
    after = np.maximum(1 - phase / step, 0)
    before = np.maximum(1 - (1 - phase) / step, 0)
    return np.asarray(2 * phase - 1 + after * after - before * before)
