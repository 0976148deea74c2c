"""What every platform provides. `current.py` chooses between `desktop` and `browser`."""

from typing import Protocol

import pygame

from hantei.media.audio.music import Track
from hantei.media.audio.sound import Sound
from hantei.media.platforms.events import DeviceEvent
from hantei.media.platforms.layouts import Layout
from hantei.media.platforms.text_input import TextRequest


class Devices(Protocol):
    layout: Layout
    """That of the keyboard, as of the last `poll`."""

    def gamepads(self) -> list[int]:
        """The gamepads that are plugged in."""

    def poll(self) -> list[DeviceEvent]:
        """What has happened since the last call."""

    def set_text_input(self, request: TextRequest | None) -> None:
        """Send edits for this field, or stop doing so. It is called on every frame."""

    def copy(self, text: str) -> None:
        """Put text on the clipboard."""

    def close_is_pending(self) -> bool:
        """Whether the next `poll` will ask to close. It takes no event away."""


class Window(Protocol):
    """Shows a picture of a fixed size, scaled to fit."""

    fullscreen: bool

    @property
    def devices(self) -> Devices: ...
    @property
    def refresh_rate(self) -> int: ...
    def configure(self, size: tuple[int, int], title: str, pixel_art: bool) -> None:
        """Get ready for another game in the same window."""

    def show(self, picture: pygame.Surface) -> None: ...
    def close(self) -> None: ...


class Channel(Protocol):
    """One sound in a speaker. It is as loud as its gain, times that of each side."""

    @property
    def playing(self) -> bool:
        """True until it has ended or been stopped, even while it is paused."""

    def set_sides(self, left: float, right: float) -> None: ...
    def fade_to(self, gain: float, seconds: float) -> None:
        """Change the gain in a straight line. If it is paused, it goes on from where it was."""

    def pause(self, seconds: float) -> None:
        """Fade out, and wait there."""

    def stop(self, seconds: float = 0) -> None: ...


class Speaker(Protocol):
    """Decodes and plays. It gives None for a channel if it has no room for another."""

    def open(self) -> str | None:
        """Make sure that the device is open. If it cannot be, say why."""

    def play_effect(
        self, sound: Sound, pitch: float, loop: bool, gain: float, sides: tuple[float, float]
    ) -> Channel | None: ...
    def play_music(self, track: Track, gain: float, volume: float) -> Channel | None:
        """`volume` is that of both sides."""
