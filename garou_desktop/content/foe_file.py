"""A foe, and the small TOML file that holds one."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs

from garou_desktop.content import catalogue, entry_file
from garou_desktop.content.validating import convert, keyed, one_of
from garou_desktop.core.fight import Look, Style, Tactic
from garou_desktop.core.items import Item, Kind, Weapon
from garou_desktop.core.language import marked, tr
from garou_desktop.core.limits import MAX_DOTS, MAX_TOML_BYTES, ShortText, megabytes
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Auspice, Breed, Creature, Form
from garou_desktop.core.trait_ids import ABILITIES, STANDARD_TRAITS
from garou_desktop.core.uses import Use
from garou_desktop.core.worded import Worded
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import read_bytes

MAX_BOXES, MAX_WOUNDS, MAX_WEAPON_DICE, MAX_FUEL = 9, 63, 30, 300
GEAR = {  # the field of a foe for each
    Kind.WEAPON: "weapons",
    Kind.ARMOUR: "armour",
    Kind.GIFT: "gifts",
    Kind.FETISH: "fetishes",
    Kind.TALEN: "talens",
    Kind.POWER: "powers",
}

Dots = Annotated[int, Meta(ge=0, le=MAX_DOTS)]
Points = Annotated[int, Meta(ge=0, le=MAX_FUEL)]
Boxes = Annotated[int, Meta(ge=0, le=MAX_BOXES)]


class OwnWeapon(Weapon, frozen=True, kw_only=True):
    name: ShortText


class OwnArmour(Struct, frozen=True, omit_defaults=True):
    name: ShortText
    dice: Dots
    hampers: Dots = 0  # added to the difficulty of Dexterity rolls


class OwnGift(Struct, frozen=True, omit_defaults=True):
    """Or a power."""

    name: ShortText
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    uses: tuple[Use, ...] = ()


class Foe(Worded, Struct, frozen=True, omit_defaults=True, kw_only=True):
    listed_as = "foe"
    id: str = ""  # the stem of its file's name
    name: ShortText
    text: str = ""
    creature: Creature = Creature.HUMAN
    look: Look | None = None
    willpower: Annotated[int, Meta(ge=1, le=MAX_DOTS)] = 3
    rage: Dots = 0
    gnosis: Dots = 0
    essence: Points = 0  # of a spirit; 0 is the sum of the three above
    blood: Points = 10  # of a vampire
    health: tuple[Boxes, Boxes, Boxes, Boxes, Boxes, Boxes, Boxes] = (1, 1, 1, 1, 1, 1, 1)
    tactic: Tactic = Tactic.BALANCED
    style: Style = Style.PLAIN
    flees_at: Annotated[int, Meta(ge=0, le=MAX_WOUNDS)] = 0  # wounds; 0 is never
    fallen_to_the_wyrm: bool = False
    # Only for Garou.
    breed: Breed = Breed.HOMID
    auspice: Auspice = Auspice.AHROUN
    form: Form | None = None  # at the start; None is the breed form
    rank: Dots = 1
    primal_instinct: Dots = 2
    # A bare word is the id or the name of an entry of the catalogue.
    weapons: tuple[str | OwnWeapon, ...] = ()
    armour: tuple[str | OwnArmour, ...] = ()
    gifts: tuple[str | OwnGift, ...] = ()
    fetishes: tuple[str, ...] = ()
    talens: tuple[str, ...] = ()
    powers: tuple[str | OwnGift, ...] = ()  # Charms among them
    traits: dict[str, int] = {}


def _from_catalogue(kind: Kind, name: str) -> Item:
    if found := catalogue.find(kind, name):
        return found
    entries = {item.name: item for item in catalogue.entries(kind).values()}
    # Translators: the kind is a word of the file, such as "weapon", and stays English.
    return entries[one_of(name, entries, marked('"{word}" is not in the {kind} catalogue'), kind=kind)]


def _own_gift(kind: Kind, own: OwnGift) -> Item:
    return entry_file.checked(Item(kind, own.name, text=own.text, modifiers=own.modifiers, uses=own.uses))


def _own_weapon(own: OwnWeapon) -> Item:
    values = structs.asdict(own)
    name = values.pop("name")
    values["ability"] = one_of(
        own.ability, ABILITIES, marked('"{word}" is not an Ability, in {owner}'), owner=name
    )
    if not 2 <= own.difficulty <= 10:
        raise Unreadable(tr("the difficulty of {name} must be from 2 to 10", name=name))
    if abs(own.damage) > MAX_WEAPON_DICE:
        raise Unreadable(
            tr("the damage of {name} must be at most {limit} dice", name=name, limit=MAX_WEAPON_DICE)
        )
    return Item(Kind.WEAPON, name, weapon=Weapon(**values))


def _own_armour(own: OwnArmour) -> Item:
    both = Modifier(Change.DICE, "armour", own.dice), Modifier(Change.DIFFICULTY, "dexterity", own.hampers)
    return Item(Kind.ARMOUR, own.name, modifiers=tuple(each for each in both if each.amount))


def item(kind: Kind, given: str | OwnWeapon | OwnArmour | OwnGift) -> Item:
    """Raises `Unreadable`."""
    match given:
        case str():
            return _from_catalogue(kind, given)
        case OwnWeapon():
            return _own_weapon(given)
        case OwnArmour():
            return _own_armour(given)
        case OwnGift():
            return _own_gift(kind, given)


def items(foe: Foe) -> Iterator[Item]:
    """The foe's file is the entry of what is its own, so that two such foes' Gifts don't add up."""
    for kind, field in GEAR.items():
        for number, each in enumerate(getattr(foe, field), 1):
            found = item(kind, each)
            yield found if found.entry else structs.replace(found, entry=f"{foe.id}/{number}")


def _checked(foe: Foe) -> Foe:
    if not foe.name.strip():
        raise Unreadable(tr("the foe has no name"))
    if not foe.health[-1] or not any(foe.health[:-1]):
        raise Unreadable(tr("health needs a box at Incapacitated, and one before it"))
    dots = keyed(foe.traits, STANDARD_TRAITS, marked('"{word}" is not an Attribute or Ability'))
    for id, number in dots.items():
        if not 0 <= number <= MAX_DOTS:
            raise Unreadable(
                tr("{key} is {number}, and must be from 0 to {limit}", key=id, number=number, limit=MAX_DOTS)
            )
    list(items(foe))
    return structs.replace(foe, traits=dots)


def decode(data: bytes) -> Foe:
    """Raises `Unreadable`."""
    if len(data) > MAX_TOML_BYTES:
        raise Unreadable(tr("it is larger than the limit of {limit}", limit=megabytes(MAX_TOML_BYTES)))
    values = toml.decode(data)
    if not values:
        raise Unreadable(tr("it holds no foe"))
    if "id" in map(plain, values):
        raise Unreadable(tr('"id" is not a key of a foe, whose id is the name of its file'))
    return from_values(values)


def from_values(values: dict[str, Any], meant: Callable[[Kind, str], str] = lambda kind, name: name) -> Foe:
    """`meant` gives the catalogue's word for an item that the foe names. Raises `Unreadable`."""
    if isinstance(dots := values.get("traits"), dict):
        for key, value in dots.items():
            if key in Foe.__struct_fields__:
                raise Unreadable(tr('"{key}" belongs above the [traits] line', key=key))
            if type(value) is not int:
                raise Unreadable(tr("{key} must be a whole number, without quotes", key=key))
    foe = convert(values, Foe, marked('"{word}" is not a key of a foe'))
    gear = {
        field: tuple(meant(kind, each) if isinstance(each, str) else each for each in getattr(foe, field))
        for kind, field in GEAR.items()
    }
    return _checked(structs.replace(foe, **gear))


def encode(foe: Foe) -> bytes:
    return msgspec.toml.encode(structs.replace(foe, id=""))


def read(path: Path) -> Foe:
    """Raises `Unreadable`."""
    return structs.replace(decode(read_bytes(path, MAX_TOML_BYTES)), id=path.stem)
