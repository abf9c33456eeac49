"""Finding a deed of Renown, by typing or by group. The deeds aren't read until then."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QCompleter, QLineEdit, QMenu

from garou_desktop.content.deeds import Deed, DeedGroup, deeds
from garou_desktop.core.language import tr
from garou_desktop.text.deeds import remarks, search, worth
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import SharedUndo
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.suggestions import Suggestions
from garou_desktop.ui.kit.widgets import Button, literal, open_under, tip

_ID = Qt.ItemDataRole.UserRole


class DeedField(QLineEdit):
    """Holds a listed deed from when one is chosen until its words are changed."""

    deed_changed = Signal()

    def __init__(self) -> None:
        super().__init__(placeholderText=tr("Find a deed, or type your own"))
        self.setAccessibleName(tr("The deed"))
        SharedUndo(self)
        self.deed: Deed | None = None
        self._found = QStandardItemModel(self)
        self.suggestions = Suggestions(self._found, self)
        self.suggestions.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.suggestions.setWrapAround(False)  # or Down on the last would leave none chosen
        self.suggestions.setWidget(self)
        self.suggestions.activated[QModelIndex].connect(self._take)  # type: ignore[index]
        self.textEdited.connect(self._suggest)

    def choose(self, deed: Deed | None) -> None:
        self.deed = deed
        self.setText(words(deed.title) if deed else "")
        self.setCursorPosition(0)
        self.deed_changed.emit()

    def _take(self, index: QModelIndex) -> None:
        self.choose(deeds()[index.data(_ID)])

    def _suggest(self, typed: str) -> None:
        if self.deed:
            self.deed = None
            self.deed_changed.emit()
        self._found.clear()
        for deed in search(typed):
            item = QStandardItem(f"{words(deed.title)} ({worth(deed)})")
            item.setData(deed.id, _ID)
            item.setToolTip(tip(remarks(deed)))
            self._found.appendRow(item)
        popup = self.suggestions.list
        if self._found.rowCount():
            popup.setMinimumWidth(theme.px(520))
            self.suggestions.complete()
            popup.setCurrentIndex(popup.model().index(0, 0))
        else:
            popup.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While there are suggestions, Enter takes one and does nothing more."""
        if self.suggestions.list.isVisible() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class BrowseDeeds(Button):
    """Opens a menu of every deed, which fills in a field."""

    def __init__(self, field: DeedField) -> None:
        super().__init__(tr("Browse deeds…"), self._open)
        self._field = field
        self.popup = QMenu(self)

    def _open(self) -> None:
        if self.popup.isEmpty():
            self._fill()
        open_under(self.popup, self)

    def _fill(self) -> None:
        menus = {group: self.popup.addMenu(literal(words(group))) for group in DeedGroup}
        for deed in deeds().values():
            item = menus[deed.group].addAction(f"{literal(words(deed.title))}\t{worth(deed)}")
            item.triggered.connect(partial(self._choose, deed))

    def _choose(self, deed: Deed) -> None:
        self._field.choose(deed)
        self._field.setFocus()
