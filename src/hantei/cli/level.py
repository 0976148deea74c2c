"""`hantei level info` and `render`, and playing a level file."""

import io
import json
import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hantei._errors import HanteiError
from hantei.cli.flag_groups import with_flag_groups
from hantei.cli.launch import check_output
from hantei.cli.level_flags import File, LevelArguments
from hantei.cli.output import print_warnings

if TYPE_CHECKING:
    from hantei.levels.model import Level
    from hantei.levels.options import Options

app = typer.Typer(help="Look into Tiled, LDtk, CSV and text levels.", no_args_is_help=True)


def level_main(file: Path, options: "Options", tuning: dict[str, Any]) -> Callable[[], object]:
    """The `main` of the game that plays a level file, having said how it reads the level."""
    from hantei.engine.levels.play import play_level
    from hantei.engine.levels.playable import LevelSpec
    from hantei.levels.errors import printable
    from hantei.levels.loading import open_source
    from hantei.levels.model import load_info_of

    if file.suffix.lower() == ".py":
        raise HanteiError(f"{file} is a game, not a level. Use: hantei run {file}")
    spec = LevelSpec(*open_source(file), options, tuning)
    playable = spec.build()
    print_warnings(load_info_of(playable.level).warnings)
    for note in [f"level: {playable.level.name}", *playable.notes]:
        typer.echo(printable(note), err=True)
    return partial(play_level, spec)


@app.callback()
def _start() -> None:
    # A layer's name may be in a script that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@app.command()
@with_flag_groups
def info(
    file: File,
    *,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    level_flags: LevelArguments,
) -> None:
    """List a file's levels and layers, and what is taken as solid."""
    from hantei.levels.loading import open_source, read_level, read_levels
    from hantei.levels.model import load_info_of

    source, options = open_source(file), level_flags.options()
    wants_all = options.level is None or options.world
    levels = read_levels(*source, options) if wants_all else [read_level(*source, options)]
    messages = load_info_of(levels[-1]).warnings
    print_warnings(messages)
    if as_json:
        typer.echo(
            json.dumps({"levels": [_as_json(each) for each in levels], "warnings": messages})
        )
        return
    console = Console(markup=False, emoji=False, highlight=False)
    for each in levels:
        _print_table(console, each)


@app.command()
@with_flag_groups
def render(
    file: File,
    *,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png", help="The picture.")],
    collision: Annotated[
        bool, typer.Option("--collision", help="Draw collision, paths and objects over the art.")
    ] = False,
    scale: Annotated[
        float, typer.Option(min=0.001, max=64, help="Pixels of picture to a pixel of the level.")
    ] = 1,
    level_flags: LevelArguments,
) -> None:
    """Draw a whole level into an image file."""
    from hantei.levels.loading import open_source, read_level
    from hantei.levels.model import load_info_of
    from hantei.media.level_art.overview import fitting_zoom, render_level

    check_output(output)
    if not scale > 0:
        raise HanteiError(f"--scale is {scale}. Give a number above 0.")
    loaded = read_level(*open_source(file), level_flags.options())
    load_info, zoom = load_info_of(loaded), fitting_zoom(loaded, scale)
    if any((file.parent / name).resolve() == output.resolve() for name in load_info.files.recorded):
        raise HanteiError(f"{output} is one of the level's own files. Choose another name.")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        canvas = render_level(loaded, zoom, collision)
    print_warnings(load_info.warnings + [str(warning.message) for warning in caught])
    canvas.save(output)
    shrunk = f", at a scale of {zoom:.3g} to fit" if zoom < scale else ""
    typer.echo(f"Wrote {output} ({canvas.width} x {canvas.height} px{shrunk}).")
    if collision:
        typer.echo("Solid is blue, one-way green, ladder gold, hazard red, sensor pink.")


def _as_json(level: "Level") -> dict[str, Any]:
    return {
        "name": level.name,
        "world": level.world_name,
        "x": _plain(level.bounds.x),
        "y": _plain(level.bounds.y),
        "width": _plain(level.width),
        "height": _plain(level.height),
        "tile_width": _plain(level.tile_size.x),
        "tile_height": _plain(level.tile_size.y),
        "layers": [
            {"name": layer.name, "kind": layer.kind, "count": layer.count, "visible": layer.visible}
            for layer in level.layers
        ],
        "collision": level.notes,
    }


def _plain(number: float) -> float:
    return int(number) if number == int(number) else number


def _print_table(console: Console, level: "Level") -> None:
    from hantei.levels.errors import printable

    name = printable(f"{level.world_name}/{level.name}" if level.world_name else level.name)
    size = "{} x {} px, tiles of {} x {}".format(
        *map(_plain, (level.width, level.height, *level.tile_size))
    )
    if level.position != (0, 0):
        size += ", at ({}, {})".format(*map(_plain, level.position))
    size += f", depth {level.depth}" * bool(level.depth)
    console.print(Text.assemble((name, "bold"), f"  {size}"))
    table = Table("Layer, bottom first", "Kind")
    table.add_column("Count", justify="right")
    for layer in level.layers:
        kind = layer.kind + ("" if layer.visible else ", hidden")
        table.add_row(Text(printable(layer.name)), kind, f"{layer.count:,}")
    console.print(table)
    for note in level.notes or ["Nothing collides."]:
        console.print(Text(printable(note)))
    console.print()
