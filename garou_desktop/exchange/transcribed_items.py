"""The item that somebody else's sheet means by a kind, a name and a level."""

from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.matching import background_begun, entry_meant, entry_nearly_meant, folded
from garou_desktop.content.translated import every_language
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.language import in_each, tr
from garou_desktop.core.spelling import plain
from garou_desktop.text.wording import words

# A player expects these to do something, and so is told when one can't.
_WITH_MECHANICS = frozenset(Kind) - {Kind.BACKGROUND, Kind.GEAR, Kind.SCAR, Kind.ROLL}


class Meant(NamedTuple):
    item: Item
    remark: str = ""  # a line for the report's `adjusted`, unless the item is just as it was written


def names_of(entry: Item) -> list[str]:
    """In every language."""
    return in_each(every_language(), lambda: words(entry.title))


def is_called(entry: Item, name: str) -> bool:
    """Whether that is its whole name, in any language."""
    return plain(name) == plain(entry.name) or folded(name) in map(folded, names_of(entry))


def _named(entry: Item, name: str) -> Item:
    """The catalogue's spelling stands, unless the player added a detail of their own."""
    if is_called(entry, name) or (
        not entry.option and any(folded(name) in folded(each) for each in names_of(entry))
    ):
        return entry
    return replace(entry, name=name)


def read_as(given: str, meant: str) -> str:
    """The report's line for a misspelling, or for a sum."""
    return tr('"{given}" is read as {meant}.', given=given, meant=meant)


def own_item(kind: Kind, name: str, level: int) -> Meant:
    """One that the catalogue doesn't have."""
    item = Item(kind, name, level, weapon=Weapon() if kind is Kind.WEAPON else None)
    if kind not in _WITH_MECHANICS:
        return Meant(item)
    if family := next(
        (e for e in catalogue.entries(kind).values() if e.option and _is_family(e, name)), None
    ):
        choices = ", ".join(words(each.title) for each in catalogue.versions(family))
        return Meant(
            item,
            tr(
                '"{name}" has no mechanics, since it could be any of these: {choices}.',
                name=name,
                choices=choices,
            ),
        )
    return Meant(
        item,
        tr('"{name}" is not in the catalogue, so it has no mechanics until you give it some.', name=name),
    )


def _is_family(entry: Item, name: str) -> bool:
    return any(folded(each.partition("(")[0]) == folded(name.partition("(")[0]) for each in names_of(entry))


def item_meant(kind: Kind, name: str, level: int = 0, *, may_be_misspelt: bool = True) -> Meant:
    """With the catalogue's mechanics, if it has the name or nearly has it. A level of 0 is none given."""
    remark = ""
    if entry := entry_meant(kind, name, level) or (kind is Kind.BACKGROUND and background_begun(name)):
        entry = _named(entry, name)
    elif may_be_misspelt and (entry := entry_nearly_meant(kind, name, level)):
        remark = read_as(name, words(entry.title))
    else:
        return own_item(kind, name, level)
    if kind is Kind.BACKGROUND and not level:
        remark = tr('"{name}" has no rating, so it is {usual}.', name=name, usual=entry.level)
    elif kind is not Kind.BACKGROUND and level not in (0, entry.level):
        name = words(entry.title)
        remark = tr(
            "{name} keeps its rating of {level}. The catalogue gives it {usual}.",
            name=name,
            level=level,
            usual=entry.level,
        )
    attuned = entry.gnosis > 0 and entry.kind is not Kind.TALEN
    return Meant(replace(entry, level=level or entry.level, attuned=attuned), remark)
