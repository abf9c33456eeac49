"""The range bands as the player sees them, with a token for everyone still in the fight."""

from collections.abc import Iterator
from math import ceil

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QToolTip

from garou_desktop.rules.combat.board import Band, band
from garou_desktop.text.wording import words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Panel, tip
from garou_desktop.ui.practice.combatants import Combatant, CombatantsModel
from garou_desktop.ui.sheet.view import write

_HEAD, _ROW, _ABREAST = 24, 24, 2
_CENTRED = Qt.AlignmentFlag.AlignCenter


def initials(name: str) -> str:
    """A numbered foe keeps its number: "Fomor spitter 2" is "F2"."""
    words = name.split() or ["?"]
    last = words[-1] if words[-1].isdigit() else words[-1][0] * (len(words) > 1)
    return (words[0][0] + last).upper()


class RangeStrip(Panel):
    """Foes are square and the pack is round."""

    picked = Signal(int)

    def __init__(self, cast: CombatantsModel) -> None:
        super().__init__()
        self._cast = cast
        self.bands: dict[Band, list[Combatant]] = {}
        self.setAccessibleName("Distance from you")
        for signal in (cast.dataChanged, cast.modelReset, cast.rowsInserted, cast.rowsRemoved):
            signal.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        present = [row for row in self._cast.rows if not row.out or row.you]
        present.sort(key=lambda row: (row.yards, row.who))
        self.bands = {each: [row for row in present if band(row.yards) is each] for each in Band}
        told = (
            f"{words(b)}: {', '.join(row.name for row in rows)}" for b, rows in self.bands.items() if rows
        )
        self.setAccessibleDescription(". ".join(told))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        rows = max(2, *(ceil(len(rows) / _ABREAST) for rows in self.bands.values()))
        return QSize(0, theme.px(_HEAD + _ROW * rows + 5))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _column(self, number: int) -> QRectF:
        width = (self.width() - 4) / len(Band)
        return QRectF(2 + width * number, 2, width, self.height() - 4)

    def tokens(self) -> Iterator[tuple[Combatant, QRectF]]:
        for number, rows in enumerate(self.bands.values()):
            column = self._column(number).adjusted(2, 0, -2, 0)
            pitch = column.width() / _ABREAST
            for place, row in enumerate(rows):
                line, across = divmod(place, _ABREAST)
                left = column.left() + pitch * (across if len(rows) > 1 else 0.5)
                box = QRectF(left, theme.px(_HEAD + _ROW * line), pitch, theme.px(_ROW))
                yield row, box.adjusted(1.5, 1.5, -1.5, -1.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            for number, each in enumerate(Band):
                column = self._column(number)
                if number:
                    painter.fillRect(QRectF(column.left(), 6, 1, self.height() - 12), theme.colour("line"))
                column.setHeight(theme.px(_HEAD - 3))
                write(painter, column, words(each), "muted", theme.font(13), _CENTRED)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for row, box in self.tokens():
                edge = "gold" if row.targeted else "rage" if row.foe else "willpower"
                painter.setPen(QPen(theme.colour(edge), 2.5 if row.targeted else 1))
                painter.setBrush(theme.colour("chosen" if row.targeted else "control"))
                corner = 2 if row.foe else box.height() / 2
                painter.drawRoundedRect(box, corner, corner)
                text = "You" if row.you else initials(row.name)
                write(painter, box, text, "text", theme.font(12, bold=True), _CENTRED)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for row, box in list(self.tokens()):
            if box.contains(event.position()):
                self.picked.emit(row.who)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            under = (f"{row.name}\n{row.place}" for row, box in self.tokens() if box.contains(event.pos()))
            QToolTip.showText(event.globalPos(), tip(next(under, self.accessibleName()).strip()), self)
            return True
        return super().event(event)
