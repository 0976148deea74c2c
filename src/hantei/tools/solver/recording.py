"""Writes a route as a replay."""

import tempfile
from pathlib import Path

from hantei._errors import HanteiError
from hantei.engine.levels.play import LevelScene
from hantei.engine.levels.playable import LevelSpec
from hantei.engine.replay.level_route import write_level_replay


def record_route(path: Path, spec: LevelSpec, inputs: list[frozenset[str]]) -> None:
    """`path` is touched only once the replay has been read back and has reached the goal."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder) / "route"
        scene = write_level_replay(draft, spec, inputs).scene
        if not (isinstance(scene, LevelScene) and scene.playable.finished):
            raise HanteiError(f"The replay of {spec.name} misses the goal: a bug in hantei.")
        try:
            path.write_bytes(draft.read_bytes())
        except OSError as error:
            raise HanteiError(f"Cannot write {path}: {error.strerror}.") from None
