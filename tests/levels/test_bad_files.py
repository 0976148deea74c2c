import base64
import json
import random
import re
import tracemalloc
import warnings
import zlib

import pytest
import zstandard

import hantei as ht
from hantei.engine.levels.playable import PlayableLevel
from hantei.levels.files import LevelFiles
from hantei.levels.loading import Options, open_source, read_level, read_levels
from hantei.levels.model import load_info_of
from hantei.media.level_art.layers import LevelArt
from tests.levels.making import FIXTURES, copy_fixtures, layer, objects, sheet, tmx

NAMES = ["rooms/room.tmx", "rooms/endless.tmj", "house.ldtk", "grid.csv", "steps.txt"]


def refused(path, message):
    with pytest.raises(ht.LevelError, match=message):
        ht.load_level(path)


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal", "oblique"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    refused(tmx(tmp_path, "", attributes=f'orientation="{orientation}"'), f"map.tmx.*{orientation}")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (layer([[1, "x"]]), "line 3, layer 'Walls': a cell holds 'x'"),
        (layer([[1, 1]]).replace("1,1", "1"), "has 1 cells, but 2 x 1 needs 2"),
        (objects('<object id="7" x="nan"/>'), "object 7: x should be a number"),
        ("<layer>", "line 3, column .*damaged XML"),
        ("<group>" * 70 + "</group>" * 70, "nested more than 64"),
        ("<group>" * 9000, "nested too deeply"),
        ('<layer width="90000" height="90000"/>', "more than 33,554,432 cells"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_cause(tmp_path, body, message):
    refused(tmx(tmp_path, body), f"map.tmx: .*{message}")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("art/tiles.tsx", "is a Tiled tileset"),
        ("rooms/crate.tj", "is a Tiled template"),
        ("rooms/cellar.ldtkl", "Open the project"),
        ("art/tiles.png", "not a text file"),
        ("rooms", "is a folder"),
        ("step.txt", "no such file. Did you mean 'steps.txt'"),
    ],
)
def test_a_file_that_is_no_level_is_told_apart(name, message):
    refused(FIXTURES / name, message)


def test_a_missing_image_gives_the_geometry_and_one_warning(tmp_path):
    folder = copy_fixtures(tmp_path)
    (folder / "art/tiles.png").unlink()
    with pytest.warns(ht.LevelWarning, match=r"tiles\.png is missing") as caught:
        level = ht.load_level(folder / "rooms/room.tmx")
    assert len(caught) == 1
    assert level.notes == ht.load_level(FIXTURES / "rooms/room.tmx").notes


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_excess_data_is_refused_without_being_unpacked(tmp_path, name, pack):
    data = base64.b64encode(pack(bytes(20_000_000))).decode()
    body = f'<layer><data encoding="base64" compression="{name}">{data}</data></layer>'
    path = tmx(tmp_path, body)
    tracemalloc.start()
    refused(path, "more data than its 16 cells need")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


def test_entities_are_never_expanded(tmp_path):
    path = tmx(tmp_path, layer([[1]], "&word;"))
    path.write_text('<!DOCTYPE map [<!ENTITY word "Walls">]>' + path.read_text())
    refused(path, "Entities are never expanded")


def test_templates_that_refer_to_each_other_do_not_loop(tmp_path):
    for name, other in ("ab", "ba"):
        (tmp_path / f"{name}.tx").write_text(
            f'<template><object template="{other}.tx"/></template>'
        )
    refused(tmx(tmp_path, objects('<object template="a.tx"/>')), "in a loop")


def test_a_class_that_holds_itself_does_not_loop(tmp_path):
    member = {"name": "inner", "type": "class", "propertyType": "Doll", "value": {}}
    project = {"propertyTypes": [{"name": "Doll", "members": [member]}]}
    (tmp_path / "a.tiled-project").write_text(json.dumps(project))
    refused(tmx(tmp_path, objects('<object type="Doll"/>')), "nested more than 64")


def test_deep_json_is_refused(tmp_path):
    (tmp_path / "deep.json").write_text('{"a":' * 200_000)
    refused(tmp_path / "deep.json", "nested too deeply")


def test_an_unreadable_image_is_drawn_plain_with_one_warning(tmp_path):
    path = tmx(tmp_path, layer([[1, 2]]), sheet(attributes='columns="4"'), size=(2, 1))
    (tmp_path / "tiles.png").write_bytes(b"not a picture")
    canvas = ht.Canvas((32, 16))
    with pytest.warns(ht.LevelWarning, match="cannot be read") as caught:
        LevelArt(ht.load_level(path)).draw(canvas)
    assert len(caught) == 1
    assert canvas.surface.get_at((8, 1))[:3] != (0, 0, 0)


@pytest.mark.parametrize("name", NAMES)
def test_a_level_loads_again_from_the_bytes_that_were_recorded(tmp_path, name):
    files, main = open_source(copy_fixtures(tmp_path) / name)
    first = read_level(files, main, Options())
    (tmp_path / "copy").rename(tmp_path / "gone")
    again = read_level(LevelFiles(recorded=files.recorded), main, Options())
    assert (again.notes, repr(again.objects), load_info_of(again).warnings) == (
        first.notes,
        repr(first.objects),
        [],
    )
    assert not any(str(tmp_path) in key for key in files.recorded)


VALUES = [
    "",
    "-1",
    "0",
    "1e308",
    "nan",
    "1e-9",
    "99999999999999999999",
    "8999999",
    "x",
    "2.5",
    "-70",
]
JSON_VALUES = [
    None,
    [],
    {},
    [[]],
    [{}],
    {"a": []},
    "x",
    "",
    True,
    -1,
    0,
    1e308,
    1e-9,
    2**70,
    8999999,
]


def mutated(data, dice):
    if data.startswith(b"{") and dice.random() < 0.85:
        root = json.loads(data)
        slots = list(slots_of(root))
        holder, key = dice.choice(slots)
        holder[key] = dice.choice(JSON_VALUES)
        return json.dumps(root).encode()
    if data.startswith(b"<") and dice.random() < 0.85:
        start, end = dice.choice([m.span(1) for m in re.finditer(rb'="([^"]*)"', data)])
        return data[:start] + dice.choice(VALUES).encode() + data[end:]
    start = dice.randrange(len(data))
    noise = dice.choice(
        [dice.randbytes(2), b"", b'"', b"\n", b",", b"-", data[: dice.randrange(40)]]
    )
    return data[:start] + noise + data[start + dice.choice([0, 1, 9, len(data)]) :]


def slots_of(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots_of(value[key])


@pytest.mark.parametrize("name", NAMES)
def test_a_mutated_file_loads_and_draws_or_raises_our_error(name, rounds=200):
    files, main = open_source(FIXTURES / name)
    read_levels(files, main, Options())
    canvas, outcomes = ht.Canvas((96, 64)), set()
    for seed in range(rounds):
        dice = random.Random(seed)
        victim = dice.choice([main, *files.recorded])
        damaged = files.recorded | {victim: mutated(files.recorded[victim], dice)}
        try:
            levels = read_levels(LevelFiles(recorded=damaged), main, Options())
        except ht.LevelError:
            outcomes.add("refused")
            continue
        outcomes.add("loaded")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", ht.LevelWarning)
            for level in levels:
                PlayableLevel(level)
                LevelArt(level).draw(canvas.view(level.bounds.x, level.bounds.y, 0.5))
    assert outcomes == {"loaded", "refused"}
