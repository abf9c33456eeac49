"""The line that any roll or action can be typed into, with what it may mean listed above it."""

from PySide6.QtCore import QModelIndex, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from garou_desktop.core.language import marked, tr
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text.prospects import prospect
from garou_desktop.text.typed_line.reading import Meaning, Reader
from garou_desktop.text.typed_line.terms import LONGEST_LINE
from garou_desktop.ui.binding.cells import Index, Role
from garou_desktop.ui.binding.fields import SharedKeys
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import announce
from garou_desktop.ui.sheet.view import RIGHT, highlight, write

_ROW, _WIDTH = 25, 470
_IS_REFUSED = Role.UserRole + 1
# Translators: the examples must be lines that work in your language.
NOT_UNDERSTOOD = marked("Nothing goes by that name. Try dex brawl 7, 5 dice, claw or 3 lethal.")


class _MeaningDelegate(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, theme.px(_ROW))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect, refused = QRectF(option.rect), index.data(_IS_REFUSED)
        if option.state & QStyle.StateFlag.State_Selected:
            highlight(painter, rect)
        rect.adjust(6, 0, -6, 0)
        taken = write(painter, rect, index.data(), "muted" if refused else "text", theme.font())
        rest = rect.adjusted(taken + 12, 0, 0, 0)
        write(painter, rest, index.data(Role.UserRole), "rage" if refused else "muted", theme.font(14), RIGHT)


class TypedLine(QLineEdit):
    """Enter does the chosen meaning or, on an empty line, throws the roll that waits in the panel."""

    emptied = Signal()

    def __init__(self, next_roll: NextRoll) -> None:
        super().__init__(placeholderText=tr("Press / and type: dex brawl 7"), maxLength=LONGEST_LINE)
        self._next_roll, self.session = next_roll, next_roll.session
        self.meanings: list[Meaning] = []
        self.list: QListWidget | None = None
        self._reader: Reader | None = None
        self.setAccessibleName(tr("Type a roll or an action"))
        SharedKeys(self)
        self.textEdited.connect(self._read)
        self.session.changed.connect(self.start_afresh)

    def take_focus(self) -> None:
        self.setFocus(Qt.FocusReason.ShortcutFocusReason)
        self.selectAll()

    def _read(self, text: str) -> None:
        if self._reader is None or self._reader.actor is not self.session.actor:
            self._reader = Reader(self.session.actor, self._next_roll.adjusted)
        self.meanings = self._reader.meanings(text)
        self._list_meanings()
        self._choose(0)

    def _make_list(self) -> QListWidget:
        """It lies over the window, and is no popup, so the line and the panel keep working."""
        listed = QListWidget(self.window())
        listed.setProperty("role", "meanings")
        listed.setAccessibleName(tr("What the line may mean"))
        listed.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        listed.setItemDelegate(_MeaningDelegate(listed))
        listed.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listed.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        listed.clicked.connect(self._clicked)
        return listed

    def _list_meanings(self) -> None:
        listed = self.list = self.list or self._make_list()
        listed.clear()
        for title, action in self.meanings:
            reason = self.session.why_not(action)
            detail = reason or prospect(self.session.actor, action)
            item = QListWidgetItem(title, listed)
            item.setData(Role.UserRole, detail)
            item.setData(_IS_REFUSED, reason is not None)
            item.setData(Role.AccessibleTextRole, f"{title}. {detail}")
        if not self.meanings:
            QListWidgetItem(tr(NOT_UNDERSTOOD), listed).setData(Role.UserRole, "")
            listed.item(0).setData(_IS_REFUSED, True)
        panel = self.parentWidget() or self
        corner = panel.mapTo(self.window(), QPoint(panel.width(), -2))
        size = QSize(theme.px(_WIDTH), listed.count() * theme.px(_ROW) + 2 * listed.frameWidth())
        listed.setGeometry(
            corner.x() - size.width(), max(0, corner.y() - size.height()), size.width(), size.height()
        )
        listed.setVisible(bool(self.text().strip()) and self.hasFocus())
        listed.raise_()

    @property
    def chosen(self) -> Meaning | None:
        return self.meanings[self.list.currentRow()] if self.meanings and self.list else None

    def _choose(self, row: int) -> None:
        """A roll goes into the panel, which shows its parts and odds."""
        if self.meanings and self.list:
            self.list.setCurrentRow(row % len(self.meanings))
        action = self.chosen.action if self.chosen else None
        self._next_roll.load(action if isinstance(action, Roll) else Roll(()), as_it_stands=True)

    def _clicked(self, index: QModelIndex) -> None:
        self._choose(index.row())
        self.run()

    def run(self) -> None:
        chosen = self.chosen
        if self.text().strip() and chosen is None:
            self.session.refused.emit(tr(NOT_UNDERSTOOD))
        elif chosen is None:
            if self._next_roll.is_waiting_to_be_thrown:  # so that a second Enter throws nothing twice
                self._next_roll.throw()
        elif isinstance(chosen.action, Roll):
            if self._next_roll.throw():
                self.start_afresh()
        elif reason := self.session.why_not(chosen.action):
            self.session.refused.emit(reason)
        else:
            self.start_afresh()
            self.session.request(chosen.action)

    def start_afresh(self) -> None:
        self.meanings = []
        if self.text():
            self.clear()
            self.emptied.emit()
        if self.list:
            self.list.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.session.land()
        key, steps = event.key(), {Qt.Key.Key_Down.value: 1, Qt.Key.Key_Up.value: -1}
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.run()
        elif key in steps and self.meanings and self.list:
            self._choose(self.list.currentRow() + steps[key])
            announce(self, self.list.currentItem().data(Role.AccessibleTextRole))
        elif key == Qt.Key.Key_Escape:
            self.start_afresh()
            self._next_roll.clear()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.start_afresh()

    def hideEvent(self, event: QHideEvent) -> None:
        self.start_afresh()
