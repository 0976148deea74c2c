"""Text is put together from cached glyphs, and labels are kept while they are in use."""

from pathlib import Path

import numpy as np
import pygame
import pytest

import hantei as ht
from hantei.media.assets.library import caches_of
from hantei.media.text import pixel_font, typesetter, working_set
from hantei.media.text.working_set import WorkingSetCache

TTF = Path(pygame.__file__).with_name("freesansbold.ttf")
WORDS = "Wig 1,é♥!"


def coverage(text=WORDS, position=(0, 0), area=(900, 200), **options):
    canvas = ht.Canvas(area, transparent=True)
    canvas.text(text, position, **options)
    return pygame.surfarray.array_alpha(canvas.surface).astype(int)


@pytest.fixture
def painted(monkeypatch):
    """A list with an entry for each label that has been painted."""
    layouts, paint = [], typesetter.paint
    monkeypatch.setattr(typesetter, "paint", lambda *a: layouts.append(a[0]) or paint(*a))
    return layouts


@pytest.fixture
def clock(monkeypatch):
    now = [0]
    monkeypatch.setattr(working_set, "monotonic", lambda: now[0])
    return now


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("size", [1, 3, 7, 9, 10, 12, 13, 21, 24, 95, 101])
def test_any_size_is_the_dots_averaged_over_each_pixel(size, bold):
    dots = coverage(size=8, bold=bold, area=(64, 16))
    across = dots.repeat(size, 0).reshape(-1, 8, 16).sum(1) // 8
    expected = across.repeat(size, 1).reshape(len(across), -1, 8).sum(2) // 8
    assert (coverage(size=size, bold=bold, area=expected.shape) == expected).all()


@pytest.mark.parametrize(("size", "stroke"), [(8, 1), (16, 2), (24, 3), (104, 13)])
def test_an_outline_reaches_one_dot_from_the_letters(size, stroke):
    options = {"text": "i.T", "position": (20, 20), "size": size, "area": (200, 180)}
    expected = coverage(**options)
    for axis in (0, 1):
        expected = np.max([np.roll(expected, n, axis) for n in range(-stroke, stroke + 1)], 0)
    assert (coverage(**options, outline=True) == expected).all()


def test_fading_text_is_evenly_faint_where_outlines_overlap():
    canvas = ht.Canvas((200, 40))
    canvas.text("HIH", (9, 9), color="white", outline="white", alpha=0.5)
    assert len(np.unique(pygame.surfarray.array_red(canvas.surface))) == 2


@pytest.mark.parametrize("font", [None, TTF])
def test_earlier_text_does_not_change_how_later_text_looks(font):
    looks = [
        {},
        {"color": "red"},
        {"color": [255, 0, 0, 100]},
        {"color": np.array([0, 255, 0])},
        {"color": pygame.Color("blue"), "anchor": [0.5, 0.5]},
        {"outline": "red"},
        {"shadow": "red"},
        {"bold": True},
        {"size": 17},
        {"width": 36},
        {"width": 36, "align": "right"},
        {"anchor": "bottom"},
        {"alpha": 0.5},
    ]
    shared, seen = ht.Assets(), set()
    for zoom in (1, 1.3, 1):
        for look in looks:
            pictures = []
            for assets in (shared, None):
                canvas = ht.Canvas((160, 120), assets)
                canvas.view(0, 0, zoom).text("To 10", (40, 40), font=font, **look)
                pictures.append(canvas.surface.get_buffer().raw)
            assert pictures[0] == pictures[1]
            seen.add(pictures[0])
    assert len(seen) == 2 * len(looks)


@pytest.mark.parametrize("font", [None, TTF])
def test_two_thousand_labels_that_stay_are_not_painted_again(painted, clock, font):
    canvas = ht.Canvas((64, 64))
    for _ in range(3):
        painted.clear()
        for number in range(2000):
            canvas.text(f"Label {number}", (0, 0), font=font)
    assert painted == []


def test_fading_by_alpha_or_by_color_paints_once(painted):
    canvas = ht.Canvas((64, 64))
    for step in range(1, 10):
        canvas.text("Hit", (0, 0), alpha=step / 10, color=(255, 255, 255, 20 * step))
    assert len(painted) == 1


def test_text_out_of_view_is_not_painted_but_its_edge_in_view_is(painted):
    for position in ((-99, 0), (99, 0), (0, -99), (0, 99), (1e15, 0)):
        coverage("H", position, (20, 20))
    assert painted == []
    assert coverage("H", (21, 0), (20, 20), outline=True)[19].any()
    assert coverage("H", (-13, 0), (20, 20), outline=True, shadow=True)[0].any()


def test_a_kept_label_can_be_drawn_any_distance_away():
    canvas = ht.Canvas((20, 20))
    canvas.text("H", (0, 0))
    canvas.clear()
    canvas.text("H", (2**32, 0))
    assert not pygame.surfarray.array_red(canvas.surface).any()


def test_text_that_always_changes_takes_no_more_than_the_small_budget():
    canvas = ht.Canvas((64, 64))
    for frame in range(1000):
        canvas.text(f"SCORE {frame}", (0, 0), size=40)
    labels = caches_of(canvas.assets).typesetter.labels
    held = sum(label[0].get_buffer().length for label, _ in labels._current.values())
    assert 0 < held <= labels.used <= 2_000_000


def test_a_zoom_keeps_one_picture_of_a_label_and_a_bounded_set_of_glyphs(monkeypatch):
    monkeypatch.setattr(pixel_font, "_GLYPH_BYTES", 200_000)
    canvas = ht.Canvas((64, 64))
    for size in range(8, 60):
        canvas.view(0, 0, size / 16).text(WORDS, (0, 0))
    kept = caches_of(canvas.assets).typesetter
    assert len(kept.labels._current) == 1
    tables = [table for sized in kept._engine._pixel_face._cached.values() for table in sized]
    assert sum(glyph[0].get_buffer().length for t in tables for glyph in t.values()) < 300_000


def misses(cache, keys):
    missed = 0
    for key in keys:
        if cache.get(key) is None:
            cache.offer(key, "value", 400)  # 1,000 bytes with the entry's own
            missed += 1
    return missed


def test_a_working_set_that_is_too_large_misses_only_its_overflow(clock):
    cache = WorkingSetCache(base=10_000, limit=100_000)
    counts = []
    for _ in range(6):
        counts.append(misses(cache, range(110)))
        clock[0] += 0.9
    assert counts == [110, 100, 10, 10, 10, 10]
    assert cache.used == 100_000


def test_a_full_cache_lets_go_of_what_is_no_longer_used(clock):
    cache = WorkingSetCache(base=10_000, limit=100_000)
    misses(cache, [*range(100)] * 2)
    for _ in range(8):
        clock[0] += 1
        last = misses(cache, range(500, 530))
    assert (last, cache.used) == (0, 30_000)


@pytest.mark.parametrize("size", [4, 16, 200])
def test_a_line_of_a_million_letters_is_cut_off_at_16384_px(size):
    canvas = ht.Canvas((400, 200))
    canvas.text("!" * 1_000_000, (-16384 + 200, 0), size=size)
    columns = np.flatnonzero(pygame.surfarray.array_red(canvas.surface).any(axis=1))
    assert 200 - size // 4 - 1 <= columns[-1] < 200
