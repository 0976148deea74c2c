"""The translations of one language."""

import gettext
import re
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from hantei._errors import HanteiError
from hantei.media.translation.reading import read_entries

Key = tuple[str | None, str]
"""A message's context, and its original text."""

_DEFAULT_PLURAL = "n != 1"


class Entry(NamedTuple):
    """A translation: its text for each plural form, which form a number takes, and where it is."""

    forms: tuple[str, ...]
    form_for: Callable[[int], int]
    place: str


class Catalogue:
    """The first of the files that translates a message wins. Faults in them are warnings."""

    def __init__(self, files: Iterable[Path]) -> None:
        self._entries: dict[Key, Entry] = {}
        self._reported: set[Key | None] = set()
        for file in files:
            try:
                entries, faults = read_translations(file)
            except HanteiError as error:
                entries, faults = {}, [f"{error} The file is not used."]
            self._entries = entries | self._entries
            for fault in faults:
                warnings.warn(fault, stacklevel=1)

    def find(self, key: Key, count: int | None = None) -> str | None:
        entry = self._entries.get(key)
        if entry is None:
            return None
        try:
            return entry.forms[0 if count is None else entry.form_for(count)] or None
        except (IndexError, ZeroDivisionError):
            self.report(key, f"it has no plural form for {count}")
            return None

    def report(self, key: Key | None, cause: str) -> None:
        """Warn, once, that a translation cannot be used."""
        if key in self._entries and key not in self._reported:
            self._reported.add(key)
            warnings.warn(_fault(self._entries[key].place, key[1], cause), stacklevel=1)


def read_translations(path: Path) -> tuple[dict[Key, Entry], list[str]]:
    """The usable entries of a file, and what is wrong with the others."""
    file = read_entries(path)
    form_for = _plural_rule(path, file.metadata.get("Plural-Forms", ""))
    entries: dict[Key, Entry] = {}
    faults = []
    for entry in file:
        plurals = entry.msgstr_plural
        forms = tuple(plurals.get(n, "") for n in range(max(plurals) + 1)) if plurals else ()
        forms = forms or (entry.msgstr,)
        if entry.obsolete or "fuzzy" in entry.flags or not any(forms):
            continue
        place = f"{path}, line {entry.linenum}" if hasattr(entry, "linenum") else str(path)
        cause = _placeholder_fault(entry, filter(None, forms))
        earlier = entries.get((entry.msgctxt, entry.msgid))
        if earlier and earlier.forms != forms:
            cause = "the file has another one above it"
        if cause:
            faults.append(_fault(place, entry.msgid, cause))
        else:
            entries[entry.msgctxt, entry.msgid] = Entry(forms, form_for, place)
    return entries, faults


def _fault(place: str, original: str, cause: str) -> str:
    return f"{place}: the translation of {original[:60]!r} is not used, because {cause}."


def _plural_rule(path: Path, header: str) -> Callable[[int], int]:
    found = re.search(r"\bplural\s*=([^;]*)", header)
    rule = found[1].strip() if found else _DEFAULT_PLURAL
    try:
        # A template has the word EXPRESSION in place of a rule.
        return gettext.c2py(_DEFAULT_PLURAL if rule == "EXPRESSION" else rule)
    except (ValueError, SyntaxError):
        before = path.read_bytes().partition(b"Plural-Forms")[0]
        line = f", line {len(before.splitlines())}" if path.suffix.lower() == ".po" else ""
        raise HanteiError(f"{path}{line}: Plural-Forms has no valid rule: {rule!r}.") from None


def _placeholder_fault(entry: Any, forms: Iterable[str]) -> str | None:
    known = (placeholders(entry.msgid) or set()) | (placeholders(entry.msgid_plural) or set())
    for form in forms if known else ():
        used = placeholders(form)
        if used is None:
            return "its { and } do not pair up"
        if used - known:
            return f"it has {_listed(used - known)}, and the original has {_listed(known)}"
        # A plural form may spell its number out.
        if known - used and not entry.msgid_plural:
            return f"it lacks {_listed(known - used)}"
    return None


def placeholders(text: str) -> set[str] | None:
    """The names in braces, with `{}` counted from 0. None if `str.format` would refuse the text."""
    try:
        names = [name for _, name, _, _ in Formatter().parse(text) if name is not None]
    except ValueError:
        return None
    return {*filter(None, names), *map(str, range(names.count("")))}


def _listed(names: set[str]) -> str:
    return " ".join(f"{{{name}}}" for name in sorted(names))
