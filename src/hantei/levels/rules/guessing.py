"""Guesses what is solid in a level whose names and properties do not say."""

import numpy as np

from hantei.levels.model import Layer, Level, content_of
from hantei.levels.rules.convention import FOREGROUND, Meaning, words_of

_GUESS = Meaning("solid", guessed=True)
_FULL = 0.95


def fills(layer: Layer, level: Level) -> bool:
    """Whether the layer has a tile in nearly every cell of the level."""
    area = layer.count * layer.tile_size.x * layer.tile_size.y
    return area >= _FULL * level.width * level.height


def guess_solids(level: Level) -> None:
    """Make the likeliest layer solid: an IntGrid, or else the one with the most floor."""
    undecided = [
        layer for layer in level.layers if any(not m.kind for m in content_of(layer).meanings)
    ]
    if not undecided:
        return

    def likelihood(layer: Layer) -> tuple[bool, bool, bool, int]:
        in_front = bool(FOREGROUND.intersection(words_of(layer.name)))
        return layer.kind == "grid", not fills(layer, level), not in_front, _floor_length(layer)

    layer = max(undecided, key=likelihood)
    content = content_of(layer)
    solid = [not meaning.kind for meaning in content.meanings]
    if fills(layer, level):
        # A full layer includes its sky. If terrain brushes were used, only their tiles are ground.
        sky = content.tile_defs[_sky(layer, level) - 1]
        brushed = any(tile_def.terrain and tile_def.id != sky.id for tile_def in content.tile_defs)
        for index, tile_def in enumerate(content.tile_defs):
            is_sky = (tile_def.tileset, tile_def.id) == (sky.tileset, sky.id)
            solid[index] &= not is_sky and (tile_def.terrain or not brushed)
    content.meanings = [_GUESS if s else m for s, m in zip(solid, content.meanings, strict=True)]


def _sky(layer: Layer, level: Level) -> int:
    """The cell value of the sky: that at the start, or else the commonest."""
    content = content_of(layer)
    for start in level.find("start")[:1]:
        x, y = start.center - layer.offset
        if value := content.cells.get(int(x // layer.tile_size.x), int(y // layer.tile_size.y)):
            return value
    return int(np.argmax(content.cell_counts()))


def _floor_length(layer: Layer) -> int:
    chunks = content_of(layer).cells.chunks()
    return sum(int(np.count_nonzero((c[1:] > 0) & (c[:-1] == 0))) for _, _, c in chunks)
