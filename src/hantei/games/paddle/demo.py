"""A player for every mode. It sees the game and holds buttons, nothing more."""

import hantei as ht

from .court import Court


def demo_player(game: ht.Game) -> set[str] | None:
    scene = game.scene
    if not isinstance(scene, Court):
        return None
    gap = scene.ball.center.x - scene.bar.center.x
    return {"right"} if gap > 4 else {"left"} if gap < -4 else set()
