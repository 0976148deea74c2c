"""Reads tunes written as text, and plays them on the synthesiser."""

import re
from collections.abc import Iterable
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from hantei._suggest import did_you_mean
from hantei.media.audio.synth import RATE, Samples, Tone, frequency, limited, mixed

_MAX_SECONDS = 600
_MAX_SLOTS = 100_000
_MUSIC_PEAK = 0.35  # music leaves room for the effects on top of it
_END_FADE = 200  # samples

# Each tone's pitch is a multiple of the note's, and its seconds a share of the note's length.
INSTRUMENTS = MappingProxyType(
    {
        "lead": (Tone("pulse", 1, 0.95, volume=0.15, decay=0.35, vibrato=0.1),),
        "square": (Tone("square", 1, 0.92, volume=0.09, decay=0.3),),
        "pulse": (Tone("pulse", 1, 0.92, volume=0.13, decay=0.3),),
        "triangle": (Tone("triangle", 1, 0.95, volume=0.17, decay=0.2),),
        "saw": (Tone("saw", 1, 0.92, volume=0.12, decay=0.3),),
        "sine": (Tone("sine", 1, 0.95, volume=0.15, decay=0.2),),
        "bass": (
            Tone("triangle", 1, 0.9, volume=0.16, decay=0.25),
            Tone("pulse", 1, 0.9, volume=0.04, decay=1.5),  # heard on small speakers
        ),
        "pluck": (Tone("pulse", 1, 1, volume=0.15, decay=3),),
        "bell": (
            Tone("sine", 1, 1, volume=0.15, decay=2),
            Tone("sine", 4, 1, volume=0.04, decay=6),
        ),
        "flute": (
            Tone("sine", 1, 0.97, volume=0.14, attack=0.04, decay=0.25, vibrato=0.15),
            Tone("triangle", 2, 0.97, volume=0.025, attack=0.06, decay=0.5, vibrato=0.15),
        ),
        "pad": tuple(
            Tone("triangle", detune, 1, volume=0.055, attack=0.15, decay=0.4)
            for detune in (0.997, 1.003)
        ),
    }
)

DRUMS = MappingProxyType(
    {
        "k": (Tone("sine", 170, 0.13, 40, 0.26, decay=1.5),),
        "s": (
            Tone("noise", 7000, 0.13, 4000, 0.15, decay=2),
            Tone("triangle", 220, 0.07, 150, 0.1),
        ),
        "h": (Tone("noise", 20000, 0.035, volume=0.05, decay=2),),
        "o": (Tone("noise", 18000, 0.18, volume=0.05, decay=2),),
        "t": (Tone("sine", 220, 0.17, 100, 0.2, decay=1.5),),
        "c": (Tone("noise", 14000, 0.8, 9000, 0.09, decay=3),),
    }
)
_DRUM_NAMES = "k (kick), s (snare), h (hi-hat), o (open hi-hat), t (tom) or c (crash)"


class Note(NamedTuple):
    name: str
    start: int  # in slots
    length: int


class TuneVoice(NamedTuple):
    instrument: str
    volume: float
    notes: tuple[Note, ...]
    slots: int


class Tune(NamedTuple):
    voices: tuple[TuneVoice, ...]
    slot_seconds: float

    def render(self) -> Samples:
        """Exactly as long as the longest voice, so that it loops in time."""
        slots = max(voice.slots for voice in self.voices)
        total = np.zeros(max(2, round(slots * self.slot_seconds * RATE)), np.float32)
        played: dict[tuple[str, str, int], Samples] = {}
        for voice in self.voices:
            for offset in range(0, slots, voice.slots):
                for note in voice.notes:
                    key = voice.instrument, note.name, note.length
                    if key not in played:
                        played[key] = _note_samples(*key[:2], note.length * self.slot_seconds)
                    start = round((offset + note.start) * self.slot_seconds * RATE)
                    place = total[start : start + len(played[key])]
                    place += played[key][: len(place)] * voice.volume
        ending = total[-_END_FADE:]
        ending *= np.linspace(1, 0, len(ending), dtype=np.float32)
        return limited(total, _MUSIC_PEAK)


def read_tune(texts: Iterable[str], tempo: float, notes_per_beat: int) -> Tune:
    if not 10 <= tempo <= 1000:
        raise ValueError(f"tempo must be from 10 to 1000 beats a minute, not {tempo}.")
    if not 1 <= notes_per_beat <= 16:
        raise ValueError(f"notes_per_beat must be from 1 to 16, not {notes_per_beat}.")
    voices = [voice for text in texts for voice in _read_voices(text)]
    if not voices:
        raise ValueError('The tune has no notes. Write some, such as "C4 E4 G4 -".')
    tune = Tune(tuple(voices), 60 / tempo / notes_per_beat)
    if max(voice.slots for voice in voices) * tune.slot_seconds > _MAX_SECONDS:
        raise ValueError(f"A tune may last at most {_MAX_SECONDS} seconds.")
    return tune


def _read_voices(text: str) -> list[TuneVoice]:
    if not isinstance(text, str):
        raise TypeError(f"A tune is written as text, not {text!r}. Give the tempo as tempo=.")
    unnamed, *parts = re.split(r"(?m)^\s*([A-Za-z]+)[ \t]*(\d*\.?\d+)?[ \t]*:", text)
    named = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    if unnamed.strip():
        named.insert(0, ("lead", None, unnamed))
    return [_read_voice(name, float(volume or 1), notes) for name, volume, notes in named]


def _read_voice(instrument: str, volume: float, text: str) -> TuneVoice:
    known = [*INSTRUMENTS, "drums"]
    if instrument not in known:
        hint = did_you_mean(instrument, known) or f" Use one of: {', '.join(known)}."
        raise ValueError(f"There is no instrument {instrument!r}.{hint}")
    text = _with_repeats_written_out(text)
    bars = [bar.split() for bar in re.split(r"[|\n]" if "|" in text else r"\|", text)]
    bars = [bar for bar in bars if bar]
    if not bars:
        raise ValueError(f"The {instrument} voice has no notes.")
    notes: list[Note] = []
    slot = sounding = 0
    for number, bar in enumerate(bars, 1):
        where = f"Bar {number} of the {instrument} voice ({' '.join(bar[:16])})"
        if len(bar) != len(bars[0]):
            raise ValueError(f"{where} has {len(bar)} slots, but the first has {len(bars[0])}.")
        for token in bar:
            if token == "-":
                for index in range(len(notes) - sounding, len(notes)):
                    notes[index] = notes[index]._replace(length=notes[index].length + 1)
            else:
                names = [] if token == "." else token.split("+")
                for name in names:
                    _check_note(instrument, name, where)
                notes += [Note(name, slot, 1) for name in names]
                sounding = len(names)
            slot += 1
    return TuneVoice(instrument, volume, tuple(notes), slot)


def _with_repeats_written_out(text: str) -> str:
    while found := re.search(r"\(([^()]*)\)[x*](\d+)", text):
        body, times = found[1], int(found[2])
        if len(text) + (len(body) + 3) * times > 4 * _MAX_SLOTS:
            raise ValueError(f"The repeat x{times} makes the tune too long.")
        again = (" | " if "|" in body else " ").join([body] * times)
        text = f"{text[: found.start()]} {again} {text[found.end() :]}"
    if "(" in text or ")" in text:
        raise ValueError("A repeat needs both brackets and a count, such as (C4 E4)x2.")
    return text


def _check_note(instrument: str, name: str, where: str) -> None:
    if instrument == "drums":
        if name not in DRUMS:
            raise ValueError(f"{where}: {name!r} is not a drum. Use {_DRUM_NAMES}.")
        return
    try:
        frequency(name)
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None


def _note_samples(instrument: str, name: str, seconds: float) -> Samples:
    if instrument == "drums":
        return mixed(DRUMS[name])
    pitch = frequency(name)
    return mixed(
        tuple(
            replace(tone, pitch=tone.pitch * pitch, seconds=tone.seconds * seconds)
            for tone in INSTRUMENTS[instrument]
            if tone.pitch * pitch < RATE / 2
        )
    )
