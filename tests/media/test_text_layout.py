"""Markup, the typewriter, the game's font, and the order and joining of scripts."""

import warnings
from pathlib import Path

import bidi
import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hantei as ht
from hantei.media.text import direction
from hantei.media.text.layout import LayoutEngine
from hantei.media.text.style import LayoutStyle
from hantei.media.text.system_fonts import in_order_of_preference
from hantei.media.text.wrapping import wrap

TTF = Path(pygame.__file__).with_name("freesansbold.ttf")
BLOCKS = Path(__file__).with_name("fixtures") / "blocks.ttf"
"""Draws each of 日本語判定 as a solid block, and has no other character, not even a space."""
CANVAS = ht.Canvas((300, 100))
ENGINE = LayoutEngine()


def drawn(*pieces, **options):
    """Each piece is text, or text and options of its own."""
    CANVAS.clear()
    for piece in pieces:
        text, own = (piece, {}) if isinstance(piece, str) else piece
        own = {"position": (0, 0), **options, **own}
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            CANVAS.text(text, **own)
        if caught:
            pytest.skip("no installed font has this script")
    return pygame.surfarray.array3d(CANVAS.surface)


def rows(text, width=None):
    lines = ENGINE.lay_out(text, LayoutStyle(None, 8, width, False)).lines
    return [[run.text for run in line] for line in lines]


def test_a_colour_changes_nothing_but_the_colour():
    text = "one two three four"
    plain = drawn(text, width=90)
    colored = drawn(ht.markup("one [#f00]two [#0f0]th[/]ree[/] four"), width=90)
    assert (colored.any(axis=2) == plain.any(axis=2)).all()
    counts = [(colored == color).all(axis=2).sum() for color in ((255, 0, 0), (0, 255, 0))]
    assert counts == [drawn(part).any(axis=2).sum() for part in ("tworee", "th")]


@pytest.mark.parametrize("name", ["[red]Mio", "[/]", "[icon=x]", "{name}", "[[", "[no such tag]"])
def test_a_name_stays_plain_in_a_marked_up_line(name):
    expected = drawn(f"{name}!", color="#0f0")
    template = "[#0f0]{name}![/]"
    for line in (
        ht.markup(template).format(name=name),
        ht.markup(ht.gettext(template).format(name=name)),
        ht.markup("[#0f0]") + name + "!",
    ):
        assert (drawn(line) == expected).all()


def test_tags_mean_nothing_without_markup_and_a_wrong_one_is_named():
    assert (drawn("[b]a") == drawn(ht.markup("[[b]a"))).all()
    assert (drawn("a", bold=True) == drawn(ht.markup("[b]a"))).all()
    with pytest.raises(ValueError, match=r"\[glod\] is not a tag. Did you mean 'gold'"):
        ht.markup("[glod]a")


@pytest.mark.parametrize(("side", "size", "shown"), [(8, 8, 8), (8, 16, 16), (64, 16, 18)])
def test_an_icon_is_fitted_to_its_line(tmp_path, side, size, shown):
    icon = ht.Canvas((side, side))
    icon.clear("#f00")
    icon.save(tmp_path / "gem.png")
    by_image = drawn(ht.markup("a{}b").format(icon.to_image()), size=size)
    assert (by_image == drawn(ht.markup(f"a[icon={tmp_path / 'gem'}]b"), size=size)).all()
    assert ((by_image[..., 0] > 240) & (by_image[..., 1] == 0)).sum() == shown**2
    assert (by_image[..., 1] > 0).sum() == drawn("ab", size=size).any(axis=2).sum()


def test_revealed_letters_are_where_they_are_in_the_whole():
    options = {"width": 60, "align": "right"}
    whole, part = drawn("abc defg", **options), drawn("abc defg", reveal=5 / 7, **options)
    left = 60 - CANVAS.measure("defg")[0]
    assert (part == drawn(("abc", options), ("de", {"position": (left, 22)}))).all()
    assert whole.sum() > part.sum() and not drawn("abc", reveal=0).any()


def test_right_to_left_text_is_revealed_from_the_right():
    whole, part = drawn("שלום עולם"), drawn("שלום עולם", reveal=0.4)
    ink = [np.flatnonzero(each.any(axis=(1, 2))) for each in (whole, part)]
    assert abs(ink[0][-1] - ink[1][-1]) <= 1 and ink[1][0] > ink[0][-1] / 2


def test_the_games_font_is_that_of_all_its_text():
    class Everything(ht.Scene):
        def start(self):
            self.add(ht.Menu({"判定": None}, (100, 0)))
            self.popup("判定", (100, 100))

        def draw(self, canvas):
            canvas.text("判定", (0, 200))
            canvas.text("判定", (0, 300), font=TTF)

    def solid_runs(game, *rows):
        picture = pygame.surfarray.array3d(game.render()).astype(int)
        inks = [(picture[:, a:b] == color).all(axis=2).sum(axis=0).max() for a, b, color in rows]
        return [ink >= 32 for ink in inks]

    game = ht.Game(Everything, font=BLOCKS)
    game.step()
    white = (255, 255, 255)
    rows = (4, 26, ht.palette.INK), (60, 120, white), (200, 230, white), (300, 330, white)
    assert solid_runs(game, *rows) == [True] * 4
    for dialog in (ht.Dialog("A", "判定"), ht.Dialog("A", "判定", speed=0)):
        game = ht.Game(ht.Scene, font=BLOCKS)
        game.push(dialog)
        game.step()
        assert solid_runs(game, (0, 480, ht.palette.WHITE)) == [True]
    with pytest.raises(ht.HanteiError, match="Cannot find the font"):
        ht.Game(ht.Scene, font="nowhere.ttf")


@pytest.mark.parametrize("text", ["ab cd", " ab  cd "])
def test_words_from_the_fallback_font_have_its_spaces(text):
    assert CANVAS.measure(text, font=BLOCKS)[0] == CANVAS.measure(text)[0]


@pytest.mark.parametrize(
    ("installed", "chosen"),
    [
        ("arial malgungothic meiryo yugothic yugothicmedium", "yugothicmedium"),
        ("arial malgungothic meiryo yugothic", "meiryo"),
        ("applesdgothicneo hiraginosansgb ヒラキノ角コシックw3", "ヒラキノ角コシックw3"),
        ("applesdgothicneo ヒラギノ角ゴシックw0 ヒラギノ角ゴシックw3", "ヒラギノ角ゴシックw3"),
    ],
)
def test_the_japanese_font_of_windows_and_macos(installed, chosen):
    assert in_order_of_preference(installed.split(), "判")[0] == chosen


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("あいう……え", 4, ["あい", "う……え"]),
        ("あい――う", 3, ["あい", "――う"]),
        ("あいう１２３", 4, ["あいう", "１２３"]),
        ("あい￥5", 3, ["あい", "￥5"]),
        ("あい5％", 3, ["あい", "5％"]),
        ("ｱｲｳﾞｴ｡", 3, ["ｱｲ", "ｳﾞ", "ｴ｡"]),
        ("あい？　うえ", 3, ["あい？", "うえ"]),
        ("a bc !", 4, ["a", "bc !"]),
        ("a b\xa0c", 4, ["a", "b\xa0c"]),
    ],
)
def test_what_may_not_start_or_end_a_line(text, width, lines):
    assert wrap(text, width, len) == lines


def test_invisible_characters_allow_breaks():
    assert rows("hand\xadshake", 30) == [["hand-"], ["shake"]]
    assert rows("hand\u200bshake", 30) == [["hand"], ["shake"]]
    assert (drawn("hand\xad\u200b\u200d\u2060\u200eshake") == drawn("handshake")).all()


def test_a_non_joiner_keeps_persian_letters_apart():
    apart, joined = drawn("ه\u200cه", size=32), drawn("هه", size=32)

    def blobs(picture):
        return np.diff(picture.any(axis=(1, 2)), prepend=False, append=False).sum() // 2

    assert (blobs(apart), blobs(joined)) == (2, 1)


def test_a_number_in_a_hebrew_line_reads_from_the_left():
    drawn("ש")
    assert rows("יש 47 (לך)") == [["(", "לך", ") ", "47", " ", "יש"]]
    assert rows("אב abc def!", 20) == [["אב"], ["abc"], ["!", "def"]]
    picture, digits = drawn("יש 47"), drawn("47")
    assert (picture[:22] == digits[:22]).all()


@settings(max_examples=200)
@given(st.text("abאבمر12١٢ ,.-+%!()()[]", max_size=14))
def test_the_order_is_that_of_another_implementation(text):
    text = text.strip()
    levels = direction.levels_of(text) or [0] * len(text)
    assert "".join(direction.left_to_right(text, levels)) == bidi.get_display(text)


def test_a_pair_of_brackets_stays_round_its_word():
    assert direction.levels_of("a אב (גד)") == [0, 0, 1, 1, 1, 1, 1, 1, 1]


@pytest.mark.filterwarnings("ignore:No installed font")
@settings(max_examples=100)
@given(st.text("aא 1(\n\u0301\xad\u200c\u202b\u202c\u202e\u2067\u2068\u2069\u0378\ufffc\ud800"))
def test_any_mix_of_controls_can_be_drawn(text):
    CANVAS.text(text, (0, 0), width=30, reveal=0.5)
    assert CANVAS.measure(text, width=30)[1] >= 22 * (text.count("\n") + 1)


@pytest.mark.parametrize("font", [16, ["a.ttf"]])
def test_a_font_that_is_no_name_is_refused(font):
    with pytest.raises(TypeError, match="font is a file's name"):
        ht.Canvas((9, 9)).text("a", (0, 0), font=font)
