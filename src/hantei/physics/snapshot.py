"""A world's whole state at one moment, and its checksum."""

import struct
from typing import Any
from zlib import crc32

from hantei.physics.body import Body
from hantei.physics.state.registry import Registry
from hantei.physics.state.space import Space


def checksum(world: Any) -> int:
    space = world._space
    digests = [tilemap._cells.digest for tilemap in world._tilemaps]
    counts = [space.steps, space.last_id, space.last_pairs.count_ongoing(), *digests]
    total = crc32(struct.pack(f"<2d{len(counts)}q", space.gravity_x, space.gravity_y, *counts))
    for members in space.swarms:
        total = members.checksum(total)
    total = world._stepper.forces.add_to_checksum(total)
    return int(world._column_crc.add_to(total, space.bodies, space.bodies.state_width()))


class Snapshot:
    """What `World.snapshot` returns and `World.restore` takes. It is not for storing on disk."""

    def __init__(self, _world: Any) -> None:
        space: Space = _world._space
        space.registry.shared = True
        self._space = space
        self._registry = space.registry
        self._removed_handles = space.removed.by_id.copy()
        self._scalars = space.gravity_x, space.gravity_y, space.clock, space.steps, space.last_id
        self._has_blockers = space.has_blockers
        self._bodies = space.bodies.copy_rows()
        self._forces = _world._stepper.forces.saved()
        self._pairs = space.pairs.copy_rows()
        self._last_pairs = space.last_pairs.copy_rows()
        self._maps = [(tilemap, tilemap._save()) for tilemap in _world._tilemaps]
        self._map_ids = space.map_ids.copy()
        self._swarms = [
            (swarm, swarm._members.copy_rows(), swarm._members.next_id, swarm._homing)
            for swarm in _world._swarms
        ]

    def _restore(self, world: Any) -> None:
        space = self._space
        before = space.registry
        left = {} if before is self._registry else _detach_added(before, self._registry)
        space.bodies.load_rows(self._bodies)
        world._stepper.forces.load(self._forces)
        space.registry = self._registry
        if before is not self._registry:
            _reattach_removed(space)
        space.removed.by_id.update(left)
        space.removed = space.removed.followed_by(self._removed_handles.copy())
        space.gravity_x, space.gravity_y, space.clock, space.steps, space.last_id = self._scalars
        space.has_blockers = self._has_blockers
        space.load_pairs(self._pairs, self._last_pairs)
        for tilemap, saved in self._maps:
            tilemap._load(saved)
        for swarm, rows, next_id, homing in self._swarms:
            swarm._members.load_rows(rows)
            swarm._members.next_id, swarm._homing = next_id, homing
        world._tilemaps = [tilemap for tilemap, _ in self._maps]
        world._swarms = [saved[0] for saved in self._swarms]
        space.map_ids = self._map_ids.copy()
        world._share_lists()
        space.reindex()


def _detach_added(now: Registry, then: Registry) -> dict[int, Any]:
    added = {id: handle for id, handle in now.by_id.items() if then.by_id.get(id) is not handle}
    for handle in added.values():
        if isinstance(handle, Body):
            handle._detach()
        else:
            handle._removed = True
    return added


def _reattach_removed(space: Space) -> None:
    slots = None
    for id, handle in space.registry.by_id.items():
        if not isinstance(handle, Body):
            handle._removed = False
        elif handle.removed:
            slots = slots or {
                id: slot for slot, id in enumerate(space.bodies.copy_rows()[0].tolist())
            }
            handle._attach(slots[id])
