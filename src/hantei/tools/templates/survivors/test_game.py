"""Plays the game with no window. Run it with: python -m unittest"""

import unittest

import main
from demo import demo_player

import hantei as ht


def play(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


class GameTest(unittest.TestCase):
    def test_the_demo_player_banishes_monsters_and_earns_a_gift(self):
        game = ht.Game(main.Play)
        while len(game.scenes) == 1 and game.steps < 1500:
            game.step(demo_player(game))
        self.assertGreaterEqual(game.score, 5)
        play(game, 60)
        play(game, 5, "a")
        self.assertEqual(sum(game.scene.gifts.values()), 1)

    def test_monsters_come_round_a_wall(self):
        game = ht.Game(main.Play)
        witch, monsters = game.scene.witch, game.scene.monsters
        witch.teleport(840, 580)  # Just inside the corner of the ruin.
        monsters.spawn(840, 480, hp=1000, speed=1.6)
        play(game, 260)
        self.assertLess(witch.hearts, 5)

    def test_dawn_ends_the_night_and_keeps_the_score(self):
        game = ht.Game(main.Play)
        game.scene.time_left, game.score = 5, 123
        play(game, 10)
        self.assertIsInstance(game.scene, ht.GameOverScreen)
        self.assertEqual(list(game.records.scores()), [123])
