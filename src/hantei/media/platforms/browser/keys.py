"""A browser's keys under the names that they have on the desktop, so that bindings carry over."""

import re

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
    "ContextMenu": "compose",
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
    **{f"Numpad{digit}": f"[{digit}]" for digit in range(10)},
    **{f"Digit{digit}": str(digit) for digit in range(10)},
}
_LAST_LATIN = "\u024f"


def key_name(code: str, key: str, shift: bool = False) -> str:
    """The name of the key with this `KeyboardEvent.code` and `.key`.

    A key is named for what the player's layout prints on it. Where that is no Latin character, or
    an input method or Shift hides it, it is named for its place.

    >>> key_name("KeyW", "z"), key_name("KeyZ", "я"), key_name("Slash", "?", shift=True)
    ('z', 'z', '/')
    """
    place = _PRINTING.get(code) or (code[3].lower() if re.fullmatch("Key[A-Z]", code) else None)
    printed = len(key) == 1 and " " < key <= _LAST_LATIN and (key.isalpha() or not shift)
    if code in _OTHERS:
        return _OTHERS[code]
    if printed:
        return key.lower()
    return place or (code or key).lower()
