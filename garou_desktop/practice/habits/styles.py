"""What each style of foe would rather do than strike its best blow."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step, Style
from garou_desktop.core.ground import Goal
from garou_desktop.core.moves import (
    NOBODY,
    BackOff,
    FireMode,
    Manoeuvre,
    Move,
    TakeAim,
    TakeCover,
    Taunt,
    target_of,
)
from garou_desktop.practice.forecast import forecast
from garou_desktop.practice.habits.blows import best_strike, is_taken
from garou_desktop.rules.beast.rage_rolls import frenzy_odds, why_no_rage_roll
from garou_desktop.rules.character import attacks, manoeuvres, shooting
from garou_desktop.rules.character.anatomy import rages
from garou_desktop.rules.combat import board, board_pools, goals
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.ground import ground_of
from garou_desktop.rules.combat.manoeuvres import blow_of, dirty

_TURNS_BETWEEN_TAUNTS = 3
_WORTH_A_TAUNT, _WORTH_TRYING = 0.15, 0.02  # the chance of a frenzy; and where one would win the fight
_HARMLESS = 0.5  # levels that a blow is expected to do


def _is_free_to(actor: Actor, target: Actor, manoeuvre: type[manoeuvres.ManoeuvreAttack]) -> bool:
    """One of a side makes it while the rest strike. Alone, they make it every other turn."""
    if not board.allies(actor):
        return actor.draft.table.turn % 2 == 1 and not actor.status.acted
    return not is_taken(actor, Manoeuvre(target.who, manoeuvre.id))


def _is_after(enemy: Actor, actor: Actor) -> bool:
    """Whether they are close, or have declared that they are coming and can arrive."""
    yards = board.distance(actor, enemy)
    coming = any(target_of(move) == actor.who for move in enemy.status.fighter.plan)
    return yards <= board.CLOSE or (coming and yards <= board.run_yards(enemy))


def _ways_back(actor: Actor, threat: Actor, farthest: int) -> Iterator[Move]:
    """To the farthest cover that keeps the threat in range, or else into the open."""
    here, away = actor.status.fighter.at, -board.heading(actor, threat)
    behind = sorted(
        (at for at in ground_of(actor).cover if (at - here) * away > 0), key=lambda at: -at * away
    )
    yield from (TakeCover(at) for at in behind if abs(at - threat.status.fighter.at) <= farthest)
    if board.distance(actor, threat) + board.run_yards(actor) <= farthest:
        yield BackOff()


def _skirmish(actor: Actor, step: Step, target: Actor) -> Iterator[Move]:
    """Whoever is hunted falls back while the others shoot. The last one empties the gun."""
    guns = [each for each in attacks.attacks(actor) if each.ranged]
    if not guns or step.phase is Phase.SURPRISE:
        return
    threat = board.nearest(actor, board.enemies(actor)) or target
    yards, farthest = board.distance(actor, threat), max(map(shooting.farthest, guns))
    if _is_after(threat, actor):
        covering = (ally for ally in board.allies(actor) if attacks.can_shoot(ally))
        if any(board.distance(ally, threat) > board.reach(threat) for ally in covering):
            yield from _ways_back(actor, threat, farthest)
        if best := best_strike(actor, step, target):
            yield replace(best[0], fire=FireMode.FULL_AUTO)
    elif not actor.status.fighter.cover and (attacks.can_shoot(threat) or yards > board.run_yards(threat)):
        spots = sorted(ground_of(actor).cover, key=lambda at: abs(at - actor.status.fighter.at))
        gaps = ((at, abs(at - threat.status.fighter.at)) for at in spots)
        yield from (TakeCover(at) for at, gap in gaps if board.run_yards(threat) < gap <= farthest)
    if board.distance(actor, target) > farthest and not target.status.fighter.fleeing:
        yield TakeAim()


def _taunt(actor: Actor, step: Step, target: Actor) -> Iterator[Move]:
    """At whoever is likeliest to frenzy: if no blow is lost by it, and now and then if it may well work."""
    calm = [each for each in board.enemies(actor) if rages(each) and not why_no_rage_roll(each)]
    if step.phase is not Phase.INTENT or not calm:
        return
    victim = max(calm, key=lambda each: frenzy_odds(each).frenzy)
    is_near, has_a_second = board.reaches(actor, target), board_pools.rage_actions_left(actor) > 0
    is_time = actor.draft.table.turn % _TURNS_BETWEEN_TAUNTS == 0 and is_near and has_a_second
    is_the_point = goals.stakes_of(actor.draft).goal is Goal.KEEP_CALM
    may_work = frenzy_odds(victim).frenzy >= (_WORTH_TRYING if is_the_point else _WORTH_A_TAUNT)
    if ((is_time or is_the_point) and may_work) or (
        not (is_near or has_a_second) and _is_after(target, actor)
    ):
        yield Taunt(victim.who)


def _maul(actor: Actor, step: Step, target: Actor) -> Iterator[Move]:
    if not board.is_off_balance(target):
        if _is_free_to(actor, target, manoeuvres.Tackle):
            yield Manoeuvre(target.who, manoeuvres.Tackle.id)
    elif target.status.fighter.held_by == NOBODY and _is_free_to(actor, target, manoeuvres.JawLock):
        yield Manoeuvre(target.who, manoeuvres.JawLock.id)


def _fight_dirty(actor: Actor, step: Step, target: Actor) -> Iterator[Move]:
    """Any trick that does half the harm of a fair blow, or blinding where nothing does any."""
    best = best_strike(actor, step, target)
    fair = forecast(BoardBlow(actor, *best)).damage if best else 0.0
    is_blinded = any(effect.source == dirty.BLINDED for effect in target.status.effects)
    if fair < _HARMLESS and not is_blinded and _is_free_to(actor, target, manoeuvres.Blind):
        yield Manoeuvre(target.who, manoeuvres.Blind.id)
    for trick in (manoeuvres.CurbStomp, manoeuvres.PistolWhip, manoeuvres.LowBlow):
        move = Manoeuvre(target.who, trick.id)
        if (blow := blow_of(actor, move)) and 2 * forecast(blow).damage >= fair:
            yield move


def _grapple(actor: Actor, step: Step, target: Actor) -> Iterator[Move]:
    """It holds its prey for the others, and alone it throws them down."""
    if target.status.fighter.held_by == actor.who:
        if not board.allies(actor):
            yield Manoeuvre(target.who, manoeuvres.BodySlam.id)
    elif not board.is_off_balance(target) and _is_free_to(actor, target, manoeuvres.Grapple):
        yield Manoeuvre(target.who, manoeuvres.Grapple.id)


STYLES: dict[Style, Callable[[Actor, Step, Actor], Iterator[Move]]] = {
    Style.SKIRMISHER: _skirmish,
    Style.TAUNTER: _taunt,
    Style.MAULER: _maul,
    Style.DIRTY: _fight_dirty,
    Style.GRAPPLER: _grapple,
}
