"""The parts of a character that gained ids: items, tribes, situations, effects and extended rolls."""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from garou_desktop.bundled import RESOURCES
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.spelling import plain, respelled
from garou_desktop.core.trait_ids import id_for

Plain = dict[str, Any]  # as decoded from JSON


class Names(Struct):
    """The id of everything that format 3 knew by its name. The file that lists them must never change."""

    entries: dict[str, dict[str, str]]  # by kind
    words: dict[str, str]  # breeds, auspices, tribes and situations
    drills: dict[str, str]


@cache
def names() -> Names:
    """Keyed by plain name."""

    def by_plain(ids: dict[str, str]) -> dict[str, str]:
        return {plain(name): id for name, id in ids.items()}

    listed = msgspec.json.decode((RESOURCES / "migrations" / "format_3_names.json").read_bytes(), type=Names)
    entries = {kind: by_plain(ids) for kind, ids in listed.entries.items()}
    return Names(entries, by_plain(listed.words), by_plain(listed.drills))


def with_ids(values: Plain) -> Plain:
    """A copy, with the ids of situations, tribes and teachers in place of their names."""
    copy: Plain = respelled(values, lambda word: names().words.get(plain(word), word))
    return copy


def upgrade_item(item: Plain) -> None:
    """A Background could have a detail after its name, as in "Allies (the dockers)"."""
    entries, name = names().entries.get(item["kind"], {}), plain(item.get("name", ""))
    if item["kind"] == Kind.BACKGROUND:
        name = next(filter(name.startswith, entries), name)
    if name in entries:
        item.setdefault("entry", entries[name])


def upgrade_sheet(sheet: Plain) -> None:
    for item in sheet.get("items", {}).values():
        upgrade_item(item)


def upgrade_effect(effect: Plain, who: int, items: Plain) -> None:
    """An effect that somebody else caused has only its name to go by."""
    key, name = effect.get("item", ""), effect["name"]
    if item := items.get(key):
        source = Item(Kind(item["kind"]), entry=item.get("entry", "")).source(who, key)
    elif gift := names().entries[Kind.GIFT].get(plain(name)):
        source = Item(Kind.GIFT, entry=gift).source(who, key)
    else:
        source = "taunt" if name == "Taunted" else name
    effect.setdefault("source", source)


def upgrade_status(status: Plain, who: int, items: Plain) -> None:
    for effect in status.get("effects", ()):
        upgrade_effect(effect, who, items)
    if extended := status.get("extended"):
        label = extended["label"]
        weapons = [key for key, item in items.items() if item.get("weapon") and item.get("name") == label]
        extended.setdefault("pool", weapons[:1] or [id_for(name) for name in label.split(" + ")])


def upgraded_character(character: Plain, who: int = 0) -> Plain:
    """All but its place in a fight. What is already of format 4 stays as it is."""
    character = with_ids(character)
    sheet = character.get("sheet", {})
    upgrade_sheet(sheet)
    upgrade_status(character.get("status", {}), who, sheet.get("items", {}))
    return character
