"""Starts a game by copying a template."""

from contextlib import suppress
from pathlib import Path

from hantei._errors import HanteiError
from hantei._suggest import did_you_mean

TEMPLATES = ("platformer", "shooter", "ball", "top-down", "adventure", "survivors")


def create_game(folder: Path, template: str) -> None:
    """Write all of a template's files into `folder`, or none. Nothing is ever overwritten."""
    if template not in TEMPLATES:
        raise HanteiError(
            f"There is no template called {template!r}.{did_you_mean(template, TEMPLATES)} "
            f"The templates are: {', '.join(TEMPLATES)}."
        )
    source = Path(__file__).parent / "templates" / template
    names = [file.relative_to(source) for file in sorted(source.rglob("*")) if file.is_file()]
    names = [name for name in names if "__pycache__" not in name.parts]
    made: list[Path] = []
    try:
        _refuse_overwriting(folder, names)
        for name in names:
            target = folder / name
            for parent in reversed(target.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    made.append(parent)
            with target.open("xb") as file:
                made.append(target)
                file.write((source / name).read_bytes())
    except OSError as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        raise HanteiError(f"Cannot write {error.filename or folder}: {error.strerror}.") from None


def _refuse_overwriting(folder: Path, names: list[Path]) -> None:
    if folder.is_file():
        raise HanteiError(f"{folder} is a file. Give the name of a new folder.")
    taken = [name.as_posix() for name in names if (folder / name).exists()]
    if taken:
        taken.sort(key=lambda name: name != "main.py")
        others = f" and {len(taken) - 1} more of the template's files" if taken[1:] else ""
        raise HanteiError(
            f"{folder} already has {taken[0]}{others}, so nothing was written. "
            "Give the name of a new folder."
        )
