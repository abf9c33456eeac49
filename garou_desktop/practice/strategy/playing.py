"""Plays a combatant: by the coach's reckoning if that is their tactic, and otherwise by habit."""

from collections.abc import Iterator

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step, Tactic
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, BuyRageAction, ChangeForm, Move
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Creature, Form, Frenzy, ShiftBy
from garou_desktop.practice import tactics
from garou_desktop.practice.strategy import options, powers, prices, shapes, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body.shifting import shift_pool, steps_to
from garou_desktop.rules.character.forms import breed_form
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing


def has_a_free_hand(actor: Actor) -> bool:
    """A frenzy, flight, a hold or a fall leaves little to weigh."""
    fighter = actor.status.fighter
    bound = fighter.prone or fighter.held_by != NOBODY or actor.status.frenzy in frenzy.UNCONTROLLED
    return not (bound or fighter.out or tactics.wants_to_flee(actor)) and bool(board.enemies(actor))


def _shifts(position: Position, step: Step) -> Iterator[Option]:
    actor, form = position.actor, position.actor.status.form
    if actor.sheet.creature is not Creature.GAROU or frenzy.in_frenzy(actor):
        return
    at_war, foes = form in frenzy.BERSERK_FORMS, [each.menace for each in position.opponents]
    if at_war and (step.phase is not Phase.INTENT or actor.status.rage_spent):
        return
    tolls = {
        each: shapes.toll_in(actor, each, foes) for each in (form, *frenzy.BERSERK_FORMS, breed_form(actor))
    }
    best = min(tolls, key=tolls.__getitem__)
    saved, why = tolls[form] - tolls[best], shapes.why_form(actor, best)
    if saved <= at_war * prices.SHIFT * tolls[form]:
        return
    by_rage, by_roll = ChangeForm(best, ShiftBy.RAGE), ChangeForm(best, ShiftBy.ROLL)
    if not choosing.rule_of(by_rage).rage_cost(actor, by_rage):
        yield Option(saved, by_rage, why)
    keeps_the_wolf = not spending.loses_the_wolf(
        actor, rage=actor.status.rage - 1, willpower=actor.status.willpower
    )
    has_time = not any(each.own or board.reaches(actor, each.foe) for each in foes)
    chance = shift_pool(actor).odds.at_least(abs(steps_to(actor, Form.CRINOS)))
    if not at_war and has_time and chance >= prices.ROLL_TO_SHIFT and actor.status.rage <= prices.ROLL_UNDER:
        yield Option(saved, by_roll, say("why.time_to_shift"))
    if at_war and actor.status.rage < prices.RESHIFT_FROM:
        return
    if keeps_the_wolf or prices.LAST_POINT:
        yield Option(saved, by_rage, why)
    if not at_war:
        yield Option(saved, by_roll, why)


def wishes(fight: FightDraft, step: Step) -> Iterator[Option]:
    """In the order of preference, allowed or not: the form, the Rage actions, and then the action."""
    if not has_a_free_hand(fight.cast[step.who]):
        return
    position = Position(fight.cast[step.who], menaces(fight, step))
    if step.phase is Phase.DEFENCE:
        yield from options.answers_to_an_attack(position, step)
        return
    shifts = list(_shifts(position, step))
    for shift in shifts:
        if (
            not choosing.is_free(position.actor, shift.move)
            and not choosing.why_not(position.actor, step, shift.move)
            and prices.BUY_WHILE_ROLLING
            and spending.wants_a_rage_action(position, step)
        ):
            yield Option(0.0, BuyRageAction(), say("why.rage_action"))
        yield shift
    if spending.wants_a_rage_action(position, step):
        yield Option(0.0, BuyRageAction(), say("why.rage_action"))
    found = options.actions(position, step)
    if step.phase is Phase.INTENT:
        gifts = list(powers.options(fight, step, position))
        yield from (gift for gift in gifts if choosing.is_free(position.actor, gift.move))
        found = sorted((*found, *gifts), key=lambda option: -option.worth)
    yield from found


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
            blind = actor.sheet.permanent_rage > actor.sheet.permanent_gnosis
            return "yes" if (blind and board.allies(actor)) or prices.HALTS else "no"
    return tactics.answer(actor, question)
