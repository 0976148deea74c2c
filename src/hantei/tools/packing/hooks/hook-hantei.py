"""Tells PyInstaller what it cannot see that hantei needs."""

from hantei.tools.packing import engine_parts

hiddenimports = engine_parts.modules()
datas = engine_parts.data_files()
excludedimports = list(engine_parts.DEVELOPMENT_ONLY)
