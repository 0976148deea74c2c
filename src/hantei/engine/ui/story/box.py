"""A speech, typed out page by page."""

import math
import os
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from hantei.engine.core.game_object import GameObject
from hantei.engine.input.pad import use_up
from hantei.engine.ui import theme
from hantei.engine.ui.story import drawing, pages
from hantei.engine.ui.story.frame import Frame
from hantei.geometry import Box
from hantei.media.graphics.animation import Animation
from hantei.media.text.spans import characters
from hantei.media.translation.message import Message, final, in_language, shown

if TYPE_CHECKING:
    from hantei.media.graphics.canvas import Canvas

_TURNS_THE_PAGE = ("a", "b", "start")
_SOUND_SECONDS = 1 / 15
_BOB_SECONDS = 0.4


class Speech(NamedTuple):
    """What one speaker says, before it is divided into pages."""

    speaker: str
    text: str
    portrait: Any


class _Page(NamedTuple):
    speech: Speech
    number: int  # within the speech
    of: int
    steps: int  # that typing it takes


class StoryBox(GameObject):
    """A press finishes the typing, or else turns the page. Nothing here depends on the language.

    Args:
        speed: Columns typed in a second, or 0 for all at once.
        on_typed: Called once the last page is whole.
        on_end: Called for a press after that. With None, that press is left for a menu.
    """

    kind = None
    parallax = 0
    order = 1000

    def __init__(
        self,
        speeches: Sequence[Speech],
        frame: Frame,
        speed: float,
        sound: Any,
        on_typed: Callable[[], object] | None,
        on_end: Callable[[], object] | None,
    ) -> None:
        super().__init__()
        self._speeches, self._frame, self._speed, self._sound = speeches, frame, speed, sound
        self._on_typed, self._on_end = on_typed, on_end
        self._pages: list[_Page] = []
        self._current = self._steps_shown = 0

    def start(self) -> None:
        for speech in self._speeches:
            text = speech.text
            original = characters(in_language(text, None) if isinstance(text, Message) else text)
            columns = self._frame.columns(speech.portrait is not None)
            count = len(pages.page_starts(original, columns))
            for number, page in enumerate(pages.split(original, count, columns)):
                length = pages.columns_of(characters(page))
                steps = math.ceil(length * self.game.steps_per_second / (self._speed or math.inf))
                self._pages.append(_Page(speech, number, count, steps))
        self._tell_if_typed()

    def update(self) -> None:
        page = self._pages[self._current]
        is_last = self._current == len(self._pages) - 1
        if self._steps_shown < page.steps:
            if self._sound and self._steps_shown % max(1, self.game.seconds(_SOUND_SECONDS)) == 0:
                self.game.audio.play(self._sound, volume=0.2)
            self._steps_shown = page.steps if self._take_press() else self._steps_shown + 1
        elif not is_last and self._take_press():
            self._current, self._steps_shown = self._current + 1, 0
        elif is_last and self._on_end and self._take_press():
            self._on_end()
        else:
            self._steps_shown += 1
        self._tell_if_typed()

    def draw(self, canvas: "Canvas") -> None:
        canvas, frame, page = canvas.screen, self._frame, self._pages[self._current]
        speaker, text, portrait = page.speech
        area, dot = frame.text_area(portrait is not None), frame.dot
        words = _shown_pages(shown(text), page.of, frame.columns(portrait is not None))[page.number]
        # A page that this font or language makes too long is set smaller, and then the box grows.
        size, height = theme.fitted_block(canvas, words, area, frame.size)
        extra = max(0, height - area.h)
        rise = 0 if frame.at_top else extra
        box = Box(frame.box.x, frame.box.y - rise, frame.box.w, frame.box.h + extra)
        drawing.draw_window(canvas, box, dot)
        if speaker:
            drawing.draw_name(canvas, frame, box.top, speaker, self.game.accent)
        if portrait is not None:
            drawing.draw_portrait(canvas, frame, self._picture(portrait, page))
        share = min(1, self._steps_shown / page.steps) if page.steps else 1
        theme.draw_paragraph(canvas, words, area.moved(0, -rise), size, share)
        if share == 1 and (self._on_end or page is not self._pages[-1]):
            bob = (self._steps_shown - page.steps) // max(1, self.game.seconds(_BOB_SECONDS)) % 2
            place = (box.right - 8.5 * dot, box.bottom - (9 - bob) * dot)
            drawing.draw_pointer(canvas, place, 90, dot, self.game.accent)

    def _picture(self, portrait: Any, page: _Page) -> Any:
        if isinstance(portrait, Animation):
            # It talks while the page is typed, and then rests on its first frame.
            portrait = portrait.frame(self._steps_shown if self._steps_shown < page.steps else 0)
        is_name = isinstance(portrait, str | os.PathLike)
        return self.game.assets.image(portrait) if is_name else portrait

    def _take_press(self) -> bool:
        pressed = self.game.mouse.pressed("left")
        for pad in self.game.pads:
            if any(map(pad.pressed, _TURNS_THE_PAGE)):
                use_up(pad, *_TURNS_THE_PAGE)
                pressed = True
        return pressed

    def _tell_if_typed(self) -> None:
        last = len(self._pages) - 1
        if self._on_typed and self._current == last and self._steps_shown >= self._pages[-1].steps:
            tell, self._on_typed = self._on_typed, None
            tell()


@lru_cache(maxsize=16)
def _shown_pages(text: Any, count: int, columns: int) -> list[Message]:
    return [final(page) for page in pages.split(text, count, columns)]
