"""What column_crc.pxd takes from the header here, for the type checker."""

from typing import Any

def ht_crc32(crc: int, first: Any, size: int) -> int: ...
