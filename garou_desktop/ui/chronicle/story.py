"""What the character looks like, where they come from, and notes that belong to no evening."""

from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.core.language import tr, tr_as
from garou_desktop.ui.binding.fields import Binding, TextField
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.fields import select_word
from garou_desktop.ui.kit.widgets import Label, column


class StorySection(QWidget):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.description = TextField(
            Binding.to_sheet(session, "description"), tr("Looks and manner, in each form")
        )
        self.history = TextField(
            Binding.to_sheet(session, "history"), tr("The First Change, and what came after")
        )
        self.notes = TextField(Binding.to_sheet(session, "notes"), tr("Anything worth remembering"))
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(16)
        for name, editor, place in (
            (tr("Description"), self.description, (0, 0, 1, 1)),
            (tr_as("a character's past", "History"), self.history, (0, 1, 1, 1)),
            (tr("Notes"), self.notes, (1, 0, 1, 2)),
        ):
            editor.setAccessibleName(name)
            grid.addLayout(column(Label(name, "group"), editor), *place)

    def reveal(self, key: str, word: str) -> None:
        """The key is a `Prose`."""
        select_word(getattr(self, key), word)
