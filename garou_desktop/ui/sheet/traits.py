"""A group of Attributes or Abilities: its model, and the delegate that draws names and dots."""

from enum import Enum, auto
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QAbstractItemModel, QModelIndex, QPoint, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QMenu, QStyleOptionViewItem, QWidget

from garou_desktop.core.events import Part
from garou_desktop.core.language import tr
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.rules.character import traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.sheet.editing import SetSpecialty
from garou_desktop.rules.sheet.possessions import RemoveAbility
from garou_desktop.text import wording
from garou_desktop.text.names import traits_in_order
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Index, Role, RowsModel
from garou_desktop.ui.binding.commands import add_action
from garou_desktop.ui.binding.next_roll import NextRoll
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import literal, tip
from garou_desktop.ui.sheet import view
from garou_desktop.ui.sheet.pen import Pen, Price


class Gesture(Enum):
    PICK = auto()  # put it in the next roll


class TraitRow(Struct, frozen=True):
    id: str
    name: str
    dots: int
    rating: int
    specialty: str  # as it is written
    specialties: tuple[str, ...]
    parts: tuple[Part, ...]  # of the rating
    picked: bool
    price: Price | None

    @property
    def working(self) -> str:
        return wording.sum_of(self.parts)


class TraitsModel(RowsModel[TraitRow]):
    """Set a number for the dots, text for the specialty, or `Gesture.PICK`."""

    def __init__(self, group: Group, pen: Pen, next_roll: NextRoll) -> None:
        self.group, self.pen, self.next_roll = group, pen, next_roll
        self._basis: object = None
        super().__init__(pen.session)
        next_roll.changed.connect(self.refresh)
        pen.changed.connect(self.refresh)

    def read(self) -> list[TraitRow]:
        basis = (self.session.actor, self.next_roll.roll.pool, self.pen.mode)
        if basis == self._basis:
            return self.rows
        self._basis = basis
        return [self._row(id) for id in traits_in_order(self.session.actor.sheet, self.group)]

    def _row(self, id: str) -> TraitRow:
        actor = self.session.actor
        trait, parts = traits.trait(actor.sheet, id), traits.rating_parts(actor, id)
        rating, picked = sum(part.amount for part in parts), id in self.next_roll.roll.pool
        return TraitRow(
            id,
            words(parts[0].name),
            trait.dots,
            rating,
            trait.specialty,
            tuple(traits.specialties(actor.sheet, id)),
            tuple(parts),
            picked,
            self.pen.price(id),
        )

    def cell(self, row: TraitRow, column: int, role: int) -> Any:
        match role:
            case Role.UserRole:
                return row
            case Role.DisplayRole:
                return row.name
            case Role.EditRole:
                return row.dots
            case Role.AccessibleTextRole:
                picked = tr("in the next roll") if row.picked else ""
                price = row.price.sentence if row.price else ""
                return ", ".join(filter(None, (row.working, row.specialty, picked, price)))
            case Role.ToolTipRole:
                specialty = f" ({row.specialty})" if row.specialty else ""
                if row.price:
                    hint = row.price.sentence
                elif row.id in STANDARD_TRAITS:
                    hint = tr("Click the name to roll it. Right-click for its specialty.")
                else:
                    hint = tr("Click the name to roll it. Right-click for its specialty, or to remove it.")
                return tip(f"{row.working}{specialty}\n{hint}")
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return (
            super().flags(index) | Qt.ItemFlag.ItemIsEditable if index.isValid() else Qt.ItemFlag.NoItemFlags
        )

    def command(self, row: TraitRow, column: int, value: Any) -> Action | None:
        if value is Gesture.PICK:
            self.next_roll.pick(row.id)
            return None
        return SetSpecialty(row.id, value) if isinstance(value, str) else self.pen.command(row.id, value)


def write_price(painter: QPainter, rect: QRectF, price: Price, text: str) -> int:
    ink, font = "gold" if price.affordable else "muted", theme.font(13, bold=price.affordable)
    return view.write(painter, rect, text, ink, font, view.RIGHT)


class TraitDelegate(view.RowDelegate):
    def dot_cells(self, rect: QRectF, row: TraitRow) -> list[QRectF]:
        count = max(traits.USUAL_DOTS, min(row.dots, MAX_DOTS))
        pitch = min(rect.width() / 14, rect.height() * 0.72) * (1 if count <= 6 else 6 / count)
        return view.slots(
            QRectF(rect.right() - 3 - pitch * count, rect.top(), pitch * count, rect.height()), count
        )

    def draw(self, painter: QPainter, rect: QRectF, row: TraitRow) -> None:
        if row.picked:
            view.highlight(painter, rect)
        cells = self.dot_cells(rect, row)
        dots = view.draw_dots(painter, cells, row.dots)
        if row.price and row.price.affordable and 0 <= row.dots < len(dots):
            view.mark_for_sale(painter, dots[row.dots])
        text = QRectF(rect.left() + 4, rect.top(), cells[0].left() - rect.left() - 8, rect.height())
        if row.price:
            width = write_price(painter, text, row.price, tr("{points} XP", points=row.price.points))
            text.adjust(0, 0, -width - 4, 0)
        elif row.rating != row.dots:
            ink = "gold" if row.rating > row.dots else "muted"
            width = view.write(painter, text, str(row.rating), ink, theme.font(bold=True), view.RIGHT)
            text.adjust(0, 0, -width - 4, 0)
        ink = "text" if row.rating or row.picked else "muted"
        width = view.write_snugly(painter, text, row.name, ink, view.ROW_TEXT, bold=row.picked)
        self._draw_specialties(painter, text.adjusted(width + 5, 0, 0, 0), row.specialties)

    def _draw_specialties(self, painter: QPainter, rect: QRectF, specialties: tuple[str, ...]) -> None:
        """As many as fit, and a count of the rest."""
        if not specialties:
            return
        font = theme.font(13, italic=True)
        width_of = QFontMetrics(font).horizontalAdvance
        for shown in range(len(specialties), 0, -1):
            names = ", ".join(specialties[:shown])
            rest = f"+{len(specialties) - shown}" if shown < len(specialties) else ""
            room = rect.adjusted(0, 0, -width_of(rest) - 4 if rest else 0, 0)
            if width_of(names) < room.width():
                break
        width = view.write(painter, room, names, "muted", font)
        view.write(painter, rect.adjusted(width + 3, 0, 0, 0), rest, "muted", font)

    def click(self, row: TraitRow, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        cells = self.dot_cells(rect, row)
        if event.position().x() < cells[0].left():
            return Gesture.PICK
        return view.clicked_value(cells, event.position(), row.dots)

    def key(self, row: TraitRow, event: QKeyEvent) -> Any:
        return Gesture.PICK if event.key() in view.ACTIVATING_KEYS else view.keyed_value(event, row.dots)

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent)
        editor.setPlaceholderText(tr("{trait} specialty", trait=index.data()))
        editor.setAccessibleName(editor.placeholderText())
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        editor.setProperty("text", index.data(Role.UserRole).specialty)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, editor.property("text"))

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect)


class TraitsView(view.SheetView):
    def __init__(self, group: Group, pen: Pen, next_roll: NextRoll) -> None:
        self.traits = TraitsModel(group, pen, next_roll)
        super().__init__(words(group), self.traits, TraitDelegate())
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._open_menu)

    def _open_menu(self, point: QPoint) -> None:
        index = self.currentIndex()
        if index.isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            if self.traits.session.actor.sheet.house_rules.several_specialties:
                self._list_specialties(menu, index)
            else:
                menu.addAction(tr("Edit specialty") + "\tF2", lambda: self.edit(index))
            if (id := self.traits.rows[index.row()].id) not in STANDARD_TRAITS:
                add_action(menu, self.traits.session, RemoveAbility(id))
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))

    def _list_specialties(self, menu: QMenu, index: QModelIndex) -> None:
        written = self.traits.rows[index.row()].specialties
        menu.addAction(tr("Add a specialty"), lambda: self._add_specialty(index))
        if written:
            menu.addAction(tr("Edit specialties") + "\tF2", lambda: self.edit(index))
            menu.addSeparator()
        for number, specialty in enumerate(written):
            others = ", ".join(written[:number] + written[number + 1 :])
            menu.addAction(
                literal(tr("Remove {name}", name=specialty)), partial(self.traits.setData, index, others)
            )

    def _add_specialty(self, index: QModelIndex) -> None:
        """Opens the editor, ready for one more after those that are there."""
        self.edit(index)
        editor = self.indexWidget(index)
        if isinstance(editor, QLineEdit) and editor.text():
            editor.setText(f"{editor.text()}, ")
