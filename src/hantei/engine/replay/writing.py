"""Writing a replay file: gzip round lines that each hold a check number and a JSON object."""

import contextlib
import json
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei.engine.input.step_input import input_to_data
from hantei.engine.replay.model import Replay
from hantei.engine.replay.tape import Tape, to_runs

FORMAT = "hantei-replay"
GZIP = 16 + zlib.MAX_WBITS
# Two empty blocks end a finished file, before gzip's 8 bytes. They tell damage from a cut.
ENDING = b"\x00\x00\xff\xff\x03\x00"
_LINE_STEPS = 60


def check_target(path: Path) -> None:
    """Refuse to record over anything but an older replay."""
    try:
        if path.is_dir():
            raise HanteiError(f"Cannot write {path}: it is a folder.")
        if not path.parent.is_dir():
            raise HanteiError(f"Cannot write {path}: there is no folder {path.parent}.")
        if not path.exists():
            return
        if path.is_file():
            with path.open("rb") as file:
                head = file.read(4096)
            if not head or is_replay(head):
                return
    except OSError as error:
        raise cannot_write(path, error) from None
    raise HanteiError(
        f"{path} is not a replay, so it is not overwritten. Give a name such as run.replay."
    )


def is_replay(head: bytes) -> bool:
    try:
        return FORMAT.encode() in zlib.decompressobj(GZIP).decompress(head, 40)
    except zlib.error:
        return False


def cannot_write(path: Path, error: OSError) -> HanteiError:
    return HanteiError(f"Cannot write {path}: {error.strerror}.")


def write_replay(path: Path, replay: Replay) -> None:
    """Write a whole replay, in place of the older file only once it is all there."""
    check_target(path)
    crash = replay.crash
    end = {"end": len(replay.tape)} | (
        {"error": crash.error, "input": crash.input and input_to_data(crash.input)} if crash else {}
    )
    packer = zlib.compressobj(wbits=GZIP)
    text = b"".join([_header(replay), *_steps(replay.tape, 0), _line(end)])
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(packer.compress(text) + packer.flush(zlib.Z_SYNC_FLUSH) + packer.flush())
        os.replace(draft, target)
    except OSError as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise cannot_write(path, error) from None


class GrowingFile:
    """A replay that is written as it is played, and can be read whenever the program is killed."""

    def __init__(self, path: Path, replay: Replay) -> None:
        self._file = path.open("wb", buffering=0)
        self._packer = zlib.compressobj(wbits=GZIP)
        self._write(_header(replay))

    def add(self, tape: Tape, after: int) -> None:
        """Write the steps that follow step `after`, in place of any written before."""
        self._write(b"".join(_steps(tape, after)))

    def close(self) -> None:
        self._file.close()

    def _write(self, text: bytes) -> None:
        self._file.write(self._packer.compress(text) + self._packer.flush(zlib.Z_SYNC_FLUSH))


def _header(replay: Replay) -> bytes:
    return _line(
        {
            "format": FORMAT,
            "version": replay.version,
            "engine": replay.engine,
            "game": replay.game,
            "seed": replay.seed,
            "saved": replay.saved,
            "demo": replay.demo,
            "language": replay.language,
            "checksum": replay.tape.checksums[0],
        }
    )


def _steps(tape: Tape, after: int) -> Iterator[bytes]:
    for before in range(after, len(tape), _LINE_STEPS):
        steps = range(before + 1, min(before + _LINE_STEPS, len(tape)) + 1)
        checksums = "".join(f"{tape.checksums[step]:08x}" for step in steps)
        runs = to_runs(map(tape.input, steps))
        yield _line({"after": before, "input": runs, "checksums": checksums})


def _line(data: dict[str, Any]) -> bytes:
    text = json.dumps(data, separators=(",", ":"), default=_plain, skipkeys=True).encode()
    return b"%08x %s\n" % (zlib.crc32(text), text)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else repr(value)
