"""Draws a scene's darkness, with the lights that reach into one camera's view."""

from functools import lru_cache
from weakref import WeakKeyDictionary

from hantei.engine.core.camera import filter_of, framing_of
from hantei.engine.core.lights import Darkness, Light, Lighting
from hantei.engine.core.scene import Scene, scene_state
from hantei.geometry import Box, Vec
from hantei.levels.worlds import plane_of
from hantei.media.graphics.canvas import Canvas, viewport_of
from hantei.media.graphics.colors import Rgba, mix_colors, rgba
from hantei.media.graphics.placing import pixel
from hantei.media.graphics.regions import Rect
from hantei.media.lighting import light_map
from hantei.media.lighting.light_cache import LightCache, Looks
from hantei.media.lighting.light_picture import Beam
from hantei.media.lighting.occluders import Occluders
from hantei.physics import Body

_LARGEST_RADIUS = 100_000  # px on screen
_STILL = Vec(0, 0)

_caches: WeakKeyDictionary[Lighting, LightCache] = WeakKeyDictionary()

_Placed = tuple[Light, float, float, float]  # and its x, y and radius


def begin_frame(lighting: Lighting) -> None:
    _cache_of(lighting).begin_frame()


def draw_darkness(scene: Scene, darkness: Darkness, blend: float, view: Canvas) -> None:
    area = _area_on_screen(scene, darkness, view)
    if area is None or darkness.amount <= 0:
        return
    shown = light_map.visible_part(view, area)
    if shown[2] and shown[3]:
        glows = _glows(scene, _lights_in(scene, view, shown, blend), shown, blend)
        if darkness.area is not None and darkness.fade > 0:
            glows += light_map.daylight_round(area, pixel(darkness.fade * view.zoom), shown)
        light_map.darken(view, shown, _ambient(rgba(darkness.color), darkness.amount), glows)


@lru_cache(maxsize=16)
def _ambient(color: Rgba, amount: float) -> tuple[int, ...]:
    return mix_colors("white", color, amount)[:3]


def _cache_of(lighting: Lighting) -> LightCache:
    cache = _caches.get(lighting)
    if cache is None:
        cache = _caches[lighting] = LightCache()
    return cache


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


def _lights_in(scene: Scene, view: Canvas, shown: Rect, blend: float) -> list[_Placed]:
    seen, zoom, hidden = viewport_of(view), view.zoom, filter_of(scene.camera).things
    half_width, half_height = shown[2] / zoom / 2, shown[3] / zoom / 2
    middle_x = seen.left + shown[0] / zoom + half_width
    middle_y = seen.top + shown[1] / zoom + half_height
    found = []
    for light in scene_state(scene).lighting.lights:
        target, radius, (dx, dy) = light.target, light.radius, light.offset
        x, y = light.position if target is None else target.center
        if type(target) is Body:  # A game object's centre is between steps already.
            x, y = target.moved * (blend - 1) + (x, y)
        x, y = x + dx, y + dy
        if abs(x - middle_x) < half_width + radius and abs(y - middle_y) < half_height + radius:
            shines = min(radius, light.brightness, light.cone) > 0 and not light.removed
            if shines and id(light) not in hidden:
                found.append((light, x, y, min(radius, _LARGEST_RADIUS / max(zoom, 1))))
    return found


def _glows(scene: Scene, lights: list[_Placed], shown: Rect, blend: float) -> list[light_map.Glow]:
    cache, frame = _cache_of(scene_state(scene).lighting), framing_of(scene.camera)
    zoom, (corner_x, corner_y), panning = frame.zoom, frame.corner, frame.pace != _STILL
    looks, glows = cache.looks.setdefault(zoom, {}), []
    _add_looks(looks, cache, scene, [each for each in lights if each[0] not in looks], zoom, blend)
    for light, x, y, _ in lights:
        target = light.target
        if target is not None and (panning or target is frame.locked_on):
            dx, dy = frame.steadying(getattr(target, "moved", _STILL), target)
            x, y = x + dx, y + dy
        left, top = pixel(x * zoom) - corner_x, pixel(y * zoom) - corner_y
        if glow := light_map.placed(*looks[light], left, top, shown):
            glows.append(glow)
    return glows


def _add_looks(
    looks: Looks, cache: LightCache, scene: Scene, lights: list[_Placed], zoom: float, blend: float
) -> None:
    occluders = _occluders_for(scene, lights, blend)
    for light, x, y, radius in lights:
        blockers = None
        if occluders is not None and light.shadows:
            own = getattr(light.target, "body", light.target)
            blockers = occluders.near(x, y, radius, frozenset(light.through), own)
        cone, angle = (light.cone, light.angle) if light.cone < 360 else (360, 0)
        picture, scale = cache.picture(Beam(x, y, radius, cone, angle), zoom, blockers)
        looks[light] = picture, scale, light_map.palette_of(light.color, light.brightness)


def _occluders_for(scene: Scene, lights: list[_Placed], blend: float) -> Occluders | None:
    boxes = [(x - r, y - r, x + r, y + r) for light, x, y, r in lights if light.shadows]
    if not boxes:
        return None
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    left, top = min(lefts), min(tops)
    return Occluders(scene.world, Box(left, top, max(rights) - left, max(bottoms) - top), blend)
