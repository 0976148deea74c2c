"""Expands a node: holds each move for as long as it reaches new states."""

from collections.abc import Callable
from math import floor

from hantei.engine.controllers.platformer.controller import jump_arc
from hantei.tools.solver.ballistics import Ballistics
from hantei.tools.solver.buttons import DASH, DOWN, JUMP, heading
from hantei.tools.solver.checkpoints import Checkpoints
from hantei.tools.solver.moves import Move, at_wall, ledge_moves, moves_from
from hantei.tools.solver.moving_platforms import MovingPlatform, MovingPlatforms
from hantei.tools.solver.nodes import AIR, GROUND, LADDER, RIDING, Cell, LedgeRun, Node, Pose
from hantei.tools.solver.novelty import COARSE, FINE, SEEN, TIMED, Keys, Novelty
from hantei.tools.solver.simulator import Simulator
from hantei.tools.solver.targets import Targets
from hantei.tools.solver.terrain import Terrain

_LONGEST_MOVE = 900  # steps
_LONGEST_RIDE, _MOST_LAPS = 20_000, 16
_NOVELTY_COST = 0.6  # of finding a state's keys, in steps
_LEAST_GAIN = 0.002  # of a tile, by which a run off a ledge must beat the best so far

TRACE_PARTS = 4  # The record of where the hero has been has this many spots along a cell.


class Expander:
    """Hands each new node to `found`.

    Attributes:
        route: The buttons for each step of the shortest way to the goal so far.
        trace: The spots that the hero's centre has been in.
    """

    def __init__(
        self,
        simulator: Simulator,
        terrain: Terrain,
        platforms: MovingPlatforms,
        ballistics: Ballistics,
        targets: Targets,
        found: Callable[[Node], None],
    ) -> None:
        self._simulator, self._terrain, self._platforms = simulator, terrain, platforms
        self._ballistics, self._targets, self._found = ballistics, targets, found
        self._novelty = Novelty(simulator.controller, terrain.unit)
        self._checkpoints = Checkpoints(simulator)
        # In vy, from a jump, a spring or a ceiling.
        self._sudden_change = 2 * jump_arc(simulator.controller).gravity
        self._best_reach: dict[tuple[Cell, int, int], float] = {}
        self._jumps: set[tuple[Cell, int, int, int, bool]] = set()
        self._ridden: set[MovingPlatform] = set()
        self._platform: MovingPlatform | None = None
        self.route: bytes | None = None
        self.trace: set[Cell] = set()
        found(Node(None, b"", self._pose(), COARSE))

    def is_beaten(self, ledge_run: LedgeRun) -> bool:
        return self._best_reach[ledge_run.ledge] > ledge_run.reach

    def expand(self, node: Node) -> None:
        simulator, checkpoint = self._simulator, self._checkpoints.go_to(node)
        keys, platform = self._keys(self._pose()), self._platform
        if node.ledge_run:
            moves = ledge_moves(node.pose, node.ledge_run.ledge[1])
        else:
            moves = [
                m for m in moves_from(simulator, node.pose) if m.press or m.buttons != node.tried
            ]
        for index, move in enumerate(moves):
            if index:
                simulator.restore(checkpoint)
            self._follow(node, move, keys)
        if platform and platform not in self._ridden and node.pose.vx == 0:
            # Another platform may come near only once in many laps.
            self._ridden.add(platform)
            laps = _MOST_LAPS if len(self._platforms.neighbours(platform)) > 1 else 1
            simulator.restore(checkpoint)
            self._follow(node, Move(0), keys, min(round(laps * platform.lap), _LONGEST_RIDE))

    def _follow(self, start: Node, move: Move, keys: Keys, ride: int = 0) -> None:
        """Hold a move, adding a node at each new state. `ride` is the least steps to stand for."""
        simulator, hero, memory = self._simulator, self._simulator.hero, self._simulator.memory
        node, pose, tier, inputs = start, start.pose, start.tier, bytearray()
        buttons, way, ledge_run = move.buttons, heading(move.buttons), start.ledge_run
        unpruned = bool(ledge_run) or self._is_first_jump(start, move)
        if simulator.pad.now & move.press and not self._step(node, inputs, buttons & ~move.press):
            return
        for count in range(1, max(ride, _LONGEST_MOVE)):
            grounded, vy = hero.on_ground, hero.vy
            if not self._step(node, inputs, buttons):
                return
            if count == 1 and buttons & DOWN and memory.jumped:
                return  # There was nothing to drop through.
            if hero.vy >= 0:
                buttons &= ~(JUMP | DOWN) if buttons & JUMP else buttons
            buttons &= ~DASH
            off_ledge = way and memory.can_coyote and not hero.on_ground
            if off_ledge := off_ledge and memory.airborne <= self._ballistics.coyote:
                self._note_ledge(node, inputs, way)
            # Novelty is costly, so it is checked every other step unless something happened.
            if count % 2 and grounded == hero.on_ground and abs(hero.vy - vy) < self._sudden_change:
                continue

            before, pose = pose, self._pose()
            last_keys, keys = keys, self._keys(pose)
            novelty = self._novelty.record(keys)
            flying = pose.support == AIR
            unpruned, ledge_run = unpruned and flying, ledge_run if flying else None
            if ledge_run and ledge_run.last_coyote_step and (pose.jumps or pose.can_dash):
                self._found(Node(node, bytes(inputs), pose, FINE, ledge_run))
            if novelty < SEEN:
                node.tried = node.tried if node is start else buttons
                node = Node(node, bytes(inputs), pose, novelty)
                inputs.clear()
                if novelty <= TIMED:
                    self._checkpoints.keep(node)
                self._found(node)
            accelerating = not flying and way * pose.vx > way * before.vx + 1e-9
            if (
                novelty <= tier
                or unpruned
                or off_ledge
                or accelerating
                or (count < ride and not flying)
            ):
                continue
            # Nothing new here. Go on only until the key changes or the hero comes to rest.
            resolution = max(tier, TIMED)
            waiting = memory.dash_wait or self._platforms.near(pose.cell)
            if keys[resolution] != last_keys[resolution] or (
                pose[:4] == before[:4] and not waiting
            ):
                return

    def _is_first_jump(self, node: Node, move: Move) -> bool:
        """Whether this is the first such jump from this spot.

        That one is never pruned in flight: the states that it resembles may be a little lower.
        """
        pose = node.pose
        if not move.press or node.tier != COARSE or pose.support == AIR:
            return False
        height = floor(pose.y * 3 / self._terrain.unit) if pose.support == GROUND else 0
        running = heading(move.buttons) * pose.vx > 0.99 * self._ballistics.run
        jump = pose.cell, pose.support, height, move.buttons, running
        first = jump not in self._jumps
        self._jumps.add(jump)
        return first

    def _step(self, node: Node, inputs: bytearray, buttons: int) -> bool:
        """False if the hero died or finished."""
        simulator, terrain = self._simulator, self._terrain
        simulator.step(buttons)
        inputs.append(buttons)
        if simulator.playable.dead:
            return False
        x, y = simulator.hero.x + terrain.half_w, simulator.hero.y + terrain.half_h
        across = floor((x - terrain.x) / terrain.unit * TRACE_PARTS)
        down = floor((y - terrain.y) / terrain.unit * TRACE_PARTS)
        self.trace.add((across, down))
        self._targets.pass_through((across // TRACE_PARTS, down // TRACE_PARTS), x, y)
        if not simulator.playable.finished:
            return True
        if self.route is None or simulator.playable.world.steps < len(self.route):
            self.route = node.route() + inputs
        return False

    def _note_ledge(self, node: Node, inputs: bytearray, way: int) -> None:
        """A jump was possible one step ago. Add that state if no run got farther off the ledge."""
        pose, late = self._pose(), self._simulator.memory.airborne
        ledge = (pose.cell[0] // 2, pose.cell[1]), way, late
        reach = way * (pose.x + pose.vx * 8)
        best = self._best_reach.get(ledge)
        if best is None or reach > best + _LEAST_GAIN * self._terrain.unit:
            self._best_reach[ledge] = reach
            ledge_run = LedgeRun(ledge, reach, late == self._ballistics.coyote)
            jumps = 1 + self._simulator.controller.air_jumps
            pose = pose._replace(y=pose.y - pose.vy, jumps=jumps)
            tier = COARSE if ledge_run.last_coyote_step else FINE
            self._found(Node(node, bytes(inputs[:-1]), pose, tier, ledge_run))

    def _pose(self) -> Pose:
        simulator, terrain = self._simulator, self._terrain
        hero, memory, controller = simulator.hero, simulator.memory, simulator.controller
        x, y = hero.x + terrain.half_w, hero.y + terrain.half_h
        cell = terrain.cell_at(x, y)
        support = LADDER if memory.climbing else GROUND if hero.on_ground else AIR
        self._platform = self._platform_under(cell, x, y) if support == GROUND else None
        jumps = controller.air_jumps + 1
        can_dash = controller.dash_speed > 0 and not (memory.dash_left or memory.dash_wait)
        if support == AIR:
            late = memory.can_coyote and memory.airborne < self._ballistics.coyote
            jumps += late - 1 - memory.air_jumps_used
            can_dash = can_dash and not memory.dash_used
        jumps *= controller.jump_height > 0
        support = RIDING if self._platform else support
        return Pose(
            x, y, hero.vx, hero.vy, support, jumps, can_dash, simulator.playable.world.steps, cell
        )

    def _platform_under(self, cell: Cell, x: float, y: float) -> MovingPlatform | None:
        near, terrain = self._platforms.near(cell), self._terrain
        if near and any(self._simulator.surroundings.floor()[:2]):
            return next(
                (f for f in near if f.is_under(x, y + terrain.half_h, terrain.half_w)), None
            )
        return None

    def _keys(self, pose: Pose) -> Keys:
        """The pose's novelty keys. Also marks what the hero stands on or holds as reached."""
        self._simulator.spent += _NOVELTY_COST
        targets = self._targets
        can_wall_jump = pose.support == AIR and at_wall(self._simulator)
        if self._platform:
            targets.ride(self._platform)
            platforms = self._platforms.neighbours(self._platform)
            return self._novelty.keys(pose, self._platform.direction(), platforms)
        if can_wall_jump or pose.support == LADDER:
            targets.visit(pose.cell)
        elif pose.support == GROUND or self._simulator.surroundings.floor().sprung:
            targets.stand(pose.x, pose.y)
        return self._novelty.keys(pose, can_wall_jump, self._platforms.near(pose.cell))
