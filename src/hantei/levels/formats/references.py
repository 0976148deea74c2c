"""Properties that point to objects, resolved once every object has been read."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from hantei.levels.model import Level, LevelObject, details_of


@dataclass(frozen=True)
class Reference:
    """Stands for an object until it can be looked up."""

    target: int | str
    level: str = ""


def resolve_references(level: Level, find: Callable[[Reference], LevelObject | None]) -> None:
    def resolved(value: Any) -> Any:
        if isinstance(value, Reference):
            return find(value)
        if isinstance(value, list):
            return [resolved(item) for item in value]
        if isinstance(value, dict):
            return {name: resolved(item) for name, item in value.items()}
        return value

    # This also copies lists and dicts, which objects of one template would otherwise share.
    owners: list[Any] = [level, *level.layers, *level.objects]
    for owner in owners:
        owner.properties = resolved(owner.properties)
    for item in level.objects:
        details_of(item).level = level
