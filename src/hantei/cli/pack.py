"""`hantei pack`."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from hantei._errors import HanteiError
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
_Web = Annotated[bool, Option("--web", help="Make a web page, not a program.")]
_Serve = Annotated[bool, Option("--serve", help="With --web, then show it on this computer.")]
_GAME = "A file that calls ht.run. With --web, it can also be the name of a bundled game."


def pack(
    file: Annotated[Path, Argument(metavar="GAME.py", help=_GAME)],
    output: _Output = None,
    one_file: _OneFile = False,
    name: _Name = None,
    exclude: _Exclude = None,
    icon: _Icon = None,
    zipped: _Zip = False,
    web: _Web = False,
    serve: _Serve = False,
) -> None:
    """Make a game and the files in its folder into a web page, or a program without Python."""
    if web and one_file:
        raise HanteiError("A web page is a folder. For one file, use --zip and not --one-file.")
    if serve and not web:
        raise HanteiError("--serve shows a web page. Add --web.")
    if web:
        from hantei.tools.packing.web.packer import archive_of, pack_web

        folder = pack_web(
            file, output, name=name, exclude=exclude or (), icon=icon, zipped=zipped, tell=say
        )
        say(f"packed. Upload {'this file' if zipped else 'this whole folder'}:")
        print(archive_of(folder) if zipped else folder, flush=True)
        if serve:
            _serve(folder)
        return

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


def _serve(folder: Path) -> None:
    from hantei.tools.packing.web.server import open_server

    with open_server(folder) as server, suppress(KeyboardInterrupt):
        say("open this address in a browser. Ctrl+C stops it.")
        print(f"http://127.0.0.1:{server.server_port}/", flush=True)
        server.serve_forever()
