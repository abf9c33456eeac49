"""Glory, Honor and Wisdom as dots and boxes, and the next Rank."""

from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QBoxLayout, QWidget

from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.terms import Renown
from garou_desktop.drawing.marks import draw_box, draw_dot, square
from garou_desktop.rules.character import traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import renown
from garou_desktop.rules.growth.renown import MakeRenownPermanent, RiseInRank, SetRenown
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role, RowsModel, told
from garou_desktop.ui.binding.commands import ActionButton
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Label, column, row
from garou_desktop.ui.sheet import view
from garou_desktop.ui.sheet.pen import Pen

_MARKS = renown.POINTS_TO_A_DOT


@dataclass(frozen=True)
class RenownRow:
    permanent: bool
    value: int


class RenownModel(RowsModel[RenownRow]):
    def __init__(self, kind: Renown, pen: Pen) -> None:
        self.kind, self.pen = kind, pen
        super().__init__(pen.session)

    def read(self) -> list[RenownRow]:
        actor = self.session.actor
        return [
            RenownRow(permanent=True, value=renown.permanent(actor.sheet, self.kind)),
            RenownRow(permanent=False, value=renown.temporary(actor, self.kind)),
        ]

    def _setting(self, row: RenownRow, value: int) -> SetRenown:
        return SetRenown(self.kind, value, row.permanent)

    def cell(self, row: RenownRow, column: int, role: int) -> Any:
        text = self._setting(row, row.value).label(self.session.actor)
        return row.value if role == Role.EditRole else told(row, words(text), role)

    def command(self, row: RenownRow, column: int, value: Any) -> Action | None:
        action = self._setting(row, value)
        return self.pen.edit(action) if row.permanent else action


class RenownDelegate(view.RowDelegate):
    def height(self, row: RenownRow) -> int:
        return 17 if row.permanent else 23

    def cells(self, rect: QRectF) -> list[QRectF]:
        """The last place of the strip is left for the number."""
        return view.slots(rect, _MARKS + 1)[:-1]

    def draw(self, painter: QPainter, rect: QRectF, row: RenownRow) -> None:
        for number, cell in enumerate(self.cells(rect)):
            filled, side = number < row.value, min(cell.width(), cell.height()) - 5
            (draw_dot if row.permanent else draw_box)(
                painter,
                square(cell.center(), side),
                theme.colour("gold" if filled else "outline"),
                filled=filled,
            )
        view.write(painter, rect.adjusted(0, 0, -3, 0), str(row.value), "muted", theme.font(), view.RIGHT)

    def click(self, row: RenownRow, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        return view.clicked_value(self.cells(rect), event.position(), row.value)

    def key(self, row: RenownRow, event: QKeyEvent) -> Any:
        return view.keyed_value(event, row.value)


class RenownPanel(QWidget):
    def __init__(self, pen: Pen) -> None:
        super().__init__()
        self.session = session = pen.session
        self.views: dict[Renown, view.SheetView] = {}
        self.make_dot: dict[Renown, ActionButton] = {}
        blocks = [self._block(kind, pen) for kind in Renown]
        deeds = Label(tr("Deeds are awarded in the Chronicle."), "muted", wrap=True)
        self.rank, self.outlook = Label(role="group"), Label(wrap=True)
        rise = ActionButton(session, RiseInRank(), hint=tr("Once the challenge is won"))
        heading = row(self.rank, rise)
        heading.setStretch(0, 1)
        rank = column(heading, self.outlook, spacing=2)
        self.setLayout(column(Label(tr("Renown"), "group"), *blocks, deeds, 6, rank, STRETCH, spacing=3))
        session.watch(self.refresh)

    def _block(self, kind: Renown, pen: Pen) -> QBoxLayout:
        action = MakeRenownPermanent(kind)
        label = action.label(self.session.actor)
        self.make_dot[kind] = ActionButton(
            self.session,
            action,
            tr_count("{count} box to a dot", "{count} boxes to a dot", _MARKS),
            "flat",
            words(label),
        )
        self.make_dot[kind].setAccessibleName(words(label))
        self.views[kind] = view.SheetView(words(kind), RenownModel(kind, pen), RenownDelegate(), growth=1)
        return column(
            row(Label(words(kind), "strong"), STRETCH, self.make_dot[kind]), self.views[kind], spacing=1
        )

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        self.rank.setText(
            tr("Rank {rank}: {name}", rank=sheet.rank, name=words(traits.rank_name(sheet.rank)))
        )
        self.outlook.setText(words(renown.outlook(sheet)))
