"""Modifiers in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.modifiers import (
    CHOSEN,
    HEALTH,
    MET_LATER,
    Aim,
    Change,
    Gain,
    Lasts,
    Modifier,
    Moment,
    Quality,
    RollTag,
)
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.uses import Use
from garou_desktop.rules.character.modifiers import situation_name
from garou_desktop.rules.character.tracks import TRACK_IDS
from garou_desktop.rules.play.gains import DAMAGE_GAINS
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.formulas import formula_text
from garou_desktop.text.names import trait_name
from garou_desktop.text.wording import capitalised, listed, sentence, words

_PLAIN_NUMBERS = (
    RollTag.INITIATIVE, RollTag.GLORY_AWARD, RollTag.HONOR_AWARD, RollTag.WISDOM_AWARD, RollTag.DELIRIUM,
)  # fmt: skip
_USUAL_PERCENTS = {200: "doubled", 50: "halved"}
_ROLLED = Use(pool=(CHOSEN,))  # stands in where a modifier belongs to no use
_CARRIERS = (Quality.BY_CLAW, Quality.BY_BITE)
_RECURRING = (Moment.EACH_TURN, Moment.WOUND)


class _Clause(NamedTuple):
    """What the changes of one sentence share: "On a botch, the target ..., for a day"."""

    lead: str
    aim: Aim
    duration: str


class _Told(NamedTuple):
    text: str
    has_verb: bool


def trait_or_stand_in(sheet: Sheet, id: str) -> str:
    """The name of a trait, or of what stands where one would."""
    if id in (CHOSEN, HEALTH):
        return sentence("the_chosen_trait") if id == CHOSEN else sentence("health_track")
    return trait_name(sheet, id)


def _rolls(sheet: Sheet, tag: str) -> str:
    if f"rolls_of.{tag}" in TEMPLATES:
        return sentence(f"rolls_of.{tag}")
    return words(RollTag(tag)) if tag in set(RollTag) else trait_or_stand_in(sheet, tag)


def _touched(sheet: Sheet, modifier: Modifier, ons: Sequence[str]) -> str:
    """The traits or the rolls that a change is on."""
    if modifier.change in (Change.DOTS, Change.CAP, Change.BOXES):
        return listed([trait_or_stand_in(sheet, each) for each in ons], "and")
    others = [_rolls(sheet, each) for each in ons if each != RollTag.ANY]
    if RollTag.ANY not in ons:
        rolls = listed(others, "and")
    elif others and not set(ons) >= TRACK_IDS:
        rolls = sentence("every_roll_including", rolls=others)
    else:
        rolls = words(RollTag.ANY)
    spared = [_rolls(sheet, tag) for tag in modifier.but]
    return sentence("except_on", change=rolls, rolls=spared) if spared else rolls


def _measure(sheet: Sheet, modifier: Modifier, use: Use) -> str:
    """The formula that the amount is simply equal to, if it is one for each point of that."""
    if abs(modifier.amount) != 1 or modifier.times in ("", formulas.SUCCESSES, formulas.PAID):
        return ""
    divided = f"({modifier.times}) / {modifier.per}" if modifier.per > 1 else modifier.times
    return formula_text(sheet, use, divided, never_negative=True)


def _rated(amount: str, sheet: Sheet, modifier: Modifier, use: Use) -> str:
    """An amount, and what multiplies it. With no roll, that is the points paid."""
    if modifier.times == formulas.PAID or (modifier.per == 1 and not (use.pool or modifier.times)):
        return sentence("per_point", change=amount)
    if modifier.times not in ("", formulas.SUCCESSES):
        formula = formula_text(sheet, use, modifier.times)
        return sentence("times_formula", change=amount, formula=formula, count=max(1, modifier.per))
    if modifier.per or modifier.times:
        return sentence("per_success", change=amount, count=max(1, modifier.per))
    return amount


def _gain(sheet: Sheet, modifier: Modifier, use: Use) -> str:
    on, amount, kind = modifier.on, modifier.amount, DAMAGE_GAINS.get(modifier.on)
    if on not in set(Gain):
        return on
    if f"points_of.{on}" in TEMPLATES:
        what, family = sentence(f"points_of.{on}"), "points_gained" if amount >= 0 else "points_lost"
    elif kind:
        what, family = words(kind), "damage_dice" if modifier.as_dice else "damage_levels"
    elif f"healing_of.{on}" in TEMPLATES:
        what, family = sentence(f"healing_of.{on}"), "healing"
    elif on == Gain.STUN:
        what, family = "", "stun"
    else:
        return sentence(f"gains.{on}")
    if measure := _measure(sheet, modifier, use):
        return sentence(f"gains_equal.{family}", what=what, formula=measure)
    return _rated(sentence(f"gains.{family}", what=what, count=abs(amount)), sheet, modifier, use)


def _number_changed(sheet: Sheet, modifier: Modifier, ons: Sequence[str], use: Use) -> str:
    amount, change, on = modifier.amount, str(modifier.change), _touched(sheet, modifier, ons)
    if modifier.change is Change.DICE and modifier.on in _PLAIN_NUMBERS:
        change = "number"
    elif modifier.change is Change.PERCENT:
        change = _USUAL_PERCENTS.get(amount, change if amount % 100 else "multiplied")
    elif modifier.change is Change.CAP and amount <= 0:
        change = "no_dots"
    if f"raised.{change}" in TEMPLATES and (measure := _measure(sheet, modifier, use)):
        if amount > 0:
            return sentence(f"raised.{change}", on=on, formula=measure)
        return sentence(f"lowered.{change}", on=on, formula=measure)
    if f"amount_of.{change}" in TEMPLATES:
        share = _rated(
            sentence(f"amount_of.{change}", amount=amount, count=abs(amount)), sheet, modifier, use
        )
        return sentence("change_on", change=share, on=on)
    text = sentence(f"modifier.{change}", amount=amount, count=abs(amount), on=on, times=amount // 100)
    return _rated(text, sheet, modifier, use)


def _changes(sheet: Sheet, modifier: Modifier, ons: Sequence[str], use: Use) -> list[str]:
    """A quality or a gain begins with its verb. A change to a number has none."""
    if modifier.change is Change.QUALITY:
        return [words(Quality(on)) if on in set(Quality) else on for on in ons]
    if modifier.change is Change.GAIN:
        return [_gain(sheet, replace(modifier, on=on), use) for on in ons]
    return [_number_changed(sheet, modifier, ons, use)]


def duration(lasts: Lasts, count: int) -> str:
    return sentence(f"duration.{lasts}", count=count)


def _with_conditions(text: str, modifier: Modifier) -> str:
    if modifier.most:
        text = sentence("at_most", change=text, most=modifier.most)
    conditions = (
        words(modifier.at) if modifier.at in _RECURRING and modifier.to is not Aim.ATTACKER else "",
        sentence("as_fire") if modifier.fire else "",
        sentence("before_soak") if modifier.soakable and modifier.on in DAMAGE_GAINS else "",
        sentence("when_in_forms", forms=modifier.forms) if modifier.forms else "",
        words(modifier.moon or ""),
        f"({words(situation_name(modifier.when))})" if modifier.when else "",
    )
    for condition in filter(None, conditions):
        text = sentence("change_when", change=text, condition=condition)
    return sentence("avoidable", change=text) if modifier.avoidable else text


def goes_on(modifier: Modifier) -> bool:
    """Whether it works for as long as its use lasts, and not once or for a time of its own."""
    if modifier.change is Change.GAIN:
        return modifier.at in _RECURRING or modifier.to in MET_LATER
    return not modifier.lasts and modifier.on != RollTag.THIS_ROLL


def _clause(modifier: Modifier, use_lasts: str, *, on_a_botch_too: bool) -> _Clause:
    moment = sentence("failure_or_botch") if on_a_botch_too else words(modifier.at)
    leads = (
        "" if modifier.at in (Moment.SUCCESS, *_RECURRING) else moment,
        sentence("with_successes", count=modifier.at_least) if modifier.at_least else "",
    )
    own = duration(modifier.lasts, 1) if modifier.lasts and modifier.change is not Change.GAIN else ""
    return _Clause(
        listed([each for each in leads if each]), modifier.to, use_lasts if goes_on(modifier) else own
    )


def _alike(modifiers: Iterable[Modifier]) -> Iterator[tuple[Modifier, list[str], bool]]:
    """Those that differ only in what they are on, and whether a botch brings what a failure does."""
    alike: dict[tuple[Modifier, bool, bool], list[str]] = {}
    for each in modifiers:
        kind = each.on in _PLAIN_NUMBERS, each.on == RollTag.THIS_ROLL
        alike.setdefault((replace(each, on=""), *kind), []).append(each.on)
    for (shape, plain, this_roll), ons in alike.items():
        twin = {Moment.FAILURE: Moment.BOTCH, Moment.BOTCH: Moment.FAILURE}.get(shape.at)
        has_twin = twin is not None and alike.get((replace(shape, at=twin), plain, this_roll)) == ons
        if not (has_twin and shape.at is Moment.BOTCH):
            yield replace(shape, on=ons[0]), ons, has_twin


def _aimed(subject: str, changes: Sequence[_Told]) -> str:
    """Such as "the target loses a turn and has −1 die on every roll"."""
    deeds = [each.text for each in changes if each.has_verb]
    if numbers := [each.text for each in changes if not each.has_verb]:
        deeds.append(sentence("has_changes", changes=numbers))
    return sentence("aimed_at", subject=subject, changes=deeds)


def in_sentences(texts: Iterable[str]) -> str:
    """The first has no capital, and the last no full stop, so that they can stand in a longer line."""
    told = [text for text in texts if text]
    return ". ".join([*told[:1], *map(capitalised, told[1:])])


def describe_modifiers(
    sheet: Sheet, modifiers: Iterable[Modifier], use: Use = _ROLLED, use_lasts: str = ""
) -> str:
    """A sentence for each moment, target and duration, with the character's own first."""
    modifiers, subjects = list(modifiers), {aim: words(aim) for aim in Aim}
    if any(each.to is Aim.ATTACKER and each.at is not Moment.SUCCESS for each in modifiers):
        draws_blood = any(each.to is Aim.ATTACKER and each.at is Moment.WOUND for each in modifiers)
        subjects[Aim.ATTACKER] = sentence("attacker_who_wounds") if draws_blood else sentence("the_attacker")
    carriers = [each for each in modifiers if each.change is Change.QUALITY and each.on in _CARRIERS]
    if carriers and any(each.to is Aim.VICTIM for each in modifiers):
        modifiers = [each for each in modifiers if each not in carriers]
        subjects[Aim.VICTIM] = sentence("wounded_by", means=[sentence(f"carried.{m.on}") for m in carriers])
    clauses: dict[_Clause, list[_Told]] = {}
    for modifier, ons, has_twin in _alike(sorted(modifiers, key=lambda each: each.to is not Aim.SELF)):
        changes = clauses.setdefault(_clause(modifier, use_lasts, on_a_botch_too=has_twin), [])
        has_verb = modifier.change in (Change.QUALITY, Change.GAIN)
        changes += [
            _Told(_with_conditions(t, modifier), has_verb) for t in _changes(sheet, modifier, ons, use)
        ]
    told = []
    for (lead, aim, lasts), changes in clauses.items():
        body = "; ".join(each.text for each in changes) if aim is Aim.SELF else _aimed(subjects[aim], changes)
        told.append(listed([each for each in (lead, body, lasts) if each]))
    return in_sentences(told)
