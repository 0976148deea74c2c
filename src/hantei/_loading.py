"""How the package loads: compiled or interpreted, and public names on first use."""

import importlib
import os
import re
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any

from hantei._suggest import did_you_mean

_PACKAGE = Path(__file__).parent


class _SourceFinder:
    """Prefers a core module's source to the extension built from it."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not name.startswith("hantei."):
            return None
        source = _PACKAGE.joinpath(*name.split(".")[1:]).with_suffix(".py")
        return spec_from_file_location(name, source) if source.is_file() else None


if os.environ.get("HANTEI_INTERPRETED") == "1":
    sys.meta_path.insert(0, _SourceFinder())


def public_homes() -> dict[str, str]:
    """The module that each public name comes from."""
    stub = (_PACKAGE / "__init__.pyi").read_text(encoding="utf-8")
    found = re.findall(r"^from (\S+) import (?:\(\s+)?(\w+) as \2,?$", stub, re.MULTILINE)
    return {name: module for module, name in found}


def install_lazy_names(namespace: dict[str, Any]) -> None:
    """Give the package every name that its stub imports, each loaded when first asked for."""
    homes = public_homes()

    def load(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"hantei has no {name!r}.{did_you_mean(name, homes)}")
        if homes[name] == "hantei":
            value = importlib.import_module(f"hantei.{name}")
        else:
            value = getattr(importlib.import_module(homes[name]), name)
        namespace[name] = value
        return value

    namespace.update(__getattr__=load, __dir__=lambda: sorted(homes), __all__=sorted(homes))
