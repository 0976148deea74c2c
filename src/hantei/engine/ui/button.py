"""A button on the screen, for the mouse and for fingers."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from hantei.engine.core.game_object import GameObject
from hantei.engine.core.object_record import record_of
from hantei.engine.core.scene import Scene, scene_state
from hantei.engine.input.pad import Mouse, buttons_of, finger_lifted, pressed_points
from hantei.engine.input.step_input import button_bits
from hantei.engine.ui import theme
from hantei.geometry import Box, overlaps

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas


class Button(GameObject):
    """A button fixed on the screen. Several fingers can hold several buttons at once.

    Args:
        box: Where it is, in screen pixels.
        label: Its text. With none, a button that presses a direction shows an arrow.
        presses: A pad button or action that is held while this is.
        on_click: Called when it is pressed and then let go.
        **attributes: Any attribute of a `GameObject`, such as `color` or `image`.

    Attributes:
        enabled: A disabled button is dimmed and ignores the mouse and fingers.
        held: Whether the mouse or a finger is pressing it.
    """

    kind = None
    parallax = 0
    order = 1000
    enabled: bool = True
    held: bool = False

    def __init__(
        self,
        box: Box,
        label: str = "",
        *,
        presses: str | None = None,
        on_click: Callable[[], object] | None = None,
        **attributes: Any,
    ) -> None:
        x, y, w, h = (box.x, box.y, box.w, box.h) if isinstance(box, Box) else box
        super().__init__(x, y, size=(w, h), **attributes)
        self.label, self.presses, self.on_click = label, presses, on_click
        self._armed = self._pointed_at = False

    def remove(self) -> None:
        if record_of(self).present:
            state = scene_state(self.scene)
            state.buttons = [each for each in state.buttons if each != self._read_pointer]
        super().remove()

    def draw(self, canvas: "Canvas") -> None:
        if self.image is not None or self.animations:
            super().draw(canvas)
            return
        accent = self.color or self.game.accent
        down = self.enabled and (self.held or bool(self.presses and self.pad.held(self.presses)))
        face = self.bounds.moved(0, 2 if down else 0)
        ink = theme.INK if down else theme.TEXT if self.enabled else theme.FADED
        canvas.box(face, accent if down else (*theme.PANEL, 190), radius=8)
        rim = accent if down or self._pointed_at else theme.MUTED if self.enabled else theme.RAISED
        canvas.box(face, rim, width=2, radius=8)
        if not self.label and self.presses in theme.ARROWS:
            angle = theme.ARROWS[self.presses]
            theme.draw_arrow(canvas, face.center, angle, min(face.w, face.h) / 4.5, ink)
        else:
            size = 24 if face.h >= 48 else 16 if face.h >= 22 else 8
            theme.draw_fitted(
                canvas, self.label, face.center, face.w - 10, size, color=ink, anchor="center"
            )

    def __hantei_join__(self, scene: Scene) -> None:
        self._bits = button_bits(buttons_of(scene.pad, self.presses)) if self.presses else 0
        super().__hantei_join__(scene)
        scene_state(scene).buttons.append(self._read_pointer)

    def _read_pointer(self, mouse: Mouse) -> tuple[int, int]:
        """Follow the mouse and fingers, and return its player and the pad bits it holds."""
        usable, box = self.enabled and self.visible and not self.removed, self.bounds
        was_held = self.held
        self._pointed_at = usable and not mouse.touches and overlaps(box, mouse.position)
        self.held = usable and any(overlaps(box, point) for point in pressed_points(mouse))
        if self.held and not was_held:
            self._armed = mouse.pressed("left") or bool(mouse.touches)
        let_go = self._pointed_at or finger_lifted(mouse)
        if was_held and not self.held and usable and self._armed and let_go and self.on_click:
            self.on_click()
        return self.player, self._bits if self.held else 0
