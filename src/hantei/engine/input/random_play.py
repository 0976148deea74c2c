"""Random input for fuzzing a game, and the shrinking of input that makes it fail."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from hantei.engine.core.randomness import Random
from hantei.engine.input.reader import Players, player_counts
from hantei.engine.input.step_input import BUTTONS, MOUSE_BUTTONS, Input

_DIRECTIONS = BUTTONS[:4]
_LENGTHS = (1, 2, 4, 8, 15, 30, 60)
_MOST_LISTED = 20
_TYPED = ("a", "0", " ", "はな", "{%s}", "W" * 40, "\b", "\b\b\b", "\t", "\n", "\n")
_TYPING_STREAM = 0x7E87

Trial = Callable[[list[Input]], int | None]
"""Plays input from the start, and returns after how many steps it failed, if it did."""


def random_input(
    seed: int, players: Players, buttons: Sequence[str], screen: tuple[int, int] | None
) -> Iterator[Input]:
    """An endless stream. Sticks move if directions may; the mouse moves if `screen` is given.

    Now and then it types, which a game without a text field ignores.
    """
    random, sticks = Random(seed), all(name in buttons for name in _DIRECTIONS)
    typist = Random(seed ^ _TYPING_STREAM)

    def tilt() -> tuple[float, float]:
        moved = sticks and random.chance(0.25)
        return (random.uniform(-1, 1), random.uniform(-1, 1)) if moved else (0, 0)

    def held() -> list[str]:
        # Start is rare, or most of the run would be spent on the pause screen.
        return [name for name in buttons if random.chance(0.01 if name == "start" else 0.3)]

    while True:
        pads = [held() for _ in range(player_counts(players)[1])]
        state = Input.of(*pads, stick=tilt(), aim=tilt())
        if screen is not None and random.chance(0.4):
            pointer = Input.of(
                mouse=(random.randint(0, screen[0] - 1), random.randint(0, screen[1] - 1)),
                mouse_buttons=[name for name in MOUSE_BUTTONS if random.chance(0.3)],
                wheel=random.choice((0, 0, 0, 0, 1, -1)),
            )
            state = replace(pointer, _pads=state._pads)
        typed = typist.choice(_TYPED) if typist.chance(0.2) else ""
        yield replace(state, _edits=Input.of(text=typed)._edits)
        yield from [replace(state, _wheel=0)] * (random.choice(_LENGTHS) - 1)


def shrink(inputs: list[Input], trial: Trial, budget: int) -> list[Input]:
    """The shortest, simplest failing input found in about `budget` steps, by delta debugging."""
    best = inputs

    def improves(candidate: list[Input]) -> bool:
        nonlocal best, budget
        if budget <= 0 or candidate == best:
            return False
        budget -= len(candidate) + 1
        failed_after = trial(candidate)
        if failed_after is not None:
            best = candidate[:failed_after]
        return failed_after is not None

    before = None
    while before != best and budget > 0:
        before = best
        # Drop whole buttons and sticks first: the rest then often fails sooner.
        for simplify in _SIMPLIFIERS:
            improves([simplify(state) for state in best])
        size = max(1, len(best) // 2)
        while size and budget > 0:
            start = 0
            while start < len(best) and budget > 0:
                if not improves(best[:start] + best[start + size :]):
                    start += size
            size //= 2
        for step in reversed(range(1, len(best))):
            if step < len(best) and best[step - 1] != best[step]:
                improves(
                    [*best[: step - 1], _merged(*best[step - 1 : step + 1]), *best[step + 1 :]]
                )
    return best


def in_words(inputs: Sequence[Input]) -> str:
    """One line for each stretch of equal input; only the last few, if there are many."""
    lines, step = [], 1
    for state, same in groupby(inputs):
        count = sum(1 for _ in same)
        steps = f"step {step}" if count == 1 else f"steps {step}-{step + count - 1}"
        lines.append(f"  {steps}: {_held(state)}")
        step += count
    return "\n".join(["  ..."] * (len(lines) > _MOST_LISTED) + lines[-_MOST_LISTED:])


def _held(state: Input) -> str:
    parts = []
    for player, pad in enumerate(state._pads):
        names = [name for bit, name in enumerate(BUTTONS) if pad.buttons >> bit & 1]
        names += [f"stick {pad[1:3]}"] * any(pad[1:3]) + [f"aim {pad[3:]}"] * any(pad[3:])
        parts += [f"player {player + 1} {name}" if player else name for name in names]
    parts += [f"mouse at {state._mouse}"] * (state._mouse is not None)
    parts += [
        f"{n} click" for bit, n in enumerate(MOUSE_BUTTONS) if state._mouse_buttons >> bit & 1
    ]
    parts += [f"wheel {state._wheel}"] * bool(state._wheel)
    parts += [f"{edit.kind} {edit.text!r}" if edit.text else edit.kind for edit in state._edits]
    parts += [f"player {player + 1} unplugged" for player in state._unplugged]
    return ", ".join(parts) or "nothing"


def _merged(first: Input, second: Input) -> Input:
    """One step with the buttons of two."""
    pairs = zip(first._pads, second._pads, strict=True)
    return replace(second, _pads=tuple(b._replace(buttons=a.buttons | b.buttons) for a, b in pairs))


def _each_pad(keep: int, **zeroed: int) -> Callable[[Input], Input]:
    return lambda state: replace(
        state,
        _pads=tuple(pad._replace(buttons=pad.buttons & keep, **zeroed) for pad in state._pads),
    )


_SIMPLIFIERS: tuple[Callable[[Input], Input], ...] = (
    lambda state: Input(state._pads),
    lambda state: replace(state, _edits=()),
    lambda state: Input(state._pads, _edits=state._edits),
    lambda state: replace(state, _wheel=0),
    _each_pad(-1, aim_x=0, aim_y=0),
    _each_pad(-1, x=0, y=0),
    *(_each_pad(~(1 << bit)) for bit in range(len(BUTTONS))),
)
