"""A worker process, as its parent sees it.

It is a new Python, not a fork, so it is the same on every system and has a hash seed of its own.
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import IO, Any

import hantei
from hantei._errors import HanteiError
from hantei.tools.workers.child import kill_group, receive, send
from hantei.tools.workers.heartbeat import Heartbeat

POLL_SECONDS = 0.1
_START_SECONDS = 300.0
_SPARE_SECONDS = 5.0  # beyond the limit at which a worker should have ended itself
_MOST_JOBS = 500  # for one process, which bounds what a game can leak
_MOST_LOG = 100_000
# The current folder leaves the path, as a game's `queue.py` must not replace Python's.
_START = (
    "import sys; sys.path[:] = [*filter(None, sys.path), sys.argv[1]]; "
    "from hantei.tools.workers.child import serve; serve()"
)
_ENVIRONMENT = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    "OPENBLAS_NUM_THREADS": "1",
}


@dataclass(frozen=True)
class Loss:
    """How a worker process ended in the middle of a job.

    Attributes:
        beats: How many its heartbeat had made in that job.
        status: Its exit status, or minus the number of a signal. None if it had to be killed.
        log: What it wrote as it ended, such as its stack.
    """

    beats: int
    status: int | None
    log: str

    @property
    def is_hang(self) -> bool:
        return self.status is None or "Timeout (" in self.log

    @property
    def is_fault(self) -> bool:
        """Whether it crashed, as opposed to exiting or being killed."""
        return "Fatal Python error" in self.log or "fatal exception" in self.log

    def __str__(self) -> str:
        if self.status is None or self.is_hang:
            return "stopped answering"
        with contextlib.suppress(ValueError):
            return f"was ended by {signal.Signals(-self.status).name}"
        return f"exited with status {self.status if self.status < 256 else hex(self.status)}"


class Stopped(Exception):
    """The work has been called off."""


class WorkerProcess:
    def __init__(self, hash_seed: int, folder: Path | None) -> None:
        self.hash_seed, self._jobs, self._is_killed = hash_seed, 0, False
        # Beside a folder that Ray has sent, it is cleared away even if Ray kills the process.
        self._scratch = Path(
            tempfile.mkdtemp(prefix="hantei-worker-", dir=folder and folder.parent)
        )
        self._heartbeat = Heartbeat(self._scratch, create=True)
        self._answers: SimpleQueue[bytes | None] = SimpleQueue()
        # The data folder is an empty one, so that nothing can reach the player's saves.
        own = {"PYTHONHASHSEED": str(hash_seed), "HANTEI_DATA": str(self._scratch / "data")}
        home = Path(hantei.__file__).parents[1]
        with (self._scratch / "log").open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START, home, self._scratch],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                cwd=folder,
                env=os.environ | _ENVIRONMENT | own,
                **_apart_from_ctrl_c(),
            )
        threading.Thread(target=self._read, args=(self._process.stdout,), daemon=True).start()

    @property
    def is_spent(self) -> bool:
        return self._jobs >= _MOST_JOBS or self._process.poll() is not None

    def call(self, job: bytes, is_stopped: Callable[[], bool]) -> bytes | Loss:
        assert self._process.stdin is not None
        self._jobs += 1
        with contextlib.suppress(OSError):  # It has died, which the reader is about to say.
            send(self._process.stdin, job)
        beats, polls = 0, 0
        while not is_stopped():
            with contextlib.suppress(Empty):
                return self._answers.get(timeout=POLL_SECONDS) or self._loss(self._process.wait())
            if self._process.poll() is not None:
                self._kill()  # A process that it forked may be holding the pipe open.
            # Polls are counted, not time, so that a computer's sleep is no hang.
            before, beats = beats, self._heartbeat.beats
            polls = polls + 1 if beats == before else 0
            if polls * POLL_SECONDS > (self._heartbeat.limit or _START_SECONDS) + _SPARE_SECONDS:
                return self._loss(None)
        raise Stopped

    def close(self) -> None:
        assert self._process.stdin is not None
        self._kill()
        with contextlib.suppress(OSError):
            self._process.stdin.close()
        self._heartbeat.close()
        shutil.rmtree(self._scratch, ignore_errors=True)

    def _kill(self) -> None:
        """With the processes that a game has started. Only once, as its number is then free."""
        if self._is_killed:
            return
        self._is_killed = True
        kill_group(self._process.pid)
        self._process.kill()
        self._process.wait()

    def _read(self, answers: IO[bytes]) -> None:
        with answers:
            while (answer := receive(answers)) is not None:
                self._answers.put(answer)
        self._answers.put(None)

    def _loss(self, status: int | None) -> Loss:
        self._kill()
        log = (self._scratch / "log").read_bytes()[:_MOST_LOG].decode(errors="replace")
        if not self._heartbeat.beats and "Traceback" in log:
            raise HanteiError(f"A worker could not start: {log.strip().splitlines()[-1]}")
        return Loss(self._heartbeat.beats, status, log)


def _apart_from_ctrl_c() -> dict[str, Any]:
    """Only the parent is to hear it."""
    if sys.platform == "win32":
        return {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
    return {"start_new_session": True}
