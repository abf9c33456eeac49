"""Regeneration, waking and rest."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Damage, Track
from garou_desktop.rules.character import health, tracks
from garou_desktop.rules.character.forms import is_changed
from garou_desktop.rules.character.modifiers import Quality, has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool, why_not_traits
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import Action, out_of_range, unless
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


def _regeneration_order(actor: Actor) -> tuple[Damage, ...]:
    order = (Damage.LETHAL, Damage.BASHING)
    return order[::-1] if actor.sheet.house_rules.regenerate_lightest_first else order


def regeneration_pool(actor: Actor) -> Pool:
    return trait_pool(
        actor, ("stamina",), _REGENERATION_DIFFICULTY, label="Regeneration", action=False, wounds=False
    )


class Regenerate(Action, frozen=True):
    """One level of bashing or lethal damage. In combat it takes a Stamina roll, once a turn."""

    id = "regenerate"
    in_combat: bool = True

    def why_not(self, actor: Actor) -> str | None:
        status = actor.status
        return (
            unless(status.bashing or status.lethal, "There is no bashing or lethal damage to regenerate.")
            or unless(is_changed(actor), "Only a metis regenerates in breed form.")
            or unless(health.fallen_to(actor) in (None, Damage.BASHING), "Too far gone: only rest heals now.")
            or unless(not status.regeneration_stopped, "A botch stopped regeneration until the next rest.")
            or unless(not has_quality(actor, Quality.CANNOT_HEAL), "These wounds won't close yet.")
            or unless(not (self.in_combat and status.tried_to_regenerate), "Once a turn in combat.")
        )

    def run(self, actor: Actor) -> None:
        if self.in_combat:
            actor.set(tried_to_regenerate=True)
            outcome = throw(actor, regeneration_pool(actor))
            if outcome.botch:
                actor.set(regeneration_stopped=True)
                actor.note("Regeneration stops until the Garou rests.")
            if not outcome.successes:
                return
            actor.draft.conclude("a level heals")
        heal(actor, 1, _regeneration_order(actor))


class Wake(Action, frozen=True):
    """Coming round after being knocked out by bashing damage."""

    id = "wake"

    def label(self, actor: Actor) -> str:
        return "Try to wake"

    def why_not(self, actor: Actor) -> str | None:
        return (
            unless(health.fallen_to(actor) is Damage.BASHING, "Only someone knocked out can try to wake.")
            or unless(health.room(actor), "The last health box must heal first.")
            or unless(not actor.status.turn_lost, "Not this turn.")
        )

    def run(self, actor: Actor) -> None:
        difficulty = _WAKING_DIFFICULTY + health.marked(actor)
        pool = trait_pool(
            actor, ("stamina", "primal_urge"), difficulty, label="Waking", action=False, wounds=False
        )
        if throw(actor, pool).successes:
            actor.draft.conclude("awake")
            actor.set(fallen_to=None)
        else:
            actor.set(turn_lost=True)


class Rest(Action, frozen=True):
    """A day of rest, and the waking from it."""

    id = "rest"

    def label(self, actor: Actor) -> str:
        return "Rest for a day"

    def run(self, actor: Actor) -> None:
        if health.fallen_to(actor) in (Damage.LETHAL, Damage.AGGRAVATED):
            heal(actor, _HEALED_IN_A_DAY_DOWN, (Damage.BASHING, Damage.LETHAL))
            if not health.room(actor):
                heal(actor, 1)
        elif is_changed(actor):
            actor.set(bashing=0, lethal=0)
            heal(actor, 1)
        elif health.marked(actor):
            heal(actor, 1, (Damage.BASHING,))
            actor.note("Breed form doesn't regenerate. Rest in another form to heal.")
        if health.room(actor):
            actor.set(fallen_to=None)
        actor.set(regeneration_stopped=False, meditated=False, silver_put_away=0)
        tracks.add(actor, Track.WILLPOWER, 1)
        effects.end_day(actor)
        actor.note("A day passes.")


class Meditate(Action, frozen=True):
    """Regains a point of Gnosis for each success, and at most one for each hour."""

    id = "meditate"
    hours: int = 1

    def build(self, actor: Actor) -> Pool:
        return trait_pool(actor, ("wits", "enigmas"), _MEDITATION_DIFFICULTY, label="Meditation")

    def why_not(self, actor: Actor) -> str | None:
        return (
            out_of_range("Meditation, in hours,", self.hours, 1, tracks.MAX_PERMANENT)
            or unless(actor.status.gnosis < actor.sheet.permanent_gnosis, "Gnosis is full.")
            or unless(not actor.status.meditated, "Once a day.")
            or health.why_no_action(actor)
            or why_not_traits(actor, ("wits", "enigmas"))
            or self.build(actor).why_not()
        )

    def run(self, actor: Actor) -> None:
        actor.set(meditated=True, acted=True)
        tracks.add(actor, Track.GNOSIS, min(self.hours, attempt(actor, self.build(actor)).successes))


class NewStory(Action, frozen=True):
    id = "new_story"

    def run(self, actor: Actor) -> None:
        actor.note("A new story begins.")
        tracks.set_track(actor, Track.WILLPOWER, actor.sheet.permanent_willpower)
        tracks.set_track(actor, Track.RAGE, rage_rules(actor).after_new_story(actor))
