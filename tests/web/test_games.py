"""The five games and every template do in a browser just what they do on the desktop."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import hantei as ht
from hantei.games import GAMES
from hantei.tools.scaffolding import create_game
from tests.web.game_page import GamePage

TEMPLATES = sorted(
    file.parent.name for file in Path(ht.__file__).parent.glob("tools/templates/*/main.py")
)
DEMO_STEPS = 600


class Subject:
    """One game, packed for the web, and the commands that run it on the desktop."""

    def __init__(self, name, is_template, served, pack):
        self.is_template = is_template
        if is_template:
            self.name = f"template-{name}"
            main = served.parent / self.name / "main.py"
            if not main.exists():
                create_game(main.parent, name)
            self.page = pack(main, self.name)
            self.run, self.replay_flags = ["run", main], ["--game", main]
        else:
            self.name, self.page = name, pack(name, name)
            self.run, self.replay_flags = ["play", name], []


@pytest.fixture(
    params=[*((name, False) for name in GAMES), *((name, True) for name in TEMPLATES)],
    ids=lambda param: "template-" * param[1] + param[0],
)
def subject(request, served, pack):
    return Subject(*request.param, served, pack)


def on_the_desktop(*arguments):
    command = [sys.executable, "-m", "hantei", *map(str, arguments), "--headless", "--json"]
    return json.loads(subprocess.check_output(command))


def outcome(result):
    return {name: result[name] for name in ("steps", "score", "checksum", "seed")}


def enter_a_name(game, name):
    game.page.keyboard.press("Enter")
    game.until("type(session.game.scene).__name__ == 'NewGame'")
    game.wait_steps(30)
    game.page.touchscreen.tap(*game.point_in("#screen"))
    game.page.wait_for_function("document.activeElement.id === 'typing'")
    game.page.keyboard.insert_text(name)
    game.page.keyboard.press("Enter")
    game.until("type(session.game.scene).__name__ == 'Play'")
    assert game.python("session.game.saved['name']") == name


def test_keys_and_fingers_play_it_and_the_desktop_verifies_the_replay(subject, play, tmp_path):
    game = play(f"{subject.page}?seed=7", phone=True)
    game.wait_steps(2)
    before = game.picture()
    a_button = game.point_in("#pad [data-button=a]")
    if subject.name == "template-adventure":
        enter_a_name(game, "はな")
    elif not subject.is_template:
        game.python("title = session.game.scene")
        while game.python("session.game.scene is title"):
            game.hold_finger(a_button, "a", steps=20)
    game.hold_finger(game.point_in("#dpad", across=0.1), "left", steps=10)
    game.hold_finger(a_button, "a", steps=5)
    game.hold_key("ArrowRight", "right", steps=20)
    game.hold_key("Space", "a", steps=5)
    after = game.picture()
    assert after != before and len(after.getcolors(1 << 24)) > 5

    steps = game.python("session.game.steps")
    replay = game.download("#save-replay", tmp_path / "page.replay")
    verified = on_the_desktop("replay", replay, *subject.replay_flags)
    assert verified["steps"] >= steps and verified["complete"] and verified["diverged"] is None


def test_a_demo_has_the_desktop_s_checksum_and_its_replay_verifies(subject, visit, tmp_path):
    replay = tmp_path / "desktop.replay"
    flags = ["--demo", "--seed", 7, "--steps", DEMO_STEPS, "--record", replay]
    native = on_the_desktop(*subject.run, *flags)
    game = GamePage(visit(f"{subject.page}?demo&headless&seed=7&steps={DEMO_STEPS}"))
    assert outcome(game.result()) == outcome(native)

    game.frame.locator("#replay-file").set_input_files(replay)
    game.frame.wait_for_function("document.body.dataset.result?.includes('diverged')")
    replayed = game.result()
    assert outcome(replayed) == outcome(native)
    assert replayed["complete"] and replayed["diverged"] is None
