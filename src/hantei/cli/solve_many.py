"""`hantei level solve` with several files, or on a cluster."""

import json
from pathlib import Path
from typing import Any

import typer

from hantei._errors import HanteiError
from hantei.cli.output import INTERRUPTED, note_if_interpreted, print_warnings, say
from hantei.cli.progress import progress
from hantei.levels.errors import printable
from hantei.tools.level_batch import Answer, Request, solve_all
from hantei.tools.workers.pool import open_pool


def solve_many(
    files: list[Path],
    request: Request,
    replays: Path | None,
    maps: Path | None,
    workers: int | None,
    ray: str | None,
    as_json: bool,
) -> None:
    """A file that is bad or unsolved stops no other."""
    for folder in filter(None, (replays, maps)):
        _check_folder(folder)
    note_if_interpreted()
    stems, entries = _distinct_stems(files), dict[int, dict[str, Any]]()
    answers: dict[int, Answer] = {}
    trouble = None
    with open_pool(workers, ray) as pool, progress(f"0 of {len(files)} levels") as show:

        def keep(index: int, answer: Answer) -> None:
            answers[index] = answer
            replay = _write(answer, answer.replay, replays, f"{stems[index]}.replay")
            picture = _write(answer, answer.picture, maps, f"{stems[index]}.map.png")
            entries[index] = {
                "file": str(files[index]),
                "solved": False,
                **answer.figures,
                "error": answer.error,
                "replay": replay,
                "map": picture,
            }
            show(f"{len(entries)} of {len(files)} levels", len(entries) / len(files))

        try:
            solve_all(pool, files, request, keep)
        except HanteiError as error:  # such as a cluster that failed
            if not answers:
                raise
            trouble = error
    for index, answer in sorted(answers.items()):
        print_warnings(answer.warnings)
        if answer.error is not None:
            say(answer.error)
        if not as_json:
            print(f"{printable(str(files[index]))}: {answer.summary or 'not searched'}")
    levels = [entry for _, entry in sorted(entries.items())]
    solved, is_cut_short = sum(entry["solved"] for entry in levels), len(levels) < len(files)
    if as_json:
        whole = {"solved": solved == len(files), "interrupted": is_cut_short, "levels": levels}
        print(json.dumps(whole))
    else:
        left = f" Stopped with {len(files) - len(levels)} to go." * is_cut_short
        print(f"{solved} of {len(files)} levels solved.{left}")
    if trouble is not None:
        raise trouble
    if any(entry["error"] for entry in levels):
        raise typer.Exit(2)
    raise typer.Exit(1 if solved < len(levels) else INTERRUPTED if is_cut_short else 0)


def _check_folder(folder: Path) -> None:
    if not folder.is_dir() and (folder.exists() or folder.suffix.lower() in (".png", ".replay")):
        raise HanteiError(
            f"{folder} is not a folder. With several levels or --ray, give --record and --map one."
        )
    if not folder.parent.is_dir():
        raise HanteiError(f"Cannot write in {folder}: there is no folder {folder.parent}.")


def _distinct_stems(files: list[Path]) -> list[str]:
    stems: list[str] = []
    taken: set[str] = set()
    for file in files:
        stem, count = file.stem, 1
        while stem.lower() in taken:
            count += 1
            stem = f"{file.stem}-{count}"
        stems.append(stem)
        taken.add(stem.lower())
    return stems


def _write(answer: Answer, data: bytes | None, folder: Path | None, name: str) -> str | None:
    """If it cannot, that becomes the answer's error."""
    if data is None or folder is None:
        return None
    try:
        folder.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    except OSError as error:
        answer.error = answer.error or f"Cannot write {folder / name}: {error.strerror}."
        return None
    return str(folder / name)
