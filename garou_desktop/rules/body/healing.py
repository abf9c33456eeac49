"""Regeneration, waking and rest."""

from collections.abc import Sequence

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Damage, Track
from garou_desktop.rules import tracks
from garou_desktop.rules.action import Action, out_of_range, unless
from garou_desktop.rules.body import health
from garou_desktop.rules.body.forms import is_changed
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.pool_building import trait_pool, why_not_traits
from garou_desktop.rules.dice.rolls import attempt
from garou_desktop.rules.items import effects
from garou_desktop.rules.items.modifiers import Quality, has_quality
from garou_desktop.rules.rage import rage_rules

_REGENERATION_DIFFICULTY = _MEDITATION_DIFFICULTY = 8
_WAKING_DIFFICULTY = 4
_HEALED_IN_A_DAY_DOWN = 3  # a level every eight hours


def heal(garou: Actor, levels: int, order: Sequence[Damage] = health.WORST_FIRST) -> None:
    for kind in order:
        healed = min(levels, getattr(garou.status, kind))
        garou.set(**{kind.value: getattr(garou.status, kind) - healed})
        levels -= healed
    if health.room(garou):
        garou.set(standing=False)


def _regeneration_order(garou: Actor) -> tuple[Damage, ...]:
    order = (Damage.LETHAL, Damage.BASHING)
    return order[::-1] if garou.sheet.house_rules.regenerate_lightest_first else order


def regeneration_pool(garou: Actor) -> Pool:
    return trait_pool(
        garou, ("stamina",), _REGENERATION_DIFFICULTY, label="Regeneration", action=False, wounds=False
    )


class Regenerate(Action, frozen=True):
    """One level of bashing or lethal damage. In combat it takes a Stamina roll, once a turn."""

    id = "regenerate"
    in_combat: bool = True

    def why_not(self, garou: Actor) -> str | None:
        status = garou.status
        return (
            unless(status.bashing or status.lethal, "There is no bashing or lethal damage to regenerate.")
            or unless(is_changed(garou), "Only a metis regenerates in breed form.")
            or unless(health.fallen_to(garou) in (None, Damage.BASHING), "Too far gone: only rest heals now.")
            or unless(not status.regeneration_stopped, "A botch stopped regeneration until the next rest.")
            or unless(not has_quality(garou, Quality.CANNOT_HEAL), "These wounds won't close yet.")
            or unless(not (self.in_combat and status.tried_to_regenerate), "Once a turn in combat.")
        )

    def run(self, garou: Actor) -> None:
        if self.in_combat:
            garou.set(tried_to_regenerate=True)
            outcome = throw(garou, regeneration_pool(garou))
            if outcome.botch:
                garou.set(regeneration_stopped=True)
                garou.note("Regeneration stops until the Garou rests.")
            if not outcome.successes:
                return
            garou.draft.conclude("a level heals")
        heal(garou, 1, _regeneration_order(garou))


class Wake(Action, frozen=True):
    """Coming round after being knocked out by bashing damage."""

    id = "wake"

    def label(self, garou: Actor) -> str:
        return "Try to wake"

    def why_not(self, garou: Actor) -> str | None:
        return (
            unless(health.fallen_to(garou) is Damage.BASHING, "Only someone knocked out can try to wake.")
            or unless(health.room(garou), "The last health box must heal first.")
            or unless(not garou.status.turn_lost, "Not this turn.")
        )

    def run(self, garou: Actor) -> None:
        difficulty = _WAKING_DIFFICULTY + health.marked(garou)
        pool = trait_pool(
            garou, ("stamina", "primal_urge"), difficulty, label="Waking", action=False, wounds=False
        )
        if throw(garou, pool).successes:
            garou.draft.conclude("awake")
            garou.set(fallen_to=None)
        else:
            garou.set(turn_lost=True)


class Rest(Action, frozen=True):
    """A day of rest, and the waking from it."""

    id = "rest"

    def label(self, garou: Actor) -> str:
        return "Rest for a day"

    def run(self, garou: Actor) -> None:
        if health.fallen_to(garou) in (Damage.LETHAL, Damage.AGGRAVATED):
            heal(garou, _HEALED_IN_A_DAY_DOWN, (Damage.BASHING, Damage.LETHAL))
            if not health.room(garou):
                heal(garou, 1)
        elif is_changed(garou):
            garou.set(bashing=0, lethal=0)
            heal(garou, 1)
        elif health.marked(garou):
            heal(garou, 1, (Damage.BASHING,))
            garou.note("Breed form doesn't regenerate. Rest in another form to heal.")
        if health.room(garou):
            garou.set(fallen_to=None)
        garou.set(regeneration_stopped=False, meditated=False, silver_put_away=0)
        tracks.add(garou, Track.WILLPOWER, 1)
        effects.end_day(garou)
        garou.note("A day passes.")


class Meditate(Action, frozen=True):
    """Regains a point of Gnosis for each success, and at most one for each hour."""

    id = "meditate"
    hours: int = 1

    def build(self, garou: Actor) -> Pool:
        return trait_pool(garou, ("wits", "enigmas"), _MEDITATION_DIFFICULTY, label="Meditation")

    def why_not(self, garou: Actor) -> str | None:
        return (
            out_of_range("Meditation, in hours,", self.hours, 1, tracks.MAX_PERMANENT)
            or unless(garou.status.gnosis < garou.sheet.permanent_gnosis, "Gnosis is full.")
            or unless(not garou.status.meditated, "Once a day.")
            or health.why_no_action(garou)
            or why_not_traits(garou, ("wits", "enigmas"))
            or self.build(garou).why_not()
        )

    def run(self, garou: Actor) -> None:
        garou.set(meditated=True, acted=True)
        tracks.add(garou, Track.GNOSIS, min(self.hours, attempt(garou, self.build(garou)).successes))


class NewStory(Action, frozen=True):
    id = "new_story"

    def run(self, garou: Actor) -> None:
        garou.note("A new story begins.")
        tracks.set_track(garou, Track.WILLPOWER, garou.sheet.permanent_willpower)
        tracks.set_track(garou, Track.RAGE, rage_rules(garou).after_new_story(garou))
