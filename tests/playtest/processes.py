"""For tests that watch other processes."""

import os
import time
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(os.name == "nt", reason="it needs signals and process groups")


def wait_until(condition, process=None, seconds=180):
    """Gives the condition's value. The process must not end first."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert process is None or process.poll() is None, process.communicate()
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return value


def has_ended(pid):
    """In a container, there may be nothing to reap an orphan."""
    try:
        os.kill(int(pid), 0)
        return Path("/proc/self").exists() and ") Z " in Path(f"/proc/{pid}/stat").read_text()
    except (ProcessLookupError, FileNotFoundError):
        return True
