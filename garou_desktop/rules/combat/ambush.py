"""Lying in wait. Those who go unnoticed each have an action before anyone rolls initiative."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Attacking, Defend, Move
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.ground import ground_of
from garou_desktop.rules.dice.pool import Pool, throw


def lying_in_wait(fight: FightDraft) -> list[Actor]:
    side = ground_of(fight.cast[0]).ambush
    return board.standing(fight.draft, side) if side else []


def _watch(actor: Actor) -> Pool:
    return trait_pool(actor, ("perception", "alertness"), purpose=Purpose.NOTICING, action=False)


def spring(fight: FightDraft, step: Step) -> None:
    """Each ambusher rolls against the one roll of the sharpest lookout."""
    hidden, unnoticed = lying_in_wait(fight), []
    lookout = max(board.enemies(hidden[0]), key=lambda actor: _watch(actor).dice)
    noticed = throw(lookout, _watch(lookout)).successes
    for actor in hidden:
        pool = trait_pool(actor, ("dexterity", "stealth"), purpose=Purpose.SNEAKING, action=False)
        successes = throw(actor, pool).successes
        if successes < max(1, noticed):
            actor.note(say("is_noticed"), other=lookout)
            continue
        unnoticed.append(actor.who)
        board.mark(actor, edge=successes - noticed)
        actor.note(say("has_surprise", count=edge) if (edge := successes - noticed) else say("strikes_first"))
    if unnoticed:
        fight.order = (*unnoticed, *(actor.who for actor in fight.cast if actor.who not in unnoticed))
        fight.next(*(Step(Phase.SURPRISE, who) for who in unnoticed))


def forewarn(actor: Actor, move: Move) -> None:
    """The target of an ambusher who only tied may dodge."""
    if isinstance(move, Attacking) and not actor.status.fighter.edge:
        board.mark(actor.draft.cast[move.target], plan=(Defend(Defence.DODGE),))
