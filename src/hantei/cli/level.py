"""`hantei level ...`, and the flags that every command on a level file shares."""

import io
import json
import re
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
from hantei.cli.launch import check_output
from hantei.cli.output import say
from hantei.levels.model import load_info_of

if TYPE_CHECKING:
    from hantei.levels.loading import Options
    from hantei.levels.model import Level

app = typer.Typer(help="Look into Tiled, LDtk, CSV and text levels.", no_args_is_help=True)

_PANEL = "Level"
File = Annotated[Path, typer.Argument(metavar="FILE", help="A Tiled, LDtk, CSV or text level.")]
LevelName = Annotated[
    str | None,
    typer.Option(
        "--level",
        metavar="NAME",
        help="Which level of an LDtk project: its name, or its number from 0.",
        rich_help_panel=_PANEL,
    ),
]
SolidLayers = Annotated[
    list[str] | None,
    typer.Option(
        "--solid",
        metavar="LAYER",
        help="A layer to take as solid, in place of those found by name. Repeat it for more.",
        rich_help_panel=_PANEL,
    ),
]
TileSize = Annotated[
    str | None,
    typer.Option(
        "--tile-size",
        metavar="PX",
        help="The cell size of a text or CSV level, such as 16 or 32x16. By default 40.",
        rich_help_panel=_PANEL,
    ),
]
EmptyValue = Annotated[
    int | None,
    typer.Option(
        "--empty",
        metavar="N",
        help="The number of an empty CSV cell. By default -1 if it occurs, and otherwise 0.",
        rich_help_panel=_PANEL,
    ),
]
Tune = Annotated[
    list[str] | None,
    typer.Option(
        "--tune",
        metavar="NAME=VALUE",
        help="A setting of the hero, such as jump_height=150 or size=24x36. Repeat it for more.",
        rich_help_panel=_PANEL,
    ),
]


def level_tuning(settings: list[str] | None) -> dict[str, Any]:
    from hantei.engine.levels.tuning import parse_tuning

    try:
        return parse_tuning(settings or ())
    except ValueError as error:
        raise HanteiError(f"--tune: {error}") from None


def level_options(
    level: str | None, solid: list[str] | None, tile_size: str | None, empty: int | None
) -> "Options":
    from hantei.levels.loading import Options

    size = None
    if tile_size is not None:
        match = re.fullmatch(r"([1-9]\d{0,4})(?:[xX,]([1-9]\d{0,4}))?", tile_size.strip())
        if match is None:
            raise HanteiError(f"--tile-size is {tile_size!r}. Give pixels, such as 16 or 32x16.")
        size = [int(match[1]), int(match[2] or match[1])]
    return Options(level, size, solid or None, empty)


def print_warnings(messages: list[str]) -> None:
    for message in messages:
        say(f"warning: {message}")


def level_main(file: Path, options: "Options", tuning: dict[str, Any]) -> Callable[[], object]:
    """The `main` of the game that plays a level file, having said how it reads the level."""
    from hantei.engine.levels.course import Recipe
    from hantei.engine.levels.play import play_level
    from hantei.levels.errors import printable
    from hantei.levels.loading import open_source

    if file.suffix.lower() == ".py":
        raise HanteiError(f"{file} is a game, not a level. Use: hantei run {file}")
    recipe = Recipe(*open_source(file), options, tuning)
    course = recipe.course()
    print_warnings(load_info_of(course.level).warnings)
    for note in [f"level: {course.level.name}", *course.notes]:
        typer.echo(printable(note), err=True)
    return partial(play_level, recipe)


@app.callback()
def _start() -> None:
    # A layer's name may be in a script that the terminal's encoding lacks.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


@app.command()
def info(
    file: File,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    level: LevelName = None,
    solid: SolidLayers = None,
    tile_size: TileSize = None,
    empty: EmptyValue = None,
) -> None:
    """List a file's levels and layers, and what is taken as solid."""
    from hantei.levels.loading import open_source, read_level, read_levels

    source, options = open_source(file), level_options(level, solid, tile_size, empty)
    levels = read_levels(*source, options) if level is None else [read_level(*source, options)]
    missed = load_info_of(levels[-1]).warnings
    print_warnings(missed)
    if as_json:
        typer.echo(json.dumps({"levels": [_as_json(each) for each in levels], "warnings": missed}))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    for each in levels:
        _print_table(console, each)


@app.command()
def render(
    file: File,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png", help="The picture.")],
    collision: Annotated[
        bool, typer.Option("--collision", help="Draw collision, paths and objects over the art.")
    ] = False,
    scale: Annotated[
        float, typer.Option(min=0.001, max=64, help="Pixels of picture to a pixel of the level.")
    ] = 1,
    level: LevelName = None,
    solid: SolidLayers = None,
    tile_size: TileSize = None,
    empty: EmptyValue = None,
) -> None:
    """Draw a whole level into an image file."""
    from hantei.levels.loading import open_source, read_level
    from hantei.media.level_art.overview import fitting_zoom, render_level

    check_output(output)
    if not scale > 0:
        raise HanteiError(f"--scale is {scale}. Give a number above 0.")
    loaded = read_level(*open_source(file), level_options(level, solid, tile_size, empty))
    folder, zoom = file.parent, fitting_zoom(loaded, scale)
    if any(
        (folder / name).resolve() == output.resolve()
        for name in load_info_of(loaded).files.recorded
    ):
        raise HanteiError(f"{output} is one of the level's own files. Choose another name.")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        canvas = render_level(loaded, zoom, collision)
    print_warnings(load_info_of(loaded).warnings + [str(warning.message) for warning in caught])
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
