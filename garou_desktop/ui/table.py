"""Everything in the window under its menus: the header, the three columns and the pages."""

from collections.abc import Iterator

from PySide6.QtCore import QByteArray, QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSplitter, QWidget

from garou_desktop.rules import frenzy
from garou_desktop.ui import theme
from garou_desktop.ui.notice import Notice
from garou_desktop.ui.play.header import Header
from garou_desktop.ui.session import Session
from garou_desktop.ui.widgets import column, holding, is_restyle, row, scrolling

_GAP = 6
_PAGES_WITH_GRAPH = ("Sheet", "Gifts")


class Table(QWidget):
    """Starts with the header, where it will stay. `fill` adds the rest."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.header, self.notice = Header(session), Notice()
        self._frenzied = self._has_pages = False
        self.creation: QWidget | None = None
        self._lay_out()
        session.watch(self.refresh)

    def _lay_out(self) -> None:
        """From the outside in: under a style sheet, each new ancestor restyles all that a panel holds."""
        self._left_column, self._middle, self._right_column = (
            column(),
            column(spacing=3),
            column(spacing=_GAP),
        )
        self._left, self._right = (
            scrolling(holding(self._left_column)),
            scrolling(holding(self._right_column)),
        )
        self._columns = (self._left, holding(self._middle), self._right)
        self._body = columns = row(*self._columns, spacing=_GAP)
        columns.setStretch(1, 1)
        self._frame = body = column(self.notice, columns, spacing=_GAP, margins=(_GAP, _GAP))
        body.setStretch(1, 1)
        layout = column(self.header, body, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._size_columns()

    def fill(self, page: str, splitter: QByteArray) -> Iterator[None]:
        """Pauses after each short step. A column appears whole, so nothing moves once it has been seen."""
        yield from self._fill_left()
        yield from self._fill_middle(page, splitter)
        yield from self._fill_right()

    def _fill_left(self) -> Iterator[None]:
        from garou_desktop.ui.play.next_roll import NextRoll
        from garou_desktop.ui.play.vitals import Vitals
        from garou_desktop.ui.sheet.pen import Pen

        self.pen, self.next_roll = Pen(self.session), NextRoll(self.session)
        self.vitals = Vitals(self.pen, self.next_roll)
        self._left_column.addWidget(self.vitals)
        yield

    def _fill_middle(self, page: str, splitter: QByteArray) -> Iterator[None]:
        from garou_desktop.ui.history.graph import RageGraph
        from garou_desktop.ui.page_list import page_makers
        from garou_desktop.ui.pages import Pages
        from garou_desktop.ui.play.question_bar import QuestionBar
        from garou_desktop.ui.sheet.page import SheetPage
        from garou_desktop.ui.sheet.pen_button import PenButton

        self.question_bar = QuestionBar(self.session)
        self.graph = RageGraph(self.session)
        self.graph.held = True  # until the window is whole: loading beside these steps would slow each one
        yield
        self.sheet = SheetPage(self.pen, self.next_roll)
        yield
        self.pages = Pages(page_makers(self))
        self.pages.turn_to(page)
        self.lock = PenButton(self.pen)
        self.pages.setCornerWidget(self.lock)
        yield
        self.splitter = QSplitter(Qt.Orientation.Vertical, handleWidth=_GAP)
        self._middle.addWidget(self.question_bar)
        self._middle.addWidget(self.splitter, 1)
        self.splitter.addWidget(self.pages)
        self.splitter.addWidget(self.graph)
        self.splitter.setCollapsible(0, False)
        self.splitter.setSizes([7200, 2800])
        self.splitter.restoreState(splitter)
        self.pages.currentChanged.connect(self._show_graph)
        self._show_graph()
        self._has_pages = True
        (self.creation or self.pages.tabBar()).setFocus()
        yield

    def _fill_right(self) -> Iterator[None]:
        from garou_desktop.ui.dice.tray import Tray
        from garou_desktop.ui.play.pool_builder import PoolBuilder

        self.tray, self.pool_builder = Tray(self.session), PoolBuilder(self.next_roll)
        yield
        from garou_desktop.ui.history.log import LogPanel

        self.log = LogPanel(self.session)
        self.graph.entry_chosen.connect(self.log.reveal)
        yield
        for panel, stretch in ((self.tray, 1), (self.pool_builder, 0), (self.log, 1)):
            self._right_column.addWidget(panel, stretch)
        yield

    def areas(self) -> list[QWidget]:
        """The stops of F6."""
        middle = (self.question_bar, self.pages, self.graph)
        return [self.header, self.notice, self.vitals, *middle, self.pool_builder, self.log]

    def _show_graph(self) -> None:
        """The other pages take its height."""
        self.graph.setVisible(self.pages.title in _PAGES_WITH_GRAPH)

    def _size_columns(self) -> None:
        self._left.setFixedWidth(theme.px(256))
        self._right.setFixedWidth(theme.px(304))

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.layout():
            self._size_columns()
        super().changeEvent(event)

    def _swap_creation(self) -> None:
        """The Create page stands in for everything but the notice, and exists only while it is needed."""
        for part in (self.header, *self._columns):
            part.setVisible(self.creation is not None)
        if self.creation:
            self.creation.hide()
            self.creation.deleteLater()
            self.creation = None
            if self._has_pages:
                self.pages.turn_to("Sheet")
                self.pages.tabBar().setFocus()
        else:
            from garou_desktop.ui.creation.page import CreatePage

            self.creation = CreatePage(self.session)
            self._body.addWidget(self.creation, 1)
            self.creation.setFocus()

    def give_way_to(self, page: QWidget, *, shown: bool) -> None:
        """A page takes the place of everything but the notice, from edge to edge, or gives it back."""
        for part in (self.header, *self._columns):
            part.setVisible(not shown)
        self._frame.setContentsMargins(*[0 if shown else _GAP] * 4)
        if self._body.indexOf(page) < 0:
            self._body.addWidget(page, 1)
        page.setVisible(shown)
        if not shown:
            self.pages.tabBar().setFocus()

    def refresh(self) -> None:
        if (self.session.garou.sheet.creation is None) != (self.creation is None):
            self._swap_creation()
        if self._frenzied != frenzy.in_frenzy(self.session.garou):
            self._frenzied = not self._frenzied
            self.update()

    def _paint_behind_tabs(self, painter: QPainter) -> None:
        """Their text can't be read on the red."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("alarm"))
        painter.drawRoundedRect(QRect(self.pages.mapTo(self, QPoint()), self.pages.size()), 6, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        """In a frenzy the whole window runs red."""
        with QPainter(self) as painter:
            if self._frenzied:
                painter.fillRect(event.rect(), theme.colour("blood"))
            if self._frenzied and self._has_pages:
                self._paint_behind_tabs(painter)
            if self.creation:
                return
            header = self.header.geometry()
            painter.fillRect(header, theme.colour("alarm" if self._frenzied else "panel"))
            painter.fillRect(header.adjusted(0, header.height(), 0, 1), theme.colour("line"))
