from dataclasses import replace

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.engine.core.compatibility import OF_FORMAT
from hantei.engine.runtime.setup import Setup


class Second(ht.Menu):
    player = 1


@pytest.mark.parametrize(
    ("make", "version", "heard"),
    [
        (ht.Menu, 2, [0, 1]),
        (lambda items: ht.Menu(items, player=0), 2, [0]),
        (lambda items: ht.Menu(items, player=1), 2, [1]),
        (Second, 2, [1]),
        (Second, 1, [0, 1]),
    ],
)
def test_whose_pad_drives_a_menu(make, version, heard):
    game = replace(Setup(ht.Scene, players=2), compatibility=OF_FORMAT[version]).new_game()
    chosen = []
    game.scene.add(make({"Go": lambda: chosen.append(game.steps - 1)}))
    game.step(ht.Input.of({"a"}, ()))
    game.step(ht.Input.of((), {"a"}))
    assert chosen == heard


def test_an_empty_menu_can_be_cancelled_filled_and_emptied():
    game, chosen = ht.Game(ht.Scene), []
    menu = game.scene.add(ht.Menu([], on_cancel=lambda: chosen.append("cancel")))

    def tap(*buttons):
        for button in buttons:
            game.step(ht.Input.of({button}, wheel=button == "x", mouse=(game.steps, 0)))
            game.step()
            game.render()

    tap("down", "left", "x", "a", "b")
    assert game.render().get_buffer().raw == ht.Game(ht.Scene).render().get_buffer().raw
    menu.items += [ht.MenuItem(name, lambda name=name: chosen.append(name)) for name in "pqr"]
    tap("up", "a")
    assert len(menu._boxes()) == 3
    del menu.items[1:]
    tap("a")
    menu.items.clear()
    tap("a")
    assert chosen == ["cancel", "r", "p"]


@pytest.mark.parametrize("value", [None, True, 0.5, "On", "A very long value indeed, as well"])
@pytest.mark.parametrize("width", [120, 260])
def test_a_long_label_stays_in_its_item_and_off_its_value(value, width):
    def columns(label, value):
        game = ht.Game(ht.Scene)
        item = ht.MenuItem(label, value=None if value is None else lambda: value)
        game.scene.add(ht.Menu([item], item_size=(width, 30), enabled=False))
        picture = pygame.surfarray.array3d(game.render())
        return np.flatnonzero((picture != picture[0, 0]).any(axis=(1, 2))), picture

    label = "An extraordinarily long label that no item could ever hold at any size"
    both, picture = columns(label, value)
    assert 320 - width / 2 <= both[0] and both[-1] < 320 + width / 2
    if value is not None and len(str(value)) < 9:
        alone, without = columns("", value)
        assert both[0] < alone[0] and (picture[alone[0] - 2 :] == without[alone[0] - 2 :]).all()
