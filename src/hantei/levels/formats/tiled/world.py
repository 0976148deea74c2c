"""A Tiled world: a list of maps with their places, and patterns that find more by file name."""

import posixpath
import re

from hantei.geometry import Vec
from hantei.levels.errors import MAX_COORDINATE, MAX_ROOMS, LevelError, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.fields import Fields

_NOT_MAPS = (".world", ".tsx", ".tsj", ".tx", ".tj", ".png", ".bak", "~")
_MAX_PATTERNS = 100
_MAX_REPEATS = 8


def read_map_places(world: Fields, context: LoadContext) -> dict[str, Vec]:
    """The top-left of each map, by the name of its file. As in Tiled, a bad entry is left out."""
    entries, patterns = world.children("maps"), world.children("patterns")
    check_room_count(len(entries), world)
    if len(patterns) > _MAX_PATTERNS:
        raise world.error(f"has more than {_MAX_PATTERNS} patterns, which is the limit.")
    places: dict[str, Vec] = {}
    faults = []
    for read, listed in ((_add_listed, entries), (_add_matching, patterns)):
        for entry in listed:
            try:
                read(entry, places, context)
            except LevelError as fault:
                faults.append(fault)
                context.tolerate(fault, "The entry is left out")
            check_room_count(len(places), world)
    if not places:
        cause = "the world has no maps: none is listed, and no pattern matches a file."
        raise faults[0] if faults else world.error(cause)
    return places


def check_room_count(count: int, world: Fields) -> None:
    if count > MAX_ROOMS:
        raise world.error(f"has more than {MAX_ROOMS:,} rooms, which is the limit.")


def _add_listed(entry: Fields, places: dict[str, Vec], context: LoadContext) -> None:
    files = context.files
    if not entry.text("fileName"):
        raise entry.error("fileName is missing.")
    name = files.resolve(entry.text("fileName"), context.name)
    if files.read(name) is None:
        raise entry.error(f"its map is missing: there is no file {files.shown(name)}.")
    if name in places:
        raise entry.error(f"{quoted(name)} is listed twice.")
    places[name] = entry.vector("x", "y")


def _add_matching(pattern: Fields, places: dict[str, Vec], context: LoadContext) -> None:
    regex, found = _compiled(pattern), {}
    for name in context.files.beside(context.name):
        match = regex.search(posixpath.basename(name))
        if match and not name.lower().endswith(_NOT_MAPS) and context.files.read(name) is not None:
            found[name] = _place(match, pattern)
    if not found:
        context.warn(f"no file beside it matches the pattern {quoted(regex.pattern)}.")
    places |= {name: place for name, place in found.items() if name not in places}


def _compiled(pattern: Fields) -> re.Pattern[str]:
    text = pattern.text("regexp")
    # Python's matcher has no limit on backtracking, so a pattern must not be able to cause much.
    operators = re.sub(r"\\.|\(\?", "x", text)
    if re.search(r"\)[*+{]", operators) or sum(map(operators.count, "*+?{|")) > _MAX_REPEATS:
        cause = f"repeats a group, or has more than {_MAX_REPEATS} of * + ? {{ and |"
        raise pattern.error(f"its regexp {quoted(text)} {cause}, which is the limit.")
    try:
        regex = re.compile(re.sub(r"\(\?<(?=\w)", "(?P<", text))  # Qt's named groups
    except (re.error, ValueError, RecursionError, OverflowError) as error:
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
