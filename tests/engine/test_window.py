"""The real loop and SDL's event queue, on SDL's dummy driver."""

import ctypes
import json
import os
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest

import hantei as ht
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.media.platforms.desktop.long_compositions import sdl_library
from hantei.media.platforms.desktop.window import Window, letterbox
from hantei.media.platforms.events import DeviceEvent


@pytest.fixture
def window():
    with closing(Window((160, 120), "test")) as opened:
        opened.devices.poll()
        yield opened


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))


def session_in(window, scene=ht.Scene, *plugins):
    session = Session(Setup(scene, size=(160, 120)), RunFlags(window=window, plugins=plugins))
    session.window = window
    session.load(session.setup)
    return session


@pytest.mark.parametrize(
    ("window_size", "whole", "place"),
    [
        ((1920, 1080), False, (240, 0, 1440, 1080)),
        ((1920, 1080), True, (320, 60, 1280, 960)),
        ((320, 600), True, (0, 180, 320, 240)),
    ],
)
def test_the_picture_is_letterboxed(window_size, whole, place):
    assert letterbox((640, 480), window_size, whole) == place


def test_the_mouse_and_fingers_are_in_screen_pixels_whatever_the_window(window):
    session = session_in(window)
    window._window.size = (520, 240)  # Twice the size, with bars 100 wide.
    post(pygame.MOUSEBUTTONDOWN, pos=(120, 200), button=1)
    session.frame(window, 1 / 60)
    assert (session.game.mouse.position, session.game.mouse.pressed("left")) == ((10, 100), True)
    post(pygame.FINGERDOWN, x=0.5, y=0.25, finger_id=4)
    session.frame(window, 1 / 60)
    assert session.game.mouse.touches == ((80, 30),)


def test_gamepad_events_get_our_names(window):
    post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_DPAD_UP, instance_id=5)
    post(
        pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_RIGHTY, value=-32768, instance_id=5
    )
    post(pygame.CONTROLLERDEVICEADDED, device_index=99)
    post(pygame.CONTROLLERDEVICEREMOVED, instance_id=5)
    assert window.devices.poll() == [
        DeviceEvent("gamepad", "pad up", 1, 5),
        DeviceEvent("axis", "aim_y", -1, 5),
        DeviceEvent("unplugged", device=5),
    ]


@pytest.fixture
def sdl():
    return sdl_library()


def test_a_gamepad_that_is_already_attached_works_in_each_later_window(sdl):
    with closing(Window((160, 120), "first")) as first:
        before = first.devices.gamepads()
        index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # A gamepad with 6 axes and 15 buttons.
        first.devices.poll()
        [device] = set(first.devices.gamepads()) - set(before)
    sdl.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    try:
        for _ in range(2):
            with closing(Window((160, 120), "later")) as later:
                session = session_in(later)
                joystick = ctypes.c_void_p(sdl.SDL_JoystickFromInstanceID(device))
                for down in (0, 1):
                    sdl.SDL_JoystickSetVirtualButton(joystick, pygame.CONTROLLER_BUTTON_B, down)
                    session.frame(later, 1 / 60)
                assert session.game.pad.pressed("b")
    finally:
        sdl.SDL_JoystickDetachVirtual(index)


def test_sdl_is_told_not_to_let_windows_stretch_the_window(sdl, monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    sdl.SDL_GetHint.restype = ctypes.c_char_p
    seen, start_video = [], pygame.display.init

    def note_hint():
        seen.append(sdl.SDL_GetHint(b"SDL_WINDOWS_DPI_AWARENESS"))
        start_video()

    monkeypatch.setattr(pygame.display, "init", note_hint)
    Window((160, 120), "test").close()
    os.environ["SDL_WINDOWS_DPI_AWARENESS"] = "unaware"
    Window((160, 120), "test").close()
    assert [seen[0], seen[-1]] == [b"permonitorv2", b"unaware"]


def test_a_window_with_two_pixels_to_a_point_is_filled_and_the_mouse_agrees(window):
    window.configure((160, 120), "test", pixel_art=True)
    window._window.size = (240, 180)  # One and a half times the picture, but three in pixels.
    window.show(pygame.Surface((160, 120)))
    window._renderer, real = (
        Mock(get_viewport=lambda: pygame.Rect(0, 0, 480, 360)),
        window._renderer,
    )
    window._texture, window._texture_kind = Mock(), ((160, 120), 0)
    window.show(pygame.Surface((160, 120)))
    window._texture.draw.assert_called_once_with(dstrect=(0, 0, 480, 360))
    post(pygame.MOUSEMOTION, pos=(60, 90))
    assert window.devices.poll()[-1].position == (40, 60)
    window._renderer = real


def test_a_key_is_rebound_on_the_options_screen_and_then_works(window):
    session = session_in(window)

    def tap(*keys):
        for key in keys:
            post(pygame.KEYDOWN, key=key)
            post(pygame.KEYUP, key=key)
            session.frame(window, 2 / 60)

    session.game.push(ht.OptionsScreen())
    tap(pygame.K_UP, pygame.K_UP, pygame.K_SPACE, pygame.K_SPACE, pygame.K_j)
    tap(pygame.K_ESCAPE, pygame.K_ESCAPE)
    assert (session.running, len(session.game.scenes)) == (True, 1)
    post(pygame.KEYDOWN, key=pygame.K_j)
    session.frame(window, 1 / 60)
    assert session.game.pad.x == -1
    tap(pygame.K_ESCAPE)
    assert not session.running


class Counting(ht.Scene):
    def start(self):
        self.game.saved["runs"] = self.game.saved.get("runs", 0) + 1

    def update(self):
        self.game.quit()


def test_run_keeps_the_saved_data(data_folder):
    assert [ht.run(Counting, title="My Game!").saved["runs"] for _ in range(2)] == [1, 2]
    assert json.loads((data_folder / "my-game.json").read_text())["data"] == {"runs": 2}


def test_a_demo_never_touches_saves_and_starts_again(data_folder):
    game = Session(Setup(Counting, demo=lambda game: ()), RunFlags(demo=True, steps=3)).run()
    assert (game.steps, game.saved["runs"]) == (3, 4)
    assert not data_folder.exists()


def test_saved_data_survives_a_crash(data_folder):
    class Crashing(Counting):
        def update(self):
            raise KeyError("oops")

    with pytest.raises(KeyError):
        ht.run(Crashing, title="crash")
    assert json.loads((data_folder / "crash.json").read_text())["data"] == {"runs": 1}


def test_plugins_can_record_and_play_back(window):
    class Walker(ht.Scene):
        def update(self):
            self.game.score += self.pad.x * self.game.random.random()

    class Recorder(Plugin):
        tape = []

        def stepped(self, session, state):
            self.tape.append((state, session.game.checksum()))

    live = session_in(window, Walker, Recorder())
    post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    live.frame(window, 4 / 60)

    class Player(Plugin):
        def input(self, session, state):
            return Recorder.tape[session.game.steps][0]

    flags = RunFlags(live.seed, headless=True, steps=4, plugins=(Player(),))
    game = Session(live.setup, flags).run()
    assert game.score > 0
    assert game.checksum() == Recorder.tape[-1][1]


def test_a_plugin_can_take_over_an_error_and_load_a_new_game(window):
    class Broken(ht.Scene):
        def update(self):
            raise KeyError("oops")

    class Keeper(Plugin):
        def failed(self, session, error):
            return True

    session = session_in(window, Broken, Keeper())
    session.frame(window, 3 / 60)
    assert (session.halted, session.game.steps) == (True, 1)
    session.load(Setup(ht.Scene))
    session.frame(window, 3 / 60)
    assert (session.halted, session.game.steps) == (False, 3)
