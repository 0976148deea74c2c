"""An input method's unfinished text, whole.

SDL's TEXTEDITING holds 31 bytes, which is ten kana. Longer text comes in another event, which
pygame passes on empty, so that is read from SDL itself.
"""

import ctypes
import sys
from functools import cache

import pygame

TEXTEDITING_EXT = 0x305
_PEEK = 1
_EVENT_BYTES = 56


class EditingEvent(ctypes.Structure):
    """SDL_TextEditingExtEvent, padded to the size of any event."""

    _fields_ = (
        ("header", ctypes.c_uint32 * 3),
        ("text", ctypes.c_void_p),
        ("start", ctypes.c_int32),
        ("length", ctypes.c_int32),
        ("padding", ctypes.c_byte * (_EVENT_BYTES - 16 - 2 * ctypes.sizeof(ctypes.c_void_p))),
    )


@cache
def sdl_library() -> ctypes.CDLL | None:
    """The one that pygame has loaded. Outside Windows, its modules lead to what they link."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.event.__file__)
        sdl.SDL_free.argtypes = [ctypes.c_void_p]
    except (OSError, AttributeError):
        return None
    return sdl if pygame.get_sdl_version()[0] == 2 else None


def enable() -> None:
    if (sdl := sdl_library()) is not None:
        sdl.SDL_SetHint(b"SDL_IME_SUPPORT_EXTENDED_TEXT", b"1")


def get_events() -> list[pygame.Event]:
    """As `pygame.event.get`, with a TEXTEDITING event for each long composition."""
    sdl = sdl_library()
    if sdl is None:
        return pygame.event.get()
    pygame.event.pump()
    count = max(0, sdl.SDL_PeepEvents(None, 0, _PEEK, TEXTEDITING_EXT, TEXTEDITING_EXT))
    waiting = (EditingEvent * count)()
    if count:
        sdl.SDL_PeepEvents(waiting, count, _PEEK, TEXTEDITING_EXT, TEXTEDITING_EXT)
    events = pygame.event.get(pump=False)
    places = [place for place, event in enumerate(events) if event.type == TEXTEDITING_EXT]
    for place, whole in zip(places, waiting, strict=False):
        text = ctypes.string_at(whole.text).decode(errors="replace") if whole.text else ""
        sdl.SDL_free(whole.text)
        fields = {"text": text, "start": whole.start, "length": whole.length}
        events[place] = pygame.Event(pygame.TEXTEDITING, fields)
    return events
