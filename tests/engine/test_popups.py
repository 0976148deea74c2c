import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.testing import hold, start


class Scored(ht.Scene):
    background = "black"

    def start(self):
        self.popup("H", (100, 100))
        self.after(20, lambda: self.popup("H", (200, 100), "red"))


def letter(game, left):
    """The middle y and the brightness of the letter that is within 50 px right of `left`."""
    red = pygame.surfarray.array_red(game.render())[left : left + 50]
    rows = np.flatnonzero((red == red.max()).any(axis=0))
    return (rows[0] + rows[-1] + 1) / 2, red.max()


def test_each_popup_rises_28_px_and_fades_in_the_last_quarter_of_its_45_steps():
    game = start(Scored)
    hold(game, steps=40)
    assert letter(game, 75) == (72, pytest.approx(255 * 4 * 5 / 45, abs=2))
    assert letter(game, 175) == (pytest.approx(100 - 28 * (1 - (25 / 45) ** 3), abs=1), 255)
    hold(game, steps=5)
    assert (letter(game, 75)[1], letter(game, 175)[1]) == (0, 255)
    game.rewind(5)
    assert letter(game, 75)[0] == 72
