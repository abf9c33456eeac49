"""Turns events into states. It only assigns, so corrected rules never change the past."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from garou_desktop.core.events import Event, ItemSet, LedgerSet, SheetSet, StatusSet, TableSet, TraitSet
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State

SheetEvent = SheetSet | TraitSet | ItemSet | LedgerSet
_Value = TypeVar("_Value")


def _assigned(values: dict[str, _Value], id: str, value: _Value | None) -> dict[str, _Value]:
    if value is None:
        return {key: kept for key, kept in values.items() if key != id}
    return {**values, id: value}


def fold_sheet(sheet: Sheet, event: SheetEvent) -> Sheet:
    if isinstance(event, SheetSet):
        return replace(sheet, **event.values)
    if isinstance(event, ItemSet):
        return replace(sheet, items=_assigned(sheet.items, event.id, event.item))
    if isinstance(event, LedgerSet):
        return replace(sheet, ledger=_assigned(sheet.ledger, event.id, event.row))
    return replace(sheet, traits=_assigned(sheet.traits, event.id, event.trait))


def fold(state: State, events: Iterable[Event]) -> State:
    cast, table = list(state.cast), state.table
    for event in events:
        if isinstance(event, StatusSet):
            old = cast[event.who]
            cast[event.who] = Character(old.sheet, replace(old.status, **event.values))
        elif isinstance(event, TableSet):
            table = replace(table, **event.values)
        elif isinstance(event, SheetEvent):
            old = cast[event.who]
            cast[event.who] = Character(fold_sheet(old.sheet, event), old.status)
    return State(tuple(cast), table)
