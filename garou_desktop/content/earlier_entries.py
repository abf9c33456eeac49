"""The catalogue as it was up to format 5, when an item kept no revision and its notes were the entry's."""

from functools import cache

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.items import Item


class EarlierEntry(Struct, frozen=True):
    fingerprint: str = ""
    text: str = ""


@cache
def _entries() -> dict[str, EarlierEntry]:
    """By "kind/id". The file that lists them must never change."""
    path = RESOURCES / "migrations" / "format_5_entries.json"
    return msgspec.json.decode(path.read_bytes(), type=dict[str, EarlierEntry])


def earlier_entry(item: Item) -> EarlierEntry:
    """A blank one, unless the item was copied from that catalogue."""
    return (None if item.revision else _entries().get(f"{item.kind}/{item.entry}")) or EarlierEntry()
