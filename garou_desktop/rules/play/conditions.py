"""The conditions that a character can be in, and clearing them by hand (T5)."""

from enum import auto

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.terms import Term
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.engine.action import Action, unless


class Condition(Term):
    DEAD = auto()
    INCAPACITATED = auto()
    FRENZY = auto()
    STUNNED = auto()
    TURN_LOST = auto()
    NEXT_TURN_LOST = auto()
    REGENERATION_STOPPED = auto()


def conditions(actor: Actor) -> list[Condition]:
    """Worst first."""
    status, down = actor.status, health.is_incapacitated(actor)
    present = {
        Condition.DEAD: status.dead,
        Condition.INCAPACITATED: down and not status.dead,
        Condition.FRENZY: frenzy.in_frenzy(actor),
        Condition.STUNNED: status.stunned_turns > 0 and not down,
        Condition.TURN_LOST: status.turn_lost and not down,
        Condition.NEXT_TURN_LOST: status.next_turn_lost,
        Condition.REGENERATION_STOPPED: status.regeneration_stopped,
    }
    return [condition for condition, holds in present.items() if holds]


class Clear(Action, frozen=True):
    id = "clear"
    bookkeeping = True
    condition: Condition

    def label(self, actor: Actor) -> Words:
        return say("cleared_by_hand", condition=self.condition)

    def why_not(self, actor: Actor) -> Message | None:
        return unless(self.condition in conditions(actor), say("nothing_to_clear"))

    def run(self, actor: Actor) -> None:
        match self.condition:
            case Condition.FRENZY:
                frenzy.end(actor)
            case Condition.INCAPACITATED:
                actor.set(fallen_to=None, standing=not health.room(actor), stunned_turns=0, turn_lost=False)
            case Condition.STUNNED:
                actor.set(stunned_turns=0)
            case flag:
                actor.set(**{flag.value: False})
