"""The input and the checksum of every step of a run."""

import json
import zlib
from array import array
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from hantei.engine.input.step_input import Input, input_from_data, input_to_data

_BLOCK = 256  # steps that are packed together


def to_runs(inputs: Iterable[Input]) -> list[Any]:
    """Plain data: each input once, after the number of steps for which it lasts."""
    return [[sum(1 for _ in same), input_to_data(state)] for state, same in groupby(inputs)]


def from_runs(runs: Iterable[Any]) -> list[Input]:
    return [state for count, data in runs for state in [input_from_data(data)] * count]


class Tape:
    """Steps are numbered from 1, and `checksums[0]` is the game's before any.

    Input is packed as it comes, so that an hour of play takes about a megabyte.
    """

    def __init__(self, first_checksum: int) -> None:
        self.checksums = array("I", [first_checksum])
        self._blocks: list[bytes] = []
        self._recent: list[Input] = []
        self._unpacked: tuple[bytes, list[Input]] = (b"", [])

    def __len__(self) -> int:
        return len(self.checksums) - 1

    def append(self, state: Input, checksum: int) -> None:
        self.checksums.append(checksum)
        self._recent.append(state)
        if len(self._recent) == _BLOCK:
            self._blocks.append(zlib.compress(json.dumps(to_runs(self._recent)).encode()))
            self._recent = []

    def input(self, step: int) -> Input:
        block, place = divmod(step - 1, _BLOCK)
        return self._block(block)[place]

    def cut(self, steps: int) -> None:
        """Keep only this many steps."""
        if steps < len(self):
            block, place = divmod(steps, _BLOCK)
            self._recent = self._block(block)[:place]
            del self._blocks[block:], self.checksums[steps + 1 :]

    def first(self, steps: int) -> "Tape":
        """A copy of the first so many steps."""
        copy = Tape(0)
        copy.load(self)
        copy.cut(steps)
        return copy

    def load(self, other: "Tape") -> None:
        """Become a copy of another tape."""
        self.checksums = other.checksums[:]
        self._blocks, self._recent = other._blocks[:], other._recent[:]

    def begins_with(self, other: "Tape") -> bool:
        count = len(other._blocks)
        return (
            self.checksums[: len(other) + 1] == other.checksums
            and self._blocks[:count] == other._blocks
            and self._block(count)[: len(other._recent)] == other._recent
        )

    def _block(self, number: int) -> list[Input]:
        if number == len(self._blocks):
            return self._recent
        packed = self._blocks[number]
        if self._unpacked[0] is not packed:
            self._unpacked = packed, from_runs(json.loads(zlib.decompress(packed)))
        return self._unpacked[1]
