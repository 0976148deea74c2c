"""Watches a run for actors that are crushed or lost, and notes where the hero goes."""

from hantei.engine.core.game import Game
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.ui.screens.game_over import GameOverScreen
from hantei.geometry import Box, Vec
from hantei.physics import Body
from hantei.physics.inspection import crushed_in
from hantei.tools.playtest.model import Cause, Finding, Kind, Outcome, Spot, Visit, cell_at
from hantei.tools.playtest.tracker import Tracker

_LOOK_STEPS = 20
_FAR = 1e7  # px
_SECONDS_OUTSIDE = 3  # Long enough for a jump to come down, or a pit to kill.
_STEPS_BETWEEN_EXITS = 60  # A hero that blinks has not died again.


class Observer:
    """Fills in the notes and visits of an outcome. Call `after_step` after every step."""

    def __init__(self, game: Game, tracker: Tracker, outcome: Outcome) -> None:
        self._game, self._tracker, self._outcome = game, tracker, outcome
        self._causes: set[Cause] = set()
        self._scene = game.scene
        self._scene_steps = self._added = 0
        # For each actor that has been in the level: the step and place at which it last was.
        self._last_inside: dict[Body, tuple[int, Vec]] = {}
        self._played: tuple[Scene, object, Visit] | None = None
        self._cell = 0, 0
        self._last_exit = -_STEPS_BETWEEN_EXITS
        outcome.scenes[type(game.scene).__name__] += 1

    def after_step(self, game: Game) -> None:
        tracker = self._tracker
        scene = tracker.scene  # The one that ran, even if another has just replaced it.
        if scene.steps != self._scene_steps or scene is not self._scene:
            self._look_at_actors(scene)
        tracker.update()
        self._outcome.scenes[type(tracker.scene).__name__] += 1
        self._follow_hero()

    def end(self) -> None:
        self._outcome.last_spot = self._tracker.spot
        if self._played is not None:
            self._played[2].last = self._cell

    def _look_at_actors(self, scene: Scene) -> None:
        if scene is not self._scene and self._scene not in self._game.scenes:
            self._last_inside = {}
        self._scene, self._scene_steps = scene, scene.steps
        for body in crushed_in(scene.world):
            self._note("crushed", body, body.center, "is crushed")
        bounds, objects = self._tracker.bounds, scene_state(scene).objects
        added, self._added = self._added, objects.added
        is_due = scene.steps % _LOOK_STEPS == 1
        if bounds is None and is_due:
            bounds = _above_the_lowest_floor(scene)
        if bounds is None:
            return
        if is_due:
            self._last_inside = self._follow(scene.world.bodies, scene, bounds)
        elif added != objects.added:  # A fast one would be gone by the next look.
            newest = [record_of(each).body for each in objects.newest_of_each_class()]
            bodies = [each for each in newest if each is not None and not each.removed]
            self._last_inside.update(self._follow(bodies, scene, bounds))

    def _follow(self, bodies: list[Body], scene: Scene, bounds: Box) -> dict[Body, tuple[int, Vec]]:
        """Notes those that have been outside for long, and returns `_last_inside` for them all."""
        before, now = self._last_inside, {}
        left, top, right, bottom = bounds.left, bounds.top, bounds.right, bounds.bottom
        for body in bodies:
            if body.kind != "actor" or not body.enabled:
                continue
            box = body.bounds
            if box.right >= left and box.left <= right and box.bottom >= top and box.top <= bottom:
                now[body] = scene.steps, box.center
            elif body in before:
                step, place = now[body] = before[body]
                if scene.steps - step >= self._game.seconds(_SECONDS_OUTSIDE) + _LOOK_STEPS:
                    self._note("left-level", body, place, "leaves the level and stays outside")
        return now

    def _note(self, kind: Kind, body: Body, place: Vec, what: str) -> None:
        owner, level = body.owner, self._tracker.level
        name = f"The actor {body.layer!r}" if owner is None else type(owner).__name__
        cause = Cause(kind, name, level)
        if cause not in self._causes:
            self._causes.add(cause)
            so_far = self._outcome.recording
            recording, spot = so_far.first(len(so_far.inputs)), Spot(level, *place)
            self._outcome.findings.append(Finding(cause, f"{name} {what}", recording, [], spot))

    def _follow_hero(self) -> None:
        tracker, played = self._tracker, self._played
        hero, scene = tracker.hero, tracker.scene
        is_shown = hero is not None and getattr(hero, "visible", True)
        if played is not None and (scene is not played[0] or hero is not played[1] or not is_shown):
            is_over = played[0] not in self._game.scenes or isinstance(scene, GameOverScreen)
            is_gone = scene is played[0] and (not is_shown or getattr(played[1], "removed", False))
            if is_over or is_gone:
                self._note_exit(played[2])
        if not is_shown:
            return
        visit = self._outcome.visits.get(tracker.level)
        if visit is None:
            box = tracker.bounds
            visit = Visit(self._game.steps, None if box is None else (box.x, box.y, box.w, box.h))
            self._outcome.visits[tracker.level] = visit
        if tracker.bounds is None:
            visit.bounds = None
        self._played, self._cell = (scene, hero, visit), cell_at(tracker.x, tracker.y)
        visit.cells.add(self._cell)

    def _note_exit(self, visit: Visit) -> None:
        steps = self._game.steps
        if steps - self._last_exit >= _STEPS_BETWEEN_EXITS:
            visit.exits[self._cell] += 1
        self._played, self._last_exit = None, steps


def _above_the_lowest_floor(scene: Scene) -> Box | None:
    """A level with no edge can still be fallen out of."""
    world = scene.world
    solids = [body for body in world.bodies if body.kind == "solid"] if world.gravity.y > 0 else []
    if not solids:
        return None
    return Box(-_FAR, -_FAR, 2 * _FAR, _FAR + max(body.bounds.bottom for body in solids))
