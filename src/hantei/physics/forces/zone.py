"""What an area does to the actors in it."""

from dataclasses import dataclass
from typing import Any

from hantei.geometry import Point, Vec, checks


@dataclass(frozen=True, kw_only=True)
class Zone:
    """Gravity, drag, wind or water for the actors whose centres are in a sensor or a tile.

    >>> import hantei as ht
    >>> world = ht.World(gravity=(0, 1))
    >>> moon = world.add_sensor(ht.Box(0, 0, 500, 500), zone=ht.Zone(gravity=0.25))
    >>> rock = world.add_actor(ht.Circle(50, 50, 5))
    >>> _ = world.step()
    >>> rock.vy, rock.zone.gravity
    (0.25, 0.25)
    """

    gravity: float | Point = 1
    """A number multiplies an actor's gravity. A pair replaces it, and turns its `up` to match."""
    drag: float = 0
    """The share of its velocity that an actor loses in each step, from 0 to 1."""
    wind: Point = (0, 0)
    """Carries an actor along at this velocity, on top of its own: wind, or a current."""
    water: bool = False
    """Whether a platformer controller with a `swim_speed` swims in it."""

    def __post_init__(self) -> None:
        gravity: Any = self.gravity
        is_pair = hasattr(gravity, "__len__")
        checked = {
            "gravity": (
                Vec(*checks.velocity("gravity", gravity))
                if is_pair
                else checks.number("gravity", gravity, -1000, 1000)
            ),
            "drag": checks.number("drag", self.drag, 0, 1),
            "wind": Vec(*checks.velocity("wind", self.wind)),
            "water": bool(self.water),
        }
        for name, value in checked.items():
            object.__setattr__(self, name, value)


def zone_numbers(zone: Zone | None) -> tuple[float, ...] | None:
    """A zone in the order of the columns of `ZoneMap`."""
    if zone is None:
        return None
    if not isinstance(zone, Zone):
        raise TypeError(f"zone must be an ht.Zone, such as ht.Zone(wind=(2, 0)), not {zone!r}")
    gravity: Any = zone.gravity
    gravity = (1.0, 1.0, *gravity) if isinstance(gravity, Vec) else (gravity, 0.0, 0.0, 0.0)
    return (*gravity, zone.drag, *zone.wind, float(zone.water))


def zone_from_numbers(numbers: tuple[float, ...] | None) -> Zone | None:
    if numbers is None:
        return None
    scale, sets_gravity, gravity_x, gravity_y, drag, wind_x, wind_y, water = numbers
    gravity = (gravity_x, gravity_y) if sets_gravity else scale
    return Zone(gravity=gravity, drag=drag, wind=(wind_x, wind_y), water=bool(water))
