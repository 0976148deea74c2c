"""Plays the game with no window. Run it with: python -m unittest"""

import unittest

import main
from demo import demo_player

import hantei as ht


def new_game(first_scene=main.Play, **saved):
    return ht.Game(first_scene, players=(1, 2), saved={"name": "Wren", **saved})


def play(game, steps, *buttons):
    for _ in range(steps):
        game.step(buttons)


class GameTest(unittest.TestCase):
    def test_the_demo_player_lights_the_beacon(self):
        game = new_game()
        while not isinstance(game.scene, ht.GameOverScreen) and game.steps < 6000:
            game.step(demo_player(game) or ["a"] * (game.steps % 2))
        self.assertEqual(game.saved["bag"]["ember"], 0)

    def test_the_sword_cuts_only_what_is_in_front(self):
        game = new_game(bag={"sword": 1})
        hero = game.scene.first(main.Hero)
        play(game, 1, "right")
        ahead = game.scene.add(main.Bush(center=hero.center + (44, 0)))
        behind = game.scene.add(main.Bush(center=hero.center - (44, 0)))
        play(game, 15, "a")
        self.assertEqual((ahead.removed, behind.removed), (True, False))

    def test_the_name_and_the_bag_are_saved_and_what_was_taken_stays_gone(self):
        game = new_game(main.NewGame)
        game.step(ht.Input.of(text="はな\n"))
        play(game, 60)
        game.scene.rooms.go_to("wood/k")
        play(game, 5)
        later = new_game(**game.saved)
        later.scene.rooms.go_to("wood/k")
        play(later, 5)
        self.assertEqual((later.saved["name"], later.scene.bag), ("はな", {"key": 1}))

    def test_a_second_player_joins_and_leaves(self):
        game = new_game()
        game.step(ht.Input.of((), {"a"}))
        followed = [camera.target.player for camera in game.scene.cameras]
        self.assertEqual(followed, [0, 1])
        game.step(ht.Input.of(unplugged=[1]))
        self.assertEqual(len(game.scene.all(main.Hero)), 1)
