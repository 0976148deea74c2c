"""A platformer hero's movement, from what a player or an enemy means to do."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Protocol

from hantei._suggest import did_you_mean
from hantei.engine.controllers.platformer import crouching
from hantei.engine.controllers.platformer.movement import Movement
from hantei.engine.controllers.platformer.state import ControllerState, CustomMove
from hantei.engine.controllers.platformer.tuning import (
    CHECKS,
    CLASSIC,
    Arc,
    Tuning,
    at_rate,
    steps_at_rate,
)
from hantei.geometry import checks
from hantei.physics import Body
from hantei.physics.body import world_of
from hantei.physics.control import attaching
from hantei.physics.motion.energy import speed_to_rise
from hantei.physics.world import step_rate


class _DefaultRate(int):
    """A 60 that can be told apart from one that was given."""


GAME_RATE = _DefaultRate(60)


class Controls(Protocol):
    """What a controller reads of a `Pad`."""

    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    def held(self, button: str, /) -> bool: ...
    def pressed(self, button: str, /) -> bool: ...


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
    """Speed gained or lost in a step in the air. None is at once."""
    jump_height: float = 130
    """How high a full jump rises. With 0 it cannot jump, and its gravity is 1."""
    time_to_apex: float = 23
    """How long a full jump takes to reach its top."""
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
    """Ledges this low are walked over, and down from without a fall."""
    air_jumps: int = 0
    """Jumps in mid-air: 1 is a double jump."""
    wall_slide: float = 0
    """The top falling speed while pushing against a wall."""
    wall_kick: float = 0
    """The speed away from a wall of a jump off it."""
    wall_kick_reach: float = 3
    """How near the wall must be for a jump off it."""
    wall_kick_lock: int = 10
    """How long steering is ignored after a jump off a wall."""
    dash_speed: float = 0
    """The speed of a dash, on B. There is one for each time in the air."""
    dash_time: int = 10
    """How long a dash lasts."""
    dash_rest: int = 15
    """The wait before the next dash."""
    climb_speed: float = 3
    """The speed on a ladder."""
    drop_through: bool = True
    """Whether Down with A falls through a one-way floor."""
    keep_platform_speed: bool = True
    """Whether a jump keeps the speed of a moving floor."""
    stomp_height: float = 60
    """How high `stomp` bounces."""
    steps_per_second: float = GAME_RATE
    """The numbers are as at 60, and are scaled to feel the same. By default, its game's rate."""
    swim_speed: float = 0
    """The speed in a `Zone` of water."""
    crouch_height: float = 0
    """The body's height while Down is held on the ground. It stays down under a low roof."""
    crouch_speed: float = 2
    """The top speed while crouching."""
    ledge_grab: bool = False
    """Whether it hangs from a ledge that it falls past while pushing at the wall."""
    ladder_release: bool = False
    """Whether Down with A lets go of a ladder."""
    sensor_ladder_tops: bool = False
    """Whether the top of a sensor ladder is a floor to it, as that of a ladder of tiles is."""

    def __post_init__(self) -> None:
        self._state = ControllerState(up=self.body.up)

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, _DefaultRate):
            value = step_rate(world_of(self.body))
        if name in CHECKS:
            value = CHECKS[name](name, value)
        elif name == "body":
            attaching.checked_body(value, ("actor",))
            if hasattr(self, "_state") and self._state.crouch:
                self.reset()  # Stands the old body up, if there is room.
                self._state.crouch = None
        elif (
            name not in ("_state", "_movement")
            and not hasattr(type(self), name)
            and type(self) is PlatformerController
        ):
            known = [*_SETTINGS, "facing"]
            raise AttributeError(f"a controller has no {name!r}.{did_you_mean(name, known)}")
        super().__setattr__(name, value)
        if name in _SETTINGS:
            self._movement: Movement | None = None
        if name in ("body", "climb_speed", "sensor_ladder_tops"):
            climbs = self.climb_speed > 0
            attaching.attach_platformer(self.body, climbs, climbs and self.sensor_ladder_tops)

    @classmethod
    def classic(cls, body: Body, **changes: Any) -> PlatformerController:
        """The plainest hero: speed 5 at once, gravity 1, a jump at 15, and no help of any kind.

        `body` is the actor, and `changes` are any numbers that are to differ.
        """
        return cls(body, **(CLASSIC | changes))

    @property
    def state(self) -> str:
        """What it is doing, to choose an animation by.

        It is idle, run, jump, fall, slide, climb, dash, swim, crouch, hang, or a name given to
        `enter_state`.
        """
        return self._state.name

    @property
    def facing(self) -> int:
        """-1 for its left, 1 for its right. Setting it turns the hero until it next steers."""
        return self._state.facing

    @facing.setter
    def facing(self, value: int) -> None:
        if value not in (-1, 1):
            raise ValueError(f"facing must be -1 for left or 1 for right, not {value!r}")
        self._state.facing = int(value)

    @property
    def jumped(self) -> bool:
        """Whether the last update began a jump of any kind."""
        return self._state.jumped

    @property
    def landed(self) -> bool:
        """Whether the last update was the first back on the ground."""
        return self._state.landed

    def update(self, pad: Controls) -> None:
        """Follow a pad: the directions, A to jump and B to dash."""
        movement = self._movement or self._new_movement()
        dash = self.dash_speed > 0 and pad.pressed("b")
        movement.update(pad.x, pad.y, pad.held("a"), pad.pressed("a"), dash)

    def drive(self, x: float = 0, y: float = 0, jump: bool = False, dash: bool = False) -> None:
        """Steer without a pad: `x` and `y` from -1 to 1, and whether `jump` and `dash` are held."""
        movement, state = self._movement or self._new_movement(), self._state
        x, y = checks.number("x", x, -1, 1), checks.number("y", y, -1, 1)
        jump, dash = bool(jump), bool(dash)
        movement.update(x, y, jump, jump and not state.jump_held, dash and not state.dash_held)
        state.dash_held = dash

    def stomp(self) -> None:
        """Bounce off an enemy: to `stomp_height`, or as high as a jump if the button is held."""
        if self.stomp_height:
            movement, state = self._movement or self._new_movement(), self._state
            height = max(self.stomp_height, self.jump_height if state.jump_held else 0)
            movement.use_own_axes()
            movement.launch(speed_to_rise(height, movement.tuning.arc.gravity))
            state.refill_air_moves()

    def enter_state(self, name: str, move: CustomMove) -> None:
        """Hand the body over to a state of your own, such as a swing on a rope.

        `state` reads `name`, and each update calls `move(x, y, jump)` in place of the built-in
        moves and gravity, with the directions held and whether A was just pressed. `move` sets the
        velocity, and returns True to go on or False to hand the body back.
        """
        if not isinstance(name, str) or not callable(move):
            raise TypeError(
                'enter_state takes a name and a function, as in enter_state("swing", self.swing), '
                f"not {name!r} and {move!r}"
            )
        movement, state = self._movement or self._new_movement(), self._state
        movement.use_own_axes()
        movement.body.vx += state.deferred_vx
        state.let_go()
        state.begin_hold()
        state.name, state.custom_move, state.deferred_vx = name, move, 0.0

    def reset(self) -> None:
        """End any move, push or state of your own in progress, as when the hero starts again."""
        movement, state = self._movement or self._new_movement(), self._state
        if not self.body.removed:
            movement.use_own_axes()
            movement.near.clear_forces()
            movement.grounded = False
            crouching.update(movement, may_crouch=False)
        kept = ("facing", "jump_held", "dash_held", "crouch", "up", "mirrored")
        state.restore(ControllerState(**{name: getattr(state, name) for name in kept}).save())

    def _new_movement(self) -> Movement:
        self._movement = Movement(self.body, Tuning(self), self._state)
        return self._movement


_SETTINGS = frozenset(field.name for field in fields(PlatformerController))


def state_of(controller: PlatformerController) -> ControllerState:
    """Its state between steps. It is the same object for the controller's whole life."""
    return controller._state


def jump_arc(controller: PlatformerController) -> Arc:
    """The gravity and take-off speed that follow from its tuning."""
    return (controller._movement or controller._new_movement()).tuning.arc


def scaled_steps(controller: PlatformerController, tuned: float) -> int:
    """A time that is tuned for 60 steps a second, at the controller's own rate."""
    return steps_at_rate(tuned, controller.steps_per_second)


def scaled_speed(controller: PlatformerController, tuned: float) -> float:
    """A speed that is tuned for 60 steps a second, at the controller's own rate."""
    return at_rate(tuned, controller.steps_per_second)
