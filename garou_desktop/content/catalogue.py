"""The Gifts, weapons and other things to choose from. A character gets a copy, which remembers its entry."""

from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from garou_desktop.content import packs
from garou_desktop.content.lists import id_named
from garou_desktop.content.validating import checked_modifiers, checked_uses, convert
from garou_desktop.core.items import Item, Kind, Modifier
from garou_desktop.core.spelling import plain
from garou_desktop.storage.codec import Unreadable


def _item(kind: Kind, row: dict[str, Any]) -> Item:
    values = {key: value for key, value in row.items() if key != "id"} | {"kind": kind, "entry": row["id"]}
    item = convert(values, Item, "an entry")
    if not item.name.strip():
        raise Unreadable("it has no name")
    return checked(item)


def checked(item: Item) -> Item:
    """As a file gave it, with its modifiers and uses checked and in ids. Raises `Unreadable`."""
    modifiers, uses = checked_modifiers(item.modifiers, item.name), checked_uses(item.uses, item.name)
    return with_ids_for_names(replace(item, modifiers=modifiers, uses=uses))


def with_ids_for_names(item: Item) -> Item:
    """A file may give a situation or a teacher by its name."""

    def by_id(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
        return tuple(replace(each, when=id_named(each.when)) if each.when else each for each in modifiers)

    uses = tuple(replace(use, modifiers=by_id(use.modifiers)) for use in item.uses)
    return replace(
        item, sources=tuple(map(id_named, item.sources)), modifiers=by_id(item.modifiers), uses=uses
    )


def _read(path: Path) -> dict[str, Item]:
    return packs.listed_in(path, partial(_item, Kind(path.stem)))


def _load(kind: Kind) -> packs.Loaded[Item]:
    return packs.load(f"catalogue/{kind}.toml", _read, packs.all_packs())


def entries(kind: Kind) -> dict[str, Item]:
    """By id. A kind with no file has no entries."""
    return _load(kind).entries


def bundled(kind: Kind) -> dict[str, Item]:
    """Without the player's own."""
    return packs.load(f"catalogue/{kind}.toml", _read).entries


def problems(*kinds: Kind) -> list[str]:
    """A line for each of the player's files that `entries` leaves out."""
    return [problem for kind in kinds for problem in _load(kind).problems]


def find(kind: Kind, name: str) -> Item | None:
    """The entry that somebody means by a name or an id, whatever its case and punctuation."""
    wanted = plain(name)
    return next(
        (item for item in entries(kind).values() if wanted in map(plain, (item.entry, item.name))), None
    )


def search(kind: Kind, query: str) -> list[Item]:
    """The entries that have every word of the query in their name, sources or text."""
    words = [plain(word) for word in query.split()]
    return [
        item
        for item in entries(kind).values()
        if all(any(word in plain(text) for text in (item.name, item.text, *item.sources)) for word in words)
    ]
