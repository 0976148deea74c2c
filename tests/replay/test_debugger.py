"""The debugger, driven through SDL's event queue."""

import sys
import time
from contextlib import closing

import pygame
import pytest

import hantei as ht
from hantei.engine.debugger import inspector
from hantei.engine.debugger.tiles import draw_tiles
from hantei.engine.replay.playback import Playback
from hantei.engine.replay.reading import read_replay
from hantei.engine.replay.viewer import Viewer
from hantei.engine.rewind.history import history_of
from hantei.engine.runtime.session import Session
from hantei.engine.runtime.setup import RunFlags, Setup
from hantei.media.platforms.desktop.window import Window


class Hero(ht.GameObject):
    size, kind = (20, 20), "actor"

    def start(self):
        self.lives = 3

    def update(self):
        self.vx = self.pad.x * 2


class Play(ht.Scene):
    gravity = (0, 1)

    def start(self):
        self.world.add_tiles(ht.TileMap.from_text("....\n" * 4 + ".../-H^\n" + "#" * 16))
        self.hero = self.add(Hero(40, 170))
        self.coin = self.world.add_sensor(ht.Circle(73, 190, 10), layer="coin")
        self.world.add_solid(ht.Capsule((300, 80), (340, 90), 5), velocity=(3, 0))
        self.world.add_sensor(ht.Box(0, 0, 9, 9).rotated(20), velocity=(3, 3))
        self.world.add_sensor(ht.Box(400, 100, 9, 9)).enabled = False
        self.add_swarm(ht.Circle(0, 0, 4), layer="rain").spawn(500, 300, 0.001, 0)


class Desk:
    """A session in a window, a frame at a time."""

    def __init__(self, window, session):
        self.window, self.session, self.debugger = window, session, session.debugger
        session.window = window
        session.load(session.setup)
        window._window.size = session.game.size
        window.devices.poll()
        self.game = session.game

    def frames(self, count=1):
        for _ in range(count):
            self.session.frame(self.window, 1 / 60)

    def key(self, name, down=True):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name)))

    def tap(self, *names):
        for name in names:
            self.key(name)
            self.key(name, False)
            self.frames()

    def click(self, x, y, button=1):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=(x, y), button=button))
        self.frames()

    def pixels(self):
        return self.session._picture().surface.get_buffer().raw

    def inspected(self):
        scene = self.game.scene
        pick = self.debugger.selection.picks(scene)[0]
        title, _, rows = inspector.describe(self.game, scene, pick, self.debugger.log)
        return {"title": title} | {row.label: row.value for row in rows}


@pytest.fixture
def window():
    with closing(Window((640, 480), "test")) as opened:
        yield opened


@pytest.fixture
def desk(window):
    return Desk(window, Session(Setup(Play), RunFlags(seed=1)))


def test_it_is_unseen_until_asked_for_and_never_changes_the_game(desk):
    desk.frames(5)
    assert desk.pixels() == desk.game.render(0).get_buffer().raw
    desk.tap("f2", "f1", "f8")
    assert desk.pixels() != desk.game.render(0).get_buffer().raw
    alone = ht.Game(Play, seed=1)
    ht.testing.hold(alone, steps=8)
    assert desk.game.checksum() == alone.checksum()


def test_a_packed_game_has_none(window, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    desk = Desk(window, Session(Setup(Play), RunFlags()))
    desk.tap("f5", "f2")
    assert (desk.game.steps, history_of(desk.game).keyframes) == (2, {})


def test_pause_single_steps_and_slow_motion(desk):
    desk.frames(10)
    desk.tap("f5")
    desk.frames(3)
    assert desk.game.steps == 10
    desk.tap("f7", "f7", "f6", "f6", "f6")
    assert desk.game.steps == 9
    desk.tap("f3", "f3", "f5")
    desk.frames(19)
    assert desk.game.steps == 9 + 20 / 4


def test_stepping_forward_follows_the_past_unless_a_button_is_held(desk):
    desk.key("right")
    desk.frames(10)
    desk.key("right", False)
    desk.tap("f6", "f6", "f6", "f7")
    assert (desk.game.scene.hero.x, desk.debugger.last_step(desk.session)) == (56, 10)
    desk.key("left")
    desk.tap("f7")
    assert (desk.game.scene.hero.x, desk.debugger.last_step(desk.session)) == (54, 9)


def test_a_held_key_rewinds(desk, monkeypatch):
    desk.frames(100)
    desk.key("f6")
    desk.frames()
    monkeypatch.setattr(time, "perf_counter", lambda now=time.perf_counter: now() + 60)
    desk.frames()
    assert desk.game.steps == 0


def test_dragging_the_timeline_and_playing_on_gives_a_recording_that_verifies(window, tmp_path):
    path = tmp_path / "run.replay"
    desk = Desk(window, Session(Setup(Play), RunFlags(record=path)))
    desk.key("right")
    desk.frames(100)
    desk.tap("f5")
    track = desk.debugger._track
    desk.click(track.x + track.w / 4, track.y + 12)
    assert desk.game.steps == 25
    desk.key("left")
    desk.tap("f5")
    desk.frames(39)
    assert ht.testing.verify_replay(path, Play).steps == 55  # As a kill would leave it.
    desk.session._finish()
    again = ht.testing.verify_replay(path, Play)
    assert (again.steps, again.scene.hero.x) == (65, 40 + 2 * 25 - 2 * 40)


def test_a_click_shows_values_and_contacts_and_a_right_click_explains(desk):
    desk.frames(10)
    desk.tap("f5")
    desk.click(50, 190)
    rows = desk.inspected()
    assert (rows["title"], rows["x, y"], rows["touching"]) == ("Hero", "40, 180", "ground")
    assert (rows["ENTER 4"], rows["lives"]) == ("solid tile (0, -1)", "3")
    desk.click(75, 190, button=3)
    picks = desk.debugger.selection.picks(desk.game.scene)
    assert "missed by 3 px" in inspector.verdict(desk.game.scene, picks)
    desk.tap(*["f6"] * 7)
    assert "ENTER 4" not in desk.inspected()
    desk.tap("f5")
    assert not desk.game.mouse.held("left")


def test_tiles_swarm_members_and_disabled_bodies_can_be_clicked(desk):
    desk.tap("f2", "f5")
    for place, label, value in [
        ((170, 165), "kind", "solid, one-way"),
        ((500, 300), "kind", "swarm member"),
        ((404, 104), "kind", "sensor, disabled"),
    ]:
        desk.click(*place)
        assert desk.inspected()[label] == value
    desk.click(300, 400)
    assert desk.debugger.selection.picks(desk.game.scene) == []


def test_a_small_screen_is_enlarged_and_its_timeline_still_works(window):
    desk = Desk(window, Session(Setup(Play, size=(160, 120)), RunFlags()))
    desk.frames(20)
    desk.tap("f5", "f2")
    assert desk.session._picture().size == (640, 480)
    desk.click(desk.debugger._track.center.x, 3)
    assert desk.game.steps == 10


def test_a_game_that_reads_the_clock_rewinds_to_its_keyframes(window):
    class Hasty(ht.Scene):
        def update(self):
            self.game.score = time.perf_counter_ns()

    desk = Desk(window, Session(Setup(Hasty), RunFlags()))
    history_of(desk.game).real_time, scores = False, [0]
    for _ in range(130):
        desk.session.step()
        scores.append(desk.game.score)
    desk.tap("f6")
    assert (desk.game.steps, desk.game.score) == (120, scores[120])
    desk.tap("f7")
    assert (desk.game.steps, desk.game.score) == (130, scores[130])


def test_f4_saves_the_run_so_far(desk, data_folder):
    desk.frames(7)
    desk.tap("f4")
    [path] = (data_folder / "replays").iterdir()
    assert ht.testing.verify_replay(path, Play).steps == 7


def test_a_replay_can_be_scrubbed_ahead_and_waits_at_its_end(window, tmp_path):
    game = ht.testing.start(Play)
    ht.testing.hold(game, "right", steps=200)
    ht.testing.save_replay(game, tmp_path / "run.replay")
    viewer = Viewer(Playback(read_replay(tmp_path / "run.replay"), Setup(Play)))
    desk = Desk(window, viewer.session)
    desk.tap("f5")
    desk.click(639, 12)
    while desk.debugger._target is not None:
        desk.frames()
    desk.tap("f6", "f5")
    desk.frames(3)
    assert (desk.game.checksum(), viewer.diverged) == (game.checksum(), None)
    assert desk.session.running and desk.debugger.paused


def test_a_replay_of_a_crash_waits_before_the_step_that_raised(window, tmp_path):
    class Doomed(ht.Scene):
        def update(self):
            assert self.steps < 2

    with pytest.raises(AssertionError):
        Session(Setup(Doomed), RunFlags(headless=True, record=tmp_path / "crash")).run()
    desk = Desk(window, Viewer(Playback(read_replay(tmp_path / "crash"), Setup(Doomed))).session)
    desk.session.frame(window, 4 / 60)
    assert (desk.game.steps, desk.debugger.paused) == (1, True)
    with pytest.raises(AssertionError, match="< 2"):
        desk.tap("f7")


def test_only_the_outer_faces_of_tiles_are_drawn():
    canvas = ht.Canvas((200, 120))
    draw_tiles(canvas, ht.TileMap.from_text("....\n./##\n.###"))
    inside, outline = canvas.surface.get_at((100, 60)), (*ht.palette.SILVER, 255)
    seams = [(80, 70), (120, 60), (70, 80), (140, 80)]
    assert [canvas.surface.get_at(spot) for spot in seams] == [inside] * 4
    assert canvas.surface.get_at((100, 40)) == canvas.surface.get_at((160, 60)) == outline
