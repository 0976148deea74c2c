"""Workers on a Ray cluster.

Each job is a Ray task, which hands it to a worker process on its machine. So a game's crashes and
hangs are dealt with just as without Ray, and Ray retries only what the cluster itself has lost.
"""

import logging
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from pathlib import Path
from typing import Any

import hantei
from hantei._errors import HanteiError
from hantei.tools.packing.game_files import choose_files, copy_files
from hantei.tools.workers.process import POLL_SECONDS, Loss, Stopped
from hantei.tools.workers.ray_address import FORMS, answers, checked_address
from hantei.tools.workers.worker import LocalWorker, Worker, WorkerMaker

_RETRIES = 5
# Ray ends this process, with all that it has found, once the head has been gone for 60 seconds.
_LOST_SECONDS = 20.0
# Ray puts its working folder on `sys.path`, where a game's modules could hide Ray's own.
_GAME_FOLDER = "game-files"


@contextmanager
def connected(address: str, game: Path | None) -> Iterator[tuple[int, WorkerMaker]]:
    """Gives the number of the cluster's cores, and what makes a worker on it."""
    address = checked_address(address)
    import ray

    with _printing_to_stderr():
        try:
            with tempfile.TemporaryDirectory(prefix="hantei-ray-") as staged:
                _stage(game, Path(staged, _GAME_FOLDER))
                _join(address, staged)
            # A cluster that scales itself may have no cores until it is given work.
            cores = max(1, int(ray.cluster_resources().get("CPU", 0)))
            with _watching_head(address) as lost:
                yield cores, partial(RayWorker, lost)
        finally:
            ray.shutdown()


@contextmanager
def _watching_head(address: str) -> Iterator[threading.Event]:
    """Gives an event that is set if the head stops answering."""
    lost, done = threading.Event(), threading.Event()

    def watch() -> None:
        silent_since = None
        while not lost.is_set() and not done.wait(_LOST_SECONDS / 10):
            if answers(address):
                silent_since = None
            elif silent_since is None:
                silent_since = time.monotonic()
            elif time.monotonic() - silent_since > _LOST_SECONDS:
                lost.set()

    if address != "auto" and "://" not in address:  # Ray Client raises an error by itself.
        threading.Thread(target=watch, daemon=True).start()
    try:
        yield lost
    finally:
        done.set()


class RayWorker(Worker):
    def __init__(self, head_lost: threading.Event, is_stopped: Callable[[], bool]) -> None:
        self._head_lost, self._is_stopped = head_lost, is_stopped

    def exchange(self, job: bytes, hash_seed: int) -> bytes | Loss:
        import ray

        try:
            with _submitting:
                task = _remote_function().remote(job, hash_seed)
            while not ray.wait([task], timeout=2 * POLL_SECONDS)[0]:
                if self._is_stopped():
                    raise Stopped
                if self._head_lost.is_set():
                    raise ConnectionError("its head has stopped answering.")
            answer: bytes | Loss | HanteiError | str = ray.get(task)
        except (ray.exceptions.RayError, ConnectionError) as error:
            raise HanteiError(f"The Ray cluster failed: {_last_line(error)}") from None
        if isinstance(answer, str):
            raise HanteiError(
                f"Every machine of the cluster needs hantei {hantei.__version__}, "
                f"and one has {answer}. Install it there, in the Python that runs Ray."
            )
        if isinstance(answer, HanteiError):
            raise answer
        return answer


_submitting = threading.Lock()  # The first use of a remote function is not safe for threads.


@cache
def _remote_function() -> Any:
    import ray

    version = hantei.__version__

    # Ray sends a nested function whole, so this one runs with any version of hantei, or none.
    # It must not use this module's names, even in annotations.
    def hantei_job(job: bytes, hash_seed: int) -> object:
        """The answer, or a string that says which version the machine has instead."""
        try:
            import hantei
        except ModuleNotFoundError as error:
            if error.name != "hantei":
                raise
            return "none"
        if (found := getattr(hantei, "__version__", "none")) != version:
            return found
        from hantei.tools.workers.ray_cluster import _exchange_on_cluster

        return _exchange_on_cluster(job, hash_seed)

    return ray.remote(num_cpus=1, max_retries=_RETRIES)(hantei_job)


def _exchange_on_cluster(job: bytes, hash_seed: int) -> bytes | Loss | HanteiError:
    try:
        return _worker_on_cluster().exchange(job, hash_seed)
    except HanteiError as error:
        return error


@cache
def _worker_on_cluster() -> LocalWorker:
    """Its processes end by themselves when Ray ends this one."""
    return LocalWorker(lambda: False, Path(_GAME_FOLDER).absolute())


@contextmanager
def _printing_to_stderr() -> Iterator[None]:
    """Ray tells of a lost worker on standard output, from Python and from C++."""
    sys.stdout.flush()
    output = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(output, 1)
        os.close(output)


def _stage(game: Path | None, target: Path) -> None:
    """Copy the files that a pack of the game would have."""
    if game is None:  # A folder is sent even so, as the workers keep their own files beside it.
        target.mkdir()
        (target / "empty").touch()
        return
    try:
        names = choose_files(game)
    except HanteiError:
        raise HanteiError(
            f"--ray would send everything in {game.parent}. "
            "Move the game and its files into a folder of their own."
        ) from None
    try:
        copy_files(game.parent, names, target)
    except OSError as error:
        raise HanteiError(f"Cannot send {error.filename}: {error.strerror}.") from None


def _join(address: str, folder: str) -> None:
    import ray

    runtime_env = {"working_dir": folder}
    try:
        ray.init(address, runtime_env=runtime_env, logging_level=logging.ERROR, log_to_driver=False)
    except Exception as error:  # Ray raises many kinds: for its version, a token, a large folder.
        cause = str(error).strip().rstrip(".")
        advice = f" {FORMS}" * isinstance(error, ConnectionError)
        raise HanteiError(f"Cannot use the Ray cluster at {address}: {cause}.{advice}") from None


def _last_line(error: Exception) -> str:
    return (str(error).strip().splitlines() or [type(error).__name__])[-1]
