"""The platformer controller's numbers: their limits, and the jump that follows from them."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Any, NamedTuple

from hantei.geometry import checks

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.controller import PlatformerController

APEX_SHARE = 0.2  # Of the rise, on each side of the top, that has the lighter gravity.
STICK_THRESHOLD = 0.5  # How far a stick must be tilted to count as a direction held.

_amount = partial(checks.number, low=0, high=10_000)
_above_zero = partial(checks.positive, high=10_000)
_count = partial(checks.whole, low=0, high=10_000)


def _optional(name: str, value: Any) -> float | None:
    return None if value is None else _above_zero(name, value)


CHECKS: dict[str, Callable[[str, Any], Any]] = {
    **dict.fromkeys(["run_speed", "jump_height", "corner_correction", "step_up"], _amount),
    **dict.fromkeys(["wall_slide", "wall_kick", "wall_kick_reach", "dash_speed"], _amount),
    **dict.fromkeys(["climb_speed", "stomp_height"], _amount),
    **dict.fromkeys(["swim_speed", "crouch_height", "crouch_speed"], _amount),
    **dict.fromkeys(["jump_hold", "coyote_time", "jump_buffer", "air_jumps"], _count),
    **dict.fromkeys(["wall_kick_lock", "dash_time", "dash_rest"], _count),
    **dict.fromkeys(["acceleration", "air_acceleration"], _optional),
    "max_fall": _above_zero,
    "steps_per_second": partial(checks.number, low=1, high=10_000),
    "time_to_apex": partial(checks.number, low=2, high=1000),
    "apex_gravity": partial(checks.positive, high=1),
}

CLASSIC: dict[str, Any] = {
    "run_speed": 5,
    "acceleration": None,
    "air_acceleration": None,
    "jump_height": 105,
    "time_to_apex": 15,
    "max_fall": 20,
    "apex_gravity": 1,
    "keep_platform_speed": False,
    "drop_through": False,
    **dict.fromkeys(["jump_hold", "coyote_time", "jump_buffer", "corner_correction"], 0),
    **dict.fromkeys(["step_up", "climb_speed", "stomp_height"], 0),
}


class Arc(NamedTuple):
    """A jump that rises exactly the tuned height in exactly the tuned number of steps."""

    gravity: float
    speed: float
    light_from: int  # Gravity is lighter after this step of the jump, up to and with the other.
    light_to: int


@lru_cache(maxsize=256)
def arc(height: float, steps: int, apex_gravity: float) -> Arc:
    light = round(steps * APEX_SHARE)
    rise = speed = 0.0  # Under a gravity of 1, adding up backwards from the top.
    for step in range(steps, 0, -1):
        rise += speed
        speed += apex_gravity if step > steps - light else 1
    gravity = height / rise
    return Arc(gravity, gravity * speed, steps - light, steps + light)


def at_rate(speed: float, steps_per_second: float) -> float:
    """A speed that is tuned for 60 steps a second, at another rate."""
    return speed * 60 / steps_per_second


def steps_at_rate(steps: float, steps_per_second: float) -> int:
    """Likewise, a time."""
    return round(steps * steps_per_second / 60)


class Tuning:
    """A controller's settings at its own rate, worked out once and not in every update."""

    def __init__(self, settings: "PlatformerController") -> None:
        rate = settings.steps_per_second
        self.run_speed = at_rate(settings.run_speed, rate)
        self.idle_speed = at_rate(0.1, rate)  # Below this, it is not shown running.
        self.acceleration = _acceleration(settings.acceleration, rate)
        self.air_acceleration = _acceleration(settings.air_acceleration, rate)
        # On ice, a hero whose acceleration is None must still slide.
        self.slippery_acceleration = at_rate(self.run_speed, rate)
        self.max_fall = at_rate(settings.max_fall, rate)
        self.step_up, self.corner_correction = settings.step_up, settings.corner_correction

        self.jump_height, self.apex_gravity = settings.jump_height, settings.apex_gravity
        if self.jump_height:
            rise_time = max(steps_at_rate(settings.time_to_apex, rate), 2)
            self.arc = arc(self.jump_height, rise_time, self.apex_gravity)
        else:
            self.arc = Arc(at_rate(at_rate(1, rate), rate), 0, 0, 0)
        self.jump_hold = steps_at_rate(settings.jump_hold, rate)
        self.jump_buffer = steps_at_rate(settings.jump_buffer, rate)
        self.coyote_time = steps_at_rate(settings.coyote_time, rate)
        self.air_jumps, self.drop_through = settings.air_jumps, settings.drop_through
        self.keep_platform_speed = settings.keep_platform_speed

        self.wall_slide = at_rate(settings.wall_slide, rate)
        self.wall_kick = at_rate(settings.wall_kick, rate)
        self.wall_kick_reach = settings.wall_kick_reach
        self.wall_kick_lock = steps_at_rate(settings.wall_kick_lock, rate)
        self.dash_speed = at_rate(settings.dash_speed, rate)
        self.dash_time = settings.dash_time and max(steps_at_rate(settings.dash_time, rate), 1)
        self.dash_rest = steps_at_rate(settings.dash_rest, rate)

        self.climb_speed = at_rate(settings.climb_speed, rate)
        self.ladder_release = settings.ladder_release
        self.swim_speed = at_rate(settings.swim_speed, rate)
        # The share of the way to the wanted velocity that a swimmer gets in a step.
        self.swim_response = min(at_rate(0.15, rate), 1)
        self.crouch_height = settings.crouch_height
        self.crouch_speed = at_rate(settings.crouch_speed, rate)
        self.ledge_grab = settings.ledge_grab
        self.ledge_wait = self.pull_up_time = max(steps_at_rate(12, rate), 1)


def _acceleration(tuned: float | None, steps_per_second: float) -> float | None:
    return None if tuned is None else at_rate(at_rate(tuned, steps_per_second), steps_per_second)
