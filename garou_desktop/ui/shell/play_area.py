"""Everything in the window under its menus: the header, the three columns and the pages."""

from PySide6.QtCore import QEvent, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.rules.beast import frenzy
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.dice.tray import Tray
from garou_desktop.ui.history.graph import RageGraph
from garou_desktop.ui.history.log import LogPanel
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.notice import Notice
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import column, delete_with, holding, is_restyle, row
from garou_desktop.ui.play.header import Header
from garou_desktop.ui.play.pool_builder import PoolBuilder
from garou_desktop.ui.play.question_bar import QuestionBar
from garou_desktop.ui.play.states import StatesStrip
from garou_desktop.ui.play.vitals import Vitals
from garou_desktop.ui.sheet.page import SheetPage
from garou_desktop.ui.sheet.pen import Pen
from garou_desktop.ui.sheet.pen_button import PenButton
from garou_desktop.ui.shell.page_list import SHEET, page_list
from garou_desktop.ui.shell.spread import Spread

_GAP = 6
_LEAST_GRAPH, _MOST_GRAPH = 92, 190  # heights
_SNUG_HEIGHT = 630  # the graph takes a share of any more than this


class PlayArea(QWidget):
    print_asked = Signal()  # by the Chronicle page

    def __init__(self, session: Session, parent: QWidget, page: str) -> None:
        super().__init__(parent)
        self.session = session
        self.pen, self.next_roll = Pen(session), NextRoll(session)
        self.header, self.notice = Header(session), Notice()
        self.vitals = Vitals(self.pen, self.next_roll)
        self.question_bar, self.graph = QuestionBar(session), RageGraph(session)
        self.sheet, self.lock = SheetPage(self.pen, self.next_roll), PenButton(self.pen)
        delete_with(self, self.sheet)  # it has no parent until its page is shown
        tabs = page_list(self.sheet, self.pen, self.next_roll, self._show_sheet, self.print_asked.emit)
        self.spread = Spread(tabs, page, self.lock)
        self.pages, self.states = self.spread.pages, StatesStrip(session)
        self.tray, self.pool_builder, self.log = Tray(session), PoolBuilder(self.next_roll), LogPanel(session)
        self.creation: QWidget | None = None
        self._frenzied = False
        self._lay_out()
        self.next_roll.changed.connect(self.question_bar.refresh)  # a refusal is old news by then
        self.graph.entry_chosen.connect(self.log.reveal)
        self.pages.tabBar().setFocus()
        session.watch(self.refresh)

    def _lay_out(self) -> None:
        """From the outside in: under a style sheet, each new ancestor restyles all that a panel holds."""
        left, middle, right = column(), column(spacing=3), column(spacing=_GAP)
        self._left, self._right = holding(left), scrolling(holding(right))
        self._columns = (self._left, holding(middle), self._right)
        self._body = row(*self._columns, spacing=_GAP)
        self._body.setStretch(1, 1)
        self._frame = column(self.notice, self._body, spacing=_GAP, margins=(_GAP, _GAP))
        self._frame.setStretch(1, 1)
        layout = column(self.header, self._frame, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._size_columns()

        left.addWidget(self.vitals)
        for part, stretch in ((self.question_bar, 0), (self.spread, 1), (self.states, 0), (self.graph, 0)):
            middle.addWidget(part, stretch)
        for panel, stretch in ((self.tray, 6), (self.pool_builder, 0), (self.log, 5)):
            right.addWidget(panel, stretch)
            if stretch:  # or the column would scroll before they had shrunk
                panel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def _show_sheet(self) -> None:
        self.pages.turn_to(SHEET)

    def areas(self) -> list[QWidget]:
        """The stops of F6."""
        middle = (self.question_bar, self.spread.aside, self.pages, self.states, self.graph)
        return [self.header, self.notice, self.vitals, *middle, self.pool_builder, self.log]

    def _size_columns(self) -> None:
        """With large text the right one gives up what it can to the page."""
        left, right = 243, 304 if self.width() >= theme.px(1200) else 290
        self._left.setFixedWidth(theme.px(left))
        self._right.setFixedWidth(theme.px(right))
        self.tray.setMinimumHeight(self.tray.minimumSizeHint().height())
        self.log.setMinimumHeight(theme.px(75))
        spare = self.height() - theme.px(_SNUG_HEIGHT)
        self.graph.setFixedHeight(min(theme.px(_MOST_GRAPH), theme.px(_LEAST_GRAPH) + max(0, spare) * 2 // 5))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_columns()

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.layout():
            self._size_columns()
        super().changeEvent(event)

    def _swap_creation(self) -> None:
        """The Create page stands in for everything but the notice, and exists only while it is needed."""
        if self.creation:
            self._swap(self.creation, shown=False)
            self.creation.deleteLater()
            self.creation = None
            self._show_sheet()
            self.pages.tabBar().setFocus()
        else:
            from garou_desktop.ui.creation.page import CreatePage

            self.creation = CreatePage(self.session)
            self._swap(self.creation, shown=True)
            self.creation.setFocus()

    def _swap(self, page: QWidget, *, shown: bool) -> None:
        page.hide()  # were both shown for a moment, the window would grow to hold them
        for part in (self.header, *self._columns):
            part.setVisible(not shown)
        if self._body.indexOf(page) < 0:
            self._body.addWidget(page, 1)
        page.setVisible(shown)

    def give_way_to(self, page: QWidget, *, shown: bool) -> None:
        """A page takes the place of everything but the notice, from edge to edge, or gives it back."""
        self._frame.setContentsMargins(*[0 if shown else _GAP] * 4)
        self._swap(page, shown=shown)
        if not shown:
            self.pages.tabBar().setFocus()

    def refresh(self) -> None:
        if (self.session.actor.sheet.creation is None) != (self.creation is None):
            self._swap_creation()
        if self._frenzied != frenzy.in_frenzy(self.session.actor):
            self._frenzied = not self._frenzied
            self.update()

    def _paint_behind_tabs(self, painter: QPainter) -> None:
        """Their text can't be read on the red."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("alarm"))
        painter.drawRoundedRect(
            QRect(
                self.spread.mapTo(self, QPoint()), self.states.mapTo(self, self.states.rect().bottomRight())
            ),
            6,
            6,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        """In a frenzy the whole window runs red."""
        with QPainter(self) as painter:
            if self._frenzied:
                painter.fillRect(event.rect(), theme.colour("blood"))
                self._paint_behind_tabs(painter)
            if self.creation:
                return
            header = self.header.geometry()
            painter.fillRect(header, theme.colour("alarm" if self._frenzied else "panel"))
            painter.fillRect(header.adjusted(0, header.height(), 0, 1), theme.colour("line"))
