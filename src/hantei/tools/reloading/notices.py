"""What live reload draws: an error, a stall, a warning, or one line over the game."""

from hantei.engine.ui import theme
from hantei.geometry import Box
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.media.graphics.colors import Color
from hantei.tools.reloading.error_report import ErrorReport

_MARGIN = 24
_LONGEST_CODE, _LONGEST_MESSAGE = 200, 1200  # characters; the terminal has the rest
_LONGEST_WARNING = 300


def draw_error(canvas: Canvas, report: ErrorReport) -> None:
    hint = "Mend it and save: the game starts again. Esc quits."
    _draw_report(canvas, report, palette.CRIMSON, hint)


def stall_picture(report: ErrorReport) -> Canvas:
    canvas = Canvas((640, 480))
    hint = "Mend it and save, or wait. Close the window to quit."
    _draw_report(canvas, report, palette.SLATE, hint)
    return canvas


def draw_warning(canvas: Canvas, place: str, message: str, others: int) -> None:
    """A panel across the top of a picture at least 560 px wide."""
    heading = f"Warning: {place}" if place else "Warning"
    heading += f" (and {others} more in the terminal)" * bool(others)
    message, room = _cut(message, _LONGEST_WARNING), canvas.width - 24
    top = 8 + canvas.measure(heading, width=room)[1]
    bottom = top + canvas.measure(message, width=room)[1] + 8
    canvas.box((0, 0, canvas.width, bottom), (*palette.NIGHT, 235))
    canvas.box((0, bottom, canvas.width, 2), palette.GOLD)
    canvas.text(heading, (12, 6), color=palette.GOLD, width=room)
    canvas.text(message, (12, top), width=room)


def draw_warning_count(canvas: Canvas, count: int) -> None:
    """What is left in a corner once the panel has gone."""
    text = f"{count} warning{'s' * (count != 1)} in the terminal"
    width, height = canvas.measure(text, size=8)
    canvas.box((canvas.width - width - 12, 0, width + 12, height + 6), palette.NIGHT)
    canvas.text(text, (canvas.width - width - 6, 3), size=8, color=palette.GOLD)


def _draw_report(canvas: Canvas, report: ErrorReport, heading: Color, hint: str) -> None:
    width, height = canvas.size
    room = width - 2 * _MARGIN
    canvas.clear(palette.INK)
    canvas.box((0, 0, width, 60), heading)
    theme.draw_fitted(canvas, report.place, (_MARGIN, 30), room, 24, anchor="left")
    top = 60 + _MARGIN
    if report.code:
        code = _cut(report.code, _LONGEST_CODE)
        panel = Box(_MARGIN, top, room, canvas.measure(code, width=room - 24)[1] + 20)
        canvas.box(panel, palette.NIGHT, radius=6)
        canvas.text(code, (_MARGIN + 12, top + 10), color=palette.YELLOW, width=room - 24)
        top = round(panel.bottom) + 16
    message = _cut(report.message, _LONGEST_MESSAGE)
    canvas.text(message, (_MARGIN, top), width=room)
    top += canvas.measure(message, width=room)[1] + 16
    canvas.text("\n".join(report.callers), (_MARGIN, top), color=palette.SILVER)
    canvas.box((0, height - 44, width, 44), palette.NIGHT)
    canvas.text(hint, (_MARGIN, height - 22), color=palette.MINT, anchor="left")


def draw_notice(canvas: Canvas, text: str, progress: float = 0) -> None:
    width, height = canvas.size
    size = 16 if width >= 480 else 8
    tall = canvas.measure(text, size=size, width=width - size)[1] + size // 2
    canvas.box((0, height - tall, width, tall), (*palette.INK, 215))
    canvas.box((0, height - tall, width * progress, 2), palette.MINT)
    canvas.text(
        text, (width / 2, height - tall / 2), size=size, anchor="center", width=width - size
    )


def _cut(text: str, longest: int) -> str:
    text = "".join(each if each.isprintable() or each == "\n" else " " for each in text)
    return text if len(text) <= longest else f"{text[:longest]}…"
