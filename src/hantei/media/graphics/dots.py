"""Round dots, such as particles are drawn with."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from hantei.media.graphics import raster, surfaces
from hantei.media.graphics.colors import Rgba
from hantei.media.graphics.placing import covering_size
from hantei.media.graphics.surfaces import Restyle
from hantei.media.graphics.texture import Texture

_MAX_SIDE = 2048


def dot(width: int, color: Rgba, zoom: float) -> Texture:
    """A dot `width` px across, enlarged by `zoom` as a picture would be."""
    width = min(width, _MAX_SIDE)
    return _dot(width, color, min(covering_size(width * zoom, 1)[0], _MAX_SIDE))


@lru_cache(maxsize=512)
def _dot(width: int, color: Rgba, side: int) -> Texture:
    cover = _disc(width)
    if color[3] < 255:
        cover = (cover.astype(int) * color[3] // 255).astype(cover.dtype)
    return Texture(surfaces.restyled(surfaces.from_coverage(cover, color), Restyle((side, side))))


@lru_cache(maxsize=64)
def _disc(width: int) -> NDArray[np.uint8]:
    return raster.round_coverage(width, width, width / 2, 0, True)
