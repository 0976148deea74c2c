"""Plays a game's effects and music."""

import math
import os
import time
import warnings
from typing import NamedTuple

from hantei.media.assets.library import Assets
from hantei.media.audio.sound import Sound
from hantei.media.graphics.surfaces import FilePath
from hantei.media.platforms.desktop.speaker import Speaker, Voice

_SAME_SOUND_VOICES = 3
_SAME_MOMENT = 0.012  # seconds; copies that start together only add up and clip
_CUT = 0.08  # seconds; SDL fades in steps of one buffer, so a faster stop clicks
_UNCROWDED = 2  # effects at once; each one more is turned down, or their sum would clip
_PITCH_STEPS = 48  # to the octave, so that random pitches reuse a few copies


class _Effect(NamedTuple):
    voice: Voice
    pitch: float
    started: float


class Audio:
    """Plays effects and music. Without a sound device it plays nothing, and warns once.

    Args:
        assets: Where sounds given by name are found.
        silent: Never open the device. Missing and misspelt sounds are still reported.
        voices: The most effects heard at once. One more takes the place of the oldest.
    """

    def __init__(
        self, assets: Assets | None = None, silent: bool = False, *, voices: int = 12
    ) -> None:
        if not 1 <= voices <= 64:
            raise ValueError(f"voices must be from 1 to 64, not {voices}.")
        self._assets = Assets() if assets is None else assets
        self._voices = voices
        self._speaker: Speaker | None = None
        self._effects: list[_Effect] = []
        self._fading: list[Voice] = []
        self._tune: Sound | None = None
        self._tune_loops = False
        self._tune_volume = 1.0
        self._music: Voice | None = None
        self._effects_volume = self._music_volume = 1.0
        self._trouble: str | None = None
        if not silent:
            self._open()

    @property
    def effects_volume(self) -> float:
        """The volume of all effects, from 0 to 1. It changes those now playing too."""
        return self._effects_volume

    @effects_volume.setter
    def effects_volume(self, volume: float) -> None:
        self._effects_volume = _level("effects_volume", volume)
        for effect in self._effects:
            if effect.voice.playing:
                effect.voice.clip.set_volume(self._effects_volume)

    @property
    def music_volume(self) -> float:
        """The volume of the music, from 0 to 1."""
        return self._music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._music_volume = _level("music_volume", volume)
        for voice in (*self._fading, self._music):
            if voice and voice.playing:
                voice.clip.set_volume(self._music_volume * self._tune_volume)

    def play(
        self, sound: Sound | FilePath, volume: float = 1, *, pitch: float = 1, pan: float = 0
    ) -> None:
        """Play an effect once.

        Args:
            sound: A `Sound`, a file's name, or a built-in effect's name such as "coin".
            volume: From 0 to 1.
            pitch: 2 is an octave higher and twice as fast. From 0.125 to 8.
            pan: From -1 (left) to 1 (right).
        """
        sound, volume = self._find(sound), _level("volume", volume)
        if not 0.125 <= pitch <= 8:
            raise ValueError(f"pitch must be from 0.125 to 8 (1 is unchanged), not {pitch}.")
        if math.isnan(pan):
            raise ValueError("pan must be from -1 (left) to 1 (right), not nan.")
        speaker = self._ready() if volume * self._effects_volume > 0 else None
        if speaker is None:
            return
        pitch = 2 ** (round(math.log2(pitch) * _PITCH_STEPS) / _PITCH_STEPS)
        clip = speaker.clip(sound, pitch)
        channel = speaker.free_channel() if self._make_room(sound, pitch) else None
        if channel is None:
            return
        clip.set_volume(self._effects_volume)
        channel.play(clip)
        pan = min(max(pan, -1), 1)
        volume *= min(1, math.sqrt(_UNCROWDED / (len(self._effects) + 1)))
        channel.set_volume(volume * min(1, 1 - pan), volume * min(1, 1 + pan))
        self._effects.append(_Effect(Voice(sound, clip, channel), pitch, time.monotonic()))

    def play_music(
        self, sound: Sound | FilePath, loop: bool = True, fade: float = 0, *, volume: float = 1
    ) -> None:
        """Play music in place of what was playing, cross-fading over `fade` seconds.

        Asking for the loop that is already playing lets it play on, so every scene can
        name its music when it starts.

        Args:
            sound: A `Sound`, or a file's name.
            loop: Whether it starts again at its end.
            fade: In seconds.
            volume: From 0 to 1.
        """
        sound, volume = self._find(sound), _level("volume", volume)
        _check_fade(fade)
        speaker = self._ready()
        if sound == self._tune and loop and self._tune_loops and self._still_playing():
            self._tune_volume = volume
            self.music_volume = self._music_volume
            return
        clip = speaker.clip(sound, music=True) if speaker else None
        self.stop_music(fade)
        self._tune, self._tune_loops, self._tune_volume = sound, loop, volume
        channel = speaker.free_channel() if speaker else None
        if clip is not None and channel is not None:
            # The fade has the channel's volume, so ours goes on the clip.
            clip.set_volume(self._music_volume * volume)
            channel.play(clip, -1 if loop else 0, fade_ms=round(fade * 1000))
            self._music = Voice(sound, clip, channel)

    def stop_music(self, fade: float = 0) -> None:
        """Stop the music, fading it out over `fade` seconds."""
        _check_fade(fade)
        if self._music:
            self._retire(self._music, max(fade, _CUT))
        self._tune = self._music = None

    def stop_effects(self) -> None:
        """Stop every effect that is playing."""
        for effect in self._effects:
            self._retire(effect.voice, _CUT)
        self._effects = []

    def close(self) -> None:
        """Stop everything, for good. Another `Audio` in the same program plays on."""
        self.stop_effects()
        self.stop_music()
        for voice in self._fading:
            voice.stop()
        self._fading, self._speaker = [], None

    def _open(self) -> None:
        """Stop being silent, and start the music that was asked for meanwhile."""
        if self._speaker is None and self._trouble is None:
            # Opened now, because it can take long enough to drop frames in the middle of play.
            self._speaker = Speaker()
            self._trouble = self._speaker.open()
            if self._tune is not None:
                self.play_music(self._tune, self._tune_loops, volume=self._tune_volume)

    def _find(self, sound: Sound | FilePath) -> Sound:
        if isinstance(sound, Sound):
            return sound
        if isinstance(sound, (str, os.PathLike)):
            return self._assets.sound(sound)
        raise TypeError(f"sound must be an ht.Sound or a name, not {sound!r}.")

    def _ready(self) -> Speaker | None:
        if self._speaker and (trouble := self._trouble or self._speaker.open()):
            self._speaker, self._trouble = None, trouble
            warnings.warn(f"No sound device ({trouble}). The game runs silently.", stacklevel=3)
        return self._speaker

    def _still_playing(self) -> bool:
        return self._music is not None and self._music.playing

    def _make_room(self, sound: Sound, pitch: float) -> bool:
        """Stop what has to give way. False if this very sound has only just started."""
        self._effects = [effect for effect in self._effects if effect.voice.playing]
        same = [effect for effect in self._effects if effect.voice.sound == sound]
        if any(e.pitch == pitch and time.monotonic() - e.started < _SAME_MOMENT for e in same):
            return False
        if len(same) >= _SAME_SOUND_VOICES or len(self._effects) >= self._voices:
            oldest = same[0] if len(same) >= _SAME_SOUND_VOICES else self._effects[0]
            self._effects.remove(oldest)
            just_begun = time.monotonic() - oldest.started < _SAME_MOMENT
            self._retire(oldest.voice, 0 if just_begun else _CUT)
        return True

    def _retire(self, voice: Voice, seconds: float) -> None:
        voice.stop(seconds)
        self._fading = [old for old in (*self._fading, voice) if old.playing]

    def __deepcopy__(self, memo: object) -> "Audio":
        return self


def _level(name: str, volume: float) -> float:
    # Ten steps of 0.1 land a hair outside the range; 50 is a mistake.
    if not -1 < volume < 2:
        raise ValueError(f"{name} goes from 0 to 1, not {volume}.")
    return float(min(max(volume, 0), 1))


def _check_fade(fade: float) -> None:
    if not 0 <= fade <= 60:
        raise ValueError(f"fade is in seconds, from 0 to 60, not {fade}.")
