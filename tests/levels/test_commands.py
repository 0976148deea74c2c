import json
import os
import subprocess
import sys

import pygame
import pytest

from hantei.cli import main
from tests.levels.making import FIXTURES, RED, copy_fixtures, layer, tmx


@pytest.fixture
def hantei(monkeypatch, capsys):
    def call(*arguments):
        monkeypatch.setattr(sys, "argv", ["hantei", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return call


def test_info_as_json(hantei):
    status, out, _ = hantei("level", "info", FIXTURES / "house.ldtk", "--json")
    hall, cellar = json.loads(out)["levels"]
    assert (status, hall["name"], hall["width"], hall["height"]) == (0, "Hall", 64, 48)
    assert [(each["name"], each["kind"], each["count"]) for each in cellar["layers"]] == [
        ("Paint", "tiles", 3),
        ("Entities", "objects", 1),
    ]


def test_names_are_printed_as_text(hantei, tmp_path):
    path = tmx(tmp_path, layer([[1]], "[/bold] :cat: &#x9b;2J"))
    status, out, _ = hantei("level", "info", path)
    assert status == 0
    assert "[/bold] :cat: \\x9b2J" in out
    assert "\x9b" not in out


def test_a_name_that_the_terminal_cannot_show_is_spelt_out(tmp_path):
    command = [sys.executable, "-c", "from hantei.cli import main; main()", "level", "info"]
    path, narrow = tmx(tmp_path, layer([[1]], "壁")), os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = subprocess.run([*command, path], capture_output=True, env=narrow)
    assert (result.returncode, b"\\u58c1" in result.stdout) == (0, True)


@pytest.mark.parametrize("command", [["level", "info"], ["play", "--headless"]])
def test_bad_input_exits_2_with_one_line(hantei, tmp_path, command):
    status, out, err = hantei(*command, tmx(tmp_path, layer([["x"]])))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "a cell holds 'x'" in err


def test_an_encoding_is_guessed_aloud_or_stated(hantei, tmp_path):
    (path := tmp_path / "a.csv").write_bytes("ステージ1,\n0,0\n1,1\n".encode("cp932"))
    status, out, err = hantei("level", "info", path)
    assert (status, "cp932, which is a guess" in err) == (0, True)
    assert hantei("level", "info", path, "--encoding", "cp932") == (0, out, "")
    status, _, err = hantei("level", "info", path, "--encoding", "japanese")
    assert (status, "--encoding: there is no encoding 'japanese'" in err) == (2, True)


def test_render_with_and_without_collision(hantei, tmp_path):
    colors = []
    for flags in ([], ["--collision"]):
        hantei("level", "render", FIXTURES / "rooms/room.tmx", "-o", tmp_path / "a.png", *flags)
        image = pygame.image.load(tmp_path / "a.png")
        colors.append(image.get_at((8, 88))[:3])
    assert image.get_size() == (192, 96)
    assert colors[0] == RED != colors[1]


def test_render_never_writes_over_the_levels_own_image(hantei, tmp_path):
    image = copy_fixtures(tmp_path) / "art/tiles.png"
    status, _, _ = hantei("level", "render", tmp_path / "copy/house.ldtk", "-o", image)
    assert (status, image.read_bytes()) == (2, (FIXTURES / "art/tiles.png").read_bytes())


def test_play_says_what_is_solid_and_where_the_start_is(hantei):
    flags = ["--headless", "--steps", 5, "--json", "--tile-size", 16]
    status, out, err = hantei("play", FIXTURES / "steps.txt", *flags)
    assert (status, json.loads(out)["steps"]) == (0, 5)
    assert "solid: 13 cells of layer 'tiles'" in err
    assert "start: (24, 48), at 'P'" in err


def test_a_missing_image_warns_once_in_play(hantei, tmp_path):
    (copy_fixtures(tmp_path) / "art/tiles.png").unlink()
    flags = ["--headless", "--steps", 1, "--screenshot", tmp_path / "a.png"]
    status, _, err = hantei("play", tmp_path / "copy/rooms/room.tmx", *flags)
    assert (status, err.count("tiles.png")) == (0, 1)
