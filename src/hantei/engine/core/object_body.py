"""Gives a game object its outline and its body, from what its class declares."""

import inspect
from functools import lru_cache
from typing import Any

from hantei._suggest import did_you_mean
from hantei.engine.checks import pair, positive, unknown
from hantei.engine.core.appearance import picture_size
from hantei.engine.core.object_record import ObjectRecord, own_record, record_of
from hantei.geometry import Box, Shape, Vec
from hantei.physics import World

_KINDS = ("actor", "solid", "sensor")
_BODY_OPTIONS = {
    kind: tuple(inspect.signature(getattr(World, f"add_{kind}")).parameters) for kind in _KINDS
}
# Insets are whole multiples of 1 / _GRID, so that adding and removing one is exact.
_GRID = 1 << 20


def place_in(thing: Any, scene: Any) -> None:
    if thing.kind is not None and thing.kind not in _KINDS:
        raise unknown("kind", thing.kind, _KINDS)
    thing.game = scene.game
    if thing._first_shape is not None:
        _set_outline(own_record(thing), _outline_of(thing._first_shape))
    elif (size := thing.size or picture_size(thing)) is not None:
        _set_outline(own_record(thing), _outline_of_size(*pair("size", size)))
    if thing._first_center is not None:
        thing.teleport(*(Vec(*thing._first_center) - (thing.center - thing.position)))
    record = own_record(thing)
    if not record.has_velocity:
        record.vx, record.vy = pair("velocity", thing._first_velocity)
    if not record.has_visible:
        record.visible, record.has_visible = bool(thing._first_visible), True
    _make_body(thing, record, scene.world)
    record.thing = thing
    thing.scene = record.scene = scene


def reshape(thing: Any, shape: Shape, anchor: str) -> None:
    record, center = record_of(thing), thing.center
    _set_outline(record, _outline_of(shape))
    if record.body is not None:
        hit_box, angle = _fit_hit_box(thing, record), record.body.angle
        record.body.reshape(hit_box.rotated(angle) if angle else hit_box, anchor=anchor)
        return
    dx, dy = center - thing.center
    record.x, record.previous_x = record.x + dx, record.previous_x + dx
    record.y, record.previous_y = record.y + dy, record.previous_y + dy
    if not thing.removed:
        _make_body(thing, record, record.scene.world)


def _outline_of(shape: Shape) -> tuple[Shape, Box]:
    """The shape at x = y = 0, and its bounds."""
    if not isinstance(shape, Shape):
        raise TypeError(f"shape must be a Box, Circle, Capsule or Polygon, not {shape!r}.")
    outline = shape.at(0, 0)
    return outline, outline.bounds


@lru_cache(maxsize=256)
def _outline_of_size(width: float, height: float) -> tuple[Shape, Box]:
    return _outline_of(Box(0, 0, width, height))


def _set_outline(record: ObjectRecord, outline: tuple[Shape, Box]) -> None:
    record.outline, box = outline
    record.is_box = isinstance(record.outline, Box)
    record.left, record.top, record.width, record.height = box.x, box.y, box.w, box.h


def _make_body(thing: Any, record: ObjectRecord, world: World) -> None:
    if thing.kind is None or (record.outline or thing.hit_box) is None:
        return
    _check_body_options(thing)
    thing.body = record.body = getattr(world, f"add_{thing.kind}")(
        _fit_hit_box(thing, record).moved(record.x, record.y),
        velocity=(record.vx, record.vy),
        layer=thing.layer,
        hits={thing.hits} if isinstance(thing.hits, str) else thing.hits,
        owner=thing,
        **thing.body_options,
    )
    if not thing.visible:
        thing.body.enabled = False


def _check_body_options(thing: Any) -> None:
    for name in thing.body_options:
        if name not in (known := _BODY_OPTIONS[thing.kind]):
            kinds = [kind for kind in _KINDS if name in _BODY_OPTIONS[kind]]
            hint = f' It needs kind = "{kinds[0]}".' if kinds else did_you_mean(name, known)
            raise TypeError(
                f"{type(thing).__name__}.body_options has {name!r}, "
                f"which no {thing.kind} takes.{hint}"
            )


def _fit_hit_box(thing: Any, record: ObjectRecord) -> Shape:
    """The hit box of an object at 0, 0. This sets the record's inset and pivot."""
    hit_box: Shape = thing.hit_box or record.outline
    is_outline = thing.hit_box is None and positive("hit_scale", thing.hit_scale) == 1
    if thing.hit_box is None and not is_outline:
        hit_box = hit_box.scaled(thing.hit_scale)
    record.pivot_x = hit_box.w / 2 if isinstance(hit_box, Box) else 0.0
    record.pivot_y = hit_box.h / 2 if isinstance(hit_box, Box) else 0.0
    if is_outline:
        record.inset_x = record.inset_y = 0.0
        return hit_box
    record.inset_x = round(hit_box.x * _GRID) / _GRID
    record.inset_y = round(hit_box.y * _GRID) / _GRID
    return hit_box.at(record.inset_x, record.inset_y)
