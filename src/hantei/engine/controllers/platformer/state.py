"""What a platformer controller keeps from one step to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from hantei.geometry import Vec

if TYPE_CHECKING:
    from hantei.engine.controllers.platformer.crouching import Crouch

LONG_AGO = 1_000_000  # The highest value of a count of steps since something happened.
UPRIGHT = Vec(0.0, -1.0)

CustomMove = Callable[[float, float, bool], object]


@dataclass
class ControllerState:
    """Every field holds an immutable value, so that `save` need not copy deeply."""

    name: str = "idle"
    facing: int = 1
    jumped: bool = False
    landed: bool = False
    jump_held: bool = False
    dash_held: bool = False
    airborne: int = 0  # Steps since it was on the ground.
    can_coyote: bool = False
    since_press: int = LONG_AGO
    since_jump: int = LONG_AGO
    air_jumps_used: int = 0
    steering_lock: int = 0  # Steps for which x is still ignored.
    dash_left: int = 0
    dash_wait: int = 0
    dash_used: bool = False
    carried_vx: float = 0.0  # A platform's speed, kept through a jump.
    deferred_vx: float = 0.0  # To add to the velocity in the next step.
    climbing: bool = False
    ladder_released: bool = False  # It has let go, and takes no ladder until Down is released.
    ledge_side: int = 0  # -1 or 1 while it hangs from a ledge.
    ledge_wait: int = 0  # Steps until it may grab one again.
    pull_up_left: float = 0.0  # How far it has yet to rise to get onto the ledge.
    crouch: "Crouch | None" = None
    custom_move: CustomMove | None = None
    up: Vec = UPRIGHT  # The body's, in the last update.
    mirrored: bool = False  # Upside down, the pad's directions are the opposite of its own.

    def save(self) -> dict[str, Any]:
        """Every field by name, for `restore`."""
        return vars(self).copy()

    def restore(self, saved: dict[str, Any]) -> None:
        vars(self).update(saved)

    def refill_air_moves(self) -> None:
        self.air_jumps_used, self.dash_used = 0, False

    def let_go(self) -> None:
        """Of a ladder or a ledge."""
        self.climbing, self.ledge_side, self.pull_up_left = False, 0, 0.0

    def begin_hold(self) -> None:
        """A ladder, a ledge, water or a custom state ends a jump and gives back the air moves."""
        self.refill_air_moves()
        self.carried_vx, self.since_jump, self.can_coyote = 0.0, LONG_AGO, False
        self.steering_lock = self.dash_left = 0
