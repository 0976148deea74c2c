"""Thirty-two colours that go well together, in ramps from dark to light.

Each is an `(r, g, b)` tuple, so `(*ht.palette.SKY, 128)` is a see-through sky blue.
Shade a colour with its darker neighbour and light it with its lighter one.
"""

from typing import Final

_Rgb = tuple[int, int, int]

# Greys, cool in the shadows.
INK: Final[_Rgb] = (16, 14, 30)
NIGHT: Final[_Rgb] = (33, 33, 58)
SLATE: Final[_Rgb] = (60, 66, 98)
STEEL: Final[_Rgb] = (104, 116, 148)
SILVER: Final[_Rgb] = (166, 178, 200)
CLOUD: Final[_Rgb] = (216, 224, 234)
WHITE: Final[_Rgb] = (252, 251, 246)

# Fire.
WINE: Final[_Rgb] = (96, 26, 58)
CRIMSON: Final[_Rgb] = (168, 36, 66)
RED: Final[_Rgb] = (232, 66, 70)
ORANGE: Final[_Rgb] = (248, 132, 54)
GOLD: Final[_Rgb] = (254, 192, 62)
YELLOW: Final[_Rgb] = (255, 238, 130)

# Earth and skin.
BARK: Final[_Rgb] = (68, 42, 48)
BROWN: Final[_Rgb] = (120, 72, 58)
CLAY: Final[_Rgb] = (180, 116, 76)
SAND: Final[_Rgb] = (228, 174, 122)
CREAM: Final[_Rgb] = (252, 222, 184)

# Leaves.
PINE: Final[_Rgb] = (22, 68, 68)
FOREST: Final[_Rgb] = (32, 120, 82)
GREEN: Final[_Rgb] = (76, 184, 88)
LIME: Final[_Rgb] = (174, 228, 94)

# Water and sky.
NAVY: Final[_Rgb] = (30, 48, 116)
BLUE: Final[_Rgb] = (44, 104, 208)
SKY: Final[_Rgb] = (84, 174, 244)
ICE: Final[_Rgb] = (170, 232, 252)
TEAL: Final[_Rgb] = (28, 156, 160)
MINT: Final[_Rgb] = (98, 228, 196)

# Dusk.
PLUM: Final[_Rgb] = (68, 36, 104)
PURPLE: Final[_Rgb] = (134, 68, 184)
PINK: Final[_Rgb] = (234, 96, 172)
ROSE: Final[_Rgb] = (254, 172, 196)
