"""The coach's moves that strike no blow: getting up, going by scent, and getting away."""

from collections.abc import Iterator

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    NOBODY,
    BreakFree,
    BuyRageAction,
    ChangeForm,
    Flee,
    StandUp,
    UseOtherSenses,
)
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.practice import sparring
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.options import Option
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.character import costs, sight
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.on_the_ground import BY_SCENT


def _saved(position: Position, changed: Actor) -> float:
    """The toll that the combatant is spared by being so changed."""
    later = Position(changed, [each.menace for each in position.opponents])
    return (position.toll - later.toll) / position.pace


def options(position: Position) -> Iterator[Option]:
    actor = position.actor
    if actor.status.fighter.prone:
        is_stranded = not any(board.reaches(actor, each.foe) for each in position.opponents)
        worth = _saved(position, sparring.placed(actor, prone=False)) + is_stranded * position.pressure
        yield Option(worth, StandUp(), say("why.stand_up"))
    if sight.is_groping(actor):
        scenting = sparring.changed(actor, effects=(*actor.status.effects, BY_SCENT))
        worth = _saved(position, scenting) + prices.DEFENCES * position.pressure
        yield Option(worth, UseOtherSenses(), say("why.other_senses"))


def flight(position: Position, step: Step) -> Iterator[Option]:
    """As a wolf, and with every Rage action that leaves the form."""
    actor = position.actor
    if anatomy(actor).shifts and actor.status.form is not Form.LUPUS:
        shift = ChangeForm(Form.LUPUS, ShiftBy.RAGE)
        if spending.keeps_the_form(actor, choosing.rule_of(shift).rage_cost(actor, shift)):
            yield Option(0.0, shift, say("why.fastest_form"))
    if step.phase is Phase.INTENT and spending.can_spare(position, costs.EXTRA_ACTION.points):
        yield Option(0.0, BuyRageAction(), say("why.run_again"))
    fighter = actor.status.fighter
    move = BreakFree() if fighter.held_by != NOBODY else StandUp() if fighter.prone else Flee()
    yield Option(0.0, move, say("why.get_away"))
