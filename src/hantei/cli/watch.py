"""`hantei run --watch`."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

from hantei._errors import HanteiError
from hantei.cli.launch import launch
from hantei.cli.output import only_json, say
from hantei.engine.runtime.game_file import find_game_file
from hantei.engine.runtime.running import play_setup
from hantei.engine.runtime.setup import RunFlags
from hantei.tools.reloading.reloader import Reloader
from hantei.tools.reloading.source import GameSource
from hantei.tools.reloading.watcher import Watcher


def run_watched(file: Path, flags: RunFlags, as_json: bool) -> None:
    if flags.headless:
        raise HanteiError("--watch needs a window, so it cannot go with --headless.")
    source = GameSource(find_game_file(file))
    with closing(Watcher(source.file.parent)) as watcher:
        say(f"watching {source.file.parent}. Save a file to start the game again.")
        reloader = Reloader(source, watcher)
        with only_json(as_json):
            setup = reloader.opening_setup()
        launch(lambda: play_setup(setup), file, replace(flags, plugins=(reloader,)), as_json)
