"""A Tiled world: a list of maps with their places, and patterns that find more by file name."""

import posixpath
import re

from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields

_NOT_MAPS = (".world", ".tsx", ".tsj", ".tx", ".tj", ".png", ".bak", "~")


def read_map_places(world: Fields, context: LoadContext) -> dict[str, Vec]:
    """The top-left of each map, by the name of its file."""
    files, places = context.files, {}
    for entry in world.children("maps"):
        if not entry.text("fileName"):
            raise entry.error("fileName is missing.")
        name = files.resolve(entry.text("fileName"), context.name)
        if files.read(name) is None:
            raise entry.error(f"its map is missing: there is no file {files.shown(name)}.")
        if name in places:
            raise entry.error(f"{quoted(name)} is listed twice.")
        places[name] = entry.vector("x", "y")
    for pattern in world.children("patterns"):
        regex, found = _compiled(pattern), False
        for name in files.beside(context.name):
            match = regex.search(posixpath.basename(name))
            if match and not name.lower().endswith(_NOT_MAPS) and files.read(name) is not None:
                places.setdefault(name, _place(match, pattern))
                found = True
        if not found:
            context.warn(f"no file beside it matches the pattern {quoted(regex.pattern)}.")
    if not places:
        raise world.error("the world has no maps: none is listed, and no pattern matches a file.")
    return places


def _compiled(pattern: Fields) -> re.Pattern[str]:
    text = pattern.text("regexp")
    try:
        regex = re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", text))  # Qt's named groups
    except (re.error, RecursionError, OverflowError) as error:
        raise pattern.error(f"its regexp {quoted(text)} is wrong: {error}.") from None
    if regex.groups != 2:
        raise pattern.error(f"its regexp {quoted(text)} needs two groups, for x and for y.")
    return regex


def _place(match: re.Match[str], pattern: Fields) -> Vec:
    try:
        column, row = int(match[1] or 0), int(match[2] or 0)
    except ValueError:
        cause = f"in {quoted(match.string)}, its groups match something other than numbers."
        raise pattern.error(cause) from None
    x = column * pattern.number("multiplierX", 1) + pattern.number("offsetX", 0)
    y = row * pattern.number("multiplierY", 1) + pattern.number("offsetY", 0)
    if max(abs(x), abs(y)) > MAX_COORDINATE:
        raise pattern.error(f"puts {quoted(match.string)} beyond {MAX_COORDINATE:,} px.")
    return Vec(x, y)
