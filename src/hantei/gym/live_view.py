"""The window of `render_mode="human"`."""

import math
import os
import warnings
from weakref import WeakSet

from hantei._errors import HanteiError
from hantei.engine.checks import screen_size
from hantei.engine.core.game import Game, game_state
from hantei.engine.runtime.clock import FrameLimiter
from hantei.engine.runtime.setup import Setup
from hantei.media.platforms.current import open_window

_open_views: "WeakSet[LiveView]" = WeakSet()


class LiveView:
    """Shows a game at its true speed. With no display, or once it is closed, it does nothing."""

    def __init__(self, setup: Setup) -> None:
        # Else SDL turns a request to end the program into one to close the window.
        os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
        try:
            self._window = open_window(screen_size(setup.size), setup.title, setup.pixel_art)
        except HanteiError as error:
            cause = str(error).partition(" To run without one")[0]
            warnings.warn(f'{cause} For pictures, use render_mode="rgb_array".', stacklevel=3)
            return
        _open_views.add(self)
        self._steps_a_frame = math.ceil(setup.steps_per_second / self._window.refresh_rate)
        self._limiter = FrameLimiter(setup.steps_per_second / self._steps_a_frame)

    def after_step(self, game: Game) -> None:
        if self in _open_views and game.steps % self._steps_a_frame == 0:
            self._limiter.wait()
            self.show(game)

    def show(self, game: Game) -> None:
        for event in self._window.devices.poll() if self in _open_views else ():
            if event.kind == "close" or event[:3] == ("key", "escape", 1):
                # A process has one queue of events, so this may be another window's.
                for view in list(_open_views):
                    view.close()
        if self in _open_views:
            self._window.show(game_state(game).draw().surface)

    def close(self) -> None:
        if self in _open_views:
            _open_views.remove(self)
            self._window.close()
