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
    def test_the_hero_jumps_and_comes_down(self):
        game = ht.Game(main.Play)
        hero = game.scene.first(main.Hero)
        play(game, 30)
        ground = hero.y
        play(game, 10, "a")
        self.assertLess(hero.y, ground)
        play(game, 90)
        self.assertTrue(hero.body.on_ground)

    def test_a_coin_counts_once(self):
        game = ht.Game(main.Play)
        hero = game.scene.first(main.Hero)
        game.scene.add(main.Coin(center=hero.center))
        play(game, 10)
        self.assertEqual(game.score, 1)

    def test_taking_every_coin_ends_the_game(self):
        game = ht.Game(main.Play)
        hero = game.scene.first(main.Hero)
        for coin in game.scene.all(main.Coin):
            coin.teleport(hero.x, hero.y)
        play(game, 1)
        self.assertIsInstance(game.scene, ht.GameOverScreen)
