"""A whole frame of a template at its busiest, against 2,000 wanderers on pygame.sprite.

The template runs as in a window: with history, the debugger's log of contacts, and sound. Its demo
player plays, and is not timed. The figure is a mean, so that work done only now and then counts.
"""

import gc
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

import hantei as ht
from benchmarks.ordinary import on_pygame
from benchmarks.timing import Contender
from hantei.engine.core.game import game_state
from hantei.engine.core.scene import scene_state
from hantei.engine.debugger.contact_log import ContactLog
from hantei.engine.rewind.history import history_of
from hantei.engine.runtime.setup import Setup
from hantei.media.audio.audio import player_of
from hantei.tools.replay_game import setup_of_file
from hantei.tools.scaffolding import create_game

ROUNDS, FRAMES = 8, 60


class Peak(NamedTuple):
    """How to get a template to its busiest, and to keep it there.

    Attributes:
        reach: Plays or sets up a new game until it is there.
        hold: Called, untimed, before each frame. It returns that frame's input.
        describe: A few words on how busy it is.
    """

    template: str
    reach: Callable[[Setup, ht.Game], None]
    hold: Callable[[Setup, ht.Game], ht.Input]
    describe: Callable[[ht.Game], str]


def _survive(setup: Setup, game: ht.Game) -> ht.Input:
    """The witch is kept alive, and menus are answered off the clock."""
    while not hasattr(game.scene, "witch"):
        game.step(setup.demo_input(game))
    game.scene.witch.hearts = 5
    return setup.demo_input(game)


def _reach_the_full_horde(setup: Setup, game: ht.Game) -> None:
    while len(getattr(game.scene, "monsters", ())) < 5000:
        game.step(_survive(setup, game))


def _describe_the_horde(game: ht.Game) -> str:
    scene = game.scenes[0]
    seen = scene.monsters.overlapping(scene.camera.visible_area).sum()
    return f"{len(scene.monsters):,} monsters, {seen:,} in view, {len(scene.gems):,} gems"


def _reach_the_cave(setup: Setup, game: ht.Game) -> None:
    while not hasattr(game.scene, "rooms") or game.scene.rooms.current.name != "cave":
        game.step(setup.demo_input(game))
    game.step(ht.Input.of((), {"a"}))


def _explore(setup: Setup, game: ht.Game) -> ht.Input:
    """Both heroes walk and turn, so that their lights are always new. No enemy is cut down."""
    ways = ["left", "up", "right", "up", "left", "down", "right"]
    for camera in game.scene.cameras:
        camera.target.hearts = 4
    return ht.Input.of({ways[game.steps // 50 % 7]}, {ways[-(game.steps // 40 + 1) % 7]})


def _describe_the_cave(game: ht.Game) -> str:
    scene = game.scene
    lights = len(scene_state(scene).lighting.lights)
    return f"{len(scene.cameras)} players in the {scene.rooms.current.name}, {lights} lights"


PEAKS = [
    Peak("survivors", _reach_the_full_horde, _survive, _describe_the_horde),
    Peak("adventure", _reach_the_cave, _explore, _describe_the_cave),
]


def _contender(peak: Peak, folder: Path) -> tuple[Contender, ht.Game]:
    create_game(folder, peak.template)
    setup = setup_of_file(folder / "main.py")
    game = setup.new_game(1, {}, False, history=True)
    peak.reach(setup, game)
    history, inputs = history_of(game), []
    history.after_step, history.real_time = ContactLog().add, True
    player_of(game.audio).open()

    def frame() -> None:
        game.step(inputs.pop())
        game_state(game).draw(0.5)

    return Contender(frame, lambda: inputs.append(peak.hold(setup, game))), game


def _frame_times(contenders: dict[str, Contender]) -> dict[str, list[float]]:
    """In milliseconds. They take turns, and the first two frames of a turn only warm the caches."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    gc.collect()
    gc.freeze()
    for _ in range(ROUNDS):
        for name, contender in contenders.items():
            for frame in range(-2, FRAMES):
                contender.between()
                start = time.process_time()
                contender.step()
                if frame >= 0:
                    times[name].append(1000 * (time.process_time() - start))
    gc.unfreeze()
    return times


def main() -> None:
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    for peak in PEAKS:
        with tempfile.TemporaryDirectory() as folder:
            ours, game = _contender(peak, Path(folder))
            peer = Contender(on_pygame.frame_of("wanderers", 2000))
            times = _frame_times({"ours": ours, "peer": peer})
            game.audio.close()
        frames, theirs = sorted(times["ours"]), mean(times["peer"])
        slow = frames[len(frames) * 99 // 100]
        print(
            f"{peak.template:10} {theirs / mean(frames):4.2f}x   {mean(frames):.2f} ms a frame "
            f"(median {median(frames):.2f}, 99th percentile {slow:.2f}), "
            f"2,000 wanderers on pygame.sprite {theirs:.2f} ms; {peak.describe(game)}"
        )
