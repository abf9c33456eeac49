"""How each kind of item is named and shown."""

from garou_desktop.core.items import CARRIED, Item, Kind, RiteKind, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.text import wording
from garou_desktop.text.wording import words

# What an item's level counts. A kind that is missing has no level.
LEVELS = {
    Kind.BACKGROUND: "Dots",
    Kind.MERIT: "Points",
    Kind.FLAW: "Points",
    Kind.GIFT: "Level",
    Kind.RITE: "Level",
    Kind.FETISH: "Level",
    Kind.TOTEM: "Cost",
    Kind.SCAR: "Glory",
}
MAX_LEVEL = 30
_CAPITALISED = (Kind.GIFT, Kind.BACKGROUND, Kind.MERIT, Kind.FLAW)


def noun(kind: Kind) -> str:
    return words(kind) if kind in _CAPITALISED else words(kind).lower()


def name_of(item: Item) -> str:
    return " ".join(item.name.split()) or f"Unnamed {noun(item.kind)}"


def level_of(item: Item) -> str:
    """Such as "Level 2", or empty."""
    if item.level and item.kind in (Kind.MERIT, Kind.FLAW):
        return wording.count(item.level, "point")
    if item.rite is RiteKind.MINOR:
        return "Minor"
    return f"{LEVELS.get(item.kind, 'Level')} {item.level}" if item.level else ""


def in_force_word(kind: Kind) -> str:
    return "Worn" if kind is Kind.ARMOUR else "Carried" if kind in CARRIED else "In force"


def blank(kind: Kind) -> Item:
    """What an item of the player's own starts as."""
    return Item(
        kind,
        level=int(kind in LEVELS),
        rite=RiteKind.MYSTIC if kind is Kind.RITE else None,
        gnosis=DEFAULT_DIFFICULTY if kind in (Kind.FETISH, Kind.TALEN) else 0,
        weapon=Weapon() if kind is Kind.WEAPON else None,
        modifiers=(Modifier(Change.DICE, "armour", 1),) if kind is Kind.ARMOUR else (),
    )
