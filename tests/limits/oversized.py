"""Files past each limit. As a program, it loads them under a memory cap and prints the results."""

import json
import os
import struct
import sys
import time
import warnings
import zlib
from pathlib import Path

import hantei as ht
from hantei.engine.replay.reading import read_replay
from hantei.engine.saves.save_file import SaveFile
from hantei.levels.loading import Options, open_source
from hantei.levels.worlds import read_world
from hantei.media.level_art.overview import render_level
from tests.levels.making import layer, tmx

MB = 2**20
MEMORY_CAP = 900 * MB
SIDE = 60_000
TOO_MANY_PIXELS = "px, and the limit is 65,535 a side and 134,217,728 in all"


def png(width, height):
    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes(9)))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


SIDES = struct.pack("<HH", SIDE, SIDE)
PICTURES = {
    "a.png": png(SIDE, SIDE),
    "thin.png": png(1, 100_000),
    "named wrongly.jpg": png(SIDE, SIDE),
    "a.gif": b"GIF89a\1\0\1\0\0\0\0" + b"!\xfe\1,\0" + b",\0\0\0\0" + SIDES + b"\0\2\0;",
    "a.bmp": b"BM" + struct.pack("<IIIIiiHH", 0, 0, 54, 40, SIDE, -SIDE, 1, 24) + bytes(24),
    "a.jpg": bytes.fromhex("ffd8 ffe0 0002 ffff ffc0 000b 08 ea60 ea60 01 011100"),
    "a.webp": b"RIFF\0\0\0\0WEBPVP8L\0\0\0\0\x2f\xff\xff\xff\x0f",
    "a.svg": b'<svg xmlns="http://www.w3.org/2000/svg" width="500in" height="6e4"></svg>',
    "box.svg": b"<svg width='100%' viewBox='0 0 60000 60000'></svg>",
    "a.tga": b"\0\0\2" + bytes(9) + SIDES + b"\x20\0",
    "a.qoi": b"qoif" + struct.pack(">II", 16_000, 16_000) + b"\4\0" + bytes(8),
    "a.pcx": b"\x0a\5\1\x08" + struct.pack("<4H", 0, 0, 30_000, 30_000) + bytes(116),
    "a.ppm": b"P6\n# by hand\n60000 60000\n255\n",
    "a.tif": b"II*\0" + struct.pack("<IHHHIIHHII", 8, 2, 256, 4, 1, SIDE, 257, 3, 1, SIDE),
}


def written(name, data):
    Path(name).write_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return Path(name)


def of_size(name, size):
    with open(name, "wb") as file:
        file.truncate(size)
    return Path(name)


def level_with_a_huge_tileset():
    path = tmx(Path(), layer([[1]]))
    written("tiles.png", PICTURES["a.png"])
    render_level(ht.load_level(path))


def world_of_huge_rooms():
    maps = [{"fileName": f"{n}.tmx", "x": n * 100_000} for n in range(9)]
    for entry in maps:
        tmx(Path(), '<layer width="5000" height="5000"/>').replace(entry["fileName"])
    ht.load_level(written("wide.world", {"maps": maps}))


def slow_pattern():
    written("a" * 40 + "!", b"P\n#")
    ht.load_level(written("slow.world", {"patterns": [{"regexp": "(a+)+(b)"}]}))


def save(make):
    file = SaveFile("game")
    make(file.path)
    assert file.load() == {}


def replay(piece, count):
    packer = zlib.compressobj(1, wbits=31)
    parts = [packer.compress(b"0 hantei-replay\n"), *(packer.compress(piece) for _ in range(count))]
    read_replay(written("run.replay", b"".join(parts) + packer.flush()))


def picture_case(name):
    return lambda: ht.Image.load(written(name, PICTURES[name])), TOO_MANY_PIXELS


def level_case(name, make, message):
    return lambda: ht.load_level(written(name, make()), tile_size=1), message


CASES = {
    **{name: picture_case(name) for name in PICTURES},
    "picture file": (lambda: ht.Image.load(of_size("b.png", 257 * MB)), "limit of 256 MB"),
    "tileset": (level_with_a_huge_tileset, TOO_MANY_PIXELS),
    "sheet": (lambda: ht.SpriteSheet(ht.Canvas((1024, 1024)).to_image(), 1), "65,536 frames"),
    "font": (lambda: ht.Assets().font(of_size("a.ttf", 257 * MB)), "limit of 256 MB"),
    "level file": (lambda: ht.load_level(of_size("a.txt", 257 * MB)), "limit of 256 MB"),
    "csv cells": level_case("a.csv", lambda: (b"1," * 8000 + b"\n") * 4200, "33,554,432 cells"),
    "text cells": level_case("b.txt", lambda: (b"#" * 8000 + b"\n") * 4200, "33,554,432 cells"),
    "lines": level_case("b.csv", lambda: b"1" + b"\n" * 9_000_000 + b"1", "1,000,000 lines"),
    "markers": level_case("c.txt", lambda: (b"o" * 1000 + b"\n") * 501, "500,000 objects"),
    "rooms": level_case("a.world", lambda: {"maps": [{}] * 10_001}, "10,000 rooms"),
    "ldtk rooms": (
        lambda: read_world(
            *open_source(written("a.ldtk", {"defs": {}, "levels": [{}] * 10_001})), Options()
        ),
        "10,000 rooms",
    ),
    "cells of a world": (world_of_huge_rooms, "33,554,432 cells"),
    "patterns": level_case("b.world", lambda: {"patterns": [{}] * 101}, "100 patterns"),
    "slow pattern": (slow_pattern, "repeats a group"),
    "save file": (lambda: save(lambda path: of_size(path, 65 * MB)), "64 MB). It is left alone"),
    "deep save": (lambda: save(lambda path: written(path, b"[" * MB)), "is damaged"),
    "replay": (lambda: replay(bytes(MB), 257), "limit of 256 MB"),
    "replay lines": (lambda: replay(b"\n" * MB, 120), "line 1 fails its check"),
}


def main():
    os.environ["HANTEI_DATA"] = os.getcwd()
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
    for name, (load, _) in CASES.items():
        start, said = time.process_time(), []
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            try:
                load()
            except (ht.HanteiError, ValueError) as error:
                said.append(str(error))
        said += [str(each.message) for each in caught]
        print(json.dumps([name, " ".join(said), time.process_time() - start]), flush=True)


if __name__ == "__main__":
    main()
