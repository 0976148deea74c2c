"""The contacts of the last few seconds."""

from collections.abc import Iterator
from typing import NamedTuple

from hantei.engine.core.contact_delivery import changes_in
from hantei.engine.core.game import Game
from hantei.engine.core.scene import Scene, scene_state
from hantei.physics import Contact, ContactState

_STEPS_KEPT = 900
_MOST_IN_A_STEP = 100
_LINGER = 12  # steps for which a contact that began is still drawn


class _Entry(NamedTuple):
    scene: type
    scene_steps: int
    contacts: list[Contact]


class ContactLog:
    """Each ENTER and EXIT by step. Steps that are run again after a rewind are logged again."""

    def __init__(self) -> None:
        self._steps: dict[int, _Entry | None] = {}

    def add(self, game: Game) -> None:
        self._steps.pop(game.steps, None)
        self._steps[game.steps] = None
        for scene in game.scenes:
            if scene_state(scene).moving:
                changes = changes_in(scene_state(scene).contacts, _MOST_IN_A_STEP)
                self._steps[game.steps] = _Entry(type(scene), scene.steps, changes)
        if len(self._steps) > _STEPS_KEPT:
            del self._steps[next(iter(self._steps))]

    def newest_first(self, game: Game, scene: Scene) -> Iterator[tuple[int, Contact]]:
        """The scene's contacts up to now, each with its step."""
        step, left = game.steps, scene.steps
        while step in self._steps and left > 0:
            entry = self._steps[step]
            if entry is not None and entry[:2] == (type(scene), left):
                yield from ((step, contact) for contact in reversed(entry.contacts))
                left -= 1
            step -= 1

    def recent(self, game: Game, scene: Scene) -> list[tuple[float, Contact]]:
        """The last step's contacts, and those that began just before, each with its freshness."""
        found = []
        for step, contact in self.newest_first(game, scene):
            age = game.steps - step
            if age >= _LINGER:
                break
            if age and contact.state == ContactState.ENTER:
                found.append((1 - age / _LINGER, contact))
        return [*reversed(found), *((1.0, contact) for contact in scene_state(scene).contacts)]
