"""`hantei --version`."""

import hantei


def version() -> None:
    core = "compiled" if hantei.COMPILED else "interpreted"
    print(f"hantei {hantei.__version__} ({core} core)")
