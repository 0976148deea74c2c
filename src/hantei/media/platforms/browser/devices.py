"""The page's keyboard, mouse, touch and gamepads, turned into the events that the desktop gives."""

import json
from collections.abc import Callable
from typing import Any

from hantei.media.platforms.browser.host import tell_page, worker
from hantei.media.platforms.browser.keys import key_name, place_of, printed_name
from hantei.media.platforms.browser.layout import learnt
from hantei.media.platforms.events import DeviceEvent
from hantei.media.platforms.layouts import Layout
from hantei.media.platforms.text_input import TextEdit, TextRequest, edit_of_key


class Devices:
    """Reads what page/devices.js sent. `to_screen` takes a share of the canvas to screen pixels."""

    def __init__(
        self,
        to_screen: Callable[[float, float], tuple[float, float]],
        fullscreen: Callable[[], bool],
    ) -> None:
        self._to_screen, self._fullscreen = to_screen, fullscreen
        # A key comes up under the name that it went down with, though Shift may have changed since.
        self._held: dict[str, str] = {}
        self._text_request: TextRequest | None = None
        self.layout: Layout = {
            place: name
            for code, key in json.loads(worker.layout()).items()
            if (place := place_of(code)) and (name := printed_name(code, key)) and name != place
        }
        worker.takeEvents()  # What was pressed while the game loaded is not for it.

    def gamepads(self) -> list[int]:
        return list(json.loads(worker.gamepads()))

    def poll(self) -> list[DeviceEvent]:
        events, fullscreen = [], self._fullscreen()
        for fields in json.loads(worker.takeEvents()):
            if fields["kind"] == "edit":
                events.append(DeviceEvent("edit", edit=TextEdit(*fields["edit"])))
            elif fields["kind"] == "editing key":
                key = fields["key"].lower().removeprefix("arrow").replace("enter", "return")
                edit = edit_of_key(key, **fields["modifiers"])
                # The browser has events of its own for the clipboard.
                if edit is not None and edit.kind not in ("copy", "cut", "paste"):
                    events.append(DeviceEvent("edit", edit=edit))
            elif fields["kind"] != "fullscreen":
                events.append(self._translate(**fields))
            elif fields["value"] != fullscreen:
                # The player did it through the browser. F11 makes the game's setting follow.
                fullscreen = fields["value"]
                events += [DeviceEvent("key", "f11", down) for down in (1, 0)]
        return events

    def close_is_pending(self) -> bool:
        return False  # A page is closed without asking.

    def set_text_input(self, request: TextRequest | None) -> None:
        if request == self._text_request:
            return
        self._text_request = request
        if request is None:
            tell_page("text-input", field=None)
            return
        (width, height), (x, y, w, h) = self._to_screen(1, 1), request.box
        field = {
            "focusCount": request.focus_count,
            "box": [x / width, y / height, w / width, h / height],
            "caret": request.caret_x / width,
            "selected": request.selected,
        }
        tell_page("text-input", field=field)

    def copy(self, text: str) -> None:
        tell_page("copy", text=text)

    def _translate(self, kind: str, **fields: Any) -> DeviceEvent:
        if "code" in fields:
            code, key, modified, down = (fields[n] for n in ("code", "key", "modified", "value"))
            place, printed = place_of(code), printed_name(code, key, modified)
            if down and place and printed:
                self.layout = learnt(self.layout, place, printed)
            name = self._held.pop(code, None) or key_name(code, key, modified, self.layout)
            if down:
                self._held[code] = name
            return DeviceEvent(kind, name, down)
        if "position" in fields:
            fields["position"] = self._to_screen(*fields["position"])
        return DeviceEvent(kind, **fields)
