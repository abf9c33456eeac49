"""Reads what it can of a damaged file. Events hold results, so those after a gap still apply."""

import json
import re
from dataclasses import dataclass
from itertools import islice

import msgspec

from garou_desktop.core.events import Entry
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr, tr_count
from garou_desktop.core.limits import MAX_ENTRIES
from garou_desktop.core.progress import counted
from garou_desktop.core.state import State
from garou_desktop.storage.bounds import OutOfBounds
from garou_desktop.storage.codec import VERSION, FromNewerVersion, Unreadable, admit, checked
from garou_desktop.storage.keeping import format_of
from garou_desktop.storage.migration.lines import FIRST_WITH_FACTS, Migration

_VERSION = re.compile(rb'"version"\s*:\s*\d')
_START = re.compile(r'"start"\s*:\s*')
_CURSOR = re.compile(r'"cursor"\s*:\s*(\d{1,9})')
_ENTRY = re.compile(r'\{\s*"time"\s*:')
_BETWEEN_ENTRIES = re.compile(r'\s*,\s*(?:"entries"\s*:\s*\[\s*)?')
_END = re.compile(r'(?:\s*,\s*"entries"\s*:\s*\[)?\s*\]\s*\}\s*')
_ONLY_SINCE_FORMAT_4 = re.compile(rb'"(?:entry|source|written)"\s*:|"label"\s*:\s*\{')
_BROKEN = (ValueError, LookupError, RecursionError, msgspec.DecodeError, OutOfBounds)
_MOST_FAILURES = 1000  # each costs a pass over the text
_scan = json.JSONDecoder().raw_decode


@dataclass(frozen=True)
class Salvage:
    journal: Journal
    at_least: int  # how many entries the file is known to have held
    gaps: int  # places before the last entry read where something was skipped
    ends_early: bool

    @property
    def account(self) -> str:
        found = len(self.journal.entries)
        if self.at_least > found:
            recovered = tr_count(
                "Recovered the starting sheet and {found:,} of at least {count:,} step.",
                "Recovered the starting sheet and {found:,} of at least {count:,} steps.",
                self.at_least,
                found=found,
            )
        else:
            recovered = tr_count(
                "Recovered the starting sheet and {count:,} step.",
                "Recovered the starting sheet and {count:,} steps.",
                found,
            )
        lines = [recovered]
        if self.gaps:
            lines.append(
                tr_count(
                    "Steps are missing in one place along the way, so check the sheet.",
                    "Steps are missing in {count} places along the way, so check the sheet.",
                    self.gaps,
                )
            )
        if self.ends_early:
            lines.append(tr("The end of the file is lost."))
        return " ".join(lines)


def salvage(data: bytes) -> Salvage:
    """Raises `Unreadable` if the file is of a newer format, or its starting state is lost."""
    if format_of(data) > VERSION:
        raise FromNewerVersion(tr("it was saved by a newer Garou Desktop"))
    text = data.decode("utf-8", errors="replace")
    migration = Migration(_format(data))
    journal, end = _start(text, migration)
    stated = _CURSOR.search(text)
    cursor = int(stated[1]) if stated else len(text)
    gaps = in_force = failures = lost = 0
    at, failed_at_end = end, 0
    for match in counted(list(islice(_ENTRY.finditer(text, end), MAX_ENTRIES + _MOST_FAILURES))):
        if match.start() < at or failures >= _MOST_FAILURES:
            continue
        try:
            at = _scan(text, match.start())[1]
            entry = msgspec.json.decode(migration.entry(text[match.start() : at].encode()), type=Entry)
            admit(journal, entry)
            journal.append(entry)
        except _BROKEN:
            at, failures = match.end(), failures + 1
            continue
        if not _BETWEEN_ENTRIES.fullmatch(text, end, match.start()):
            gaps, lost = gaps + 1, lost + max(1, failures - failed_at_end)
        end, failed_at_end = at, failures
        in_force += len(journal.entries) + lost <= cursor
    journal.move_to(in_force)
    at_least = max(len(journal.entries) + lost + failures - failed_at_end, cursor if stated else 0)
    return Salvage(journal, at_least, gaps, not _END.fullmatch(text, end))


def _format(data: bytes) -> int:
    """Where the head of the file is lost, its contents tell."""
    if _VERSION.search(data) or _ONLY_SINCE_FORMAT_4.search(data):
        return format_of(data)
    return FIRST_WITH_FACTS - 1


def _start(text: str, migration: Migration) -> tuple[Journal, int]:
    lost = Unreadable(tr("the starting sheet, on which its history builds, is lost"))
    if not (match := _START.search(text)):
        raise lost
    try:
        end = _scan(text, match.end())[1]
        line = migration.start(text[match.end() : end].encode())
        return Journal(checked(msgspec.json.decode(line, type=State))), end
    except _BROKEN as error:
        raise lost from error
