"""The run flags, which `play` and `run` share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Seed = Annotated[
    int | None, Option(metavar="N", help="Start the random numbers here.", show_default=False)
]
Demo = Annotated[bool, Option("--demo", help="Let the game play itself. Saves are not touched.")]
Headless = Annotated[
    bool,
    Option(
        "--headless", help="No window, sound, saves or waiting. Without --steps, a minute of game."
    ),
]
Steps = Annotated[
    int | None, Option(min=0, metavar="N", help="Stop after this many steps.", show_default=False)
]
Screenshot = Annotated[
    Path | None, Option(metavar="OUT.png", help="Save the last picture.", show_default=False)
]
Record = Annotated[
    Path | None,
    Option(metavar="OUT", help="Record the run, for `hantei replay`.", show_default=False),
]
Json = Annotated[bool, Option("--json", help="Print the result as one JSON object.")]
