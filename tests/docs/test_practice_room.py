"""The practice room in plain pygame and with hantei is the same game."""

import random
import runpy
from pathlib import Path

import pygame

import hantei as ht

EXAMPLES = Path(__file__).parents[2] / "examples"
FOLDER = EXAMPLES / "practice_room"
KEYS = {"left": pygame.K_LEFT, "right": pygame.K_RIGHT, "a": pygame.K_SPACE}


def held(*stretches):
    return [set(buttons.split()) for buttons, steps in stretches for _ in range(steps)]


def plain_path(inputs, player):
    """Played through the file's own loop, by key events."""
    plain = runpy.run_path(str(FOLDER / "plain_pygame.py"))
    path, update = [], plain["Hero"].update

    def watched(hero, *arguments):
        update(hero, *arguments)
        path.append(hero.rect.topleft)

    plain["Hero"].update = watched
    player.steps, player.frames = len(inputs), 0
    player.keys = lambda frame: {KEYS[button] for button in inputs[frame]}
    plain["main"]()
    return path


def hantei_path(inputs):
    main = ht.testing.load(FOLDER / "with_hantei.py")
    game, path = ht.testing.start(main), []
    for buttons in inputs:
        game.step(buttons)
        path.append(game.scene.first(main.Hero).position)
    return path


def test_a_tour_of_the_room_takes_the_same_path_in_both(player):
    tour = held(
        *[("", 2), ("a", 35)],  # a free jump, with the button kept down
        *[("right", 20), ("a", 25)],  # into the ceiling
        *[("right", 40), ("left right", 2), ("right", 4)],  # into a wall
        *[("right a", 10), ("", 20)],  # rubbing up it, and on to it
        *[("left a", 25), ("left", 24)],  # up to the platform, and along it
    )
    path = plain_path(tour, player)
    assert path == hantei_path(tour)
    assert min(y for _, y in path[:37]) == 250 - 105
    assert min(y for _, y in path[57:82]) == 200
    assert {(330, 250), (200, 130)} <= set(path)

    # The difference that the page describes: moving across first, one falls off a ledge sooner.
    tour += held(("left", 1))
    assert (plain_path(tour, player)[-1], hantei_path(tour)[-1]) == ((90, 131), (90, 130))


def test_under_random_input_they_part_only_at_a_corner():
    plain = runpy.run_path(str(FOLDER / "plain_pygame.py"))
    main = ht.testing.load(FOLDER / "with_hantei.py")
    tiles, same_steps = plain["TileMap"](plain["ROOM"]), 0
    for seed in range(40):
        dice, hero, game = random.Random(seed), plain["Hero"](tiles), ht.testing.start(main)
        ours, direction = game.scene.first(main.Hero), 0
        while game.steps < 500 and hero.rect.y < 500:
            direction = dice.choice([-1, 0, 1]) if dice.random() < 0.1 else direction
            jump = dice.random() < 0.1 and not game.pad.held("a")
            before = hero.rect.copy()
            hero.update(direction, jump)
            game.step(["a"] * jump + ["left"] * (direction < 0) + ["right"] * (direction > 0))
            if (*ours.position, ours.vy) != (*hero.rect.topleft, hero.vy):
                reach = before.union(hero.rect).union((*ours.position, 30, 30)).inflate(2, 2)
                assert any(reach.collidepoint(corner) for corner in outer_corners(tiles)), seed
                break
            same_steps += 1
    assert same_steps > 4000


def outer_corners(tiles):
    """The points of the grid that have a wall in just one of their four cells."""
    return [
        (x * 40, y * 40)
        for x in range(11)
        for y in range(9)
        if sum((x - i, y - j) in tiles.walls for i in (0, 1) for j in (0, 1)) == 1
    ]


def test_the_pygame_loop_steps_once_a_sixtieth_and_counts_hits(player):
    player.steps, player.keys = 400, lambda frame: set()
    game = runpy.run_path(str(EXAMPLES / "pygame_loop.py"))
    assert game["world"].steps == player.frames
    assert (game["hero"].y, game["hero"].on_ground) == (410, True)
    assert len(game["sparks"]) > 20
    game["sparks"].clear()
    game["sparks"].spawn(95, 380, 0, 5000)
    assert [game["step"](0, False) for _ in range(2)] == [1, 0]
