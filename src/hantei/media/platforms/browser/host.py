"""The way to JavaScript. Python runs in a worker (page/worker.js), apart from the page itself."""

import importlib
import json
from typing import Any

worker: Any = importlib.import_module("_hantei_worker")
_ffi = importlib.import_module("pyodide.ffi")


def tell_page(kind: str, attachment: bytes | None = None, **fields: object) -> None:
    """Send a message to page/page.js. Nothing waits for an answer."""
    worker.post(json.dumps({"kind": kind, **fields}), attachment)


def can_wait() -> bool:
    """Whether this browser can suspend Python in the middle of a call."""
    return bool(_ffi.can_run_sync())


def wait_for(promise: object) -> None:
    _ffi.run_sync(promise)
