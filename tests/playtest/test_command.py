"""`hantei playtest`, from its flags to its files."""

import io
import json
import os
import re
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

import hantei as ht
from hantei.engine.replay.reading import read_replay
from hantei.media.graphics import palette
from hantei.tools.packing import engine_parts
from hantei.tools.packing.game_files import choose_files
from hantei.tools.packing.web.runtime import engine_files
from hantei.tools.playtest.backdrops import draw_backdrop
from hantei.tools.playtest.given_save import read_saved
from tests.playtest.planted import line_of, write_game

EVERY_KIND = ("exception", "draw", "hang", "segfault", "set order", "crushed", "left", "none")


def start(command, *more, **options):
    """The command as it was printed."""
    name, *words = [each.strip('"') for each in shlex.split(command, posix=os.name != "nt")]
    arguments = [sys.executable, "-m", name, *words, *more]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen(arguments, text=True, **pipes, **options)


def files_in(folder):
    return {file.name: file.read_bytes() for file in Path(folder).iterdir()}


def test_a_failure_is_grouped_shortened_and_shown_by_its_command(hantei, data_folder):
    game = write_game(Path("my game"), "exception")
    status, out, err = hantei(
        "playtest", game, "--runs", 2, "--steps", 300, "--workers", 1, "--json"
    )
    report = json.loads(out)
    [failure] = report["failures"]
    assert (status, report["runs"], report["notes"]) == (1, 2, [])
    assert (failure["message"], failure["seeds"], failure["repeats"]) == (
        "KeyError: 'door'",
        [0, 1],
        True,
    )
    # From x = 67, five steps of 2 px pass 76, and the sixth raises.
    assert failure["input"] == ["steps 1-6: right"]
    assert len(read_replay(Path(failure["replay"])).tape) == 5
    assert "2 runs, 1 finding" in err
    shown = start(failure["command"], "--headless")
    assert f"line {line_of(game, 'door')}, in update" in shown.communicate()[1]
    assert shown.returncode == 1
    [level] = report["levels"]
    pixels = pygame.surfarray.array3d(pygame.image.load(level["picture"]))
    assert (pixels[:, 84:-56] == palette.RED).all(axis=2).any()
    assert json.loads(Path("playtest/my game/playtest-report.json").read_text()) == report
    assert not data_folder.exists()


def test_a_failure_on_opening_again_shows_the_save_and_its_replay_holds_it(hantei):
    code = "self.game.saved.setdefault('best', {1: 0})[1]"
    game = write_game(Path(), "keys", keys=("start", code))
    status, out, _ = hantei("playtest", game, "--runs", 2, "--steps", 5, "--workers", 1)
    assert status == 1
    assert "1. Error, in 1 of 2 runs\n   KeyError: 1\n" in out
    assert 'opened with this saved: {"best": {"1": 0}}' in out
    assert "Play, in 2 runs" in out
    [command] = [line for line in out.splitlines() if "hantei replay" in line]
    assert "KeyError: 1" in start(command, "--headless").communicate()[1]


def test_the_report_names_the_scenes_that_no_run_reached(hantei):
    Path("more.py").write_text(
        "import hantei as ht\nclass Base(ht.Scene): pass\nclass Boss(Base): pass\n"
    )
    game = write_game(Path(), "none")
    game.write_text(game.read_text().replace("import counter", "from more import Boss"))
    out = hantei("playtest", game, "--runs", 1, "--steps", 5, "--workers", 1)[1]
    assert "Time was spent in: Play 100%.\nNo run reached: Boss.\n" in out


def test_the_picture_of_a_scrolling_level_shows_objects_that_are_off_the_screen():
    class Coin(ht.GameObject):
        size, color = (32, 32), (250, 10, 200)

    class Wide(ht.Scene):
        def start(self):
            self.add(Coin(1500, 100))

    backdrop = draw_backdrop(ht.Game(Wide).scene, ht.Box(0, 0, 2000, 400))
    assert pygame.image.load(io.BytesIO(backdrop.png)).get_at((1516, 116))[:3] == Coin.color


def test_runs_start_from_a_given_save_which_is_not_changed(hantei):
    code = "self.game.saved['coins'] += 1; assert self.game.saved['coins'] != 42, 'rich'"
    game = write_game(Path(), "rich", rich=("start", code))
    text = '{"format": "hantei-save", "version": 1, "data": {"coins": 41}}'
    Path("mine.json").write_text(text)
    flags = "--saved", "mine.json", "--runs", 2, "--steps", 2, "--workers", 1, "--json"
    [failure] = json.loads(hantei("playtest", game, *flags)[1])["failures"]
    assert (failure["message"], failure["runs"]) == ("AssertionError: rich", 2)
    assert (failure["saved"], Path("mine.json").read_text()) == ({"coins": 41}, text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_plain_object_will_do_as_a_save(tmp_path, encoding):
    (tmp_path / "a.json").write_text('{"name": "はな"}', encoding)
    assert read_saved(tmp_path / "a.json") == {"name": "はな"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[1]", "holds no saved data"),
        ('{"format": "hantei-save", "version": 1}', "holds no saved data"),
        ('{"format": "hantei-save", "version": 2, "data": {}}', "has version 2"),
        ('{"a":' * 500 + "1" + "}" * 500, "past a save's limits"),
        ("[" * 100_000, "past a save's limits|is not JSON"),
    ],
    ids=["list", "no data", "newer", "deep", "deeper"],
)
def test_a_given_save_that_is_unfit_is_refused(tmp_path, text, message):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(ht.HanteiError, match=message):
        read_saved(tmp_path / "a.json")


@pytest.mark.slow
def test_notes_fail_only_when_strict_and_only_our_own_files_are_replaced(hantei):
    game = write_game(Path(), "crushed")
    flags = "playtest", game, "--runs", 1, "--steps", 12, "-o", "out"
    status, out, _ = hantei(*flags)
    assert status == 0
    assert "1. Crushed, in 1 of 1 run\n   Crate is crushed\n   In Play, at (25, 43)." in out
    assert out.endswith("1 run, 12 steps: no failures and 1 note.\n")
    status, out, _ = hantei(*flags, "--strict", "--json")
    assert (status, [each["kind"] for each in json.loads(out)["failures"]]) == (1, ["crushed"])
    Path("out/kept.replay").write_bytes(Path("out/1-crushed.replay").read_bytes())
    write_game(Path(), "none")
    assert hantei(*flags)[0] == 0
    assert sorted(files_in("out")) == ["kept.replay", "level-play.png", "playtest-report.json"]
    assert sorted(map(str, choose_files(game.resolve()))) == ["counter.py", "main.py"]


@pytest.mark.slow
def test_every_kind_is_found_and_the_results_do_not_depend_on_the_workers(hantei):
    game = write_game(Path("game"), *EVERY_KIND)
    flags = "playtest", game, "--runs", 10, "--steps", 300, "--timeout", 3, "-o", "out", "--json"
    status, out, _ = hantei(*flags, "--workers", 1)
    files, report = files_in("out"), json.loads(out)
    assert (status, out) == hantei(*flags, "--workers", 2)[:2]
    assert files == files_in("out")
    found = {each["kind"]: each for each in report["failures"]}
    assert {kind: each["seeds"] for kind, each in found.items()} == {
        "exception": [0, 8],
        "draw": [1, 9],
        "hang": [2],
        "crash": [3],
        "unrepeatable": [4],
    }
    assert [(each["kind"], each["seeds"]) for each in report["notes"]] == [
        ("crushed", [5]),
        ("left-level", [6]),
    ]
    assert (status, report["runs"]) == (1, 10)
    assert all(each["repeats"] for each in found.values())
    signs = {
        "draw": "no attribute 'lives'",
        "hang": "while self.x > 76",
        "crash": "Fatal|fatal",
        "unrepeatable": "diverges at step 1 of",
    }
    for kind, sign in signs.items():
        environment = os.environ | {"PYTHONFAULTHANDLER": "1"}
        with start(found[kind]["command"], "--headless", env=environment) as shown:
            is_shown = any(part in line for line in shown.stderr for part in sign.split("|"))
            shown.kill()
        assert is_shown, kind


@pytest.mark.slow
def test_minutes_end_it_with_the_results_of_that_many_runs(hantei):
    flags = "playtest", write_game(Path("game"), "none"), "--steps", 60, "--json"
    status, out, _ = hantei(*flags, "--minutes", 0.05)
    assert status == 0
    assert hantei(*flags, "--runs", json.loads(out)["runs"])[1] == out


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="a test cannot send Ctrl+C to one process there")
def test_ctrl_c_keeps_what_was_found_and_leaves_no_worker(tmp_path):
    stuck = "update", "open('pid', 'w').write(str(os.getpid())); re.match('(a*)*b', 'a' * 99)"
    write_game(tmp_path, "exception", "stuck", stuck=stuck)
    command = "hantei playtest main.py --minutes 10 --timeout 600 --workers 1 --json"
    with start(command, cwd=tmp_path, start_new_session=True) as playtest:
        pid = tmp_path / "pid"
        while playtest.poll() is None and not (pid.exists() and pid.read_text()):
            time.sleep(0.05)
        os.killpg(playtest.pid, signal.SIGINT)
        out, err = playtest.communicate(timeout=60)
    report = json.loads(out)
    assert (playtest.returncode, report["interrupted"], report["runs"]) == (1, True, 1)
    assert read_replay(tmp_path / report["failures"][0]["replay"]).crash.error == "KeyError: 'door'"
    assert "Traceback" not in err
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid.read_text()), 0)


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="it has no pseudo-terminals")
def test_closing_the_terminal_keeps_what_was_found(tmp_path):
    write_game(tmp_path, "exception", "mark", mark=("start", "open('second run', 'w').close()"))
    terminal, its_end = os.openpty()
    env = os.environ | {"TERM": "xterm"}  # The bar is redrawn, so there is always more to read.
    command = [sys.executable, "-m", "hantei", "playtest", "main.py", "--minutes", "10"]
    pipes = {"stdin": its_end, "stdout": its_end, "stderr": its_end}
    before = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may be under nohup.
    playtest = subprocess.Popen([*command, "--workers=1", "-oout"], cwd=tmp_path, env=env, **pipes)
    signal.signal(signal.SIGHUP, before)
    with playtest:
        os.close(its_end)
        while not (tmp_path / "second run").exists():
            os.read(terminal, 4096)
        os.close(terminal)
        playtest.send_signal(signal.SIGHUP)
    report = json.loads((tmp_path / "out/playtest-report.json").read_text())
    assert (report["interrupted"], report["failures"][0]["message"]) == (True, "KeyError: 'door'")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("padle", "Did you mean 'paddle'"),
        ("gone.py", "There is no file gone.py"),
        ("paddle --minutes 0", "--minutes must be above 0"),
        ("paddle --timeout nan", "--timeout must be above 0"),
        ("paddle --runs 0", "--runs"),
        ("paddle --workers 0", "--workers"),
        ("paddle -o .", "is not empty"),
        ("paddle -o idle.py/out", "idle.py is a file"),
        # Windows has words of its own for the cause.
        (
            "paddle --saved gone.json",
            "Cannot read gone.json: " + "No such file" * (os.name != "nt"),
        ),
        ("paddle --saved idle.py", "idle.py is not JSON, at line 1"),
        ("idle.py --workers 1", "idle.py never calls ht.run"),
    ],
)
def test_bad_input_gets_a_short_error_and_writes_nothing(hantei, arguments, message):
    Path("idle.py").write_text("")
    status, out, err = hantei("playtest", *arguments.split())
    assert (status, out, os.listdir()) == (2, "", ["idle.py"])
    assert message in err


@pytest.mark.slow
def test_a_file_that_raises_as_it_loads_is_one_failure(hantei):
    Path("broken.py").write_text("import hantei as ht\nht.run(Play)\n")
    status, out, _ = hantei("playtest", "broken.py", "--json")
    report = json.loads(out)
    [failure] = report["failures"]
    assert (status, report["runs"], failure["command"]) == (1, 1, "hantei run broken.py")
    assert failure["details"][0] == "broken.py, line 2"


def test_neither_a_pack_nor_a_web_page_holds_any_of_it():
    names = [*engine_parts.modules(), *map(str, engine_files())]
    assert any("solver" in name for name in names)
    assert [name for name in names if re.search("playtest|workers|level_batch", name)] == []


def test_help_loads_none_of_it():
    code = "import sys, hantei.cli.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "hantei.cli.playtest" in loaded
    assert not {"hantei.tools.playtest", "hantei.tools.workers", "ray"} & {*loaded}
