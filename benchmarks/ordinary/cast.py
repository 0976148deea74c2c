"""The pictures and starting places that every side uses."""

import math
import random

import pygame

SIZE = WIDTH, HEIGHT = 1280, 720
SIDE = 16
BACKGROUND = (20, 22, 43)
FRAME_STEPS = 6


def picture(frame: int = 0) -> pygame.Surface:
    """A round enemy with a soft edge, and an eye on its right."""
    surface = pygame.Surface((SIDE, SIDE), pygame.SRCALPHA)
    pygame.draw.aacircle(surface, (90, 200, 120), (7.5, 7.5), 7)
    pygame.draw.circle(surface, "white", (11, 5 + frame), 2)
    return surface


def frames() -> list[pygame.Surface]:
    return [picture(frame) for frame in range(4)]


def starts(count: int) -> list[tuple[float, float, float, float]]:
    """x, y, vx and vy."""
    uniform = random.Random(1).uniform
    return [
        (uniform(0, WIDTH - SIDE), uniform(0, HEIGHT - SIDE), uniform(-2, 2), uniform(-2, 2))
        for _ in range(count)
    ]


def hero_velocity(step: int) -> tuple[float, float]:
    """Round a circle of radius 200, from its top."""
    return 4 * math.cos(step / 50), 4 * math.sin(step / 50)


HERO_START = WIDTH / 2, HEIGHT / 2 - 200
