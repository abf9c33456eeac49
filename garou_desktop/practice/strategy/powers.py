"""What a Gift, or any other change to the fight, is worth: it is tried on a copy, with average dice."""

from collections.abc import Iterable, Iterator

from garou_desktop.core.dice import SteadyDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import EnterBattleFrenzy, Move, UsePower
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option, actions, best_first
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.character import health
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing


def _wounds_of_the_side(actor: Actor) -> int:
    side = actor.status.fighter.side
    return sum(health.marked(each) for each in actor.draft.cast if each.status.fighter.side is side)


def _worth_of(fight: FightDraft, step: Step, position: Position, move: Move) -> float:
    """For a move that is allowed."""
    trial = FightDraft(Draft(fight.draft.state, SteadyDice(), keeps_events=False))
    trial.order, before, after = fight.order, position.actor, trial.cast[step.who]
    choosing.rule_of(move).run(trial, after, move)
    if trial.draft.table.question:
        return 0.0
    later = Position(after, menaces(trial, step))
    rule = choosing.rule_of(move)
    willpower = before.status.willpower - after.status.willpower
    return (
        (position.toll - later.toll) / position.pace
        + _wounds_of_the_side(before)
        - _wounds_of_the_side(after)
        - willpower * spending.price_of_willpower(before)
        - rule.rage_cost(before, move) * prices.RAGE
    )


def _helpful(fight: FightDraft, step: Step, position: Position, moves: Iterable[Move]) -> Iterator[Option]:
    actor = position.actor
    for move in moves:
        points = choosing.rule_of(move).rage_cost(actor, move)
        if choosing.why_not(actor, step, move) or (points and not spending.can_spare(position, points)):
            continue
        if (worth := _worth_of(fight, step, position, move)) > 0:
            yield Option(
                worth, move, say("why.gift") if isinstance(move, UsePower) else say("why.battle_frenzy")
            )


def _at_hand(actor: Actor, step: Step) -> list[Move]:
    """Gifts are slow to weigh, so they are thought of only once a turn."""
    running = {effect.item for effect in actor.status.effects}
    offers = choosing.RULES[UsePower].offers(actor) if step.phase is Phase.INTENT else ()
    gifts = [move for move in offers if move.item not in running]
    return [*gifts, EnterBattleFrenzy()] if health.wound_penalty(actor) else gifts


def _takes_the_turn(actor: Actor, move: Move) -> bool:
    return choosing.rule_of(move).takes_the_turn(actor, move)


def options(fight: FightDraft, step: Step, position: Position) -> Iterator[Option]:
    """Those that are allowed and would help, and would waste no Rage action."""
    actor = position.actor
    moves = (
        m for m in _at_hand(actor, step) if not (actor.status.extra_actions and _takes_the_turn(actor, m))
    )
    return _helpful(fight, step, position, moves)


def worth_a_hurried_turn(fight: FightDraft, step: Step, position: Position) -> list[Option]:
    """Those that take the whole turn, and are worth more than an action and a Rage action together."""
    actor = position.actor
    moves = (m for m in _at_hand(actor, step) if not actor.status.extra_actions and _takes_the_turn(actor, m))
    found = best_first(_helpful(fight, step, position, moves))
    instead = max((each.worth for each in actions(position, step)), default=0.0) if found else 0.0
    return [option for option in found if option.worth > 2 * instead]
