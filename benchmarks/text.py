"""Labels and popups: how their cost grows with their number, beside plain pygame."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

import pygame

import hantei as ht
from benchmarks.timing import Contender, race
from hantei.engine.drawing.popups import Popups

SIZE = (1280, 720)
TRUETYPE = Path(pygame.__file__).with_name("freesansbold.ttf")
FEW, TWICE, MANY = 100, 200, 1000
POPUP_STEPS = 45


@dataclass(frozen=True)
class Case:
    changing: bool = False
    outlined: bool = False
    fading: bool = False
    zooming: bool = False

    def zoom(self, frame: int) -> float:
        """Between 1 and 1.5, so that the letters have another size in most frames."""
        return 1.25 + 0.25 * math.sin(frame / 3) if self.zooming else 1

    def alpha(self, frame: int) -> float:
        return 0.9 - frame % 30 / 40 if self.fading else 1

    def labels(self, number: int, frame: int) -> Iterator[tuple[str, tuple[int, int]]]:
        """All different, and all in view at any of the zooms."""
        first = 10_000 + (frame * number % 90_000 if self.changing else 0)
        return ((f"HP {first + i}", (i * 37 % 760, i * 53 % 450)) for i in range(number))


CASES = {
    "unchanging": Case(),
    "changing": Case(changing=True),
    "outlined, fading": Case(outlined=True, fading=True),
    "outlined, changing": Case(outlined=True, changing=True),
    "outlined, zooming": Case(outlined=True, zooming=True),
}


def labels(case: Case, number: int, font: Path | None) -> Contender:
    canvas, frames = ht.Canvas(SIZE), count()
    loaded = canvas.assets.font(font) if font else None

    def frame() -> None:
        now = next(frames)
        view, alpha = canvas.view(0, 0, case.zoom(now)), case.alpha(now)
        for text, place in case.labels(number, now):
            view.text(text, place, font=loaded, outline=case.outlined, alpha=alpha)

    return Contender(frame)


class PygameLabels:
    """What a careful pygame user writes: a font for each size, and last frame's pictures kept."""

    def __init__(self) -> None:
        pygame.font.init()
        self._screen = pygame.Surface(SIZE, 0, 32)
        self._fonts: dict[int, pygame.font.Font] = {}
        self._kept: dict[tuple[str, int], pygame.Surface] = {}
        self._previous = self._kept

    def begin_frame(self) -> None:
        self._previous, self._kept = self._kept, {}

    def draw(
        self, text: str, x: float, y: float, zoom: float, outlined: bool, alpha: float
    ) -> None:
        key = text, round(16 * zoom)
        picture = self._kept.get(key) or self._previous.get(key) or self._rendered(*key, outlined)
        self._kept[key] = picture
        picture.set_alpha(round(255 * alpha))
        self._screen.blit(picture, (x * zoom, y * zoom))

    def _rendered(self, text: str, size: int, outlined: bool) -> pygame.Surface:
        if size not in self._fonts:
            self._fonts[size] = pygame.font.Font(TRUETYPE, size)
        letters = self._fonts[size].render(text, True, "white")
        if not outlined:
            return letters
        dark = self._fonts[size].render(text, True, "black")
        picture = pygame.Surface((letters.width + 2, letters.height + 2), pygame.SRCALPHA)
        picture.fblits([(dark, (x, y)) for x in range(3) for y in range(3) if x != 1 or y != 1])
        picture.blit(letters, (1, 1))
        return picture


def pygame_labels(case: Case, number: int) -> Contender:
    peer, frames = PygameLabels(), count()

    def frame() -> None:
        now = next(frames)
        zoom, alpha = case.zoom(now), case.alpha(now)
        peer.begin_frame()
        for text, (x, y) in case.labels(number, now):
            peer.draw(text, x, y, zoom, case.outlined, alpha)

    return Contender(frame)


def new_popups(number: int, step: int) -> Iterator[tuple[str, tuple[int, int]]]:
    """Those that begin on this step, so that `number` different ones are always in the air."""
    for i in range(step * number // POPUP_STEPS, (step + 1) * number // POPUP_STEPS):
        yield f"+{10_000 + i}", (50 + i * 37 % 750, 50 + i * 53 % 400)


def popups(case: Case, number: int) -> Contender:
    canvas, flying, steps = ht.Canvas(SIZE), Popups(), count()

    def step() -> int:
        now = next(steps)
        for text, place in new_popups(number, now):
            flying.add(text, place, "white")
        flying.step()
        return now

    for _ in range(POPUP_STEPS):
        step()
    return Contender(lambda: flying.draw(canvas.view(0, 0, case.zoom(step())), 1))


def pygame_popups(case: Case, number: int) -> Contender:
    peer, steps = PygameLabels(), count(POPUP_STEPS)

    def frame() -> None:
        now = next(steps)
        peer.begin_frame()
        for age in range(1, POPUP_STEPS):
            left, zoom = 1 - age / POPUP_STEPS, case.zoom(now)
            for text, (x, y) in new_popups(number, now - age):
                peer.draw(text, x, y - 28 * (1 - left**3), zoom, True, min(1, 4 * left))

    return Contender(frame)


def report(name: str, ours: Callable[[int], Contender], peer: Callable[[int], Contender]) -> None:
    contenders = {f"ours {number}": ours(number) for number in (FEW, TWICE, MANY)}
    contenders |= {f"peer {number}": peer(number) for number in (FEW, MANY)}
    few, twice, many, peer_few, peer_many = race(contenders, rounds=5, steps=4).values()
    print(
        f"  {name:30} {few:6.2f} {twice:6.2f} {many:6.2f}   x{twice / few:3.1f}  x{many / few:4.1f}"
        f"   {peer_many:6.2f}  x{peer_many / peer_few:4.1f}   x{many / peer_many:4.2f}"
    )


def main() -> None:
    print(f"Milliseconds a frame for {FEW}, {TWICE} and {MANY:,} labels, and the ratios to {FEW}")
    print(f"(about 2, and at most 13). Then pygame's for {MANY:,} and its own ratio to {FEW}.")
    print("Last, hantei's time over pygame's:")
    for font_name, font in (("built-in", None), ("TrueType", TRUETYPE)):
        for name, case in CASES.items():
            ours = partial(labels, case, font=font)
            report(f"{font_name}, {name}", ours, partial(pygame_labels, case))
    for name, case in (("popups", Case()), ("popups, zooming", Case(zooming=True))):
        report(name, partial(popups, case), partial(pygame_popups, case))


if __name__ == "__main__":
    main()
