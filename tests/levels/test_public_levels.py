"""Files that other people saved. They are not part of the project, so these tests may skip."""

import json
import os
from pathlib import Path

import pytest

import hantei as ht
from hantei.levels.loading import Options, open_source, read_levels

# If the variable names a wrong folder, that is an error and not a reason to skip.
FOLDER = Path(os.environ.get("HANTEI_LEVELS", ""))
IS_SET = bool(os.environ.get("HANTEI_LEVELS"))
EXPECTED = json.loads((FOLDER / "expected.json").read_bytes()) if IS_SET else {"none": {}}
NEEDS_FOLDER = pytest.mark.skipif(
    not IS_SET, reason="HANTEI_LEVELS names no folder of public levels"
)
pytestmark = NEEDS_FOLDER


def cells(layers, kind):
    return [{"name": layer.name, "cells": layer.count} for layer in layers if layer.kind == kind]


@pytest.mark.parametrize("name", EXPECTED)
def test_counts_match_the_raw_file(name):
    expected = EXPECTED[name]
    if expected.get("orientation", "orthogonal") != "orthogonal":
        with pytest.raises(ht.LevelError, match=expected["orientation"]):
            ht.load_level(FOLDER / name)
        return
    levels = read_levels(*open_source(FOLDER / name), Options())
    level = levels[0]
    if expected["format"] == "ldtk":
        assert expected["levels"] == [
            {
                "world": each.world_name,
                "identifier": each.name,
                "px_width": each.width,
                "px_height": each.height,
                "intgrid_layers": cells(each.layers[::-1], "grid"),
                "entities": len(each.objects),
            }
            for each in levels
        ]
        return
    if expected["format"] == "csv":
        assert level.layers[0].count == expected["cells"]
    else:
        assert cells(level.layers, "tiles") == expected["tile_layers"]
        assert len(level.objects) == expected["objects"]
        assert level.tile_size == (expected["tile_width"], expected["tile_height"])
    if not expected.get("infinite"):
        size = level.width / level.tile_size.x, level.height / level.tile_size.y
        assert size == (expected["width"], expected["height"])
