"""The buttons of one step as the bits of a number, so that a route is a string of bytes."""

LEFT, UP, RIGHT, DOWN, JUMP, DASH = 1, 2, 4, 8, 16, 32
_BITS = {"left": LEFT, "up": UP, "right": RIGHT, "down": DOWN, "a": JUMP, "b": DASH}


def button_names(buttons: int) -> frozenset[str]:
    return frozenset(name for name, bit in _BITS.items() if buttons & bit)


def heading(buttons: int) -> int:
    return -1 if buttons & LEFT else 1 if buttons & RIGHT else 0


class BitPad:
    """As much of a `Pad` as a controller reads."""

    x = y = now = before = 0

    def hold(self, buttons: int) -> None:
        self.before, self.now = self.now, buttons
        self.x = -1 if buttons & LEFT else 1 if buttons & RIGHT else 0
        self.y = -1 if buttons & UP else 1 if buttons & DOWN else 0

    def held(self, button: str, /) -> bool:
        return self.now & _BITS[button] != 0

    def pressed(self, button: str, /) -> bool:
        return self.now & ~self.before & _BITS[button] != 0
