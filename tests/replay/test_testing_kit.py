"""`ht.testing`."""

import sys

import pytest

import hantei as ht
from hantei.engine.replay.reading import read_replay
from hantei.testing import hold, load, play_random, run_until, save_replay, start, verify_replay


class Walk(ht.Scene):
    def start(self):
        self.x = 0

    def update(self):
        self.x += self.pad.held("right") - self.pad.held("left")
        self.game.score = self.x


def test_a_loaded_file_brings_its_classes_and_the_arguments_of_its_run(write_game):
    before = sys.modules["__main__"], sys.argv
    main = load(write_game(arguments=", size=(99, 77), actions={'jump': 'a'}"))
    assert (sys.modules["__main__"], sys.argv) == before
    game = start(main, saved={"x": 5})
    assert (game.size, game.scene.first(main.Hero).x) == ((99, 77), 5)
    hold(game, "jump", steps=3)
    assert (game.steps, game.score) == (3, 1)


def test_run_until_counts_its_steps_and_gives_up():
    game = start(Walk)
    assert run_until(game, lambda: game.scene.x == 7, "right", within=7) == 7
    assert run_until(game, lambda: True) == 0
    with pytest.raises(AssertionError, match=r"still false after 20 steps \(on step 27, in Walk"):
        run_until(game, lambda: False, within=20)
    game.quit()
    with pytest.raises(AssertionError, match="when the game quit"):
        run_until(game, lambda: False)


def test_mistakes_say_what_to_do():
    with pytest.raises(ValueError, match="'right'"):
        hold(start(Walk), "rigth")
    with pytest.raises(TypeError, match="lambda"):
        run_until(start(Walk), False)
    with pytest.raises(TypeError, match="load"):
        start("main.py")
    with pytest.raises(ht.HanteiError, match="no file"):
        load("nothing.py")


def test_a_saved_replay_catches_a_change_and_leaves_out_what_was_rewound(tmp_path):
    game = start(Walk)
    hold(game, steps=10)
    hold(game, "right", steps=30)
    game.rewind(5)
    save_replay(game, tmp_path / "walk.replay")
    assert verify_replay(tmp_path / "walk.replay", Walk).scene.x == 25
    lame = type("Walk", (Walk,), {"update": lambda self: None})
    with pytest.raises(AssertionError, match="diverges at step 11 of 35"):
        verify_replay(tmp_path / "walk.replay", lame)


def test_random_play_passes_a_sound_game_and_checks_every_step():
    seen = []
    play_random(Walk, lambda game: seen.append(game.seed), steps=50, runs=2, seed=4)
    assert seen == [4] * 50 + [5] * 50


def test_random_play_keeps_the_shortest_run_that_fails_a_check(tmp_path):
    path = tmp_path / "failure.replay"
    with pytest.raises(AssertionError, match=r"has 40 steps:\n  steps 1-40: right\n"):
        play_random(Walk, lambda game: game.scene.x < 40, record=path)
    assert verify_replay(path, Walk).scene.x == 40


def test_random_play_keeps_to_the_error_that_it_first_found(data_folder):
    class Play(Walk):
        def update(self):
            super().update()
            if self.x <= -12 and self.pad.held("a"):
                raise KeyError("door")

    with pytest.raises(AssertionError, match="KeyError: 'door'") as failure:
        play_random(Play, buttons=["left", "a", "b"])
    assert isinstance(failure.value.__cause__, KeyError)
    [path] = (data_folder / "failures").iterdir()
    assert len(read_replay(path).tape) == 11
    with pytest.raises(KeyError):
        verify_replay(path, Play)


def test_random_play_finds_errors_in_drawing():
    class Play(Walk):
        def draw(self, canvas):
            canvas.text("x", (0, 0), size=10 - self.x)

    with pytest.raises(AssertionError, match=r"size must be above 0(.|\n)*has 10 steps"):
        play_random(Play, buttons=["right"])


def test_each_random_run_starts_with_the_variables_that_the_file_had(write_game):
    main = load(write_game("Hero.made.append(1); assert len(Hero.made) <= 30"))
    main.Hero.made = []
    play_random(main, steps=30, runs=3)
    assert len(main.Hero.made) == 30


def test_two_games_in_one_process_each_get_their_own_modules(tmp_path):
    for name in ("first", "second"):
        (tmp_path / name / "words").mkdir(parents=True)
        (tmp_path / name / "tunes.py").write_text(f"NAME = {name!r}")
        (tmp_path / name / "words/__init__.py").write_text("")
        (tmp_path / name / "words/title.py").write_text(f"NAME = {name!r}")
        imports = "import hantei as ht, tunes, words.title"
        (tmp_path / name / "main.py").write_text(f"{imports}\nht.run(ht.Scene)")
    for name in ("first", "second", "first"):
        main = ht.testing.load(tmp_path / name / "main.py")
        assert main.tunes.NAME == main.words.title.NAME == name
