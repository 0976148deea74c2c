"""hantei's World inside a pygame loop. Left and Right run, Space jumps: keep out of the sparks."""

import pygame

import hantei as ht

ROOM = """
#..............#
#..............#
#..............#
#..............#
#..............#
#..............#
#..............#
#..---....---..#
#..............#
#....../L......#
#...../##L.....#
################
"""
STEP_MS = 1000 / 60

world = ht.World(gravity=(0, 1))
tiles = world.add_tiles(ht.TileMap.from_text(ROOM, tile_size=40))
hero = world.add_actor(pygame.Rect(80, 410, 30, 30), layer="hero")
sparks = world.add_swarm(
    ht.Circle(0, 0, 3), layer="spark", hits={"hero", "solid"}, acceleration=(0, 0.03), lifetime=600
)


def step(direction, jump):
    """Move everything by 1/60 s, and return how many sparks hit the hero."""
    hero.vx = direction * 5
    if jump and hero.on_ground:
        hero.vy = -18
    if world.steps % 20 == 0:
        sparks.ring((320, 100), count=12, speed=2, angle=world.steps * 0.35)
    count = 0
    for contact in world.step():
        if contact.state == ht.ContactState.ENTER and contact.between("spark", "hero"):
            count += 1
    return count


pygame.init()
screen = pygame.display.set_mode((640, 480))
clock = pygame.time.Clock()
font = pygame.font.Font(None, 32)
spark_image = pygame.Surface((6, 6), pygame.SRCALPHA)
pygame.draw.circle(spark_image, "gold", (3, 3), 3)
scenery = pygame.Surface((640, 480))
scenery.fill("midnightblue")
for column, row, tile in tiles.cells():
    for shape in tiles.shapes_at(column, row):
        if isinstance(shape, ht.Polygon):
            pygame.draw.polygon(scenery, "sienna", shape.points)
        else:
            height = 8 if tile.one_way else shape.h
            pygame.draw.rect(scenery, "sienna", (shape.x, shape.y, shape.w, height))

running, jump, owed_ms, hits = True, False, 0, 0
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            jump = True  # Kept until a step uses it: a frame may hold no step.
    keys = pygame.key.get_pressed()

    owed_ms += min(clock.tick(120), 5 * STEP_MS)
    while owed_ms >= STEP_MS:
        owed_ms -= STEP_MS
        hits += step(keys[pygame.K_RIGHT] - keys[pygame.K_LEFT], jump)
        jump = False

    blend = owed_ms / STEP_MS
    screen.blit(scenery, (0, 0))
    pygame.draw.rect(screen, "deepskyblue", (hero.previous + hero.moved * blend, (30, 30)))
    ht.draw_swarm(screen, sparks, spark_image, blend=blend)
    screen.blit(font.render(f"Hits: {hits}", True, "white"), (52, 12))
    pygame.display.flip()

pygame.quit()
