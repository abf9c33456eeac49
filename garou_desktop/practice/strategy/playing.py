"""Plays a combatant: by the coach's reckoning if that is their tactic, and otherwise by habit."""

from collections.abc import Iterable, Iterator
from itertools import takewhile

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step, Tactic
from garou_desktop.core.ground import Goal
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, BuyRageAction, CloseIn, HoldBack, Move, UsePower
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Frenzy
from garou_desktop.practice import sparring, tactics
from garou_desktop.practice.habits import duties
from garou_desktop.practice.habits.targets import wants_to_flee
from garou_desktop.practice.strategy import aborting, footing, options, powers, shapes, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option, best_first
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.combat import board, goals, instinct
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing

_NEEDING_A_CLEAR_HEAD = (Goal.KEEP_CALM, Goal.GET_AWAY)
_WHY_DUTY: dict[type[Move], str] = {
    UsePower: "why.heal",
    CloseIn: "why.go_to_help",
    HoldBack: "why.hold_back",
}


def _has_a_free_hand(actor: Actor) -> bool:
    """A frenzy or a hold leaves only the Rage actions to weigh."""
    return actor.status.fighter.held_by == NOBODY and actor.status.frenzy not in frenzy.UNCONTROLLED


def _duties(moves: Iterable[Move]) -> Iterator[Option]:
    return (Option(0.0, move, say(_WHY_DUTY.get(type(move), "why.as_ordered"))) for move in moves)


def wishes(fight: FightDraft, step: Step) -> Iterator[Option]:
    """In the order of preference, allowed or not: any duty, the form, the Rage actions, and the action."""
    actor = fight.cast[step.who]
    if actor.status.fighter.out or instinct.must_flee(actor) or not board.has_enemies(actor):
        return
    position, rage_action = (
        Position(actor, menaces(fight, step)),
        Option(0.0, BuyRageAction(), say("why.rage_action")),
    )
    if step.phase is Phase.DEFENCE:
        yield from best_first([*aborting.answers(position, step), *powers.answers(fight, step, position)])
        return
    if wants_to_flee(actor):
        yield from footing.flight(position, step)
    if not _has_a_free_hand(actor):
        yield from [rage_action] if spending.wants_a_rage_action(position, step) else []
        return
    if len(fight.cast) > 2:
        yield from _duties(duties.before_all(actor, step))
    shifts = list(shapes.shifts(position, step))
    yield from takewhile(lambda shift: choosing.is_free(actor, shift.move), shifts)
    if spending.wants_a_rage_action(position, step):
        yield from powers.worth_a_hurried_turn(fight, step, position)
        yield rage_action
    yield from shifts
    gifts = list(powers.options(fight, step, position))
    yield from (gift for gift in gifts if choosing.is_free(actor, gift.move))
    if actor.status.fighter.order:
        yield from _duties(duties.ordered_blows(actor, step))
    yield from best_first([*options.actions(position, step), *footing.options(position), *gifts])


def decide(fight: FightDraft, step: Step) -> Move:
    actor = fight.cast[step.who]
    if actor.status.fighter.tactic is Tactic.COACH:
        for option in wishes(fight, step):
            if not choosing.why_not(actor, step, option.move):
                return option.move
    return tactics.decide(actor, step)


def answer(fight: FightDraft, question: Question) -> str:
    actor = fight.cast[question.who]
    if actor.status.fighter.tactic is Tactic.COACH:
        if question.ask is Ask.FRENZY_FORM:
            return shapes.best_form(
                actor, frenzy.BERSERK_FORMS, menaces(fight, Step(Phase.ACTION, actor.who))
            )
        if question.ask is Ask.HALT_FRENZY and question.frenzy is Frenzy.BERSERK:
            if goals.stakes_of(fight.draft).goal in _NEEDING_A_CLEAR_HEAD:
                return "yes"
            is_blind = frenzy.is_blind_berserk(sparring.changed(actor, frenzy=Frenzy.BERSERK))
            return "yes" if is_blind and board.allies(actor) else "no"
    return tactics.answer(actor, question)
