"""`hantei new`."""

from pathlib import Path
from typing import Annotated

import typer

from hantei.tools.scaffolding import TEMPLATES, create_game


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to write the game.")],
    template: Annotated[
        str, typer.Option("--template", "-t", metavar="NAME", help=f"{', '.join(TEMPLATES)}.")
    ] = TEMPLATES[0],
) -> None:
    """Start a game of your own, with art, sound and a test. No file is overwritten."""
    create_game(folder, template)
    main = f'"{folder / "main.py"}"' if " " in str(folder) else folder / "main.py"
    print(f"Wrote the {template} game. Its README.md has things to try. Play it with:")
    print(f"  hantei run {main}")
