"""What one camera leaves out of its picture."""

from typing import Any

EFFECTS = frozenset({"particles", "popups", "darkness"})


class CameraFilter:
    """It is false while it hides nothing but effects.

    Attributes:
        names: Effects, collision layers and the layers of levels.
        classes: Classes of game object. Their subclasses are hidden too.
        things: Game objects, swarms, lights and rooms, by `id`, as a game may define `__eq__`.
    """

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.classes: tuple[type, ...] = ()
        self.things: dict[int, Any] = {}

    def __bool__(self) -> bool:
        return bool(self.classes or self.things) or not self.names <= EFFECTS

    def hide(self, what: Any) -> None:
        self.show(what)
        if isinstance(what, str):
            self.names.add(what)
        elif isinstance(what, type):
            self.classes += (what,)
        else:
            kept = (each for each in self.things.values() if not getattr(each, "removed", False))
            self.things = {id(each): each for each in (*kept, what)}

    def show(self, what: Any) -> None:
        if isinstance(what, str):
            self.names.discard(what)
        self.classes = tuple(each for each in self.classes if each is not what)
        self.things.pop(id(what), None)

    def shown_of(self, things: list[Any]) -> list[Any]:
        return [each for each in things if not self.hides(each)] if self else things

    def hides(self, thing: Any) -> bool:
        """Of a game object, a body or a swarm."""
        if id(thing) in self.things or isinstance(thing, self.classes):
            return True
        return bool(self.names) and thing.layer in self.names
