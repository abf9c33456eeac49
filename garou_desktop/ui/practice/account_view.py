"""The account of a fight. What has happened since the player's last choice is in full ink."""

from PySide6.QtCore import QItemSelection, QModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView

from garou_desktop.core.events import Entry
from garou_desktop.core.language import tr
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, Panel, ShortLabel, announce, column, row, tip
from garou_desktop.ui.practice.account_model import AccountModel
from garou_desktop.ui.practice.result_list import ResultList
from garou_desktop.ui.practice.session import FightSession


class AccountView(ResultList):
    """Keeps to the end of the account, unless the player has gone back to read."""

    def __init__(self, model: AccountModel) -> None:
        super().__init__(model, tr("The account of the fight"))
        self._account, self.at_the_end = model, True
        self.setAccessibleDescription(tr("What has happened, oldest first. Enter shows a row's dice."))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # after a click, the keys still play the fight
        self.verticalScrollBar().actionTriggered.connect(self._scrolled)

    def show_the_end(self) -> None:
        self.at_the_end = True
        self.refit()

    def refit(self) -> None:
        if self.at_the_end and self._account.rowCount():
            self.bring_into_sight(self._account.rowCount() - 1)
        else:
            super().refit()

    def open_row(self, row: int | None) -> None:
        """Shows the details of one row, or of none."""
        closed, self._account.opened = self._account.opened, row
        if closed is not None and closed < self._account.rowCount():
            self.fit(closed)
        if row is not None:
            self.bring_into_sight(row)
        self.viewport().update()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        for index in selected.indexes():
            self.at_the_end = index.row() == self._account.rowCount() - 1

    def moveCursor(
        self, action: QAbstractItemView.CursorAction, modifiers: Qt.KeyboardModifier
    ) -> QModelIndex:
        """From nowhere, Qt's own would go to the oldest row."""
        if self.currentIndex().isValid():
            return super().moveCursor(action, modifiers)
        return self._account.index(self._account.rowCount() - 1)

    def _scrolled(self) -> None:
        bar = self.verticalScrollBar()
        self.at_the_end = bar.sliderPosition() >= bar.maximum()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """As a row opens another slides under the mouse, so the press does it all."""
        if (
            event.button() == Qt.MouseButton.LeftButton
            and (index := self.indexAt(event.position().toPoint())).isValid()
        ):
            self.setCurrentIndex(index)
            self.entered_on.emit(index)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has done the opening."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Qt's own would select whichever row has slid under the mouse."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Nor is that one selected when the button comes up."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt's own makes a row current, but leaves it unmarked."""
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.setCurrentIndex(self.currentIndex())
            self.bring_into_sight(self.currentIndex().row())


class Account(Panel):
    dice_wanted = Signal(Entry)  # of only the row's own events

    def __init__(self, session: FightSession) -> None:
        super().__init__()
        self._session = session
        self.model = AccountModel(self)
        self.view = AccountView(self.model)
        self.view.entered_on.connect(self._open)
        self.unfold = Button(tr("Show all"), role="aside")
        self.unfold.setCheckable(True)
        about = tr("Also list initiative, declarations and the rolls that came to nothing")
        self.unfold.setToolTip(tip(about))
        self.unfold.setAccessibleDescription(about)
        self.unfold.toggled.connect(self._unfold)
        self.hint = ShortLabel(tr("Click a row for its dice."), "small")
        head = row(5, ShortLabel(tr("The account"), "heading"), self.unfold, spacing=0)
        self.setLayout(column(head, self.view, row(5, self.hint, spacing=0), spacing=2, margins=(4, 4)))
        self.setAccessibleName(tr("The account"))
        session.watch(self._refresh)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(290), theme.px(200))

    def paintEvent(self, event: QPaintEvent) -> None:
        """The rows scroll away under a rule."""
        super().paintEvent(event)
        with QPainter(self) as painter:
            painter.fillRect(self.view.x(), self.view.y(), self.view.width(), 1, theme.colour("outline"))

    def _refresh(self) -> None:
        gained = self.model.follow(self._session.journal.up_to(self._session.shown))
        if gained is None:
            return
        if not self.view.hasFocus() or self.view.at_the_end or not gained:
            self.view.selectionModel().clear()
            self.view.open_row(None)
            self.view.show_the_end()
        rows = self.model.rows
        since = max(self.model.news, len(rows) - len(gained))  # a fight just opened is not read out whole
        self.setAccessibleDescription(" ".join(each.telling for each in rows[since:] or rows[-1:]))
        announce(self, " ".join(each.telling for each in rows[since:]))

    def _open(self, index: QModelIndex) -> None:
        """A second time, it closes again."""
        closing, entry = index.row() == self.model.opened, self.model.row_at(index.row()).entry
        self.view.open_row(None if closing else index.row())
        self.hint.hide()
        if entry and entry.rolls and not closing:
            self.dice_wanted.emit(entry)

    def _unfold(self, unfolded: bool) -> None:
        self.model.unfold(unfolded)
        self.view.show_the_end()
