"""Turns events into states. It only assigns, so corrected rules never change the past."""

from collections.abc import Iterable
from typing import Any, TypeVar

from msgspec.structs import replace

from garou_desktop.core.chronicle import Evening, Person
from garou_desktop.core.events import (
    ChronicleSet,
    DeedSet,
    Entry,
    EveningSet,
    Event,
    ItemSet,
    Joined,
    LedgerSet,
    PersonSet,
    Retyped,
    SheetSet,
    StatusSet,
    TableSet,
    TraitSet,
)
from garou_desktop.core.prose import as_retyping, prose_in, with_prose
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.splices import spliced
from garou_desktop.core.state import Character, State

SheetEvent = SheetSet | TraitSet | ItemSet | LedgerSet | ChronicleSet | Retyped
_Value = TypeVar("_Value")
_Record = TypeVar("_Record", Evening, Person)


def _assigned(values: dict[str, _Value], id: str, value: _Value | None) -> dict[str, _Value]:
    if value is None:
        return {key: kept for key, kept in values.items() if key != id}
    return {**values, id: value}


def _updated(
    records: dict[str, _Record], kind: type[_Record], id: str, values: dict[str, Any] | None
) -> dict[str, _Record]:
    if values is None:
        return _assigned(records, id, None)
    return _assigned(records, id, replace(records.get(id) or kind(values["day"]), **values))


def fold_sheet(sheet: Sheet, event: SheetEvent) -> Sheet:
    if isinstance(event, SheetSet):
        return replace(sheet, **event.values)
    if isinstance(event, ItemSet):
        return replace(sheet, items=_assigned(sheet.items, event.id, event.item))
    if isinstance(event, LedgerSet):
        return replace(sheet, ledger=_assigned(sheet.ledger, event.id, event.row))
    if isinstance(event, EveningSet):
        return replace(sheet, evenings=_updated(sheet.evenings, Evening, event.id, event.values))
    if isinstance(event, PersonSet):
        return replace(sheet, people=_updated(sheet.people, Person, event.id, event.values))
    if isinstance(event, DeedSet):
        return replace(sheet, deeds=_assigned(sheet.deeds, event.id, event.row))
    if isinstance(event, Retyped):
        text = spliced(prose_in(sheet, event.of, event.id), event.splices)
        return with_prose(sheet, text, event.of, event.id)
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
        elif isinstance(event, Joined):
            cast.append(event.character)
    return State(tuple(cast), table)


def abridged(entry: Entry, before: State) -> Entry:
    """An entry with the same effect, in which a change to a long text holds only what differs."""
    events = []
    for event in entry.events:
        after = fold(before, [event])
        if isinstance(event, SheetSet | ItemSet | EveningSet | PersonSet):
            event = as_retyping(event, before.cast[event.who].sheet, after.cast[event.who].sheet)
        events.append(event)
        before = after
    return replace(entry, events=tuple(events))
