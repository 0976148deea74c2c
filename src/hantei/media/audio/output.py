"""The way to the speaker: whether it is open, and whether it is muted."""

import warnings

from hantei.media.platforms.current import new_speaker
from hantei.media.platforms.interfaces import Channel, Speaker

SHORTEST_FADE = 0.08  # seconds; SDL changes volume once a buffer, so a faster stop clicks


class Output:
    """Silent until `open`.

    Attributes:
        mute_depth: Above 0, nothing that is heard may change.
    """

    def __init__(self) -> None:
        self.mute_depth = 0
        self._speaker: Speaker | None = None
        self._open_error: str | None = None
        self._fading: list[Channel] = []

    @property
    def live(self) -> bool:
        """Whether changes are to be heard now."""
        return self._speaker is not None and not self.mute_depth

    def open(self) -> None:
        if self._speaker is None and self._open_error is None:
            # Not left to the first sound, because opening can take long enough to drop frames.
            self._speaker = new_speaker()
            self._open_error = self._speaker.open()

    def close(self) -> None:
        for channel in self._fading:
            channel.stop()
        self._fading, self._speaker = [], None

    def speaker(self) -> Speaker | None:
        """The speaker, if it is `live`. Warns once if the device cannot be opened."""
        if self.mute_depth:
            return None
        if self._speaker and (error := self._open_error or self._speaker.open()):
            self._speaker, self._open_error = None, error
            warnings.warn(f"No sound device ({error}). The game runs silently.", stacklevel=5)
        return self._speaker

    def fade_out(self, channel: Channel, seconds: float) -> None:
        """Stop a channel, and remember it so that `close` can cut the fade short."""
        channel.stop(max(seconds, SHORTEST_FADE))
        self._fading = [old for old in (*self._fading, channel) if old.playing]
