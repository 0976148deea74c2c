"""An animation loads from a folder, a pattern or a list of names."""

import itertools
import runpy

import pytest

import hantei as ht


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Each picture's red is its number."""
    walk = tmp_path / "game" / "images" / "walk"
    walk.mkdir(parents=True)
    for number in range(1, 12):
        ht.Image.from_text("x", {"x": (number, 0, 0)}).save(walk / f"Walk[{number}].png")
    (walk / "._Walk[1].png").write_bytes(b"not a picture")
    (walk / "Thumbs.db").write_bytes(b"nor this")
    monkeypatch.chdir(tmp_path)
    return walk


def made_by_a_game(folder, frames):
    """In a class's body, in a file that is not in the working folder."""
    file = folder.parents[1] / "main.py"
    file.write_text(f"import hantei as ht\nclass Hero:\n    walk = ht.Animation({frames!r})")
    return [frame.surface.get_at((0, 0)).r for frame in runpy.run_path(file)["Hero"].walk.frames]


@pytest.mark.parametrize("frames", ["walk", "walk/walk*.png", "images\\walk\\Walk[*]"])
def test_a_folder_or_a_pattern_goes_in_natural_order(folder, frames):
    assert made_by_a_game(folder, frames) == list(range(1, 12))


def test_a_list_keeps_its_order(folder):
    assert made_by_a_game(folder, ["walk/Walk[10].png", "walk/Walk[2]"]) == [10, 2]


def test_a_missing_frame_is_named(folder):
    (folder / "Walk[7].png").unlink()
    with pytest.warns(UserWarning, match=r"has no Walk\[7\].png") as caught:
        assert len(made_by_a_game(folder, "walk")) == 10
    assert caught[0].filename.endswith("main.py")
    with pytest.raises(ht.HanteiError, match=r"Frame 1 .* 'walk/Walk\[7\].png'"):
        made_by_a_game(folder, ["walk/Walk[6].png", "walk/Walk[7].png"])
    with pytest.raises(ht.HanteiError, match=r"any frames for 'wakl'\. There is 'walk'"):
        made_by_a_game(folder, "wakl")


def test_endless_frames_and_uneven_slices_are_refused():
    dot = ht.Image.from_text("x", {"x": "red"})
    with pytest.raises(ValueError, match="at most 100,000 frames"):
        ht.Animation(itertools.repeat(dot))
    with pytest.raises(ValueError, match="'blade' has 1 entries for 2 frames"):
        ht.Animation([dot, dot], slices={"blade": [None]})
