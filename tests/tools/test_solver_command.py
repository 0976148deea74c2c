import json
import sys
from pathlib import Path

import pygame
import pytest

import hantei as ht
from hantei import cli
from hantei.engine.levels.tuning import parse_tuning
from hantei.games.platformer.stages import LEVELS, STAGES
from hantei.tools.solver import picture_map

compiled = pytest.mark.skipif(not ht.COMPILED, reason="this search takes minutes interpreted")

EASY = """\
.......###
.......#o#
..o....###
P...G.....
##^#######
"""
LEDGE = """\
....G
...##
...##
...##
...##
P..##
#####
"""


@pytest.fixture
def hantei(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    Path("easy.txt").write_text(EASY)
    Path("ledge.txt").write_text(LEDGE)

    def call(line):
        monkeypatch.setattr(sys, "argv", ["hantei", *line.split()])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return (stop.value.code, *capsys.readouterr())

    return call


@compiled
@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.file)
def test_the_terrain_of_each_platformer_stage_is_finished(stage):
    assert ht.solve_level(LEVELS / stage.file, tuning=stage.tuning, coins=False)


def test_the_replay_holds_the_level_and_the_tuning(hantei):
    status, out, err = hantei("level solve ledge.txt --tune jump_height=210 --json --record a.rep")
    result = json.loads(out)
    assert (status, result["solved"]) == (0, True)
    assert "of the budget" in err
    Path("ledge.txt").unlink()
    status, out, _ = hantei("replay a.rep --headless --json")
    assert (status, json.loads(out)["steps"]) == (0, result["steps"])


def test_no_route_exits_1_and_leaves_an_old_replay_alone(hantei):
    Path("a.rep").write_text("old")
    status, out, err = hantei("level solve ledge.txt --record a.rep")
    assert status == 1
    assert "No route found within the budget" in out
    assert "a larger budget will not help" in out
    assert "impossible" not in out + err
    assert Path("a.rep").read_text() == "old"
    status, out, err = hantei("level solve ledge.txt --json")
    assert (status, json.loads(out)["solved"], json.loads(out)["steps"]) == (1, False, 0)
    assert "no route found within the budget" in err


def test_a_spent_budget_suggests_a_larger_one(hantei):
    status, out, _ = hantei("level solve easy.txt --budget 5")
    assert status == 1
    assert "--budget 20" in out
    assert "2 not tried" in out


def test_the_text_map_marks_the_sealed_coin(hantei):
    status, out, _ = hantei("level solve easy.txt")
    lines = out.splitlines()
    assert status == 0
    assert lines[1][7:] == "#X#"
    assert lines[2][2] == "o"
    assert (lines[3][0], lines[3][4], lines[4]) == ("P", "G", "##^#######")
    assert "*" in "".join(lines[:4])
    assert "1 of 2 coins reached" in out
    assert "(340, 60)" in out


def test_a_wide_level_is_shown_in_strips(hantei):
    Path("wide.txt").write_text("P.G#" + "." * 96 + "\n" + "#" * 100)
    _, out, _ = hantei("level solve wide.txt --tune jump_height=0")
    assert out.splitlines().count("#" * 50) == 2


def test_the_picture_shows_what_was_and_was_not_reached(hantei):
    assert hantei("level solve ledge.txt --map map.png")[0] == 1
    image = pygame.image.load("map.png")
    left = (image.get_width() - 5 * 32) // 2
    top = image.get_height() - picture_map._FOOTER - 7 * 32

    def color(column, row):
        return image.get_at((left + round(column * 32), top + round(row * 32)))[:3]

    assert color(1.5, 4.5) == picture_map._REACHED[:3]
    assert color(1.5, 0.5) == picture_map._SKY[:3]
    assert color(4, 4.5) == ht.palette.SLATE
    assert color(4.5, 0.3) == picture_map._ALARM


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("level solve nothing.txt", "no such file"),
        ("level solve lost.txt --goal exit", "lost.txt: has no object 'exit' to be the goal"),
        ("level solve lost.txt --legend 7=lader", "Did you mean 'ladder'?"),
        ("level solve lost.txt --legend ladder", "KEY=WORD"),
        ("level solve unborn.txt", "unborn.txt: the level has no start"),
        ("level solve easy.txt --tune jumpheight=3", "Did you mean 'jump_height'?"),
        ("level solve easy.txt --tune zzz=3", "wall_kick"),
        ("level solve easy.txt --tune jump_height", "jump_height=VALUE"),
        ("level solve easy.txt --tune jump_height=high", "must be a number"),
        ("level solve easy.txt --tune jump_height=1,5", "must be a number"),
        ("level solve easy.txt --tune jump_height=nan", "jump_height"),
        ("level solve easy.txt --tune air_jumps=1.5", "air_jumps"),
        ("level solve easy.txt --tune drop_through=maybe", "true or false"),
        ("level solve easy.txt --tune size=0", "size"),
        ("level solve easy.txt --record easy.txt", "the level's own files"),
        ("level solve easy.txt --record a.png --map a.png", "both"),
        ("level solve easy.txt --record no/a.rep", "no folder"),
        ("level solve easy.txt --map a.txt", ".png"),
        ("play easy.txt --tune runspeed=3", "Did you mean 'run_speed'?"),
        ("play paddle --tune run_speed=3", "for a level file"),
    ],
)
def test_bad_input_exits_2(hantei, line, words):
    Path("lost.txt").write_text("P..\n###")
    Path("unborn.txt").write_text("..G\n###")
    status, out, err = hantei(line)
    assert (status, out) == (2, "")
    assert words in err
    assert Path("easy.txt").read_text() == EASY


def test_play_takes_the_same_tuning(hantei):
    def score(tuning):
        Path("tall.txt").write_text("o..\nP.G\n###")
        return json.loads(hantei(f"play tall.txt --headless --steps 2 --json {tuning}")[1])["score"]

    assert (score(""), score("--tune size=20x70")) == (0, 1)


def test_every_kind_of_setting_is_read():
    settings = ["air-jumps = 2", "acceleration=None", "drop_through=off", "size=24", "max_fall=9.5"]
    assert parse_tuning(settings) == {
        "air_jumps": 2,
        "acceleration": None,
        "drop_through": False,
        "size": [24, 24],
        "max_fall": 9.5,
    }


def test_with_no_goal_the_map_shows_what_can_be_reached(hantei):
    Path("open.txt").write_text("...#...\n...#...\n...#...\n...#...\n...#...\nP..#.o.\n#######")
    code, out, _ = hantei("level solve open.txt --budget 20000")
    assert (code, "no goal, so the map shows" in out, "--goal" in out) == (1, True, True)
    assert "P..# X" in out


def test_a_world_with_a_start_a_goal_and_a_legend_from_flags_is_solved_and_replayed(hantei):
    Path("a.txt").write_text("....\n.k..\n%%%%")
    Path("b.txt").write_text("....\n....\n####")
    maps = [{"fileName": "a.txt", "x": -160}, {"fileName": "b.txt"}]
    Path("two.world").write_text(json.dumps({"maps": maps}))
    flags = "two.world --legend %=solid --start k --goal 140,60"
    assert hantei(f"level solve {flags} --record out.replay")[0] == 0
    out = hantei(f"level info {flags} --json")[1]
    assert [(each["name"], each["x"]) for each in json.loads(out)["levels"]] == [
        ("a", -160),
        ("b", 0),
    ]
    assert "320 x 120" in hantei(f"level render {flags} -o out.png")[1]
    assert "start: (-100, 80)" in hantei(f"play {flags} --headless --steps 5")[2]
    for name in ("a.txt", "b.txt", "two.world"):
        Path(name).unlink()
    assert ht.testing.verify_replay(Path("out.replay").absolute()).scene.playable.finished
