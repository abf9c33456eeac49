"""A pool's exact odds, as a bar for each number of successes."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.language import tr
from garou_desktop.rules.dice.odds import Odds
from garou_desktop.text import wording
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.sheet.view import slots, write

_WORTH_A_BAR = 0.002
_FEWEST_BARS = 7


class OddsChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._bars: list[tuple[int, float]] = []
        self._needed = 1
        self.setAccessibleName(tr("Odds"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def show_odds(self, odds: Odds | None, needed: int = 1) -> None:
        chances = list(enumerate(odds.successes)) if odds else []
        likely = [total for total, chance in chances if chance >= _WORTH_A_BAR]
        bars = chances[likely[0] : likely[-1] + 1] if likely else []
        if (bars, needed) != (self._bars, self._needed):
            self._bars, self._needed = bars, needed
            lines = [
                tr(
                    "{successes} or more: {chance}",
                    successes=total,
                    chance=wording.percent(odds.at_least(total)),
                )
                for total, _ in bars
                if total and odds
            ]
            self.setToolTip(tip("\n".join(lines)))
            self.setAccessibleDescription(", ".join(lines))
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(96), theme.px(56))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._bars:
            with QPainter(self) as painter:
                write(
                    painter,
                    QRectF(self.rect()),
                    tr("Its odds will show here."),
                    "muted",
                    theme.font(14, italic=True),
                )
            return
        floor, tallest = self.height() - theme.px(15), max(chance for _, chance in self._bars)
        cells = slots(QRectF(self.rect()), max(_FEWEST_BARS, len(self._bars)))
        every = 1 + int(theme.px(13) / cells[0].width())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(theme.font(13))
            for (total, chance), cell in zip(self._bars, cells, strict=False):
                height = max(1.5, floor * chance / tallest)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.colour("gold" if total >= self._needed else "outline"))
                painter.drawRoundedRect(
                    QRectF(cell.left() + 1, floor - height, cell.width() - 2, height), 2, 2
                )
                if total % every == 0:
                    painter.setPen(theme.colour("muted"))
                    centred = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                    painter.drawText(cell.adjusted(0, floor, 0, 0), centred, str(total))
