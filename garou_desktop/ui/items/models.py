"""The rows of the lists: a character's items, and the effects in force."""

from dataclasses import dataclass
from enum import Enum, auto
from textwrap import shorten
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from garou_desktop.core.items import Effect, Item, Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.growth.advancement import BuyBackground
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.sheet.possessions import EditItem, EndEffect, HealScar, items_of
from garou_desktop.text import wording
from garou_desktop.text.describing import describe_item, describe_modifiers, time_left
from garou_desktop.text.wording import words
from garou_desktop.ui.binding.cells import Role, RowsModel
from garou_desktop.ui.binding.session import Session
from garou_desktop.ui.items import kinds
from garou_desktop.ui.kit.widgets import tip
from garou_desktop.ui.sheet.pen import Mode, Pen

OFFER = Role.UserRole + 1
_NOTES_SHOWN = 160  # characters, on a row with no mechanics


class Gesture(Enum):
    PRESS = auto()  # the row's button
    TICK = auto()


@dataclass(frozen=True)
class Row:
    key: str
    name: str
    level: str
    detail: str
    notes: str = ""
    button: str = ""
    action: Action | None = None  # the button's
    has_menu: bool = False
    ticked: bool | None = None  # None where there is no box
    dots: int | None = None


@dataclass(frozen=True)
class Offer:
    """What a row's button would do now."""

    odds: str = ""
    working: str = ""
    reason: str | None = None


def offer(session: Session, action: Action | None) -> Offer:
    if action and (reason := session.why_not(action)):
        return Offer(reason=reason)
    pool = action.build(session.actor) if isinstance(action, UseItem) else None
    if pool is None:
        return Offer()
    chance, difficulty = wording.percent(pool.odds.at_least(pool.needed)), pool.scoring.difficulty
    return Offer(
        f"{wording.dice(pool.dice)} at {difficulty} · {chance}",
        f"{wording.sum_of(pool.parts)}, difficulty {difficulty}",
    )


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
        now, notes = self.offer(row), row.notes if row.notes != row.detail else ""
        away = "Put away" if row.ticked is False else ""
        lines = (row.name, row.level, away, row.detail, notes, now.working, now.odds, now.reason or "")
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
                return row.button and f"Enter: {row.button}"
            case Role.ToolTipRole:
                return tip("\n".join(self._lines(row)))
        return self.offer(row) if role == OFFER else None

    def command(self, row: Row, column: int, value: Any) -> Action | None:
        return row.action if value is Gesture.PRESS else None


class ItemsModel(ListModel):
    """Set a `Gesture`, or a number for a Background's dots."""

    def __init__(self, session: Session, shown: tuple[Kind, ...], pen: Pen | None = None) -> None:
        self._kinds, self._pen = shown, pen
        self._sheet: Sheet | None = None
        super().__init__(session)

    def read(self) -> list[Row]:
        sheet = self.session.actor.sheet
        if sheet is self._sheet:
            return self.rows
        self._sheet = sheet
        return [self._row(sheet, key, item) for key, item in items_of(sheet, *self._kinds).items()]

    def _row(self, sheet: Sheet, key: str, item: Item) -> Row:
        usable, scar = kinds.can_be_used(item) and sheet.creation is None, item.kind is Kind.SCAR
        kind = words(item.kind) if len(self._kinds) > 1 else ""
        return Row(
            key,
            kinds.name_of(item),
            " · ".join(filter(None, (kind, kinds.level_of(item)))),
            describe_item(sheet, item) or shorten(item.text, _NOTES_SHOWN, placeholder="…"),
            item.text,
            button="Use" if usable else "Heal" if scar else "",
            action=UseItem(key) if usable else HealScar(key) if scar else None,
            has_menu=usable,
            ticked=item.active if item.kind in kinds.CARRIED or not item.active else None,
            dots=item.level if item.kind is Kind.BACKGROUND else None,
        )

    def command(self, row: Row, column: int, value: Any) -> Action | None:
        item = self.session.actor.sheet.items[row.key]
        if value is Gesture.TICK:
            return EditItem(row.key, replace(item, active=not item.active))
        if not isinstance(value, int):
            return super().command(row, column, value)
        if self._pen and self._pen.mode is Mode.BUY and value == item.level + 1:
            return BuyBackground(item.name)
        edit = EditItem(row.key, replace(item, level=max(0, min(value, kinds.MAX_LEVEL))))
        return self._pen.edit(edit) if self._pen else edit


class EffectsModel(ListModel):
    def read(self) -> list[Row]:
        return [self._row(effect) for effect in self.session.actor.status.effects]

    def _row(self, effect: Effect) -> Row:
        lines = (
            time_left(effect).capitalize(),
            describe_modifiers(self.session.actor.sheet, effect.modifiers),
        )
        name, detail = " ".join(words(effect.name).split()), "\n".join(filter(None, lines))
        return Row(effect.source, name, "", detail, button="End", action=EndEffect(effect.source))
