"""The playground's three rooms, played through the pad."""

import pytest

import hantei as ht
from hantei.testing import hold, run_until
from tests.engine.test_first_games import EXAMPLES


def room(number):
    game = ht.testing.start(ht.testing.load(EXAMPLES / "playground.py"), seed=1)
    for _ in range(number - 1):
        leaving = game.scene
        hold(game, "y")
        run_until(game, lambda leaving=leaving: game.scene is not leaving)
        hold(game, steps=30)
    return game


@pytest.mark.parametrize("changes", range(3))
def test_each_hero_runs_over_every_slope_but_the_steep_one(changes):
    game = room(1)
    for _ in range(changes):
        hold(game, steps=5)
        hold(game, "x", steps=1)
    hold(game, steps=10)
    hero = game.scene.hero
    for _ in range(280):
        game.step({"right"})
        rolls_off_a_step = changes and 212 < hero.center.x < 290
        assert hero.controller.state == "run" or rolls_off_a_step
    assert 960 < hero.center.x < 980 and hero.bounds.bottom == pytest.approx(672)


def test_the_spring_reaches_the_top_floor():
    game = room(1)
    game.scene.hero.teleport(133, 400)
    hold(game, steps=150)
    assert game.scene.hero.bounds.bottom == 224


@pytest.mark.parametrize("place", [(1010, 420), (800, 410)], ids=["crusher", "hazard"])
def test_the_dangers_send_the_hero_back(place):
    game = room(1)
    hero = game.scene.hero
    hero.teleport(*place)
    hold(game, steps=60)
    assert hero.center == hero.home


def test_the_bridge_crumbles_and_comes_back():
    game = room(1)
    game.scene.hero.teleport(677, 196)
    hold(game, steps=40)
    assert not game.scene.tiles.get(21, 7) and game.scene.hero.y > 224
    hold(game, steps=150)
    assert game.scene.tiles.get(21, 7)


def test_the_course_of_moves_can_be_run_from_start_to_flag():
    game = room(2)
    scene, hero = game.scene, game.scene.hero

    def until(done, *buttons):
        run_until(game, done, *buttons, within=900)
        return hero.controller.state

    hold(game, "right", steps=60)
    assert hero.bounds.right == 224
    until(lambda: hero.x > 280, "right", "down")
    assert until(lambda: hero.x > 320, "right") == "crouch"
    until(lambda: hero.controller.state == "swim", "right")
    until(lambda: hero.y > 620, "right", "down")
    until(lambda: hero.x > 640, "right")
    assert hero.moved.x == pytest.approx(2.6 - 1.2, abs=0.05)
    until(lambda: hero.x > 720, "right")
    until(lambda: hero.y < 540, "right", "up")
    until(lambda: hero.body.on_ground, "right", "a")
    until(lambda: hero.body.on_wall, "right")
    until(lambda: hero.controller.state == "hang", "right", "a")
    until(lambda: hero.body.on_ground, "up")
    until(lambda: hero.y < 200, "right")
    until(lambda: hero.body.on_ground, "left")
    until(lambda: hero.x < 1010, "left")
    plank = next(body for body in scene.world.bodies if body.spin)
    until(lambda: 18 < plank.angle % 180 < 20)
    until(lambda: hero.x < 985, "left")
    hold(game, "left", "a", steps=20)
    until(lambda: hero.body.on_ground, "left")
    until(lambda: hero.x < 790, "left")
    hold(game, "left", "a", steps=20)
    until(lambda: hero.x < 660, "left")
    assert until(lambda: hero.body.on_ground) and hero.bounds.bottom == 256
    until(lambda: hero.x < 630, "left")
    rope = next(thing for thing in scene.all() if thing.layer == "rope")
    until(lambda: rope.x < 400)
    until(lambda: rope.x > 520)
    until(lambda: hero.controller.state == "swing", "left", "a")
    until(lambda: hero.x < 370, "left")
    until(lambda: hero.body.on_ground, "left", "a")
    until(lambda: hero.x < 100, "left")
    assert hero.moved.x == pytest.approx(2.5 - 4, abs=0.05)
    until(lambda: game.scene is not scene, "left")
    assert game.scene.name == "3 Gravity"


def test_the_bumper_knocks_the_hero_back():
    game = room(2)
    hero = game.scene.hero
    hero.teleport(445, 415)
    hold(game, "left", steps=12)
    assert hero.x > 480


@pytest.mark.parametrize("changes", range(3))
def test_each_hero_crosses_the_ceiling_and_runs_round_the_loop(changes):
    game = room(3)
    hero, turned = game.scene.hero, 0
    for _ in range(changes):
        hold(game, "x")
        hold(game, steps=5)
    run_until(game, lambda: hero.body.on_ground and hero.body.up == (0, 1), "right")
    assert hero.bounds.top == pytest.approx(384)
    hold(game, "right", steps=10)
    hold(game, "right", "a", steps=20)
    run_until(game, lambda: hero.x > 780, "right")
    for _ in range(220):
        before = hero.body.up.angle
        hold(game, "right")
        turned += (hero.body.up.angle - before + 180) % 360 - 180
        assert hero.body.on_ground or hero.x > 1130
    assert turned == pytest.approx(-360) and hero.x > 1040


def test_a_hero_who_stops_at_the_top_of_the_loop_falls():
    game = room(3)
    hero = game.scene.hero
    hero.teleport(700, 650)
    run_until(game, lambda: hero.y < 450, "right")
    hold(game, steps=90)
    assert hero.y > 640 and hero.body.up == (0, -1)


def test_the_spring_and_the_planets_lead_to_the_flag():
    game = room(3)
    scene, hero = game.scene, game.scene.hero
    hero.teleport(1100, 650)
    run_until(game, lambda: hero.y < 300, "right")
    run_until(game, lambda: hero.body.on_ground, "left")
    run_until(game, lambda: hero.x < 1010, "left")
    for x in (850, 620, 400, 170):
        hold(game, "a", *["left"] * (x == 850), steps=25)
        run_until(game, lambda: hero.body.on_ground)
        assert scene.world.nearest(hero.center, "planet").x == x
        if x != 170:
            run_until(game, lambda: hero.body.up.x < -0.97, "left")
            hold(game, steps=10)
    run_until(game, lambda: game.scene is not scene, "right")
