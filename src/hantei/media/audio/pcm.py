"""Sound as 16-bit whole numbers (PCM), which is what WAV files and speakers take."""

import io
import wave

import numpy as np
from numpy.typing import NDArray

Pcm = NDArray[np.int16]
"""A row for each moment (a frame), and a column for each channel."""


def to_pcm(samples: NDArray[np.float32], full_scale: int = 32767) -> Pcm:
    """From numbers between -1 and 1. What lies beyond those is clipped."""
    scaled = np.nan_to_num(samples.reshape(len(samples), *samples.shape[1:] or (1,)))
    scaled = np.rint(np.clip(scaled, -1, 1, out=scaled) * full_scale)
    return np.asarray(np.minimum(scaled, 32767, out=scaled), np.int16)


def wav_bytes(pcm: Pcm, rate: int) -> bytes:
    stream = io.BytesIO()
    with wave.open(stream, "wb") as file:
        file.setparams((pcm.shape[1], 2, rate, len(pcm), "NONE", ""))
        file.writeframes(pcm.tobytes())
    return stream.getvalue()
