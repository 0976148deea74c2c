"""One actor's move in progress, and how a surface changes it."""

from __future__ import annotations

import cython

from hantei.geometry.tolerances import MAX_COORDINATE, PARALLEL, REST_SPEED, REST_STEPS
from hantei.physics.codes import REBOUND, SENSOR, SPRUNG

if not cython.compiled:
    from hantei.physics.motion.energy import BounceEnergy
    from hantei.physics.motion.frame import Frame
    from hantei.physics.motion.manifold import Manifold
    from hantei.physics.motion.obstacles import Obstacles
    from hantei.physics.motion.stops import StopRecorder
    from hantei.physics.state.space import Space
    from hantei.physics.state.table import clamp
    from hantei.physics.tiles.cells import Cells

SLIDE = 0
FOLLOW = 1
DROP = 2


class CollisionResponse:
    """The actor is at `x, y` after `time` of its step, and is heading for `end_x, end_y`.

    Places and velocities are in the actor's own axes, so that the ground is always towards +y.
    """

    space: Space
    obstacles: Obstacles
    frame: Frame
    manifold: Manifold
    stops: StopRecorder
    energy: BounceEnergy
    x: float
    y: float
    time: float
    rate_x: float  # What a whole step on this heading would cover.
    rate_y: float
    end_x: float  # Kept beside the rate, so that an axis which nothing stops ends exactly.
    end_y: float
    wanted_x: float
    wanted_y: float
    vx: float
    vy: float
    bounce: float
    min_up: float
    weighted: bool
    footing: int
    bounced_by_gravity: bool
    came_to_rest: bool
    out_x: float  # What `project` and `read_floor` found.
    out_y: float
    spring: float
    conveyor: float
    grip: float

    def __init__(self, space: Space, obstacles: Obstacles) -> None:
        self.space = space
        self.obstacles = obstacles
        self.frame = self.obstacles.frame
        self.manifold = Manifold(self.obstacles)
        self.stops = StopRecorder(space, self.manifold)
        self.energy = BounceEnergy()

    def set_heading(self, rate_x: float, rate_y: float) -> None:
        if rate_x != self.rate_x:
            self.end_x = self.x + rate_x * (1.0 - self.time)
        if rate_y != self.rate_y:
            self.end_y = self.y + rate_y * (1.0 - self.time)
        self.rate_x, self.rate_y = rate_x, rate_y

    def read_floor(self, face: int) -> None:
        self.read_piece(self.manifold.piece[face])

    def read_piece(self, k: int) -> None:
        obstacles, bodies = self.obstacles, self.space.bodies
        slot, tile = obstacles.slot[k], obstacles.tile[k]
        if slot >= 0:
            self.spring, self.conveyor = bodies.spring[slot], bodies.conveyor[slot]
            self.grip = 1.0 if bodies.role[slot] == SENSOR else bodies.grip[slot]
        else:
            cells: Cells = self.space.maps[obstacles.map[k]]
            self.spring, self.conveyor = cells.palette.spring[tile], cells.palette.conveyor[tile]
            self.grip = cells.palette.grip[tile]

    def spring_off(self, face: int) -> None:
        self.stops.record(face, self.time, REBOUND)
        self.vy = -self.spring
        self.set_heading(self.rate_x, -self.spring)
        self.footing |= SPRUNG
        self.energy.gravity = 0.0

    def project(self, how: int, face: int, dx: float, dy: float) -> None:
        nx, ny = self.manifold.nx[face], self.manifold.ny[face]
        if how == FOLLOW:
            self.out_x, self.out_y = dx, 0.0 - dx * nx / ny
        elif how == DROP and dy <= 0.0:
            self.out_x, self.out_y = 0.0, dy
        else:
            along = nx * dy - (0.0 if how == DROP else ny * dx)
            if abs(along) <= PARALLEL * (abs(dx) + abs(dy)) and nx != 0.0 and ny != 0.0:
                along = 0.0
            self.out_x, self.out_y = 0.0 - ny * along, 0.0 + nx * along

    def response_to(self, face: int) -> int:
        """Walkers follow ground, and get no higher by pushing into a slope too steep to walk."""
        ny = self.manifold.ny[face]
        if self.bounce == 0.0 and -ny >= self.min_up:
            return FOLLOW
        pushing = self.rate_x * self.manifold.nx[face] < 0.0
        return DROP if self.bounce == 0.0 and self.weighted and ny < 0.0 and pushing else SLIDE

    def slide(self) -> None:
        """Take the free way along a face that keeps most of the motion; stop if there is none."""
        manifold = self.manifold
        best, best_score = -1, -1.0
        for face in range(manifold.count):
            if not manifold.real[face] or manifold.repeats(face):
                continue
            if manifold.opposes(face, self.rate_x, self.rate_y):
                how = self.response_to(face)
                self.project(how, face, self.rate_x, self.rate_y)
                score = (
                    1e300 if how == FOLLOW else self.out_x * self.out_x + self.out_y * self.out_y
                )
                if how == SLIDE and self.out_x * self.wanted_x + self.out_y * self.wanted_y < 0.0:
                    continue  # Sliding backwards would make it shiver in a wide corner.
                better = score > best_score or (score == best_score and self.out_x == 0.0)
                if better and not manifold.blocks(self.out_x, self.out_y):
                    best, best_score = face, score
        if best < 0:
            self.halt()
            return
        self.stops.record(best, self.time, 0)
        how = self.response_to(best)
        if how == FOLLOW:
            self.vy = min(self.vy, 0.0)
        elif manifold.opposes(best, self.vx, self.vy):
            self.project(how, best, self.vx, self.vy)
            self.vx, self.vy = self.out_x, self.out_y
        self.project(how, best, self.rate_x, self.rate_y)
        self.set_heading(self.out_x, self.out_y)

    def halt(self) -> None:
        manifold = self.manifold
        for face in range(manifold.count):
            if manifold.real[face] and not manifold.repeats(face):
                if manifold.stops(face, self.rate_x, self.rate_y):
                    self.stops.record(face, self.time, 0)
        if manifold.blocks(self.vx, self.vy):
            self.vx = self.vy = 0.0
        self.set_heading(0.0, 0.0)

    def rebound(self, face: int) -> None:
        manifold = self.manifold
        nx, ny = manifold.nx[face], manifold.ny[face]
        impact = -(self.rate_x * nx + self.rate_y * ny)
        # With whole numbers an impact can equal the limit of rest exactly. It then rebounds.
        pull = self.energy.pull_on(nx, ny) * (1.0 - PARALLEL)
        self.read_floor(face)
        floor, bodies = self.obstacles.slot[manifold.piece[face]], self.space.bodies
        sinking = 0.0
        if floor >= 0 and pull > 0.0:
            vx, vy = bodies.vx[floor], bodies.vy[floor]
            sinking = -(self.frame.local_x(vx, vy) * nx + self.frame.local_y(vx, vy) * ny)
        bounce = self.bounce
        if sinking > 0.0:  # Only the speed that it had over a sinking floor comes back.
            bounce = max(bounce * (impact - sinking) - sinking, 0.0) / impact
        if self.spring > 0.0 and -ny >= self.min_up:
            self.spring_off(face)
        elif bounce * impact < max(REST_SPEED, pull) or impact < REST_STEPS * pull:
            self.came_to_rest = True
            self.slide()
        else:
            self.stops.record(face, self.time, REBOUND)
            self.energy.lose(self.x, self.y, self.vx, self.vy, nx, ny, bounce)
            self.bounced_by_gravity |= pull != 0.0
            kick = (1.0 + bounce) * min(self.vx * nx + self.vy * ny, 0.0)
            self.vx, self.vy = self.vx - kick * nx, self.vy - kick * ny
            kick = (1.0 + bounce) * ((self.end_x - self.x) * nx + (self.end_y - self.y) * ny)
            self.end_x, self.end_y = self.end_x - kick * nx, self.end_y - kick * ny
            self.rate_x += (1.0 + bounce) * impact * nx
            self.rate_y += (1.0 + bounce) * impact * ny
            for other in range(manifold.count):
                facing = manifold.nx[other] * nx + manifold.ny[other] * ny < PARALLEL - 1.0
                if facing and manifold.stops(other, self.rate_x, self.rate_y):
                    # A corridor that fits exactly: go along it instead of rattling in place.
                    self.project(SLIDE, other, self.rate_x, self.rate_y)
                    self.set_heading(self.out_x, self.out_y)

    def stay_in_range(self) -> None:
        """Shorten a heading that would end out of range, and lose the speed on that axis."""
        if self.time < 1.0 and abs(self.end_x) > MAX_COORDINATE:
            self.end_x, self.vx = clamp(self.end_x, MAX_COORDINATE), 0.0
            self.rate_x = (self.end_x - self.x) / (1.0 - self.time)
        if self.time < 1.0 and abs(self.end_y) > MAX_COORDINATE:
            self.end_y, self.vy = clamp(self.end_y, MAX_COORDINATE), 0.0
            self.rate_y = (self.end_y - self.y) / (1.0 - self.time)
