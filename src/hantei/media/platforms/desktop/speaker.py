"""SDL's mixer, which is one for the whole process, shared politely."""

import io
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei._errors import HanteiError
from hantei.media.audio.sound import Sound, render_sound
from hantei.media.audio.synth import RATE, wav_bytes
from hantei.media.cache import Cache
from hantei.media.graphics.surfaces import reason

_BUFFER = 512  # samples: 12 ms from play to ear
_MAX_CHANNELS = 256
_EFFECT_BYTES = 6_000_000
_MUSIC_BYTES = 8_000_000


class Voice(NamedTuple):
    """One playing of a sound. Once it ends, its channel may be someone else's."""

    sound: Sound
    clip: pygame.mixer.Sound
    channel: pygame.mixer.Channel

    @property
    def playing(self) -> bool:
        return bool(pygame.mixer.get_init()) and self.channel.get_sound() is self.clip

    def set_volume(self, volume: float) -> None:
        self.clip.set_volume(volume)

    def stop(self, seconds: float = 0) -> None:
        if self.playing:
            if seconds > 0:
                self.channel.fadeout(max(1, round(seconds * 1000)))
            else:
                self.channel.stop()


class Speaker:
    """Turns sounds into clips of its own and plays them on free channels."""

    def __init__(self) -> None:
        self._effects: Cache[pygame.mixer.Sound] = Cache(_EFFECT_BYTES)
        self._music: Cache[pygame.mixer.Sound] = Cache(_MUSIC_BYTES)
        self._format: tuple[int, int, int] | None = None

    def open(self) -> str | None:
        """Make sure that the device is open. If it cannot be, say why."""
        try:
            if not pygame.mixer.get_init():
                self._format = None
                pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            return reason(error)
        if self._format != pygame.mixer.get_init():
            self._format = pygame.mixer.get_init()
            self._effects.clear()
            self._music.clear()
        return None

    def clip(self, sound: Sound, pitch: float = 1, music: bool = False) -> pygame.mixer.Sound:
        cache = self._music if music else self._effects
        clip = cache.get((sound, pitch))
        if clip is None:
            clip = _decoded(sound) if pitch == 1 else _repitched(self.clip(sound), pitch)
            cache.put((sound, pitch), clip, pygame.sndarray.samples(clip).nbytes)
        return clip

    def play_effect(
        self, sound: Sound, clip: pygame.mixer.Sound, volume: float, left: float, right: float
    ) -> Voice | None:
        channel = self._free_channel()
        if channel is None:
            return None
        clip.set_volume(volume)
        channel.play(clip)
        channel.set_volume(left, right)
        return Voice(sound, clip, channel)

    def play_music(
        self, sound: Sound, clip: pygame.mixer.Sound, volume: float, loop: bool, fade: float
    ) -> Voice | None:
        channel = self._free_channel()
        if channel is None:
            return None
        # The fade uses the channel's volume, so the music's own goes on the clip.
        clip.set_volume(volume)
        channel.play(clip, -1 if loop else 0, fade_ms=round(fade * 1000))
        return Voice(sound, clip, channel)

    def _free_channel(self) -> pygame.mixer.Channel | None:
        channel: pygame.mixer.Channel | None = pygame.mixer.find_channel()
        count = pygame.mixer.get_num_channels()
        if channel is None and count < _MAX_CHANNELS:
            pygame.mixer.set_num_channels(count + 8)
            channel = pygame.mixer.find_channel()
        return channel


def _decoded(sound: Sound) -> pygame.mixer.Sound:
    source = render_sound(sound)
    if not isinstance(source, Path):
        # By way of WAV, SDL converts to whatever format the mixer was opened with.
        return pygame.mixer.Sound(file=io.BytesIO(wav_bytes(source)))
    try:
        return pygame.mixer.Sound(file=io.BytesIO(source.read_bytes()))
    except (OSError, pygame.error) as error:
        raise HanteiError(f"Cannot read the sound {source}: {reason(error)}.") from error


def _repitched(clip: pygame.mixer.Sound, pitch: float) -> pygame.mixer.Sound:
    samples: NDArray[Any] = pygame.sndarray.samples(clip)
    if len(samples) < 2:
        return clip
    places = np.linspace(0, len(samples) - 1, max(2, round(len(samples) / pitch)))
    tracks = samples.reshape(len(samples), -1).T
    resampled = [np.interp(places, np.arange(len(samples)), track) for track in tracks]
    return pygame.mixer.Sound(buffer=np.stack(resampled, axis=1).astype(samples.dtype).tobytes())
