"""One target for each parser. An input is a file name, a line break, and that file's bytes."""

import contextlib
import json
import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import polib

import hantei as ht
from hantei.engine.levels.playable import PlayableLevel
from hantei.engine.replay.reading import read_replay
from hantei.engine.replay.writing import GZIP
from hantei.engine.saves import save_file
from hantei.engine.saves.records import table_names
from hantei.engine.saves.settings import bindings_of
from hantei.levels.files import LevelFiles
from hantei.levels.formats.image_size import declared_size, image_size
from hantei.levels.loading import read_level, read_levels
from hantei.levels.options import Options
from hantei.media.audio.tunes import read_tune
from hantei.media.translation.catalogue import Catalogue
from tests.limits.oversized import PICTURES

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests/levels/fixtures"
SEEDS = Path(__file__).parent / "seeds"


class Target(NamedTuple):
    """`read` takes a name, bytes and a scratch folder. It may raise only `documented`."""

    read: Callable[[str, bytes, Path], object]
    seeds: Callable[[], dict[str, bytes]]
    sources: tuple[str, ...]  # whose string constants are the mutator's words
    structured: bool = True
    documented: tuple[type[Exception], ...] = (ht.HanteiError,)

    def run(self, data, scratch):
        name, _, content = data.partition(b"\n")
        with contextlib.suppress(*self.documented):
            self.read(name.decode(), content, scratch)


def files_in(folder, *patterns):
    found = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


LEVEL_FILES = files_in(FIXTURES, "**/*.*") | files_in(SEEDS, "**/*.*")
# The map that is opened when a file that it refers to is the one being changed.
USED_BY = {
    "art/tiles.tsx": "rooms/room.tmx",
    "rooms/crate.tj": "rooms/room.tmx",
    "rooms/cellar.ldtkl": "house.ldtk",
    "all.tiled-project": "rooms/all.tmx",
    "objecttypes.xml": "rooms/all.tmx",
    "objecttypes.json": "rooms/all.tmx",
    "rooms/loose.tsj": "rooms/all.tmx",
    "rooms/lamp.tx": "rooms/all.tmx",
}


def level_seeds(*endings):
    return lambda: {name: data for name, data in LEVEL_FILES.items() if name.endswith(endings)}


def read_level_file(name, data, scratch):
    changed = {name: data}
    if name == "objecttypes.json":  # It is read only if the project names it.
        changed["all.tiled-project"] = LEVEL_FILES["all.tiled-project"].replace(b".xml", b".json")
    files, main = LevelFiles(recorded=LEVEL_FILES | changed), USED_BY.get(name, name)
    if main.endswith(".ldtk"):
        level = read_levels(files, main, Options(world=len(data) % 2 == 1))[0]
    else:
        level = read_level(files, main, Options(legend={"壁": "solid", "Spike": "hazard"}))
    if len(data) % 4 < 2:  # A level that loads must be fit to play. That is dear, so not each.
        PlayableLevel(level)


def grid_seeds():
    seeds = level_seeds(".csv", ".tsv", ".txt")() | files_in(ROOT / "examples", "*.txt")
    for encoding in ("utf-8-sig", "utf-16", "cp932"):
        seeds[f"{encoding}.csv"] = "ステージ1,,\r\n空,P,空\r\n壁,壁,壁\r\n".encode(encoding)
    return seeds | {"excel.csv": b'sep=;\nA;B;C\n"1,0";-1;1E+2\nwall;coin;-2147483643\nby me\n'}


def picture_seeds():
    return PICTURES | {"tiles.png": LEVEL_FILES["art/tiles.png"]}


def read_picture_header(name, data, scratch):
    assert min(image_size(data) or (1,)) > 0
    assert min(declared_size(data, name) or (0,)) >= 0


def read_sheet(name, data, scratch):
    if not (scratch / "slime.png").exists():
        (scratch / "slime.png").write_bytes((ROOT / "docs/assets/slime.png").read_bytes())
    (scratch / "slime.json").write_bytes(data)
    ht.SpriteSheet.load(scratch / "slime.json")


def read_save(name, data, scratch):
    """Loading is not enough: what was loaded must be fit to use, and to store again."""
    file = save_file.SaveFile("fuzz")
    file.path = scratch / "save.json"
    file.path.write_bytes(data)
    try:
        game = ht.Game(ht.Scene, saved=file.load())
        bindings_of(game.settings)
        float(game.settings.music_volume + game.settings.effects_volume)
        for table in ["", *table_names(game.records)]:
            [f"{score:,.0f}" for score in game.records.scores(table)]
            [game.records.format_time(steps) for steps in game.records.times(table)]
            game.records.add_score(5.5, table)
            game.records.add_time(5, table)
        game.settings.rebind("a", "k")
    finally:
        for path in scratch.glob("save*"):
            os.unlink(path)


def replay_seeds():
    """The lines as one JSON list. The check numbers and gzip would stop nearly every mutation."""
    packed = files_in(ROOT / "tests/replay/fixtures", "*.replay")
    seeds = {f"packed-{name}": data for name, data in packed.items()}
    for name, data in packed.items():
        lines = zlib.decompress(data, GZIP).splitlines()
        seeds[name] = b"[%s]" % b",".join(line.partition(b" ")[2] for line in lines)
    return seeds


def read_replay_file(name, data, scratch):
    if not name.startswith("packed-"):
        try:
            lines = [json.dumps(line, separators=(",", ":")).encode() for line in json.loads(data)]
        except (ValueError, TypeError, RecursionError):
            return
        packer = zlib.compressobj(1, wbits=GZIP)
        text = b"".join(b"%08x %s\n" % (zlib.crc32(line), line) for line in lines)
        data = packer.compress(text) + packer.flush()
    (scratch / "run.replay").write_bytes(data)
    read_replay(scratch / "run.replay")


def tune_seeds():
    return {
        "plain": b"C4 E4 G4 - | . C#5+Eb4 - -",
        "voices": b"bell 0.5: (C4 E4 | G4 -)x2\nbass: C2 - . .\ndrums: ((k h)x2 s+c o)*2 t .",
    }


def read_tune_text(name, data, scratch):
    tune = read_tune([data.decode(errors="replace")], 1000, 16)
    if max(voice.slots for voice in tune.voices) < 64:
        tune.render()


_PO = r"""msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n%10>1;\n"

#, python-brace-format
msgctxt "hud"
msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "コイン"
msgstr[1] "コイン{n}"
"枚"

msgid "Hello, {}"
msgstr "やあ、{}"
"""


def translation_seeds():
    return {"ja.po": _PO.encode(), "ja.mo": polib.pofile(_PO).to_binary()}


def read_translation_file(name, data, scratch):
    (scratch / name).write_bytes(data)
    catalogue = Catalogue([scratch / name])
    for count in (None, 0, 1, 12):
        catalogue.find(("hud", "{n} coin"), count)


def markup_seeds():
    return {"a": "[gold]Hi [b]勇者[/]\n[#ff8800][[x][/][/] ok".encode(), "b": b"[b]a[icon=coin]"}


def read_markup(name, data, scratch):
    text = ht.markup(data.decode(errors="replace"))
    if b"icon" not in data and len(data) < 200 and data.isascii():
        ht.Canvas((64, 64)).text(text, (0, 0))


_TILED = ("levels/formats/tiled", "levels/rules", "levels/platforms.py")
_LDTK = ("levels/formats/ldtk", "levels/rules", "levels/platforms.py")
TARGETS = {
    "tiled": Target(read_level_file, level_seeds(".tmx", ".tmj"), _TILED),
    "tilesets": Target(
        read_level_file,
        level_seeds(".tsx", ".tsj", ".tx", ".tj", ".tiled-project", ".xml", ".json"),
        _TILED,
    ),
    "worlds": Target(read_level_file, level_seeds(".world"), ("levels/formats/tiled/world.py",)),
    "ldtk": Target(read_level_file, level_seeds(".ldtk", ".ldtkl"), _LDTK),
    "grids": Target(read_level_file, grid_seeds, ("levels/rules/convention.py",), False),
    "pictures": Target(read_picture_header, picture_seeds, (), False, ()),
    "saves": Target(
        read_save,
        lambda: files_in(ROOT / "tests", "engine/fixtures/save*.json", "release/*/paddle.json"),
        ("engine/saves",),
        True,
        (),
    ),
    "aseprite": Target(
        read_sheet, lambda: files_in(ROOT / "docs/assets", "slime.json"), ("media/assets",)
    ),
    "replays": Target(read_replay_file, replay_seeds, ("engine/replay", "engine/input")),
    "translations": Target(
        read_translation_file, translation_seeds, ("media/translation",), False, ()
    ),
    "markup": Target(read_markup, markup_seeds, ("media/text/markup.py",), False, (ValueError,)),
    "tunes": Target(read_tune_text, tune_seeds, ("media/audio/tunes.py",), False, (ValueError,)),
}
