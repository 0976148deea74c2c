"""One step of a platformer hero, in order: timers, dash, ladder, jump, run, fall, assists."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from hantei.engine.controllers.platformer import assists
from hantei.physics import Body, senses

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.controller import PlatformerController

State = Literal["idle", "run", "jump", "fall", "slide", "climb", "dash"]

_NEVER = 1_000_000
_CUT = 0.45  # The share of its upward speed that a jump keeps when the button is let go.
_LEAN = 0.5  # How far a stick must lean to mean up or down.


@dataclass
class Memory:
    """All that one step leaves for the next, besides the body.

    Every field holds an immutable value, so that `save` need not copy deeply.
    """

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

    def save(self) -> dict[str, Any]:
        """Every field by name, for `restore`."""
        return vars(self).copy()

    def restore(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)

    def refresh(self) -> None:
        self.air_jumps_used, self.dash_used = 0, False

    def launch(self, body: Body, speed: float) -> None:
        body.vy = -speed
        self.can_coyote = self.climbing = False
        self.since_jump, self.dash_left = _NEVER, 0


class Step:
    """Lives for one update, and turns intentions into the body's velocity."""

    def __init__(self, tuning: "PlatformerController", x: float, y: float) -> None:
        self.tuning, self.body, self.memory = tuning, tuning.body, tuning._memory
        self.x, self.y = x, y
        self.floor = senses.underfoot(self.body)
        self.grounded = self.body.on_ground and self.body.vy >= 0

    def take(self, jump_held: bool, jump_pressed: bool, dash_pressed: bool) -> State:
        tuning, body, memory = self.tuning, self.body, self.memory
        self._step_down()
        self._keep_time(jump_held, jump_pressed)
        if self.x and not memory.steering_lock and not memory.dash_left:
            memory.facing = 1 if self.x > 0 else -1
        if self._dash(dash_pressed):
            self._step_up()
            return "dash"
        self._hold_ladder()
        self._jump()
        if memory.climbing:
            assists.climb(body, self.x, self.y, tuning._speed(tuning.climb_speed))
            return "climb"
        self.grounded = self.grounded and body.on_ground and not memory.jumped
        self._run()
        sliding = self._fall()
        if self.grounded:
            running = self.x or abs(body.vx) > tuning._speed(0.1)
            self._step_up()
            return "run" if running else "idle"
        if tuning.corner_correction and body.vy < 0:
            assists.clear_corner(body, tuning.corner_correction)
        return "slide" if sliding else "jump" if body.vy < 0 else "fall"

    def _keep_time(self, held: bool, pressed: bool) -> None:
        body, memory, grounded, sprung = self.body, self.memory, self.grounded, self.floor.sprung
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
            memory.refresh()
            memory.can_coyote, memory.steering_lock = grounded, 0
        elif body.vy < 0:  # The game threw it up, which is not running off a ledge.
            memory.can_coyote = False
        if sprung:
            memory.dash_left, memory.climbing = 0, False
        if grounded or sprung or body.on_ceiling:
            memory.since_jump = _NEVER

    def _dash(self, pressed: bool) -> bool:
        tuning, body, memory = self.tuning, self.body, self.memory
        ready = not (memory.dash_left or memory.dash_wait or memory.dash_used)
        memory.dash_wait = max(memory.dash_wait - 1, 0)
        if pressed and ready and tuning.dash_speed and tuning.dash_time:
            memory.dash_left = max(tuning._steps(tuning.dash_time), 1)
            memory.dash_wait = memory.dash_left + tuning._steps(tuning.dash_rest) - 1
            memory.dash_used, memory.climbing, memory.since_jump = True, False, _NEVER
            memory.carried_vx = 0.0
        if memory.dash_left:
            memory.dash_left -= 1
            press_down = tuning._arc().gravity if self.grounded else 0
            body.velocity = memory.facing * tuning._speed(tuning.dash_speed), press_down
            return True
        if memory.state == "dash":
            top = tuning._speed(tuning.run_speed)
            body.vx = max(-top, min(top, body.vx))
        return False

    def _hold_ladder(self) -> None:
        body, memory, y = self.body, self.memory, self.y
        speed, was_climbing = self.tuning._speed(self.tuning.climb_speed), memory.climbing
        reaches = abs(y) > _LEAN and body.vy >= -speed
        if not speed or not (was_climbing or reaches):
            memory.climbing = False
        elif self.grounded and y > _LEAN:
            memory.climbing = assists.start_down_ladder(body, may_shuffle=abs(self.x) <= _LEAN)
        elif senses.ladder_x(body) is not None:
            memory.climbing = not (self.grounded and y >= 0)
        elif was_climbing:
            memory.climbing = self._hang_at_top(speed)
        if memory.climbing:
            memory.refresh()
            memory.carried_vx, memory.since_jump, memory.can_coyote = 0.0, _NEVER, False
            memory.steering_lock = 0

    def _hang_at_top(self, speed: float) -> bool:
        """It has climbed out of the ladder. True if that was upward, with nothing to stand on."""
        body, memory = self.body, self.memory
        if body.vy < -speed:  # The game threw it off.
            return False
        body.vy = max(body.vy, 0)
        if assists.settle(body, speed + 0.01, self.floor.min_up):
            self.grounded, memory.airborne, memory.can_coyote = True, 0, True
            return False
        return senses.ladder_x(body, speed + 1) is not None

    def _jump(self) -> None:
        tuning, body, memory, floor = self.tuning, self.body, self.memory, self.floor
        if memory.since_press > tuning._steps(tuning.jump_buffer):
            return
        if self.grounded and self.y > _LEAN and tuning.drop_through and self._drop():
            memory.since_press, memory.can_coyote = _NEVER, False
            return
        if not tuning.jump_height:
            return
        speed = tuning._arc().speed
        coyote = memory.can_coyote and memory.airborne <= tuning._steps(tuning.coyote_time)
        # A press that had to wait for a dash is still meant; one from before a stomp is not.
        fresh = memory.since_press == 0 or memory.state == "dash"
        if self.grounded or coyote or memory.climbing:
            if self.grounded and tuning.keep_platform_speed:
                # The floor itself still carries it in this step.
                memory.owed_vx = memory.carried_vx = floor.vx
                speed -= min(floor.vy, 0)
        elif tuning.wall_kick and (
            side := assists.near_wall(body, tuning.wall_kick_reach, self.x, floor.min_up)
        ):
            body.vx = -side * tuning._speed(tuning.wall_kick)
            memory.facing, memory.carried_vx = -side, 0.0
            memory.steering_lock = tuning._steps(tuning.wall_kick_lock)
        elif fresh and memory.air_jumps_used < tuning.air_jumps:
            memory.air_jumps_used += 1
        else:
            return
        memory.launch(body, speed)
        memory.jumped, memory.since_press, memory.since_jump = True, _NEVER, 1

    def _drop(self) -> bool:
        if not self.body.drop_through():
            return False
        if self.floor.vy > 0:  # Stay ahead of a sinking floor, which would get beneath it again.
            self.body.move_by(0, self.floor.vy)
            self.body.vy = self.floor.vy
        return True

    def _run(self) -> None:
        tuning, body, memory = self.tuning, self.body, self.memory
        if memory.steering_lock:
            return
        target = self.x * tuning._speed(tuning.run_speed) + memory.carried_vx - memory.owed_vx
        rate = tuning.acceleration if self.grounded else tuning.air_acceleration
        grip = self.floor.grip if self.grounded else 1
        if rate is None and grip < 1:
            rate = tuning.run_speed
        if rate is None:
            body.vx = target
        else:
            rate = tuning._speed(tuning._speed(rate)) * grip
            body.vx = max(body.vx - rate, min(body.vx + rate, target))

    def _fall(self) -> bool:
        """Apply gravity. True if a wall slows the fall."""
        tuning, body, memory = self.tuning, self.body, self.memory
        jump, vy = tuning._arc(), body.vy
        can_cut = 1 < memory.since_jump <= tuning._steps(tuning.jump_hold)
        if can_cut and not memory.jump_held and vy < 0:
            vy, memory.since_jump = vy * _CUT, _NEVER
        light = jump.light_from < memory.since_jump <= jump.light_to
        vy += jump.gravity * (tuning.apex_gravity if light else 1)
        pushes_wall = not self.grounded and self.x * body.wall_side > 0
        sliding = bool(tuning.wall_slide) and pushes_wall and vy > 0
        top = min(tuning.wall_slide, tuning.max_fall) if sliding else tuning.max_fall
        body.vy = min(vy, tuning._speed(top))
        return sliding

    def _step_down(self) -> None:
        body, memory, height = self.body, self.memory, self.tuning.step_up
        ran_off = not self.grounded and memory.can_coyote and not memory.airborne and body.vy >= 0
        if height and ran_off and assists.settle(body, height, self.floor.min_up):
            self.grounded, self.floor = True, senses.underfoot(body)

    def _step_up(self) -> None:
        body, height = self.body, self.tuning.step_up
        if height and self.grounded and assists.step_up(body, height, self.floor.min_up):
            self.memory.owed_vx, body.vx = body.vx, 0  # It has made this step's move already.
