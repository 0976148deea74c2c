"""The player of `--demo`: a few jumps in the practice room, then a recorded route a stage."""

import json
from functools import cache

import hantei as ht

from .play import Play
from .practice import Practice
from .stages import LEVELS

BUTTONS = {"<": "left", ">": "right", "^": "up", "v": "down", "A": "a"}
WARM_UP = "20 1A 34 8< 1A 10 30> 10 1A 34 14> 20 1A 34"


@cache
def unfold(route: str) -> tuple[frozenset[str], ...]:
    """The buttons for each step. In a route, "12>A" is Right and A held for 12 steps."""
    steps: list[frozenset[str]] = []
    for move in route.split():
        count = move.rstrip("".join(BUTTONS))
        steps += [frozenset(BUTTONS[sign] for sign in move[len(count) :])] * int(count)
    return tuple(steps)


@cache
def route_of(file: str) -> str:
    return str(json.loads((LEVELS / "routes.json").read_text())["routes"][file])


def demo_player(game: ht.Game) -> frozenset[str] | set[str] | None:
    scene = game.scene
    if isinstance(scene, Practice):
        warm_up = unfold(WARM_UP)
        if scene.steps < len(warm_up):
            return warm_up[scene.steps]
        return {"right"} if scene.pip.x < 300 else {"up"} if game.steps % 2 else set()
    if isinstance(scene, Play):
        route = unfold(route_of(scene.stage.file))
        return route[scene.steps] if scene.steps < len(route) else set()
    return None
