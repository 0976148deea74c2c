"""A sound effect or a piece of music: from a file, or made by the synthesiser."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from hantei._errors import HanteiError
from hantei._suggest import did_you_mean
from hantei.media.assets.finding import SOUND, locate
from hantei.media.audio.effects import EFFECTS
from hantei.media.audio.limits import MAX_FILE_BYTES, MAX_MIXED_SECONDS
from hantei.media.audio.pcm import to_pcm, wav_bytes
from hantei.media.audio.synth import RATE, Samples, Tone, Wave, frequency, mixed
from hantei.media.audio.tunes import Tune, read_tune
from hantei.media.graphics.surfaces import FilePath, reason

_FILE_SIGNATURES = (b"RIFF", b"OggS", b"fLaC", b"ID3", b"FORM", b"\xff")
_SHORTEST_FILE = 44  # a WAV header


class Sound:
    """Something to play. Make one with `effect`, `tone`, `mix`, `tune` or `load`.

    A sound is not computed until it is first heard, so making one costs next to nothing and
    needs no sound device. Sounds made the same way are equal.
    """

    __slots__ = ("_hash", "_source")

    def __init__(self, _source: tuple[Tone, ...] | Tune | _File) -> None:
        if not isinstance(_source, tuple):
            raise TypeError("Make a sound with Sound.effect, .tone, .mix, .tune or .load.")
        self._source = _source
        self._hash = hash(_source)

    @classmethod
    def effect(cls, name: str) -> Sound:
        """A built-in effect by `name`, such as "coin", "jump", "shot", "hit" or "explosion"."""
        if name not in EFFECTS:
            hint = did_you_mean(name, EFFECTS) or f" There are: {', '.join(sorted(EFFECTS))}."
            raise ValueError(f"There is no built-in effect {name!r}.{hint}")
        return cls(EFFECTS[name])

    @classmethod
    def tone(
        cls,
        pitch: float | str = "A4",
        seconds: float = 0.2,
        *,
        wave: Wave = "square",
        slide_to: float | str | None = None,
        volume: float = 0.25,
        attack: float = 0,
        decay: float = 1,
        vibrato: float = 0,
    ) -> Sound:
        """One note or noise.

        Args:
            pitch: Hertz, or a note such as "C#5".
            seconds: How long it lasts.
            wave: "square", "pulse", "triangle", "saw", "sine" or "noise".
            slide_to: The pitch that it ends on.
            volume: From 0 to 1.
            attack: Seconds to swell to full volume.
            decay: How it dies away: 0 holds, 1 fades evenly, 4 is a pluck.
            vibrato: How far the pitch wobbles, in semitones.

        >>> zap = Sound.tone(1200, 0.15, wave="saw", slide_to=200)
        """
        end = None if slide_to is None else frequency(slide_to)
        return cls((Tone(wave, frequency(pitch), seconds, end, volume, attack, decay, vibrato),))

    @classmethod
    def mix(cls, *sounds: Sound, gap: float = 0) -> Sound:
        """Several `sounds` as one, each starting `gap` seconds after the one before."""
        if not sounds or not gap >= 0:
            raise ValueError("mix needs at least one sound, and a gap of 0 or more.")
        tones = []
        for number, sound in enumerate(sounds):
            if not isinstance(sound, Sound) or isinstance(sound._source, (Tune, _File)):
                raise ValueError(f"mix takes tones and effects, not {sound!r}.")
            tones += [replace(tone, delay=tone.delay + number * gap) for tone in sound._source]
        if sum(tone.seconds for tone in tones) > MAX_MIXED_SECONDS:
            raise ValueError(f"The tones of a mix may add up to {MAX_MIXED_SECONDS} seconds.")
        return cls(tuple(tones))

    @classmethod
    def tune(cls, *voices: str, tempo: float = 120, notes_per_beat: int = 2) -> Sound:
        """Music written as text.

        Each word fills one slot: a note ("C4", "F#5"), a chord ("C4+E4"), "-" to hold, or "."
        to rest. "|" ends a bar, and "(C4 E4)x2" repeats. A line that starts with an instrument
        ("lead:", "bass:", "pad 0.5:" at half volume) begins a voice. The notes of "drums:" are
        k, s, h, o, t and c. Voices play together, and short ones repeat to fill the longest.

        Args:
            voices: The text, as one string or one for each voice.
            tempo: Beats a minute.
            notes_per_beat: Slots in a beat.

        >>> march = Sound.tune("lead: C5 - E5 G5 | A5 G5 E5 .", "bass: C3 G2", "drums: k h s h")
        """
        return cls(read_tune(voices, tempo, notes_per_beat))

    @classmethod
    def load(cls, path: FilePath) -> Sound:
        """A WAV, Ogg, MP3 or FLAC file. In a game, `play` finds a file by its name."""
        file = locate(path, SOUND)
        try:
            with file.open("rb") as stream:
                head = stream.read(_SHORTEST_FILE)
            status = file.stat()
        except OSError as error:
            raise HanteiError(f"Cannot read the sound {file}: {reason(error)}.") from error
        # Checked here as well as when played, so that a run without sound reports it too.
        if len(head) < _SHORTEST_FILE or not head.startswith(_FILE_SIGNATURES):
            raise HanteiError(
                f"Cannot read the sound {file}: it is not WAV, Ogg, MP3 or FLAC, or is cut short."
            )
        if status.st_size > MAX_FILE_BYTES:
            raise HanteiError(
                f"The sound {file} is {status.st_size / 1e6:,.0f} MB, and the limit is "
                f"{MAX_FILE_BYTES / 1e6:,.0f} MB. Save it as Ogg, which is a tenth of the size."
            )
        return cls(_File(file, status.st_mtime_ns))

    def save(self, path: FilePath) -> None:
        """Write a synthesised sound to a WAV file."""
        if Path(path).suffix.lower() != ".wav":
            raise HanteiError(f"Cannot save {path}: end the name with .wav.")
        samples = render_sound(self)
        if isinstance(samples, Path):
            raise ValueError(f"This sound is already a file: {samples}. Copy that instead.")
        try:
            Path(path).write_bytes(wav_bytes(to_pcm(samples), RATE))
        except OSError as error:
            raise HanteiError(f"Cannot save {path}: {reason(error)}.") from error

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sound) and self._source == other._source

    def __hash__(self) -> int:
        return self._hash

    def __deepcopy__(self, memo: object) -> Sound:
        return self

    def __repr__(self) -> str:
        if isinstance(self._source, _File):
            return f"<Sound {self._source.path.name}>"
        return "<Sound: a tune>" if isinstance(self._source, Tune) else "<Sound: an effect>"


def render_sound(sound: Sound) -> Samples | Path:
    """For a speaker: the samples of a synthesised sound, or the file of a loaded one."""
    source = sound._source
    if isinstance(source, _File):
        return source.path
    return source.render() if isinstance(source, Tune) else mixed(source)


def file_of(sound: Sound) -> Path | None:
    return sound._source.path if isinstance(sound._source, _File) else None


class _File(NamedTuple):
    path: Path
    changed: int  # a file that was saved again is another sound
