"""The naming convention: which names and properties mean solid, ladder, coin and so on."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from hantei.geometry import Shape
from hantei.levels.formats.fields import is_true
from hantei.physics import Body, Tile, World, Zone


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SOLID = _words(
    "solid collision collide collider collidable collideable wall platform block blocked "
    "blocking blocker obstacle ground floor terrain"
)
GROUND = _words("ground floor terrain")  # not solid where one fills a top-down map
COLLISION = _words("collision collide collider collidable collideable")
MATERIAL = _words("dirt earth stone rock brick")  # solid as a tile's name, but not as a layer's
ONE_WAY = _words("oneway jumpthrough jumpthru semisolid passthrough dropthrough")
LADDER = _words("ladder climbable climb vine rope")
HAZARD = _words("hazard spike lava acid death deadly kill killzone danger damage hurt donttouch")
SENSOR = _words("sensor trigger")
SCENERY = _words(
    "background bg backdrop back decor deco decoration decorative scenery detail shadow shading "
    "sky parallax water air empty nocollision nonsolid notsolid"
)
LIVING = _words("enemy enemies npc monster character")  # so that "Ground enemies" is not solid
FOREGROUND = _words("foreground fg front above overlay")
COIN = _words("coin gem diamond collectible collectable pickup")
START = _words("start player hero spawn playerstart playerspawn spawnpoint")
GOAL = _words("goal exit finish end")
_SURFACE = _words("ice spring conveyor slope")
_NOT_GROUND = _words("water lava acid spike ladder")
_FILLER = _words(
    "layer tile object zone area box shape point position pos marker level flag door line belt "
    "left right up down top bottom middle center big small"
)
_KNOWN = SOLID | MATERIAL | ONE_WAY | LADDER | HAZARD | SENSOR | SCENERY | _SURFACE | _FILLER
_KNOWN |= LIVING | FOREGROUND | COIN | START | GOAL

MARKER_ROLES = {"P": "start", "G": "goal", "o": "coin"}
ICE_GRIP = 0.1
_SPRING_PER_TILE = 0.5  # of the tile size, each step
_CONVEYOR_PER_TILE = 0.05
_MAX_SPEED = 1_000_000


@dataclass(frozen=True)
class Meaning:
    """What a tile or an object is to the game. `kind` is "" if no rule has decided it."""

    kind: str = ""
    one_way: bool = False
    spring: float = 0
    conveyor: float = 0
    grip: float = 1
    slope: int = 0  # 1 rises to the right, -1 to the left
    tile: Tile | None = None  # the very tile, if a legend gave one
    guessed: bool = False
    zone: Zone | None = None

    @classmethod
    def of_tile(cls, tile: Tile) -> Meaning:
        kind = "sensor" if tile.zone and not tile else tile.kind
        surface = tile.one_way, tile.spring, tile.conveyor, tile.grip
        return cls(kind, *surface, tile=tile, zone=tile.zone)

    @property
    def collides(self) -> bool:
        return self.kind in ("solid", "ladder", "hazard", "sensor")

    def over(self, below: Meaning) -> Meaning:
        """This meaning, with what it leaves undecided taken from a more general one."""
        if not self.kind:
            return below
        if self.kind != "solid" or below.kind != "solid" or self.tile is not None:
            return self
        return replace(
            self,
            one_way=self.one_way or below.one_way,
            spring=self.spring or below.spring,
            conveyor=self.conveyor or below.conveyor,
            grip=below.grip if self.grip == 1 else self.grip,
            slope=self.slope or below.slope,
        )

    def as_tile(self, shapes: Iterable[Shape] | None, name: str) -> Tile:
        listed = None if shapes is None else tuple(shapes)
        if self.kind != "solid":
            kind: Any = "ladder" if self.kind == "ladder" else "hazard"
            return Tile(kind, shapes=listed, name=name, zone=self.zone)
        return Tile("solid", shapes=listed, name=name, **self._surface())

    def add_body(self, world: World, shape: Shape, owner: object) -> Body:
        if self.kind == "solid":
            return world.add_solid(shape, owner=owner, **self._surface())
        return world.add_sensor(shape, layer=self.kind, owner=owner, zone=self.zone)

    def _surface(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("one_way", "spring", "conveyor", "grip")}


def words_of(name: str) -> list[str]:
    """The words of a name, in the singular, with known pairs joined.

    >>> words_of("OneWay_Platforms2")
    ['oneway', 'platform']
    """
    words: list[str] = []
    for part in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name[:200].replace("'", "")):
        word = part.lower()
        word = word[:-1] if word.endswith("s") and word[:-1] in _KNOWN else word
        if words and words[-1] + word in _KNOWN:
            word = words.pop() + word
        words.append(word)
    return words


def meaning_of_layer(name: str, tile_size: float) -> Meaning:
    """Any word of a layer's name counts: "Main Walls", "walls (cave)"."""
    words = words_of(name)
    if LIVING.intersection(words):
        return Meaning("empty")
    if not _KNOWN.issuperset(words):
        words = [word if word not in _SURFACE else "" for word in words]  # "Ice cave", "Spring day"
    found = _by_words(words, tile_size, SOLID)
    return found if found.kind else _by_role(words)


def meaning_of_thing(name: str, tile_size: float) -> Meaning:
    """For a tile or object the last significant word counts: a "WallTorch" is not a wall."""
    words = words_of(name)
    role = _by_role(words)
    significant = [word for word in words if word not in _FILLER]
    if role.kind or not significant or significant[-1] not in _KNOWN:
        return role
    return _by_words(words, tile_size, SOLID | MATERIAL)


def meaning_of_image(name: str) -> Meaning:
    """An image's file name is a weak hint: it only keeps "water_top.png" from being ground."""
    first = words_of(name)[:1]
    return _by_words(first, 1, SOLID) if _NOT_GROUND.intersection(first) else Meaning()


def _by_role(words: list[str]) -> Meaning:
    significant = [word for word in words if word not in _FILLER]
    if significant and START.issuperset(significant):
        return Meaning("start")
    if significant and GOAL.issuperset(significant):
        return Meaning("goal")
    if significant and (
        significant[-1] in COIN or (significant[0] in COIN and significant[-1] not in _KNOWN)
    ):
        return Meaning("coin")
    return Meaning()


def _by_words(words: list[str], tile_size: float, solid: frozenset[str]) -> Meaning:
    for kind, known in (("empty", SCENERY), ("hazard", HAZARD), ("ladder", LADDER)):
        if known.intersection(words):
            return Meaning(kind)
    if SENSOR.intersection(words):
        return Meaning("sensor")
    if not (solid | ONE_WAY | _SURFACE).intersection(words):
        return Meaning()
    leftward = -1 if "left" in words or "down" in words else 1
    directed = {"left", "right", "up", "down"}.intersection(words)
    return Meaning(
        "solid",
        one_way=bool(ONE_WAY.intersection(words)),
        spring=tile_size * _SPRING_PER_TILE if "spring" in words else 0,
        conveyor=tile_size * _CONVEYOR_PER_TILE * leftward if "conveyor" in words else 0,
        grip=ICE_GRIP if "ice" in words else 1,
        slope=leftward if "slope" in words and directed else 0,
    )


def with_properties(named: Meaning, properties: Mapping[str, Any], tile_size: float) -> Meaning:
    """The meaning by name, overridden by whatever the properties state."""
    stated, denied = Meaning(), []
    for name, value in properties.items():
        words = words_of(name)
        key = "".join(words[1:] if words[:1] == ["is"] else words)
        if key in ("spring", "conveyor", "grip") and (number := as_number(value)) is not None:
            numbers: dict[str, Any] = {key: number if key == "conveyor" else abs(number)}
            if number != (1 if key == "grip" else 0):
                stated = _combined(Meaning("solid", **numbers), stated)
        elif key in ("collision", "kind", "slope") and isinstance(value, str) and is_true(value):
            said = meaning_of_thing(f"slope {value}" if key == "slope" else value, tile_size)
            stated = _combined(said if said.kind or key == "kind" else Meaning("solid"), stated)
        elif key in _FLAGS and isinstance(value, bool | str | int):
            if is_true(value):
                stated = _combined(_by_words([key], tile_size, SOLID), stated)
            elif value != "":
                denied.append(key)
    if ONE_WAY.intersection(denied):
        named = replace(named, one_way=False)
    if stated.kind == "solid" and named.kind in ("start", "goal", "coin", "ladder", "hazard"):
        return named  # "collides" on a spike means that it can be touched
    if not stated.kind and named.kind in ("", "solid") and _NOT_SOLID.intersection(denied):
        return Meaning("empty")
    return stated.over(named)


_NOT_SOLID = _words("solid collision collide collider collidable collideable")
_FLAGS = _NOT_SOLID | ONE_WAY | SENSOR | _words("ice spring conveyor ladder climbable")
_FLAGS |= _words("wall blocked blocking hazard spike deadly kill")


def _combined(new: Meaning, old: Meaning) -> Meaning:
    """A later property wins, except that "solid" never replaces a more specific kind."""
    return old if new.kind == "solid" and old.kind not in ("", "solid") else new.over(old)


def as_number(value: object) -> float | None:
    """A property as a usable speed or distance; old editors store numbers as text."""
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        number = float(value)
    except (ValueError, OverflowError):
        return None
    return number if math.isfinite(number) and abs(number) <= _MAX_SPEED else None
