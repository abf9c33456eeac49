"""Grapples and jaw locks, once they have taken hold."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.manoeuvres import straining_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.dice.pool import throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY

_TO_REVERSE = 2


def _strain(actor: Actor, purpose: Purpose, difficulty: int) -> int:
    return throw(actor, straining_pool(actor, "brawl", purpose, difficulty)).successes


def seize(holder: Actor, victim: Actor, *, in_jaws: bool = False) -> None:
    if other := board.held(holder):
        board.free(other)
    board.mark(victim, held_by=holder.who, in_jaws=in_jaws, just_seized=True)
    victim.note(say("pinned") if in_jaws else say("held"), other=holder)


def struggle(victim: Actor) -> int:
    """Try to break a hold. Returns the levels of damage done in tearing free of jaws."""
    holder, in_jaws = victim.draft.cast[victim.status.fighter.held_by], victim.status.fighter.in_jaws
    to_escape = traits.rating(holder, "brawl") + 4 if in_jaws else DEFAULT_DIFFICULTY
    to_hold = traits.rating(victim, "brawl") + 2 if in_jaws else DEFAULT_DIFFICULTY
    escaping = _strain(victim, Purpose.BREAKING_FREE, to_escape)
    holding = _strain(holder, Purpose.HOLDING_ON, to_hold)
    if escaping < holding or (escaping == holding and not in_jaws):
        victim.note(say("hold_stands"))
        return 0
    board.free(victim)
    victim.note(say("breaks_free"))
    if not in_jaws and escaping - holding >= _TO_REVERSE:
        seize(victim, holder)
    return holding if escaping == holding else 0
