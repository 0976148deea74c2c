"""The saved data that `--saved` gives every run. The file is only read."""

import json
from pathlib import Path
from typing import Any

from hantei._errors import HanteiError
from hantei._files import decode_text, read_limited
from hantei.engine.saves.save_file import FORMAT, MAX_BYTES, VERSION, CannotSave, as_loaded_again

_ADVICE = 'Give a game\'s save, or a JSON object such as {"level": 5}.'


def read_saved(path: Path) -> dict[str, Any]:
    """`path` is a save, or holds just what `game.saved` is to be."""
    try:
        content = json.loads(decode_text(read_limited(path, MAX_BYTES)).text)
        if isinstance(content, dict) and content.get("format") == FORMAT:
            if (version := content.get("version")) != VERSION:
                raise HanteiError(f"{path} has version {version!r}. This hantei reads {VERSION}.")
            content = content.get("data")
        if not isinstance(content, dict):
            raise HanteiError(f"{path} holds no saved data. {_ADVICE}")
        return as_loaded_again(content)
    except OSError as error:
        raise HanteiError(f"Cannot read {path}: {error.strerror}. {_ADVICE}") from None
    except json.JSONDecodeError as error:
        raise HanteiError(f"{path} is not JSON, at line {error.lineno}. {_ADVICE}") from None
    except (ValueError, RecursionError, CannotSave):
        raise HanteiError(f"{path} is damaged, or past a save's limits. {_ADVICE}") from None
