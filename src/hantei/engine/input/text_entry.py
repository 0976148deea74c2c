"""What the engine needs of a scene's text fields."""

from collections.abc import Sequence
from typing import Protocol

from hantei.engine.input.pad import Mouse
from hantei.geometry import Point
from hantei.media.platforms.text_input import TextEdit, TextRequest


class TextEntry(Protocol):
    """The fields of one scene.

    Attributes:
        copied: What was copied or cut on the latest step, or "".
    """

    copied: str

    @property
    def composing(self) -> bool:
        """Whether the field with the focus shows an input method's unfinished text."""

    def read_pointer(self, mouse: Mouse, /) -> None:
        """Follow the mouse. It comes before the buttons on screen, which a grid may cover."""

    def read(self, edits: Sequence[TextEdit], /) -> None:
        """Apply one step's edits, and follow the pads."""

    def take_escape(self) -> bool:
        """Whether Esc closed something here, and so is not for the scene."""

    def request(self) -> TextRequest | None:
        """None while no field has the focus. Fonts decide part of it, so it is not for rules."""

    def index_at(self, point: Point, /, dragging: bool) -> int | None:
        """The place in a field's text that was last drawn at a point. It is not for rules."""
