"""Modifiers, uses, weapons and effects in words, for the window and the printed sheet alike."""

from collections.abc import Iterable

from garou_desktop.core.items import (
    Against,
    Aim,
    Change,
    Effect,
    Gain,
    Item,
    Lasts,
    Modifier,
    Quality,
    RollTag,
    Takes,
    Use,
    Weapon,
)
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed, Track
from garou_desktop.rules.character import lineage
from garou_desktop.rules.character.modifiers import situation_name
from garou_desktop.rules.character.pool_building import name_of_pool
from garou_desktop.text import wording
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import capitalised, sentence, words

_PLAIN_NUMBERS = (RollTag.INITIATIVE, RollTag.GLORY_AWARD, RollTag.HONOR_AWARD, RollTag.WISDOM_AWARD)


def _rolls(sheet: Sheet, tag: str) -> str:
    return words(RollTag(tag)) if tag in set(RollTag) else trait_name(sheet, tag)


def _change(sheet: Sheet, modifier: Modifier) -> str:
    on, amount = modifier.on, modifier.amount
    if modifier.change is Change.QUALITY:
        return words(Quality(on)) if on in set(Quality) else on
    if modifier.change is Change.GAIN:
        return sentence(f"gains.{on}", amount=amount, count=amount) if on in set(Gain) else on
    if modifier.change in (Change.DOTS, Change.CAP):
        return sentence(f"modifier.{modifier.change}", amount=amount, on=trait_name(sheet, on))
    change = "number" if modifier.change is Change.DICE and on in _PLAIN_NUMBERS else modifier.change
    return sentence(f"modifier.{change}", amount=amount, count=abs(amount), on=_rolls(sheet, on))


def describe_modifier(sheet: Sheet, modifier: Modifier, *, rolled: bool = True) -> str:
    """With no roll, an amount that grows does so with the Rage paid."""
    text = _change(sheet, modifier)
    if modifier.per == 1 and not rolled:
        text = sentence("per_point", change=text)
    elif modifier.per:
        text = sentence("per_success", change=text, count=modifier.per)
    if modifier.forms:
        text = sentence("change_in_forms", change=text, forms=modifier.forms)
    if modifier.when:
        text = f"{text} ({words(situation_name(modifier.when))})"
    return text if modifier.to is Aim.SELF else f"{words(modifier.to)}: {text}"


def describe_modifiers(sheet: Sheet, modifiers: Iterable[Modifier], *, rolled: bool = True) -> str:
    return "; ".join(describe_modifier(sheet, modifier, rolled=rolled) for modifier in modifiers)


def describe_cost(use: Use) -> str:
    """Such as "1 Rage, a full turn". Empty if it costs nothing."""
    rage = f"{use.rage}–{use.rage_up_to}" if use.rage_up_to > use.rage else use.rage
    due = {Track.RAGE: rage, Track.WILLPOWER: use.willpower, Track.GNOSIS: use.gnosis}
    costs = [sentence("cost", points=points, track=track) for track, points in due.items() if points]
    if use.takes is not Takes.AN_ACTION:
        costs.append(sentence("a_full_turn") if use.takes is Takes.THE_TURN else sentence("reflexive"))
    if use.once_a_scene:
        costs.append(sentence("use_once_a_scene"))
    if use.once:
        costs.append(sentence("use_once"))
    return ", ".join(costs)


def describe_roll(sheet: Sheet, use: Use) -> str:
    """Such as "Stamina + Survival, difficulty 6". Empty if there is no roll."""
    if not use.pool:
        return ""
    pool = name_of_pool(sheet, use.pool)
    if use.against is Against.NOBODY:
        return sentence("pool_and_difficulty", pool=pool, difficulty=use.difficulty)
    return sentence("pool_against", pool=pool, against=use.against)


def _duration(lasts: Lasts, turns: int) -> str:
    return sentence(f"duration.{lasts}", count=turns)


def describe_outcome(sheet: Sheet, use: Use) -> str:
    """What a use does, and for how long. Empty if the app has nothing to apply."""
    text = describe_modifiers(sheet, use.modifiers, rolled=bool(use.pool))
    if any(modifier.change is not Change.GAIN for modifier in use.modifiers):
        text += f", {_duration(use.lasts, use.turns)}"
    if text and use.resisted_at:
        text = sentence("resisted", effect=text, difficulty=use.resisted_at)
    return sentence("use_only_in", effect=text, forms=use.forms) if text and use.forms else text


def time_left(effect: Effect) -> str:
    return _duration(Lasts.TURNS if effect.turns else effect.lasts, effect.turns)


def describe_weapon(weapon: Weapon) -> str:
    """Such as "difficulty 6, Strength +2 aggravated, silver"."""
    bonus = f" {wording.signed(weapon.damage)}" if weapon.damage else ""
    dice = sentence("trait.strength") + bonus if weapon.adds_strength else wording.dice(weapon.damage)
    facts = [sentence("weapon", difficulty=weapon.difficulty, dice=dice, kind=weapon.kind)]
    extras = {"silver": weapon.silver, "range": weapon.range, "rate": weapon.rate, "rounds": weapon.rounds}
    return ", ".join(
        facts + [sentence(f"weapon.{key}", count=number) for key, number in extras.items() if number]
    )


def describe_item(sheet: Sheet, item: Item) -> str:
    """All of an item's mechanics in a line, without the player's own text."""
    facts = [describe_weapon(item.weapon) if item.weapon else "", describe_modifiers(sheet, item.modifiers)]
    for use in item.uses:
        told = filter(None, (describe_cost(use), describe_roll(sheet, use), describe_outcome(sheet, use)))
        facts.append((f"{use.name}: " if use.name else "") + " · ".join(told))
    return ". ".join(capitalised(fact) for fact in facts if fact)


def describe_teacher(id: str) -> str:
    """The name of a breed, an auspice or a tribe, as a Gift's sources give it."""
    term = next((each for each in (*Breed, *Auspice) if each == id), None)
    return words(term or lineage.tribe_name(id))
