"""Modifiers in words."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from garou_desktop.core import formulas
from garou_desktop.core.modifiers import (
    CHOSEN,
    HEALTH,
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
from garou_desktop.text.wording import listed, sentence, words

_PLAIN_NUMBERS = (
    RollTag.INITIATIVE, RollTag.GLORY_AWARD, RollTag.HONOR_AWARD, RollTag.WISDOM_AWARD, RollTag.DELIRIUM,
)  # fmt: skip
_USUAL_PERCENTS = {200: "doubled", 50: "halved"}
_ROLLED = Use(pool=(CHOSEN,))  # stands in where a modifier belongs to no use


def trait_or_stand_in(sheet: Sheet, id: str) -> str:
    """The name of a trait, or of what stands where one would."""
    if id in (CHOSEN, HEALTH):
        return sentence("the_chosen_trait") if id == CHOSEN else sentence("health_track")
    return trait_name(sheet, id)


def _rolls(sheet: Sheet, tag: str) -> str:
    if f"rolls_of.{tag}" in TEMPLATES:
        return sentence(f"rolls_of.{tag}")
    return words(RollTag(tag)) if tag in set(RollTag) else trait_or_stand_in(sheet, tag)


def _gain(modifier: Modifier) -> str:
    on, amount = modifier.on, modifier.amount
    if on not in set(Gain):
        return on
    kind = DAMAGE_GAINS.get(on)
    text = sentence(f"gains.{on}", amount=amount, count=amount)
    if kind and modifier.as_dice:
        text = sentence("damage_in_dice", count=amount, kind=kind)
    return sentence("soakable", change=text) if kind and modifier.soakable else text


def _change(sheet: Sheet, modifier: Modifier, ons: Sequence[str]) -> str:
    amount, change = modifier.amount, str(modifier.change)
    if modifier.change is Change.QUALITY:
        return listed([words(Quality(on)) if on in set(Quality) else on for on in ons])
    if modifier.change is Change.GAIN:
        return listed([_gain(replace(modifier, on=on)) for on in ons], "and")
    if modifier.change is Change.DICE and modifier.on in _PLAIN_NUMBERS:
        change = "number"
    elif modifier.change is Change.PERCENT:
        change = _USUAL_PERCENTS.get(amount, change if amount % 100 else "multiplied")
    name = trait_or_stand_in if modifier.change in (Change.DOTS, Change.CAP, Change.BOXES) else _rolls
    if RollTag.ANY in ons and set(ons) >= TRACK_IDS:
        ons = [on for on in ons if on not in TRACK_IDS]
    on = listed([name(sheet, each) for each in ons], "and")
    text = sentence(f"modifier.{change}", amount=amount, count=abs(amount), on=on, times=amount // 100)
    spared = [_rolls(sheet, tag) for tag in modifier.but]
    return sentence("except_on", change=text, rolls=spared) if spared else text


def _multiplied(text: str, sheet: Sheet, modifier: Modifier, use: Use) -> str:
    """A change, and what multiplies it. With no roll, that is the points paid."""
    if modifier.times == formulas.PAID or (modifier.per == 1 and not (use.pool or modifier.times)):
        text = sentence("per_point", change=text)
    elif modifier.times not in ("", formulas.SUCCESSES):
        formula = formula_text(sheet, use, modifier.times)
        text = sentence("times_formula", change=text, formula=formula, count=max(1, modifier.per))
    elif modifier.per or modifier.times:
        text = sentence("per_success", change=text, count=max(1, modifier.per))
    if modifier.most:
        text = sentence("at_most", change=text, most=modifier.most)
    return sentence("with_successes", change=text, count=modifier.at_least) if modifier.at_least else text


def duration(lasts: Lasts, count: int) -> str:
    return sentence(f"duration.{lasts}", count=count)


def _with_conditions(text: str, modifier: Modifier, *, on_a_botch_too: bool) -> str:
    if modifier.forms:
        text = sentence("change_in_forms", change=text, forms=modifier.forms)
    moment = sentence("failure_or_botch") if on_a_botch_too else words(modifier.at)
    conditions = (
        moment if modifier.at is not Moment.SUCCESS else "",
        words(modifier.moon or ""),
        f"({words(situation_name(modifier.when))})" if modifier.when else "",
        duration(modifier.lasts, 1) if modifier.lasts and modifier.change is not Change.GAIN else "",
    )
    for condition in filter(None, conditions):
        text = sentence("change_when", change=text, condition=condition)
    return sentence("avoidable", change=text) if modifier.avoidable else text


def describe_modifiers(sheet: Sheet, modifiers: Iterable[Modifier], use: Use = _ROLLED) -> str:
    """Those that differ only in what they are on are told together, as are those for the same people."""
    alike: dict[tuple[Modifier, bool], list[str]] = {}
    for modifier in modifiers:
        alike.setdefault((replace(modifier, on=""), modifier.on in _PLAIN_NUMBERS), []).append(modifier.on)
    told: dict[Aim, list[str]] = {}
    for (shape, plain), ons in alike.items():
        twin = {Moment.FAILURE: Moment.BOTCH, Moment.BOTCH: Moment.FAILURE}.get(shape.at)
        has_twin = twin is not None and alike.get((replace(shape, at=twin), plain)) == ons
        if not (has_twin and shape.at is Moment.BOTCH):
            modifier = replace(shape, on=ons[0])
            text = _multiplied(_change(sheet, modifier, ons), sheet, modifier, use)
            told.setdefault(shape.to, []).append(_with_conditions(text, modifier, on_a_botch_too=has_twin))
    own = told.pop(Aim.SELF, [])
    return "; ".join([*own, *(f"{words(aim)}: {'; '.join(texts)}" for aim, texts in told.items())])
