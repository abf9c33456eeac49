"""The numbers and the choice that a use depends on, and which of them the player must be asked for."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from garou_desktop.core import formulas
from garou_desktop.core.draft import Actor
from garou_desktop.core.formulas import ASKED, CAERN_LEVEL, GAUNTLET, TARGET, Formula
from garou_desktop.core.items import CARRIED, Item
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.core.uses import Choose, Use
from garou_desktop.rules.character import health, tracks, traits, written
from garou_desktop.rules.character.modifiers import reads_the_attacker
from garou_desktop.rules.engine.remembering import remembered

_USUAL_TRAIT = 3
_USUAL = {
    GAUNTLET: 6,
    CAERN_LEVEL: 1,
    TARGET + formulas.RANK: 1,
    **{TARGET + track: 6 for track in tracks.TRACK_IDS},
    **{TARGET + points: 5 for points in formulas.CURRENT},
}
_GROUPS = {
    Choose.ATTRIBUTE: ATTRIBUTE_GROUPS,
    Choose.PHYSICAL: (Group.PHYSICAL,),
    Choose.SOCIAL: (Group.SOCIAL,),
    Choose.ABILITY: ABILITY_GROUPS,
}


def number_of(actor: Actor, name: str) -> int:
    """One of a character's own numbers, as it stands now."""
    if traits.group_of(actor.sheet, name):
        return traits.rating(actor, name)
    if name in formulas.CURRENT:
        return tracks.current(actor, formulas.CURRENT[name])
    if name == formulas.WOUND_PENALTY:
        return -health.wound_penalty(actor)
    return written.as_written(actor.sheet, name)


def _formulas(use: Use, *, with_difficulty: bool) -> Iterator[Formula]:
    if use.pool and with_difficulty:
        yield use.difficulty
    yield from (use.resisted_at, use.turns, use.count)
    yield from (
        modifier.times for modifier in use.modifiers if modifier.times and not reads_the_attacker(modifier)
    )


@lru_cache(maxsize=256)
def unknowns(use: Use, *, with_difficulty: bool = True) -> Sequence[str]:
    """The names in a use's formulas whose numbers are not on the sheet."""
    names = (
        name for each in _formulas(use, with_difficulty=with_difficulty) for name in formulas.names_in(each)
    )
    return [name for name in dict.fromkeys(names) if name.startswith(TARGET) or name in (ASKED, *_USUAL)]


def usual(use: Use, name: str) -> int:
    """What an unknown number is taken to be until it is given."""
    return use.asks.usual if name == ASKED and use.asks else _USUAL.get(name, _USUAL_TRAIT)


def numbers_of_target(use: Use, target: Actor) -> dict[str, int]:
    """Those that a fight need not ask for."""
    names = (name for name in unknowns(use) if name.startswith(TARGET))
    return {name: number_of(target, name.removeprefix(TARGET)) for name in names}


def can_be_dedicated(item: Item) -> bool:
    """An attuned fetish goes with its owner already."""
    return item.kind in CARRIED and not (item.dedicated or item.attuned)


@remembered
def _traits_to_choose(actor: Actor, choose: Choose) -> Sequence[str]:
    ids = [id for group in _GROUPS[choose] for id in traits.ids_in(actor.sheet, group)]
    return ids if choose is Choose.ABILITY else sorted(ids, key=lambda id: -traits.rating(actor, id))


def choices(actor: Actor, use: Use) -> Sequence[str]:
    """The ids of the traits, best first, or the keys of the gear. An empty key is gear not on the sheet."""
    if use.choose is None:
        return []
    if use.choose is Choose.GEAR:
        return [*(key for key, item in actor.sheet.items.items() if can_be_dedicated(item)), ""]
    return _traits_to_choose(actor, use.choose)
