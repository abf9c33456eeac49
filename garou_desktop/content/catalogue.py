"""The Gifts, weapons and other things to choose from. A character gets a copy, which remembers its entry."""

from functools import cache, partial
from pathlib import Path

from garou_desktop.content import entry_file, packs
from garou_desktop.content.entry_file import Versions
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain
from garou_desktop.storage.library import data_folder


def _read(path: Path) -> dict[str, Versions]:
    return packs.listed_in(path, partial(entry_file.versions, Kind(path.stem)))


def _own(kind: Kind) -> packs.Loaded[Versions]:
    return packs.load(f"catalogue/{kind}.toml", _read, [data_folder()])


@cache
def _bundled_file(kind: Kind, path: Path) -> dict[str, Versions]:
    return {id: entry_file.versions(kind, row) for id, row in entry_file.bundled_rows(path).items()}


@cache
def _bundled(kind: Kind) -> dict[str, Versions]:
    files = entry_file.bundled_files(kind)
    return {id: versions for path in files for id, versions in _bundled_file(kind, path).items()}


def entries(kind: Kind) -> dict[str, Item]:
    """By id, each in its first version. A kind with no file has no entries."""
    return {id: versions[0] for id, versions in (_bundled(kind) | _own(kind).entries).items()}


def bundled(kind: Kind) -> dict[str, Item]:
    """Without the player's own."""
    return {id: versions[0] for id, versions in _bundled(kind).items()}


def bundled_entry(kind: Kind, id: str) -> Item:
    """Reads no more than it must, since the sample is opened at start-up."""
    return entry_file.versions(kind, entry_file.bundled_row(kind, id))[0]


def versions(item: Item) -> Versions:
    """Each version of an item's entry, such as a Flaw at each of its prices. Most have one."""
    return _own(item.kind).entries.get(item.entry) or _bundled(item.kind).get(item.entry, ())


def problems(*kinds: Kind) -> list[str]:
    """A line for each of the player's files that `entries` leaves out."""
    return [problem for kind in kinds for problem in _own(kind).problems]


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
        if all(
            any(word in plain(text) for text in (item.name, item.about, item.text, *item.sources))
            for word in words
        )
    ]
