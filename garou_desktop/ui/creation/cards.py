"""The steps that are chosen from cards: birth, tribe and Gifts."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed
from garou_desktop.rules import budgets, catalogue, lineage
from garou_desktop.rules.action import Action
from garou_desktop.rules.creation import ChooseLineage
from garou_desktop.rules.describing import describe_item
from garou_desktop.rules.possessions import AddItem, RemoveItem, items_of
from garou_desktop.ui import theme
from garou_desktop.ui.fields import Binding, LineField, form
from garou_desktop.ui.items.listing import ItemList
from garou_desktop.ui.session import Session
from garou_desktop.ui.widgets import STRETCH, Button, Label, ShortLabel, column, row, tip

_ABOUT = {
    Breed.HOMID: "Born human",
    Breed.METIS: "Born of two Garou, with a deformity",
    Breed.LUPUS: "Born a wolf, and new to human skills",
    Auspice.RAGABASH: "New moon: the trickster",
    Auspice.THEURGE: "Crescent: the seer",
    Auspice.PHILODOX: "Half moon: the judge",
    Auspice.GALLIARD: "Gibbous: the bard",
    Auspice.AHROUN: "Full moon: the warrior",
}


class Card(Button):
    """One choice, and what it gives."""

    def __init__(
        self,
        session: Session,
        name: str,
        about: Label,
        chosen: Callable[[Sheet], bool],
        act: Callable[[], Action],
    ) -> None:
        super().__init__("")
        self.session, self._chosen, self._act = session, chosen, act
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(about.text())
        self.setToolTip(tip(about.text()))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._mark = Label(role="accent")
        self._cells = column(
            row(Label(name, "strong"), STRETCH, self._mark), about, STRETCH, spacing=0, margins=(8, 4)
        )
        self.setLayout(self._cells)
        about.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._choose)
        session.watch(self.refresh)

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(150), self._cells.minimumSize().height())

    def _choose(self) -> None:
        self.session.flush_edits.emit()
        self.session.dispatch(self._act())
        self.refresh()

    def refresh(self) -> None:
        self.setChecked(self._chosen(self.session.garou.sheet))
        self._mark.setText("Chosen" if self.isChecked() else "")


def _lineage_card(session: Session, name: str, action: ChooseLineage, *lines: str) -> Card:
    def chosen(sheet: Sheet) -> bool:
        return action.breed is sheet.breed or action.auspice is sheet.auspice or action.tribe == sheet.tribe

    return Card(
        session, name, Label("\n".join(filter(None, lines)), "muted", wrap=True), chosen, lambda: action
    )


def _grid(cards: Sequence[Card], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(6)
    for number, card in enumerate(cards):
        grid.addWidget(card, *divmod(number, columns))
        grid.setColumnStretch(number % columns, 1)
    return grid


class BirthStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.name = LineField(Binding.to_sheet(session, "name"))
        self.setFocusProxy(self.name)
        concept = LineField(Binding.to_sheet(session, "concept"), "A few words, such as runaway student")
        breeds = [
            _lineage_card(session, each.label, ChooseLineage(breed=each), _ABOUT[each], f"Gnosis {gnosis}")
            for each, gnosis in lineage.STARTING_GNOSIS.items()
        ]
        auspices = [
            _lineage_card(
                session,
                each.label,
                ChooseLineage(auspice=each),
                _ABOUT[each],
                f"Rage {rage}",
                budgets.renown_in_words(each),
            )
            for each, rage in lineage.STARTING_RAGE.items()
        ]
        self.deformity = ItemList(session, (Kind.DEFORMITY,), "Deformity")
        names = row(form(("Name", self.name)), form(("Concept", concept)), spacing=20)
        choices = (
            Label("Breed", "group"),
            _grid(breeds, 3),
            6,
            Label("Auspice", "group"),
            _grid(auspices, 5),
        )
        self.setLayout(column(names, 6, *choices, 6, self.deformity, STRETCH, spacing=8))
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.garou.sheet
        self.deformity.setVisible(sheet.breed is Breed.METIS or bool(items_of(sheet, Kind.DEFORMITY)))


def _tribe_card(session: Session, tribe: lineage.Tribe) -> Card:
    facts = [f"Willpower {tribe.willpower}", *(f"No {breed}s" for breed in tribe.barred)]
    facts += [f"Needs {name} {dots}" for name, dots in tribe.required.items()]
    for word, names in (("Restricts", tribe.restricted), ("Discourages", tribe.discouraged)):
        facts += [f"{word} {', '.join(names)}"] if names else []
    return _lineage_card(session, tribe.name, ChooseLineage(tribe=tribe.name), tribe.about, ". ".join(facts))


class TribeStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        cards = [_tribe_card(session, tribe) for tribe in lineage.tribes().values()]
        self.setLayout(column(_grid(cards, 4), STRETCH))


def _gift_card(session: Session, gift: Item) -> Card:
    def key(sheet: Sheet) -> str | None:
        return next((id for id, held in items_of(sheet, Kind.GIFT).items() if held.name == gift.name), None)

    def toggle() -> Action:
        held = key(session.garou.sheet)
        return AddItem(gift) if held is None else RemoveItem(held)

    about = describe_item(session.garou.sheet, gift) or gift.text or "As the Storyteller rules"
    return Card(session, gift.name, ShortLabel(about, "muted"), lambda sheet: key(sheet) is not None, toggle)


class GiftsStep(QWidget):
    """For the breed, auspice and tribe that the character has when it is built."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        columns = row(spacing=12)
        for teacher in budgets.teachers(session.garou.sheet):
            gifts = filter(partial(budgets.teaches, teacher), catalogue.entries(Kind.GIFT))
            cards = [_gift_card(session, gift) for gift in gifts if gift.level == 1]
            columns.addLayout(column(Label(teacher or "Choose a tribe first", "group"), *cards, STRETCH), 1)
        self.setLayout(column(columns, 6, ItemList(session, (Kind.GIFT,), "Your Gifts"), STRETCH))
