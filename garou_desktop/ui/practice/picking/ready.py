"""The ready encounters by Rank, and a briefing on the chosen one."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from garou_desktop.content.lists import Encounter, ready_encounters
from garou_desktop.core.language import tr
from garou_desktop.text import encounters as told
from garou_desktop.text.wording import sentence, words
from garou_desktop.ui.kit.widgets import Button, Label, ShortLabel, column, row, tip
from garou_desktop.ui.practice.picking.picker import Picker
from garou_desktop.ui.practice.picking.prospects import Prospects
from garou_desktop.ui.practice.picking.row_list import RowList


class Ready(Picker):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__()
        self._prospects, self._every = prospects, list(ready_encounters().values())
        self.list = RowList(
            tr("Encounters"), lambda number: prospects.scene(self._every[number]), (140, 200), foes_only=True
        )
        self.goal, self.ground, self.meant_for = ShortLabel(), ShortLabel(), ShortLabel()
        self.lesson = Label(wrap=True)
        self.bring = Button("", self._bring_the_pack)
        self.bring.setToolTip(
            tip(tr("Ticks as many packmates as it is meant for. Ready ones make up the number."))
        )
        self._lay_out()
        self.show_chances()
        self.list.currentRowChanged.connect(self.changed)
        self.list.view_moved.connect(self.changed)
        self.list.itemDoubleClicked.connect(self.activated)

    def _lay_out(self) -> None:
        briefing = QGridLayout()
        briefing.setContentsMargins(6, 0, 0, 0)
        briefing.setHorizontalSpacing(10)
        briefing.setVerticalSpacing(0)
        headings = ((0, 0, tr("Goal")), (0, 2, tr("Meant for")), (1, 0, tr("Ground")), (2, 0, tr("Lesson")))
        for line, place, name in headings:
            briefing.addWidget(Label(name, "heading"), line, place, Qt.AlignmentFlag.AlignVCenter)
        briefing.addWidget(self.goal, 0, 1)
        briefing.addLayout(row(self.meant_for, self.bring), 0, 3)
        briefing.addWidget(self.ground, 1, 1, 1, 3)
        briefing.addWidget(self.lesson, 2, 1, 1, 3)
        briefing.setColumnStretch(1, 1)
        briefing.setColumnStretch(3, 1)
        layout = column(self.list, briefing, spacing=6)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def chosen(self) -> Encounter:
        return self._every[max(0, self.list.currentRow())]

    def wanted(self) -> list[Encounter]:
        return [self.chosen(), *(self._every[number] for number in self.list.in_view())]

    def show_chances(self) -> None:
        self.list.show_rows(
            [replace(self._prospects.row(each), group=sentence(f"rank.{each.rank}")) for each in self._every]
        )
        encounter = self.chosen()
        start = self._prospects.start(encounter)
        self.goal.setText(told.goal_of(start) if start else "")
        self.ground.setText(told.ground_of(encounter))
        self.meant_for.setText(told.meant_for(encounter))
        self.bring.set_text(tr("Bring that pack") if encounter.pack > 1 else tr("Go alone"))
        self.lesson.setText(words(encounter.wording(encounter.lesson)))

    def _bring_the_pack(self) -> None:
        encounter = self.chosen()
        self._prospects.terms.bring(encounter.pack - 1, encounter.rank)
