"""Gaining Rage and buying things with it."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Stirred
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Moment, Quality
from garou_desktop.core.terms import Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.engine.action import Action, out_of_range, take_action, unless
from garou_desktop.rules.rage import MAX_RAGE, Feature, rage_rules, why_absent
from garou_desktop.rules.rage.triggers import find_trigger


class GainRage(Action, frozen=True):
    """Gain Rage by a row of the table of triggers (R15, C5)."""

    id = "gain_rage"
    trigger: str

    def label(self, actor: Actor) -> Words:
        row = find_trigger(actor, self.trigger)
        return row.title if row else super().label(actor)

    def why_not(self, actor: Actor) -> Message | None:
        if find_trigger(actor, self.trigger) is None:
            return say("no_such_trigger", trigger=self.trigger)
        return tracks.why_not_gain_rage(actor)

    def run(self, actor: Actor) -> None:
        if row := find_trigger(actor, self.trigger):
            if actor.draft.keeps_events:
                actor.tell(Stirred(row.id, row.title))
            tracks.change_rage(actor, rage_rules(actor).gain(actor, row))
        if actor.status.suggested_trigger == self.trigger:
            actor.set(suggested_trigger="")


class Moonrise(Action, frozen=True):
    """The first sight of the moon each night brings Rage back (R16, C6)."""

    id = "moonrise"
    moments = (Moment.MOONRISE,)

    def why_not(self, actor: Actor) -> Message | None:
        return tracks.why_not_gain_rage(actor)

    def run(self, actor: Actor) -> None:
        rage = rage_rules(actor).after_moonrise(actor)
        if rage == actor.status.rage:
            actor.note(say("moon_adds_nothing"), "R16")
        tracks.set_track(actor, Track.RAGE, rage)


class ExtraAction(Action, frozen=True):
    """Rage buys another action this turn (R9, C2)."""

    id = "extra_action"

    def label(self, actor: Actor) -> Words:
        return rage_rules(actor).extra_action_name

    def why_not(self, actor: Actor) -> Message | None:
        if reason := health.why_no_action(actor):
            return reason
        if has_quality(actor, Quality.NO_RAGE_ACTIONS):
            return say("no_rage_actions")
        if actor.status.acted:
            return say("only_before_acting")
        limit = rage_rules(actor).extra_action_limit(actor)
        if actor.status.extra_actions >= limit:
            return say("once_a_turn") if limit == 1 else say("at_most_a_turn", limit=limit)
        return costs.EXTRA_ACTION.why_not(actor)

    def run(self, actor: Actor) -> None:
        costs.EXTRA_ACTION.pay(actor)
        actor.set(extra_actions=actor.status.extra_actions + 1)


class SpendRage(Action, frozen=True):
    """Pays for a Gift that the sheet doesn't list (T2)."""

    id = "spend_rage"
    points: int = 1

    def label(self, actor: Actor) -> Words:
        return say("spend_rage_on_gift", points=self.points)

    def why_not(self, actor: Actor) -> Message | None:
        return (
            out_of_range(say("a_payment"), self.points, 1, MAX_RAGE)
            or frenzy.why_barred(actor, frenzy.Barred.GIFTS)
            or health.why_no_action(actor)
            or tracks.why_not_spend(actor, Track.RAGE, self.points)
        )

    def run(self, actor: Actor) -> None:
        tracks.spend(actor, Track.RAGE, self.points)
        take_action(actor)


class IgnorePain(Action, frozen=True):
    """For one Rage, wounds count as a level lighter until the turn ends (C2)."""

    id = "ignore_pain"

    def why_not(self, actor: Actor) -> Message | None:
        return (
            why_absent(actor, Feature.IGNORE_PAIN)
            or health.why_down(actor)
            or unless(health.wound_penalty(actor), say("no_wounds_to_ease"))
            or costs.IGNORE_PAIN.why_not(actor)
        )

    def run(self, actor: Actor) -> None:
        costs.IGNORE_PAIN.pay(actor)
        actor.set(pain_ignored=actor.status.pain_ignored + 1)
