"""The ship, the enemies and the small things, one character a pixel."""

import hantei as ht
from hantei import palette

_INKS = {
    "k": palette.INK,
    "d": palette.SLATE,
    "e": palette.STEEL,
    "s": palette.SILVER,
    "w": palette.WHITE,
    "c": palette.CRIMSON,
    "r": palette.RED,
    "o": palette.ORANGE,
    "g": palette.GOLD,
    "y": palette.YELLOW,
    "f": palette.FOREST,
    "G": palette.GREEN,
    "l": palette.LIME,
    "b": palette.BLUE,
    "B": palette.SKY,
    "i": palette.ICE,
    "t": palette.TEAL,
    "m": palette.MINT,
    "u": palette.PLUM,
    "p": palette.PURPLE,
    "P": palette.PINK,
    "~": (*palette.SKY, 130),
    "*": (*palette.ICE, 170),
}


def _plain(rows: str, scale: int = 2) -> ht.Image:
    return ht.Image.from_text(rows.split(), _INKS, scale)


def _mirrored(left_half: str) -> ht.Image:
    return _plain(" ".join(row + row[::-1] for row in left_half.split()))


def _enemy(*left_halves: str) -> ht.Animation:
    return ht.Animation([_mirrored(half).outlined(palette.INK) for half in left_halves], 16)


_LEVEL = _mirrored("""
    .......w
    .......w
    ......sw
    ......sw
    ......sB
    .....esi
    ..g..swB
    ..s..swb
    ..s.bsww
    .esbBsww
    .sbBBsww
    ebBwBsws
    bBwBbews
    bBb.deed
    bb..dssd
    b....oo.
""")
_LEANING = _plain("""
    .......ww.......
    .......ww.......
    ......ewws......
    ......ewws......
    ......BBws......
    .....eiBwws.....
    ...o.eBBwws.g...
    ...e.ebbwws.w...
    ...ebeswwwsBw...
    ..debeswwwsBBw..
    ..ebbeswwwsiBB..
    ..bbBesswwsiwiB.
    ..bBbdesswsBiwB.
    ..bb.deddesd.BB.
    ..b..dsddssd..B.
    ......o..oo.....
""")
_BANKED = _plain("""
    .......ww.......
    .......ww.......
    ......ewww......
    ......ewww......
    ......Bwww......
    .....iBwwws.....
    ....oBBwwwsg....
    ....ebbwwwsw....
    ....edswwwBw....
    ....bdswwwBiw...
    ...dbdswwwiwB...
    ...bbdsswwiwiB..
    ...bbdesswBiwB..
    ...b.dedesd.BB..
    .....dsdssd..B..
    ......o.oo......
""")
SHIP = (_BANKED, _LEANING, _LEVEL, _LEANING.flipped(), _BANKED.flipped())
"""From hard left to hard right."""

FLAME = ht.Animation([_mirrored("oy. oy. oy. .o. .o."), _mirrored("oy. oy. .g. .o. ...")], 10)
WINGMAN = _mirrored("..w .sw bBi bBB b.e").outlined(palette.INK)
SHOT = _plain("ww ww ii ii BB BB ~~ ~~")
SPARK = _plain("~~~***i ~~~***i")
MISSILE = _plain("..b.... ~*BBiiw ..b....")
GEM = _plain("...g... ...g... ..gyg.. ggywygg ..gyg.. ...g... ...g...", 1)
LIFE_ICON = _mirrored(".rr. rwrr rrrr rrrr .crr ..cr ...c").outlined(palette.INK, 2)
BOMB_ICON = _mirrored("..BB .Bii Biww Biww bBii .bBB ..bb").outlined(palette.INK, 2)

_DRONE = """
    {0} {1}
    .c.crr
    .ccroo
    ccrrrr
    crrkkk
    crkkyy
    ccrkyw
    .ccrkk
    .e.ccc
    {2} {3}
"""
DRONE = _enemy(
    _DRONE.format("s.....", "se..cc", ".s..e.", "..s..."),
    _DRONE.format(".s....", ".e..cc", "s...e.", "s....."),
)
DART = _enemy("""
    y....r
    g...or
    go..og
    ggo.gy
    oggogy
    .ogggy
    ..ogkk
    ...okm
    ...ogk
    ....gy
    ....oy
    .....w
""")
POD = _enemy("""
    ....sss
    ..sswww
    .sswGGG
    .swGlll
    ssGlllw
    swGlllw
    swGlwww
    esGlwww
    esfGllw
    eefGGlw
    .eefGGG
    .deefff
    ..ddeee
    ....ddd
""")
GUNNER = _enemy("""
    .P....uu
    .p...upp
    up..upPP
    upu.upPp
    uppuuppp
    pPppuukk
    pPPpukyy
    pPppukyw
    uppuukgy
    uppupukk
    .ueuuppp
    .ese.upp
    .ese..ue
    .ese..es
    .dPd..es
    .......P
""")
MINE = _enemy("""
    ......w
    ..w...s
    .wse.tt
    ..ettmm
    ...tmmm
    ..ttmtk
    wsttmkr
    wsdttkr
    ..dtttk
    ...dttt
    ..eddtt
    .wse.dd
    ..w...s
    ......w
""")
_SPINNER_TOP = """
    .........w
    ........iw
    .......Biw
    .......bBi
    ....e...bB
    ....sse.eb
    .....essss
    ..Bb..sdkk
    .iiBbeskPP
    wwwiBbskPw
"""
SPINNER = _enemy(_SPINNER_TOP + " ".join(reversed(_SPINNER_TOP.split())))
CRUISER = _enemy("""
    ....oo.........oo...
    ...dyyd.......dyyd..
    ...deed......ddeeddd
    ..desse.....deessess
    ..eswse....deswwssww
    ..eswse...deswssssss
    .deswsedddeeswscrrrr
    .eesssesssseswscrooo
    deesssewwwwesssscrrr
    eseccceesssessssseee
    esecrreeeeeesssedkkk
    esecccedcrcdessekkPP
    eseesseddddddesekPPw
    deeessed....desekkPP
    .deeeed.....deseekkk
    .ddeedd......desseee
    ..dkkd.......deesssw
    ..dlld........deessw
    ..desd.........deesw
    ..desd..........desw
    ...es............des
    ...ll............dkk
    ..................es
    ..................PP
""")


def _capsule(letter: str, color: ht.Color) -> ht.Image:
    paper = ht.Canvas((28, 28), transparent=True, smooth=False)
    paper.box((0, 0, 28, 28), palette.WHITE, radius=7)
    paper.box((2, 2, 24, 24), color, radius=5)
    paper.text(letter, (14, 15), anchor="center", bold=True, outline=True)
    return paper.to_image()


PICKUPS = {
    "power": _capsule("P", palette.ORANGE),
    "shield": _capsule("S", palette.TEAL),
    "bomb": _capsule("B", palette.BLUE),
    "life": _capsule("♥", palette.RED),
}


def _fireball(frame: int) -> ht.Image:
    """Puffs that swell, cool and part."""
    heat = (palette.YELLOW, palette.GOLD, palette.ORANGE, palette.RED, palette.CRIMSON)
    outer, inner = heat[min(4, frame // 2 + 1)], heat[frame // 2]
    paper = ht.Canvas((48, 48), transparent=True, smooth=False)
    radius = (6, 8, 9, 8, 7, 5, 3, 2)[frame]
    for color, share, lift in ((outer, 1, 0), (inner, 0.7, 1)):
        for puff in range(7):
            place = ht.Vec.polar(3 + frame * (1.6 + puff % 3 * 0.4), puff * 51) + ht.Vec(
                24, 24 - lift
            )
            paper.circle(place, (radius - puff % 2) * share, color)
    paper.circle((24, 24), 9 - frame * 3, palette.WHITE)
    return paper.to_image()


FIREBALL = ht.Animation([_fireball(frame) for frame in range(8)], 3, loop=False)
