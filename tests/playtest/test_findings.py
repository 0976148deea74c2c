"""What one run finds."""

import pytest

from hantei.tools.playtest.examining import examine
from hantei.tools.playtest.model import Settings
from hantei.tools.playtest.source import source_named
from hantei.tools.workers.worker import LocalWorker
from tests.playtest.planted import line_of, write_game

UNCHECKED = 5  # The number of a run that is not played again.


@pytest.fixture(scope="module")
def worker():
    worker = LocalWorker(lambda: False)
    yield worker
    worker.close()


@pytest.fixture
def run(worker, tmp_path):
    def run(fault, steps=300, number=UNCHECKED, timeout=60, **more):
        game = write_game(tmp_path / "ゲーム", fault, **more)
        settings = Settings(source_named(str(game)), steps, 30, timeout)
        return game, examine(worker, settings, 0, number)[-1]

    return run


@pytest.mark.parametrize(
    ("fault", "kind", "error", "code", "function"),
    [
        ("exception", "exception", "KeyError", "['door']", "update"),
        ("start", "exception", "ZeroDivisionError", "1 / 0", "start"),
        ("finish", "exception", "IndexError", "[].pop()", "finish"),
        ("draw", "draw", "AttributeError", "self.lives", "draw"),
    ],
)
def test_an_error_is_put_down_to_the_games_own_line(run, fault, kind, error, code, function):
    game, outcome = run(fault)
    [finding] = outcome.findings
    assert finding.cause == (kind, error, f"main.py, line {line_of(game, code)}, in {function}")


def test_a_loop_that_never_ends_is_interrupted_and_named(run):
    run("none")  # So that no first import is taken for a hang.
    game, outcome = run("hang", timeout=1.5)
    [finding] = outcome.findings
    assert finding.cause == ("hang", "update", "main.py")
    assert f"main.py, line {line_of(game, 'while')}, in update" in finding.lines
    assert finding.spot.x > 76 + 5


@pytest.mark.parametrize(
    ("fault", "reason"),
    [
        ("random", "random"),
        ("clock", "outside"),
        ("set order", "hash"),
        ("changed by draw", "draw"),
    ],
)
def test_a_run_that_does_not_repeat_is_given_its_reason(run, fault, reason):
    [finding] = run(fault, steps=20, number=0)[1].findings
    assert finding.cause[:2] == ("unrepeatable", reason)


def test_a_crushed_actor_is_noted_where_it_was(run):
    [note] = run("crushed", steps=30)[1].findings
    assert note.cause == ("crushed", "Crate", "Play")
    assert note.spot[1:] == pytest.approx((25, 43), abs=1)
    # The press's bottom starts at 30, and the crate's top is at 38.
    assert len(note.recording.inputs) == 9


@pytest.mark.parametrize("fault", ["left", "thrown"])
def test_an_actor_that_stays_outside_is_noted(run, fault):
    [note] = run(fault)[1].findings
    assert note.cause == ("left-level", "Crate", "Play")


@pytest.mark.parametrize("fault", ["none", "shots", "pit", "counts", "prints", "quits"])
def test_ordinary_things_are_no_finding(run, fault):
    for _ in range(1 + (fault == "counts")):
        outcome = run(fault, number=0)[1]
        assert outcome.findings == []
    assert len(outcome.recording.inputs) == (9 if fault == "quits" else 300)
    assert bool(outcome.visits["Play"].exits) == (fault == "pit")


def test_the_game_is_opened_again_with_its_save_as_the_disk_would_give_it_back(run):
    code = "self.game.saved.setdefault('best', {1: (0, 0)})[1]"
    [finding] = run("keys", steps=5, keys=("start", code))[1].findings
    assert (finding.message, finding.recording.saved) == ("KeyError: 1", {"best": {"1": [0, 0]}})


def test_a_game_that_saves_nothing_is_not_opened_again(worker, tmp_path):
    settings = Settings(source_named(str(write_game(tmp_path, "none"))), 5, 30, 60)
    assert len(examine(worker, settings, 0, UNCHECKED)) == 1


@pytest.mark.parametrize("way", ["self.game.quit()", "sys.exit()"])
def test_a_game_that_quits_early_is_opened_again_with_other_input_for_the_rest(
    worker, tmp_path, way
):
    code = (
        f"if self.game.steps == 100: self.game.saved['n'] = self.game.saved.get('n', 0) + 1; {way}"
    )
    game = write_game(tmp_path, "short", short=("update", code))
    outcomes = examine(worker, Settings(source_named(str(game)), 395, 30, 60), 1, UNCHECKED)
    played = [each.recording for each in outcomes]
    assert [len(each.inputs) for each in played] == [100, 100, 100, 95]
    assert [each.saved.get("n") for each in played] == [None, 1, 2, 3]
    assert played[0].inputs != played[1].inputs


def test_errors_with_no_line_of_the_games_are_told_apart_by_their_messages(run):
    causes = {
        run("bad", steps=5, bad=("start", f"self.after(1, {action})"))[1].findings[0].cause
        for action in ("len", "abs")
    }
    assert len(causes) == 2
    assert not any("timers.py" in cause.where for cause in causes)


def test_data_that_cannot_be_saved_is_noted(run):
    [note] = run("set", steps=5, set=("update", "self.game.saved['seen'] = {1}"))[1].findings
    assert note.cause.kind == "unsaved"
    assert "it holds a set" in note.message


def test_a_worker_that_is_killed_once_costs_nothing(run, tmp_path):
    flag = str(tmp_path / "killed")
    code = f"if self.game.steps == 9 and not os.path.exists({flag!r}):\n"
    code += f"    open({flag!r}, 'w').close(); os.kill(os.getpid(), 9)"
    disturbed = run("killed", steps=50, killed=("update", code))[1]
    assert (tmp_path / "killed").exists()
    assert (disturbed.findings, disturbed.recording) == ([], run("none", steps=50)[1].recording)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fault", "kind", "code"),
    [("segfault", "crash", "_sigsegv"), ("hang in C", "hang", "re.match"), ("exit", "crash", None)],
)
def test_a_worker_that_is_lost_gives_up_the_input_that_led_there(run, fault, kind, code):
    error = run("exception")[1].findings[0]
    game, outcome = run(fault, timeout=2)
    [finding] = outcome.findings
    assert (finding.cause.kind, finding.recording) == (kind, error.recording)
    if code:
        assert f"main.py, line {line_of(game, code)}, in update" in finding.lines
    else:
        assert "status 3" in finding.message
