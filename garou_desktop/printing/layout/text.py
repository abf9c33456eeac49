"""Breaks plain text into lines for paper. Sizes are in points."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPainter,
    QRawFont,
    QTextCharFormat,
    QTextLayout,
    QTextLine,
    QTextOption,
)

from garou_desktop.core.language import pieces
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.core.progress import still_working
from garou_desktop.drawing.fonts import heading_font, text_font

INK, SOFT, RULE, WHITE = QColor("#000000"), QColor("#4a4a4a"), QColor("#a4a4a4"), QColor("#ffffff")
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
CENTRE = Qt.AlignmentFlag.AlignHCenter

_FINE = 10  # Qt sizes fonts in whole pixels, so text is set this much larger and drawn smaller
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")
_SMALLEST = 0.7  # of its own size, for a caption that is too long for its place
_LINE_BREAK = "\u2028"
_ENDLESS_WORD = re.compile(rf"(?<!\S)\S{{{MAX_LINE + 1},}}")


class Style(NamedTuple):
    size: float = 10
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    soft: bool = False

    def __call__(self, text: str | int) -> "Run":
        return Run(str(text), self)

    def around(self, template: str, **gaps: "Run | str | int") -> list["Run"]:
        """A translated text in this style, but for the gaps that are filled in a style of their own."""
        parts = (part for text, gap, _ in pieces(template) for part in (text, gaps.get(gap or "", "")))
        return [part if isinstance(part, Run) else self(part) for part in parts if part != ""]


class Run(NamedTuple):
    text: str
    style: Style


BODY, BOLD, PROSE = Style(), Style(bold=True), Style(10.5)
SMALL, ASIDE = Style(9), Style(9, italic=True, soft=True)
LABEL, SUBHEAD, HEAD = Style(7.5, capitals=True), Style(9, capitals=True), Style(12, capitals=True)
FIGURE = Style(11.5, bold=True)
StyledText = str | Run | list[Run]


@cache
def _font(style: Style) -> QFont:
    pixels = round(style.size * _FINE)
    font = heading_font(pixels) if style.capitals else text_font(pixels, bold=style.bold, italic=style.italic)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setWordSpacing(pixels / 25)
    # A PDF can't say which letters a substituted glyph stands for.
    for feature in ("liga", "clig", "calt"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


@cache
def _format(style: Style) -> QTextCharFormat:
    format = QTextCharFormat()
    format.setFont(_font(style))
    format.setForeground(SOFT if style.soft else INK)
    return format


class TextLine(NamedTuple):
    layout: QTextLayout  # owns `line`
    line: QTextLine

    @property
    def width(self) -> float:
        return self.line.naturalTextWidth() / _FINE

    @property
    def left(self) -> float:
        """Of its first letter, which alignment may have moved."""
        return self.line.naturalTextRect().left() / _FINE

    @property
    def text(self) -> str:
        start, units = self.line.textStart(), self.layout.text().encode("utf-16-le")
        return units[2 * start : 2 * (start + self.line.textLength())].decode("utf-16-le")

    def draw(self, painter: QPainter, x: float, baseline: float) -> None:
        painter.save()
        painter.scale(1 / _FINE, 1 / _FINE)
        self.line.draw(painter, QPointF(x * _FINE, baseline * _FINE - self.line.ascent()))
        painter.restore()


def _runs(words: StyledText) -> Sequence[Run]:
    return [BODY(words)] if isinstance(words, str) else [words] if isinstance(words, Run) else words


def unstyled(words: StyledText) -> str:
    return " ".join(_runs(words)[0].text.split()) if words else ""


def letters_in(text: str) -> list[int]:
    """The index of each character that leaves ink. Wrapping keeps just these, in order."""
    return [each.start() for each in re.finditer(r"\S", _UNPRINTABLE.sub(" ", text))]


def _in_pieces(word: re.Match[str]) -> str:
    """Qt measures all the rest of a word for each line that it fills."""
    return _LINE_BREAK.join(word[0][start : start + MAX_LINE] for start in range(0, len(word[0]), MAX_LINE))


def _in_one_face(run: Run) -> Run:
    """The capitals have few letters beyond Latin, and a word shouldn't change its face halfway."""
    if not run.style.capitals or run.text.isascii():
        return run
    capitals = QRawFont.fromFont(_font(run.style))
    if all(capitals.supportsCharacter(ord(letter)) for letter in run.text if letter.isalpha()):
        return run
    return Style(run.style.size * 1.1, bold=True)(run.text)


def _layout(runs: Sequence[Run]) -> QTextLayout:
    text, spans, start = "", [], 0
    for run in runs:
        piece = _UNPRINTABLE.sub(" ", run.text).replace("\n", _LINE_BREAK)
        piece = _ENDLESS_WORD.sub(_in_pieces, piece)
        span = QTextLayout.FormatRange()
        span.start, span.length, span.format = start, len(piece.encode("utf-16-le")) // 2, _format(run.style)
        spans.append(span)
        text, start = text + piece, start + span.length
    layout = QTextLayout(text.rstrip(), _font(runs[0].style))
    layout.setFormats(spans)
    layout.setCacheEnabled(True)
    return layout


def wrap(words: StyledText, width: float, align: Qt.AlignmentFlag = LEFT) -> list[TextLine]:
    """A word wider than the line is broken, so nothing is ever cut."""
    runs = [_in_one_face(run) for run in _runs(words) if run.text]
    if not runs:
        return []
    still_working()
    layout, option, lines = _layout(runs), QTextOption(align), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    option.setTextDirection(Qt.LayoutDirection.LayoutDirectionAuto)
    option.setUseDesignMetrics(True)
    layout.setTextOption(option)
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width * _FINE)
        lines.append(TextLine(layout, line))
    layout.endLayout()
    return lines


def starting_side(text: str) -> Qt.AlignmentFlag:
    """The margin that a paragraph is read from, going by its first letter."""
    first = next(filter(str.isalpha, text), "a")
    return RIGHT if unicodedata.bidirectional(first) in ("R", "AL") else LEFT


def width_of(words: StyledText) -> float:
    """On one line."""
    return max((line.width for line in wrap(words, 10_000)), default=0)


def shrunk(run: Run, width: float) -> Run:
    """A caption in the largest type that keeps it on one line. If none does, it is cut short."""
    size = run.style.size
    while len(wrap(run, width)) > 1:
        if run.style.size <= size * _SMALLEST:
            return shortened(run, width)
        run = run.style._replace(size=round(run.style.size - 0.1, 1))(run.text)
    return run


def shortened(run: Run, width: float) -> Run:
    """To one line, for a running head."""
    text = " ".join(run.text.split())
    lines = wrap(run.style(text), width - run.style.size)
    if len(lines) < 2:
        return run.style(text)
    return run.style(lines[0].text.rstrip() + "…")
