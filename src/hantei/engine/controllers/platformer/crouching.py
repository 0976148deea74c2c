"""Crouching: a lower shape for the body, and for the game object that owns it."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hantei.engine.controllers.platformer import assists
from hantei.engine.controllers.platformer.tuning import STICK_THRESHOLD
from hantei.engine.core.game_object import GameObject
from hantei.geometry import Box, Capsule, Polygon, Shape, Vec
from hantei.media.graphics.animation import Animation
from hantei.physics import Body
from hantei.physics.control.turned import Axes

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.movement import Movement

_FEET = {Vec(0, -1): "bottom", Vec(0, 1): "top", Vec(1, 0): "left", Vec(-1, 0): "right"}


class Crouch(NamedTuple):
    """What it takes to stand up again."""

    standing: Shape
    crouched: Shape  # At (0, 0), to notice that the game has reshaped the body since.
    loss: float  # Of height.
    outline: Shape | None  # The game object's, when it stood.
    hit_box: Shape | None  # Likewise, measured from the object's x, y.
    picture_shift: Vec  # What was added to its `image_offset`.


def update(move: "Movement", may_crouch: bool) -> None:
    """Crouch while Down is held on the ground, and stand up afterwards once there is room."""
    state, height = move.state, move.tuning.crouch_height
    wanted = height and may_crouch and move.grounded and move.y > STICK_THRESHOLD
    if state.crouch and move.actor.shape.at(0, 0) != state.crouch.crouched:
        _end(move, state.crouch)  # The game's new shape is the standing one from now on.
        wanted = wanted or (height and may_crouch and not move.actor.fits())
    if not wanted or state.climbing:
        if state.crouch:
            stand_up(move)
    elif not state.crouch and (loss := move.near.bounds().h - height) > 0:
        _crouch(move, loss)


def stand_up(move: "Movement") -> bool:
    """False if there is no room."""
    actor, crouch = move.actor, move.state.crouch
    assert crouch is not None
    anchor = _FEET.get(move.state.up, "center")
    # Growing from the feet can dig into a slope, so try a little higher as well.
    lifts = (0, 0.25, 0.5) if anchor != "center" else (0.5, 0.75, 1)
    for lift in (share * crouch.loss for share in lifts):
        if move.near.would_fit(crouch.standing, anchor, move.state.up * lift):
            if lift:
                move.body.move_by(0, -lift)
            _reshape(actor, crouch.standing, crouch.outline, crouch.hit_box, anchor)
            if lift and move.grounded:
                assists.settle(move.body, move.near, lift, move.floor.min_up)
            _end(move, crouch)
            return True
    return False


def _crouch(move: "Movement", loss: float) -> None:
    actor, up, thing = move.actor, move.state.up, _object_of(move.actor)
    anchor, standing = _FEET.get(up, "center"), actor.shape
    crouched = _lowered(standing, up, loss)
    outline, hit_box, shift = None, None, Vec(0, 0)
    if thing is None:
        actor.reshape(crouched, anchor)
    else:
        outline, hit_box = _outline_of(thing), standing.moved(*-thing.position)
        lowered, center = outline and _lowered(outline, up, loss), thing.center
        low_hit_box = lowered and crouched.moved(-lowered.x, -lowered.y)
        _reshape(actor, crouched, lowered, low_hit_box, anchor)
        center += up * (loss / 2 if anchor == "center" else 0)  # It has yet to settle that far.
        # The picture is centred on the object, whose centre has come down.
        x, y = up * ((center - thing.center).dot(up) - _picture_loss(thing) / 2)
        shift = Vec(-x if thing.flip_x else x, -y if thing.flip_y else y)
        thing.image_offset = shift + thing.image_offset
    if not isinstance(standing, Box) or anchor == "center":  # Its feet may have left the ground.
        assists.settle(move.body, move.near, loss, move.floor.min_up)
    move.state.crouch = Crouch(standing, actor.shape.at(0, 0), loss, outline, hit_box, shift)


def _end(move: "Movement", crouch: Crouch) -> None:
    move.state.crouch = None
    if thing := _object_of(move.actor):
        thing.image_offset = -crouch.picture_shift + thing.image_offset


def _object_of(actor: Body) -> GameObject | None:
    owner = actor.owner
    return owner if isinstance(owner, GameObject) and getattr(owner, "body", 0) is actor else None


def _outline_of(thing: GameObject) -> Shape | None:
    """None for an object that has only a `hit_box`."""
    return getattr(thing, "shape", None)


def _reshape(
    actor: Body, shape: Shape, outline: Shape | None, hit_box: Shape | None, anchor: str
) -> None:
    thing = _object_of(actor)
    if thing is None or outline is None:
        actor.reshape(shape, anchor)
    else:
        # The object keeps its own `hit_box` for any later reshaping by the game.
        own, thing.hit_box = thing.hit_box, hit_box
        thing.reshape(outline, anchor)
        thing.hit_box = own


def _picture_loss(thing: GameObject) -> float:
    """How much shorter the object's "crouch" animation is than its "idle" one."""
    heights = []
    for name in ("idle", "crouch"):
        source: Any = thing.animations.get(name)
        if source is None:
            return 0
        source = thing.game.assets.image(source) if isinstance(source, str) else source
        heights.append((source.frame(0) if isinstance(source, Animation) else source).size[1])
    scale = thing.scale[1] if isinstance(thing.scale, Sequence) else thing.scale
    return float((heights[0] - heights[1]) * scale)


def _lowered(shape: Shape, up: Vec, loss: float) -> Shape:
    """The same kind of shape, `loss` px lower, with its feet where they were."""
    height = Axes(up).bounds_of(shape).h
    loss = min(loss, height * 0.99)
    share, center = 1 - loss / height, shape.center - up * (loss / 2)

    def squashed(point: Vec, factor: float) -> Vec:
        offset = point - shape.center
        return center + offset - up * (offset.dot(up) * (1 - factor))

    if isinstance(shape, Box):
        sideways = abs(up.x) > abs(up.y)
        side = shape.w if sideways else shape.h
        side = max(side - loss / max(abs(up.x), abs(up.y)), side / 100)
        return Box.around(center, *((side, shape.h) if sideways else (shape.w, side)))
    if isinstance(shape, Polygon):
        return Polygon([squashed(point, share) for point in shape.points])
    if isinstance(shape, Capsule) and (straight := height - 2 * shape.radius) > loss:
        ends = (squashed(end, 1 - loss / straight) for end in (shape.start, shape.end))
        return Capsule(next(ends), next(ends), shape.radius)
    if isinstance(shape, Capsule) and straight > 0:
        start, end = squashed(shape.start, 0), squashed(shape.end, 0)
        return Capsule(start, end, (height - loss) / 2)
    return shape.scaled(share).at(*center)
