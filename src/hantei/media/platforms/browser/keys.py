"""A browser's keys under the names that they have on the desktop, so that bindings carry over."""

import re

from hantei.media.platforms.layouts import Layout

# By `KeyboardEvent.code`, which is a key's place on a US keyboard.
_PRINTING = {
    "Backquote": "`",
    "Backslash": "\\",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Comma": ",",
    "Equal": "=",
    "Minus": "-",
    "Period": ".",
    "Quote": "'",
    "Semicolon": ";",
    "Slash": "/",
}
_OTHERS = {
    "ArrowDown": "down",
    "ArrowLeft": "left",
    "ArrowRight": "right",
    "ArrowUp": "up",
    "AltLeft": "left alt",
    "AltRight": "right alt",
    "CapsLock": "caps lock",
    "ContextMenu": "context menu",
    "ControlLeft": "left ctrl",
    "ControlRight": "right ctrl",
    "Enter": "return",
    "MetaLeft": "left meta",
    "MetaRight": "right meta",
    "NumpadAdd": "[+]",
    "NumpadDecimal": "[.]",
    "NumpadDivide": "[/]",
    "NumpadEnter": "return",
    "NumpadEqual": "equals",
    "NumpadMultiply": "[*]",
    "NumpadSubtract": "[-]",
    "PageDown": "page down",
    "PageUp": "page up",
    "PrintScreen": "print screen",
    "ScrollLock": "scroll lock",
    "ShiftLeft": "left shift",
    "ShiftRight": "right shift",
    "Pause": "break",
    "NumpadComma": "[,]",
    "IntlRo": "ro",
    "IntlYen": "yen",
    "Convert": "henkan",
    "NonConvert": "muhenkan",
    "KanaMode": "kana",
    "Lang1": "kana hangul",
    "Lang2": "eisu hanja",
    "Lang3": "katakana",
    "Lang4": "hiragana",
    "Lang5": "zenkaku",
    "AudioVolumeUp": "volume up",
    "AudioVolumeDown": "volume down",
    "AudioVolumeMute": "mute",
    "MediaPlayPause": "play",
    "MediaStop": "stop playing",
    "MediaTrackNext": "next track",
    "MediaTrackPrevious": "last track",
    **{f"Numpad{digit}": f"[{digit}]" for digit in range(10)},
    **{f"Digit{digit}": str(digit) for digit in range(10)},
}
_SAME = re.compile(r"Backspace|Delete|End|Escape|F[12]?\d|Help|Home|Insert|NumLock|Space|Tab")


def place_of(code: str) -> str | None:
    """For a key whose letter depends on the layout."""
    return _PRINTING.get(code) or (code[3].lower() if re.fullmatch("Key[A-Z]", code) else None)


def printed_name(code: str, key: str, modified: bool = False) -> str | None:
    """What the layout prints on a key, unless an input method, Shift or AltGr hides it."""
    if key == "Dead" and not modified and (place := place_of(code)):
        return f"accent {place}"
    shows = len(key) == 1 and key.isprintable() and key != " " and not modified
    return key.lower() if shows and code not in _OTHERS and len(key.lower()) == 1 else None


def key_name(code: str, key: str, modified: bool, layout: Layout) -> str:
    """The name of the key with this `KeyboardEvent.code` and `.key`.

    >>> key_name("KeyW", "z", False, {}), key_name("Slash", "?", True, {})
    ('z', '/')
    """
    if name := _OTHERS.get(code) or printed_name(code, key, modified):
        return name
    if place := place_of(code):
        return layout.get(place, place)
    code = code or key
    return code.lower() if _SAME.fullmatch(code) else f"key {code.lower()}"
