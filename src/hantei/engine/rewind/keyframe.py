"""The contents of every object that a game can reach, to be put back into the same objects.

Nothing is replaced by a copy, so handles, closures and bound methods all stay valid.
"""

import array
import collections
import enum
import functools
import io
import random
import sys
import types
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from hantei.geometry import Vec
from hantei.levels.model import Layer, Level, LevelObject
from hantei.media.audio.audio import player_of
from hantei.physics import Body, Contact, Swarm, TileMap, World

if TYPE_CHECKING:
    from hantei.engine.core.game import Game

_PLAIN = frozenset({int, float, bool, str, bytes, complex, range, type(None), Vec})
# Their objects are values, or pictures and sounds, which hold no state of the game's.
_VALUE_PACKAGES = ("hantei.geometry", "hantei.media", "hantei.levels", "hantei.physics", "numpy")
_HISTORY = "hantei.engine.rewind"
_PYGAME_NUMBERS = ("Rect", "FRect", "Vector2", "Vector3")
_LEVEL_GEOMETRY = frozenset({"shapes", "points", "path"})
_ABSENT = object()

Saver = Callable[[Any], Iterable[Any]]


class Keyframe:
    """A game, the variables of its file, or both, at one moment.

    Attributes:
        restorable: False if the game holds something that cannot go back, such as a generator.
        size: Roughly how many bytes it keeps.
    """

    def __init__(self, game: "Game | None", script: dict[str, Any] | None) -> None:
        self.restorable, self.size = True, 0
        self._dicts: list[tuple[Any, Any]] = []
        self._undo: list[tuple[Any, ...]] = []
        self._worlds: list[tuple[World, Any]] = []
        roots: list[Any] = [game]
        if game is not None:
            player = player_of(game.audio)
            self._undo.append((player.restore_music, player.wanted_music))
        if script is not None:
            roots += self._script(script)
        self._walk(roots)

    def restore(self) -> None:
        for live, kept in self._dicts:
            live.clear()
            live.update(kept)
        for action, *arguments in self._undo:
            action(*arguments)
        # Last, because an array that the game holds may be a view of a swarm.
        for world, snapshot in self._worlds:
            world.restore(snapshot)

    def _walk(self, pending: list[Any]) -> None:
        # Holding each object keeps its id from being used again during the walk.
        seen: dict[int, Any] = {}
        savers: dict[type, list[Saver]] = {}
        plain = set(_PLAIN)
        while pending and self.restorable:
            thing = pending.pop()
            if id(thing) in seen:
                continue
            seen[id(thing)], kind = thing, type(thing)
            if kind not in savers:
                savers[kind] = self._savers_of(kind)
                if not savers[kind]:
                    plain.add(kind)
            for save in savers[kind]:
                pending += [each for each in save(thing) if type(each) not in plain]

    def _savers_of(self, kind: type) -> list[Saver]:
        """What to call on an object of this class. Each saves a part and returns what it holds."""
        special: dict[Any, Saver | None] = {
            (type, types.ModuleType, enum.Enum, io.IOBase, random.SystemRandom): None,
            World: self._world,
            TileMap: self._tilemap,
            (Body, Swarm): self._handle,
            Contact: lambda contact: (contact.a, contact.b),
            (Level, Layer, LevelObject): self._level_part,
            np.ndarray: self._array,
            np.random.Generator: self._numpy_random,
            np.random.RandomState: self._old_numpy_random,
            random.Random: self._random,
            types.FunctionType: _held_by_function,
            types.MethodType: lambda method: (method.__self__, method.__func__),
            types.BuiltinMethodType: lambda method: (method.__self__,),
            functools.partial: lambda call: (call.func, call.args, call.keywords),
            types.CellType: self._cell,
            types.MappingProxyType: lambda view: view.values(),
            types.SimpleNamespace: self._attributes,
        }
        for kinds, saver in special.items():
            if issubclass(kind, kinds):
                return [saver] if saver else []
        module = str(kind.__module__)
        if module.startswith((*_VALUE_PACKAGES, _HISTORY)):
            return []
        if module.startswith("pygame") and kind.__name__ in _PYGAME_NUMBERS:
            return [self._numbers]
        savers = self._container_savers(kind)
        if _is_standard(module):
            return [self._iterator] if issubclass(kind, Iterator) else savers
        if kind.__dictoffset__:
            savers.append(self._attributes)
        slots = [
            member
            for base in kind.__mro__
            if "__slots__" in vars(base)
            for member in vars(base).values()
            if isinstance(member, types.MemberDescriptorType)
        ]
        return [*savers, functools.partial(self._slots, slots)] if slots else savers

    def _container_savers(self, kind: type) -> list[Saver]:
        if issubclass(kind, dict):
            return [self._dict if kind is dict else self._other_dict]
        if issubclass(kind, list | set | collections.deque):
            return [self._collection]
        if issubclass(kind, bytearray | array.array):
            return [self._buffer]
        return [iter] if issubclass(kind, tuple | frozenset) else []

    def _attributes(self, thing: Any) -> Iterable[Any]:
        return self._values(thing.__dict__)

    def _values(self, live: dict[Any, Any]) -> Iterable[Any]:
        kept = live.copy()
        self._dicts.append((live, kept))
        self.size += 200 + 50 * len(kept)
        return kept.values()

    def _dict(self, live: dict[Any, Any]) -> Iterable[Any]:
        return (*self._values(live), *live)

    def _other_dict(self, live: dict[Any, Any]) -> Iterable[Any]:
        self._undo.append((_refill_mapping, live, list(live.items())))
        self.size += 200 + 100 * len(live)
        return (*live.values(), *live)

    def _collection(self, live: Any) -> Iterable[Any]:
        kept = tuple(live)
        self._undo.append((_refill, live, kept))
        self.size += 120 + 16 * len(kept)
        return kept

    def _buffer(self, live: Any) -> Iterable[Any]:
        self._undo.append((live.__setitem__, slice(None), live[:]))
        self.size += sys.getsizeof(live)
        return ()

    def _numbers(self, live: Any) -> Iterable[Any]:
        self._undo.append((live.update, tuple(live)))
        return ()

    def _array(self, live: Any) -> Iterable[Any]:
        if live.flags.writeable:
            self._undo.append((np.copyto, live, live.copy()))
            self.size += live.nbytes
        return live.flat if live.dtype == object else ()

    def _slots(self, slots: list[Any], thing: Any) -> Iterable[Any]:
        values = [getattr(thing, slot.__name__, _ABSENT) for slot in slots]
        self._undo += [(_set_slot, thing, *pair) for pair in zip(slots, values, strict=True)]
        self.size += 100 * len(slots)
        return values

    def _cell(self, cell: Any) -> Iterable[Any]:
        try:
            value = cell.cell_contents
        except ValueError:  # Its variable has no value yet.
            return ()
        self._undo.append((setattr, cell, "cell_contents", value))
        return (value,)

    def _random(self, stream: Any) -> Iterable[Any]:
        self._undo.append((stream.setstate, stream.getstate()))
        self.size += 25_000
        return ()

    def _numpy_random(self, stream: Any) -> Iterable[Any]:
        self._undo.append((setattr, stream.bit_generator, "state", stream.bit_generator.state))
        return ()

    def _old_numpy_random(self, stream: Any) -> Iterable[Any]:
        self._undo.append((stream.set_state, stream.get_state(legacy=False)))
        return ()

    def _iterator(self, iterator: Any) -> Iterable[Any]:
        if getattr(iterator, "gi_frame", "unfinished") is not None:
            self.restorable = False
        return ()

    def _world(self, world: World) -> Iterable[Any]:
        snapshot = world.snapshot()
        self._worlds.append((world, snapshot))
        bodies, swarms = world.bodies, world.swarms
        self.size += 1000 + 500 * len(bodies) + 120 * sum(map(len, swarms))
        return (*bodies, *swarms)

    def _tilemap(self, tilemap: TileMap) -> Iterable[Any]:
        self._undo.append((tilemap._load, tilemap._save()))
        return ()

    def _handle(self, handle: Any) -> Iterable[Any]:
        self._undo.append((setattr, handle, "owner", handle.owner))
        return (handle.owner,)

    def _level_part(self, part: Any) -> Iterable[Any]:
        """Skips its geometry, which is immutable, and its art, which is in a value package."""
        self._attributes(part)
        return [value for name, value in vars(part).items() if name not in _LEVEL_GEOMETRY]

    def _script(self, variables: dict[str, Any]) -> list[Any]:
        """A game's own file: its variables, its classes' variables, and the global `random`."""
        own = {name: value for name, value in variables.items() if not name.startswith("__")}
        self._undo += [(variables.update, own), (random.setstate, random.getstate())]
        held = list(own.values())
        for cls in own.values():
            mine = isinstance(cls, type) and cls.__module__ == variables.get("__name__")
            if mine and not issubclass(cls, enum.Enum):
                for name, value in vars(cls).items():
                    if not name.startswith(("__", "_abc")) and not hasattr(value, "__get__"):
                        self._undo.append((setattr, cls, name, value))
                        held.append(value)
        return held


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
