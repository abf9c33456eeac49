"""The `.garou` format: one versioned UTF-8 JSON document, with an entry on each line."""

from collections.abc import Generator
from copy import copy

import msgspec
from msgspec import Raw, Struct

from garou_desktop.core.events import Entry
from garou_desktop.core.fold import fold
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import tr
from garou_desktop.core.progress import counted, still_working
from garou_desktop.core.state import State
from garou_desktop.storage import bounds
from garou_desktop.storage.bounds import OutOfBounds
from garou_desktop.storage.complaints import worded
from garou_desktop.storage.migration.lines import Migration

FORMAT = "garou"
VERSION = 9
_ENTRIES_IN_A_STEP = 200
_QUOTED = 200
_BETWEEN, _END = b",\n", b"\n]}\n"

Loading = Generator[None, None, Journal]


class Unreadable(Exception):
    """A file is not a character that this version can open. The message gives the cause."""

    def __str__(self) -> str:
        """A cause may quote the file, at any length."""
        cause = super().__str__()
        return cause if len(cause) <= 2 * _QUOTED else f"{cause[:_QUOTED]}…{cause[-_QUOTED:]}"


class FromNewerVersion(Unreadable):
    """Nothing is wrong with the file, so there is nothing to recover."""


class Unsavable(OSError):
    """A journal that would not open again, and so is not written."""


class _Stamp(Struct):
    format: object = None
    version: object = None


class _Document(Struct):
    cursor: int
    start: Raw
    entries: list[Raw]


_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode
_FAULTS = (msgspec.DecodeError, OutOfBounds)


def admit(journal: Journal, entry: Entry) -> None:
    """Make room for an entry at the cursor. Raises `OutOfBounds` if the file would then not open."""
    try:
        line = _entry_line(entry, fold(journal.state, entry.events))
    except UnicodeEncodeError as error:
        raise OutOfBounds(tr("its text holds a broken character")) from error
    bounds.check_entries(journal.cursor + 1)
    bounds.check_size(journal.stored_bytes + len(line) + len(_BETWEEN))
    journal.stored_bytes += len(line) + len(_BETWEEN)


def checked(state: State) -> State:
    """A state that was built from another format. Raises `Unreadable` if it is past a limit."""
    try:
        _start_line(state)
    except OutOfBounds as error:
        raise Unreadable(str(error)) from error
    return state


def begins_with(later: bytes, earlier: bytes) -> bool:
    """Whether one file is another, or is a whole file with all the other's entries and more."""
    history, longer = (data.partition(b"\n")[2].removesuffix(_END) for data in (earlier, later))
    goes_on = bool(history) and len(longer) > len(history) and longer.startswith(history)
    return later == earlier or (goes_on and later.endswith(_END))


def _start_line(state: State) -> bytes:
    line = _encode(state)
    try:
        bounds.check_state(msgspec.json.decode(line, type=State))
    except msgspec.DecodeError as error:
        raise OutOfBounds(worded(error)) from error
    return line


def _entry_line(entry: Entry, after: State) -> bytes:
    line = _encode(entry)
    try:
        bounds.check_entry(_decode_entry(line), after)
    except msgspec.DecodeError as error:
        raise OutOfBounds(worded(error)) from error
    return line


class Codec:
    """Reads and writes one journal. It keeps the bytes of each entry, to make later saves quick."""

    def __init__(self) -> None:
        self._start: State | None = None
        self._start_line = b""
        self._entries: list[Entry] = []
        self._lines: list[bytes] = []

    def copy(self) -> "Codec":
        twin = copy(self)
        twin._entries, twin._lines = self._entries.copy(), self._lines.copy()
        return twin

    def encode(self, journal: Journal) -> bytes:
        """Raises `Unsavable`."""
        try:
            bounds.check_entries(len(journal.entries))
            data = self._encoded(journal)
            bounds.check_size(len(data))
        except OutOfBounds as error:
            raise Unsavable(str(error)) from error
        journal.stored_bytes = len(data)
        return data

    def _encoded(self, journal: Journal) -> bytes:
        if self._start is not journal.states[0]:
            self._start, self._start_line = journal.states[0], _start_line(journal.states[0])
        kept = min(len(self._entries), len(journal.entries))
        while kept and self._entries[kept - 1] is not journal.entries[kept - 1]:
            kept -= 1
        # Lines first: if an entry can't be encoded, it must not be remembered as done.
        fresh = counted(range(kept, len(journal.entries)))
        self._lines[kept:] = [_entry_line(journal.entries[n], journal.states[n + 1]) for n in fresh]
        self._entries[kept:] = journal.entries[kept:]
        head = f'{{"format":"{FORMAT}","version":{VERSION},"cursor":{journal.cursor},\n"start":'.encode()
        return b"".join((head, self._start_line, b',\n"entries":[\n', _BETWEEN.join(self._lines), _END))

    def decode(self, data: bytes) -> Journal:
        steps = self.decode_in_steps(data)
        try:
            while True:
                next(steps)
                still_working()
        except StopIteration as end:
            journal: Journal = end.value
            return journal

    def decode_in_steps(self, data: bytes) -> Loading:
        """Pauses often, so that a window can stay alive while a long history is read."""
        try:
            bounds.check_size(len(data))
            text = data.decode("utf-8-sig")
            yield
            bounds.check_depth(data)
            yield
            version = _version(text)
            yield
            document = msgspec.json.decode(text, type=_Document)
            bounds.check_entries(len(document.entries))
        except OutOfBounds as error:
            raise Unreadable(str(error)) from error
        except UnicodeDecodeError as error:
            raise Unreadable(tr("it is not UTF-8 text")) from error
        except msgspec.DecodeError as error:
            raise Unreadable(tr("it is damaged ({cause})", cause=error)) from error
        lines: list[bytes] = []
        journal = yield from _replay(document, Migration(version), lines)
        # The lines are kept as they were read, along with anything in them that this version ignores.
        self._start, self._start_line = journal.states[0], lines[0]
        self._entries = list(journal.entries)
        self._lines = lines[1:]
        journal.stored_bytes = len(data)
        return journal


def _on_one_line(line: bytes) -> bytes:
    return msgspec.json.format(line, indent=-1) if b"\n" in line else line


def _version(text: str) -> int:
    if not text.strip():
        raise Unreadable(tr("it is empty"))
    stamp = msgspec.json.decode(text, type=_Stamp) if text.lstrip().startswith("{") else _Stamp()
    if stamp.format != FORMAT:
        raise Unreadable(tr("it is not a Garou Desktop character"))
    if not isinstance(stamp.version, int) or stamp.version < 1:
        raise Unreadable(tr("it is damaged (its version is missing or not a whole number from 1)"))
    if stamp.version > VERSION:
        raise FromNewerVersion(
            tr(
                "it was saved by a newer Garou Desktop (format {version}; this one reads {newest})",
                version=stamp.version,
                newest=VERSION,
            )
        )
    return stamp.version


def _replay(document: _Document, migration: Migration, lines: list[bytes]) -> Loading:
    """Fills `lines` with the start and then each entry, in today's format."""
    try:
        lines.append(_on_one_line(migration.start(bytes(document.start))))
        journal = Journal(msgspec.json.decode(lines[0], type=State))
        bounds.check_state(journal.state)
    except _FAULTS as error:
        raise Unreadable(tr("it is damaged (start: {cause})", cause=worded(error))) from error
    for number, line in enumerate(counted(document.entries), 1):
        if not number % _ENTRIES_IN_A_STEP:
            yield
        try:
            lines.append(_on_one_line(migration.entry(bytes(line))))
            journal.append(entry := _decode_entry(lines[-1]))
            bounds.check_entry(entry, journal.state)
        except (*_FAULTS, LookupError) as error:
            raise Unreadable(
                tr("it is damaged (entry {number}: {cause})", number=number, cause=worded(error))
            ) from error
    try:
        journal.move_to(document.cursor)
    except IndexError as error:
        raise Unreadable(tr("it is damaged ({cause})", cause=error)) from error
    return journal
