"""Follows each move from a state for as long as it leads somewhere new."""

from collections.abc import Callable
from math import floor

from hantei.engine.controllers.platformer.controller import jump_arc
from hantei.physics import senses
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.ferries import Ferries, Ferry
from hantei.tools.solver.moves import Move, at_wall, leaps_from, moves_from
from hantei.tools.solver.novelty import COARSE, FINE, STALE, TIMED, Keys, Novelty
from hantei.tools.solver.prospects import Prospects
from hantei.tools.solver.puppet import DASH, DOWN, JUMP, Puppet, heading
from hantei.tools.solver.terrain import Terrain
from hantei.tools.solver.tree import AIR, GROUND, LADDER, RIDING, Cell, Leap, Moments, Node, Pose

_LONGEST_MOVE = 900  # steps
_LONGEST_RIDE, _MOST_LAPS = 20_000, 16
_LOOK_COST = 0.6  # of sorting a state, in steps
_BETTER_LEAP = 0.002  # of a tile

TRACE_PARTS = 4  # The record of where the hero has been has this many spots along a cell.


class Explorer:
    """Hands each new node to `found`.

    Attributes:
        route: The buttons for each step of the shortest way to the goal so far.
        trace: The spots that the hero's centre has been in.
    """

    def __init__(
        self,
        puppet: Puppet,
        terrain: Terrain,
        ferries: Ferries,
        ballistics: Ballistics,
        prospects: Prospects,
        found: Callable[[Node], None],
    ) -> None:
        self._puppet, self._terrain, self._ferries = puppet, terrain, ferries
        self._ballistics, self._prospects, self._found = ballistics, prospects, found
        self._novelty = Novelty(puppet.controller, terrain.unit)
        self._moments = Moments(puppet)
        self._jolt = 2 * jump_arc(puppet.controller).gravity  # A jump, a spring or a ceiling.
        self._leaps: dict[tuple[Cell, int, int], float] = {}
        self._jumps: set[tuple[Cell, int, int, int, bool]] = set()
        self._ridden: set[Ferry] = set()
        self._ferry: Ferry | None = None
        self.route: bytes | None = None
        self.trace: set[Cell] = set()
        found(Node(None, b"", self._pose(), COARSE))

    def is_outdone(self, leap: Leap) -> bool:
        return self._leaps[leap.ledge] > leap.reach

    def expand(self, node: Node) -> None:
        puppet, moment = self._puppet, self._moments.go_to(node)
        keys, ferry = self._keys(self._pose()), self._ferry
        if node.leap:
            moves = leaps_from(node.pose, node.leap.ledge[1])
        else:
            moves = [m for m in moves_from(puppet, node.pose) if m.press or m.buttons != node.tried]
        for index, move in enumerate(moves):
            if index:
                puppet.restore(moment)
            self._follow(node, move, keys)
        if ferry and ferry not in self._ridden and node.pose.vx == 0:
            # Another platform may come near only once in many laps.
            self._ridden.add(ferry)
            laps = _MOST_LAPS if len(self._ferries.neighbours(ferry)) > 1 else 1
            puppet.restore(moment)
            self._follow(node, Move(0), keys, min(round(laps * ferry.lap), _LONGEST_RIDE))

    def _follow(self, start: Node, move: Move, keys: Keys, ride: int = 0) -> None:
        puppet, hero, memory = self._puppet, self._puppet.hero, self._puppet.memory
        node, pose, tier, trail = start, start.pose, start.tier, bytearray()
        buttons, way, leap = move.buttons, heading(move.buttons), start.leap
        whole = bool(leap) or self._is_first_jump(start, move)
        if puppet.pad.now & move.press and not self._step(node, trail, buttons & ~move.press):
            return
        for count in range(1, max(ride, _LONGEST_MOVE)):
            grounded, vy = hero.on_ground, hero.vy
            if not self._step(node, trail, buttons):
                return
            if count == 1 and buttons & DOWN and memory.jumped:
                return  # There was nothing to drop through.
            if hero.vy >= 0:
                buttons &= ~(JUMP | DOWN) if buttons & JUMP else buttons
            buttons &= ~DASH
            off_ledge = way and memory.can_coyote and not hero.on_ground
            if off_ledge := off_ledge and memory.airborne <= self._ballistics.coyote:
                self._note_ledge(node, trail, way)
            if count % 2 and grounded == hero.on_ground and abs(hero.vy - vy) < self._jolt:
                continue

            before, pose = pose, self._pose()
            last_keys, keys = keys, self._keys(pose)
            newness = self._novelty.note(keys)
            flying = pose.support == AIR
            whole, leap = whole and flying, leap if flying else None
            if leap and leap.last_chance and (pose.jumps or pose.can_dash):
                self._found(Node(node, bytes(trail), pose, FINE, leap))
            if newness < STALE:
                node.tried = node.tried if node is start else buttons
                node = Node(node, bytes(trail), pose, newness)
                trail.clear()
                if newness <= TIMED:
                    self._moments.keep(node)
                self._found(node)
            gaining = not flying and way * pose.vx > way * before.vx + 1e-9
            if newness <= tier or whole or off_ledge or gaining or (count < ride and not flying):
                continue
            view = max(tier, TIMED)
            waiting = memory.dash_wait or self._ferries.near(pose.cell)
            if keys[view] != last_keys[view] or (pose[:4] == before[:4] and not waiting):
                return

    def _is_first_jump(self, node: Node, move: Move) -> bool:
        """One from each footing is followed to its end: others like it may be a little lower."""
        pose = node.pose
        if not move.press or node.tier != COARSE or pose.support == AIR:
            return False
        height = floor(pose.y * 3 / self._terrain.unit) if pose.support == GROUND else 0
        running = heading(move.buttons) * pose.vx > 0.99 * self._ballistics.run
        jump = pose.cell, pose.support, height, move.buttons, running
        first = jump not in self._jumps
        self._jumps.add(jump)
        return first

    def _step(self, node: Node, trail: bytearray, buttons: int) -> bool:
        """False if the run ends here."""
        puppet, terrain = self._puppet, self._terrain
        puppet.step(buttons)
        trail.append(buttons)
        if puppet.course.dead:
            return False
        x, y = puppet.hero.x + terrain.half_w, puppet.hero.y + terrain.half_h
        across = floor((x - terrain.x) / terrain.unit * TRACE_PARTS)
        down = floor((y - terrain.y) / terrain.unit * TRACE_PARTS)
        self.trace.add((across, down))
        self._prospects.pass_through((across // TRACE_PARTS, down // TRACE_PARTS), x, y)
        if not puppet.course.finished:
            return True
        if self.route is None or puppet.course.world.steps < len(self.route):
            self.route = node.route() + trail
        return False

    def _note_ledge(self, node: Node, trail: bytearray, way: int) -> None:
        """A jump was possible one step ago. Keep that moment if no other got as far out."""
        pose, late = self._pose(), self._puppet.memory.airborne
        ledge = (pose.cell[0] // 2, pose.cell[1]), way, late
        reach = way * (pose.x + pose.vx * 8)
        best = self._leaps.get(ledge)
        if best is None or reach > best + _BETTER_LEAP * self._terrain.unit:
            self._leaps[ledge] = reach
            leap = Leap(ledge, reach, late == self._ballistics.coyote)
            jumps = 1 + self._puppet.controller.air_jumps
            pose = pose._replace(y=pose.y - pose.vy, jumps=jumps)
            tier = COARSE if leap.last_chance else FINE
            self._found(Node(node, bytes(trail[:-1]), pose, tier, leap))

    def _pose(self) -> Pose:
        puppet, terrain = self._puppet, self._terrain
        hero, memory, controller = puppet.hero, puppet.memory, puppet.controller
        x, y = hero.x + terrain.half_w, hero.y + terrain.half_h
        cell = terrain.cell_at(x, y)
        support = LADDER if memory.climbing else GROUND if hero.on_ground else AIR
        self._ferry = self._ferry_under(cell, x, y) if support == GROUND else None
        jumps = controller.air_jumps + 1
        can_dash = controller.dash_speed > 0 and not (memory.dash_left or memory.dash_wait)
        if support == AIR:
            late = memory.can_coyote and memory.airborne < self._ballistics.coyote
            jumps += late - 1 - memory.air_jumps_used
            can_dash = can_dash and not memory.dash_used
        jumps *= controller.jump_height > 0
        support = RIDING if self._ferry else support
        return Pose(
            x, y, hero.vx, hero.vy, support, jumps, can_dash, puppet.course.world.steps, cell
        )

    def _ferry_under(self, cell: Cell, x: float, y: float) -> Ferry | None:
        near, terrain = self._ferries.near(cell), self._terrain
        if near and any(senses.underfoot(self._puppet.hero)[:2]):
            return next((f for f in near if f.holds(x, y + terrain.half_h, terrain.half_w)), None)
        return None

    def _keys(self, pose: Pose) -> Keys:
        """Also notes what the hero has hold of."""
        self._puppet.spent += _LOOK_COST
        prospects, hero = self._prospects, self._puppet.hero
        kicking = pose.support == AIR and at_wall(self._puppet)
        if self._ferry:
            prospects.ride(self._ferry)
            ferries = self._ferries.neighbours(self._ferry)
            return self._novelty.keys(pose, self._ferry.course(), ferries)
        if kicking or pose.support == LADDER:
            prospects.hold(pose.cell)
        elif pose.support == GROUND or senses.underfoot(hero).sprung:
            prospects.stand(pose.x, pose.y)
        return self._novelty.keys(pose, kicking, self._ferries.near(pose.cell))
