"""Builds a character's pools, with every part named."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.house_rules import Botch
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Quality
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Frenzy, Group, Purpose, Track
from garou_desktop.core.trait_ids import BACKGROUNDS
from garou_desktop.rules.character import health, modifiers, sight, silver, tracks, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.character.modifiers import Held
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, Outcome, house_scoring
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.triggers import suggest


def build_pool(
    actor: Actor,
    purpose: Purpose,
    parts: Sequence[Part],
    tags: Sequence[str],
    difficulty: int = DEFAULT_DIFFICULTY,
    difficulty_parts: Sequence[Part] = (),
    *,
    label: Words = "",
    specialty: bool = False,
    bought: int = 0,
) -> Pool:
    """The given parts, joined by every modifier that touches one of the tags."""
    dice, harder = list(parts), list(difficulty_parts)
    free: list[Part] = []
    last: list[Held] = []  # these work on the sum of the rest
    if in_force := modifiers.in_force(actor):
        for tag in dict.fromkeys(tags):
            for held in in_force.get(tag, ()):
                modifier = held.modifier
                if modifier.but and any(spared in tags for spared in modifier.but):
                    continue
                if modifier.change is Change.DICE:
                    dice.append(held.part())
                elif modifier.change is Change.DIFFICULTY:
                    harder.append(held.part())
                elif modifier.change is Change.SUCCESSES and modifier.amount > 0:
                    free.append(held.part())
                    bought += modifier.amount
                elif modifier.change is Change.FAILS or (
                    modifier.change is Change.PERCENT and not traits.group_of(actor.sheet, tag)
                ):
                    last.append(held)
    for held in last:
        so_far = max(0, sum([part.amount for part in dice]))
        percent = 0 if held.modifier.change is Change.FAILS else max(0, held.modifier.amount)
        dice.append(replace(held.part(), amount=so_far * percent // 100 - so_far))
    difficulty += sum([part.amount for part in harder])
    scoring = house_scoring(actor.sheet.house_rules, difficulty, specialty=specialty, bought=bought)
    return Pool(
        purpose, label or purpose.message, tuple(dice), scoring, tuple(harder), success_parts=tuple(free)
    )


def without_botch(pool: Pool, *, ones_cancel: bool | None = None) -> Pool:
    """For soak, damage and Rage, where a botch has no meaning. Its 1s work as before, unless told."""
    if ones_cancel is None:
        ones_cancel = pool.scoring.ones_cancel
    return replace(pool, scoring=replace(pool.scoring, ones_cancel=ones_cancel, botch=Botch.NEVER))


def damage_pool(
    actor: Actor, purpose: Purpose, parts: Sequence[Part], tags: Sequence[str] = (), label: Words = ""
) -> Pool:
    pool = build_pool(actor, purpose, parts, tags, label=label)
    return without_botch(pool, ones_cancel=actor.sheet.house_rules.ones_cancel_damage)


def name_of_pool(sheet: Sheet, ids: Sequence[str]) -> Message:
    return say("pool", traits=[traits.name_of(sheet, id) for id in ids])


def why_not_traits(actor: Actor, ids: Sequence[str]) -> Message | None:
    if not 1 <= len(ids) <= 2 or len(set(ids)) < len(ids):
        return say("one_or_two_traits")
    for id in ids:
        if id in tracks.TRACK_IDS:
            if len(ids) > 1:
                return say("rolled_alone", track=Track(id))
            return tracks.why_not_use(actor, Track(id))
        group = traits.group_of(actor.sheet, id)
        if group is None and id not in BACKGROUNDS:
            return traits.no_such_trait(id)
        if group is Group.KNOWLEDGES and not (traits.rating(actor, id) or _needs_no_training(actor)):
            return say("untrained_knowledge", trait=traits.name_of(actor.sheet, id))
    return None


def _needs_no_training(actor: Actor) -> bool:
    return modifiers.has_quality(actor, Quality.NEEDS_NO_TRAINING) or not anatomy(actor).has_traits


def _untrained(actor: Actor, group: Group | None) -> int:
    """The difficulty added for an Ability with no dots."""
    return int(group is Group.SKILLS) if not _needs_no_training(actor) else 2 * (group is Group.KNOWLEDGES)


def has_specialty_dots(actor: Actor, ids: Sequence[str]) -> bool:
    """A specialty needs the dots that the table asks for, not counting what a form adds (T8)."""
    return any(traits.may_specialise(actor.sheet, id) for id in ids)


def why_no_specialty(actor: Actor, ids: Sequence[str]) -> Message | None:
    if has_specialty_dots(actor, ids):
        return None
    return say("too_few_dots_for_a_specialty", count=actor.sheet.house_rules.specialty_dots)


def specialties_of(actor: Actor, ids: Sequence[str]) -> list[str]:
    """The specialties written on those of the traits that have the dots for one."""
    sheet = actor.sheet
    return [each for id in ids if traits.may_specialise(sheet, id) for each in traits.specialties(sheet, id)]


def willpower_gives(actor: Actor) -> Message:
    """What a point of Willpower adds to a roll at this table."""
    house = actor.sheet.house_rules
    if house.willpower_as_dice:
        return say("willpower_gives_dice", count=house.willpower_dice)
    return say("willpower_gives_a_sure_success") if house.ones_cancel else say("willpower_gives_a_success")


def haste(actor: Actor) -> list[Part]:
    """What more Rage actions than the body can keep up with add to the difficulty of each."""
    if not actor.status.extra_actions:
        return []
    speed = traits.rating(actor, "dexterity")
    if actor.status.frenzy is Frenzy.NONE:
        speed = min(speed, traits.rating(actor, "wits"))
    penalty = rage_rules(actor).haste_penalty(actor, speed)
    return [Part(say("too_fast"), penalty)] if penalty else []


def trait_pool(
    actor: Actor,
    ids: Sequence[str],
    difficulty: int = DEFAULT_DIFFICULTY,
    *,
    purpose: Purpose = Purpose.OTHER,
    label: Words = "",
    tags: Sequence[str] = (),
    extra: Sequence[Part] = (),
    harder: Sequence[Part] = (),
    action: bool = True,
    wounds: bool = True,
    specialty: bool = False,
    willpower: bool = False,
    bought: int = 0,
    among_garou: bool = False,
) -> Pool:
    """One or two Attributes and Abilities, or Willpower or Gnosis alone.

    `willpower` is a point spent on the roll, and `bought` the successes that come from anything else.
    """
    sheet, form = actor.sheet, actor.status.form
    parts: list[Part] = []
    all_tags, harder = [*ids, *tags], [*harder, *((*haste(actor), *sight.hindrance(actor)) if action else ())]
    for id in ids:
        if id in tracks.TRACK_IDS:
            wounds = False
            parts += tracks.rating_parts(actor, Track(id))
            if id == Track.GNOSIS and (lost := silver.penalty(actor)):
                parts.append(Part(say("silver"), -lost))
            continue
        rating = traits.rating_parts(actor, id, among_garou=among_garou)
        group = traits.group_of(sheet, id)
        parts += rating
        all_tags += ("any", group or "")
        if rating and not sum([part.amount for part in rating]) and (added := _untrained(actor, group)):
            harder.append(Part(say("untrained"), added))
    if "perception" in ids and (keener := SHAPES[form].perception_difficulty):
        harder.append(Part(form.message, keener))
    if Group.SOCIAL in all_tags and (penalty := rage_rules(actor).social_penalty(actor)):
        parts.append(Part(say("beast_within"), -penalty))
    parts += extra
    if willpower and sheet.house_rules.willpower_as_dice:
        parts.append(Part(say("willpower_spent"), sheet.house_rules.willpower_dice))
    elif willpower:
        bought += 1
    if wounds:
        parts += health.wound_parts(actor)
    if purpose is Purpose.OTHER:
        label = label or name_of_pool(sheet, ids)
    pool = build_pool(
        actor, purpose, parts, all_tags, difficulty, harder, label=label, specialty=specialty, bought=bought
    )
    return replace(pool, specialties=tuple(specialties_of(actor, ids))) if specialty else pool


def attempt(actor: Actor, pool: Pool) -> Outcome:
    """Throw a pool whose botch is a cause for Rage."""
    outcome = throw(actor, pool)
    if outcome.botch:
        suggest(actor, "botched")
    return outcome
