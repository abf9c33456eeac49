"""The facts that a journal records. Those that change state hold absolute results."""

from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, get_type_hints

from msgspec import Meta, Struct

from garou_desktop.core.items import Item
from garou_desktop.core.limits import MAX_FACES, Count, ShortText, Text
from garou_desktop.core.sheet import LedgerRow, Sheet, Trait
from garou_desktop.core.state import Status, Table
from garou_desktop.core.terms import Throw

if TYPE_CHECKING:
    TableValues = dict[str, Any]
    SheetValues = dict[str, Any]
    StatusValues = dict[str, Any]
else:
    # Any of a record's fields, so that a file's values are checked against the record's own types.
    TableValues, SheetValues, StatusValues = (
        TypedDict(f"{record.__name__}Values", get_type_hints(record, include_extras=True), total=False)
        for record in (Table, Sheet, Status)
    )

Who = Annotated[int, Meta(ge=0)]
Face = Annotated[int, Meta(ge=1, le=10)]


class _Event(Struct, frozen=True, omit_defaults=True, tag_field="is", gc=False):
    pass


class TableSet(_Event, frozen=True, tag="table"):
    values: TableValues


class SheetSet(_Event, frozen=True, tag="sheet"):
    values: SheetValues
    who: Who = 0


class StatusSet(_Event, frozen=True, tag="status"):
    values: StatusValues
    who: Who = 0


class TraitSet(_Event, frozen=True, tag="trait"):
    id: ShortText
    trait: Trait | None  # None removes it
    who: Who = 0


class ItemSet(_Event, frozen=True, tag="item"):
    id: ShortText
    item: Item | None  # None removes it
    who: Who = 0


class LedgerSet(_Event, frozen=True, tag="ledger"):
    id: ShortText
    row: LedgerRow | None  # None removes it
    who: Who = 0


class Part(Struct, frozen=True, array_like=True, gc=False):
    """A named share of a pool or of a difficulty."""

    name: ShortText
    amount: Count


class Rolled(_Event, frozen=True, tag="rolled"):
    label: Text
    faces: Annotated[tuple[Face, ...], Meta(max_length=MAX_FACES)]
    throw: Throw = Throw.POOL
    parts: tuple[Part, ...] = ()
    difficulty: Count = 0  # 0 where the faces are not read against one
    successes: Count = 0
    botch: bool = False
    cancelled: Count = 0  # ones that took a success away
    verdict: ShortText = ""
    who: Who = 0


class Note(_Event, frozen=True, tag="note"):
    text: Text
    rule: ShortText = ""
    who: Who = 0


Event = TableSet | SheetSet | StatusSet | TraitSet | ItemSet | LedgerSet | Rolled | Note


class Entry(Struct, frozen=True, gc=False):
    """One gesture: the unit of undo, of the log and of the file."""

    time: datetime
    label: Text
    events: tuple[Event, ...]

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        return tuple(event for event in self.events if isinstance(event, Rolled))

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(event for event in self.events if isinstance(event, Note))

    def in_place_of(self, earlier: "Entry") -> "Entry":
        """One entry with the effect of both, less the earlier events that this one overwrites."""
        overwritten = {_target(event) for event in self.events} - {None}
        kept = tuple(event for event in earlier.events if _target(event) not in overwritten)
        return Entry(self.time, self.label, kept + self.events)


def _target(event: Event) -> object:
    if isinstance(event, SheetSet):
        return (event.who, *event.values)
    if isinstance(event, ItemSet | LedgerSet):
        return (event.who, type(event), event.id)
    return None
