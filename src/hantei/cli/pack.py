"""`hantei pack`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hantei.cli.output import note_if_interpreted, say

_Output = Annotated[
    Path | None,
    Option("-o", "--output", metavar="FOLDER", help="Where to put it. By default, dist beside it."),
]
_OneFile = Annotated[
    bool, Option("--one-file", "--onefile", help="Make one file, not a folder. It starts slower.")
]
_Name = Annotated[str | None, Option("--name", metavar="NAME", help="The program's name.")]
_Exclude = Annotated[
    list[str] | None,
    Option(metavar="PATTERN", help="Leave out files or folders, such as '*.psd'. Repeat for more."),
]
_Icon = Annotated[
    Path | None, Option("--icon", metavar="PICTURE", help="The game's icon, such as icon.png.")
]
_Zip = Annotated[bool, Option("--zip", help="Also make a zip file of it, to upload or send.")]


def pack(
    file: Annotated[Path, Argument(metavar="GAME.py", help="A file that calls ht.run.")],
    output: _Output = None,
    one_file: _OneFile = False,
    name: _Name = None,
    exclude: _Exclude = None,
    icon: _Icon = None,
    zipped: _Zip = False,
) -> None:
    """Make a game and the files in its folder into a program that needs no Python."""
    from hantei.tools.packing.packer import pack_game

    note_if_interpreted()
    made = pack_game(
        file,
        output,
        one_file=one_file,
        name=name,
        exclude=exclude or (),
        icon=icon,
        zipped=zipped,
        tell=say,
    )
    say(f"packed. Hand over {'this file' if one_file or zipped else 'the whole folder of'}:")
    print(made)
