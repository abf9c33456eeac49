"""A button that shows what it would do: a name, a figure in the corner, and two lines."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from garou_desktop.ui.binding.commands import ExplainedButton
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.kit import theme
from garou_desktop.ui.sheet.view import RIGHT, write, write_snugly

WIDTH, HEIGHT, _ROOMY_HEIGHT = 124, 58, 68


class Face(NamedTuple):
    title: str = ""
    corner: str = ""
    line: str = ""
    footer: str = ""
    footer_ink: str = "muted"
    is_on: bool = False
    working: str = ""  # for its tooltip


class Card(ExplainedButton):
    def __init__(self, session: Session) -> None:
        super().__init__(session, "")
        self.face = Face()
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_face(self, face: Face, reason: str | None = None) -> None:
        if (face, reason) != (self.face, self.reason):
            self.face = face
            self.hint = "\n".join(
                filter(None, (face.title, face.corner, face.line, face.footer, face.working))
            )
            self.set_text(face.title)
            self.explain(reason)
            self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(WIDTH), theme.px(HEIGHT))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(WIDTH), theme.px(_ROOMY_HEIGHT))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a pair would throw again, over the first result."""

    def _frame(self, painter: QPainter) -> None:
        edge = "gold" if self.face.is_on else "outline" if self.underMouse() and self.isEnabled() else "line"
        pen = QPen(theme.colour("text" if self.hasFocus() else edge))
        if self.face.is_on or self.isDown():
            painter.setBrush(theme.colour("chosen"))
        elif self.isEnabled():
            painter.setBrush(theme.colour("control"))
        else:
            pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        face, ink = self.face, "text" if self.isEnabled() or self.face.is_on else "muted"
        inside = QRectF(self.rect()).adjusted(theme.px(8), theme.px(3), -theme.px(7), -theme.px(3))
        step = inside.height() / 3
        top, middle, bottom = (
            QRectF(inside.left(), inside.top() + number * step, inside.width(), step) for number in range(3)
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._frame(painter)
            taken = write(painter, top, face.corner, "gold" if face.is_on else "muted", theme.font(14), RIGHT)
            write_snugly(painter, top.adjusted(0, 0, -taken - 3, 0), face.title, ink, 15, bold=True)
            write_snugly(painter, middle, face.line, ink, 14)
            write_snugly(painter, bottom, face.footer, face.footer_ink if ink == "text" else ink, 14)
