"""What the player does, in the same terms on every platform."""

from typing import NamedTuple

from hantei.media.platforms.text_input import TextEdit


class DeviceEvent(NamedTuple):
    """Something that the player did.

    | kind | name | value | device |
    | --- | --- | --- | --- |
    | key | such as "space" or "f1" | 1 down, 0 up | |
    | gamepad | such as "pad a" | 1 down, 0 up | the gamepad |
    | button | such as "a", on a touch screen | 1 down, 0 up | |
    | stick | aim_x or aim_y, on a touch screen | -1 to 1 | |
    | axis | x, y, aim_x or aim_y | -1 to 1 | the gamepad |
    | plugged, unplugged | | | the gamepad |
    | mouse | left, middle, right, or empty for a move | 1 down, 0 up | |
    | wheel | | notches | |
    | touch | | 1 down or moved, 0 up | the finger |
    | edit | | | |
    | blur, close | | | |

    `position` is in the game's screen pixels, for mouse and touch. `edit` is what was done to a
    text field.
    """

    kind: str
    name: str = ""
    value: float = 0
    device: int = 0
    position: tuple[float, float] = (0, 0)
    edit: TextEdit | None = None
