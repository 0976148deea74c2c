"""One update of a platformer hero: what the player intends becomes the body's velocity."""

from hantei.engine.controllers.platformer import (
    assists,
    crouching,
    ladders,
    ledges,
    orientation,
    swimming,
)
from hantei.engine.controllers.platformer.state import LONG_AGO, UPRIGHT, ControllerState
from hantei.engine.controllers.platformer.tuning import STICK_THRESHOLD, Tuning
from hantei.physics import Body
from hantei.physics.control.surroundings import Environment, Floor, Surroundings
from hantei.physics.control.turned import Axes, TurnedBody, TurnedSurroundings

_JUMP_CUT = 0.45  # The share of its upward speed that a jump keeps when the button is let go.


class Movement:
    """The rules for one actor and one tuning. Only `state` lasts from one update to the next.

    `body`, `near`, `x` and `y` are in the actor's own axes, in which its `up` is (0, -1).
    """

    body: Body | TurnedBody
    near: Surroundings
    floor: Floor
    environment: Environment | None
    grounded: bool
    x: float
    y: float

    def __init__(self, actor: Body, tuning: Tuning, state: ControllerState) -> None:
        self.actor, self.tuning, self.state = actor, tuning, state
        self._upright = Surroundings(actor)

    def update(self, x: float, y: float, held: bool, pressed: bool, dash_pressed: bool) -> None:
        """`held` and `pressed` are of the jump button."""
        actor, state = self.actor, self.state
        if actor.removed or not actor.enabled:
            state.jumped, state.landed, state.jump_held = False, False, held
            return
        on_ground = actor.on_ground
        if actor.up == UPRIGHT == state.up and not state.mirrored:
            self.body, self.near = actor, self._upright
        else:
            on_ground &= orientation.follow_up(actor, state, steering=x != 0)
            self.use_own_axes()
            if state.mirrored:
                x, y = -x, -y
        self.x, self.y = x, y
        self.floor, self.environment = self.near.floor(), self.near.environment()
        self.grounded = on_ground and self.body.vy >= 0
        if self.environment:
            self._yield_to_forces(self.environment)
        if not self.grounded and state.can_coyote and not state.airborne:
            self._step_down()
        self._update_timers(held, pressed)
        state.name = self._move(pressed, dash_pressed)

    def use_own_axes(self) -> None:
        if self.state.up == UPRIGHT:
            self.body, self.near = self.actor, self._upright
        else:
            axes = Axes(self.state.up)
            self.body = TurnedBody(self.actor, axes)
            self.near = TurnedSurroundings(self.actor, axes)

    def launch(self, speed: float) -> None:
        """Throw it upward, out of whatever it was doing."""
        state = self.state
        self.body.vy = -speed
        state.let_go()
        state.can_coyote, state.since_jump, state.dash_left = False, LONG_AGO, 0

    def begin_jump(self, speed: float) -> None:
        state = self.state
        self.launch(speed)
        state.jumped, state.since_press, state.since_jump = True, LONG_AGO, 1

    def gravity(self) -> float:
        zone = self.environment
        if zone is None:
            return self.tuning.arc.gravity
        own = self.tuning.arc.gravity if zone.gravity is None else zone.gravity
        return own * zone.gravity_scale

    def _move(self, jump_pressed: bool, dash_pressed: bool) -> str:
        """Make the first move that applies, and return the name of its state."""
        tuning, state, x = self.tuning, self.state, self.x
        if state.custom_move is not None and self._custom_move(jump_pressed):
            return state.name
        if (state.ledge_side or state.ledge_wait) and ledges.hang(self):
            return "hang"
        if x and not state.steering_lock and not state.dash_left:
            state.facing = 1 if x > 0 else -1
        may_dash = dash_pressed or state.dash_wait or state.dash_left or state.name == "dash"
        if may_dash and self._dash(dash_pressed):
            self._step_up()
            return "dash"
        if self.y or state.climbing or state.ladder_released:
            ladders.update_grip(self)
        swims = self.environment is not None and swimming.applies(self, self.environment)
        if tuning.crouch_height or state.crouch:
            crouching.update(self, may_crouch=not swims)
        if swims and swimming.swim(self):
            return "swim"
        if state.since_press <= tuning.jump_buffer:
            self._jump()
        if state.climbing:
            ladders.climb(self)
            return "climb"
        return self._run_and_fall()

    def _run_and_fall(self) -> str:
        tuning, body, state = self.tuning, self.body, self.state
        self.grounded = self.grounded and self.actor.on_ground and not state.jumped
        if not state.steering_lock:
            self._run()
        sliding = self._fall()
        if self.grounded:
            running = self.x or abs(body.vx) > tuning.idle_speed
            self._step_up()
            return "crouch" if state.crouch else "run" if running else "idle"
        if tuning.ledge_grab and ledges.grab(self):
            return "hang"
        rising = body.vy < 0
        if rising and tuning.corner_correction:
            assists.clear_corner(body, self.near, tuning.corner_correction)
        return "crouch" if state.crouch else "slide" if sliding else "jump" if rising else "fall"

    def _yield_to_forces(self, environment: Environment) -> None:
        state = self.state
        if environment.pushed:
            state.let_go()
        if environment.vy < 0 and not self.grounded:  # Being lifted is not running off a ledge.
            state.can_coyote = False

    def _update_timers(self, held: bool, pressed: bool) -> None:
        body, state, grounded, sprung = self.body, self.state, self.grounded, self.floor.sprung
        state.jumped, state.jump_held = False, held
        state.landed = grounded and state.airborne > 1 and not state.climbing
        state.airborne = 0 if grounded else state.airborne + 1
        if pressed:
            state.since_press = 0
        elif state.since_press < LONG_AGO:
            state.since_press += 1
        if state.since_jump < LONG_AGO:
            state.since_jump += 1
        if state.steering_lock:
            state.steering_lock -= 1
        if state.deferred_vx:
            body.vx += state.deferred_vx
            state.deferred_vx = 0.0
        if state.carried_vx and (grounded or self.actor.on_wall):
            if not self.actor.on_wall:
                body.vx -= state.carried_vx
            state.carried_vx = 0.0
        if grounded or sprung:
            state.refill_air_moves()
            state.can_coyote, state.steering_lock, state.since_jump = grounded, 0, LONG_AGO
            if sprung:
                state.dash_left, state.climbing = 0, False
            return
        if body.vy < 0:  # The game threw it up, which is not running off a ledge.
            state.can_coyote = False
        if self.actor.on_ceiling:
            state.since_jump = LONG_AGO

    def _custom_move(self, jump_pressed: bool) -> bool:
        """Let a state of the game's own move the body. False once that state has ended."""
        state, move = self.state, self.state.custom_move
        assert move is not None
        sign = -1 if state.mirrored else 1  # It works in the world's axes, as the game does.
        goes_on = move(self.x * sign, self.y * sign, jump_pressed)
        if state.custom_move is not move or self.actor.removed:  # It began another, or reset.
            return True
        if goes_on is None:
            raise TypeError(
                f"the move of the state {state.name!r} returned nothing: "
                "return True to stay in the state, or False to leave it"
            )
        if goes_on:
            state.since_press, state.dash_wait = LONG_AGO, max(state.dash_wait - 1, 0)
            return True
        state.custom_move = None
        self.grounded = self.grounded and self.body.vy >= 0
        if jump_pressed and self.tuning.jump_height:
            self.begin_jump(max(self.tuning.arc.speed, -self.body.vy))
        return False

    def _dash(self, pressed: bool) -> bool:
        """Start, continue or end a dash. True while it dashes."""
        tuning, body, state = self.tuning, self.body, self.state
        ready = not (state.dash_left or state.dash_wait or state.dash_used)
        state.dash_wait = max(state.dash_wait - 1, 0)
        if pressed and ready and tuning.dash_speed and tuning.dash_time:
            state.dash_left = tuning.dash_time
            state.dash_wait = tuning.dash_time + tuning.dash_rest - 1
            state.dash_used, state.climbing, state.since_jump = True, False, LONG_AGO
            state.carried_vx = 0.0
        if state.dash_left:
            state.dash_left -= 1
            press_down = tuning.arc.gravity if self.grounded else 0
            body.velocity = state.facing * tuning.dash_speed, press_down
            return True
        if state.name == "dash":
            body.vx = max(-tuning.run_speed, min(tuning.run_speed, body.vx))
        return False

    def _jump(self) -> None:
        """Answer a press with the first that is possible: drop, jump, wall kick or air jump."""
        tuning, body, state, floor = self.tuning, self.body, self.state, self.floor
        if self.y > STICK_THRESHOLD and self._drop():
            state.since_press, state.can_coyote = LONG_AGO, False
            return
        if not tuning.jump_height or (state.crouch and not crouching.stand_up(self)):
            return
        speed = tuning.arc.speed
        coyote = state.can_coyote and state.airborne <= tuning.coyote_time
        # A buffered press may be an air jump only if it waited for a dash to end. One from just
        # before a stomp would waste the air jump.
        may_air_jump = state.since_press == 0 or state.name == "dash"
        if self.grounded or coyote or state.climbing:
            if self.grounded and tuning.keep_platform_speed:
                # Deferred, as the floor itself still carries it in this step.
                state.deferred_vx = state.carried_vx = floor.vx
                speed -= min(floor.vy, 0)
        elif tuning.wall_kick and (
            side := assists.near_wall(self.near, tuning.wall_kick_reach, self.x, floor.min_up)
        ):
            body.vx = -side * tuning.wall_kick
            state.facing, state.carried_vx = -side, 0.0
            state.steering_lock = tuning.wall_kick_lock
        elif may_air_jump and state.air_jumps_used < tuning.air_jumps:
            state.air_jumps_used += 1
        else:
            return
        self.begin_jump(speed)

    def _drop(self) -> bool:
        """Let go of a ladder, or fall through a one-way floor."""
        body, state = self.body, self.state
        if state.climbing and self.tuning.ladder_release:
            state.climbing, state.ladder_released, body.vy = False, True, max(body.vy, 0)
            return True
        if not (self.grounded and self.tuning.drop_through and body.drop_through()):
            return False
        if self.floor.vy > 0:  # Stay ahead of a sinking floor, which would get beneath it again.
            body.move_by(0, self.floor.vy)
            body.vy = self.floor.vy
        return True

    def _run(self) -> None:
        tuning, body, state = self.tuning, self.body, self.state
        top_speed = tuning.crouch_speed if state.crouch else tuning.run_speed
        target = self.x * top_speed + state.carried_vx - state.deferred_vx
        if self.grounded:
            rate, grip = tuning.acceleration, self.floor.grip
            if rate is None and grip < 1:
                rate = tuning.slippery_acceleration
        else:
            rate, grip = tuning.air_acceleration, 1
        if rate is not None:
            vx, rate = body.vx, rate * grip
            if target >= vx + rate:
                target = vx + rate
            if target <= vx - rate:
                target = vx - rate
        body.vx = target

    def _fall(self) -> bool:
        """Apply gravity. True if a wall slows the fall."""
        tuning, body, state = self.tuning, self.body, self.state
        arc, vy, gravity = tuning.arc, body.vy, self.gravity()
        if 1 < state.since_jump <= tuning.jump_hold and not state.jump_held and vy < 0:
            vy, state.since_jump = vy * _JUMP_CUT, LONG_AGO
        if arc.light_from < state.since_jump <= arc.light_to:
            gravity *= tuning.apex_gravity
        # A zone may make gravity negative. That lifts it no faster than it can fall.
        vy = vy + gravity if gravity >= 0 else max(vy + gravity, min(vy, -tuning.max_fall))
        top_speed, sliding = tuning.max_fall, False
        if tuning.wall_slide and not self.grounded and vy > 0 and self.x * self.actor.wall_side > 0:
            top_speed, sliding = min(tuning.wall_slide, top_speed), True
        body.vy = top_speed if vy > top_speed else vy
        return sliding

    def _step_down(self) -> None:
        """It has just run off a ledge: put it on the ground below, if that is near."""
        body, height = self.body, self.tuning.step_up
        if height and body.vy >= 0 and assists.settle(body, self.near, height, self.floor.min_up):
            self.grounded, self.floor = True, self.near.floor()

    def _step_up(self) -> None:
        body, height = self.body, self.tuning.step_up
        may_step = height and self.grounded and body.vx
        if may_step and assists.step_up(body, self.near, height, self.floor.min_up):
            self.state.deferred_vx, body.vx = body.vx, 0  # It has made this step's move already.
