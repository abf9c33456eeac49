"""The numbers beside a weapon, a piece of armour or a saved roll."""

import re
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from garou_desktop.content.matching import entry_meant
from garou_desktop.core.items import Kind, SavedRoll, Weapon
from garou_desktop.core.language import Language, in_each, tr
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.spelling import folded, plain
from garou_desktop.core.terms import Damage, Track
from garou_desktop.core.trait_ids import id_for
from garou_desktop.exchange.typed.lexicon import either, is_english, meanings, pattern_for
from garou_desktop.exchange.typed.vocabulary import Role, in_patterns
from garou_desktop.text.describing import describe_weapon
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import words

_LEAST_DIFFICULTY, _MOST_DIFFICULTY = 2, 10


@lru_cache(8)
def _patterns(language: Language) -> dict[str, re.Pattern[str]]:
    """A Willpower that begins with Strength, as Spanish's does, is not Strength."""
    said = {key: either(key, language) for key in in_patterns()}
    willpower = pattern_for(*in_each([language], lambda: words(Track.WILLPOWER)))
    letters = "|".join(said[f"{kind}_letter"] for kind in Damage)
    patterns = {
        "difficulty": r"\b{difficulty}\b\.?:? ?(\d\d?)\b",
        "strength": r"\b(?!{willpower}){strength}\b\.? ?(?:([-+−]) ?(\d\d?)(?!\d))?",
        "dice": r"\b{damage}:? ?(\d\d?)(?!\d)|\b(\d\d?) ?(?:{dice}|{damage}|(?:{letters})\b)",
        "bashing": r"\b{bashing}\b|(?-i:(?<![A-Za-z]){bashing_letter}\b)",
        "lethal": r"\b{lethal}\b|(?-i:(?<![A-Za-z]){lethal_letter}\b)",
        "aggravated": r"\b{aggravated}\b|(?-i:(?<![A-Za-z]){aggravated_letter}\b(?! [a-z]))",
        "silver": r"\b{silver}\b",
        "range": r"\b{range}:? ?(\d{{1,4}})\b",
        "rate": r"\b{rate}:? ?(\d\d?)\b",
        "rounds": r"\b{rounds}:? ?(\d{{1,3}})\b",
        "natural": r"\b{natural}\b",
        "soak": r"(?<!\d)(\d\d?) (?:{soak}|{dice})\b|\b{rating}:? ?\+?(\d\d?)\b",
        "hampers": r"(?<!\d)(\d) {hampers}|\b{penalty}:? ?-?(\d)\b",
        "ability": r"\b{rolled_with} ([\w -]{{1,60}})",
        "for": r" {for}$",
    }
    said |= {"willpower": willpower, "letters": letters}
    return {key: re.compile(each.format_map(said), re.IGNORECASE) for key, each in patterns.items()}


def _search(key: str, text: str, language: Language) -> re.Match[str] | None:
    return _patterns(language)[key].search(text)


def _number(key: str, text: str, language: Language) -> int | None:
    found = _search(key, text, language)
    return int(next(filter(None, found.groups()))) if found else None


def _trait_id(name: str, language: Language) -> str:
    """An English name for Rage or a Background is its id already."""
    roles = meanings(language).get(folded(name), {})
    other = None if is_english(name) else roles.get(Role.TALLY) or roles.get(Role.BACKGROUND)
    return roles.get(Role.TRAIT) or other or id_for(name)


def _starts_of_numbers(text: str, language: Language) -> list[int]:
    return [
        found.start() for key in ("difficulty", "strength", "dice") if (found := _search(key, text, language))
    ]


def begins_with_numbers(text: str, language: Language) -> bool:
    return 0 in _starts_of_numbers(text, language)


def split_numbers(name: str, language: Language) -> tuple[str, str]:
    """The name and the rest of "Bite for 4 dice" or "Claw Str+2"."""
    if not (start := min(_starts_of_numbers(name, language), default=0)):
        return name, ""
    return _patterns(language)["for"].sub("", name[:start].strip()), name[start:]


def _weapon(name: str, told: str, language: Language) -> tuple[dict[str, Any], str]:
    given: dict[str, Any] = {
        key: _number(key, told, language) for key in ("difficulty", "range", "rate", "rounds")
    }
    if strength := _search("strength", told, language):
        bonus = int(strength[2] or 0)
        given |= {"adds_strength": True, "damage": bonus if strength[1] == "+" else -bonus}
    elif (dice := _number("dice", told, language)) is not None:
        given |= {"adds_strength": False, "damage": dice}
    if not _LEAST_DIFFICULTY <= (given["difficulty"] or 0) <= _MOST_DIFFICULTY:
        del given["difficulty"]
    given = {key: value for key, value in given.items() if value is not None}
    if not given:
        return {}, ""
    if kind := next((kind for kind in Damage if _search(kind, told, language)), None):
        given["kind"] = kind
    if _search("silver", told, language):
        given["silver"] = True
    if (entry := entry_meant(Kind.WEAPON, name)) and entry.weapon:
        return {"weapon": replace(entry.weapon, **given)}, ""
    is_natural = bool(_search("natural", name, language))
    ability = "brawl" if is_natural else "firearms" if given.get("range") else "melee"
    if named := _search("ability", told, language):
        ability = _trait_id(named[1], language)
    weapon = Weapon(ability=ability, natural=is_natural and ability == "brawl", **given)
    ability, numbers = trait_name(Sheet(), ability), describe_weapon(weapon)
    remark = tr(
        '"{name}" is not in the catalogue. It is rolled with {ability}, and '
        "has the numbers beside it: {numbers}.",
        name=name,
        ability=ability,
        numbers=numbers,
    )
    return {"weapon": weapon}, "" if named else remark


def _armour(name: str, told: str, language: Language) -> dict[str, Any]:
    dice = _number("soak", told, language) or (int(told) if re.fullmatch(r"\+?[0-9]", told) else 0)
    entry = entry_meant(Kind.ARMOUR, name)
    usual = {each.change: each.amount for each in entry.modifiers} if entry else {}
    hampers = _number("hampers", told, language) or 0
    if not dice or (dice == usual.get(Change.DICE) and hampers in (0, usual.get(Change.DIFFICULTY))):
        return {}
    both = Modifier(Change.DICE, "armour", dice), Modifier(Change.DIFFICULTY, "dexterity", hampers)
    return {"modifiers": tuple(each for each in both if each.amount)}


def _roll(told: str, language: Language) -> dict[str, Any]:
    found = _search("difficulty", told, language)
    pool = [each.strip(" ,") for each in (told[: found.start()] if found else told).split("+")]
    extra = sum(int(each) for each in pool if re.fullmatch("-?[0-9]{1,2}", each))
    names = [each for each in pool if plain(each) and not re.fullmatch("-?[0-9]+", each)]
    ids = tuple(_trait_id(name, language) for name in names)
    return {"roll": SavedRoll(ids, int(found[1]) if found else 6, extra_dice=extra)} if ids or extra else {}


def numbers_of(kind: Kind, name: str, told: str, language: Language) -> tuple[dict[str, Any], str]:
    """Changes to the item, and a remark for the report."""
    match kind:
        case Kind.WEAPON:
            return _weapon(name, told, language)
        case Kind.ARMOUR:
            return _armour(name, told, language), ""
        case Kind.ROLL:
            return _roll(told, language), ""
    return {}, ""
