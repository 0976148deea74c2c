"""The built manual's games and its "Try it" page."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hantei.games import GAMES
from tests.web.game_page import GamePage

ROOT = Path(__file__).parents[2]
GAME = """\
import hantei as ht
class Play(ht.Scene):
    def update(self):
        if self.pad.pressed("a"):
            {}
ht.run(Play)
"""


@pytest.fixture(scope="module")
def manual(served):
    build = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", served / "manual"]
    subprocess.run(build, cwd=ROOT, check=True)
    return "manual/"


class TryIt:
    def __init__(self, page):
        self.page = page
        self.status, self.output = page.locator("#try-status"), page.locator("#try-output")
        self.marked_line = page.locator(".try-error-line")

    @property
    def game(self):
        return GamePage(self.page, self.page.query_selector("#try-game").content_frame())

    def wait_for(self, state):
        expect(self.page.locator("#try-root")).to_have_attribute("data-state", state)

    def write(self, code):
        self.page.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, code):
        self.write(code)
        self.page.keyboard.press("ControlOrMeta+Enter")

    def play(self, code):
        """Run it, and press A as soon as the game has the keys."""
        self.run(code)
        expect(self.page.locator("#try-game")).to_be_focused()
        self.wait_for("running")
        self.page.keyboard.press("Space")

    def downloaded_code(self):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Download").click()
        return Path(download.value.path()).read_text("utf-8")


def test_each_game_s_page_leads_to_it_and_one_plays_in_place(manual, served, visit):
    for name in GAMES:
        for page in ("index.html", f"games/{name}.html"):
            assert f'play/{name}/index.html"' in (served / manual / page).read_text("utf-8")
        assert (served / manual / "play" / name / "index.html").is_file()
    page = visit(f"{manual}games/paddle.html")
    page.get_by_role("link", name="Play Paddle").click()
    game = GamePage(page, page.wait_for_selector("iframe").content_frame())
    game.wait_for_state("running").hold_key("Space", "a")


def test_every_tutorial_step_runs_from_its_link(manual, visit):
    page = visit(f"{manual}tutorials/shooter.html")
    page.get_by_role("link", name="Try this step").nth(1).click()
    editor = TryIt(page)
    editor.wait_for("running")
    assert page.locator("#try-step").input_value() == "shooter/step2"
    files = sorted(ROOT.glob("examples/tutorials/*/step*.py"))
    assert page.locator("#try-step option").count() == len(files)
    for file in files:
        page.locator("#try-step").select_option(f"{file.parent.name}/{file.stem.split('_')[0]}")
        editor.wait_for("running")
        editor.game.wait_steps(2)
        ran = editor.game.python("open(session.setup.file, encoding='utf-8').read()")
        assert ran == file.read_text("utf-8")


def test_errors_are_marked_and_an_endless_loop_can_be_stopped(manual, visit):
    editor = TryIt(visit(f"{manual}try-it.html"))
    editor.wait_for("running")
    editor.play(GAME.format("print('<b>', 6 * 7)"))
    expect(editor.output).to_have_text("<b> 42")

    editor.run(GAME.format("if True print(1)"))
    expect(editor.marked_line).to_have_text("if True print(1)")
    editor.play(GAME.format("self.lives -= 1"))
    expect(editor.marked_line).to_have_text("self.lives -= 1")
    expect(editor.status).to_have_text(re.compile("Line 5: .*lives"))
    editor.run("import hantei as ht\n")
    expect(editor.status).to_contain_text("never calls ht.run")
    expect(editor.marked_line).to_have_count(0)

    editor.play(GAME.format("while True: pass"))
    expect(editor.marked_line).to_have_text("while True: pass")
    expect(editor.status).to_contain_text("without ending")

    # This one never comes back to Python, so only Stop can end it.
    editor.play(GAME.format("sum(iter(int, 1))"))
    editor.wait_for("stuck")
    editor.page.get_by_role("button", name="Stop").click()
    editor.wait_for("ended")
    editor.play(GAME.format("print('alive')"))
    expect(editor.output).to_have_text("alive")


def test_code_is_kept_for_each_step_across_reloads(manual, visit):
    page = visit(f"{manual}try-it.html#paddle/step2", phone=True)
    editor, mine = TryIt(page), "# ねこ </script>\nprint(1)\n"
    original = editor.downloaded_code()
    assert original == (ROOT / "examples/tutorials/paddle/step2_ball.py").read_text("utf-8")
    editor.write(mine)
    page.locator("#try-step").select_option("shooter/step1")
    assert "class Ship" in editor.downloaded_code()
    page.locator("#try-step").select_option(label="Paddle 2. A ball (changed)")
    page.goto(page.url.partition("#")[0])
    assert editor.downloaded_code() == mine
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start over").click()
    assert editor.downloaded_code() == original
    page.locator(".cm-content").press("ControlOrMeta+z")
    assert editor.downloaded_code() == mine
