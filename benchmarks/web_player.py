"""One side of `web.py`: plays a game's busiest scene. The same file runs natively and in a page."""

import time
from types import ModuleType

import hantei as ht
from hantei.engine.core.game import game_state
from hantei.media.platforms.current import IN_BROWSER, open_window

BLEND = 0.5  # A display's frames fall between steps.


class Player:
    def __init__(self, scene: ModuleType) -> None:
        plain = ht.Game.__init__
        ht.Game.__init__ = lambda *given, **named: plain(*given, **named, history=True)
        try:
            self.game, self._player = scene.busiest()
        finally:
            ht.Game.__init__ = plain
        self._draw = game_state(self.game).draw
        self._draw(BLEND)
        self._window = open_window(self.game.size, "Benchmark", False) if IN_BROWSER else None

    def play(self, frames: int) -> list[tuple[float, float]]:
        """The milliseconds of each frame, and of handing its picture to the page.

        This is real time, because a page cannot read its processor time.
        """
        times = []
        for _ in range(frames):
            buttons = self._player(self.game)
            start = time.perf_counter()
            self.game.step(buttons or ())
            canvas = self._draw(BLEND)
            drawn = time.perf_counter()
            if self._window:
                self._window.show(canvas.surface)
            times.append((1000 * (drawn - start), 1000 * (time.perf_counter() - drawn)))
        return times
