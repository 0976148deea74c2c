"""Warnings for a misspelt hook, a late setting and other slips that would just do nothing."""

import inspect
import warnings
from collections.abc import Collection, Iterable
from operator import attrgetter

# An object's body is made from these, before its `start` is called.
READ_ONCE = ("size", "kind", "layer", "hits", "hit_scale", "hit_box", "body_options")
read_once = attrgetter(*READ_ONCE)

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
_EVENT_HOOKS = (
    *("on_key_down", "on_key_up", "on_key_press", "on_key_release"),
    *("on_mouse_down", "on_mouse_up", "on_mouse_press", "on_mouse_release"),
)
# What a game assigns as it runs, where a misspelt name just makes a new attribute.
_ASSIGNED = ("velocity", "visible", "image", "color", "angle", "alpha", "flip_x", "flip_y")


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
            if inspect.isgeneratorfunction(value) or inspect.iscoroutinefunction(value):
                warnings.warn(
                    f"Nothing in {cls.__name__}.{name} will run, as a hook cannot wait. Move its "
                    "lines to a method of their own with yield, and call self.sequence(self.NAME).",
                    stacklevel=3,
                )
        if is_method and name in ("_init_", "_init__", "__init_", "___init___", "__innit__"):
            message = f"Python never calls {cls.__name__}.{name}. Did you mean '__init__'?"
            warnings.warn(message, stacklevel=3)
        elif is_method and name in _EVENT_HOOKS:
            warnings.warn(
                f"hantei never calls {cls.__name__}.{name}. Read the input in update, as in "
                'self.pad.pressed("a") or self.game.mouse.pressed("left").',
                stacklevel=3,
            )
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


def warn_of_late_settings(thing: object, given: tuple[object, ...]) -> None:
    """`given` holds the settings that the object's body was made from."""
    settings = read_once(thing)
    if settings == given:
        return
    for name, value, now in zip(READ_ONCE, given, settings, strict=True):
        if now is not value and now != value:
            cls = type(thing).__name__
            warnings.warn(
                f"{cls}.start sets {name} too late: the body has been made. Write {name} = {now!r} "
                f"in the class, or give it to one object with {cls}(x, y, {name}={now!r}).",
                stacklevel=4,
            )


def warn_of_no_body(thing: object, listens: bool, has_picture: bool) -> None:
    """For an object that has started with no outline. A spawner or the like needs none."""
    cls = type(thing).__name__
    if has_picture:
        warnings.warn(
            f"{cls} meets nothing, as it had no picture to take a size from when it was added. "
            "Give its class a size, shape or image, or kind = None if it is only to be seen.",
            stacklevel=4,
        )
    elif listens:
        warnings.warn(
            f"{cls}.on_collision is never called: give {cls} a size, shape or image.", stacklevel=4
        )


def warn_of_dropped_place(thing: object, has_outline: bool) -> None:
    """For an object at 0, 0 whose `__init__` did not call the one that it overrides."""
    parameters = [*inspect.signature(type(thing).__init__).parameters][1:]
    if "x" in parameters or (parameters and has_outline):
        warnings.warn(
            f"This {type(thing).__name__} is at 0, 0, as its __init__ does not pass its place on. "
            "Begin it with super().__init__(x, y).",
            stacklevel=4,
        )


def warn_of_misspelt_assignments(things: Iterable[object], checked: set[str]) -> None:
    """`things` has one object of each class, and `checked` the names looked at before."""
    for thing in things:
        cls = type(thing)
        for name in [name for name in vars(thing) if name not in checked]:
            checked.add(name)
            if name.startswith("_") or hasattr(cls, name):
                continue
            for meant in _ASSIGNED:
                if not name.startswith(meant) and is_slip(name, meant, strict=len(meant) < 7):
                    message = f"hantei never uses {cls.__name__}.{name}. Did you mean {meant!r}?"
                    warnings.warn(message, stacklevel=2)


def _check_arguments(cls: type, base: type, hook: str) -> None:
    wanted = list(inspect.signature(getattr(base, hook)).parameters)
    try:
        inspect.signature(getattr(cls, hook)).bind(*wanted)
    except TypeError:
        raise TypeError(
            f"{cls.__name__}.{hook} takes the wrong arguments. "
            f"Write: def {hook}({', '.join(wanted)}):"
        ) from None
