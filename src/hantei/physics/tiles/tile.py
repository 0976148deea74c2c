"""What one cell of a tile map holds."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any, Literal

from hantei._suggest import did_you_mean
from hantei.geometry import Shape, as_shape, checks
from hantei.geometry.tolerances import MAX_SPEED
from hantei.physics.codes import HAZARD_TILE, LADDER_TILE, SOLID_TILE
from hantei.physics.forces.zone import Zone, zone_numbers

KINDS = {"empty": 0, "solid": SOLID_TILE, "ladder": LADDER_TILE, "hazard": HAZARD_TILE}


def checked_surface(spring: float, conveyor: float, grip: float) -> tuple[float, float, float]:
    return (
        checks.number("spring", spring, 0, MAX_SPEED),
        checks.speed("conveyor", conveyor),
        checks.number("grip", grip, 0, 1000),
    )


@dataclass(frozen=True)
class Tile:
    """A kind of tile. An empty one is false, so `if tiles.at(x, y):` reads as it should.

    >>> ice = Tile(grip=0.1, name="ice")
    >>> ice.kind, bool(Tile("empty"))
    ('solid', False)
    """

    kind: Literal["empty", "solid", "ladder", "hazard"] = "solid"
    """Only solid tiles block. The kind is also the layer of a contact with the tile."""
    _: KW_ONLY
    shapes: Sequence[Shape] | None = None
    """What it fills, in px from the cell's top-left; None is the whole cell."""
    one_way: bool = False
    """Blocks only what comes down on it."""
    spring: float = 0
    """The upward speed given to an actor that lands on it."""
    conveyor: float = 0
    """How fast it carries an actor that stands on it; to the right if above 0."""
    grip: float = 1
    """Multiplies a controller's acceleration on it: 0.1 is ice."""
    name: str = ""
    """For your own use."""
    zone: Zone | None = None
    """Gravity, drag, wind or water for the actors in its cell. Not for a solid tile."""

    def __post_init__(self) -> None:
        if self.kind not in KINDS:
            hint = did_you_mean(self.kind, KINDS)
            raise ValueError(f"kind must be one of {', '.join(KINDS)}, not {self.kind!r}.{hint}")
        checked_surface(self.spring, self.conveyor, self.grip)
        if zone_numbers(self.zone) and self.kind == "solid":
            raise ValueError('nothing can be inside a solid tile: write Tile("empty", zone=...)')
        if self.shapes is not None:
            given: Any = [self.shapes] if hasattr(self.shapes, "x") else self.shapes
            object.__setattr__(self, "shapes", tuple(as_shape("shapes", s) for s in given))

    def __bool__(self) -> bool:
        return self.kind != "empty"


EMPTY = Tile("empty")
