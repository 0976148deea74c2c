import json

import pytest

import hantei as ht
from hantei.engine.input.controls import Controls
from hantei.engine.input.step_input import input_from_data, input_to_data
from hantei.engine.saves.settings import bindings_of
from hantei.media.platforms.events import DeviceEvent


class Rig:
    """A game fed by device events, which logs what each step saw."""

    def __init__(self, **options):
        self.game = ht.Game(ht.Scene, **options)
        self.controls = Controls(bindings_of(self.game.settings))
        self.log = []

    def send(self, *event, **fields):
        self.controls.handle(DeviceEvent(*event, **fields))

    def step(self, count=1):
        for _ in range(count):
            self.game.step(self.controls.sample())
            for player, pad in enumerate(self.game.pads):
                for button in ht.BUTTONS:
                    for edge in ("pressed", "released"):
                        if getattr(pad, edge)(button):
                            self.log.append((self.game.steps - 1, player, edge, button))

    def edges(self):
        return [entry[1:] for entry in self.log]


@pytest.mark.parametrize("steps_in_frame", [0, 1, 3])
def test_a_tap_shorter_than_a_step_is_seen_by_exactly_one_step(steps_in_frame):
    rig = Rig()
    rig.send("key", "space", 1)
    rig.send("key", "space", 0)
    rig.step(steps_in_frame)
    rig.send("mouse", position=(1, 1))
    rig.step(4)
    assert rig.log == [(0, 0, "pressed", "a"), (1, 0, "released", "a")]


def test_letting_go_and_pressing_again_within_a_step_is_a_new_press():
    rig = Rig()
    rig.send("key", "space", 1)
    rig.step()
    rig.send("key", "space", 0)
    rig.send("key", "space", 1)
    rig.step(4)
    assert [edge for _, edge, _ in rig.edges()] == ["pressed", "released", "pressed"]


def test_two_keys_on_one_button_give_one_press_and_one_release():
    rig = Rig()
    changes = {0: ("space", 1), 5: ("z", 1), 10: ("space", 0), 20: ("z", 0)}
    for step in range(25):
        if step in changes:
            rig.send("key", *changes[step])
        rig.step()
    assert rig.log == [(0, 0, "pressed", "a"), (20, 0, "released", "a")]


@pytest.mark.parametrize(("loss", "lost", "kept"), [("blur", "a", "b"), ("unplugged", "b", "a")])
def test_losing_a_device_releases_once_and_leaves_the_others(loss, lost, kept):
    rig = Rig()
    rig.send("plugged", device=3)
    rig.send("key", "space", 1)
    rig.send("gamepad", "pad b", 1, 3)
    rig.step()
    rig.log.clear()
    rig.send(loss, device=3)
    rig.step(3)
    assert rig.edges() == [(0, "released", lost)]
    assert rig.game.pad.held(kept)


def test_a_key_let_go_during_a_pause_is_not_held_afterwards():
    rig = Rig()
    rig.game.scene.pausable = True
    for name, down in [("x", 1), ("return", 1), ("return", 0), ("x", 0), ("return", 1)]:
        rig.send("key", name, down)
        rig.step()
        assert isinstance(rig.game.scene, ht.PauseScreen) == (1 < rig.game.steps < 5)
    rig.step()
    assert len(rig.game.scenes) == 1
    assert not rig.game.pad.held("x")
    rig.send("key", "x", 1)
    rig.step()
    assert (rig.game.pad.pressed("x"), rig.game.pad.held_for("x")) == (True, 1)


def test_a_gamepad_added_twice_and_removed_twice_returns_to_the_free_slot():
    rig = Rig(players=2)
    for kind, device in [("plugged", 1), ("plugged", 1), ("plugged", 2)]:
        rig.send(kind, device=device)
    for kind, device in [("unplugged", 1), ("unplugged", 1), ("plugged", 7), ("plugged", 8)]:
        rig.send(kind, device=device)
    for device, name in [(7, "pad a"), (2, "pad b"), (1, "pad x"), (8, "pad y")]:
        rig.send("gamepad", name, 1, device)
    rig.step()
    assert rig.edges() == [(0, "pressed", "a"), (1, "pressed", "b")]


def test_two_players_share_the_keyboard():
    rig = Rig(players=2)
    rig.send("key", "left", 1)
    rig.send("key", "d", 1)
    rig.step()
    assert [pad.x for pad in rig.game.pads] == [-1, 1]


@pytest.mark.parametrize(
    ("tilt", "x", "held"), [(0.2, 0, False), (0.415, 32 / 127, False), (1, 1, True)]
)
def test_a_stick_has_a_dead_zone_and_is_quantised(tilt, x, held):
    rig = Rig()
    rig.send("plugged", device=0)
    rig.send("axis", "x", tilt)
    rig.step()
    assert (rig.game.pad.x, rig.game.pad.held("right")) == (x, held)


def test_left_wins_over_right_and_up_over_down():
    game = ht.Game(ht.Scene)
    game.step({"left", "right", "up", "down"})
    assert game.pad.direction == (-1, -1)
    assert [b for b in ht.BUTTONS if game.pad.held(b)] == ["left", "up"]


def test_how_long_a_button_is_held_and_repeats():
    game = ht.Game(ht.Scene)
    seen = []
    for step in range(11):
        game.step({"a"} if step < 9 else ())
        seen.append((game.pad.held_for("a"), game.pad.repeated("a", 4)))
    assert [steps for steps, _ in seen] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 9, 0]
    assert [step for step, (_, fired) in enumerate(seen) if fired] == [0, 4, 8]


def test_a_named_action_is_one_button_made_of_several():
    game = ht.Game(ht.Scene, actions={"fire": ["x", "b"]})
    presses = []
    for held in [{"x"}, {"x", "b"}, {"b"}, set()]:
        game.step(held)
        presses.append(game.pad.pressed("fire"))
    assert presses == [True, False, False, False]
    assert game.pad.released("fire")


def test_misspelt_buttons_and_keys_suggest_the_right_name():
    game = ht.Game(ht.Scene, actions={"jump": "a"})
    with pytest.raises(ValueError, match="Did you mean 'right'"):
        game.step({"rihgt"})
    assert game.steps == 0
    with pytest.raises(ValueError, match="Did you mean 'jump'"):
        game.pad.held("jmup")
    with pytest.raises(ValueError, match="Did you mean 'space'"):
        ht.Game(ht.Scene, keys={"a": "spcae"})


def test_input_survives_json():
    state = ht.Input.of({"a"}, {"up"}, stick=(0.3, -1), mouse=(4.4, 9), touches=[(1, 2)], wheel=-1)
    assert input_from_data(json.loads(json.dumps(input_to_data(state)))) == state


@pytest.mark.parametrize("data", [None, [1], [[[0, 999]], None, 0, 0, [], False, ""]])
def test_damaged_input_is_refused(data):
    with pytest.raises(ValueError, match="input"):
        input_from_data(data)


def test_rebinding_swaps_rather_than_leave_a_button_without_a_key():
    settings = ht.Game(ht.Scene).settings
    settings.rebind("y", "x")
    assert (settings.keys("y"), settings.keys("x")) == (["x", "pad y"], ["c", "pad x"])
    assert ht.Game(ht.Scene, saved=settings._game.saved).settings.keys("y") == ["x", "pad y"]
    settings.reset_keys()
    assert settings.keys("y") == ["c", "pad y"]


def test_two_fingers_hold_two_buttons_on_screen():
    rig = Rig()
    rig.game.scene.add(ht.Button(ht.Box(0, 0, 50, 50), presses="up"))
    fire = rig.game.scene.add(ht.Button(ht.Box(100, 0, 50, 50), "Fire", presses="a"))
    rig.send("touch", "", 1, 1, (10, 10))
    rig.send("touch", "", 1, 2, (110, 10))
    rig.send("touch", "", 0, 2, (110, 10))
    rig.step(2)
    fire.enabled = False
    rig.send("touch", "", 1, 3, (110, 10))
    rig.step()
    assert rig.edges() == [(0, "pressed", "up"), (0, "pressed", "a"), (0, "released", "a")]


@pytest.mark.parametrize(
    ("down_at", "up_at", "clicks"),
    [((5, 5), (6, 6), 1), ((5, 5), (90, 5), 0), ((90, 5), (5, 5), 0)],
)
def test_a_click_starts_and_ends_on_the_button(down_at, up_at, clicks):
    game, calls = ht.Game(ht.Scene), []
    game.scene.add(ht.Button(ht.Box(0, 0, 50, 50), "Go", on_click=lambda: calls.append(1)))
    game.step(ht.Input.of(mouse=down_at, mouse_buttons={"left"}))
    game.step(ht.Input.of(mouse=up_at, mouse_buttons={"left"}))
    game.step()
    assert len(calls) == clicks
