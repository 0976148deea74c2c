"""Imports pygame-ce quietly, and explains an install that the older pygame has overwritten."""

import importlib
import os

from hantei._errors import HanteiError
from hantei._extras import pip_command


def import_pygame_ce() -> None:
    """Import pygame without its greeting, which would spoil `--json` on standard output."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    pip = pip_command()
    mend = f"Run:\n  {pip} uninstall -y pygame pygame-ce\n  {pip} install pygame-ce"
    try:
        pygame = importlib.import_module("pygame")
    except ImportError as error:
        raise HanteiError(f"pygame-ce is missing or damaged ({error}). {mend}") from error
    if not hasattr(pygame, "Surface"):
        # Uninstalling one of the two leaves an empty folder; a user's pygame.py hides it too.
        shadow = getattr(pygame, "__file__", None)
        if shadow:
            raise HanteiError(f"{shadow} hides the pygame-ce library. Give it another name.")
        raise HanteiError(f"pygame-ce is damaged: its folder is empty. {mend}")
    if not getattr(pygame, "IS_CE", False):
        raise HanteiError(
            "pygame is installed over pygame-ce. The two share one folder, "
            f"and hantei needs pygame-ce. {mend}"
        )
