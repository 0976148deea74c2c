"""Pictures shown one after another."""

import os
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate, islice
from math import floor
from numbers import Real
from types import MappingProxyType

import pygame

from hantei.geometry import Box
from hantei.media.assets.frame_files import callers_folders, frame_files, load_frame
from hantei.media.graphics.image import Image, as_image
from hantei.media.graphics.placing import Area, area_parts
from hantei.media.graphics.surfaces import FilePath
from hantei.media.graphics.texture import Timeline

MAX_FRAMES = 100_000
_FOREVER = 1 << 61  # steps; twice this still fits a compiled integer


class Animation:
    """Frames and how many steps each is shown. It holds no clock, so objects can share one.

    Args:
        frames: The pictures or their files' names, in order. Or a folder, or a pattern such as
            "walk*.png", whose files go in natural order: walk10 follows walk9.
        steps: How long each frame lasts: one whole number for all, or one for each.
        loop: Whether it starts again. If not, it stays on the last frame.
        slices: Named boxes on the frames, for `Sprite.attach`. Each name has a box or None for
            every frame, measured from the frame's top-left.

    >>> lit, dark = (Image.from_text("o", {"o": color}) for color in ("yellow", "brown"))
    >>> lamp = Animation([lit, dark], steps=[30, 10])
    >>> lamp.frame(29) is lit, lamp.frame(30) is dark, lamp.frame(40) is lit
    (True, True, True)
    """

    def __init__(
        self,
        frames: Iterable[Image | pygame.Surface | FilePath] | FilePath,
        steps: int | Sequence[int] = 6,
        *,
        loop: bool = True,
        slices: Mapping[str, Sequence[Area | None]] | None = None,
    ) -> None:
        self._frames = _images(frames)
        if not self._frames:
            raise ValueError("frames is empty: an animation needs at least one picture.")
        each = list(steps) if isinstance(steps, Iterable) else [steps] * len(self._frames)
        if len(each) != len(self._frames):
            raise ValueError(f"steps has {len(each)} numbers for {len(self._frames)} frames.")
        if not all(isinstance(count, Real) and count >= 1 and count % 1 == 0 for count in each):
            raise ValueError(f"steps must be whole numbers, 1 or more, not {steps}.")
        ends = [min(end, _FOREVER) for end in accumulate(int(count) for count in each)]
        self._timeline = Timeline([frame._texture for frame in self._frames], ends, bool(loop))
        self._slices = {
            name: _boxes(name, areas, len(self._frames)) for name, areas in (slices or {}).items()
        }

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

    @property
    def slices(self) -> Mapping[str, tuple[Box | None, ...]]:
        """For each name, its box on every frame, or None on a frame that lacks it."""
        return MappingProxyType(self._slices)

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


def timeline_of(animation: Animation) -> Timeline:
    return animation._timeline


def _images(frames: Iterable[Image | pygame.Surface | FilePath] | FilePath) -> tuple[Image, ...]:
    if isinstance(frames, str | os.PathLike):
        frames = frame_files(frames, callers_folders())
    given = list(islice(frames, MAX_FRAMES + 1))
    if len(given) > MAX_FRAMES:
        raise ValueError(f"An animation can have at most {MAX_FRAMES:,} frames.")
    if all(type(frame) is Image for frame in given):
        return tuple(given)  # type: ignore[arg-type]
    folders = callers_folders()
    return tuple(
        load_frame(each, folders, number) if isinstance(each, str | os.PathLike) else as_image(each)
        for number, each in enumerate(given)
    )


def _boxes(name: str, areas: Sequence[Area | None], count: int) -> tuple[Box | None, ...]:
    if len(areas) != count:
        raise ValueError(
            f"The slice {name!r} has {len(areas)} entries for {count} frames. "
            "Give each frame a box or None."
        )
    return tuple(
        area if area is None or isinstance(area, Box) else Box(*area_parts(area)) for area in areas
    )
