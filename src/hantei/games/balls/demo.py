"""A player that uses only the pad. It plays in the sandbox, and then solves the puzzles."""

import hantei as ht

from .ball import Ball
from .dials import Phase
from .launcher import Launcher
from .puzzles.cannon import NUDGE_STEPS, SLIDE
from .puzzles.layout import Shot
from .puzzles.puzzle import SPARE_SHOTS, Puzzle
from .sandbox import Sandbox
from .title import Title

# A round is 20 s of sandbox, the puzzles, and then the sandbox again until the next round.
ROUND = 12_600
OFF_TO_PUZZLES = range(1200, 1600)


def demo_player(game: ht.Game) -> set[str] | None:
    """The buttons to hold on the next step."""
    scene = game.scene
    if isinstance(scene, Sandbox):
        return play_sandbox(scene)
    if isinstance(scene, Puzzle):
        return solve(scene)
    menu = scene.first(ht.Menu)
    if menu is None or game.steps % 20:
        return set()
    labels = [item.label for item in menu.items]
    if isinstance(scene, Title):
        wanted = "Puzzles" if game.steps % ROUND in OFF_TO_PUZZLES else "Sandbox"
    elif isinstance(scene, ht.StageSelectScreen):
        wanted = labels[0]
    elif isinstance(scene, ht.GameOverScreen) and scene.steps < 80:
        return set()
    else:
        wanted = "Next stage" if "Next stage" in labels else "Back to title"
    if labels[menu.selected] == wanted:
        return {"a"}
    return {"left" if isinstance(scene, ht.StageSelectScreen) else "down"}


def play_sandbox(scene: Sandbox) -> set[str]:
    """Launch one ball after another. A long visit ends with the 500."""
    if scene.game.steps % ROUND in OFF_TO_PUZZLES:
        return {"start"}
    if scene.steps == OFF_TO_PUZZLES.start:
        return {"x", "y"}
    count = len(scene.all(Ball))
    x = (320, 200, 440, 280, 400)[count % 5]
    angle = (65, 51, 121, 139, 99, 41)[count % 6]
    shot = Shot(x, count % 3, 48 - count * 7 % 26, angle, 6 + count % 4)
    return aim(scene.launcher, shot) | steer(scene.launcher, x)


def solve(scene: Puzzle) -> set[str]:
    """Play the stage's own solution."""
    cannon, solution = scene.cannon, scene.layout.solution
    shot = solution[(scene.par + SPARE_SHOTS - cannon.shots) % scene.par]
    return set() if scene.over else shoot(scene, shot)


def shoot(scene: Puzzle, shot: Shot) -> set[str]:
    """Slide into place, and make the shot once the last one is over."""
    cannon, pad = scene.cannon, scene.pad
    gap = abs(shot.x - cannon.center.x)
    if gap:
        sliding = max(pad.held_for("left"), pad.held_for("right")) >= NUDGE_STEPS
        return set() if sliding and gap < SLIDE else steer(cannon, shot.x)
    return set() if scene.rolling and cannon.dials.phase == Phase.IDLE else aim(cannon, shot)


def steer(launcher: Launcher, x: float) -> set[str]:
    """The direction that leads to `x`."""
    return set() if x == launcher.center.x else {"left" if x < launcher.center.x else "right"}


def aim(launcher: Launcher, shot: Shot) -> set[str]:
    """Press A when the dial shows what is wanted, and let go on the next step, or on the beat."""
    dials = launcher.dials
    if launcher.pad.held("a"):
        early = dials.phase == Phase.SPEED and launcher.scene.steps % shot.beat != shot.at
        return {"a"} if early else set()
    ready = {
        Phase.IDLE: True,
        Phase.COLOR: dials.hue == shot.hue and dials.color_time % dials.pace.color_steps > 8,
        Phase.SIZE: dials.diameter.value == shot.diameter,
        Phase.ANGLE: dials.angle.value == shot.angle,
        Phase.SPEED: dials.speed.value == shot.speed,
    }
    return {"a"} if ready[dials.phase] else set()
