"""Libraries that only some commands need."""

import sys
from importlib.util import find_spec

from hantei._errors import HanteiError


def pip_command() -> str:
    """pip for the Python that is running, which may not be the first one on the path."""
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip"


def require(module: str, package: str, purpose: str) -> None:
    """Say how to install a library, if it is missing."""
    if find_spec(module) is None:
        raise HanteiError(
            f"{purpose} needs {package}. Install it with:\n  {pip_command()} install {package}"
        )
