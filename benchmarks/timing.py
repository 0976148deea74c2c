"""Median CPU time a step, with the contenders taking turns so that noise falls on all alike."""

import gc
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median


@dataclass
class Contender:
    step: Callable[[], object]
    between: Callable[[], object] = lambda: None
    """Not timed: it puts back what has left the field, so that the density holds."""


def race(contenders: Mapping[str, Contender], rounds: int = 9, steps: int = 12) -> dict[str, float]:
    """Milliseconds a step. The first steps of each turn only warm the caches."""
    times: dict[str, list[float]] = {name: [] for name in contenders}
    gc.collect()
    gc.freeze()
    for _ in range(rounds):
        for name, contender in contenders.items():
            for step in range(steps + 2):
                contender.between()
                start = time.process_time()
                contender.step()
                if step >= 2:
                    times[name].append(time.process_time() - start)
    gc.unfreeze()
    return {name: 1000 * median(taken) for name, taken in times.items()}
