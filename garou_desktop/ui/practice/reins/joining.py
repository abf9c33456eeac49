"""The dialog that brings a foe or an ally into a fight that has begun."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from garou_desktop.core.ground import Side
from garou_desktop.core.state import Character
from garou_desktop.practice.overruling import FARTHEST
from garou_desktop.practice.reins import Join, ready_to_join
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence
from garou_desktop.ui.binding.fields import Combo, form
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import Label, column, row, size_for_screen
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.practice.session import FightSession

_SIDES = {Side.FOES: "The foes", Side.PACK: "The pack"}
_MOST_TOLD = 400  # characters of a description


def _caption(character: Character) -> str:
    sheet, is_a_packmate = character.sheet, character.status.fighter.side is Side.PACK
    return sentence("packmate_to_join", name=sheet.name, role=sheet.concept) if is_a_packmate else sheet.name


class JoinDialog(RulingDialog):
    def __init__(self, parent: QWidget, session: FightSession) -> None:
        super().__init__(parent, session, "Add a foe or an ally", "Add to the fight")
        self._ready = ready_to_join(session.state.hero.sheet.rank)
        self.known = choice_list("Who joins", "choices")
        self.known.addItems([_caption(each) for each in self._ready])
        self.about = Label(role="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.side = Combo(_SIDES)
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
        chosen = self._ready[self.known.currentRow()]
        self.about.setText(chosen.sheet.description[:_MOST_TOLD])
        self.side.set_value(chosen.status.fighter.side)

    def ruling(self) -> Join:
        return Join(
            self._ready[self.known.currentRow()],
            self.side.value(),
            self.distance.value(),
            self.by_hand.isChecked(),
        )
