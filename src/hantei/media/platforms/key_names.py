"""The names of keys and gamepad buttons, as they are written in bindings."""

from types import MappingProxyType

import pygame

from hantei._suggest import did_you_mean

GAMEPAD_PREFIX = "pad "
# Esc always leaves, and the function keys belong to the debugger and the window.
RESERVED_KEYS = frozenset({"escape", *(f"f{number}" for number in range(1, 13))})

GAMEPAD_BUTTONS = MappingProxyType(
    {
        pygame.CONTROLLER_BUTTON_A: "a",
        pygame.CONTROLLER_BUTTON_B: "b",
        pygame.CONTROLLER_BUTTON_X: "x",
        pygame.CONTROLLER_BUTTON_Y: "y",
        pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "l",
        pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "r",
        pygame.CONTROLLER_BUTTON_START: "start",
        pygame.CONTROLLER_BUTTON_BACK: "back",
        pygame.CONTROLLER_BUTTON_LEFTSTICK: "l3",
        pygame.CONTROLLER_BUTTON_RIGHTSTICK: "r3",
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
        pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    }
)
GAMEPAD_TRIGGERS = MappingProxyType(
    {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "l2", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "r2"}
)


def key_name(code: int) -> str:
    """The name of one of pygame's key codes. The two Enter keys share one."""
    if code == pygame.K_KP_ENTER:
        return "return"
    # Letters outside the US layout have no name in pygame's table, but their code is the letter.
    return pygame.key.name(code) or (chr(code) if 160 < code < 0xD800 else f"key {code}")


def check_key_name(name: str) -> str:
    """`name` in its usual spelling, or a ValueError that suggests the right one."""
    known = {key_name(getattr(pygame, key)) for key in dir(pygame) if key.startswith("K_")}
    known |= {GAMEPAD_PREFIX + n for n in (*GAMEPAD_BUTTONS.values(), *GAMEPAD_TRIGGERS.values())}
    usual = str(name).lower()
    usual = {"enter": "return", " ": "space"}.get(usual, usual)
    if usual in RESERVED_KEYS:
        raise ValueError(f"The key {name!r} is kept for the engine. Choose another.")
    if usual not in known and len(usual) != 1 and not usual.startswith("key "):
        raise ValueError(f"There is no key called {name!r}.{did_you_mean(usual, known)}")
    return usual
