"""A clip on one of SDL's channels, with fades that do not wait for the game's frames."""

import atexit
import threading
import time
from collections.abc import Callable
from contextlib import suppress

import pygame

from hantei.media.platforms.desktop.sound.clips import Clip

_MAX_CHANNELS = 256
_FADE_TICK = 0.01  # seconds; SDL reads a channel's volume once a buffer, which is as often

mixer_lock = threading.RLock()
"""Held while a channel is chosen or changed, by the game's thread and by the others."""


def free_channel() -> pygame.mixer.Channel | None:
    count = pygame.mixer.get_num_channels()
    for number in range(_MAX_CHANNELS):
        if number == count:
            count += 8
            pygame.mixer.set_num_channels(count)
        channel = pygame.mixer.Channel(number)
        # find_channel would take one that is between two queued clips.
        if channel.get_sound() is None and not channel.get_busy():
            return channel
    return None


class ClipChannel:
    """Once its clip has ended, SDL's channel may be someone else's, even for the same clip."""

    _owners: dict[int, object] = {}  # By the number of SDL's channel.

    def __init__(self, gain: float, sides: tuple[float, float]) -> None:
        self._gain, self._sides = gain, sides
        self._format = pygame.mixer.get_init()
        self._channel: pygame.mixer.Channel | None = None
        self._clips: tuple[Clip, ...] = ()
        self._token = object()
        self._paused = False
        self._fade = gain, gain, 0.0, 0.0  # From, to, when it began, and seconds.
        self._after_fade: Callable[[], None] | None = None

    def start(self, clip: Clip, loop: bool = False) -> bool:
        """False if there is no free channel."""
        with mixer_lock:
            channel = self._channel = free_channel()
            if channel is None:
                return False
            self._owners[channel.id], self._clips = self._token, (clip,)
            # Before, for the first buffer; and after, because pygame may reset it.
            self._set_volume(channel)
            channel.play(clip, -1 if loop else 0)
            self._set_volume(channel)
            return True

    @property
    def playing(self) -> bool:
        return self._own_channel() is not None

    def set_sides(self, left: float, right: float) -> None:
        with mixer_lock:
            self._sides = left, right
            if channel := self._own_channel():
                self._set_volume(channel)

    def fade_to(self, gain: float, seconds: float) -> None:
        with mixer_lock:
            if self._paused and (channel := self._own_channel()):
                channel.unpause()
            self._paused = False
            if (gain, None) != (self._fade[1], self._after_fade):
                self._begin_fade(gain, seconds, None)

    def pause(self, seconds: float) -> None:
        self._begin_fade(0, seconds, self._pause_now)

    def stop(self, seconds: float = 0) -> None:
        self._begin_fade(0, seconds, self._stop_now)

    def advance_fade(self) -> bool:
        """False once the fade is over."""
        first, last, began, seconds = self._fade
        share = min(1, (time.monotonic() - began) / seconds) if seconds else 1
        self._gain = first + (last - first) * share
        if channel := self._own_channel():
            self._set_volume(channel)
        if share == 1 and self._after_fade is not None:
            self._after_fade()
        return share < 1 and self.playing

    def _begin_fade(self, gain: float, seconds: float, then: Callable[[], None] | None) -> None:
        with mixer_lock:
            seconds = 0 if self._gain == gain else seconds
            self._fade, self._after_fade = (self._gain, gain, time.monotonic(), seconds), then
            if self.advance_fade():
                _fader.add(self)

    def _pause_now(self) -> None:
        self._paused = True
        if channel := self._own_channel():
            channel.pause()

    def _stop_now(self) -> None:
        # Stopping a clip starts the one that is queued behind it.
        for _ in self._clips:
            if channel := self._own_channel():
                channel.stop()
        self._channel, self._clips, self._after_fade = None, (), None

    def _own_channel(self) -> pygame.mixer.Channel | None:
        channel = self._channel
        if channel is None or pygame.mixer.get_init() != self._format:
            return None
        if channel.id >= pygame.mixer.get_num_channels():
            return None
        mine = self._owners[channel.id] is self._token and channel.get_sound() in self._clips
        return channel if mine else None

    def _set_volume(self, channel: pygame.mixer.Channel) -> None:
        left, right = (side * self._gain for side in self._sides)
        # SDL cannot pan a mono mixer, and forgets the pan when a queued clip starts.
        if left == right or (self._format and self._format[2] == 1):
            channel.set_volume(max(left, right))
        else:
            channel.set_volume(left, right)


class _Fader:
    """A thread that moves the fades along, and lives only while there are some."""

    def __init__(self) -> None:
        self._fading: set[ClipChannel] = set()
        self._thread: threading.Thread | None = None

    def add(self, channel: ClipChannel) -> None:
        self._fading.add(channel)
        if self._thread is None:
            self._thread = threading.Thread(target=self._run, name="hantei fades", daemon=True)
            self._thread.start()

    def finish(self) -> None:
        with mixer_lock:
            self._fading.clear()

    def _run(self) -> None:
        while True:
            time.sleep(_FADE_TICK)
            with mixer_lock:
                fading, self._fading = self._fading, set()
                with suppress(pygame.error):  # The game has closed the mixer.
                    self._fading = {channel for channel in fading if channel.advance_fade()}
                if not self._fading:
                    self._thread = None
                    return


_fader = _Fader()
atexit.register(_fader.finish)  # It runs before pygame's own, which closes the mixer.
