"""What every platform provides. `current.py` chooses between `desktop` and `browser`."""

from typing import Any, Protocol

import pygame

from hantei.media.audio.sound import Sound
from hantei.media.platforms.events import DeviceEvent


class Devices(Protocol):
    def gamepads(self) -> list[int]:
        """The gamepads that are plugged in."""

    def poll(self) -> list[DeviceEvent]:
        """What has happened since the last call."""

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


class Voice(Protocol):
    """One playing of a sound."""

    @property
    def sound(self) -> Sound: ...
    @property
    def playing(self) -> bool: ...
    def set_volume(self, volume: float) -> None: ...
    def stop(self, seconds: float = 0) -> None: ...


class Speaker(Protocol):
    """Plays clips. It gives None for a voice if it has no room for another."""

    def open(self) -> str | None:
        """Make sure that the device is open. If it cannot be, say why."""

    def clip(self, sound: Sound, pitch: float = 1, music: bool = False) -> Any:
        """The sound in whatever form this speaker plays. It is kept for the next time."""

    def play_effect(
        self, sound: Sound, clip: Any, volume: float, left: float, right: float
    ) -> Voice | None:
        """`left` and `right` scale the volume on each side."""

    def play_music(
        self, sound: Sound, clip: Any, volume: float, loop: bool, fade: float
    ) -> Voice | None: ...
