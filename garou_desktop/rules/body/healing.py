"""Regeneration, waking and rest."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Moment, Quality
from garou_desktop.core.terms import Damage, Purpose, Track, Verdict
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.forms import is_changed
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action, out_of_range, take_action, unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import rage_rules

_REGENERATION_DIFFICULTY = _MEDITATION_DIFFICULTY = 8
_WAKING_DIFFICULTY = 4
_HEALED_IN_A_DAY_DOWN = 3  # a level every eight hours


def heal(actor: Actor, levels: int, order: Sequence[Damage] = health.WORST_FIRST) -> None:
    for kind in order:
        healed = min(levels, getattr(actor.status, kind))
        actor.set(**{kind.value: getattr(actor.status, kind) - healed})
        levels -= healed
    if health.room(actor):
        actor.set(standing=False)


@remembered
def _regeneration_order(actor: Actor) -> tuple[Damage, ...]:
    order: tuple[Damage, ...] = (Damage.LETHAL, Damage.BASHING)
    if has_quality(actor, Quality.REGENERATES_AGGRAVATED):
        order = health.WORST_FIRST
    return order[::-1] if actor.sheet.house_rules.regenerate_lightest_first else order


@remembered
def regenerates(actor: Actor) -> bool:
    return is_changed(actor) or has_quality(actor, Quality.REGENERATES_IN_ANY_FORM)


@remembered
def regeneration_pool(actor: Actor) -> Pool:
    return trait_pool(
        actor,
        ("stamina",),
        _REGENERATION_DIFFICULTY,
        purpose=Purpose.REGENERATION,
        action=False,
        wounds=False,
    )


class Regenerate(Action, frozen=True):
    """One level of bashing or lethal damage. In combat it takes a Stamina roll, once a turn."""

    id = "regenerate"
    in_combat: bool = True
    levels: int = 1  # given time

    def label(self, actor: Actor) -> Words:
        if self.in_combat:
            return super().label(actor)
        return say("regenerate_levels", count=min(self.levels, max(1, health.marked(actor))))

    def why_not(self, actor: Actor) -> Message | None:
        status = actor.status
        if self.levels <= 0 or not any(getattr(status, kind) for kind in _regeneration_order(actor)):
            return say("nothing_to_regenerate")
        return (
            unless(regenerates(actor), say("no_regeneration_in_breed_form"))
            or unless(health.fallen_to(actor) in (None, Damage.BASHING), say("too_far_gone"))
            or unless(not status.regeneration_stopped, say("regeneration_stopped"))
            or unless(not has_quality(actor, Quality.CANNOT_HEAL), say("wounds_will_not_close"))
            or unless(not (self.in_combat and status.tried_to_regenerate), say("once_a_turn_in_combat"))
        )

    def run(self, actor: Actor) -> None:
        if self.in_combat:
            actor.set(tried_to_regenerate=True)
        if self.in_combat and not has_quality(actor, Quality.REGENERATES_WITHOUT_A_ROLL):
            outcome = throw(actor, regeneration_pool(actor))
            if outcome.botch:
                actor.set(regeneration_stopped=True)
                actor.note(say("regeneration_stops"))
            if not outcome.successes:
                return
            actor.conclude(Verdict.HEALS)
        heal(actor, 1 if self.in_combat else self.levels, _regeneration_order(actor))


class Wake(Action, frozen=True):
    """Coming round after being knocked out by bashing damage."""

    id = "wake"

    def why_not(self, actor: Actor) -> Message | None:
        return (
            unless(health.fallen_to(actor) is Damage.BASHING, say("not_knocked_out"))
            or unless(health.room(actor), say("last_box_must_heal"))
            or unless(not actor.status.turn_lost, say("not_this_turn"))
        )

    def run(self, actor: Actor) -> None:
        difficulty = _WAKING_DIFFICULTY + health.marked(actor)
        pool = trait_pool(
            actor, ("stamina", "primal_urge"), difficulty, purpose=Purpose.WAKING, action=False, wounds=False
        )
        if throw(actor, pool).successes:
            actor.conclude(Verdict.AWAKE)
            actor.set(fallen_to=None)
        else:
            actor.set(turn_lost=True)


def mending(actor: Actor) -> Action:
    """What the body does by itself as a turn of a fight ends."""
    return Wake() if health.is_incapacitated(actor) and not Wake().why_not(actor) else Regenerate()


class Rest(Action, frozen=True):
    """A day of rest, and the waking from it."""

    id = "rest"

    def run(self, actor: Actor) -> None:
        if health.fallen_to(actor) in (Damage.LETHAL, Damage.AGGRAVATED):
            heal(actor, _HEALED_IN_A_DAY_DOWN, (Damage.BASHING, Damage.LETHAL))
            if not health.room(actor):
                heal(actor, 1)
        elif regenerates(actor):
            actor.set(**dict.fromkeys((kind.value for kind in _regeneration_order(actor)), 0))
            heal(actor, 1)
        elif health.marked(actor):
            heal(actor, 1, (Damage.BASHING,))
            actor.note(say("rested_in_breed_form"))
        if health.room(actor):
            actor.set(fallen_to=None)
        actor.set(regeneration_stopped=False, meditated=False, silver_put_away=0)
        tracks.add(actor, Track.WILLPOWER, 1)
        effects.end_day(actor)
        actor.note(say("day_passes"))


class Meditate(Action, frozen=True):
    """Regains a point of Gnosis for each success, and at most one for each hour."""

    id = "meditate"
    hours: int = 1

    def build(self, actor: Actor) -> Pool:
        return trait_pool(actor, ("wits", "enigmas"), _MEDITATION_DIFFICULTY, purpose=Purpose.MEDITATION)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            out_of_range(say("meditation_in_hours"), self.hours, 1, tracks.MAX_PERMANENT)
            or unless(actor.status.gnosis < tracks.highest(actor, Track.GNOSIS), say("gnosis_full"))
            or unless(not actor.status.meditated, say("once_a_day"))
            or health.why_no_action(actor)
            or why_not_traits(actor, ("wits", "enigmas"))
            or self.build(actor).why_not()
        )

    def run(self, actor: Actor) -> None:
        take_action(actor)
        actor.set(meditated=True)
        tracks.add(actor, Track.GNOSIS, min(self.hours, attempt(actor, self.build(actor)).successes))


class NewStory(Action, frozen=True):
    id = "new_story"
    moments = (Moment.NEW_STORY,)

    def run(self, actor: Actor) -> None:
        actor.note(say("new_story_begins"))
        tracks.set_track(actor, Track.WILLPOWER, max(actor.status.willpower, actor.sheet.permanent_willpower))
        tracks.set_track(actor, Track.RAGE, rage_rules(actor).after_new_story(actor))
