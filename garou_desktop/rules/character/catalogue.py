"""The Gifts, weapons and other things that ship with the app. A character gets a copy of an entry."""

from functools import cache

import msgspec

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.items import Item, Kind

_FOLDER = RESOURCES / "catalogue"
_HEADER = "[[entry]]\n"


@cache
def entries(kind: Kind) -> tuple[Item, ...]:
    """Read when first asked for. A kind with no file has no entries."""
    return _parse(kind, _text(kind))


def entry(kind: Kind, name: str) -> Item | None:
    """By its exact name, which must be its first key. It parses no other entry, to keep start-up quick."""
    start = f'{_HEADER}name = "{name}"\n'
    _, found, rest = _text(kind).partition(start)
    return _parse(kind, start + rest.partition(_HEADER)[0])[0] if found else None


def _text(kind: Kind) -> str:
    path = _FOLDER / f"{kind}.toml"
    return path.read_text("utf-8") if path.exists() else ""


def _parse(kind: Kind, text: str) -> tuple[Item, ...]:
    rows = msgspec.toml.decode(text).get("entry", [])
    return tuple(msgspec.convert({"kind": kind.value, **row}, Item) for row in rows)


def plain(name: str) -> str:
    """A name without its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name.casefold()))


def find(kind: Kind, name: str) -> Item | None:
    return next((item for item in entries(kind) if plain(item.name) == plain(name)), None)


def search(kind: Kind, query: str) -> list[Item]:
    """The entries that have every word of the query in their name, sources or text."""
    words = [plain(word) for word in query.split()]
    return [
        item
        for item in entries(kind)
        if all(any(word in plain(text) for text in (item.name, item.text, *item.sources)) for word in words)
    ]
