"""The rows of the lists of a character's items."""

from dataclasses import dataclass
from enum import Enum, auto
from textwrap import shorten
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.items import BY_LEVEL, CARRIED, Item, Kind
from garou_desktop.core.language import marked, tr, tr_as
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.beast.rage_rolls import frenzy_odds
from garou_desktop.rules.character import item_uses, modifiers
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyBackground
from garou_desktop.rules.play.fetishes import Attune
from garou_desktop.rules.play.item_use import UseItem, is_rage_roll
from garou_desktop.rules.sheet.possessions import EditItem, HealScar, SetSituation, in_order
from garou_desktop.text import describing, wording
from garou_desktop.text.describing import (
    describe_item,
    describe_points,
    in_brief,
    is_told_by_its_entry,
)
from garou_desktop.ui.binding.cells import Role, RowsModel
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.sheet.pen import Mode, Pen

OFFER = Role.UserRole + 1
_NOTES_SHOWN = 160  # characters


class Gesture(Enum):
    PRESS = auto()  # the row's button
    TICK = auto()


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    level: str
    detail: str
    button: str = ""
    action: Action | None = None  # the button's
    has_menu: bool = False
    ticked: bool | None = None  # None where there is no box
    dots: int | None = None
    heading: str = ""  # of the group that it begins
    full_text: str = ""  # for its tooltip


@dataclass(frozen=True)
class Offer:
    """What a row's button would do now."""

    odds: str = ""
    working: str = ""
    reason: str | None = None
    chance: str = ""  # alone, for where `odds` has no room


def odds_of(actor: Actor, action: UseItem | Attune) -> Offer:
    """The pool and its chance. A difficulty that is yet to be asked for is taken to be the usual one."""
    pool = action.build(actor)
    if pool is None or pool.dice <= 0:
        return Offer()
    dice, difficulty = wording.dice(pool.dice), pool.scoring.difficulty
    chance = wording.percent(pool.odds.at_least(pool.needed))
    working = tr("{pool}, difficulty {difficulty}", pool=wording.sum_of(pool.parts), difficulty=difficulty)
    odds = marked("{dice} at {difficulty} · {chance}")
    if isinstance(action, UseItem):
        item, use = action.find(actor)
        if is_rage_roll(use) and item_uses.is_personal(item):
            frenzy = frenzy_odds(actor, personal=True, pool=pool).frenzy
            chance = tr("frenzy {chance}", chance=wording.percent(frenzy))
        if not action.difficulty and set(formulas.names_in(use.difficulty)) & set(action.unknowns(actor)):
            odds = marked("{dice} · {chance} if at {difficulty}")
    return Offer(tr(odds, dice=dice, difficulty=difficulty, chance=chance), working, chance=chance)


def offer(session: Session, action: Action | None) -> Offer:
    if action and (reason := session.why_not(action)):
        return Offer(reason=reason)
    return odds_of(session.actor, action) if isinstance(action, UseItem | Attune) else Offer()


class ListModel(RowsModel[Row]):
    """An offer is worked out only for a row that is looked at, so a long or hidden list costs nothing."""

    def __init__(self, session: Session) -> None:
        self._offers: dict[str, Offer] = {}
        super().__init__(session)

    def refresh(self) -> None:
        seen, self._offers = self._offers, {}
        super().refresh()
        if seen and isinstance(view := self.parent(), QWidget) and view.isVisible():
            for number, row in enumerate(self.rows):
                if row.key in seen and self.offer(row) != seen[row.key]:
                    self.dataChanged.emit(self.index(number, 0), self.index(number, 0), [OFFER])

    def offer(self, row: Row) -> Offer:
        if row.key not in self._offers:
            self._offers[row.key] = offer(self.session, row.action)
        return self._offers[row.key]

    def _lines(self, row: Row) -> list[str]:
        now, away = self.offer(row), tr_as("an item", "Put away") if row.ticked is False else ""
        told = row.full_text or row.detail
        lines = (row.name, row.level, away, told, now.working, now.odds, now.reason or "")
        return [line for line in lines if line]

    def cell(self, row: Row, column: int, role: int) -> Any:
        match role:
            case Role.UserRole:
                return row
            case Role.DisplayRole:
                return row.name
            case Role.AccessibleTextRole:
                return ", ".join(self._lines(row))
            case Role.AccessibleDescriptionRole:
                return row.button and tr("Enter: {button}", button=row.button)
            case Role.ToolTipRole:
                return tip("\n".join(self._lines(row)))
        return self.offer(row) if role == OFFER else None

    def command(self, row: Row, column: int, value: Any) -> Action | None:
        if value is Gesture.PRESS and row.action:
            self.session.request(row.action)
        return None


class ItemsModel(ListModel):
    """Set a `Gesture`, or a number for a Background's dots."""

    def __init__(self, session: Session, kind: Kind, pen: Pen | None = None) -> None:
        self._kind, self._pen = kind, pen
        self._basis: tuple[Sheet | None, tuple[str, ...]] = (None, ())
        super().__init__(session)

    def read(self) -> list[Row]:
        sheet, situations = self.session.actor.sheet, self.session.actor.status.situations
        if sheet is self._basis[0] and situations == self._basis[1]:
            return self.rows
        self._basis, rows, group = (sheet, situations), [], ""
        for key, item in in_order(sheet, self._kind).items():
            earlier, group = group, kinds.level_of(item) if item.kind in BY_LEVEL else ""
            rows.append(self._row(sheet, key, item, group if group != earlier else ""))
        return rows

    def _button(self, key: str, item: Item) -> tuple[str, Action | None]:
        """A thing that only waits for one situation switches it on and off."""
        if item.kind is Kind.SCAR:
            return tr_as("a scar", "Heal"), HealScar(key)
        if item_uses.needs_attuning(item):
            return tr("Attune"), Attune(key)
        if item_uses.can_be_used(item):
            return tr_as("verb", "Use"), UseItem(key)
        if len(switches := modifiers.switches_of(item)) == 1 and item.active:
            holds = switches[0] in self.session.actor.status.situations
            caption = tr_as("a situation", "End") if holds else tr_as("a situation", "Apply")
            return caption, SetSituation(switches[0], not holds)
        return "", None

    def _marks(self, item: Item) -> str:
        """What stands beside the name."""
        marks = (
            "" if item.kind in BY_LEVEL else kinds.level_of(item),
            describe_points(item) if is_told_by_its_entry(item) else "",
            tr_as("talens", "{count} left", count=item.count) if item.kind is Kind.TALEN else "",
            tr_as("an item", "Dedicated") if item.dedicated else "",
        )
        return " · ".join(filter(None, marks))

    def _row(self, sheet: Sheet, key: str, item: Item, heading: str) -> Row:
        in_play = sheet.creation is None
        button, action = self._button(key, item) if in_play else ("", None)
        notes = shorten(item.text, _NOTES_SHOWN, placeholder="…")
        return Row(
            key,
            kinds.name_of(item),
            self._marks(item),
            "\n".join(filter(None, (in_brief(sheet, item), notes))),
            button=button,
            action=action,
            has_menu=in_play
            and (isinstance(action, UseItem | Attune) or len(modifiers.switches_of(item)) > 1),
            ticked=item.active if item.kind in CARRIED or not item.active else None,
            dots=item.level if item.kind is Kind.BACKGROUND else None,
            heading=heading,
            full_text="\n".join(
                filter(
                    None,
                    (describing.about(item), describe_item(sheet, item, "\n"), kinds.doubt(item), item.text),
                )
            ),
        )

    def command(self, row: Row, column: int, value: Any) -> Action | None:
        item = self.session.actor.sheet.items[row.key]
        if value is Gesture.TICK:
            return EditItem(row.key, replace(item, active=not item.active))
        if not isinstance(value, int):
            return super().command(row, column, value)
        if self._pen and self._pen.mode is Mode.BUY and value == item.level + 1:
            return BuyBackground(item.entry)
        edit = EditItem(row.key, replace(item, level=max(0, min(value, kinds.MAX_LEVEL))))
        return self._pen.edit(edit) if self._pen else edit
