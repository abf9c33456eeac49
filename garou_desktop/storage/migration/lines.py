"""Turns the lines of an older file into those of today's format. Fields that it doesn't know are kept."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy

import msgspec

from garou_desktop.storage.migration.characters import (
    Plain,
    upgrade_item,
    upgrade_sheet,
    upgrade_status,
    upgraded_character,
    with_ids,
)
from garou_desktop.storage.migration.fights import upgrade_fight, upgrade_fighter
from garou_desktop.storage.migration.tellings import as_declaration, blow_in, upgrade_roll
from garou_desktop.storage.migration.uses import upgrade_uses

FIRST_WITH_FACTS, _FIRST_WITH_FORMULAS = 4, 6
# A line is upgraded only as far as its first fault, which the decoder then names.
MISSHAPEN = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError, msgspec.MsgspecError)


class Migration:
    """Give it a file's start, then each entry in order. It leaves the lines of a newer format alone."""

    def __init__(self, version: int) -> None:
        self._version = version
        self._cast: list[Plain] = []  # as they stand after the last line

    def start(self, line: bytes) -> bytes:
        return self._through(self._start, line)

    def entry(self, line: bytes) -> bytes:
        return self._through(self._entry, line)

    def _through(self, upgrade: Callable[[Plain], None], line: bytes) -> bytes:
        lacks_facts = self._version < FIRST_WITH_FACTS
        if not (lacks_facts or (self._version < _FIRST_WITH_FORMULAS and b'"against"' in line)):
            return line
        try:
            values = msgspec.json.decode(line)
        except msgspec.DecodeError:
            return line
        with suppress(*MISSHAPEN):
            upgrade_uses(values)
            if lacks_facts:
                upgrade(values)
        return msgspec.json.encode(values)

    def _start(self, state: Plain) -> None:
        cast = state.setdefault("cast", [{}])
        for who, character in enumerate(cast):
            cast[who] = upgraded_character(character, who)
            upgrade_fighter(cast[who].get("status", {}).get("fighter", {}))
            self._cast.append({"sheet": {}, "status": {}} | cast[who])
        upgrade_fight(state.get("table", {}).get("fight") or {})

    def _entry(self, entry: Plain) -> None:
        before, events = list(self._cast), entry["events"]
        for place, event in enumerate(events):
            events[place] = self._event(event)
        if len(before) > 1:
            events[:] = [
                as_declaration(each, self._cast) if each["is"] == "note" else each for each in events
            ]
            events += blow_in(entry, before, self._cast)

    def _event(self, event: Plain) -> Plain:
        kind, who = event["is"], event.get("who", 0)
        if kind == "rolled":
            upgrade_roll(event)
        elif kind == "table" and event["values"].get("fight"):
            event = with_ids(event)
            upgrade_fight(event["values"]["fight"])
        elif kind == "sheet":
            event = with_ids(event)
            upgrade_sheet(event["values"])
            self._follow(who, "sheet", deepcopy(event["values"]))
        elif kind == "item" and event["item"]:
            event = with_ids(event)
            upgrade_item(event["item"])
            self._items(who)[event["id"]] = event["item"]
        elif kind == "status":
            event = with_ids(event)
            upgrade_status(event["values"], who, self._items(who))
            upgrade_fighter(event["values"].get("fighter", {}))
            self._follow(who, "status", event["values"])
        return event

    def _items(self, who: int) -> Plain:
        items: Plain = self._cast[who]["sheet"].setdefault("items", {})
        return items

    def _follow(self, who: int, part: str, values: Plain) -> None:
        character = self._cast[who]
        self._cast[who] = character | {part: character[part] | values}
