"""Members that are animated, flipped or flashing."""

import pygame
import pytest

import hantei as ht

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
BLACK = (0, 0, 0)


def picture(left, right):
    return ht.Image.from_text("lr\n.r", {"l": left, "r": right})


def row_of(count, **options):
    world = ht.World()
    swarm = world.add_swarm(ht.Box(0, 0, 2, 2), **options)
    swarm.spawn(range(0, 2 * count, 2), 0)
    return world, swarm


def drawn(swarm, image, row=0, **options):
    canvas = ht.Canvas((2 * len(swarm), 2))
    canvas.clear(BLACK)
    canvas.swarm(swarm, image, **options)
    return [tuple(canvas.surface.get_at((x, row)))[:3] for x in range(2 * len(swarm))]


@pytest.mark.parametrize("loop", [True, False])
def test_each_member_plays_an_animation_by_its_own_age(loop):
    colors = [RED, GREEN, BLUE]
    walk = ht.Animation([picture(color, color) for color in colors], steps=[2, 1, 3], loop=loop)
    _, swarm = row_of(15)
    swarm.age = range(15)
    assert drawn(swarm, walk)[::2] == [colors[walk.frames.index(walk.frame(n))] for n in range(15)]


def test_the_tag_chooses_among_animations_and_still_pictures():
    blink = ht.Animation([picture(GREEN, GREEN), picture(BLUE, BLUE)], steps=1)
    _, swarm = row_of(4)
    swarm.tag, swarm.age = [0, 1, 1, 0], [0, 0, 1, 1]
    assert drawn(swarm, [picture(RED, RED), blink], by="tag")[::2] == [RED, GREEN, BLUE, RED]


def test_flip_mirrors_those_that_head_left_and_a_flash_keeps_the_outline():
    _, swarm = row_of(4)
    swarm.vx = [1, -1, 0, -1]
    swarm.flash([3])
    image = picture(RED, BLUE)
    assert drawn(swarm, image, flip=True) == [RED, BLUE, BLUE, RED, RED, BLUE, WHITE, WHITE]
    assert drawn(swarm, image, 1, flip=True)[-2:] == [WHITE, BLACK]
    with pytest.raises(ValueError, match="no `by` or `flip`"):
        drawn(swarm, image, flip=True, rotate=True)


def test_a_flash_stays_with_its_member_ends_rewinds_and_cannot_strobe():
    world, swarm = row_of(3)
    swarm.flash([2], steps=3)
    swarm.kill(id=0)
    swarm.x -= 2
    state, seen = world.snapshot(), []
    for _ in range(25):
        seen.append(drawn(swarm, picture(RED, RED))[::2])
        world.step()
        swarm.flash([1], steps=3)
    assert [n for n, row in enumerate(seen) if row == [RED, WHITE]] == [0, 1, 2, 20, 21, 22]
    world.restore(state)
    assert drawn(swarm, picture(RED, RED))[::2] == [RED, WHITE]


def test_a_pygame_loop_gets_flips_and_flashes_too():
    _, swarm = row_of(2)
    swarm.vx = -1
    swarm.flash([1])
    screen, sprite = pygame.Surface((4, 2)), pygame.Surface((2, 2))
    sprite.fill(RED, (0, 0, 1, 2))
    sprite.set_colorkey(BLACK)
    ht.draw_swarm(screen, swarm, sprite, flip=True)
    assert [tuple(screen.get_at((x, 0)))[:3] for x in range(4)] == [BLACK, RED, BLACK, WHITE]
