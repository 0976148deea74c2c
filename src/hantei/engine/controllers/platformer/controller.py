"""A platformer hero's movement, from what a player or an enemy means to do."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, Protocol

from hantei._suggest import did_you_mean
from hantei.engine.controllers.platformer.step import Memory, State, Step
from hantei.engine.controllers.platformer.tuning import CHECKS, CLASSIC, Arc, arc
from hantei.geometry import checks
from hantei.physics import Body, senses
from hantei.physics.motion.energy import speed_to_rise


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
    steps_per_second: float = 60
    """The numbers above are as at 60; at another rate they are scaled to feel the same."""

    def __post_init__(self) -> None:
        self._memory = Memory()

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
        if name in ("body", "climb_speed"):
            senses.take_control(self.body, weighted=True, climbs=self.climb_speed > 0)

    @classmethod
    def classic(cls, body: Body, **changes: Any) -> PlatformerController:
        """The plainest hero: speed 5 at once, gravity 1, a jump at 15, and no help of any kind.

        `body` is the actor, and `changes` are any numbers that are to differ.
        """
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
        """Steer without a pad: `x` and `y` from -1 to 1, and whether `jump` and `dash` are held."""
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
            height = max(self.stomp_height, self.jump_height if self._memory.jump_held else 0)
            self._memory.launch(self.body, speed_to_rise(height, self._arc().gravity))
            self._memory.refresh()

    def reset(self) -> None:
        """Forget any jump, dash or climb in progress, as when the hero starts again."""
        old = self._memory
        fresh = Memory(facing=old.facing, jump_held=old.jump_held, dash_held=old.dash_held)
        self._memory.restore(fresh.save())

    def _steps(self, tuned: float) -> int:
        return round(tuned * self.steps_per_second / 60)

    def _speed(self, tuned: float) -> float:
        return tuned * 60 / self.steps_per_second

    def _arc(self) -> Arc:
        if not self.jump_height:
            return Arc(self._speed(self._speed(1)), 0, 0, 0)
        return arc(self.jump_height, max(self._steps(self.time_to_apex), 2), self.apex_gravity)

    def _act(self, x: float, y: float, held: bool, pressed: bool, dash: bool) -> None:
        memory = self._memory
        if self.body.removed or not self.body.enabled:
            memory.jumped, memory.landed, memory.jump_held = False, False, held
        else:
            memory.state = Step(self, x, y).take(held, pressed, dash)


def memory_of(controller: PlatformerController) -> Memory:
    """Its state between steps. It is the same object for the controller's whole life."""
    return controller._memory


def jump_arc(controller: PlatformerController) -> Arc:
    """The gravity and take-off speed that follow from its tuning."""
    return controller._arc()


def scaled_steps(controller: PlatformerController, tuned: float) -> int:
    """A time that is tuned for 60 steps a second, at the controller's own rate."""
    return controller._steps(tuned)


def scaled_speed(controller: PlatformerController, tuned: float) -> float:
    """A speed that is tuned for 60 steps a second, at the controller's own rate."""
    return controller._speed(tuned)
