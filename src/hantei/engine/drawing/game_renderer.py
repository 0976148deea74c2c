"""Drawing a game: the backdrop, each scene that shows, and the transition."""

from hantei.engine.core.game import Game, game_state
from hantei.engine.core.scene import scene_state
from hantei.engine.drawing.scene_renderer import draw_backdrop, draw_scene
from hantei.media.graphics.canvas import Canvas


class GameRenderer:
    """Holds only what serves drawing, so rewinding leaves it alone."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._canvas: Canvas | None = None

    def draw(self, blend: float) -> Canvas:
        if self._canvas is None:
            self._canvas = Canvas(self._game.size, assets=self._game.assets)
        canvas, stack = self._canvas, game_state(self._game).stack
        scenes = stack.scenes
        bottom = max((i for i, scene in enumerate(scenes) if not scene.overlay), default=0)
        draw_backdrop(canvas, scenes[bottom].background)
        for scene in scenes[bottom:]:
            state, on_top = scene_state(scene), scene is scenes[-1]
            # A ready-made panel steps aside for the one on top of it.
            if on_top or state.draw_panel is None or not scene.overlay:
                draw_scene(scene, canvas, blend if state.moving else 1)
            if on_top and state.draw_panel is not None:
                state.draw_panel(canvas)
            if on_top and state.afterimage is not None and state.afterimage[0] == self._game.steps:
                state.afterimage[1](canvas)
        if stack.transition is not None:
            stack.transition.draw(canvas)
        return canvas
