"""The player's choices: volumes, full screen, shake and keys. They live in the saved data."""

from collections.abc import Iterable, Mapping, Sequence

from hantei.engine.checks import finite, unknown
from hantei.engine.input.step_input import BUTTONS
from hantei.engine.saves.language_choice import LanguageChoice
from hantei.engine.saves.section import SavedGame, engine_section, engine_value
from hantei.media.platforms.key_names import GAMEPAD_PREFIX, check_key_name

_PlayerKeys = Mapping[str, str | Iterable[str]]
Keys = _PlayerKeys | Sequence[_PlayerKeys]
Bindings = dict[str, list[str]]

_ONE_PLAYER = {
    "left": "left,a",
    "up": "up,w",
    "right": "right,d",
    "down": "down,s",
    "a": "space,z",
    "b": "left shift,right shift",
    "x": "x",
    "y": "c",
    "l": "q",
    "r": "e",
    "start": "return,p",
}
_SECOND_PLAYER = dict(zip(BUTTONS, "awdsfgrtvbh", strict=True))


class _Switch:
    def __init__(self, default: bool) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings | None", owner: type) -> bool:
        value = settings and engine_value(settings._game, "settings", self._name)
        return value if isinstance(value, bool) else self._default

    def __set__(self, settings: "Settings", value: bool) -> None:
        engine_section(settings._game, "settings")[self._name] = bool(value)


class _Volume:
    def __init__(self, default: float) -> None:
        self._default = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings | None", owner: type) -> float:
        value = settings and engine_value(settings._game, "settings", self._name)
        return value if isinstance(value, int | float) and 0 <= value <= 1 else self._default

    def __set__(self, settings: "Settings", value: float) -> None:
        volume = round(max(0.0, min(1.0, finite(self._name, value))), 2)
        engine_section(settings._game, "settings")[self._name] = volume


class Settings:
    """`game.settings`: the player's choices, which are saved and take effect at once.

    Attributes:
        music_volume: From 0 to 1.
        effects_volume: From 0 to 1.
        fullscreen: Whether the window fills the screen.
        shake: Whether the camera may shake.
    """

    music_volume = _Volume(0.7)
    effects_volume = _Volume(0.8)
    fullscreen = _Switch(False)
    shake = _Switch(True)

    def __init__(self, game: SavedGame, keys: Keys | None, language: LanguageChoice) -> None:
        self._game, self._language = game, language
        self._defaults: list[Bindings] = [
            {button: [GAMEPAD_PREFIX + button] for button in BUTTONS} for _ in game.pads
        ]
        for player, table in zip(
            range(len(game.pads)), (_ONE_PLAYER, _SECOND_PLAYER), strict=False
        ):
            for button, names in table.items():
                _assign(self._defaults, player, button, names.split(","))
        chosen = [keys] if isinstance(keys, Mapping) else list(keys or ())
        if len(chosen) > len(game.pads):
            raise ValueError(f"Keys for {len(chosen)} players need players={len(chosen)}.")
        for player, own in enumerate(chosen):
            for button, given in own.items():
                _assign(self._defaults, player, button, _checked(given))

    @property
    def language(self) -> str:
        """The code of the language that text is shown in, such as "ja"."""
        return self._language.current

    @language.setter
    def language(self, code: str) -> None:
        self._language.choose(code)

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes that the options screen offers, the game's own first."""
        return self._language.choices

    def keys(self, button: str, player: int = 0) -> list[str]:
        """The keys, such as "space", and gamepad buttons, such as "pad a", that press a button.

        `player` counts from 0.
        """
        if button not in BUTTONS:
            raise unknown("button", button, BUTTONS)
        return self._bindings()[player][button]

    def rebind(self, button: str, key: str, player: int = 0) -> None:
        """Make a key or gamepad button press `button`, in place of the others of its sort.

        If that leaves another button with nothing, the two swap.

        `player` counts from 0.
        """
        [key] = _checked(key)
        bindings = self._bindings()
        freed = [n for n in self.keys(button, player) if _on_gamepad(n) == _on_gamepad(key)]
        losers = [
            (number, name)
            for number, table in enumerate(bindings)
            for name in BUTTONS
            if key in table[name] and (number == player or not _on_gamepad(key))
        ]
        _assign(bindings, player, button, [key])
        for number, name in losers:
            if not any(_on_gamepad(n) == _on_gamepad(key) for n in bindings[number][name]):
                bindings[number][name] = sorted(bindings[number][name] + freed[:1], key=_on_gamepad)
        engine_section(self._game, "settings")["keys"] = bindings

    def reset_keys(self) -> None:
        """Go back to the game's own keys."""
        engine_section(self._game, "settings").pop("keys", None)

    def _bindings(self) -> list[Bindings]:
        stored = engine_value(self._game, "settings", "keys")
        stored = stored if isinstance(stored, list) else []
        bindings = []
        for player, defaults in enumerate(self._defaults):
            own = stored[player] if player < len(stored) else None
            own = own if isinstance(own, dict) else {}
            bindings.append(
                {b: list(own[b] if _is_names(own.get(b)) else defaults[b]) for b in BUTTONS}
            )
        return bindings


def bindings_of(settings: Settings) -> list[Bindings]:
    """For each player, the keys of each button."""
    return settings._bindings()


def _is_names(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(name, str) for name in value)


def _on_gamepad(name: str) -> bool:
    return name.startswith(GAMEPAD_PREFIX)


def _checked(names: str | Iterable[str]) -> list[str]:
    return [check_key_name(name) for name in ([names] if isinstance(names, str) else names)]


def _assign(bindings: list[Bindings], player: int, button: str, names: list[str]) -> None:
    """Give `names` to one button alone. Players share the keyboard, but not a gamepad."""
    if button not in BUTTONS:
        raise unknown("button", button, BUTTONS)
    for number, table in enumerate(bindings):
        taken = [name for name in names if number == player or not _on_gamepad(name)]
        for other in table:
            table[other] = [name for name in table[other] if name not in taken]
    sorts = {_on_gamepad(name) for name in names}
    kept = [name for name in bindings[player][button] if _on_gamepad(name) not in sorts]
    bindings[player][button] = sorted(names + kept, key=_on_gamepad)
