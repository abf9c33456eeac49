"""What is awarded as an evening closes."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from garou_desktop.core.chronicle import DeedRow
from garou_desktop.core.language import tr
from garou_desktop.rules.growth.advancement import MAX_POINTS
from garou_desktop.text.chronicle import Passage, Section, deed_name, deed_worth
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.chronicle.award_form import AwardForm
from garou_desktop.ui.chronicle.passages import PassageList
from garou_desktop.ui.growth.entering import SignedSpin
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row


class Awards(QWidget):
    confirmed = Signal()
    put_off = Signal()

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.points = SignedSpin(MAX_POINTS)
        self.points.setSuffix(" " + tr("XP"))
        self.points.setAccessibleName(tr("XP for the evening"))
        self.award = AwardForm(session)
        self.deeds = PassageList(tr("The evening's deeds"), tr("No deeds yet this evening."))
        self.deeds.setMinimumHeight(theme.px(44))
        self.deeds.setSelectionMode(PassageList.SelectionMode.NoSelection)
        buttons = row(
            STRETCH,
            Button(tr("Not yet"), self.put_off.emit),
            Button(tr("Close the evening"), self.confirmed.emit, "primary"),
        )
        experience = row(Label(tr("Experience"), "heading"), STRETCH, self.points)
        layout = column(experience, Label(tr("Renown"), "heading"), self.award, self.deeds, buttons)
        layout.setStretch(3, 1)
        self.setLayout(layout)

    def show_deeds(self, deeds: dict[str, DeedRow]) -> None:
        """The latest first."""
        self.deeds.show_passages(
            tuple(
                Passage(Section.RENOWN, key, deed_name(deed), "", deed_worth(deed))
                for key, deed in reversed(deeds.items())
            )
        )

    def clear(self) -> None:
        self.points.setValue(0)
        self.award.clear()
