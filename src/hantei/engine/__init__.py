"""The game loop, scenes, game objects and what they use."""

from importlib import import_module
from typing import Any

from hantei.engine.core.parts import Parts


def _on_first_use(module: str, name: str) -> Any:
    """A part that a game may never need, and that itself imports the core."""

    def call(*arguments: Any) -> Any:
        return getattr(import_module(f"{__name__}.{module}"), name)(*arguments)

    return call


Parts.renderer = _on_first_use("drawing.game_renderer", "GameRenderer")
Parts.history = _on_first_use("rewind.history", "History")
Parts.snapshot = _on_first_use("rewind.snapshot", "Snapshot")
Parts.pause_screen = _on_first_use("ui.screens.pause", "PauseScreen")
Parts.load_level = _on_first_use("levels.loading", "load_into")
Parts.load_world = _on_first_use("levels.world_loading", "load_world_into")
