"""The flags that every command on a level file shares."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hantei._errors import HanteiError

if TYPE_CHECKING:
    from hantei.levels.loading import Options


def _option(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Level")


File = Annotated[Path, typer.Argument(metavar="FILE", help="A Tiled, LDtk, CSV or text level.")]
Tune = Annotated[
    list[str] | None,
    _option(
        "--tune",
        "NAME=VALUE",
        "A setting of the hero, such as jump_height=150 or size=24x36. Repeat it for more.",
    ),
]


@dataclass(frozen=True)
class LevelArguments:
    """The options of `load_level`, as they are typed."""

    level: Annotated[
        str | None,
        _option(
            "--level", "NAME", "Which level of an LDtk project: its name, or its number from 0."
        ),
    ] = None
    solid: Annotated[
        list[str] | None,
        _option(
            "--solid",
            "LAYER",
            "A layer to take as solid, in place of those found by name. Repeat it for more.",
        ),
    ] = None
    tile_size: Annotated[
        str | None,
        _option(
            "--tile-size",
            "PX",
            "The cell size of a text or CSV level, such as 16 or 32x16. By default 40.",
        ),
    ] = None
    empty: Annotated[
        int | None,
        _option(
            "--empty",
            "N",
            "The number of an empty CSV cell. By default -1 if it occurs, and otherwise 0.",
        ),
    ] = None

    @property
    def any_given(self) -> bool:
        return any(value not in (None, []) for value in vars(self).values())

    def options(self) -> "Options":
        from hantei.levels.loading import Options

        size = None if self.tile_size is None else _parsed_size(self.tile_size)
        return Options(self.level, size, self.solid or None, self.empty)


def level_tuning(settings: list[str] | None) -> dict[str, Any]:
    from hantei.engine.levels.tuning import parse_tuning

    try:
        return parse_tuning(settings or ())
    except ValueError as error:
        raise HanteiError(f"--tune: {error}") from None


def _parsed_size(text: str) -> list[int]:
    match = re.fullmatch(r"([1-9]\d{0,4})(?:[xX,]([1-9]\d{0,4}))?", text.strip())
    if match is None:
        raise HanteiError(f"--tile-size is {text!r}. Give pixels, such as 16 or 32x16.")
    return [int(match[1]), int(match[2] or match[1])]
