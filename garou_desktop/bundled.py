"""Finds the fonts, game data and manual that ship with the app."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel or a bundle carries these folders inside the package; a checkout keeps them beside it.
_HOLDER = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent
RESOURCES = _HOLDER / "resources"
DOCS = _HOLDER / "docs"
ICON = RESOURCES / "icons" / "garou-desktop.svg"
