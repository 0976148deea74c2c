import os
import random
import subprocess
import sys

import numpy as np
import pygame
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import hantei as ht
from hantei.gym import GameEnv, Nearest, Pixels, Rays, Tiles, Values


class Ship(ht.GameObject):
    size = (20, 10)
    color = (250, 40, 10)

    def update(self):
        self.velocity = self.pad.direction * 2
        self.game.score += self.pad.held("a")


class Play(ht.Scene):
    background = (0, 0, 200)

    def start(self):
        self.game.score = 0
        self.ship = self.add(Ship(10, 20))

    def update(self):
        if self.steps == 6:
            self.at_step_six()

    def at_step_six(self):
        pass


def ending_with(action):
    return type("Ending", (Play,), {"at_step_six": action})


def started(game=Play, **options):
    env = GameEnv(game, **{"actions": ["", "right", "right a"], "observation": Rays()} | options)
    env.reset(seed=1)
    return env


def test_an_action_is_held_for_the_frame_skip_and_earns_the_rise_in_score():
    env = started(frame_skip=3)
    assert env.step(2)[1:] == (3, False, False, {"score": 3, "steps": 3})
    assert env.step(np.int64(1))[1:] == (0, False, False, {"score": 3, "steps": 6})
    assert env.game.scene.ship.x == 22
    assert env.metadata["render_fps"] == 20


def test_an_action_can_be_a_set_or_any_input():
    env = started(actions=[{"down", "a"}, ht.Input.of(stick=(-1, 0), mouse=(5, 6))])
    env.step(0), env.step(1)
    assert (env.game.scene.ship.position, env.game.mouse.position) == ((2, 28), (5, 6))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"score": lambda scene: scene.ship.x}, 8),
        ({"reward": lambda scene: -0.25}, -1),
        ({"score": lambda scene: scene.ship.x, "reward": lambda scene: -0.25}, 7),
    ],
)
def test_rewards_of_ones_own(options, expected):
    env = started(**options)
    assert [env.step(2)[1] for _ in range(2)] == [expected] * 2


@pytest.mark.parametrize(
    "end",
    [
        lambda scene: scene.game.quit(),
        lambda scene: scene.game.push(ht.GameOverScreen()),
        lambda scene: scene.game.switch(ht.Scene),
        lambda scene: scene.game.switch(ht.Scene, "fade"),
        lambda scene: scene.restart(),
        lambda scene: scene.game.restart("fade"),
    ],
)
def test_an_episode_ends_on_the_very_step_and_a_reset_score_is_no_penalty(end):
    env = started(ending_with(end), observation=Values(lambda scene: [scene.ship.x], [100]))
    assert env.step(2)[1:4] == (4, False, False)
    observation, reward, terminated, truncated, info = env.step(2)
    assert (terminated, truncated, info["steps"]) == (True, False, 6)
    assert reward >= 1 and observation == pytest.approx(0.22)
    with pytest.raises(ResetNeeded):
        env.step(0)
    assert env.reset()[1] == {"score": 0, "steps": 0}
    assert env.step(2)[1:4] == (4, False, False)


def test_a_dialog_is_no_end_and_functions_still_get_the_scene():
    env = started(
        ending_with(lambda scene: scene.game.push(ht.Dialog("Hello"))),
        reward=lambda scene: scene.ship.x,
    )
    assert [env.step(0)[1:3] for _ in range(3)] == [(40, False)] * 3
    assert isinstance(env.game.scene, ht.Dialog)


def test_with_a_rule_of_ones_own_an_episode_goes_on_into_the_next_scene():
    first = ending_with(lambda scene: scene.game.switch(Play))
    env = started(first, terminated=lambda scene: type(scene) is Play and scene.steps == 5)
    assert [env.step(0)[2] for _ in range(3)] == [False, False, True]
    assert env.game.steps == 11


def dying(leave):
    """It loses its life as it leaves, on its sixth step."""

    def at_step_six(scene):
        scene.lives = 0
        leave(scene.game)

    return type("Dying", (Play,), {"at_step_six": at_step_six, "lives": 1})


@pytest.mark.parametrize("transition", [None, "fade"])
def test_a_loss_on_the_step_that_leaves_the_scene_is_a_penalty(transition):
    kind = dying(lambda game: game.switch(ht.Scene, transition))
    env = started(kind, score=lambda scene: scene.game.score + 5 * scene.lives, frame_skip=5)
    assert [env.step(2)[1:3] for _ in range(2)] == [(5, False), (1 - 5, True)]


def test_a_new_scene_is_no_rise_in_score_and_the_step_that_left_is_judged_by_the_old():
    kind = dying(lambda game: game.scene.restart())
    options = {"score": lambda scene: scene.lives, "reward": lambda scene: 10 * (not scene.lives)}
    env = started(kind, terminated=lambda scene: False, frame_skip=1, **options)
    assert [env.step(1)[1] for _ in range(8)] == [0] * 5 + [9, 0, 0]
    env = started(kind, terminated=lambda scene: not scene.lives, frame_skip=6)
    assert env.step(0)[2]


@pytest.mark.parametrize("ending", [ht.GameOverScreen, ht.Scene])
def test_a_scene_that_ends_the_episode_is_not_scored_or_observed(ending):
    env = started(
        ending_with(lambda scene: scene.game.switch(ending)),
        observation=Values(lambda scene: [scene.ship.x], [100]),
        score=lambda scene: scene.ship.x,
        reward=lambda scene: scene.ship.y,
        terminated=lambda scene: type(scene) is ht.Scene,
        frame_skip=9,
    )
    observation, reward, terminated, _, _ = env.step(1)
    assert (observation, reward, terminated) == (pytest.approx(0.22), 12 + 6 * 20, True)


def test_truncation_counts_the_steps_of_the_game():
    env = started(max_steps=6)
    assert env.step(0)[2:4] == (False, False)
    assert env.step(0)[2:] == (False, True, {"score": 0, "steps": 6})


def test_the_seed_is_the_games_and_decides_the_episodes_after_it():
    def seeds(seed):
        env = started()
        env.reset(seed=seed)
        return [env.game.seed] + [env.reset() and env.game.seed for _ in range(3)]

    assert seeds(7) == seeds(7) and seeds(7)[0] == 7
    assert len({*seeds(7), *seeds(8)}) == 8


@pytest.mark.parametrize(
    ("scene", "x"), [(None, 100), ("Near", 100), ("Far", 200), ("Stages", 150)]
)
def test_a_file_starts_past_its_menus_with_the_arguments_of_its_run(game_file, scene, x):
    main, arguments = sys.modules["__main__"], sys.argv
    env = GameEnv(game_file, scene=scene, actions=["jump"])
    assert (sys.modules["__main__"], sys.argv) == (main, arguments)
    assert env.reset()[0].shape == (240, 320, 3)
    assert (env.game.scene.hero.x, env.step(0)[1]) == (x, 4)


def test_one_episode_can_start_in_another_scene(game_file):
    env = started(game_file)
    env.reset(options={"scene": "Far"})
    assert env.game.scene.hero.x == 200
    env.reset()
    assert env.game.scene.hero.x == 100


def test_a_files_variables_are_each_environments_own_and_start_afresh(game_file):
    one, two = (started(game_file, frame_skip=10) for _ in range(2))
    assert (one.step(1)[1], two.step(1)[1]) == (2, 2)
    random.random()
    state = random.getstate()
    one.reset()
    assert one.step(1)[1] == 2
    assert random.getstate() == state


def test_pictures_are_found_beside_the_first_scene_too(tmp_path):
    (tmp_path / "parts").mkdir()
    pygame.image.save(pygame.Surface((7, 9)), tmp_path / "hero.png")
    (tmp_path / "parts" / "play.py").write_text(
        "import hantei as ht\nclass Play(ht.Scene):\n"
        "    def start(self): self.hero = self.add(ht.GameObject(5, 5, image='hero.png'))"
    )
    (tmp_path / "main.py").write_text(
        "import hantei as ht\nimport parts.play\nclass Front(ht.Scene): pass\nht.run(Front)"
    )
    assert started(tmp_path, scene="Play").game.scene.hero.bounds.w == 7


def test_pixels_and_rendering_show_the_game():
    observation = {"full": "pixels", "small": Pixels((40, 25), grayscale=True)}
    options = {"game_options": {"size": (80, 50)}, "render_mode": "rgb_array"}
    env = started(observation=observation, **options)
    seen = env.step(1)[0]
    assert seen in env.observation_space
    assert seen["full"].tobytes() == pygame.image.tobytes(env.game.render(), "RGB")
    assert np.array_equal(seen["full"], env.render())
    assert seen["full"][25, 28].tolist() == [250, 40, 10]
    assert seen["small"][12, 14, 0] == pytest.approx(0.299 * 250 + 0.587 * 40 + 1.14, abs=3)
    assert seen["small"][1, 1, 0] == pytest.approx(0.114 * 200, abs=3)


def test_arrays_draw_nothing_and_leave_the_random_streams_as_they_would_be():
    class Sparks(Play):
        def update(self):
            self.burst((5, 5), ["red", "blue"], count=7)
            self.game.score += self.game.effects_random.random()

        def draw(self, canvas):
            self.drawn = True

    unseen, seen = started(Sparks), started(Sparks, observation=Pixels((8, 8)))
    assert unseen.step(0)[1] == seen.step(0)[1]
    assert not hasattr(unseen.game.scene, "drawn") and seen.game.scene.drawn


def test_the_window_shows_every_step_and_play_goes_on_once_it_is_closed(monkeypatch):
    from hantei.media.platforms.desktop.window import Window

    shown = []
    monkeypatch.setattr(Window, "show", lambda _, picture: shown.append(picture.get_size()))
    env = started(render_mode="human")
    env.step(0)
    assert shown == [(640, 480)] * 5
    pygame.event.post(pygame.event.Event(pygame.QUIT))
    env.step(0), env.reset(), env.close(), env.close()
    assert len(shown) == 5


def test_escape_closes_the_window_of_every_environment(monkeypatch):
    from hantei.media.platforms.desktop.window import Window

    shown = []
    monkeypatch.setattr(Window, "show", lambda window, _: shown.append(window))
    one, two = (started(render_mode="human") for _ in range(2))
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    one.step(0), two.step(0)
    assert len(shown) == len(set(shown)) == 2


def run_python(code, **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_")
    env = {name: value for name, value in os.environ.items() if not name.startswith(hidden)}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, env=env | variables, capture_output=True, text=True, timeout=100)


def test_no_sound_device_is_opened_and_no_save_is_touched(data_folder):
    done = run_python(
        "import gymnasium, pygame\n"
        "env = gymnasium.make('hantei.gym:hantei/Paddle-v0', render_mode='human', frame_skip=1,\n"
        "                     max_steps=2)\n"
        "env.reset(); env.step(0); env.unwrapped.game.records.add_score(5); env.reset()\n"
        "assert not env.unwrapped.game.records.scores() and not pygame.mixer.get_init()\n"
        "env.close()",
        SDL_VIDEODRIVER="no such driver",
        SDL_AUDIODRIVER="dummy",
    )
    assert done.returncode == 0, done.stderr
    assert "Cannot open a window" in done.stderr and "rgb_array" in done.stderr
    assert not data_folder.exists()


def test_a_missing_gymnasium_names_its_install_command():
    done = run_python(
        "import sys; sys.modules['gymnasium'] = None\n"
        "try: import hantei.gym\nexcept ImportError as error: print(error)"
    )
    assert "-m pip install gymnasium" in done.stdout


@pytest.mark.filterwarnings("error")
def test_every_kind_of_observation_passes_gymnasiums_check(game_file):
    parts = [Nearest("coin", 2), Rays(), Tiles(3, 3), Values(lambda scene: [scene.hero.x], [9])]
    observation = {
        "flat": parts,
        "picture": Pixels((9, 8)),
        **dict(zip("abcd", parts, strict=True)),
    }
    check_env(GameEnv(game_file, observation=observation, player="hero"), skip_render_check=True)


def test_a_layer_that_nothing_is_ever_on_is_warned_of():
    env = started(observation=Nearest("ships"), max_steps=4)
    with pytest.warns(UserWarning, match="layer 'ships'.*Did you mean 'ship'") as caught:
        env.step(0)
    assert caught[0].filename == __file__


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("part", "words"), [(Rays("ships"), "'ships'"), (Tiles(), "no tile map")])
def test_episodes_that_are_cut_short_get_one_warning_after_600_steps(part, words):
    env = started(observation=part, frame_skip=300)
    env.step(0), env.reset(), env.step(0)
    with pytest.warns(UserWarning, match=words) as caught:
        env.reset()
    assert [each.filename for each in caught] == [__file__]
    env.step(0), env.reset()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("frame_skip", [1, 12])
def test_a_layer_of_an_earlier_scene_is_not_warned_of(frame_skip):
    first = ending_with(lambda scene: scene.game.switch(ht.Scene))
    options = {"terminated": lambda scene: False, "max_steps": 12, "frame_skip": frame_skip}
    env = started(first, observation=Rays("ship"), **options)
    assert [env.step(0)[3] for _ in range(12 // frame_skip)][-1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("thing", "words"),
    [("TextField((0, 0, 99, 30))", "a text field"), ("Menu({'Go': print})", "a menu")],
)
def test_a_start_that_is_not_in_play_is_warned_of_unless_it_was_named(thing, words, tmp_path):
    (tmp_path / "main.py").write_text(
        f"import hantei as ht\nclass Front(ht.Scene):\n    def start(self): self.add(ht.{thing})\n"
        "ht.run(Front)"
    )
    with pytest.warns(UserWarning, match=f"start in Front, which has {words}") as caught:
        env = started(tmp_path)
    assert [each.filename for each in caught] == [__file__]
    env.reset()
    started(tmp_path, scene="Front")
    started(type(env.game.scene))


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: GameEnv("nowhere.py"), "no file nowhere.py"),
        (lambda: GameEnv(Play()), "a file, .* or a Scene class"),
        (lambda: GameEnv(Ship), "needs a Scene"),
        (lambda: GameEnv("main.py", game_options={}), "A file gives its own"),
        (lambda: started(game_options={"sise": (1, 1)}), "Did you mean 'size'"),
        (lambda: started(game_options={"players": 99}), "players must be"),
        (lambda: started(scene="Paly"), "Did you mean 'Play'"),
        (lambda: started(scene=2), "scene must be"),
        (lambda: started(actions="left right"), "must be a list"),
        (lambda: started(actions=[]), "must be a list"),
        (lambda: started(actions=[None]), "An action is its buttons"),
        (lambda: started(actions=["lfet"]), "Did you mean 'left'"),
        (lambda: started(actions=["space"]), "a key, not a button"),
        (lambda: started(observation="ram"), "observation must be"),
        (lambda: started(observation=Rays), "observation must be"),
        (lambda: started(observation=[Rays(), Pixels()]), "any but Pixels"),
        (lambda: started(observation={}), "observation must be"),
        (lambda: started(player="shp"), "Did you mean 'ship'"),
        (lambda: started(player=Ship), "player must be a layer"),
        (lambda: started(player=lambda scene: "ship"), "write player='ship'"),
        (lambda: started(player=lambda scene: 3), "player's place"),
        (lambda: GameEnv("side-shooter"), "hantei/SideShooter-v0"),
        (lambda: started(actions=["left+a"]), "Only spaces"),
        (lambda: started(actions=["left, a"]), "Only spaces"),
        (lambda: started(frame_skip=2.5), r"whole steps of the game, not 2.5.$"),
        (lambda: started(frame_skip=0), "frame_skip must be 1 or more"),
        (lambda: started(max_steps=-1), "max_steps must be"),
        (lambda: started(render_mode="rgb"), "render_mode"),
        (lambda: started(reward=1), "reward must be a function"),
        (lambda: started(reward=lambda scene: None).step(0), "reward must return a finite"),
        (lambda: started(score=lambda scene: np.nan), "score must return a finite"),
        (lambda: started().step(3), "from 0 to 2, not 3"),
        (lambda: started().step(-1), "from 0 to 2, not -1"),
        (lambda: started().step(1.5), "from 0 to 2"),
        (lambda: started().step(np.array([1])), "from 0 to 2"),
        (lambda: started().reset(options={"scnee": "Play"}), "Did you mean 'scene'"),
        (lambda: GameEnv(Play).step(0), "Call reset"),
        (lambda: GameEnv(Play).save_replay("a.replay"), "Call reset"),
        (lambda: Nearest("coin", 0), "count must be"),
        (lambda: Nearest(Ship), "layer names"),
        (lambda: Nearest(max_speed=0), "max_speed must be"),
        (lambda: Rays(reach=np.inf), "reach must be"),
        (lambda: Rays(spread=400), "spread must be"),
        (lambda: Tiles(2.5), "columns must be"),
        (lambda: Pixels(84), "size must be a pair"),
        (lambda: Values(len, 3), "a scale for each"),
        (lambda: Values(len, [0]), "more than 0"),
        (lambda: started(observation=Values(lambda scene: 1, [1])), "1 in all, not 1"),
        (lambda: started(observation=Values(lambda scene: [1, 2], [1])), "1 in all"),
        (lambda: started(observation=Values(lambda scene: [np.nan], [1])), r"not \[nan\]"),
    ],
)
def test_a_mistake_is_named(mistake, words):
    with pytest.raises((TypeError, ValueError, ResetNeeded, ht.HanteiError), match=words):
        mistake()
