"""Turns the values of a TOML file into records, and names whatever is wrong with them."""

import re
from collections.abc import Callable, Collection, Iterable
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect
from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.formulas import Formula
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.language import marked, tr, tr_count
from garou_desktop.core.modifiers import CHOSEN, HEALTH, Change, Gain, Modifier, Quality, RollTag
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Group, Track
from garou_desktop.core.trait_ids import BACKGROUNDS, STANDARD_TRAITS
from garou_desktop.core.uses import Use
from garou_desktop.storage import complaints
from garou_desktop.storage.codec import Unreadable
from garou_desktop.storage.migration.uses import upgrade_uses

_shape: Callable[[type], inspect.Type] = cache(inspect.type_info)
_T = TypeVar("_T")
_ROLLED = frozenset({*STANDARD_TRAITS, *Track})
_IN_A_POOL = _ROLLED.union(BACKGROUNDS, [CHOSEN])
_ATTACK_TAGS = ("attack", "punch", "kick", "ranged", "grapple")
_ON_ROLLS = _IN_A_POOL.union(RollTag, Group, Kind, _ATTACK_TAGS, (f"{tag}_damage" for tag in _ATTACK_TAGS))
_VALID: dict[Change, frozenset[str]] = {
    **dict.fromkeys(
        (Change.DICE, Change.DIFFICULTY, Change.SUCCESSES, Change.FAILS, Change.PERCENT), _ON_ROLLS
    ),
    **dict.fromkeys((Change.DOTS, Change.CAP), _IN_A_POOL),
    Change.BOXES: frozenset({*Track, HEALTH}),
    Change.QUALITY: frozenset(Quality),
    Change.GAIN: frozenset(Gain),
}
FORMULAS = (
    "rage_up_to", "willpower_up_to", "gnosis_up_to", "range", "difficulty", "resisted_at", "turns", "count",
)  # fmt: skip


# Translators: the keys and words of a file, such as "on" and "choose", are never translated.
NOT_A_KEY_OF_AN_ENTRY = marked('"{word}" is not a key of an entry')
NOT_A_TABLE = marked('"{word}" is not a table of this file')
_NOT_A_KEY = marked('"{word}" is not a key of {key}')
_NOT_A_CHOICE = marked('"{word}" is not a choice for {key}')
_NOT_A_CHOICE_IN = marked('"{word}" is not a choice for {key}, in {owner}')
_NOT_A_NUMBER = marked('"{word}" is not a number that a formula can use, in {owner}')
_NOT_A_TRAIT = marked('"{word}" is not a trait to roll, in {owner}')
_MISSING = re.compile(r"Object missing required field `(\w+)`")
_LENGTH = re.compile(r"Expected `array` of (at least )?length (\d+)")


def one_of(given: str, known: Collection[str], fault: str, **gaps: object) -> str:
    """The known word that was meant, whatever its case and spacing.

    Raises `Unreadable` with `fault`, a `marked` text whose gap "word" takes what was given.
    """
    if given in known:
        return given
    by_plain = {plain(word): str(word) for word in known}
    if found := by_plain.get(plain(given)):
        return found
    fault = tr(fault, word=given[:60], **gaps)
    if close := get_close_matches(plain(given), by_plain, 1):
        raise Unreadable(tr('{fault} (the nearest is "{word}")', fault=fault, word=by_plain[close[0]]))
    if len(known) < 8:
        raise Unreadable(tr("{fault} (choose from {words})", fault=fault, words=", ".join(known)))
    raise Unreadable(fault)


def keyed(table: dict[str, Any], known: Collection[str], fault: str, **gaps: object) -> dict[str, Any]:
    found = {}
    for given, value in table.items():
        key = one_of(given, known, fault, **gaps)
        if key in found:
            raise Unreadable(tr('"{key}" is given twice', key=key))
        found[key] = value
    return found


def _tidied(value: Any, shape: inspect.Type, under: str, not_a_key: str = _NOT_A_KEY) -> Any:
    """Keys and words as the structs spell them. One that matches nothing is named."""
    match shape, value:
        case inspect.UnionType(types=choices), _:
            for choice in choices:
                value = _tidied(value, choice, under)
        case inspect.StructType(fields=fields), dict():
            shapes = {field.name: field.type for field in fields}
            known = keyed(value, shapes, not_a_key, key=under)
            return {key: _tidied(each, shapes[key], key) for key, each in known.items()}
        case inspect.VarTupleType(item_type=each_shape), list():
            return [_tidied(each, each_shape, under) for each in value]
        case inspect.EnumType(cls=words), str():
            return one_of(value, [word.value for word in words], _NOT_A_CHOICE, key=under)
    return value


def _fault(error: msgspec.ValidationError) -> str:
    """In place of msgspec's words, which are English and meant for programmers."""
    key = str(error).replace("`", "").partition(" - at $.")[2]
    if missing := _MISSING.match(str(error)):
        fault = tr("it has no {key}", key=missing[1])
    elif (length := _LENGTH.match(str(error))) and length[1]:
        fault = tr_count(
            "it needs at least {count} value", "it needs at least {count} values", int(length[2])
        )
    elif length:
        fault = tr_count("it needs {count} value", "it needs {count} values", int(length[2]))
    else:
        return f"{key} {complaints.complaint(error)}".strip()
    return tr("{key} is wrong: {fault}", key=key, fault=fault) if key else fault


def convert(values: dict[str, Any], record: type[_T], not_a_key: str = NOT_A_KEY_OF_AN_ENTRY) -> _T:
    """Raises `Unreadable`."""
    upgrade_uses(values)
    try:
        return msgspec.convert(_tidied(values, _shape(record), "", not_a_key), record)
    except msgspec.ValidationError as error:
        raise Unreadable(_fault(error)) from error


def can_be_on(change: Change, own_traits: Iterable[str] = ()) -> frozenset[str]:
    """Every `on` that means something to such a modifier, given a sheet's own Abilities."""
    takes_traits = own_traits and change not in (Change.QUALITY, Change.GAIN)
    return _VALID[change].union(own_traits) if takes_traits else _VALID[change]


def own_abilities(item: Item) -> list[str]:
    """The ids that an item rolls or changes, and that only its own sheet knows."""
    ids = {id for use in item.uses for id in (*use.pool, *use.resisted_by) if id not in _IN_A_POOL}
    for modifier in item.all_modifiers:
        ids |= ({modifier.on} - _VALID[modifier.change]) | (set(modifier.but) - _ON_ROLLS)
    return sorted(ids)


def _check_formula(formula: Formula, owner: str) -> None:
    for fault in formulas.faults(formula):
        if fault == formula and not fault.replace(".", "").isidentifier():
            raise Unreadable(tr('"{word}" is not a formula, in {owner}', word=fault[:60], owner=owner))
        one_of(fault, formulas.NAMES, _NOT_A_NUMBER, owner=owner)
        raise Unreadable(
            tr('"{word}" needs underscores between its words, in {owner}', word=fault[:60], owner=owner)
        )


def _checked_modifier(modifier: Modifier, owner: str, abilities: Collection[str]) -> Modifier:
    if modifier.times:
        _check_formula(modifier.times, owner)
    return replace(
        modifier,
        on=one_of(
            modifier.on, can_be_on(modifier.change, abilities), _NOT_A_CHOICE_IN, key="on", owner=owner
        ),
        but=tuple(
            one_of(tag, _ON_ROLLS.union(abilities), _NOT_A_CHOICE_IN, key="but", owner=owner)
            for tag in modifier.but
        ),
    )


def checked_modifiers(
    modifiers: Iterable[Modifier], owner: str, abilities: Collection[str] = ()
) -> tuple[Modifier, ...]:
    """Raises `Unreadable`."""
    return tuple(_checked_modifier(each, owner, abilities) for each in modifiers)


def _checked_use(use: Use, owner: str, abilities: Collection[str]) -> Use:
    def traits(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(one_of(id, _IN_A_POOL.union(abilities), _NOT_A_TRAIT, owner=owner) for id in ids)

    for field in FORMULAS:
        _check_formula(getattr(use, field), owner)
    modifiers = checked_modifiers(use.modifiers, owner, abilities)
    use = replace(use, pool=traits(use.pool), resisted_by=traits(use.resisted_by), modifiers=modifiers)
    if not use.choose and CHOSEN in (*use.pool, *(each.on for each in modifiers)):
        raise Unreadable(tr('"chosen" needs a "choose" beside it, in {owner}', owner=owner))
    return use


def checked_uses(uses: Iterable[Use], owner: str, abilities: Collection[str] = ()) -> tuple[Use, ...]:
    """Raises `Unreadable`."""
    return tuple(_checked_use(use, owner, abilities) for use in uses)
