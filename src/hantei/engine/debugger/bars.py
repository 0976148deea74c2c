"""The bar with the timeline and the keys, and the notes that come and go."""

from typing import TYPE_CHECKING

from hantei.engine.debugger.style import ACCENT, FAINT, MARGIN, PAD, RULE, TEXT, Sheet
from hantei.engine.input.step_input import BUTTONS, pads_of
from hantei.engine.rewind.history import history_of
from hantei.geometry import Box
from hantei.media.graphics import palette

if TYPE_CHECKING:
    from hantei.engine.debugger.plugin import Debugger
    from hantei.engine.runtime.session import Session

HEIGHT = 42
_STATE_WIDTH = 84
_CLOCK_WIDTH = 132
_ARROWS = {"left": "←", "up": "↑", "right": "→", "down": "↓"}


def draw_timeline(sheet: Sheet, debugger: "Debugger", session: "Session") -> Box:
    """Returns the stretch of the bar that the timeline takes."""
    canvas, game = sheet.canvas, session.game
    top = 0 if debugger.bar_on_top else sheet.height - HEIGHT
    history, last = history_of(game), debugger.last_step(session)
    canvas.box((0, top, sheet.width, HEIGHT), palette.INK)
    canvas.box((0, top or HEIGHT - 1, sheet.width, 1), RULE)
    _draw_state(sheet, debugger, top)
    track = Box(_STATE_WIDTH, top, sheet.width - _STATE_WIDTH - _CLOCK_WIDTH, HEIGHT)
    now = track.w * game.steps / max(1, last)
    canvas.box((track.x, top + 10, track.w, 5), palette.SLATE, radius=2)
    canvas.box((track.x, top + 10, now, 5), ACCENT, radius=2)
    for step in [] if history.repeatable else history.keyframes:
        canvas.box((track.x + track.w * step / max(1, last), top + 6, 1, 13), FAINT)
    canvas.circle((track.x + now, top + 12.5), 5.5, TEXT)
    minutes, seconds = divmod(game.steps / game.steps_per_second, 60)
    of = f" of {last}" if last > game.steps else f"  {minutes:.0f}:{int(seconds):02}"
    sheet.text(f"step {game.steps}{of}", (sheet.width - PAD, top + 7), anchor="topright")
    edge = _draw_keys(sheet, debugger, top + 25)
    if game.steps and game.steps <= len(history.tape):
        bits = sum(pad.buttons for pad in pads_of(history.tape.input(game.steps))[:1])
        held = [_ARROWS.get(name, name.upper()) for i, name in enumerate(BUTTONS) if bits >> i & 1]
        text = sheet.fitted(f"held: {' '.join(held) or '–'}", sheet.width - PAD - edge)
        sheet.text(text, (sheet.width - PAD, top + 26), FAINT, "topright")
    return track


def draw_note(sheet: Sheet, room: Box, note: str) -> None:
    width = min(sheet.width_of(note) + 2, room.w - 120)
    height = sheet.height_of(note, width) + 2 * PAD
    box = Box(
        room.center.x - width / 2 - PAD, room.bottom - MARGIN - height, width + 2 * PAD, height
    )
    sheet.canvas.box(box, ACCENT, radius=4)
    sheet.paragraph(note, (box.x + PAD, box.y + PAD), width, palette.INK)


def _draw_state(sheet: Sheet, debugger: "Debugger", top: float) -> None:
    canvas, y = sheet.canvas, top + 8
    if debugger.paused:
        canvas.box((PAD, y, 3, 9), ACCENT)
        canvas.box((PAD + 5, y, 3, 9), ACCENT)
    else:
        canvas.polygon([(PAD, y), (PAD + 8, y + 4.5), (PAD, y + 9)], palette.LIME)
    playing = "PLAYING" if debugger.replay_steps is None else "REPLAY"
    word = "PAUSED" if debugger.paused else "SLOW" if debugger.slowness else playing
    sheet.canvas.text(word, (PAD + 14, top + 7), size=8, bold=True)


def _draw_keys(sheet: Sheet, debugger: "Debugger", y: float) -> float:
    slow = f"1/{1 / debugger.speed:.0f} speed" if debugger.slowness else "slow"
    keys = (
        ("F1", "help", debugger.showing_help),
        ("F2", "shapes", debugger.showing_shapes),
        ("F3", slow, debugger.slowness > 0),
        ("F4", "save", False),
        ("F5", "play on" if debugger.paused else "pause", debugger.paused),
        ("F6", "back", False),
        ("F7", "forward", False),
    )
    x: float = PAD
    for key, meaning, lit in keys:
        x = sheet.key(key, x, y, lit) + 4
        sheet.text(meaning, (x, y + 1), FAINT)
        x += sheet.width_of(meaning) + 10
    return x
