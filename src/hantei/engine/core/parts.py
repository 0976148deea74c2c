"""What the core calls but does not import. The package `hantei.engine` hands these in."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from hantei.engine.input.step_input import Input
    from hantei.media.graphics.canvas import Canvas


class Renderer(Protocol):
    def draw(self, blend: float) -> "Canvas": ...


class StepHistory(Protocol):
    def step(self, state: "Input") -> None: ...
    def go_to(self, step: int) -> None: ...


class GameSnapshot(Protocol):
    """What `Game.snapshot` returns and `Game.restore` takes. It is not for storing on disk."""

    def restore(self) -> None: ...


class Parts:
    renderer: Callable[..., Renderer]
    history: Callable[..., StepHistory]
    snapshot: Callable[..., GameSnapshot]
    pause_screen: Callable[[], Any]
    load_level: Callable[..., Any]
    load_world: Callable[..., Any]
