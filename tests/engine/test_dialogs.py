from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hantei as ht
from hantei import gettext as _
from hantei.engine.ui.story import pages
from hantei.media.text.spans import plain

TTF = Path(pygame.__file__).with_name("freesansbold.ttf")
RED = ht.Image.from_text(["x"], {"x": "#f00"})
LONG = (
    "The old road is shut. Nobody has crossed the bridge since the spring floods took the "
    "miller's cart. Go north instead, past the three pines, and ask for Ren. She keeps the "
    "ferry, and she owes me a favour. Tell her that I sent you."
)
LONG_JAPANESE = "旧道は通れない。北へ行き、三本松の先でレンを訪ねるといい。渡し守だ。私の名を出せ。"


def opened(dialog, scene=ht.Scene, **options):
    game = ht.Game(scene, **options)
    game.push(dialog)
    game.step()
    return game


def presses_to_close(game, wait=1):
    presses = 0
    while len(game.scenes) > 1:
        ht.testing.hold(game, steps=wait)
        game.render()
        game.step({"a"})
        presses += 1
    return presses


def picture(game):
    return pygame.surfarray.array3d(game.render())


def test_one_press_finishes_the_typing_and_another_turns_the_page():
    assert presses_to_close(opened(ht.Dialog("A", ["One page.", "And another."]))) == 4
    assert presses_to_close(opened(ht.Dialog("A", ["One page.", "And another."])), wait=20) == 2
    assert presses_to_close(opened(ht.Dialog("A", ["One page.", ""], speed=0))) == 2


@pytest.mark.parametrize("rate", [30, 60])
def test_the_choices_come_when_the_typing_is_over(rate):
    game = opened(ht.Dialog("A", "x" * 10 + "あ" * 5, ["Yes"], speed=10), steps_per_second=rate)
    ht.testing.run_until(game, lambda: game.scene.first(ht.Menu))
    assert game.steps == 2 * rate


def test_a_script_is_given_the_original_label_and_no_press_reaches_the_game():
    class Gate(ht.Scene):
        presses = 0

        def start(self):
            self.sequence(self.talk)

        def talk(self):
            self.choice = yield ht.Dialog("Guard", ["Halt!", "Well?"], [_("Back"), _("Quit")])

        def update(self):
            self.presses += self.pad.held("a")

    game = ht.Game(Gate, language="ja", history=True)
    gate = game.scenes[0]
    for _again in range(2):
        for button in ("y", "a", "b", "a", "down"):
            game.step({button})
            game.step()
        ht.testing.hold(game, "a", steps=5)
        assert (gate.choice, gate.presses, game.scenes) == ("Quit", 0, (gate,))
        game.rewind(game.steps)
        gate = game.scenes[0]


def test_the_box_does_not_blink_between_two_dialogs_of_a_script():
    def talk():
        for line in ("One", "Two"):
            yield ht.Dialog("A", [line], speed=0)

    game, shown = ht.Game(ht.Scene), []
    game.scene.sequence(talk)
    for step in range(8):
        game.step({"a"} if step in (2, 4) else ())
        column = picture(game)[320]
        shown.append(bool((column != column[0]).any()))
    assert shown == [True] * 5 + [False] * 3


def test_the_mouse_turns_pages_and_chooses_and_escape_closes():
    chosen = []
    game = opened(ht.Dialog("A", ["One", "Two"], {"No": None, "Yes": lambda: chosen.append(1)}))
    for _click in range(4):
        assert chosen == []
        game.step(ht.Input.of(mouse=(600, 345), mouse_buttons={"left"}))
        game.step()
    assert (chosen, len(game.scenes)) == ([1], 1)
    game = opened(ht.Dialog("A", ["One", "Two"]))
    game.step(ht.Input.of(escape=True))
    assert (game.running, len(game.scenes)) == (True, 1)


def test_a_dialog_is_the_same_in_every_font_and_language(tmp_path, japanese_font):
    (tmp_path / "locale").mkdir()
    (tmp_path / "locale/ja.po").write_text(f'msgid "{LONG}"\nmsgstr "{LONG_JAPANESE}"', "utf-8")
    (tmp_path / "locale/de.po").write_text(f'msgid "{LONG}"\nmsgstr "{LONG * 3}"', "utf-8")
    module = {"__file__": str(tmp_path / "main.py"), "__name__": "talk", "ht": ht}
    exec("def scene(): return ht.Scene()", module)
    results, first_pages = set(), set()
    for options in ({}, {"font": TTF}, {"language": "ja"}, {"language": "de"}):
        game = opened(ht.Dialog("Ren", [_(LONG)], ["OK"]), module["scene"], **options)
        ht.testing.hold(game, steps=200)
        first_pages.add(picture(game).tobytes())
        results.add((presses_to_close(game, wait=50), game.checksum()))
    assert (len(results), len(first_pages)) == (1, 4)


@pytest.mark.parametrize(
    ("text", "columns", "starts"),
    [
        (LONG, 50, [0, 100]),
        (LONG, 20, [0, 22, 81, 100, 152, 204]),
        (LONG_JAPANESE, 16, [0, 8, 29]),
        ("a\nb\nc\n\nd\ne\nf\ng\n", 50, [0, 7, 13]),
        ("x" * 70, 10, [0, 30, 60]),
        ("", 10, [0]),
    ],
)
def test_where_pages_start_never_changes(text, columns, starts):
    assert pages.page_starts(text, columns) == starts


@settings(max_examples=80)
@given(st.text("ab .,\n。あ「」한", max_size=120), st.integers(1, 6), st.integers(8, 30))
def test_a_translation_fills_the_given_pages_and_loses_nothing(text, count, columns):
    split = [plain(page) for page in pages.split(text, count, columns)]
    assert len(split) == count
    assert "".join("".join(split).split()) == "".join(text.split())


@pytest.mark.parametrize("size", [(640, 480), (320, 180)])
def test_typing_only_adds_letters(size):
    game = opened(ht.Dialog("", [LONG], speed=240), size=size)
    lit = [(picture(game) == ht.palette.WHITE).all(axis=2)]
    for _step in range(30):
        game.step()
        lit.append((picture(game) == ht.palette.WHITE).all(axis=2))
        assert not (lit[-2] & ~lit[-1]).any()
    assert lit[0].sum() < lit[10].sum() < lit[-1].sum()


def test_each_speaker_keeps_a_portrait():
    red, green = (ht.Image.from_text(["x"], {"x": color}) for color in ("#f00", "#0f0"))
    speech = ["1", ("Mio", "2", green), "3", ("Mio", "4"), ("Owl", "5")]
    game, seen = opened(ht.Dialog("Guard", speech, portrait=red, speed=0)), []
    for _page in speech:
        colors = {tuple(color) for color in np.unique(picture(game)[40], axis=0)}
        seen.append("".join("rg"[c[1] > 0] for c in colors & {(255, 0, 0), (0, 255, 0)}))
        game.step({"a"})
        game.step()
    assert seen == ["r", "g", "r", "g", ""]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"text": []}, "at least one page"),
        ({"text": ["a", 3]}, "A page is text"),
        ({"title": None, "text": ["a"]}, "The name of a speaker is text"),
        ({"portrait": 3}, "A portrait is an image"),
        ({"speed": -1}, "speed must be"),
        ({"place": "botom"}, "Did you mean 'bottom'"),
        ({"text": ["a"], "portrait": "nobody"}, "Cannot find the image"),
    ],
)
def test_mistakes_are_named(arguments, cause):
    with pytest.raises((ValueError, TypeError, ht.HanteiError), match=cause):
        opened(ht.Dialog(**{"title": "A", **arguments}))


def shows_red(game):
    return (picture(game) == (255, 0, 0)).all(axis=2).any()


def test_a_portrait_is_the_first_speakers_if_the_title_never_speaks():
    game = opened(ht.Dialog("", [("Mio", "1"), ("Owl", "2")], portrait=RED, speed=0))
    assert shows_red(game)
    game.step({"a"})
    assert not shows_red(game)


@pytest.mark.parametrize(("width", "shown"), [(64, False), (128, True)])
def test_a_portrait_gives_way_to_the_words_on_a_tiny_screen(width, shown):
    assert shows_red(opened(ht.Dialog("", "Help!", portrait=RED), size=(width, 64))) == shown


@pytest.mark.parametrize("text", ["How many?", ["How many?"]])
def test_numbers_can_be_choices(text):
    class Shop(ht.Scene):
        def buy(self):
            self.bought = yield ht.Dialog("Shop", text, range(5, 8))

    game = ht.Game(Shop)
    shop = game.scene
    shop.sequence(shop.buy)
    ht.testing.hold(game, steps=30)
    game.render()
    for buttons in ({"down"}, {"a"}, set()):
        game.step(buttons)
    assert shop.bought == 6


def test_a_label_that_is_cut_short_keeps_its_colours_and_icons():
    for start in (ht.markup("[#ff0000]"), ht.markup("{}").format(RED)):
        assert shows_red(opened(ht.Dialog(start + "Long name " * 20, ["a"]), size=(320, 180)))


def test_pages_in_place_of_the_title_get_a_warning_and_still_run():
    with pytest.warns(UserWarning, match="The speaker comes before the pages"):
        game = ht.Game(lambda: ht.Dialog(["Hi!", "Bye."]))
    assert [item.label for item in game.scene.first(ht.Menu).items] == ["OK"]
