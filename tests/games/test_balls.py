"""The sandbox: the base rules, elastic mode and the pour."""

import math

import pytest

import hantei as ht
from hantei.games.balls.ball import Ball
from hantei.games.balls.demo import aim, demo_player
from hantei.games.balls.dials import Phase
from hantei.games.balls.puzzles.layout import Shot
from hantei.games.balls.sandbox import Sandbox
from hantei.games.balls.title import Title
from tests.games.player import hold, tap

PINK, GREEN, BLUE = (255, 20, 147), (173, 255, 47), (30, 144, 255)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


@pytest.fixture
def game():
    return ht.Game(Sandbox, seed=1)


def watch(game, steps, read):
    values = [read()]
    for _ in range(steps):
        game.step()
        values.append(read())
    return values


def launch(game, **shot):
    before = len(game.scene.all(Ball))
    while len(game.scene.all(Ball)) == before:
        game.step(aim(game.scene.launcher, Shot(0, **shot)))
    return game.scene.all(Ball)[-1]


def place(game, x, y, vx=0, vy=0, diameter=20):
    return game.scene.add(Ball(ht.Vec(x, y), diameter, 0, ht.Vec(vx, vy)))


def pixel(game, x, y):
    return tuple(game.render().get_at((round(x), round(y))))[:3]


def test_the_sandbox_is_the_titles_second_choice():
    game = ht.Game(Title)
    tap(game, "down")
    tap(game, "a")
    hold(game, 30)
    assert isinstance(game.scene, Sandbox)
    assert game.scene.launcher.dials.phase == Phase.IDLE


def test_a_white_launcher_starts_at_the_bottom_centre_of_a_black_field(game):
    assert game.scene.launcher.bounds == ht.Box(280, 472, 80, 8)
    assert pixel(game, 280, 472) == pixel(game, 359, 479) == WHITE
    assert pixel(game, 279, 472) == pixel(game, 320, 471) == pixel(game, 320, 240) == BLACK


def test_the_launcher_moves_8_a_step_and_stays_on_screen(game):
    launcher = game.scene.launcher
    hold(game, 3, "right")
    assert launcher.x == 304
    hold(game, 1, "left", "right")
    assert launcher.x == 296
    hold(game, 60, "left")
    assert launcher.x == 0
    hold(game, 90, "right")
    assert launcher.x == 560


def test_each_release_moves_on_and_the_fifth_launches(game):
    dials = game.scene.launcher.dials
    for before, after in zip(Phase, [*list(Phase)[1:], Phase.IDLE], strict=True):
        hold(game, 3, "a")
        assert (dials.phase, game.scene.all(Ball)) == (before, [])
        game.step()
        assert dials.phase == after
    assert len(game.scene.all(Ball)) == 1


@pytest.mark.parametrize("taps", [1, 2, 3, 4])
def test_the_value_stands_still_while_a_is_held(game, taps):
    dials = game.scene.launcher.dials

    def values():
        return dials.hue, dials.diameter.value, dials.angle.value, dials.speed.value

    first = values()
    tap(game, *["a"] * taps)
    hold(game, 20)
    chosen = values()
    hold(game, 25, "a")
    assert first != chosen == values()


def test_colour_changes_every_16_steps_and_each_shot_starts_pink(game):
    tap(game, "a")
    assert watch(game, 64, lambda: pixel(game, 320, 449)) == (
        [PINK] * 16 + [GREEN] * 16 + [BLUE] * 16 + [PINK] * 16 + [GREEN]
    )
    tap(game, *["a"] * 4)
    hold(game, 5)
    tap(game, "a")
    assert pixel(game, 320, 449) == PINK


def test_diameter_swings_between_50_and_8(game):
    tap(game, *["a"] * 2)
    loaded = game.scene.launcher.loaded
    expected = [*range(50, 8, -1), *range(8, 51), 49]
    assert watch(game, 85, lambda: (loaded.bounds.w, loaded.bounds.bottom)) == [
        (diameter, 472) for diameter in expected
    ]


def test_angle_swings_between_15_and_165_and_is_kept(game):
    tap(game, *["a"] * 3)
    dials = game.scene.launcher.dials
    expected = [*range(15, 165, 2), *range(165, 14, -2), 17, 19]
    assert watch(game, 152, lambda: dials.angle.value) == expected
    tap(game, *["a"] * 5)
    assert (dials.phase, dials.angle.value) == (Phase.ANGLE, 19)


def test_speed_swings_between_24_and_3_and_starts_again_at_24(game):
    tap(game, *["a"] * 4)
    dials = game.scene.launcher.dials
    assert watch(game, 44, lambda: dials.speed.value) == [*range(24, 3, -1), *range(3, 25), 23, 22]
    tap(game, *["a"] * 5)
    assert (dials.phase, dials.speed.value, dials.diameter.value) == (Phase.SPEED, 24, 50)


def test_the_ball_is_launched_as_chosen_with_the_angle_anticlockwise(game):
    ball = launch(game, hue=2, diameter=20, angle=121, speed=7)
    velocity = 7 * math.cos(math.radians(121)), -7 * math.sin(math.radians(121))
    assert (ball.hue, ball.bounds.w) == (2, 20)
    assert ball.velocity == pytest.approx(velocity)
    assert ball.center == pytest.approx((320 + velocity[0], 462 + velocity[1]))


def test_a_dashed_line_shows_5_px_for_each_unit_of_speed(game):
    def line():
        picture, way = game.render(), ht.Vec.polar(1, -15)
        points = [(d, way * d + ht.Vec(320, 447)) for d in range(27, 150)]
        return [d for d, (x, y) in points if picture.get_at((int(x), int(y)))[:3] == PINK]

    tap(game, *["a"] * 2)
    assert line() == []
    tap(game, "a")
    assert 113 <= max(line()) <= 120
    assert {d // 10 for d in line()} == set(range(3, 12))
    assert not any(d % 10 in (6, 7, 8, 9) for d in line())
    tap(game, "a")
    hold(game, 10)
    assert 63 <= max(line()) <= 70


def test_the_prepared_ball_rides_on_the_launcher(game):
    hold(game, 2, "left")
    game.step({"a", "left"})
    for step in range(50):
        game.step({"left"})
        assert game.scene.launcher.loaded.center == (max(288 - 8 * step, 40), 447)


def test_balls_pass_through_the_launcher_and_the_hidden_ball(game):
    through_hidden, through_launcher = place(game, 260, 440, 5), place(game, 260, 474, 5, 0, 8)
    hold(game, 30)
    assert (through_hidden.center, through_launcher.center) == ((410, 440), (410, 474))


@pytest.mark.parametrize(
    ("start", "velocity", "after"),
    [((260, 440), (5, 1), (-5, 1)), ((315, 380), (1, 5), (1, -5))],
)
def test_anything_else_reflects_a_ball_on_one_axis(game, start, velocity, after):
    tap(game, "a")
    ball = place(game, *start, *velocity)
    hold(game, 12)
    assert ball.velocity == after


def test_a_fast_ball_is_not_trapped_by_a_small_prepared_ball(game):
    tap(game, *["a"] * 2)
    hold(game, 42)
    tap(game, "a")
    ball = place(game, 260, 468, 24, 0, 8)
    hold(game, 8)
    assert ball.vx == -24
    assert ball.x < 200


@pytest.mark.parametrize(
    ("start", "velocity", "end", "after"),
    [
        ((15, 200), (-24, 3), (29, 203), (24, 3)),
        ((625, 200), (24, 3), (611, 203), (-24, 3)),
        ((100, 15), (3, -24), (103, 29), (3, 24)),
        ((100, 465), (3, 24), (103, 451), (3, -24)),
        ((15, 15), (-9, -9), (14, 14), (9, 9)),
    ],
)
def test_balls_bounce_off_each_edge(game, start, velocity, end, after):
    ball = place(game, *start, *velocity)
    game.step()
    assert (*ball.center, *ball.velocity) == pytest.approx((*end, *after))


def test_balls_never_stick_in_an_edge(game):
    balls = [
        launch(game, hue=0, diameter=50 - 6 * n, angle=15 + 20 * n, speed=24 - 3 * n)
        for n in range(8)
    ]
    for _ in range(1000):
        game.step()
        for ball in balls:
            assert ball.radius - 1e-4 <= ball.x <= 640 - ball.radius + 1e-4
            assert ball.radius - 1e-4 <= ball.y <= 480 - ball.radius + 1e-4
    assert sorted(ball.velocity.length for ball in balls) == pytest.approx(range(3, 25, 3))


def test_two_balls_swap_velocities_and_score_once(game):
    a, b = place(game, 100, 200, 3, 1, 40), place(game, 160, 210, -2, 0, 10)
    hold(game, 20)
    assert (a.velocity, b.velocity, game.score) == ((-2, 0), (3, 1), 1)


def test_no_second_swap_while_they_overlap_whatever_else_they_touch(game):
    a, b = place(game, 200, 200, 0.25, 0, 50), place(game, 210, 200, 0, 0.125, 50)
    hold(game, 5)
    assert (a.velocity, b.velocity, game.score) == ((0, 0.125), (0.25, 0), 1)
    c = place(game, 172, 200, 0, -0.0625, 10)
    hold(game, 40)
    assert ht.overlaps(a.shape, b.shape)
    assert (a.velocity, b.velocity, c.velocity) == ((0, -0.0625), (0.25, 0), (0, 0.125))
    assert game.score == 2


@pytest.mark.parametrize("elastic", [False, True])
def test_fast_small_balls_meet_once_and_part(game, elastic):
    tap(game, *["y"] * elastic)
    a, b = place(game, 300, 200, 24, 0, 8), place(game, 320, 200, -24, 0, 8)
    hold(game, 6)
    assert (a.vx, b.vx, game.score) == (-24, 24, 1)
    assert b.x - a.x > 200


def test_the_frame_rate_is_at_the_bottom_left(game):
    before = game.render()
    game.fps = 59.7
    after = game.render()
    cells = [(x, y) for x in range(0, 640, 2) for y in range(0, 480, 2)]
    changed = [cell for cell in cells if before.get_at(cell) != after.get_at(cell)]
    assert changed
    assert all(x < 100 and y > 440 for x, y in changed)


def test_b_goes_back_one_choice(game):
    tap(game, *["a"] * 3)
    tap(game, "b")
    assert game.scene.launcher.dials.phase == Phase.SIZE
    tap(game, *["b"] * 3)
    assert game.scene.launcher.dials.phase == Phase.IDLE
    assert not game.scene.launcher.loaded.visible


def test_an_elastic_collision_weighs_by_area(game):
    tap(game, "y")
    heavy, light = place(game, 100, 200, 5, 0, 40), place(game, 160, 200, 0, 0, 20)
    hold(game, 12)
    # Masses 4 and 1: (4 - 1) / 5 of the speed stays, and 2 * 4 / 5 of it is passed on.
    assert (*heavy.velocity, *light.velocity) == pytest.approx((3, 0, 8, 0))


def test_a_glancing_elastic_collision_parts_equal_balls_at_a_right_angle(game):
    tap(game, "y")
    a, b = place(game, 100, 200, 5, 0), place(game, 160, 212)
    hold(game, 12)
    # They touch along the 3-4-5 direction (16, 12).
    assert (*a.velocity, *b.velocity) == pytest.approx((1.8, -2.4, 3.2, 2.4))


def energy(balls):
    return sum(ball.bounds.w**2 * (ball.vx**2 + ball.vy**2) for ball in balls)


def momentum(balls):
    return [sum(ball.bounds.w**2 * ball.velocity[axis] for ball in balls) for axis in (0, 1)]


def test_500_poured_balls_keep_their_energy_and_momentum(game):
    game.step({"x", "y"})
    hold(game, 130)
    balls = game.scene.all(Ball)
    assert len(balls) == 500
    first_energy, first_score = energy(balls), game.score
    hold(game, 200)
    assert game.score - first_score > 4000
    assert energy(balls) == pytest.approx(first_energy, rel=1e-9)
    assert all(4 - 1e-4 <= ball.x <= 636.0001 and 4 - 1e-4 <= ball.y <= 476.0001 for ball in balls)

    # The edges take momentum, so it is counted without them.
    for edge in [body for body in game.scene.world.bodies if body.layer == "edge"]:
        game.scene.world.remove(edge)
    first_momentum, first_score = momentum(balls), game.score
    hold(game, 30)
    assert game.score - first_score > 500
    assert momentum(balls) == pytest.approx(first_momentum, abs=1e-6)


def test_a_second_pour_replaces_the_first_and_r_clears_the_field(game):
    mine = launch(game, hue=0, diameter=30, angle=45, speed=5)
    for _ in range(2):
        tap(game, "x")
        hold(game, 130)
    assert len(game.scene.all(Ball)) == 501
    assert not mine.removed
    tap(game, "r")
    assert game.scene.all(Ball) == []


def test_the_count_of_collisions_is_recorded_on_leaving(game):
    place(game, 100, 200, 3)
    place(game, 160, 200)
    hold(game, 20)
    tap(game, "start")
    tap(game, "down")
    tap(game, "a")
    hold(game, 30)
    assert (game.score, game.records.scores("Sandbox")) == (0, [1])


def test_the_demo_scores_within_600_steps():
    game = ht.Game(Title, demo=True)
    for _ in range(600):
        game.step(demo_player(game))
    assert game.top_score > 0
