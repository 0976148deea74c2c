"""The base rules: all there is to Classic, and true of the first stage too."""

import pytest

import hantei as ht
from hantei.games.vertical_shooter.art import sprites
from hantei.games.vertical_shooter.basic_ship import BasicShip, Shot
from hantei.games.vertical_shooter.classic import Classic, ClassicEnemy
from hantei.games.vertical_shooter.enemies import Drone
from hantei.games.vertical_shooter.plans import SEA
from hantei.games.vertical_shooter.stage import Stage
from hantei.games.vertical_shooter.title import Title
from tests.games.player import hold

ENEMY_OF = {Classic: ClassicEnemy, Stage: Drone}


@pytest.fixture(params=ENEMY_OF)
def game(request):
    return ht.Game(request.param, seed=1)


@pytest.fixture
def empty(game):
    """With no enemies but the test's own."""
    game.scene.drone_timer.cancel()
    return game


def add_enemy(game, *position, **options):
    return game.scene.add(ENEMY_OF[type(game.scene)](*position, **options))


def test_classic_is_a_choice_on_the_title():
    game = ht.Game(Title)
    for buttons in ("", "down", "", "down", "a"):
        game.step(buttons.split())
    hold(game, 30)
    assert isinstance(game.scene, Classic)


def test_the_ship_is_32_by_32_and_starts_centred_at_320_384(game):
    game.step()
    assert game.scene.ship.bounds == ht.Box(304, 368, 32, 32)


@pytest.mark.parametrize(
    ("buttons", "dx", "dy"),
    [
        ("left", -5, 0),
        ("right", 5, 0),
        ("up", 0, -5),
        ("down right", 5, 5),
        ("left right up down", -5, -5),
    ],
)
def test_the_ship_moves_5_on_each_axis(game, buttons, dx, dy):
    hold(game, 7, *buttons.split())
    hold(game, 3)
    assert game.scene.ship.center == pytest.approx((320 + 7 * dx, 384 + 7 * dy))


@pytest.mark.parametrize(("buttons", "corner"), [("left up", (0, 0)), ("right down", (608, 448))])
def test_the_ship_and_its_core_stay_on_screen_together(empty, buttons, corner):
    hold(empty, 90, *buttons.split())
    ship = empty.scene.ship
    assert ship.position == pytest.approx(corner)
    if isinstance(empty.scene, Stage):
        assert ship.core.body.center == pytest.approx(ship.center)


def test_the_bank_changes_by_a_fifth_and_settles_at_exactly_0(game):
    banks, pictures = [], []
    for buttons in [{"left"}] * 12 + [{"right"}] * 22 + [set()] * 12:
        game.step(buttons)
        banks.append(game.scene.ship.bank)
        pictures.append(sprites.SHIP.index(game.scene.ship.image))
    fifths = [*range(-1, -11, -1), -10, -10, *range(-9, 11), 10, 10, *range(9, -1, -1), 0, 0]
    assert banks == [each / 5 for each in fifths]
    assert list(dict.fromkeys(pictures[12:])) == [0, 1, 2, 3, 4]
    assert pictures[-1] == 2
    assert {picture.size for picture in sprites.SHIP} == {(32, 32)}


def test_holding_a_fires_from_the_nose_every_4_steps(empty):
    hold(empty, 13, "a")
    hold(empty, 4)
    # Fired on steps 1, 5, 9 and 13, from the nose at 368. Each flies on the step it is fired.
    expected = [ht.Box(318, 368 - 16 - 15 * flown, 4, 16) for flown in (17, 13, 9, 5)]
    assert [shot.body.shape for shot in empty.scene.all(Shot)] == expected


def test_an_enemy_comes_down_from_a_random_x_every_20_steps(game):
    hold(game, 200)
    enemies = game.scene.all(ENEMY_OF[type(game.scene)])
    assert [enemy.y for enemy in enemies] == pytest.approx(
        [-24 + 201 - born for born in range(20, 201, 20)]
    )
    assert {(enemy.bounds.w, enemy.bounds.h) for enemy in enemies} == {(24, 24)}
    assert len({enemy.x for enemy in enemies}) >= 9
    assert all(0 <= enemy.x <= 616 for enemy in enemies)


@pytest.mark.parametrize(("apart", "hit"), [(19.5, True), (19.7, False)])
@pytest.mark.parametrize("side", [-1, 1])
def test_ship_and_enemy_meet_on_70_percent_boxes(empty, monkeypatch, side, apart, hit):
    """They touch when their centres are 0.7 * (16 + 12) = 19.6 apart."""
    heard = []
    monkeypatch.setattr(empty.audio, "play", lambda sound, **_: heard.append(sound))
    enemy = add_enemy(empty, center=(320 + side * apart, 350))
    hold(empty, 70)
    assert enemy.removed == hit
    assert ("explosion" in heard) == hit
    if isinstance(empty.scene, Stage):
        assert empty.scene.ship.lives == 3 - hit


@pytest.mark.parametrize(("apart", "hit"), [(10.3, True), (10.5, False)])
def test_a_shot_uses_its_full_size(empty, apart, hit):
    """They touch when their centres are 2 + 0.7 * 12 = 10.4 apart."""
    enemy = add_enemy(empty, center=(320 + apart, 100))
    empty.step({"a"})
    hold(empty, 30)
    assert enemy.removed == hit


def test_a_shot_takes_only_the_first_enemy_on_its_path(empty):
    far, near = (add_enemy(empty, center=(320, y)) for y in (200, 201))
    empty.step({"a"})
    hold(empty, 13)
    assert (near.removed, far.removed) == (True, False)
    assert not empty.scene.all(Shot)
    assert empty.score == 100


def test_one_shot_is_enough_for_every_enemy_of_the_first_stage():
    assert {arrival.make().health for arrival in SEA.waves} == {1}


def test_what_leaves_the_screen_is_removed(empty):
    enemy = add_enemy(empty, 50, 480 - 25.5)
    hold(empty, 2, "a")
    shot = empty.scene.first(Shot)
    hold(empty, 22)
    assert shot.bounds.bottom == 368 - 24 * 15
    assert not shot.removed
    empty.step()
    assert (shot.removed, enemy.removed) == (True, False)
    empty.step()
    assert enemy.removed


def test_in_classic_an_enemy_that_reaches_the_ship_only_vanishes_with_a_sound(monkeypatch):
    game, heard = ht.Game(Classic), []
    scene = game.scene
    scene.drone_timer.cancel()
    monkeypatch.setattr(game.audio, "play", lambda sound, **_: heard.append(sound))
    for _ in range(10):
        add_enemy(game, center=(320, 360))
        hold(game, 6)
        assert scene.all() == [scene.ship]
    assert heard == ["explosion"] * 10
    assert (game.scene, game.score, scene.steps) == (scene, 0, game.steps)
    hold(game, 2, "left", "a")
    assert (scene.ship.center, len(scene.all(Shot))) == ((310, 384), 1)


def test_classic_has_no_focus_and_no_bomb():
    plain, pressed = ht.Game(Classic, seed=1), ht.Game(Classic, seed=1)
    hold(plain, 50, "left", "a")
    hold(pressed, 50, "left", "a", "b", "x", "y", "l", "r")
    assert pressed.checksum() == plain.checksum()


def test_classic_goes_on_with_nothing_new_past_the_time_of_any_boss():
    game, kinds = ht.Game(Classic, seed=1), set()
    for second in range(60):
        hold(game, 60, "a", "left" if second % 4 < 2 else "right")
        kinds |= set(map(type, game.scene.all()))
    hold(game, 100)
    assert kinds == {BasicShip, Shot, ClassicEnemy}
    assert [each.y for each in game.scene.all(ClassicEnemy)[-3:]] == pytest.approx([17, -3, -23])
    assert not game.scene.world.swarms
