# cython: nonecheck=True
"""A world's whole state at one moment."""

from __future__ import annotations

from threading import get_ident
from typing import Any

import cython

if not cython.compiled:
    from hantei.physics.body import Body
    from hantei.physics.changes import set_maps, tile_group_ids
    from hantei.physics.contacts.pairs import Pairs
    from hantei.physics.state.registry import Registry
    from hantei.physics.state.space import Space
    from hantei.physics.stepper import Stepper
    from hantei.physics.swarms.members import Members


class Snapshot:
    """What `World.snapshot` returns and `World.restore` takes. It is not for storing on disk."""

    _stepper: Stepper
    _space: Space
    _forces: Any
    _registry: Registry
    _removed: dict[int, Any]
    _scalars: Any
    _bodies: Any
    _pairs: Any
    _last_pairs: Any
    _lists: Any  # The space's maps, their ids and its swarms.
    _tiles: list[Any]
    _swarms: list[Any]

    def __init__(self, _stepper: Stepper) -> None:
        self._stepper = _stepper
        self._space = self._stepper.space
        self._save()

    def _save(self) -> None:
        space = self._space
        space.check_whole()
        maps = None
        while maps is not space.maps:  # Saving tiles runs Python code, and so other threads.
            maps = space.maps
            self._tiles = [(parts, parts.save()) for parts in space.tilemaps]
        space.begin_change()
        space.registry.shared = True
        self._registry = space.registry
        self._removed = space.removed.copy()
        self._scalars = (
            space.gravity_x,
            space.gravity_y,
            space.clock,
            space.steps,
            space.last_id,
            space.has_blockers,
        )
        self._bodies = space.bodies.copy_rows()
        self._forces = self._stepper.forces.saved()
        self._pairs = space.pairs.copy_rows()
        self._last_pairs = space.last_pairs.copy_rows()
        self._lists = space.tilemaps, space.map_ids, space.swarms
        self._swarms = []
        members: Members
        for members in space.swarms:
            saved = members.copy_rows(), members.dead, members.next_id, members.homing
            self._swarms.append((members, saved))
        space.end_change()

    def __reduce__(self) -> Any:
        raise TypeError(
            "a snapshot belongs to its world, and cannot be copied or pickled; "
            "it can be restored any number of times"
        )

    def _restore(self) -> None:
        """This also repairs a world that was left half-changed."""
        space, thread = self._space, get_ident()
        space.check_thread()
        damaged: bool = space.changed_by is not None
        space.changed_by = thread
        for parts, saved in self._tiles:
            parts.load(saved)
        if damaged:
            self._stepper.make_parts()
        self._replace_pairs(damaged)
        before = space.registry  # Held to the end, since freeing an owner may run any code.
        differs: bool = damaged or before is not self._registry
        if differs:
            self._detach_later_ones(before)
        space.registry = self._registry
        set_maps(self._stepper, self._lists[0], self._lists[1])
        space.swarms = self._lists[2]
        space.bodies.load_rows(self._bodies)
        self._stepper.forces.load(self._forces)
        if differs:
            self._attach_all()
        space.removed = self._removed.copy()
        space.removals += 1
        (
            space.gravity_x,
            space.gravity_y,
            space.clock,
            space.steps,
            space.last_id,
            space.has_blockers,
        ) = self._scalars
        members: Members
        for members, saved in self._swarms:
            members.load_rows(saved[0])
            members.dead, members.next_id, members.homing = saved[1:]
        space.reindex()
        space.end_change()

    def _replace_pairs(self, damaged: bool) -> None:
        space = self._space
        if damaged:
            space.pairs, space.last_pairs, space.spare_pairs = Pairs(), Pairs(), []
        space.last_pairs = space.swap_pairs(space.last_pairs, self._last_pairs.shape[1])
        space.release_old_pairs()  # Their ids are about to stand for other bodies.
        space.pairs.load(self._pairs)
        space.last_pairs.load(self._last_pairs)

    def _detach_later_ones(self, now: Registry) -> None:
        kept = self._registry.handles
        for slot in range(len(now.handles)):
            body: Body | None = now.handles[slot]
            if body is not None and body._last_shape is None:
                if slot >= len(kept) or kept[slot] is not body:
                    body._detach()
        self._mark_others(True)

    def _attach_all(self) -> None:
        handles = self._registry.handles
        for slot in range(len(handles)):
            body: Body | None = handles[slot]
            if body is not None:
                body._attach(slot)
        self._mark_others(False)

    def _mark_others(self, removed: bool) -> None:
        """Set whether each of the space's swarms and tile groups has been removed."""
        swarms, map_ids, registry = self._space.swarms, self._space.map_ids, self._space.registry
        members: Members
        for members in swarms:
            members.removed = removed
        for map_id in map_ids:
            for id in tile_group_ids(map_id):
                if id in registry.by_id:  # A half-changed world may lack one.
                    registry.by_id[id]._removed = removed
