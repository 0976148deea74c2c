"""Catching the key that a player wants for a button."""

from dataclasses import dataclass, field


@dataclass
class Rebinding:
    """What the Keys screen and the devices tell each other.

    Attributes:
        waiting: Whether the next key goes to the screen, and not to the button that it presses.
        key: The key or gamepad button that was caught on this step, or "".
        uses: What the game calls each button, such as "Jump" for "a".
    """

    waiting: bool = False
    key: str = ""
    uses: dict[str, str] = field(default_factory=dict)
