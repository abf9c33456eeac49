"""An entry of the catalogue as a TOML file gives it, checked and made into items."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.content import packs
from garou_desktop.content.lists import id_named
from garou_desktop.content.validating import (
    NOT_A_KEY_OF_AN_ENTRY,
    checked_modifiers,
    checked_uses,
    convert,
    keyed,
)
from garou_desktop.core.items import Item, Kind, Needs
from garou_desktop.core.language import tr
from garou_desktop.core.limits import FEW, ShortText
from garou_desktop.core.modifiers import Modifier
from garou_desktop.core.terms import Number
from garou_desktop.core.trait_ids import id_for
from garou_desktop.core.uses import Use
from garou_desktop.storage.codec import Unreadable

Row = dict[str, Any]
Versions = tuple[Item, ...]

_KEYS = (*Item.__struct_fields__, "id", "like", "options", "abilities")


class Option(Struct, frozen=True):
    """One version of an entry. What it has is added to what the entry has."""

    id: ShortText
    name: ShortText
    level: Number = 0
    about: ShortText = ""
    needs: Needs | None = None
    modifiers: tuple[Modifier, ...] = ()
    uses: tuple[Use, ...] = ()


class _Extras(Struct):
    """The keys of an entry that are not an item's."""

    options: Annotated[tuple[Option, ...], FEW] = ()
    abilities: Annotated[tuple[ShortText, ...], FEW] = ()


def bundled_files(kind: Kind) -> list[Path]:
    """A kind has one file, or a folder of them."""
    place = packs.BUNDLED / "catalogue" / kind
    file = place.with_suffix(packs.SUFFIX)
    return [file] if file.exists() else packs.files_in(place)


@cache
def bundled_rows(path: Path) -> dict[str, Row]:
    return packs.listed_in(path, dict)


def bundled_row(kind: Kind, id: str) -> Row:
    """Raises `Unreadable`."""
    for path in bundled_files(kind):
        if row := bundled_rows(path).get(id):
            return row
    raise Unreadable(tr('the app has no {kind} with the id "{id}"', kind=kind, id=id[:60]))


def _like(other: object) -> Row:
    kind, _, id = str(other).partition("/")
    if kind not in set(Kind):
        raise Unreadable(tr('"like" must give a kind and an id, as in "gift/razor_claws"'))
    return {key: value for key, value in bundled_row(Kind(kind), id).items() if key != "like"}


def _with_option(item: Item, option: Option) -> Item:
    return replace(
        item,
        name=f"{item.name} ({option.name})",
        option=option.id,
        level=option.level or item.level,
        about=f"{item.about} {option.about}".strip(),
        needs=option.needs or item.needs,
        modifiers=item.modifiers + option.modifiers,
        uses=item.uses + option.uses,
    )


def versions(kind: Kind, row: Row) -> Versions:
    """An item for each of the entry's options, or one if it has none. Raises `Unreadable`."""
    values = keyed(row, _KEYS, NOT_A_KEY_OF_AN_ENTRY)
    if "like" in values:
        values = _like(values.pop("like")) | values
    given = {key: values.pop(key) for key in _Extras.__struct_fields__ if key in values}
    extras = convert(given, _Extras)
    id = values.pop("id")
    item = convert(values | {"kind": kind, "entry": id}, Item)
    if not item.name.strip():
        raise Unreadable(tr("it has no name"))
    items = [_with_option(item, option) for option in extras.options] or [item]
    items = [checked(each, tuple(map(id_for, extras.abilities))) for each in items]
    return tuple(replace(each, revision=each.fingerprint) for each in items)


def checked(item: Item, abilities: tuple[str, ...] = ()) -> Item:
    """As a file gave it, with its modifiers and uses checked and in ids. Raises `Unreadable`."""
    modifiers = checked_modifiers(item.modifiers, item.name, abilities)
    uses = checked_uses(item.uses, item.name, abilities)
    return with_ids_for_names(replace(item, modifiers=modifiers, uses=uses))


def with_ids_for_names(item: Item) -> Item:
    """A file may give a situation or a teacher by its name."""

    def by_id(modifiers: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
        return tuple(replace(each, when=id_named(each.when)) if each.when else each for each in modifiers)

    uses = tuple(replace(use, modifiers=by_id(use.modifiers)) for use in item.uses)
    return replace(
        item, sources=tuple(map(id_named, item.sources)), modifiers=by_id(item.modifiers), uses=uses
    )
