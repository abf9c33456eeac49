"""Everything in the window under its menus: the header, the three columns and the pages."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSplitter, QWidget

from garou_desktop.rules import frenzy
from garou_desktop.ui import theme
from garou_desktop.ui.dice.tray import Tray
from garou_desktop.ui.history.graph import RageGraph
from garou_desktop.ui.history.log import LogPanel
from garou_desktop.ui.notice import Notice
from garou_desktop.ui.page_list import page_makers
from garou_desktop.ui.pages import Pages
from garou_desktop.ui.play.header import Header
from garou_desktop.ui.play.next_roll import NextRoll
from garou_desktop.ui.play.pool_builder import PoolBuilder
from garou_desktop.ui.play.question_bar import QuestionBar
from garou_desktop.ui.play.vitals import Vitals
from garou_desktop.ui.session import Session
from garou_desktop.ui.sheet.page import SheetPage
from garou_desktop.ui.sheet.pen import Pen
from garou_desktop.ui.widgets import Button, column, holding, is_restyle, row, scrolling, tip

_GAP = 6


class Table(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.pen, self.next_roll = Pen(session), NextRoll(session)
        self.header, self.notice = Header(session), Notice()
        self.vitals = Vitals(self.pen, self.next_roll)
        self.question_bar = QuestionBar(session)
        self.sheet = SheetPage(self.pen, self.next_roll)
        self.pages = Pages(page_makers(self))
        self.lock = Button("", lambda: self.pen.set_locked(not self.pen.locked), "flat")
        self.lock.setToolTip(tip("While they are locked, a stray click can't change the dots (Ctrl+L)"))
        self.pages.setCornerWidget(self.lock)
        self.graph = RageGraph(session)
        self.tray, self.pool_builder, self.log = Tray(session), PoolBuilder(self.next_roll), LogPanel(session)
        self.graph.entry_chosen.connect(self.log.reveal)
        self._frenzied = False
        self._lay_out()
        self.pen.changed.connect(self._show_lock)
        self._show_lock()
        session.watch(self.refresh)

    def _lay_out(self) -> None:
        self.splitter = QSplitter(Qt.Orientation.Vertical, handleWidth=_GAP)
        self.splitter.addWidget(self.pages)
        self.splitter.addWidget(self.graph)
        self.splitter.setCollapsible(0, False)
        self.splitter.setSizes([7200, 2800])
        right = column(self.tray, self.pool_builder, self.log, spacing=_GAP)
        right.setStretch(0, 1)
        right.setStretch(2, 1)
        middle = column(self.question_bar, self.splitter, spacing=3)
        middle.setStretch(1, 1)
        self._left, self._right = scrolling(holding(column(self.vitals))), scrolling(holding(right))
        body = column(
            self.notice,
            row(self._left, middle, self._right, spacing=_GAP),
            spacing=_GAP,
            margins=(_GAP, _GAP),
        )
        body.setStretch(1, 1)
        layout = column(self.header, body, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._size_columns()

    def _size_columns(self) -> None:
        self._left.setFixedWidth(theme.px(256))
        self._right.setFixedWidth(theme.px(304))

    def changeEvent(self, event: QEvent) -> None:
        if is_restyle(event) and self.layout():
            self._size_columns()
        super().changeEvent(event)

    def _show_lock(self) -> None:
        self.lock.set_text("Unlock dots" if self.pen.locked else "Lock dots")

    def refresh(self) -> None:
        if self._frenzied != frenzy.in_frenzy(self.session.garou):
            self._frenzied = not self._frenzied
            self.update()

    def _paint_behind_tabs(self, painter: QPainter) -> None:
        """Their text can't be read on the red."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.colour("alarm"))
        painter.drawRoundedRect(self.pages.geometry().translated(self.splitter.pos()), 6, 6)

    def paintEvent(self, event: QPaintEvent) -> None:
        """In a frenzy the whole window runs red."""
        with QPainter(self) as painter:
            if self._frenzied:
                painter.fillRect(event.rect(), theme.colour("blood"))
                self._paint_behind_tabs(painter)
            header = self.header.geometry()
            painter.fillRect(header, theme.colour("alarm" if self._frenzied else "panel"))
            painter.fillRect(header.adjusted(0, header.height(), 0, 1), theme.colour("line"))
