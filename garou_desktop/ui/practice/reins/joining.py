"""The dialog that brings a foe or an ally into a fight that has begun."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from garou_desktop.content.foe_names import description_of
from garou_desktop.content.translated import translated
from garou_desktop.core.ground import Side
from garou_desktop.core.language import tr, tr_as
from garou_desktop.core.state import Character
from garou_desktop.practice.overruling import FARTHEST
from garou_desktop.practice.reins import Join, ready_to_join
from garou_desktop.text.names import name_of_character, short_names
from garou_desktop.text.wording import sentence
from garou_desktop.ui.binding.fields import Combo, form
from garou_desktop.ui.kit.lists import choice_list
from garou_desktop.ui.kit.widgets import Label, column, row, size_for_screen
from garou_desktop.ui.practice.distance import Distance
from garou_desktop.ui.practice.reins.dialog import RulingDialog
from garou_desktop.ui.practice.session import FightSession

_MOST_TOLD = 400  # characters of a description


def _caption(character: Character) -> str:
    sheet = character.sheet
    if character.status.fighter.side is Side.FOES:
        return name_of_character(sheet)
    return sentence("packmate_to_join", name=sheet.name, role=sheet.concept)


class JoinDialog(RulingDialog):
    def __init__(self, parent: QWidget, session: FightSession) -> None:
        super().__init__(parent, session, tr("Add a foe or an ally"), tr("Add to the fight"))
        self._ready = ready_to_join(session.state.hero.sheet.rank)
        self.known = choice_list(tr("Who joins"), "choices")
        self.known.addItems([_caption(each) for each in self._ready])
        self.about = Label(role="muted", wrap=True)
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.side = Combo({Side.FOES: tr_as("a side", "The foes"), Side.PACK: tr_as("a side", "The pack")})
        self.distance = Distance(FARTHEST)
        self.by_hand = QCheckBox(tr("Play them by hand"))
        terms = column(
            form((tr_as("a label for a side", "Joins"), self.side), (tr("Distance"), self.distance)),
            self.by_hand,
            6,
            self.about,
        )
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
        self.about.setText(translated(description_of(chosen.sheet))[:_MOST_TOLD])
        self.side.set_value(chosen.status.fighter.side)

    def ruling(self) -> Join:
        return Join(
            self._ready[self.known.currentRow()],
            self.side.value(),
            self.distance.value(),
            self.by_hand.isChecked(),
        )
