"""Painters of scenery. Each strip is 320 wide, and its right edge joins its left."""

from collections.abc import Sequence

import hantei as ht
from hantei import palette as p

WIDE = 320
WRAPS = (-WIDE, 0, WIDE)


def paper(width: int, height: int) -> ht.Canvas:
    return ht.Canvas((width, height), transparent=True, smooth=False)


def sky(colors: Sequence[ht.Color], horizon: int, stars: int = 0) -> ht.Canvas:
    """Bands of colour down to the horizon, each dithered into the next."""
    art, dice = paper(WIDE, 240), ht.Random(1)
    bands = (len(colors) - 1) * 4 + 1
    for band in range(bands):
        near, far = colors[band // 4], colors[min(band // 4 + 1, len(colors) - 1)]
        color, top = ht.mix_colors(near, far, band % 4 / 4), band * horizon // bands
        art.tiled(ht.Image.from_text(["x.", ".x"], {"x": color}), box=(0, top - 3, WIDE, 3))
        art.box((0, top, WIDE, 240), color)
    for _ in range(stars):
        place = (dice.randint(0, WIDE), int(dice.random() * dice.random() * horizon))
        art.box((*place, 1, 1), (*p.WHITE, dice.randint(60, 200)))
    return art


def sun(art: ht.Canvas, center: tuple[int, int], radius: int, color: tuple[int, int, int]) -> None:
    for halo in (22, 12, 5):
        art.circle(center, radius + halo, (*color, 26))
    art.circle(center, radius, color)


def hills(
    height: int, body: ht.Color, lit: ht.Color, seed: int, peaks: int, flat: float = 1
) -> ht.Canvas:
    """A range whose right slopes are lit. A `flat` below 1 cuts the peaks into mesas."""
    art, dice = paper(WIDE, height), ht.Random(seed)
    for peak in range(peaks):
        middle, tall = (peak + dice.random() * 0.7) * WIDE / peaks, dice.uniform(0.5, 1) * height
        slope, left, right, crest = dice.uniform(0.9, 1.5) * flat * flat, 0.0, 0.0, 0.0
        for depth in range(int(tall / flat)):
            left += slope * dice.uniform(0, 2)
            right += slope * dice.uniform(0, 2)
            crest += dice.uniform(-1.3, 1.7) * flat
            y = height - int(tall / flat) + depth
            if y < height - tall:
                continue
            for wrap in WRAPS:
                for color, start in ((body, int(middle - left)), (lit, int(middle + crest))):
                    art.box((start + wrap, y, int(middle + right) - start, 1), color)
    return art


def swell(height: int, body: ht.Color, rim: ht.Color, seed: int, rise: float) -> ht.Canvas:
    """Rolling ground or water, with a bright edge and streaks."""
    art, dice = paper(WIDE, height), ht.Random(seed)
    for x in range(WIDE):
        turn = x * 360 / WIDE
        top = round(rise * (1 + 0.6 * ht.sin(turn * 2 + seed * 70) + 0.4 * ht.sin(turn * 5 + seed)))
        art.box((x, top, 1, height), body)
        art.box((x, top, 1, 1 + x // 7 % 2), rim)
    for _ in range(height * 2):
        x, y = dice.randint(0, WIDE - 14), dice.randint(int(rise * 2) + 3, height + 3)
        art.box((x, y, dice.randint(3, 14), 1), ht.mix_colors(body, rim, 0.35))
    return art


def clouds(
    height: int, body: ht.Color, lit: ht.Color, seed: int, count: int, bank: bool = False
) -> ht.Canvas:
    """Separate flat-bottomed clouds, or one unbroken bank."""
    art, dice = paper(WIDE, height), ht.Random(seed)
    for number in range(count):
        size = dice.randint(7, 13)
        cloud = paper(size * 8, height if bank else size * 2)
        for color, drop in ((lit, 0), (body, 3)):
            for along, share in ((1, 0.7), (2.2, 1.2), (3.8, 1.7), (5.4, 1.1), (6.7, 0.8)):
                cloud.circle((along * size - drop / 2, size * 2 + drop), size * share, color)
        cloud.box((0, size * 2, size * 8, height), body)
        x = (number + dice.random() / 2) * WIDE // count
        y = dice.randint(0, 6 if bank else height - size * 2)
        for wrap in WRAPS:
            art.image(cloud.to_image(), (x + wrap, y))
    return art


def skyline(height: int, body: ht.Color, lamps: Sequence[ht.Color], seed: int) -> ht.Canvas:
    art, dice, x = paper(WIDE, height), ht.Random(seed), 0
    while x < WIDE - 8:
        width, top = min(WIDE - x, dice.randint(14, 30)), dice.randint(10, height * 2 // 3)
        art.box((x, top, width, height), body)
        art.box((x + 3, top - 3, width - 8, 3), body)
        art.box((x + 5, top - dice.randint(0, 10), 1, 10), body)
        for y in range(top + 4, height, 5):
            for across in range(3, width - 3, 4):
                if dice.chance(0.3):
                    art.box((x + across, y, 2, 2), dice.choice(lamps))
        x += width + dice.randint(0, 2)
    return art


def spikes(height: int, body: ht.Color, lit: ht.Color, seed: int, count: int) -> ht.Canvas:
    """Stalagmites or crystals."""
    art, dice = paper(WIDE, height), ht.Random(seed)
    for number in range(count):
        middle, top = (number + dice.random()) * WIDE // count, dice.randint(0, height * 3 // 4)
        half, lean = (height - top) // 6 + 3, dice.randint(-3, 3)
        for x in (middle + wrap for wrap in WRAPS):
            tip, knee = (x + lean, top), (top * 2 + height) // 3
            right = [(x + half, height), (x + half // 2 + lean, knee), tip]
            art.polygon([*right, (x - half // 2, knee + 4), (x - half, height)], body)
            art.polygon([*right, (x + half // 3, height)], lit)
    art.box((0, height - 4, WIDE, 4), body)
    return art
