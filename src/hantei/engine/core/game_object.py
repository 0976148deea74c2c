"""The things in a scene: heroes, enemies, shots, coins."""

import inspect
from collections.abc import Collection, Mapping
from typing import TYPE_CHECKING, Any

from hantei._suggest import did_you_mean
from hantei.engine.checks import not_yet, pair, positive, unknown
from hantei.engine.core.appearance import Sprite
from hantei.engine.core.placement import Placed
from hantei.engine.core.timers import Schedule
from hantei.engine.diagnostics.spelling import (
    READ_ONCE,
    check_class,
    warn_of_dropped_place,
    warn_of_late_settings,
    warn_of_no_body,
)
from hantei.geometry import Box, Point, Shape, Vec
from hantei.physics import Body, Contact, World

if TYPE_CHECKING:
    from hantei.engine.core.game import Game
    from hantei.engine.core.scene import Scene
    from hantei.engine.input.pad import Pad
    from hantei.levels.model import LevelObject
    from hantei.media.graphics.canvas import Canvas

_HOOKS = ("start", "update", "draw", "finish", "on_collision", "on_stay", "on_exit")
_KINDS = ("actor", "solid", "sensor")
_BODY_OPTIONS = {
    kind: tuple(inspect.signature(getattr(World, f"add_{kind}")).parameters) for kind in _KINDS
}
# Given as plain values in a class, but properties on its objects.
_LIVE = ("shape", "velocity", "visible")
_ADD_FIRST = "add it with scene.add(...) first, and set things up in start(), not __init__()."
# Insets are whole multiples of 1 / _GRID, so that adding and removing one is exact.
_GRID = 1 << 20


class _Declared(property):
    """A property of the objects, which on their class still reads as the value written there."""

    value: object

    def __get__(self, instance: Any, owner: type | None = None, /) -> Any:
        return self.value if instance is None else property.__get__(self, instance, owner)


class GameObject(Placed, Sprite, Schedule):
    """Something in a scene. Describe it with class attributes, and give it behaviour in hooks.

    ```python
    class Shot(ht.GameObject):
        size = (4, 16)
        velocity = (0, -15)
        remove_off_screen = True
    ```

    `Shot(x, y)` or `Shot(center=point)` makes one, and `scene.add` brings it to life. Any
    attribute can be given for one object alone: `Shot(x, y, color="red")`.

    Attributes:
        size: Width and height of a box. Without `size` or `shape`, the image's size is used.
        velocity: Pixels a step. Give it any pair; it reads back as a `Vec`. In the class of a
            game with type checking, write `velocity = ht.Vec(0, -15)`.
        kind: "sensor" passes through things and reports them, "actor" falls and is stopped by
            solids, "solid" stops actors. None, or having no outline, meets nothing.
        layer: What others know it as. By default the class's name in lower case.
        hits: The layers it wants to hear about. None means all.
        hit_scale: The hit box's share of the outline: 0.7 forgives a graze.
        hit_box: A hit box of any shape instead, measured from the object's `x, y`.
        body_options: More arguments for the world's `add_actor`, `add_solid` or `add_sensor`,
            such as `{"bounce": 1}` or `{"one_way": True}`.
        order: Higher is drawn in front. Equal orders are drawn oldest first.
        parallax: How much it moves with the camera. 0 fixes it to the screen.
        stay_on_screen: Stop it at the edges of the camera's view.
        remove_off_screen: Remove it when it leaves the view. It may start outside and fly in.
        player: Whose pad `self.pad` is, from 0.
        removed: Whether `remove` has been called.
        level_object: The marker, object or entity of a level that it was made for, or None.
        scene: The scene it is in.
        game: The game it is in.
        body: Its body in the scene's world, which knows `on_ground`, `on_wall` and `crushed`.
    """

    size: Point | None = None
    kind: str | None = "sensor"
    layer: str = "gameobject"
    hits: Collection[str] | None = None
    hit_scale: float = 1
    hit_box: Shape | None = None
    body_options: Mapping[str, Any] = {}
    order: float = 0
    parallax: float = 1
    stay_on_screen: bool = False
    remove_off_screen: bool = False
    player: int = 0
    removed: bool = False
    level_object: "LevelObject | None" = None

    scene: "Scene" = not_yet(_ADD_FIRST)
    game: "Game" = not_yet(_ADD_FIRST)
    body: Body = not_yet("it needs a kind and a size, shape or image; " + _ADD_FIRST)

    _first_shape: Shape | None = None
    _first_velocity: Point = (0, 0)
    _first_visible = True
    _first_center: Point | None = None
    _layer_is_named = False
    _visible: bool | None = None
    _unplaced = True
    _was_on_screen = False
    _number = 0
    _drawn_by_screen = False

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        check_class(cls, GameObject, _HOOKS, _SETTINGS)
        for name in ("x", "y", "vx", "vy", "center", "position"):
            if name in vars(cls) and not isinstance(vars(cls)[name], property):
                raise TypeError(
                    f"{cls.__name__}.{name} cannot be a class attribute. Give the place when you "
                    f"make one, as in {cls.__name__}(100, 200), and the speed as velocity = (2, 0)."
                )
        for name in _LIVE:
            if name in vars(cls) and not isinstance(vars(cls)[name], property):
                value = vars(cls)[name]
                delattr(cls, name)
                inherited = inspect.getattr_static(cls, name)
                if isinstance(inherited, property):
                    declared = _Declared(inherited.fget, inherited.fset)
                    declared.value = value
                    setattr(cls, name, declared)
                setattr(cls, f"_first_{name}", value)
        if "layer" in vars(cls):
            cls._layer_is_named = True
        elif not cls._layer_is_named:
            cls.layer = cls.__name__.lower()

    def __init__(
        self, x: float = 0, y: float = 0, *, center: Point | None = None, **attributes: Any
    ) -> None:
        if isinstance(x, tuple):
            raise ValueError(f"For a point, write {type(self).__name__}(center=point).")
        self._unplaced = False
        self.teleport(x, y)
        if center is not None:
            self._first_center = pair("center", center)
        for name, value in attributes.items():
            declared = [n for c in type(self).__mro__ for n in getattr(c, "__annotations__", ())]
            if not hasattr(type(self), name) and name not in declared:
                hint = did_you_mean(name, [*dir(type(self)), *declared])
                raise TypeError(
                    f"{type(self).__name__} has no attribute {name!r}."
                    + (hint or f" Give the class a default, as in {name} = None.")
                )
            setattr(self, name, value)

    def __repr__(self) -> str:
        x, y = self._actual()
        return f"<{type(self).__name__} at ({x:g}, {y:g})>"

    def start(self) -> None:
        """Called once, when the object is added to a scene."""

    def update(self) -> None:
        """Called every step, before things move."""

    def draw(self, canvas: "Canvas") -> None:
        """Draw on `canvas`, in world coordinates: by default the image, or else the outline."""
        self._draw_sprite(canvas)

    def finish(self) -> None:
        """Called once, when the object is removed or its scene ends."""

    def on_collision(self, other: Any, contact: Contact) -> None:
        """Called when this object starts to meet another. `contact.a` is this object's body.

        `other` is the other GameObject if there is one, and else the Body, Swarm or TileGroup.
        All of them have a `layer`.
        """

    def on_stay(self, other: Any, contact: Contact) -> None:
        """Called on each later step that this object still meets `other`. See `on_collision`."""

    def on_exit(self, other: Any, contact: Contact) -> None:
        """Called when the two part, or the other one is removed or hidden."""

    @property
    def pad(self) -> "Pad":
        """The pad of this object's `player`."""
        pads = self.game.pads
        if self.player >= len(pads):
            raise ValueError(f"player = {self.player} needs run(..., players={self.player + 1}).")
        return pads[self.player]

    @property
    def shape(self) -> Shape:
        """The full outline, where the object is now.

        In a class, `shape = ht.Circle(0, 0, 8)` gives the outline; its own position is ignored.
        Assigning a shape later reshapes the object about its centre.
        """
        if self._outline is None:
            raise AttributeError(f"{type(self).__name__} has no size, shape or image yet.")
        return self._outline.at(*self.position)

    @shape.setter
    def shape(self, shape: Shape) -> None:
        self.reshape(shape)

    @property
    def visible(self) -> bool:
        """A hidden object is not drawn and meets nothing, but is still updated."""
        return self._first_visible if self._visible is None else self._visible

    @visible.setter
    def visible(self, value: bool) -> None:
        self._visible = bool(value)
        if self._body is not None:
            self._body.enabled = self._visible

    def reshape(self, shape: Shape, anchor: str = "center") -> None:
        """Change the outline and hit box to `shape`, whose own position is ignored.

        `anchor` says what stays put: "center", a side such as "bottom", or a corner: "topleft".
        An object that had no outline gets its body now.
        """
        if self._scene is None:
            self._first_shape = shape
            return
        center = self.center
        self._set_outline(shape)
        if self._body is not None:
            self._body.reshape(self._fit_hit_box(), anchor=anchor)
        else:
            shift = center - self.center
            self._position += shift
            self._previous += shift
            if not self.removed:
                self._make_body(self._scene)

    def remove(self) -> None:
        """Take the object out of its scene. Safe at any moment, and more than once."""
        if self.removed:
            return
        self.removed = True
        self._cancel_timers()
        if self._body is not None:
            self._position, self._previous = self._actual(), self.previous
            self._velocity = self._get_velocity()
            body, self._body = self._body, None
            if not body.removed:
                self.scene.world.remove(body)
        if self._scene is not None:
            self._scene._forget(self)

    def _join(self, scene: "Scene") -> None:
        """Take a place in the scene and its world. Nothing changes if the description is bad."""
        if self.kind is not None and self.kind not in _KINDS:
            raise unknown("kind", self.kind, _KINDS)
        self.game = scene.game
        if self._first_shape is not None:
            self._set_outline(self._first_shape)
        elif (size := self.size or self._picture_size()) is not None:
            self._set_outline(Box(0, 0, *pair("size", size)))
        if self._first_center is not None:
            self.teleport(*(Vec(*self._first_center) - (self.center - self.position)))
        if "_velocity" not in vars(self):
            self._set_velocity(self._first_velocity)
        self._make_body(scene)
        self.scene = self._scene = scene

    def _begin(self) -> None:
        """Call `start`, and warn of a description that cannot be what its author meant."""
        given = {name: getattr(self, name) for name in READ_ONCE}
        self.start()
        warn_of_late_settings(self, given)
        if self._body is None and self.kind is not None and not self.removed:
            listens = type(self).on_collision is not GameObject.on_collision
            warn_of_no_body(self, listens, has_picture=bool(self.image or self.animations))
        if self._unplaced and self._first_center is None and self._actual() == (0, 0):
            warn_of_dropped_place(self, has_outline=self._outline is not None)

    def _make_body(self, scene: "Scene") -> None:
        if self.kind is not None and (self._outline or self.hit_box) is not None:
            self._check_body_options()
            hit_box = self._fit_hit_box()
            self.body = self._body = getattr(scene.world, f"add_{self.kind}")(
                hit_box.moved(*self._position),
                velocity=self._velocity,
                layer=self.layer,
                hits={self.hits} if isinstance(self.hits, str) else self.hits,
                owner=self,
                **self.body_options,
            )
            if not self.visible:
                self.body.enabled = False

    def _check_body_options(self) -> None:
        for name in self.body_options:
            if name not in (known := _BODY_OPTIONS[str(self.kind)]):
                kinds = [kind for kind in _KINDS if name in _BODY_OPTIONS[kind]]
                hint = f' It needs kind = "{kinds[0]}".' if kinds else did_you_mean(name, known)
                raise TypeError(
                    f"{type(self).__name__}.body_options has {name!r}, "
                    f"which no {self.kind} takes.{hint}"
                )

    def _set_outline(self, shape: Shape) -> None:
        if not isinstance(shape, Shape):
            raise TypeError(f"shape must be a Box, Circle, Capsule or Polygon, not {shape!r}.")
        self._outline = shape.at(0, 0)
        box = self._outline.bounds
        self._extent = (box.x, box.y, box.w, box.h)

    def _fit_hit_box(self) -> Shape:
        hit_box = self.hit_box or self._outline
        assert hit_box is not None
        if self.hit_box is None and positive("hit_scale", self.hit_scale) != 1:
            hit_box = hit_box.scaled(self.hit_scale)
        self._inset = Vec(round(hit_box.x * _GRID) / _GRID, round(hit_box.y * _GRID) / _GRID)
        return hit_box.at(*self._inset)

    def _has_left(self, view: Box) -> bool:
        left, top, right, bottom = self._edges()
        across = (left >= view.right) - (right <= view.left)
        down = (top >= view.bottom) - (bottom <= view.top)
        if not across and not down:
            self._was_on_screen = True
            return False
        return self._was_on_screen or across * self.vx > 0 or down * self.vy > 0


_SETTINGS = tuple(n for n in dir(GameObject) if not n.startswith("_") and n not in _HOOKS)
