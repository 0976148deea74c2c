"""Window, canvas, images, text, sound and input devices: everything that needs pygame."""

from hantei.media.graphics import palette
from hantei.media.pygame_check import import_pygame_ce

__all__ = ["palette"]

import_pygame_ce()
