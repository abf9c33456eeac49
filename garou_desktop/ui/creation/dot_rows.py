"""Rows of dots that one click sets."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.character import traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.ui.binding.cells import Role, RowsModel
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.sheet import view

ROOMY, CLOSE = 30, 26  # the height of a row


class Dots(NamedTuple):
    id: str
    name: str
    dots: int
    note: str = ""
    most: int = traits.USUAL_DOTS
    about: str = ""


Read = Callable[[Sheet], list[Dots]]
Command = Callable[[str, int], Action | None]


class DotsModel(RowsModel[Dots]):
    def __init__(self, session: Session, read: Read, command: Command) -> None:
        self._read, self._command = read, command
        super().__init__(session)

    def read(self) -> list[Dots]:
        return self._read(self.session.actor.sheet)

    def cell(self, row: Dots, column: int, role: int) -> Any:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return f"{row.name} {row.dots} {row.note} {row.about}".strip()
        if role == Role.ToolTipRole:
            return tip(row.about)
        return row if role == Role.UserRole else None

    def command(self, row: Dots, column: int, value: Any) -> Action | None:
        return self._command(row.id, value) if 0 <= value <= max(row.most, row.dots) else None


class _Delegate(view.RowDelegate):
    def __init__(self, row_height: int = ROOMY) -> None:
        super().__init__()
        self._row_height = row_height

    def height(self, row: Dots) -> int:
        return self._row_height

    def dot_cells(self, rect: QRectF, row: Dots) -> list[QRectF]:
        count = max(row.most, min(row.dots, MAX_DOTS))
        width = min(theme.px(21) * count, rect.width() * 0.7)
        return view.slots(QRectF(rect.right() - 3 - width, rect.top(), width, rect.height()), count)

    def draw(self, painter: QPainter, rect: QRectF, row: Dots) -> None:
        painter.setPen(theme.colour("line"))
        painter.drawLine(rect.bottomLeft(), rect.bottomRight())
        cells = self.dot_cells(rect, row)
        view.draw_dots(painter, cells, row.dots, share=0.7)
        text = QRectF(rect.left() + 4, rect.top(), cells[0].left() - rect.left() - 8, rect.height())
        width = view.write_snugly(painter, text, row.name, "text", view.ROW_TEXT)
        view.write(painter, text.adjusted(width + 6, 0, 0, 0), row.note, "muted", theme.font(13, italic=True))

    def click(self, row: Dots, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        return view.clicked_value(self.dot_cells(rect, row), event.position(), row.dots)

    def key(self, row: Dots, event: QKeyEvent) -> Any:
        return view.keyed_value(event, row.dots)


class _DescribedDelegate(_Delegate):
    """Keeps the dots near the name, and says after them what they stand for."""

    def _about_place(self, rect: QRectF, row: Dots) -> QRectF:
        return rect.adjusted(self.dot_cells(rect, row)[-1].right() - rect.left() + theme.px(20), 0, 0, 0)

    def height_at(self, row: Dots, width: int) -> int:
        place = self._about_place(QRectF(0, 0, width, 0), row)
        place.setWidth(max(place.width(), theme.px(200)))
        text = QFontMetricsF(theme.font(13)).boundingRect(place, Qt.TextFlag.TextWordWrap, row.about)
        return max(theme.px(32), int(text.height()) + 2)

    def dot_cells(self, rect: QRectF, row: Dots) -> list[QRectF]:
        return super().dot_cells(
            QRectF(rect.x(), rect.y(), min(rect.width(), theme.px(340)), rect.height()), row
        )

    def draw(self, painter: QPainter, rect: QRectF, row: Dots) -> None:
        super().draw(painter, rect, row)
        painter.setFont(theme.font(13))
        painter.setPen(theme.colour("muted"))
        painter.drawText(self._about_place(rect, row), view.LEFT | Qt.TextFlag.TextWordWrap, row.about)


class DescribedView(view.SheetView):
    """Each row is as tall as its words need."""

    def __init__(self, name: str, model: DotsModel) -> None:
        self._described = _DescribedDelegate()
        super().__init__(name, model, self._described, growth=1)

    def _needs(self) -> list[int]:
        return [self._described.height_at(row, self.width()) for row in self._rows.rows]

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit()
        super().resizeEvent(event)


def dots_view(
    session: Session, name: str, read: Read, command: Command, height: int = ROOMY
) -> view.SheetView:
    return view.SheetView(name, DotsModel(session, read, command), _Delegate(height), growth=1)
