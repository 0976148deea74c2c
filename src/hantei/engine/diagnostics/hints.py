"""Adds what to write instead to the errors that a beginner's slips cause.

The message is changed as the error passes, because a `__getattr__` would slow every lookup.
"""

import inspect
import linecache
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from hantei._errors import HanteiError
from hantei._places import Place
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene
from hantei.engine.core.timers import Schedule, Timer
from hantei.engine.diagnostics.blame import add_to_traceback, line_that_gave
from hantei.engine.diagnostics.python_hints import about_a_class, about_a_name
from hantei.engine.input.pad import Pad, names_of
from hantei.levels.errors import LevelError
from hantei.media.graphics.canvas import Canvas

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
_BY_MESSAGE = (
    (
        r"'scene' of 'Game' object has no setter|can't set attribute 'scene'",
        "Write game.switch(Level2).",
    ),
    (r"'Vec' object does not support item assignment", "For a velocity, set self.vx or self.vy."),
    (
        r"'method' (is not (a container|iterable)|object is not subscriptable)",
        'Call it with round brackets, as in pad.pressed("a").',
    ),
)
_CALLS = {
    "Canvas.box": "canvas.box((x, y, w, h), color)",
    "Canvas.circle": "canvas.circle((x, y), radius, color)",
    "Canvas.line": "canvas.line((x1, y1), (x2, y2), color)",
    "Canvas.polygon": "canvas.polygon(points, color)",
    "Canvas.shape": "canvas.shape(shape, color)",
    "Canvas.image": "canvas.image(image, (x, y))",
    "Canvas.text": "canvas.text(text, (x, y), color=color, size=size)",
    "Scene.burst": "scene.burst((x, y), color)",
    "Scene.popup": "scene.popup(text, (x, y))",
    "Schedule.after": "after(steps, function)",
    "Schedule.every": "every(steps, function)",
    "GameObject.__init__": "Ship(x, y), with the rest by name: Ship(x, y, size=(w, h))",
}


def with_hints(function: Callable[P, R]) -> Callable[P, R]:
    """For the calls through which a game's own code is run."""

    @wraps(function)
    def hinted(*args: P.args, **kwargs: P.kwargs) -> R:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            with suppress(Exception):  # The game's own error matters more than any hint.
                _explain(error)
            raise

    return hinted


def _explain(error: Exception) -> None:
    if isinstance(error, NameError):
        if _append(error, _defined_too_late(error) or about_a_name(error)):
            error.name = None  # Or Python adds a guess of its own.
    elif isinstance(error, AttributeError):
        is_missing = error.name and str(error).endswith(f"has no attribute {error.name!r}")
        own = next(_hints(error.obj, error.name or ""), None) if is_missing else None
        if _append(error, own or about_a_class(error) or _about_the_engine(error)):
            error.name = None
    elif isinstance(error, TypeError) and (action := _timer_action_that_failed(error)):
        code = action.__code__
        add_to_traceback(error, Place(code.co_filename, code.co_firstlineno, code.co_name))
        call = f"{'self.' * inspect.ismethod(action)}{action.__name__}(...)"
        advice = f" Give it lambda: {call}." * action.__name__.isidentifier()
        _append(error, f"A timer passes no arguments.{advice}")
    elif isinstance(error, TypeError):
        _append(error, about_a_class(error) or _about_the_engine(error) or _right_call(error))
    elif isinstance(error, ValueError | HanteiError):
        place = None if isinstance(error, LevelError) else line_that_gave(error)
        if place is not None:
            add_to_traceback(error, place)
            gap = "\n" if "\n" in str(error) else " "
            error.args = (f"{error}{gap}It is set in {place._replace(function='')}.",)
        elif isinstance(error, ValueError):
            _append(error, about_a_class(error) or _right_call(error))


def _timer_action_that_failed(error: TypeError) -> Any:
    """The function that a timer could not call, since it needs arguments; or None."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    if not isinstance(frame.f_locals.get("self"), Timer):
        return None
    held = [v for v in frame.f_locals.values() if inspect.isfunction(v) or inspect.ismethod(v)]
    return next((each for each in held if f"{each.__name__}() missing" in str(error)), None)


def _about_the_engine(error: Exception) -> str | None:
    return next((hint for pattern, hint in _BY_MESSAGE if re.search(pattern, str(error))), None)


def _append(error: Exception, hint: str | None) -> bool:
    if hint is None or hint in str(error):
        return False
    error.args = (f"{str(error).removesuffix('.')}. {hint}",)
    return True


def _right_call(error: Exception) -> str | None:
    """How to write the call that the game made last, if its arguments are easily mixed up."""
    if re.search(r"Did you mean|Leave off|For seconds|For a point|has no attribute", str(error)):
        return None
    miscounted = re.match(r"([\w.]+)\(\) (takes|missing|got multiple)", str(error))
    called = miscounted[1] if miscounted else _last_call(error)
    return f"The call is {_CALLS[called]}." if called in _CALLS else None


def _last_call(error: Exception) -> str:
    """The engine's method that the game's innermost line called, such as "Canvas.box"."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    ours = [str(frame.f_globals.get("__name__")).startswith("hantei.") for frame in frames]
    if all(ours) or not ours[-1]:
        return ""
    frame = frames[len(ours) - ours[::-1].index(False)]
    name, owner = frame.f_code.co_name, frame.f_locals.get("self")
    kinds = (kind for kind in (Canvas, Scene, Schedule) if isinstance(owner, kind))
    return next((f"{kind.__name__}.{name}" for kind in kinds if name in vars(kind)), "")


def _defined_too_late(error: NameError) -> str | None:
    """A class pasted at the end of the file does not exist while the game runs."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    source = "".join(linecache.getlines(frame.f_code.co_filename))
    run = re.search(r"^\s*(\w+ = )?(ht|hantei)\.run\(", source, re.MULTILINE)
    defines = rf"^((class|def) {error.name}\b|{error.name} *=)"
    if run and re.search(defines, source[run.end() :], re.MULTILINE):
        return f"Move {error.name} above ht.run(...): the lines below wait until the game ends."
    return None


def _hints(owner: object, name: str) -> Iterator[str]:
    for kind, names, hint in _FOREIGN:
        if isinstance(owner, kind) and name in names:
            yield hint
    if isinstance(owner, Pad) and name in names_of(owner):
        yield f'Write pad.held("{name}") or pad.pressed("{name}").'
    if isinstance(owner, GameObject | Scene) and not name.startswith("_"):
        for home in ("body", "scene", "game"):
            if home in vars(owner) and name in dir(vars(owner)[home]):
                yield f"Its {home} has one, as in self.{home}.{name}."
