"""A foe, and the small TOML file that holds one."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, inspect, structs

from garou_desktop.core.items import Change, Item, Kind, Modifier, Use, Weapon
from garou_desktop.core.limits import MAX_TOML_BYTES, ShortText, megabytes
from garou_desktop.core.terms import Auspice, Breed, Creature, Form
from garou_desktop.practice.tactics import DEFAULT_TACTIC, TACTICS
from garou_desktop.rules.character import catalogue, traits
from garou_desktop.storage import toml
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.files import read_bytes

SUFFIX = ".toml"
MAX_BOXES, MAX_WOUNDS, MAX_WEAPON_DICE = 9, 63, 30

Dots = Annotated[int, Meta(ge=0, le=traits.MAX_DOTS)]
Boxes = Annotated[int, Meta(ge=0, le=MAX_BOXES)]


class OwnWeapon(Weapon, frozen=True, kw_only=True):
    name: ShortText


class OwnArmour(Struct, frozen=True, omit_defaults=True):
    name: ShortText
    dice: Dots
    hampers: Dots = 0  # added to the difficulty of Dexterity rolls


class OwnGift(Struct, frozen=True, omit_defaults=True):
    name: ShortText
    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    uses: tuple[Use, ...] = ()


class Foe(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str = ""  # the stem of its file's name
    name: ShortText
    text: str = ""
    creature: Creature = Creature.HUMAN
    willpower: Annotated[int, Meta(ge=1, le=traits.MAX_DOTS)] = 3
    rage: Dots = 0
    gnosis: Dots = 0
    health: tuple[Boxes, Boxes, Boxes, Boxes, Boxes, Boxes, Boxes] = (1, 1, 1, 1, 1, 1, 1)
    tactic: str = DEFAULT_TACTIC
    flees_at: Annotated[int, Meta(ge=0, le=MAX_WOUNDS)] = 0  # wounds; 0 is never
    fallen_to_the_wyrm: bool = False
    # Only for Garou.
    breed: Breed = Breed.HOMID
    auspice: Auspice = Auspice.AHROUN
    form: Form | None = None  # at the start; None is the breed form
    rank: Dots = 1
    primal_instinct: Dots = 2
    # A bare name is an entry of the catalogue.
    weapons: tuple[str | OwnWeapon, ...] = ()
    armour: tuple[str | OwnArmour, ...] = ()
    gifts: tuple[str | OwnGift, ...] = ()
    traits: dict[str, int] = {}


def _one_of(given: str, known: Collection[str], what: str) -> str:
    """The known word that was meant, whatever its case and spacing."""
    by_plain = {catalogue.plain(word): word for word in known}
    if found := by_plain.get(catalogue.plain(given)):
        return found
    close = get_close_matches(catalogue.plain(given), by_plain, 1)
    listed = f" (choose from {', '.join(known)})" if len(known) < 8 else ""
    hint = f' (the nearest is "{by_plain[close[0]]}")' if close else listed
    raise Unreadable(f'"{given[:60]}" is not {what}{hint}')


def _keyed(table: dict[str, Any], known: Collection[str], what: str) -> dict[str, Any]:
    keyed = {}
    for given, value in table.items():
        key = _one_of(given, known, what)
        if key in keyed:
            raise Unreadable(f'"{key}" is given twice')
        keyed[key] = value
    return keyed


def _tidied(value: Any, shape: inspect.Type, where: str) -> Any:
    """Keys and words as the structs spell them. One that matches nothing is named."""
    match shape, value:
        case inspect.UnionType(types=choices), _:
            for choice in choices:
                value = _tidied(value, choice, where)
        case inspect.StructType(fields=fields), dict():
            shapes = {field.name: field.type for field in fields if field.name != "id"}
            keyed = _keyed(value, shapes, f"a key of {where}")
            return {key: _tidied(each, shapes[key], key) for key, each in keyed.items()}
        case inspect.VarTupleType(item_type=each_shape), list():
            return [_tidied(each, each_shape, where) for each in value]
        case inspect.EnumType(cls=words), str():
            return _one_of(value, [word.value for word in words], f"a choice for {where}")
    return value


def _from_catalogue(kind: Kind, name: str) -> Item:
    if found := catalogue.entry(kind, name):
        return found
    entries = {item.name: item for item in catalogue.entries(kind)}
    return entries[_one_of(name, entries, f"in the {kind} catalogue")]


def _own_weapon(own: OwnWeapon) -> Item:
    values = structs.asdict(own)
    name = values.pop("name")
    values["ability"] = _one_of(own.ability, traits.ABILITIES, f"an Ability, in {name}")
    if not 2 <= own.difficulty <= 10:
        raise Unreadable(f"the difficulty of {name} must be from 2 to 10")
    if abs(own.damage) > MAX_WEAPON_DICE:
        raise Unreadable(f"the damage of {name} must be at most {MAX_WEAPON_DICE} dice")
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
            return Item(kind, given.name, text=given.text, modifiers=given.modifiers, uses=given.uses)


def items(foe: Foe) -> Iterator[Item]:
    for kind, held in ((Kind.WEAPON, foe.weapons), (Kind.ARMOUR, foe.armour), (Kind.GIFT, foe.gifts)):
        yield from (item(kind, each) for each in held)


def _checked(foe: Foe) -> Foe:
    if not foe.name.strip():
        raise Unreadable("the foe has no name")
    if not foe.health[-1] or not any(foe.health[:-1]):
        raise Unreadable("health needs a box at Incapacitated, and one before it")
    dots = _keyed(foe.traits, traits.NAMES, "an Attribute or Ability")
    for id, number in dots.items():
        if not 0 <= number <= traits.MAX_DOTS:
            raise Unreadable(f"{id} is {number}, and must be from 0 to {traits.MAX_DOTS}")
    list(items(foe))
    return structs.replace(foe, traits=dots, tactic=_one_of(foe.tactic, TACTICS, "a tactic"))


def decode(data: bytes) -> Foe:
    """Raises `Unreadable`."""
    if len(data) > MAX_TOML_BYTES:
        raise Unreadable(f"it is larger than the limit of {megabytes(MAX_TOML_BYTES)}")
    values = toml.decode(data)
    if not values:
        raise Unreadable("it holds no foe")
    if isinstance(dots := values.get("traits"), dict):
        for key, value in dots.items():
            if key in Foe.__struct_fields__:
                raise Unreadable(f'"{key}" belongs above the [traits] line')
            if type(value) is not int:
                raise Unreadable(f"{key} must be a whole number, without quotes")
    try:
        return _checked(msgspec.convert(_tidied(values, inspect.type_info(Foe), "a foe"), Foe))
    except msgspec.ValidationError as error:
        fault, _, key = str(error).replace("`", "").partition(" - at $.")
        fault = fault.replace("Object missing required field", "it has no")
        fault = fault[0].lower() + fault[1:]
        raise Unreadable(f"{key} is wrong: {fault}" if key else fault) from error


def encode(foe: Foe) -> bytes:
    return msgspec.toml.encode(structs.replace(foe, id=""))


def read(path: Path) -> Foe:
    """Raises `Unreadable`."""
    return structs.replace(decode(read_bytes(path, MAX_TOML_BYTES)), id=path.stem)
