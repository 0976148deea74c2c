"""Reads tunes written as text, and plays them on the synthesiser."""

import math
import re
from collections.abc import Iterable
from dataclasses import replace
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from hantei._suggest import did_you_mean
from hantei.media.audio.synth import RATE, Samples, Tone, frequency, limited, mixed

_MAX_SECONDS = 600
_MAX_CHARACTERS = 400_000  # of all its voices, with the repeats written out
_MAX_REPEATS = 2000
_MAX_VOICE_VOLUME = 1000
_MAX_NOTES = 500_000  # as played, so a short voice counts each time that it comes round
_MAX_NOTE_SECONDS = 30_000  # the same notes' lengths, added up: 50 at once throughout
_MAX_DIFFERENT_SECONDS = 3000  # those of the different notes, which are synthesised once each
_MUSIC_PEAK = 0.35  # music leaves room for the effects on top of it
_END_FADE = 200  # samples
_VOICE_HEADING = re.compile(r"(?m)^[^\S\n]*([A-Za-z]+)[ \t]*(?:(\d+(?:\.\d+)?|\.\d+)[ \t]*)?:")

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
    voices, room = [], _MAX_CHARACTERS
    for text in texts:
        for instrument, volume, notes in _split_voices(text):
            notes = _with_repeats_written_out(notes, room)
            room -= len(notes)
            voices.append(_read_voice(instrument, volume, notes))
    if not voices:
        raise ValueError('The tune has no notes. Write some, such as "C4 E4 G4 -".')
    tune = Tune(tuple(voices), 60 / tempo / notes_per_beat)
    _check_size(tune)
    return tune


def _check_size(tune: Tune) -> None:
    """Refuse what would take too long, or too much memory, to synthesise."""
    slots = max(voice.slots for voice in tune.voices)
    if slots * tune.slot_seconds > _MAX_SECONDS:
        raise ValueError(f"A tune may last at most {_MAX_SECONDS} seconds.")
    notes, seconds, different = 0, 0.0, {}
    for voice in tune.voices:
        rounds = math.ceil(slots / voice.slots)
        notes += rounds * max(1, len(voice.notes))
        for note in voice.notes:
            length = note.length * tune.slot_seconds
            if voice.instrument == "drums":
                length = DRUMS[note.name][0].seconds
            seconds += rounds * length
            different[voice.instrument, note.name, note.length] = length
    too_dense = seconds > _MAX_NOTE_SECONDS or sum(different.values()) > _MAX_DIFFERENT_SECONDS
    if notes > _MAX_NOTES or too_dense:
        raise ValueError("The tune has too many notes at once. Use fewer voices or smaller chords.")


def _split_voices(text: str) -> list[tuple[str, float, str]]:
    """Each one's instrument, volume and notes."""
    if not isinstance(text, str):
        raise TypeError(f"A tune is written as text, not {text!r}. Give the tempo as tempo=.")
    if len(text) > _MAX_CHARACTERS:
        raise ValueError(f"A tune may have at most {_MAX_CHARACTERS:,} characters.")
    unnamed, *parts = _VOICE_HEADING.split(text)
    named = list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
    if unnamed.strip():
        named.insert(0, ("lead", None, unnamed))
    return [(name, float(volume or 1), notes) for name, volume, notes in named]


def _read_voice(instrument: str, volume: float, text: str) -> TuneVoice:
    known = [*INSTRUMENTS, "drums"]
    if instrument not in known:
        hint = did_you_mean(instrument, known) or f" Use one of: {', '.join(known)}."
        raise ValueError(f"There is no instrument {instrument!r}.{hint}")
    if volume > _MAX_VOICE_VOLUME:
        raise ValueError(f"The {instrument} voice's volume is {volume:g}, where 1 is the usual.")
    bars = [bar.split() for bar in re.split(r"[|\n]" if "|" in text else r"\|", text)]
    bars = [bar for bar in bars if bar]
    if not bars:
        raise ValueError(f"The {instrument} voice has no notes.")
    notes: list[Note] = []
    sounding: list[str] = []
    slot = began = 0
    for number, bar in enumerate(bars, 1):
        where = f"Bar {number} of the {instrument} voice ({' '.join(bar[:16]):.200})"
        if len(bar) != len(bars[0]):
            raise ValueError(f"{where} has {len(bar)} slots, but the first has {len(bars[0])}.")
        for token in bar:
            if token != "-":
                notes += [Note(name, began, slot - began) for name in sounding]
                sounding, began = [] if token == "." else token.split("+"), slot
                for name in sounding:
                    _check_note(instrument, name, where)
            slot += 1
    notes += [Note(name, began, slot - began) for name in sounding]
    return TuneVoice(instrument, volume, tuple(notes), slot)


def _with_repeats_written_out(text: str, room: int) -> str:
    """It may grow to `room` characters."""
    if text.count("(") > _MAX_REPEATS:
        raise ValueError(f"A voice may have at most {_MAX_REPEATS} repeats.")
    unclosed = ValueError("A repeat needs both brackets and a count, such as (C4 E4)x2.")
    levels: list[list[str]] = [[]]  # The text so far, then that of each open bracket.
    size = len(text)
    for part in re.split(r"(\(|\)(?:[x*]\d+)?)", text):
        if part == "(":
            levels.append([])
        elif not part.startswith(")"):
            levels[-1].append(part)
        elif part == ")" or len(levels) == 1:
            raise unclosed
        else:
            body, times = "".join(levels.pop()), int(part[2:12])
            size += (len(body) + 3) * max(0, times - 1)
            if size > room:
                raise ValueError(f"The repeat x{times} makes the tune too long.")
            levels[-1].append(f" {(' | ' if '|' in body else ' ').join([body] * times)} ")
    if len(levels) > 1:
        raise unclosed
    if size > room:
        raise ValueError(f"A tune may have at most {_MAX_CHARACTERS:,} characters.")
    return "".join(levels[0])


def _check_note(instrument: str, name: str, where: str) -> None:
    if instrument == "drums":
        if name not in DRUMS:
            raise ValueError(f"{where}: {name!r} is not a drum. Use {_DRUM_NAMES}.")
        return
    try:
        frequency(name[:20])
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
