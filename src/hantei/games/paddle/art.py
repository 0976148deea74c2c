"""The sprites. Each is painted when it is first wanted, with pixels 2 px wide."""

from functools import cache

import hantei as ht
from hantei import palette as p

Rgb = tuple[int, int, int]
Ramp = tuple[Rgb, Rgb, Rgb]
"""Three shades of one colour, from dark to light."""

RAMPS: dict[str, Ramp] = {
    "r": (p.CRIMSON, p.RED, p.ROSE),
    "o": (p.CLAY, p.ORANGE, p.GOLD),
    "y": (p.ORANGE, p.GOLD, p.YELLOW),
    "g": (p.FOREST, p.GREEN, p.LIME),
    "t": (p.TEAL, p.MINT, p.WHITE),
    "b": (p.BLUE, p.SKY, p.ICE),
    "v": (p.PLUM, p.PURPLE, p.PINK),
    "p": (p.PURPLE, p.PINK, p.ROSE),
    "2": (p.STEEL, p.SILVER, p.WHITE),
    "3": (p.BROWN, p.SAND, p.CREAM),
    "#": (p.SLATE, p.STEEL, p.SILVER),
    "!": (p.INK, p.WINE, p.RED),
    "*": (p.WINE, p.CRIMSON, p.ORANGE),
    "?": (p.NAVY, p.BLUE, p.ICE),
    "@": (p.WINE, p.RED, p.GOLD),
}
_MARKS = {
    "*": ".y..y..y. ..yywyy.. yyywwwyyy ..yywyy.. .y..y..y.",
    "?": "...y... ..ywy.. yywwwyy .yywyy. .yy.yy.",
}
_CRACKS = (
    ".....k....... ......k...... .....kk...... ....k..k..... ........k.... .......k.....",
    ".k........k.. ..k......k... .k.k......k.. k...k....k.kk ....k...k.... ...k....k....",
)
_ICONS = {
    "multi": "...ww... ...ww... ........ ww....ww ww....ww",
    "wide": "..w...w.. .ww...ww. wwwwwwwww .ww...ww. ..w...w..",
    "laser": "...ww.. ..ww... .wwwww. ...ww.. ..ww...",
    "fire": "..w... ..ww.w .wwwww www.ww .w..w.",
    "catch": "ww...ww ww...ww ww...ww wwwwwww .wwwww.",
    "slow": "wwwww .www. ..w.. .w.w. wwwww",
    "net": "wwwwwww w.w.w.w wwwwwww .w.w.w. ..www..",
    "life": ".ww.ww. wwwwwww .wwwww. ..www.. ...w...",
    "narrow": "w.......w ww.....ww wwww.wwww ww.....ww w.......w",
}


def paper(width: int, height: int) -> ht.Canvas:
    return ht.Canvas((width, height), transparent=True, smooth=False)


def _pixels(rows: str) -> ht.Image:
    return ht.Image.from_text(rows.split(), {"w": p.WHITE, "y": p.GOLD, "k": p.INK})


@cache
def sphere(ramp: Ramp, diameter: int) -> ht.Image:
    dark, middle, light = ramp
    r = diameter / 4
    canvas = paper(diameter // 2, diameter // 2)
    canvas.circle((r, r), r, dark)
    canvas.circle((r * 0.9, r * 0.9), r * 0.8, middle)
    canvas.circle((r * 0.7, r * 0.65), r * 0.3, light)
    return canvas.to_image().scaled(2)


@cache
def small_bar(ramp: Ramp) -> ht.Image:
    rows = ["mllllllllllllllm", "mllllllllllllllm", "mmmmmmmmmmmmmmmm", "dddddddddddddddd"]
    return ht.Image.from_text(rows, dict(zip("dml", ramp, strict=True)), scale=2)


@cache
def ball(burning: bool = False) -> ht.Image:
    rows = "..mmm.. .mlllm. mlllllm mllllmm mlllmmd .mmmmd. ..ddd.."
    ramp = (p.RED, p.ORANGE, p.YELLOW) if burning else (p.SKY, p.ICE, p.WHITE)
    image = ht.Image.from_text(rows.split(), dict(zip("dml", ramp, strict=True)), scale=2)
    canvas = ht.Canvas((24, 24), transparent=True)
    canvas.circle((12, 12), 12, (*ramp[0], 70))
    canvas.image(image.outlined(p.INK), (12, 12), anchor="center")
    return canvas.to_image()


@cache
def tail(burning: bool) -> ht.Image:
    """A streak that ends at the ball, on its right."""
    canvas = ht.Canvas((40, 20), transparent=True)
    color, swell = (p.ORANGE, 1) if burning else (p.SKY, 0.65)
    for n in range(1, 10):
        canvas.circle((n * 4, 10), 1 + n * swell, (*color, 14 * n))
    return canvas.to_image()


@cache
def brick(letter: str, cracks: int = 0) -> ht.Image:
    dark, middle, light = RAMPS[letter]
    canvas = paper(20, 10)
    canvas.box((0, 0, 20, 10), p.INK)
    canvas.box((0, 0, 19, 9), dark)
    canvas.box((0, 0, 18, 7), middle)
    canvas.box((0, 0, 18, 1), light)
    if letter in _MARKS:
        canvas.image(_pixels(_MARKS[letter]), (9.5, 4.5), anchor="center")
    elif letter == "#":
        canvas.box((1, 2, 17, 5), p.INK)
        for x in range(1, 15, 5):
            canvas.polygon([(x, 6), (x + 3, 2), (x + 4, 2), (x + 1, 6)], p.GOLD)
    elif letter in "23":
        canvas.box((0, 0, 1, 8), light)
        for x in (2, 15):
            canvas.box((x, 3, 2, 2), dark)
            canvas.box((x, 3, 1, 1), light)
        for x in (7, 10):
            canvas.line((x, 6), (x + 3, 2), light)
    else:
        canvas.box((1, 2, 3, 1), light)
        canvas.box((5, 2, 1, 1), light)
    for crack in _CRACKS[:cracks]:
        canvas.image(_pixels(crack), (3, 1))
    return canvas.to_image().scaled(2)


@cache
def bumper() -> ht.Image:
    canvas = paper(16, 16)
    for radius, color in ((8, p.INK), (7, p.ROSE), (6, p.PINK), (4, p.PLUM), (2, p.WHITE)):
        canvas.circle((8, 8), radius, color)
    return canvas.to_image().scaled(2)


@cache
def bar(width: int, ramp: Ramp, guns: bool = False) -> ht.Image:
    """The bar of Bricks, 14 px tall with room above and below for guns and jets."""
    dark, middle, light = ramp
    w = width // 2
    canvas = paper(w, 13)
    for x in (3, w - 6):
        canvas.box((x, 10, 3, 1), p.STEEL)
        if guns:
            canvas.box((x, 1, 3, 3), p.SILVER)
            canvas.box((x + 1, 0, 1, 3), p.RED)
    canvas.box((0, 3, w, 7), dark, radius=3)
    canvas.box((0, 3, w, 5), middle, radius=3)
    canvas.box((2, 4, w - 4, 1), light)
    canvas.box((7, 3, w - 14, 7), p.INK)
    for y, height, color in ((3, 7, p.STEEL), (3, 5, p.CLOUD), (3, 2, p.WHITE)):
        canvas.box((8, y, w - 16, height), color)
    canvas.box((w // 2 - 4, 6, 8, 2), dark)
    return canvas.to_image().scaled(2).outlined(p.INK)


@cache
def capsule(power: str, ramp: Ramp) -> ht.Image:
    dark, middle, light = ramp
    canvas = paper(17, 11)
    canvas.box((0, 0, 17, 11), light, radius=5)
    canvas.box((1, 1, 15, 9), dark, radius=4)
    canvas.box((4, 1, 9, 1), middle)
    canvas.image(_pixels(_ICONS[power]), (8.5, 5.5), anchor="center")
    return canvas.to_image().outlined(p.INK).scaled(2)


@cache
def rocket() -> ht.Image:
    rows = "rr...... .rwwwwr. ywwbwwrr .rwwwwr. rr......"
    colors = {"r": p.RED, "w": p.WHITE, "b": p.SKY, "y": p.GOLD}
    return ht.Image.from_text(rows.split(), colors).outlined(p.INK).scaled(2)


@cache
def bolt() -> ht.Image:
    rows = ".w. ywy ywy rwr ryr .r. .r."
    return ht.Image.from_text(rows.split(), {"w": p.WHITE, "y": p.GOLD, "r": p.RED}, scale=2)


@cache
def pillar() -> ht.Image:
    """A side wall, 20 px wide."""
    canvas = paper(10, 240)
    for x, color in enumerate((p.INK, p.SLATE, p.STEEL, p.SILVER, p.STEEL)):
        canvas.box((x, 0, 10 - 2 * x, 240), color)
    for y in range(34, 240, 36):
        canvas.box((0, y, 10, 12), p.INK)
        canvas.box((0, y + 1, 10, 10), p.SLATE)
        canvas.box((0, y + 1, 10, 1), p.SILVER)
        canvas.box((3, y + 4, 4, 5), p.TEAL)
        canvas.box((4, y + 5, 2, 3), p.MINT)
    return canvas.to_image().scaled(2)
