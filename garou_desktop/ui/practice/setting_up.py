"""Choosing a fight: a ready encounter, one's own mix, a drill or a puzzle; its terms; and the lab."""

from contextlib import suppress
from functools import cache, partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice import drills, encounters, puzzles
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.practice.measuring import Measure
from garou_desktop.practice.record import Record
from garou_desktop.rules.engine.action import Refused
from garou_desktop.text import wording
from garou_desktop.text.wording import words
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.kit.pages import Pages, Tab
from garou_desktop.ui.kit.widgets import Label, column, holding, row
from garou_desktop.ui.practice.gauge import Gauge
from garou_desktop.ui.practice.own_mix import OwnMix
from garou_desktop.ui.practice.picking import rows
from garou_desktop.ui.practice.picking.billing import Billing
from garou_desktop.ui.practice.picking.keeping import RecordKeeper
from garou_desktop.ui.practice.picking.row_list import RowList
from garou_desktop.ui.practice.picking.terms import Terms
from garou_desktop.ui.practice.picking.vignette import in_war_form

READY, OWN, DRILLS, PUZZLES, LAB = "ready", "own", "drills", "puzzles", "lab"  # the ids of the tabs
_GAPS = 24


def _padded(part: QWidget) -> QWidget:
    return holding(column(part, margins=(6, 6)))


@cache
def _puzzle_start(number: int) -> State:
    return puzzles.begin(list(puzzles.puzzles().values())[number])


class SettingUp(QWidget):
    begun = Signal(State)
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document, self._mixing = document, False
        self._record: Record | None = None
        self._starts: dict[Encounter, State] = {}  # under the present terms
        self._measures: dict[Encounter, Measure] = {}
        self._drill_starts: dict[int, State] = {}
        self._known_foes = foes.bundled()
        self._ready, self._drills = list(ready_encounters().values()), list(drills.drills().values())
        self._keeper, self.gauge, self.terms = RecordKeeper(document, self), Gauge(self), Terms(document)
        self.encounters = RowList("Encounters", self._ready_scene, (140, 200), foes_only=True)
        self.drills = RowList("Drills", self._drill_start, (80, 60))
        self.puzzles = RowList("Puzzles", _puzzle_start, (80, 130))
        self.mix, self.billing = OwnMix(), Billing(self.terms, self.begin)
        self._lay_out()
        for source in (self._keeper, self.gauge, self.terms):
            source.failed.connect(self.failed)
        for changed in (self.terms.changed, self.mix.changed, self.tabs.currentChanged):
            changed.connect(self._set_out)
        self.tabs.currentChanged.connect(self._follow_a_click)
        self.billing.rules.currentIndexChanged.connect(self._set_out)
        self.gauge.changed.connect(self._show)
        for view in (self.encounters, self.drills, self.puzzles):
            view.currentRowChanged.connect(self._show_billing)
            view.itemDoubleClicked.connect(self.begin)

    def _lay_out(self) -> None:
        self.tabs = Pages(
            [
                Tab(READY, "Encounters", partial(_padded, self.encounters)),
                Tab(OWN, "Your own mix", partial(_padded, self.mix)),
                Tab(DRILLS, "Drills", partial(_padded, self.drills)),
                Tab(PUZZLES, "Puzzles", partial(_padded, self.puzzles)),
                Tab(LAB, "Tactics lab", self._lab),
            ]
        )
        for id in (OWN, DRILLS, PUZZLES):  # a list in a tab never opened would have nobody to delete it
            self.tabs.page(id)
        self.note = Label(role="muted")
        self.tabs.setCornerWidget(self.note)
        layout = row(self.tabs, self.billing)
        layout.setStretch(0, 5)
        layout.setStretch(1, 2)
        self.setLayout(layout)
        self.setFocusProxy(self.encounters)

    def _lab(self) -> QWidget:
        from garou_desktop.ui.practice.lab import Lab

        return Lab(self.setting)

    def _follow_a_click(self) -> None:
        """The keys go to the tab's own list, unless they are turning the tabs."""
        page = self.tabs.currentWidget()
        first = page.findChild(QListWidget) or page.findChild(QComboBox)
        self.setFocusProxy(first or self.tabs)
        if first and not self.tabs.tabBar().hasFocus():
            first.setFocus()

    @property
    def _hero(self) -> Character:
        return self._document.session.journal.state.hero

    def _encounter(self) -> Encounter:
        return self.mix.encounter() if self._mixing else self._ready[self.encounters.currentRow()]

    def _start_of(self, encounter: Encounter, pack: list[Character]) -> State:
        """Raises `Refused`."""
        terms = self.terms
        return encounters.begin(self._hero, encounter, moon=terms.moon, packmates=pack, fresh=terms.fresh)

    def _ready_scene(self, number: int) -> State | None:
        start = self._starts.get(self._ready[number])
        return in_war_form(start) if start else None

    def _drill_start(self, number: int) -> State:
        if number not in self._drill_starts:
            rules = self.billing.chosen_rules()
            self._drill_starts[number] = drills.begin(self._hero, self._drills[number], rules)
        return self._drill_starts[number]

    def refresh(self) -> None:
        """Reads the library, the character and their record again."""
        self.terms.list_packmates()
        self._record = self._keeper.read()
        self._set_out()
        if problems := foes.problems():
            self.failed.emit(f"Check your foes: {'; '.join(problems[:2])}.")

    def note_result(self, journal: Journal) -> None:
        """Adds to the record what a fight, a drill or a puzzle has come to. Each counts only once."""
        self._keeper.note(journal)
        played = journal.state.table.fight or Fight()
        if played.puzzle in puzzles.puzzles():
            self.puzzles.setCurrentRow(list(puzzles.puzzles()).index(played.puzzle))

    def _set_out(self) -> None:
        """Sets up the fights of the tab in view under the present terms, and has them measured."""
        tab = self.tabs.current
        self._mixing = tab == OWN or (self._mixing and tab != READY and bool(self.mix.chosen.count()))
        wanted = {READY: self._ready, OWN: [self.mix.encounter()]}.get(tab, [])
        pack = self.terms.pack() if wanted else []
        self._starts, self._drill_starts = {}, {}
        for encounter in wanted:
            with suppress(Refused):  # beginning it says why
                self._starts[encounter] = self._start_of(encounter, pack)
        measures = self.gauge.want([(state, None) for state in self._starts.values()])
        self._measures = dict(zip(self._starts, measures, strict=True))
        self._known_foes = foes.all_foes()
        for view in (self.encounters, self.drills):
            view.viewport().update()  # the pictures
        self._show()

    def _show(self) -> None:
        record, measuring = self._record, self.gauge.works
        self.encounters.show_rows(
            [
                rows.encounter_row(
                    each, self._known_foes, record, self._measures.get(each), measuring=measuring
                )
                for each in self._ready
            ]
        )
        self.drills.show_rows([rows.drill_row(each, record) for each in self._drills])
        self.puzzles.show_rows([rows.puzzle_row(each, record) for each in puzzles.puzzles().values()])
        self._show_billing()

    def _show_billing(self) -> None:
        tab, billing, encounter = self.tabs.current, self.billing, self._encounter()
        measure = self._measures.get(encounter)
        self.gauge.favour(measure)
        billing.setVisible(tab != LAB)  # the plots need its width
        if tab == DRILLS:
            number = self.drills.currentRow()
            billing.show_drill(self._drills[number], self._drill_start(number))
        elif tab == PUZZLES:
            number = self.puzzles.currentRow()
            billing.show_puzzle(list(puzzles.puzzles().values())[number], _puzzle_start(number))
        else:
            start, chance = self._starts.get(encounter), measure.chance if measure else None
            billing.show_encounter(encounter, start, chance, measuring=self.gauge.works)
        self.note.setText(self._note_for(tab))
        self._fit_the_note()

    def _fit_the_note(self) -> None:
        """The tabs come first, where there is no room for both."""
        room = self.width() - (0 if self.billing.isHidden() else self.billing.width())
        self.note.adjustSize()
        self.note.setVisible(self.tabs.tabBar().sizeHint().width() + self.note.width() + _GAPS < room)

    def _note_for(self, tab: str) -> str:
        if tab == LAB:
            ticked = len(self.terms.ticked())
            pack = wording.count(ticked, "packmate") if ticked else "alone"
            return (
                f"{self._encounter().name} · {words(self.terms.moon)} moon · {pack}, as on the first two tabs"
            )
        view, id = {
            DRILLS: (self.drills, "record.drills_done"),
            PUZZLES: (self.puzzles, "record.puzzles_solved"),
        }.get(tab, (self.encounters, "record.encounters_won"))
        done = sum(each.done for each in view.rows)
        return wording.sentence(id, done=done, of=len(view.rows)) if self._record and tab != OWN else ""

    def setting(self) -> tuple[Character, Encounter, Moon, list[Character]]:
        return self._hero, self._encounter(), self.terms.moon, self.terms.pack()

    def begin(self) -> None:
        if self.tabs.current == DRILLS:
            self.begin_drill(self._drills[self.drills.currentRow()])
        elif self.tabs.current == PUZZLES:
            self.begun.emit(_puzzle_start(self.puzzles.currentRow()))
        else:
            try:
                self.begun.emit(self._start_of(self._encounter(), self.terms.pack()))
            except Refused as refusal:
                self.billing.refuse(words(refusal.reason))

    def begin_drill(self, drill: Drill) -> None:
        self.drills.setCurrentRow(self._drills.index(drill))
        self.begun.emit(drills.begin(self._hero, drill, self.billing.chosen_rules()))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():
            self.terms.list_packmates()  # one may have been made or changed meanwhile
            self._set_out()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_note()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.tabs.current != LAB:
            self.begin()
        else:
            event.ignore()
