"""The `.garou` format: one versioned UTF-8 JSON document, with an entry on each line."""

from collections.abc import Generator

import msgspec
from msgspec import Raw, Struct

from garou_desktop.core.events import Entry
from garou_desktop.core.journal import Journal
from garou_desktop.core.state import State

FORMAT = "garou"
VERSION = 3
_ENTRIES_IN_A_STEP = 200

Steps = Generator[None, None, Journal]


class Unreadable(Exception):
    """A file is not a character that this version can open. The message gives the cause."""


class _Stamp(Struct):
    format: object = None
    version: object = None


class _Document(Struct):
    cursor: int
    start: Raw
    entries: list[Raw]


_encode = msgspec.json.Encoder().encode
_decode_entry = msgspec.json.Decoder(Entry).decode


class Codec:
    """Reads and writes one journal. An entry is encoded once, so a save costs little more than the write."""

    def __init__(self) -> None:
        self._start: State | None = None
        self._start_line = b""
        self._entries: list[Entry] = []
        self._lines: list[bytes] = []

    def encode(self, journal: Journal) -> bytes:
        if self._start is not journal.states[0]:
            self._start, self._start_line = journal.states[0], _encode(journal.states[0])
        kept = min(len(self._entries), len(journal.entries))
        while kept and self._entries[kept - 1] is not journal.entries[kept - 1]:
            kept -= 1
        # Lines first: if an entry can't be encoded, it must not be remembered as done.
        self._lines[kept:] = map(_encode, journal.entries[kept:])
        self._entries[kept:] = journal.entries[kept:]
        head = f'{{"format":"{FORMAT}","version":{VERSION},"cursor":{journal.cursor},\n"start":'.encode()
        return b"".join((head, self._start_line, b',\n"entries":[\n', b",\n".join(self._lines), b"\n]}\n"))

    def decode(self, data: bytes) -> Journal:
        steps = self.decode_in_steps(data)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            journal: Journal = end.value
            return journal

    def decode_in_steps(self, data: bytes) -> Steps:
        """Pauses often, so that a window can stay alive while a long history is read."""
        try:
            text = data.decode("utf-8-sig")
            _check_stamp(text)
            document = msgspec.json.decode(text, type=_Document)
        except UnicodeDecodeError as error:
            raise Unreadable("it is not UTF-8 text") from error
        except (msgspec.DecodeError, RecursionError) as error:
            raise Unreadable(f"it is damaged ({error})") from error
        journal = yield from _replay(document)
        # The lines are kept as they were read, along with anything in them that this version ignores.
        self._start, self._start_line = journal.states[0], _on_one_line(bytes(document.start))
        self._entries = list(journal.entries)
        self._lines = [_on_one_line(bytes(line)) for line in document.entries]
        return journal


def _on_one_line(line: bytes) -> bytes:
    return msgspec.json.format(line, indent=-1) if b"\n" in line else line


def _check_stamp(text: str) -> None:
    if not text.strip():
        raise Unreadable("it is empty")
    stamp = msgspec.json.decode(text, type=_Stamp) if text.lstrip().startswith("{") else _Stamp()
    if stamp.format != FORMAT:
        raise Unreadable("it is not a Garou Desktop character")
    if not isinstance(stamp.version, int) or stamp.version < 1:
        raise Unreadable("it is damaged (its version is missing or not a whole number from 1)")
    if stamp.version > VERSION:
        raise Unreadable(
            f"it was saved by a newer Garou Desktop (format {stamp.version}; this one reads {VERSION})"
        )


def _replay(document: _Document) -> Steps:
    try:
        journal = Journal(msgspec.json.decode(document.start, type=State))
    except (msgspec.DecodeError, RecursionError) as error:
        raise Unreadable(f"it is damaged (start: {error})") from error
    for number, line in enumerate(document.entries, 1):
        if not number % _ENTRIES_IN_A_STEP:
            yield
        try:
            journal.append(_decode_entry(line))
        except (msgspec.DecodeError, IndexError, RecursionError) as error:
            raise Unreadable(f"it is damaged (entry {number}: {error})") from error
    try:
        journal.move_to(document.cursor)
    except IndexError as error:
        raise Unreadable(f"it is damaged ({error})") from error
    return journal
