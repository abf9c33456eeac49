"""Items, uses, weapons and effects in words, for the window and the printed sheet alike."""

from collections.abc import Iterable

from msgspec.structs import replace

from garou_desktop.content.translated import translated
from garou_desktop.core import formulas
from garou_desktop.core.formulas import Formula
from garou_desktop.core.items import Item, Weapon
from garou_desktop.core.modifiers import OF_THE_ROLL, Effect, Lasts
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Auspice, Breed, Track
from garou_desktop.core.uses import TOUCH, Takes, Use
from garou_desktop.rules.character import item_uses, lineage
from garou_desktop.rules.character.modifiers import multiplied
from garou_desktop.rules.character.tracks import MAX_PERMANENT
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.text import wording
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.formulas import formula_text, rate_of
from garou_desktop.text.modifiers import (
    describe_modifiers,
    duration,
    goes_on,
    in_sentences,
    trait_or_stand_in,
)
from garou_desktop.text.wording import capitalised, sentence, words


def _points(use: Use, track: Track) -> str:
    least, varying = item_uses.least_costs(use)[track], item_uses.open_cost(use)
    if not varying or varying[0] is not track:
        return sentence("cost", points=least, track=track) if least else ""
    if isinstance(varying[1], int) and varying[1] < MAX_PERMANENT:
        return sentence("cost_range", least=least, most=varying[1], track=track)
    return (
        sentence("cost_or_more", least=least, track=track)
        if least
        else sentence("cost_if_wished", track=track)
    )


def describe_cost(use: Use) -> str:
    """Such as "1 Rage, a full turn". Empty if it costs nothing."""
    costs = [_points(use, track) for track in Track]
    if use.fuel:
        costs.append(sentence("cost_in_fuel", count=use.fuel))
    if use.takes is not Takes.AN_ACTION:
        costs.append(sentence("a_full_turn") if use.takes is Takes.THE_TURN else sentence("reflexive"))
    if use.once_a_scene:
        costs.append(sentence("use_once_a_scene"))
    if use.times_a_scene:
        costs.append(sentence("use_times_a_scene", count=use.times_a_scene))
    if use.answers:
        costs.append(sentence("use_answers", attack=use.answers))
    if use.once:
        costs.append(sentence("use_once"))
    if use.forms:
        costs.append(sentence("use_only_in", forms=use.forms))
    if use.moon:
        costs.append(sentence("use_only_under", moon=use.moon))
    return ", ".join(filter(None, costs))


def describe_pool(sheet: Sheet, ids: Iterable[str]) -> str:
    return sentence("pool", traits=[trait_or_stand_in(sheet, id) for id in ids])


def _roll(sheet: Sheet, use: Use, ids: Iterable[str], difficulty: Formula) -> str:
    pool = describe_pool(sheet, ids)
    if isinstance(difficulty, int):
        return sentence("pool_and_difficulty", pool=pool, difficulty=difficulty)
    if difficulty == formulas.MOON:
        return sentence("pool_by_the_moon", pool=pool)
    if difficulty == formulas.ASKED:
        return sentence("pool_at_asked", pool=pool)
    return sentence("pool_against", pool=pool, against=formula_text(sheet, use, difficulty))


def describe_roll(sheet: Sheet, use: Use) -> str:
    """Such as "Stamina + Survival, difficulty 6". Empty if there is no roll."""
    if not use.pool:
        return ""
    text = _roll(sheet, use, use.pool, use.difficulty or DEFAULT_DIFFICULTY)
    return capitalised(sentence("needs_successes", roll=text, count=use.needed) if use.needed > 1 else text)


def _duration_of(sheet: Sheet, use: Use) -> str:
    if use.tiers and all(tier.lasts for tier in use.tiers):
        return sentence("duration_by_tier")
    count = use.turns if use.lasts is Lasts.TURNS else use.count
    if isinstance(count, str) and f"duration_by.{use.lasts}" in TEMPLATES:
        if rate := rate_of(count):
            span = sentence(f"span.{use.lasts}", count=rate.amount)
            if rate.name == formulas.PAID:
                return sentence("per_point", change=span)
            return sentence("per_success", change=span, count=1)
        return sentence(f"duration_by.{use.lasts}", formula=formula_text(sheet, use, count))
    return duration(use.lasts, count if isinstance(count, int) else 1)


def describe_reach(sheet: Sheet, use: Use) -> str:
    targets = [sentence(f"use_on.{creature}") for creature in use.only_on]
    limits = [sentence("use_only_on", targets=targets)] if targets else []
    if use.not_on:
        limits.append(sentence("use_not_on", targets=[sentence(f"use_on.{each}") for each in use.not_on]))
    if use.only_the_wyrm:
        limits.append(sentence("use_only_on", targets=[sentence("use_on.wyrm")]))
    if isinstance(use.range, str):
        limits.append(sentence("use_range_by", formula=formula_text(sheet, use, use.range)))
    elif use.range:
        limits.append(
            sentence("use_by_touch") if use.range <= TOUCH else sentence("use_range", yards=use.range)
        )
    return ", ".join(limits)


def describe_duration(sheet: Sheet, use: Use) -> str:
    """Such as "for the scene". Empty if it leaves nothing in force."""
    return _duration_of(sheet, use) if use.lingers or any(map(goes_on, use.modifiers)) else ""


def describe_resistance(sheet: Sheet, use: Use) -> str:
    """The target's roll. Empty if there is none."""
    return _roll(sheet, use, use.resisting_pool, use.resisted_at) if use.resisted_at else ""


def describe_outcome(sheet: Sheet, use: Use) -> str:
    """What a use does, and for how long. Empty if the app has nothing to apply."""
    lasts = _duration_of(sheet, use)
    told = [describe_modifiers(sheet, use.modifiers, use, lasts)]
    stays = use.lingers or any(modifier.at not in OF_THE_ROLL for modifier in use.modifiers)
    if stays and not any(map(goes_on, use.modifiers)):
        told.append(sentence("it_lasts", duration=lasts))
    if use.adds_up:
        told.append(sentence("use_adds_up"))
    text = in_sentences(told)
    if text and (limits := describe_reach(sheet, use)):
        text = sentence("change_when", change=text, condition=f"({limits})")
    if text and use.resisted_at:
        text = sentence("resisted", effect=text, roll=describe_resistance(sheet, use))
    return text


def time_left(effect: Effect) -> str:
    if effect.lasts is Lasts.ONE_ATTACK:
        return duration(effect.lasts, effect.count)
    return duration(Lasts.TURNS if effect.turns else effect.lasts, effect.turns or effect.count)


def describe_weapon(weapon: Weapon) -> str:
    """Such as "difficulty 6, Strength +2 aggravated, silver"."""
    bonus = f" {wording.signed(weapon.damage)}" if weapon.damage else ""
    dice = sentence("trait.strength") + bonus if weapon.adds_strength else wording.dice(weapon.damage)
    facts = [sentence("weapon", difficulty=weapon.difficulty, dice=dice, kind=weapon.kind)]
    extras = {"silver": weapon.silver, "range": weapon.range, "rate": weapon.rate, "rounds": weapon.rounds}
    return ", ".join(
        facts + [sentence(f"weapon.{key}", count=number) for key, number in extras.items() if number]
    )


def describe_standing(sheet: Sheet, item: Item) -> list[str]:
    """What an item is and does without being used."""
    own = [
        multiplied(m, lambda name: item.level, 0) if m.times == formulas.LEVEL else m for m in item.modifiers
    ]
    return [describe_weapon(item.weapon) if item.weapon else "", describe_modifiers(sheet, own)]


def usable(item: Item) -> list[Use]:
    return item_uses.uses_of(item) if item_uses.can_be_used(item) else []


def worded_use(item: Item, use: Use) -> Use:
    """One of its uses, with the catalogue's texts in the player's language."""

    def said(text: str) -> str:
        return words(item.wording(text))

    asks = use.asks and replace(use.asks, label=said(use.asks.label), hint=said(use.asks.hint))
    tiers = tuple(replace(tier, text=said(tier.text)) for tier in use.tiers)
    return replace(use, name=said(use.name), asks=asks, tiers=tiers)


def worded_uses(item: Item) -> list[Use]:
    return [worded_use(item, use) for use in usable(item)]


def about(item: Item) -> str:
    """What its entry says of it. This keeps any line breaks, which `words` would take out."""
    return translated(item.wording(item.about))


def describe_item(sheet: Sheet, item: Item, between: str = ". ") -> str:
    """All of an item's mechanics, without the catalogue's words or the player's."""
    facts = describe_standing(sheet, item)
    for use in worded_uses(item):
        told = filter(None, (describe_cost(use), describe_roll(sheet, use), describe_outcome(sheet, use)))
        facts.append(": ".join(filter(None, (use.name, " · ".join(told)))))
    return between.join(capitalised(fact) for fact in facts if fact)


def is_told_by_its_entry(item: Item) -> bool:
    """Whether the catalogue's words still say what it does, which they may not once it has been edited."""
    return bool(item.about) and item.revision == item.fingerprint


def describe_price(sheet: Sheet, item: Item) -> str:
    """The cost and the roll of its first use, and its numbers as a weapon."""
    facts = [sentence("rite_of_kind", kind=item.rite) if item.rite else ""]
    facts += [describe_weapon(item.weapon)] if item.weapon else []
    for use in worded_uses(item)[:1]:
        facts += [] if use.once else [describe_cost(use), describe_roll(sheet, use)]
    return " · ".join(capitalised(fact) for fact in facts if fact)


def describe_points(item: Item) -> str:
    """The points that its first use costs, such as "1 Gnosis". Empty if it costs none."""
    return ", ".join(filter(None, (_points(use, track) for use in usable(item)[:1] for track in Track)))


def in_brief(sheet: Sheet, item: Item) -> str:
    """As `summary`, for a row that shows the cost and the dice already."""
    if not is_told_by_its_entry(item):
        return "\n".join(summary(sheet, item))
    told = [describe_weapon(item.weapon)] if item.weapon else []
    for use in worded_uses(item)[:1]:
        is_rolled = use.pool and not item_uses.is_activation(item, 0)
        told.append(sentence("roll_pool", pool=describe_pool(sheet, use.pool)) if is_rolled else use.name)
    return ". ".join([*(capitalised(each) for each in told if each), about(item)])


def summary(sheet: Sheet, item: Item) -> list[str]:
    """The lines that say what an item does, as briefly as is true."""
    mechanics = describe_price(sheet, item) if is_told_by_its_entry(item) else describe_item(sheet, item)
    return [line for line in (mechanics, about(item)) if line]


def describe_teacher(id: str) -> str:
    """The name of a breed, an auspice or a tribe, as a Gift's sources give it."""
    term = next((each for each in (*Breed, *Auspice) if each == id), None)
    return words(term or lineage.tribe_name(id))
