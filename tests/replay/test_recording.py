"""`--record` and `hantei replay`."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import hantei as ht
from hantei.engine.levels.playable import LevelSpec
from hantei.engine.replay.level_route import write_level_replay
from hantei.engine.replay.reading import read_replay
from hantei.engine.runtime.running import capture_setup
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.levels.loading import open_source

LEVELS = Path(__file__).parents[1] / "levels" / "fixtures"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.replay"


@pytest.mark.parametrize("how", [["--headless"], []], ids=["headless", "window"])
def test_a_replay_ends_as_its_run_did(hantei, write_game, path, how):
    game = write_game()
    _, played, _ = hantei("run", game, "--headless", "--steps", 12, "--record", path, "--json")
    status, replayed, _ = hantei("replay", path, "--game", game, "--json", *how)
    assert status == 0
    assert json.loads(replayed) == json.loads(played) | {"diverged": None, "complete": True}


def test_a_bundled_demo_needs_no_game_file(hantei, path):
    flags = "--demo", "--headless", "--steps", 400, "--json"
    played = json.loads(hantei("play", "paddle", *flags, "--record", path)[1])
    status, replayed, _ = hantei("replay", path, "--headless", "--json")
    assert (status, json.loads(replayed)["checksum"]) == (0, played["checksum"])


def test_run_takes_a_file_to_record_in(hantei, write_game, path):
    hantei("run", write_game(arguments=f", record={str(path)!r}"), "--headless", "--steps", 5)
    assert len(read_replay(path).tape) == 5


def test_a_replay_never_runs_the_file_that_it_names(hantei, write_game, path, monkeypatch):
    game = write_game()
    hantei("run", game, "--headless", "--steps", 5, "--record", path)
    game.write_text("raise RuntimeError('it ran')")
    monkeypatch.chdir(game.parent)
    status, _, said = hantei("replay", path, "--headless")
    assert status == 2
    assert "--game game.py" in said


@pytest.mark.parametrize("how", [["--headless"], []], ids=["headless", "window"])
def test_changed_code_diverges_on_the_exact_step(hantei, write_game, path, how):
    hantei("run", write_game(), "--headless", "--steps", 90, "--record", path)
    game = write_game("self.vx += 1e-9 * (self.game.steps == 17)")
    status, result, said = hantei("replay", path, "--game", game, "--json", *how)
    assert (status, json.loads(result)["diverged"]) == (1, 17)
    assert "diverges at step 17 of 90" in said
    assert "game.py has changed" in said


@pytest.mark.parametrize(
    ("line", "finding"),
    [
        ("import random; self.vx = random.random()", "The global `random` was used"),
        ("import time; self.vx = time.perf_counter() % 1", "reads the clock: perf_counter()"),
    ],
)
def test_a_divergence_names_the_cause_that_it_can_see(hantei, write_game, path, line, finding):
    game = write_game(line)
    hantei("run", game, "--headless", "--steps", 9, "--record", path)
    status, _, said = hantei("replay", path, "--game", game, "--headless")
    assert status == 1
    assert finding in said
    assert "has changed" not in said


def test_a_crash_is_saved_and_happens_again_until_it_is_mended(hantei, write_game):
    game = write_game("1 / (self.game.steps - 40)")
    status, _, said = hantei("run", game, "--headless")
    assert (status, said.splitlines()[-1]) == (1, "ZeroDivisionError: division by zero")
    path = re.search(r"on step 40. The run is saved as (.*)", said)[1]
    status, _, said = hantei("replay", path, "--game", game, "--headless")
    assert (status, said.splitlines()[-1]) == (1, "ZeroDivisionError: division by zero")
    status, _, said = hantei("replay", path, "--game", write_game(), "--headless")
    assert status == 0
    assert "no longer happens" in said


def test_a_crash_in_drawing_happens_again_with_no_window(path):
    class Play(ht.Scene):
        def draw(self, canvas):
            assert self.steps < 3

    with pytest.raises(AssertionError):
        Session(Setup(Play), RunFlags(record=path)).run()
    with pytest.raises(AssertionError, match="< 3"):
        ht.testing.verify_replay(path, Play)


def test_only_the_ten_latest_crashes_of_a_game_are_kept(data_folder):
    class Play(ht.Scene):
        def update(self):
            raise KeyError

    for seed in range(13):
        with pytest.raises(KeyError):
            Session(Setup(Play), RunFlags(seed, headless=True)).run()
    kept = [read_replay(file).seed for file in sorted((data_folder / "crashes").iterdir())]
    assert kept == list(range(3, 13))


def test_a_killed_recording_plays_up_to_the_cut(hantei, write_game, path):
    game = write_game("if self.game.steps == 100: print(flush=True); input()")
    command = [sys.executable, "-m", "hantei", "run", game, "--headless", "--record", path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.kill()
    status, result, said = hantei("replay", path, "--game", game, "--headless", "--json")
    assert (status, json.loads(result)["steps"]) == (0, 90)
    assert "cut short" in said


def test_a_replay_starts_from_the_recorded_saves_and_changes_none(
    hantei, write_game, path, data_folder
):
    game, save = write_game(), data_folder / "test-game.json"
    data_folder.mkdir(parents=True)
    save.write_text('{"version": 1, "data": {"x": 7}}')
    hantei("run", game, "--steps", 3, "--record", path)
    assert read_replay(path).saved == {"x": 7}
    save.write_text(mine := '{"version": 1, "data": {"x": 300}}')
    assert hantei("replay", path, "--game", game)[0] == 0
    assert (save.read_text(), os.listdir(data_folder)) == (mine, [save.name])


def test_a_level_is_embedded_with_its_pictures(hantei, tmp_path, path):
    level = shutil.copytree(LEVELS, tmp_path / "levels") / "rooms" / "room.tmx"
    shot = tmp_path / "shot.png"
    hantei("play", level, "--headless", "--steps", 20, "--record", path, "--screenshot", shot)
    shutil.rmtree(tmp_path / "levels")
    picture = ht.testing.verify_replay(path).render()
    assert ht.Image.load(shot).surface.get_at((8, 8)) == picture.get_at((8, 8))
    assert any(name.endswith("tiles.png") for name in read_replay(path).game["files"])
    assert hantei("replay", path, "--headless")[0] == 0


@pytest.mark.parametrize(("run_speed", "arrives"), [(8, True), (2, False)])
def test_a_route_is_written_with_its_tuning(path, run_speed, arrives):
    spec = LevelSpec(*open_source("P.......G\n#########\n"), tuning={"run_speed": run_speed})
    assert write_level_replay(path, spec, [{"right"}] * 60).scene.playable.finished is arrives


def test_sticks_mouse_and_fingers_are_recorded(path):
    inputs = [
        ht.Input.of({"a"}, stick=(0.3, -1), aim=(0.5, 0.5), mouse=(n, -n), wheel=n % 3 - 1)
        for n in range(600)
    ] + [replace(ht.Input.of(touches=[(1, 2), (3, 4)], mouse_buttons={"right"}), _key="é")]
    game = ht.testing.start(ht.Scene)
    for state in inputs:
        game.step(state)
    ht.testing.save_replay(game, path)
    tape = read_replay(path).tape
    assert [tape.input(step) for step in range(1, len(tape) + 1)] == inputs


def test_ten_minutes_of_keyboard_play_take_under_400_kb(path):
    class Fingers(Plugin):
        """A key goes down or up 15 times a second."""

        held, chance, largest = set(), random.Random(1), 0

        def input(self, session, state):
            if self.chance.random() < 0.25:
                self.held ^= {self.chance.choice(ht.BUTTONS[:8])}
            return ht.Input.of(self.held)

        def stepped(self, session, state):
            if session.game.steps == 36_000:
                self.largest = path.stat().st_size

    fingers = Fingers()
    flags = RunFlags(headless=True, steps=36_000, record=path, plugins=(fingers,))
    Session(Setup(ht.Scene), flags).run()
    assert 4 * 36_000 < path.stat().st_size <= fingers.largest < 400_000


def test_a_recording_made_compiled_verifies_interpreted(hantei, path):
    hantei("play", "platformer", "--demo", "--headless", "--steps", 400, "--record", path)
    command = [sys.executable, "-m", "hantei", "replay", path, "--headless", "--json"]
    done = subprocess.run(
        command, env=os.environ | {"HANTEI_INTERPRETED": "1"}, capture_output=True
    )
    result = json.loads(done.stdout)
    assert (done.returncode, result["compiled"], result["steps"]) == (0, False, 400)


def test_a_menu_that_used_random_numbers_leaves_no_trace_in_the_recording(write_game, path):
    class Menu(ht.Scene):
        def update(self):
            self.game.random.random(), self.game.effects_random.random(), random.random()

    Session(Setup(Menu), RunFlags(seed=5, headless=True, steps=37)).run()
    main = ht.testing.load(write_game())
    flags = RunFlags(seed=5, headless=True, steps=200, record=path)
    Session(main.__hantei_setup__, flags).run()
    alone, checksums = ht.testing.start(main, seed=5), []
    for _ in range(200):
        alone.step()
        checksums.append(alone.checksum())
    assert list(read_replay(path).tape.checksums[1:]) == checksums
    assert ht.testing.verify_replay(path, main).steps == 200


def test_a_demo_player_may_use_random_numbers(path):
    def demo(game):
        return {game.random.choice(ht.BUTTONS[:4])}

    setup = capture_setup(lambda: ht.run(ht.Scene, demo=demo))
    Session(setup, RunFlags(demo=True, headless=True, steps=50, record=path)).run()
    assert ht.testing.verify_replay(path, ht.Scene).steps == 50
    assert len({read_replay(path).tape.input(step) for step in range(1, 51)}) == 4


def test_recording_refuses_to_overwrite_another_kind_of_file(hantei, write_game):
    game = write_game()
    text = game.read_text()
    status, _, said = hantei("run", game, "--headless", "--record", game)
    assert (status, game.read_text()) == (2, text)
    assert "not overwritten" in said
    assert hantei("run", game, "--headless", "--record", game.parent / "no" / "x")[0] == 2


def test_a_gif_shows_the_run_at_its_own_speed(hantei, write_game, path, tmp_path):
    image = pytest.importorskip("PIL.Image")
    game, out = write_game(arguments=", size=(160, 120)"), tmp_path / "run.gif"
    hantei("run", game, "--headless", "--steps", 60, "--seed", 1, "--record", path)
    assert hantei("replay", path, "--game", game, "--gif", out)[0] == 0
    last = ht.testing.verify_replay(path, ht.testing.load(game)).render()
    with image.open(out) as gif:
        lengths = [gif.seek(n) or gif.info["duration"] for n in range(gif.n_frames)]
        shown = gif.convert("RGB")
    assert len(lengths) > 10
    assert sum(lengths) == 1000 + 1000  # The last frame is held for a second.
    assert all(shown.getpixel((x, 105)) == last.get_at((x, 105))[:3] for x in range(160))
