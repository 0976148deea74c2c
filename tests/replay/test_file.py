"""The replay format, whole and damaged."""

import gzip
import json
import zlib
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.replay.reading import read_replay

FIXTURE = Path(__file__).parent / "fixtures" / "level_v1.replay"
LINES = [json.loads(line[9:]) for line in gzip.decompress(FIXTURE.read_bytes()).splitlines()]


def written(path, lines):
    texts = [json.dumps(line).encode() for line in lines]
    path.write_bytes(gzip.compress(b"".join(b"%08x %s\n" % (zlib.crc32(t), t) for t in texts)))
    return path


def test_the_first_version_of_the_format_still_plays():
    game = ht.testing.verify_replay(FIXTURE)
    assert (game.steps, game.score, game.scene.playable.finished) == (90, 1, True)


def test_a_file_cut_anywhere_gives_its_first_steps_or_a_refusal(tmp_path):
    whole, data, lengths = read_replay(FIXTURE), FIXTURE.read_bytes(), set()
    for size in range(len(data)):
        (tmp_path / "cut").write_bytes(data[:size])
        try:
            tape = read_replay(tmp_path / "cut").tape
        except ht.HanteiError:
            assert not lengths, "it was refused although a shorter piece played"
        else:
            assert tape.checksums == whole.tape.checksums[: len(tape) + 1]
            lengths.add(len(tape))
    assert lengths == {0, 60, 90}


def test_no_flipped_bit_passes_as_another_run(tmp_path):
    whole, data, refused = read_replay(FIXTURE), FIXTURE.read_bytes(), 0
    for place in range(len(data)):
        flipped = bytes([data[place] ^ 1 << place % 8])
        (tmp_path / "bad").write_bytes(data[:place] + flipped + data[place + 1 :])
        try:
            replay = read_replay(tmp_path / "bad")
        except ht.HanteiError:
            refused += 1
        else:
            assert (replay.game, replay.tape.checksums) == (whole.game, whole.tape.checksums)
    assert refused > len(data) - 20  # A few bits of gzip's header and padding mean nothing.


@pytest.mark.parametrize(
    ("line", "change", "cause"),
    [
        (0, {"version": 3}, "newer hantei"),
        (0, {"seed": "1"}, "'seed' is of the wrong type"),
        (0, {"saved": None}, "'saved' is missing"),
        (0, {"game": {"kind": "bundled", "name": "../cli"}}, "not a bundled game"),
        (0, {"game": {"kind": "bundled", "name": "menu"}}, "not a bundled game"),
        (0, {"game": LINES[0]["game"] | {"files": {}}}, "no such file"),
        (0, {"game": LINES[0]["game"] | {"tuning": {"size": "big"}}}, "damaged"),
        (0, {"game": LINES[0]["game"] | {"tuning": {"wings": 2}}}, "damaged"),
        (0, {"game": LINES[0]["game"] | {"tile_size": [1]}}, "damaged"),
        (1, {"after": 5}, "missing"),
        (1, {"input": [[10**12, None]]}, "does not match"),
        (1, {"input": [[60, "left"]]}, "not one step's input"),
        (3, {"end": 91}, "missing"),
    ],
)
def test_a_wrong_field_exits_2_with_the_cause(hantei, tmp_path, line, change, cause):
    lines = [each | change if number == line else each for number, each in enumerate(LINES)]
    status, _, said = hantei("replay", written(tmp_path / "odd.replay", lines), "--headless")
    assert status == 2
    assert "odd.replay" in said
    assert cause in said


@pytest.mark.parametrize("content", [b"", b"print(1)", gzip.compress(b"text\n", mtime=0), None])
def test_another_kind_of_file_exits_2(hantei, tmp_path, content):
    if content is not None:
        (tmp_path / "other").write_bytes(content)
    status, _, said = hantei("replay", tmp_path / "other", "--headless")
    assert status == 2
    assert ("no file" if content is None else "not a replay") in said
