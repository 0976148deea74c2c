"""Pip's Peak, a platformer: a practice room and eight stages."""

import hantei as ht

from .demo import demo_player
from .title import Title


def main() -> None:
    ht.run(Title, title="Platformer", demo=demo_player)
