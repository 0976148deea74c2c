"""An animated GIF, written a frame at a time so that a long one needs no more memory."""

import math
import os
from pathlib import Path
from types import TracebackType
from typing import Any

from hantei._extras import require
from hantei.engine.core.game import Game, game_state
from hantei.engine.replay.writing import cannot_write
from hantei.media.graphics.surfaces import rgb_bytes

_MOST_FRAMES_A_SECOND = 30
_LAST_FRAME = 100  # hundredths of a second before it starts again


class GifWriter:
    """Call `add` at the start and after every step."""

    def __init__(self, path: Path) -> None:
        require("PIL", "Pillow", "Writing a GIF")
        from PIL import GifImagePlugin, Image, ImageChops

        self._gif: Any = GifImagePlugin
        self._image, self._chops = Image, ImageChops
        self._path, self._temporary = path, path.with_name(f".{path.name}.{os.getpid()}.tmp")
        self._shown: Any = None
        # A frame is written when the next differs, since only then is its length known.
        self._pending: tuple[Any, tuple[int, int], int] | None = None
        self._now = 0

    def __enter__(self) -> "GifWriter":
        try:
            self._file = self._temporary.open("wb")
        except OSError as error:
            raise cannot_write(self._path, error) from None
        return self

    def add(self, game: Game) -> None:
        if game.steps % math.ceil(game.steps_per_second / _MOST_FRAMES_A_SECOND):
            return
        self._now = round(game.steps * 100 / game.steps_per_second)
        pixels = rgb_bytes(game_state(game).draw().surface)
        picture = self._image.frombytes("RGB", game.size, pixels)
        changed: Any = (0, 0, *game.size)
        if self._shown is not None:
            changed = self._chops.difference(picture, self._shown).getbbox()
        if changed is None:
            return
        part = picture.crop(changed)
        # Few colours are kept exactly; many are reduced, the quick way.
        methods = self._image.Quantize
        part = part.quantize(
            256, methods.MAXCOVERAGE if part.getcolors(256) else methods.FASTOCTREE
        )
        if self._shown is None:
            self._write(self._gif.getheader(part.copy(), info={"loop": 0})[0])
        self._write_pending(self._now)
        self._shown, self._pending = picture, (part, changed[:2], self._now)

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        """What led up to a divergence or a crash is worth seeing, so it is kept."""
        try:
            with self._file:
                self._write_pending(self._now + _LAST_FRAME)
                self._write([b";"])
            if self._shown is not None and not isinstance(error, KeyboardInterrupt):
                os.replace(self._temporary, self._path)
        except OSError as write_error:
            raise cannot_write(self._path, write_error) from None
        finally:
            self._temporary.unlink(missing_ok=True)

    def _write_pending(self, until: int) -> None:
        if self._pending is not None:
            part, place, since = self._pending
            options = {"duration": 10 * min(until - since, 0xFFFF), "disposal": 1}
            self._write(self._gif.getdata(part, place, include_color_table=True, **options))

    def _write(self, pieces: list[bytes]) -> None:
        try:
            self._file.write(b"".join(pieces))
        except OSError as error:
            raise cannot_write(self._path, error) from None
