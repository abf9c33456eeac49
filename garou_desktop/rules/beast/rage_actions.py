"""Gaining Rage and buying things with it."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.terms import Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.engine.action import Action, out_of_range, unless
from garou_desktop.rules.rage import MAX_RAGE, Feature, rage_rules, why_absent
from garou_desktop.rules.rage.triggers import find_trigger


class GainRage(Action, frozen=True):
    """R15, C5."""

    id = "gain_rage"
    trigger: str

    def label(self, actor: Actor) -> str:
        row = find_trigger(actor, self.trigger)
        return row.name if row else "Gain Rage"

    def why_not(self, actor: Actor) -> str | None:
        if find_trigger(actor, self.trigger) is None:
            return f"The Rage-gain table has no row called {self.trigger}."
        return rage_rules(actor).why_not_gain(actor)

    def run(self, actor: Actor) -> None:
        if row := find_trigger(actor, self.trigger):
            tracks.add(actor, Track.RAGE, rage_rules(actor).gain(actor, row))
        if actor.status.suggested_trigger == self.trigger:
            actor.set(suggested_trigger="")


class Moonrise(Action, frozen=True):
    """R16, C6."""

    id = "moonrise"

    def why_not(self, actor: Actor) -> str | None:
        return rage_rules(actor).why_not_gain(actor)

    def run(self, actor: Actor) -> None:
        rage = rage_rules(actor).after_moonrise(actor)
        if rage == actor.status.rage:
            actor.note("The moon adds nothing: Rage already stands at its permanent rating or above.", "R16")
        tracks.set_track(actor, Track.RAGE, rage)


class ExtraAction(Action, frozen=True):
    """R9, C2."""

    id = "extra_action"

    def label(self, actor: Actor) -> str:
        return rage_rules(actor).extra_action_name

    def why_not(self, actor: Actor) -> str | None:
        limit = rage_rules(actor).extra_action_limit(actor)
        return (
            health.why_no_action(actor)
            or unless(not actor.status.acted, "Only in the Intent phase, before the turn's first action.")
            or unless(
                actor.status.extra_actions < limit,
                "Once a turn." if limit == 1 else f"At most {limit} a turn.",
            )
            or costs.EXTRA_ACTION.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.EXTRA_ACTION.pay(actor)
        actor.set(extra_actions=actor.status.extra_actions + 1)


class SpendRage(Action, frozen=True):
    """T2: pays for a Gift that the sheet doesn't list."""

    id = "spend_rage"
    points: int = 1

    def label(self, actor: Actor) -> str:
        return f"Spend {self.points} Rage on a Gift"

    def why_not(self, actor: Actor) -> str | None:
        return (
            out_of_range("A payment", self.points, 1, MAX_RAGE)
            or frenzy.why_barred(actor, "Gifts")
            or health.why_no_action(actor)
            or tracks.why_not_spend(actor, Track.RAGE, self.points)
        )

    def run(self, actor: Actor) -> None:
        tracks.spend(actor, Track.RAGE, self.points)
        actor.set(acted=True)


class IgnorePain(Action, frozen=True):
    """C2: for one Rage, wounds count as a level lighter until the turn ends."""

    id = "ignore_pain"

    def why_not(self, actor: Actor) -> str | None:
        return (
            why_absent(actor, Feature.IGNORE_PAIN)
            or health.why_down(actor)
            or unless(health.wound_penalty(actor), "There is no wound penalty to ease.")
            or costs.IGNORE_PAIN.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.IGNORE_PAIN.pay(actor)
        actor.set(pain_ignored=actor.status.pain_ignored + 1)
