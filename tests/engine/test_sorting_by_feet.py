"""What stands lower is drawn in front: objects, swarm members and tall tiles together."""

import json
import random

import pygame
import pytest

import hantei as ht

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)


def block(color, w, h):
    return ht.Image.from_text("x", {"x": color}).scaled((w, h))


class Sorted(ht.Scene):
    background = BLACK

    def start(self):
        self.sort_by_feet()


def color_at(game, x, y, blend=1):
    return tuple(game.render(blend).get_at((x, y)))[:3]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(("zoom", "blend"), [(1, 1), (1, 0.5), (2, 1)])
def test_a_mixed_crowd_is_drawn_as_a_painter_would_from_back_to_front(zoom, blend):
    rng, game = random.Random(1), ht.Game(Sorted, size=(160 * zoom, 128 * zoom))
    scene, tree, painted = game.scene, block(GREEN, 20, 40), []
    rows = ["".join(rng.choice("T....") for _ in range(10)) for _ in range(12)]
    scene.load_level("\n".join(rows), tile_size=16, images={"T": tree})
    scene.camera.zoom = zoom
    scene.camera.teleport(80, 64)
    for y, row in enumerate(rows):
        painted += [(y * 16 + 16, 0, tree, x * 16 - 2) for x, c in enumerate(row) if c == "T"]
    for color in "orange", "purple":
        pictures = [block(color, 8, 12), block(color, 8, 12).tinted("gray")]
        swarm = scene.add_swarm(ht.Box(0, 0, 8, 12), image=pictures, by="tag", hits=())
        for number in range(150):
            x, y, vy = rng.randint(-20, 170), rng.randint(-20, 140), rng.choice([-4, 0, 4])
            swarm.spawn(x, y, 0, vy, tag=number % 2)
            painted.append((y + vy * blend + 12, 1, pictures[number % 2], x))
    for number in range(40):
        x, y, vy = rng.randint(0, 150), rng.randint(0, 120), rng.choice([-4, 0, 4])
        picture = block((number * 6, 99, 255), 10, rng.choice([6, 20]))
        scene.add(ht.GameObject(x, y, image=picture, velocity=(0, vy), kind=None))
        painted.append((y + vy * blend + picture.height, 2, picture, x))
    game.step()
    expected = ht.Canvas(game.size)
    for feet, _, picture, x in sorted(painted, key=lambda each: each[:2]):
        expected.view(0, 0, zoom).image(picture, (x, feet), anchor="bottomleft")
    assert pixels(game.render(blend)) == pixels(expected.surface)


def test_two_that_move_together_never_change_places():
    game = ht.Game(Sorted, size=(20, 400))
    first = game.scene.add(ht.GameObject(0, 0.1, size=(9, 30.2), color=RED, velocity=(0, 0.7)))
    game.scene.add(ht.GameObject(0, 10.2, size=(9, 20.1), color=BLUE, velocity=(0, 0.7)))
    for _ in range(200):
        game.step()
        assert color_at(game, 4, int(first.y) + 20, blend=0.37) == BLUE


def test_other_orders_particles_and_what_is_fixed_to_the_screen_keep_their_place():
    game = ht.Game(Sorted, size=(40, 40))
    add = game.scene.add
    hud = add(ht.GameObject(0, 0, size=(9, 9), color=GREEN, parallax=0))
    high = add(ht.GameObject(0, 0, size=(20, 20), color=BLUE))
    low = add(ht.GameObject(0, 0, size=(30, 30), color=RED))
    assert (color_at(game, 4, 4), color_at(game, 15, 15)) == (GREEN, RED)
    high.sprite.feet = 11
    assert color_at(game, 15, 15) == BLUE
    high.sprite.feet, high.order = 0, 2
    assert color_at(game, 15, 15) == BLUE
    high.order, low.order = 0, -1
    assert color_at(game, 15, 15) == BLUE
    hud.remove()
    game.scene.burst((15, 15), "white", speed=0)
    assert color_at(game, 15, 15) == (255, 255, 255)


def test_it_can_be_turned_off_and_a_bad_range_is_named():
    game = ht.Game(Sorted, size=(40, 40))
    game.scene.add(ht.GameObject(0, 0, size=(30, 30), color=RED))
    game.scene.add(ht.GameObject(0, 0, size=(20, 20), color=BLUE))
    assert color_at(game, 9, 9) == RED
    game.scene.sort_by_feet(False)
    assert color_at(game, 9, 9) == BLUE
    with pytest.raises(ValueError, match="below the particles"):
        game.scene.sort_by_feet(orders=(0, 100))


def tiled_map(folder, layer):
    """A tree of 16x32 whose foot is at y = 48, however the layer places it."""
    block(GREEN, 16, 32).save(folder / "tree.png")
    block(GREEN, 16, 16).save(folder / "piece.png")
    tiles = [
        {"id": 0, "image": "tree.png", "imagewidth": 16, "imageheight": 32, "type": "tree"},
        {"id": 1, "image": "piece.png", "imagewidth": 16, "imageheight": 16},
    ]
    tileset = {"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 32, "tiles": tiles}
    size = {"width": 1, "height": 4, "tilewidth": 16, "tileheight": 16}
    data = {**size, "orientation": "orthogonal", "tilesets": [tileset]}
    (folder / "map.tmj").write_text(json.dumps({**data, "layers": [{"name": "Decor", **layer}]}))
    return folder / "map.tmj"


def cells(*data, **more):
    return {"type": "tilelayer", "width": 1, "height": 4, "data": data, **more}


def tile_object(**more):
    item = {"id": 1, "gid": 1, "x": 0, "y": 48, "width": 16, "height": 32, **more}
    return {"type": "objectgroup", "objects": [item]}


def hidden_when_behind(source, **options):
    """Whether a walker is hidden by the tree when his feet are above its foot."""
    game = ht.Game(Sorted, size=(16, 64))
    game.scene.load_level(source, solid=[])
    game.scene.sort_by_feet(**options)
    walker = game.scene.add(ht.GameObject(0, 18, size=(16, 31), color=RED, kind=None))
    assert color_at(game, 8, 20) == color_at(game, 8, 40) == RED
    walker.teleport(0, 16)
    assert color_at(game, 8, 20) == color_at(game, 8, 40)
    behind = color_at(game, 8, 20) == GREEN
    walker.remove()
    assert [color_at(game, 8, y) for y in (15, 16, 47, 48)] == [BLACK, GREEN, GREEN, BLACK]
    return behind


def tall(value):
    return [{"name": "tall", "type": "bool", "value": value}]


@pytest.mark.parametrize(
    ("layer", "options", "stands"),
    [
        (cells(0, 0, 1, 0), {}, True),
        (cells(0, 0, 1, 0), {"flat": "tree"}, False),
        (cells(0, 0, 1, 0, properties=tall(False)), {}, False),
        (cells(0, 2, 2, 0), {}, False),
        (cells(0, 2, 2, 0), {"tall": ["Decor"]}, True),
        (cells(0, 2, 2, 0), {"tall": [1]}, True),
        (cells(0, 2, 2, 0, properties=tall(True)), {}, True),
        (tile_object(), {}, True),
        (tile_object(x=16, y=16, rotation=180), {}, True),
        (tile_object(properties=tall(False)), {}, False),
    ],
)
def test_which_of_a_tiled_maps_tiles_stand(tmp_path, layer, options, stands):
    assert hidden_when_behind(tiled_map(tmp_path, layer), **options) == stands


@pytest.mark.parametrize("kind", ["Tiles", "Entities"])
def test_an_ldtk_levels_large_tiles_and_entities_stand(tmp_path, kind):
    block(GREEN, 32, 32).save(tmp_path / "tree.png")
    rect = {"tilesetUid": 1, "x": 0, "y": 0, "w": 32, "h": 32}
    entity = {"__identifier": "Tree", "px": [0, 16], "width": 32, "height": 32, "__tile": rect}
    layer = {"__identifier": "Decor", "__type": kind, "__cWid": 1, "__cHei": 4, "__gridSize": 16}
    if kind == "Tiles":
        layer |= {"__tilesetDefUid": 1, "gridTiles": [{"px": [0, 16], "src": [0, 0], "t": 0}]}
    else:
        layer |= {"entityInstances": [{**entity, "__pivot": [0, 0], "defUid": 2}]}
    tileset = {"uid": 1, "relPath": "tree.png", "tileGridSize": 32, "pxWid": 32, "pxHei": 32}
    defs = {"tilesets": [tileset], "entities": [{"uid": 2, "tileRenderMode": "Stretch"}]}
    level = {"identifier": "One", "pxWid": 16, "pxHei": 64, "layerInstances": [layer]}
    (tmp_path / "map.ldtk").write_text(json.dumps({"defs": defs, "levels": [level]}))
    assert hidden_when_behind(tmp_path / "map.ldtk")


def test_a_text_levels_square_picture_stands_only_if_named_and_a_cut_tree_goes():
    game = ht.Game(Sorted, size=(48, 48))
    images, legend = {"T": block(GREEN, 32, 32)}, {"T": "solid"}
    level = game.scene.load_level("...\n...\n.T.", tile_size=16, images=images, legend=legend)
    assert [color_at(game, 9, 17), color_at(game, 17, 33)] == [BLACK, GREEN]
    game.scene.sort_by_feet(tall="T")
    assert [color_at(game, 9, 17), color_at(game, 7, 17)] == [GREEN, BLACK]
    level.layers[0].tiles.set(1, 2, None)
    assert color_at(game, 17, 33) == BLACK


def test_a_swarm_keeps_its_blend_mode_and_offset_among_sorted_things():
    game = ht.Game(Sorted, size=(40, 40))
    game.scene.add(ht.GameObject(0, 0, size=(20, 10), color=RED))
    game.scene.add(ht.GameObject(0, 0, size=(4, 30), color=GREEN))
    look = {"image": block(BLUE, 10, 10), "image_offset": (0, -20), "blend_mode": "add"}
    game.scene.add_swarm(ht.Circle(0, 0, 2), **look).spawn(5, 25)
    assert [color_at(game, x, 5) for x in (2, 7, 12)] == [GREEN, (255, 0, 255), RED]
    game.scene.sort_by_feet(False)
    assert [color_at(game, x, 5) for x in (2, 7, 12)] == [(0, 255, 255), (255, 0, 255), RED]


def test_a_worlds_rooms_have_standing_tiles_too(tmp_path):
    rooms = [{"fileName": tiled_map(tmp_path, cells(0, 0, 1, 0)).name, "x": 0, "y": 0}]
    (tmp_path / "wood.world").write_text(json.dumps({"type": "world", "maps": rooms}))
    game = ht.Game(Sorted, size=(16, 64))
    game.scene.load_world(tmp_path / "wood.world", solid=[])
    game.scene.add(ht.GameObject(0, 0, size=(16, 30), color=RED, kind=None))
    game.step()
    assert [color_at(game, 8, y) for y in (10, 20)] == [RED, GREEN]


@pytest.mark.parametrize("zoom", [0.5, 1, 3])
@pytest.mark.parametrize("look", [{"flip": True}, {"rotate": True}])
def test_leaving_out_the_far_part_of_a_horde_changes_no_pixel(monkeypatch, zoom, look):
    rng, game = random.Random(2), ht.Game(Sorted, size=(90, 60))
    walk = ht.Animation([block(RED, 30, 8), block(GREEN, 12, 40)], steps=2)
    swarm = game.scene.add_swarm(ht.Circle(0, 0, 2), image=walk, hits=(), **look)
    for _ in range(4):
        swarm.spawn(*([rng.uniform(-far, far) for _ in range(300)] for far in (400, 400, 50, 50)))
        game.step()
    swarm.flash(swarm.id % 3 == 0)
    game.scene.camera.zoom = zoom
    culled = [pixels(game.render(blend)) for blend in (0.1, 1)]
    monkeypatch.setattr("hantei.media.graphics.swarm_drawing._WORTH_CULLING", 9999)
    assert culled == [pixels(game.render(blend)) for blend in (0.1, 1)]
    assert any(culled[0]) and culled[0] != culled[1]
