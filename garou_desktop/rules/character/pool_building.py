"""Builds a character's pools, with every part named."""

from collections.abc import Sequence

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.house_rules import Botch
from garou_desktop.core.items import Change
from garou_desktop.core.terms import Frenzy, Group, Track
from garou_desktop.rules.character import health, modifiers, silver, tracks, traits
from garou_desktop.rules.character.forms import SHAPES
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY, Outcome, house_scoring
from garou_desktop.rules.rage import rage_rules
from garou_desktop.rules.rage.triggers import suggest


def build_pool(
    actor: Actor,
    label: str,
    parts: Sequence[Part],
    tags: Sequence[str],
    difficulty: int = DEFAULT_DIFFICULTY,
    difficulty_parts: Sequence[Part] = (),
    *,
    specialty: bool = False,
    bought: int = 0,
) -> Pool:
    """The given parts, joined by every modifier that touches one of the tags."""
    dice, harder = list(parts), list(difficulty_parts)
    free: list[Part] = []
    if in_force := modifiers.in_force(actor):
        for tag in dict.fromkeys(tags):
            for name, modifier in in_force.get(tag, ()):
                if modifier.change is Change.DICE:
                    dice.append(Part(name, modifier.amount))
                elif modifier.change is Change.DIFFICULTY:
                    harder.append(Part(name, modifier.amount))
                elif modifier.change is Change.SUCCESSES and modifier.amount > 0:
                    free.append(Part(name, modifier.amount))
                    bought += modifier.amount
    difficulty += sum([part.amount for part in harder])
    scoring = house_scoring(actor.sheet.house_rules, difficulty, specialty=specialty, bought=bought)
    return Pool(label, tuple(dice), scoring, tuple(harder), success_parts=tuple(free))


def without_botch(pool: Pool, *, ones_cancel: bool = True) -> Pool:
    """For soak, damage and Rage, where a botch has no meaning."""
    return replace(pool, scoring=replace(pool.scoring, ones_cancel=ones_cancel, botch=Botch.NEVER))


def damage_pool(actor: Actor, label: str, parts: Sequence[Part], tags: Sequence[str] = ()) -> Pool:
    pool = build_pool(actor, label, parts, tags)
    return without_botch(pool, ones_cancel=actor.sheet.house_rules.ones_cancel_damage)


def why_not_traits(actor: Actor, ids: Sequence[str]) -> str | None:
    if not 1 <= len(ids) <= 2 or len(set(ids)) < len(ids):
        return "A pool is one trait, or two different ones."
    for id in ids:
        if id in tracks.TRACK_IDS:
            if len(ids) > 1:
                return f"{Track(id).label} is rolled alone."
            return rage_rules(actor).why_not_use(actor, Track(id))
        group = traits.group_of(actor.sheet, id)
        if group is None:
            return f"This sheet has no trait called {id}."
        if group is Group.KNOWLEDGES and not traits.rating(actor, id):
            return f"{traits.name_of(actor.sheet, id)} is a Knowledge, and can't be rolled untrained."
    return None


def has_specialty_dots(actor: Actor, ids: Sequence[str]) -> bool:
    """T8. The dots count, not what a form adds."""
    return any(traits.trait(actor.sheet, id).dots >= traits.SPECIALTY_DOTS for id in ids)


def _haste(actor: Actor) -> list[Part]:
    if not actor.status.extra_actions:
        return []
    speed = traits.rating(actor, "dexterity")
    if actor.status.frenzy is Frenzy.NONE:
        speed = min(speed, traits.rating(actor, "wits"))
    penalty = rage_rules(actor).haste_penalty(actor, speed)
    return [Part("Too fast", penalty)] if penalty else []


def trait_pool(
    actor: Actor,
    ids: Sequence[str],
    difficulty: int = DEFAULT_DIFFICULTY,
    *,
    label: str = "",
    tags: Sequence[str] = (),
    extra: Sequence[Part] = (),
    harder: Sequence[Part] = (),
    action: bool = True,
    wounds: bool = True,
    specialty: bool = False,
    bought: int = 0,
    among_garou: bool = False,
) -> Pool:
    """One or two Attributes and Abilities, or Willpower or Gnosis alone."""
    sheet, form = actor.sheet, actor.status.form
    parts: list[Part] = []
    all_tags, harder = [*ids, *tags], [*harder, *(_haste(actor) if action else ())]
    for id in ids:
        if id in tracks.TRACK_IDS:
            wounds = False
            parts.append(Part(Track(id).label, tracks.permanent(actor, Track(id))))
            if id == Track.GNOSIS and (lost := silver.penalty(actor)):
                parts.append(Part("Silver", -lost))
            continue
        rating = traits.rating_parts(actor, id, among_garou=among_garou)
        group = traits.group_of(sheet, id)
        parts += rating
        all_tags += ("any", group or "")
        if group is Group.SKILLS and not sum([part.amount for part in rating]):
            harder.append(Part("Untrained", 1))
    if "perception" in ids and (keener := SHAPES[form].perception_difficulty):
        harder.append(Part(form.label, keener))
    if Group.SOCIAL in all_tags and (penalty := rage_rules(actor).social_penalty(actor)):
        parts.append(Part("Beast Within", -penalty))
    parts += extra
    if wounds:
        parts += health.wound_parts(actor)
    label = label or " + ".join(traits.name_of(sheet, id) for id in ids)
    return build_pool(actor, label, parts, all_tags, difficulty, harder, specialty=specialty, bought=bought)


def attempt(actor: Actor, pool: Pool) -> Outcome:
    """Throw a pool whose botch is a cause for Rage."""
    outcome = throw(actor, pool)
    if outcome.botch:
        suggest(actor, "botched")
    return outcome
