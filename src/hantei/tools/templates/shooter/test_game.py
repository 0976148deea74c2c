"""Plays the game with no window. Run it with: python -m unittest"""

import unittest
from unittest.mock import patch

import hantei as ht

with patch("hantei.run"):  # So that the last line of main.py opens no window.
    import main


def play(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


class GameTest(unittest.TestCase):
    def test_a_shot_destroys_the_enemy_ahead(self):
        game = ht.Game(main.Play)
        ship = game.scene.first(main.Ship)
        enemy = game.scene.add(main.Enemy(ship.x, ship.y - 150))
        play(game, 1, "a")
        play(game, 20)
        self.assertTrue(enemy.removed)
        self.assertEqual(game.score, 10)

    def test_meeting_an_enemy_ends_the_game(self):
        game = ht.Game(main.Play)
        ship = game.scene.first(main.Ship)
        game.scene.add(main.Enemy(center=ship.center))
        play(game, 1)
        self.assertIsInstance(game.scene, ht.GameOverScreen)
