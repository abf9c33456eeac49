"""The item that somebody else's sheet means by a kind, a name and a level."""

from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.matching import background_begun, entry_meant, entry_nearly_meant
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.spelling import plain

# A player expects these to do something, and so is told when one can't.
_WITH_MECHANICS = frozenset(Kind) - {Kind.BACKGROUND, Kind.GEAR, Kind.SCAR, Kind.ROLL}


class Meant(NamedTuple):
    item: Item
    remark: str = ""  # a line for the report's `adjusted`, unless the item is just as it was written


def _named(entry: Item, name: str) -> Item:
    """The catalogue's spelling stands, unless the player added a detail of their own."""
    return entry if plain(name) in plain(entry.name) and not entry.option else replace(entry, name=name)


def own_item(kind: Kind, name: str, level: int) -> Meant:
    """One that the catalogue doesn't have."""
    item = Item(kind, name, level, weapon=Weapon() if kind is Kind.WEAPON else None)
    if kind not in _WITH_MECHANICS:
        return Meant(item)
    if family := next(
        (e for e in catalogue.entries(kind).values() if e.option and _is_family(e, name)), None
    ):
        choices = ", ".join(each.name for each in catalogue.versions(family))
        return Meant(item, f'"{name}" has no mechanics, since it could be any of these: {choices}.')
    return Meant(item, f'"{name}" is not in the catalogue, so it has no mechanics until you give it some.')


def _is_family(entry: Item, name: str) -> bool:
    return plain(entry.name.partition("(")[0]) == plain(name.partition("(")[0])


def item_meant(kind: Kind, name: str, level: int = 0, *, may_be_misspelt: bool = True) -> Meant:
    """With the catalogue's mechanics, if it has the name or nearly has it. A level of 0 is none given."""
    remark = ""
    if entry := entry_meant(kind, name, level) or (kind is Kind.BACKGROUND and background_begun(name)):
        entry = entry if plain(name) == plain(entry.name) else _named(entry, name)
    elif may_be_misspelt and (entry := entry_nearly_meant(kind, name, level)):
        remark = f'"{name}" is read as {entry.name}.'
    else:
        return own_item(kind, name, level)
    if kind is Kind.BACKGROUND and not level:
        remark = f'"{name}" has no rating, so it is {entry.level}.'
    elif kind is not Kind.BACKGROUND and level not in (0, entry.level):
        remark = f"{entry.name} keeps its rating of {level}. The catalogue gives it {entry.level}."
    attuned = entry.gnosis > 0 and entry.kind is not Kind.TALEN
    return Meant(replace(entry, level=level or entry.level, attuned=attuned), remark)
