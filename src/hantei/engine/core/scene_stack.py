"""The scenes of a game, and the changes to them that wait for the end of the step."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from hantei.engine.core.asset_folders import home_folders
from hantei.engine.core.carrying import checked_things, take_out
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, enter, leave
from hantei.engine.core.transitions import Transition

if TYPE_CHECKING:
    from hantei.engine.core.game import Game

SceneSource = Scene | Callable[[], Scene]
_Change = tuple[Literal["switch", "push", "pop", "quit"], Scene | None]
_MOST_CHANGES = 1000  # in one step


class SceneStack:
    """`scenes` is bottom first. `on_quit` is called when the game is to end."""

    def __init__(self, game: "Game", on_quit: Callable[[], None]) -> None:
        self._game, self._on_quit = game, on_quit
        self.scenes: list[Scene] = []
        self.transition: Transition | None = None
        self._arriving: Scene | None = None
        self._changes: list[_Change] = []
        self._carrying: list[tuple[Scene, GameObject]] = []  # Each with the scene that it is for.

    @property
    def covering(self) -> bool:
        """Whether a transition is hiding the old scene, which stands still meanwhile."""
        return self._arriving is not None

    @property
    def settled(self) -> bool:
        """Whether the top scene is to stay."""
        return not self._changes and not self.covering

    def switch(self, source: SceneSource, transition: str | None = None, carry: Any = ()) -> None:
        things = checked_things(carry)
        if transition is None:
            scene = make_scene(source)
            self._changes.append(("switch", scene))
            self._carrying += [(scene, thing) for thing in things]
        elif not self.covering:
            scene = make_scene(source)
            self._carrying += [(scene, thing) for thing in things]
            self.transition = Transition(transition, max(1, self._game.seconds(0.25)))
            self._arriving = scene

    def push(self, source: SceneSource) -> None:
        self._changes.append(("push", make_scene(source)))

    def pop(self) -> None:
        self._changes.append(("pop", None))

    def quit(self) -> None:
        self._changes.append(("quit", None))

    def pop_and(self, action: Callable[[], object] | None) -> None:
        """Pop the top scene before whatever `action` pushes or pops."""
        waiting = len(self._changes)
        if action is not None:
            action()
        # A switch ends the scene anyway, and popping it first could end the game.
        switching = any(change == "switch" for change, _ in self._changes[waiting:])
        if not switching and not self.covering:
            self._changes.insert(waiting, ("pop", None))

    def step_transition(self) -> None:
        transition = self.transition
        if transition is None:
            return
        transition.age += 1
        if transition.age == transition.half and self._arriving is not None:
            self._changes.append(("switch", self._arriving))
            self._arriving = None
        elif transition.age >= 2 * transition.half:
            self.transition = None

    def apply_changes(self) -> None:
        for _ in range(_MOST_CHANGES):
            if not self._changes or not self._game.running:
                return
            change, scene = self._changes.pop(0)
            if change == "quit" or (change == "pop" and len(self.scenes) == 1):
                self._on_quit()
            elif change == "pop":
                self._leave_top()
            elif scene is not None:
                carried = take_out(thing for to, thing in self._carrying if to is scene)
                self._carrying = [each for each in self._carrying if each[0] is not scene]
                while change == "switch" and self.scenes:
                    self._leave_top()
                self.scenes.append(scene)
                self.find_assets_beside(type(scene))
                enter(scene, self._game, carried)
        raise RuntimeError("Scenes keep starting each other from start(). Switch in update().")

    def find_assets_beside(self, source: object) -> None:
        source = type(source) if isinstance(source, Scene) else source
        folders = self._game.assets.folders
        folders += [each for each in home_folders(source) if each not in folders]

    def _leave_top(self) -> None:
        leave(self.scenes[-1])
        self.scenes.pop()


def make_scene(source: SceneSource) -> Scene:
    scene = source() if callable(source) else source
    if not isinstance(scene, Scene):
        raise TypeError(f"A game needs a Scene, such as class Play(ht.Scene), not {source!r}.")
    if "game" in vars(scene):
        raise ValueError(f"This {type(scene).__name__} has been used before. Make a new one.")
    return scene
