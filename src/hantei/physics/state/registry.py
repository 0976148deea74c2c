"""The Python objects of a world: handles and shapes."""

from __future__ import annotations

from typing import Any

import cython  # noqa: F401


class Registry:
    """Shared with snapshots, and copied only when it is about to change."""

    by_id: dict[int, Any]  # Bodies, swarms and tile groups.
    shapes: list[Any]  # By slot, as it was added; only its form counts.
    hulls: list[Any]
    handles: list[Any]
    free_slots: list[int]
    freed_slots: list[int]  # Free from the next step on, when no index names them any more.
    shared: bool

    def __init__(self) -> None:
        self.by_id = {}
        self.shapes = []
        self.hulls = []
        self.handles = []
        self.free_slots = []
        self.freed_slots = []
        self.shared = False

    def own_copy(self) -> Registry:
        if not self.shared:
            return self
        copy = Registry()
        copy.by_id = self.by_id.copy()
        copy.shapes = self.shapes.copy()
        copy.hulls = self.hulls.copy()
        copy.handles = self.handles.copy()
        copy.free_slots = self.free_slots.copy()
        copy.freed_slots = self.freed_slots.copy()
        return copy
