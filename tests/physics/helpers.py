import hantei as ht


def run(world, steps):
    return [contact for _ in range(steps) for contact in world.step()]


def states(contacts):
    return [contact.state.name for contact in contacts]


def tiled(text, size=40, gravity=1, **legend):
    world = ht.World(gravity=(0, gravity))
    world.add_tiles(ht.TileMap.from_text(text, size, legend))
    return world
