"""What an agent can be shown. Each class only describes it: `observer.py` does the reading."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass
from numbers import Integral
from typing import Any

from hantei.engine.checks import finite, positive, screen_size
from hantei.geometry.tolerances import MAX_COORDINATE
from hantei.physics.state.filters import layer_names

ROW_LENGTH, TILE_CHANNELS = 7, 5
_MOST = 4096  # rows, rays, or cells each way


@dataclass(frozen=True)
class Pixels:
    """The picture, as bytes: height by width by red, green and blue.

    Args:
        size: The width and height to scale it to. By default, the game's own.
        grayscale: Whether it has one channel, of brightness, instead of three.
    """

    size: tuple[int, int] | None = None
    _: KW_ONLY
    grayscale: bool = False

    def __post_init__(self) -> None:
        if self.size is not None:
            object.__setattr__(self, "size", screen_size(self.size))


@dataclass(frozen=True)
class Nearest:
    """The bodies and swarm members nearest to the player: a row of seven numbers for each.

    A row is `1, x, y, vx, vy, width, height`, where `x, y` is from the player's centre to the
    other's, and `vx, vy` is its own velocity. The nearest comes first, and rows that are left over
    are all 0. Tiles are not among them.

    Args:
        layers: A layer's name, or several. None is all of them.
        count: How many rows there are.
        reach: How far it sees, in pixels. Places and sizes are divided by this.
        max_speed: Velocities are divided by this, in px/step. A faster one is clipped.
    """

    layers: str | Iterable[str] | None = None
    count: int = 1
    _: KW_ONLY
    reach: float = 640
    max_speed: float = 16

    def __post_init__(self) -> None:
        object.__setattr__(self, "layers", layer_names("layers", self.layers))
        _check_count("count", self.count)
        _check_reach(self.reach)
        positive("max_speed", self.max_speed)


@dataclass(frozen=True)
class Rays:
    """A fan of rays from the player's centre: how far each gets, from 0 to 1, where 1 is no hit.

    Args:
        layers: What stops them: layers of bodies and swarms, and "solid", "ladder" or "hazard" for
            tiles. None is every body, member and solid tile.
        count: How many rays there are.
        reach: How long each is, in pixels.
        angle: The way the fan points, in degrees: 0 is right and 90 is down.
        spread: The degrees from its first ray, clockwise to its last. With 360, the first ray
            points at `angle`, and the rest are evenly spaced.
    """

    layers: str | Iterable[str] | None = None
    count: int = 16
    _: KW_ONLY
    reach: float = 320
    angle: float = 0
    spread: float = 360

    def __post_init__(self) -> None:
        object.__setattr__(self, "layers", layer_names("layers", self.layers))
        _check_count("count", self.count)
        _check_reach(self.reach)
        finite("angle", self.angle)
        if not 0 < finite("spread", self.spread) <= 360:
            raise ValueError(f"spread must be more than 0 and at most 360, not {self.spread!r}.")


@dataclass(frozen=True)
class Tiles:
    """The cells round the player: rows by columns by solid, one-way, spring, ladder and hazard.

    Each is 1 or 0, but a solid that fills only part of its cell, such as a slope, is 0.5. The
    player's centre is in the cell at `rows // 2, columns // 2`.

    Args:
        columns: How many cells it has across.
        rows: How many it has down.
    """

    columns: int = 11
    rows: int = 9

    def __post_init__(self) -> None:
        _check_count("columns", self.columns)
        _check_count("rows", self.rows)


@dataclass(frozen=True)
class Values:
    """Numbers of your own: `Values(lambda scene: (scene.lives, scene.ship.x), (3, 640))`.

    Args:
        function: Given the scene, it returns the numbers.
        scales: What to divide each by, so that it lies from -1 to 1. Beyond that it is clipped.
    """

    function: Callable[[Any], Sequence[float]]
    scales: Sequence[float]

    def __post_init__(self) -> None:
        if not callable(self.function) or not isinstance(self.scales, Iterable):
            raise TypeError(
                "Values takes a function and a scale for each of its numbers, "
                "as in Values(lambda scene: [scene.lives], [3])."
            )
        object.__setattr__(self, "scales", tuple(positive("A scale", s) for s in self.scales))
        if not self.scales:
            raise ValueError("Values needs a scale for each of its numbers, and was given none.")


def _check_count(name: str, value: Any) -> None:
    if not isinstance(value, Integral) or not 1 <= int(value) <= _MOST:
        raise ValueError(f"{name} must be a whole number from 1 to {_MOST}, not {value!r}.")


def _check_reach(reach: float) -> None:
    if not 1 <= finite("reach", reach) <= MAX_COORDINATE:
        raise ValueError(f"reach must be from 1 to {MAX_COORDINATE:,.0f} pixels, not {reach!r}.")
