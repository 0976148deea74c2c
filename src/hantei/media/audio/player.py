"""Decides which sounds are heard, and hands them to the speaker."""

import math
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from hantei.media.audio.sound import Sound
from hantei.media.platforms.current import new_speaker
from hantei.media.platforms.interfaces import Speaker, Voice

_SAME_SOUND_VOICES = 3
_SAME_MOMENT = 0.012  # seconds; copies that start together only add up and clip
_SHORTEST_FADE = 0.08  # seconds; SDL fades in steps of one buffer, so a faster stop clicks
_FULL_VOLUME_VOICES = 2  # effects at once; each one more is turned down, or their sum would clip
_PITCH_STEPS = 48  # to the octave, so that random pitches reuse a few copies


class Music(NamedTuple):
    """What a game asked `Audio.play_music` for."""

    sound: Sound
    loop: bool
    volume: float


class _Effect(NamedTuple):
    voice: Voice
    pitch: float
    started: float


class Player:
    """The inside of an `Audio`. It takes checked arguments, and is silent until `open`.

    Attributes:
        wanted_music: What was last asked for, whether or not it is heard. To put an earlier
            value back, call `restore_music`.
    """

    def __init__(self, voices: int) -> None:
        self.wanted_music: Music | None = None
        self.effects_volume = self.music_volume = 1.0
        self._max_effects = voices
        self._speaker: Speaker | None = None
        self._open_error: str | None = None
        self._mute_depth = 0
        self._effects: list[_Effect] = []
        self._fading: list[Voice] = []
        self._started_music: Music | None = None
        self._music_voice: Voice | None = None

    def open(self) -> None:
        """Open the sound device, and start the music that was asked for before."""
        if self._speaker is None and self._open_error is None:
            # Not left to the first sound, because opening can take long enough to drop frames.
            self._speaker = new_speaker()
            self._open_error = self._speaker.open()
            if self.wanted_music is not None:
                self.play_music(self.wanted_music)

    def close(self) -> None:
        """Stop every sound at once, and let go of the device."""
        for voice in (*(effect.voice for effect in self._effects), *self._music_voices()):
            voice.stop()
        self._effects, self._fading = [], []
        self.wanted_music = self._started_music = self._music_voice = self._speaker = None

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Nothing new is heard meanwhile. Afterwards, the music is the one last asked for."""
        self._mute_depth += 1
        try:
            yield
        finally:
            self._mute_depth -= 1
            self.restore_music(self.wanted_music)

    def restore_music(self, music: Music | None) -> None:
        """Put back an earlier `wanted_music`. Music that plays only once is not begun again."""
        self.wanted_music = music
        if self._mute_depth:
            return
        if music is not None and music.loop:
            self.play_music(music)
        elif music != self._started_music:
            self._fade_out_music(0)

    def set_effects_volume(self, volume: float) -> None:
        self.effects_volume = volume
        for effect in self._effects:
            if effect.voice.playing:
                effect.voice.set_volume(volume)

    def set_music_volume(self, volume: float) -> None:
        self.music_volume = volume
        own_volume = self._started_music.volume if self._started_music else 1
        for voice in self._music_voices():
            if voice.playing:
                voice.set_volume(volume * own_volume)

    def play(self, sound: Sound, volume: float, pitch: float, pan: float) -> None:
        speaker = self._ready_speaker() if volume * self.effects_volume > 0 else None
        if speaker is None:
            return
        pitch = 2 ** (round(math.log2(pitch) * _PITCH_STEPS) / _PITCH_STEPS)
        clip = speaker.clip(sound, pitch)
        if not self._make_room(sound, pitch):
            return
        volume *= min(1, math.sqrt(_FULL_VOLUME_VOICES / (len(self._effects) + 1)))
        left, right = volume * min(1, 1 - pan), volume * min(1, 1 + pan)
        if voice := speaker.play_effect(sound, clip, self.effects_volume, left, right):
            self._effects.append(_Effect(voice, pitch, time.monotonic()))

    def play_music(self, music: Music, fade: float = 0) -> None:
        speaker = self._ready_speaker()
        if speaker is None:
            self.wanted_music = music
            return
        if self._is_looping(music.sound) and music.loop:
            self.wanted_music = self._started_music = music
            self.set_music_volume(self.music_volume)
            return
        # Decoded first, so that a damaged file leaves the old music playing.
        clip = speaker.clip(music.sound, music=True)
        self._fade_out_music(fade)
        self.wanted_music = self._started_music = music
        volume = self.music_volume * music.volume
        self._music_voice = speaker.play_music(music.sound, clip, volume, music.loop, fade)

    def stop_music(self, fade: float = 0) -> None:
        self.wanted_music = None
        if not self._mute_depth:
            self._fade_out_music(fade)

    def stop_effects(self) -> None:
        for effect in self._effects:
            self._fade_out(effect.voice, _SHORTEST_FADE)
        self._effects = []

    def _ready_speaker(self) -> Speaker | None:
        """The speaker, unless muted or not open. Warns once if the device cannot be opened."""
        if self._mute_depth:
            return None
        if self._speaker and (error := self._open_error or self._speaker.open()):
            self._speaker, self._open_error = None, error
            warnings.warn(f"No sound device ({error}). The game runs silently.", stacklevel=4)
        return self._speaker

    def _is_looping(self, sound: Sound) -> bool:
        started, voice = self._started_music, self._music_voice
        return bool(started and started.loop and started.sound == sound and voice and voice.playing)

    def _music_voices(self) -> list[Voice]:
        return [*self._fading, self._music_voice] if self._music_voice else self._fading

    def _make_room(self, sound: Sound, pitch: float) -> bool:
        """Stop the oldest effect if there are too many. False if this sound has just started."""
        self._effects = [effect for effect in self._effects if effect.voice.playing]
        same = [effect for effect in self._effects if effect.voice.sound == sound]
        if any(e.pitch == pitch and time.monotonic() - e.started < _SAME_MOMENT for e in same):
            return False
        if len(same) >= _SAME_SOUND_VOICES or len(self._effects) >= self._max_effects:
            oldest = same[0] if len(same) >= _SAME_SOUND_VOICES else self._effects[0]
            self._effects.remove(oldest)
            just_begun = time.monotonic() - oldest.started < _SAME_MOMENT
            self._fade_out(oldest.voice, 0 if just_begun else _SHORTEST_FADE)
        return True

    def _fade_out_music(self, seconds: float) -> None:
        if self._music_voice:
            self._fade_out(self._music_voice, max(seconds, _SHORTEST_FADE))
        self._started_music = self._music_voice = None

    def _fade_out(self, voice: Voice, seconds: float) -> None:
        voice.stop(seconds)
        self._fading = [old for old in (*self._fading, voice) if old.playing]
