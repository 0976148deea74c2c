"""Shows a replay in a window."""

from hantei.engine.input.step_input import Input
from hantei.engine.replay.playback import DivergedError, Playback
from hantei.engine.rewind.history import history_of
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.platforms.events import DeviceEvent


class Viewer(Plugin):
    """Gives the game the recorded input. It ends with the replay, unless the debugger is in use."""

    def __init__(self, playback: Playback, debugger: bool = True) -> None:
        self._playback, self._replay = playback, playback.replay
        self.diverged: DivergedError | None = None
        replay = self._replay
        flags = RunFlags(
            replay.seed,
            replay.demo,
            saved=replay.saved,
            plugins=(self,),
            replay=True,
            debugger=debugger,
        )
        self.session = Session(playback.setup, flags)

    def begin(self, session: Session) -> None:
        if session.debugger is not None:
            session.debugger.replay_steps = len(self._replay.tape)
        self._check(session)

    def event(self, session: Session, event: DeviceEvent) -> bool:
        if event[:3] == ("key", "escape", 1):
            session.stop()
        return False

    def input(self, session: Session, state: Input) -> Input | None:
        step, tape, crash = session.game.steps + 1, self._replay.tape, self._replay.crash
        if step <= len(tape):
            return tape.input(step)
        if crash and crash.input is not None and step == len(tape) + 1:
            return crash.input
        self._halt(session, "The replay ends here.")
        return None

    def stepped(self, session: Session, state: Input) -> None:
        self._check(session)

    def draw(self, session: Session, canvas: Canvas) -> None:
        if session.debugger is None or not session.debugger.showing_timeline:
            width, height = canvas.size
            share = min(1, session.game.steps / max(1, len(self._replay.tape)))
            canvas.box((0, height - 3, width, 3), palette.INK)
            canvas.box((0, height - 3, max(1, width * share), 3), palette.GOLD)

    def _check(self, session: Session) -> None:
        step, crash, debugger = session.game.steps, self._replay.crash, session.debugger
        if step > len(self._replay.tape) or self.diverged:
            return
        try:
            self._playback.check(history_of(session.game).tape.checksums[step], step)
        except DivergedError as error:
            self.diverged = error
            self._halt(session, f"The game differs from the replay on step {step}.")
            return
        if step == len(self._replay.tape) and crash and crash.input is not None and debugger:
            debugger.pause(session, f"The next step raised {crash.error}")

    def _halt(self, session: Session, why: str) -> None:
        if session.debugger is not None and session.debugger.used:
            session.debugger.pause(session, why)
        else:
            session.stop()
