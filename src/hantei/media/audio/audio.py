"""The public face of sound: finds sounds by name, checks arguments, and calls the player."""

import math
import os
from contextlib import AbstractContextManager

from hantei.media.assets.library import Assets
from hantei.media.audio.player import Music, Player
from hantei.media.audio.sound import Sound
from hantei.media.graphics.surfaces import FilePath


class Audio:
    """Plays effects and music. Without a sound device it plays nothing, and warns once.

    Args:
        assets: Where sounds given by name are found.
        silent: Never open the device. Missing and misspelt sounds are still reported.
        voices: The most effects heard at once. One more takes the place of the oldest.
    """

    def __init__(
        self, assets: Assets | None = None, silent: bool = False, *, voices: int = 12
    ) -> None:
        if not 1 <= voices <= 64:
            raise ValueError(f"voices must be from 1 to 64, not {voices}.")
        self._assets = Assets() if assets is None else assets
        self._player = Player(voices)
        if not silent:
            self._player.open()

    @property
    def effects_volume(self) -> float:
        """The volume of all effects, from 0 to 1. It changes those now playing too."""
        return self._player.effects_volume

    @effects_volume.setter
    def effects_volume(self, volume: float) -> None:
        self._player.set_effects_volume(_checked_volume("effects_volume", volume))

    @property
    def music_volume(self) -> float:
        """The volume of the music, from 0 to 1."""
        return self._player.music_volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._player.set_music_volume(_checked_volume("music_volume", volume))

    def play(
        self, sound: Sound | FilePath, volume: float = 1, *, pitch: float = 1, pan: float = 0
    ) -> None:
        """Play an effect once.

        Args:
            sound: A `Sound`, a file's name, or a built-in effect's name such as "coin".
            volume: From 0 to 1.
            pitch: 2 is an octave higher and twice as fast. From 0.125 to 8.
            pan: From -1 (left) to 1 (right).
        """
        sound, volume = self._find(sound), _checked_volume("volume", volume)
        if not 0.125 <= pitch <= 8:
            raise ValueError(f"pitch must be from 0.125 to 8 (1 is unchanged), not {pitch}.")
        if math.isnan(pan):
            raise ValueError("pan must be from -1 (left) to 1 (right), not nan.")
        self._player.play(sound, volume, pitch, min(max(pan, -1), 1))

    def play_music(
        self, sound: Sound | FilePath, loop: bool = True, fade: float = 0, *, volume: float = 1
    ) -> None:
        """Play music in place of what was playing, cross-fading over `fade` seconds.

        Asking for the loop that is already playing lets it play on, so every scene can
        name its music when it starts.

        Args:
            sound: A `Sound`, or a file's name.
            loop: Whether it starts again at its end.
            fade: In seconds.
            volume: From 0 to 1.
        """
        sound, volume = self._find(sound), _checked_volume("volume", volume)
        _check_fade(fade)
        self._player.play_music(Music(sound, loop, volume), fade)

    def stop_music(self, fade: float = 0) -> None:
        """Stop the music, fading it out over `fade` seconds."""
        _check_fade(fade)
        self._player.stop_music(fade)

    def stop_effects(self) -> None:
        """Stop every effect that is playing."""
        self._player.stop_effects()

    def muted(self) -> AbstractContextManager[None]:
        """In a `with` block, nothing new is heard. Afterwards the music is the last asked for."""
        return self._player.muted()

    def close(self) -> None:
        """Stop everything, for good. Another `Audio` in the same program plays on."""
        self._player.close()

    def _find(self, sound: Sound | FilePath) -> Sound:
        if isinstance(sound, Sound):
            return sound
        if isinstance(sound, (str, os.PathLike)):
            return self._assets.sound(sound)
        raise TypeError(f"sound must be an ht.Sound or a name, not {sound!r}.")

    def __deepcopy__(self, memo: object) -> "Audio":
        return self


def player_of(audio: Audio) -> Player:
    """For the engine, which opens a game's sound late, mutes it and rewinds its music."""
    return audio._player


def _checked_volume(name: str, volume: float) -> float:
    # Ten steps of 0.1 land a hair outside the range; 50 is a mistake.
    if not -1 < volume < 2:
        raise ValueError(f"{name} goes from 0 to 1, not {volume}.")
    return float(min(max(volume, 0), 1))


def _check_fade(fade: float) -> None:
    if not 0 <= fade <= 60:
        raise ValueError(f"fade is in seconds, from 0 to 60, not {fade}.")
