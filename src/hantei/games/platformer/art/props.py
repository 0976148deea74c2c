"""The tiles that are not ground, and the plants that grow on the ground."""

from hantei import palette as p

from .pixels import plain, sprite

# Each is drawn with its top at the top of its cell.
LEDGE = plain(
    "kkkkkkkkkkkkkkkkkkkk cccccccccccccccccccb dddddddlldddddddddlb",
    "dBddddddddddllddBdlb llllllllllllllllllbB kkkkkkkkkkkkkkkkkkkk",
    "...kbbk......kbbk... ....kk........kk....",
)
LADDER = plain(
    """
    .kdlk..........kdlk.
    .kdlk..........kdlk.
    .kdlkkkkkkkkkkkkdlk.
    .kdlccccccccccccdlk.
    .kdlllllllllllllldk.
    .kdlkkkkkkkkkkkkdlk.
    .kdlk..........kdlk.
    .kdlk..........kdlk.
    .kdlk..........kdlk.
    .kdlk..........kdlk.
    """
    * 2
)
SPIKES = plain(
    ".................... " * 8,
    """
    ...k......k......k..
    ..krk....krk....krk.
    ..krk....krk....krk.
    ..kwk....kwk....kwk.
    .kwusk..kwusk..kwusk
    .kwusk..kwusk..kwusk
    .kwusk..kwusk..kwusk
    kwwusekkwwusekkwwuse
    kwuusekkwuusekkwuuse
    kwuusekkwuusekkwuuse
    kaaaaaaaaaaaaaaaaaak
    knnnnnnnnnnnnnnnnnnk
    """,
)
SPRING = plain(
    """
    .kkkkkkkkkkkkkkkkkk.
    kzzzzzzzzzzzzzzzzzrk
    kzrrrrrrrwwrrrrrrrRk
    krrrrrrrwwwwrrrrrrRk
    krrrrrrwwwwwwrrrrrRk
    kRRRRRRRRRRRRRRRRRRk
    .kkkkkkkkkkkkkkkkkk.
    """,
    "...kwwwuuuuuusssk... ....kkkkeeeaaakk.... .....kaaeekkkkk..... " * 3,
    ".kkkkkkkkkkkkkkkkkk. kyyyyyyyyyyyyyyyyyok kgggggggggggggggggok kooooooooooooooooook",
)
ICE = plain(
    """
    wwwwwwwwwwwwwwwwwwwI
    wwwwwwwwwwwwwwwwwwIS
    wIIIIIIwwIIwIIIIIIIS
    wIIIIIwwIIwIIIIIIIIS
    wIIIIwwIIwIIIIIIIIIS
    wIIIwwIIwIIIIIIIIIIS
    wIIwwIIwIIIIIIIIIIIS
    wIwwIIwIIIIIIIIIIIIS
    """,
    "wIIIIIIIIIIIIIIIIIIS " * 4,
    """
    wIIIIIIIIIIIIIIwIIIS
    wIIIIIIIIIIIIIwIIISS
    wIIIIIIIIIIIIwIIISSS
    wIIIIIIIIIIIwIIISSSS
    wIIIIIIIIIIIIISSSSSS
    ISSSSSSSSSSSSSSSSSSS
    SSSSSSSSSSSSSSSSSSSU
    NNNNNNNNNNNNNNNNNNNN
    """,
)
LIFT = sprite(
    "y" * 58,
    "g" * 58,
    "gggnnn" * 9 + "gggg",
    "ggnnng" * 9 + "ggnn",
    "o" * 58,
    "..." + "e" * 52 + "...",
    "....." + "aaSSaaaa" * 6 + ".....",
    "......." + "n" * 44 + ".......",
)

GRASS = plain("..L.....L.. L.G..L..G.. G.G..G.LG.L .GGL.GGG..G .FGGFGGF.GF")
FLOWER = plain(".www. wwgww .www. ..G.. L.G.. .GG.L ..GG. ..F..")
POPPY = FLOWER.recolored({p.WHITE: p.PINK})
BUSH = plain("""
    ........LLLL............
    ......LLLGLLLG..........
    .....LLGGGGGGGG..LLL....
    ..LLLGGGGGzGGGGFLLGLGG..
    .LLGGGGGGGGGGGFGGGGGGGG.
    LLGGzGGGGGGGGGFGGGzGGGGF
    LGGGGGGGFGGGGFFGGGGGGGFF
    GGGGGGFFFFGGFFFFGGGGFFFF
    FGGFFFFFFFFFFFFFFFFFFFFP
    .FFFFPFFFFPPFFFFFPFFFPP.
""")
FENCE = plain(
    ".cd......cd......cd. cddl....cddl....cddl cddl....cddl....cddl",
    "cddlddddcddlddddcddl cddlllllcddlllllcddl cddl....cddl....cddl " * 2,
    "lllb....lllb....lllb",
)
WHEAT = plain(
    "..y....... .yg...y... .yg..yg..y ..g..yg.yg y.l...g.yg gyl...l..g .gl..l..l. ..l..l..l."
)
BARREL = plain(".bllllbbB. eesseeeaaa", "bldllblbBB " * 4, "eesseeeaaa .bllblbBB.")
RAILING = plain(".e....e....e....e... " * 2, "a" * 20, ".a....a....a....a... " * 5)
CRYSTAL = plain("""
    .....z.....
    ....zwi....
    ....zwi....
    z...zii....
    zi..ziv..z.
    zwi.ziv.zi.
    .ziiziv.ziv
    .ziviivziv.
    ..ivivviv..
""")
BLUE_CRYSTAL = CRYSTAL.recolored({p.ROSE: p.ICE, p.PINK: p.SKY, p.PURPLE: p.BLUE})
TOADSTOOL = plain("""
    ...mmmm...
    .mmwmmmmt.
    mmmmmmwmtt
    mwmmmmmttt
    .tttttttt.
    ....us....
    ....us....
    ...uuss...
""")
FIR = plain("""
    .......w.......
    ......www......
    .....wwwuu.....
    .....FwFuP.....
    ....FFFFPPP....
    .....wwwuu.....
    ....wwwwuuu....
    ...wwFwwFuuu...
    ..FFFFFFPPPPP..
    ....wwwwuuu....
    ...wwwwwuuuu...
    ..wwFwwFFuPuu..
    .wFFFFFFFPPPPu.
    FFFFFFFFPPPPPPP
    ......bBB......
    ......bBB......
""")
URN = plain("eeeeeea .eeeaa. ..eaa.. .seeaa. seeeeaa sgggooa seeeeaa .eeeaa. ..eaa.. .eeaaa.")
