"""A plain list to choose from, a long one whose rows differ in height, and what an empty one says."""

from PySide6.QtCore import QAbstractListModel, QEvent, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QAbstractItemView, QListWidget, QTableView, QWidget

from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import is_restyle


def choice_list(name: str, role: str) -> QListWidget:
    choices = QListWidget()
    choices.setAccessibleName(name)
    choices.setProperty("role", role)
    choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return choices


def paint_empty(view: QAbstractItemView, text: str, font: QFont | None = None, margin: int = 0) -> None:
    """For the `paintEvent` of a view that has no rows."""
    with QPainter(view.viewport()) as painter:
        if font is not None:
            painter.setFont(font)
        painter.setPen(theme.colour("muted"))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(view.viewport().rect().adjusted(margin, 0, -margin, 0), flags, text)


class LongList(QTableView):
    """A table, because a list view measures every row and this need only measure those in sight."""

    def __init__(self, model: QAbstractListModel, name: str) -> None:
        super().__init__()
        self.setViewport(QWidget())  # to name Qt's own, PySide would first build every widget class
        self._model = model
        self.setModel(model)
        self.setProperty("role", "ringed")
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.horizontalHeader().hide()
        self.horizontalHeader().setStretchLastSection(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(24)
        self.verticalScrollBar().setSingleStep(20)
        self.verticalScrollBar().valueChanged.connect(self.fit_rows_in_sight)

    def height_needed(self, row: int, width: int) -> int:
        raise NotImplementedError

    def fit(self, row: int) -> int:
        """Gives a row the height that it needs, and returns that."""
        height = self.height_needed(row, self.viewport().width())
        self.setRowHeight(row, height)
        return height

    def fit_rows_in_sight(self) -> None:
        at = max(0, self.rowAt(0))
        while at < self._model.rowCount() and self.rowViewportPosition(at) < self.viewport().height():
            self.fit(at)
            at += 1

    def refit(self) -> None:
        """After the size of the list or of its text has changed."""
        self.fit_rows_in_sight()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if is_restyle(event):
            self.refit()
