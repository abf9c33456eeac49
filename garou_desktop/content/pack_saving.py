"""Saving an item or a foe to a pack, and adding a pack that somebody sent."""

import os
import re
from collections.abc import Container
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import (
    catalogue,
    entry_file,
    foe_file,
    foes,
    own_packs,
    pack_file,
    pack_text,
    packs,
)
from garou_desktop.content.entry_file import Row
from garou_desktop.content.foe_file import Foe
from garou_desktop.content.pack_file import FOE, Pack
from garou_desktop.content.validating import own_abilities
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import tr
from garou_desktop.core.limits import megabytes
from garou_desktop.core.spelling import searchable
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import read_bytes, write_atomically
from garou_desktop.storage.library import unused_path

# What one character has done with an item, and what ties it to the entry that it came from.
_NOT_SAVED = (
    "kind",
    "text",
    "active",
    "attuned",
    "dedicated",
    "count",
    "pinned",
    "entry",
    "option",
    "revision",
)
_ID_LETTERS = 45  # of each half


def _data_of(path: Path) -> bytes:
    return read_bytes(path, pack_file.MAX_BYTES) if os.path.lexists(path) else b""


def _write(path: Path, data: bytes) -> None:
    if len(data) > pack_file.MAX_BYTES:
        raise Unreadable(
            tr("it would be larger than the limit of {limit}", limit=megabytes(pack_file.MAX_BYTES))
        )
    if refusal := pack_file.decode(path, data).refusal:
        raise Unreadable(refusal)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, data)


def _unaccented(text: str) -> str:
    return searchable(re.sub("['’]", " ", text))


def _new_id(pack: Pack, table: str, name: str, bundled: Container[str]) -> str:
    """It begins with the pack's name, so that other players' entries seldom have the same."""
    halves = (
        "_".join(re.findall("[a-z0-9]+", _unaccented(text)))[:_ID_LETTERS] for text in (pack.name, name)
    )
    stem = "_".join(half or table for half in halves)
    others = (each.rows[table] for each in own_packs.read_all()[0])
    taken = set(pack.rows[table]).union(*others)
    ids = (stem if number == 1 else f"{stem}_{number}" for number in count(1))
    return next(id for id in ids if id not in taken and id not in bundled)


def _replaced(names: dict[str, str], path: Path, id: str, name: str) -> str | None:
    """Among a pack's names by id, the entry that something came from, or else the one with its name."""
    same_id = (each for each in names if id in (each, own_packs.second_id(each, path)))
    same_name = (each for each in names if names[each].casefold() == name.casefold())
    return next(same_id, None) or next(same_name, None)


def item_replaced(path: Path, item: Item) -> Item | None:
    """The entry that saving would replace. One with options is never replaced by just one of them."""
    entries = pack_file.read(path).items(item.kind)
    names = {id: versions[0].name for id, versions in entries.items() if not versions[0].option}
    id = _replaced(names, path, item.entry, item.name)
    return entries[id][0] if id else None


def foe_replaced(path: Path, foe: Foe) -> Foe | None:
    held = foes.in_pack(pack_file.read(path)).entries
    id = _replaced({id: each.name for id, each in held.items()}, path, foe.id, foe.name)
    return replace(held[id], id=id) if id else None


def _row_of(item: Item) -> Row:
    row = {key: value for key, value in msgspec.to_builtins(item).items() if key not in _NOT_SAVED}
    if item.kind is Kind.BACKGROUND:
        row["level"] = 1  # its dots are the character's
    if abilities := own_abilities(item):
        row["abilities"] = abilities
    for use in row.get("uses", ()):
        if "tiers" in use:  # TOML has no way to write that a tier has no duration
            use["tiers"] = [tier[:2] if None in tier else tier for tier in use["tiers"]]
    return dict(msgspec.json.decode(msgspec.json.encode(row)))


def save_item(path: Path, item: Item) -> Item:
    """Returns the entry as the catalogue now has it. Raises `Unreadable` or `OSError`."""
    data, row, old = _data_of(path), _row_of(item), item_replaced(path, item)
    pack = pack_file.decode(path, data)
    id = old.entry if old else _new_id(pack, item.kind, item.name, catalogue.entries(item.kind))
    entry_file.versions(item.kind, {"id": id} | row)
    _write(path, pack_text.with_entry(data, item.kind, id, row))
    return catalogue.entries(item.kind)[own_packs.listed_as(catalogue.own(item.kind).entries, id, path)]


def _with_its_item(path: Path, data: bytes, kind: Kind, name: str) -> tuple[bytes, str]:
    """The pack with an item that a foe uses, unless that is a bundled one, and the item's id there."""
    entry = foe_file.item(kind, name).entry
    found, pack = catalogue.own(kind).entries.get(entry), pack_file.decode(path, data)
    if not (found and found.pack):
        return data, entry
    row, bundled = found.pack.row(kind, found.id), catalogue.bundled(kind)
    if same := [id for id, other in pack.rows[kind].items() if other == row]:
        return data, same[0]
    is_free = found.id not in pack.rows[kind] and found.id not in bundled
    id = found.id if is_free else _new_id(pack, kind, found.value[0].name, bundled)
    return pack_text.with_entry(data, kind, id, row), id


def save_foe(path: Path, foe: Foe) -> str:
    """With any of the player's own items that it uses. Returns its id. Raises `Unreadable` or `OSError`."""
    data, old = _data_of(path), foe_replaced(path, foe)
    row = msgspec.toml.decode(foe_file.encode(foe))
    foe_file.decode(foe_file.encode(foe))
    for kind, field in foe_file.GEAR.items():
        for number, each in enumerate(row.get(field, ())):
            if isinstance(each, str):
                data, row[field][number] = _with_its_item(path, data, kind, each)
    id = old.id if old else _new_id(pack_file.decode(path, data), FOE, foe.name, foes.all_foes())
    _write(path, pack_text.with_entry(data, FOE, id, row))
    return own_packs.listed_as(foes.own().entries, id, path)


class Added(Struct, frozen=True):
    pack: Pack
    was_there: bool = False
    older: Path | None = None  # where the version that it replaced is kept


def _ids(pack: Pack) -> set[tuple[str, str]]:
    return {(table, id) for table, rows in pack.rows.items() for id in rows}


def add(source: Path) -> Added:
    """Copies a pack into the data folder. Raises `Unreadable` or `OSError`.

    It replaces one of its name only if it has every entry of that one, and so is a later version.
    """
    data = read_bytes(source, pack_file.MAX_BYTES)
    new = pack_file.decode(source, data)
    if not _ids(new):
        raise Unreadable(new.refusal or new.first_fault or tr("it holds no entries or foes"))
    for pack in own_packs.read_all()[0]:
        if not pack.refusal and _data_of(pack.path) == data:
            return Added(pack, was_there=True)
    path, older = own_packs.path_for(re.sub(r" ?\(\d+\)$", "", source.stem)), None  # as a browser numbers it
    if os.path.lexists(path):
        old = pack_file.read(path)
        if _ids(old) and _ids(old) <= _ids(new):
            older = unused_path(path.parent, path.stem, ".bak")
            write_atomically(older, _data_of(path))
        else:
            path = unused_path(path.parent, path.stem, packs.SUFFIX)
    _write(path, data)
    return Added(pack_file.read(path), older=older)
