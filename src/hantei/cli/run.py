"""`hantei run`."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hantei.cli.flag_groups import with_flag_groups
from hantei.cli.flags import Json, RunArguments
from hantei.cli.launch import launch


@with_flag_groups
def run(
    file: Annotated[Path, typer.Argument(metavar="GAME.py", help="A file that calls ht.run.")],
    *,
    watch: Annotated[
        bool, typer.Option("--watch", help="Start again whenever one of its files is saved.")
    ] = False,
    run_flags: RunArguments,
    as_json: Json = False,
) -> None:
    """Run a game of your own."""
    from hantei.engine.runtime.game_file import run_game_file

    # The game may change the working folder.
    flags = replace(
        run_flags.flags(),
        screenshot=run_flags.screenshot and run_flags.screenshot.absolute(),
        record=run_flags.record and run_flags.record.absolute(),
    )
    if watch:
        from hantei.cli.watch import run_watched

        run_watched(file, flags, as_json)
    else:
        launch(partial(run_game_file, file), file, flags, as_json)
