"""The platformer controller's numbers: their limits, and the jump that follows from them."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from hantei.geometry import checks

APEX_SHARE = 0.2  # Of the rise, on each side of the top, that has the lighter gravity.

_amount = partial(checks.number, low=0, high=10_000)
_above_zero = partial(checks.positive, high=10_000)
_count = partial(checks.whole, low=0, high=10_000)


def _optional(name: str, value: Any) -> float | None:
    return None if value is None else _above_zero(name, value)


CHECKS: dict[str, Callable[[str, Any], Any]] = {
    **dict.fromkeys(["run_speed", "jump_height", "corner_correction", "step_up"], _amount),
    **dict.fromkeys(["wall_slide", "wall_kick", "wall_kick_reach", "dash_speed"], _amount),
    **dict.fromkeys(["climb_speed", "stomp_height"], _amount),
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
