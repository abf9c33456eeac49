"""Which form to fight in, and how to get there."""

from collections.abc import Iterable, Iterator

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import ChangeForm
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.practice import sparring
from garou_desktop.practice.habits.duties import is_harrying
from garou_desktop.practice.habits.targets import to_chase
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.menaces import Menace
from garou_desktop.practice.strategy.options import Option
from garou_desktop.practice.strategy.position import Position, is_routed
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body.shifting import shift_pool, steps_to
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.forms import breed_form
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing


def _runs_to_catch(actor: Actor, runner: Actor) -> float:
    """With the runner's runs of this turn counted."""
    if board.reaches(actor, runner):
        return 0.0
    runs = 1 + runner.status.fighter.free_actions
    return (board.distance(actor, runner) + runs * board.run_yards(runner)) / board.run_yards(actor)


def _toll_in(actor: Actor, form: Form, menaces: list[Menace]) -> float:
    """With a turn lost in running at those who shoot, if this form can reach nobody."""
    shifted = sparring.in_form(actor, form)
    position = Position(shifted, menaces)
    is_shot_at = any(attacks.can_shoot(each.foe) for each in menaces)
    runs = is_shot_at and not any(board.reaches(shifted, each.foe) for each in menaces)
    quarry = to_chase(actor)
    chasing = prices.CHASING * _runs_to_catch(shifted, quarry) if quarry else 0.0
    return position.toll + position.pressure * (runs + chasing)


def best_form(actor: Actor, forms: Iterable[Form], menaces: list[Menace]) -> Form:
    return min(forms, key=lambda form: _toll_in(actor, form, menaces))


def why_form(actor: Actor, form: Form) -> Message:
    shifted = sparring.in_form(actor, form)
    routs = any(is_routed(foe, shifted) for foe in board.enemies(actor))
    return say("why.delirium") if routs else say(f"why.form.{form}")


def _has_time_to_roll(actor: Actor, menaces: list[Menace]) -> bool:
    """Whether the turn's action has no better use, and the roll is likely to reach a war form."""
    chance = shift_pool(actor).odds.at_least(abs(steps_to(actor, Form.CRINOS)))
    is_apart = not any(each.own or board.reaches(actor, each.foe) for each in menaces)
    is_rich = actor.status.rage >= prices.RAGE_TO_CHARGE
    charges = is_rich and any(spending.can_be_struck_this_turn(actor, each) for each in menaces)
    return is_apart and not charges and chance >= prices.ROLL_TO_SHIFT


def shifts(position: Position, step: Step) -> Iterator[Option]:
    """The ways into a better form, the best first. One war form is left for another only as a turn begins."""
    actor, form = position.actor, position.actor.status.form
    at_war, menaces = form in frenzy.BERSERK_FORMS, [each.menace for each in position.opponents]
    if not anatomy(actor).shifts or frenzy.in_frenzy(actor) or is_harrying(actor):
        return
    if at_war and (step.phase is not Phase.INTENT or actor.status.rage_spent):
        return
    forms = [form, *frenzy.BERSERK_FORMS, breed_form(actor)]
    forms += [Form.LUPUS] * (to_chase(actor) is not None)
    tolls = {each: _toll_in(actor, each, menaces) for each in forms}
    best = min(tolls, key=tolls.__getitem__)
    saved, why = tolls[form] - tolls[best], why_form(actor, best)
    if saved <= (prices.CHANGING_WAR_FORM * tolls[form] if at_war else 0):
        return
    by_rage, by_roll = (Option(saved, ChangeForm(best, by), why) for by in (ShiftBy.RAGE, ShiftBy.ROLL))
    points = choosing.rule_of(by_rage.move).rage_cost(actor, by_rage.move)
    if not points:
        yield by_rage
    elif at_war:
        yield from [by_rage] if actor.status.rage > prices.RAGE_BEFORE_CHANGING else []
    else:
        if _has_time_to_roll(actor, menaces):
            yield Option(saved, by_roll.move, say("why.time_to_shift"))
        yield from [by_rage, by_roll] if spending.keeps_the_form(actor, points) else [by_roll]
