"""From the buttons of each action to the input of a step."""

from collections.abc import Iterable, Sequence
from typing import Any

from hantei.engine.input.pad import Actions, Pad, buttons_of
from hantei.engine.input.step_input import Input

Action = str | Iterable[str] | Input


def combinations(*groups: Sequence[str]) -> tuple[str, ...]:
    """Every action that holds at most one button of each group.

    >>> combinations(("left", "right"), ("a",))
    ('', 'left', 'right', 'a', 'left a', 'right a')
    """
    actions = [""]
    for group in groups:
        actions += [f"{held} {button}".strip() for button in group for held in actions]
    return tuple(actions)


DEFAULT_ACTIONS = combinations(("left", "right"), ("up", "down"), ("a",))


def inputs_of(actions: Sequence[Action], own_names: Actions | None) -> tuple[Input, ...]:
    """`own_names` are the game's for buttons. Each stands for the first of its buttons."""
    if not isinstance(actions, list | tuple) or not actions:
        raise TypeError(
            "actions must be a list with the buttons of each action, "
            f'as in ["", "left", "right", "left a"], not {actions!r}.'
        )
    pad = Pad(own_names)
    return tuple(_input_of(action, pad) for action in actions)


def _input_of(action: Any, pad: Pad) -> Input:
    if isinstance(action, Input):
        return action
    if not isinstance(action, Iterable):
        raise TypeError(f'An action is its buttons, such as "left a" or "", not {action!r}.')
    names = action.split() if isinstance(action, str) else action
    try:
        return Input.of([buttons_of(pad, name)[0] for name in names])
    except ValueError:
        if isinstance(action, str) and ("+" in action or "," in action):
            raise ValueError(
                f'Only spaces go between an action\'s buttons, as in "left a", not {action!r}.'
            ) from None
        raise
