"""Builds the web runtime: Python, NumPy, pygame-ce and hantei, as WebAssembly, in one wheel."""
