"""A minimap of a large maze, with a marker for each gem. Space digs, and the map shows it."""

import hantei as ht
from hantei import palette

TILE, COLUMNS, ROWS = 40, 61, 45


def maze(random):
    """Each room opens to the one above it or to its left, which joins them all."""
    cells = [["#"] * COLUMNS for _ in range(ROWS)]
    for y in range(1, ROWS, 2):
        for x in range(1, COLUMNS, 2):
            cells[y][x] = "o" if random.random() < 0.03 else "."
            ways = [(x - 1, y)] * (x > 1) + [(x, y - 1)] * (y > 1)
            column, row = random.choice(ways or [(x, y)])
            cells[row][column] = "."
    cells[21][31] = "P"
    return "\n".join(map("".join, cells))


class Digger(ht.GameObject):
    size, kind, color = (26, 26), "actor", palette.GOLD

    def start(self):
        self.controller = ht.TopDownController(self.body, speed=5)

    def update(self):
        self.controller.update(self.pad)
        walls = self.scene.world.tilemaps[0]
        column, row = walls.cell_at(*(self.center + self.controller.facing * TILE))
        if self.pad.held("a") and 0 < column < COLUMNS - 1 and 0 < row < ROWS - 1:
            walls.set(column, row, None)

    def on_collision(self, other, contact):
        if isinstance(other, Gem):
            other.remove()


class Gem(ht.GameObject):
    shape, color = ht.Polygon([(0, -12), (9, 0), (0, 12), (-9, 0)]), palette.PINK


class Play(ht.Scene):
    def start(self):
        self.load_level(maze(self.game.random), {"P": Digger, "o": Gem}, tile_size=TILE)
        self.camera.follow(self.first(Digger), smoothing=0.85)
        box = (790 - 3 * COLUMNS, 10, 3 * COLUMNS, 3 * ROWS)
        self.add_minimap(box, {Digger: palette.GOLD, Gem: palette.PINK})

    def draw(self, canvas):
        canvas.text(
            f"Arrows: walk   Space: dig   Gems: {len(self.all(Gem))}", (12, 12), outline=True
        )


ht.run(Play, title="Minimap", size=(800, 600))
