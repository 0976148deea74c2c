"""Balls' puzzles, aimed directly: by arrows, by mouse and by touch."""

import math
import random
from functools import partial

import pytest

import hantei as ht
from hantei.games.balls.demo import aim_by_arrows, aim_of, demo_player, next_shot
from hantei.games.balls.dials import BLUE, GREEN, PINK
from hantei.games.balls.puzzles.aimed import lessons
from hantei.games.balls.puzzles.aimed.aim import Aim
from hantei.games.balls.puzzles.aimed.controls import BOXES, LAUNCH_BOX
from hantei.games.balls.puzzles.aimed.puzzle import AimedPuzzle
from hantei.games.balls.puzzles.layouts import LAYOUTS
from hantei.games.balls.puzzles.pieces import Bomb, Gem, Marble, Pendulum
from hantei.games.balls.sandbox import Sandbox
from hantei.games.balls.title import Title
from tests.games.player import hold, tap

COLOR_BOX, SIZE_BOX, PLACE_BOX, ANGLE_BOX, SPEED_BOX = BOXES.values()
BALL = ht.Vec(320, 414)  # On the screen, at the start.


def by_mouse(point):
    return ht.Input.of(mouse=point, mouse_buttons={"left"})


def by_touch(point):
    return ht.Input.of(touches=[point])


each_pointer = pytest.mark.parametrize("pointer", [by_mouse, by_touch])
each_stage = pytest.mark.parametrize("number", range(8), ids=[each.name for each in LAYOUTS])


def stage(number=0, aim=None, **options):
    return ht.Game(partial(AimedPuzzle, number, aim), **options)


def aim(game):
    return game.scenes[0].cannon.aim


def drag(game, pointer, *points):
    """Press, move through the points, and let go. With one point it is a click or a tap."""
    for point in points:
        game.step(pointer(point))
    game.step()


def mash(game):
    return {"a"} if game.steps % 2 else ()


def run_until(game, done, player=lambda game: ()):
    for _ in range(4000):
        if done():
            return
        game.step(player(game))
    pytest.fail("It never happened.")


def test_the_demo_clears_every_stage_at_par_with_only_the_arrows_and_a():
    game, pressed = ht.Game(Title, demo=True), set()

    def player(game):
        pressed.update(buttons := demo_player(game))
        return buttons

    for layout in LAYOUTS:
        run_until(game, lambda: isinstance(game.scene, AimedPuzzle), player)
        assert game.scene.layout is layout
        assert game.scene.all(Gem)
        run_until(game, lambda: isinstance(game.scene, ht.GameOverScreen), player)
        assert game.scenes[0].all(Gem) == []
        assert game.saved["aimed"]["stars"][layout.name] == 3
        assert game.records.scores(f"{layout.name} (aimed)") == [game.score]
    assert pressed == {"left", "up", "right", "down", "a"}
    assert "Next stage" not in [item.label for item in game.scene.first(ht.Menu).items]
    run_until(game, lambda: isinstance(game.scene, Sandbox), player)


@each_pointer
@each_stage
def test_every_stage_is_cleared_at_par_with_only_a_pointer(number, pointer):
    game = stage(number)
    scene = game.scene
    for shot in scene.layout.solution:
        wanted = aim_of(shot)
        drag(game, pointer, COLOR_BOX.center + (36 * (wanted.hue - 1), 0))
        size = SIZE_BOX.center
        drag(game, pointer, size, size + (20, 0), size + (2 * (wanted.size - aim(game).size), 0))
        ball = scene.camera.to_screen(aim(game).muzzle)
        drag(game, pointer, ball, ball + (20, 0), (wanted.place, ball.y))
        drag(game, pointer, (320, 200), scene.camera.to_screen(wanted.handle))
        assert aim(game) == wanted
        while scene.rolling or (scene.steps + 1) % shot.beat != shot.at:
            game.step()
        drag(game, pointer, LAUNCH_BOX.center)
    run_until(game, lambda: scene.over)
    assert game.saved["aimed"]["stars"][scene.layout.name] == 3


def test_up_and_down_choose_a_setting_and_a_tap_changes_it_by_one():
    game = stage()
    assert aim(game) == (PINK, 44, 320, 90, 52)
    tap(game, "right", "down", "left", "down", "left", "down", "right", "down", "right", "right")
    assert aim(game) == (BLUE, 45, 322, 89, 51)
    tap(game, "up", "left", "x")
    assert aim(game) == (PINK, 44, 322, 89, 51)


def test_a_held_arrow_waits_then_goes_slowly_then_fast():
    game = stage()
    hold(game, 10, "left")
    assert aim(game).angle == 91
    hold(game, 20, "left")
    assert aim(game).angle == 101
    hold(game, 20, "left")
    assert aim(game).angle == 121


@pytest.mark.parametrize(
    ("button", "limits"), [("left", (8, 40, 165, 10)), ("right", (50, 600, 15, 100))]
)
def test_each_setting_stops_at_its_limit(button, limits):
    game = stage()
    for _ in BOXES:
        hold(game, 110, button)
        tap(game, "down")
    assert aim(game)[1:] == limits


def test_a_launches_the_ball_as_aimed_and_the_aim_stays():
    game = stage(aim=Aim(GREEN, 30, 200, 60, 80))
    game.step({"a"})
    (ball,) = game.scene.all(Marble)
    velocity = 9.95 * math.cos(math.pi / 3), -9.95 * math.sin(math.pi / 3)
    assert (ball.hue, ball.bounds.w, game.scene.cannon.shots) == (GREEN, 30, 5)
    assert ball.center == pytest.approx((200 + velocity[0], 457 + velocity[1]))
    assert aim(game) == (GREEN, 30, 200, 60, 80)


@each_pointer
def test_a_double_click_launches_once(pointer):
    game = stage()
    for _ in range(2):
        drag(game, pointer, LAUNCH_BOX.center)
        hold(game, 12)
    assert game.scene.cannon.shots == 5
    drag(game, pointer, LAUNCH_BOX.center)
    assert game.scene.cannon.shots == 4


def test_a_returning_ball_passes_through_the_next_one():
    game = stage(aim=Aim(speed=100))
    tap(game, "a")
    (ball,) = game.scene.all(Marble)
    run_until(game, lambda: ball.removed)
    assert ball.y > 480


@each_pointer
@pytest.mark.parametrize(
    ("offset", "angle", "speed"),
    [((120, -90), 37, 50), ((0, -300), 90, 100), ((-45, -20), 156, 10), ((-150, 0), 165, 50)],
)
def test_a_press_on_the_field_sets_angle_and_speed_and_launches_nothing(
    pointer, offset, angle, speed
):
    game = stage()
    drag(game, pointer, BALL + offset)
    assert (aim(game), game.scene.cannon.shots) == ((PINK, 44, 320, angle, speed), 6)


@each_pointer
def test_the_ball_is_dragged_from_where_it_is_held_and_a_tap_on_it_changes_its_colour(pointer):
    game = stage()
    drag(game, pointer, BALL + (15, 0), BALL + (115, -50))
    assert aim(game) == (PINK, 44, 420, 90, 52)
    drag(game, pointer, BALL + (100, 0), BALL + (103, 2))
    assert aim(game) == (GREEN, 44, 420, 90, 52)
    drag(game, pointer, (100, 436))
    assert aim(game) == (GREEN, 44, 100, 90, 52)


@each_pointer
def test_each_half_of_a_setting_nudges_it_and_repeats_while_held(pointer):
    game = stage()
    for box in (SIZE_BOX, PLACE_BOX, ANGLE_BOX, SPEED_BOX):
        drag(game, pointer, box.center + (20, 0))
    assert aim(game) == (PINK, 45, 321, 89, 53)
    drag(game, pointer, *[SPEED_BOX.center - (20, 0)] * 30)
    assert aim(game).speed == 53 - 11


def test_the_wheel_sets_the_size_and_the_right_button_the_colour():
    game = stage()
    game.step(ht.Input.of(wheel=-3, mouse_buttons={"right"}))
    assert aim(game) == (GREEN, 38, 320, 90, 52)


@each_pointer
def test_a_drag_that_strays_over_a_button_does_not_press_it(pointer):
    game = stage()
    scene = game.scene
    drag(game, pointer, *[(200, 200)] * 2, *[(26, 10), (66, 10), LAUNCH_BOX.center] * 3)
    hold(game, 40)
    assert (game.scene, scene.cannon.shots) == (scene, 6)


@each_pointer
def test_a_press_beside_the_picture_does_nothing(pointer):
    game = stage()
    for point in ((600, 520), (670, 460), (-20, 200)):
        drag(game, pointer, point)
    assert (aim(game), game.scene.cannon.shots) == (Aim(), 6)


def test_a_second_finger_launches_while_the_first_still_aims():
    game, first = stage(), BALL + (120, -90)
    for touches in ([first], [first, LAUNCH_BOX.center], [LAUNCH_BOX.center], []):
        game.step(ht.Input.of(touches=touches))
    assert aim(game) == game.scene.cannon.fired == (PINK, 44, 320, 37, 50)
    assert game.scene.cannon.shots == 5


@each_pointer
def test_buttons_pause_and_start_again_with_the_same_aim(pointer):
    game = stage(aim=Aim(angle=45))
    first = game.scene
    tap(game, "a", "x")
    drag(game, pointer, (66, 10))
    hold(game, 40)
    assert game.scene is not first
    assert (aim(game), game.scene.cannon.shots) == ((GREEN, 44, 320, 45, 52), 6)
    drag(game, pointer, (26, 10))
    assert isinstance(game.scene, ht.PauseScreen)


@each_pointer
def test_cue_ball_offers_only_pink(pointer):
    game = stage(6)
    tap(game, "x", "down", "down", "left")
    drag(game, pointer, COLOR_BOX.center)
    drag(game, pointer, BALL)
    assert aim(game).hue == PINK


def test_running_out_of_shots_offers_another_go_with_the_same_aim():
    game = stage(aim=Aim(speed=10))
    tap(game, "left")
    run_until(game, lambda: isinstance(game.scene, ht.GameOverScreen), mash)
    assert "stars" not in game.saved["aimed"]
    run_until(game, lambda: len(game.scenes) == 1, mash)
    assert (aim(game).angle, game.scene.cannon.shots) == (91, 6)


@each_stage
def test_the_preview_rings_the_gems_that_the_shot_takes(number):
    dice, taken = random.Random(number), 0
    for _ in range(5):
        shot = dice.choice(LAYOUTS[number].solution)
        near = aim_of(shot)
        size, turn = dice.randint(20, 50), dice.randint(-4, 4)
        game = stage(number, near._replace(size=size, angle=near.angle + turn))
        scene = game.scene
        hold(game, shot.at + dice.randint(1, 5))
        forecast, gems = scene.forecast(), scene.all(Gem)
        game.step({"a"})
        ball, flight = scene.all(Marble)[-1], forecast.flights[0]
        run_until(game, lambda scene=scene: not scene.rolling or scene.over)
        assert all(gem.removed for gem in forecast.gems)
        taken += len(forecast.gems)
        if isinstance(flight.danger, Pendulum) or not flight.path.whole:
            continue
        assert [gem for gem in gems if gem.removed] == forecast.gems
        if number < 5 and not scene.over:
            assert complex(*ball.center) == pytest.approx(flight.path.points[-1], abs=0.01)
            assert ball.hue == flight.hues[-1]
    assert taken > 0


def test_the_preview_warns_of_a_bomb_until_it_is_gone():
    game = stage(3, Aim(place=110, size=30))
    bomb = game.scene.forecast().flights[0].danger
    assert (type(bomb), bomb.center) == (Bomb, (110, 168))
    tap(game, "a")
    run_until(game, lambda: bomb.removed)
    assert game.scene.forecast().flights[0].danger is None


def test_the_preview_ends_where_the_pendulum_would_strike():
    foreseen = []
    for wait in range(0, 120, 10):
        game = stage(7, Aim(size=20, speed=44))
        hold(game, wait + 1)
        foreseen.append(isinstance(game.scene.forecast().flights[0].danger, Pendulum))
        tap(game, "a")
        (ball,) = game.scene.all(Marble)
        hold(game, 28)
        assert (ball.x != pytest.approx(320)) == foreseen[-1]
    assert set(foreseen) == {False, True}


def test_the_preview_is_drawn_and_drawing_changes_nothing():
    game = stage(aim=Aim(angle=45))
    game.step()
    checksum, left_of_ring = game.checksum(), (580 - 17, 187 - 36)
    assert min(game.render().get_at(left_of_ring)) > 200
    assert game.checksum() == checksum
    tap(game, "x")
    assert min(game.render().get_at(left_of_ring)) < 120


def lesson(game):
    return game.scene.lesson(game.scene.forecast())


def test_hints_lead_through_the_first_stage_and_are_not_shown_again():
    game = stage()
    assert lesson(game) == lessons.AIM
    run_until(game, lambda: lesson(game) == lessons.LAUNCH, lambda game: {"right"})
    tap(game, "a")
    run_until(game, lambda: not game.scene.rolling)
    assert {gem.hue for gem in game.scene.all(Gem)} == {GREEN, BLUE}
    assert lesson(game) == lessons.RECOLOR
    tap(game, "x", "x", "x")
    assert lesson(game) is None
    assert lesson(stage(saved=game.saved)) is None


def test_a_player_who_starts_at_a_later_stage_gets_every_hint():
    game, shown = stage(3), []
    tap(game, "a")
    for keys in (("up", "left"), ("up", "left"), ("up", "up", "left")):
        shown.append(lesson(game))
        tap(game, *keys)
    assert [*shown, lesson(game)] == [lessons.MOVE, lessons.RESIZE, lessons.SLOW_DOWN, None]


def test_a_run_can_be_rewound_in_the_middle_of_a_shot():
    game = ht.testing.start(partial(AimedPuzzle, 6))
    scene = game.scene
    for _ in range(200):
        game.step(aim_by_arrows(scene, next_shot(scene)))
    checksum, picture = game.checksum(), game.render().get_buffer().raw
    for _ in range(120):
        game.step(aim_by_arrows(scene, next_shot(scene)))
    assert game.score > 0
    game.render()
    game.rewind(120)
    assert (game.checksum(), game.render().get_buffer().raw) == (checksum, picture)
