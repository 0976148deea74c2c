"""A 2D action-game engine in which collision is right by default.

Names load on first use, so a program that needs only `World` never imports pygame.
The list of public names is `__init__.pyi`, which is also what editors and mypy read.
"""

from hantei._loading import install_lazy_names

__version__ = "1.1.0"

install_lazy_names(globals())
