"""Many frames in one picture."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType

import pygame

from hantei._suggest import did_you_mean
from hantei.media.assets.aseprite import MAX_SHEET_FRAMES, read_aseprite
from hantei.media.graphics.animation import Animation
from hantei.media.graphics.image import Image, as_image
from hantei.media.graphics.surfaces import FilePath


class SpriteSheet:
    """A picture cut into frames, numbered from 0 along each row. `sheet[3]` is a frame.

    Args:
        image: The whole picture.
        frame_size: A frame's width and height, or one number for both.
        margin: Pixels round the edge of the picture.
        spacing: Pixels between frames.
        animations: Frame numbers by name, such as `{"run": [1, 2, 3]}`.
        steps: How long each frame of those animations is shown.

    >>> strip = Image.from_text("rgb", {"r": "red", "g": "green", "b": "blue"}, scale=8)
    >>> sheet = SpriteSheet(strip, 8, animations={"glow": [0, 2]})
    >>> len(sheet), sheet.animation("glow").frame(6) is sheet[2]
    (3, True)
    """

    def __init__(
        self,
        image: Image | pygame.Surface,
        frame_size: int | Sequence[int],
        *,
        margin: int = 0,
        spacing: int = 0,
        animations: Mapping[str, Iterable[int]] | None = None,
        steps: int = 6,
    ) -> None:
        whole = as_image(image)
        w, h = frame_size if isinstance(frame_size, Iterable) else (frame_size, frame_size)
        if margin < 0 or spacing < 0:
            raise ValueError(f"margin and spacing must be 0 or more, not {margin} and {spacing}.")
        if not (1 <= w <= whole.width - margin and 1 <= h <= whole.height - margin):
            raise ValueError(f"frame_size {frame_size} does not fit an image of {whole.size}.")
        if any(number % 1 for number in (w, h, margin, spacing)):
            raise ValueError("frame_size, margin and spacing must be whole numbers of pixels.")
        w, h, margin, spacing = int(w), int(h), int(margin), int(spacing)
        tops = range(margin, whole.height - h + 1, h + spacing)
        lefts = range(margin, whole.width - w + 1, w + spacing)
        if len(tops) * len(lefts) > MAX_SHEET_FRAMES:
            raise ValueError(
                f"frame_size {frame_size} cuts an image of {whole.size} into more than "
                f"{MAX_SHEET_FRAMES:,} frames, which is the limit. It is a frame's size in pixels."
            )
        self._frames = tuple(whole.cropped((x, y, w, h)) for y in tops for x in lefts)
        self._animations = {
            name: Animation([self[number] for number in numbers], steps)
            for name, numbers in (animations or {}).items()
        }

    @classmethod
    def load(cls, path: FilePath, *, steps_per_second: int = 60) -> SpriteSheet:
        """Read Aseprite's JSON export (hash or array). Each tag becomes an animation.

        `steps_per_second` turns its milliseconds into steps.
        """
        sheet = cls.__new__(cls)
        sheet._frames, sheet._animations = read_aseprite(path, steps_per_second)
        return sheet

    @property
    def frames(self) -> tuple[Image, ...]:
        """Every frame, in order."""
        return self._frames

    @property
    def animations(self) -> Mapping[str, Animation]:
        """Every animation, by name."""
        return MappingProxyType(self._animations)

    def animation(self, name: str) -> Animation:
        """The animation of that name."""
        if name not in self._animations:
            known = ", ".join(map(repr, self._animations)) or "none"
            hint = did_you_mean(name, self._animations) or f" It has {known}."
            raise ValueError(f"The sprite sheet has no animation {name!r}.{hint}")
        return self._animations[name]

    def __getitem__(self, number: int) -> Image:
        if isinstance(number, str):
            raise TypeError(f"Frames have numbers. For an animation: sheet.animation({number!r})")
        if not -len(self) <= number < len(self):
            raise IndexError(f"There is no frame {number}: the sheet has 0 to {len(self) - 1}.")
        return self._frames[number]

    def __len__(self) -> int:
        return len(self._frames)

    def __iter__(self) -> Iterator[Image]:
        return iter(self._frames)

    def __deepcopy__(self, memo: object) -> SpriteSheet:
        return self

    def __repr__(self) -> str:
        return f"<SpriteSheet of {len(self)} frames, animations {list(self._animations)}>"
