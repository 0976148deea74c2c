"""`hantei play`."""

from typing import Annotated

import typer

from hantei.cli.flags import Demo, Headless, Json, Screenshot, Seed, Steps, launch
from hantei.games import GAMES, main_of


def play(
    name: Annotated[str, typer.Argument(metavar="NAME", help=f"One of: {', '.join(GAMES)}.")],
    seed: Seed = None,
    demo: Demo = False,
    headless: Headless = False,
    steps: Steps = None,
    screenshot: Screenshot = None,
    as_json: Json = False,
) -> None:
    """Play a bundled game."""
    from hantei.engine.setup import RunFlags

    launch(main_of(name), name, RunFlags(seed, demo, headless, steps, screenshot), as_json)
