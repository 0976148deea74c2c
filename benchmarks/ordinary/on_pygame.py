"""On pygame.sprite, written for speed: FRect, Vector2, spritecollide and pre-flipped frames."""

from collections.abc import Callable

import pygame

from benchmarks.ordinary import cast
from benchmarks.ordinary.cast import HEIGHT, SIDE, WIDTH


class Sprite(pygame.sprite.Sprite):
    def __init__(self, frames: list[list[pygame.Surface]], x: float, y: float, *v: float) -> None:
        super().__init__()
        self.frames, self.image = frames, frames[0][0]
        self.rect = pygame.FRect(x, y, SIDE, SIDE)
        self.velocity = pygame.Vector2(*v)


class Wanderer(Sprite):
    def update(self, hero: Sprite, frame: int) -> None:
        rect, velocity = self.rect, self.velocity
        if not 0 <= rect.x <= WIDTH - SIDE:
            velocity.x = -velocity.x
        if not 0 <= rect.y <= HEIGHT - SIDE:
            velocity.y = -velocity.y
        rect.move_ip(velocity)


class Chaser(Sprite):
    def update(self, hero: Sprite, frame: int) -> None:
        rect = self.rect
        towards = pygame.Vector2(hero.rect.center) - rect.center
        velocity = self.velocity = towards.normalize() * 0.5 if towards else towards
        self.image = self.frames[velocity.x < 0][frame]
        rect.move_ip(velocity)


def frame_of(scene: str, count: int) -> Callable[[], None]:
    pygame.display.init()
    screen = pygame.display.set_mode(cast.SIZE)
    right = [frame.convert_alpha() for frame in cast.frames()]
    frames = [right, [pygame.transform.flip(frame, True, False) for frame in right]]
    enemy = {"wanderers": Wanderer, "chasers": Chaser}[scene]
    enemies = pygame.sprite.Group(enemy(frames, *start) for start in cast.starts(count))
    hero = Sprite(frames, *cast.HERO_START)
    steps = score = 0

    def frame() -> None:
        nonlocal steps, score
        steps += 1
        hero.rect.move_ip(cast.hero_velocity(steps))
        enemies.update(hero, steps // cast.FRAME_STEPS % 4)
        score += len(pygame.sprite.spritecollide(hero, enemies, False))
        screen.fill(cast.BACKGROUND)
        screen.blit(hero.image, hero.rect)
        enemies.draw(screen)

    return frame
