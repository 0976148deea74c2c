"""The five landscapes, as strips from the farthest to the nearest."""

from functools import cache
from typing import NamedTuple

import hantei as ht
from hantei import mix_colors as mix
from hantei import palette as p

from .brushes import clouds, hills, sky, skyline, spikes, sun, swell


class Strip(NamedTuple):
    image: ht.Image
    top: int
    share: float
    """Its share of the scrolling speed."""


def strip(art: ht.Canvas, top: int, share: float, hanging: bool = False) -> Strip:
    image = art.to_image().scaled(2)
    return Strip(image.flipped(y=True) if hanging else image, top, share)


@cache
def coast() -> tuple[Strip, ...]:
    air = sky([p.BLUE, p.SKY, p.ICE, p.CREAM], 185)
    sun(air, (250, 128), 15, p.WHITE)
    return (
        strip(air, 0, 0),
        strip(clouds(70, mix(p.SKY, p.ICE, 0.55), p.ICE, 3, 4), 130, 0.15),
        strip(hills(56, mix(p.SKY, p.STEEL, 0.4), mix(p.SKY, p.CLOUD, 0.5), 2, 5), 256, 0.25),
        strip(swell(56, mix(p.SKY, p.BLUE, 0.4), p.ICE, 1, 0), 368, 0.4),
        strip(hills(34, mix(p.TEAL, p.PINE, 0.4), mix(p.TEAL, p.LIME, 0.4), 8, 3), 330, 0.55),
        strip(swell(44, p.BLUE, p.SKY, 2, 1), 394, 0.7),
        strip(clouds(50, p.ICE, p.WHITE, 12, 2), 36, 1),
        strip(swell(24, mix(p.BLUE, p.NAVY, 0.55), p.ICE, 3, 3), 432, 1),
    )


@cache
def dunes() -> tuple[Strip, ...]:
    air = sky([p.NIGHT, p.PLUM, mix(p.PURPLE, p.CRIMSON, 0.6), p.ORANGE], 190, stars=40)
    sun(air, (236, 150), 30, p.YELLOW)
    return (
        strip(air, 0, 0),
        strip(clouds(80, mix(p.PLUM, p.CRIMSON, 0.4), mix(p.PINK, p.PLUM, 0.4), 5, 4), 70, 0.12),
        strip(hills(44, mix(p.CRIMSON, p.CLAY, 0.4), mix(p.RED, p.CLAY, 0.6), 4, 6), 312, 0.2),
        strip(hills(62, p.WINE, mix(p.WINE, p.CLAY, 0.4), 11, 4, flat=0.5), 300, 0.4),
        strip(swell(44, mix(p.BROWN, p.WINE, 0.3), p.CLAY, 1, 6), 392, 0.7),
        strip(swell(28, p.BARK, p.BROWN, 4, 6), 424, 1),
    )


@cache
def caverns() -> tuple[Strip, ...]:
    far, near = mix(p.PINE, p.NAVY, 0.5), mix(p.NIGHT, p.NAVY, 0.3)
    return (
        strip(sky([p.INK, far, mix(p.PINE, p.TEAL, 0.45), far, p.INK], 240), 0, 0),
        strip(spikes(110, far, mix(far, p.TEAL, 0.2), 1, 12), 0, 0.2, hanging=True),
        strip(spikes(110, far, mix(far, p.TEAL, 0.2), 2, 12), 260, 0.2),
        strip(spikes(70, p.NIGHT, near, 3, 11), 0, 0.5, hanging=True),
        strip(spikes(70, p.NIGHT, near, 4, 11), 340, 0.5),
        strip(spikes(30, p.PLUM, p.PURPLE, 5, 16), 420, 0.8),
        strip(swell(22, p.INK, p.SLATE, 2, 4), 0, 1, hanging=True),
        strip(swell(14, p.INK, p.TEAL, 5, 3), 452, 1),
    )


@cache
def city() -> tuple[Strip, ...]:
    air = sky([p.INK, p.NAVY, p.PLUM, mix(p.PURPLE, p.PINK, 0.4)], 220, stars=90)
    sun(air, (240, 58), 17, p.CLOUD)
    for x, y, radius in ((234, 52, 4), (246, 63, 3), (236, 66, 2)):
        air.circle((x, y), radius, p.SILVER)
    far, dim = mix(p.PLUM, p.NAVY, 0.3), mix(p.NIGHT, p.GOLD, 0.45)
    return (
        strip(air, 0, 0),
        strip(clouds(60, mix(p.NAVY, p.NIGHT, 0.4), p.SLATE, 9, 3), 70, 0.1),
        strip(skyline(120, far, [mix(far, p.PINK, 0.3)], 1), 240, 0.25),
        strip(skyline(85, p.NIGHT, [dim, mix(p.NIGHT, p.SKY, 0.4)], 2), 310, 0.55),
        strip(skyline(40, p.INK, [dim, p.TEAL], 3), 400, 1),
    )


@cache
def stratosphere() -> tuple[Strip, ...]:
    air = sky([p.INK, p.NAVY, p.BLUE, p.ROSE], 200, stars=140)
    sun(air, (150, 186), 20, p.CREAM)
    return (
        strip(air, 0, 0),
        strip(clouds(64, mix(p.ROSE, p.PURPLE, 0.45), p.CREAM, 1, 9, bank=True), 352, 0.4),
        strip(clouds(46, mix(p.PURPLE, p.NAVY, 0.3), p.ROSE, 2, 8, bank=True), 388, 1),
        strip(clouds(30, p.PLUM, p.PURPLE, 3, 8, bank=True), 424, 2),
    )
