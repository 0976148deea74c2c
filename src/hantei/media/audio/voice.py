"""The handle of a sound that is playing."""

from collections.abc import Callable
from typing import Any

from hantei.media.audio.checks import checked_fade, checked_pan, checked_place, checked_volume
from hantei.media.audio.sound import Sound


class Voice:
    """One playing of an effect, as `Audio.play` returns it.

    It holds what the game has asked for, and never what the speakers are doing. So it reads the
    same in a silent game, in a replay and after a rewind. Once the sound is over, using it does
    no harm.
    """

    # Set by the player that starts it.
    _number: int
    _on_change: Callable[["Voice"], None]

    def __init__(
        self,
        _sound: Sound,
        _volume: float,
        _pitch: float,
        _pan: float,
        _loop: bool,
        _fade: float,
        _at: Any,
        _reach: float | None,
    ) -> None:
        self._sound, self._pitch, self._loop, self._reach = _sound, _pitch, _loop, _reach
        self._volume, self._pan, self._at = _volume, _pan, _at
        self._fade = _fade  # The seconds that the latest change of volume, or the stop, takes.
        self._stopped = False
        self._scene: Any = None
        self._scene_below: Any = None  # Only until the end of the step in which it began.

    @property
    def volume(self) -> float:
        """From 0 to 1. During a fade, the volume that it is going to."""
        return self._volume

    @volume.setter
    def volume(self, volume: float) -> None:
        self.fade_to(volume, 0)

    @property
    def pan(self) -> float:
        """From -1 (left) to 1 (right). It is added to the pan of a placed sound."""
        return self._pan

    @pan.setter
    def pan(self, pan: float) -> None:
        self._pan = checked_pan(pan)
        self._on_change(self)

    @property
    def at(self) -> Any:
        """The point of the world that it comes from, the object that it follows, or None."""
        return self._at

    @at.setter
    def at(self, at: Any) -> None:
        self._at = checked_place(at)
        self._on_change(self)

    @property
    def stopped(self) -> bool:
        """Whether `stop` has been called, or a loop has ended with its scene or object."""
        return self._stopped

    def fade_to(self, volume: float, seconds: float) -> None:
        """Go smoothly to `volume` over this many `seconds`. At 0 it plays on, unheard."""
        volume, seconds = checked_volume("volume", volume), checked_fade(seconds)
        if not self._stopped and volume != self._volume:
            self._volume, self._fade = volume, seconds
            self._on_change(self)

    def stop(self, fade: float = 0) -> None:
        """End it for good, fading it out over `fade` seconds."""
        fade = checked_fade(fade)
        if not self._stopped:
            self._stopped, self._fade = True, fade
            self._on_change(self)

    def __deepcopy__(self, memo: object) -> "Voice":
        return self

    def __repr__(self) -> str:
        state = "stopped" if self._stopped else "looping" if self._loop else "played once"
        return f"<Voice of {self._sound!r}, {state}>"
