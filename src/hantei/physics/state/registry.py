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


class RemovedHandles:
    """The handles removed between two steps, so that contacts read later can still name them.

    Each points to the next, so the old ones are freed unless someone keeps old contacts.
    """

    by_id: dict[int, Any]
    later: list[RemovedHandles]  # At most one. Python frees nested lists without recursing.

    def __init__(self, by_id: dict[int, Any]) -> None:
        self.by_id = by_id
        self.later = []

    def followed_by(self, by_id: dict[int, Any]) -> RemovedHandles:
        if not self.by_id and not by_id:
            return self
        self.later = [RemovedHandles(by_id)]
        return self.later[0]
