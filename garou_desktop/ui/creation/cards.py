"""The steps that are chosen from cards: birth, tribe and Gifts."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QWidget

from garou_desktop.content import catalogue
from garou_desktop.content.lists import Tribe, tribes
from garou_desktop.core.draft import Actor
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import marked, tr, tr_as
from garou_desktop.core.sheet import ARCHETYPE_FIELDS, Sheet
from garou_desktop.core.spelling import searchable
from garou_desktop.core.terms import Auspice, Breed, Moon, Track
from garou_desktop.drawing.marks import draw_moon
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.pool_building import why_not_traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import key_of
from garou_desktop.rules.making import budgets
from garou_desktop.rules.making.creation import ChooseLineage
from garou_desktop.rules.rage.moon import AUSPICE_MOON
from garou_desktop.rules.sheet.possessions import AddItem, RemoveItem, items_of
from garou_desktop.text import describing
from garou_desktop.text.describing import describe_teacher, summary
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Binding, LineField, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.character.archetypes import ArchetypeField
from garou_desktop.ui.character.lineage import tribe_names
from garou_desktop.ui.creation.lists import StartingList
from garou_desktop.ui.house_rules.rage_choice import RageChoice
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit import theme
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row, tip
from garou_desktop.ui.play.moons import MOONLIGHT, SHADOW

_ABOUT = {
    Breed.HOMID: marked("Born human"),
    Breed.METIS: marked("Born of two Garou, with a deformity"),
    Breed.LUPUS: marked("Born a wolf, and new to human skills"),
    Auspice.RAGABASH: marked("New moon: the trickster"),
    Auspice.THEURGE: marked("Crescent: the seer"),
    Auspice.PHILODOX: marked("Half moon: the judge"),
    Auspice.GALLIARD: marked("Gibbous: the bard"),
    Auspice.AHROUN: marked("Full moon: the warrior"),
}


class _Moon(QWidget):
    def __init__(self, moon: Moon) -> None:
        super().__init__()
        self._moon = moon
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(theme.px(26), theme.px(26))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            disc = QRectF(self.rect()).adjusted(2, 2, -2, -2)
            draw_moon(painter, disc, self._moon, lit=MOONLIGHT, dark=SHADOW, edge=theme.colour("outline"))


class Card(Button):
    """One choice, and what it gives."""

    def __init__(
        self,
        session: Session,
        name: str,
        about: Label,
        mark: Callable[[Sheet], str],
        act: Callable[[], Action],
        warning: Callable[[], str] = lambda: "",
    ) -> None:
        super().__init__("")
        self._read_warning, self._warning = warning, Label(role="warning", wrap=True)
        self.session, self._read_mark, self._act = session, mark, act
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setAccessibleDescription(about.text())
        self.setToolTip(tip(about.text()))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._mark = Label(role="accent")
        self.head = row(Label(name, "strong"), STRETCH, self._mark)
        self._cells = column(self.head, about, self._warning, STRETCH, spacing=0, margins=(8, 4))
        self.setLayout(self._cells)
        about.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.clicked.connect(self._choose)
        session.watch(self.refresh)

    def minimumSizeHint(self) -> QSize:
        return self._cells.minimumSize().expandedTo(QSize(theme.px(150), 0))

    def _choose(self) -> None:
        self.session.flush_edits.emit()
        self.session.dispatch(self._act())
        self.refresh()

    def refresh(self) -> None:
        mark = self._read_mark(self.session.actor.sheet)
        self.setChecked(bool(mark))
        self._mark.setText(mark)
        self._warning.setText(self._read_warning() if mark else "")
        self._warning.setVisible(bool(self._warning.text()))


def _lineage_card(session: Session, name: str, action: ChooseLineage, *lines: str) -> Card:
    field = "breed" if action.breed else "auspice" if action.auspice else "tribe"

    def mark(sheet: Sheet) -> str:
        if getattr(sheet, field) != getattr(action, field):
            return ""
        return (
            tr_as("a card", "Chosen")
            if sheet.creation and field in sheet.creation.chosen
            else tr_as("a card", "Preset")
        )

    card = Card(
        session, name, Label("\n".join(filter(None, lines)), "muted", wrap=True), mark, lambda: action
    )
    if action.auspice:
        card.head.insertWidget(0, _Moon(AUSPICE_MOON[action.auspice]))
    return card


def grid_of(cards: Sequence[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(6)
    for number, card in enumerate(cards):
        grid.addWidget(card, *divmod(number, columns))
        grid.setColumnStretch(number % columns, 1)
    return grid


def name_fields(session: Session, name: LineField) -> QBoxLayout:
    """The name, with the concept, Nature and Demeanor."""
    concept = LineField(Binding.to_sheet(session, "concept"), tr("A few words, such as runaway student"))
    nature, demeanor = (ArchetypeField(Binding.to_sheet(session, field)) for field in ARCHETYPE_FIELDS)
    layout = row(spacing=20)
    layout.addLayout(form((tr("Name"), name), (tr("Concept"), concept)), 3)
    layout.addLayout(form((tr("Nature"), nature), (tr("Demeanor"), demeanor)), 2)
    return layout


class BirthStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.name = LineField(Binding.to_sheet(session, "name"))
        self.setFocusProxy(self.name)
        breeds = [
            _lineage_card(
                session,
                words(each),
                ChooseLineage(breed=each),
                tr(_ABOUT[each]),
                f"{words(Track.GNOSIS)} {gnosis}",
            )
            for each, gnosis in lineage.STARTING_GNOSIS.items()
        ]
        auspices = [
            _lineage_card(
                session,
                words(each),
                ChooseLineage(auspice=each),
                tr(_ABOUT[each]),
                f"{words(Track.RAGE)} {rage}",
                words(budgets.starting_renown_name(each)),
            )
            for each, rage in lineage.STARTING_RAGE.items()
        ]
        self.deformity = StartingList(session, Kind.DEFORMITY)
        names = name_fields(session, self.name)
        choices = (
            Label(tr("Breed"), "group"),
            grid_of(breeds, 3),
            6,
            Label(tr("Auspice"), "group"),
            grid_of(auspices, 5),
        )
        rage_rules = Label(tr("Rage rules"), "group"), RageChoice(session, self)
        self.setLayout(column(names, 6, *choices, 6, self.deformity, *rage_rules, STRETCH, spacing=8))
        session.watch(self.refresh)

    def refresh(self) -> None:
        sheet = self.session.actor.sheet
        self.deformity.setVisible(sheet.breed is Breed.METIS or bool(items_of(sheet, Kind.DEFORMITY)))


def _tribe_card(session: Session, tribe: Tribe, name: str) -> Card:
    def names(*ids: str) -> str:
        return ", ".join(kinds.name_of(catalogue.entries(Kind.BACKGROUND)[id]) for id in ids)

    barred = {Breed.HOMID: tr("No homids"), Breed.METIS: tr("No metis"), Breed.LUPUS: tr("No lupus")}
    facts = [f"{words(Track.WILLPOWER)} {tribe.willpower}", *(barred[breed] for breed in tribe.barred)]
    for id, dots in tribe.required.items():
        facts.append(tr("Needs {background} {dots}", background=names(id), dots=dots))
    if tribe.restricted:
        facts.append(tr("Restricts {backgrounds}", backgrounds=names(*tribe.restricted)))
    if tribe.discouraged:
        facts.append(tr("Discourages {backgrounds}", backgrounds=names(*tribe.discouraged)))
    about = words(tribe.wording(tribe.about))
    return _lineage_card(session, name, ChooseLineage(tribe=tribe.id), about, ". ".join(facts))


class TribeStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        cards = [_tribe_card(session, tribes()[id], name) for id, name in tribe_names().items()]
        self.setLayout(column(grid_of(cards, 4), STRETCH))


def _why_unusable(actor: Actor, gift: Item) -> str:
    """Such as that it rolls a Knowledge in which the character has no dots."""
    reasons = [why_not_traits(actor, use.pool) if use.pool else None for use in gift.uses]
    return words(reasons[0]) if reasons and reasons[0] and all(reasons) else ""


def _gift_card(session: Session, gift: Item) -> Card:
    def key(sheet: Sheet) -> str | None:
        return key_of(sheet, Kind.GIFT, gift.entry)

    def toggle() -> Action:
        held = key(session.actor.sheet)
        return AddItem(gift) if held is None else RemoveItem(held)

    lines = summary(session.actor.sheet, gift)
    about = Label(describing.about(gift) or "\n".join(lines), "small", wrap=True)
    card = Card(
        session,
        kinds.name_of(gift),
        about,
        lambda sheet: "" if key(sheet) is None else tr_as("a card", "Chosen"),
        toggle,
        lambda: _why_unusable(session.actor, gift),
    )
    card.setToolTip(tip("\n".join(lines)))
    return card


class GiftsStep(QWidget):
    """For the breed, auspice and tribe that the character has when it is built."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        columns, sheet = row(spacing=6), session.actor.sheet
        gifts = [
            gift for gift in catalogue.entries(Kind.GIFT).values() if budgets.is_starting_gift(sheet, gift)
        ]
        gifts.sort(key=lambda gift: searchable(kinds.name_of(gift)))
        for teacher in lineage.teachers(sheet):
            cards = [_gift_card(session, gift) for gift in gifts if lineage.teaches(teacher, gift)]
            columns.addLayout(
                column(
                    Label(describe_teacher(teacher) or tr("Choose a tribe first"), "group"), *cards, STRETCH
                ),
                1,
            )
        self.setLayout(column(columns, 6, StartingList(session, Kind.GIFT, tr("Your Gifts")), STRETCH))
