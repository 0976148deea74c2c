# cython: nonecheck=True
"""Notices when an object is assigned another picture, so that its animation starts at frame 0.

A `__setattr__` would slow every assignment. Instead the three attributes that choose the picture
become descriptors, on each class that gives them a value.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.engine.core.animation_clock import notice_change, shown_by
from hantei.media.graphics.animation import Animation

if not cython.compiled:
    from hantei.engine.core.object_record import record_of

_NAMES = ("image", "animation", "animations")
_MISSING = object()


class Watched:
    """Reads as the plain class attribute that it replaces.

    A mixin that is no game object is left as it is. Its `heir` gets the descriptor, which asks it.
    """

    reads_as_plain_value = True  # So a class's objects can still share one reading of their look.

    name: Any
    value: Any
    heir: Any
    is_image: bool

    def __init__(self, name: str, value: Any, heir: Any) -> None:
        self.name, self.value, self.heir, self.is_image = name, value, heir, name == "image"

    def __get__(self, thing: Any, owner: Any) -> Any:
        value = self.value
        if self.heir is not None:
            value = getattr(super(self.heir, owner or type(thing)), self.name)
        if thing is None:
            return value
        attributes: dict[Any, Any] = thing.__dict__
        return attributes.get(self.name, value)

    def __set__(self, thing: Any, value: Any) -> None:
        attributes: dict[Any, Any] = thing.__dict__
        old = attributes.get(self.name, self.value)
        same = value is old and self.heir is None
        stills = self.is_image and _is_still(value) and _is_still(old)
        if same or stills or record_of(thing).scene is None:
            attributes[self.name] = value
        else:
            before = shown_by(thing)
            attributes[self.name] = value
            notice_change(thing, before)

    def __delete__(self, thing: Any) -> None:
        before = shown_by(thing)
        if thing.__dict__.pop(self.name, _MISSING) is _MISSING:
            raise AttributeError(self.name)
        notice_change(thing, before)


def watch_pictures(kind: Any, base: Any) -> None:
    """Called for each object that is added, as a game may have assigned to its class by then."""
    for name in _NAMES:
        for owner in kind.__mro__:
            attributes = owner.__dict__
            if name in attributes:
                value = attributes[name]
                if type(value) is Watched or hasattr(type(value), "__get__"):
                    pass
                elif issubclass(owner, base):
                    setattr(owner, name, Watched(name, value, None))
                else:
                    setattr(kind, name, Watched(name, None, kind))
                break


def _is_still(image: Any) -> bool:
    """None is not: it gives way to the object's `animations`."""
    return image is not None and not issubclass(type(image), Animation)
