"""Where a packed game starts."""

import os
import sys
from pathlib import Path

import typer

from hantei.cli.flags import Demo, Headless, Json, Record, Screenshot, Seed, Steps, launch
from hantei.cli.output import short_errors
from hantei.engine.game_file import run_game_file
from hantei.engine.setup import RunFlags


def main(game: Path) -> None:
    """Run as `python GAME.py` would in the game's folder or, given flags, as `hantei run`."""

    def start() -> None:
        os.chdir(game.parent)  # For files that the game opens by itself.
        run_game_file(game)

    def play(
        seed: Seed = None,
        demo: Demo = False,
        headless: Headless = False,
        steps: Steps = None,
        screenshot: Screenshot = None,
        record: Record = None,
        as_json: Json = False,
    ) -> None:
        """Play the game."""
        screenshot, record = (path and path.absolute() for path in (screenshot, record))
        launch(start, game.name, RunFlags(seed, demo, headless, steps, screenshot, record), as_json)

    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.command()(play)
    with short_errors():
        (app if sys.argv[1:] else start)()
