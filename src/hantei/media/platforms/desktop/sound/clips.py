"""Turns decoded sound into clips: samples at the mixer's own rate and in its format."""

import io
import math
from collections.abc import Iterable, Iterator
from contextlib import closing
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from hantei._errors import HanteiError
from hantei.media.audio.limits import MAX_EFFECT_SAMPLES, MAX_EFFECT_SECONDS
from hantei.media.audio.pcm import Pcm, wav_bytes
from hantei.media.audio.sound import Sound, file_of
from hantei.media.platforms.desktop.sound.decoding import mixer_rate, open_decoder, unreadable

Clip = pygame.mixer.Sound

_FILTER_FRAMES = 512  # More than SDL's resampler looks at on each side of a sample.
_READ_FRAMES = 1 << 18


def whole_clip(sound: Sound) -> Clip:
    file = file_of(sound)
    with closing(open_decoder(sound)) as decoder:
        most = min(MAX_EFFECT_SECONDS * decoder.rate, MAX_EFFECT_SAMPLES // decoder.channels)
        too_long = HanteiError(
            f"The sound {file} is too long for an effect, which may last {most // decoder.rate} "
            "seconds. Play it with play_music, which streams it."
        )
        # A file that does not know its length claims the largest number.
        if file is not None and most < decoder.frames < 2**62:
            raise too_long
        pieces, frames = [], 0
        while len(piece := decoder.read(_READ_FRAMES)):
            pieces.append(piece)
            frames += len(piece)
            if file is not None and frames > most:
                raise too_long
    if not pieces:
        if decoder.frames:
            raise unreadable(file, "it is cut short")
        pieces = [np.zeros((1, 1), np.int16)]
    return _converted(np.concatenate(pieces), decoder.rate)


def repitched(clip: Clip, pitch: float) -> Clip:
    samples: NDArray[Any] = pygame.sndarray.samples(clip)
    if len(samples) < 2:
        return clip
    if clip.get_length() / pitch > 2 * MAX_EFFECT_SECONDS:
        raise HanteiError(f"At a pitch of {pitch:.3g}, this sound is too long for an effect.")
    places = np.linspace(0, len(samples) - 1, max(2, round(len(samples) / pitch)))
    tracks = samples.reshape(len(samples), -1).T
    resampled = [np.interp(places, np.arange(len(samples)), track) for track in tracks]
    return Clip(buffer=np.stack(resampled, axis=1).astype(samples.dtype).tobytes())


def clips_of(pieces: Iterable[Pcm], rate: int, seconds: Iterator[float]) -> Iterator[Clip]:
    """Clips of about these lengths, which join up as if the whole had been converted at once.

    Each is cut where a sample falls at both rates. It is converted together with a margin of its
    neighbours, which is then cut off, so the resampler's filter never meets an edge.
    """
    new_rate = mixer_rate()
    unit = rate // math.gcd(rate, new_rate)
    margin = 0 if rate == new_rate else math.ceil(_FILTER_FRAMES / unit) * unit
    source = iter(pieces)
    kept: list[Pcm] = []
    lead = 0  # The frames at the start of `kept` that have been played already.
    while True:
        length = math.ceil(next(seconds) * rate / unit) * unit
        have = sum(map(len, kept))
        while have < lead + length + margin and (piece := next(source, None)) is not None:
            kept.append(piece)
            have += len(piece)
        if have <= lead:
            return
        pcm = np.concatenate(kept)
        samples = pygame.sndarray.samples(_converted(pcm[: lead + length + margin], rate))
        part = samples[lead * new_rate // rate : (lead + length) * new_rate // rate]
        if len(part):
            yield Clip(buffer=part.tobytes())
        played = lead + length
        lead = min(margin, played)
        kept = [pcm[played - lead :]]


def _converted(pcm: Pcm, rate: int) -> Clip:
    if pygame.mixer.get_init() == (rate, -16, 2) and pcm.shape[1] <= 2:
        return Clip(buffer=np.broadcast_to(pcm, (len(pcm), 2)).tobytes())
    # By way of WAV, SDL converts to whatever format the mixer was opened with.
    return Clip(file=io.BytesIO(wav_bytes(pcm, rate)))
