import os
import subprocess
import sys

import pytest

import hantei as ht


def put(path, color="red"):
    path.parent.mkdir(parents=True, exist_ok=True)
    ht.Image.from_text("xx", {"x": color}).save(path)


@pytest.mark.parametrize("home", ["", "assets", "images", "assets/images"])
def test_an_image_is_found_beneath_the_folder_and_read_once(tmp_path, home):
    put(tmp_path / home / "foes" / "bat.png")
    assets = ht.Assets(tmp_path)
    assert assets.image("foes/bat") is assets.image("foes\\bat.png")
    assert assets.path("foes/bat.png") == tmp_path / home / "foes" / "bat.png"
    assert assets.sheet("foes/bat", 1) is assets.sheet("foes/bat", 1)
    assert [len(assets.sheet("foes/bat", size)) for size in (1, (2, 1))] == [2, 1]


def test_the_working_folder_does_not_hide_the_games_own_file(tmp_path, monkeypatch):
    put(tmp_path / "hero.png", "blue")
    put(tmp_path / "game" / "hero.png", "red")
    monkeypatch.chdir(tmp_path)
    assets = ht.Assets()
    assets.folders.append(tmp_path / "game")
    assert assets.image("hero").surface.get_at((0, 0)).r == 255


@pytest.mark.parametrize("name", ["heor", "heor.png", "hero.jpg"])
def test_a_missing_file_lists_the_paths_tried_and_the_nearest_name(tmp_path, name):
    put(tmp_path / "images" / "hero.png")
    with pytest.raises(ht.HanteiError, match=r"Did you mean 'hero\.png'") as caught:
        ht.Assets(tmp_path).image(name)
    assert str(tmp_path / name) in str(caught.value)
    assert str(tmp_path / "assets" / "images" / name) in str(caught.value)


@pytest.mark.parametrize("content", [b"", b"<html>Not found</html>" * 9, b"\0\1\0\0cut short"])
@pytest.mark.parametrize(
    ("kind", "name"),
    [("image", "a.png"), ("sound", "a.wav"), ("font", "a.ttf"), ("sheet", "a.json")],
)
def test_an_unreadable_file_is_named(tmp_path, kind, name, content):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ht.HanteiError, match="Cannot read") as caught:
        getattr(ht.Assets(tmp_path), kind)("a")
    assert str(tmp_path / name) in str(caught.value)


def test_a_file_takes_the_place_of_a_built_in_effect(tmp_path):
    assert ht.Assets(tmp_path).sound("coin") == ht.Sound.effect("coin")
    ht.Sound.tone().save(tmp_path / "coin.wav")
    assert ht.Assets(tmp_path).sound("coin") == ht.Sound.load(tmp_path / "coin.wav")


def import_media(folder):
    environment = {k: v for k, v in os.environ.items() if k != "PYGAME_HIDE_SUPPORT_PROMPT"}
    command = [sys.executable, "-c", "import hantei.media"]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def test_importing_prints_nothing(tmp_path):
    result = import_media(tmp_path)
    assert (result.returncode, result.stdout) == (0, "")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("class Surface: ...", "pygame is installed over pygame-ce"),
        ("import _half_removed", "uninstall -y pygame pygame-ce"),
        ("", "Give it another name"),
    ],
)
def test_another_pygame_is_explained(tmp_path, source, message):
    (tmp_path / "pygame.py").write_text(source)
    error = import_media(tmp_path).stderr
    assert "HanteiError" in error
    assert message in error
