"""Plays the game with no window. Run it with: python -m unittest"""

import unittest

import main

import hantei as ht


def play(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


class GameTest(unittest.TestCase):
    def test_a_served_ball_breaks_a_brick(self):
        game = ht.Game(main.Play)
        play(game, 1, "a")
        play(game, 90)
        self.assertGreater(game.score, 0)

    def test_the_paddle_stops_at_the_wall(self):
        game = ht.Game(main.Play)
        play(game, 120, "left")
        self.assertEqual(game.scene.first(main.Paddle).x, 20)

    def test_a_ball_that_falls_out_is_lost(self):
        game = ht.Game(main.Play)
        balls = game.scene.balls
        play(game, 1, "a")
        game.scene.ball.teleport(320, 600)
        play(game, 1)
        self.assertEqual(game.scene.balls, balls - 1)
