"""Grapples and jaw locks, once they have taken hold."""

from garou_desktop.core.draft import Actor
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY

_TO_REVERSE = 2


def _pool(actor: Actor, ability: str, label: str, difficulty: int = DEFAULT_DIFFICULTY) -> Pool:
    return trait_pool(actor, ("strength", ability), difficulty, label=label, tags=("grapple",))


def _strain(actor: Actor, label: str, difficulty: int) -> int:
    return throw(actor, _pool(actor, "brawl", label, difficulty)).successes


def pin_pools(holder: Actor, victim: Actor) -> tuple[Pool, Pool]:
    return _pool(holder, "athletics", "Pinning"), _pool(victim, "athletics", "Resisting")


def seize(holder: Actor, victim: Actor, *, in_jaws: bool = False) -> None:
    if other := board.held(holder):
        board.free(other)
    board.mark(victim, held_by=holder.who, in_jaws=in_jaws, just_seized=True)
    victim.note(f"{'Pinned in the jaws of' if in_jaws else 'Held by'} {board.name(holder)}.")


def lock_jaws(holder: Actor, victim: Actor) -> bool:
    pinning, resisting = pin_pools(holder, victim)
    pinned = throw(holder, pinning).successes > throw(victim, resisting).successes
    if pinned:
        seize(holder, victim, in_jaws=True)
    return pinned


def struggle(victim: Actor) -> int:
    """Try to break a hold. Returns the levels of damage done in tearing free of jaws."""
    holder, in_jaws = victim.draft.cast[victim.status.fighter.held_by], victim.status.fighter.in_jaws
    to_escape = traits.rating(holder, "brawl") + 4 if in_jaws else DEFAULT_DIFFICULTY
    to_hold = traits.rating(victim, "brawl") + 2 if in_jaws else DEFAULT_DIFFICULTY
    escaping = _strain(victim, "Breaking free", to_escape)
    holding = _strain(holder, "Holding on", to_hold)
    if escaping < holding or (escaping == holding and not in_jaws):
        victim.note("The hold stands.")
        return 0
    board.free(victim)
    victim.note("Breaks free.")
    if not in_jaws and escaping - holding >= _TO_REVERSE:
        seize(victim, holder)
    return holding if escaping == holding else 0
