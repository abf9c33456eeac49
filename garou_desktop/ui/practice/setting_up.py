"""Choosing a fight of any kind, a drill or a puzzle; its terms; and the lab."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QListWidget, QWidget

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter
from garou_desktop.core.fight import Fight
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import cache_by_language, tr, tr_count
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Moon
from garou_desktop.practice import drills, puzzles
from garou_desktop.practice.lessons.drill import Drill
from garou_desktop.rules.engine.action import Refused
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.files.documents import Document
from garou_desktop.ui.kit.pages import Pages, Tab
from garou_desktop.ui.kit.widgets import Label, column, holding, row
from garou_desktop.ui.practice.gauge import Gauge
from garou_desktop.ui.practice.picking import rows
from garou_desktop.ui.practice.picking.billing import Billing
from garou_desktop.ui.practice.picking.fair import FairFight
from garou_desktop.ui.practice.picking.keeping import RecordKeeper
from garou_desktop.ui.practice.picking.night import HardNight
from garou_desktop.ui.practice.picking.own_mix import OwnMix
from garou_desktop.ui.practice.picking.picker import Picker
from garou_desktop.ui.practice.picking.prospects import Prospects
from garou_desktop.ui.practice.picking.ready import Ready
from garou_desktop.ui.practice.picking.row_list import RowList
from garou_desktop.ui.practice.picking.terms import Terms

READY, FAIR, NIGHT, OWN = "ready", "fair", "night", "own"  # the ids of the tabs
DRILLS, PUZZLES, LAB = "drills", "puzzles", "lab"
_GAPS = 24


def _padded(part: QWidget) -> QWidget:
    return holding(column(part, margins=(6, 6)))


@cache_by_language()
def _puzzle_start(number: int) -> State:
    """Its hero is a sample, who is named in the player's language."""
    return puzzles.begin(list(puzzles.puzzles().values())[number])


class SettingUp(QWidget):
    begun = Signal(State)
    failed = Signal(str)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._drill_starts: dict[int, State] = {}
        self._drills = list(drills.drills().values())
        self._keeper, self.gauge, self.terms = RecordKeeper(document, self), Gauge(self), Terms(document)
        self._prospects = prospects = Prospects(self.terms, self.gauge)
        self.ready, self.fair, self.night = Ready(prospects), FairFight(prospects), HardNight(prospects)
        self.encounters, self.mix = self.ready.list, OwnMix()
        self._pickers = {READY: self.ready, FAIR: self.fair, NIGHT: self.night, OWN: self.mix}
        self._picker: Picker = self.ready  # the one in view, or else the last that had a fight to offer
        self.drills = RowList(tr("Drills"), self._drill_start, (80, 60))
        self.puzzles = RowList(tr("Puzzles"), _puzzle_start, (80, 150))
        self.billing = Billing(self.terms, self.begin)
        self._lay_out()
        for source in (self._keeper, self.gauge, self.terms):
            source.failed.connect(self.failed)
        for changed in (self.terms.changed, self.mix.foes_edited, self.tabs.currentChanged):
            changed.connect(self._set_out)
        for picker in self._pickers.values():
            picker.changed.connect(self._measure)
            picker.activated.connect(self.begin)
        self.tabs.currentChanged.connect(self._follow_a_click)
        self.billing.rules.currentIndexChanged.connect(self._set_out)
        self.gauge.changed.connect(self._show)
        for view in (self.drills, self.puzzles):
            view.currentRowChanged.connect(self._show_billing)
            view.itemDoubleClicked.connect(self.begin)

    def _lay_out(self) -> None:
        self.tabs = Pages(
            [
                Tab(READY, tr("Encounters"), partial(_padded, self.ready)),
                Tab(FAIR, tr("Fair fight"), partial(_padded, self.fair)),
                Tab(NIGHT, tr("Hard night"), partial(_padded, self.night)),
                Tab(OWN, tr("Your own mix"), partial(_padded, self.mix)),
                Tab(DRILLS, tr("Drills"), partial(_padded, self.drills)),
                Tab(PUZZLES, tr("Puzzles"), partial(_padded, self.puzzles)),
                Tab(LAB, tr("Tactics lab"), self._lab),
            ]
        )
        for id in (*self._pickers, DRILLS, PUZZLES):  # a tab never opened would leave its list with no owner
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

    def _drill_start(self, number: int) -> State:
        if number not in self._drill_starts:
            rules = self.billing.chosen_rules()
            self._drill_starts[number] = drills.begin(self.terms.hero, self._drills[number], rules)
        return self._drill_starts[number]

    def refresh(self) -> None:
        """Reads the library, the character and their record again."""
        self.terms.list_packmates()
        self._prospects.record = self._keeper.read()
        self._set_out()
        if problems := foes.problems():
            self.failed.emit(tr("Check your foes: {problems}.", problems="; ".join(problems[:2])))

    def note_result(self, journal: Journal) -> None:
        """Adds to the record what a fight, a drill or a puzzle has come to. Each counts only once."""
        self._keeper.note(journal)
        played = journal.state.table.fight or Fight()
        if played.puzzle in puzzles.puzzles():
            self.puzzles.setCurrentRow(list(puzzles.puzzles()).index(played.puzzle))

    def _set_out(self) -> None:
        """Sets up the fights of the tab in view under the present terms, and has them measured."""
        self._prospects.renew()
        self._drill_starts = {}
        if picker := self._pickers.get(self.tabs.current):
            self._picker = picker
            picker.follow_the_terms()
        elif not self._picker.chosen().foes:
            self._picker = self.ready
        self._measure()

    def _measure(self) -> None:
        self._prospects.want(self._picker.wanted() if self.tabs.current in self._pickers else [])
        self._show()
        self.tabs.update()  # the pictures

    def _show(self) -> None:
        record = self._prospects.record
        self.ready.show_chances()
        if self._picker is not self.ready:
            self._picker.show_chances()
        self.drills.show_rows([rows.drill_row(each, record) for each in self._drills])
        self.puzzles.show_rows([rows.puzzle_row(each, record) for each in puzzles.puzzles().values()])
        self._show_billing()

    def _show_billing(self) -> None:
        tab, billing, encounter = self.tabs.current, self.billing, self._picker.chosen()
        measure = self._prospects.measure(encounter)
        self.gauge.favour(measure)
        billing.setVisible(tab != LAB)  # the plots need its width
        if tab == DRILLS:
            number = self.drills.currentRow()
            billing.show_drill(self._drills[number], self._drill_start(number))
        elif tab == PUZZLES:
            number = self.puzzles.currentRow()
            billing.show_puzzle(list(puzzles.puzzles().values())[number], _puzzle_start(number))
        else:
            start, chance = self._prospects.start(encounter), measure.chance if measure else None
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
            pack = tr_count("{count} packmate", "{count} packmates", ticked) if ticked else tr("alone")
            return " · ".join(
                (words(self._picker.chosen().title), sentence("moon", moon=self.terms.moon), pack)
            )
        view, id = {
            DRILLS: (self.drills, "record.drills_done"),
            PUZZLES: (self.puzzles, "record.puzzles_solved"),
        }.get(tab, (self.encounters, "record.encounters_won"))
        done = sum(each.done for each in view.rows)
        has_a_count = self._prospects.record and tab in (READY, DRILLS, PUZZLES)
        return sentence(id, done=done, of=len(view.rows)) if has_a_count else ""

    def setting(self) -> tuple[Character, Encounter, Moon, list[Character]]:
        return self.terms.hero, self._picker.chosen(), self.terms.moon, self.terms.pack()

    def begin(self) -> None:
        if self.tabs.current == DRILLS:
            self.begin_drill(self._drills[self.drills.currentRow()])
        elif self.tabs.current == PUZZLES:
            self.begun.emit(_puzzle_start(self.puzzles.currentRow()))
        else:
            try:
                self._prospects.renew()
                self.begun.emit(self._prospects.begin(self._picker.chosen(), self._picker.fight_name))
            except Refused as refusal:
                self.billing.refuse(words(refusal.reason))

    def begin_drill(self, drill: Drill) -> None:
        self.drills.setCurrentRow(self._drills.index(drill))
        self.begun.emit(drills.begin(self.terms.hero, drill, self.billing.chosen_rules()))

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
