"""Stamp a small picture at each member of a swarm, straight into a surface's pixels."""

from __future__ import annotations

from typing import Any

import cython

if not cython.compiled:
    from hantei.geometry.native import Pixels, Wholes, floor_whole, pixels, prefetch_pixel, wholes
    from hantei.physics.state.table import Items
    from hantei.physics.swarms.members import Members


class Stamps:
    """Pictures in a surface's own pixel format, each row padded to a multiple of four pixels.

    A pixel becomes its `colors` entry plus what `keeps` leaves of it: a mask of bits if every
    pixel is clear or opaque, and otherwise a share out of 256.
    """

    arrays: Any
    colors: Pixels
    keeps: Pixels
    layout: Wholes  # For each picture: first pixel, width, height, padded width.
    blended: bool
    left: int  # The surface's clip area.
    top: int
    right: int
    bottom: int
    pitch: int
    waiting: Items

    def __init__(self, colors: Any, keeps: Any, layout: Any, blended: bool) -> None:
        self.arrays = colors, keeps, layout
        self.colors = pixels(colors, 0, len(colors))
        self.keeps = pixels(keeps, 0, len(keeps))
        self.layout = wholes(layout, 0, len(layout))
        self.blended = blended
        self.waiting = Items()
        self.waiting.fill(24, 0)

    def draw(
        self,
        target: Any,
        pitch: int,
        clip: Any,
        members: Members,
        choices: Any,
        shift_x: float,
        shift_y: float,
        zoom: float,
        blend: float,
    ) -> None:
        self.left, self.top, self.right, self.bottom = clip
        self.pitch = pitch
        screen = pixels(target, 0, (self.bottom - 1) * pitch + self.right)
        chosen = wholes(choices, 0, len(choices))
        stride = 1 if len(choices) == members.count else 0
        waiting, queued = self.waiting.item, 0
        for i in range(members.count):
            entry = 4 * chosen[i * stride]
            w, h = self.layout[entry + 1], self.layout[entry + 2]
            x = members.x[i] + (members.previous_x[i] - members.x[i]) * (1.0 - blend)
            y = members.y[i] + (members.previous_y[i] - members.y[i]) * (1.0 - blend)
            x, y = (x + shift_x) * zoom + (1 - w) * 0.5, (y + shift_y) * zoom + (1 - h) * 0.5
            if self.left - w < x < self.right and self.top - h < y < self.bottom:  # NaN is neither.
                # Each waits for eight turns, while its pixels are fetched.
                place, column, row = 3 * (queued & 7), floor_whole(x), floor_whole(y)
                if queued >= 8:
                    self.stamp(screen, waiting[place], waiting[place + 1], waiting[place + 2])
                waiting[place], waiting[place + 1], waiting[place + 2] = entry, column, row
                queued += 1
                west, east = max(column, self.left), max(min(column + w, self.right) - 1, 0)
                for line in range(max(row, self.top), min(row + h, self.bottom)):
                    prefetch_pixel(screen, line * pitch + west)
                    prefetch_pixel(screen, line * pitch + east)
        for turn in range(max(queued - 8, 0), queued):
            place = 3 * (turn & 7)
            self.stamp(screen, waiting[place], waiting[place + 1], waiting[place + 2])

    def stamp(self, screen: Pixels, entry: int, x: int, y: int) -> None:
        colors, keeps, pitch = self.colors, self.keeps, self.pitch
        first, padded = self.layout[entry], self.layout[entry + 3]
        west, east = max(self.left - x, 0), min(self.right - x, padded)
        north, south = max(self.top - y, 0), min(self.bottom - y, self.layout[entry + 2])
        if self.blended or east - west < padded:
            for row in range(north, south):
                at, source = (y + row) * pitch + x, first + row * padded
                for k in range(west, east):
                    old, keep = screen[at + k], keeps[source + k]
                    if self.blended:
                        even = ((old & 0xFF00FF) * keep >> 8) & 0xFF00FF
                        odd = (((old >> 8) & 0xFF00FF) * keep >> 8) & 0xFF00FF
                        screen[at + k] = colors[source + k] + even + (odd << 8)
                    else:
                        screen[at + k] = colors[source + k] | (old & keep)
            return
        for four in range(padded >> 2):
            for row in range(north, south):
                # All four are read before any is written, which the compiler makes one operation.
                at, source = (y + row) * pitch + x + 4 * four, first + row * padded + 4 * four
                a = colors[source] | (screen[at] & keeps[source])
                b = colors[source + 1] | (screen[at + 1] & keeps[source + 1])
                c = colors[source + 2] | (screen[at + 2] & keeps[source + 2])
                d = colors[source + 3] | (screen[at + 3] & keeps[source + 3])
                screen[at], screen[at + 1], screen[at + 2], screen[at + 3] = a, b, c, d
