"""The contents of every object that a game can reach, to be put back into the same objects.

Nothing is replaced by a copy, so handles, closures and bound methods all stay valid. What a large
game has thousands of is saved here, into a few flat lists. `savers.py` has everything else.
"""

from __future__ import annotations

import gc
from itertools import count
from typing import Any

import cython

from hantei.engine.core.game_object import GameObject
from hantei.engine.rewind.savers import (
    ATTRIBUTES,
    DICT,
    OBJECT_TABLE,
    WORLD,
    UndoLog,
    savers_of_class,
)
from hantei.media.audio.audio import player_of

if not cython.compiled:
    from hantei.engine.core.object_record import ObjectRecord, record_of
    from hantei.physics.body import Body

_serial_numbers = count(1)
_END_OF_DICT = object()


class Keyframe:
    """A game, the variables of its file, or both, at one moment.

    Attributes:
        obstacle: Something that it holds which cannot go back, such as a generator; or None.
        size: Roughly how many bytes it keeps.
    """

    obstacle: Any
    size: int
    undo: list[Any]
    dicts: list[Any]  # Each dict, then its keys and values in turn, then _END_OF_DICT.
    records: list[Any]  # Each record, then its copy.
    owners: list[Any]  # Each body, then its owner.
    tables: list[Any]
    worlds: list[Any]

    def __init__(self, game: Any, script: dict[str, Any] | None) -> None:
        self.dicts, self.records, self.owners, self.tables, self.worlds = [], [], [], [], []
        self.size, log = 0, UndoLog()
        roots = [game]
        if game is not None:
            player = player_of(game.audio)
            sound = player.state()
            log.undo.append((player.restore, sound))
            roots += sound.loops
        if script is not None:
            roots += log.script(script)
        # Nothing made here is garbage, and each collection would go through all of it again.
        collecting = gc.isenabled()
        gc.disable()
        try:
            Walk(self, log, game).save_all(roots)
        finally:
            if collecting:
                gc.enable()
        self.undo, self.obstacle = log.undo, log.obstacle
        self.size += log.size + 8 * len(self.dicts) + 120 * len(self.records)

    def restore(self) -> None:
        items, i = self.dicts, 0
        while i < len(items):
            live = items[i]
            live.clear()
            i += 1
            while items[i] is not _END_OF_DICT:
                live[items[i]] = items[i + 1]
                i += 2
            i += 1
        record: ObjectRecord
        for i in range(0, len(self.records), 2):
            record = self.records[i]
            record.load(self.records[i + 1])
            if record.group is not None and type(record.thing) is not record.group.kind:
                vars(object)["__class__"].__set__(record.thing, record.group.kind)
        for table, added, records in self.tables:
            table.added = added
            table.reindex(records)
        body: Body
        for i in range(0, len(self.owners), 2):
            body = self.owners[i]
            body.owner = self.owners[i + 1]
        for action, *arguments in self.undo:
            action(*arguments)
        # Last, because an array that the game holds may be a view of a swarm.
        for world, snapshot in self.worlds:
            world.restore(snapshot)


class Walk:
    """A depth-first search from the roots, which fills a keyframe."""

    keyframe: Keyframe
    log: Any
    game: Any
    last_scene: Any
    serial: int
    pending: list[Any]
    seen: dict[int, Any]  # Holding each object keeps its id from being used again meanwhile.
    savers_by_class: dict[Any, Any]

    def __init__(self, keyframe: Keyframe, log: Any, game: Any) -> None:
        self.keyframe, self.log, self.game = keyframe, log, game
        self.serial, self.last_scene = next(_serial_numbers), None
        self.pending, self.seen, self.savers_by_class = [], {}, {}

    def save_all(self, roots: list[Any]) -> None:
        for value in roots:
            self.hold(value)
        while self.pending and self.log.obstacle is None:
            value = self.pending.pop()
            if issubclass(type(value), GameObject) and record_of(value).thing is value:
                self.save_object(record_of(value))
            elif id(value) not in self.seen:
                self.seen[id(value)] = value
                self.save(value, None)

    def hold(self, value: Any) -> None:
        """Put a value on the list to visit, unless it can never change."""
        kind = type(value)
        if kind is not float and kind is not int and kind is not bool and self.savers_of(kind):
            self.pending.append(value)

    def savers_of(self, kind: Any) -> list[Any]:
        found: list[Any] | None = self.savers_by_class.get(kind)
        if found is None:
            found = self.savers_by_class[kind] = savers_of_class(kind)
        return found

    def save_object(self, record: ObjectRecord) -> None:
        """A mark on the record does for game objects what `seen` does for the rest."""
        if record.saved_by != self.serial:
            record.saved_by = self.serial
            self.keyframe.records.append(record)
            self.keyframe.records.append(record.copy())
            self.save(record.thing, record if record.present else None)

    def save(self, value: Any, record: ObjectRecord | None) -> None:
        for saver in self.savers_of(type(value)):
            if saver is ATTRIBUTES:
                self.save_dict(value.__dict__, record)
            elif saver is DICT:
                self.save_dict(value, None)
                for key in value:
                    self.hold(key)
            elif saver is OBJECT_TABLE:
                self.save_table(value)
            elif saver is WORLD:
                self.save_world(value)
            else:
                for held in saver(self.log, value):
                    self.hold(held)

    def save_dict(self, live: dict[Any, Any], record: ObjectRecord | None) -> None:
        """Given the record of the dict's owner, it skips what its scene leads to anyway."""
        items, scene = self.keyframe.dicts, None if record is None else record.scene
        if scene is not self.last_scene:
            self.last_scene = scene
            self.hold(scene)
        items.append(live)
        for key, value in live.items():
            items.append(key)
            items.append(value)
            if record is None or not (
                value is record or value is record.body or value is self.game or value is scene
            ):
                self.hold(value)
        items.append(_END_OF_DICT)

    def save_table(self, table: Any) -> None:
        records = list(table.records.values())
        self.keyframe.tables.append((table, table.added, records))
        for record in records:
            self.save_object(record)

    def save_world(self, world: Any) -> None:
        keyframe, bodies, swarms = self.keyframe, world.bodies, world.swarms
        keyframe.worlds.append((world, world.snapshot()))
        keyframe.size += 1000 + 500 * len(bodies) + 120 * sum(map(len, swarms))
        body: Body
        for body in bodies:
            keyframe.owners.append(body)
            keyframe.owners.append(body.owner)
            self.hold(body.owner)
        for swarm in swarms:
            self.hold(swarm)
