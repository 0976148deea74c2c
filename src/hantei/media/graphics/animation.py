"""Pictures shown one after another."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import floor
from numbers import Real

import pygame

from hantei.media.graphics.image import Image, as_image
from hantei.media.graphics.texture import Timeline

_FOREVER = 1 << 61  # steps; twice this still fits a compiled integer


class Animation:
    """Frames and how many steps each is shown. It holds no clock, so objects can share one.

    Args:
        frames: The pictures, in order.
        steps: How long each frame lasts: one whole number for all, or one for each.
        loop: Whether it starts again. If not, it stays on the last frame.

    >>> lit, dark = (Image.from_text("o", {"o": color}) for color in ("yellow", "brown"))
    >>> lamp = Animation([lit, dark], steps=[30, 10])
    >>> lamp.frame(29) is lit, lamp.frame(30) is dark, lamp.frame(40) is lit
    (True, True, True)
    """

    def __init__(
        self,
        frames: Iterable[Image | pygame.Surface],
        steps: int | Sequence[int] = 6,
        *,
        loop: bool = True,
    ) -> None:
        self._frames = tuple(as_image(frame) for frame in frames)
        if not self._frames:
            raise ValueError("frames is empty: an animation needs at least one picture.")
        each = list(steps) if isinstance(steps, Iterable) else [steps] * len(self._frames)
        if len(each) != len(self._frames):
            raise ValueError(f"steps has {len(each)} numbers for {len(self._frames)} frames.")
        if not all(isinstance(count, Real) and count >= 1 and count % 1 == 0 for count in each):
            raise ValueError(f"steps must be whole numbers, 1 or more, not {steps}.")
        ends = [min(end, _FOREVER) for end in accumulate(int(count) for count in each)]
        self._timeline = Timeline([frame._texture for frame in self._frames], ends, bool(loop))

    @property
    def frames(self) -> tuple[Image, ...]:
        """The pictures, in order."""
        return self._frames

    @property
    def duration(self) -> int:
        """The steps that one pass takes."""
        return self._timeline.duration

    @property
    def loop(self) -> bool:
        """Whether it starts again after the last frame."""
        return self._timeline.loop

    def frame(self, step: float) -> Image:
        """The picture to show `step` steps after the animation began."""
        return self._frames[self._timeline.index(floor(max(-_FOREVER, min(_FOREVER, step))))]

    def finished(self, step: float) -> bool:
        """Whether the last frame has had its time after `step` steps. Never true of a loop."""
        return not self._timeline.loop and step >= self._timeline.duration

    def __deepcopy__(self, memo: object) -> "Animation":
        return self

    def __repr__(self) -> str:
        return f"<Animation of {len(self._frames)} frames, {self.duration} steps>"
