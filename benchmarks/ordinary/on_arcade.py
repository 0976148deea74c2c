"""On Arcade. It draws on the GPU, so only its step is compared."""

import math
from collections.abc import Callable

import arcade
import PIL.Image
import pygame

from benchmarks.ordinary import cast
from benchmarks.ordinary.cast import HEIGHT, SIDE, WIDTH

EVERY_SPRITE = 3  # Arcade's default, for a list this long, tests on the GPU.


class Wanderer(arcade.Sprite):
    def update(self, delta_time: float, hero: arcade.Sprite, frame: int) -> None:
        x, y = self.position
        if not 0 <= x <= WIDTH - SIDE:
            self.change_x = -self.change_x
        if not 0 <= y <= HEIGHT - SIDE:
            self.change_y = -self.change_y
        self.position = x + self.change_x, y + self.change_y


class Chaser(arcade.Sprite):
    def update(self, delta_time: float, hero: arcade.Sprite, frame: int) -> None:
        (x, y), (hero_x, hero_y) = self.position, hero.position
        share = 0.5 / (math.hypot(hero_x - x, hero_y - y) or 1)
        self.texture = self.frames[hero_x < x][frame]
        self.position = x + (hero_x - x) * share, y + (hero_y - y) * share


def _texture(surface: pygame.Surface) -> arcade.Texture:
    image = PIL.Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box)


def step_of(scene: str, count: int) -> Callable[[], None]:
    right = [_texture(frame) for frame in cast.frames()]
    frames = [right, [texture.flip_left_right() for texture in right]]
    enemies = arcade.SpriteList(lazy=True)
    for x, y, vx, vy in cast.starts(count):
        enemy = {"wanderers": Wanderer, "chasers": Chaser}[scene](right[0], 1, x, y)
        enemy.frames, enemy.change_x, enemy.change_y = frames, vx, vy
        enemies.append(enemy)
    hero = arcade.Sprite(right[0], 1, *cast.HERO_START)
    steps = score = 0

    def step() -> None:
        nonlocal steps, score
        steps += 1
        hero.change_x, hero.change_y = cast.hero_velocity(steps)
        hero.update()
        enemies.update(1 / 60, hero, steps // cast.FRAME_STEPS % 4)
        score += len(arcade.check_for_collision_with_list(hero, enemies, EVERY_SPRITE))

    return step
