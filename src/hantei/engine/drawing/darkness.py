"""Draws a scene's darkness, with the lights that reach into one camera's view."""

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from hantei.engine.core.camera import filter_of, framing_of
from hantei.engine.core.camera_framing import Framing
from hantei.engine.core.lights import Darkness, Light, Lighting
from hantei.engine.core.scene import Scene, scene_state
from hantei.geometry import Box, Vec
from hantei.levels.worlds import plane_of
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import mix_colors, rgba
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.regions import Rect
from hantei.media.lighting.light_map import Glow, GlowCache, darken, visible_part
from hantei.media.lighting.occluders import NO_EDGES, edges_near
from hantei.media.lighting.shadow_map import within_reach
from hantei.physics import Body

_LARGEST_RADIUS = 100_000  # px on screen

_glows: WeakKeyDictionary[Lighting, GlowCache] = WeakKeyDictionary()


def begin_frame(lighting: Lighting) -> None:
    _glows.setdefault(lighting, GlowCache()).begin_frame()


def draw_darkness(scene: Scene, darkness: Darkness, blend: float, view: Canvas) -> None:
    area = _area_on_screen(scene, darkness, view)
    if area is not None and darkness.amount > 0 and all((shown := visible_part(view, area))[2:]):
        ambient = mix_colors("white", darkness.color, darkness.amount)
        fade = 0 if darkness.area is None else darkness.fade * view.zoom
        darken(view, area, fade, ambient, _glows_in(scene, shown, blend))


def _area_on_screen(scene: Scene, darkness: Darkness, view: Canvas) -> Rect | None:
    area, rooms = darkness.area, scene_state(scene).rooms
    if area is None:
        return 0, 0, *view.size
    if isinstance(area, Box):
        return viewport_of(view).rect(area)
    if (
        rooms is not None
        and area in rooms.world.names
        and plane_of(area) != plane_of(rooms.current)
    ):
        return None
    return viewport_of(view).rect(area.bounds)


def _glows_in(scene: Scene, shown: Rect, blend: float) -> Iterator[tuple[Glow, int, int]]:
    lighting, frame = scene_state(scene).lighting, framing_of(scene.camera)
    hidden, glows, zoom = filter_of(scene.camera).things, _glows[lighting], frame.zoom
    (left, top, width, height), (corner_x, corner_y) = shown, frame.corner
    for light in lighting.lights:
        radius = min(light.radius, _LARGEST_RADIUS / zoom)
        if light.removed or id(light) in hidden or min(radius, light.brightness, light.cone) <= 0:
            continue
        place, drawn = _place_of(light, frame, blend)
        x, y = pixel(drawn.x * zoom) - corner_x, pixel(drawn.y * zoom) - corner_y
        reach = radius * zoom
        if not (-reach < x - left < width + reach and -reach < y - top < height + reach):
            continue
        edges = NO_EDGES
        if light.shadows:
            area = Box(place.x - radius, place.y - radius, 2 * radius, 2 * radius)
            own = getattr(light.target, "body", light.target)
            edges = edges_near(scene.world, area, blend, frozenset(light.through), own)
            edges = within_reach(edges, *place, radius)
        beam = radius, light.cone, light.angle
        yield glows.glow(beam, zoom, edges, rgba(light.color)[:3], light.brightness), x, y


def _place_of(light: Light, frame: Framing, blend: float) -> tuple[Vec, Vec]:
    """Where it is, and where to draw it so that it is as steady on screen as its target."""
    target = light.target
    if target is None:
        place = Vec(*light.position) + light.offset
        return place, place
    place, moved = Vec(*target.center) + light.offset, getattr(target, "moved", Vec(0, 0))
    if isinstance(target, Body):  # A game object's centre is between steps already.
        place += moved * (blend - 1)
    return place, place + frame.steadying(moved, target)
