"""Turns the values of a TOML file into records, and names whatever is wrong with them."""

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
from garou_desktop.core.modifiers import CHOSEN, HEALTH, Change, Gain, Modifier, Quality, RollTag
from garou_desktop.core.spelling import plain
from garou_desktop.core.terms import Group, Track
from garou_desktop.core.trait_ids import BACKGROUNDS, STANDARD_TRAITS
from garou_desktop.core.uses import Use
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


def one_of(given: str, known: Collection[str], what: str) -> str:
    """The known word that was meant, whatever its case and spacing. Raises `Unreadable`."""
    if given in known:
        return given
    by_plain = {plain(word): str(word) for word in known}
    if found := by_plain.get(plain(given)):
        return found
    close = get_close_matches(plain(given), by_plain, 1)
    listed = f" (choose from {', '.join(known)})" if len(known) < 8 else ""
    hint = f' (the nearest is "{by_plain[close[0]]}")' if close else listed
    raise Unreadable(f'"{given[:60]}" is not {what}{hint}')


def keyed(table: dict[str, Any], known: Collection[str], what: str) -> dict[str, Any]:
    found = {}
    for given, value in table.items():
        key = one_of(given, known, what)
        if key in found:
            raise Unreadable(f'"{key}" is given twice')
        found[key] = value
    return found


def _tidied(value: Any, shape: inspect.Type, where: str) -> Any:
    """Keys and words as the structs spell them. One that matches nothing is named."""
    match shape, value:
        case inspect.UnionType(types=choices), _:
            for choice in choices:
                value = _tidied(value, choice, where)
        case inspect.StructType(fields=fields), dict():
            shapes = {field.name: field.type for field in fields}
            known = keyed(value, shapes, f"a key of {where}")
            return {key: _tidied(each, shapes[key], key) for key, each in known.items()}
        case inspect.VarTupleType(item_type=each_shape), list():
            return [_tidied(each, each_shape, where) for each in value]
        case inspect.EnumType(cls=words), str():
            return one_of(value, [word.value for word in words], f"a choice for {where}")
    return value


def convert(values: dict[str, Any], record: type[_T], what: str) -> _T:
    """Raises `Unreadable`."""
    upgrade_uses(values)
    try:
        return msgspec.convert(_tidied(values, _shape(record), what), record)
    except msgspec.ValidationError as error:
        fault, _, key = str(error).replace("`", "").partition(" - at $.")
        fault = fault.replace("Object missing required field", "it has no")
        fault = fault[0].lower() + fault[1:]
        raise Unreadable(f"{key} is wrong: {fault}" if key else fault) from error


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
            raise Unreadable(f'"{fault[:60]}" is not a formula, in {owner}')
        one_of(fault, formulas.NAMES, f"a number that a formula can use, in {owner}")
        raise Unreadable(f'"{fault[:60]}" needs underscores between its words, in {owner}')


def _checked_modifier(modifier: Modifier, owner: str, abilities: Collection[str]) -> Modifier:
    if modifier.times:
        _check_formula(modifier.times, owner)
    return replace(
        modifier,
        on=one_of(modifier.on, can_be_on(modifier.change, abilities), f"a choice for on, in {owner}"),
        but=tuple(
            one_of(tag, _ON_ROLLS.union(abilities), f"a choice for but, in {owner}") for tag in modifier.but
        ),
    )


def checked_modifiers(
    modifiers: Iterable[Modifier], owner: str, abilities: Collection[str] = ()
) -> tuple[Modifier, ...]:
    """Raises `Unreadable`."""
    return tuple(_checked_modifier(each, owner, abilities) for each in modifiers)


def _checked_use(use: Use, owner: str, abilities: Collection[str]) -> Use:
    def traits(ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(one_of(id, _IN_A_POOL.union(abilities), f"a trait to roll, in {owner}") for id in ids)

    for field in FORMULAS:
        _check_formula(getattr(use, field), owner)
    modifiers = checked_modifiers(use.modifiers, owner, abilities)
    use = replace(use, pool=traits(use.pool), resisted_by=traits(use.resisted_by), modifiers=modifiers)
    if not use.choose and CHOSEN in (*use.pool, *(each.on for each in modifiers)):
        raise Unreadable(f'"chosen" needs a "choose" beside it, in {owner}')
    return use


def checked_uses(uses: Iterable[Use], owner: str, abilities: Collection[str] = ()) -> tuple[Use, ...]:
    """Raises `Unreadable`."""
    return tuple(_checked_use(use, owner, abilities) for use in uses)
