"""`--serve`: shows a folder to this computer only."""

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from hantei._errors import HanteiError

# The same port each time, as far as it is free, because a browser keeps saves by port.
_PORTS = (*range(8000, 8010), 0)


class _Handler(SimpleHTTPRequestHandler):
    # Windows takes these from its registry, where a browser's script is often plain text.
    extensions_map = {".js": "text/javascript", ".css": "text/css", ".html": "text/html"}

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # On Windows it would share a port that is in use.


def open_server(folder: Path) -> ThreadingHTTPServer:
    """Listening, on `server_port`. `serve_forever` answers."""
    for port in _PORTS:
        try:
            return _Server(("127.0.0.1", port), partial(_Handler, directory=str(folder)))
        except OSError as error:
            trouble = error
    raise HanteiError(f"Cannot serve {folder}: {trouble.strerror}.")
