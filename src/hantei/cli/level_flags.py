"""The flags that every command on a level file shares."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hantei._errors import HanteiError
from hantei._files import checked_encoding

if TYPE_CHECKING:
    from hantei.levels.options import Options


def _option(name: str, metavar: str, help: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help, rich_help_panel="Level")


File = Annotated[
    Path, typer.Argument(metavar="FILE", help="A Tiled, LDtk, CSV or text level, or a world.")
]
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
            "--level", "NAME", "Which level of a project or world: its name, or its number from 0."
        ),
    ] = None
    world: Annotated[
        bool,
        typer.Option(
            "--world",
            help="Take all the levels of an LDtk world together. A .world file needs no flag.",
            rich_help_panel="Level",
        ),
    ] = False
    start: Annotated[
        str | None,
        _option("--start", "PLACE", "Where to start: an object's name or type, or X,Y in pixels."),
    ] = None
    goal: Annotated[str | None, _option("--goal", "PLACE", "The goal, likewise.")] = None
    legend: Annotated[
        list[str] | None,
        _option(
            "--legend",
            "KEY=WORD",
            "What a character, tile id, class or layer is, such as 7=ladder. Repeat it for more.",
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
    encoding: Annotated[
        str | None,
        _option(
            "--encoding",
            "NAME",
            "Such as cp932, for a file that is not in UTF-8. By default it is guessed.",
        ),
    ] = None

    @property
    def any_given(self) -> bool:
        return any(value not in (None, []) and value is not False for value in vars(self).values())

    def options(self) -> "Options":
        from hantei.levels.options import Options, legend_of_words

        size = None if self.tile_size is None else _parsed_size(self.tile_size)
        try:
            legend = legend_of_words(self.legend or [])
        except ValueError as error:
            raise HanteiError(f"--legend: {error}") from None
        try:
            encoding = None if self.encoding is None else checked_encoding(self.encoding)
        except ValueError as error:
            raise HanteiError(f"--encoding: {error}") from None
        marks: dict[str, Any] = {"world": self.world, "start": self.start, "goal": self.goal}
        return Options(
            self.level, size, self.solid or None, self.empty, legend, encoding=encoding, **marks
        )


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
