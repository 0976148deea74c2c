"""The ship, the enemies and their shots."""

from functools import cache

import hantei as ht
from hantei import palette as p

from .brushes import paper

INKS = {
    "k": p.INK, "n": p.NIGHT, "s": p.SLATE, "t": p.STEEL, "v": p.SILVER, "w": p.WHITE,
    "C": p.CRIMSON, "r": p.RED, "o": p.ORANGE, "g": p.GOLD, "y": p.YELLOW,
    "F": p.FOREST, "G": p.GREEN, "l": p.LIME, "T": p.TEAL, "m": p.MINT, "i": p.ICE,
    "B": p.BLUE, "S": p.SKY, "U": p.PLUM, "u": p.PURPLE, "P": p.PINK, "R": p.ROSE,
}  # fmt: skip
SHADED = str.maketrans("yglmPRvi", "goGTuPtS")


def pixels(rows: str) -> ht.Image:
    return ht.Image.from_text(rows.split(), INKS).outlined(p.INK).scaled(2)


def mirrored(top: str) -> ht.Image:
    """A figure from its upper half. The lower half is the same, in shadow."""
    return pixels(top + " ".join(reversed(top.translate(SHADED).split())))


def creature(top: str) -> ht.Animation:
    """Two frames: what is written as 1 shows in the first, and 2 in the second."""
    frames = (top.replace(on, "i").replace(off, ".") for on, off in ("12", "21"))
    return ht.Animation([mirrored(frame) for frame in frames], steps=12)


SCOUTS = (
    creature("""
        .........ywgg.
        .......yyggo..
        ......yggoo...
        .....yggoo..1.
        .n....nsn..112
        ..nyyggnygn122
        .yywwggnygnyg.
        ygwrrkgnggngon
        ggwrkkgnggngon
    """),
    creature("""
        .......RPPP.11
        ....RRRPu.PP22
        ..RRwwPPPu....
        .RRwPPPPPPPP11
        .RPPPPPPPu.P22
        RPwwwPPPPu....
        RwwkkwPPPPPP11
        PwwkkwPPPu..22
        vvvsPPPPPuPP..
    """),
    creature("""
        ......t...t...
        vv....st..st..
        v.v..lllllG...
        v...llwwlllG..
        vt.llwllFllGG.
        .ttlllllllFGG1
        ..sslllFlllGG2
        .srwsllllllGF1
        .srrsFFFFFFFF2
    """),
)
WEAVER = creature("""
    ........mwmm11
    .....mmmmTT.22
    ...mmwmTTT....
    ..mmwmTT......
    .mmmmTT.......
    .mmmmmmmT..11.
    mmwwwmmmmTT22.
    mwwkkwmmmmmT..
    mwwkkwmTTTTTTT
""")
DART = creature("""
    ............rr
    ..........rRrC
    .........rRrC.
    ........rRrC..
    .......rRrrC..
    .....rrRrrrCs1
    ...rrwwrrrrCs2
    .rrRyykrrrrs11
    wwrrykkrCCCs22
""")
GUNNER = creature("""
    .....iwwwiS...
    wwwwwwiiiSSB11
    tvvvvvvSSBBB22
    .......sns....
    ....iwwiiiS...
    ...iwwiiiiiS..
    ..iwnnniiiiSB.
    wwinyyrniiiSB1
    vvinyrrniiiSB2
""")
CANNON = mirrored("""
    ........RrrC..
    ......rRRrrrC.
    .....rRrrrrrCC
    ywwwwwrnnnrrCC
    gvvvvrnyygnrCC
    .....rnywgnrCC
    ....CrngggnrCC
    ywwwwwnggonrCC
    gvvvvrrnnnrrCC
""")
TURRET = pixels("""
    ......oggo....
    .....oyyggo...
    wvvvoywggooC..
    ttttogkkgooC..
    ....ogkrkoCC..
    ....oogkooCC..
    .....CCCCCC...
    ....vvvvvttt..
    ..vvvwvvvtttt.
    .vvgkgkgkgkgts
    .vtttttttttsss
    tttsssssssssss
""")
MISSILE = pixels("""
    rr.........
    .rwwwwwwrr.
    gtvvvvvvrrr
    .CttttttCC.
    CC.........
""")
HEART = pixels("""
    .rr.rr.
    rwrrrrr
    rrrrrrC
    .rrrrC.
    ..rrC..
    ...C...
""")
REPAIR = pixels("""
    ...wwwwwww...
    .wwlllllllww.
    .wlllllllllw.
    wlllrrlrrlllw
    wllrwrrrrrllw
    wllrrrrrrCllw
    wlllrrrrClllw
    wGlllrrClllGw
    .wGlllClllGw.
    .wwGGGGGGGww.
    ...wwwwwww...
""")
BULLET = pixels(".rrrr. rrwwrr rwwwwr rwwwwr rrwwrr .rrrr.")
LASER = ht.Image.from_text(
    [
        ".CCCCCCCCCCCCCCCCCC.CC...",
        "CrrrrrrrrrrrrrrrrrrrrrC.C",
        "rwwwwwwwwwwwwwwwwwRRRrrrC",
        "CrrrrrrrrrrrrrrrrrrrrrC.C",
        ".CCCCCCCCCCCCCCCCCC.CC...",
    ],
    INKS,
    scale=2,
)
FLAMES = (
    "......ooggg ..oooggyyww oogggyywwww ..oooggyyww ......ooggg",
    ".......oogg ....ooggyww ..ooggyywww ....ooggyww .......oogg",
)


@cache
def ship() -> ht.Animation:
    frames = []
    for flame in FLAMES:
        art = paper(75, 27)
        for y in (8, 16):
            art.image(ht.Image.from_text(flame.split(), INKS), (0, y))
        art.image(_fuselage(), (10, 0))
        frames.append(art.to_image().scaled(2))
    return ht.Animation(frames, steps=10)


def _fuselage() -> ht.Image:
    """It fills its 110 by 55 box as nearly as a ship can, because all of that box can be hit."""
    art = paper(53, 25)
    art.polygon([(1, 0), (7, 0), (17, 8), (5, 8)], p.BLUE)  # tail
    art.polygon([(1, 0), (7, 0), (9, 2), (2, 2)], p.ORANGE)
    art.box((22, 2, 6, 6), p.SLATE)  # upper gun
    art.box((30, 1, 19, 2), p.STEEL)
    art.box((30, 1, 19, 1), p.SILVER)
    art.box((47, 0, 4, 4), p.SLATE)
    art.box((18, 0, 15, 4), p.BLUE, radius=1)
    art.box((19, 0, 13, 1), p.SKY)
    art.box((18, 18, 20, 4), p.SLATE)  # missile pod
    art.box((12, 21, 35, 4), p.SILVER, radius=1)
    art.box((13, 24, 33, 1), p.STEEL)
    art.polygon([(45, 21), (49, 21), (52, 23), (49, 24), (45, 24)], p.RED)
    art.polygon([(4, 7), (38, 6), (48, 10), (52, 13), (48, 17), (40, 19), (4, 19)], p.CLOUD)
    art.polygon([(4, 7), (38, 6), (42, 8), (4, 9)], p.WHITE)
    art.polygon([(4, 16), (49, 16), (40, 19), (4, 19)], p.SILVER)
    art.box((6, 13, 44, 2), p.ORANGE)
    art.polygon([(48, 10), (52, 13), (48, 17)], p.SLATE)
    art.polygon([(31, 7), (38, 6), (45, 9), (46, 11), (33, 11)], p.NAVY)  # canopy
    art.polygon([(33, 7), (38, 7), (43, 9), (34, 9)], p.SKY)
    art.box((34, 7, 4, 1), p.WHITE)
    for x in (16, 19, 22):
        art.box((x, 10, 2, 1), p.STEEL)
    art.polygon([(16, 15), (31, 15), (18, 23), (7, 23)], p.BLUE)  # wing
    art.line((16, 15), (31, 15), p.SKY)
    art.line((7, 23), (18, 23), p.NAVY)
    for y in (7, 15):  # engines
        art.box((0, y + 1, 3, 4), p.SLATE)
        art.box((2, y, 10, 6), p.STEEL, radius=1)
        art.box((3, y + 1, 8, 1), p.CLOUD)
        art.box((3, y + 5, 8, 1), p.SLATE)
    return art.to_image().outlined(p.INK)


@cache
def fireball() -> ht.Animation:
    """Puffs that swell, cool and are eaten away."""
    ramp = (p.WHITE, p.YELLOW, p.GOLD, p.ORANGE, p.RED, p.CRIMSON, p.SLATE, p.NIGHT, p.NIGHT)
    frames = []
    for age, radius in enumerate((5, 8, 9, 8, 6, 4, 2)):
        art, middle = paper(56, 56), ht.Vec(28, 28)
        if age < 4:
            art.circle(middle, 11 + age * 5, p.WHITE, width=2 if age < 2 else 1)
        for shade, shrink in ((2, 0), (1, 1), (0, 4)):
            for puff in range(7):
                place = middle + ht.Vec.polar((2 + age * 2.4) * (1 + puff % 3 / 5), puff * 51)
                size = radius - shrink - puff % 2
                art.circle(place - (shrink / 2, shrink / 2), size, ramp[age + shade])
        frames.append(art.to_image().scaled(2))
    return ht.Animation(frames, steps=4, loop=False)
