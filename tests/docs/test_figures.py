"""The collision pages show what the engine does today."""

import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pygame

from hantei.geometry import tolerances

DOCS = Path(__file__).parents[2] / "docs"


def pixels(path):
    return pygame.surfarray.array3d(pygame.image.load(path)).astype(np.int16)


def test_the_stored_figures_are_what_the_script_draws(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["figures.py", str(tmp_path)])
    runpy.run_path(str(DOCS / "figures.py"), run_name="__main__")
    pages = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    shown = set(re.findall(r"images/(collision-[\w-]+\.png)", pages))
    assert shown and shown == {path.name for path in tmp_path.iterdir()}
    for name in sorted(shown):
        drawn, stored = pixels(tmp_path / name), pixels(DOCS / "images" / name)
        assert drawn.shape == stored.shape, f"{name} is stale: run docs/figures.py"
        # Builds of SDL blend a little differently; a changed digit or position is far stronger.
        assert np.abs(drawn - stored).max() < 48, f"{name} is stale: run docs/figures.py"


def test_the_table_of_limits_has_every_tolerance():
    rows = re.findall(r"^\|[^|]+\| ±?([\d,.]+)", (DOCS / "limits.md").read_text("utf-8"), re.M)
    listed = {float(number.replace(",", "")) for number in rows}
    values = {name: value for name, value in vars(tolerances).items() if name.isupper()}
    values["ONE_WAY_UP"] = round(np.degrees(np.arccos(values["ONE_WAY_UP"])), 6)
    assert {name: value for name, value in values.items() if value not in listed} == {}
