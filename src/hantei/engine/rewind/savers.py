"""How each sort of value is saved, so that it can be put back into the same object."""

import array
import collections
import enum
import functools
import io
import random
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import numpy as np

from hantei.engine.core.object_record import ObjectRecord
from hantei.engine.core.object_table import ObjectTable
from hantei.engine.core.watched import Watched
from hantei.engine.scripts.loop import Loop, position_of, values_in
from hantei.geometry import Vec
from hantei.levels.model import Layer, Level, LevelObject
from hantei.media.audio.voice import Voice
from hantei.physics import Body, Contact, Swarm, TileMap, World
from hantei.physics.inspection import save_tiles

_PLAIN = frozenset({int, float, bool, str, bytes, complex, range, type(None), Vec, ObjectRecord})
# Their objects are values, or pictures and sounds, which hold no state of the game's.
_VALUE_PACKAGES = ("hantei.geometry", "hantei.media", "hantei.levels", "hantei.physics", "numpy")
_OUTSIDE_THE_GAME = ("hantei.engine.rewind", "hantei.engine.drawing.game_renderer")
_PYGAME_NUMBERS = ("Rect", "FRect", "Vector2", "Vector3")
_LEVEL_GEOMETRY = frozenset({"shapes", "points", "path"})
_ABSENT = object()

Saver = Callable[["UndoLog", Any], Iterable[Any]]


ATTRIBUTES, DICT, OBJECT_TABLE, WORLD = "attributes", "dict", "object table", "world"


class UndoLog:
    """Each saver notes how to undo later changes to a value, and returns what the value holds.

    Attributes:
        undo: Functions, each followed by its arguments.
        size: Roughly how many bytes those keep.
        obstacle: Something met that cannot go back, such as a generator; or None.
    """

    def __init__(self) -> None:
        self.undo: list[tuple[Any, ...]] = []
        self.size = 0
        self.obstacle: object = None

    def _other_dict(self, live: dict[Any, Any]) -> Iterable[Any]:
        self.undo.append((_refill_mapping, live, list(live.items())))
        self.size += 200 + 100 * len(live)
        return (*live.values(), *live)

    def _collection(self, live: Any) -> Iterable[Any]:
        kept = tuple(live)
        self.undo.append((_refill, live, kept))
        self.size += 120 + 16 * len(kept)
        return kept

    def _buffer(self, live: Any) -> Iterable[Any]:
        self.undo.append((live.__setitem__, slice(None), live[:]))
        self.size += sys.getsizeof(live)
        return ()

    def _numbers(self, live: Any) -> Iterable[Any]:
        self.undo.append((live.update, tuple(live)))
        return ()

    def _array(self, live: Any) -> Iterable[Any]:
        if live.flags.writeable:
            self.undo.append((np.copyto, live, live.copy()))
            self.size += live.nbytes
        return live.flat if live.dtype == object else ()

    def _slots(self, slots: list[Any], thing: Any) -> Iterable[Any]:
        values = [getattr(thing, slot.__name__, _ABSENT) for slot in slots]
        self.undo += [(_set_slot, thing, *pair) for pair in zip(slots, values, strict=True)]
        self.size += 100 * len(slots)
        return values

    def _cell(self, cell: Any) -> Iterable[Any]:
        try:
            value = cell.cell_contents
        except ValueError:  # Its variable has no value yet.
            self.undo.append((delattr, cell, "cell_contents"))
            return ()
        self.undo.append((setattr, cell, "cell_contents", value))
        return (value,)

    def _random(self, stream: Any) -> Iterable[Any]:
        self.undo.append((stream.setstate, stream.getstate()))
        self.size += 25_000
        return ()

    def _numpy_random(self, stream: Any) -> Iterable[Any]:
        self.undo.append((setattr, stream.bit_generator, "state", stream.bit_generator.state))
        return ()

    def _old_numpy_random(self, stream: Any) -> Iterable[Any]:
        self.undo.append((stream.set_state, stream.get_state(legacy=False)))
        return ()

    def _loop(self, loop: Loop) -> Iterable[Any]:
        position = position_of(loop.source)
        if position is None:
            self.obstacle = loop.source
            return ()
        self.undo.append((setattr, loop, "source", position))
        return values_in(position)

    def _iterator(self, iterator: Any) -> Iterable[Any]:
        if getattr(iterator, "gi_frame", "unfinished") is not None:
            self.obstacle = iterator
        return ()

    def _tilemap(self, tilemap: TileMap) -> Iterable[Any]:
        self.undo.append((save_tiles(tilemap),))
        return ()

    def _handle(self, handle: Any) -> Iterable[Any]:
        self.undo.append((setattr, handle, "owner", handle.owner))
        return (handle.owner,)

    def _level_part(self, part: Any) -> Iterable[Any]:
        """Skips its geometry, which is immutable, and its art, which is in a value package."""
        self.undo.append((_refill_mapping, vars(part), list(vars(part).items())))
        return [value for name, value in vars(part).items() if name not in _LEVEL_GEOMETRY]

    def script(self, variables: dict[str, Any]) -> list[Any]:
        """A game's own file: its variables, its classes' variables, and the global `random`."""
        own = {name: value for name, value in variables.items() if not name.startswith("__")}
        self.undo += [(variables.update, own), (random.setstate, random.getstate())]
        held = list(own.values())
        for cls in own.values():
            mine = isinstance(cls, type) and cls.__module__ == variables.get("__name__")
            if mine and not issubclass(cls, enum.Enum):
                for name, value in vars(cls).items():
                    plain = isinstance(value, Watched) or not hasattr(value, "__get__")
                    if plain and not name.startswith(("__", "_abc")):
                        self.undo.append((setattr, cls, name, value))
                        held.append(value)
        return held


@functools.lru_cache(maxsize=1024)
def savers_of_class(kind: type) -> list[Saver | str]:
    """What saves an instance of this class. A name stands for one of the keyframe's own."""
    if kind in _PLAIN:
        return []
    special: dict[Any, Saver | str | None] = {
        (type, types.CodeType, types.ModuleType, enum.Enum, io.IOBase, random.SystemRandom): None,
        World: WORLD,
        ObjectTable: OBJECT_TABLE,
        Voice: ATTRIBUTES,
        Loop: UndoLog._loop,
        TileMap: UndoLog._tilemap,
        (Body, Swarm): UndoLog._handle,
        Contact: lambda _, contact: (contact.a, contact.b),
        (Level, Layer, LevelObject): UndoLog._level_part,
        np.ndarray: UndoLog._array,
        random.Random: UndoLog._random,
        types.FunctionType: lambda _, function: _held_by_function(function),
        types.MethodType: lambda _, method: (method.__self__, method.__func__),
        types.BuiltinMethodType: lambda _, method: (method.__self__,),
        functools.partial: lambda _, call: (call.func, call.args, call.keywords),
        types.CellType: UndoLog._cell,
        types.MappingProxyType: lambda _, view: view.values(),
        types.SimpleNamespace: ATTRIBUTES,
    }
    if "numpy.random" in sys.modules:  # It is slow to load, and few games use it.
        special[np.random.Generator] = UndoLog._numpy_random
        special[np.random.RandomState] = UndoLog._old_numpy_random
    for kinds, saver in special.items():
        if issubclass(kind, kinds):
            return [saver] if saver else []
    module = str(kind.__module__)
    if module.startswith((*_VALUE_PACKAGES, *_OUTSIDE_THE_GAME)):
        return []
    if module.startswith("pygame") and kind.__name__ in _PYGAME_NUMBERS:
        return [UndoLog._numbers]
    savers = _container_savers(kind)
    if _is_standard(module):
        return [UndoLog._iterator] if issubclass(kind, Iterator) else savers
    if kind.__dictoffset__:
        savers.append(ATTRIBUTES)
    slots = [
        member
        for base in kind.__mro__
        if "__slots__" in vars(base)
        for member in vars(base).values()
        if isinstance(member, types.MemberDescriptorType)
    ]
    return [*savers, lambda log, thing: log._slots(slots, thing)] if slots else savers


def _container_savers(kind: type) -> list[Saver | str]:
    if issubclass(kind, dict):
        return [DICT if kind is dict else UndoLog._other_dict]
    if issubclass(kind, list | set | collections.deque):
        return [UndoLog._collection]
    if issubclass(kind, bytearray | array.array):
        return [UndoLog._buffer]
    return [lambda _, items: items] if issubclass(kind, tuple | frozenset) else []


def _is_standard(module: str) -> bool:
    """Whether it is Python's own. A game may well have a wave.py."""
    if module.partition(".")[0] not in sys.stdlib_module_names:
        return False
    file = getattr(sys.modules.get(module), "__file__", None)
    return not file or file.startswith((sys.base_prefix, sys.base_exec_prefix))


def _held_by_function(function: Any) -> Iterable[Any]:
    return (*(function.__closure__ or ()), function.__defaults__, function.__kwdefaults__)


def _refill(live: Any, kept: tuple[Any, ...]) -> None:
    live.clear()
    (live.update if isinstance(live, set) else live.extend)(kept)


def _refill_mapping(live: Any, kept: list[tuple[Any, Any]]) -> None:
    live.clear()
    for key, value in kept:
        live[key] = value


def _set_slot(thing: Any, slot: Any, value: Any) -> None:
    if value is not _ABSENT:
        slot.__set__(thing, value)
    elif hasattr(thing, slot.__name__):
        slot.__delete__(thing)
