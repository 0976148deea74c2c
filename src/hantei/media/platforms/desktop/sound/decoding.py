"""Reads a sound from its start to its end, a piece at a time."""

import functools
import io
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import pygame

from hantei._errors import HanteiError
from hantei.media.audio import limits
from hantei.media.audio.pcm import Pcm, to_pcm
from hantei.media.audio.sound import Sound, render_sound
from hantei.media.audio.synth import RATE
from hantei.media.graphics.surfaces import reason

# What libsndfile cannot open goes to SDL, which decodes it whole and has no limit of its own.
_MAX_UNSTREAMED_BYTES = 30_000_000


class Decoder(Protocol):
    """`frames` is the length that the file claims. A damaged one ends sooner."""

    rate: int
    channels: int
    frames: int

    def read(self, frames: int) -> Pcm:
        """The next frames: fewer at the end, and then none."""

    def rewind(self) -> None: ...
    def close(self) -> None: ...


def open_decoder(sound: Sound) -> Decoder:
    source = render_sound(sound)
    if not isinstance(source, Path):
        return _MemoryDecoder(to_pcm(source), RATE)
    try:
        return _FileDecoder(source)
    except _UnsupportedError:
        return _decoded_by_sdl(source)


def mixer_rate() -> int:
    opened = pygame.mixer.get_init()
    if opened is None:
        raise pygame.error("mixer not initialized")
    return opened[0]


def unreadable(path: object, why: str) -> HanteiError:
    return HanteiError(f"Cannot read the sound {path}: {why.rstrip('.')}.")


class _UnsupportedError(HanteiError):
    """libsndfile is absent, or does not know this file."""


class _MemoryDecoder:
    def __init__(self, pcm: Pcm, rate: int) -> None:
        self._pcm, self.rate, self._position = pcm, rate, 0
        self.frames, self.channels = pcm.shape

    def read(self, frames: int) -> Pcm:
        self._position += frames
        return self._pcm[self._position - frames : self._position]

    def rewind(self) -> None:
        self._position = 0

    def close(self) -> None:
        pass


class _FileDecoder:
    def __init__(self, path: Path) -> None:
        self._path, self._file = path, _open_file(path)
        file = self._file
        self.rate, self.channels, self.frames = file.samplerate, file.channels, file.frames
        rates = limits.SAMPLE_RATES
        if self.channels > limits.MAX_CHANNELS or self.rate not in rates:
            self.close()
            raise unreadable(
                path,
                f"it has {self.channels} channels at {self.rate:,} Hz. A sound may have up to "
                f"{limits.MAX_CHANNELS}, at {rates[0]:,} to {rates[-1]:,} Hz",
            )

    def read(self, frames: int) -> Pcm:
        try:
            # Read as integers, a loud Ogg would overflow and a float WAV would not be scaled.
            return to_pcm(self._file.read(frames, "float32", always_2d=True), 32768)
        except RuntimeError as error:
            raise unreadable(self._path, f"it is damaged ({error})") from error

    def rewind(self) -> None:
        """By opening it again: seeking in a compressed file need not land on the very sample."""
        self._file.close()
        self._file = _open_file(self._path)
        if (self._file.samplerate, self._file.channels) != (self.rate, self.channels):
            raise unreadable(self._path, "it was changed while it was playing")

    def close(self) -> None:
        self._file.close()


def _open_file(path: Path) -> Any:
    opener = _file_class()
    try:
        if opener is not None:
            return opener(path)
    except (RuntimeError, TypeError, ValueError):
        pass
    raise _UnsupportedError(f"Cannot read the sound {path}: it is missing or damaged.")


@functools.cache
def _file_class() -> Any:
    try:
        import soundfile
    except (ImportError, OSError):  # A packed game that has only short sounds goes without.
        return None

    class ForwardOnly(soundfile.SoundFile):  # type: ignore[misc]
        def seekable(self) -> bool:
            """Or soundfile would seek after every read, which makes an MP3 click."""
            return False

    return ForwardOnly


def _decoded_by_sdl(path: Path) -> Decoder:
    try:
        if path.stat().st_size > _MAX_UNSTREAMED_BYTES:
            raise unreadable(path, "it is damaged, or of a rare kind. Save it again as Ogg or WAV")
        clip = pygame.mixer.Sound(file=io.BytesIO(path.read_bytes()))
    except (OSError, pygame.error) as error:
        raise unreadable(path, reason(error)) from error
    samples = pygame.sndarray.samples(clip)
    samples = samples.reshape(len(samples), *samples.shape[1:] or (1,))
    if samples.dtype.kind == "f":
        pcm = to_pcm(samples.astype(np.float32))
    else:  # The mixer may have been opened by the game, with 8 bits or without a sign.
        scale = np.iinfo(samples.dtype)
        half = (scale.max - scale.min + 1) // 2
        pcm = to_pcm(((samples - float(scale.min + half)) / half).astype(np.float32), 32768)
    return _MemoryDecoder(pcm, mixer_rate())
