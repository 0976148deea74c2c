"""SDL's mixer, which is one for the whole process, shared politely."""

import pygame

from hantei.media.audio.music import Track
from hantei.media.audio.sound import Sound, file_of
from hantei.media.audio.synth import RATE
from hantei.media.cache import Cache
from hantei.media.graphics.surfaces import reason
from hantei.media.platforms.desktop.sound.channels import ClipChannel
from hantei.media.platforms.desktop.sound.clips import Clip, repitched, whole_clip
from hantei.media.platforms.desktop.sound.streams import StreamChannel
from hantei.media.platforms.desktop.sound.tracks import track_clips

_BUFFER = 512  # samples: 12 ms from play to ear
_EFFECT_BYTES = 6_000_000
_TUNE_BYTES = 8_000_000


class Speaker:
    """Keeps the clips of effects and tunes, and plays them on free channels."""

    def __init__(self) -> None:
        self._effects: Cache[Clip] = Cache(_EFFECT_BYTES)
        self._tunes: Cache[Clip] = Cache(_TUNE_BYTES)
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
            self._tunes.clear()
        return None

    def play_effect(
        self, sound: Sound, pitch: float, loop: bool, gain: float, sides: tuple[float, float]
    ) -> ClipChannel | None:
        channel = ClipChannel(gain, sides)
        return channel if channel.start(_clip(self._effects, sound, pitch), loop) else None

    def play_music(self, track: Track, gain: float, volume: float) -> ClipChannel | None:
        if track == Track(track.sound, track.loop) and file_of(track.sound) is None:
            # A plain tune is in memory whole, so SDL can repeat it by itself.
            channel = ClipChannel(gain, (volume, volume))
            return channel if channel.start(_clip(self._tunes, track.sound), track.loop) else None
        stream = StreamChannel(track_clips(track), gain, volume)
        return stream if stream.begin() else None


def _clip(cache: Cache[Clip], sound: Sound, pitch: float = 1) -> Clip:
    clip = cache.get((sound, pitch))
    if clip is None:
        clip = whole_clip(sound) if pitch == 1 else repitched(_clip(cache, sound), pitch)
        cache.put((sound, pitch), clip, pygame.sndarray.samples(clip).nbytes)
    return clip
