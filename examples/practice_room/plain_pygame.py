"""The practice room in plain pygame. Left and Right run, and Space jumps."""

import pygame

ROOM = """
..........
..........
..........
..........
...####...
#........#
#.P......#
##########
"""
TILE = 40
RUN_SPEED, JUMP_SPEED, GRAVITY, MAX_SPEED = 5, 15, 1, 20
STEP_MS = 1000 / 60


class TileMap:
    def __init__(self, text):
        self.walls = set()
        for row, line in enumerate(text.split()):
            for column, character in enumerate(line):
                if character == "#":
                    self.walls.add((column, row))
                elif character == "P":
                    self.start = pygame.Rect(column * TILE, row * TILE, TILE, TILE)

    def walls_in(self, rect):
        """Only the cells under the rectangle are looked at, however large the map is."""
        return [
            pygame.Rect(column * TILE, row * TILE, TILE, TILE)
            for row in range(rect.top // TILE, (rect.bottom - 1) // TILE + 1)
            for column in range(rect.left // TILE, (rect.right - 1) // TILE + 1)
            if (column, row) in self.walls
        ]

    def draw(self, screen):
        for column, row in self.walls:
            pygame.draw.rect(screen, "sienna", (column * TILE, row * TILE, TILE, TILE))


class Hero:
    def __init__(self, tiles):
        self.tiles = tiles
        self.rect = pygame.Rect(0, 0, 30, 30)
        self.rect.midbottom = tiles.start.midbottom
        self.vx = self.vy = 0
        self.on_ground = False

    def update(self, direction, jump):
        self.vx = direction * RUN_SPEED
        if jump and self.on_ground:
            self.vy = -JUMP_SPEED
        self.vy = min(self.vy + GRAVITY, MAX_SPEED)
        self.move_across()
        self.move_down()
        self.on_ground = self.vy >= 0 and self.touches_wall(0, 1)
        if self.on_ground or (self.vy < 0 and self.touches_wall(0, -1)):
            self.vy = 0

    def touches_wall(self, dx, dy):
        return bool(self.tiles.walls_in(self.rect.move(dx, dy)))

    def move_across(self):
        self.rect.x += self.vx
        if walls := self.tiles.walls_in(self.rect):
            if self.vx > 0:
                self.rect.right = walls[0].left
            else:
                self.rect.left = walls[0].right

    def move_down(self):
        self.rect.y += self.vy
        if walls := self.tiles.walls_in(self.rect):
            if self.vy > 0:
                self.rect.bottom = walls[0].top
            else:
                self.rect.top = walls[0].bottom


def main():
    pygame.init()
    screen = pygame.display.set_mode((400, 320))
    clock = pygame.time.Clock()
    tiles = TileMap(ROOM)
    hero = Hero(tiles)
    owed_ms, jump = 0, False
    while True:
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return
            if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
                jump = True  # Kept until a step uses it: a frame may hold no step.
        keys = pygame.key.get_pressed()
        direction = -1 if keys[pygame.K_LEFT] else 1 if keys[pygame.K_RIGHT] else 0

        # A slow frame runs several steps, but a long stall is not made up for.
        owed_ms += min(clock.tick(60), 5 * STEP_MS)
        while owed_ms >= STEP_MS:
            owed_ms -= STEP_MS
            hero.update(direction, jump)
            jump = False
            if hero.rect.y > 600:
                hero = Hero(tiles)

        screen.fill("midnightblue")
        tiles.draw(screen)
        pygame.draw.rect(screen, "deepskyblue", hero.rect)
        pygame.display.flip()


if __name__ == "__main__":
    main()
