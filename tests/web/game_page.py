"""A packed game's page, worked as a player would. Every wait is for a condition."""

import io
import json
import time

from PIL import Image

import hantei as ht

PATIENCE_SECONDS = 180
"""Only a failing test waits this long."""


def is_held(button):
    """An expression for it. Asking the game's own pad would put the button on the screen."""
    return f"any(pad.buttons >> {ht.BUTTONS.index(button)} & 1 for pad in session.last_input._pads)"


class GamePage:
    """`frame` is the page itself, or the iframe that holds the game."""

    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page.main_frame
        self._touches = None

    def wait_for_state(self, wanted):
        """Fails at once, with the page's own message, if it ends in another way."""
        found = self.frame.wait_for_function(
            "states => states.find(state => state === document.body?.dataset.state)",
            arg=[wanted, "failed", "ended"],
            polling=100,
        ).json_value()
        assert found == wanted, self.frame.locator("#error-text").text_content()
        return self

    def result(self):
        self.wait_for_state("ended")
        return json.loads(self.frame.evaluate("document.body.dataset.result"))

    def python(self, code):
        return self.frame.evaluate("code => hantei.python(code)", code)

    def until(self, condition):
        """Wait for a Python expression to be true in the game."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.python(f"bool({condition})"):
            assert time.monotonic() < deadline, f"never true: {condition}"
            assert not self.frame.locator("#error").is_visible(), self.error_text()
            self.page.wait_for_timeout(50)

    def wait_steps(self, count):
        self.until(f"session.game.steps >= {self.python('session.game.steps') + count}")

    def error_text(self):
        return self.frame.locator("#error-text").text_content()

    def hold_key(self, key, button, steps=1):
        """Hold a key until the game has seen its button for some steps, then let go."""
        self.page.keyboard.down(key)
        self.until(is_held(button))
        self.wait_steps(steps)
        self.page.keyboard.up(key)
        self.until(f"not {is_held(button)}")

    def hold_finger(self, point, button, steps=1):
        self.touch(point)
        self.until(is_held(button))
        self.wait_steps(steps)
        self.touch()
        self.until(f"not {is_held(button)}")

    def touch(self, *points):
        """Put fingers on these points of the page. With none, lift them all."""
        self.python("None")  # The pad is hidden while a slow step makes the game seem stuck.
        self.wait_for_state("running")
        self._touches = self._touches or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        kind = "touchStart" if points else "touchEnd"
        self._touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def point_in(self, selector, across=0.5, down=0.5):
        element = self.frame.locator(selector)
        element.wait_for()
        box = element.bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def picture(self):
        """What the player sees of the game."""
        return Image.open(io.BytesIO(self.frame.locator("#screen").screenshot())).convert("RGB")

    def download(self, selector, path):
        with self.page.expect_download() as download:
            self.frame.locator(selector).click()
        download.value.save_as(path)
        return path
