"""`Rooms`: what `Scene.load_world` returns. The work is done in `engine/levels`."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from hantei.engine.core.game_object import GameObject
    from hantei.geometry import Box
    from hantei.levels.model import Level
    from hantei.levels.worlds import Area, WorldMap
    from hantei.media.level_art.layers import LevelArt


class RoomStreaming(Protocol):
    """The inner side of `Rooms`, which a scene's step calls."""

    world: WorldMap

    @property
    def current(self) -> Level: ...
    @property
    def bounds(self) -> Box: ...
    @property
    def awake(self) -> Collection[Level]: ...
    def go_to(self, place: Any, who: Any) -> None: ...
    def art_within(self, area: Area) -> list[LevelArt]: ...
    def before_move(self) -> None: ...
    def after_step(self) -> None: ...
    def refresh(self) -> None: ...
    def removed(self, thing: Any) -> None: ...


class Rooms:
    """A world of rooms in a scene. Those near a camera are alive, and the rest cost nothing."""

    def __init__(self, _live: RoomStreaming) -> None:
        self._live = _live

    def __repr__(self) -> str:
        return f"<Rooms: {len(self.levels)}, now in {self.current.name!r}>"

    @property
    def current(self) -> Level:
        """The room that `scene.camera`'s target is in or, outside them all, was last in."""
        return self._live.current

    @property
    def levels(self) -> list[Level]:
        """Every room, in the world's coordinates."""
        return list(self._live.world.rooms)

    @property
    def alive(self) -> list[Level]:
        """The rooms whose objects are in the scene."""
        return list(self._live.awake)

    def go_to(self, place: object, who: GameObject | None = None) -> None:
        """Teleport each camera's target to `place`, in any room: all that a door has to do.

        `place` is what a reference property holds, a room, or the name of a room or an object.
        In a room it goes to the start, or else the middle. Touching the door that it arrives at
        does not send it back.

        With `who`, only that object goes. To another depth or world, every target goes with it.
        """
        self._live.go_to(place, who)
