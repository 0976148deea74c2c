"""Sound through the page's Web Audio (page/speaker.js), which decodes and mixes it."""

import itertools
import weakref
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.media.audio.music import Track
from hantei.media.audio.pcm import to_pcm, wav_bytes
from hantei.media.audio.sound import Sound, render_sound
from hantei.media.audio.synth import RATE
from hantei.media.cache import Cache
from hantei.media.graphics.surfaces import reason
from hantei.media.platforms.browser.host import tell_page, worker

_EFFECT_BYTES = 6_000_000
_MUSIC_BYTES = 8_000_000
_COMPRESSION = 10  # About how much larger an Ogg or MP3 file is once decoded.
_numbers = itertools.count()


def _tell_speaker(action: str, attachment: bytes | None = None, **fields: Any) -> None:
    tell_page("sound", attachment, action=action, **fields)


class _Clip:
    """A sound that the page holds, until nothing here refers to it."""

    def __init__(self, sound: Sound) -> None:
        source = render_sound(sound)
        if isinstance(source, Path):
            try:
                name, data = source.name, source.read_bytes()
            except OSError as error:
                raise HanteiError(f"Cannot read the sound {source}: {reason(error)}.") from error
        else:
            name, data = "a synthesised sound", wav_bytes(to_pcm(source), RATE)
        self.number = next(_numbers)
        self.size = len(data) * (1 if data.startswith(b"RIFF") else _COMPRESSION)
        _tell_speaker("load", data, clip=self.number, name=name)
        weakref.finalize(self, _tell_speaker, "forget", clip=self.number)


class Channel:
    """One sound in the page's speaker, which tells the worker when it has ended."""

    def __init__(self, **how: Any) -> None:
        self._number = next(_numbers)
        worker.channels.add(self._number)
        _tell_speaker("start", channel=self._number, **how)

    @property
    def playing(self) -> bool:
        return self._number in worker.channels

    def set_sides(self, left: float, right: float) -> None:
        self._tell("setSides", sides=(left, right))

    def fade_to(self, gain: float, seconds: float) -> None:
        self._tell("fadeTo", gain=gain, seconds=seconds)

    def pause(self, seconds: float) -> None:
        self._tell("pause", seconds=seconds)

    def stop(self, seconds: float = 0) -> None:
        self._tell("stop", seconds=seconds)
        if seconds <= 0:
            worker.channels.delete(self._number)

    def _tell(self, action: str, **fields: Any) -> None:
        if self.playing:
            _tell_speaker(action, channel=self._number, **fields)


class Speaker:
    """A browser is silent until the player first presses something. Music and loops wait."""

    def __init__(self) -> None:
        self._effects: Cache[_Clip] = Cache(_EFFECT_BYTES)
        self._music: Cache[_Clip] = Cache(_MUSIC_BYTES)

    def open(self) -> str | None:
        return None

    def play_effect(
        self, sound: Sound, pitch: float, loop: bool, gain: float, sides: tuple[float, float]
    ) -> Channel:
        clip = _clip(self._effects, sound)
        return Channel(clip=clip.number, pitch=pitch, loop=loop, gain=gain, sides=sides)

    def play_music(self, track: Track, gain: float, volume: float) -> Channel:
        intro = None if track.intro is None else _clip(self._music, track.intro)
        clip = _clip(self._music, track.sound)
        return Channel(
            clip=clip.number,
            intro=intro and intro.number,
            music=True,
            loop=track.loop,
            loopStart=float(track.loop_start),
            loopEnd=track.loop_end and float(track.loop_end),
            gain=gain,
            sides=(volume, volume),
        )


def _clip(cache: Cache[_Clip], sound: Sound) -> _Clip:
    clip = cache.get(sound)
    if clip is None:
        clip = _Clip(sound)
        cache.put(sound, clip, clip.size)
    return clip
