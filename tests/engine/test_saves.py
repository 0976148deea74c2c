import errno
import json
import os
import shutil
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.saves.save_file import SaveFile

FIXTURE = Path(__file__).parent / "fixtures" / "save_v1.json"


@pytest.fixture
def file(data_folder):
    data_folder.mkdir(parents=True)
    return SaveFile("game")


def test_version_1_is_read(file):
    shutil.copy(FIXTURE, file.path)
    game = ht.Game(ht.Scene, saved=file.load())
    assert game.saved["name"] == "判定"
    assert (game.settings.music_volume, game.settings.shake) == (0.3, False)
    assert game.settings.keys("a") == ["k", "pad b"]
    assert game.records.scores() == [900, 40]
    assert game.records.format_time(game.records.times("Meadow")[0]) == "1:05.50"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_is_read(file, encoding):
    file.path.write_text(FIXTURE.read_text("utf-8"), encoding, newline="\r\n")
    assert file.load()["name"] == "判定"


@pytest.mark.parametrize("content", [b"", b'{"version": 1, "da', b"[]", b"\xff\x00\xfe", b"{}"])
def test_a_damaged_file_is_set_aside_and_never_overwritten(file, content):
    for attempt in (1, 2):
        file.path.write_bytes(content)
        with pytest.warns(UserWarning, match="damaged"):
            assert file.load() == {}
        file.store({"attempt": attempt})
    assert [path.read_bytes() for path in file.path.parent.glob("*damaged*")] == [content] * 2
    assert SaveFile("game").load() == {"attempt": 2}


def test_a_newer_file_is_left_alone(file):
    newer = json.dumps({"version": 2, "anything": []})
    file.path.write_text(newer)
    with pytest.warns(UserWarning, match="newer"):
        assert file.load() == {}
    file.store({"a": 1})
    assert file.path.read_text() == newer


@pytest.mark.parametrize("call", ["fsync", "replace"])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_warns_once_and_keeps_the_old_file(file, monkeypatch, call, code):
    file.store({"a": 1})

    def fail(*args):
        raise OSError(code, os.strerror(code))

    with monkeypatch.context() as patch, pytest.warns(UserWarning, match="goes on") as caught:
        patch.setattr(os, call, fail)
        file.store({"a": 2})
        file.store({"a": 3})
    assert len(caught) == 1
    assert list(file.path.parent.iterdir()) == [file.path]
    assert SaveFile("game").load() == {"a": 1}
    file.store({"a": 3})
    assert SaveFile("game").load() == {"a": 3}


def test_the_old_file_is_whole_until_the_new_one_is(file, monkeypatch):
    file.store({"a": 1})
    replace, seen = os.replace, []

    def watch(draft, target):
        seen.extend(json.loads(Path(path).read_text())["data"] for path in (target, draft))
        replace(draft, target)

    monkeypatch.setattr(os, "replace", watch)
    file.store({"a": 2})
    assert seen == [{"a": 1}, {"a": 2}]


def test_data_that_json_cannot_hold_warns_and_keeps_the_old_file(file):
    file.store({"a": 1})
    with pytest.warns(UserWarning, match="holds a set"):
        file.store({"a": {1}})
    assert SaveFile("game").load() == {"a": 1}


@pytest.mark.parametrize(
    "ours",
    [3, {"settings": [], "scores": 1}, {"settings": {"music_volume": 9, "keys": [{"a": 1}]}}],
)
def test_values_of_the_wrong_type_fall_back_to_defaults(ours):
    game = ht.Game(ht.Scene, saved={"hantei": ours})
    assert (game.settings.music_volume, game.settings.keys("a")[0]) == (0.7, "space")
    assert game.records.add_score(5) == 1


def test_a_game_copies_its_saved_data_and_writes_nothing(data_folder):
    saved = {"list": [1]}
    ht.Game(ht.Scene, saved=saved).saved["list"].append(2)
    assert saved == {"list": [1]}
    assert not data_folder.exists()


def test_records_keep_the_best_five():
    records = ht.Game(ht.Scene).records
    assert [records.add_score(s) for s in (10, 30, 20, 30, 5, 1, 40)] == [1, 1, 2, 2, 5, None, 1]
    assert records.scores() == [40, 30, 30, 20, 10]
    assert [records.add_time(t, "one") for t in (90, 60, 70)] == [1, 1, 2]
