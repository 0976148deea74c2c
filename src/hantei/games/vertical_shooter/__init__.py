"""Starbloom, a vertical shooter. Start reading at `stage.py`; the swarms are in `patterns.py`."""

import hantei as ht

from .pilot import demo_player
from .title import Title


def main() -> None:
    ht.run(Title, title="Starbloom", demo=demo_player)
