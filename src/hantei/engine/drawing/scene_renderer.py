"""Drawing one scene: background, then tiles, objects, swarms and particles by order."""

from functools import partial

from hantei.engine.core.camera import between_steps
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing.sorting import PARTICLE_ORDER
from hantei.engine.drawing.sprite_pass import TILE_ORDER, SpritePass
from hantei.engine.drawing.swarm_look import SwarmLook
from hantei.media.graphics.canvas import Canvas
from hantei.media.level_art.tile_maps import draw_plain_tiles

_DEFAULT_DRAW = GameObject.draw  # Taken now, as a game may replace it.


def draw_scene(scene: Scene, canvas: Canvas, blend: float) -> None:
    camera, interpolation = scene.camera, scene_state(scene).objects.interpolation
    interpolation.blend = blend
    try:
        with between_steps(camera, blend, scene.game.settings.shake):
            scene.draw_background(canvas)
            _draw_world(scene, camera.view(canvas), blend)
            scene.draw(canvas)
    finally:
        interpolation.blend = 1


def _draw_world(scene: Scene, view: Canvas, blend: float) -> None:
    state, world = scene_state(scene), scene.world
    sprites = SpritePass(scene, view, blend, GameObject, _DEFAULT_DRAW)
    for art in state.scenery:
        sprites.add(art.order, art.draw)
    for tiles in world.tilemaps:
        if tiles not in state.dressed_tilemaps:
            sprites.add(TILE_ORDER, partial(draw_plain_tiles, tiles=tiles))
    sprites.add_bodies(world.bodies)
    sprites.add_objects(state.objects.records)
    looks = {id(look.swarm): look for look in state.swarm_looks}
    for swarm in world.swarms:
        if id(swarm) in looks or swarm.owner is None:
            look = looks.get(id(swarm)) or SwarmLook(swarm)
            sprites.add(look.order, partial(look.draw, blend=blend, standing=state.standing))
    sprites.add(PARTICLE_ORDER, partial(state.particles.draw, blend=blend))
    sprites.draw(state.standing)
