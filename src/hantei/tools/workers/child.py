"""The main loop of a worker process. Jobs come on standard input, and answers go on its output."""

import contextlib
import faulthandler
import os
import pickle
import shutil
import signal
import sys
import threading
import traceback
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

from hantei._errors import HanteiError
from hantei.tools.workers.heartbeat import Heartbeat

_LENGTH_BYTES = 8


def send(pipe: IO[bytes], data: bytes) -> None:
    pipe.write(len(data).to_bytes(_LENGTH_BYTES, "big") + data)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes | None:
    """None once the other process has gone."""
    length = int.from_bytes(pipe.read(_LENGTH_BYTES), "big")
    data = pipe.read(length)
    return data if data and len(data) == length else None


def kill_group(worker_pid: int) -> None:
    """A worker leads a process group, which holds whatever its game starts."""
    if sys.platform != "win32":
        with contextlib.suppress(OSError):  # All have ended.
            os.killpg(worker_pid, signal.SIGKILL)


def serve() -> None:
    # What a game reads or prints must not touch the pipes or fill the log.
    requests, answers, log = open(os.dup(0), "rb"), open(os.dup(1), "wb"), os.dup(2)  # noqa: SIM115
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    faulthandler.enable(log)
    scratch = Path(sys.argv[-1])
    heartbeat = Heartbeat(scratch)
    heartbeat.log_to(log)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(requests, jobs, scratch), daemon=True).start()
    while True:
        answer = _answer(jobs.get(), heartbeat)
        heartbeat.reset()
        send(answers, answer)


def _read_jobs(requests: IO[bytes], jobs: "SimpleQueue[bytes]", scratch: Path) -> None:
    while (job := receive(requests)) is not None:
        jobs.put(job)
    # The parent has gone, and cannot clear up.
    shutil.rmtree(scratch, ignore_errors=True)
    kill_group(os.getpid())
    os._exit(0)


def _answer(job: bytes, heartbeat: Heartbeat) -> bytes:
    """A pickled pair of a result and an error, one of which is None."""
    error: Any
    try:
        function, arguments = pickle.loads(job)
        return pickle.dumps((function(heartbeat, *arguments), None))
    except HanteiError as bad_input:
        error = HanteiError(str(bad_input))
    except Exception:
        error = RuntimeError(f"A worker raised this:\n{traceback.format_exc()}")
    return pickle.dumps((None, error))
