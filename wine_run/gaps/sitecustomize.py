"""Hides from Python two calls that Wine 8 lacks. Python has a fallback for each."""

import _winapi
import sys

sys.modules["_wmi"] = None  # It needs VariantToString.
vars(_winapi).pop("CopyFile2", None)
