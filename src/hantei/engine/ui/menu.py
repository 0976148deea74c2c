"""A list or grid of choices, for keys, gamepad, mouse and touch."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from hantei.engine.checks import pair
from hantei.engine.core.game import compatibility_of
from hantei.engine.core.game_object import GameObject
from hantei.engine.core.object_record import own_record
from hantei.engine.input.pad import Pad, use_up
from hantei.engine.ui import theme
from hantei.geometry import Box, Point, Vec, overlaps

if TYPE_CHECKING:
    from hantei.engine.core.scene import Scene
    from hantei.media.graphics.canvas import Canvas

Choices = Mapping[str, Callable[[], object] | None] | Iterable["MenuItem"]
_BAR_STEPS = 10
_BAR_PITCH = 13
_VALUE_GAP = 8


@dataclass
class MenuItem:
    """One line of a `Menu`.

    Attributes:
        label: Its text.
        action: Called when it is chosen.
        value: Returns what to show on the right: text, True or False, or a float from 0 to 1.
        adjust: Called with -1 for Left and 1 for Right.
        enabled: A disabled item is dimmed and cannot be selected.
    """

    label: str
    action: Callable[[], object] | None = None
    _: KW_ONLY
    value: Callable[[], str | bool | float] | None = None
    adjust: Callable[[int], object] | None = None
    enabled: bool = True


class Menu(GameObject):
    """Choices fixed on the screen. Directions select, A or Start chooses, B cancels.

    Args:
        items: A dict from label to function, or MenuItems. It may be empty.
        top: The middle of its top edge. By default it is centred on the screen.
        item_size: The width and height of each item.
        gap: The space between items.
        columns: More than 1 makes a grid.
        rows: How many rows show at once; a longer menu scrolls.
        on_cancel: Called for B.
        **attributes: Any attribute of a `GameObject`, such as `order`. With a `player`, only that
            player's pad drives it, and the mouse only if that is the first.

    Attributes:
        items: Its MenuItems.
        selected: The index of the highlighted item.
        enabled: While False, the menu ignores all input.
    """

    kind = None
    parallax = 0
    order = 1000
    selected: int = 0
    enabled: bool = True

    def __init__(
        self,
        items: Choices,
        top: Point | None = None,
        *,
        item_size: Point = (260, 30),
        gap: float = 2,
        columns: int = 1,
        rows: int = 10,
        on_cancel: Callable[[], object] | None = None,
        **attributes: Any,
    ) -> None:
        super().__init__(**attributes)
        if isinstance(items, Mapping):
            items = [MenuItem(label, action) for label, action in items.items()]
        self.items = list(items)
        if columns < 1 or rows < 1:
            raise ValueError("A menu needs at least one column and one row.")
        for item in self.items:
            if item.action is not None and not callable(item.action):
                raise TypeError(f"The choice {item.label!r} needs a function, not {item.action!r}.")
        self._top, self._columns, self._on_cancel = top, columns, on_cancel
        self._item_size = Vec(*pair("item_size", item_size))
        self._pitch = self._item_size + Vec(gap, gap)
        # It keeps the height that it was made with, unless it was made empty.
        self._most_rows = min(rows, -(-len(self.items) // columns)) or rows
        self._grows = not self.items
        self._first_row = 0
        self._pressed: int | None = None
        # Left, top and zoom of the coordinates it is laid out in.
        self._frame = (0.0, 0.0, 1.0)

    def __hantei_join__(self, scene: "Scene") -> None:
        super().__hantei_join__(scene)
        if self.items and not self.items[self.selected].enabled:
            self.selected = self._neighbour(1)
        self._scroll()

    def update(self) -> None:
        if not (self.enabled and self.visible):
            return
        if self.selected >= len(self.items):  # Items have been taken away.
            self.selected = max(0, len(self.items) - 1)
            self._scroll()
        pads = self._pads()
        for pad in pads:
            across, down = (
                pad.repeated(more, 5, 20) - pad.repeated(less, 5, 20)
                for less, more in (("left", "right"), ("up", "down"))
            )
            if down or (across and self._columns > 1):
                self._select(self._neighbour(down * self._columns or across))
            elif across:
                self._adjust(across)
            if self.items and (pad.pressed("a") or pad.pressed("start")):
                use_up(pad, "a", "start")
                self._choose()
                return
            if pad.pressed("b") and self._on_cancel:
                use_up(pad, "b")
                self._on_cancel()
                return
        if self.game.pad in pads:
            self._follow_mouse()

    def draw(self, canvas: "Canvas") -> None:
        canvas = canvas.screen.view(*self._frame)
        shown = self._boxes()
        for index, box in shown.items():
            self.draw_item(canvas, self.items[index], box, index == self.selected)
        top = self._top_middle()
        if self.items and 0 not in shown:
            theme.draw_arrow(canvas, top - Vec(0, 6), 270, 4, theme.MUTED)
        if shown and len(self.items) - 1 not in shown:
            theme.draw_arrow(canvas, top + Vec(0, self._span.y + 6), 90, 4, theme.MUTED)

    def draw_item(self, canvas: "Canvas", item: MenuItem, box: Box, selected: bool) -> None:
        """Draw one item. Override this for a look of your own.

        Args:
            canvas: What to draw on.
            item: The item to draw.
            box: Its place on the screen.
            selected: Whether it is the highlighted one.
        """
        selected = selected and self.enabled and item.enabled
        ink = theme.INK if selected else theme.TEXT if item.enabled else theme.FADED
        if selected:
            canvas.box(box, self.game.accent, radius=7)
        size = 24 if box.h >= 40 else 16 if box.h >= 20 else 8
        if item.value is None:
            theme.draw_fitted(
                canvas, item.label, box.center, box.w - 16, size, color=ink, anchor="center"
            )
            return
        middle, value = box.center.y, item.value()
        left, right = (box.left + 14, middle), (box.right - 14, middle)
        room = box.w - 28 - _VALUE_GAP
        if isinstance(value, bool | float):
            taken = 38.0 if isinstance(value, bool) else right[0] - self._bar_left(box)
        else:
            # Each has half of the room, and what the other leaves of its half.
            spare = room - theme.text_width(canvas, item.label, size)
            taken = min(theme.text_width(canvas, value, size), max(room / 2, spare))
        theme.draw_fitted(canvas, item.label, left, room - taken, size, color=ink, anchor="left")
        lit = theme.INK if selected else self.game.accent
        unlit = (*theme.INK, 60) if selected else theme.RAISED
        if isinstance(value, bool):
            canvas.box(Box(right[0] - 38, middle - 9, 38, 18), lit if value else unlit, radius=9)
            canvas.circle((right[0] - (9 if value else 29), middle), 6, theme.TEXT)
        elif isinstance(value, float):
            pitch = self._bar_pitch(box)
            for notch in range(_BAR_STEPS):
                x = self._bar_left(box) + notch * pitch
                mark = Box(x, middle - 8, pitch * 10 / _BAR_PITCH, 16)
                canvas.box(mark, lit if notch < round(value * _BAR_STEPS) else unlit, radius=2)
        else:
            ink = theme.INK if selected else theme.MUTED
            theme.draw_fitted(canvas, value, right, taken, size, color=ink, anchor="right")

    @property
    def _rows(self) -> int:
        needed = -(-len(self.items) // self._columns)
        return max(1, min(self._most_rows, needed)) if self._grows else self._most_rows

    @property
    def _span(self) -> Vec:
        pitch = self._pitch
        return self._item_size + Vec(pitch.x * (self._columns - 1), pitch.y * (self._rows - 1))

    def _pads(self) -> Sequence[Pad]:
        owners = (self, *(cls for cls in type(self).__mro__ if cls is not GameObject))
        has_player = type(self.player) is int and any("player" in vars(each) for each in owners)
        if has_player and compatibility_of(self.game).menus_heed_player:
            return [self.pad]
        return self.game.pads

    def _top_middle(self) -> Vec:
        width, height = self.game.size
        return Vec(*(self._top or (width / 2, (height - self._span.y) / 2)))

    def _boxes(self) -> dict[int, Box]:
        middle, top = self._top_middle()
        boxes = {}
        for row in range(self._rows):
            first = (self._first_row + row) * self._columns
            count = min(self._columns, len(self.items) - first)
            left = middle - (self._span.x - (self._columns - count) * self._pitch.x) / 2
            for column in range(count):
                corner = (left + column * self._pitch.x, top + row * self._pitch.y)
                boxes[first + column] = Box(*corner, *self._item_size)
        return boxes

    def _neighbour(self, jump: int) -> int:
        count = len(self.items)
        cells = -(-count // self._columns) * self._columns
        for distance in range(1, cells + 1):
            index = (self.selected + jump * distance) % cells
            if abs(jump) > 1:
                index = min(index, count - 1)
            if index < count and self.items[index].enabled:
                return index
        return self.selected

    def _select(self, index: int) -> None:
        if index != self.selected:
            self.selected = index
            self._scroll()
            self.game.audio.play("blip", volume=0.5)

    def _scroll(self) -> None:
        row = self.selected // self._columns
        self._first_row = max(row - self._rows + 1, min(row, self._first_row))

    def _adjust(self, change: int) -> None:
        item = self.items[self.selected] if self.items else None
        if item and item.adjust and item.enabled:
            item.adjust(change)
            self.game.audio.play("blip", volume=0.5)

    def _choose(self) -> None:
        item = self.items[self.selected]
        if item.action and item.enabled:
            self.game.audio.play("select", volume=0.6)
            item.action()
        else:
            self._adjust(1)

    def _bar_left(self, box: Box) -> float:
        return box.right - 11 - _BAR_STEPS * self._bar_pitch(box)

    def _bar_pitch(self, box: Box) -> float:
        if not compatibility_of(self.game).menu_bars_shrink:
            return _BAR_PITCH
        return max(2, min(_BAR_PITCH, box.w // (2 * _BAR_STEPS)))

    def _follow_mouse(self) -> None:
        mouse = self.game.mouse
        if mouse.wheel:
            self._select(self._neighbour(self._columns * (-1 if mouse.wheel > 0 else 1)))
        if mouse.moved == (0, 0) and not mouse.held("left") and not mouse.released("left"):
            return
        left, top, zoom = self._frame
        point = mouse.position / zoom + Vec(left, top)
        boxes = self._boxes()
        index = next((i for i, box in boxes.items() if overlaps(box, point)), None)
        if mouse.pressed("left"):
            self._pressed = index
        if index is None or not self.items[index].enabled:
            return
        self._select(index)
        item = self.items[index]
        value = item.value() if item.value else None
        if self._pressed != index:
            return
        if isinstance(value, float):
            notch = (point.x - self._bar_left(boxes[index])) // self._bar_pitch(boxes[index]) + 1
            change = int(max(0, min(_BAR_STEPS, notch))) - round(value * _BAR_STEPS)
            for _ in range(abs(change) if notch > -2 else 0):
                self._adjust(1 if change > 0 else -1)
        elif mouse.released("left"):
            self._pressed = None
            self._choose()


def lay_out_in(menu: Menu, frame: tuple[float, float, float]) -> None:
    """Have a menu use the left, top and zoom of the screen that it is on, which then draws it."""
    menu._frame = frame
    own_record(menu).drawn_by_scene = True
