"""Cuts a traceback down to the lines that a game's author can do something about."""

import linecache
from types import TracebackType

_OURS = ("hantei", "typer", "click", "contextlib")


def own_traceback(error: BaseException) -> TracebackType | None:
    """The traceback without the engine's frames, or None if no game's file is in it.

    Engine frames below the game's last are kept, as they may show a bug in the engine, unless
    the engine raised the error on purpose.
    """
    links, link = [], error.__traceback__
    while link is not None:
        links.append(link)
        link = link.tb_next
    if "__main__" not in map(_package, links):
        return None
    own = [link for link in links if _package(link) not in _OURS]
    if not _is_raise(links[-1]):
        own += links[links.index(own[-1]) + 1 :]
    short = None
    for link in reversed(own):
        short = TracebackType(short, link.tb_frame, link.tb_lasti, link.tb_lineno)
    return short


def _package(link: TracebackType) -> str:
    return str(link.tb_frame.f_globals.get("__name__")).partition(".")[0]


def _is_raise(link: TracebackType) -> bool:
    line = linecache.getline(link.tb_frame.f_code.co_filename, link.tb_lineno or 0)
    return line.lstrip().startswith("raise ")
