"""Rows of dots that one click sets."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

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
        width = view.write(painter, text, row.name, "text", theme.font())
        view.write(painter, text.adjusted(width + 6, 0, 0, 0), row.note, "muted", theme.font(13, italic=True))

    def click(self, row: Dots, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        return view.clicked_value(self.dot_cells(rect, row), event.position(), row.dots)

    def key(self, row: Dots, event: QKeyEvent) -> Any:
        return view.keyed_value(event, row.dots)


class DescribedDelegate(_Delegate):
    """Keeps the dots near the name, and says after them what they stand for, in up to two lines."""

    def height(self, row: Dots) -> int:
        return 37

    def dot_cells(self, rect: QRectF, row: Dots) -> list[QRectF]:
        return super().dot_cells(
            QRectF(rect.x(), rect.y(), min(rect.width(), theme.px(340)), rect.height()), row
        )

    def draw(self, painter: QPainter, rect: QRectF, row: Dots) -> None:
        super().draw(painter, rect, row)
        start = self.dot_cells(rect, row)[-1].right() - rect.left() + theme.px(20)
        painter.setFont(theme.font(13))
        painter.setPen(theme.colour("muted"))
        painter.drawText(rect.adjusted(start, 0, 0, 0), view.LEFT | Qt.TextFlag.TextWordWrap, row.about)


def dots_view(
    session: Session, name: str, read: Read, command: Command, height: int = ROOMY
) -> view.SheetView:
    return view.SheetView(name, DotsModel(session, read, command), _Delegate(height), growth=1)
