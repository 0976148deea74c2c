"""A step, and move_by, from start to end."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE
from hantei.physics.codes import BETWEEN_STEPS, ENABLED, FIRST_TILE_ID, SENSOR, SOLID, VOID

if not cython.compiled:
    from hantei.physics.contacts.broad_phase import BroadPhase
    from hantei.physics.crowds.crowd import Crowd
    from hantei.physics.forces.forces import Forces
    from hantei.physics.motion.actors import Actors
    from hantei.physics.state.group import Group
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp
    from hantei.physics.swarms.hits import SwarmHits
    from hantei.physics.swarms.members import Members, swarm_with_id
    from hantei.physics.tiles.cells import Cells


class Stepper:
    space: Space
    actors: Actors
    crowd: Crowd
    forces: Forces
    broad_phase: BroadPhase
    swarm_hits: SwarmHits

    def __init__(self, space: Space) -> None:
        self.space = space
        self.forces = Forces(space)
        self.make_parts()

    def make_parts(self) -> None:
        """Those that hold only work in progress. They are made again if a step was interrupted."""
        space = self.space
        self.actors = Actors(space)
        self.crowd = Crowd(space, self.actors)
        self.broad_phase = BroadPhase(space)
        self.swarm_hits = SwarmHits(self.broad_phase)

    def step(self) -> None:
        space = self.space
        self.prepare()
        group: Group
        members: Members
        solids_move: bool = False
        for group in space.groups:
            group.begin_step()
            if group.role in (SENSOR, SOLID):
                solids_move |= group.drift() and group.role == SOLID
        if space.has_turned:
            solids_move |= self.actors.solids.spin()
        self.actors.gather()
        self.forces.enter_zones(self.actors.slots)
        if solids_move and self.actors.slots.count > 0:
            self.actors.solids.carry_all(self.actors.slots)
        self.actors.add_gravity()
        self.forces.add_to_velocities()
        self.actors.step_all()
        self.forces.take_from_velocities()
        for members in space.swarms:
            members.move()
        if space.has_crowd:
            self.crowd.step()

        self.broad_phase.find_all()
        if space.swarms:
            self.swarm_hits.find_all()
        space.pairs.match_with(space.last_pairs)

        for members in space.swarms:
            members.age_and_cull()
        if space.has_turned:
            self.actors.solids.tighten_bounds()
        for group in space.groups:
            group.let_rest()
        space.last_pairs, space.pairs = (
            space.pairs,
            space.swap_pairs(space.last_pairs, space.pairs.count),
        )
        space.clock = BETWEEN_STEPS
        space.steps += 1

    def prepare(self) -> None:
        space, pairs = self.space, self.space.pairs
        space.clock, pairs.early = 0.0, pairs.count
        space.bends.count = 0
        if space.registry.freed_slots:
            space.registry = space.registry.own_copy()
            space.registry.free_slots.extend(space.registry.freed_slots)
            space.registry.freed_slots.clear()
        self.notice_tiles()
        for i in range(pairs.count):
            if not (
                self.exists(pairs.id_a[i], pairs.slot_a[i], pairs.member_a[i])
                and self.exists(pairs.id_b[i], pairs.slot_b[i], pairs.member_b[i])
            ):
                pairs.flags[i] |= VOID

    def exists(self, id: int, slot: int, member: int) -> bool:
        if slot >= 0:
            return self.space.is_present(slot, id)
        if id >= FIRST_TILE_ID:
            return id in self.space.registry.by_id
        members: Members | None = swarm_with_id(self.space, id)
        return members is not None and members.index_of(member) >= 0

    def notice_tiles(self) -> None:
        """A resting body is not tested against tiles, so a changed map wakes them all."""
        space, changed = self.space, False
        space.tile_kinds = 0
        for map in range(len(space.maps)):
            cells: Cells = space.maps[map]
            space.tile_kinds |= cells.kinds
            if space.map_versions[map] != cells.version:
                space.map_versions[map], changed = cells.version, True
        group: Group
        if changed:
            for group in space.groups:
                group.wake_all()

    def move_by(self, slot: int, dx: float, dy: float) -> None:
        space, bodies, nudged = self.space, self.space.bodies, self.actors.mover.nudged
        bends_before, enabled = space.bends.count, bodies.traits[slot] & ENABLED != 0
        space.begin_change()
        self.notice_tiles()
        nudged.count = 0
        self.actors.mover.note_nudge(slot)
        if enabled and bodies.role[slot] not in (SENSOR, SOLID):
            self.actors.shift(slot, dx, dy)
        else:
            bodies.x[slot] = clamp(bodies.x[slot] + dx, MAX_COORDINATE)
            bodies.y[slot] = clamp(bodies.y[slot] + dy, MAX_COORDINATE)
            # It is not idle, though it may have no velocity: it should not be filed as resting.
            group: Group = space.groups[bodies.group[slot]]
            group.idled = max(group.idled - 1, 0)
        space.disturb(slot)
        if enabled and bodies.role[slot] == SOLID:
            self.actors.carry_for(slot)
        for i in range(nudged.count if enabled else 0):
            self.broad_phase.find_for_nudge(nudged.item[i])
            self.swarm_hits.find_for_nudge(nudged.item[i])
        for i in range(nudged.count):
            slot = nudged.item[i]
            bodies.start_x[slot], bodies.start_y[slot] = bodies.x[slot], bodies.y[slot]
            bodies.bends[slot] = 0
        space.bends.count = bends_before
        space.clock = min(space.clock + 1.0, -2.0)
        space.end_change()
