"""The size of the screen."""

import hantei as ht

WIDTH, HEIGHT = 640, 480
SCREEN = ht.Box(0, 0, WIDTH, HEIGHT)
