"""`hantei run`."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hantei.cli.flags import Demo, Headless, Json, Record, Screenshot, Seed, Steps
from hantei.cli.launch import launch


def run(
    file: Annotated[Path, typer.Argument(metavar="GAME.py", help="A file that calls ht.run.")],
    watch: Annotated[
        bool, typer.Option("--watch", help="Start again whenever one of its files is saved.")
    ] = False,
    seed: Seed = None,
    demo: Demo = False,
    headless: Headless = False,
    steps: Steps = None,
    screenshot: Screenshot = None,
    record: Record = None,
    as_json: Json = False,
) -> None:
    """Run a game of your own."""
    from hantei.engine.runtime.game_file import run_game_file
    from hantei.engine.runtime.setup import RunFlags

    flags = RunFlags(
        seed,
        demo,
        headless,
        steps,
        screenshot and screenshot.absolute(),
        record and record.absolute(),
    )
    if watch:
        from hantei.cli.watch import run_watched

        run_watched(file, flags, as_json)
    else:
        launch(partial(run_game_file, file), file, flags, as_json)
