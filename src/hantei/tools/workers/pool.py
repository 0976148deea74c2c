"""Workers, each with a thread that runs tasks for it."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from hantei.tools.workers.process import POLL_SECONDS
from hantei.tools.workers.worker import LocalWorker, Worker, WorkerMaker

T = TypeVar("T")


class Pool:
    """A task runs in this process, and gives its worker the jobs that take time or may fail.

    Attributes:
        interrupted: Whether Ctrl+C has been pressed.
    """

    def __init__(self, size: int, make_worker: WorkerMaker) -> None:
        self.size, self._make_worker = size, make_worker
        self.interrupted = self._closed = False
        self._threads = ThreadPoolExecutor(size, "hantei worker")
        self._workers: dict[int, Worker] = {}

    def submit(self, task: Callable[[Worker], T]) -> "Future[T]":
        return self._threads.submit(self._run, task)

    def wait(self, tasks: "Collection[Future[Any]]") -> None:
        """Until one is done, but only for a moment."""
        wait(tasks, POLL_SECONDS, FIRST_COMPLETED)

    def close(self) -> None:
        """Tasks that are under way get `Stopped` from their workers."""
        self._closed = True
        self._threads.shutdown(cancel_futures=True)
        while self._workers:
            self._workers.popitem()[1].close()

    def _run(self, task: Callable[[Worker], T]) -> T:
        thread = threading.get_ident()
        if thread not in self._workers:
            self._workers[thread] = self._make_worker(lambda: self._closed)
        return task(self._workers[thread])


@contextmanager
def open_pool(
    size: int | None, ray_address: str | None, game: Path | None = None
) -> Iterator[Pool]:
    """By default it has a worker for every core. Within it, Ctrl+C only sets `interrupted`.

    On a cluster, the workers start in a copy of the folder of the file `game`.
    """
    if ray_address is None:
        with _serving(Pool(size or core_count(), LocalWorker)) as pool:
            yield pool
        return
    from hantei.tools.workers.ray_cluster import connected

    with (
        connected(ray_address, game) as (cores, make_worker),
        _serving(Pool(size or cores, make_worker)) as pool,
    ):
        yield pool


def core_count() -> int:
    """Those that this process may use."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


@contextmanager
def _serving(pool: Pool) -> Iterator[Pool]:
    def interrupt(*_: object) -> None:
        pool.interrupted = True

    # SIGTERM is how a job's time limit ends it, and SIGBREAK is Ctrl+Break on Windows.
    names = ("SIGINT", "SIGTERM", "SIGBREAK")
    may_listen = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in names if may_listen and hasattr(signal, name)]
    # SIGHUP is a terminal that is closed. Under nohup it stays ignored.
    if may_listen and sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    before = {number: signal.signal(number, interrupt) for number in numbers}
    try:
        yield pool
    finally:
        pool.close()
        for number, handler in before.items():
            signal.signal(number, signal.SIG_DFL if handler is None else handler)
