"""What a player does in any of the games."""

import hantei as ht
from hantei.engine.core.game import game_state


def hold(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


def tap(game, *buttons, wait=0):
    for button in buttons:
        game.step({button})
        game.step()
    hold(game, wait)


def choose(game, *labels):
    """Go down the menu to each label in turn, press A, and wait for the next scene to settle."""
    for label in labels:
        hold(game, 31)
        menu = game.scene.first(ht.Menu)
        for _ in menu.items:
            if menu.items[menu.selected].label != label:
                tap(game, "right" if isinstance(game.scene, ht.StageSelectScreen) else "down")
        assert menu.items[menu.selected].label == label
        game.step({"a"})
    hold(game, 31)


def leave(game, way):
    """`way` is "close the window", or an item of the pause menu."""
    if way == "close the window":
        game_state(game).close()
    else:
        game.step(ht.Input.of(escape=True))
        choose(game, way)
