"""How each kind of item is named and shown."""

from garou_desktop.core.items import Item, Kind, RiteKind, Weapon
from garou_desktop.core.language import marked, tr, tr_as, tr_count
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.text.wording import capitalised, words

# What an item's level counts. A kind that is missing has no level.
LEVELS = {
    Kind.BACKGROUND: marked("Dots"),
    Kind.MERIT: marked("Points"),
    Kind.FLAW: marked("Points"),
    Kind.GIFT: marked("Level"),
    Kind.RITE: marked("Level"),
    Kind.FETISH: marked("Level"),
    Kind.TOTEM: marked("Cost"),
    Kind.SCAR: marked("Glory"),
}
MAX_LEVEL = 30
_TITLES = {
    Kind.GIFT: marked("Gifts"),
    Kind.RITE: marked("Rites"),
    Kind.WEAPON: marked("Weapons"),
    Kind.ARMOUR: marked("Armour"),
    Kind.FETISH: marked("Fetishes"),
    Kind.TALEN: marked("Talens"),
    Kind.GEAR: marked("Gear"),
    Kind.BACKGROUND: marked("Backgrounds"),
    Kind.MERIT: marked("Merits"),
    Kind.FLAW: marked("Flaws"),
    Kind.TOTEM: marked("Totem"),
    Kind.SCAR: marked("Battle scars"),
    Kind.DEFORMITY: marked("Metis deformity"),
}


def noun(kind: Kind) -> str:
    """As it is written inside a sentence, where only some kinds keep their capital."""
    return {
        Kind.RITE: tr_as("in a sentence", "rite"),
        Kind.FETISH: tr_as("in a sentence", "fetish"),
        Kind.TALEN: tr_as("in a sentence", "talen"),
        Kind.WEAPON: tr_as("in a sentence", "weapon"),
        Kind.ARMOUR: tr_as("in a sentence", "armour"),
        Kind.GEAR: tr_as("in a sentence", "gear"),
        Kind.TOTEM: tr_as("in a sentence", "totem"),
        Kind.SCAR: tr_as("in a sentence", "scar"),
        Kind.DEFORMITY: tr_as("in a sentence", "deformity"),
    }.get(kind) or words(kind)


def title(kind: Kind) -> str:
    """Of a list of them."""
    return tr(_TITLES[kind])


def your_own(kind: Kind) -> str:
    # Translators: {kind} is a noun of any gender, such as "Gift" or "weapon".
    return capitalised(tr("Your own {kind}", kind=noun(kind)))


def name_of(item: Item) -> str:
    name = " ".join(words(item.wording(item.name)).split())
    # Translators: {kind} is a noun of any gender, such as "Gift" or "weapon".
    return name or capitalised(tr("Unnamed {kind}", kind=noun(item.kind)))


def doubt(item: Item) -> str:
    return tr("In doubt: {doubt}", doubt=words(item.wording(item.doubt))) if item.doubt else ""


def level_name(kind: Kind) -> str:
    return tr(LEVELS.get(kind, LEVELS[Kind.GIFT]))


def level_of(item: Item) -> str:
    """Such as "Level 2", or empty."""
    if item.level and item.kind in (Kind.MERIT, Kind.FLAW):
        return tr_count("{count} point", "{count} points", item.level)
    if item.rite is RiteKind.MINOR:
        return words(item.rite)
    return f"{level_name(item.kind)} {item.level}" if item.level else ""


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
