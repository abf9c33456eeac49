"""Gaining Rage and buying things with it."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import HouseRules, Trigger
from garou_desktop.core.terms import Track
from garou_desktop.rules import costs, frenzy, tracks
from garou_desktop.rules.action import Action, out_of_range, unless
from garou_desktop.rules.body import health
from garou_desktop.rules.rage import MAX_RAGE, Feature, rage_rules, why_absent

STANDARD_TRIGGERS = (  # R15
    Trigger("insulted", "Insulted", 1, 1),
    Trigger("botched", "Botched", 1, 1),
    Trigger("wounded", "Wounded", 1, 1),
    Trigger("fight_begins", "A fight begins", 2, 1),
    Trigger("packmate_hurt", "Packmate hurt", 2, 1),
    Trigger("humiliated", "Humiliated", 3, 1),
    Trigger("silver_wound", "Silver wound", 2, 2),
    Trigger("packmate_killed", "Packmate killed", 3, 2),
)


def triggers(house: HouseRules) -> tuple[Trigger, ...]:
    return STANDARD_TRIGGERS if house.triggers is None else house.triggers


def find_trigger(garou: Actor, id: str) -> Trigger | None:
    return next((row for row in triggers(garou.sheet.house_rules) if row.id == id), None)


def suggest(garou: Actor, trigger: str) -> None:
    """R15: offers the player a gain, if the table has this row."""
    if find_trigger(garou, trigger):
        garou.set(suggested_trigger=trigger)


class GainRage(Action, frozen=True):
    """R15, C5."""

    id = "gain_rage"
    trigger: str

    def label(self, garou: Actor) -> str:
        row = find_trigger(garou, self.trigger)
        return row.name if row else "Gain Rage"

    def why_not(self, garou: Actor) -> str | None:
        if find_trigger(garou, self.trigger) is None:
            return f"The Rage-gain table has no row called {self.trigger}."
        return rage_rules(garou).why_not_gain(garou)

    def run(self, garou: Actor) -> None:
        if row := find_trigger(garou, self.trigger):
            tracks.add(garou, Track.RAGE, rage_rules(garou).gain(garou, row))
        if garou.status.suggested_trigger == self.trigger:
            garou.set(suggested_trigger="")


class Moonrise(Action, frozen=True):
    """R16, C6."""

    id = "moonrise"

    def why_not(self, garou: Actor) -> str | None:
        return rage_rules(garou).why_not_gain(garou)

    def run(self, garou: Actor) -> None:
        rage = rage_rules(garou).after_moonrise(garou)
        if rage == garou.status.rage:
            garou.note("The moon adds nothing: Rage already stands at its permanent rating or above.", "R16")
        tracks.set_track(garou, Track.RAGE, rage)


class ExtraAction(Action, frozen=True):
    """R9, C2."""

    id = "extra_action"

    def label(self, garou: Actor) -> str:
        return rage_rules(garou).extra_action_name

    def why_not(self, garou: Actor) -> str | None:
        limit = rage_rules(garou).extra_action_limit(garou)
        return (
            health.why_no_action(garou)
            or unless(not garou.status.acted, "Only in the Intent phase, before the turn's first action.")
            or unless(
                garou.status.extra_actions < limit,
                "Once a turn." if limit == 1 else f"At most {limit} a turn.",
            )
            or costs.EXTRA_ACTION.why_not(garou)
        )

    def run(self, garou: Actor) -> None:
        costs.EXTRA_ACTION.pay(garou)
        garou.set(extra_actions=garou.status.extra_actions + 1)


class SpendRage(Action, frozen=True):
    """T2: pays for a Gift that the sheet doesn't list."""

    id = "spend_rage"
    points: int = 1

    def label(self, garou: Actor) -> str:
        return f"Spend {self.points} Rage on a Gift"

    def why_not(self, garou: Actor) -> str | None:
        return (
            out_of_range("A payment", self.points, 1, MAX_RAGE)
            or frenzy.why_barred(garou, "Gifts")
            or health.why_no_action(garou)
            or tracks.why_not_spend(garou, Track.RAGE, self.points)
        )

    def run(self, garou: Actor) -> None:
        tracks.spend(garou, Track.RAGE, self.points)
        garou.set(acted=True)


class IgnorePain(Action, frozen=True):
    """C2: for one Rage, wounds count as a level lighter until the turn ends."""

    id = "ignore_pain"

    def why_not(self, garou: Actor) -> str | None:
        return (
            why_absent(garou, Feature.IGNORE_PAIN)
            or health.why_down(garou)
            or unless(health.wound_penalty(garou), "There is no wound penalty to ease.")
            or costs.IGNORE_PAIN.why_not(garou)
        )

    def run(self, garou: Actor) -> None:
        costs.IGNORE_PAIN.pay(garou)
        garou.set(pain_ignored=garou.status.pain_ignored + 1)
