"""Finds the fonts and game data that ship with the app."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries resources/ inside the package; a checkout keeps it beside the package.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent / "resources"
