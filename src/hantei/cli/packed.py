"""Where a packed game starts. argparse reads its flags, to keep Typer and Rich out of the pack."""

import argparse
import os
import sys
from pathlib import Path

from hantei.cli.launch import launch
from hantei.cli.no_console import visible_errors
from hantei.cli.output import short_errors
from hantei.engine.runtime.game_file import run_game_file
from hantei.engine.runtime.setup import RunFlags


def main(game: Path) -> None:
    """Run as `python GAME.py` would in the game's folder or, given flags, as `hantei run`."""

    def start() -> None:
        os.chdir(game.parent)  # For files that the game opens by itself.
        run_game_file(game)

    with visible_errors(), short_errors():
        if not sys.argv[1:]:
            return start()
        flags = vars(_parser().parse_args())
        as_json = flags.pop("json")
        launch(start, game.name, RunFlags(**flags), as_json)


def _parser() -> argparse.ArgumentParser:
    def count(text: str) -> int:
        if int(text) < 0:
            raise ValueError(text)
        return int(text)

    def path(text: str) -> Path:
        return Path(text).absolute()

    parser = argparse.ArgumentParser(description="Play the game.", allow_abbrev=False)
    flag = parser.add_argument
    flag("--seed", type=int, metavar="N", help="start the random numbers here")
    flag("--demo", action="store_true", help="let the game play itself")
    flag("--headless", action="store_true", help="no window, sound, saves or waiting")
    flag("--steps", type=count, metavar="N", help="stop after this many steps")
    flag("--screenshot", type=path, metavar="OUT.png", help="save the last picture")
    flag("--record", type=path, metavar="OUT", help="record the run")
    flag("--language", metavar="CODE", help="start in this language, such as ja")
    flag("--json", action="store_true", help="print the result as one JSON object")
    return parser
