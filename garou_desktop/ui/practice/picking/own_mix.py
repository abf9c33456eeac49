"""A fight of the player's own making: its foes, how far off they are, its ground and its goal."""

from textwrap import shorten

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSpinBox

from garou_desktop.content import foes
from garou_desktop.content.lists import Encounter
from garou_desktop.practice.setup import MAX_COMBATANTS
from garou_desktop.rules.combat.board import BAND_YARDS, Band
from garou_desktop.ui.binding.cells import Role
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, announce, column, row
from garou_desktop.ui.practice.foe_editor import FoeEditor
from garou_desktop.ui.practice.picking.own_ground import OwnGround
from garou_desktop.ui.practice.picking.picker import Picker

_NAME, _TEXT = "Your own mix", "Add foes from the list, and say how far off they begin."
_LONGEST_ABOUT = 300  # characters: a pasted foe may bring pages


def add_row(view: QListWidget, text: str, value: object) -> QListWidgetItem:
    item = QListWidgetItem(text, view)
    item.setData(Role.UserRole, value)
    return item


class OwnMix(Picker):
    foes_edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.known, self.fielded = choice_list("Foes", "choices"), choice_list("Foes in the fight", "choices")
        self.about = Label(role="muted", wrap=True)
        self.distance = QSpinBox(minimum=1, maximum=BAND_YARDS[Band.DISTANT], value=10, suffix=" yards")
        self.distance.setAccessibleName("Distance")
        self.distance.valueChanged.connect(self.changed)
        self.known.currentRowChanged.connect(self._describe)
        self.known.itemDoubleClicked.connect(self._add)
        self.fielded.itemDoubleClicked.connect(self._remove)
        known = row(
            Button("Add to the fight", self._add),
            Button("Edit foe…", lambda: self._edit(self._current())),
            Button("New foe…", lambda: self._edit(None)),
            Button("Paste a foe…", self._paste),
            STRETCH,
        )
        chosen = row(Button("Remove", self._remove), STRETCH, Label("Distance"), self.distance)
        halves = row(
            column(Label("Foes", "heading"), self.known, known),
            column(Label("In the fight", "heading"), self.fielded, chosen),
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
        return self.ground.applied_to(
            Encounter(name=_NAME, text=_TEXT, foes=ids, distance=self.distance.value())
        )

    def _reload(self, current: str) -> None:
        self._foes = foes.all_foes()
        packs = {id: found.pack.name for id, found in foes.own().entries.items() if found.pack}
        self.known.clear()
        for id, foe in self._foes.items():
            add_row(self.known, f"{foe.name} ({packs[id]})" if id in packs else foe.name, id)
        for item in map(self.fielded.item, range(self.fielded.count())):
            if (id := item.data(Role.UserRole)) in self._foes:
                item.setText(self._foes[id].name)
        self.known.setCurrentRow(list(self._foes).index(current) if current in self._foes else 0)
        self.foes_edited.emit()

    def _current(self) -> str:
        return list(self._foes)[max(0, self.known.currentRow())]

    def _describe(self) -> None:
        self.about.say(shorten(self._foes[self._current()].text, _LONGEST_ABOUT, placeholder="…"))

    def _add(self) -> None:
        if self.fielded.count() < MAX_COMBATANTS - 1:
            id = self._current()
            self.fielded.setCurrentItem(add_row(self.fielded, self._foes[id].name, id))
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
