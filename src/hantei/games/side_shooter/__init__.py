"""Long Shot: a side-scrolling shooter whose missiles lead their target."""

import hantei as ht

from .demo import autopilot
from .title import Title


def main() -> None:
    """Play the game."""
    ht.run(Title, title="Long Shot", demo=autopilot)
