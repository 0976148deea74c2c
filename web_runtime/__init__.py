"""Builds the web runtime: Python, NumPy, pygame-ce and hantei, as WebAssembly, in one wheel."""

from build_cache import Cache

CACHE = Cache("hantei-web", "HANTEI_WEB_CACHE", "web runtime")
