"""The Sheet page: the forms, the Attributes and the Abilities."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITY_GROUPS
from garou_desktop.rules.character.tracks import TRACK_IDS
from garou_desktop.rules.character.traits import group_of
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row
from garou_desktop.ui.sheet.forms_bar import FormsBar
from garou_desktop.ui.sheet.new_ability import NewAbility
from garou_desktop.ui.sheet.pen import Pen
from garou_desktop.ui.sheet.traits import TraitsView

_THREE_COLUMNS = 500  # the least width that holds them


class _Heading(Label):
    """Its button, at the right, shrinks to a plus sign where the two would overlap."""

    def __init__(self, group: Group, button: Button | None) -> None:
        super().__init__(words(group), "group")
        self.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._button, self._caption = button, button.text() if button else ""
        if button:
            self.setLayout(row(STRETCH, button))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if button := self._button:
            room = self.width() - self.fontMetrics().horizontalAdvance(self.text()) - theme.px(14)
            fits = button.fontMetrics().horizontalAdvance(self._caption) <= room
            button.setText(self._caption if fits else "+")


class SheetPage(QWidget):
    def __init__(self, pen: Pen, next_roll: NextRoll) -> None:
        super().__init__()
        self.forms = FormsBar(pen.session)
        self.views = {group: TraitsView(group, pen, next_roll) for group in Group}
        self.new_abilities = {group: NewAbility(pen.session, group, self) for group in ABILITY_GROUPS}
        self._grid = grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 8, 2)
        grid.setVerticalSpacing(4)
        self._blocks: list[QBoxLayout] = []
        self._columns = 0
        for group, view in self.views.items():
            new = self.new_abilities.get(group)
            block = column(_Heading(group, new.button if new else None), spacing=1)
            block.addWidget(view, 1)
            if new:
                block.addWidget(new)
            block.addStretch(0)
            self._blocks.append(block)
        self._arrange(3)
        grid.setSizeConstraints(QLayout.SizeConstraint.SetNoConstraint, QLayout.SizeConstraint.SetMinimumSize)
        self._next_roll = next_roll
        for group in ABILITY_GROUPS:
            self.views[group].traits.rowsRemoved.connect(self._drop_removed_from_roll)

    def _arrange(self, columns: int) -> None:
        if columns == self._columns:
            return
        grid, self._columns = self._grid, columns
        while grid.takeAt(0):
            pass
        grid.addWidget(self.forms, 0, 0, 1, columns)
        for number, block in enumerate(self._blocks):
            grid.addLayout(block, 1 + number // columns, number % columns)
        for number, stretch in enumerate((4, 11, 0) if columns == 3 else (4, 11, 11)):
            grid.setRowStretch(1 + number, stretch)
            grid.setColumnStretch(number, int(number < columns))

    def _drop_removed_from_roll(self) -> None:
        sheet, pool = self._next_roll.session.actor.sheet, self._next_roll.roll.pool
        self._next_roll.set(pool=tuple(id for id in pool if id in TRACK_IDS or group_of(sheet, id)))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(_THREE_COLUMNS * 2 / 3), super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """On a wide page, a wider gutter keeps dots from seeming to belong to the next column's names."""
        self._arrange(3 if self.width() >= theme.px(_THREE_COLUMNS) else 2)
        self._grid.setHorizontalSpacing(max(12, (self.width() - theme.px(500)) // 16))
        super().resizeEvent(event)
