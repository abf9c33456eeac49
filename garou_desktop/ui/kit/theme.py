"""Colours, text size and the style sheet. Widgets that paint themselves read these at each paint."""

from enum import StrEnum, auto
from functools import cache
from string import Template
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from garou_desktop.bundled import RESOURCES
from garou_desktop.drawing.fonts import heading_font, text_font

TEXT_SIZES = (90, 100, 115, 130, 150)  # percent
_TEXT_PIXELS = 15
_BETWEEN_WINDOWS_MS = 30


class Mode(StrEnum):
    SYSTEM = auto()
    DARK = auto()
    LIGHT = auto()


class Colours(Struct, frozen=True):
    # Grounds.
    window: str
    panel: str
    control: str
    chosen: str
    alarm: str
    felt: str
    # Lines.
    line: str
    outline: str
    # Inks, each with a contrast of 4.5:1 or more on every ground.
    text: str
    muted: str
    gold: str
    rage: str
    willpower: str
    gnosis: str
    # A filled red button, and the text on it.
    blood: str
    on_blood: str


DARK = Colours(
    window="#131110", panel="#1d1a17", control="#2a2621", chosen="#382d19", alarm="#3a1a17", felt="#15211b",
    line="#38332c", outline="#7d7465",
    text="#efe6d3", muted="#aba18f", gold="#dcb45e", rage="#f47466", willpower="#84b3dc", gnosis="#88c090",
    blood="#a3251d", on_blood="#fff4e6",
)  # fmt: skip
LIGHT = Colours(
    window="#e7dfce", panel="#faf6ec", control="#eee6d5", chosen="#f3e2b3", alarm="#f8dcd5", felt="#d5e2d3",
    line="#cfc4ad", outline="#857a66",
    text="#241f19", muted="#5f5647", gold="#775508", rage="#ab231a", willpower="#1f5a8f", gnosis="#276637",
    blood="#a3251d", on_blood="#fff4e6",
)  # fmt: skip

_colours, _scale = DARK, 1.0


def colours() -> Colours:
    return _colours


def colour(name: str, alpha: int = 255) -> QColor:
    """One of the fields of `Colours`."""
    result = QColor(getattr(_colours, name))
    result.setAlpha(alpha)
    return result


def px(pixels: float) -> int:
    """A length that grows with the text size."""
    return round(pixels * _scale)


def font(size: float = _TEXT_PIXELS, *, bold: bool = False, italic: bool = False) -> QFont:
    return _cached_text_font(px(size), bold=bold, italic=italic)


def heading(size: float = 14) -> QFont:
    return _cached_heading_font(px(size))


_cached_text_font, _cached_heading_font = cache(text_font), cache(heading_font)


def _app() -> QApplication:
    return cast(QApplication, QApplication.instance())


def is_unset() -> bool:
    return not _app().styleSheet()


def apply(mode: Mode, text_size: int = 100) -> None:
    global _colours, _scale
    app = _app()
    system_is_light = app.styleHints().colorScheme() == Qt.ColorScheme.Light
    chosen = LIGHT if mode is Mode.LIGHT or (mode is Mode.SYSTEM and system_is_light) else DARK
    if not is_unset() and (chosen, text_size / 100) == (_colours, _scale):
        return
    _colours, _scale = chosen, text_size / 100
    windows = [each for each in app.topLevelWidgets() if each.parent() is None]
    if is_unset() or not any(each.isVisible() for each in windows):
        app.setStyleSheet(_style_sheet())
    app.setFont(font())  # after the first style sheet, which gives lists and menus the system's font again
    app.setPalette(_palette())
    _dress_in_turn(sorted(windows, key=lambda each: (each.isActiveWindow(), each.isVisible())))


def dress(window: QWidget) -> None:
    """Gives a window with no parent the present theme, if that has changed since the first window showed.

    A new style sheet for the whole application would hold up every window for seconds.
    """
    sheet = "" if _style_sheet() == _app().styleSheet() else _style_sheet()
    if sheet != window.styleSheet():
        window.setStyleSheet(sheet)


def _dress_in_turn(windows: list[QWidget]) -> None:
    """The last first. Clicks are answered between one and the next."""
    if windows := list(filter(isValid, windows)):
        dress(windows.pop())
    if windows:
        QTimer.singleShot(_BETWEEN_WINDOWS_MS, lambda: _dress_in_turn(windows))


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("control"), colour("panel"))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText),
        "window": (role.Base,),
        "control": (role.AlternateBase, role.ToolTipBase),
        "chosen": (role.Highlight,),
        "muted": (role.PlaceholderText,),
        "gold": (role.Link, role.Accent),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("muted"))
    return palette


def _style_sheet() -> str:
    sizes = {f"px{size}": f"{px(size)}px" for size in range(1, 31)}
    template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    return template.substitute(asdict(_colours), icons=(RESOURCES / "icons").as_posix(), **sizes)
