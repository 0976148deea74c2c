"""Adds the right spelling to Python's error for an attribute that is looked for in the wrong place.

The message is changed as the error passes, because a `__getattr__` would slow every lookup.
"""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import ParamSpec, TypeVar

from hantei.engine.game_object import GameObject
from hantei.engine.pad import Pad
from hantei.engine.scene import Scene
from hantei.media.canvas import Canvas

P = ParamSpec("P")
R = TypeVar("R")

# What other libraries call our names.
_FOREIGN = (
    (GameObject, ("kill", "destroy", "delete"), "Use its remove()."),
    (GameObject, ("width", "height", "rect", "w", "h"), "Use its bounds, as in self.bounds.w."),
    (GameObject, ("left", "right", "top", "bottom"), "Use its bounds, as in self.bounds.left."),
    (Scene, ("remove",), "An object removes itself, as in coin.remove()."),
    (Canvas, ("rect", "rectangle"), "Use canvas.box((x, y, w, h), color)."),
    (Canvas, ("blit",), "Use canvas.image(image, (x, y))."),
    (Canvas, ("fill",), "Use canvas.clear(color)."),
)


def with_hints(function: Callable[P, R]) -> Callable[P, R]:
    """For the calls through which a game's own code is run."""

    @wraps(function)
    def hinted(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(*args, **kwargs)
        except AttributeError as error:
            message = str(error)
            if error.name and message.endswith(f"has no attribute {error.name!r}"):
                hint = next(_hints(error.obj, error.name), None)
                error.args = (f"{message}. {hint}",) if hint else error.args
            raise

    return hinted


def _hints(owner: object, name: str) -> Iterator[str]:
    for kind, names, hint in _FOREIGN:
        if isinstance(owner, kind) and name in names:
            yield hint
    if isinstance(owner, Pad) and name in owner._bits:
        yield f'Write pad.held("{name}") or pad.pressed("{name}").'
    if isinstance(owner, GameObject | Scene) and not name.startswith("_"):
        for home in ("body", "scene", "game"):
            if home in vars(owner) and name in dir(vars(owner)[home]):
                yield f"Its {home} has one, as in self.{home}.{name}."
