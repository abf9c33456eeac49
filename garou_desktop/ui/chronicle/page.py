"""The Chronicle page: a button for each of its sections, and one search of them all."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.limits import MAX_LINE
from garou_desktop.text.chronicle import Section, search
from garou_desktop.ui.binding.fields import SharedUndo
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.evenings import EveningsSection
from garou_desktop.ui.chronicle.passages import PassageList
from garou_desktop.ui.chronicle.people import PeopleSection
from garou_desktop.ui.chronicle.renown import RenownSection
from garou_desktop.ui.chronicle.story import StorySection
from garou_desktop.ui.kit.widgets import Button, column, row, tip

_MOST_FOUND = 200
_LIST_KEYS = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter)
AnySection = EveningsSection | PeopleSection | RenownSection | StorySection
_LATER: dict[Section, type[AnySection]] = {
    Section.PEOPLE: PeopleSection,
    Section.RENOWN: RenownSection,
    Section.STORY: StorySection,
}


class ChroniclePage(QWidget):
    """A section is built when it is first shown. While there is a search, what it found takes their place."""

    def __init__(self, session: Session, print_it: Callable[[], None]) -> None:
        super().__init__()
        self.session = session
        self.current = Section.EVENINGS
        titles = {
            Section.EVENINGS: tr("Evenings"),
            Section.PEOPLE: tr("People"),
            Section.RENOWN: tr("Renown"),
            Section.STORY: tr_as("a character's own", "Story"),
        }
        self.buttons = {each: Button(title, partial(self.turn_to, each)) for each, title in titles.items()}
        for button in self.buttons.values():
            button.setCheckable(True)
        self.search = QLineEdit(placeholderText=tr("Search the chronicle"), maxLength=MAX_LINE)
        self.search.setAccessibleName(tr("Search the chronicle"))
        SharedUndo(self.search)
        self.found = PassageList(
            tr("Found in the chronicle"), tr("Nothing in the chronicle has all those words.")
        )
        self.evenings = EveningsSection(session, self)
        self.sections: dict[Section, AnySection] = {Section.EVENINGS: self.evenings}
        self.print = Button(tr("Print…"), print_it)
        self.print.setToolTip(tip(tr("Print or export the evenings, people and deeds")))
        head = row(*self.buttons.values(), 6, self.search, self.print, spacing=4)
        self._column = column(head, spacing=6, margins=(10, 8))
        self.setLayout(self._column)
        self._column.addWidget(self.found, 1)
        self._column.addWidget(self.evenings, 1)
        self._show()
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._search)
        self.found.opened.connect(self._open_found)
        session.changed.connect(self._find)

    def turn_to(self, section: Section) -> AnySection:
        if section not in self.sections:
            self.sections[section] = _LATER[section](self.session, self)
            self._column.addWidget(self.sections[section], 1)
        self.current = section
        self.search.clear()
        self._show()
        return self.sections[section]

    def close_evening(self) -> None:
        """Shows the page that closes the open evening. Nothing changes until its button is pressed."""
        self.turn_to(Section.EVENINGS)
        self.evenings.close_evening()

    def write_note(self) -> None:
        """Puts the cursor at the end of the open evening's notes."""
        self.turn_to(Section.EVENINGS)
        self.evenings.write()

    def _show(self) -> None:
        shown = self.found if self.search.text().strip() else self.sections[self.current]
        for widget in (self.found, *self.sections.values()):
            if widget is not shown:
                widget.hide()
        shown.show()
        for section, button in self.buttons.items():
            button.setChecked(shown is self.sections.get(section))

    def _search(self) -> None:
        self.session.flush_edits.emit()
        self._show()
        self._find()

    def _find(self) -> None:
        if self.found.isVisible():
            found = tuple(islice(search(self.session.actor.sheet, self.search.text()), _MOST_FOUND))
            if found != self.found.passages:
                self.found.show_passages(found)

    def showEvent(self, event: QShowEvent) -> None:
        self._find()

    def _open_found(self) -> None:
        if passage := self.found.current:
            word = self.search.text().split()[0]
            self.turn_to(passage.section).reveal(passage.key, word)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From the search field, the arrow keys and Enter work the list, and Esc ends the search."""
        if not (isinstance(event, QKeyEvent) and self.found.isVisible()):
            return False
        if event.key() == Qt.Key.Key_Escape and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()
        elif event.type() != QEvent.Type.KeyPress:
            return False
        elif event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif event.key() in _LIST_KEYS:
            QApplication.sendEvent(self.found, event)
        else:
            return False
        return True
