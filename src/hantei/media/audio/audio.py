"""The public face of sound: finds sounds by name, checks arguments, and calls the player."""

import os
from contextlib import AbstractContextManager
from typing import Any

from hantei.media.assets.library import Assets
from hantei.media.audio.checks import checked_fade, checked_pan, checked_place, checked_volume
from hantei.media.audio.music import Music, Track, check_loop_points
from hantei.media.audio.player import Player
from hantei.media.audio.sound import Sound
from hantei.media.audio.voice import Voice
from hantei.media.graphics.surfaces import FilePath


class Audio:
    """Plays effects and music. Without a sound device it plays nothing, and warns once.

    Args:
        assets: Where sounds given by name are found.
        silent: Never open the device. Missing and misspelt sounds are still reported.
        voices: The most effects heard at once. One more takes the place of the oldest.
            As many loops are heard beside them: the loudest.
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
        return self._player.effects.volume

    @effects_volume.setter
    def effects_volume(self, volume: float) -> None:
        self._player.effects.set_volume(checked_volume("effects_volume", volume))

    @property
    def music_volume(self) -> float:
        """The volume of the music, from 0 to 1."""
        return self._player.music.volume

    @music_volume.setter
    def music_volume(self, volume: float) -> None:
        self._player.music.set_volume(checked_volume("music_volume", volume))

    def play(
        self,
        sound: Sound | FilePath,
        volume: float = 1,
        *,
        pitch: float = 1,
        pan: float = 0,
        loop: bool = False,
        fade: float = 0,
        at: Any = None,
        reach: float | None = None,
    ) -> Voice:
        """Play an effect. Keep the `Voice` that it returns to stop, fade, pan or move it.

        Args:
            sound: A `Sound`, a file's name, or a built-in effect's name such as "coin".
            volume: From 0 to 1.
            pitch: 2 is an octave higher and twice as fast. From 0.125 to 8.
            pan: From -1 (left) to 1 (right).
            loop: Repeat it until it is stopped, its scene ends, or the object that it follows is
                removed. It waits while another scene is on top.
            fade: Seconds over which it fades in.
            at: A point of the world that it comes from, or an object or body that it follows.
            reach: How many pixels from the middle of the view a placed sound dies away at. By
                default, the length of the view's diagonal.

        >>> hum = Audio(silent=True).play("charge", loop=True)
        >>> hum.pan = -0.5
        >>> hum.stop(fade=0.3)
        """
        sound, volume = self._find(sound), checked_volume("volume", volume)
        if not 0.125 <= pitch <= 8:
            raise ValueError(f"pitch must be from 0.125 to 8 (1 is unchanged), not {pitch}.")
        if reach is not None and not reach > 0:
            raise ValueError(f"reach is in pixels, and above 0, not {reach}.")
        pan, fade, at = checked_pan(pan), checked_fade(fade), checked_place(at)
        voice = Voice(sound, volume, pitch, pan, bool(loop), fade, at, reach)
        self._player.play(voice)
        return voice

    def play_music(
        self,
        sound: Sound | FilePath,
        loop: bool = True,
        fade: float = 0,
        *,
        volume: float = 1,
        intro: Sound | FilePath | None = None,
        loop_start: float = 0,
        loop_end: float | None = None,
    ) -> None:
        """Play music in place of what was playing, cross-fading over `fade` seconds.

        Asking for the loop that is already playing lets it play on, at the new volume, so every
        scene can name its music when it starts.

        Args:
            sound: A `Sound`, or a file's name. A file is streamed.
            loop: Whether it starts again at its end.
            fade: In seconds.
            volume: From 0 to 1.
            intro: Another sound or file, which plays once before it, with no gap.
            loop_start: The second of `sound` that each repeat starts from.
            loop_end: The second at which it goes back there. By default, its end.
        """
        check_loop_points(loop, loop_start, loop_end)
        intro = None if intro is None else self._find(intro)
        track = Track(self._find(sound), bool(loop), intro, loop_start, loop_end)
        self._player.music.play(Music(track, checked_volume("volume", volume)), checked_fade(fade))

    def pause_music(self, fade: float = 0) -> None:
        """Fade the music out over `fade` seconds, and keep its place for `resume_music`."""
        self._player.music.set_paused(True, checked_fade(fade))

    def resume_music(self, fade: float = 0) -> None:
        """Go on from where the music was paused, fading in over `fade` seconds."""
        self._player.music.set_paused(False, checked_fade(fade))

    def stop_music(self, fade: float = 0) -> None:
        """Stop the music, fading it out over `fade` seconds."""
        self._player.music.stop(checked_fade(fade))

    def stop_effects(self) -> None:
        """Stop every effect that is playing, loops too."""
        self._player.stop_effects()

    def muted(self) -> AbstractContextManager[None]:
        """In a `with` block, nothing new is heard. Afterwards, music and loops catch up."""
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
    """For the engine, which opens a game's sound late, steps it and rewinds it."""
    return audio._player
