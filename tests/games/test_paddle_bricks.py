"""Bricks mode of the paddle game."""

import math

import pytest

import hantei as ht
from hantei.games.paddle.bricks.brick import Block, Brick, make_block
from hantei.games.paddle.bricks.layouts import LAYOUTS
from hantei.games.paddle.bricks.powers import Capsule, Net
from hantei.games.paddle.bricks.stage import Stage
from hantei.games.paddle.bricks.weapons import Rocket
from hantei.games.paddle.demo import demo_player
from hantei.games.paddle.title import Title
from tests.games.player import hold


def arena(*blocks, spare=7):
    """A stage with only these (letter, x, y), and some spare bricks out of the way."""
    game = ht.Game(Stage, seed=3)
    stage = game.scene
    for block in stage.all(Block):
        block.remove()
    blocks = [*blocks, *(("r", 40, 54 + 20 * row) for row in range(spare))]
    made = [stage.add(make_block(letter, ht.Vec(x, y))) for letter, x, y in blocks]
    stage.bricks = stage.all(Brick)
    return game, stage, made


def throw(stage, x, y, vx, vy):
    ball = stage.balls[0]
    ball.held_at, ball.velocity = None, (vx, vy)
    ball.teleport(x, y)
    return ball


def collect(game, power):
    game.scene.add(Capsule(center=game.scene.bar.center, power=power))
    game.step()


def test_there_are_eight_whole_layouts():
    assert len({layout.rows for layout in LAYOUTS}) == 8
    assert {len(row) for layout in LAYOUTS for row in layout.rows.split()} == {15}


def test_the_ball_rides_the_bar_until_a_is_pressed():
    game, stage, _ = arena()
    (ball,) = stage.balls
    hold(game, 100, "right")
    assert (stage.bar.bounds.right, ball.center) == (620, (620 - 44 + 12, 429))
    game.step({"a"})
    hold(game, 2)
    assert ball.velocity == pytest.approx(ht.Vec.polar(5, -90 + 60 * 12 / 44))


@pytest.mark.parametrize(("buttons", "gone"), [((), 2 + 4 + 6 + 8 * 7), (("b",), 56 + 14 * 3)])
def test_the_bar_eases_into_its_speed_and_stops_at_once(buttons, gone):
    game, stage, _ = arena()
    hold(game, 10, "left", *buttons)
    hold(game, 5)
    assert stage.bar.center.x == 320 - gone


def test_the_mouse_moves_and_launches_until_a_key_takes_over():
    game, stage, _ = arena()
    for x in (0, 0, 150, 150, 150, 150):
        game.step(ht.Input.of(mouse=(x, 200)))
    assert stage.bar.center.x == 150
    game.step(ht.Input.of(mouse=(150, 200), mouse_buttons={"left"}))
    assert stage.balls[0].vy < 0
    game.step({"right"})
    hold(game, 5)
    assert stage.bar.center.x == 152


@pytest.mark.parametrize(("offset", "angle"), [(-44, -60), (-22, -30), (0, 4), (11, 15), (48, 60)])
def test_the_bar_steers_the_ball_by_where_it_is_hit(offset, angle):
    game, stage, _ = arena()
    ball = throw(stage, 320 + offset, 400, 0, 1)
    hold(game, 10)
    radians = math.radians(angle)
    assert ball.velocity == pytest.approx((5 * math.sin(radians), -5 * math.cos(radians)))


def test_a_corner_reflects_the_ball_about_the_line_to_its_centre():
    game, stage, _ = arena(("#", 300, 200))
    ball = throw(stage, 320 + 7 * 0.28, 252, 0, -1)  # The normal is (0.28, 0.96).
    hold(game, 10)
    assert ball.velocity == pytest.approx((2 * 4.8 * 0.28, -5 + 2 * 4.8 * 0.96))


@pytest.mark.parametrize(("letter", "hits"), [("r", 1), ("2", 2), ("3", 3), ("#", None)])
def test_tough_bricks_take_more_hits(letter, hits):
    game, stage, (block, *_) = arena((letter, 300, 200))
    for hit in range(1, 5):
        ball = throw(stage, 300, 230, 0, -1)
        hold(game, 5)
        assert (ball.vy > 0) == (hits is None or hit <= hits)
        assert block.removed == (hits is not None and hit >= hits)


def test_kegs_set_each_other_off_and_reach_one_cell():
    row = [(letter, 200 + 40 * column, 200) for column, letter in enumerate("**2r")]
    game, stage, blocks = arena(*row, ("r", 160, 180), ("r", 200, 160))
    throw(stage, 200, 230, 0, -1)
    hold(game, 30)
    assert [block.removed for block in blocks[:6]] == [True, True, True, False, True, False]


def test_a_fireball_goes_through_bricks_but_not_steel_and_a_run_multiplies_the_score():
    column = [("r", 300, y) for y in range(120, 260, 20)]
    game, stage, blocks = arena(*column, ("#", 300, 100), ("r", 300, 80))
    collect(game, "fire")
    ball = throw(stage, 300, 280, 0, -1)
    hold(game, 36)
    assert [block.removed for block in blocks[:9]] == [True] * 7 + [False] * 2
    assert ball.vy > 0
    assert game.score == 100 + 50 * (1 + 1 + 1 + 2 + 2 + 2 + 3)


def test_a_star_brick_drops_a_capsule():
    game, stage, _ = arena(("?", 300, 200))
    throw(stage, 300, 230, 0, -1)
    hold(game, 5)
    assert stage.first(Capsule).center.x == 300


def test_multi_ball_triples_up_to_twelve_and_only_the_last_ball_costs_a_life():
    game, stage, _ = arena()
    for count in (3, 9, 12):
        collect(game, "multi")
        assert len(stage.balls) == count
    for _ in range(12):
        assert stage.lives == 3
        throw(stage, 100, 490, 0, 1)
        game.step()
    assert stage.lives == 2
    hold(game, 50)
    assert [ball.held_at for ball in stage.balls] == [12]


def test_wide_and_narrow_replace_each_other_and_wear_off_inside_the_walls():
    game, stage, _ = arena()
    hold(game, 60, "left")
    collect(game, "wide")
    hold(game, 20)
    assert (stage.bar.x, stage.bar.bounds.w) == (20, 132)
    collect(game, "narrow")
    hold(game, 20)
    assert stage.bar.bounds.w == 60
    hold(game, 8 * 60)
    assert stage.bar.bounds.w == 88


def test_the_laser_breaks_the_first_brick_over_each_gun():
    game, _, blocks = arena(("r", 285, 300), ("r", 355, 300), ("r", 285, 280))
    collect(game, "laser")
    game.step({"a"})
    hold(game, 14)
    assert [block.removed for block in blocks[:3]] == [True, True, False]


def test_catch_holds_the_ball_until_a_is_pressed():
    game, stage, _ = arena()
    collect(game, "catch")
    ball = throw(stage, 300, 400, 0, 1)
    hold(game, 10)
    hold(game, 4, "right")
    hold(game, 30)
    assert ball.center == pytest.approx((320, 429))
    hold(game, 3, "a")
    assert ball.vx < 0 and ball.vy < 0


def test_slow_and_extra_life():
    game, stage, _ = arena()
    ball = throw(stage, 300, 300, 0, -1)
    collect(game, "slow")
    collect(game, "life")
    assert (ball.vy, stage.lives) == (-5 * 0.65, 4)


def test_the_net_saves_one_ball():
    game, stage, _ = arena()
    collect(game, "net")
    ball = throw(stage, 100, 440, 0, 1)
    hold(game, 12)
    assert ball.vy == -5 and not stage.first(Net)


@pytest.mark.parametrize("heading", [(1, 0), (-1, 0), (1, -0.01), (-1, 0.2)])
def test_a_level_path_steepens_within_a_second(heading):
    game, stage, _ = arena()
    ball = throw(stage, 520, 300, *heading)
    hold(game, 40)
    assert abs(ball.vy) >= 5 * math.sin(math.radians(25))


def test_a_loop_between_steel_and_the_ceiling_ends():
    game, stage, _ = arena(("#", 300, 200))
    ball = throw(stage, 300, 100, 0, -1)
    for _ in range(480):
        game.step()
        if ball.y > 220:
            return
    pytest.fail("The ball is still above the steel.")


def test_rockets_take_the_last_bricks_even_behind_steel():
    game, stage, _ = arena(("3", 600, 54), ("#", 600, 74), ("#", 560, 54), spare=1)
    throw(stage, 320, 420, 0, 1)
    hold(game, 100)
    assert not stage.bricks
    assert game.records.times("Sunrise")
    hold(game, 220)
    assert game.scene.number == 1


@pytest.mark.parametrize(("wait", "rockets"), [(300, 0), (400, 2)])
def test_rockets_also_end_a_dry_spell(wait, rockets):
    game, stage, _ = arena()
    hold(game, wait)
    throw(stage, 320, 420, 0, 1)
    hold(game, 4)
    assert len(stage.all(Rocket)) == rockets


def test_losing_every_life_ends_the_game_and_play_again_retries_that_stage():
    game = ht.Game(lambda: Stage(2, lives=1))
    game.score = 700
    throw(game.scene, 100, 470, 0, 1)
    hold(game, 100)
    assert isinstance(game.scene, ht.GameOverScreen)
    assert game.records.scores("Bricks") == [700]
    game.step({"a"})
    hold(game, 20)
    assert (game.scene.number, game.scene.lives, game.score) == (2, 3, 0)


def test_the_demo_scores_at_once_and_plays_from_the_title_to_the_ending():
    game = ht.Game(Title, seed=7, demo=True)
    drawn = set()
    while not isinstance(game.scene, ht.GameOverScreen):
        wish = demo_player(game)
        game.step(({"a"} if game.steps % 60 == 59 else ()) if wish is None else wish)
        assert game.steps < 60_000 and (game.score > 0 or game.steps < 600)
        if isinstance(stage := game.scene, Stage):
            assert all(27 <= round(b.x, 3) <= 613 and round(b.y, 3) >= 51 for b in stage.balls)
            if (view := (stage.number, stage.won, *stage.powers)) not in drawn:
                drawn.add(view)
                game.render()
    assert all(game.records.times(layout.name) for layout in LAYOUTS)
    assert game.records.scores("Bricks") == [game.score]
