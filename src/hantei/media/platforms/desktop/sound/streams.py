"""Streams music: while SDL plays one clip, a thread decodes the next and queues it.

SDL moves to a queued clip within the same buffer, so there is no gap. pygame.mixer.music is no
use here, because it is a single stream and a cross-fade needs two.
"""

import threading
import warnings
from collections.abc import Generator
from contextlib import closing

import pygame

from hantei._errors import HanteiError
from hantei.media.platforms.desktop.sound.channels import ClipChannel, mixer_lock
from hantei.media.platforms.desktop.sound.clips import Clip

_POLL_SECONDS = 0.02
_running: set["StreamChannel"] = set()


class StreamChannel(ClipChannel):
    def __init__(self, clips: Generator[Clip, None, None], gain: float, volume: float) -> None:
        super().__init__(gain, (volume, volume))
        self._source = clips
        self._fed = threading.Event()  # Set once no more clips are to come.
        self._thread = threading.Thread(target=self._feed, name="hantei music", daemon=True)

    def begin(self) -> bool:
        """False if there is nothing to play, or no free channel."""
        first = next(self._source, None)
        if first is None or not self.start(first):
            self._source.close()
            return False
        if not _running:
            pygame.register_quit(_finish_all)
        _running.add(self)
        self._thread.start()
        return True

    @property
    def playing(self) -> bool:
        return super().playing or (not self._fed.is_set() and self._mixer_is_open())

    def finish(self) -> None:
        self._fed.set()
        self._thread.join()

    def _stop_now(self) -> None:
        self._fed.set()
        super()._stop_now()

    def _mixer_is_open(self) -> bool:
        return pygame.mixer.get_init() == self._format

    def _feed(self) -> None:
        try:
            with closing(self._source):
                for clip in self._source:
                    if not self._wait_to_queue(clip):
                        break
        except HanteiError as error:
            warnings.warn(f"{error} The music stops there.", stacklevel=1)
        except Exception:
            if self._mixer_is_open():  # Otherwise the game closed it in the middle of a clip.
                raise
        finally:
            self._fed.set()
            _running.discard(self)

    def _wait_to_queue(self, clip: Clip) -> bool:
        """False if the music has been stopped meanwhile."""
        while True:
            with mixer_lock:
                if self._fed.is_set() or not self._mixer_is_open():
                    return False
                channel = self._own_channel()
                if channel is None:  # It ran dry: the whole program stood still for seconds.
                    if not self._paused:
                        return self.start(clip)
                elif channel.get_queue() is None:
                    self._clips = self._clips[-1], clip
                    channel.queue(clip)
                    return True
            self._fed.wait(_POLL_SECONDS)


def _finish_all() -> None:
    """Called by pygame.quit, which runs at exit too, before it closes the mixer."""
    for stream in list(_running):
        stream.finish()
