"""The Sheet page: the forms, the Attributes and the Abilities."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITY_GROUPS
from garou_desktop.rules.character.tracks import TRACK_IDS
from garou_desktop.rules.character.traits import group_of
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row
from garou_desktop.ui.sheet.forms_bar import FormsBar
from garou_desktop.ui.sheet.new_ability import NewAbility
from garou_desktop.ui.sheet.pen import Pen
from garou_desktop.ui.sheet.traits import TraitsView


class SheetPage(QWidget):
    def __init__(self, pen: Pen, next_roll: NextRoll) -> None:
        super().__init__()
        self.forms = FormsBar(pen.session)
        self.views = {group: TraitsView(group, pen, next_roll) for group in Group}
        self.new_abilities = {group: NewAbility(pen.session, group, self) for group in ABILITY_GROUPS}
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 8, 2)
        grid.setVerticalSpacing(4)
        grid.addWidget(self.forms, 0, 0, 1, 3)
        for number, (group, view) in enumerate(self.views.items()):
            heading = Label(words(group), "group")
            heading.setAlignment(Qt.AlignmentFlag.AlignBottom)
            block = column(heading, spacing=1)
            block.addWidget(view, 1)
            if new := self.new_abilities.get(group):
                heading.setLayout(row(STRETCH, new.button))
                block.addWidget(new)
            block.addStretch(0)
            grid.addLayout(block, 1 + number // 3, number % 3)
            grid.setColumnStretch(number % 3, 1)
        grid.setRowStretch(1, 4)
        grid.setRowStretch(2, 11)
        self._next_roll = next_roll
        for group in ABILITY_GROUPS:
            self.views[group].traits.rowsRemoved.connect(self._drop_removed_from_roll)

    def _drop_removed_from_roll(self) -> None:
        sheet, pool = self._next_roll.session.actor.sheet, self._next_roll.roll.pool
        self._next_roll.set(pool=tuple(id for id in pool if id in TRACK_IDS or group_of(sheet, id)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a wide page, a wider gutter keeps dots from seeming to belong to the next column's names."""
        self._grid.setHorizontalSpacing(max(12, (self.width() - 500) // 16))
        super().resizeEvent(event)
