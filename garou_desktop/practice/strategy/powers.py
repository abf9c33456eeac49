"""What a Gift, or any other change to the fight, is worth: it is tried on a copy, with average dice."""

from collections.abc import Iterator

from garou_desktop.core.dice import SteadyDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import EnterBattleFrenzy, Move, UsePower
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.character import health
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing


def _wounds_of_the_side(actor: Actor) -> int:
    side = actor.status.fighter.side
    return sum(health.marked(each) for each in actor.draft.cast if each.status.fighter.side is side)


def worth_of(fight: FightDraft, step: Step, position: Position, move: Move) -> float:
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


def options(fight: FightDraft, step: Step, position: Position) -> Iterator[Option]:
    """Those that are allowed and would help."""
    actor = position.actor
    running = {effect.item for effect in actor.status.effects}
    moves: list[Move] = [m for m in choosing.RULES[UsePower].offers(actor) if m.item not in running]
    if health.wound_penalty(actor):
        moves.append(EnterBattleFrenzy())
    for move in moves:
        points = choosing.rule_of(move).rage_cost(actor, move)
        if choosing.why_not(actor, step, move) or (points and not spending.can_spare(position, points)):
            continue
        if (worth := worth_of(fight, step, position, move)) > 0:
            yield Option(worth, move, say("why.gift" if isinstance(move, UsePower) else "why.battle_frenzy"))
