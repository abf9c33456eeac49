"""The numbers beside a weapon, a piece of armour or a saved roll."""

import re
from typing import Any

from msgspec.structs import replace

from garou_desktop.content.matching import entry_meant
from garou_desktop.core.items import Kind, SavedRoll, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Damage
from garou_desktop.core.trait_ids import id_for
from garou_desktop.exchange.typed.vocabulary import ARMS, Role, meanings

_LEAST_DIFFICULTY, _MOST_DIFFICULTY = 2, 10


def _search(key: str, text: str) -> re.Match[str] | None:
    return re.search(ARMS[key], text, re.IGNORECASE)


def _number(key: str, text: str) -> int | None:
    found = _search(key, text)
    return int(next(filter(None, found.groups()))) if found else None


def _trait_id(name: str) -> str:
    return meanings().get(plain(name), {}).get(Role.TRAIT) or id_for(name)


def _starts_of_numbers(text: str) -> list[int]:
    return [found.start() for key in ("difficulty", "strength", "dice") if (found := _search(key, text))]


def begins_with_numbers(text: str) -> bool:
    return 0 in _starts_of_numbers(text)


def split_numbers(name: str) -> tuple[str, str]:
    """The name and the rest of "Bite for 4 dice" or "Claw Str+2"."""
    if not (start := min(_starts_of_numbers(name), default=0)):
        return name, ""
    return re.sub(ARMS["for"], "", name[:start].strip()), name[start:]


def _weapon(name: str, told: str) -> tuple[dict[str, Any], str]:
    given: dict[str, Any] = {key: _number(key, told) for key in ("difficulty", "range", "rate", "rounds")}
    if strength := _search("strength", told):
        bonus = int(strength[2] or 0)
        given |= {"adds_strength": True, "damage": bonus if strength[1] == "+" else -bonus}
    elif (dice := _number("dice", told)) is not None:
        given |= {"adds_strength": False, "damage": dice}
    if not _LEAST_DIFFICULTY <= (given["difficulty"] or 0) <= _MOST_DIFFICULTY:
        del given["difficulty"]
    given = {key: value for key, value in given.items() if value is not None}
    if not given:
        return {}, ""
    if kind := next((kind for kind in Damage if _search(kind, told)), None):
        given["kind"] = kind
    if _search("silver", told):
        given["silver"] = True
    if (entry := entry_meant(Kind.WEAPON, name)) and entry.weapon:
        return {"weapon": replace(entry.weapon, **given)}, ""
    is_natural = bool(_search("natural", name))
    ability = "brawl" if is_natural else "firearms" if given.get("range") else "melee"
    if named := _search("ability", told):
        ability = _trait_id(named[1])
    weapon = Weapon(ability=ability, natural=is_natural and ability == "brawl", **given)
    remark = (
        f'"{name}" is not in the catalogue. It has the numbers beside it, and is rolled with '
        f"{ability.title()} at difficulty {weapon.difficulty}, for {weapon.kind} damage."
    )
    return {"weapon": weapon}, "" if named else remark


def _armour(name: str, told: str) -> dict[str, Any]:
    dice = _number("soak", told) or (int(told) if re.fullmatch(r"\+?[0-9]", told) else 0)
    entry = entry_meant(Kind.ARMOUR, name)
    usual = {each.change: each.amount for each in entry.modifiers} if entry else {}
    hampers = _number("hampers", told) or 0
    if not dice or (dice == usual.get(Change.DICE) and hampers in (0, usual.get(Change.DIFFICULTY))):
        return {}
    both = Modifier(Change.DICE, "armour", dice), Modifier(Change.DIFFICULTY, "dexterity", hampers)
    return {"modifiers": tuple(each for each in both if each.amount)}


def _roll(told: str) -> dict[str, Any]:
    found = _search("difficulty", told)
    pool = [each.strip(" ,") for each in (told[: found.start()] if found else told).split("+")]
    extra = sum(int(each) for each in pool if re.fullmatch("-?[0-9]{1,2}", each))
    names = [each for each in pool if plain(each) and not re.fullmatch("-?[0-9]+", each)]
    ids = tuple(map(_trait_id, names))
    return {"roll": SavedRoll(ids, int(found[1]) if found else 6, extra_dice=extra)} if ids or extra else {}


def numbers_of(kind: Kind, name: str, told: str) -> tuple[dict[str, Any], str]:
    """Changes to the item, and a remark for the report."""
    match kind:
        case Kind.WEAPON:
            return _weapon(name, told)
        case Kind.ARMOUR:
            return _armour(name, told), ""
        case Kind.ROLL:
            return _roll(told), ""
    return {}, ""
