"""One side of `web.py`: plays a game's busiest scene. The same file runs natively and in a page."""

from types import ModuleType

import hantei as ht
from hantei.engine.core.game import game_state
from hantei.media.platforms.current import open_window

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
        self._canvas = self._draw(BLEND)

    def play(self, frames: int) -> None:
        for _ in range(frames):
            self.game.step(self._player(self.game) or ())
            self._canvas = self._draw(BLEND)

    def show(self, frames: int) -> None:
        window = open_window(self.game.size, "Benchmark", False)
        for _ in range(frames):
            window.show(self._canvas.surface)
