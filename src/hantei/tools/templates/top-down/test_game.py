"""Plays the game with no window. Run it with: python -m unittest"""

import unittest

import main

import hantei as ht


def play(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


class GameTest(unittest.TestCase):
    def test_fire_destroys_a_slime(self):
        game = ht.Game(main.Play)
        hero = game.scene.first(main.Hero)
        slime = game.scene.add(main.Slime(center=hero.center + ht.Vec(0, 60)))
        play(game, 10, "a")
        self.assertTrue(slime.removed)

    def test_a_door_opens_only_with_a_key(self):
        game = ht.Game(main.Play)
        hero = game.scene.first(main.Hero)
        door = game.scene.add(main.Door(center=hero.center + ht.Vec(0, 50)))
        play(game, 15, "down")
        self.assertFalse(door.removed)
        game.scene.add(main.Key(center=hero.center))
        play(game, 10, "up")
        play(game, 20, "down")
        self.assertTrue(door.removed)
