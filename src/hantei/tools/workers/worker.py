"""One core's worth of work: a job at a time, in a process that is replaced when it is lost."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from hantei._errors import HanteiError
from hantei.tools.workers.heartbeat import Heartbeat
from hantei.tools.workers.process import Loss, WorkerProcess

P = ParamSpec("P")
T = TypeVar("T")


class WorkerLost(Exception):
    def __init__(self, loss: Loss) -> None:
        super().__init__(f"its worker {loss}")
        self.loss = loss


class Worker:
    """A job is a function of a module, which is given a `Heartbeat` before its own arguments."""

    def call(
        self,
        function: Callable[Concatenate[Heartbeat, P], T],
        *arguments: object,
        hash_seed: int = 0,
    ) -> T:
        """Raises WorkerLost, Stopped, or the HanteiError that the job raised."""
        answer = self.exchange(pickle.dumps((function, arguments)), hash_seed)
        if isinstance(answer, Loss):
            raise WorkerLost(answer)
        result: T
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return result

    def call_with_retry(
        self,
        function: Callable[Concatenate[Heartbeat, P], T],
        *arguments: object,
        hash_seed: int = 0,
    ) -> T:
        """A process that was killed or held up from outside says nothing about its job."""
        try:
            return self.call(function, *arguments, hash_seed=hash_seed)
        except WorkerLost as lost:
            if lost.loss.is_fault:
                raise
        return self.call(function, *arguments, hash_seed=hash_seed)

    def exchange(self, job: bytes, hash_seed: int) -> bytes | Loss:
        raise NotImplementedError

    def close(self) -> None:
        """Give back what it holds."""


WorkerMaker = Callable[[Callable[[], bool]], Worker]


class LocalWorker(Worker):
    """It keeps a process for hash seed 0, and one for the latest other seed.

    Args:
        folder: The processes' working folder. By default this one's.
    """

    def __init__(self, is_stopped: Callable[[], bool], folder: Path | None = None) -> None:
        self._is_stopped, self._folder = is_stopped, folder
        self._processes: dict[bool, WorkerProcess] = {}

    def exchange(self, job: bytes, hash_seed: int) -> bytes | Loss:
        place = hash_seed == 0
        process = self._processes.get(place)
        if process is not None and (process.hash_seed != hash_seed or process.is_spent):
            self._processes.pop(place).close()
        if place not in self._processes:
            try:
                self._processes[place] = WorkerProcess(hash_seed, self._folder)
            except OSError as error:
                advice = "Try fewer, with --workers."
                raise HanteiError(f"Cannot start a worker: {error.strerror}. {advice}") from None
        return self._processes[place].call(job, self._is_stopped)

    def close(self) -> None:
        while self._processes:
            self._processes.popitem()[1].close()
