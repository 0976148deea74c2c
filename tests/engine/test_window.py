"""The real loop and SDL's event queue, on SDL's dummy driver."""

import json
from contextlib import closing

import pygame
import pytest

import hantei as ht
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags, Setup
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
