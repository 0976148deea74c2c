"""A hero in a bare world, to drive step by step."""

import hantei as ht

FEET = {
    "box": ht.Box(0, 0, 30, 30),
    "circle": ht.Circle(0, 0, 15),
    "pebble": ht.Circle(0, 0, 8),
    "capsule": ht.Capsule((0, -10), (0, 10), 10),
}


class Rig:
    """The hero stands with its feet at (x, y). By default there is a long floor at y = 0."""

    def __init__(self, *solids, x=0, y=0, floor=True, shape="box", tiles=None, **tuning):
        self.world = ht.World(gravity=(0, 1))
        if floor:
            options = floor if isinstance(floor, dict) else {}
            self.floor = self.world.add_solid(ht.Box(-5000, 0, 10_000, 10), **options)
        for solid in solids:
            self.world.add_solid(ht.Box(*solid) if isinstance(solid, tuple) else solid)
        if tiles:
            self.tiles = self.world.add_tiles(ht.TileMap.from_text(tiles))
        form = FEET[shape]
        self.body = self.world.add_actor(form.moved(x - form.center.x, y - form.bounds.bottom))
        make = ht.PlatformerController
        self.controller = (make.classic if tuning.pop("classic", 0) else make)(self.body, **tuning)
        self.world.step()

    @property
    def x(self):
        return self.body.center.x

    @property
    def height(self):
        """Of the feet above y = 0."""
        return -self.body.bounds.bottom

    def step(self, count=1, **intentions):
        for _ in range(count):
            self.controller.drive(**intentions)
            self.world.step()
        return self

    def trace(self, read, count, **intentions):
        return [read(self.step(**intentions)) for _ in range(count)]

    def peak(self, count=60, **intentions):
        return max(self.trace(lambda rig: rig.height, count, **intentions))

    def states(self, count, **intentions):
        return self.trace(lambda rig: rig.controller.state, count, **intentions)

    def until(self, done, **intentions):
        """The number of steps that it takes."""
        for count in range(1, 1000):
            if done(self.step(**intentions)):
                return count
        raise AssertionError(f"it never happened: {self.body}")

    def land(self, **intentions):
        return self.until(lambda rig: rig.body.on_ground, **intentions)

    def press(self, **intentions):
        """Hold the jump button for one step. True if that jumped."""
        return self.step(jump=True, **intentions).controller.jumped
