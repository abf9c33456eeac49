"""The people met: a list by name, and what is known of the one chosen."""

from datetime import datetime

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from garou_desktop.core.chronicle import Person
from garou_desktop.core.draft import Actor
from garou_desktop.core.language import tr, tr_as
from garou_desktop.rules.chronicle.played import evening_of
from garou_desktop.rules.chronicle.writing import RemovePerson, WritePerson
from garou_desktop.rules.sheet.possessions import next_id
from garou_desktop.text.chronicle import Passage, Section, by_name, opening, person_name
from garou_desktop.ui.binding.fields import Binding
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.fields import DayField, NameField, NotesField, select_word
from garou_desktop.ui.chronicle.passages import PassageList
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row


class PeopleSection(QWidget):
    """While `key` is not among the people, the fields are blank, and typing in them adds someone."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        people = session.actor.sheet.people
        self.key = next(iter(by_name(people)), next_id(people))
        self._listed: object = None
        person = Binding(session, self._person, lambda new: WritePerson(self.key, new))
        self.name = NameField(person.field("name"), tr("Name"))
        self.day = DayField(person.field("day"), tr("First met"))
        self.notes = NotesField(person.field("notes"), tr("Notes"), tr("Who they are, and what is owed"))
        self.list = PassageList(tr("People met"))
        self.list.moved.connect(self.choose)
        self.add, self.remove = Button(tr("Add someone"), self._add), Button(tr("Remove"), self._remove)
        layout = row(
            column(self.list, self.add),
            column(
                row(self.name, Label(tr_as("before a date", "Met"), "muted"), self.day),
                self.notes,
                row(STRETCH, self.remove),
            ),
            spacing=10,
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        session.changed.connect(self.refresh)

    def _person(self, actor: Actor) -> Person:
        return actor.sheet.people.get(self.key) or Person(evening_of(datetime.now()))

    def choose(self, key: str) -> None:
        self.session.flush_edits.emit()
        self.key = key
        for field in (self.name, self.day, self.notes):
            field.read_again()
        self.refresh()

    def reveal(self, key: str, word: str) -> None:
        self.choose(key)
        select_word(self.notes, word)

    def _add(self) -> None:
        self.session.flush_edits.emit()
        self.choose(next_id(self.session.actor.sheet.people))
        self.name.setFocus()

    def _remove(self) -> None:
        self.session.flush_edits.emit()
        if self.session.dispatch(RemovePerson(self.key)):
            self.choose(next(iter(by_name(self.session.actor.sheet.people)), self.key))
            self.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        people = self.session.actor.sheet.people
        if not self.isVisible() or self._listed == (people, self.key):
            return
        self._listed = (people, self.key)
        listed = by_name(people | {self.key: self._person(self.session.actor)})
        self.list.show_passages(
            tuple(
                Passage(
                    Section.PEOPLE,
                    key,
                    person_name(each),
                    "",
                    opening(each.notes) or tr("Met {day}", day=each.day),
                )
                for key, each in listed.items()
            ),
            self.key,
        )
        self.remove.setVisible(self.key in people)
