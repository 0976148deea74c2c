"""Each kind of level is solved, and is not once the one thing that it needs is taken away."""

import json
import random

import pytest

import hantei as ht
from hantei.engine.levels.play import level_setup
from hantei.engine.levels.playable import LevelSpec
from hantei.levels.loading import Options, open_source
from hantei.tools.solver import checkpoints

pytestmark = pytest.mark.skipif(not ht.COMPILED, reason="a search takes minutes interpreted")

LEGEND = {"S": ht.Tile(spring=19), "I": "ice", "<": ht.Tile(conveyor=-4)}


def solved(source, **tuning):
    """Also plays the route in the game of `hantei play`, with a real pad."""
    legend = LEGEND if isinstance(source, str) else {}
    solution = ht.solve_level(source, tuning=tuning, legend=legend, coins=False)
    if not solution:
        assert (solution.steps, solution.inputs) == (0, [])
        assert solution._result.search.out_of_states
        return False
    game = level_setup(LevelSpec(*open_source(source), Options(legend=legend), tuning)).new_game()
    for buttons in solution.inputs:
        assert not game.scene.playable.finished
        game.step(buttons)
        assert not game.scene.playable.dead
    assert game.scene.playable.finished
    return True


def objects(folder, *things, size=(30, 12)):
    """A Tiled map of (class, x, y, w, h) boxes, each with an optional dict of properties."""
    made = []
    for number, (kind, x, y, w, h, *more) in enumerate(things, 1):
        given = more[0] if more else {}
        properties = [{"name": name, "type": "float", "value": given[name]} for name in given]
        box = {"x": x, "y": y, "width": w, "height": h}
        made.append({"id": number, "type": kind, "properties": properties, **box})
    layers = [{"type": "objectgroup", "name": "Things", "objects": made}]
    grid = {"width": size[0], "height": size[1], "tilewidth": 40, "tileheight": 40}
    path = folder / "level.tmj"
    path.write_text(
        json.dumps({"type": "map", "orientation": "orthogonal", "layers": layers, **grid})
    )
    return path


def test_a_walled_off_goal_has_no_route():
    level = """
        .....###
        .P...#G#
        ########
    """
    assert not solved(level)
    assert solved(level.replace("#G", ".G"))


def test_a_route_may_lead_away_from_the_goal():
    assert solved("""
        ##############################
        #P#G.........................#
        #.##########################H#
        #.....................#.....H#
        #H###################.#.######
        #H....................#.....H#
        #H##########################H#
        #H......^.......^^..........H#
        #H..........................H#
        ##############################
    """)


def maze(seed, across, down):
    """Corridors one tile high, joined by ladders, with exactly one way between any two places."""
    rows = [["#"] * (3 * across + 1) for _ in range(3 * down + 1)]
    chance, trail, seen = random.Random(seed), [(0, 0)], {(0, 0)}
    while trail:
        x, y = trail[-1]
        rows[3 * y + 1][3 * x + 1] = "."
        around = [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]
        ways = [(i, j) for i, j in around if 0 <= i < across and 0 <= j < down]
        if not (ways := [way for way in ways if way not in seen]):
            trail.pop()
            continue
        i, j = chance.choice(ways)
        for part in (1, 2):
            rows[3 * y + 1 + part * (j - y)][3 * x + 1 + part * (i - x)] = "H" if j != y else "."
        seen.add((i, j))
        trail.append((i, j))
    for y, row in enumerate(rows):
        for x in range(len(row)):
            if row[x] == "." and rows[y - 1][x] == "H":
                row[x] = "H"
    rows[1][1], rows[-3][-3] = "P", "G"
    return "\n".join(map("".join, rows))


@pytest.mark.parametrize("seed", range(2))
def test_mazes(seed):
    assert solved(maze(seed, 9, 6))


LADDER = """
    .....G
    ..H###
    ..H..#
    ..H..#
    ..H..#
    P.H..#
    ######
"""
DROP = """
    ######
    #P...#
    ###-##
    #....#
    #G...#
    ######
"""
CHIMNEY = """
    ########
    #.....G#
    #...####
    #...####
    #...####
    #...####
    #...####
    #...####
    #.P.####
    ########
"""
SPRING = """
    ......G
    .....##
    .....##
    .....##
    .....##
    .....##
    P....##
    ##S####
"""
LEDGE = """
    ....G
    ...##
    ...##
    ...##
    ...##
    P..##
    #####
"""
LOW_ROOF = """
    ##############
    #P..........G#
    ####......####
    ####^^^^^^####
"""


@pytest.mark.parametrize(
    ("level", "able", "unable"),
    [
        pytest.param(LADDER, {}, {"climb_speed": 0}, id="ladder"),
        pytest.param(DROP, {}, {"drop_through": False}, id="drop-through"),
        pytest.param(CHIMNEY, {"wall_kick": 5}, {}, id="wall kick"),
        pytest.param(LEDGE, {"air_jumps": 1}, {}, id="double jump"),
        pytest.param(LEDGE, {"jump_height": 200.5}, {"jump_height": 199.5}, id="jump height"),
        pytest.param(LOW_ROOF, {"dash_speed": 18}, {}, id="dash"),
        pytest.param(LOW_ROOF.replace("...G", "#..G"), None, {"dash_speed": 18}, id="dash, walled"),
    ],
)
def test_the_tuning_decides(level, able, unable):
    assert able is None or solved(level, **able)
    assert not solved(level, **unable)


def test_a_spring():
    assert solved(SPRING)
    assert not solved(SPRING.replace("S", "#"))


def test_short_hops_under_spikes():
    level = """
        ^^^^^^^^^^^^^^^^
        ................
        ................
        P..............G
        ##^^#^^#^^#^^###
    """
    assert solved(level)
    assert not solved(level, jump_hold=0)


def test_a_run_up_on_ice_against_a_conveyor():
    assert solved("""
        ......P..................G
        IIIIIII......<<<<....IIIII
    """)


def test_steering_down_a_shaft_of_spikes():
    bend = ["#^^^^...#", *["#.......#"] * 9, "#...^^^^#", *["#.......#"] * 9]
    assert solved("\n".join(["#P......#", "####....#", *bend * 2, "#......G#", "#########"]))


def test_a_hero_too_tall_for_the_tunnel():
    level = """
        ########
        #..##..#
        #P....G#
        ########
    """
    assert solved(level, size=(30, 40))
    assert not solved(level, size=(30, 41))


def shores(gap):
    return [
        ("solid", 0, 400, 200, 80),
        ("solid", 200 + gap, 400, 200, 80),
        ("start", 19.9, 370, 30, 30),
        ("goal", 340 + gap, 360, 40, 40),
    ]


def test_waiting_for_a_platform(tmp_path):
    ferry = ("solid", 900, 400, 80, 16, {"dx": -700, "speed": 1})
    assert solved(objects(tmp_path, *shores(800), ferry))
    assert not solved(objects(tmp_path, *shores(800), ferry[:5]))


def test_changing_platforms_that_meet_only_after_several_laps(tmp_path):
    first = ("solid", 200, 400, 60, 16, {"dx": 600, "speed": 3})
    second = ("solid", 1100, 400, 60, 16, {"dx": 650, "speed": 3})
    assert solved(objects(tmp_path, *shores(1800), first, second, size=(56, 12)))


def test_timing_a_long_drop_onto_a_platform(tmp_path):
    top = [("solid", 0, 80, 80, 20), ("start", 20, 50, 30, 30)]
    ferry = ("solid", 1400, 700, 60, 16, {"dx": -1200, "speed": 2})
    assert solved(objects(tmp_path, *top, ferry, ("goal", 1420, 660, 40, 40), size=(38, 19)))


def test_a_lift(tmp_path):
    floor, start = ("solid", 0, 880, 400, 40), ("start", 20, 850, 30, 30)
    top = [("solid", 300, 80, 100, 20), ("goal", 340, 40, 40, 40)]
    lift = ("solid", 160, 100, 80, 16, {"dy": 700, "speed": 2})
    assert solved(objects(tmp_path, floor, start, *top, lift, size=(10, 23)))


def test_timing_a_run_under_crushers(tmp_path):
    roof = [("solid", x, 0, 80, 360) for x in (100, 340, 580)]
    presses = [
        ("solid", x, 0, 160, 400, {"dy": -90, "speed": speed})
        for x, speed in ((180, 2), (420, 1.7))
    ]
    level = [("solid", 0, 400, 800, 80), *shores(400)[2:], *roof, *presses]
    assert solved(objects(tmp_path, *level))


def test_a_vast_level_is_not_surveyed_cell_by_cell(tmp_path):
    goal = ("goal", 380, 0, 900_000, 900_000)
    assert solved(objects(tmp_path, *shores(100)[:3], goal, size=(30_000, 30_000)))


def clears(folder, gap, tuning):
    """Without the solver: from the very edge at full speed, try every timing of the jumps."""
    playable = LevelSpec(*open_source(objects(folder, *shores(gap))), tuning=tuning).build()
    hero, controller = playable.hero, playable.controller
    for first in range(controller.coyote_time + 1):
        for second in range(35, 60) if controller.air_jumps else [999]:
            hero.teleport(199.999, 369)
            hero.velocity = (0, 5)
            playable.world.step()
            controller.reset()
            controller.drive()
            playable.world.step()
            hero.vx = controller.run_speed
            for step in range(200):
                controller.drive(1, jump=step >= first and step != second)
                playable.world.step()
                if hero.on_ground and hero.x > 200:
                    return True
                if hero.y > 500:
                    break
    return False


CLASSIC = {"acceleration": None, "air_acceleration": None, "coyote_time": 0, "run_speed": 5}


@pytest.mark.parametrize(
    "tuning", [{}, CLASSIC, {"air_jumps": 1}], ids=["usual", "plain", "double"]
)
def test_the_widest_gap_is_cleared_to_within_a_pixel(tmp_path, tuning):
    widest, too_wide = 100, 800
    while too_wide - widest > 0.25:
        gap = (widest + too_wide) / 2
        widest, too_wide = (gap, too_wide) if clears(tmp_path, gap, tuning) else (widest, gap)
    assert solved(objects(tmp_path, *shores(widest - 1)), **tuning)
    assert not solved(objects(tmp_path, *shores(too_wide + 0.25)), **tuning)


def test_a_jump_that_needs_the_whole_run_up(tmp_path):
    tuning = {"acceleration": 0.04, "air_acceleration": 0.01}

    def level(gap):
        back, start = ("solid", -40, 0, 40, 480), ("start", 160, 370, 30, 30)
        return objects(tmp_path, *shores(gap)[:2], shores(gap)[3], back, start)

    def from_the_back_wall(gap):
        playable = LevelSpec(*open_source(level(gap)), tuning=tuning).build()
        playable.hero.teleport(0, 370)
        for _ in range(400):
            late = playable.hero.x > 200 and playable.hero.vy > 2.6
            rising = playable.hero.vy < 0
            playable.controller.drive(1, jump=late or rising)
            playable.world.step()
            if playable.hero.on_ground and playable.hero.x > 200:
                return True
        return False

    widest = next(gap for gap in range(300, 100, -4) if from_the_back_wall(gap))
    assert solved(level(widest), **tuning)


COINS = """
    ...............
    ..o............
    ...............
    ...........###.
    o....o.....#o#.
    #..........###.
    #...P..G.......
    ##.###########.
    ##o############
"""


def test_coins_off_the_route_are_tried_for():
    solution = ht.solve_level(COINS)
    assert solution.solved
    assert solution.missed_coins == [(500, 180)]
    assert solution.untried_coins == []
    assert "4 of 5 coins reached" in repr(solution)


def test_a_coin_is_reached_only_if_the_jump_touches_it():
    # The coin's box is 24 px, so its underside is 128 px above the hero's head plus 10.
    level = "o..\n...\n...\n...\nP.G\n###"
    assert ht.solve_level(level, tuning={"jump_height": 138.5}).missed_coins == []
    assert ht.solve_level(level, tuning={"jump_height": 137.5}).missed_coins == [(20, 20)]


@pytest.mark.parametrize("limit", [{"budget": 40}, {"coins": False}])
def test_a_coin_with_no_attempt_is_not_called_missed(limit):
    solution = ht.solve_level(COINS, **limit)
    assert solution.missed_coins == []
    assert (500, 180) in solution.untried_coins


def test_a_small_budget_ends_the_search_and_claims_nothing():
    solution = ht.solve_level(maze(0, 9, 6), budget=3000)
    assert not solution
    assert not solution._result.search.out_of_states
    assert solution._result.spent < 4000
    assert "no route found within the budget" in repr(solution)


def test_the_same_route_every_time_however_few_snapshots_are_kept(monkeypatch):
    level = maze(3, 4, 3)
    first = ht.solve_level(level)
    assert first.solved
    assert ht.solve_level(level).inputs == first.inputs
    monkeypatch.setattr(checkpoints, "_SNAPSHOT_BYTES", 0)
    assert ht.solve_level(level).inputs == first.inputs


@pytest.mark.parametrize("tile_size", [8, 16, (32, 16), 128])
def test_any_tile_size(tile_size):
    assert ht.solve_level(LADDER, tile_size=tile_size)


@pytest.mark.parametrize(("level", "word"), [("..G\n###", "no start"), ("P..\n###", "no goal")])
def test_a_level_needs_a_start_and_a_goal(level, word):
    with pytest.raises(ht.LevelError, match=word):
        ht.solve_level(level)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"tuning": {"jump_hieght": 1}}, "Did you mean 'jump_height'"),
        ({"tuning": {"run_speed": -1}}, "run_speed"),
        ({"tuning": {"size": (1, 2, 3)}}, "width and a height"),
        ({"budget": 0}, "budget"),
    ],
)
def test_bad_arguments(arguments, words):
    with pytest.raises(ValueError, match=words):
        ht.solve_level(LADDER, **arguments)


def test_what_cannot_be_saved_as_a_replay(tmp_path):
    with pytest.raises(ValueError, match="no route"):
        ht.solve_level(LEDGE).save_replay(tmp_path / "route")
    with pytest.raises(ValueError, match="legend"):
        ht.solve_level(SPRING, legend=LEGEND).save_replay(tmp_path / "route")
    assert not list(tmp_path.iterdir())
