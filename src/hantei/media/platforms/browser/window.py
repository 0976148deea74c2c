"""The page's canvas, as a window."""

import pygame

from hantei.media.platforms.browser.devices import Devices
from hantei.media.platforms.browser.host import tell_page, worker

_XRGB = (0xFF0000, 0xFF00, 0xFF)


class Window:
    """The page scales the picture, and its frames set the pace."""

    refresh_rate = 60  # A browser does not say.

    def __init__(self, size: tuple[int, int], title: str, pixel_art: bool = False) -> None:
        self._fullscreen = False
        self.configure(size, title, pixel_art)
        self.devices = Devices(self._to_screen, lambda: self._fullscreen)

    def configure(self, size: tuple[int, int], title: str, pixel_art: bool) -> None:
        self._size, self._pixel_art = size, pixel_art
        self._shown_size: tuple[int, int] | None = None
        tell_page("title", title=title)

    @property
    def fullscreen(self) -> bool:
        return self._fullscreen

    @fullscreen.setter
    def fullscreen(self, value: bool) -> None:
        if value != self._fullscreen:
            self._fullscreen = value
            tell_page("fullscreen", wanted=value)

    def show(self, picture: pygame.Surface) -> None:
        size = picture.get_size()
        if picture.get_bytesize() != 4 or picture.get_masks()[:3] != _XRGB:
            converted = pygame.Surface(size, 0, 32, (*_XRGB, 0))
            converted.blit(picture)
            picture = converted
        worker.show(picture.get_buffer(), *size, picture.get_pitch() // 4)
        if size != self._shown_size:
            self._shown_size = size
            # An enlarged picture goes where the game's own would, so that the mouse agrees with it.
            scale = size[0] // self._size[0]
            own = self._size if size == (self._size[0] * scale, self._size[1] * scale) else size
            tell_page("picture", size=own, pixels=size, pixelArt=self._pixel_art)

    def close(self) -> None:
        """The last picture stays on the page."""

    def _to_screen(self, across: float, down: float) -> tuple[float, float]:
        return across * self._size[0], down * self._size[1]
