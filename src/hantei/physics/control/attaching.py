"""Putting a body under a controller."""

from hantei.physics.body import Body, slot_of, table_of
from hantei.physics.codes import STANDS_ON_LADDERS, STANDS_ON_SENSOR_LADDERS, WEIGHTED


def checked_body(body: Body, kinds: tuple[str, ...]) -> Body:
    if not isinstance(body, Body):
        raise TypeError(f"body must be a Body, not {body!r}: in a game object, pass self.body")
    if body.kind not in kinds:
        raise ValueError(f'body must be an actor, not {body!r}: use add_actor, or kind = "actor"')
    return body


def attach_platformer(body: Body, tile_ladders: bool, sensor_ladders: bool) -> None:
    """Switch the world's gravity off for an actor, and say which ladders' tops are floors to it."""
    traits = WEIGHTED | (STANDS_ON_LADDERS if tile_ladders else 0)
    traits |= STANDS_ON_SENSOR_LADDERS if sensor_ladders else 0
    table_of(body).take_control(slot_of(body), traits, False)


def attach_top_down(body: Body) -> None:
    """Switch the world's gravity off for an actor, and make no slope count as ground."""
    table_of(body).take_control(slot_of(body), 0, True)
