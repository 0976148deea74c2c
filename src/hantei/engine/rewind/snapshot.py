"""A whole game at one moment, for `Game.snapshot` and `Game.restore`."""

from types import GeneratorType

from hantei._errors import HanteiError
from hantei.engine.core.game import Game, game_state
from hantei.engine.rewind.history import history_of
from hantei.engine.rewind.keyframe import Keyframe


class Snapshot:
    def __init__(self, game: Game) -> None:
        self.game, self._steps = game, game.steps
        history = self._history = history_of(game) if game_state(game).history else None
        self._keyframe = Keyframe(game, history.script if history else None)
        if self._keyframe.obstacle is not None:
            raise HanteiError(f"Cannot take a snapshot: {_explained(self._keyframe.obstacle)}")
        self._tape = history.tape.first(game.steps) if history else None

    def restore(self) -> None:
        self._keyframe.restore()
        if self._history is not None and self._tape is not None:
            self._history.continue_from(self._tape)

    def __repr__(self) -> str:
        return f"<snapshot of a game at step {self._steps}>"


def _explained(obstacle: object) -> str:
    if not isinstance(obstacle, GeneratorType) or obstacle.gi_frame is None:
        return f"the game holds {obstacle!r:.80}, and an iterator cannot go back. Use a list."
    code, line = obstacle.gi_code, obstacle.gi_frame.f_lineno
    return (
        f"the generator {code.co_name} waits at {code.co_filename}, line {line}, and cannot go "
        "back. Run it with sequence, with each yield outside with, except and finally, and on a "
        "line of its own or as answer = yield ...; or use a list."
    )
