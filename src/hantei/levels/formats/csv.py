"""A grid saved by a spreadsheet, or exported by Tiled, as a level."""

import csv
import re
import unicodedata
from collections.abc import Mapping

from hantei.geometry import Vec
from hantei.levels.art import ID_MASK, TileDef
from hantei.levels.errors import level_error, quoted
from hantei.levels.formats.documents import LoadContext
from hantei.levels.formats.text import plain_level
from hantei.levels.model import Level
from hantei.levels.rules.convention import meaning_of_thing, words_of
from hantei.physics.text_tiles import text_legend

_SEPARATORS = ",;\t|"
_WHOLE = re.compile(r"([+-]?\d{1,12})([.,]0*)?")
_EXPONENT = re.compile(r"[+-]?\d(\.\d{1,15})?[eE]\+?\d\d?")
# Numbers in any format, and a spreadsheet's errors such as #REF!. These are never tile names.
_NUMERIC = re.compile(r"[\W_]*\d[\W\d]*(e[+-]?\d+)?|nan|-?inf(inity)?|n/a|#\w.*", re.IGNORECASE)
_SAMPLE_LINES = 50
_MAX_TITLE_ROWS = 6

_Row = tuple[int, list[str]]  # with its line number


def find_separator(text: str, taken: Mapping[object, object]) -> str | None:
    """The delimiter, or None. It is guessed from the last lines, as the first may be a title."""
    if hint := re.match(r'\s*"?sep=(.)"?\n', text):
        return hint[1]
    lines = [line.strip(" ") for line in text.strip().rsplit("\n", _SAMPLE_LINES)[-_SAMPLE_LINES:]]
    lines = [line for line in lines if line.strip()]
    scores = {
        separator: (
            sum(separator in line.strip() for line in lines),
            sum(line.strip().count(separator) for line in lines),
        )
        for separator in _SEPARATORS
        if separator not in taken
    }
    best = max(scores, key=scores.__getitem__, default=None)
    if best is not None and 2 * scores[best][0] >= len(lines) > 0:
        return best
    spaced = [line for line in lines if " " in line and all(map(_WHOLE.fullmatch, line.split()))]
    return " " if 2 * len(spaced) > len(lines) else None


def read_csv(
    text: str,
    separator: str,
    context: LoadContext,
    tile: Vec,
    legend: Mapping[object, object],
    empty: int | None,
) -> Level:
    padding = 2 * text.count("  ") if separator == " " else 0
    context.check_grid(text, text.count(separator) - padding)
    rows = _without_margins(_split(text, separator, context), legend)
    numbers = set(map(_number, _distinct(rows))) - {None}
    if empty is None:
        empty = -1 if -1 in numbers else 0
    stray_names: list[str] = []
    standard = text_legend(*tile)

    def read_cell(cell: str) -> TileDef | str | None:
        number = _number(cell)
        if not cell or number in (empty, -1):
            return None
        if legend.get(cell) == "marker":
            return cell
        if number is not None:
            flips = number % 2**32 & ~ID_MASK
            # Tiled writes a flipped tile as a signed number; a small negative one is a mistake.
            if not -(2**31) <= number < 2**32 or -(2**20) < number < 0:
                raise ValueError(f"{number} is not a tile id. If it means an empty cell, say so.")
            return TileDef(tile, id=number & ID_MASK).flipped(flips)
        if cell in legend or standard.get(cell):
            return TileDef(tile, name=cell)
        if cell in standard:
            return None
        if re.search(r"[;\t\n]|,.*,", cell):
            raise ValueError(f"{quoted(cell)} looks like several cells. Use one separator.")
        if _NUMERIC.fullmatch(cell):
            raise ValueError(f"{quoted(cell)} is not a whole number.")
        kind = meaning_of_thing(cell, 1).kind
        if kind in ("start", "goal", "coin") or (len(cell) == 1 and cell.isalpha()):
            return cell
        if not kind and numbers - {empty, -1}:
            stray_names.append(cell)
        return TileDef(tile, name=cell)

    level = plain_level([row for _, row in rows], [n for n, _ in rows], read_cell, context, tile)
    if stray_names:
        names = ", ".join(map(quoted, stray_names[:5]))
        context.warn(f"names stand among the numbers, and are taken as solid tiles: {names}.")
    return level


def _split(text: str, separator: str, context: LoadContext) -> list[_Row]:
    lines = [line.strip(" ") for line in text.split("\n")]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    shared: dict[str, str] = {}  # a million cells hold only a few different texts
    try:
        return [
            (reader.line_num, [shared.setdefault(cell, cell.strip()) for cell in row])
            for row in reader
        ]
    except csv.Error as error:
        place = f"line {reader.line_num}"
        raise level_error(context.shown, place, f"damaged CSV ({error}).") from None


def _without_margins(rows: list[_Row], legend: Mapping[object, object]) -> list[_Row]:
    """The grid alone: no title, notes, blank lines at the ends or trailing separators."""
    rows = _without_heading(rows, legend, headers=True)
    rows = _without_heading(rows[::-1], legend, headers=False)[::-1]
    for _, row in rows:
        while row and not row[-1]:
            row.pop()
    filled = [row for _, row in rows if row]
    indent = min((next(i for i, cell in enumerate(row) if cell) for row in filled), default=0)
    # In a grid of numbers with no blank cell, blank rows and columns are only margin.
    if all(all(row[indent:]) for row in filled) and any(map(_WHOLE.fullmatch, _distinct(rows))):
        return [(line, row[indent:]) for line, row in rows if row]
    return rows


def _without_heading(
    rows: list[_Row], legend: Mapping[object, object], headers: bool
) -> list[_Row]:
    """Drops captions from the front, and with `headers` also a name for each column."""
    start = 0
    for index, (_, row) in enumerate(rows[:-1]):
        if not row and index == start:
            start += 1
        elif any(row):
            if index - start > _MAX_TITLE_ROWS or not _is_caption(row, rows[index + 1 :], legend):
                break
            if sum(map(bool, row)) > 1 and " " not in row[0]:
                numeric = all(
                    not cell or _NUMERIC.fullmatch(cell) for cell in _distinct(rows[index + 1 :])
                )
                if not (headers and numeric):
                    break
            start = index + 1
    return rows[start:]


def _is_caption(row: list[str], rest: list[_Row], legend: Mapping[object, object]) -> bool:
    cells = [cell for cell in row if cell]
    words = [cell for cell in cells if not _NUMERIC.fullmatch(cell)]
    if not words or len(set(words)) < len(words) or (len(cells) > len(words) and len(cells) > 2):
        return False
    others = _distinct(rest)
    if not any(others) or any(word in others or word in legend for word in words):
        return False
    if len(cells) > 2 and cells == [chr(ord("A") + i) for i in range(len(cells))]:
        return True  # a spreadsheet's column letters
    if len(cells) > len(words):
        return len(cells) < max(len(row) for _, row in rest) and " " in words[0]
    known = [w for w in words if len(words_of(w)) == 1 and meaning_of_thing(w, 1).kind]
    sentence = any(" " in word for word in words)
    return bool(row[0]) and (sentence or (not known and any(len(word) > 1 for word in words)))


def _distinct(rows: list[_Row]) -> set[str]:
    return set[str]().union(*(row for _, row in rows))


def _number(cell: str) -> int | None:
    cell = unicodedata.normalize("NFKC", cell).replace("\u2212", "-")
    if _EXPONENT.fullmatch(cell) and float(cell).is_integer():
        return int(float(cell))
    match = _WHOLE.fullmatch(cell)
    return int(match[1]) if match else None
