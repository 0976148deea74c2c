"""`hantei playtest`."""

import json
import math
import time
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from hantei._errors import HanteiError
from hantei.cli.flags import Json, RayAddress, Workers
from hantei.cli.output import INTERRUPTED, note_if_interpreted, say
from hantei.cli.progress import progress
from hantei.games import GAMES

if TYPE_CHECKING:
    from rich.console import Console

    from hantei.tools.playtest.campaign import Campaign

DEFAULT_RUNS = 40
_WHAT = f"A file that calls ht.run, its folder, or one of: {', '.join(GAMES)}."
_HEADINGS = {
    "exception": "Error",
    "draw": "Error in drawing",
    "hang": "Hang",
    "crash": "Crash",
    "unrepeatable": "Does not repeat",
    "crushed": "Crushed",
    "left-level": "Left the level",
    "unsaved": "Not saved",
}
_MOST_INPUT_LINES = 6
_LONGEST_SAVED = 200  # characters


def _number(help: str, least: int, shown: bool = False) -> Any:
    return typer.Option(min=least, metavar="N", help=help, show_default=shown)


def playtest(
    game: Annotated[str, typer.Argument(metavar="GAME.py|NAME", help=_WHAT)],
    runs: Annotated[int | None, _number(f"How many runs. By default {DEFAULT_RUNS}.", 1)] = None,
    minutes: Annotated[
        float | None,
        typer.Option(metavar="N", help="Start new runs for this long.", show_default=False),
    ] = None,
    steps: Annotated[int | None, _number("The length of a run. By default a minute.", 1)] = None,
    seed: Annotated[int, _number("The first run's seed. The others count on.", 0, True)] = 0,
    saved: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Start each run from this save, or JSON object.",
            show_default=False,
        ),
    ] = None,
    strict: Annotated[
        bool, typer.Option("--strict", help="Fail for notes too, such as a crushed actor.")
    ] = False,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="A step that takes this long is a hang.")
    ] = 10,
    draw_every: Annotated[int, _number("Draw every so many steps. 0 never draws.", 0, True)] = 30,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FOLDER",
            help="Where replays and pictures go. By default playtest/NAME.",
            show_default=False,
        ),
    ] = None,
    workers: Workers = None,
    ray: RayAddress = None,
    as_json: Json = False,
) -> None:
    """Play a game with random input on every core, and report what goes wrong."""
    _check_time("--minutes", minutes)
    _check_time("--timeout", timeout)
    from hantei.tools.playtest.campaign import Campaign
    from hantei.tools.playtest.given_save import read_saved
    from hantei.tools.playtest.model import Settings
    from hantei.tools.playtest.report import check_folder, write_report
    from hantei.tools.playtest.source import source_named
    from hantei.tools.workers.pool import open_pool

    source = source_named(game, GAMES)
    first_saved = None if saved is None else read_saved(saved)
    folder = output or Path("playtest", source.name)
    check_folder(folder)
    note_if_interpreted()
    runs = DEFAULT_RUNS if runs is None and minutes is None else runs
    seconds = None if minutes is None else 60 * minutes
    file = Path(source.file).resolve() if source.file else None
    as_workers_see_it = replace(source, file=file.name) if file and ray is not None else source
    settings = Settings(as_workers_see_it, steps, draw_every, timeout, first_saved)
    # The files are written before the bar is cleared, as the terminal may have been closed.
    with open_pool(workers, ray, file) as pool, progress("Starting") as show:
        began = time.monotonic()
        campaign = Campaign(pool, settings, seed, runs, seconds)
        results = campaign.run(lambda now: show(*_state(now, runs, seconds, began)))
        is_empty = results.interrupted and not results.runs
        report = None if is_empty else write_report(results, source, seed, folder, strict)
    if report is None:
        say("stopped before any run had ended.")
        raise typer.Exit(INTERRUPTED)
    if as_json:
        print(json.dumps(report))
    else:
        _print_report(report)
    if results.trouble is not None:
        raise results.trouble
    raise typer.Exit(1 if report["failures"] else INTERRUPTED if results.interrupted else 0)


def _check_time(flag: str, value: float | None) -> None:
    if value is not None and not (math.isfinite(value) and 0 < value <= 1e6):
        raise HanteiError(f"{flag} must be above 0 and at most a million, not {value:g}.")


def _state(
    campaign: "Campaign", runs: int | None, seconds: float | None, began: float
) -> tuple[str, float]:
    results = campaign.results
    by_time = (time.monotonic() - began) / seconds if seconds else 0
    share = min(1, max(by_time, results.runs / runs if runs else 0))
    text = f"{_counted(results.runs, 'run')}, {_counted(len(results.groups), 'finding')}"
    return text + ", making replays and pictures" * (not campaign.is_playing), share


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + "s" * (count != 1)


def _print_report(report: dict[str, Any]) -> None:
    from rich.console import Console

    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    failures, notes, levels = report["failures"], report["notes"], report["levels"]
    for entries, style in ((failures, "bold red"), (notes, "bold yellow")):
        for entry in entries:
            _print_entry(console, entry, report["runs"], style)
    for level in levels:
        console.print(f"{level['name']}, in {_counted(level['runs'], 'run')}: {level['picture']}")
    if not levels and not failures:
        console.print("No run found a hero to follow, so there are no pictures.")
    _print_scenes(console, report["scenes"])
    played = f"{_counted(report['runs'], 'run')}, {_counted(report['steps'], 'step')}"
    verdict = _counted(len(failures), "failure") if failures else "no failures"
    verdict += f" and {_counted(len(notes), 'note')}" * bool(notes)
    stopped = "Stopped after " * report["interrupted"]
    console.print(f"{stopped}{played}: {verdict}.", style="bold red" if failures else "bold green")


def _print_scenes(console: "Console", shares: dict[str, float]) -> None:
    often = [f"{name} {share:.0%}" for name, share in shares.items() if share >= 0.01]
    if often:
        console.print(f"Time was spent in: {', '.join(often)}.")
    if often and (missed := [name for name, share in shares.items() if not share]):
        console.print(f"No run reached: {', '.join(missed)}.", style="yellow")


def _print_entry(console: "Console", entry: dict[str, Any], runs: int, style: str) -> None:
    from hantei.levels.errors import printable

    heading = f"{entry['number']}. {_HEADINGS[entry['kind']]}, in {entry['runs']:,} of"
    console.print(f"{heading} {_counted(runs, 'run')}", style=style)
    lines = [*entry["message"].splitlines(), *entry["details"]]
    if entry["level"]:
        lines.append("In {}, at ({}, {}).".format(entry["level"], *entry["position"]))
    if entry["saved"]:
        saved = json.dumps(entry["saved"], ensure_ascii=False)
        more = "..." * (len(saved) > _LONGEST_SAVED)
        lines.append(f"The game was opened with this saved: {saved[:_LONGEST_SAVED]}{more}")
    if entry["replay"]:
        steps, before = entry["steps"], entry["steps_before_shortening"]
        shortened = f", shortened from {before:,}" * (steps < before)
        is_listed = 0 < len(entry["input"]) <= _MOST_INPUT_LINES
        length = f"Seed {entry['seeds'][0]}, {_counted(steps, 'step')}{shortened}"
        lines += [length + (":" if is_listed else ".")]
        lines += [f"    {each}" for each in entry["input"] if is_listed]
    if entry["repeats"] is False:
        lines.append("It does not happen every time, so the replay may not show it.")
    for line in lines:
        console.print(f"   {printable(line)}")
    console.print(f"   {entry['command']}\n", style="cyan")
