"""Levels in the encodings that people save them in."""

import json

import pytest

import hantei as ht
from hantei._files import decode_text
from hantei.engine.levels.playable import LevelSpec
from hantei.engine.replay.level_route import write_level_replay
from hantei.engine.replay.reading import read_replay
from hantei.levels.loading import Options, open_source
from hantei.levels.options import legend_of_words
from tests.levels.making import edited_ldtk, kinds, layer, tmx

pytestmark = pytest.mark.filterwarnings("error::hantei.LevelWarning")

JAPANESE = ["ステージ1", "空,壁", "面1", "■□■", "ｽﾃｰｼﾞ1", "森", "P草水", "洞窟", "表", "①"]
WESTERN = ["Forêt", "Größe", "Bob’s cave", "échelle,mur", "TÜR", "montaña", "1 – Cave", "“Cave”"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


def saved(folder, text, encoding, name="level.csv"):
    (folder / name).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    return folder / name


def guessed(encoding):
    return pytest.warns(ht.LevelWarning, match=f"read as {encoding}, which is a guess.*encoding=")


@pytest.mark.parametrize(
    ("line", "encoding"), [*((t, "cp932") for t in JAPANESE), *((t, "cp1252") for t in WESTERN)]
)
def test_one_word_is_enough_to_tell_japanese_from_western(line, encoding):
    text = f"{line}\n0,0\n1,1\n"
    assert decode_text(text.encode(encoding)) == (text, encoding, True)


@pytest.mark.parametrize("encoding", [*UNICODE, "utf-16-le", "utf-16-be"])
def test_unicode_is_read_with_no_warning(tmp_path, encoding):
    path = saved(tmp_path, "P,空,壁\n壁,壁,壁\n", encoding)
    assert kinds(ht.load_level(path, legend={"空": None, "壁": "solid"})) == [
        "empty",
        "empty",
        "solid",
    ]


@pytest.mark.parametrize("encoding", ["cp932", "utf-16-le", "utf-16-be"])
def test_a_japanese_title_is_only_a_title(tmp_path, encoding):
    with guessed(encoding):
        level = ht.load_level(saved(tmp_path, "ステージ1,,\n0,0,1\n1,1,1\n", encoding))
    assert (level.height, kinds(level)) == (80, ["empty", "empty", "solid"])


@pytest.mark.parametrize(
    ("air", "wall", "encoding"),
    [
        ("空", "壁", "cp932"),
        ("天空", "石头", "gbk"),
        ("하늘", "벽", "cp949"),
        ("небо", "стена", "cp1251"),
    ],
)
def test_a_legend_tells_the_encoding_and_stating_it_ends_the_warning(tmp_path, air, wall, encoding):
    path = saved(tmp_path, f"{air},{wall}\n{wall},{air}\n", encoding)
    legend = {air: None, wall: "ladder"}
    with guessed(encoding):
        assert kinds(ht.load_level(path, legend=legend)) == ["empty", "ladder"]
    assert kinds(ht.load_level(path, legend=legend, encoding=encoding)) == ["empty", "ladder"]


def test_a_stated_encoding_beats_utf_8_but_not_a_byte_order_mark(tmp_path):
    options = {"legend": {"墙": "ladder"}, "encoding": "gbk"}  # whose bytes are valid UTF-8 too
    for encoding in ("gbk", "utf-8-sig"):
        path = saved(tmp_path, "墙.\n##\n", encoding, "level.txt")
        assert kinds(ht.load_level(path, **options)) == ["ladder", "empty"]
    assert kinds(ht.load_level("墙.\n##\n", **options)) == ["ladder", "empty"]


def test_shift_jis_has_the_characters_that_windows_added(tmp_path):
    path = saved(tmp_path, "①.\n##\n", "cp932", "level.txt")
    assert ht.load_level(path, encoding="Shift_JIS").objects[0].type == "①"


@pytest.mark.parametrize("name", ["klingon", "zip", "mbcs", "", 932])
def test_an_encoding_must_be_the_same_on_every_machine(name):
    with pytest.raises(ValueError, match="there is no encoding"):
        ht.load_level("P.\n##", encoding=name)


def test_a_stray_zero_does_not_make_it_utf_16(tmp_path):
    with pytest.raises(ht.LevelError, match="not a text file"):
        ht.load_level(saved(tmp_path, "air\0,air\nwall,wall.\n", "utf-8"))


def test_a_wrong_encoding_names_the_line(tmp_path):
    with pytest.raises(ht.LevelError, match=r"level\.csv: line 2 is not in utf-8\. Save it as"):
        ht.load_level(saved(tmp_path, "0,0\n壁,壁\n", "cp932"), encoding="utf-8")


@pytest.mark.parametrize("declaration", ["", "UTF-8", "Shift_JIS"])
def test_a_map_saved_again_by_a_text_editor(tmp_path, declaration):
    text = tmx(tmp_path, layer([[1]], "表の壁")).read_text("utf-8")
    head = f'<?xml version="1.0" encoding="{declaration}"?>' if declaration else ""
    path = saved(tmp_path, head + text, "cp932", "map.tmx")
    if declaration == "Shift_JIS":
        assert ht.load_level(path).layers[0].name == "表の壁"
    else:
        with guessed("cp932"):
            assert ht.load_level(path).layers[0].name == "表の壁"


def test_a_project_saved_again_by_a_text_editor(tmp_path):
    path = edited_ldtk(tmp_path, lambda project: project["levels"][0].update(identifier="広間"))
    path.write_bytes(json.dumps(json.loads(path.read_text()), ensure_ascii=False).encode("cp932"))
    with guessed("cp932"):
        assert ht.load_level(path).name == "広間"


def test_a_stated_encoding_leaves_the_editors_files_of_a_world_alone(tmp_path):
    tmx(tmp_path, layer([[1]], "壁"))
    saved(tmp_path, "空,壁\n壁,壁\n", "cp932", "森.csv")
    maps = [{"fileName": "map.tmx"}, {"fileName": "森.csv", "x": 64}]
    path = saved(tmp_path, json.dumps({"maps": maps}, ensure_ascii=False), "cp932", "a.world")

    class Play(ht.Scene):
        def start(self):
            self.rooms = self.load_world(path, legend={"空": None, "壁": "solid"}, encoding="cp932")

    tiled, table = ht.Game(Play).scene.rooms.levels
    assert (tiled.layers[0].name, table.name, kinds(table)) == ("壁", "森", ["empty", "solid"])


@pytest.mark.parametrize(("stated", "encoding"), [(None, "cp932"), ("koi8-r", "koi8-r")])
def test_a_replay_decodes_its_level_as_it_was_decoded(tmp_path, stated, encoding):
    path = saved(tmp_path, "P.ж.G\n#####\n", encoding, "level.txt")
    options = Options(legend=legend_of_words(["ж=coin"]), encoding=stated)
    replay = tmp_path / "run.replay"
    game = write_level_replay(replay, LevelSpec(*open_source(path), options), [["right"]] * 60)
    assert (game.score, read_replay(replay).game.get("encoding")) == (1, stated)
