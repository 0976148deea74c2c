"""Brings the template and each language's .po file up to date with a game's source."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import polib

from hantei._errors import HanteiError
from hantei.media.text import markup
from hantei.media.translation.catalogue import Entry, Key, placeholders, read_translations
from hantei.media.translation.files import FOLDER, files_by_language, locale_folder
from hantei.media.translation.languages import checked_code
from hantei.media.translation.reading import read_entries
from hantei.media.translation.translations import ENGINE_LANGUAGE, engine_files, engine_files_for
from hantei.tools.translating.extraction import Marked, marked_messages

TEMPLATE = "messages.pot"
_PERCENT = re.compile(r"%(?:\(\w+\))?[\d.]*[sdif]")
_READY_MADE = "On the ready-made screens."
_HEADER = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}
_FEW = "n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2"
_USUAL_PLURALS = "nplurals=2; plural=(n != 1);"
_PLURALS = {
    "ja zh ko vi th id": "nplurals=1; plural=0;",
    "fr pt_BR fa hi": "nplurals=2; plural=(n > 1);",
    "ru uk be sr hr bs": f"nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : {_FEW});",
    "pl": f"nplurals=3; plural=(n==1 ? 0 : {_FEW});",
    "cs sk": "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);",
    "ro": "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);",
    "ar": "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : "
    "n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
}


class Progress(NamedTuple):
    """How many of a file's messages have a translation that can be used."""

    file: Path
    translated: int
    total: int


def update_translations(
    root: Path, new: Sequence[str], warn: Callable[[str], None], write: bool = True
) -> list[Progress]:
    """For the game in `root`, with a file for each `new` language. The template is first.

    No translation is lost: that of a message which has gone is kept as a comment. If any file is
    broken, none is written.
    """
    folder = locale_folder(root) or root / FOLDER
    found = files_by_language([folder])
    files = {f: code for code in found for f in found[code] if f.suffix.lower() == ".po"}
    for code in map(checked_code, new):
        if code not in files.values():
            files[folder / f"{code}.po"] = code
    try:
        template = _template(marked_messages(root, warn), root.resolve().name)
        # With these, Poedit can read the source by itself.
        template.metadata |= {
            "X-Poedit-Basepath": Path(os.path.relpath(root, folder)).as_posix(),
            "X-Poedit-SearchPath-0": ".",
            "X-Poedit-SourceCharset": "UTF-8",
            "X-Poedit-KeywordsList": "pgettext:1c,2;npgettext:1c,2,3",
        }
        if not all(_engine_has(code) for code in files.values()):
            _add_ready_made(template)
        merged = {file: _merged(file, code, template, found) for file, code in files.items()}
        if write:
            for file, entries in {folder / TEMPLATE: template, **merged}.items():
                _write(file, entries)
    except OSError as error:
        raise HanteiError(f"Cannot use {error.filename}: {error.strerror}.") from None
    progress = [Progress(folder / TEMPLATE, 0, len(template))]
    for file in files:
        usable, faults = read_translations(file) if file.exists() else ({}, [])
        for fault in (*faults, *_likely_faults(usable)):
            warn(fault)
        entries = (usable.get((entry.msgctxt, entry.msgid)) for entry in template)
        done = sum(entry is not None and all(entry.forms) for entry in entries)
        progress.append(Progress(file, done, len(template)))
    return progress


def _likely_faults(entries: dict[Key, Entry]) -> Iterator[str]:
    """Faults in tags and `%s`, which the game itself finds only when it shows the message."""
    for (_, original), entry in entries.items():
        for form in filter(None, entry.forms):
            wanted, used = (sorted(_PERCENT.findall(text)) for text in (original, form))
            if wanted and wanted != used:
                yield f"{entry.place}: the original has {' '.join(wanted)}, and this does not."
            elif "[" in original and (cause := _tag_fault(form, original)):
                yield f"{entry.place}: {cause}"


def _tag_fault(text: str, original: str) -> str | None:
    try:
        list(markup.parse(original))
    except ValueError:
        return None  # Its brackets are not tags.
    try:
        markup.check_icons(text, original)
    except ValueError as error:
        return str(error)
    return None


def _template(uses: Iterable[Marked], name: str) -> Any:
    template, entries = polib.POFile(wrapwidth=100), {}
    template.header = f"The messages of {name}."
    template.metadata = {"Project-Id-Version": name, **_HEADER}
    for context, text, plural, file, line, note in uses:
        if (context, text) not in entries:
            entries[context, text] = polib.POEntry(msgctxt=context, msgid=text)
            template.append(entries[context, text])
        entry = entries[context, text]
        entry.occurrences.append((file, str(line)))
        entry.comment = entry.comment or note
        if plural:
            entry.msgid_plural, entry.msgstr_plural = plural, {0: "", 1: ""}
        if placeholders(entry.msgid) or placeholders(entry.msgid_plural):
            entry.flags = ["python-brace-format"]
    return template


def _engine_has(code: str) -> bool:
    return code.partition("_")[0] == ENGINE_LANGUAGE or bool(engine_files_for(code))


def _add_ready_made(template: Any) -> None:
    own = {(entry.msgctxt, entry.msgid) for entry in template}
    for entry in read_entries(next(iter(engine_files().values()))[0]):
        if (entry.msgctxt, entry.msgid) not in own and not entry.obsolete:
            names = {"msgctxt": entry.msgctxt, "msgid": entry.msgid, "flags": entry.flags}
            template.append(
                polib.POEntry(comment=f"{_READY_MADE} {entry.comment}".strip(), **names)
            )


def _merged(file: Path, code: str, template: Any, found: dict[str, list[Path]]) -> Any:
    # A new .po hides a .mo of the same name, so it starts from that one's translations.
    compiled = [] if file.exists() else found.get(code, [])
    entries = read_entries(file) if file.exists() else polib.POFile()
    entries.wrapwidth, entries.encoding = template.wrapwidth, "utf-8"
    entries.metadata = {**template.metadata, "Language": code, **entries.metadata, **_HEADER}
    if not re.search(r"nplurals\s*=\s*\d", entries.metadata.get("Plural-Forms", "")):
        entries.metadata["Plural-Forms"] = _plural_forms(code)
    entries.merge(template)
    count = int(re.findall(r"nplurals\s*=\s*(\d)", entries.metadata["Plural-Forms"])[0])
    known: dict[Key, Entry] = {}
    for source in (*engine_files_for(code), *compiled):
        known |= read_translations(source)[0]
    for entry in list(entries):
        if entry.obsolete and not (entry.msgstr or any(entry.msgstr_plural.values())):
            entries[:] = [other for other in entries if other is not entry]
            continue
        ready = known.get((entry.msgctxt, entry.msgid))
        forms = dict(enumerate(ready.forms if ready else ()))
        if entry.msgid_plural:
            forms |= {n: text for n, text in {0: entry.msgstr}.items() if text}
            forms |= {n: text for n, text in entry.msgstr_plural.items() if text}
            entry.msgstr_plural = dict.fromkeys(range(count), "") | forms
        elif not entry.msgstr:
            is_english = entry.comment.startswith(_READY_MADE) and code[:2] == ENGINE_LANGUAGE
            own = entry.msgstr_plural.get(0) or forms.get(0)
            entry.msgstr, entry.msgstr_plural = own or entry.msgid * is_english, {}
    return entries


def _plural_forms(code: str) -> str:
    names = {code, code.partition("_")[0]}
    return next((rule for of, rule in _PLURALS.items() if names & {*of.split()}), _USUAL_PLURALS)


def _write(file: Path, entries: Any) -> None:
    data = str(entries).encode()
    if not file.exists() or file.read_bytes() != data:
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_name(f".{file.name}.tmp")
        unfinished.write_bytes(data)
        os.replace(unfinished, file)
