"""Holding back a packmate who has frenzied."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import NOBODY, HoldBack, Move
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character.manoeuvres import straining_pool
from garou_desktop.rules.character.pool_building import attempt
from garou_desktop.rules.combat import board, board_pools, holds
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.striking import OUT_OF_REACH
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import unless


def frenzied_packmates(actor: Actor) -> list[Actor]:
    return [ally for ally in board.allies(actor) if ally.status.frenzy in frenzy.UNCONTROLLED]


def _holding_pools(holder: Actor, wild: Actor) -> tuple[Pool, Pool]:
    return straining_pool(holder, "brawl", Purpose.HOLDING_ON), straining_pool(
        wild, "brawl", Purpose.BREAKING_FREE
    )


def let_go_unless_kept(holder: Actor, declared: Move) -> None:
    """Holding a packmate back takes the action of every turn."""
    wild = board.held(holder)
    if wild and board.is_held_back(wild) and declared != HoldBack(wild.who):
        board.free(wild)


class HoldBackRule(MoveRule[HoldBack]):
    """Whoever has hold of them already keeps it, with no roll."""

    group = MoveGroup.PACK

    def offers(self, actor: Actor) -> Iterable[HoldBack]:
        return [HoldBack(ally.who) for ally in frenzied_packmates(actor)]

    def hint(self, actor: Actor, move: HoldBack) -> Message | None:
        wild = actor.draft.cast[move.target]
        if wild.status.fighter.held_by == actor.who:
            return say("keep_holding_hint")
        holding, tearing_loose = _holding_pools(actor, wild)
        return say("hold_back_hint", chance=board_pools.chance_to_win(holding, tearing_loose))

    def why_not(self, actor: Actor, move: HoldBack) -> Message | None:
        if move not in self.offers(actor):
            return say("nobody_to_hold_back")
        wild = actor.draft.cast[move.target]
        return (
            unless(actor.status.fighter.held_by == NOBODY, board.WHILE_HELD)
            or unless(wild.status.fighter.held_by in (NOBODY, actor.who), say("held_already"))
            or unless(board.reaches(actor, wild), OUT_OF_REACH)
            or _holding_pools(actor, wild)[0].why_not()
        )

    def run(self, fight: FightDraft, actor: Actor, move: HoldBack) -> None:
        wild = fight.cast[move.target]
        if wild.status.fighter.held_by == actor.who:
            wild.note(say("hold_stands"))
            return
        board.approach(actor, wild, board.run_yards(actor))
        holding, tearing_loose = _holding_pools(actor, wild)
        if attempt(actor, holding).successes > throw(wild, tearing_loose).successes:
            holds.seize(actor, wild)
        else:
            wild.note(say("throws_off"), other=actor)
