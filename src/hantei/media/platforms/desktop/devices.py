"""Keyboard, mouse, touch and gamepads, turned into plain events."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import pygame
from pygame._sdl2 import controller

from hantei.media.platforms.desktop import text_input
from hantei.media.platforms.desktop.layout import current_layout
from hantei.media.platforms.events import DeviceEvent
from hantei.media.platforms.key_names import (
    GAMEPAD_BUTTONS,
    GAMEPAD_PREFIX,
    GAMEPAD_TRIGGERS,
    key_name,
)
from hantei.media.platforms.layouts import PLACES, is_latin
from hantei.media.platforms.text_input import TextEdit, TextRequest

_AXES = ("x", "y", "aim_x", "aim_y")  # In the order of SDL's controller axes.
_MOUSE_BUTTONS = (None, "left", "middle", "right")
_AXIS_RANGE = 32767


class Devices:
    """Reads SDL's event queue. `to_screen` takes a share of the window to screen pixels."""

    def __init__(
        self,
        to_screen: Callable[[float, float], tuple[float, float]],
        window_size: Callable[[], tuple[int, int]],
    ) -> None:
        self._to_screen = to_screen
        self._window_size = window_size
        self._gamepads: dict[int, Any] = {}
        # By scancode. A key comes up under the name that it went down with, in any layout.
        self._held: dict[int, str] = {}
        self._text = text_input.TextInput()
        self._text_request: TextRequest | None = None
        self.layout = current_layout()
        try:
            controller.init()
            count = controller.get_count()
        except (pygame.error, RuntimeError):
            return  # The keyboard still works where gamepads cannot be read.
        # SDL announces a gamepad only once, which may have been to an earlier window.
        for index in range(count):
            self._open_gamepad(index)

    def gamepads(self) -> list[int]:
        """The gamepads that are plugged in."""
        return list(self._gamepads)

    def poll(self) -> list[DeviceEvent]:
        events = [ours for event in self._text.get_events() for ours in self._translate(event)]
        return [*events, *_as_events(self._text.end_frame())]

    def close_is_pending(self) -> bool:
        return bool(pygame.event.peek((pygame.QUIT, pygame.WINDOWCLOSE)))

    def set_text_input(self, request: TextRequest | None) -> None:
        before, self._text_request = self._text_request, request
        if request is None:
            if before is not None:
                self._text.stop()
            return
        if before is None or before.focus_count != request.focus_count:
            self._text.start(key_is_held=bool(self._held))
        # On every frame, since the window may have been moved or resized.
        x, y, w, h = request.box
        left, top = self._to_window(request.caret_x, y)
        right, bottom = self._to_window(x + w, y + h)
        pygame.key.set_text_input_rect((left, top, max(1, right - left), bottom - top))

    def copy(self, text: str) -> None:
        text_input.copy(text)

    def close(self) -> None:
        self.set_text_input(None)
        for gamepad in self._gamepads.values():
            gamepad.quit()
        self._gamepads.clear()

    def _translate(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        kind = event.type
        if kind in (pygame.QUIT, pygame.WINDOWCLOSE):
            yield DeviceEvent("close")
        elif kind == pygame.WINDOWFOCUSLOST:
            yield DeviceEvent("blur")
        elif kind in (pygame.KEYDOWN, pygame.KEYUP):
            yield from self._key(event)
        elif kind == pygame.KEYMAPCHANGED:
            self.layout = current_layout()
        elif kind in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            if self._text.active:
                yield from _as_events(self._text.translate(event))
        elif kind in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            yield from self._mouse(event)
        elif kind == pygame.MOUSEWHEEL:
            yield DeviceEvent("wheel", value=event.y)
        elif kind in (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP):
            position = self._to_screen(event.x, event.y)
            yield DeviceEvent("touch", "", kind != pygame.FINGERUP, event.finger_id, position)
        else:
            yield from self._gamepad(event)

    def _key(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        scancode, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
        key = scancode or -event.key  # An event that a program has posted may have no scancode.
        name = self._held.pop(key, None) or key_name(event.key, scancode)
        if event.type == pygame.KEYUP:
            self._text.key_up(name, others_held=bool(self._held))
            yield DeviceEvent("key", name, 0)
            return
        if self._text.active and self._text.takes_key(name):
            return
        if name == "return" and modifiers & pygame.KMOD_ALT:
            name = "f11"
        self._held[key] = name
        yield DeviceEvent("key", name, 1)
        if self._text.active:
            letter = (
                name if is_latin(name) else PLACES.get(scancode, name)
            )  # For Ctrl+V in Russian.
            yield from _as_events(self._text.key_down(letter, modifiers))

    def _to_window(self, x: float, y: float) -> tuple[int, int]:
        """The reverse of `to_screen`, in the window's own units."""
        (left, top), (right, bottom) = self._to_screen(0, 0), self._to_screen(1, 1)
        width, height = self._window_size()
        return round((x - left) / (right - left) * width), round(
            (y - top) / (bottom - top) * height
        )

    def _mouse(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        # SDL repeats a finger as a mouse; the finger's own event is enough.
        if getattr(event, "touch", False):
            return
        width, height = self._window_size()
        position = self._to_screen(event.pos[0] / width, event.pos[1] / height)
        if event.type == pygame.MOUSEMOTION:
            yield DeviceEvent("mouse", position=position)
        elif event.button < len(_MOUSE_BUTTONS) and (name := _MOUSE_BUTTONS[event.button]):
            yield DeviceEvent("mouse", name, event.type == pygame.MOUSEBUTTONDOWN, 0, position)

    def _open_gamepad(self, index: int) -> int | None:
        try:
            gamepad = controller.Controller(index)
            device: int = gamepad.as_joystick().get_instance_id()
        except (pygame.error, RuntimeError):
            return None  # A joystick with no mapping, or one that has been unplugged again.
        self._gamepads[device] = gamepad
        return device

    def _gamepad(self, event: pygame.Event) -> Iterator[DeviceEvent]:
        kind = event.type
        if kind == pygame.CONTROLLERDEVICEADDED:
            if (device := self._open_gamepad(event.device_index)) is not None:
                yield DeviceEvent("plugged", device=device)
        elif kind == pygame.CONTROLLERDEVICEREMOVED:
            if gone := self._gamepads.pop(event.instance_id, None):
                gone.quit()
            yield DeviceEvent("unplugged", device=event.instance_id)
        elif kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            if name := GAMEPAD_BUTTONS.get(event.button):
                down = kind == pygame.CONTROLLERBUTTONDOWN
                yield DeviceEvent("gamepad", GAMEPAD_PREFIX + name, down, event.instance_id)
        elif kind == pygame.CONTROLLERAXISMOTION:
            value = max(-1.0, event.value / _AXIS_RANGE)
            if name := GAMEPAD_TRIGGERS.get(event.axis):
                yield DeviceEvent("gamepad", GAMEPAD_PREFIX + name, value > 0.4, event.instance_id)
            elif 0 <= event.axis < len(_AXES):
                yield DeviceEvent("axis", _AXES[event.axis], value, event.instance_id)


def _as_events(edits: Iterable[TextEdit]) -> Iterator[DeviceEvent]:
    return (DeviceEvent("edit", edit=edit) for edit in edits)
