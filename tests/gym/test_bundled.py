import json
import pickle
import runpy
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import hantei as ht
from hantei.games import GAMES
from hantei.gym import GameEnv, Pixels, Rays
from hantei.gym.bundled import PRESETS
from hantei.tools.packing import engine_parts
from hantei.tools.packing.web import runtime

pytestmark = pytest.mark.filterwarnings("error")


def make(name, **options):
    return gymnasium.make(f"hantei.gym:hantei/{name}-v0", **options)


def play(env, choose, most, seed=3):
    """The rewards, and whether the episode was terminated."""
    observation, rewards = env.reset(seed=seed)[0], []
    env.action_space.seed(3)
    for _ in range(most):
        observation, reward, terminated, truncated, _ = env.step(choose(observation))
        assert observation in env.observation_space
        rewards.append(reward)
        if terminated or truncated:
            break
    return rewards, terminated


def test_every_game_has_an_environment():
    assert {preset().game for preset in PRESETS.values()} == set(GAMES)


@pytest.mark.parametrize("name", PRESETS)
def test_it_passes_gymnasiums_check(name):
    env = make(name)
    check_env(env.unwrapped)
    assert json.loads(env.spec.to_json())["id"] == f"hantei/{name}-v0"


@pytest.mark.parametrize("name", PRESETS)
def test_it_starts_in_play_and_its_episode_verifies(name, tmp_path):
    env = make(name)
    env.reset(seed=1), env.step(1)  # So that the next is not the first, which starts otherwise.
    play(env, lambda _: env.action_space.sample(), 40)
    game = env.unwrapped.game
    assert game.scene.pausable and game.scene.first(ht.Menu) is None
    env.unwrapped.save_replay(tmp_path / "a.replay")
    again = ht.testing.verify_replay(tmp_path / "a.replay")
    assert (again.steps, again.checksum()) == (160, game.checksum())


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_every_stage_plays_with_arrays_and_pixels_and_verifies(name, tmp_path):
    check_env(make(name, observation=Pixels((84, 84), grayscale=True)).unwrapped)
    for scene in PRESETS[name]().scenes:
        env = make(name, scene=scene)
        for seed in (1, 2):
            play(env, lambda _, env=env: env.action_space.sample(), 100, seed)
        env.unwrapped.save_replay(tmp_path / "a.replay")
        ht.testing.verify_replay(tmp_path / "a.replay")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "buttons", "lives"),
    [
        ("Balls", ["a", ""], 0),
        ("Bricks", ["left a", "left"], 3),
        ("SideShooter", [""], 4),
        ("VerticalShooter", ["up"], 3),
    ],
)
def test_bad_play_ends_the_episode_before_any_menu_and_each_life_costs(name, buttons, lives):
    env = make(name)
    game_of, numbers = lambda: env.unwrapped.game, [env.unwrapped.actions.index(b) for b in buttons]
    rewards, terminated = play(env, lambda _: numbers[game_of().steps // 4 % len(numbers)], 4500)
    assert terminated
    assert sum(reward < -0.5 for reward in rewards) >= lives
    assert name == "Balls" or len(game_of().scenes) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", PRESETS)
def test_no_stage_takes_random_numbers_as_it_starts(name):
    """Later episodes restore the first one's start, and are only given their own seed."""
    for scene in PRESETS[name]().scenes.values():
        game, untouched = ht.Game(scene, seed=4), ht.Game(ht.Scene, seed=4)
        assert game.random.random() == untouched.random.random()
        assert game.effects_random.random() == untouched.effects_random.random()


def test_the_platformer_pays_for_progress_and_ends_at_the_flag_or_the_last_heart():
    env = make("Platformer", frame_skip=1)
    for hearts in (4, 1):
        env.reset()
        scene = env.unwrapped.game.scene
        flag = scene.world.nearest(scene.hero.center, "flag").owner.center
        before = (flag - scene.hero.center).length
        scene.hero.hearts = hearts
        scene.hero.teleport(*(flag if hearts == 4 else (scene.hero.x, scene.level.height + 1)))
        _, reward, terminated, _, info = env.step(0)
        nearer = before - (flag - scene.hero.center).length
        lost = 0 if hearts == 4 else 4
        assert terminated and reward == pytest.approx(nearer / 200 + info["score"] / 100 - lost)


def test_paddle_ends_on_a_miss_and_pays_for_each_return():
    env = make("Paddle")
    assert play(env, lambda _: 0, 100) == ([0] * 44, True)
    rewards, terminated = play(env, lambda seen: 2 if seen[1] > 0 else 1, 200)
    assert (sum(rewards), terminated) == (2, False)


def test_a_pickle_is_a_new_environment_with_the_same_arguments(game_file):
    for env in make("Paddle", frame_skip=3), GameEnv(game_file, observation=Rays(), frame_skip=3):
        env.reset(), env.step(1)
        again = pickle.loads(pickle.dumps(env.unwrapped))
        again.reset()
        assert (again.step(0)[4]["steps"], env.step(0)[4]["steps"]) == (3, 6)


def test_a_pickle_finds_its_file_from_another_folder(game_file, monkeypatch):
    monkeypatch.chdir(game_file.parent)
    env = GameEnv("main.py", observation=Rays())
    monkeypatch.chdir("..")
    assert pickle.loads(pickle.dumps(env)).reset()[0].shape == (16,)


def test_any_default_can_be_replaced():
    env = make("Bricks", observation="pixels", reward=lambda stage: 2, actions=["a"], frame_skip=1)
    assert env.reset()[0].shape == (480, 640, 3)
    env.unwrapped.game.score += 500
    assert env.step(0)[1] == 2
    with pytest.raises(ValueError, match="Did you mean 'Caverns'"):
        make("SideShooter", scene="Cavern")


def vector_run(envs):
    observations = [envs.reset(seed=5)[0]]
    observations += [envs.step(np.array([step % 3, 2]))[0] for step in range(50)]
    envs.close()
    return np.array(observations)


@pytest.mark.parametrize("context", [None, pytest.param("spawn", marks=pytest.mark.slow)])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_other_processes_give_what_one_does(context):
    name, options = "hantei.gym:hantei/Paddle-v0", {"vector_kwargs": {"context": context}}
    here = vector_run(gymnasium.make_vec(name, 2, "sync"))
    assert np.array_equal(here, vector_run(gymnasium.make_vec(name, 2, "async", **options)))
    assert np.array_equal(here[45], here[0]) and not np.array_equal(here[9, 0], here[9, 1])


def test_packed_games_and_web_pages_leave_it_out():
    assert not [name for name in engine_parts.modules() if "gym" in name]
    assert not [file for file in runtime.engine_files() if "gym" in file.parts]


@pytest.mark.slow
def test_the_example_learns_to_beat_random_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "learn_paddle.py"))
    returns = example["main"]()
    assert returns["Learned"] > returns["Random"] + 5
    assert ht.testing.verify_replay(tmp_path / "paddle.replay").score > 0
