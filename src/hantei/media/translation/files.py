"""Finds a game's translation files."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from hantei.media.translation.languages import usual_code

FOLDER = "locale"
ENDINGS = (".po", ".mo")
_PLACES = (FOLDER, "locales", f"assets/{FOLDER}", "assets/locales")


def locale_folder(home: Path) -> Path | None:
    return next((home / name for name in _PLACES if (home / name).is_dir()), None)


def files_by_language(folders: Iterable[Path]) -> dict[str, list[Path]]:
    """From `ja.po` or `ja/LC_MESSAGES/NAME.po`. A .mo is used only where its .po is absent."""
    found: dict[str, list[Path]] = {}
    for folder in folders:
        nested = [*folder.glob("*/LC_MESSAGES/*"), *folder.glob("*/*")]
        files = [each for each in (*folder.glob("*"), *nested) if _is_catalogue(each)]
        sources = {file.with_suffix("") for file in files if file.suffix.lower() == ".po"}
        for file in sorted(files, key=Path.as_posix):
            if file.suffix.lower() == ".mo" and file.with_suffix("") in sources:
                continue
            name = file.stem if file.parent == folder else file.relative_to(folder).parts[0]
            code = usual_code(name)
            if code is None or code == "jp":
                advice = "Name it after its language, such as ja.po or pt_BR.po."
                warnings.warn(f"{file} is not used. {advice}", stacklevel=1)
            else:
                found.setdefault(code, []).append(file)
    return found


def _is_catalogue(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS and not path.name.startswith(".") and path.is_file()
