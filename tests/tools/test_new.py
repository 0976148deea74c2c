"""`hantei new`, and the games that it writes."""

import re
import runpy
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

import hantei as ht
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.tools import scaffolding
from hantei.tools.scaffolding import TEMPLATES, create_game

SOURCES = Path(scaffolding.__file__).parent / "templates"


def classes_of(folder):
    with patch("hantei.run"):
        return runpy.run_path(str(folder / "main.py"))


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_new_game_passes_its_own_tests(template, tmp_path):
    create_game(tmp_path / "my game", template)
    command = [sys.executable, "-W", "error::UserWarning", "-m", "unittest"]
    result = subprocess.run(command, cwd=tmp_path / "my game", capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert re.search(r"Ran [2-9] tests", result.stderr)


@pytest.mark.parametrize(
    "template", [n for n in TEMPLATES if not (SOURCES / n / "demo.py").exists()]
)
def test_the_default_demo_player_scores_in_a_new_game(template, tmp_path):
    create_game(tmp_path, template)
    flags = RunFlags(seed=3, demo=True, headless=True, steps=300)
    game = Session(Setup(classes_of(tmp_path)["Play"]), flags).run()
    assert game.top_score > 0
    assert (
        len(set(map(tuple, pygame.surfarray.array3d(game.render())[::8, ::8, :].reshape(-1, 3))))
        > 8
    )


@pytest.mark.parametrize("template", ["platformer", "shooter"])
def test_a_first_game_has_at_most_30_lines_of_code(template):
    lines = (SOURCES / template / "main.py").read_text(encoding="utf-8").splitlines()
    code = [line for line in lines if line.strip() and not line.strip().startswith("#")]
    assert len(code) <= 30


def test_ruff_with_its_default_settings_leaves_the_templates_as_they_are():
    command = [sys.executable, "-m", "ruff", "format", "--isolated", "--no-cache", "--diff"]
    result = subprocess.run([*command, *SOURCES.glob("*/*.py")], capture_output=True, text=True)
    assert result.returncode == 0, result.stdout


def test_the_readme_s_enemy_walks_and_hurts(tmp_path):
    create_game(tmp_path, "platformer")
    (enemy,) = re.findall(r"```python\n(.*?)```", (tmp_path / "README.md").read_text(), re.S)
    main = (tmp_path / "main.py").read_text().replace('"o": Coin', '"o": Coin, "e": Enemy')
    (tmp_path / "main.py").write_text(main.replace("class Play", f"{enemy}\n\nclass Play"))
    (tmp_path / "level.txt").write_text("#.P..e..o#\n##########")
    game = ht.Game(classes_of(tmp_path)["Play"])
    for _ in range(80):
        game.step()
    assert isinstance(game.scene, ht.GameOverScreen)


@pytest.mark.parametrize(
    ("level", "way"), [("P..o\n#..#", "right"), ("P#o\n###", "left"), ("P.o\n..#", "down")]
)
def test_a_fall_out_of_the_level_ends_the_game(level, way, tmp_path):
    create_game(tmp_path, "platformer")
    (tmp_path / "level.txt").write_text(level)
    main = classes_of(tmp_path)
    game = ht.Game(main["Play"])
    hero = game.scene.first(main["Hero"])
    ht.testing.run_until(game, lambda: isinstance(game.scene, ht.GameOverScreen), way, within=120)
    assert game.score == 0
    assert hero.y > hero.scene.camera.visible_area.bottom


def test_a_paddle_that_follows_the_ball_clears_the_bricks(tmp_path):
    create_game(tmp_path, "ball")
    main = classes_of(tmp_path)
    game = ht.Game(main["Play"])
    play, paddle = game.scene, game.scene.first(main["Paddle"])
    while game.scene is play and game.steps < 30_000:
        gap = play.ball.x - paddle.center.x + 30 * ht.sin(game.steps / 3)
        game.step(["a"] * (game.steps % 2) + ["right"] * (gap > 5) + ["left"] * (gap < -5))
    assert (play.all(main["Brick"]), play.balls) == ([], 3)


def test_a_background_that_names_a_picture_repeats_it(tmp_path):
    create_game(tmp_path, "ball")
    game = ht.Game(classes_of(tmp_path)["Play"])
    tile, picture = pygame.image.load(tmp_path / "images/backdrop.png"), game.render()
    for x, y in ((0, 0), (20, 20), (39, 7)):
        assert picture.get_at((80 + x, 280 + y))[:3] == tile.get_at((x, y))[:3]


@pytest.mark.parametrize("mine", ["main.py", "sounds/jump.wav", "sounds"])
def test_one_file_in_the_way_leaves_the_folder_as_it_was(mine, tmp_path):
    (tmp_path / mine).parent.mkdir(exist_ok=True)
    (tmp_path / mine).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ht.HanteiError, match=Path(mine).name):
        create_game(tmp_path, "platformer")
    assert contents(tmp_path) == before


def test_other_files_may_share_the_folder(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    create_game(tmp_path, "shooter")
    assert (tmp_path / "notes.txt").read_text() == "mine"
    assert (tmp_path / "images/ship.png").is_file()


def test_a_misspelt_template_gets_the_right_name(tmp_path):
    with pytest.raises(ht.HanteiError, match="Did you mean 'top-down'"):
        create_game(tmp_path / "game", "topdown")
    assert not contents(tmp_path)
