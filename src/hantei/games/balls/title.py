"""The title screen."""

import hantei as ht

from .sandbox import Sandbox


class Title(ht.TitleScreen):
    name = "Balls"
    modes = {"Sandbox": Sandbox}
    controls = {"Move": "left right", "Choose, launch": "a", "Back": "b", "Pause": "start"}
