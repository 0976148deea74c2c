"""A platformer hero's movement, from what a player or an enemy means to do."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Literal, Protocol

from hantei._suggest import did_you_mean
from hantei.engine import platformer_assists as assists
from hantei.engine.platformer_tuning import CHECKS, CLASSIC, Arc, arc
from hantei.geometry import checks
from hantei.physics import Body, senses

State = Literal["idle", "run", "jump", "fall", "slide", "climb", "dash"]

_NEVER = 1_000_000
_CUT = 0.45  # The share of its upward speed that a jump keeps when the button is let go.


class Controls(Protocol):
    """What a controller reads of a `Pad`."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    def held(self, button: str, /) -> bool: ...
    def pressed(self, button: str, /) -> bool: ...


@dataclass
class _Memory:
    """All that one step leaves for the next, besides the body."""

    state: State = "idle"
    facing: int = 1
    jumped: bool = False
    landed: bool = False
    jump_held: bool = False
    dash_held: bool = False
    climbing: bool = False
    airborne: int = 0  # Steps since the ground.
    can_coyote: bool = False
    since_press: int = _NEVER
    since_jump: int = _NEVER
    air_jumps_used: int = 0
    steering_lock: int = 0
    dash_left: int = 0
    dash_wait: int = 0
    dash_used: bool = False
    carried_vx: float = 0.0  # A platform's speed, kept through a jump.
    owed_vx: float = 0.0  # To add in the next step.


@dataclass(eq=False)
class PlatformerController:
    """Runs, jumps and climbs an actor. Call `update` or `drive` once before each step.

    It applies gravity of its own, worked out from the jump. Lengths are in px and times in steps.
    0 switches a feature off, and any number can be changed during play.
    """

    body: Body
    """The actor that it moves."""
    _: KW_ONLY
    run_speed: float = 4.5
    """The top speed of a run, in px/step."""
    acceleration: float | None = 0.9
    """Speed gained or lost in a step on the ground, times its grip. None is at once."""
    air_acceleration: float | None = 0.6
    """Likewise in the air."""
    jump_height: float = 130
    """How high a full jump rises."""
    time_to_apex: float = 23
    """How long that takes."""
    max_fall: float = 14
    """The top falling speed."""
    jump_hold: int = 12
    """Letting go of the button within this many steps cuts the jump short."""
    apex_gravity: float = 0.6
    """The share of gravity felt at the top of a jump; 1 switches this off."""
    coyote_time: int = 6
    """A jump still works this long after running off a ledge."""
    jump_buffer: int = 6
    """A press this long before landing still jumps."""
    corner_correction: float = 4
    """A head that clips a ledge by this much is moved round it."""
    step_up: float = 6
    """Ledges this low are walked over."""
    air_jumps: int = 0
    """Jumps in mid-air: 1 is a double jump."""
    wall_slide: float = 0
    """The top falling speed while pushing against a wall."""
    wall_kick: float = 0
    """The speed away from a wall of a jump off it."""
    wall_kick_reach: float = 3
    """How near the wall must be."""
    wall_kick_lock: int = 10
    """How long steering is ignored after it."""
    dash_speed: float = 0
    """The speed of a dash, on B. There is one for each time in the air."""
    dash_time: int = 10
    """How long a dash lasts."""
    dash_rest: int = 15
    """The wait before the next."""
    climb_speed: float = 3
    """The speed on a ladder."""
    drop_through: bool = True
    """Whether Down with A falls through a one-way floor."""
    keep_platform_speed: bool = True
    """Whether a jump keeps the speed of a moving floor."""
    stomp_height: float = 60
    """How high `stomp` bounces."""
    steps_per_second: float = 60
    """The numbers above are as at 60; at another rate they are scaled to feel the same."""

    def __post_init__(self) -> None:
        self._memory = _Memory()

    def __setattr__(self, name: str, value: Any) -> None:
        if name in CHECKS:
            value = CHECKS[name](name, value)
        elif name == "body":
            senses.checked_body(value, ("actor",))
        elif (
            name != "_memory"
            and not hasattr(type(self), name)
            and type(self) is PlatformerController
        ):
            known = [field.name for field in fields(self)]
            raise AttributeError(f"a controller has no {name!r}.{did_you_mean(name, known)}")
        super().__setattr__(name, value)
        if name == "climb_speed":
            senses.take_control(self.body, weighted=True, climbs=value > 0)

    @classmethod
    def classic(cls, body: Body, **changes: Any) -> PlatformerController:
        """The plainest hero: speed 5 at once, gravity 1, a jump at 15, and no help of any kind."""
        return cls(body, **(CLASSIC | changes))

    @property
    def state(self) -> State:
        """What it is doing, to choose an animation: idle, run, jump, fall, slide, climb or dash."""
        return self._memory.state

    @property
    def facing(self) -> int:
        """-1 for left, 1 for right."""
        return self._memory.facing

    @property
    def jumped(self) -> bool:
        """Whether the last update began a jump of any kind."""
        return self._memory.jumped

    @property
    def landed(self) -> bool:
        """Whether the last update was the first back on the ground."""
        return self._memory.landed

    def update(self, pad: Controls) -> None:
        """Follow a pad: the directions, A to jump and B to dash."""
        self._act(pad.x, pad.y, pad.held("a"), pad.pressed("a"), pad.pressed("b"))

    def drive(self, x: float = 0, y: float = 0, jump: bool = False, dash: bool = False) -> None:
        """Follow intentions: `x` and `y` from -1 to 1, and whether each button is held."""
        memory = self._memory
        x, y = checks.number("x", x, -1, 1), checks.number("y", y, -1, 1)
        self._act(
            x,
            y,
            bool(jump),
            bool(jump) and not memory.jump_held,
            bool(dash) and not memory.dash_held,
        )
        memory.dash_held = bool(dash)

    def stomp(self) -> None:
        """Bounce off an enemy: to `stomp_height`, or as high as a jump if the button is held."""
        if self.stomp_height:
            held_height = self.jump_height if self._memory.jump_held else 0
            self._leave_ground(self._arc().speed_to_rise(max(self.stomp_height, held_height)))
            self._refresh()

    def reset(self) -> None:
        """Forget any jump, dash or climb in progress, as when the hero starts again."""
        self._memory = _Memory(facing=self.facing)

    def _steps(self, tuned: float) -> int:
        return round(tuned * self.steps_per_second / 60)

    def _speed(self, tuned: float) -> float:
        return tuned * 60 / self.steps_per_second

    def _arc(self) -> Arc:
        return arc(self.jump_height, max(self._steps(self.time_to_apex), 2), self.apex_gravity)

    def _act(self, x: float, y: float, held: bool, pressed: bool, dash: bool) -> None:
        body, memory = self.body, self._memory
        if body.removed or not body.enabled:
            return
        floor = senses.underfoot(body)
        grounded = body.on_ground and body.vy >= 0
        self._keep_time(grounded, floor.sprung, held, pressed)
        if x and not memory.steering_lock and not memory.dash_left:
            memory.facing = 1 if x > 0 else -1
        if self._dash(dash, grounded):
            memory.state = "dash"
            return
        self._grab_ladder(y, grounded)
        self._jump(x, y, grounded, floor)
        if memory.climbing:
            assists.climb(body, x, y, self._speed(self.climb_speed))
            memory.state = "climb"
            return
        grounded = grounded and body.on_ground and not memory.jumped
        self._run(x, grounded, floor.grip)
        sliding = self._fall(x, grounded)
        if grounded:
            memory.state = "run" if x or abs(body.vx) > 0.1 else "idle"
            if self.step_up and assists.step_up(body, self.step_up, floor.min_up):
                memory.owed_vx, body.vx = body.vx, 0  # It has made this step's move already.
        else:
            memory.state = "slide" if sliding else "jump" if body.vy < 0 else "fall"
            if self.corner_correction and body.vy < 0:
                assists.clear_corner(body, self.corner_correction)

    def _keep_time(self, grounded: bool, sprung: bool, held: bool, pressed: bool) -> None:
        body, memory = self.body, self._memory
        memory.jumped, memory.jump_held = False, held
        memory.landed = grounded and memory.airborne > 1 and not memory.climbing
        memory.airborne = 0 if grounded else memory.airborne + 1
        memory.since_press = 0 if pressed else min(memory.since_press + 1, _NEVER)
        memory.since_jump = min(memory.since_jump + 1, _NEVER)
        memory.steering_lock = max(memory.steering_lock - 1, 0)
        if memory.owed_vx:
            body.vx += memory.owed_vx
            memory.owed_vx = 0.0
        if grounded or body.on_wall:
            body.vx -= memory.carried_vx if grounded and not body.on_wall else 0
            memory.carried_vx = 0.0
        if grounded or sprung:
            self._refresh()
            memory.can_coyote, memory.steering_lock = grounded, 0
        if grounded or sprung or body.on_ceiling:
            memory.since_jump = _NEVER

    def _refresh(self) -> None:
        self._memory.air_jumps_used, self._memory.dash_used = 0, False

    def _dash(self, pressed: bool, grounded: bool) -> bool:
        body, memory = self.body, self._memory
        ready = not (memory.dash_left or memory.dash_wait or memory.dash_used)
        memory.dash_wait = max(memory.dash_wait - 1, 0)
        if pressed and ready and self.dash_speed:
            memory.dash_left = self._steps(self.dash_time)
            memory.dash_wait = memory.dash_left + self._steps(self.dash_rest) - 1
            memory.dash_used, memory.climbing, memory.since_jump = True, False, _NEVER
            memory.carried_vx = 0.0
        if memory.dash_left:
            memory.dash_left -= 1
            body.velocity = (
                memory.facing * self._speed(self.dash_speed),
                self._arc().gravity * grounded,
            )
            return True
        if memory.state == "dash":
            top = self._speed(self.run_speed)
            body.vx = max(-top, min(top, body.vx))
        return False

    def _grab_ladder(self, y: float, grounded: bool) -> None:
        body, memory = self.body, self._memory
        speed = self._speed(self.climb_speed)
        wants_to = abs(y) > 0.5 and body.vy >= -speed
        if speed and (memory.climbing or wants_to):
            was_climbing = memory.climbing
            if grounded and y > 0.5:
                memory.climbing = senses.ladder_x(body, 1) is not None and body.drop_through()
            else:
                memory.climbing = senses.ladder_x(body) is not None and not (grounded and y >= 0)
            if memory.climbing:
                self._refresh()
                memory.carried_vx, memory.since_jump, memory.can_coyote = 0.0, _NEVER, False
            elif was_climbing:
                body.vy = max(body.vy, 0)
        else:
            memory.climbing = False

    def _jump(self, x: float, y: float, grounded: bool, floor: senses.Underfoot) -> None:
        body, memory = self.body, self._memory
        if memory.since_press > self._steps(self.jump_buffer) or not self.jump_height:
            return
        if grounded and y > 0.5 and self.drop_through and body.drop_through():
            memory.since_press, memory.can_coyote = _NEVER, False
            return
        speed = self._arc().speed
        coyote = memory.can_coyote and memory.airborne <= self._steps(self.coyote_time)
        if grounded or coyote or memory.climbing:
            if grounded and self.keep_platform_speed:
                memory.owed_vx, speed = floor.vx, speed - min(floor.vy, 0)
                memory.carried_vx = floor.vx
        elif self.wall_kick and (
            side := assists.near_wall(body, self.wall_kick_reach, x, floor.min_up)
        ):
            body.vx = -side * self._speed(self.wall_kick)
            memory.facing, memory.carried_vx = -side, 0.0
            memory.steering_lock = self._steps(self.wall_kick_lock)
        elif memory.since_press == 0 and memory.air_jumps_used < self.air_jumps:
            memory.air_jumps_used += 1
        else:
            return
        self._leave_ground(speed)
        memory.jumped, memory.since_press, memory.since_jump = True, _NEVER, 1

    def _leave_ground(self, speed: float) -> None:
        memory = self._memory
        self.body.vy = -speed
        memory.can_coyote = memory.climbing = False
        memory.since_jump, memory.dash_left = _NEVER, 0

    def _run(self, x: float, grounded: bool, grip: float) -> None:
        body, memory = self.body, self._memory
        if memory.steering_lock:
            return
        target = x * self._speed(self.run_speed) + memory.carried_vx - memory.owed_vx
        rate = self.acceleration if grounded else self.air_acceleration
        if rate is None and grounded and grip < 1:
            rate = self.run_speed
        if rate is None:
            body.vx = target
        else:
            rate = self._speed(self._speed(rate)) * (grip if grounded else 1)
            body.vx = max(body.vx - rate, min(body.vx + rate, target))

    def _fall(self, x: float, grounded: bool) -> bool:
        """Apply gravity. True if a wall slows the fall."""
        body, memory, jump = self.body, self._memory, self._arc()
        vy = body.vy
        if not memory.jump_held and 1 < memory.since_jump <= self._steps(self.jump_hold) and vy < 0:
            vy, memory.since_jump = vy * _CUT, _NEVER
        light = jump.light_from < memory.since_jump <= jump.light_to
        vy += jump.gravity * (self.apex_gravity if light else 1)
        sliding = bool(self.wall_slide) and not grounded and vy > 0 and x * body.wall_side > 0
        body.vy = min(vy, self._speed(self.wall_slide if sliding else self.max_fall))
        return sliding
