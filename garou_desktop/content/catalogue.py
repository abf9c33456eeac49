"""The Gifts, weapons and other things to choose from. A character gets a copy, which remembers its entry."""

import os
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from garou_desktop.content import entry_file, own_packs, pack_file, packs
from garou_desktop.content.entry_file import Versions
from garou_desktop.content.own_packs import Found
from garou_desktop.content.translated import in_any, translated
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import folded
from garou_desktop.storage.library import data_folder


def own(kind: Kind) -> packs.Loaded[Found[Versions]]:
    """The entries of the player's catalogue file and of their packs."""
    sources, problems = own_packs.read_all()
    if os.path.lexists(path := data_folder() / "catalogue" / f"{kind}{packs.SUFFIX}"):
        sources.insert(0, pack_file.read(path, kind))
    found = (Found(each, pack.path, id, pack) for pack in sources for id, each in pack.items(kind).items())
    loaded = own_packs.side_by_side(kind, found)
    for id, each in loaded.entries.items():
        if id != each.id:
            each.value = tuple(replace(item, entry=id) for item in each.value)
    loaded.problems[:0] = [*problems, *(line for pack in sources for line in pack.problems(kind))]
    return loaded


@cache
def _bundled_file(kind: Kind, path: Path) -> dict[str, Versions]:
    return {id: entry_file.versions(kind, row) for id, row in entry_file.bundled_rows(path).items()}


@cache
def _bundled(kind: Kind) -> dict[str, Versions]:
    files = entry_file.bundled_files(kind)
    return {id: versions for path in files for id, versions in _bundled_file(kind, path).items()}


def every_version(kind: Kind) -> dict[str, Versions]:
    """By id. An entry of the player's own takes the place of a bundled one with its id."""
    return _bundled(kind) | {id: found.value for id, found in own(kind).entries.items()}


def entries(kind: Kind) -> dict[str, Item]:
    """By id, each in its first version. A kind with no file has no entries."""
    return {id: versions[0] for id, versions in every_version(kind).items()}


def bundled(kind: Kind) -> dict[str, Item]:
    """Without the player's own."""
    return {id: versions[0] for id, versions in _bundled(kind).items()}


def bundled_versions(kind: Kind, id: str) -> Versions:
    return _bundled(kind)[id]


def bundled_entry(kind: Kind, id: str) -> Item:
    """Reads no more than it must, since the sample is opened at start-up."""
    return entry_file.versions(kind, entry_file.bundled_row(kind, id))[0]


def versions(item: Item) -> Versions:
    """Each version of an item's entry, such as a Flaw at each of its prices. Most have one."""
    return every_version(item.kind).get(item.entry, ())


def problems(*kinds: Kind) -> list[str]:
    """A line for each of the player's files and entries that is left out, and for each id that two share."""
    return list(dict.fromkeys(problem for kind in kinds for problem in own(kind).problems))


def find(kind: Kind, name: str) -> Item | None:
    """The entry that somebody means by an id, or by a name in any language, case and punctuation."""
    wanted, known = folded(name), entries(kind)

    def is_meant(item: Item) -> bool:
        return wanted in (folded(item.entry), folded(translated(item.wording(item.name))))

    return known.get(name) or in_any(lambda: next(filter(is_meant, known.values()), None))
