"""What was clicked. It is kept by number, since a rewind may make the same body again."""

from typing import NamedTuple

import numpy as np

from hantei.engine.core.game import Game
from hantei.engine.core.scene import Scene, scene_state
from hantei.geometry import Circle, Shape, Vec, overlaps
from hantei.physics import Body, Swarm, TileMap
from hantei.physics.inspection import id_of

_REACH = 4  # screen pixels by which a click may miss


class Member(NamedTuple):
    swarm: Swarm
    id: int

    @property
    def place(self) -> int | None:
        """Where it is in the swarm's arrays, if it lives."""
        found = np.flatnonzero(self.swarm.id == self.id)
        return int(found[0]) if len(found) else None


class Cell(NamedTuple):
    tiles: TileMap
    column: int
    row: int


Pick = Body | Member | Cell


def scene_in_view(game: Game) -> Scene:
    """The top scene or, under a pause screen or a dialog, the one that has the bodies."""
    for scene in reversed(game.scenes):
        if not scene.overlay or scene.world.bodies or scene.world.swarms:
            return scene
    return game.scene


def shapes_of(pick: Pick) -> list[Shape]:
    if isinstance(pick, Cell):
        return pick.tiles.shapes_at(pick.column, pick.row)
    if isinstance(pick, Member):
        swarm, at = pick.swarm, pick.place
        return [] if at is None else [swarm.shape.moved(swarm.x[at], swarm.y[at])]
    return [pick.shape]


def pick_at(scene: Scene, mouse: Vec) -> Pick | None:
    """The smallest body or swarm member under it, disabled or not, and failing that the tile."""
    camera = scene_state(scene).cameras.at(mouse)
    point = camera.to_world(mouse)
    world, spot = scene.world, Circle(*point, _REACH / camera.zoom)
    found: list[Pick] = [body for body in world.bodies if overlaps(body.shape, spot)]
    for swarm in world.swarms:
        found += [Member(swarm, int(id)) for id in swarm.id[swarm.overlapping(spot)][:1]]
    if found:
        return min(found, key=lambda pick: (box := shapes_of(pick)[0].bounds).w * box.h)
    filled = (tiles for tiles in reversed(world.tilemaps) if tiles.at(*point))
    return next((Cell(tiles, *tiles.cell_at(*point)) for tiles in filled), None)


class Selection:
    """One thing to inspect, and perhaps a second body to compare it with."""

    def __init__(self) -> None:
        self._picks: list[Pick] = []
        self._scene: type | None = None
        self.clicked_on_right = False

    def click(self, game: Game, mouse: Vec, second: bool) -> None:
        scene = scene_in_view(game)
        pick, picks = pick_at(scene, mouse), self.picks(scene)
        if second and picks and isinstance(picks[0], Body):
            self._picks = [picks[0], pick] if isinstance(pick, Body) else picks[:1]
        else:
            self._picks, self._scene = [] if pick is None else [pick], type(scene)
            self.clicked_on_right = mouse.x > game.size[0] / 2

    def forget_if_new(self, game: Game) -> None:
        if self._picks and game.scene.steps == 0 and not game.scene.overlay:
            self._picks = []

    def picks(self, scene: Scene) -> list[Pick]:
        if type(scene) is not self._scene:
            return []
        self._picks = [_current(pick, scene) for pick in self._picks]
        return self._picks


def _current(pick: Pick, scene: Scene) -> Pick:
    if isinstance(pick, Body):
        return next((body for body in scene.world.bodies if id_of(body) == id_of(pick)), pick)
    if isinstance(pick, Member):
        same = (swarm for swarm in scene.world.swarms if id_of(swarm) == id_of(pick.swarm))
        return Member(next(same, pick.swarm), pick.id)
    return pick
