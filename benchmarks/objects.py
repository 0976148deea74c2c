"""What game objects cost: against peers and the bare world, in a keyframe, and at ten times."""

from functools import partial

import hantei as ht
from benchmarks.ordinary import cast, on_hantei, on_pygame
from benchmarks.timing import Contender, race

SCENES = ("wanderers", "chasers")
COUNT = 2000
MANY = 5000


def against_peers(scene: str) -> tuple[float, float]:
    """Prints the comparison, and returns the milliseconds a frame of hantei and of pygame."""
    from benchmarks.ordinary import on_arcade

    times = race(
        {
            "frame": Contender(on_hantei.frame_of(on_hantei.new_game(scene, COUNT))),
            "pygame": Contender(on_pygame.frame_of(scene, COUNT)),
            "step": Contender(on_hantei.new_game(scene, COUNT).step),
            "arcade": Contender(on_arcade.step_of(scene, COUNT)),
        },
        rounds=15,
    )
    frame, pygame, step, arcade = times.values()
    print(
        f"{scene:9} frame {pygame / frame:4.1f}x   hantei {frame:.2f} ms, pygame {pygame:.2f} ms\n"
        f"{scene:9} step  {arcade / step:4.1f}x   hantei {step:.2f} ms, Arcade {arcade:.2f} ms"
    )
    return frame, pygame


def without_update() -> None:
    world = ht.World()
    world.add_sensor(ht.Box(*cast.HERO_START, cast.SIDE, cast.SIDE), layer="hero", velocity=(1, 0))
    for x, y, *velocity in cast.starts(MANY):
        world.add_sensor(ht.Box(x, y, cast.SIDE, cast.SIDE), velocity=velocity, hits={"hero"})
    steps = {
        "bare world": world.step,
        "game": on_hantei.new_game("drifters", MANY, history=False).step,
        "game with history": on_hantei.new_game("drifters", MANY).step,
    }
    times = race({name: Contender(step) for name, step in steps.items()})
    figures = ", ".join(f"{name} {ms:.3f} ms" for name, ms in times.items())
    print(f"a step of {MANY:,} moving objects with no update: {figures}")


def keyframes() -> None:
    for scene in SCENES:
        game, other = (on_hantei.new_game(scene, MANY) for _ in range(2))
        calls = {
            "step": Contender(game.step),
            "snapshot": Contender(game.snapshot, game.step),
            "restore": Contender(partial(other.restore, other.snapshot()), other.step),
        }
        step, snapshot, restore = race(calls, rounds=5, steps=6).values()
        print(
            f"{MANY:,} {scene}: a step takes {step:.2f} ms, a keyframe {snapshot:.2f} ms "
            f"({snapshot / step:.1f} steps), and restoring one {restore:.2f} ms"
        )


def growth() -> None:
    for scene in SCENES:
        games = {str(count): on_hantei.new_game(scene, count) for count in (1000, 10_000)}
        frames = {name: Contender(on_hantei.frame_of(game)) for name, game in games.items()}
        few, many = race(frames, rounds=6, steps=8).values()
        print(f"{scene}: 1,000 take {few:.2f} ms a frame, 10,000 {many:.2f} ms: {many / few:.1f}x")


def main() -> None:
    without_update()
    keyframes()
    growth()
