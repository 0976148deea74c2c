"""`hantei replay`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from hantei._errors import HanteiError
from hantei.cli.flags import Json
from hantei.cli.launch import check_output
from hantei.cli.output import note_if_interpreted, only_json, report, say

if TYPE_CHECKING:
    from hantei.engine.core.game import Game
    from hantei.engine.replay.playback import DivergedError, Playback


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A file made with --record.")],
    game: Annotated[
        Path | None,
        typer.Option(metavar="GAME.py", help="The game, if it is one of your own."),
    ] = None,
    headless: Annotated[
        bool, typer.Option("--headless", help="Only verify it: no window, sound or waiting.")
    ] = False,
    as_json: Json = False,
    gif: Annotated[
        Path | None, typer.Option(metavar="OUT.gif", help="Write a GIF of it, with no window.")
    ] = None,
) -> None:
    """Play a recorded run again, and check that the game does the same."""
    from hantei.engine.replay.playback import Playback
    from hantei.engine.replay.reading import read_replay
    from hantei.levels.errors import printable
    from hantei.tools.replay_game import setup_for_replay, setup_named_by

    check_output(gif)
    if gif and gif.suffix.lower() != ".gif":
        raise HanteiError(f"Cannot write {gif}: end its name with .gif.")
    gif = gif and gif.absolute()
    recorded = read_replay(file)
    steps, crash = len(recorded.tape), recorded.crash
    note_if_interpreted()
    with only_json(as_json):
        how = f"hantei replay {file} --game GAME.py"
        setup = setup_for_replay(recorded, game) if game else setup_named_by(recorded, file, how)
        if not recorded.complete:
            say(f"{file} was cut short. It plays up to the cut, at step {steps}.")
        if crash:
            say(f"{file} ends with an error: {printable(' '.join(crash.error.split()))}")
        playback = Playback(recorded, setup, file)
        played, diverged = _verify(playback, gif) if headless or gif else _show(playback)
    if as_json:
        report(played, True, diverged=diverged and diverged.step, complete=recorded.complete)
    if diverged:
        say(str(diverged))
        raise typer.Exit(1)
    if crash and played.steps >= steps + (crash.input is not None):
        say("that error no longer happens.")
    if (headless or gif) and not as_json:
        print("verified: ", end="")
        report(played, False)


def _verify(playback: "Playback", gif: Path | None) -> "tuple[Game, DivergedError | None]":
    from hantei.engine.replay.playback import DivergedError

    game = playback.new_game()
    try:
        if gif is None:
            playback.run(game)
        else:
            _write_gif(playback, game, gif)
    except DivergedError as error:
        return game, error
    return game, None


def _write_gif(playback: "Playback", game: "Game", path: Path) -> None:
    from rich.console import Console
    from rich.progress import Progress

    from hantei.tools.gif import GifWriter

    with GifWriter(path) as gif, Progress(console=Console(stderr=True)) as progress:
        task = progress.add_task("Writing the GIF", total=len(playback.replay.tape))

        def watch(game: "Game") -> None:
            gif.add(game)
            progress.update(task, completed=game.steps)

        playback.run(game, watch)
    say(f"wrote {path} ({path.stat().st_size / 1e6:.1f} MB)")


def _show(playback: "Playback") -> "tuple[Game, DivergedError | None]":
    from hantei.engine.replay.viewer import Viewer

    viewer = Viewer(playback)
    return viewer.session.run(), viewer.diverged
