"""A field's rules, given `Input`. test_typing.py has the way there from the devices."""

import random

import pytest

import hantei as ht
from hantei.engine.input.step_input import input_from_data
from hantei.engine.runtime.setup import Setup
from hantei.engine.ui.text_field.letter_grid import LetterGrid
from hantei.media.platforms.text_input import EDIT_KINDS, MOTIONS, TextEdit

BOX, LOWER_BOX = ht.Box(200, 60, 240, 36), ht.Box(200, 110, 240, 36)


def field_in_game(*arguments, **options):
    game = ht.Game(ht.Scene)
    return game, game.scene.add(ht.TextField(BOX, *arguments, **options))


def edit(game, *edits):
    game.step(ht.Input(_edits=tuple(TextEdit(*each) for each in edits)))


def tap(game, *buttons):
    for button in buttons:
        game.step({button})
        game.step()


def click(game, point):
    game.step(ht.Input.of(mouse=point, mouse_buttons={"left"}))
    game.step()


def test_a_lone_field_has_the_focus_and_its_text_is_there_for_update():
    game, field = field_in_game()
    seen = []
    game.scene.update = lambda: seen.append((field.text, field.submitted))
    for text in ("はな", "x\bこ\n", ""):
        game.step(ht.Input.of(text=text))
    assert seen == [("はな", False), ("はなこ", True), ("はなこ", False)]
    assert field.focused


@pytest.mark.parametrize(
    ("edits", "text", "selection"),
    [
        ([("move", "home"), ("erase", "right")], "ne two, 勇者さま", (0, 0)),
        ([("erase", "word left")], "one two, 勇者", (11, 11)),
        ([("move", "home"), ("select", "word right"), ("insert", "1")], "1two, 勇者さま", (1, 1)),
        ([("select", "left"), ("select", "left"), ("move", "left")], None, (11, 11)),
        ([("select", "home"), ("move", "right")], None, (13, 13)),
        ([("select all",), ("cut",)], "", (0, 0)),
        ([("select all",), ("copy",)], None, (0, 13)),
        ([("move", "home"), ("erase", "left"), ("move", "left")], None, (0, 0)),
        ([("erase", "right"), ("move", "word right")], None, (13, 13)),
    ],
)
def test_editing(edits, text, selection):
    game, field = field_in_game("one two, 勇者さま")
    edit(game, *edits)
    assert field.text == ("one two, 勇者さま" if text is None else text)
    assert field.selection == selection


@pytest.mark.parametrize("character", ["e\u0301", "ｶﾞ", "👍🏽", "👩\u200d🚀", "🇯🇵", "葛\U000e0100"])
def test_a_character_of_several_code_points_is_erased_or_refused_whole(character):
    game, field = field_in_game(character * 2, max_length=3 * len(character) - 1)
    game.step(ht.Input.of(text=character))
    assert field.text == character * 2
    game.step(ht.Input.of(text="\b"))
    assert field.text == character


def test_a_paste_is_made_one_line_and_cut_to_the_room_that_is_left():
    game, field = field_in_game("[]", max_length=8)
    edit(game, ("move", "left"), ("insert", "a\r\nb\x00\ud800\tcdefg\n"))
    assert field.text == "[a b cd]"


def test_a_character_that_is_not_allowed_leaves_the_selection():
    game, field = field_in_game("12", allowed="0123456789")
    field.selection = (0, 2)
    game.step(ht.Input.of(text="x"))
    assert field.text == "12"
    game.step(ht.Input.of(text="3-4"))
    assert field.text == "34"


def test_unfinished_text_is_not_the_fields_and_keeps_enter_and_esc():
    game, field = field_in_game("a")
    edit(game, ("compose", "はな"), ("submit",), ("erase", "left"))
    assert (field.text, field.submitted) == ("a", False)
    edit(game, ("insert", "花"), ("compose", "こ"))
    game.step(ht.Input.of(escape=True))
    assert (field.text, game.running) == ("a花", True)
    game.step(ht.Input.of(escape=True))
    assert not game.running


def test_any_edits_keep_the_text_within_its_limit_and_can_be_drawn():
    game, field = field_in_game(max_length=30)
    dice = random.Random(1)
    for step in range(1500):
        kind = dice.choice((*EDIT_KINDS, *["insert"] * 6))
        text = dice.choice(["", "a b", "W" * 9, "か\u3099", "\u200d", "\n", "\u0301"])
        text = dice.choice(MOTIONS) if kind in ("move", "select", "erase") else text
        edits = (TextEdit(kind, text, dice.randrange(40), dice.randrange(40)),)
        game.step(ht.Input(_mouse=(210, 70), _mouse_buttons=step % 2, _edits=edits))
        assert 0 <= field.selection[0] <= field.selection[1] <= len(field.text) <= 30
        if step % 25 == 0:
            game.render()


def test_the_focus_moves_by_tab_enter_and_clicks_and_passes_over_a_disabled_field():
    game, first = field_in_game()
    game.scene.add(ht.TextField(ht.Box(0, 0, 50, 30), enabled=False))
    second = game.scene.add(ht.TextField(LOWER_BOX))
    game.step(ht.Input.of(text="a\tb\tc\nd\ne"))
    click(game, (10, 10))
    assert (first.text, second.text, second.focused) == ("ac", "bde", True)
    click(game, BOX.center)
    assert (first.focused, second.focused) == (True, False)
    first.remove()
    assert (first.focused, second.focused) == (False, True)


def test_the_focus_goes_on_to_a_menu_and_comes_back():
    game, field = field_in_game()
    chosen = []
    menu = game.scene.add(ht.Menu({"Go": lambda: chosen.append(field.text), "Back": None}))
    game.step(ht.Input.of(text="Ann"))
    tap(game, "down")
    assert (field.focused, menu.selected) == (False, 0)
    tap(game, "down", "up")
    assert (field.focused, menu.selected) == (False, 0)
    tap(game, "up")
    assert (field.focused, menu.selected) == (True, 0)
    tap(game, "start")
    assert chosen == []
    tap(game, "a")
    assert chosen == ["Ann"]


def test_a_field_without_the_focus_or_under_a_dialog_takes_nothing():
    game, field = field_in_game(focused=False)
    game.step(ht.Input.of(text="a"))
    field.focused = True
    game.push(ht.Dialog("Wait"))
    game.step(ht.Input.of(text="b"))
    game.pop()
    game.step(ht.Input.of(text="c"))
    assert field.text == "c"


def test_what_is_typed_during_hit_stop_arrives_after_it():
    game, field = field_in_game()
    game.scene.hit_stop(2)
    for letter in "abc":
        game.step(ht.Input.of(text=letter))
    assert field.text == "abc"


def test_a_carried_field_works_in_the_next_scene():
    game, field = field_in_game("a")
    game.switch(ht.Scene, carry=field)
    game.step(ht.Input.of(text="b"))
    assert field.text == "ab"


def test_a_gamepad_types_latin_and_kana_on_the_grid_and_the_game_sees_none_of_it():
    names, seen = [], set()
    game, _ = field_in_game(on_submit=names.append)
    game.scene.pausable = True
    game.scene.update = lambda: seen.update(b for b in ht.BUTTONS if game.pad.held(b))
    tap(game, "a", "right", "a", "a", "b", "x")
    tap(game, "r", "left", "up", "up", "up", "a", "r", "a", "start")
    assert (names, seen) == (["B なナ"], set())
    assert (game.scene.first(LetterGrid), len(game.scenes)) == (None, 1)


def test_in_japanese_the_grid_opens_at_kana_unless_the_field_takes_none():
    for allowed, typed in [(None, "あ"), ("ABC", "A")]:
        game = ht.Game(ht.Scene, source_language="ja")
        field = game.scene.add(ht.TextField(BOX, allowed=allowed))
        tap(game, "a", "a")
        assert field.text == typed


def test_random_play_types_and_so_finds_a_fault_that_needs_text():
    class Age(ht.Scene):
        def start(self):
            self.add(ht.TextField(BOX, "1", on_submit=int))

    with pytest.raises(AssertionError, match=r"(?s)insert.*submit"):
        ht.testing.play_random(Age, buttons=[], mouse=False, draw_every=1000)


def test_the_grid_takes_clicks_from_a_button_under_it_and_esc_closes_it():
    game, field = field_in_game()
    clicks = []
    game.scene.add(ht.Button(ht.Box(0, 100, 640, 300), on_click=lambda: clicks.append(1)))
    tap(game, "a")
    click(game, (320, 120))  # The middle of the first row of 15.
    game.step(ht.Input.of(escape=True))
    assert (field.text, clicks, game.running) == ("H", [], True)
    assert game.scene.first(LetterGrid) is None


@pytest.mark.parametrize(("size", "top"), [((640, 480), 440), ((320, 180), 80), ((64, 64), 0)])
def test_the_grid_fits_on_the_screen(size, top):
    game = ht.Game(ht.Scene, size=size)
    game.scene.add(ht.TextField(ht.Box(0, top, 60, 20)))
    tap(game, "a")
    panel = game.scene.first(LetterGrid)._panel
    assert min(panel.left, panel.top, size[0] - panel.right, size[1] - panel.bottom) >= 0
    game.render()


def test_long_text_scrolls_to_the_caret_and_stays_in_the_box():
    game, field = field_in_game("i" * 200 + "W", max_length=300)
    _, empty = field_in_game()
    blank, at_end = empty.game.render(), game.render()
    for picture in (blank, at_end):
        picture.fill("red", (BOX.x, BOX.y, BOX.w, BOX.h))
    assert at_end.get_buffer().raw == blank.get_buffer().raw
    assert field._view.index_at(BOX.right, dragging=False) == 201
    assert field._view.index_at(BOX.left, dragging=False) > 100
    field.selection = (0, 0)
    game.render()
    assert field._view.index_at(BOX.left, dragging=False) == 0


def test_a_demo_gets_past_a_field():
    class Entry(ht.Scene):
        def start(self):
            self.add(ht.TextField(BOX, on_submit=lambda text: self.game.saved.update(name=text)))

    setup = Setup(Entry)
    game = setup.new_game()
    for _ in range(60):
        game.step(setup.demo_input(game))
    assert game.saved == {"name": "Demo"}


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: ht.TextField("Name"), "needs a box"),
        (lambda: ht.TextField(100), "needs a box"),
        (lambda: ht.TextField(BOX, 5), "must be a str"),
        (lambda: ht.TextField(BOX, max_length=0), "from 1 to 1000"),
        (lambda: ht.TextField(BOX, allowed=str.isdigit), "needs characters"),
        (lambda: ht.TextField(BOX, on_submit=lambda: None), "takes the text"),
        (lambda: ht.TextField(BOX, selection=3), "two indexes"),
        (lambda: ht.Input.of(text=["a"]), "must be a str"),
        (lambda: ht.Input.of(unplugged=["second"]), "players' numbers"),
    ],
)
def test_mistakes_are_named(make, message):
    with pytest.raises((TypeError, ValueError), match=message):
        make()


@pytest.mark.parametrize(
    "rare",
    [
        [],
        {"edits": 1},
        {"edits": [["launch"]]},
        {"edits": [["insert", 5]]},
        {"edits": [["move", "sideways"]]},
        {"edits": [["click", "", -1, 0]]},
        {"unplugged": [99]},
        {"layout": {"w": 5}},
        {"layout": {"space": "a"}},
        {"layout": None},
    ],
)
def test_damaged_edits_in_a_replay_are_refused(rare):
    with pytest.raises(ValueError, match="input"):
        input_from_data([[], None, 0, 0, [], False, "", rare])
