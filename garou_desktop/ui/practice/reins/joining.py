"""The dialog that brings a foe or an ally into a fight that has begun."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from garou_desktop.content import foes
from garou_desktop.core.ground import Side
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.overruling import FARTHEST
from garou_desktop.practice.reins import Join
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence
from garou_desktop.ui.binding.fields import form
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import Label, column, row, size_for_screen
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.practice.session import FightSession

_SIDES = {Side.FOES: "The foes", Side.PACK: "The pack"}
_MOST_TOLD = 400  # characters of a description


class JoinDialog(RulingDialog):
    def __init__(self, parent: QWidget, session: FightSession) -> None:
        super().__init__(parent, session, "Add a foe or an ally", "Add to the fight")
        self._foes = sorted(foes.all_foes().values(), key=lambda foe: foe.name.casefold())
        self.known = choice_list("Who joins", "choices")
        self.known.addItems([foe.name for foe in self._foes])
        self.about = Label(role="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.side = QComboBox()
        self.side.addItems(list(_SIDES.values()))
        self.distance = QSpinBox(minimum=1, maximum=FARTHEST, value=10, suffix=" yards")
        self.by_hand = QCheckBox("Play them by hand")
        terms = column(form(("Joins", self.side), ("Distance", self.distance)), self.by_hand, 6, self.about)
        terms.setStretchFactor(self.about, 1)
        body = row(self.known, terms, spacing=14)
        body.setStretch(0, 1)
        body.setStretch(1, 1)
        self.lay_out(body)
        self.remark.say(sentence("joins_next_turn", name=short_names(session.state)[session.state.player]))
        self.known.currentRowChanged.connect(self._describe)
        self.known.itemDoubleClicked.connect(self.confirm.click)
        self.known.setCurrentRow(0)
        size_for_screen(self, 620, 400)
        self.known.setFocus()

    def _describe(self) -> None:
        self.about.setText(self._foes[self.known.currentRow()].text[:_MOST_TOLD])

    def ruling(self) -> Join:
        return Join(
            foe_character(self._foes[self.known.currentRow()]),
            list(_SIDES)[self.side.currentIndex()],
            self.distance.value(),
            self.by_hand.isChecked(),
        )
