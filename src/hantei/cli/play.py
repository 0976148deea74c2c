"""`hantei play`."""

from pathlib import Path
from typing import Annotated

import typer

from hantei._errors import HanteiError
from hantei.cli.flags import Demo, Headless, Json, Record, Screenshot, Seed, Steps
from hantei.cli.launch import launch
from hantei.cli.level import (
    EmptyValue,
    LevelName,
    SolidLayers,
    TileSize,
    Tune,
    level_main,
    level_options,
    level_tuning,
)
from hantei.games import GAMES, main_of

_WHAT = f"A Tiled, LDtk, CSV or text level, or one of: {', '.join(GAMES)}."


def play(
    name: Annotated[str, typer.Argument(metavar="NAME|LEVEL_FILE", help=_WHAT)],
    seed: Seed = None,
    demo: Demo = False,
    headless: Headless = False,
    steps: Steps = None,
    screenshot: Screenshot = None,
    record: Record = None,
    as_json: Json = False,
    tune: Tune = None,
    level: LevelName = None,
    solid: SolidLayers = None,
    tile_size: TileSize = None,
    empty: EmptyValue = None,
) -> None:
    """Play a bundled game, or run around in a level file."""
    from hantei.engine.runtime.setup import RunFlags

    if name not in GAMES and (Path(name).suffix or Path(name).is_file()):
        main = level_main(
            Path(name), level_options(level, solid, tile_size, empty), level_tuning(tune)
        )
    elif any(flag is not None for flag in (tune or None, level, solid or None, tile_size, empty)):
        raise HanteiError("--tune, --level, --solid, --tile-size and --empty are for a level file.")
    else:
        main = main_of(name)
    launch(main, name, RunFlags(seed, demo, headless, steps, screenshot, record), as_json)
