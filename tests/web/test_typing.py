"""Text fields and other keyboards in Chromium, played through the DevTools protocol."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.web.game_page import is_held

GAME = Path(__file__).parents[1] / "replay" / "fixtures" / "sign_in.py"
NAME, MOTTO = "session.game.scene.name", "session.game.scene.motto"


@pytest.fixture
def sign_in(pack, tmp_path_factory):
    main = tmp_path_factory.mktemp("sign_in") / GAME.name
    main.write_bytes(GAME.read_bytes())
    return pack(main, "sign-in")


def compose(protocol, text):
    protocol.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": 229})
    ends = {"selectionStart": len(text), "selectionEnd": len(text)}
    protocol.send("Input.imeSetComposition", {"text": text, **ends})


def test_composing_editing_and_pasting_make_a_replay_for_the_desktop(play, sign_in, tmp_path):
    game = play(sign_in)
    page, keyboard = game.page, game.page.keyboard
    protocol = page.context.new_cdp_session(page)
    page.wait_for_function("document.activeElement.id === 'typing'")

    compose(protocol, "はな")
    game.until(f"{NAME}._editor.composition == 'はな'")
    keyboard.press("Enter")
    protocol.send("Input.insertText", {"text": "花"})
    compose(protocol, "こ")
    keyboard.press("Escape")
    compose(protocol, "")
    keyboard.type(" zap!")
    keyboard.press("Backspace")
    game.until(f"{NAME}.text == '花 zap' and {NAME}.focused")
    assert game.python("[pad.joined for pad in session.game.pads]") == [True, False]

    # The unseen input, and so an input method's candidates, is at the caret.
    game.wait_steps(3)
    canvas, unseen = (page.locator(name).bounding_box() for name in ("#screen", "#typing"))
    scale = canvas["width"] / 640
    caret = game.python(f"{NAME}._view.caret_x")
    assert caret > 220
    place = [(unseen[axis] - canvas[axis]) / scale for axis in "xy"]
    assert place == pytest.approx([caret, 60], abs=1)

    keyboard.press("Control+a")
    game.until(f"{NAME}.selection == (0, 5)")
    game.wait_steps(3)
    keyboard.press("Control+x")
    page.mouse.click(*game.point_in("#screen", 0.5, 128 / 480))
    game.until(f"{MOTTO}.focused")
    game.wait_steps(3)
    keyboard.press("Control+v")
    keyboard.press("Home")
    keyboard.press("Control+v")
    keyboard.press("Enter")
    game.until(f"not {MOTTO}.focused")
    assert game.python("session.game.saved['typed']") == ["", "花 zap花 zap"]
    page.wait_for_function("document.activeElement === document.body")
    game.hold_key("ArrowDown", "down")

    replay = game.download("#save-replay", tmp_path / "typed.replay")
    command = [sys.executable, "-m", "hantei", "replay", replay, "--game", GAME, "--headless"]
    subprocess.run(command, check=True)


def test_a_phones_keyboard_which_composes_every_word_and_sends_no_keys(play, sign_in):
    game = play(sign_in, phone=True)
    page = game.page
    protocol = page.context.new_cdp_session(page)
    motto = game.point_in("#screen", 0.5, 128 / 480)
    page.touchscreen.tap(*motto)
    game.until(f"{MOTTO}.focused")
    page.wait_for_function("document.activeElement.id === 'typing'")
    game.wait_steps(3)
    protocol.send("Input.insertText", {"text": "hi !"})
    page.evaluate("document.execCommand('delete')")
    compose(protocol, "there")
    game.until(f"{MOTTO}._editor.composition == 'there'")
    page.touchscreen.tap(*game.point_in("#screen", 0.5, 0.9))
    game.until(f"{MOTTO}.text == 'hi there'")
    assert page.evaluate("document.activeElement.id") == "typing"


FRENCH_MAP = """
(navigator.keyboard ?? {}).getLayoutMap = async () =>
  new Map(Object.entries({ KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w" }));
"""


def test_keys_go_by_place_and_the_layout_is_asked_for_and_learnt(play, sign_in):
    game = play(sign_in, script=FRENCH_MAP)
    protocol = game.page.context.new_cdp_session(game.page)
    game.until("session.game.settings.keys('up', 1)[0] == 'z'")
    game.python(f"{NAME}.focused = False")
    game.page.wait_for_function("document.activeElement === document.body")
    for code, key, button in [("KeyW", "z", "up"), ("KeyA", "ф", "left")]:
        protocol.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "code": code, "key": key})
        game.until(is_held(button))
        protocol.send("Input.dispatchKeyEvent", {"type": "keyUp", "code": code, "key": key})
        game.until(f"not {is_held(button)}")
    assert game.python("session.game.settings.keys('right', 1)[0]") == "в"
