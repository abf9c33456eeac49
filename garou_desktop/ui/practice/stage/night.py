"""The stage's colours and lettering. It is night there in every theme."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QLinearGradient,
    QPainter,
    QPen,
    QRadialGradient,
)

from garou_desktop.ui.kit.theme import DARK

TEXT, MUTED, GOLD, RED, BLUE, GREEN = DARK.text, DARK.muted, DARK.gold, DARK.rage, DARK.willpower, DARK.gnosis
SILVER, BLOOD, SHADE = "#dfe8f2", DARK.blood, "#11141a"
SPIRIT = "#7fe8d8"
_CENTRED = int(Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip)


def mixed(one: QColor | str, other: QColor | str, share: float) -> QColor:
    start, end = QColor(one), QColor(other)
    return QColor.fromRgbF(
        start.redF() + (end.redF() - start.redF()) * share,
        start.greenF() + (end.greenF() - start.greenF()) * share,
        start.blueF() + (end.blueF() - start.blueF()) * share,
    )


def faded(colour: QColor | str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(max(0, min(1, alpha)))
    return result


def fading(rect: QRectF, *colours: QColor | str) -> QLinearGradient:
    """From the top down."""
    gradient = QLinearGradient(rect.topLeft(), rect.bottomLeft())
    for number, colour in enumerate(colours):
        gradient.setColorAt(number / (len(colours) - 1), QColor(colour))
    return gradient


def blank(size: QSizeF, ratio: float = 1) -> QImage:
    width, height = (max(1, math.ceil(side * ratio)) for side in (size.width(), size.height()))
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(0)
    return image


class Stamp:
    """A part of the stage that is drawn once for each `look`, and then only copied from frame to frame."""

    def __init__(self, rect: QRectF) -> None:
        self._rect, self._images = QRectF(rect.toAlignedRect()), dict[Hashable, QImage]()

    def paint(self, painter: QPainter, draw: Callable[[QPainter], None], look: Hashable = None) -> None:
        if look not in self._images:
            self._images[look] = blank(self._rect.size(), painter.device().devicePixelRatioF())
            with QPainter(self._images[look]) as own:
                own.setRenderHint(QPainter.RenderHint.Antialiasing)
                own.translate(-self._rect.topLeft())
                draw(own)
        painter.drawImage(self._rect.topLeft(), self._images[look])


@lru_cache(2048)
def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def cut_short(text: str, font: QFont, width: float) -> str:
    """After a whole word, if that leaves most of the room used."""
    cut = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)
    words = cut.rpartition(" ")[0].rstrip(",:")
    return f"{words}…" if cut != text and len(words) > len(cut) * 0.6 else cut


def write(painter: QPainter, rect: QRectF, text: str, ink: str, font: QFont) -> None:
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, _CENTRED, text)


def draw_pill(
    painter: QPainter, rect: QRectF, edge: QColor | str, ground: QColor | str = SHADE, corner: float = 0
) -> None:
    corner = corner or rect.height() / 2
    painter.setPen(QPen(QColor(edge), 1))
    painter.setBrush(QColor(ground))
    painter.drawRoundedRect(rect, corner, corner)


def draw_glow(painter: QPainter, centre: QPointF, radius: float, colour: QColor | str, alpha: float) -> None:
    glow = QRadialGradient(centre, radius)
    for stop, share in ((0, 1), (0.3, 0.5), (0.6, 0.15), (1, 0)):
        glow.setColorAt(stop, faded(colour, alpha * share))
    painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, radius * 2, radius * 2), glow)
