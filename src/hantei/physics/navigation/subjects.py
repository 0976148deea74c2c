"""Reads the arguments that say who is looking for the way, and where to."""

from collections.abc import Callable
from typing import Any, NamedTuple

from hantei.geometry import Shape, Vec, checks
from hantei.geometry.hull import Hull
from hantei.geometry.shapes import placed_hull
from hantei.physics.body import Body
from hantei.physics.swarms.swarm import Swarm


class Subject(NamedTuple):
    hull: Hull
    position: Vec  # Its x and y.
    to_center: Vec
    slot: int  # -1 if it is no body of the world.


def body_of(thing: Any) -> Any:
    """A game object stands for its body."""
    _refuse_class(thing)
    return thing if isinstance(thing, Body | Swarm | Shape) else getattr(thing, "body", thing)


def subject_of(thing: Any, slot_of: Callable[[Body], int]) -> Subject:
    thing = body_of(thing)
    shape = thing.shape if isinstance(thing, Body | Swarm) else thing
    if not isinstance(shape, Shape):
        raise TypeError(f"give a body, a game object that has one, or a shape, not {thing!r:.60}")
    hull, x, y = placed_hull("shape", shape)
    slot = slot_of(thing) if isinstance(thing, Body) else -1
    return Subject(hull, Vec(x, y), shape.center - (x, y), slot)


def point_of(name: str, place: Any) -> Vec:
    """A point, or the centre of anything that has one."""
    _refuse_class(place)
    return Vec(*checks.pair(name, getattr(place, "center", place)))


def _refuse_class(thing: Any) -> None:
    if isinstance(thing, type):
        name = thing.__name__
        raise TypeError(f"{name} is a class: give one of its objects, such as scene.first({name})")
