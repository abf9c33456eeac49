"""The list that drops from a line of text as it is typed in."""

from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from garou_desktop.core.language import tr


class Suggestions(QCompleter):
    """Offers the rows that hold what was typed, and changes the text only when one is chosen."""

    def __init__(self, model: QAbstractItemModel, editor: QLineEdit) -> None:
        super().__init__(model, editor)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        self.setMaxVisibleItems(10)
        self.list = QListView()
        self.list.setProperty("role", "suggestions")
        self.list.setAccessibleName(tr("Suggestions"))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setPopup(self.list)
        # A popup with no parent would miss its window's theme.
        self.list.setParent(editor, self.list.windowFlags())
