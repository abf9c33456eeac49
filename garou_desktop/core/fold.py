"""Turns events into states. It only assigns, so corrected rules never change the past."""

from collections.abc import Iterable

from msgspec.structs import replace

from garou_desktop.core.events import Event, SheetSet, StatusSet, TableSet, TraitSet
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State

SheetEvent = SheetSet | TraitSet


def fold_sheet(sheet: Sheet, event: SheetEvent) -> Sheet:
    if isinstance(event, SheetSet):
        return replace(sheet, **event.values)
    traits = dict(sheet.traits)
    if event.trait is None:
        traits.pop(event.id, None)
    else:
        traits[event.id] = event.trait
    return replace(sheet, traits=traits)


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
