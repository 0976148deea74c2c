"""The real loop, on SDL's dummy driver, with real files."""

import json
import os
import sys
import time
from contextlib import ExitStack, closing

import pygame
import pytest

import hantei as ht
from hantei.cli.watch import run_watched
from hantei.engine.debugger.style import Sheet
from hantei.engine.diagnostics.stalls import watchdog
from hantei.engine.runtime.session import Plugin, Session
from hantei.engine.runtime.setup import RunFlags
from hantei.media.platforms.desktop.window import Window
from hantei.tools.reloading.error_report import describe_stall
from hantei.tools.reloading.reloader import Reloader
from hantei.tools.reloading.source import GameSource
from hantei.tools.reloading.watcher import Watcher

GAME = """\
import hantei as ht
from reloaded_tuning import speed


class Hero(ht.GameObject):
    image = "hero.png"

    def update(self):
        self.vx = speed(self.pad.x)


class Play(ht.Scene):
    def start(self):
        self.game.saved["starts"] = self.game.saved.get("starts", 0) + 1
        self.load_level("level.txt", {"P": Hero})


ht.run(Play, size=(160, 120), title="Reloaded")
"""
TUNING = "def speed(x):\n    return 2 * x\n"


def png(color, folder):
    canvas = ht.Canvas((40, 40))
    canvas.clear(color)
    canvas.save(folder / f"{color}.png")
    return (folder / f"{color}.png").read_bytes()


class Desk:
    """A game that is being watched, and the editor and keyboard beside it."""

    def __init__(self, folder, cleanup):
        self.folder, self.cleanup = folder / "game", cleanup
        self.write("main.py", GAME)
        self.write("reloaded_tuning.py", TUNING)
        self.write("levels/level.txt", "P...\n....\n....")
        self.write("images/hero.png", png("red", folder))

    def write(self, name, content):
        """By way of a link, since a file that this process writes counts as the game's output."""
        draft, path = self.folder.with_name("draft"), self.folder / name
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        os.link(draft, path)
        draft.unlink()

    def open(self):
        self.watcher = self.cleanup.enter_context(closing(Watcher(self.folder)))
        self.reloader = Reloader(GameSource(self.folder / "main.py"), self.watcher)
        self.cleanup.callback(self.reloader.warnings.close)
        self.window = self.cleanup.enter_context(closing(Window((160, 120), "test")))
        flags = RunFlags(window=self.window, plugins=(self.reloader,))
        self.session = Session(self.reloader.opening_setup(), flags)
        self.session.window = self.window
        self.session.load(self.session.setup)
        self.session.frame(self.window, 0)
        return self

    def save(self, name, content):
        """Save a file, and wait for the reload."""
        before, deadline = (self.session.game, self.reloader.error), time.monotonic() + 20
        self.write(name, content)
        while (self.session.game, self.reloader.error) == before:
            assert time.monotonic() < deadline, f"Saving {name} did nothing."
            time.sleep(0.01)
            self.session.frame(self.window, 0)

    def play(self, steps, key=None):
        self.key(key, pygame.KEYDOWN)
        for _ in range(steps):
            self.session.step()
        self.key(key, pygame.KEYUP)

    def key(self, key, kind=pygame.KEYDOWN):
        if key is not None:
            pygame.event.post(pygame.Event(kind, key=key))
            self.session.frame(self.window, 0)

    def finish_replay(self):
        while self.reloader._playing_back and not self.session.halted:
            self.session.step()

    @property
    def x(self):
        return self.session.game.scene.all()[0].x


@pytest.fixture
def desk(tmp_path, monkeypatch):
    for name in ("argv", "dont_write_bytecode"):
        monkeypatch.setattr(sys, name, getattr(sys, name))
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    with ExitStack() as cleanup:
        cleanup.callback(sys.modules.pop, "reloaded_tuning", None)
        yield Desk(tmp_path.resolve(), cleanup)


def test_a_module_a_level_and_an_image_are_each_reloaded(desk, tmp_path):
    desk.open()
    for speed in (3, 4):  # The same length, within one second.
        desk.save("reloaded_tuning.py", TUNING.replace("2", str(speed)))
        desk.play(10, pygame.K_RIGHT)
        assert desk.x == 10 * speed
    desk.save("levels/level.txt", "..P.\n....\n....")
    assert desk.x == 80
    desk.save("images/hero.png", png("blue", tmp_path))
    assert desk.session.game.render().get_at((100, 20))[:3] == (0, 0, 255)


def test_a_folder_made_during_the_run_is_watched(desk):
    desk.open()
    desk.save("more/a.txt", "one")
    time.sleep(0.3)
    desk.session.frame(desk.window, 0)
    desk.save("more/a.txt", "two")


def test_an_error_names_the_user_s_nearest_line_first_and_the_next_save_recovers(desk):
    desk.open()
    desk.save("reloaded_tuning.py", "import hantei as ht\ndef speed(x):\n    ht.Box(0, 0, -1, 1)\n")
    desk.play(1)
    fault = desk.reloader.error
    assert fault.place == "reloaded_tuning.py, line 3, in speed"
    assert fault.code == "ht.Box(0, 0, -1, 1)"
    assert fault.message.startswith("ValueError")
    assert fault.callers == ("from main.py, line 9, in update",)
    assert desk.session._picture().surface.get_at((2, 2))[:3] == ht.palette.CRIMSON
    desk.save("reloaded_tuning.py", TUNING)
    desk.play(5, pygame.K_RIGHT)
    assert (desk.reloader.error, desk.x) == (None, 10)


@pytest.mark.parametrize(
    ("name", "broken", "place", "message"),
    [
        ("main.py", GAME.replace("(self):", "(self)", 1), "main.py, line 8", "SyntaxError"),
        ("main.py", "", "main.py", "never calls ht.run"),
        ("main.py", "import sys\nsys.exit(3)", "main.py, line 2", "SystemExit"),
        ("main.py", GAME.replace("160, 120", "0, 0"), "main.py", "size"),
        ("main.py", GAME.replace("load_level", "load_levle"), "line 15", "mean 'load_level'"),
        ("reloaded_tuning.py", "\n\ndef (", "reloaded_tuning.py, line 3", "SyntaxError"),
        ("levels/level.txt", "P?", "main.py, line 15, in start", "line 1, cell 2"),
        ("images/hero.png", "half a picture", "main.py, line 6, in Hero", "hero.png"),
    ],
    ids=range(8),
)
def test_a_game_that_is_broken_from_the_start_opens_and_recovers(
    desk, name, broken, place, message
):
    good = (desk.folder / name).read_bytes()
    desk.write(name, broken)
    fault = desk.open().reloader.error
    assert desk.session.halted
    assert place in fault.place
    assert message in fault.message
    desk.save(name, good)
    assert (desk.session.halted, desk.session.game.size, desk.x) == (False, (160, 120), 0)


def test_a_game_that_was_broken_at_first_still_gets_its_own_saves(desk, data_folder):
    data_folder.mkdir(parents=True)
    saves = {"format": "hantei-save", "version": 1, "data": {"starts": 40}}
    (data_folder / "reloaded.json").write_text(json.dumps(saves))
    desk.write("main.py", "(")
    desk.open().save("main.py", GAME)
    assert desk.session.game.saved["starts"] == 41


def test_the_input_so_far_is_replayed_into_the_new_code_without_the_wait(desk):
    desk.open()
    desk.play(300, pygame.K_RIGHT)
    desk.play(500)
    desk.save("reloaded_tuning.py", TUNING.replace("2", "3"))
    assert desk.x == 0
    assert "F9 replays your 6 s" in desk.reloader._notice
    desk.key(pygame.K_F9)
    desk.finish_replay()
    assert (desk.x, desk.session.game.steps) == (900, 361)
    desk.play(10, pygame.K_LEFT)
    desk.save("reloaded_tuning.py", TUNING.replace("2", "5"))
    desk.finish_replay()
    assert (desk.x, desk.session.game.saved["starts"]) == (5 * 290, 1)
    desk.key(pygame.K_F9)
    desk.play(10)
    assert desk.x == 0


@pytest.mark.parametrize("watching", [True, False])
def test_the_debugger_s_help_lists_f9_only_while_watching(desk, watching, monkeypatch):
    desk.open()
    if not watching:
        desk.session.plugins.remove(desk.reloader)
    drawn = []
    monkeypatch.setattr(Sheet, "key", lambda sheet, key, *place: drawn.append(key))
    desk.key(pygame.K_F1)
    after_f8 = drawn[drawn.index("F8") + 1]
    assert after_f8 == ("F9" if watching else "Click")


def test_a_replay_outlives_an_error_and_a_button_takes_over(desk):
    desk.open()
    desk.play(50, pygame.K_RIGHT)
    desk.key(pygame.K_F9)
    desk.save("reloaded_tuning.py", "def speed(x):\n    return 1 / 0\n")
    desk.finish_replay()
    assert "ZeroDivisionError" in desk.reloader.error.message
    desk.save("reloaded_tuning.py", TUNING)
    desk.play(20)
    desk.play(5, pygame.K_LEFT)
    desk.play(20)
    assert desk.x == 2 * (20 - 5)


def test_input_that_has_come_to_mean_quit_does_not_close_the_window(desk):
    desk.open()
    desk.play(5, pygame.K_RIGHT)
    desk.key(pygame.K_F9)
    desk.save(
        "main.py", GAME.replace("self.vx = speed(self.pad.x)", "self.pad.x and self.game.quit()")
    )
    desk.play(5)
    assert desk.session.running
    assert not desk.reloader.replaying


def test_only_what_the_user_saves_counts(desk):
    desk.write("env/pyvenv.cfg", "")
    watcher = desk.open().watcher
    (desk.folder / "scores.txt").write_text("the game's own")
    ht.Canvas((1, 1)).save(desk.folder / "photo.png")
    for name in ("env/library.py", ".main.py", "main.py~", "notes.md", "last.txt"):
        desk.write(name, "")
    seen, deadline = set(), time.monotonic() + 20
    while "last.txt" not in seen and time.monotonic() < deadline:
        time.sleep(0.01)
        seen |= {path.name for path in watcher.changes()}
    assert seen == {"last.txt"}


def test_watching_takes_the_run_flags(desk, capsys):
    run_watched(desk.folder, RunFlags(seed=5, steps=3), as_json=True)
    result = json.loads(capsys.readouterr().out)
    assert (result["steps"], result["seed"]) == (3, 5)
    with pytest.raises(ht.HanteiError, match="--headless"):
        run_watched(desk.folder, RunFlags(headless=True), as_json=False)


def test_without_watchfiles_the_message_has_the_command(desk, monkeypatch):
    monkeypatch.setitem(sys.modules, "watchfiles", None)
    with pytest.raises(ht.HanteiError, match="-m pip install watchfiles"):
        run_watched(desk.folder, RunFlags(), as_json=False)


class Editor(Plugin):
    """Saves the mended file once the window shows the line, and ends the run when that plays."""

    def __init__(self, desk, name, content):
        self.desk, self.mended, self.shown = desk, (name, content), None

    def stalled(self, session, stall):
        stuck = self.desk.reloader._shown_stall
        if self.shown is None and stuck and stuck[0].places[0].code.startswith("while"):
            self.shown = describe_stall(stuck[0], self.desk.reloader._source)
            self.desk.write(*self.mended)
        return False

    def stepped(self, session, state):
        if self.shown and session.game.steps == 3:
            session.stop()


@pytest.mark.parametrize(
    ("name", "stuck", "place"),
    [
        ("reloaded_tuning.py", "def speed(x):\n    while x < 1: pass\n", "line 2, in speed"),
        ("main.py", GAME.replace("self.load_level(", "while self: ("), "line 15, in start"),
    ],
    ids=["update", "start"],
)
def test_an_endless_loop_is_shown_and_the_next_save_recovers(desk, name, stuck, place, monkeypatch):
    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.1)
    editor = Editor(desk, name, (desk.folder / name).read_bytes())
    desk.write(name, stuck)
    with closing(Watcher(desk.folder)) as watcher:
        desk.reloader = Reloader(GameSource(desk.folder / "main.py"), watcher)
        flags = RunFlags(plugins=(desk.reloader, editor))
        desk.session = Session(desk.reloader.opening_setup(), flags)
        desk.session.run()
    assert editor.shown.place == f"{name}, {place}"
    assert (desk.session.halted, desk.session.game.steps, desk.x) == (False, 3, 0)


def test_a_save_ends_a_loop_that_runs_before_there_is_a_window(desk, monkeypatch):
    monkeypatch.setattr(watchdog, "STALL_SECONDS", 0.1)
    monkeypatch.setattr(ht, "mend", lambda: desk.write("main.py", GAME), raising=False)
    desk.write("main.py", "import hantei\nhantei.mend()\nwhile True:\n    pass\n")
    assert (desk.open().reloader.error, desk.x) == (None, 0)


@pytest.mark.filterwarnings("default")
def test_a_warning_is_shown_in_the_window_until_it_is_mended(desk):
    desk.write("main.py", GAME.replace("def update", "def updtae"))
    [(place, message)] = desk.open().reloader.warnings.entries
    assert place == "main.py, line 8"
    assert "Did you mean 'update'?" in message
    picture = desk.session._picture()
    assert picture.size == (640, 480)  # Enlarged, so that it can be read.
    gold = pygame.mask.from_threshold(picture.surface, ht.palette.GOLD, (1, 1, 1))
    assert gold.count() > 100
    desk.save("reloaded_tuning.py", TUNING + "\n")
    assert len(desk.reloader.warnings.entries) == 1
    desk.save("main.py", GAME)
    assert desk.reloader.warnings.entries == []
    assert desk.session._picture().size == (160, 120)
