"""The tab that builds a fair fight, and lists the line-ups that it tries on the way."""

from random import Random

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QProgressBar

from garou_desktop.content.lists import Encounter
from garou_desktop.core.language import tr
from garou_desktop.core.messages import Message, say
from garou_desktop.practice import fair_fight
from garou_desktop.practice.fair_fight import Finding, Search, Trial
from garou_desktop.text import encounters as told
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import Button, Label, ShortLabel, announce, column, keep_room, row
from garou_desktop.ui.practice.picking.picker import Picker
from garou_desktop.ui.practice.picking.prospects import Prospects
from garou_desktop.ui.practice.picking.row_list import RowList
from garou_desktop.ui.practice.picking.rows import Row


def _named(encounter: Encounter) -> Encounter:
    return replace(encounter, name=words(FairFight.fight_name), text=sentence("fair.text"))


class FairFight(Picker):
    """The search runs on the page's gauge, so it rests whenever the tab is out of view."""

    fight_name: Message = say("fair.name")

    def __init__(self, prospects: Prospects) -> None:
        super().__init__()
        self._prospects, self.chance = prospects, Random()
        self.search: Search | None = None
        self._built_for: object = None
        self._cancelled = False
        self.list = RowList(
            tr("Line-ups tried"),
            lambda number: prospects.scene(_named(self._trials[number].encounter)),
            (140, 150),
            foes_only=True,
            tallest=60,
        )
        self.build, self.cancel = Button(tr("Build another"), self._build), Button(tr("Cancel"), self._cancel)
        self.status = ShortLabel(role="muted")
        self.progress = QProgressBar(textVisible=False, maximum=fair_fight.PLAYS_TO_BE_SURE)
        self.progress.setAccessibleName(tr("Fights played against this line-up"))
        self.progress.setFixedSize(theme.px(140), theme.px(10))
        keep_room(self.progress)
        how = Label(sentence("fair.how", lowest=fair_fight.LOWEST, highest=fair_fight.HIGHEST), wrap=True)
        controls = row(self.build, self.cancel, 4, self.status, self.progress)
        layout = column(column(how, controls, spacing=6, margins=(6, 2)), self.list, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.list.currentRowChanged.connect(self.changed)
        self.list.itemDoubleClicked.connect(self.activated)

    @property
    def _trials(self) -> list[Trial]:
        return self.search.trials if self.search else []

    @property
    def _trying(self) -> Encounter | None:
        return self.search.trying if self.search and not self._cancelled else None

    def chosen(self) -> Encounter:
        trials = self._trials
        return _named(trials[self.list.currentRow()].encounter if trials else Encounter())

    def wanted(self) -> list[Encounter]:
        return [_named(trying) if (trying := self._trying) else self.chosen()]

    def _terms(self) -> object:
        prospects = self._prospects
        return prospects.pack, prospects.terms.moon, prospects.terms.fresh

    def follow_the_terms(self) -> None:
        if self._terms() != self._built_for:
            self._start_afresh()

    def _start_afresh(self) -> None:
        if self._prospects.gauge.works:
            self.search, self._cancelled = Search(self._prospects.pack, self.chance), False
            self._built_for = self._terms()
            self._show(pick=0)

    def _build(self) -> None:
        self._start_afresh()
        self.changed.emit()

    def _cancel(self) -> None:
        self._cancelled = True
        self.changed.emit()

    def show_chances(self) -> None:
        search, trying = self.search, self._trying
        if search and trying and (measure := self._prospects.measure(_named(trying))):
            search.weigh(measure)
            if search.trying != trying:
                self._show(pick=search.trials.index(search.trials[-1] if search.trying else search.best))
                if not search.trying:
                    announce(self, self.status.text())
                self.changed.emit()
                return
        self._show()

    def _row(self, trial: Trial) -> Row:
        plain = self._prospects.row(_named(trial.encounter))
        return Row(
            name=sentence(f"backdrop.{trial.encounter.ground.backdrop}"),
            about=sentence("trial_about", foes=plain.about, ground=told.ground_of(trial.encounter)),
            terms=sentence("trial_so_far", won=trial.won, played=trial.played) if trial.played else "",
            record=told.finding_of(trial) if trial.finding or self._trying else "",
            done=trial.finding is Finding.FAIR,
        )

    def _show(self, pick: int | None = None) -> None:
        works = self._prospects.gauge.works
        searching = works and self._trying is not None
        with QSignalBlocker(self):
            self.list.show_rows([self._row(each) for each in self._trials])
            if pick is not None:
                self.list.setCurrentRow(pick)
        if self.cancel.hasFocus() and not searching:
            self.list.setFocus()
        self.list.setEnabled(bool(self._trials))
        self.build.setEnabled(works)
        self.cancel.setEnabled(searching)
        self.progress.setVisible(searching)
        if self.search and works:
            self.progress.setValue(min(self._trials[-1].played, self.progress.maximum()))
            self.status.setText(told.search_so_far(self.search, cancelled=self._cancelled))
        else:
            self.status.setText(sentence("fair.no_workers"))
