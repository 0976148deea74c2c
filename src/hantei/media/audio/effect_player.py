"""Chooses which voices get a channel of the speaker, and keeps each channel like its voice."""

import math
import time
from dataclasses import dataclass, field

from hantei._errors import HanteiError
from hantei.geometry import Vec
from hantei.media.audio.hearing import heard_from, side_gains
from hantei.media.audio.output import SHORTEST_FADE, Output
from hantei.media.audio.voice import Voice
from hantei.media.audio.voice_list import VoiceList
from hantei.media.platforms.interfaces import Channel

_SAME_SOUND_VOICES = 3
_SAME_MOMENT = 0.012  # seconds; copies that start together only add up and clip
_FULL_VOLUME_VOICES = 2  # effects at once; each one more is turned down, or their sum would clip
_PITCH_STEPS = 48  # to the octave, so that random pitches reuse a few copies
_VOLUME_GLIDE = 0.03  # seconds; a sudden change of volume clicks
_KEEPS_CHANNEL = 1.25  # A loop that is heard gives way only to one that is this much louder.


@dataclass(eq=False)
class _Heard:
    """A voice's channel, and what the channel was last told."""

    channel: Channel
    share: float  # of its volume, which is less if it joined a crowd
    sides: tuple[float, float]
    gain: float | None  # None while it is paused
    started: float = field(default_factory=lambda: time.monotonic())

    @property
    def just_begun(self) -> bool:
        return time.monotonic() - self.started < _SAME_MOMENT


class EffectPlayer:
    """Up to `limit` effects are heard at once, and as many loops beside them.

    Attributes:
        held: Whether the game stands still, as in the debugger. Loops wait meanwhile.
    """

    def __init__(self, output: Output, voices: VoiceList, limit: int) -> None:
        self._output, self._voices, self._limit = output, voices, limit
        self.volume = 1.0
        self.held = False
        self._once: dict[Voice, _Heard] = {}  # oldest first
        self._loops: dict[Voice, _Heard] = {}

    def start(self, voice: Voice) -> None:
        if not self._output.live:
            return
        if voice._loop:
            # If there is no room, the end of the step decides which loops are heard.
            if len(self._loops) < self._limit and self._is_due(voice):
                self._open_channel(voice, 1, self._loops)
            return
        nearness = self._placing(voice)[0]
        if nearness * self.volume > 0 and self._make_room(voice, nearness):
            crowd = 1 + sum(other._volume > 0 for other in self._once)
            self._open_channel(voice, min(1, math.sqrt(_FULL_VOLUME_VOICES / crowd)), self._once)

    def set_volume(self, volume: float) -> None:
        self.volume = volume
        self.catch_up()

    def follow(self, voice: Voice) -> None:
        """The game has changed this voice."""
        group = self._loops if voice._loop else self._once
        if self._output.live and voice in group:
            self._update(voice, group)

    def catch_up(self) -> None:
        """With whatever has changed meanwhile, as in a mute or a rewind."""
        if self._output.live:
            for voice in list(self._once):
                self._update(voice, self._once)
            self.update()

    def update(self) -> None:
        """Follow what a step can change without a call: places and scenes."""
        if not self._output.live:
            return
        for voice in [voice for voice in self._once if voice._at is not None]:
            self._update(voice, self._once)
        if self._loops or self._voices.loops:
            self._choose_loops()

    def drop_ended_loops(self) -> None:
        """Silence those that the game no longer has."""
        if self._output.live:
            alive = set(self._voices.loops)
            for voice in [voice for voice in self._loops if voice not in alive]:
                fade = voice._fade if voice._stopped else 0
                self._output.fade_out(self._loops.pop(voice).channel, fade)

    def stop_after(self, number: int) -> None:
        """Stop the effects, other than loops, that were started after the one with this number."""
        for voice in [voice for voice in self._once if voice._number > number]:
            self._output.fade_out(self._once.pop(voice).channel, 0)

    def close(self) -> None:
        for heard in (*self._once.values(), *self._loops.values()):
            heard.channel.stop()
        self._once, self._loops = {}, {}

    def _choose_loops(self) -> None:
        """The loudest get channels. One whose scene is waiting keeps its channel, paused."""
        loudness = {
            voice: self._placing(voice)[0]
            * voice._volume
            * (_KEEPS_CHANNEL if voice in self._loops else 1)
            for voice in self._voices.loops
            if self._is_due(voice)
        }
        chosen = sorted(loudness, key=loudness.__getitem__, reverse=True)[: self._limit]
        self.drop_ended_loops()
        for voice in list(self._loops):
            if voice in loudness and voice not in chosen:
                self._output.fade_out(self._loops.pop(voice).channel, 0)
            else:
                self._update(voice, self._loops)
        for voice in chosen:
            if voice not in self._loops and loudness[voice] > 0:
                self._open_channel(voice, 1, self._loops)

    def _is_due(self, voice: Voice) -> bool:
        return not voice._loop or (not self.held and self._voices.is_running(voice))

    def _open_channel(self, voice: Voice, share: float, group: dict[Voice, _Heard]) -> None:
        speaker = self._output.speaker()
        if speaker is None:
            return
        sides, gain = self._sides(voice, share), 0 if voice._fade else voice._volume
        try:
            channel = speaker.play_effect(voice._sound, _pitch_of(voice), voice._loop, gain, sides)
        except HanteiError:
            voice.stop()  # A damaged loop would be tried again on every step.
            raise
        if channel is not None:
            group[voice] = _Heard(channel, share, sides, gain)
            if voice._fade:
                self._update(voice, group)

    def _update(self, voice: Voice, group: dict[Voice, _Heard]) -> None:
        heard = group[voice]
        if voice._stopped or not heard.channel.playing:
            self._output.fade_out(group.pop(voice).channel, voice._fade)
            return
        if (sides := self._sides(voice, heard.share)) != heard.sides:
            heard.sides = sides
            heard.channel.set_sides(*sides)
        gain = voice._volume if self._is_due(voice) else None
        if gain is None and heard.gain is not None:
            heard.channel.pause(SHORTEST_FADE)
        elif gain is not None and heard.gain is None:
            heard.channel.fade_to(gain, SHORTEST_FADE)
        elif gain is not None and gain != heard.gain:
            heard.channel.fade_to(gain, max(voice._fade, _VOLUME_GLIDE))
        heard.gain = gain

    def _sides(self, voice: Voice, share: float) -> tuple[float, float]:
        nearness, pan = self._placing(voice)
        return side_gains(self.volume * share * nearness, voice._pan + pan)

    def _placing(self, voice: Voice) -> tuple[float, float]:
        """The gain and the pan that come of where it is."""
        at, scenes = voice._at, self._voices.scenes
        scene = None if at is None else self._voices.scene_of(voice)
        if scene is None or scenes is None:
            return 1, 0
        point = at if isinstance(at, Vec) else Vec(*at.center)
        return heard_from(scenes.views(scene), point, voice._reach)

    def _make_room(self, voice: Voice, nearness: float) -> bool:
        """Stop the oldest effect if there are too many. False if this one is not worth playing."""
        twin = self._twin_of(voice)
        if twin is not None and twin._volume > 0 and self._placing(twin)[0] >= nearness:
            return False
        once = self._once = {v: heard for v, heard in self._once.items() if heard.channel.playing}
        same = [other for other in once if other._sound == voice._sound]
        if twin is not None and twin in once:
            leaving = twin
        elif len(same) >= _SAME_SOUND_VOICES:
            leaving = same[0]
        elif len(once) >= self._limit:
            leaving = next(iter(once))
        else:
            return True
        if voice._volume == 0:
            return False
        heard = once.pop(leaving)
        if heard.just_begun:
            heard.channel.stop()
        else:
            self._output.fade_out(heard.channel, 0)
        return True

    def _twin_of(self, voice: Voice) -> Voice | None:
        """A copy that has started at this same moment."""
        for other, heard in reversed(self._once.items()):
            if not heard.just_begun:
                break
            if other._sound == voice._sound and _pitch_of(other) == _pitch_of(voice):
                return other
        return None


def _pitch_of(voice: Voice) -> float:
    return float(2 ** (round(math.log2(voice._pitch) * _PITCH_STEPS) / _PITCH_STEPS))
