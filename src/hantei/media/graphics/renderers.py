"""Chooses what draws on a surface."""

import pygame

from hantei.geometry.hull import COMPILED
from hantei.media.cache import Cache
from hantei.media.graphics.blitter import Blitter
from hantei.media.graphics.pygame_renderer import PygameRenderer
from hantei.media.graphics.sprite_list import Renderer


def renderer_for(surface: pygame.Surface, cache: Cache[pygame.Surface], smooth: bool) -> Renderer:
    """The compiled blitter or, with no compiler, pygame's blits."""
    fallback = PygameRenderer(surface, cache, smooth)
    return Blitter(fallback) if COMPILED else fallback
