"""Runs the tests on Windows' own CPython, under Wine, with a core that mingw-w64 compiles."""
