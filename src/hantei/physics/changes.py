"""The changes to a world that must be made whole or not at all.

Each checks its arguments first, and then works between `begin_change` and `end_change`. Compiled,
no Python code runs between the two, so no interrupt or other thread can come between them.
Interpreted, one can: the world then stays marked, and refuses everything but a restore.
"""

from __future__ import annotations

from typing import Any

import cython

from hantei.geometry import Shape, as_shape, checks
from hantei.geometry.shapes import placed_hull
from hantei.physics.codes import FIRST_TILE_ID, SENSOR, SEPARATE, SOLID
from hantei.physics.swarms.swarm import check_range, members_of
from hantei.physics.tiles.tile import KINDS
from hantei.physics.tiles.tilemap import TileGroup, parts_of

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.physics.body import Body, checked_speed
    from hantei.physics.contacts.report import Contacts
    from hantei.physics.state.space import Space
    from hantei.physics.stepper import Stepper
    from hantei.physics.swarms.members import Members

TILE_LAYERS = [layer for layer, kind in KINDS.items() if kind]


def add_body(
    world: Any,
    role: int,
    shape: Any,
    velocity: Any,
    layer: Any,
    hits: Any,
    owner: Any,
    traits: int,
    settings: Any,
) -> Body:
    """`settings` is the arguments of `Bodies.make_actor` or `make_solid`, or a sensor's zone."""
    space: Space = world._space
    form = shape if isinstance(shape, Shape) else as_shape("shape", shape)
    hull: Hull = placed_hull("shape", form)[0]
    if not isinstance(velocity, tuple) or len(velocity) != 2:
        velocity = checks.velocity("velocity", velocity)
    given_x, given_y = velocity
    vx, vy = checked_speed("velocity", given_x), checked_speed("velocity", given_y)
    key = space.filters.key_for(layer, hits)

    space.begin_change()
    slot = space.new_body(role, space.filters.row_for(key), form, hull)
    bodies = space.bodies
    bodies.vx[slot], bodies.vy[slot] = vx, vy
    bodies.traits[slot] |= traits
    space.has_crowd |= traits & SEPARATE != 0
    if settings is not None and role == SENSOR:
        world._stepper.forces.zones.set_zone(slot, settings)
    elif settings is not None:
        table: Any = bodies
        (table.make_solid if role == SOLID else table.make_actor)(slot, *settings)
    body: Body = Body(world, slot, layer, owner)
    space.add_handle(body._id, body)
    space.registry.handles[slot] = body
    space.end_change()
    return body


def remove_body(space: Space, body: Body) -> None:
    if body._last_shape is not None:
        return
    if body._space is not space:
        raise ValueError(f"{body!r} belongs to another world")
    space.begin_change()
    if body._last_shape is None:  # Interpreted, another thread may have just removed it.
        slot = body._slot
        body._detach()
        space.remove_body(slot)
    space.end_change()


def add_swarm(space: Space, swarm: Any, key: Any) -> None:
    members: Members = members_of(swarm)
    space.begin_change()
    members.filter = space.filters.row_for(key)
    space.last_id += 1
    members.swarm_id = space.last_id
    space.add_handle(members.swarm_id, swarm)
    space.swarms = [*space.swarms, members]
    space.has_crowd |= members.separate
    space.end_change()


def remove_swarm(space: Space, swarm: Any) -> None:
    members: Members = members_of(swarm)
    if members.space is not space and not members.removed:
        raise ValueError(f"{swarm!r} belongs to another world")
    space.begin_change()
    if not members.removed:
        members.removed = True
        space.remove_handle(members.swarm_id)
        space.swarms = [each for each in space.swarms if each is not members]
    space.end_change()


def tile_group_ids(map_id: int) -> list[int]:
    return [FIRST_TILE_ID + 8 * map_id + KINDS[layer] for layer in TILE_LAYERS]


def set_maps(stepper: Stepper, tilemaps: list[Any], map_ids: list[int]) -> None:
    stepper.space.set_maps(tilemaps, map_ids)
    stepper.forces.zones.tile_zones = [parts.zones for parts in tilemaps]


def add_map(stepper: Stepper, tilemap: Any) -> None:
    space, parts = stepper.space, parts_of(tilemap)
    groups = [TileGroup(tilemap, layer, 0) for layer in TILE_LAYERS]
    space.begin_change()
    if parts.cells not in space.maps:
        space.last_id += 1
        for k, id in enumerate(tile_group_ids(space.last_id)):
            groups[k]._id = id
            space.add_handle(id, groups[k])
        set_maps(stepper, [*space.tilemaps, parts], [*space.map_ids, space.last_id])
    space.end_change()


def remove_map(stepper: Stepper, tilemap: Any) -> None:
    space, cells = stepper.space, parts_of(tilemap).cells
    space.begin_change()
    if cells in space.maps:
        tilemaps, map_ids = space.tilemaps.copy(), space.map_ids.copy()
        place = space.maps.index(cells)
        for id in tile_group_ids(map_ids[place]):
            space.registry.by_id[id]._removed = True
            space.remove_handle(id)
        del tilemaps[place], map_ids[place]
        set_maps(stepper, tilemaps, map_ids)
    space.end_change()


def step(stepper: Stepper) -> Contacts:
    space = stepper.space
    space.check_whole()
    members: Members
    for members in space.swarms:
        members.locate_target()
    space.filters.check_hits()
    for members in space.swarms:
        members.compact()
        if not members.is_in_range():
            check_range(space.registry.by_id[members.swarm_id])

    space.begin_change()
    stepper.step()
    if space.removed:
        space.last_pairs.removed.append(space.removed)
        space.removed = {}
    contacts = Contacts(space)
    space.end_change()
    return contacts
