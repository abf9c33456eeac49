"""The steps in which dots are placed: Attributes, Abilities, Backgrounds and freebies."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QWidget

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.limits import MAX_DOTS
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Group, Renown, Track
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.rules.character import lineage, tracks, traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth import renown
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.creation import Prioritise
from garou_desktop.rules.sheet.editing import SetDots, SetSpecialty
from garou_desktop.rules.sheet.possessions import AddItem, EditItem, RemoveItem, items_of
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role, RowsModel
from garou_desktop.ui.binding.fields import Binding, ChoiceField, LineField, Spin, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, holding, row
from garou_desktop.ui.sheet import view


class Dots(NamedTuple):
    id: str
    name: str
    dots: int
    note: str = ""
    most: int = traits.USUAL_DOTS
    about: str = ""


Read = Callable[[Sheet], list[Dots]]
Command = Callable[[str, int], Action | None]


class _Model(RowsModel[Dots]):
    def __init__(self, session: Session, read: Read, command: Command) -> None:
        self._read, self._command = read, command
        super().__init__(session)

    def read(self) -> list[Dots]:
        return self._read(self.session.actor.sheet)

    def cell(self, row: Dots, column: int, role: int) -> Any:
        if role in (Role.DisplayRole, Role.AccessibleTextRole):
            return f"{row.name} {row.dots} {row.note} {row.about}".strip()
        return row if role == Role.UserRole else None

    def command(self, row: Dots, column: int, value: Any) -> Action | None:
        return self._command(row.id, value) if 0 <= value <= max(row.most, row.dots) else None


class _Delegate(view.RowDelegate):
    def height(self, row: Dots) -> int:
        return 30

    def dot_cells(self, rect: QRectF, row: Dots) -> list[QRectF]:
        count = max(row.most, min(row.dots, MAX_DOTS))
        width = min(theme.px(21) * count, rect.width() * 0.7)
        return view.slots(QRectF(rect.right() - 3 - width, rect.top(), width, rect.height()), count)

    def draw(self, painter: QPainter, rect: QRectF, row: Dots) -> None:
        cells = self.dot_cells(rect, row)
        view.draw_dots(painter, cells, row.dots, share=0.7)
        text = QRectF(rect.left() + 4, rect.top(), cells[0].left() - rect.left() - 8, rect.height())
        width = view.write(painter, text, row.name, "text", theme.font())
        view.write(painter, text.adjusted(width + 6, 0, 0, 0), row.note, "muted", theme.font(13, italic=True))

    def click(self, row: Dots, rect: QRectF, event: QMouseEvent) -> Any:
        if event.button() != Qt.MouseButton.LeftButton:
            return None
        return view.clicked_value(self.dot_cells(rect, row), event.position(), row.dots)

    def key(self, row: Dots, event: QKeyEvent) -> Any:
        return view.keyed_value(event, row.dots)


class _DescribedDelegate(_Delegate):
    """Keeps the dots near the name, and says after them what they stand for."""

    def dot_cells(self, rect: QRectF, row: Dots) -> list[QRectF]:
        return super().dot_cells(
            QRectF(rect.x(), rect.y(), min(rect.width(), theme.px(340)), rect.height()), row
        )

    def draw(self, painter: QPainter, rect: QRectF, row: Dots) -> None:
        super().draw(painter, rect, row)
        start = self.dot_cells(rect, row)[-1].right() - rect.left() + theme.px(20)
        view.write(painter, rect.adjusted(start, 0, 0, 0), row.about, "muted", theme.font())


def _view(session: Session, name: str, read: Read, command: Command) -> view.SheetView:
    return view.SheetView(name, _Model(session, read, command), _Delegate(), growth=1)


def _side_by_side(*columns: QBoxLayout) -> QWidget:
    layout = row(spacing=32)
    for each in columns:
        layout.addLayout(each, 1)
    return holding(layout)


def _trait_rows(group: Group, sheet: Sheet) -> list[Dots]:
    return [
        Dots(id, trait_name(sheet, id), traits.trait(sheet, id).dots, _trait_note(sheet, id))
        for id in traits.ids_in(sheet, group)
    ]


def _trait_note(sheet: Sheet, id: str) -> str:
    return "" if budgets.free_dots(sheet, id) else "freebies only"


class _Specialties(QWidget):
    """A field for each trait of a group that has the dots for a specialty, or has one already."""

    def __init__(self, session: Session, group: Group) -> None:
        super().__init__()
        self.session = session
        self.fields = {id: self._field(id) for id in traits.ids_in(session.actor.sheet, group)}
        sheet = session.actor.sheet
        self._form = form(*((trait_name(sheet, id), field) for id, field in self.fields.items()))
        self._form.setContentsMargins(4, 0, 0, 0)
        self.setLayout(self._form)
        session.watch(self.refresh)

    def _field(self, id: str) -> LineField:
        binding = Binding(
            self.session, lambda actor: traits.trait(actor.sheet, id).specialty, partial(SetSpecialty, id)
        )
        field = LineField(binding, "Name a specialty")
        field.setAccessibleName(f"{trait_name(self.session.actor.sheet, id)} specialty")
        return field

    def refresh(self) -> None:
        for id, field in self.fields.items():
            trait = traits.trait(self.session.actor.sheet, id)
            self._form.setRowVisible(field, trait.dots >= traits.SPECIALTY_DOTS or bool(trait.specialty))


def _set_trait(id: str, dots: int) -> Action:
    return SetDots(id, max(dots, id in ATTRIBUTES))


def _group(session: Session, group: Group) -> QBoxLayout:
    groups = budgets.groups_beside(group)
    place = Binding(
        session,
        lambda actor: budgets.priorities(actor.sheet, groups).index(group),
        partial(Prioritise, group),
    )
    allowed = zip(("First", "Second", "Third"), budgets.allowances(session.actor.sheet, groups), strict=True)
    priority = ChoiceField(
        place, {n: f"{word} priority: {dots} dots" for n, (word, dots) in enumerate(allowed)}
    )
    priority.setAccessibleName(f"Priority of {words(group)}")
    dots = _view(session, words(group), partial(_trait_rows, group), _set_trait)
    return column(
        Label(words(group), "group"), priority, dots, _Specialties(session, group), STRETCH, spacing=8
    )


def traits_step(groups: Sequence[Group], session: Session) -> QWidget:
    return _side_by_side(*(_group(session, group) for group in groups))


def _held_backgrounds(sheet: Sheet) -> Mapping[str, str]:
    """The key of each, by the id of its row. That is its entry's, unless it has none or is a second."""
    held: dict[str, str] = {}
    for key, item in items_of(sheet, Kind.BACKGROUND).items():
        held[item.entry if item.entry and item.entry not in held else f"own/{key}"] = key
    return held


def _background_rows(sheet: Sheet) -> list[Dots]:
    tribe, held = lineage.tribe_of(sheet), _held_backgrounds(sheet)
    notes = dict.fromkeys(tribe.restricted, "ask the Storyteller") | dict.fromkeys(
        tribe.discouraged, "freebies only"
    )
    notes |= {id: f"at least {dots}" for id, dots in tribe.required.items()}
    listed = catalogue.entries(Kind.BACKGROUND)
    items = {id: replace(entry, level=0) for id, entry in listed.items()} | {
        id: sheet.items[key] for id, key in held.items()
    }
    return [
        Dots(
            id,
            item.name,
            item.level,
            notes.get(item.entry, ""),
            about=listed[id].text if id in listed else "",
        )
        for id, item in items.items()
    ]


def backgrounds_step(session: Session) -> QWidget:
    def command(id: str, dots: int) -> Action | None:
        sheet = session.actor.sheet
        if (key := _held_backgrounds(sheet).get(id)) is not None:
            return EditItem(key, replace(sheet.items[key], level=dots)) if dots else RemoveItem(key)
        entry = catalogue.entries(Kind.BACKGROUND).get(id)
        return AddItem(replace(entry, level=dots)) if entry and dots else None

    model = _Model(session, _background_rows, command)
    dots = view.SheetView("Backgrounds", model, _DescribedDelegate(), growth=1)
    return holding(column(Label("Backgrounds", "group"), dots, STRETCH))


def _track_rows(sheet: Sheet) -> list[Dots]:
    return [
        Dots(
            track.value,
            words(track),
            getattr(sheet, f"permanent_{track}"),
            f"{getattr(sheet.house_rules.freebie_costs, track)} a dot",
            tracks.MAX_PERMANENT,
        )
        for track in Track
    ]


def _renown_rows(sheet: Sheet) -> list[Dots]:
    return [Dots(kind.value, words(kind), renown.permanent(sheet, kind)) for kind in Renown]


class _Quirks(QWidget):
    """Merits or Flaws, which the player names and prices."""

    def __init__(self, session: Session, kind: Kind) -> None:
        super().__init__()
        self.session, self.kind = session, kind
        self.name, self.points = QLineEdit(placeholderText=f"Name of a {words(kind)}"), Spin(1, 9, "Points: ")
        self.name.setAccessibleName(self.name.placeholderText())
        self.points.setAccessibleName(f"Points of the {words(kind)}")
        self.name.returnPressed.connect(self._add)
        held = ItemList(session, (kind,), f"{words(kind)}s")
        held.add.hide()
        self.setLayout(column(held, row(self.name, self.points, Button(f"Add {words(kind)}", self._add))))

    def _add(self) -> None:
        if not (name := self.name.text().strip()):
            self.session.refused.emit(f"Type the name of the {words(self.kind)} first.")
            self.name.setFocus()
        elif self.session.dispatch(AddItem(Item(self.kind, name, self.points.value()))):
            self.name.clear()


def freebies_step(session: Session) -> QWidget:
    def set_track(id: str, dots: int) -> Action:
        return SetDots(id, max(dots, lineage.starting_tracks(session.actor.sheet)[Track(id)]))

    def set_renown(id: str, dots: int) -> Action:
        return renown.SetRenown(Renown(id), dots, permanent=True)

    left = column(
        Label("Rage, Willpower and Gnosis", "group"),
        _view(session, "Rage, Willpower and Gnosis", _track_rows, set_track),
        12,
        Label("Renown", "group"),
        Label("Set by your auspice. A Ragabash shares it out freely.", "muted", wrap=True),
        _view(session, "Renown", _renown_rows, set_renown),
        STRETCH,
    )
    return _side_by_side(left, column(_Quirks(session, Kind.FLAW), 16, _Quirks(session, Kind.MERIT), STRETCH))
