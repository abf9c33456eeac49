"""Plays a combatant: by the coach's reckoning if that is their tactic, and otherwise by habit."""

from collections.abc import Iterator
from itertools import takewhile

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step, Tactic
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, BuyRageAction, Move
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Frenzy
from garou_desktop.practice import tactics
from garou_desktop.practice.strategy import aborting, options, powers, shapes, sparring, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option, best_first
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing


def _has_a_free_hand(actor: Actor) -> bool:
    """A frenzy, a hold or a fall leaves only the Rage actions to weigh."""
    fighter = actor.status.fighter
    return not (fighter.prone or fighter.held_by != NOBODY or actor.status.frenzy in frenzy.UNCONTROLLED)


def wishes(fight: FightDraft, step: Step) -> Iterator[Option]:
    """In the order of preference, allowed or not: the form, the Rage actions, and then the action."""
    actor = fight.cast[step.who]
    if actor.status.fighter.out or tactics.wants_to_flee(actor) or not board.has_enemies(actor):
        return
    position, rage_action = (
        Position(actor, menaces(fight, step)),
        Option(0.0, BuyRageAction(), say("why.rage_action")),
    )
    if not _has_a_free_hand(actor):
        yield from [rage_action] if spending.wants_a_rage_action(position, step) else []
        return
    if step.phase is Phase.DEFENCE:
        yield from aborting.answers(position, step)
        return
    shifts = list(shapes.shifts(position, step))
    yield from takewhile(lambda shift: choosing.is_free(actor, shift.move), shifts)
    if spending.wants_a_rage_action(position, step):
        yield from powers.worth_a_hurried_turn(fight, step, position)
        yield rage_action
    yield from shifts
    gifts = list(powers.options(fight, step, position))
    yield from (gift for gift in gifts if choosing.is_free(actor, gift.move))
    yield from best_first([*options.actions(position, step), *gifts])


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
            is_blind = frenzy.is_blind_berserk(sparring.changed(actor, frenzy=Frenzy.BERSERK))
            return "yes" if is_blind and board.allies(actor) else "no"
    return tactics.answer(actor, question)
