"""Reading a replay file. It is only ever data, and every field is checked."""

import io
import json
import struct
import zlib
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei._suggest import did_you_mean
from hantei.engine.core.compatibility import REPLAY_FORMAT
from hantei.engine.input.step_input import input_from_data
from hantei.engine.replay.model import Crash, Replay
from hantei.engine.replay.tape import Tape, from_runs
from hantei.engine.replay.writing import ENDING, FORMAT, GZIP, is_replay

MAX_BYTES = 256 * 2**20  # unpacked


def read_replay(path: Path) -> Replay:
    """The replay in a file, up to the cut if it was cut short. Raises HanteiError."""
    try:
        text, whole = _unpack(path, _read(path))
        lines = (line[:-1] for line in io.BytesIO(text) if line.endswith(b"\n"))
        if (header := next(lines, None)) is None:
            raise ValueError("it ends before its header does")
        replay = _begin(path, _parse(header, 1))
        for number, line in enumerate(lines, 2):
            if replay.complete:
                raise ValueError("something follows its last line")
            _extend(replay, _parse(line, number))
        if whole and not replay.complete:
            raise ValueError("its last line is missing")
    except (ValueError, RecursionError) as error:
        raise damaged(path, error) from None
    return replay


def damaged(path: object, cause: object) -> HanteiError:
    return HanteiError(f"{path} is damaged: {str(cause).rstrip('.')}.")


def field(data: Any, name: str, *kinds: type) -> Any:
    """A value of one of these types. Anything else raises ValueError."""
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) not in kinds:
        raise ValueError(f"{name!r} is {'missing' if value is None else 'of the wrong type'}")
    return value


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise HanteiError(f"{path} is a folder. Name a replay file in it.")
        with path.open("rb") as file:
            # Windows takes long to set aside all the memory that is asked for. A pipe has no size.
            return file.read(min(path.stat().st_size or MAX_BYTES, MAX_BYTES))
    except FileNotFoundError:
        hint = did_you_mean(str(path), [str(other) for other in path.parent.glob("*")])
        raise HanteiError(f"There is no file {path}.{hint}") from None
    except OSError as error:
        raise HanteiError(f"Cannot read {path}: {error.strerror}.") from None


def _unpack(path: Path, packed: bytes) -> tuple[bytes, bool]:
    """The text, and whether the file has its proper end."""
    if not packed:
        raise HanteiError(f"{path} is not a replay: it is empty.")
    foreign = HanteiError(f"{path} is not a replay. Make one with --record.")
    if not packed.startswith(b"\x1f\x8b"):
        raise foreign
    unpacker = zlib.decompressobj(GZIP)
    try:
        text = unpacker.decompress(packed, MAX_BYTES)
    except zlib.error:
        raise ValueError("it cannot be unpacked") from None
    if unpacker.eof and not is_replay(packed):
        raise foreign
    if len(text) == MAX_BYTES:
        raise HanteiError(f"{path} unpacks to more than the limit of {MAX_BYTES >> 20} MB.")
    if not unpacker.eof and packed[:-8].endswith(ENDING):
        raise ValueError("it cannot be unpacked")
    if unpacker.unused_data:
        raise ValueError("something follows its end")
    return text, unpacker.eof


def _parse(line: bytes, number: int) -> Any:
    check, _, text = line.partition(b" ")
    if check != b"%08x" % zlib.crc32(text):
        raise ValueError(f"line {number} fails its check")
    return json.loads(text)


def _begin(path: Path, header: Any) -> Replay:
    version = field(header, "version", int)
    if version > REPLAY_FORMAT:
        raise HanteiError(
            f"{path} is from a newer hantei: its format is version {version}, and this one "
            f"reads up to {REPLAY_FORMAT}. Update hantei to play it."
        )
    checksum = field(header, "checksum", int)
    if field(header, "format", str) != FORMAT or version < 1 or not 0 <= checksum < 2**32:
        raise ValueError("its header is wrong")
    return Replay(
        field(header, "game", dict),
        field(header, "engine", str),
        field(header, "seed", int),
        field(header, "saved", dict),
        field(header, "demo", bool),
        Tape(checksum),
        complete=False,
        version=version,
        language=field(header, "language", str, type(None)),
    )


def _extend(replay: Replay, line: Any) -> None:
    tape = replay.tape
    if isinstance(line, dict) and "end" in line:
        if line["end"] != len(tape):
            raise ValueError("some of its steps are missing")
        if "error" in line:
            last = None if line.get("input") is None else input_from_data(line["input"])
            replay.crash = Crash(field(line, "error", str), last)
        replay.complete = True
        return
    after, runs = field(line, "after", int), field(line, "input", list)
    checksums = bytes.fromhex(field(line, "checksums", str))
    counts = [run[0] if isinstance(run, list) and len(run) == 2 else None for run in runs]
    lasting = [count for count in counts if type(count) is int and count > 0]
    if len(lasting) < len(runs) or 4 * sum(lasting) != len(checksums):
        raise ValueError(f"the input after step {after} does not match its checksums")
    if not 0 <= after <= len(tape):
        raise ValueError(f"the steps before step {after} are missing")
    tape.cut(after)
    for state, (checksum,) in zip(
        from_runs(runs), struct.iter_unpack(">I", checksums), strict=True
    ):
        tape.append(state, checksum)
