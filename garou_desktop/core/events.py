"""The facts that a journal records. Those that change state hold results, never commands."""

from datetime import datetime
from enum import StrEnum, auto
from typing import TYPE_CHECKING, Annotated, Any, TypedDict, TypeVar, get_type_hints

from msgspec import Meta, Struct

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.items import Item
from garou_desktop.core.limits import FEW, MAX_FACES, Count, ShortText, Text
from garou_desktop.core.messages import Message, ShortWords, Words, say
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.moves import NOBODY, Move
from garou_desktop.core.sheet import LedgerRow, Sheet, Trait
from garou_desktop.core.splices import Splice
from garou_desktop.core.state import Character, Status, Table
from garou_desktop.core.terms import Damage, Purpose, Throw, Verdict

if TYPE_CHECKING:
    TableValues = dict[str, Any]
    SheetValues = dict[str, Any]
    StatusValues = dict[str, Any]
    EveningValues = dict[str, Any]
    PersonValues = dict[str, Any]
else:
    # Any of a record's fields, so that a file's values are checked against the record's own types.
    TableValues, SheetValues, StatusValues, EveningValues, PersonValues = (
        TypedDict(f"{record.__name__}Values", get_type_hints(record, include_extras=True), total=False)
        for record in (Table, Sheet, Status, Evening, Person)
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


class EveningSet(_Event, frozen=True, tag="evening"):
    id: ShortText
    values: EveningValues | None  # a new evening's must hold its day; None removes it
    who: Who = 0


class PersonSet(_Event, frozen=True, tag="person"):
    id: ShortText
    values: PersonValues | None  # a new person's must hold their day; None removes them
    who: Who = 0


class DeedSet(_Event, frozen=True, tag="deed"):
    id: ShortText
    row: DeedRow | None  # None removes it
    who: Who = 0


class Joined(_Event, frozen=True, tag="joined"):
    """Someone enters a fight that has begun, and takes the next place in the cast."""

    character: Character


class Prose(StrEnum):
    """A text on the sheet that can run to pages."""

    NOTES = auto()
    DESCRIPTION = auto()
    HISTORY = auto()
    TRIBAL_TRAIT = auto()
    ITEM = auto()
    EVENING = auto()
    PERSON = auto()


class Retyped(_Event, frozen=True, tag="retyped"):
    """A change to a long text, which holds only what differs from the text before."""

    of: Prose
    splices: Annotated[tuple[Splice, ...], FEW]
    id: ShortText = ""  # of the item, evening or person
    who: Who = 0


class Part(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False, cache_hash=True):
    """A named share of a pool or of a difficulty."""

    name: ShortWords
    amount: Count
    effect: ShortText = ""  # the source of the effect that gave it, if one did

    @property
    def message(self) -> Message:
        return say("part", name=self.name, amount=self.amount)


class Rolled(_Event, frozen=True, tag="rolled"):
    label: Words
    faces: Annotated[tuple[Face, ...], Meta(max_length=MAX_FACES)]
    purpose: Purpose = Purpose.OTHER
    throw: Throw = Throw.POOL
    parts: tuple[Part, ...] = ()
    difficulty: Count = 0  # 0 where the faces are not read against one
    successes: Count = 0
    botch: bool = False
    cancelled: Count = 0  # ones that took a success away
    verdict: Verdict | None = None
    amount: Count = 0  # of what the verdict counts
    detail: ShortWords = ""  # such as the kind of damage done, or the form reached
    written: ShortText = ""  # the verdict in a file of format 3 or older
    who: Who = 0
    # Real dice whose faces the player didn't give. `faces` is then empty or, for red dice, holds the lowest
    # face of each result.
    unread: Count = 0
    difficulty_parts: tuple[Part, ...] = ()  # what made it harder or easier than it usually is
    specialties: tuple[ShortText, ...] = ()  # those written on its traits, if a specialty was claimed

    @property
    def dice(self) -> int:
        return self.unread or len(self.faces)


class Note(_Event, frozen=True, tag="note"):
    """Something that happened to `who`, and the rule that says so."""

    text: Words
    rule: ShortText = ""
    who: Who = 0
    other: Count = NOBODY  # a second combatant in it
    effect: Effect | None = None  # one that it is about


class Stirred(_Event, frozen=True, tag="stirred"):
    """Something called up `who`'s Rage."""

    trigger: ShortText
    name: ShortWords
    who: Who = 0


class Chose(_Event, frozen=True, tag="chose"):
    """What the player settled on at a decision of a fight: a plan, or else the answer to a question."""

    move: Move | None = None
    first: Annotated[tuple[Move, ...], FEW] = ()  # the free moves before it
    answer: ShortText = ""
    who: Who = 0


class Declared(_Event, frozen=True, tag="declared"):
    """What `who` will do this turn."""

    move: Move
    name: Words  # of the move, without its target
    written: Text = ""  # the note in a file of format 3
    who: Who = 0


class Acted(_Event, frozen=True, tag="acted"):
    """`who` makes a move. What comes of it follows."""

    move: Move
    name: Words  # of the move, without its target
    who: Who = 0


class Struck(_Event, frozen=True, tag="struck"):
    """How `who`'s blow at `target` ended. Its rolls come before it."""

    target: Who
    attack: ShortText  # an `Attack.id`
    name: Words
    ranged: bool = False
    hit: bool = False
    landed: Count = 0  # levels, after soak and Soak Tokens
    kind: Damage | None = None  # as they landed
    who: Who = 0


ChronicleSet = EveningSet | PersonSet | DeedSet
# These change the state.
Setting = TableSet | SheetSet | StatusSet | TraitSet | ItemSet | LedgerSet | ChronicleSet | Retyped | Joined
Telling = Rolled | Note | Stirred | Chose | Declared | Acted | Struck  # these only say what happened
Event = Setting | Telling
_E = TypeVar("_E", bound=Event)


class Entry(Struct, frozen=True, gc=False):
    """One gesture: the unit of undo, of the log and of the file."""

    time: datetime
    label: Words
    events: tuple[Event, ...]

    def all_of(self, kind: type[_E]) -> tuple[_E, ...]:
        return tuple(event for event in self.events if isinstance(event, kind))

    @property
    def rolls(self) -> tuple[Rolled, ...]:
        return self.all_of(Rolled)

    @property
    def notes(self) -> tuple[Note, ...]:
        return self.all_of(Note)

    def in_place_of(self, earlier: "Entry") -> "Entry":
        """One entry with the effect of both, less the earlier events that this one overwrites."""
        overwritten = {_target(event) for event in self.events} - {None}
        kept = tuple(event for event in earlier.events if _target(event) not in overwritten)
        return Entry(self.time, self.label, kept + self.events)


def _target(event: Event) -> object:
    if isinstance(event, SheetSet):
        return (event.who, *event.values)
    if isinstance(event, ItemSet | LedgerSet | DeedSet):
        return (event.who, type(event), event.id)
    if isinstance(event, EveningSet | PersonSet) and event.values and "day" not in event.values:
        return (event.who, type(event), event.id, *event.values)  # a day may be what made the record
    return None
