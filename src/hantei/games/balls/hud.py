"""What is written over the field."""

from collections.abc import Sequence

import hantei as ht
from hantei import palette

from .art import Rgb
from .dials import Dials, Phase


def key_of(game: ht.Game, button: str) -> str:
    """The name of the player's own key for a button."""
    keys = game.settings.keys(button)
    return (keys[0] if keys else button).removeprefix("left ").title()


def draw_phases(
    canvas: ht.Canvas, game: ht.Game, dials: Dials, colors: Sequence[Rgb], y: float
) -> None:
    """The four dials in a row, with the one that is turning lit up."""
    if dials.phase == Phase.IDLE:
        prompt = f"{key_of(game, 'a')}: load a ball"
        canvas.text(prompt, (320, y), color=palette.SILVER, outline=palette.INK, anchor="center")
        return
    labels = {
        Phase.COLOR: "Colour",
        Phase.SIZE: f"Size {dials.diameter.value:.0f}",
        Phase.ANGLE: f"Angle {dials.angle.value:.0f}°",
        Phase.SPEED: f"Speed {dials.speed.value:.0f}",
    }
    color = colors[dials.hue]
    for phase, label in labels.items():
        chip = ht.Box(74 + 124 * (phase - 1), y - 11, 120, 22)
        turning, done = phase == dials.phase, phase < dials.phase
        canvas.box(chip, palette.CLOUD if turning else (*palette.NIGHT, 220), radius=11)
        ink = palette.INK if turning else color if done else palette.STEEL
        text = label if turning or done else label.split()[0]
        canvas.text(text, chip.center, color=ink, anchor="center")


def draw_sandbox_bar(canvas: ht.Canvas, game: ht.Game, elastic: bool) -> None:
    """The count of collisions, and the sandbox's three buttons."""
    canvas.box((0, 0, 640, 32), (0, 0, 0, 190))
    canvas.text(f"Hits {game.score:,.0f}", (8, 16), color=palette.WHITE, anchor="left", bold=True)
    rule = "Elastic" if elastic else "Swap"
    x = 632.0
    for button, label in (("r", "Clear"), ("x", "Pour 500"), ("y", rule)):
        color = palette.GOLD if label == "Elastic" else palette.SILVER
        canvas.text(label, (x, 16), color=color, anchor="right")
        key = key_of(game, button)
        width = canvas.measure(key)[0] + 12
        x -= canvas.measure(label)[0] + 6 + width
        canvas.box((x, 5, width, 22), palette.SLATE, radius=5)
        canvas.text(key, (x + width / 2, 16), color=palette.WHITE, anchor="center")
        x -= 18
