"""A fight of the player's own making: its foes, how far off they are, its ground and its goal."""

from textwrap import shorten

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter
from garou_desktop.core.language import tr
from garou_desktop.core.messages import Message, say
from garou_desktop.core.spelling import searchable
from garou_desktop.practice.setup import MAX_COMBATANTS
from garou_desktop.rules.combat.board import BAND_YARDS, Band
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, announce, column, row
from garou_desktop.ui.practice.distance import Distance
from garou_desktop.ui.practice.foe_editor import FoeEditor
from garou_desktop.ui.practice.picking.own_ground import OwnGround
from garou_desktop.ui.practice.picking.picker import Picker

_LONGEST_ABOUT = 300  # characters: a pasted foe may bring pages


def add_row(view: QListWidget, text: str, value: object) -> QListWidgetItem:
    item = QListWidgetItem(text, view)
    item.setData(Role.UserRole, value)
    return item


class OwnMix(Picker):
    foes_edited = Signal()
    fight_name: Message = say("own_mix.name")

    def __init__(self) -> None:
        super().__init__()
        self.known, self.fielded = (
            choice_list(tr("Foes"), "choices"),
            choice_list(tr("Foes in the fight"), "choices"),
        )
        self.about = Label(role="muted", wrap=True)
        self.distance = Distance(BAND_YARDS[Band.DISTANT])
        self.distance.valueChanged.connect(self.changed)
        self.known.currentRowChanged.connect(self._describe)
        self.known.itemDoubleClicked.connect(self._add)
        self.fielded.itemDoubleClicked.connect(self._remove)
        known = row(
            Button(tr("Add to the fight"), self._add),
            Button(tr("Edit foe…"), lambda: self._edit(self._current())),
            Button(tr("New foe…"), lambda: self._edit(None)),
            Button(tr("Paste a foe…"), self._paste),
            STRETCH,
        )
        chosen = row(Button(tr("Remove"), self._remove), STRETCH, Label(tr("Distance")), self.distance)
        halves = row(
            column(Label(tr("Foes"), "heading"), self.known, known),
            column(Label(tr("In the fight"), "heading"), self.fielded, chosen),
            spacing=12,
        )
        self.ground = OwnGround()
        self.ground.changed.connect(self.changed)
        layout = column(halves, self.about, 4, self.ground)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._reload("")

    def chosen(self) -> Encounter:
        ids = tuple(self.fielded.item(n).data(Role.UserRole) for n in range(self.fielded.count()))
        text = tr("Add foes from the list, and say how far off they begin.")
        return self.ground.applied_to(
            Encounter(name=words(self.fight_name), text=text, foes=ids, distance=self.distance.value())
        )

    def _reload(self, current: str) -> None:
        by_name = sorted(foes.all_foes().values(), key=lambda foe: searchable(words(foe.title)))
        self._foes = {foe.id: foe for foe in by_name}
        packs = {id: found.pack.name for id, found in foes.own().entries.items() if found.pack}
        self.known.clear()
        for id, foe in self._foes.items():
            name = words(foe.title)
            add_row(self.known, f"{name} ({packs[id]})" if id in packs else name, id)
        for item in map(self.fielded.item, range(self.fielded.count())):
            if (id := item.data(Role.UserRole)) in self._foes:
                item.setText(words(self._foes[id].title))
        self.known.setCurrentRow(list(self._foes).index(current) if current in self._foes else 0)
        self.foes_edited.emit()

    def _current(self) -> str:
        return list(self._foes)[max(0, self.known.currentRow())]

    def _describe(self) -> None:
        foe = self._foes[self._current()]
        self.about.say(shorten(words(foe.wording(foe.text)), _LONGEST_ABOUT, placeholder="…"))

    def _add(self) -> None:
        if self.fielded.count() < MAX_COMBATANTS - 1:
            id = self._current()
            self.fielded.setCurrentItem(add_row(self.fielded, words(self._foes[id].title), id))
            self.changed.emit()

    def _remove(self) -> None:
        self.fielded.takeItem(self.fielded.currentRow())
        self.changed.emit()

    def _paste(self) -> None:
        from garou_desktop.ui.practice.foe_pasting import NotPasted, paste_foe

        try:
            id = paste_foe()
        except NotPasted as error:
            self.about.say(str(error), "warning")
            announce(self, str(error))
        else:
            if id:
                self._reload(id)

    def _edit(self, id: str | None) -> None:
        editor = FoeEditor(self, id)
        editor.saved.connect(self._reload)
        editor.removed.connect(self._reload)
        editor.open()
