"""Members of `GameObject` that release 1.0.0 did not have give way to a game's own of that name.

Python sees to that for an attribute of the subclass or of the object. This does the rest: a mixin
that is listed after `GameObject`, a `__getattr__`, and a field of a dataclass.
"""

import inspect
from typing import Any

from hantei.engine.core.appearance import Appearance

NEWER_NAMES = ("blink", "sprite")

_MISSING = object()


class _GamesOwnFirst:
    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, thing: Any, owner: type) -> Any:
        value = self.games_own(owner if thing is None else thing)
        if value is not _MISSING:
            return value
        if thing is None and self.name in _annotated(owner):
            raise AttributeError(self.name)  # Or a dataclass would take it for the field's default.
        return vars(Appearance)[self.name].__get__(thing, owner)

    def games_own(self, holder: Any) -> Any:
        """`holder` is an object or a class."""
        value = getattr(super(Appearance, holder), self.name, _MISSING)
        if value is _MISSING and hasattr(type(holder), "__getattr__"):
            try:
                return holder.__getattr__(self.name)
            except AttributeError:
                pass
        return value


def give_way(kind: type) -> None:
    """Called for each new subclass. Most need nothing, and keep the plain members."""
    later = kind.__mro__[kind.__mro__.index(Appearance) + 1 :]
    for name in NEWER_NAMES:
        claimed = any(name in vars(base) for base in later) or hasattr(kind, "__getattr__")
        if (claimed or name in _annotated(kind)) and _is_engines(kind, name):
            setattr(kind, name, _GamesOwnFirst(name))


def has_attribute(holder: object, name: str) -> bool:
    """As `hasattr`, but the engine's newer members do not count."""
    if name not in NEWER_NAMES:
        return hasattr(holder, name)
    member = inspect.getattr_static(holder, name)
    if isinstance(member, _GamesOwnFirst):
        return member.games_own(holder) is not _MISSING
    return not _is_engines(holder, name)


def _annotated(kind: type) -> Any:
    """The names that the class itself declares."""
    try:
        return inspect.get_annotations(kind)
    except NameError:  # From Python 3.14 they are evaluated now, and may name a later class.
        return ()


def _is_engines(holder: object, name: str) -> bool:
    return inspect.getattr_static(holder, name) is vars(Appearance)[name]
