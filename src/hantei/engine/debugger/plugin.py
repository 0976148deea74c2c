"""What the function keys and the mouse do, and what is drawn when."""

import time
from collections import deque
from contextlib import nullcontext

from hantei._errors import HanteiError
from hantei.engine.core.game import game_state
from hantei.engine.core.scene import scene_state
from hantei.engine.debugger import bars, inspector, overlay, panels
from hantei.engine.debugger.contact_log import ContactLog
from hantei.engine.debugger.selection import Selection, scene_in_view
from hantei.engine.debugger.style import Sheet, enlarged
from hantei.engine.input.step_input import Input, pads_of
from hantei.engine.replay.recorder import replay_of, save_dated, tell
from hantei.engine.rewind.history import history_of
from hantei.engine.runtime.session import Plugin, Session
from hantei.geometry import Box, Vec
from hantei.media.graphics.canvas import Canvas
from hantei.media.platforms.events import DeviceEvent

_SPEEDS = (1.0, 1 / 2, 1 / 4, 1 / 10)
_DIRECTIONS = {"f6": -1, "f7": 1}
_REPEAT_DELAY = 0.3  # seconds before a held key runs on
_NOTE_SECONDS = 5
_FRAME_BUDGET = 0.05  # seconds of one frame spent on running ahead in a replay
_UNREPEATABLE = (
    "This game does not repeat itself (the clock? state changed in draw?), so rewinding goes "
    "only to the marks on the timeline."
)


class Debugger(Plugin):
    """It draws nothing and takes no click until one of its keys is pressed.

    Attributes:
        used: Whether any of its keys has been pressed.
        replay_steps: The length of the replay that is being shown, if one is.
    """

    def __init__(self) -> None:
        self.used = self.paused = self.showing_shapes = self.showing_help = False
        self.slowness = 0
        self.bar_on_top = True  # Floors are at the bottom.
        self.replay_steps: int | None = None
        self.selection = Selection()
        self.log = ContactLog()
        self.times: deque[tuple[float, float]] = deque(maxlen=panels.GRAPH_FRAMES)
        self._target: int | None = None
        self._held: tuple[str, float] | None = None
        self._held_steps = 0
        self._track: Box | None = None  # in the game's screen pixels
        self._dragging = False
        self._mouse: Vec | None = None
        self._note, self._note_until = "", 0.0

    @property
    def showing_timeline(self) -> bool:
        return self.paused or self.showing_shapes or self.slowness > 0

    @property
    def speed(self) -> float:
        return _SPEEDS[self.slowness]

    def pause(self, session: Session, note: str = "") -> None:
        self.used = self.paused = True
        self._target = self._held = None
        session.speed = 0
        if note:
            self._say(note, float("inf"))

    def begin(self, session: Session) -> None:
        history = history_of(session.game)
        history.keep_keyframes = history.real_time = True
        self.log, self.selection = ContactLog(), Selection()
        history.after_step = self.log.add
        self._target, self._note = None, ""
        if self.paused:
            self._play_on(session)

    def event(self, session: Session, event: DeviceEvent) -> bool:
        if session.halted:
            return False
        if event.kind == "key":
            return self._key(session, event.name, bool(event.value))
        if event.kind == "mouse":
            return self._point(session, event)
        if event.kind == "wheel" and self.paused:
            self._move(session, -int(event.value))
            return True
        if event.kind == "blur":
            self._held, self._dragging = None, False
        return False

    def frame(self, session: Session) -> None:
        if session.halted:
            return
        if self._held is not None:
            key, since = self._held
            seconds = max(0, time.perf_counter() - since - _REPEAT_DELAY)
            # It starts at half the game's speed and gathers pace.
            steps = int(session.game.steps_per_second * seconds * (1 + seconds) / 2)
            self._move(session, _DIRECTIONS[key] * (steps - self._held_steps))
            self._held_steps = steps
        if self._target is not None:
            self._seek(session, self._target)

    def stepped(self, session: Session, state: Input) -> None:
        self.times.append((session.step_seconds, session.draw_seconds))
        self.selection.forget_if_new(session.game)

    def picture(self, session: Session, canvas: Canvas) -> Canvas:
        """The game's picture with the debugger on it, enlarged if the game's is too small."""
        note = self._note if time.perf_counter() < self._note_until else ""
        if session.halted or not (self.showing_timeline or self.showing_help or note):
            return canvas
        game, scene = session.game, scene_in_view(session.game)
        canvas, scale = enlarged(canvas, game.assets)
        sheet = Sheet(canvas)
        blend = session.clock.blend if session.speed and scene_state(scene).moving else 1
        bar = bars.HEIGHT * self.showing_timeline
        room = Box(0, bar * self.bar_on_top, sheet.width, sheet.height - bar)
        for view in overlay.world_views(scene, canvas, scale, blend):
            if self.showing_shapes:
                overlay.draw_world(scene, view, blend, self.log.recent(game, scene))
            if self.showing_timeline and self.paused and self._mouse is not None:
                overlay.draw_hover(view, scene, self._mouse)
            if self.showing_timeline:
                overlay.draw_picks(view, self.selection.picks(scene), blend)
        if self.showing_timeline:
            self._draw_panels(session, sheet, room)
            track = bars.draw_timeline(sheet, self, session)
            share = sheet.unit / scale
            self._track = Box(track.x * share, track.y * share, track.w * share, track.h * share)
        if note:
            bars.draw_note(sheet, room, note)
        if self.showing_help:
            more_keys = [row for plugin in session.plugins for row in plugin.function_keys]
            panels.draw_help(sheet, room, more_keys)
        return canvas

    def _draw_panels(self, session: Session, sheet: Sheet, room: Box) -> None:
        scene = scene_in_view(session.game)
        picks = self.selection.picks(scene)
        # The inspector keeps to the side away from what it describes.
        on_left = bool(picks) and self.selection.clicked_on_right
        if self.showing_shapes:
            panels.draw_summary(sheet, room, scene, self.times, session.game, on_left=not on_left)
        if picks:
            inspector.draw(sheet, room, session.game, scene, picks, self.log, on_left)

    def _key(self, session: Session, key: str, down: bool) -> bool:
        if not down:
            if self._held and self._held[0] == key:
                self._held = None
            return False
        if key == "f1" or (key == "escape" and self.showing_help):
            self.showing_help = not self.showing_help
        elif key == "f2":
            self.showing_shapes = not self.showing_shapes
        elif key == "f3":
            self.slowness = (self.slowness + 1) % len(_SPEEDS)
            session.speed = 0 if self.paused else self.speed
        elif key == "f4":
            self._save(session)
        elif key == "f5":
            (self._play_on if self.paused else self.pause)(session)
        elif key == "f8":
            self.bar_on_top = not self.bar_on_top
        elif key in _DIRECTIONS:
            self._move(session, _DIRECTIONS[key])
            self._held, self._held_steps = (key, time.perf_counter()), 0
        else:
            return False
        self.used = True
        self.showing_help &= key == "f1"
        return True

    def _point(self, session: Session, event: DeviceEvent) -> bool:
        mouse = self._mouse = Vec(*event.position)
        pressed, track = event.name if event.value else "", self._track
        if not self.showing_timeline or track is None:
            return False
        on_bar = track.top <= mouse.y <= track.bottom
        if event.name == "left":
            self._dragging = bool(pressed) and on_bar and mouse.y <= track.top + track.h * 0.6
        if self._dragging:
            self.pause(session)
            share = min(max((mouse.x - track.left) / track.w, 0), 1)
            self._target = round(share * self.last_step(session))
        elif pressed in ("left", "right") and not on_bar:
            self.selection.click(session.game, mouse, second=pressed == "right")
        # While the game runs it gets the click too, or a mouse game could not be watched.
        return bool(pressed) and (self.paused or on_bar)

    def last_step(self, session: Session) -> int:
        return max(len(history_of(session.game).tape), self.replay_steps or 0)

    def _move(self, session: Session, steps: int) -> None:
        if not self.paused:
            self.pause(session)
        if steps:
            start = session.game.steps if self._target is None else self._target
            # Past the end, the game is played for real, and never far in one frame.
            self._target = min(max(0, start + steps), self.last_step(session) + 4)
            self._forget_lasting_note()

    def _seek(self, session: Session, target: int) -> None:
        game, history, self._target = session.game, history_of(session.game), None
        steering = self.replay_steps is None and self._steering(session)
        if target <= game.steps or not (steering or game.steps == len(history.tape)):
            fullscreen = game.settings.fullscreen
            history.go_near(target)
            if game.settings.fullscreen != fullscreen:
                game.settings.fullscreen = fullscreen
            session.controls.wants_key = game_state(game).input.rebinding.waiting
            if not history.repeatable:
                self._say(_UNREPEATABLE)
            if game.steps < len(history.tape):
                return
        began, far = time.perf_counter(), target - game.steps > 4
        with game.audio.muted() if far else nullcontext():
            while game.steps < target and time.perf_counter() - began < _FRAME_BUDGET:
                before, note = game.steps, self._note
                session.step()
                if game.steps == before or self._note != note:
                    return
        self._target = target if far and game.steps < target else None

    def _steering(self, session: Session) -> bool:
        """Whether a button is held, so that the next step is to be a new one."""
        session.controls.forget_taps()
        return any(any(pad) for pad in pads_of(session.controls.sample()))

    def _play_on(self, session: Session) -> None:
        self.paused, self._target, self._held = False, None, None
        session.speed = self.speed
        session.controls.forget_taps()
        self._forget_lasting_note()

    def _save(self, session: Session) -> None:
        try:
            path = save_dated(replay_of(session.game, session.setup), session.setup, "replays")
        except HanteiError as error:
            self._say(str(error))
        else:
            self._say(f"Saved the run so far as {path}")
            tell("saved the run so far", path, session.setup)

    def _say(self, note: str, seconds: float = _NOTE_SECONDS) -> None:
        self._note, self._note_until = note, time.perf_counter() + seconds

    def _forget_lasting_note(self) -> None:
        if self._note_until == float("inf"):
            self._note = ""
