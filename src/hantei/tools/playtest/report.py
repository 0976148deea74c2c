"""Writes a playtest's replays, pictures and report into its folder."""

import json
import os
import re
import shlex
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.input.random_play import in_words
from hantei.engine.replay.writing import cannot_write, write_replay
from hantei.geometry import Vec
from hantei.tools.game_folder import PLAYTEST_REPORT
from hantei.tools.playtest.campaign import Group, Results
from hantei.tools.playtest.maps import Mark, draw_map
from hantei.tools.playtest.model import NOTE_KINDS
from hantei.tools.playtest.source import GameSource

_ENDS_IN_AN_ERROR = ("exception", "draw", "hang", "crash")


def check_folder(folder: Path) -> None:
    """Refuse before the runs, not after them, a folder that cannot take the results."""
    try:
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        if not nearest.is_dir():
            raise HanteiError(
                f"Cannot write in {folder}: {nearest} is a file. Choose another, with -o."
            )
        if nearest is folder and any(folder.iterdir()) and not (folder / PLAYTEST_REPORT).exists():
            raise HanteiError(
                f"{folder} is not empty. Name a new or empty folder for the results, with -o."
            )
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise cannot_write(folder, error) from None


def write_report(
    results: Results, source: GameSource, seed: int, folder: Path, strict: bool
) -> dict[str, Any]:
    """Replaces the files of the last playtest there. Returns what --json prints."""

    def is_failure(group: Group) -> bool:
        return strict or group.example.cause.kind not in NOTE_KINDS

    groups = sorted(results.groups.values(), key=lambda each: each.example.cause.kind in NOTE_KINDS)
    seen = max(1, results.scenes.total())
    report: dict[str, Any] = {
        "game": source.file or source.name,
        "seed": seed,
        "runs": results.runs,
        "steps": results.steps,
        "interrupted": results.interrupted,
        "failures": [],
        "notes": [],
        "levels": [],
        "scenes": {name: steps / seen for name, steps in results.scenes.most_common()},
    }
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _remove_last_results(folder)
        _save(report, folder)  # It marks the folder as ours, whatever happens next.
        for number, group in enumerate(groups, 1):
            entry = _write_group(number, group, results, source, folder)
            report["failures" if is_failure(group) else "notes"].append(entry)
        taken: set[str] = set()
        for name, tally in results.levels.items():
            marks = [
                Mark(number, is_failure(group), Vec(spot.x, spot.y))
                for number, group in enumerate(groups, 1)
                for spot in group.spots
                if spot.level == name
            ]
            picture = folder / f"{_unused_stem(name, taken)}.png"
            draw_map(name, tally, marks).save(picture)
            report["levels"].append({"name": name, "runs": tally.runs, "picture": str(picture)})
        _save(report, folder)
    except OSError as error:
        raise cannot_write(folder, error) from None
    return report


def _unused_stem(name: str, taken: set[str]) -> str:
    stem = base = "level-" + re.sub(r"\W+", "-", name.lower()).strip("-")[:60]
    count = 1
    while stem in taken:
        count += 1
        stem = f"{base}-{count}"
    taken.add(stem)
    return stem


def _write_group(
    number: int, group: Group, results: Results, source: GameSource, folder: Path
) -> dict[str, Any]:
    finding, path = group.example, None
    kind, recording, spot = finding.cause.kind, finding.recording, finding.spot
    if recording is not None and results.origin:
        path = folder / f"{number}-{kind}.replay"
        error = finding.message if kind in _ENDS_IN_AN_ERROR else None
        write_replay(path, recording.as_replay(results.origin, error))
        words = ["replay", str(path), *(["--game", source.file] if source.file else [])]
    else:
        words = ["run", source.file] if source.file else ["play", source.name]
    return {
        "number": number,
        "kind": kind,
        "message": finding.message,
        "details": finding.lines,
        "level": spot and spot.level,
        "position": spot and [round(spot.x), round(spot.y)],
        "runs": group.runs,
        "seeds": group.seeds,
        "steps": len(recording.inputs) if recording else 0,
        "steps_before_shortening": group.first_steps,
        "input": [each.strip() for each in in_words(recording.inputs).splitlines()]
        if recording
        else [],
        "saved": recording.saved if recording else {},
        "repeats": group.repeats,
        "replay": path and str(path),
        "command": _command(["hantei", *words]),
    }


def _command(words: list[str]) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _save(report: dict[str, Any], folder: Path) -> None:
    (folder / PLAYTEST_REPORT).write_text(json.dumps(report, indent=2) + "\n", "utf-8")


def _remove_last_results(folder: Path) -> None:
    """Only those that the last report names, so that a renamed replay is kept."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        last = json.loads((folder / PLAYTEST_REPORT).read_bytes())
        names = [each["replay"] for each in (*last["failures"], *last["notes"])]
        names += [each["picture"] for each in last["levels"]]
        for name in filter(None, names):
            if Path(name).suffix in (".replay", ".png"):
                (folder / Path(name).name).unlink(missing_ok=True)
