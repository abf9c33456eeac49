"""The three steps in which a player enters a character that they already have."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import HouseRules
from garou_desktop.core.items import Kind
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.terms import Auspice, Breed, Group
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.rules.character import tracks, traits
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import totals
from garou_desktop.rules.making.creation import ChooseLineage
from garou_desktop.rules.making.entering import MAX_EXPERIENCE, EnterExperience, EnterRank
from garou_desktop.rules.sheet.editing import SetDots
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.fields import Binding, LineField, form
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.character.lineage import tribe_names
from garou_desktop.ui.creation import dots
from garou_desktop.ui.creation.cards import grid_of, name_fields
from garou_desktop.ui.creation.dot_rows import CLOSE, Command, Read, dots_view
from garou_desktop.ui.creation.lists import StartingList
from garou_desktop.ui.creation.name_box import NameBox
from garou_desktop.ui.house_rules.rage_choice import RageChoice
from garou_desktop.ui.kit.scrolling import scrolling
from garou_desktop.ui.kit.widgets import STRETCH, Button, Label, column, row


class _Choice(Button):
    """It is down while a field of the sheet has its value."""

    def __init__(self, session: Session, text: str, field: str, action: Action) -> None:
        super().__init__(text, self._choose)
        self.session, self._field, self._action = session, field, action
        self.setCheckable(True)
        session.watch(self.refresh)

    def _choose(self) -> None:
        self.session.flush_edits.emit()
        self.session.dispatch(self._action)
        self.refresh()

    def refresh(self) -> None:
        self.setChecked(getattr(self.session.actor.sheet, self._field) == getattr(self._action, self._field))


def _choices(
    session: Session, title: str, field: str, actions: Iterable[tuple[str, Action]], across: int
) -> QBoxLayout:
    buttons = [_Choice(session, text, field, action) for text, action in actions]
    return column(Label(title, "group"), grid_of(buttons, across), spacing=6)


def _headed_dots(session: Session, title: str, read: Read, command: Command) -> QBoxLayout:
    return column(Label(title, "group"), dots_view(session, title, read, command, CLOSE), spacing=2)


def _points_field(
    session: Session, read: Callable[[Actor], int], write: Callable[[int], Action]
) -> LineField:
    """It is empty at 0, so that a number can be typed straight in."""
    binding = Binding(session, read, write).through(lambda n: str(n or ""), lambda text: int(text or 0))
    field = LineField(binding, "0")
    digits = QRegularExpression(f"[0-9]{{0,{len(str(MAX_EXPERIENCE))}}}")
    field.setValidator(QRegularExpressionValidator(digits, field))
    return field


class WhoStep(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.name = LineField(Binding.to_sheet(session, "name"))
        self.setFocusProxy(self.name)
        self.balance = Label(wrap=True)
        layout = row(spacing=32)
        layout.addLayout(self._lineage(), 5)
        layout.addLayout(self._numbers(), 2)
        self.setLayout(
            column(layout, 4, Label(tr("Rage rules"), "group"), RageChoice(session, self), STRETCH)
        )
        session.watch(self.refresh)

    def _lineage(self) -> QBoxLayout:
        choices, ranks = partial(_choices, self.session), range(traits.HIGHEST_RANK + 1)
        return column(
            name_fields(self.session, self.name),
            choices(tr("Breed"), "breed", [(words(each), ChooseLineage(breed=each)) for each in Breed], 3),
            choices(
                tr("Auspice"), "auspice", [(words(each), ChooseLineage(auspice=each)) for each in Auspice], 5
            ),
            choices(
                tr("Tribe"),
                "tribe",
                [(name, ChooseLineage(tribe=id)) for id, name in tribe_names().items()],
                5,
            ),
            choices(
                tr("Rank"), "rank", [(words(traits.rank_name(n)), EnterRank(n)) for n in ranks], len(ranks)
            ),
            STRETCH,
            spacing=10,
        )

    def _numbers(self) -> QBoxLayout:
        session = self.session
        earned = _points_field(
            session,
            lambda actor: totals(actor.sheet).earned,
            lambda points: EnterExperience(points, totals(session.actor.sheet).spent),
        )
        spent = _points_field(
            session,
            lambda actor: totals(actor.sheet).spent,
            lambda points: EnterExperience(totals(session.actor.sheet).earned, points),
        )
        renown = partial(dots.renown_rows, most=tracks.MAX_PERMANENT)
        return column(
            _headed_dots(session, tr("Rage, Willpower and Gnosis"), dots.track_rows, SetDots),
            8,
            _headed_dots(session, tr("Renown"), renown, dots.set_renown),
            Label(tr("It starts at the least that the Rank needs."), "muted", wrap=True),
            8,
            Label(tr("Experience"), "group"),
            form((tr("XP earned"), earned), (tr("XP spent"), spent)),
            self.balance,
            STRETCH,
        )

    def refresh(self) -> None:
        left = totals(self.session.actor.sheet).left
        if left < 0:
            self.balance.say(tr("That is {points} XP more than was earned.", points=-left), "warning")
        else:
            self.balance.say(tr_count("{count} XP left to spend.", "{count} XP left to spend.", left))


def _specialty_rule(house: HouseRules) -> str:
    if house.several_specialties:
        return tr_count(
            "A trait with {count} dot or more may have several, with commas between them.",
            "A trait with {count} dots or more may have several, with commas between them.",
            house.specialty_dots,
        )
    return tr_count(
        "A trait with {count} dot or more may have one.",
        "A trait with {count} dots or more may have one.",
        house.specialty_dots,
    )


def dots_step(session: Session) -> QWidget:
    def group(which: Group) -> QBoxLayout:
        return _headed_dots(session, words(which), partial(dots.trait_rows, which), dots.set_trait)

    pairs = zip(ATTRIBUTE_GROUPS, ABILITY_GROUPS, strict=True)
    backgrounds = _headed_dots(
        session, tr("Backgrounds"), dots.background_rows, partial(dots.set_background, session)
    )
    specialties = column(
        Label(tr("Specialties"), "group"),
        dots.Specialties(session, *Group),
        Label(_specialty_rule(session.actor.sheet.house_rules), "muted", wrap=True),
        STRETCH,
    )
    return dots.side_by_side(
        *(column(group(attributes), 8, group(abilities), STRETCH) for attributes, abilities in pairs),
        column(backgrounds, STRETCH),
        specialties,
        spacing=20,
    )


class ListsStep(QWidget):
    """The box stays in view while the lists scroll."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.box = NameBox(session)
        self.setFocusProxy(self.box)

        def lists(*kinds: Kind) -> list[QWidget]:
            return [StartingList(session, kind) for kind in kinds]

        columns = (
            lists(Kind.GIFT),
            lists(Kind.RITE, Kind.FETISH, Kind.TALEN, Kind.WEAPON, Kind.ARMOUR, Kind.GEAR),
            lists(Kind.MERIT, Kind.FLAW, Kind.TOTEM, Kind.BACKGROUND, Kind.SCAR, Kind.DEFORMITY),
        )
        held = dots.side_by_side(
            *(column(*each, STRETCH, spacing=8, margins=(4, 0)) for each in columns), spacing=12
        )
        area = scrolling(held)
        area.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        layout = row(spacing=16)
        layout.addWidget(self.box, 1)
        layout.addWidget(area, 3)
        self.setLayout(layout)
