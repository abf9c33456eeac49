"""The two bundled typefaces: Alegreya for text and Cinzel for headings."""

from functools import cache

from PySide6.QtGui import QFont, QFontDatabase

from garou_desktop.bundled import RESOURCES


@cache
def _load() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(path))


def text_font(pixels: int, *, bold: bool = False, italic: bool = False) -> QFont:
    _load()
    font = QFont("Alegreya")
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setItalic(italic)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def heading_font(pixels: int) -> QFont:
    font = text_font(pixels, bold=True)
    font.setFamilies(["Cinzel", "Alegreya"])
    return font
