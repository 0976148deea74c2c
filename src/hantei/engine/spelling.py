"""Warnings for a misspelt hook or class attribute, which would otherwise just do nothing."""

import inspect
import warnings
from collections.abc import Collection, Mapping

# An object's body is made from these, before its `start` is called.
READ_ONCE = ("size", "kind", "layer", "hits", "hit_scale", "hit_box", "body_options")

# What other engines and other spellings call our names.
_FOREIGN = {
    "oncollide": "on_collision",
    "oncollisionenter": "on_collision",
    "oncollisionstay": "on_stay",
    "oncollisionexit": "on_exit",
    "onupdate": "update",
    "ondraw": "draw",
    "onstart": "start",
    "onfinish": "finish",
    "colour": "color",
}


def is_slip(written: str, meant: str, strict: bool = False) -> bool:
    """Whether two names differ only in case, underscores and one wrong, lost or swapped letter.

    Short nouns lie close together (shape, shake; order, border), so `strict` allows only a swap.
    """
    a, b = (name.lower().replace("_", "") for name in (written, meant))
    if a == b or _FOREIGN.get(a) == meant:
        return True
    while a and b and a[0] == b[0]:
        a, b = a[1:], b[1:]
    swapped = len(a) > 1 and a[:2] == b[1::-1] and a[2:] == b[2:]
    return swapped or (not strict and (a[1:] == b[1:] or a[1:] == b or a == b[1:]))


def check_class(cls: type, base: type, hooks: Collection[str], settings: Collection[str]) -> None:
    """Look over a new subclass of `base`, as it is defined."""
    for name, value in vars(cls).items():
        is_method = inspect.isfunction(value)
        if name in hooks and is_method:
            _check_arguments(cls, base, name)
        if name.startswith("_") or name.isupper() or any(hasattr(b, name) for b in cls.__bases__):
            continue
        for meant in hooks if is_method else settings:
            if meant in vars(cls) or name.startswith(meant):
                continue
            if is_slip(name, meant, strict=not is_method and len(meant) < 7):
                warnings.warn(
                    f"hantei never uses {cls.__name__}.{name}. Did you mean {meant!r}?",
                    stacklevel=3,
                )
                break


def warn_of_late_settings(thing: object, given: Mapping[str, object]) -> None:
    """`given` holds the settings that the object's body was made from."""
    for name, value in given.items():
        now = getattr(thing, name)
        if now is not value and now != value:
            cls = type(thing).__name__
            warnings.warn(
                f"{cls}.start sets {name} too late: the body has been made. Write {name} = {now!r} "
                f"in the class, or give it to one object with {cls}(x, y, {name}={now!r}).",
                stacklevel=3,
            )


def _check_arguments(cls: type, base: type, hook: str) -> None:
    wanted = list(inspect.signature(getattr(base, hook)).parameters)
    try:
        inspect.signature(getattr(cls, hook)).bind(*wanted)
    except TypeError:
        raise TypeError(
            f"{cls.__name__}.{hook} takes the wrong arguments. "
            f"Write: def {hook}({', '.join(wanted)}):"
        ) from None
