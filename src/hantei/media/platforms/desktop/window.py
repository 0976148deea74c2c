"""A resizable window that shows a picture of a fixed size."""

import os
import sys

import pygame
from pygame._sdl2.video import Renderer, Texture

from hantei._errors import HanteiError
from hantei.media.platforms.desktop.devices import Devices

_NEAREST, _LINEAR = 0, 1
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
# SDL reads these from the environment when its video starts.
_HINTS = {
    "SDL_IME_SHOW_UI": "1",  # Else Windows shows no list of an input method's candidates.
    # Else Windows stretches the window on a scaled display, which blurs it.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
}


def letterbox(
    picture: tuple[int, int], window: tuple[int, int], whole: bool
) -> tuple[int, int, int, int]:
    """The largest centred x, y, width and height that keep the picture's proportions.

    With `whole`, the scale is a whole number, unless the window is smaller than the picture.

    >>> letterbox((320, 240), (1000, 600), whole=True)
    (180, 60, 640, 480)
    """
    scale = min(window[0] / picture[0], window[1] / picture[1])
    if whole and scale >= 1:
        scale = int(scale)
    width, height = max(1, round(picture[0] * scale)), max(1, round(picture[1] * scale))
    return (window[0] - width) // 2, (window[1] - height) // 2, width, height


def nominal_rate(reported: int) -> int:
    """Windows rounds a display's rate down, and many are just under their nominal one.

    >>> [nominal_rate(rate) for rate in (23, 59, 60, 74, 119, 143, 144, 164)]
    [24, 60, 60, 75, 120, 144, 144, 165]
    """
    is_round = reported % 5 == 0 or reported % 12 == 0
    nearly = (reported + 1) % 5 == 0 or (reported + 1) % 12 == 0
    return reported + 1 if nearly and not is_round else reported


class Window:
    """The window and the devices that send events to it."""

    def __init__(self, size: tuple[int, int], title: str, pixel_art: bool = False) -> None:
        for name, value in _HINTS.items():
            os.environ.setdefault(name, value)
        try:
            pygame.display.init()
            asked_for = os.environ.get("SDL_VIDEODRIVER")
            if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked_for:
                raise pygame.error("no display was found")
            self._window = pygame.Window(
                title, _opening_size(size), resizable=True, allow_high_dpi=True
            )
            self._renderer = _open_renderer(self._window)
        except (pygame.error, RuntimeError) as error:
            raise HanteiError(
                f"Cannot open a window: {error}. To run without one, use "
                "`hantei play NAME --headless` or `hantei run GAME.py --headless`."
            ) from None
        self._window.set_icon(_icon())
        self._fullscreen = False
        self._texture: Texture | None = None
        self._texture_kind: object = None
        self.configure(size, title, pixel_art)
        self.devices = Devices(self._to_screen, lambda: self._window.size)

    def configure(self, size: tuple[int, int], title: str, pixel_art: bool) -> None:
        """Get ready for another game in the same window."""
        self._size, self._pixel_art = size, pixel_art
        self._window.title = title

    @property
    def refresh_rate(self) -> int:
        """Frames a second that the fastest display shows; 60 if it does not say."""
        return nominal_rate(max(pygame.display.get_desktop_refresh_rates(), default=0) or 60)

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        if value != self._fullscreen:
            self._fullscreen = value
            if value:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def show(self, picture: pygame.Surface) -> None:
        """Scale the picture into the window. With vsync, this waits for the display."""
        size = picture.get_size()
        # An enlarged picture goes where the game's own would, so that the mouse agrees with it.
        scale = size[0] // self._size[0]
        own = self._size if size == (self._size[0] * scale, self._size[1] * scale) else size
        place = letterbox(own, self._pixels(), self._pixel_art)
        # Whole-number scales stay sharp; the others are smoothed so that lines stay even.
        kind = (size, _LINEAR if place[2] % size[0] else _NEAREST)
        if self._texture is None or kind != self._texture_kind:
            self._texture = Texture(self._renderer, size, streaming=True, scale_quality=kind[1])
            self._texture_kind = kind
        self._texture.update(picture)
        self._renderer.draw_color = (0, 0, 0, 255)
        self._renderer.clear()
        self._texture.draw(dstrect=place)
        self._renderer.present()

    def close(self) -> None:
        self.devices.close()
        self._texture = None
        del self._renderer
        self._window.destroy()

    def _pixels(self) -> tuple[int, int]:
        """On a scaled display under macOS or Wayland, this is more than the window's size."""
        width, height = self._renderer.get_viewport().size
        return max(1, width), max(1, height)

    def _to_screen(self, across: float, down: float) -> tuple[float, float]:
        size = self._pixels()
        left, top, width, height = letterbox(self._size, size, self._pixel_art)
        return (
            (across * size[0] - left) * self._size[0] / width,
            (down * size[1] - top) * self._size[1] / height,
        )


def _open_renderer(window: pygame.Window) -> Renderer:
    try:
        return Renderer(window, vsync=True)
    except (pygame.error, RuntimeError):
        return Renderer(window, accelerated=0)


def _opening_size(size: tuple[int, int]) -> tuple[int, int]:
    """The largest whole multiple that leaves a margin on the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    room = (int(desktop[0] * 0.9), int(desktop[1] * 0.9))
    return letterbox(size, room, whole=True)[2:]


def _icon() -> pygame.Surface:
    """The one given to `hantei pack --icon`, or else hantei's own."""
    bundle = getattr(sys, "_MEIPASS", None)
    if bundle and os.path.isfile(packed := os.path.join(bundle, "hantei-icon.png")):
        return pygame.image.load(packed)
    icon = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.rect(icon, "#41a6f6", (4, 22, 38, 38), border_radius=6)
    pygame.draw.circle(icon, "#ffcd4a", (42, 22), 19)
    return icon
