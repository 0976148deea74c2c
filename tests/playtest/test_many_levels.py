"""`hantei level solve` with several files."""

import json
from pathlib import Path

import pytest

import hantei as ht
from hantei.cli import solve_many
from hantei.tools import level_batch

LEVELS = {
    "a/one.txt": "P.o.G\n#####\n",
    "b/one.txt": "P..G\n####\n",
    "shut.txt": "#####\n#P#G#\n#####\n",
    "no-start.txt": "...G\n####\n",
}


@pytest.fixture(autouse=True)
def levels(hantei):
    for name, text in LEVELS.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


def test_each_file_gets_the_answer_that_it_gets_alone(hantei):
    files, flags = [*LEVELS, "gone.txt"], ["--json", "--budget", 3000]
    more = "--record", "out", "--map", "out", "--workers", 1
    status, out, err = hantei("level", "solve", *files, *flags, *more)
    levels = json.loads(out)["levels"]
    assert (status, [each["file"] for each in levels]) == (2, list(map(str, map(Path, files))))
    for level in levels[:3]:
        assert (
            json.loads(hantei("level", "solve", level["file"], *flags)[1]).items() <= level.items()
        )
    assert [each["solved"] for each in levels] == [True, True, False, False, False]
    assert "has no start" in err and "no such file" in err
    assert sorted(file.name for file in Path("out").iterdir()) == [
        "one-2.map.png",
        "one-2.replay",
        "one.map.png",
        "one.replay",
        "shut.map.png",
    ]
    assert ht.testing.verify_replay(levels[1]["replay"]).scene.playable.finished


@pytest.mark.slow
def test_the_status_says_whether_all_were_solved(hantei):
    assert hantei("level", "solve", "a/one.txt", "b/one.txt")[0] == 0
    status, out, _ = hantei("level", "solve", "a/one.txt", "shut.txt")
    assert status == 1
    assert out.endswith("shut.txt: no route found within the budget\n1 of 2 levels solved.\n")


def test_several_maps_need_a_folder(hantei):
    status, _, err = hantei("level", "solve", "a/one.txt", "shut.txt", "--map", "out.png")
    assert (status, "out.png is not a folder" in err) == (2, True)


def test_a_file_that_cannot_be_written_or_that_breaks_the_engine_stops_no_other(
    hantei, monkeypatch
):
    open_source = level_batch.open_source
    monkeypatch.setattr(
        level_batch, "open_source", lambda file: 1 / 0 if file.stem == "shut" else open_source(file)
    )
    Path("out/one.replay").mkdir(parents=True)
    files = "shut.txt", "a/one.txt", "b/one.txt"
    status, out, err = hantei("level", "solve", *files, "--record", "out", "--workers", 1, "--json")
    broken, unwritten, good = json.loads(out)["levels"]
    assert (status, "shut.txt: hantei failed with ZeroDivisionError" in err) == (2, True)
    assert (broken["solved"], unwritten["solved"], unwritten["replay"]) == (False, True, None)
    assert unwritten["error"].startswith("Cannot write") and unwritten["error"] in err
    assert good["error"] is None and Path(good["replay"]).is_file()


def test_the_answers_so_far_are_kept_when_the_workers_fail(hantei, monkeypatch):
    def answer_one(pool, files, request, on_answer):
        on_answer(0, level_batch.Answer({"solved": True}, "solved"))
        raise ht.HanteiError("The Ray cluster failed.")

    monkeypatch.setattr(solve_many, "solve_all", answer_one)
    status, out, err = hantei("level", "solve", "shut.txt", "a/one.txt")
    assert (status, "The Ray cluster failed." in err) == (2, True)
    assert out == "shut.txt: solved\n1 of 2 levels solved. Stopped with 1 to go.\n"
