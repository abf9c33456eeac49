"""The evenings: notes during play, the page that closes one, and those closed before."""

from datetime import datetime

from PySide6.QtGui import QShowEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QWidget

from garou_desktop.core.chronicle import Evening
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Entry
from garou_desktop.core.language import tr
from garou_desktop.rules.chronicle.played import evening_of, played_in
from garou_desktop.rules.chronicle.writing import (
    CloseEvening,
    RemoveEvening,
    WriteEvening,
    deeds_of,
    open_evening,
    unwritten_evening,
)
from garou_desktop.text.chronicle import Passage, Section, awards, by_date, evening_title
from garou_desktop.ui.binding.fields import Binding
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.closing import Awards
from garou_desktop.ui.chronicle.fields import DayField, NameField, NotesField, select_word
from garou_desktop.ui.chronicle.passages import PassageList
from garou_desktop.ui.history.graph import RageGraph
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, announce, column, holding, row


class EveningsSection(QWidget):
    """There is always an open evening to write in. It enters the chronicle with the first word typed."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.session = session
        self.key = open_evening(session.actor.sheet)
        self._closing = False
        self._listed: object = None
        self._graphed: tuple[Entry, Entry] | None = None  # the first and the last
        evening = Binding(session, self._evening, lambda new: WriteEvening(self.key, new))
        self.day = DayField(evening.field("day"), tr("Date of the evening"))
        self.title = NameField(evening.field("title"), tr("Title"))
        self.notes = NotesField(evening.field("notes"), tr("Notes of the evening"), tr("What happened"))
        self.list = PassageList(tr("Evenings"))
        self.list.moved.connect(self.choose)
        self.outcome = Label(role="accent", wrap=True)
        self.graph = RageGraph()
        self.graph.all_button.hide()  # it opens on the whole evening
        self.graph.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.graph.setMinimumHeight(theme.px(104))
        self.remove = Button(tr("Remove"), self._remove)
        self.begin_closing = Button(tr("Close the evening…"), self.close_evening)
        self._foot = holding(row(STRETCH, self.begin_closing))
        self.awards = Awards(session, self)
        self.awards.confirmed.connect(self._close)
        self.awards.put_off.connect(self.write)
        written = column(
            row(self.day, self.title, self.remove), self.notes, self.outcome, self.graph, self._foot
        )
        written.setStretch(1, 3)
        written.setStretch(3, 2)
        layout = row(self.list, written, self.awards, spacing=10)
        for place, stretch in enumerate((2, 5, 2)):
            layout.setStretch(place, stretch)
        self.setLayout(layout)
        self.awards.hide()
        self.graph.hide()
        session.changed.connect(self.refresh)

    def _evening(self, actor: Actor) -> Evening:
        return actor.sheet.evenings.get(self.key) or unwritten_evening(
            actor.sheet, evening_of(datetime.now())
        )

    def choose(self, key: str, *, closing: bool = False) -> None:
        self.session.flush_edits.emit()
        self.key, self._closing = key, closing
        for field in (self.day, self.title, self.notes):
            field.read_again()
        self.refresh()

    def reveal(self, key: str, word: str) -> None:
        self.choose(key)
        select_word(self.notes, word)

    def write(self) -> None:
        """Puts the cursor at the end of the open evening's notes."""
        self.choose(open_evening(self.session.actor.sheet))
        self.notes.moveCursor(QTextCursor.MoveOperation.End)
        self.notes.setFocus()

    def close_evening(self) -> None:
        """Shows the page that closes the open evening. Nothing changes until its button is pressed."""
        actor = self.session.actor
        self.choose(open_evening(actor.sheet) if self._evening(actor).closed else self.key, closing=True)
        self.awards.points.setFocus()
        self.awards.points.selectAll()

    def _close(self) -> None:
        self.session.flush_edits.emit()
        day, form = self._evening(self.session.actor).day, self.awards.award
        last_deed = form.action if form.is_filled_in else None
        if self.session.dispatch(CloseEvening(self.key, day, self.awards.points.value(), last_deed)):
            self.awards.clear()
            self.list.setFocus()
            announce(self, tr("The evening is closed.") + " " + self.outcome.text())

    def _remove(self) -> None:
        self.session.flush_edits.emit()
        if self.session.dispatch(RemoveEvening(self.key)):
            self.choose(open_evening(self.session.actor.sheet))
            self.list.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        if self.key not in sheet.evenings and self.key != open_evening(sheet):  # it has been undone
            self.key = open_evening(sheet)
            for field in (self.day, self.title, self.notes):
                field.read_again()
        if not self.isVisible():
            return
        evening = self._evening(self.session.actor)
        self._closing = closing = self._closing and not evening.closed
        self._list_evenings()
        if closing:
            self.awards.show_deeds(deeds_of(sheet, self.key, evening))
        self.outcome.setText(" · ".join(awards(sheet, self.key)) if evening.closed else "")
        has_a_graph = (closing or evening.closed) and self._draw_graph(evening)
        shown = {
            self.list: not closing,
            self.remove: not closing and self.key in sheet.evenings,
            self.outcome: evening.closed,
            self.graph: has_a_graph,
            self._foot: not (closing or evening.closed),
            self.awards: closing,
        }
        for widget in sorted(shown, key=shown.__getitem__):  # or for a moment all would need room
            widget.setVisible(shown[widget])

    def _list_evenings(self) -> None:
        """The open one first, and then the latest."""
        sheet, today = self.session.actor.sheet, evening_of(datetime.now())
        if self._listed == (sheet.evenings, self.key, today):
            return
        self._listed = (sheet.evenings, self.key, today)
        evenings = {open_evening(sheet): unwritten_evening(sheet, today)} | dict(
            reversed(by_date(sheet.evenings).items())
        )
        self.list.show_passages(
            tuple(
                Passage(
                    Section.EVENINGS,
                    key,
                    evening_title(each),
                    "",
                    each.day.isoformat() if each.closed else tr("{day} · open", day=each.day),
                )
                for key, each in evenings.items()
            ),
            self.key,
        )

    def _draw_graph(self, evening: Evening) -> bool:
        """Returns whether there was any play to draw."""
        journal = self.session.journal
        played = played_in(journal, self.session.shown, self.key, evening)
        if played and self._graphed != (ends := (journal.entries[played[0]], journal.entries[played[-1]])):
            self._graphed = ends
            self.graph.show_entries(journal, played.start, played.stop)
        return bool(played)
