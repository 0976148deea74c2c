"""Drawing one scene: its world through each camera, then what is fixed to the screen."""

from functools import partial

from hantei.engine.core.camera import Camera, between_steps, filter_of, framing_of, rect_of
from hantei.engine.core.camera_filter import EFFECTS
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.minimap import Minimap
from hantei.engine.core.object_record import ObjectRecord
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.drawing import darkness, minimap_drawing
from hantei.engine.drawing.plain_art import names_picture
from hantei.engine.drawing.sorting import PARTICLE_ORDER
from hantei.engine.drawing.sprite_pass import TILE_ORDER, SpritePass
from hantei.engine.drawing.swarm_look import SwarmLook
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.media.graphics.regions import repeat_edges
from hantei.media.level_art.tile_maps import draw_plain_tiles

_DEFAULT_DRAW = GameObject.draw  # Taken now, as a game may replace it.
_DIVIDER = 2  # px between the parts of a split screen

Records = dict[int, ObjectRecord]


def draw_backdrop(canvas: Canvas, background: Color | None) -> None:
    """Fill the screen with a colour, or with copies of a picture that is named with its ending."""
    if names_picture(background):
        canvas.clear("black")
        canvas.tiled(background)
    elif background is not None:
        canvas.clear(background)


def draw_scene(scene: Scene, canvas: Canvas, blend: float) -> None:
    state = scene_state(scene)
    state.objects.interpolation.blend = blend
    try:
        with between_steps(state.cameras.all, blend, scene.game.settings.shake):
            if _needs_one_pass(scene, canvas):
                _draw_view(scene, canvas, blend, state.objects.records)
            else:
                _draw_in_layers(scene, canvas, blend)
            scene.draw(canvas)
    finally:
        state.objects.interpolation.blend = 1


def draw_things(scene: Scene, view: Canvas) -> None:
    """The bodies, objects and swarms that are in the world, on a view that is no camera's."""
    sprites = SpritePass(scene, view, 1, GameObject, _DEFAULT_DRAW)
    _add_things(sprites, scene, 1, _in_world(scene_state(scene).objects.records))
    sprites.draw(scene_state(scene).standing)


def _needs_one_pass(scene: Scene, canvas: Canvas) -> bool:
    """Whether the objects that are fixed to the screen can be drawn in order among the rest."""
    state, camera = scene_state(scene), scene.camera
    if state.cameras.added or state.lighting.darknesses or rect_of(camera)[2:] != canvas.size:
        return False
    return framing_of(camera).overshoot == (0, 0)


def _draw_in_layers(scene: Scene, canvas: Canvas, blend: float) -> None:
    state = scene_state(scene)
    cameras, records = state.cameras, state.objects.records
    # One that is fixed to the screen with an order below 0 is a backdrop, and is in every view.
    fixed = {n: r for n, r in records.items() if r.thing.parallax == 0 and r.thing.order >= 0}
    if fixed:
        records = {n: r for n, r in records.items() if n not in fixed}
    if state.lighting.darknesses:
        darkness.begin_frame(state.lighting)
    sharing = cameras.sharing
    for camera in cameras.back_to_front:
        screen = camera.view(canvas, 0)
        with cameras.drawing_through(camera):
            if isinstance(camera, Minimap):
                _draw_minimap(scene, camera, screen, blend, records)
                continue
            if camera not in sharing and not scene.overlay:
                draw_backdrop(screen, scene.background)
            _draw_view(scene, screen, blend, records)
        x, y = framing_of(camera).overshoot
        if x or y:
            repeat_edges(screen, max(0, -x), max(0, -y), max(0, x), max(0, y))
        if len(sharing) > 1 and camera is sharing[-1]:
            _draw_dividers(canvas, sharing)
    if fixed:
        with cameras.drawing_through(Camera(canvas.size)):  # Their place is on the whole screen.
            sprites = SpritePass(scene, canvas, blend, GameObject, _DEFAULT_DRAW)
        sprites.add_objects(_shown_by(scene.camera, fixed))
        sprites.draw(None)


def _draw_dividers(canvas: Canvas, cameras: list[Camera]) -> None:
    for x, y, width, height in map(rect_of, cameras):
        if x:
            canvas.box((x - _DIVIDER / 2, y, _DIVIDER, height), "black")
        if y:
            canvas.box((x, y - _DIVIDER / 2, width, _DIVIDER), "black")


def _draw_view(scene: Scene, screen: Canvas, blend: float, records: Records) -> None:
    """What `scene.camera` sees. `screen` is its viewport."""
    scene.draw_background(screen)
    state, hidden = scene_state(scene), filter_of(scene.camera)
    sprites = SpritePass(scene, scene.camera.view(screen), blend, GameObject, _DEFAULT_DRAW)
    for art in state.scenery:
        if not hidden.names or art.layer is None or art.layer.name not in hidden.names:
            sprites.add(art.order, art.draw)
    for tiles in scene.world.tilemaps:
        if tiles not in state.dressed_tilemaps:
            sprites.add(TILE_ORDER, partial(draw_plain_tiles, tiles=tiles))
    _add_things(sprites, scene, blend, records)
    _add_effects(sprites, scene, blend)
    sprites.draw(state.standing)


def _draw_minimap(
    scene: Scene, minimap: Minimap, screen: Canvas, blend: float, records: Records
) -> None:
    frame, view = (0, 0, *screen.size), minimap.view(screen)
    if minimap.background is not None:
        screen.box(frame, minimap.background)
    minimap_drawing.draw_terrain(scene, minimap, view)
    if minimap.markers is None or not filter_of(minimap).names >= EFFECTS:
        sprites = SpritePass(scene, view, blend, GameObject, _DEFAULT_DRAW)
        if minimap.markers is None:
            _add_things(sprites, scene, blend, _in_world(records))
        _add_effects(sprites, scene, blend)
        sprites.draw(scene_state(scene).standing)
    if minimap.markers is not None:
        minimap_drawing.draw_markers(scene, minimap, view, blend)
    if minimap.border is not None:
        screen.box(frame, minimap.border, width=1)


def _add_things(sprites: SpritePass, scene: Scene, blend: float, records: Records) -> None:
    state, world, hidden = scene_state(scene), scene.world, filter_of(scene.camera)
    sprites.add_bodies(hidden.shown_of(world.bodies))
    sprites.add_objects(_shown_by(scene.camera, records))
    looks = {id(look.swarm): look for look in state.swarm_looks}
    for swarm in world.swarms:
        if (id(swarm) in looks or swarm.owner is None) and not hidden.hides(swarm):
            look = looks.get(id(swarm)) or SwarmLook(swarm)
            sprites.add(look.order, partial(look.draw, blend=blend, standing=state.standing))


def _add_effects(sprites: SpritePass, scene: Scene, blend: float) -> None:
    state, hidden = scene_state(scene), filter_of(scene.camera)
    if "particles" not in hidden.names:
        sprites.add(PARTICLE_ORDER, partial(state.particles.draw, blend=blend))
    top: float = PARTICLE_ORDER
    for each in state.lighting.darknesses if "darkness" not in hidden.names else ():
        if not each.removed and id(each) not in hidden.things:
            sprites.add(each.order, partial(darkness.draw_darkness, scene, each, blend))
            top = max(top, each.order)
    if "popups" not in hidden.names:
        sprites.add(top, partial(state.particles.popups.draw, blend=blend))


def _in_world(records: Records) -> Records:
    return {n: record for n, record in records.items() if record.thing.parallax == 1}


def _shown_by(camera: Camera, records: Records) -> Records:
    hidden = filter_of(camera)
    if not hidden:
        return records
    return {n: record for n, record in records.items() if not hidden.hides(record.thing)}
