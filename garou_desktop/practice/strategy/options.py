"""What a combatant could do with one action, each with its worth in health levels and the reason for it."""

from collections.abc import Iterable, Iterator
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.ground import Cover
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import (
    CloseIn,
    Defend,
    HoldAction,
    Manoeuvre,
    Move,
    SplitPool,
    Spot,
    Strike,
    TakeCover,
    Wait,
    aimed_at,
)
from garou_desktop.core.terms import Defence
from garou_desktop.practice import sparring
from garou_desktop.practice.forecast import Forecast
from garou_desktop.practice.habits.targets import (
    is_hunted,
    is_let_go,
    ordered_target,
    to_chase,
    wants_to_flee,
)
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.position import Opponent, Position
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks
from garou_desktop.rules.character.manoeuvres import FurGnarl, Hamstring, Savage
from garou_desktop.rules.combat import board, pack
from garou_desktop.rules.combat.ground import ground_of
from garou_desktop.rules.play.special_rolls import why_no_split

_GUARDS = (Defence.DODGE, Defence.BLOCK)
_LIKELY = 0.5


class Option(Struct, gc=False):
    worth: float
    move: Move  # which may not be allowed
    why: Message


def best_first(options: Iterable[Option]) -> list[Option]:
    return sorted(options, key=lambda option: -option.worth)


def _to_come(opponent: Opponent, step: Step) -> int:
    """Their blows that will come after an action chosen now."""
    menace = opponent.menace
    return menace.by_rage if menace.faster and step.phase is Phase.INTENT else menace.blows


def worth_of_a_blow(position: Position, step: Step, opponent: Opponent, blow: Forecast) -> float:
    """It shortens the fight, and may stop the blows that they have yet to strike this turn."""
    shortens = opponent.progress(blow) * opponent.blows * opponent.stake * opponent.in_time / position.pace
    return shortens + blow.at_least(opponent.stuns_at) * opponent.pain * _to_come(opponent, step)


def _why_strike(position: Position, step: Step, opponent: Opponent, blow: Forecast) -> Message:
    if blow.at_least(opponent.stuns_at) > _LIKELY and _to_come(opponent, step):
        return say("why.strike_first")
    if blow.at_least(opponent.life) > _LIKELY:
        return say("why.finish")
    if len(position.opponents) == 1:
        return say("why.hardest_blow")
    return say("why.best_target") if position.is_first(opponent) else say("why.other_target")


def _guards(position: Position, share: int = 0) -> list[tuple[float, Defend]]:
    """Each defence with so many dice, and its worth against the first blow to come."""
    striking = [each for each in position.opponents if each.menace.blows]
    if not striking:
        return []
    first, guards = (
        max(striking, key=lambda each: each.menace.own > 0),
        [Defend(k, share=share) for k in _GUARDS],
    )
    return [(prices.GUARDING * position.spared_by(first, guard), guard) for guard in guards]


def _splits(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Iterator[Option]:
    """The pool in halves, for two blows or for a blow and a defence."""

    def worth(half: Strike, dice: int) -> float:
        return worth_of_a_blow(
            position, step, opponent, position.blow_at(opponent, replace(half, share=dice))
        )

    who, dice = opponent.foe.who, sparring.dice_for(position.body, opponent.body, strike)
    again, half = replace(strike, willpower=False), dice // 2
    if half:
        felled = position.blow_at(opponent, replace(strike, share=half)).at_least(opponent.life)
        wasted = felled if len(position.opponents) == 1 else 0
        both = worth(strike, half) + (1 - wasted) * worth(again, dice - half)
        yield Option(both, aimed_at(SplitPool(strike, again, half), who), say("why.twice"))
    for kind in _GUARDS:
        shared = min(dice, sparring.dice_for(position.body, opponent.body, Defend(kind)))
        for spared, guard in _guards(position, shared - shared // 2) if shared > 1 else ():
            if guard.defence is kind:
                move = aimed_at(SplitPool(strike, Defend(kind), shared // 2), who)
                yield Option(worth(strike, shared // 2) + spared, move, say("why.split"))


def _hamstring(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Option:
    move = Manoeuvre(sparring.TARGET, Hamstring.id, willpower=strike.willpower)
    blow = position.blow_at(opponent, move)
    lasts = max(0.0, 1 - position.pace / opponent.blows)  # the share of the fight that comes after this turn
    lamed = prices.LAMING * (blow.at_least(1) - blow.at_least(opponent.stuns_at)) * opponent.pain * lasts
    worth = worth_of_a_blow(position, step, opponent, blow) + lamed
    return Option(worth, aimed_at(move, opponent.foe.who), say("why.lame"))


def _called_shots(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Iterator[Option]:
    """The head is worth the harder roll only where the roll is easy."""
    foe = opponent.foe
    spots = {Spot.BARE_PATCH: foe.status.fighter.stripped, Spot.HEAD: board.is_off_balance(foe)}
    for spot in filter(spots.get, spots):
        move = replace(strike, spot=spot)
        worth = worth_of_a_blow(position, step, opponent, position.blow_at(opponent, move))
        yield Option(worth, aimed_at(move, foe.who), say(f"why.spot.{spot}"))


def _gain(position: Position, opponent: Opponent, strike: Strike, **posture: object) -> float:
    """The share of a blow that each of the pack's blows would gain, with the foe so changed."""
    now = opponent.progress(position.blow_at(opponent, replace(strike, spot=None)))
    then = sparring.blow(position.body, sparring.body_of(sparring.placed(opponent.foe, **posture)), strike)
    return min(1.0, opponent.progress(then) / now - 1) if now else float(then.damage > 0)


def _pack_tactics(position: Position, step: Step, opponent: Opponent, strike: Strike) -> Iterator[Option]:
    """Savage and Fur Gnarl are worth what they add to the blows that follow. One packmate opens with each."""
    actor, foe = position.actor, opponent.foe
    mates, fighter = pack.able_packmates(actor), foe.status.fighter
    a_blow, to_come = opponent.stake * opponent.in_time / position.pace, max(0.0, opponent.blows - 1)
    planned = {getattr(move, "manoeuvre", "") for mate in mates for move in mate.status.fighter.plan}
    if len(mates) + 1 >= Savage.garou and not board.is_off_balance(foe) and Savage.id not in planned:
        move = Manoeuvre(sparring.TARGET, Savage.id, willpower=strike.willpower)
        eased = _gain(position, opponent, strike, prone=True) * min(to_come, prices.SAVAGED * position.pace)
        worth = position.blow_at(opponent, move).hit * (eased * a_blow + opponent.pain * min(1.0, to_come))
        yield Option(worth, aimed_at(move, foe.who), say("why.savage"))
    if mates and to_come > position.pace and FurGnarl.id not in planned:
        move = Manoeuvre(sparring.TARGET, FurGnarl.id, willpower=strike.willpower)
        dice = fighter.stripped + round(sparring.successes(position.body, opponent.body, move) / 2)
        eased = _gain(position, opponent, replace(strike, spot=Spot.BARE_PATCH), stripped=dice)
        yield Option(eased * to_come * a_blow, aimed_at(move, foe.who), say("why.fur_gnarl"))


def _runs(actor: Actor, yards: int) -> int:
    """That it takes to come close."""
    return ceil(max(0, yards - board.CLOSE) / board.run_yards(actor))


def _cover_on_the_way(actor: Actor, foe: Actor) -> int | None:
    """Where a run can end in cover, and still leave no more runs to make than one in the open would."""
    here, there, runs = (
        actor.status.fighter.at,
        foe.status.fighter.at,
        _runs(actor, board.distance(actor, foe)),
    )
    spots = (at for at in ground_of(actor).cover if abs(at - here) <= board.run_yards(actor))
    return next((at for at in spots if 0 < _runs(actor, abs(there - at)) < runs), None)


def _approaches(actor: Actor, opponent: Opponent, worth: float) -> Iterator[Option]:
    """For a foe out of reach, against whom a blow is worth so much."""
    foe, menace = opponent.foe, opponent.menace
    if is_hunted(foe):
        yield Option(worth + opponent.stake, CloseIn(foe.who), say("why.give_chase"))
        return
    if wants_to_flee(foe) and is_let_go(foe):
        yield Option(0.0, Wait(), say("why.let_them_go"))
        worth = 0.0
    arrives = board.distance(actor, foe) <= board.run_yards(foe) + board.reach(actor)
    if menace.closing and arrives and not menace.faster:
        yield Option(prices.HOLDING * worth, HoldAction(), say("why.hold"))
    worth /= max(1, _runs(actor, board.distance(actor, foe)))
    yield Option(prices.CLOSING * worth, CloseIn(foe.who), say("why.close_in"))
    is_nearest = foe is board.nearest(actor, board.enemies(actor))
    if is_nearest and attacks.can_shoot(foe) and (at := _cover_on_the_way(actor, foe)) is not None:
        yield Option(prices.UNDER_COVER * worth, TakeCover(at, Cover.HEAD_ONLY), say("why.cover_to_cover"))


def _against(position: Position, step: Step, opponent: Opponent, best: Strike) -> Iterator[Option]:
    actor, foe = position.actor, opponent.foe
    strike = replace(best, willpower=spending.buys_a_success(actor))
    blow = position.blow_at(opponent, strike)
    worth, why = worth_of_a_blow(position, step, opponent, blow), _why_strike(position, step, opponent, blow)
    yield Option(worth, replace(strike, target=foe.who, focus=spending.focus(position)), why)
    if not board.reaches(actor, foe):
        yield from _approaches(actor, opponent, worth)
    elif not frenzy.in_frenzy(actor) and position.is_first(opponent):
        if step.phase is Phase.INTENT and not why_no_split(actor):
            yield from _splits(position, step, opponent, strike)
        if not foe.status.fighter.prone and not attacks.can_shoot(foe):
            yield _hamstring(position, step, opponent, strike)
        yield from _called_shots(position, step, opponent, strike)
        if len(actor.draft.cast) > 2:
            yield from _pack_tactics(position, step, opponent, strike)


def actions(position: Position, step: Step) -> Iterator[Option]:
    """Blows, ways to get to grips, and the better defence."""
    ordered = ordered_target(position.actor) or to_chase(position.actor)
    for opponent in position.opponents:
        if opponent.mine and ordered in (None, opponent.foe):
            yield from _against(position, step, opponent, opponent.mine)
    guards = [Option(spared, guard, say("why.defend")) for spared, guard in _guards(position) if spared > 0]
    yield from best_first(guards)[:1]
