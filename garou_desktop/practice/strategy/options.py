"""What a combatant could do with one action, each with its worth in health levels and the reason for it."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import (
    Abort,
    AbortBy,
    Attacking,
    CloseIn,
    Defend,
    HoldAction,
    Manoeuvre,
    Move,
    SplitPool,
    Strike,
    TakeTheBlow,
    Wait,
    aimed_at,
)
from garou_desktop.core.terms import Defence, Frenzy
from garou_desktop.practice import tactics
from garou_desktop.practice.forecast import Forecast, forecast
from garou_desktop.practice.strategy import prices, sparring, spending
from garou_desktop.practice.strategy.position import Opponent, Position
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.manoeuvres import Hamstring, Sweep
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.moves.defending import abort_pool, incoming
from garou_desktop.rules.play.defences import BASIC_DEFENCES

_GUARDS = (Defence.DODGE, Defence.BLOCK)
_RUNNING = 0.3  # closing in, as a share of the blow that it makes possible
_WAITING = 0.95  # a held blow, which the foe might not come for


class Option(Struct, gc=False):
    worth: float
    move: Move  # which may not be allowed
    why: Message


def _to_come(opponent: Opponent, step: Step) -> int:
    """Their blows that will come after an action chosen now."""
    menace = opponent.menace
    return menace.by_rage if menace.faster and step.phase is Phase.INTENT else menace.blows


def _worth_of(position: Position, step: Step, opponent: Opponent, blow: Forecast) -> float:
    shortens = opponent.progress(blow) * opponent.blows * opponent.stake / position.pace
    return shortens + prices.FORESTALLING * blow.at_least(opponent.stuns_at) * opponent.pain * _to_come(
        opponent, step
    )


def _why_strike(position: Position, step: Step, opponent: Opponent, blow: Forecast) -> Message:
    if blow.at_least(opponent.stuns_at) > 0.5 and _to_come(opponent, step):
        return say("why.strike_first")
    if blow.at_least(opponent.life) > 0.5:
        return say("why.finish")
    if len(position.opponents) == 1:
        return say("why.hardest_blow")
    return say("why.best_target" if opponent.stake >= position.pressure else "why.other_target")


def _guard(position: Position, step: Step, share: int = 0) -> tuple[float, Defend]:
    """The best defence with so many dice, which meets the first blow to come."""
    guards = [Defend(kind, share=share) for kind in _GUARDS]
    first = next((each for each in position.opponents if each.menace.own), None) or next(
        (each for each in position.opponents if each.menace.by_rage), None
    )
    if first is None:
        return 0.0, guards[0]
    return max(
        ((prices.GUARDING * position.spared_by(first, guard), guard) for guard in guards),
        key=lambda each: each[0],
    )


def _splits(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Iterator[Option]:
    who, dice = opponent.foe.who, sparring.dice_for(position.body, opponent.body, strike)
    plain = replace(strike, willpower=False)
    if dice > 1:
        first = position.blow_at(opponent, replace(strike, share=dice // 2))
        second = position.blow_at(opponent, replace(plain, share=dice - dice // 2))
        again = 1 if len(position.opponents) > 1 else 1 - first.at_least(opponent.life)
        worth = _worth_of(position, step, opponent, first) + again * _worth_of(
            position, step, opponent, second
        )
        twice = aimed_at(SplitPool(strike, plain, dice // 2), who)
        yield Option(prices.TWICE * worth, twice, say("why.twice"))
    for kind in _GUARDS if any(each.menace.blows for each in position.opponents) else ():
        shared = min(dice, sparring.dice_for(position.body, opponent.body, Defend(kind)))
        for share in {1, shared // 2} if shared > 1 else ():
            spared, guard = _guard(position, step, shared - share)
            if guard.defence is kind:
                blow = position.blow_at(opponent, replace(strike, share=share))
                worth = prices.SPLITTING * (_worth_of(position, step, opponent, blow) + spared)
                yield Option(worth, aimed_at(SplitPool(strike, Defend(kind), share), who), say("why.split"))


def _knockdowns(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Iterator[Option]:
    who = opponent.foe.who
    sweep, hamstring = (
        Manoeuvre(sparring.TARGET, each.id, willpower=strike.willpower) for each in (Sweep, Hamstring)
    )
    loses = opponent.pain * max(0.0, 1 - position.pace / opponent.blows)  # if they would last another turn
    falls = position.blow_at(opponent, sweep).hit
    yield Option(prices.KNOCKDOWN * falls * loses, aimed_at(sweep, who), say("why.knock_down"))
    blow = position.blow_at(opponent, hamstring)
    lamed = blow.at_least(1) - blow.at_least(opponent.stuns_at)
    worth = _worth_of(position, step, opponent, blow) + prices.LAMING * lamed * loses
    yield Option(worth, aimed_at(hamstring, who), say("why.lame"))


def _against(position: Position, step: Step, opponent: Opponent, best: Strike) -> Iterator[Option]:
    actor, foe, menace = position.actor, opponent.foe, opponent.menace
    strike = replace(best, willpower=spending.buys_a_success(position, step))
    blow = position.blow_at(opponent, strike)
    worth = _worth_of(position, step, opponent, blow)
    focus = spending.focus(position, step)
    yield Option(
        worth, replace(strike, target=foe.who, focus=focus), _why_strike(position, step, opponent, blow)
    )
    if not board.reaches(actor, foe):
        if tactics.wants_to_flee(foe):
            yield Option(0.0, Wait(), say("why.let_them_go"))
        elif (
            menace.closing
            and not menace.faster
            and board.distance(actor, foe) <= board.run_yards(foe) + board.reach(actor)
        ):
            yield Option(_WAITING * worth, HoldAction(), say("why.hold"))
        yield Option(
            _RUNNING * worth * (not tactics.wants_to_flee(foe)), CloseIn(foe.who), say("why.close_in")
        )
    elif actor.status.frenzy is Frenzy.NONE and opponent.stake >= position.pressure:
        if step.phase is Phase.INTENT:
            yield from _splits(position, step, opponent, strike)
        if not foe.status.fighter.prone and not attacks.can_shoot(foe):
            yield from _knockdowns(position, step, opponent, strike)


def actions(position: Position, step: Step) -> list[Option]:
    """Blows, defences and ways to get to grips, the best first."""
    found: list[Option] = []
    for opponent in position.opponents:
        if opponent.mine:
            found += _against(position, step, opponent, opponent.mine)
    spared, guard = _guard(position, step)
    if spared > 0:
        found.append(Option(spared, guard, say("why.defend")))
    return sorted(found, key=lambda option: -option.worth)


def _worth_of_the_plan(position: Position, step: Step) -> float:
    """Of the declared moves that an abort would give up."""
    worth, acting = 0.0, Step(Phase.ACTION, step.who)
    for move in position.actor.status.fighter.plan:
        if isinstance(move, Attacking):
            for opponent in position.opponents:
                if opponent.foe.who == move.target:
                    blow = position.blow_at(opponent, replace(move, target=sparring.TARGET))
                    worth += _worth_of(position, acting, opponent, blow)
        elif not isinstance(move, Defend):
            worth += position.pressure / position.pace
    return worth


def answers_to_an_attack(position: Position, step: Step) -> list[Option]:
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
            gain = prices.ABORTING * spared - given_up
            why = say("why.abort") if gain > 0 else say("why.abort_at_a_price")
            found.append(Option(min(gain, gain * in_time), Abort(kind, AbortBy.ROLL), why))
            found.append(
                Option(gain - spending.price_of_willpower(actor), Abort(kind, AbortBy.WILLPOWER), why)
            )
    return sorted(found, key=lambda option: -option.worth)
