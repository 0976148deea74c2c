"""From SDL's events to a text field, through the real loop on SDL's dummy driver."""

import ctypes
import sys
from contextlib import closing

import pygame
import pytest

import hantei as ht
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.media.platforms.desktop import long_compositions
from hantei.media.platforms.desktop.window import Window
from hantei.media.platforms.text_input import edit_of_key

BOX = ht.Box(20, 40, 280, 36)
COMMAND = pygame.KMOD_GUI if sys.platform == "darwin" else pygame.KMOD_CTRL


class Entry(ht.Scene):
    pausable = True

    def start(self):
        self.submitted, self.pressed = [], []
        self.field = self.add(ht.TextField(BOX, on_submit=self.submitted.append))

    def update(self):
        self.pressed += [button for button in ht.BUTTONS if self.pad.pressed(button)]


class Typist:
    def __init__(self, window):
        self.window, self.now = window, 0.0
        window.devices._text._now = lambda: self.now
        self.session = Session(Setup(Entry, size=(320, 240)), RunFlags(window=window))
        self.session.start()
        self.game, self.scene = self.session.game, self.session.game.scene
        self.field = self.scene.field
        self.frames()

    def frames(self, count=1):
        for _ in range(count):
            self.now += 1 / 60
            self.session.frame(self.window, 1 / 60)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def key(self, key, text="", mod=0):
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        if text:
            self.post(pygame.TEXTINPUT, text=text)
        self.post(pygame.KEYUP, key=key)

    def compose(self, text, start=0, length=0):
        self.post(pygame.TEXTEDITING, text=text, start=start, length=length)

    def mouse(self, kind, before):
        """At the place in the field where these letters end."""
        x = BOX.x + 10 + ht.Canvas((1, 1)).measure(before)[0]
        scale = self.window._window.size[0] / 320
        self.post(kind, pos=(x * scale, BOX.center.y * scale), button=1)
        self.frames()


@pytest.fixture
def typist():
    with closing(Window((320, 240), "test")) as window:
        window._window.size = (640, 480)
        window.devices.poll()
        typist = Typist(window)
        with closing(typist.session):
            yield typist


def test_typing_presses_no_button_and_keys_are_buttons_again_without_the_focus(typist):
    for letter in "zap ":
        typist.key(ord(letter), letter)
    typist.key(pygame.K_RETURN)
    typist.frames(3)
    assert (typist.scene.submitted, typist.scene.pressed) == (["zap "], [])
    typist.field.focused = False
    typist.frames()
    typist.key(pygame.K_z, "z")
    typist.frames(3)
    assert (typist.field.text, typist.scene.pressed) == ("zap ", ["a"])


def test_the_systems_text_input_is_on_only_while_a_field_has_the_focus(typist, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    typist.game.push(ht.Dialog("Wait"))
    typist.frames(3)
    assert calls == ["off"]
    typist.game.pop()
    typist.frames(3)
    assert calls[-1] == "on"


def test_the_key_that_led_to_the_field_is_let_go_and_does_not_repeat_into_it(typist):
    typist.field.focused = False
    typist.frames()
    typist.post(pygame.KEYDOWN, key=pygame.K_x)
    typist.frames()
    typist.field.focused = True
    typist.frames()
    typist.post(pygame.TEXTINPUT, text="x")
    typist.key(pygame.K_a, "a")
    typist.frames()
    assert (typist.field.text, typist.game.pad.held("x")) == ("a", False)


def test_a_held_backspace_repeats_after_a_wait_and_a_held_enter_does_not(typist):
    typist.field.text = "x" * 50
    typist.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE)
    typist.frames(25)
    assert len(typist.field.text) == 49
    typist.frames(32)  # Half a second past the wait of 0.45, at 30 a second.
    typist.post(pygame.KEYUP, key=pygame.K_BACKSPACE)
    typist.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    typist.frames(40)
    assert [len(text) for text in typist.scene.submitted] == [pytest.approx(49 - 15, abs=1)]


@pytest.mark.parametrize("key_comes_first", [True, False])
def test_the_enter_or_esc_that_ends_a_composition_does_no_more(typist, key_comes_first):
    for key, text in [(pygame.K_RETURN, "花"), (pygame.K_ESCAPE, "")]:
        typist.compose("はな")
        typist.frames()
        typist.key(pygame.K_F7)  # To katakana, and not the debugger's step.
        if key_comes_first:
            typist.key(key)
        typist.compose("")
        if text:
            typist.post(pygame.TEXTINPUT, text=text)
        if not key_comes_first:
            typist.key(key)
        typist.frames(2)
    assert (typist.field.text, typist.scene.submitted) == ("花", [])
    assert (typist.session.running, typist.session.debugger.used) == (True, False)
    typist.key(pygame.K_RETURN)
    typist.frames()
    assert typist.scene.submitted == ["花"]


def test_a_composition_is_underlined_at_the_caret_with_its_candidates_there(typist, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    typist.field.text = "abcd"
    typist.field.selection = (2, 2)
    typist.compose("0123456789xy", -1, -1)
    typist.frames()
    measure = ht.Canvas((1, 1)).measure
    start, end = (BOX.x + 10 + measure(text)[0] for text in ("ab", "ab0123456789xy"))
    picture, y = typist.game.render(), int(BOX.center.y) + 10
    white = ht.palette.WHITE
    underline = [x for x in range(320) if picture.get_at((x, y)) == pygame.Color(white)]
    assert underline == list(range(int(start), int(end)))
    assert places[-1] == (2 * start, 2 * BOX.y, 2 * (BOX.right - start), 2 * BOX.h)


def test_a_composition_too_long_for_pygames_event_arrives_whole_and_in_order(typist):
    sdl, editor = long_compositions.sdl_library(), typist.field._editor
    assert sdl.SDL_GetHintBoolean(b"SDL_IME_SUPPORT_EXTENDED_TEXT", 0)
    assert ctypes.sizeof(long_compositions.EditingEvent) == 56
    sdl.SDL_strdup.restype = ctypes.c_void_p
    first, second = "きょうはとてもいいてんきですね", "あしたもきっとはれるでしょう"
    for text in (first, second):
        header, copy = (long_compositions.TEXTEDITING_EXT, 0, 0), sdl.SDL_strdup(text.encode())
        sdl.SDL_PushEvent(ctypes.byref(long_compositions.EditingEvent(header, copy, 11, 2)))
        if text is first:
            typist.post(pygame.TEXTINPUT, text="今日")
    typist.frames()
    assert (editor.text, editor.composition, editor.converting) == ("今日", second, (11, 13))


def test_select_copy_cut_and_paste(typist):
    typist.field.text = "はなこ"
    typist.key(pygame.K_LEFT, mod=pygame.KMOD_SHIFT)
    typist.key(pygame.K_x, mod=COMMAND)
    typist.frames()
    assert (typist.field.text, pygame.scrap.get_text()) == ("はな", "こ")
    typist.key(pygame.K_a, mod=COMMAND)
    typist.key(pygame.K_c, mod=COMMAND)
    typist.key(pygame.K_END)
    typist.frames()
    typist.key(pygame.K_v, mod=COMMAND)
    typist.frames()
    assert typist.field.text == "はなはな"


def test_a_shortcut_in_russian_goes_by_place_and_types_no_letter(typist):
    typist.field.text = "да"
    typist.post(pygame.KEYDOWN, key=ord("ф"), scancode=4, mod=COMMAND | pygame.KMOD_CTRL)
    typist.post(pygame.TEXTINPUT, text="ф")
    typist.frames()
    assert (typist.field.text, typist.field.selection) == ("да", (0, 2))


def test_the_mouse_selects_and_its_replay_needs_no_font(typist, tmp_path):
    typist.key(pygame.K_o, "one two three")
    typist.frames()
    typist.mouse(pygame.MOUSEBUTTONDOWN, "one t")
    typist.mouse(pygame.MOUSEMOTION, "on")
    typist.mouse(pygame.MOUSEBUTTONUP, "on")
    assert typist.field.selection == (2, 5)
    for kind in [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2:
        typist.mouse(kind, "one two th")
    assert typist.field.selection == (8, 13)
    typist.post(pygame.KEYDOWN, key=pygame.K_LSHIFT)
    typist.mouse(pygame.MOUSEBUTTONDOWN, "one two t")
    typist.key(pygame.K_o, "花")
    typist.frames()
    ht.testing.save_replay(typist.game, tmp_path / "run.replay")
    again = ht.testing.verify_replay(tmp_path / "run.replay", Entry)  # It draws nothing.
    assert again.scene.field.text == typist.field.text == "one two 花hree"


def test_rewinding_into_a_composition_shows_it_and_playing_on_drops_it(typist):
    typist.compose("はな")
    typist.frames(3)
    typist.post(pygame.TEXTINPUT, text="花")
    typist.frames(2)
    typist.game.rewind(3)
    field = typist.game.scene.field
    assert (field.text, field._editor.composition) == ("", "はな")
    typist.frames()
    typist.key(pygame.K_RETURN)
    typist.frames()
    assert typist.game.scene.submitted == [""]


@pytest.mark.parametrize(
    ("key", "held", "mac", "edit"),
    [
        ("v", "ctrl", False, ("paste", "")),
        ("v", "ctrl alt", False, None),  # AltGr+V is @ in Hungarian.
        ("v", "meta", True, ("paste", "")),
        ("insert", "shift", False, ("paste", "")),
        ("backspace", "ctrl", False, ("erase", "word left")),
        ("backspace", "shift", False, ("erase", "left")),
        ("right", "alt", True, ("move", "word right")),
        ("left", "meta shift", True, ("select", "home")),
        ("tab", "alt", False, None),
        ("return", "alt", False, None),
    ],
)
def test_each_system_has_its_own_shortcuts(key, held, mac, edit):
    modifiers = {name: name in held for name in ("shift", "ctrl", "alt", "meta")}
    found = edit_of_key(key, mac=mac, **modifiers)
    assert (found and found[:2]) == edit
