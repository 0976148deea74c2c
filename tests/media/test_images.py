import pygame
import pytest

import hantei as ht

INKS = {"r": (255, 0, 0), "g": (0, 255, 0), "b": (0, 0, 255), "w": (255, 255, 255)}
FLAG = ht.Image.from_text(["rg", "b."], INKS)


def spelt(picture):
    names = {(*color, 255): name for name, color in INKS.items()}
    get = picture.surface.get_at
    return [
        "".join(names.get(tuple(get((x, y))), ".") for x in range(picture.width))
        for y in range(picture.height)
    ]


def test_pixel_art_may_be_indented_and_ragged():
    art = """
        .r
        ggg
    """
    assert spelt(ht.Image.from_text(art, INKS, scale=2)) == ["..rr.."] * 2 + ["gggggg"] * 2


def test_pixel_art_names_an_unknown_character():
    with pytest.raises(ValueError, match=r"Row 2 .* 'x'"):
        ht.Image.from_text(["r", "x"], INKS)


def test_each_change_gives_a_new_image():
    assert spelt(FLAG.flipped()) == ["gr", ".b"]
    assert spelt(FLAG.flipped(y=True)) == ["b.", "rg"]
    assert spelt(FLAG.rotated(90)) == ["br", ".g"]
    assert spelt(FLAG.scaled((2, 1))) == ["rrgg", "bb.."]
    assert spelt(FLAG.cropped((1, 0, 1, 2))) == ["g", "."]
    assert spelt(FLAG.tinted("yellow")) == ["rg", ".."]
    assert spelt(FLAG.recolored({"red": "blue", "blue": "white"})) == ["bg", "w."]
    assert spelt(FLAG.outlined("white")) == [".ww.", "wrgw", "wbw.", ".w.."]
    assert spelt(FLAG) == ["rg", "b."]


@pytest.mark.parametrize("picture", [FLAG, FLAG.surface.copy()], ids=["Image", "Surface"])
@pytest.mark.parametrize(
    ("options", "rows"),
    [
        ({}, "..../..../..rg/..b."),
        ({"anchor": "center"}, "..../.rg./.b../...."),
        ({"anchor": "bottomright", "flip_x": True}, "gr../.b../..../...."),
        ({"scale": (1, -1)}, "..../..../..b./..rg"),
        ({"angle": 90}, "..../..../..br/...g"),
        ({"angle": 90, "pivot": "topleft"}, "..../..../br../.g.."),
        ({"anchor": "center", "scale": 2}, "rrgg/rrgg/bb../bb.."),
        ({"flash": True}, "..../..../..ww/..w."),
        ({"tint": "cyan"}, "..../..../...g/..b."),
        ({"alpha": 0}, "..../..../..../...."),
    ],
)
def test_drawing_options(picture, options, rows):
    canvas = ht.Canvas((4, 4))
    canvas.image(picture, (2, 2), **options)
    assert "/".join(spelt(canvas)) == rows


@pytest.mark.parametrize("rows", ["w", "w."])
def test_alpha_does_not_stick_to_the_image(rows):
    dot, canvas = ht.Image.from_text(rows, INKS), ht.Canvas((2, 1))
    canvas.image(dot, alpha=0.5)
    canvas.image(dot, (1, 0))
    assert canvas.surface.get_at((0, 0)).r == pytest.approx(128, abs=1)
    assert canvas.surface.get_at((1, 0)).r == 255


def test_the_corners_round_a_turned_opaque_image_are_see_through():
    assert ht.Image.from_text("w", INKS, 20).rotated(45).surface.get_at((0, 0)).a == 0


def test_a_surface_that_changes_is_drawn_as_it_is_now():
    surface, canvas = pygame.Surface((1, 1)), ht.Canvas((2, 2))
    for color in ("red", "blue"):
        surface.fill(color)
        canvas.image(surface, scale=2)
    assert spelt(canvas) == ["bb", "bb"]


@pytest.mark.parametrize("depth", [8, 24, 32])
def test_a_colour_key_becomes_see_through(depth):
    surface = pygame.Surface((2, 1), depth=depth)
    surface.fill("red")
    surface.set_at((1, 0), "blue")
    surface.set_colorkey("blue")
    assert spelt(ht.Image(surface)) == ["r."]


def test_a_painted_image_keeps_its_alpha_through_a_file(tmp_path):
    canvas = ht.Canvas((2, 1), transparent=True)
    canvas.box((0, 0, 1, 1), (200, 100, 50, 128))
    painted = canvas.to_image()
    canvas.clear("white")
    painted.save(tmp_path / "glass.png")
    loaded = ht.Image.load(tmp_path / "glass.png").surface
    assert tuple(loaded.get_at((0, 0))) == (200, 100, 50, 128)
    assert loaded.get_at((1, 0)).a == 0


def test_a_grid_with_margin_and_spacing_is_cut_along_rows():
    rows = [".....", ".r.g.", ".....", ".b.w.", "....."]
    sheet = ht.SpriteSheet(
        ht.Image.from_text(rows, INKS), 1, margin=1, spacing=1, animations={"run": [3, 0]}, steps=2
    )
    assert [spelt(frame)[0] for frame in sheet] == list("rgbw")
    assert [spelt(sheet.animation("run").frame(step))[0] for step in range(5)] == list("wwrrw")
    with pytest.raises(ValueError, match="Did you mean 'run'"):
        sheet.animation("rnu")
    with pytest.raises(IndexError, match="0 to 3"):
        sheet[4]


def test_an_animation_that_does_not_loop_holds_its_last_frame():
    once = ht.Animation([FLAG, FLAG.flipped()], [2, 3], loop=False)
    assert [once.frames.index(once.frame(step)) for step in (-1, 1, 2, 99)] == [0, 0, 1, 1]
    assert (once.duration, once.finished(4), once.finished(5)) == (5, False, True)


@pytest.mark.parametrize(
    "call",
    [
        lambda: FLAG.cropped((1, 1, 2, 2)),
        lambda: FLAG.scaled(0),
        lambda: FLAG.scaled(1e9),
        lambda: FLAG.rotated(float("nan")),
        lambda: ht.Image.from_text("", INKS),
        lambda: ht.SpriteSheet(FLAG, 3),
        lambda: ht.Animation([]),
        lambda: ht.Animation([FLAG], 0.1),
        lambda: ht.Animation([FLAG], [1, 2]),
    ],
)
def test_bad_numbers_are_refused(call):
    with pytest.raises(ValueError):
        call()
