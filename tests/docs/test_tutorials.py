"""What the tutorials say of their games is true, played through the pad."""

import re
import runpy
from itertools import pairwise
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.core.scene import scene_state
from hantei.testing import hold, run_until

ROOT = Path(__file__).parents[2]
STEPS = ROOT / "examples" / "tutorials"


def begin(tutorial, step, seed=1):
    (file,) = (STEPS / tutorial).glob(f"step*_{step}.py")
    main = ht.testing.load(file)
    game = ht.testing.start(main, seed=seed)
    if isinstance(game.scene, ht.TitleScreen):
        hold(game, steps=5)
        run_until(game, lambda: isinstance(game.scene, main.Play), "a")
        hold(game, steps=20)
    return main, game, game.scene


def towards(x, wanted, slack=4):
    return ["left"] * (x > wanted + slack) + ["right"] * (x < wanted - slack)


def ending(game):
    """Whether the game was won; None while it goes on."""
    return game.scene._won if isinstance(game.scene, ht.GameOverScreen) else None


@pytest.mark.parametrize("name", ["paddle", "shooter", "platformer"])
def test_the_page_shows_every_step_in_order_under_its_number(name):
    page = (ROOT / "docs" / "tutorials" / f"{name}.md").read_text("utf-8")
    shown = re.findall(r'^## (\d+)\. .*?--8<-- "[^"]*/([^/"]+)"', page, re.MULTILINE | re.DOTALL)
    assert {file for _, file in shown} == {file.name for file in (STEPS / name).glob("*.py")}
    for number, (heading, file) in enumerate(shown, 1):
        assert heading == str(number) and file.startswith(f"step{number}_")


def test_a_step_shows_the_classes_that_change_and_marks_the_new_lines(tmp_path):
    hook = runpy.run_path(str(ROOT / "docs" / "hooks" / "tutorial_steps.py"))
    (tmp_path / "step1_a.py").write_text("class A:\n    a = 1\n    pass\nclass B:\n    b = 1\n")
    (tmp_path / "step2_b.py").write_text("class A:\n    a = 1\nclass B:\n    b = 1\n    c = 2\n")
    changed, whole = hook["step_markdown"](tmp_path / "step2_b.py", 2).split("???")
    assert (
        'hl_lines="3"\nclass B:\n    b = 1\n    c = 2\n```\n\nThese old lines go:\n\n- `pass`'
        in changed
    )
    assert 'hl_lines="5"' in whole and "class A" in whole


def test_paddle_no_speed_gets_the_ball_through_a_wall():
    main, game, scene = begin("paddle", "walls")
    ball = scene.first(main.Ball)
    ball.velocity = (300, 400)
    for _ in range(300):
        game.step()
        assert 7.99 < ball.x < 632.01 and 47.99 < ball.y < 472.01


@pytest.mark.parametrize("offset", [-40, 0, 25])
def test_paddle_leans_the_ball_a_degree_for_each_pixel(offset):
    main, game, scene = begin("paddle", "feel")
    ball = scene.first(main.Ball)
    ball.teleport(320 + offset, 300)
    run_until(game, lambda: ball.vy < 0)
    assert ball.velocity == pytest.approx(ht.Vec.polar(5.25, offset - 90))


def test_paddle_is_lost_with_the_third_ball_and_starts_again():
    main, game, scene = begin("paddle", "feel")
    run_until(game, lambda: ending(game) is False, "left")
    assert scene.lives == 0 and scene_state(scene).objects.added == 3 + 1 + 50 + 3
    hold(game, steps=40)
    run_until(game, lambda: isinstance(game.scene, main.Play), "a")
    assert (game.scene.lives, len(game.scene.all(main.Brick))) == (3, 50)


def test_paddle_can_be_cleared_and_pays_for_combos():
    main, game, scene = begin("paddle", "feel")
    paddle, expected, run = scene.first(main.Paddle), 0, 0
    while ending(game) is None and game.steps < 20_000:
        ball, bricks = scene.first(main.Ball), len(scene.all(main.Brick))
        game.step(towards(paddle.center.x, ball.x + game.steps // 50 % 7 * 9 - 27))
        run = 0 if ball.y > 400 else run
        for _ in range(bricks - len(scene.all(main.Brick))):
            run += 1
            expected += 10 * run
        assert ball.velocity.length < 10.001
    assert ending(game) is True
    assert game.score == expected > 500


def test_shooter_one_shot_hurts_only_the_first_enemy_however_fast():
    main, game, scene = begin("shooter", "title")
    far, near = scene.add(main.Enemy(100, 100)), scene.add(main.Enemy(100, 150))
    scene.add(main.Shot(114, 400, velocity=(0, -500)))
    game.step()
    assert (near.removed, far.removed, game.score) == (True, False, 10)


def test_shooter_forgives_a_graze_and_shields_for_90_steps():
    _, game, scene = begin("shooter", "title")
    ship, lost_at = scene.ship, []
    scene.bullets.spawn(ship.x + 2, ship.y - 20, 0, 5)
    hold(game, steps=15)
    assert ship.lives == 3
    while ending(game) is None and game.steps < 400:
        lives = ship.lives
        scene.bullets.spawn(*ship.center)
        game.step()
        lost_at += [game.steps] * (lives - ship.lives)
    assert [b - a for a, b in pairwise(lost_at)] == [90, 90]
    assert ending(game) is False


def dodge(main, scene):
    """Of the nine ways to fly, the safest over the next moments, and then the best to aim from."""
    ship, swarm = scene.ship, scene.bullets
    enemies = scene.all(main.Enemy)
    threats = [(*each, 14) for each in zip(swarm.x, swarm.y, swarm.vx, swarm.vy, strict=True)]
    threats += [(*each.center, *each.velocity, 32) for each in enemies]
    x, y = ship.center
    near = [each for each in threats if abs(each[0] - x) < 100 and abs(each[1] - y) < 100]
    above = [each for each in enemies if each.y < y - 60]
    aim = max(above, key=lambda each: each.points).center.x if above else 320

    def cost(way):
        risk = sum(
            abs(tx + vx * t - x - way[0] * 5 * min(t, 6)) < reach
            and abs(ty + vy * t - y - way[1] * 5 * min(t, 6)) < reach
            for tx, ty, vx, vy, reach in near
            for t in (1, 3, 6, 10)
        )
        return risk, abs(x + way[0] * 5 - aim) + abs(y + way[1] * 5 - 380)

    dx, dy = min(((dx, dy) for dx in (0, -1, 1) for dy in (0, -1, 1)), key=cost)
    return ["a", *towards(0, dx, 0), *["up"] * (dy < 0), *["down"] * (dy > 0)]


def test_shooter_boss_comes_at_30_seconds_and_can_be_beaten():
    main, game, scene = begin("shooter", "title")
    while ending(game) is None and game.steps < 6000:
        game.step(dodge(main, scene))
        assert (scene.boss is not None) == (scene.steps >= 1800)
    assert ending(game) is True
    assert game.score > 1000 and len(scene.bullets) == 0


@pytest.mark.parametrize(("step", "height"), [("jump", 105), ("looks", 130)])
def test_platformer_jump_height(step, height):
    main, game, scene = begin("platformer", step)
    hero, heights = scene.first(main.Hero), []
    game.step()
    floor = hero.y
    for _ in range(60):
        game.step({"a"})
        heights.append(floor - hero.y)
    assert max(heights) == pytest.approx(height, abs=0.5)


def test_platformer_a_slime_is_stomped_from_above_and_hurts_from_the_side():
    main, game, scene = begin("platformer", "looks")
    hero, slime = scene.first(main.Hero), scene.first(main.Slime)
    hero.teleport(slime.x - 60, 370)
    run_until(game, lambda: hero.position == hero.home, within=60)
    assert not slime.removed
    hero.teleport(slime.x, 330)
    run_until(game, lambda: slime.removed, within=30)
    assert hero.vy < 0 and game.score == 2


@pytest.mark.parametrize("x", [27 * 40 + 20, 43 * 40], ids=["spikes", "pit"])
def test_platformer_danger_sends_the_hero_home(x):
    main, game, scene = begin("platformer", "looks")
    hero = scene.first(main.Hero)
    hero.teleport(x, 372)
    run_until(game, lambda: hero.position == hero.home, within=60)


def test_platformer_slimes_keep_walking_on_their_own_stretch():
    main, game, scene = begin("platformer", "looks")
    slimes = scene.all(main.Slime)
    places = [[] for _ in slimes]
    for _ in range(1200):
        game.step()
        for slime, seen in zip(slimes, places, strict=True):
            assert slime.y == pytest.approx(380)
            seen.append(slime.x)
    assert all(max(seen[600:]) - min(seen[600:]) > 100 for seen in places)


def test_platformer_can_be_finished_by_way_of_the_ladder_and_the_lift():
    main, game, scene = begin("platformer", "looks")
    hero, lift = scene.first(main.Hero), scene.first(main.Lift)

    def walk(x):
        run_until(game, lambda: hero.x > x - 8, "right")
        hold(game, steps=6)

    def leap(x):
        game.step({"a"})
        run_until(game, lambda: hero.x > x - 14, "right", "a", within=80)
        run_until(game, lambda: hero.body.on_ground, "a")
        game.step()

    first, second = scene.all(main.Slime)[:2]
    walk(140), leap(230)
    run_until(game, lambda: first.x < 330)
    leap(440), walk(700)
    run_until(game, lambda: second.direction == 1 and second.x > 900)
    walk(882)
    run_until(game, lambda: hero.y <= 90, "up")
    walk(1250), leap(1420)
    run_until(game, lambda: lift.x < 1502)
    leap(1525)
    run_until(game, lambda: lift.x > 1698)
    assert hero.x > 1690, "the lift carries the hero"
    leap(1820), leap(1910), walk(2085), leap(2180), leap(2270)
    run_until(game, lambda: ending(game) is True, "right")
    assert game.score >= 6
