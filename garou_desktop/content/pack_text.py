"""Puts one entry into the text of a pack, and leaves the rest as it was written, comments and all."""

import re
from typing import Any

import msgspec

from garou_desktop.content.entry_file import Row
from garou_desktop.core.language import marked, tr
from garou_desktop.core.spelling import plain
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable

_BEFORE_AN_ENTRY = re.compile(r"^(?=[ \t]*\[\[[ \t]*\w+[ \t]*\]\])", re.MULTILINE)
_BY_HAND = marked("the pack is laid out in a way that can only be changed by hand")


def _written(key: str, row: Row) -> str:
    """Always under a `[[key]]` line, which the encoder leaves out for a short list."""
    return f"[[{key}]]\n" + msgspec.toml.encode({key: row}).decode().partition("\n")[2]


def _closing_comments(block: str) -> str:
    """They belong to the entry that follows."""
    lines = block.splitlines(keepends=True)
    last = max(number for number, line in enumerate(lines) if line.strip()[:1] not in ("", "#"))
    return "".join(lines[last + 1 :])


def _place_of(values: dict[str, Any], table: str, id: str) -> tuple[str, int | None]:
    """The table as the file spells it, and the entry's number in that."""
    keys = [key for key, rows in values.items() if plain(key) == table and isinstance(rows, list)]
    for key in keys:
        for number, row in enumerate(values[key]):
            if isinstance(row, dict) and any(plain(name) == "id" and row[name] == id for name in row):
                return key, number
    return next(iter(keys), str(table)), None


def with_entry(data: bytes, table: str, id: str, row: Row) -> bytes:
    """In place of the entry with that id, or at the end. Raises `Unreadable`."""
    values, text, row = toml.decode(data), toml.text(data), {"id": id} | row
    key, number = _place_of(values, table, id)
    if number is None:
        text = f"{text.rstrip()}\n\n{_written(key, row)}".lstrip("\n")
    else:
        blocks = _BEFORE_AN_ENTRY.split(text)
        places = [
            at for at, block in enumerate(blocks) if re.match(rf"\s*\[\[\s*{re.escape(key)}\s*\]\]", block)
        ]
        if len(places) != len(values[key]):
            raise Unreadable(tr(_BY_HAND))
        blocks[places[number]] = _written(key, row) + _closing_comments(blocks[places[number]])
        text = "".join(blocks)
    _check_the_rest_is_kept(values, text, key, number)
    return text.encode()


def _check_the_rest_is_kept(before: dict[str, Any], text: str, key: str, number: int | None) -> None:
    try:
        after = toml.decode(text.encode())
    except Unreadable as error:
        raise Unreadable(tr(_BY_HAND)) from error
    after[key].pop(-1 if number is None else number)
    expected = before | {key: [row for at, row in enumerate(before.get(key, ())) if at != number]}
    if after != expected:
        raise Unreadable(tr(_BY_HAND))
