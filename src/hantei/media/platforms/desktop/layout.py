"""The keyboard layout that is in use, as SDL has it."""

import pygame

from hantei.media.platforms.key_names import SCANCODE_BIT, key_name
from hantei.media.platforms.layouts import PLACES, Layout

# Latin, Greek, Cyrillic, Hebrew, Arabic, the scripts of India, Thai and Georgian; and dead keys.
_KEY_CODES = (*range(0x21, 0x1100), *(SCANCODE_BIT | scancode for scancode in PLACES))


def current_layout() -> Layout:
    # pygame has no call for this. But its table of keys, indexed by a key code, gives the item at
    # that key's scancode.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    layout = {}
    for code in _KEY_CODES:
        place = PLACES.get(scancode_of[code])
        if place is not None and (name := key_name(code)) != place:
            layout[place] = name
    return layout
