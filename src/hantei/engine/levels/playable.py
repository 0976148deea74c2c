"""A level with the default hero, its coins and its goal, and no drawing.

`hantei play` shows one and the solver searches one, so both follow the same rules.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hantei.engine.controllers.platformer.controller import PlatformerController
from hantei.engine.levels.platforms import PlatformMovers
from hantei.engine.levels.start import find_start
from hantei.geometry import Box, Vec
from hantei.levels.files import LevelFiles
from hantei.levels.loading import read_level
from hantei.levels.model import Level, LevelObject, details_of
from hantei.levels.options import Options
from hantei.levels.rules.cell_objects import cells_to_objects
from hantei.physics import Body, Contact, ContactState, World

_HERO_SIZE = 0.75  # of a tile
_TUNED_FOR = 40  # the tile size that suits the controller's defaults
_MAX_UNIT = 3072  # Scaled to more, its jump would be past the controller's limit.
_LENGTHS = (
    "run_speed",
    "acceleration",
    "air_acceleration",
    "jump_height",
    "max_fall",
    "corner_correction",
    "step_up",
    "wall_kick_reach",
    "climb_speed",
    "stomp_height",
)


@dataclass(frozen=True)
class LevelSpec:
    """All that it takes to build a `PlayableLevel`, and so what a replay of one has to hold."""

    files: LevelFiles
    name: str
    options: Options = field(default_factory=Options)
    tuning: Mapping[str, Any] = field(default_factory=dict)

    def build(self, world: World | None = None, with_coins: bool = True) -> "PlayableLevel":
        level = read_level(self.files, self.name, self.options)
        return PlayableLevel(level, self.tuning, world, with_coins)


class PlayableLevel:
    """Fills a world with a freshly loaded level and the hero.

    Args:
        level: It is changed: coins painted as tiles are taken out of their layers.
        tuning: Arguments for the `PlatformerController`, in place of the scaled defaults, and
            "size" for the hero's width and height.
        world: An empty world to fill. By default a new one.
        with_coins: False leaves the coins out.

    Attributes:
        unit: The length that the hero is scaled to: as a rule, the tile size.
        start: The top-left of the hero when it starts.
        has_start: Whether the level names a start. If not, one was chosen.
        coins: Sensors whose owners are the level's objects. Those taken are disabled.
        goals: Likewise.
        dead: Whether the hero met a hazard, was crushed or fell out in the last step. The next
            step puts it back at the start.
        finished: Whether it has reached a goal.
    """

    def __init__(
        self,
        level: Level,
        tuning: Mapping[str, Any] | None = None,
        world: World | None = None,
        with_coins: bool = True,
    ) -> None:
        self.level, self.world = level, World() if world is None else world
        cells_to_objects(level, lambda item: item.role in ("start", "goal", "coin"))
        marker = next((item for item in level.objects if item.role == "start"), None)
        self.has_start, self.unit = marker is not None, _unit(level, marker)
        self.platforms = PlatformMovers(level.add_to(self.world))
        self.coins = self._sensors("coin") if with_coins else []
        self.goals = self._sensors("goal")
        settings = _default_tuning(self.unit) | dict(tuning or {})
        size = Vec(*settings.pop("size"))
        self.start, self.start_note = find_start(level, self.world, marker, size)
        if marker is not None:
            marker.visible = False
        self.hero = self.world.add_actor(Box(*self.start, *size), layer="hero", owner=self)
        self.controller = PlatformerController(self.hero, **settings)
        self.dead = self.finished = False

    @property
    def notes(self) -> list[str]:
        """What was taken as solid, and where the hero starts."""
        solid = any(note.startswith(("solid", "one-way")) for note in self.level.notes)
        lines = self.level.notes + ["solid: nothing. Name a layer with --solid."] * (not solid)
        goal = f"{len(self.goals)} found" if self.goals else "none"
        return [*lines, f"start: {self.start_note}", f"coins: {len(self.coins)}, goal: {goal}"]

    def step(self, pad: Any) -> None:
        """One whole step, for when there is no scene to step the world."""
        self.drive(pad)
        for contact in self.world.step():
            if contact.state == ContactState.ENTER:
                self.on_contact(contact)
        self.check_hero()

    def drive(self, pad: Any) -> None:
        """The part of a step that comes before the world's."""
        if self.dead:
            self.dead = False
            self.hero.teleport(*self.start)
            self.hero.velocity = Vec(0, 0)
            self.controller.reset()
        self.platforms.update()
        self.controller.update(pad)

    def on_contact(self, contact: Contact) -> Body | None:
        """Act on a contact that has begun. Returns the coin, if it takes one."""
        if contact.between("hero", "hazard") and not self.finished:
            self.dead = True
        elif contact.between("hero", "goal") and not self.dead:
            self.finished = True
        elif (met := contact.between("hero", "coin")) and isinstance(met.b, Body):
            met.b.enabled = False
            return met.b
        return None

    def check_hero(self) -> None:
        """The part of a step that comes after the world's."""
        if self.hero.crushed or self.hero.y > self.level.bounds.bottom + self.unit:
            self.dead = True

    def _sensors(self, role: str) -> list[Body]:
        return [
            self.world.add_sensor(self._sensor_box(item), layer=role, hits={"hero"}, owner=item)
            for item in self.level.objects
            if item.role == role
        ]

    def _sensor_box(self, item: LevelObject) -> Box:
        if not item.shapes or not (item.w and item.h):
            return Box.around(item.center, self.unit * 0.75, self.unit * 0.75)
        box = (
            item.shapes[0].bounds if len(item.shapes) == 1 else Box(item.x, item.y, item.w, item.h)
        )
        return box.scaled(0.6) if item.role == "coin" and not details_of(item).placed_tiles else box


def _unit(level: Level, start: LevelObject | None) -> float:
    # In a level made of objects alone, the tile size is no guide to the hero's.
    if start and not any(layer.tiles is not None for layer in level.layers):
        return min(_MAX_UNIT, max(level.tile_size.y, start.w, start.h))
    return min(_MAX_UNIT, *level.tile_size)


def _default_tuning(unit: float) -> dict[str, Any]:
    scaled = {name: getattr(PlatformerController, name) * unit / _TUNED_FOR for name in _LENGTHS}
    return {"size": (unit * _HERO_SIZE, unit * _HERO_SIZE), **scaled}
