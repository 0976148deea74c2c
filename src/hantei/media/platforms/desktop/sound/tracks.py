"""Lays a track's intro and its repeats end to end, as a run of clips."""

import itertools
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing

import numpy as np

from hantei._errors import HanteiError
from hantei.media.audio.music import Track
from hantei.media.audio.pcm import Pcm
from hantei.media.audio.sound import Sound, file_of
from hantei.media.platforms.desktop.sound.clips import Clip, clips_of
from hantei.media.platforms.desktop.sound.decoding import Decoder, open_decoder, unreadable

# The first is decoded while the game waits. The rest are long, so that a stalled game has music
# in hand, and because SDL's thread needs Python's lock each time that it moves to another clip.
_CLIP_SECONDS = (1, 4)
_LONGEST_CLIP_SECONDS = 8
_READ_FRAMES = 1 << 16
_KEPT_LOOP_FRAMES = 1 << 20  # A loop of up to 23 seconds is decoded only once.


def track_clips(track: Track) -> Generator[Clip, None, None]:
    """Asking for the first opens the files, and raises HanteiError for a bad one."""
    seconds = itertools.chain(_CLIP_SECONDS, itertools.repeat(_LONGEST_CLIP_SECONDS))
    with ExitStack() as files:
        main = files.enter_context(closing(open_decoder(track.sound)))
        pieces = _repeated(track, main) if track.loop else _section(main, 0, None)
        if track.loop and track.loop_start * main.rate >= main.frames > 0:
            raise HanteiError(
                f"loop_start is in seconds, and {track.loop_start:g} is past the end of "
                f"{_name(track.sound)}, which lasts {main.frames / main.rate:.1f}."
            )
        if track.intro is not None:
            intro = files.enter_context(closing(open_decoder(track.intro)))
            if (intro.rate, intro.channels) == (main.rate, main.channels):
                pieces = itertools.chain(_section(intro, 0, None), pieces)
            else:
                yield from clips_of(_section(intro, 0, None), intro.rate, seconds)
        yield from clips_of(pieces, main.rate, seconds)


def _repeated(track: Track, decoder: Decoder) -> Iterator[Pcm]:
    start = round(track.loop_start * decoder.rate)
    end = None if track.loop_end is None else max(start + 1, round(track.loop_end * decoder.rate))
    yield from _section(decoder, 0, start)
    skip = 0
    while True:
        kept, frames = [], 0
        for piece in _section(decoder, skip, None if end is None else end - start + skip):
            frames += len(piece)
            if frames <= _KEPT_LOOP_FRAMES:
                kept.append(piece)
            yield piece
        if not frames:
            raise unreadable(_name(track.sound), "it is empty, or cut short")
        if frames <= _KEPT_LOOP_FRAMES:
            laps = np.tile(np.concatenate(kept), (1 + _READ_FRAMES // frames, 1))
            yield from itertools.repeat(laps)
        decoder.rewind()
        skip = start


def _section(decoder: Decoder, start: int, end: int | None) -> Iterator[Pcm]:
    """From one frame up to another, both counted from where the decoder is now."""
    position = 0
    while end is None or position < end:
        piece = decoder.read(_READ_FRAMES if end is None else min(_READ_FRAMES, end - position))
        if not len(piece):
            return
        if position + len(piece) > start:
            yield piece[max(0, start - position) :]
        position += len(piece)


def _name(sound: Sound) -> str:
    return str(file_of(sound) or "the tune")
