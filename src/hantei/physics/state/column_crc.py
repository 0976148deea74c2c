"""The CRC-32 of a table's columns, one after another, reading again only those that changed.

Joining the CRCs of parts is zlib's `crc32_combine`: polynomial arithmetic over GF(2).
"""

from __future__ import annotations

from typing import Any
from zlib import crc32

import cython

if not cython.compiled:
    from hantei.geometry.native import copy_wholes
    from hantei.physics.state.table import Items, Table

POLYNOMIAL = 0xEDB88320
ONE = 0x80000000  # Bits are reflected: the highest is the constant term.
FEW_ROWS = 64  # Below this, reading everything is quicker.


class ColumnCrc(Table):
    """Holds a copy of the columns as they were last read, and the CRC of each."""

    crcs: Items
    shift: int  # Multiplying a CRC by this appends a column of zeros.

    def __init__(self) -> None:
        Table.__init__(self, 1, 1)
        self.crcs = Items()

    def bind(self) -> None:
        """Its columns have no names."""

    def add_to(self, total: int, table: Table, width: int) -> int:
        """Continue the CRC `total` over the table's first `width` columns."""
        count = table.count
        # Interpreted, comparing would take far longer than zlib does.
        if count < FEW_ROWS or not cython.compiled:
            return crc32(table.numbers[:width, :count].tobytes(), total)
        resized = count != self.count or width != self.width
        if resized:
            self.count = 0
            if width != self.width:
                self.width = width
                self.resize(count)
                self.crcs.fill(width, 0)
            self.reserve(count)
            self.count, self.shift = count, power_of_x(64 * count)
        for column in range(self.width):
            # Taken afresh, because another thread may grow the table while zlib works.
            live, kept = table.all_wholes, self.all_wholes
            source, copy, changes = column * table.capacity, column * self.capacity, 0
            for row in range(count):
                changes |= live[source + row] ^ kept[copy + row]
            if changes or resized:
                copy_wholes(live, source, kept, copy, count)
                numbers: Any = self.numbers[column, :count]
                self.crcs.item[column] = crc32(numbers)
            total = multiply(self.shift, total) ^ self.crcs.item[column]
        return total


def multiply(a: int, b: int) -> int:
    product = 0
    for bit in range(32):
        if a & (ONE >> bit):
            product ^= b
        b = (b >> 1) ^ (POLYNOMIAL if b & 1 else 0)
    return product


def power_of_x(exponent: int) -> int:
    power, square = ONE, ONE >> 1
    while exponent:
        if exponent & 1:
            power = multiply(power, square)
        square, exponent = multiply(square, square), exponent >> 1
    return power
