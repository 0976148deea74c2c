"""Checks the tuning of a level's default hero, and reads it from the command line."""

from collections.abc import Iterable, Mapping
from typing import Any

from hantei._suggest import did_you_mean
from hantei.engine.controllers.platformer.tuning import CHECKS
from hantei.geometry import checks

_SWITCHES = ("drop_through", "keep_platform_speed")
# A level is played at 60 steps a second, and the solver neither swims nor crouches.
_FIXED = ("steps_per_second", "swim_speed", "crouch_height", "crouch_speed")
_NAMES = (*(name for name in CHECKS if name not in _FIXED), *_SWITCHES, "size")
_WORDS = {"true": True, "false": False, "on": True, "off": False, "none": None}
_LARGEST_HERO = 10_000


def checked_tuning(tuning: Mapping[str, Any]) -> dict[str, Any]:
    """The same as plain data. Raises ValueError for an unknown name or a bad value."""
    return {name: _checked(name, value) for name, value in tuning.items()}


def parse_tuning(settings: Iterable[str]) -> dict[str, Any]:
    """From texts such as "jump_height=150" and "size=24x36"."""
    tuning = {}
    for setting in settings:
        name, equals, text = (part.strip() for part in setting.partition("="))
        name = _known(name.replace("-", "_"))
        if not (equals and text):
            raise ValueError(f"{name} has no value. Write it as {name}=VALUE")
        value = _parsed(name, text.lower())
        tuning[name] = _checked(name, value)
    return tuning


def _known(name: str) -> str:
    if name not in _NAMES:
        hint = did_you_mean(name, _NAMES) or f" There are: {', '.join(sorted(_NAMES))}."
        raise ValueError(f"there is no setting {name!r}.{hint}")
    return name


def _parsed(name: str, text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    try:
        numbers = [float(part) for part in text.replace(",", "x").split("x")]
    except ValueError:
        return text
    if len(numbers) > 1:
        return numbers if name == "size" else text
    return int(numbers[0]) if numbers[0].is_integer() else numbers[0]


def _checked(name: str, value: Any) -> Any:
    if _known(name) in _SWITCHES:
        if value not in (True, False):
            raise ValueError(f"{name} must be true or false, not {value!r}")
        return bool(value)
    if name == "size":
        sides = value if isinstance(value, tuple | list) else (value, value)
        if len(sides) != 2 or not all(map(_is_number, sides)):
            raise ValueError(f"size must be a width and a height, such as 24x36, not {value!r}")
        return [checks.positive(name, side, _LARGEST_HERO) for side in sides]
    if not _is_number(value) and not (value is None and name.endswith("acceleration")):
        raise ValueError(f"{name} must be a number, not {value!r}")
    return CHECKS[name](name, value)


def _is_number(value: object) -> bool:
    return hasattr(value, "__float__") and not isinstance(value, bool)
