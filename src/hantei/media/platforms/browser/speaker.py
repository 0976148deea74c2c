"""Sound through the page's Web Audio (page/speaker.js), which decodes and mixes it."""

import itertools
import weakref
from pathlib import Path

from hantei._errors import HanteiError
from hantei.media.audio.sound import Sound, render_sound
from hantei.media.audio.synth import wav_bytes
from hantei.media.cache import Cache
from hantei.media.graphics.surfaces import reason
from hantei.media.platforms.browser.host import tell_page, worker

_EFFECT_BYTES = 6_000_000
_MUSIC_BYTES = 8_000_000
_COMPRESSION = 10  # About how much larger an Ogg or MP3 file is once decoded.
_numbers = itertools.count()


class _Samples:
    """A sound that the page holds, until nothing here refers to it."""

    def __init__(self, sound: Sound) -> None:
        source = render_sound(sound)
        name = source.name if isinstance(source, Path) else "sound.wav"
        try:
            data = source.read_bytes() if isinstance(source, Path) else wav_bytes(source)
        except OSError as error:
            raise HanteiError(f"Cannot read the sound {source}: {reason(error)}.") from error
        self.number = next(_numbers)
        self.size = len(data) * (1 if data.startswith(b"RIFF") else _COMPRESSION)
        tell_page("load-sound", data, clip=self.number, name=name)
        weakref.finalize(self, tell_page, "forget-sound", clip=self.number)


Clip = tuple[_Samples, float]  # With its pitch.


class Voice:
    """One playing of a sound."""

    def __init__(self, sound: Sound) -> None:
        self.sound, self.number = sound, next(_numbers)

    @property
    def playing(self) -> bool:
        return self.number in worker.voices

    def set_volume(self, volume: float) -> None:
        tell_page("voice-volume", voice=self.number, volume=volume)

    def stop(self, seconds: float = 0) -> None:
        if self.playing:
            tell_page("stop-voice", voice=self.number, seconds=seconds)
            if seconds <= 0:
                worker.voices.delete(self.number)


class Speaker:
    """A browser is silent until the player first presses something. Music waits for that."""

    def __init__(self) -> None:
        self._effects: Cache[_Samples] = Cache(_EFFECT_BYTES)
        self._music: Cache[_Samples] = Cache(_MUSIC_BYTES)

    def open(self) -> str | None:
        return None

    def clip(self, sound: Sound, pitch: float = 1, music: bool = False) -> Clip:
        cache = self._music if music else self._effects
        samples = cache.get(sound)
        if samples is None:
            samples = _Samples(sound)
            cache.put(sound, samples, samples.size)
        return samples, pitch

    def play_effect(
        self, sound: Sound, clip: Clip, volume: float, left: float, right: float
    ) -> Voice:
        return self._start(sound, clip, volume=volume, sides=(left, right))

    def play_music(self, sound: Sound, clip: Clip, volume: float, loop: bool, fade: float) -> Voice:
        return self._start(sound, clip, volume=volume, music=True, loop=loop, fade=fade)

    def _start(self, sound: Sound, clip: Clip, **how: object) -> Voice:
        voice = Voice(sound)
        worker.voices.add(voice.number)
        tell_page(
            "start-voice", None, voice=voice.number, clip=clip[0].number, pitch=clip[1], **how
        )
        return voice
