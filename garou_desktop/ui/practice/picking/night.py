"""The tab that draws the three fights of a hard night."""

from random import Random

from msgspec.structs import replace

from garou_desktop.content.lists import Encounter
from garou_desktop.core.language import tr
from garou_desktop.practice import encounters, hard_night
from garou_desktop.text import encounters as told
from garou_desktop.text.wording import sentence
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row
from garou_desktop.ui.practice.picking.picker import Picker
from garou_desktop.ui.practice.picking.prospects import Prospects
from garou_desktop.ui.practice.picking.row_list import RowList


class HardNight(Picker):
    def __init__(self, prospects: Prospects) -> None:
        super().__init__()
        self._prospects, self.chance = prospects, Random()
        self._drawn_for = 0.0
        self._draw()
        self.list = RowList(
            tr("The fights of the night"),
            lambda number: prospects.scene(self._on_their_own()[number]),
            (140, 0),
            foes_only=True,
        )
        self.score = Label(role="muted")
        how = Label(sentence("night.how", levels=hard_night.LEVELS_REGENERATED), wrap=True)
        controls = row(Button(tr("Draw another night"), self._draw_again), STRETCH, self.score)
        layout = column(column(how, controls, spacing=6, margins=(6, 2)), self.list, spacing=6)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.list.itemDoubleClicked.connect(self.activated)

    def _draw(self) -> None:
        self.fights = hard_night.draw(self._prospects.pack, self.chance)
        self._drawn_for = encounters.might(self._prospects.pack)

    def _draw_again(self) -> None:
        before = self.fights
        while self.fights == before:
            self._draw()
        self.changed.emit()

    def _on_their_own(self) -> list[Encounter]:
        return [replace(each, night=()) for each in self.fights]

    def chosen(self) -> Encounter:
        return self.fights[0]

    def wanted(self) -> list[Encounter]:
        return [self.chosen(), *self._on_their_own()]

    def follow_the_terms(self) -> None:
        if encounters.might(self._prospects.pack) != self._drawn_for:
            self._draw()

    def show_chances(self) -> None:
        shown = [
            replace(
                self._prospects.row(each),
                name=sentence("night.numbered", number=number, name=each.title),
                record="",
                best="",
                done=False,
            )
            for number, each in enumerate(self._on_their_own(), 1)
        ]
        self.list.show_rows(shown)
        record = self._prospects.record
        self.score.setText(told.nights_so_far(record.nights) if record else "")
