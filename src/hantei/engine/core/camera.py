"""Which part of the world is on screen."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import finite, pair, positive, whole_steps
from hantei.engine.core.camera_filter import CameraFilter
from hantei.engine.core.camera_framing import Framing, snapped_edge
from hantei.engine.core.randomness import Random
from hantei.geometry import Box, Point, Vec
from hantei.media.graphics.placing import Area, area_parts, pixel, world_edge
from hantei.media.graphics.regions import Rect, region_of

if TYPE_CHECKING:
    from hantei.engine.core.camera_group import CameraGroup
    from hantei.media.graphics.canvas import Canvas

_STILL = Vec(0.0, 0.0)
_LOOK_AHEAD_EASING = 0.04


class Camera:
    """A scene's view of its world. Until it is moved, world and screen coordinates are the same.

    Attributes:
        center: The point of the world in the middle of the view. Assign or tween it to pan.
        bounds: A Box that the view never leaves, or None.
        zoom: 2 draws everything twice as large.
        target: What it follows, or None.
        viewport: The box of the screen that it draws in. Assign None to give it back its share.
        removed: Whether it has been taken out of its scene.
    """

    def __init__(self, size: Point) -> None:
        self._size = self._screen_size = Vec(*pair("size", size))
        self._rect: Rect = 0, 0, int(self._size.x), int(self._size.y)
        self._own_viewport = self._fits_bounds = self.removed = False
        self._group: CameraGroup | None = None
        self._filter = CameraFilter()
        self._center = self._previous = self._size / 2
        self._zoom = self._previous_zoom = 1.0
        self._bounds: Box | None = None
        self.target: Any = None
        self._dead_zone = self._offset = self._look_ahead = self._lead = self._heading = _STILL
        self._smoothing = 0.0
        self._cut_due = False
        self._shake_strength = 0.0
        self._shake_steps = self._shake_left = 0
        self._shake = _STILL
        # Set only while drawing: shake and interpolation never reach the game's rules.
        self._blend, self._drawing_view = 1.0, False
        self._drawn_shake = _STILL
        self._framing: tuple[tuple[Any, ...], Framing] | None = None

    @property
    def center(self) -> Vec:
        if self._blend == 1:
            return self._center
        (x, y), (before_x, before_y), lag = self._center, self._previous, 1 - self._blend
        return Vec(x - (x - before_x) * lag, y - (y - before_y) * lag)

    @center.setter
    def center(self, point: Point) -> None:
        self._center = self._within_bounds(Vec(*pair("center", point)))

    @property
    def zoom(self) -> float:
        return self._zoom - (self._zoom - self._previous_zoom) * (1 - self._blend)

    @zoom.setter
    def zoom(self, value: float) -> None:
        self._zoom, self._fits_bounds = positive("zoom", value), False
        self._view_changed()

    @property
    def bounds(self) -> Box | None:
        return self._bounds

    @bounds.setter
    def bounds(self, box: Box | None) -> None:
        self._bounds = box if box is None or isinstance(box, Box) else Box(*box)
        self._view_changed()

    @property
    def viewport(self) -> Box:
        return Box(*self._rect)

    @viewport.setter
    def viewport(self, box: Area | None) -> None:
        width, height = self._screen_size
        self._place(_rect_on_screen((0, 0, width, height) if box is None else box, width, height))
        self._own_viewport = box is not None
        if self._group is not None:
            self._group.share_screen()

    @property
    def visible_area(self) -> Box:
        """The part of the world that it shows."""
        (x, y), (width, height) = self.center, self._size / self.zoom
        return Box(x - width / 2, y - height / 2, width, height)

    def follow(
        self,
        target: Any,
        *,
        dead_zone: Point = (0, 0),
        look_ahead: float | Point = 0,
        smoothing: float = 0,
        offset: Point = (0, 0),
    ) -> None:
        """Keep a GameObject or Body in view, starting on it at once. None stops following.

        Args:
            target: Anything with a `center`.
            dead_zone: The width and height of a box in which it moves without moving the view.
            look_ahead: How many pixels to lead it by where it is going: across, or a pair.
            smoothing: From 0 (locked on) towards 1 (ever lazier).
            offset: Where the view's centre rests, from the target's.
        """
        if isinstance(target, type) or not (target is None or hasattr(target, "center")):
            raise ValueError(f"The camera follows a GameObject or a Body, not {target!r}.")
        if not 0 <= finite("smoothing", smoothing) < 1:
            raise ValueError(f"smoothing must be from 0 to less than 1, not {smoothing!r}.")
        ahead = (look_ahead, 0) if isinstance(look_ahead, int | float) else look_ahead
        pairs = pair("dead_zone", dead_zone), pair("look_ahead", ahead), pair("offset", offset)
        self._dead_zone, self._look_ahead, self._offset = (Vec(*each) for each in pairs)
        self.target, self._smoothing = target, smoothing
        if target is not None:
            self._lead = self._heading = _STILL
            self.teleport(*(target.center + self._offset))

    def teleport(self, x: float, y: float) -> None:
        """Cut to a view centred on `x, y`, with no glide."""
        self.center = Vec(x, y)
        self._previous = self._center

    def shake(self, strength: float = 6, steps: int = 15) -> None:
        """Shake the picture by up to `strength` pixels, dying away. Players can turn this off.

        It lasts for `steps` steps.
        """
        strength, steps = finite("strength", strength), whole_steps(steps, 1)
        if strength * max(1, self._shake_steps) >= self._shake_strength * self._shake_left:
            self._shake_strength, self._shake_steps, self._shake_left = strength, steps, steps

    def hide(self, *what: Any) -> None:
        """Leave things out of this camera's picture. They go on moving and colliding.

        Each of `what` is a game object, a class of them, a swarm, a light, the name of a collision
        layer or of a level's layer, or "particles", "popups" or "darkness". A minimap takes rooms.
        """
        for each in what:
            self._filter.hide(_checked_for_hiding(each))
            if isinstance(each, str) and self._group is not None:
                self._group.check_name(each)

    def show(self, *what: Any) -> None:
        """Undo `hide`, for each of `what`."""
        for each in what:
            self._filter.show(_checked_for_hiding(each))

    def remove(self) -> None:
        """Take it out of its scene. If it was `scene.camera`, the next camera becomes that."""
        if self._group is not None:
            self._group.remove(self)
        self._group, self.removed = None, True

    def to_world(self, point: Point) -> Vec:
        """The point of the world under a point of the screen, such as the mouse."""
        return self.center + (Vec(*point) - self._origin() - self._size / 2) / self.zoom

    def to_screen(self, point: Point) -> Vec:
        """Where a point of the world is on the screen."""
        return (Vec(*point) - self.center) * self.zoom + self._size / 2 + self._origin()

    def view(self, canvas: "Canvas", parallax: float | Point = 1) -> "Canvas":
        """A canvas that draws in world coordinates, within the viewport.

        A `parallax` below 1 scrolls more slowly, for a distant layer; 0 does not scroll or zoom.
        """
        whole = self._size == self._screen_size or canvas.size == self._size
        screen = canvas.screen if whole else region_of(canvas, self._rect)
        if parallax == 0:
            return screen
        frame = framing_of(self)
        zoom, (left, top) = frame.zoom, frame.corner
        if parallax != 1:
            across, down = (parallax, parallax) if isinstance(parallax, int | float) else parallax
            # Where an unmoved camera's corner is at this zoom: layers zoom about the middle.
            home_x, home_y = self._size * ((zoom - 1) / 2)
            left = pixel(home_x + (left - home_x) * across)
            top = pixel(home_y + (top - home_y) * down)
        return screen.view(world_edge(left, zoom), world_edge(top, zoom), zoom)

    def _origin(self) -> tuple[int, int]:
        """While its own view is drawn, the screen is its viewport."""
        return (0, 0) if self._drawing_view else self._rect[:2]

    def _place(self, rect: Rect) -> None:
        if rect != self._rect:
            self._rect, self._size = rect, Vec(*rect[2:])
            self._view_changed()
            self._previous = self._within_bounds(self._previous)

    def _view_changed(self) -> None:
        self.center = self._center

    def _edges(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of `visible_area`, during a step."""
        (x, y), width, height = self._center, self._size[0] / self._zoom, self._size[1] / self._zoom
        left, top = x - width / 2, y - height / 2
        return left, top, left + width, top + height

    def _begin_step(self) -> None:
        self._previous, self._previous_zoom = self._center, self._zoom

    def _notice_teleport(self, thing: object) -> None:
        if thing is self.target:
            self._cut_due = True

    def _end_step(self) -> None:
        cut, self._cut_due = self._cut_due, False
        target = self.target
        if target is None or getattr(target, "removed", False):
            return
        if cut and not _contains(self.visible_area, target.center):
            self._lead = self._heading = _STILL
            self.teleport(*(target.center + self._offset))
        if self._look_ahead != _STILL:
            moved = getattr(target, "moved", _STILL)
            self._heading = Vec(*map(_heading, moved, self._heading, self._look_ahead))
            self._lead += (self._heading - self._lead) * _LOOK_AHEAD_EASING
        focus = target.center + self._offset + self._lead
        goal = Vec(*map(_drag, self._center, focus, self._dead_zone))
        self.center = goal + (self._center - goal) * self._smoothing
        if cut and not self._smoothing:
            self._previous = self._center

    def _step_shake(self, random: Random) -> None:
        self._shake = _STILL
        if self._shake_left:
            reach = self._shake_strength * self._shake_left / self._shake_steps
            self._shake = Vec(random.uniform(-reach, reach), random.uniform(-reach, reach))
            self._shake_left -= 1

    def _within_bounds(self, center: Vec) -> Vec:
        box = self._bounds
        if box is None:
            return center
        half = self._size / (2 * self._zoom)
        return Vec(
            _clamp(center.x, box.left + half.x, box.right - half.x),
            _clamp(center.y, box.top + half.y, box.bottom - half.y),
        )


@contextmanager
def between_steps(cameras: Sequence[Camera], blend: float, shake: bool) -> Iterator[None]:
    """While a frame is drawn, cameras read as they were part of the way through the step."""
    for camera in cameras:
        camera._blend, camera._drawn_shake = blend, camera._shake if shake else _STILL
        camera._framing = None
    try:
        yield
    finally:
        for camera in cameras:
            camera._blend, camera._drawn_shake, camera._framing = 1, _STILL, None


def framing_of(camera: Camera) -> Framing:
    """Worked out once for each view, though every layer and light asks for it."""
    view, known = (camera._center, camera._zoom, camera._rect, id(camera.target)), camera._framing
    if known is None or known[0] != view:
        known = camera._framing = view, _framing(camera, camera.center, camera.zoom)
    return known[1]


def _framing(camera: Camera, center: Vec, zoom: float) -> Framing:
    target, (width, height) = camera.target, camera._size
    x, y = center.x * zoom - width / 2, center.y * zoom - height / 2
    rest_x = rest_y = 0.0
    locked = not camera._smoothing and camera._dead_zone == camera._look_ahead == _STILL
    if locked and hasattr(target, "position"):
        (middle_x, middle_y), (at_x, at_y), (dx, dy) = (
            target.center,
            target.position,
            camera._offset,
        )
        arm_x, arm_y = middle_x + dx - at_x, middle_y + dy - at_y
        rest_x, rest_y = width / 2 - arm_x * zoom, height / 2 - arm_y * zoom
    across = down = None
    if (box := camera._bounds) is not None:
        across = pixel(box.left * zoom), pixel(box.right * zoom) - pixel(width)
        down = pixel(box.top * zoom), pixel(box.bottom * zoom) - pixel(height)
    left, shake_x, over_x = snapped_edge(x, rest_x, camera._drawn_shake.x, across)
    top, shake_y, over_y = snapped_edge(y, rest_y, camera._drawn_shake.y, down)
    corner, slip = (left + shake_x, top + shake_y), Vec((left - x) / zoom, (top - y) / zoom)
    pace = camera._center - camera._previous
    return Framing(corner, zoom, slip, pace, target if locked else None, (over_x, over_y))


def edges_of(camera: Camera) -> tuple[float, float, float, float]:
    """The left, top, right and bottom of its `visible_area`, during a step."""
    return camera._edges()


def filter_of(camera: Camera) -> CameraFilter:
    return camera._filter


def rect_of(camera: Camera) -> Rect:
    """Its viewport, in whole pixels."""
    return camera._rect


def _rect_on_screen(box: Area, width: float, height: float) -> Rect:
    x, y, w, h = (finite("viewport", part) for part in area_parts(box))
    left, top, right, bottom = pixel(x), pixel(y), pixel(x + w), pixel(y + h)
    if not (0 <= left < right <= width and 0 <= top < bottom <= height):
        raise ValueError(
            f"viewport must be a box of pixels within the {width:g}x{height:g} screen, not {box!r}."
        )
    return left, top, right - left, bottom - top


def _checked_for_hiding(what: Any) -> Any:
    if isinstance(what, list | tuple | set):
        raise TypeError("Give the things one by one, or put a * before the list: hide(*things).")
    if not (isinstance(what, str) or any(hasattr(what, name) for name in ("removed", "layers"))):
        raise TypeError(f"A camera hides objects, their classes, or layers by name, not {what!r}.")
    return what


def copy_following(old: Camera, new: Camera) -> None:
    """Follow the same target in the same way, at the same zoom."""
    new.zoom = old.zoom
    options: Any = {"dead_zone": old._dead_zone, "look_ahead": old._look_ahead}
    new.follow(old.target, smoothing=old._smoothing, offset=old._offset, **options)


def _contains(box: Box, point: Vec) -> bool:
    return box.left <= point.x <= box.right and box.top <= point.y <= box.bottom


def _clamp(value: float, low: float, high: float) -> float:
    """A level smaller than the view is centred."""
    return (low + high) / 2 if low > high else max(low, min(high, value))


def _drag(center: float, focus: float, zone: float) -> float:
    return max(focus - zone / 2, min(focus + zone / 2, center))


def _heading(moved: float, before: float, reach: float) -> float:
    return before if abs(moved) < 0.25 else reach if moved > 0 else -reach
