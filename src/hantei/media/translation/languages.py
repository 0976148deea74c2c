"""Language codes: their usual spelling, their names, and which can stand in for which."""

import re
from collections.abc import Iterable, Sequence

from hantei._errors import HanteiError

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:[.@].*)?", re.I)
_TRADITIONAL_REGIONS = ("TW", "HK", "MO")

# Each language's name for itself, and its English name, for a machine that cannot draw the first.
_NAMES = {
    "ar": ("العربية", "Arabic"),
    "bg": ("Български", "Bulgarian"),
    "ca": ("Català", "Catalan"),
    "cs": ("Čeština", "Czech"),
    "da": ("Dansk", "Danish"),
    "de": ("Deutsch", "German"),
    "el": ("Ελληνικά", "Greek"),
    "en": ("English", "English"),
    "eo": ("Esperanto", "Esperanto"),
    "es": ("Español", "Spanish"),
    "fa": ("فارسی", "Persian"),
    "fi": ("Suomi", "Finnish"),
    "fr": ("Français", "French"),
    "he": ("עברית", "Hebrew"),
    "hi": ("हिन्दी", "Hindi"),
    "hu": ("Magyar", "Hungarian"),
    "id": ("Indonesia", "Indonesian"),
    "it": ("Italiano", "Italian"),
    "ja": ("日本語", "Japanese"),
    "ko": ("한국어", "Korean"),
    "nb": ("Norsk", "Norwegian"),
    "nl": ("Nederlands", "Dutch"),
    "pl": ("Polski", "Polish"),
    "pt": ("Português", "Portuguese"),
    "ro": ("Română", "Romanian"),
    "ru": ("Русский", "Russian"),
    "sv": ("Svenska", "Swedish"),
    "th": ("ไทย", "Thai"),
    "tr": ("Türkçe", "Turkish"),
    "uk": ("Українська", "Ukrainian"),
    "vi": ("Tiếng Việt", "Vietnamese"),
    "zh_Hans": ("简体中文", "Chinese, simplified"),
    "zh_Hant": ("繁體中文", "Chinese, traditional"),
}


def usual_code(text: object) -> str | None:
    """A code as gettext spells it, or None if it is not one.

    >>> [usual_code(text) for text in ("JA", "pt-br", "ja_JP.UTF-8", "zh-hant-TW", "C")]
    ['ja', 'pt_BR', 'ja_JP', 'zh_Hant_TW', None]
    """
    found = _CODE.fullmatch(text) if isinstance(text, str) else None
    if found is None:
        return None
    language, script, region = found.groups("")
    return "_".join(filter(None, (language.lower(), script.title(), region.upper())))


def checked_code(text: object) -> str:
    code = usual_code(text)
    if code is None or code == "jp":
        named = {name.lower(): each for each, names in _NAMES.items() for name in names}
        meant = {**named, "jp": "ja"}.get(str(text).lower())
        hint = f"Did you mean {meant!r}?" if meant else "Use a code such as en, ja or pt_BR."
        raise HanteiError(f"{text!r} is not a language code. {hint}")
    return code


def written_form(code: str) -> str:
    """The code without its region. Codes with the same form can be read by the same people."""
    language, *rest = code.split("_")
    if rest and len(rest[0]) == 4:
        return f"{language}_{rest[0]}"
    if language == "zh":
        return "zh_Hant" if rest and rest[0] in _TRADITIONAL_REGIONS else "zh_Hans"
    return language


def stand_ins(code: str, offered: Iterable[str]) -> list[str]:
    """Those that a reader of `code` can read: itself, then the general one, then other regions.

    >>> stand_ins("pt_BR", ["en", "pt_PT", "pt", "pt_BR"])
    ['pt_BR', 'pt', 'pt_PT']
    """
    form = written_form(code)
    alike = [each for each in offered if written_form(each) == form]
    return sorted(alike, key=lambda each: (each != code, each != form))


def best_match(wishes: Iterable[str], offered: Sequence[str]) -> str | None:
    """What is offered for the first wish that can be met."""
    codes = filter(None, map(usual_code, wishes))
    return next((match for code in codes for match in stand_ins(code, offered)), None)


def names_of(code: str) -> tuple[str, str]:
    """Its name in itself and in English. An unknown language goes by its code."""
    form = written_form(code)
    if form not in _NAMES:
        return code, code
    region = f" ({code.rpartition('_')[2]})" if code != form and "_" not in form else ""
    own, english = _NAMES[form]
    return own + region, english + region
