"""However a playtest ends, its workers do, and so does whatever their game has started."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.playtest.planted import write_game
from tests.playtest.processes import has_ended, posix_only, wait_until

pytestmark = [pytest.mark.slow, posix_only]
FORKS = """\
if self.game.steps == 2:
    if (child := os.fork()) == 0:
        time.sleep(300)
        os._exit(0)
    with open('pids', 'a') as pids:
        print(os.getpid(), child, file=pids)
    """


def start(folder, code, timeout):
    write_game(folder, "planted", planted=("update", code))
    (folder / "pids").touch()
    (folder / "temp").mkdir()
    flags = f"playtest main.py --runs 1 --steps 4 --workers 1 --timeout {timeout} --json".split()
    command, environment = [sys.executable, "-m", "hantei", *flags], {"TMPDIR": folder / "temp"}
    return subprocess.Popen(
        command, cwd=folder, env=os.environ | environment, stdout=subprocess.PIPE
    )


def wait_for_all_to_end(folder):
    pids = (folder / "pids").read_text().split()
    assert pids
    wait_until(lambda: all(map(has_ended, pids)), seconds=30)


@pytest.mark.parametrize("ending", [None, "SIGTERM", "SIGKILL"])
def test_nothing_is_left(tmp_path, ending):
    with start(tmp_path, FORKS + ("while True: pass" if ending else "pass"), 600) as playtest:
        if ending:
            wait_until((tmp_path / "pids").read_text, playtest)
            playtest.send_signal(getattr(signal, ending))
        playtest.communicate(timeout=120)
    assert playtest.returncode == {None: 0, "SIGTERM": 130, "SIGKILL": -9}[ending]
    wait_for_all_to_end(tmp_path)
    assert list((tmp_path / "temp").iterdir()) == []


def test_a_crash_is_no_hang_when_a_forked_process_lives_on(tmp_path):
    with start(tmp_path, FORKS + "os._exit(3)", 600) as playtest:
        report = json.loads(playtest.communicate(timeout=120)[0])
    assert [each["kind"] for each in report["failures"]] == ["crash"]
    wait_for_all_to_end(tmp_path)


def test_a_worker_that_is_stuck_in_c_ends_itself_after_its_parent_is_killed(tmp_path):
    stuck = "open('pids', 'w').write(str(os.getpid())); re.match('(a*)*b', 'a' * 99)"
    with start(tmp_path, stuck, 1) as playtest:
        wait_until((tmp_path / "pids").read_text, playtest)
        playtest.kill()
    wait_for_all_to_end(tmp_path)
