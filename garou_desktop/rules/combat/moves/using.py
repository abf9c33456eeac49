"""Using a Gift, a fetish or a power as a move."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import UsePower
from garou_desktop.core.uses import Takes
from garou_desktop.rules.combat import board, powers
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.striking import OUT_OF_REACH
from garou_desktop.rules.play.item_use import UseItem


class UsePowerRule(MoveRule[UsePower]):
    group = MoveGroup.GIFT

    def offers(self, actor: Actor) -> Iterable[UsePower]:
        for key, item in actor.sheet.items.items():
            for number, use in enumerate(item.uses if item.active else ()):
                if powers.matters_in_a_fight(item, use):
                    yield from (UsePower(key, number, target) for target in powers.targets_for(actor, use))

    def label(self, actor: Actor, move: UsePower) -> Words:
        return UseItem(move.item, move.use).label(actor)

    def rage_cost(self, actor: Actor, move: UsePower) -> int:
        return powers.use_of(actor, move).rage + move.extra_rage

    def is_free(self, actor: Actor, move: UsePower) -> bool:
        return powers.use_of(actor, move).takes is Takes.NO_TIME

    def takes_the_turn(self, actor: Actor, move: UsePower) -> bool:
        return powers.use_of(actor, move).takes is Takes.THE_TURN

    def why_not(self, actor: Actor, move: UsePower) -> Message | None:
        if not powers.is_on_offer(actor, move):
            return say("no_one_to_use_it_on")
        if self.is_free(actor, move) and move.item in actor.status.fighter.free_uses:
            return say("once_a_turn")
        by_touch = powers.needs_touch(powers.use_of(actor, move))
        if by_touch and not board.reaches(actor, actor.draft.cast[move.target]):
            return OUT_OF_REACH
        return powers.action_of(actor, move).why_not(actor)

    def run(self, fight: FightDraft, actor: Actor, move: UsePower) -> None:
        use, before = powers.use_of(actor, move), actor.bestial_failures
        if self.is_free(actor, move):
            board.mark(actor, free_uses=(*actor.status.fighter.free_uses, move.item))
        elif powers.needs_touch(use):
            board.approach(actor, fight.cast[move.target], board.run_yards(actor))
        powers.use(fight, actor, move)
        if powers.joins_an_attack(use):  # R7
            board.mark(actor, bestial=actor.status.fighter.bestial + actor.bestial_failures - before)
