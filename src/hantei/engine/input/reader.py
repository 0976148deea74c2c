"""Passes each step's `Input` on to the pads, the mouse and the buttons on screen."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from hantei.engine.input.pad import Mouse, Pad
from hantei.engine.input.rebinding import Rebinding
from hantei.engine.input.step_input import Input, PadInput

_IDLE = PadInput()


class ScreenButton(Protocol):
    def __call__(self, mouse: Mouse, /) -> tuple[int, int]:
        """Follow the mouse and fingers. Returns a player, and the bits of the buttons held."""


class InputReader:
    def __init__(self, pads: Sequence[Pad], mouse: Mouse) -> None:
        self._pads, self._mouse = pads, mouse
        self._kept_presses = [0] * len(pads)
        self.rebinding = Rebinding()

    def read(self, state: Input, buttons: Iterable[ScreenButton]) -> None:
        self.rebinding.key = state._key
        self._mouse._update(state)
        for button in buttons:
            player, bits = button(self._mouse)
            self._kept_presses[player] |= bits
        for player, pad in enumerate(self._pads):
            now = state._pads[player] if player < len(state._pads) else _IDLE
            if self._kept_presses[player]:
                now = now._replace(buttons=now.buttons | self._kept_presses[player])
                self._kept_presses[player] = 0
            pad._update(now)

    def keep_presses(self, state: Input) -> None:
        """During hit-stop: what is pressed now counts on the next step that is read."""
        for player, (pad, now) in enumerate(zip(self._pads, state._pads, strict=False)):
            self._kept_presses[player] |= now.buttons & ~pad._now
