"""The base rules of the paddle game, against arithmetic."""

import pytest

import hantei as ht
from hantei.games.paddle.court import Classic, GridPractice, Practice, Rally
from hantei.games.paddle.demo import demo_player
from tests.games.player import hold, tap


def folded(distance, span):
    """Where something is after going this far to and fro between 0 and span."""
    return span - abs(distance % (2 * span) - span)


@pytest.mark.parametrize("mode", [Classic, Rally, Practice, GridPractice])
def test_the_ball_and_bar_start_in_their_places(mode):
    court = ht.Game(mode).scene
    assert court.ball.bounds == ht.Box(96, 96, 32, 32)
    assert court.bar.bounds == ht.Box(96, 440, 32, 8)


@pytest.mark.parametrize("mode", [Classic, Rally, Practice, GridPractice])
@pytest.mark.parametrize(("buttons", "way"), [({"right"}, 1), ({"left", "right"}, -1)])
def test_the_bar_is_twice_as_fast_as_the_ball(mode, buttons, way):
    game = ht.Game(mode)
    hold(game, 18, *buttons)
    flown = 24 if mode in (Classic, GridPractice) else 36
    assert game.scene.ball.position == (96 + flown, 96 + flown)
    assert game.scene.bar.position == (96 + way * 2 * flown, 440)


@pytest.mark.parametrize("mode", [Classic, Practice])
@pytest.mark.parametrize(("button", "end"), [("left", 0), ("right", 608)])
def test_the_bar_stays_on_screen(mode, button, end):
    game = ht.Game(mode)
    for _ in range(220):
        game.step({button})
        assert 0 <= game.scene.bar.x <= 608
    assert game.scene.bar.x == end


def test_classic_hops_a_cell_ten_times_a_second_and_bounces_off_three_edges():
    game = ht.Game(Classic)
    court = game.scene
    for step in range(1, 2101):
        game.step(demo_player(game))
        gone = 96 + 8 * (step // 6)
        assert court.ball.position == (folded(gone, 608), folded(gone, 408))
        assert court.bar.x % 8 == 0
    assert game.score == 4


def test_classic_keeps_a_tap_made_between_two_moves():
    game = ht.Game(Classic)
    tap(game, "right")
    hold(game, 20)
    assert game.scene.bar.x == 96 + 16


def test_rally_gets_faster_with_each_return():
    game = ht.Game(Rally)
    ball, speeds = game.scene.ball, {}
    while game.score < 25:
        score = game.score
        game.step(demo_player(game))
        assert ball.visible
        speeds.setdefault(score, set()).update(map(abs, ball.velocity))
    assert speeds == {returns: {2 + returns / 4} for returns in range(25)}


@pytest.mark.parametrize("speed", [2, 2.25, 7, 8, 13, 41, 100, 250])
@pytest.mark.parametrize("share", [0.25, 1])
@pytest.mark.parametrize("offset", [-16.01, -16, 0, 16, 16.01])
def test_the_bar_returns_a_ball_within_16_px_at_any_speed(speed, share, offset):
    """The ball lands `share` of the way through a step, `offset` from the bar's centre."""
    game = ht.Game(Rally)
    court = game.scene
    court.speed = speed
    court.bar.teleport(300, 440)
    x, y = 300 + offset - speed * share, 408 - speed * share
    court.ball.teleport(x, y)
    game.step()
    assert game.score == (abs(offset) <= 16)
    if game.score:
        assert court.ball.velocity == (speed, -speed)
        assert court.ball.position == pytest.approx((x + speed, 408 - speed * (1 - share)))


@pytest.mark.parametrize(("moves", "score"), [(18, 0), (19, 1), (20, 1), (21, 0)])
def test_classic_returns_the_first_ball_from_the_two_cells_under_it(moves, score):
    game = ht.Game(Classic)  # The ball lands at x = 408, and the bar stops at 96 + 16 * moves.
    hold(game, moves * 6, "right")
    hold(game, 260 - moves * 6)
    assert game.score == score


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_moving_bar_does_not_drag_the_ball_that_it_returns(button):
    game = ht.Game(Rally)
    hold(game, 78, "right")
    hold(game, 78)
    assert (game.scene.ball.position, game.score) == ((408, 408), 1)
    hold(game, 4, button)
    assert game.scene.ball.position == (417, 399)


def missed():
    game = ht.Game(Rally)
    hold(game, 78, "right")
    hold(game, 560)
    assert isinstance(game.scene, ht.Dialog)
    return game


def test_a_miss_offers_to_play_again_and_keeps_the_best():
    game = missed()
    assert game.records.scores("Rally") == [1]
    game.step({"a"})
    assert type(game.scene) is Rally
    assert (game.scene.ball.position, game.scene.speed, game.score) == ((96, 96), 2, 0)


def test_a_miss_offers_to_quit():
    game = missed()
    assert game.scene.first(ht.Menu).items[-1].label == "Quit"
    tap(game, "down", "down", "a")
    assert not game.running


def test_in_practice_the_bottom_edge_bounces_the_ball():
    game = ht.Game(Practice)
    for step in range(1, 601):
        game.step()
        assert game.scene.ball.position == (folded(96 + 2 * step, 608), folded(96 + 2 * step, 448))


def test_in_practice_on_the_grid_the_ball_hops_and_bounces_off_all_four_edges():
    game = ht.Game(GridPractice)
    court = game.scene
    for step in range(1, 1201):
        game.step({"left"})
        gone = 96 + 8 * (step // 6)
        assert court.ball.position == (folded(gone, 608), folded(gone, 448))
    assert game.scene is court


def test_on_the_grid_a_return_counts_and_the_floor_starts_the_count_again():
    game = ht.Game(GridPractice)
    hold(game, 19 * 6, "right")
    hold(game, 25 * 6)
    assert (game.score, game.scene.ball.position) == (1, (448, 368))
    hold(game, 110 * 6)
    assert (game.score, game.scene.best) == (0, 1)


@pytest.mark.parametrize(
    ("presses", "moves"), [(["down"] * 3, 5), (["up", "up", "down"], 15), (["up"] * 6, 30)]
)
def test_up_and_down_set_the_moves_in_a_second_on_the_grid(presses, moves):
    game = ht.Game(GridPractice)
    tap(game, *presses)
    before = game.scene.ball.x
    hold(game, 60)
    assert game.scene.ball.x == before + 8 * moves


def test_a_ball_rising_through_the_bar_is_not_a_return():
    game = ht.Game(Practice)
    game.scene.bar.teleport(476, 440)  # The ball passes 440 at x = 408 and again at 488.
    hold(game, 240)
    assert (game.score, game.scene.ball.position) == (0, (576, 320))


def test_up_and_down_set_the_speed_of_practice():
    game = ht.Game(Practice)
    tap(game, "up", "up", "up", "down")
    assert game.scene.ball.velocity == (4, 4)
    tap(game, *["down"] * 6)
    assert game.scene.ball.velocity == (1, 1)


def test_the_mouse_cannot_move_the_bar_faster_than_the_pad():
    game = ht.Game(Rally)
    game.step(ht.Input.of(mouse=(0, 0)))
    for _ in range(10):
        game.step(ht.Input.of(mouse=(600, 300)))
    assert game.scene.bar.x == 96 + 10 * 4
