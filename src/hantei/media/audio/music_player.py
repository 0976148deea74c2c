"""Keeps the music that is heard in line with what the game has asked for."""

from hantei.media.audio.music import Music
from hantei.media.audio.output import SHORTEST_FADE, Output
from hantei.media.platforms.interfaces import Channel


class MusicPlayer:
    """One track at a time, and those that are still fading out.

    Attributes:
        wanted: What was last asked for, whether or not it is heard.
    """

    def __init__(self, output: Output) -> None:
        self._output = output
        self.wanted: Music | None = None
        self.volume = 1.0
        self._heard: Music | None = None
        self._channel: Channel | None = None
        self._channels: list[Channel] = []  # That one, and those that are fading out.

    def play(self, music: Music, fade: float = 0) -> None:
        speaker = self._output.speaker()
        if speaker is None:
            self.wanted = music
        elif music.track.loop and self._is_playing(music):
            self._adjust(music, fade)
        else:
            silent = fade > 0 or music.paused
            # Started first, so that a damaged file leaves the old music playing.
            channel = speaker.play_music(music.track, 0 if silent else music.volume, self.volume)
            self.stop(fade)
            self._channel, self._heard = channel, music
            self._channels = [each for each in (*self._channels, channel) if each and each.playing]
            self._adjust(music, fade)

    def stop(self, fade: float = 0) -> None:
        self.wanted = None
        if self._output.live:
            if self._channel:
                self._output.fade_out(self._channel, fade)
            self._channel = self._heard = None

    def set_paused(self, paused: bool, fade: float) -> None:
        if self.wanted is not None and self.wanted.paused != paused:
            self.wanted = self.wanted._replace(paused=paused)
            if self._output.live:
                self._adjust(self.wanted, fade)

    def set_volume(self, volume: float) -> None:
        self.volume = volume
        for channel in self._channels:
            channel.set_sides(volume, volume)

    def catch_up(self) -> None:
        """After a mute or a rewind. Music that plays only once is not begun again."""
        music = self.wanted
        if not self._output.live:
            return
        if music is not None and self._is_playing(music):
            if music != self._heard:
                self._adjust(music, 0)
        elif music is not None and music.track.loop:
            self.play(music)
        else:
            self.stop()
            self.wanted = music

    def close(self) -> None:
        for channel in self._channels:
            channel.stop()
        self.wanted = self._heard = self._channel = None
        self._channels = []

    def _is_playing(self, music: Music) -> bool:
        heard, channel = self._heard, self._channel
        return bool(heard and heard.track == music.track and channel and channel.playing)

    def _adjust(self, music: Music, fade: float) -> None:
        self.wanted = music
        if self._channel is None:
            return
        self._heard = music
        if music.paused:
            self._channel.pause(max(fade, SHORTEST_FADE))
        else:
            self._channel.fade_to(music.volume, max(fade, SHORTEST_FADE))
