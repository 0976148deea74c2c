"""The narrow phase for boxes that go straight, which most pairs are, many pairs at a time.

One pair is a long chain of divisions and unpredictable choices. A loop over many has no branch,
so the C compiler vectorises it, with the same bits.
"""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import TOUCH
from hantei.physics.codes import FROM_INSIDE, LASTING, STOPS_MEMBER

if not cython.compiled:
    from hantei.geometry.hull import Hull
    from hantei.geometry.native import Reals, real_part, whole_part
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import Table
    from hantei.physics.swarms.members import Members

# The numbers of a pair are 64 apart, a batch being that many pairs. The distances are written out
# because the compiler vectorises only if it can see that the columns do not overlap.
#   0 to 7: the older side's start x and y, end x and y, and left, top, right and bottom
#   8 to 15: the same of the younger
#   16 to 23: whether they meet, when, when they part, whether from inside, the normal and the point
#   24 to 27, and 28 to 31: each side's id, slot, member and tag
#   32: the flags to add
COLUMNS = 33


def sweep_boxes(numbers: Reals, count: int) -> None:
    """What `NarrowPhase.find_for_boxes` finds, for each pair. A test holds the two equal."""
    touch = TOUCH
    for k in range(count):
        ax, ay, bx, by = numbers[k], numbers[k + 64], numbers[k + 8 * 64], numbers[k + 9 * 64]
        adx, ady = numbers[k + 2 * 64] - ax, numbers[k + 3 * 64] - ay
        bdx, bdy = numbers[k + 10 * 64] - bx, numbers[k + 11 * 64] - by
        a_left, a_top = numbers[k + 4 * 64], numbers[k + 5 * 64]
        a_right, a_bottom = numbers[k + 6 * 64], numbers[k + 7 * 64]
        b_left, b_top = numbers[k + 12 * 64], numbers[k + 13 * 64]
        b_right, b_bottom = numbers[k + 14 * 64], numbers[k + 15 * 64]
        x, y, dx, dy = ax - bx, ay - by, adx - bdx, ady - bdy
        # How far a lies outside each of b's four sides.
        west, east = b_left - a_right - x, x - (b_right - a_left)
        north, south = b_top - a_bottom - y, y - (b_bottom - a_top)
        near_x, far_x = west if dx > 0.0 else east, east if dx > 0.0 else west
        near_y, far_y = north if dy > 0.0 else south, south if dy > 0.0 else north
        speed_x, speed_y = max(abs(dx), 1e-100), max(abs(dy), 1e-100)
        sink = max((near_x + touch) / speed_x, (near_y + touch) / speed_y)
        leave = min((-far_x - touch) / speed_x, (-far_y - touch) / speed_y)
        enter_x, enter_y = near_x / speed_x, near_y / speed_y
        enter_x = enter_x if speed_x > 1e-100 else -1e300
        enter_y = enter_y if speed_y > 1e-100 else -1e300
        # From inside the normal is the shortest way out; otherwise it faces the move.
        inside = 1.0 if sink < 0.0 else 0.0
        nearer_side = 1.0 if max(west, east) > max(north, south) else 0.0
        sideways = inside * nearer_side + (1.0 - inside) * (1.0 if enter_x > enter_y else 0.0)
        leftward = inside * (1.0 if west >= east else 0.0)
        leftward += (1.0 - inside) * (1.0 if dx > 0.0 else 0.0)
        upward = inside * (1.0 if north >= south else 0.0)
        upward += (1.0 - inside) * (1.0 if dy > 0.0 else 0.0)
        time = max(max(enter_x, enter_y), 0.0) + 0.0
        ax, ay, bx, by = ax + adx * time, ay + ady * time, bx + bdx * time, by + bdy * time
        across = max(ax + a_left, bx + b_left) + min(ax + a_right, bx + b_right)
        down = max(ay + a_top, by + b_top) + min(ay + a_bottom, by + b_bottom)
        numbers[k + 16 * 64] = 1.0 if max(sink, 0.0) < min(leave, 1.0) else 0.0
        numbers[k + 17 * 64], numbers[k + 18 * 64], numbers[k + 19 * 64] = time, leave, inside
        numbers[k + 20 * 64] = sideways * (1.0 - 2.0 * leftward)
        numbers[k + 21 * 64] = (1.0 - sideways) * (1.0 - 2.0 * upward)
        numbers[k + 22 * 64], numbers[k + 23 * 64] = across / 2.0, down / 2.0


class BoxBatch(Table):
    """Offer it pairs that this step has not recorded yet, and `flush` at the end.

    It declines a pair that it cannot do. Interpreted it declines all, being no quicker there.
    """

    space: Space
    pending: int

    def __init__(self, space: Space) -> None:
        Table.__init__(self, 1, COLUMNS * 64)
        self.space, self.pending = space, 0

    def bind(self) -> None:
        """Its columns have no names."""

    def is_open(self) -> bool:
        """After a move_by, any pair may have a row already."""
        return cython.compiled and self.space.pairs.early == 0

    def offer_bodies(self, slot: int, other: int) -> bool:
        ids = self.space.bodies.id
        side: int = ids[slot] > ids[other]
        if not (self.put_body(side, slot) and self.put_body(1 - side, other)):
            return False
        self.accept(0)
        return True

    def offer_member(self, members: Members, i: int, slot: int) -> bool:
        """The swarm must be of boxes, with no bends."""
        side: int = members.swarm_id > self.space.bodies.id[slot]
        if not self.put_body(1 - side, slot):
            return False
        self.put_member(side, members, i)
        self.accept(0 if members.pierce else STOPS_MEMBER)
        return True

    def put_body(self, side: int, slot: int) -> bool:
        bodies = self.space.bodies
        hull: Hull = self.space.registry.hulls[slot]
        if not hull.is_box or hull.base is not None:
            return False
        if self.space.bends.count > 0 and bodies.bends[slot] > 0:
            return False
        at = self.pending + 8 * 64 * side
        self.put_box(at, hull, bodies.start_x[slot], bodies.start_y[slot])
        self.all_reals[at + 2 * 64], self.all_reals[at + 3 * 64] = bodies.x[slot], bodies.y[slot]
        self.put_names(side, bodies.id[slot], slot, -1, 0)
        return True

    def put_member(self, side: int, members: Members, i: int) -> None:
        at = self.pending + 8 * 64 * side
        self.put_box(at, members.hull, members.previous_x[i], members.previous_y[i])
        self.all_reals[at + 2 * 64], self.all_reals[at + 3 * 64] = members.x[i], members.y[i]
        self.put_names(side, members.swarm_id, -1, members.id[i], members.tag[i])

    def put_box(self, at: int, hull: Hull, x: float, y: float) -> None:
        numbers = self.all_reals
        numbers[at], numbers[at + 64] = x, y
        numbers[at + 4 * 64], numbers[at + 5 * 64] = hull.left, hull.top
        numbers[at + 6 * 64], numbers[at + 7 * 64] = hull.right, hull.bottom

    def put_names(self, side: int, id: int, slot: int, member: int, tag: int) -> None:
        names, at = self.all_wholes, self.pending + (24 + 4 * side) * 64
        names[at], names[at + 64], names[at + 2 * 64], names[at + 3 * 64] = id, slot, member, tag

    def accept(self, flags: int) -> None:
        self.all_wholes[self.pending + 32 * 64] = flags
        self.pending += 1
        if self.pending == 64:
            self.flush()

    def flush(self) -> None:
        """Test the pairs, and add a row to the step's table for each that met."""
        pairs, count = self.space.pairs, self.pending
        sweep_boxes(self.all_reals, count)
        pairs.reserve(pairs.count + count)
        results = real_part(self.all_reals, 16 * 64, 8 * 64)
        names = whole_part(self.all_wholes, 24 * 64, 9 * 64)
        i, lasting, from_inside = pairs.count, LASTING, FROM_INSIDE
        for k in range(count):  # Branchless: always write, and keep the row only if they met.
            leave = results[k + 2 * 64]
            flags = lasting * (leave > 1.0) + from_inside * (results[k + 3 * 64] > 0.0)
            pairs.flags[i] = flags | names[k + 8 * 64]
            pairs.time[i], pairs.leave[i] = results[k + 64], min(leave, 1.0)
            pairs.nx[i], pairs.ny[i] = results[k + 4 * 64], results[k + 5 * 64]
            pairs.point_x[i], pairs.point_y[i] = results[k + 6 * 64], results[k + 7 * 64]
            pairs.id_a[i], pairs.slot_a[i] = names[k], names[k + 64]
            pairs.member_a[i], pairs.tag_a[i] = names[k + 2 * 64], names[k + 3 * 64]
            pairs.id_b[i], pairs.slot_b[i] = names[k + 4 * 64], names[k + 5 * 64]
            pairs.member_b[i], pairs.tag_b[i] = names[k + 6 * 64], names[k + 7 * 64]
            i += results[k] > 0.0
        pairs.count, self.pending = i, 0
