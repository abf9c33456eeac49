"""Writing in the chronicle, and closing an evening with its awards."""

from datetime import date
from typing import Any

from msgspec.structs import replace

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.draft import Actor
from garou_desktop.core.events import DeedSet, EveningSet, LedgerSet, PersonSet
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.sheet import LedgerRow, Sheet
from garou_desktop.rules.engine.action import out_of_range, unless
from garou_desktop.rules.growth.advancement import MAX_POINTS
from garou_desktop.rules.growth.renown import AwardRenown, Disgrace
from garou_desktop.rules.play.bookkeeping import Bookkeeping
from garou_desktop.rules.sheet.editing import why_not_text
from garou_desktop.rules.sheet.possessions import next_id

_NOT_THERE = say("not_in_the_chronicle")


def open_evening(sheet: Sheet) -> str:
    """The key of the evening being played or, if all are closed, the key that the next will have."""
    return next((key for key, each in sheet.evenings.items() if not each.closed), next_id(sheet.evenings))


def unwritten_evening(sheet: Sheet, today: date) -> Evening:
    """The open evening, before anything is written in it. It began with any deed that waits for it."""
    return Evening(min((today, *(row.day for row in sheet.deeds.values() if not row.evening))))


def deeds_of(sheet: Sheet, key: str, evening: Evening) -> dict[str, DeedRow]:
    """An open evening has those from its date on that no other has taken."""
    rows = sheet.deeds.items()
    if evening.closed:
        return {id: row for id, row in rows if row.evening == key}
    return {id: row for id, row in rows if not row.evening and row.day >= evening.day}


def experience_of(sheet: Sheet, key: str) -> int:
    """What the ledger says was awarded as an evening closed."""
    return sum(row.points for row in sheet.ledger.values() if row.evening == key)


def _changes(old: object, new: object, *fields: str) -> list[dict[str, Any]]:
    """Each field goes in an event of its own, so that a new title doesn't save the notes again."""
    return [{field: getattr(new, field)} for field in fields if getattr(old, field) != getattr(new, field)]


class _Writing(Bookkeeping, frozen=True):
    """It changes no roll, so it needn't wait for an open question (T5)."""

    key: str

    @property
    def waits(self) -> bool:
        return False


class WriteEvening(_Writing, frozen=True):
    """Sets an evening's date, title and notes. A key that isn't there yet begins one."""

    id = "write_evening"
    evening: Evening

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key, _NOT_THERE) or why_not_text(self.evening)

    def run(self, actor: Actor) -> None:
        if self.key not in actor.sheet.evenings:
            actor.record(EveningSet(self.key, {"day": self.evening.day}, actor.who))
        for values in _changes(actor.sheet.evenings[self.key], self.evening, "day", "title", "notes"):
            actor.record(EveningSet(self.key, values, actor.who))


class CloseEvening(Bookkeeping, frozen=True):
    """Awards the evening's XP and any last deed. Its notes can still be corrected afterwards."""

    id = "close_evening"
    key: str
    day: date  # for an evening of which nothing has been written
    points: int = 0
    last_deed: AwardRenown | Disgrace | None = None

    def why_not(self, actor: Actor) -> Message | None:
        evening = actor.sheet.evenings.get(self.key)
        return (
            unless(self.key, _NOT_THERE)
            or unless(not (evening and evening.closed), say("evening_already_closed"))
            or out_of_range(say("an_award"), self.points, -MAX_POINTS, MAX_POINTS)
            or (self.last_deed.why_not(actor) if self.last_deed else None)
        )

    def run(self, actor: Actor) -> None:
        evening = actor.sheet.evenings.get(self.key) or unwritten_evening(actor.sheet, self.day)
        WriteEvening(self.key, evening).run(actor)
        if self.last_deed:
            self.last_deed.run(actor)
        for id, deed in deeds_of(actor.sheet, self.key, evening).items():
            actor.record(DeedSet(id, replace(deed, evening=self.key), actor.who))
        if self.points:
            row = LedgerRow(evening.day, evening.title.strip() or say("an_evening"), self.points, self.key)
            actor.record(LedgerSet(next_id(actor.sheet.ledger), row, actor.who))
            actor.note(say("evening_earns", points=self.points))
        actor.record(EveningSet(self.key, {"closed": True}, actor.who))


class RemoveEvening(_Writing, frozen=True):
    """Its XP and its deeds stay in their ledgers."""

    id = "remove_evening"

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key in actor.sheet.evenings, _NOT_THERE)

    def run(self, actor: Actor) -> None:
        sheet = actor.sheet
        for id, row in sheet.ledger.items():
            if row.evening == self.key:
                actor.record(LedgerSet(id, replace(row, evening=""), actor.who))
        for id, deed in sheet.deeds.items():
            if deed.evening == self.key:
                actor.record(DeedSet(id, replace(deed, evening=""), actor.who))
        actor.record(EveningSet(self.key, None, actor.who))


class WritePerson(_Writing, frozen=True):
    """A key that isn't there yet adds someone."""

    id = "write_person"
    person: Person

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key, _NOT_THERE) or why_not_text(self.person)

    def run(self, actor: Actor) -> None:
        if self.key not in actor.sheet.people:
            actor.record(PersonSet(self.key, {"day": self.person.day}, actor.who))
        for values in _changes(actor.sheet.people[self.key], self.person, "day", "name", "notes"):
            actor.record(PersonSet(self.key, values, actor.who))


class RemovePerson(_Writing, frozen=True):
    id = "remove_person"

    def label(self, actor: Actor) -> Words:
        person = actor.sheet.people.get(self.key)
        return say("remove", what=person.name) if person and person.name else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key in actor.sheet.people, _NOT_THERE)

    def run(self, actor: Actor) -> None:
        actor.record(PersonSet(self.key, None, actor.who))


class EditDeed(_Writing, frozen=True):
    """Changes the row alone, and not the Renown that it gave."""

    id = "edit_deed"
    row: DeedRow

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key in actor.sheet.deeds, _NOT_THERE) or why_not_text(self.row)

    def run(self, actor: Actor) -> None:
        if self.row != actor.sheet.deeds[self.key]:
            actor.record(DeedSet(self.key, self.row, actor.who))


class StrikeDeed(_Writing, frozen=True):
    id = "strike_deed"

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.key in actor.sheet.deeds, _NOT_THERE)

    def run(self, actor: Actor) -> None:
        actor.record(DeedSet(self.key, None, actor.who))
        actor.note(say("renown_stays"))
