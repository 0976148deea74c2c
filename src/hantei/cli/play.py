"""`hantei play`."""

from pathlib import Path
from typing import Annotated

import typer

from hantei._errors import HanteiError
from hantei.cli.flag_groups import with_flag_groups
from hantei.cli.flags import Json, RunArguments
from hantei.cli.launch import launch
from hantei.cli.level import level_main
from hantei.cli.level_flags import LevelArguments, Tune, level_tuning
from hantei.games import GAMES, main_of

_WHAT = f"A Tiled, LDtk, CSV or text level, or one of: {', '.join(GAMES)}."


@with_flag_groups
def play(
    name: Annotated[str, typer.Argument(metavar="NAME|LEVEL_FILE", help=_WHAT)],
    *,
    run_flags: RunArguments,
    as_json: Json = False,
    tune: Tune = None,
    level_flags: LevelArguments,
) -> None:
    """Play a bundled game, or run around in a level file."""
    if name not in GAMES and (Path(name).suffix or Path(name).is_file()):
        main = level_main(Path(name), level_flags.options(), level_tuning(tune))
    elif tune or level_flags.any_given:
        raise HanteiError(
            f"The Level flags, such as --tune, are for a level file. {name} is not one."
        )
    else:
        main = main_of(name)
    launch(main, name, run_flags.flags(), as_json)
