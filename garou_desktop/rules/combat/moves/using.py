"""Using a Gift, a fetish or a power as a move, or in answer to an attack."""

from collections.abc import Iterable, Sequence
from functools import partial

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Aim, Lasts, Quality, RollTag
from garou_desktop.core.moves import NOBODY, UsePower
from garou_desktop.core.terms import Defence
from garou_desktop.core.uses import Answers, Takes, Use
from garou_desktop.rules.character import health, traits
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.combat import board, board_pools, power_targets, powers
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.striking import OUT_OF_REACH
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play import unknowns
from garou_desktop.rules.play.item_use import UseItem

_NO_ANSWER = say("no_answer_to_this")
_HOPED_FOR = 3  # the successes by which a range that grows with them is judged beforehand


def _only_answers(use: Use) -> bool:
    return use.answers is not None and (use.lasts is Lasts.ONE_ATTACK or use.takes is not Takes.NO_TIME)


def _why_not_again(actor: Actor, move: UsePower, use: Use) -> Message | None:
    is_free = use.takes is Takes.NO_TIME
    return unless(not (is_free and move.item in actor.status.fighter.free_uses), say("once_a_turn"))


def _why_out_of_range(actor: Actor, move: UsePower, use: Use) -> Message | None:
    if power_targets.needs_touch(use) or use.rides_on:
        return unless(board.reaches(actor, actor.draft.cast[move.target]), OUT_OF_REACH)
    helps_the_user = any(m.to is Aim.SELF and m.on != Quality.RECHARGING for m in use.modifiers)
    if not (use.range or use.only_on or use.only_the_wyrm) or (helps_the_user and move.target == NOBODY):
        return None
    yards = power_targets.yards(use, partial(powers.action_of(actor, move).number, actor, _HOPED_FOR))
    touched = power_targets.receivers(actor, use, move.target, yards)
    if not touched or any(touched.values()):
        return None
    return (
        say("no_one_it_would_touch") if move.target == NOBODY else say("beyond_its_range", count=yards or 0)
    )


class UsePowerRule(MoveRule[UsePower]):
    group = MoveGroup.GIFT

    def offers(self, actor: Actor) -> Iterable[UsePower]:
        for move, use in powers.at_hand(actor):
            for target in () if _only_answers(use) else power_targets.targets_for(actor, use):
                yield replace(move, target=target)

    def label(self, actor: Actor, move: UsePower) -> Words:
        name = UseItem(move.item, move.use).label(actor)
        return (
            say("use_with_choice", use=name, trait=traits.name_of(actor.sheet, move.chosen))
            if move.chosen
            else name
        )

    def rage_cost(self, actor: Actor, move: UsePower) -> int:
        return powers.use_of(actor, move).rage + move.extra_rage

    def is_free(self, actor: Actor, move: UsePower) -> bool:
        return powers.use_of(actor, move).takes is Takes.NO_TIME

    def takes_the_turn(self, actor: Actor, move: UsePower) -> bool:
        return powers.use_of(actor, move).takes is Takes.THE_TURN

    def why_not(self, actor: Actor, move: UsePower) -> Message | None:
        use = powers.use_of(actor, move)
        if not (powers.is_at_hand(actor, move) and move.target in power_targets.targets_for(actor, use)):
            return say("no_one_to_use_it_on")
        return (
            unless(not _only_answers(use), say("only_as_an_answer"))
            or _why_not_again(actor, move, use)
            or _why_out_of_range(actor, move, use)
            or powers.action_of(actor, move).why_not(actor)
        )

    def run(self, fight: FightDraft, actor: Actor, move: UsePower) -> None:
        use, before = powers.use_of(actor, move), actor.bestial_failures
        if self.is_free(actor, move):
            board.mark(actor, free_uses=(*actor.status.fighter.free_uses, move.item))
        elif use.answers and (given_up := board_pools.declared(actor)):  # as in an abort
            board_pools.give_up(actor, given_up)
        elif power_targets.needs_touch(use):
            board.approach(actor, fight.cast[move.target], board.run_yards(actor))
        powers.use(fight, actor, move)
        if powers.joins_an_attack(use):  # R7
            board.mark(actor, bestial=actor.status.fighter.bestial + actor.bestial_failures - before)


# In answer to an attack.


@remembered
def _answering(actor: Actor) -> Sequence[tuple[UsePower, Use]]:
    return [(move, use) for move, use in powers.at_hand(actor) if use.answers]


def _meets(use: Use, attack: Attack) -> bool:
    if use.answers is Answers.ANY:
        return True
    if use.answers is Answers.RANGED:
        return attack.ranged
    return not attack.ranged and not (use.answers is Answers.ARMED and attack.bodily)


def _would_help(actor: Actor, use: Use, attack: Attack) -> bool:
    """A better defence is no help to someone who can make none, nor a spare one to someone who has one."""
    given = {modifier.on for modifier in use.modifiers}
    if given.isdisjoint((Quality.FREE_DODGE, Quality.FREE_ABORT, RollTag.DODGE)):
        return True
    if board_pools.why_no_defence(actor, Defence.DODGE, attack):
        return False
    if ready := board_pools.ready_defence(actor, attack):
        return RollTag.DODGE in given and ready.defence in (Defence.DODGE, Defence.EVASIVE)
    if Quality.FREE_ABORT in given and has_quality(actor, Quality.FREE_ABORT):
        return False
    return Quality.FREE_DODGE in given or board_pools.declared(actor) is not None


def _aimed_back(move: UsePower, use: Use, step: Step) -> UsePower:
    """At the attacker, if it has anything to do with them."""
    concerns_them = unknowns.unknowns(use) or any(m.to in (Aim.FOE, Aim.ATTACKER) for m in use.modifiers)
    return replace(move, target=step.other if concerns_them else NOBODY)


def answers_on_offer(actor: Actor, step: Step) -> list[UsePower]:
    """Those that suit the blow of a defence step, allowed or not."""
    if not _answering(actor) or not (blow := incoming(actor, step)):
        return []
    return [
        _aimed_back(move, use, step)
        for move, use in _answering(actor)
        if _meets(use, blow.attack)
        and power_targets.works_on(use, blow.actor)
        and _would_help(actor, use, blow.attack)
    ]


def _why_not_now(actor: Actor, move: UsePower) -> Message | None:
    use = powers.use_of(actor, move)
    has_the_time = use.takes is Takes.NO_TIME or board_pools.declared(actor) is not None
    return (
        unless(not powers.is_in_force(actor, move), say("already_in_force"))
        or health.why_no_action(actor)
        or unless(has_the_time, say("no_action_to_give_up"))
        or _why_not_again(actor, move, use)
        or powers.action_of(actor, move).why_not(actor)
    )


def why_not_answer(actor: Actor, step: Step, move: UsePower) -> Message | None:
    return _why_not_now(actor, move) if move in answers_on_offer(actor, step) else _NO_ANSWER


def answers(actor: Actor, step: Step) -> list[UsePower]:
    """The allowed answers to the blow of a defence step."""
    if not _answering(actor):
        return []
    return [move for move in answers_on_offer(actor, step) if not _why_not_now(actor, move)]
