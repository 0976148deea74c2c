"""Pictures and animations as renderers take them."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pygame

_SERIALS = count(1)


class Texture:
    """A surface, and what a renderer has worked out from it.

    One that is not `constant` may be painted on at any time, so nothing is kept for it.
    """

    surface: pygame.Surface
    width: int
    height: int
    constant: bool
    serial: int  # Names it in caches, without keeping it alive.
    # The blitter's own copy: SDL may move or free a surface's pixels at any time.
    pixels: Any
    runs: Any
    pixels_address: int
    runs_address: int
    kinds: int
    mirrored: Texture | None

    def __init__(self, surface: pygame.Surface, constant: bool = True) -> None:
        self.surface = surface
        self.width, self.height = surface.get_size()
        self.constant = constant
        self.serial = next(_SERIALS)
        self.forget_pixels()

    def forget_pixels(self) -> None:
        self.pixels = self.runs = self.mirrored = None
        self.pixels_address = 0
        self.runs_address = 0
        self.kinds = 0


class Timeline:
    """Which frame of an animation shows when."""

    textures: list[Texture]
    ends: list[int]  # The step at which each frame gives way to the next.
    duration: int
    loop: bool

    def __init__(self, textures: list[Texture], ends: list[int], loop: bool) -> None:
        self.textures, self.ends, self.loop = textures, ends, loop
        self.duration = ends[len(ends) - 1]

    def index(self, step: int) -> int:
        if self.loop:
            step = (step % self.duration + self.duration) % self.duration
        low, high = 0, len(self.ends) - 1
        while low < high:
            middle = (low + high) >> 1
            end = self.ends[middle]
            if step < end:
                high = middle
            else:
                low = middle + 1
        return low
