"""Whether to give up the declared action for a defence."""

from msgspec.structs import replace

from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Abort, AbortBy, Attacking, Defend, TakeTheBlow
from garou_desktop.practice import sparring
from garou_desktop.practice.forecast import forecast
from garou_desktop.practice.strategy import spending
from garou_desktop.practice.strategy.options import Option, best_first, worth_of_a_blow
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.combat import board_pools
from garou_desktop.rules.combat.moves.defending import abort_pool, incoming
from garou_desktop.rules.play.defences import BASIC_DEFENCES


def _worth_of_the_plan(position: Position, step: Step) -> float:
    """Of the declared moves that an abort would give up."""
    worth, acting = 0.0, Step(Phase.ACTION, step.who)
    for move in position.actor.status.fighter.plan:
        if isinstance(move, Attacking):
            for opponent in position.opponents:
                if opponent.foe.who == move.target:
                    blow = position.blow_at(opponent, replace(move, target=sparring.TARGET))
                    worth += worth_of_a_blow(position, acting, opponent, blow)
        elif not isinstance(move, Defend):
            worth += position.pressure / position.pace
    return worth


def answers(position: Position, step: Step) -> list[Option]:
    """Each abort is worth what it gains over taking the blow. The best first."""
    actor, blow = position.actor, incoming(position.actor, step)
    found = [Option(0.0, TakeTheBlow(), say("why.keep_the_action"))]
    if blow is None:
        return found
    bare = forecast(blow)
    stopped = bare.at_least(position.stopped_at)
    given_up, in_time = _worth_of_the_plan(position, step) * (1 - stopped), abort_pool(actor).odds.at_least(1)
    for kind in BASIC_DEFENCES:
        if not board_pools.why_no_defence(actor, kind, blow.attack):
            spared = position.pain(bare) - position.pain(forecast(blow, Abort(kind, AbortBy.ROLL)))
            gain = spared - given_up
            why = say("why.abort") if gain > 0 else say("why.abort_at_a_price")
            found.append(Option(min(gain, gain * in_time), Abort(kind, AbortBy.ROLL), why))
            found.append(
                Option(gain - spending.price_of_willpower(actor), Abort(kind, AbortBy.WILLPOWER), why)
            )
    return best_first(found)
