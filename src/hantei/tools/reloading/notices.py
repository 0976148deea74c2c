"""What live reload draws: an error, or one line over the game."""

from hantei.engine.ui import theme
from hantei.geometry import Box
from hantei.media.graphics import palette
from hantei.media.graphics.canvas import Canvas
from hantei.tools.reloading.error_report import ErrorReport

_MARGIN = 24
_LONGEST_CODE, _LONGEST_MESSAGE = 200, 1200  # characters; the terminal has the rest


def draw_error(canvas: Canvas, report: ErrorReport) -> None:
    width, height = canvas.size
    room = width - 2 * _MARGIN
    canvas.clear(palette.INK)
    canvas.box((0, 0, width, 60), palette.CRIMSON)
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
    hint = "Mend it and save: the game starts again. Esc quits."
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
