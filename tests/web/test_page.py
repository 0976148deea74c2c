"""What a packed game's page does for its player."""

import itertools
import json
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

import hantei as ht
from tests.web.game_page import GamePage, is_held

PROBE = Path(__file__).parent / "probe" / "main.py"
TITLE = '</title><script>window.hacked = 1</script> & "<b>はな</b>"'
DESKTOP_SAVE = Path(__file__).parents[1] / "release" / "1.0.0" / "paddle.json"
RED, BLUE = (255, 0, 0), (0, 0, 128)

# Headless Chromium has no gamepads, and never hides a tab. These stand in for the browser's side.
GAMEPAD = """
window.gamepad = {
  id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0],
  buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
};
window.gamepads = [null];
navigator.getGamepads = () => gamepads;
window.plug = (isIn) => {
  gamepads = [isIn ? gamepad : null];
  const event = new Event(isIn ? "gamepadconnected" : "gamepaddisconnected");
  dispatchEvent(Object.assign(event, { gamepad }));
};
"""
HIDEABLE_TAB = """
let isHidden = false;
Object.defineProperty(document, "hidden", { get: () => isHidden });
window.setHidden = (value) => {
  isHidden = value;
  document.dispatchEvent(new Event("visibilitychange"));
};
"""
SIXTY_FRAMES = (
    "async () => { for (let n = 0; n < 60; n++) await new Promise(requestAnimationFrame) }"
)
NOTE_STEPS_AT_EACH_FRAME = """
from hantei.engine.runtime.session import Plugin
noter = Plugin()
noter.steps = []
noter.frame = lambda session, steps=noter.steps: steps.append(session.game.steps)
session.plugins.append(noter)
"""


@pytest.fixture
def probe(pack):
    return pack(PROBE, "probe")


def hantei(*arguments):
    command = [sys.executable, "-m", "hantei", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_zip_plays_from_a_sub_path_inside_an_iframe(served, visit, tmp_path):
    done = hantei("pack", PROBE, "--web", "--zip", "-o", tmp_path / "probe")
    assert done.returncode == 0, done.stderr
    with zipfile.ZipFile(tmp_path / "probe.zip") as archive:
        archive.extractall(served / "html" / "12 34" / "ゲーム")
    assert (tmp_path / "probe.zip").stat().st_size <= 10_000_000
    (served / "shop.html").write_text(
        '<meta charset="utf-8"><body style="height: 3000px">'
        '<iframe src="html/12%2034/ゲーム/index.html" width="700" height="560"></iframe>',
        "utf-8",
    )
    page = visit("shop.html")
    game = GamePage(page, page.frames[1]).wait_for_state("running")
    page.mouse.click(*game.point_in("#screen"))
    game.hold_key("ArrowDown", "down", steps=10)
    game.hold_key("Space", "a", steps=10)
    assert game.python("session.game.score") == 2
    assert page.evaluate("scrollY") == game.frame.evaluate("scrollY") == 0


def test_the_title_stays_text_before_and_after_the_game_starts(served, visit, tmp_path):
    assert hantei("pack", PROBE, "--web", "-o", served / "titled").returncode == 0
    page = visit("titled/index.html")
    assert page.title() == TITLE
    GamePage(page).wait_for_state("running")
    assert page.title() == TITLE
    assert page.evaluate("[window.hacked, document.querySelector('b')]") == [None, None]


def test_it_shows_progress_then_a_sharp_picture_with_japanese_text(probe, visit):
    page = visit("runtime/")
    held = []
    page.context.route("**/python.gz*", lambda route: held.append(route), times=1)
    page.goto(page.url.replace("runtime/", probe))
    expect(page.locator("#progress")).to_be_visible()
    while not held:
        page.wait_for_timeout(50)
    held[0].continue_()
    game = GamePage(page).wait_for_state("running")
    expect(page.locator("#progress")).to_be_hidden()
    game.wait_steps(2)

    picture = game.picture()
    scale = picture.width // 320
    assert scale > 1 and picture.size == (320 * scale, 240 * scale)
    edge = [picture.getpixel((160 * scale + dx, 60 * scale)) for dx in (-2, -1, 0, 1)]
    assert edge == [RED, RED, BLUE, BLUE]
    letters = [picture.crop([side * scale for side in (x, 125, x + 80, 200)]) for x in (0, 80, 160)]
    assert all(len(letter.getcolors(1 << 24)) > 1 for letter in letters)
    assert len({letter.tobytes() for letter in letters}) == 3

    page.mouse.move(*game.point_in("#screen", 0.25, 0.75))
    page.mouse.down()
    game.until("session.game.mouse.held('left')")
    assert game.python("list(session.game.mouse.position)") == pytest.approx([80, 180], abs=1)
    page.mouse.up()
    page.locator("#fullscreen").click()
    page.wait_for_function("document.fullscreenElement")


def test_sound_starts_at_the_first_key_and_a_save_outlasts_a_reload(probe, play):
    game = play(probe)
    game.hold_key("Space", "a")
    game.frame.wait_for_function("hantei.sound().state === 'running' && hantei.sound().playing")
    game.hold_key("Space", "a")
    stored = 'Object.values(localStorage).find(text => /"presses": ?2/.test(text))'
    text = game.frame.wait_for_function(stored).json_value()
    game.page.reload()
    game.wait_for_state("running")
    assert game.python("session.game.saved['presses']") == 2
    game.hold_key("Space", "a")
    assert game.python("session.game.score") == 6
    assert json.loads(text).keys() == json.loads(DESKTOP_SAVE.read_text("utf-8")).keys()


def test_a_hidden_tab_pauses_and_does_not_race_afterwards(probe, play):
    game = play(probe, script=HIDEABLE_TAB)
    game.hold_key("Space", "a")
    game.page.keyboard.down("ArrowRight")
    game.until(is_held("right"))
    game.frame.evaluate("setHidden(true)")
    paused = game.python("session.game.steps")
    game.python(NOTE_STEPS_AT_EACH_FRAME)
    game.frame.wait_for_function("hantei.sound().state === 'suspended'")
    game.frame.evaluate(SIXTY_FRAMES)
    assert game.python("session.game.steps") == paused
    game.frame.evaluate("setHidden(false)")
    game.until("len(session.plugins[-1].steps) > 5")
    assert game.python("session.plugins[-1].steps[1]") <= paused + 1
    assert not game.python(is_held("right"))  # Its release may have gone to another tab.


def test_an_exception_shows_its_line_and_offers_a_replay_that_repeats_it(probe, play, tmp_path):
    game = play(probe)
    game.hold_key("Space", "a")
    game.page.keyboard.press("x")
    game.wait_for_state("failed")
    number = PROBE.read_text("utf-8").splitlines().index("            self.game.score //= 0") + 1
    expect(game.frame.locator("#error")).to_be_visible()
    for part in (f"line {number}", "self.game.score //= 0", "ZeroDivisionError"):
        assert part in game.error_text()
    replay = game.download("#crash-replay", tmp_path / "crash.replay")
    done = hantei("replay", replay, "--game", PROBE, "--headless")
    assert f"line {number}" in done.stderr and "ZeroDivisionError" in done.stderr
    game.frame.locator("#retry").click()
    game.frame.wait_for_function("document.body.dataset.state === 'running'")


def test_an_endless_loop_gets_a_warning_and_the_page_can_stop_it(pack, visit, tmp_path):
    (tmp_path / "main.py").write_text(
        "import hantei as ht\n"
        "class Play(ht.Scene):\n"
        "    def update(self):\n"
        "        while not self.pad.held('a'): pass\n"
        "ht.run(Play)\n"
    )
    page, lines = visit(pack(tmp_path / "main.py", "endless")), []
    page.on("console", lambda message: lines.append(message.text))
    game = GamePage(page).wait_for_state("stuck")
    while not any("main.py, line 4: This loop never ends." in line for line in lines):
        page.wait_for_event("console")
    page.locator("#stop").click()
    game.wait_for_state("ended")


def test_a_missing_file_is_named_instead_of_a_black_screen(probe, visit):
    page = visit("runtime/")
    page.context.route("**/python.gz*", lambda route: route.fulfill(status=404))
    page.goto(page.url.replace("runtime/", probe))
    assert "python.gz" in GamePage(page).wait_for_state("failed").error_text()
    expect(page.locator("#error")).to_be_visible()


def test_a_link_shows_a_replay_from_the_desktop(probe, served, visit):
    flags = ["--demo", "--headless", "--json", "--steps", 60]
    done = hantei("run", PROBE, *flags, "--record", served / "probe" / "best.replay")
    game = GamePage(visit(f"{probe}?replay=best.replay"))
    result = game.result()
    assert result["checksum"] == json.loads(done.stdout)["checksum"] and result["score"] > 0
    expect(game.frame.locator("#end-text")).to_contain_text("Verified")


def test_a_gamepad_s_buttons_and_stick_reach_the_game(probe, play):
    game = play(probe, script=GAMEPAD)
    game.frame.evaluate("plug(true); gamepad.buttons[0] = { pressed: true, value: 1 }")
    game.until("session.game.score == 2")
    game.frame.evaluate("gamepad.axes[0] = -1; gamepad.buttons[12] = { pressed: true, value: 1 }")
    game.until(f"session.game.scene.stick < -0.5 and {is_held('up')}")
    game.frame.evaluate("plug(false)")
    game.until(f"session.game.scene.stick == 0 and not {is_held('a')}")
    expect(game.frame.locator("#pad")).to_be_hidden()


def test_a_phone_gets_the_buttons_that_the_game_uses_and_two_fingers_at_once(probe, play):
    game = play(probe, phone=True)
    a_button = game.point_in("#pad [data-button=a]")
    shown = game.frame.locator("#pad [data-button]:visible")
    assert {button.get_attribute("data-button") for button in shown.all()} - {"escape"} == {*"ax"}
    game.touch(game.point_in("#dpad", across=0.9), a_button)
    game.until("session.game.scene.stick > 0.5 and session.game.score == 2")
    game.touch()
    game.until("session.game.scene.stick == 0")
    game.touch(game.point_in("#screen", 0.5, 0.25))
    game.until("session.game.mouse.touches")
    assert game.python("list(session.game.mouse.touches[0])") == pytest.approx([160, 60], abs=2)
    assert game.frame.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_game_that_reads_aim_gets_a_second_stick_that_covers_no_button(probe, play):
    game = play(probe, phone=True)
    assert not game.frame.locator("#aim").is_visible()
    game.python(
        "import hantei; session.game.pad.aim, [*map(session.game.pad.held, hantei.BUTTONS)]"
    )
    game.touch(game.point_in("#aim", across=0.05), game.point_in("#dpad", across=0.9))
    game.until("session.game.pad.aim.x < -0.95 and session.game.pad.x == 1")
    game.touch()
    game.until("session.game.pad.aim == (0, 0)")
    boxes = [each.bounding_box() for each in game.frame.locator("#pad > :visible").all()]
    places = [ht.Box(*map(box.get, ("x", "y", "width", "height"))) for box in boxes]
    assert len(places) == 9
    assert not any(ht.overlaps(a, b) for a, b in itertools.combinations(places, 2))


def test_it_plays_in_a_browser_that_cannot_suspend_webassembly(probe, served, visit):
    page = visit("runtime/")
    older = "delete WebAssembly.Suspending; delete WebAssembly.promising;\n"
    script = older + (served / "runtime" / "worker.js").read_text("utf-8")
    page.context.route(
        "**/worker.js*", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    page.goto(page.url.replace("runtime/", probe))
    game = GamePage(page).wait_for_state("running")
    assert not game.python("from hantei.media.platforms.browser.host import can_wait; can_wait()")
    game.hold_key("Space", "a")
    assert game.python("session.game.score") == 2
    page.keyboard.press("x")
    assert "ZeroDivisionError" in game.wait_for_state("failed").error_text()
