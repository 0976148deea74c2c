from pathlib import Path

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.text import system_fonts
from hantei.media.text.wrapping import wrap

TTF = Path(pygame.__file__).with_name("freesansbold.ttf")
LATIN = [chr(code) for code in (*range(33, 127), *range(0xA1, 0x100)) if code != 0xAD]


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts, "installed_fonts", list)


def written(text, position=(0, 0), area=(200, 100), **options):
    canvas = ht.Canvas(area)
    canvas.text(text, position, **options)
    return pygame.surfarray.array_red(canvas.surface)


def ink_span(ink, axis=0):
    places = np.nonzero(ink.any(axis=1 - axis))[0]
    return places[0], places[-1] + 1


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("bold", [False, True])
def test_every_built_in_character_has_a_look_of_its_own(no_system_fonts, bold):
    canvas, looks = ht.Canvas((20, 12)), {}
    for char in [*LATIN, *"←↑→↓♥★€…\ufffd "]:
        canvas.clear()
        canvas.text(char, (0, 0), size=8, bold=bold)
        assert looks.setdefault(canvas.surface.get_buffer().raw, char) == char


def test_the_built_in_font_is_the_same_on_every_machine():
    rows = ["".join(".#"[dot // 255] for dot in row) for row in written("Tg", size=8)[:11, 2:11].T]
    assert rows == [
        "#####......",
        "..#........",
        "..#....####",
        "..#...#...#",
        "..#...#...#",
        "..#...#...#",
        "..#....####",
        "..........#",
        ".......###.",
    ]


def test_whole_multiples_are_crisp_and_other_sizes_keep_the_weight():
    small = written("Jag", size=8)
    assert (written("Jag", size=24)[:60, :33] == small[:20, :11].repeat(3, 0).repeat(3, 1)).all()
    assert written("Jag", size=20).sum() == pytest.approx(small.sum() * 2.5**2, rel=0.01)


def test_a_score_keeps_its_width_as_it_counts():
    assert len({ht.Canvas((1, 1)).measure(digit * 4) for digit in "0123456789"}) == 1


def test_measure_and_anchors_agree_with_the_ink():
    w, h = ht.Canvas((1, 1)).measure("HH")
    assert (w, h) == (22, 22)
    assert ink_span(written("HH", (100, 50), anchor="right")) == (78, 100)
    centred = written("HH", (100, 50), anchor="center")
    assert (ink_span(centred), ink_span(centred, 1)) == ((89, 111), (43, 57))


@pytest.mark.parametrize(("align", "left"), [("left", 0), ("center", 45), ("right", 90)])
def test_lines_align_within_the_wrapping_width(align, left):
    ink = written("HHHHHHH H", width=100, align=align)
    assert ink_span(ink[:, 22:]) == (left, left + 10)


def test_outline_and_shadow_leave_the_letters_where_they_were():
    plain = written("H", (20, 20))
    outlined = written("H", (20, 20), outline=(99, 0, 0))
    shadowed = written("H", (20, 20), shadow=(99, 0, 0))
    assert ((outlined == 255) == (plain == 255)).all()
    assert (ink_span(outlined), ink_span(shadowed)) == ((18, 32), (20, 32))


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("aa bb cc", 5, ["aa bb", "cc"]),
        ("a abcdefgh", 3, ["a", "abc", "def", "gh"]),
        ("one-way door", 5, ["one-", "way", "door"]),
        ("あいう。えお", 3, ["あい", "う。え", "お"]),
        ("あい「うえ」", 3, ["あい", "「う", "え」"]),
        ("押すStartで", 6, ["押す", "Startで"]),
        ("", 5, [""]),
    ],
)
def test_wrapping(text, width, lines):
    assert wrap(text, width, len) == lines


def test_a_users_font_draws_as_pygame_draws_it_even_after_pygame_quits():
    canvas = ht.Canvas((200, 100))
    canvas.measure("warm", font=TTF, size=30)
    pygame.font.quit()
    canvas.text("Hello", (0, 0), font=TTF, size=30)
    expected = pygame.surfarray.array_alpha(pygame.font.Font(TTF, 30).render("Hello", True, "red"))
    ink = pygame.surfarray.array_red(canvas.surface)[: expected.shape[0], : expected.shape[1]]
    assert np.abs(ink.astype(int) - expected).max() <= 1


@pytest.mark.filterwarnings("error")
def test_japanese_comes_from_a_system_font(japanese_font):
    one, two = written("一"), written("判")
    top, bottom = ink_span(one, 1)
    assert bottom - top <= 3  # a single stroke, not a box
    assert two.sum() > 2 * one.sum()


def test_without_a_font_there_is_one_warning_and_a_box_for_each_character(no_system_fonts):
    canvas = ht.Canvas((200, 100))
    with pytest.warns(UserWarning, match="No installed font") as caught:
        canvas.text("判定", (0, 0))
        canvas.text("한", (0, 0), size=0.5)
    assert len(caught) == 1
    assert ink_span(pygame.surfarray.array_red(canvas.surface)) == (0, 22)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "same"),
    [("e\u0301", "é"), ("a\r\nb", "a\nb"), ("♥\ufe0f\0", "♥"), (42, "42"), ("", " ")],
)
def test_other_spellings_look_the_same(no_system_fonts, text, same):
    assert (written(text) == written(same)).all()
