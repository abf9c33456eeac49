"""What is about to happen: the moves that have been declared, and the danger that the player is in."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.dice import SteadyDice
from garou_desktop.core.draft import Actor, Draft, view
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    Attacking,
    BackOff,
    CloseIn,
    Defend,
    Flee,
    Move,
    TakeCover,
    TakeTheBlow,
    UsePower,
    target_of,
)
from garou_desktop.core.state import State
from garou_desktop.core.terms import Damage
from garou_desktop.practice import power_forecast
from garou_desktop.practice.coach.outlook import as_made, blows_to_come, hardest_blow, rage_cost, steps_of
from garou_desktop.practice.fight import Choose, Prompt
from garou_desktop.practice.forecast import Forecast, forecast, together
from garou_desktop.practice.strategy.menaces import menaces, strikes_instead
from garou_desktop.practice.strategy.spending import rage_to_spend
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.body.damage import levels_that_stun
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.powers import use_of
from garou_desktop.rules.rage import Feature, has

_WORTH_A_WARNING = 0.1


class Intent(Struct, frozen=True):
    who: int
    target: int
    move: Move
    name: Words  # of the move, without its target
    damage: float = 0.0  # levels expected
    kind: Damage | None = None  # as they would land
    silver: bool = False
    fells: float = 0.0
    rage_actions: int = 0  # bought, and still to come


class Threat(Struct, frozen=True):
    """For the rest of the turn, if every foe who can strike does."""

    falls: float
    frenzy: float
    rage_to_spend: int
    warnings: tuple[Message, ...]


def _intent(actor: Actor, move: Move) -> Intent:
    if strikes_instead(actor, move):
        move = next(iter(hardest_blow(actor, actor.draft.cast[target_of(move)])), move)
    name, extra = choosing.name_of(actor, move), board_pools.rage_actions_left(actor)
    if isinstance(move, UsePower) and move.target != NOBODY:
        victim, kind = actor.draft.cast[move.target], power_forecast.kind_of_harm(use_of(actor, move))
        if harm := power_forecast.harm_if_touched(actor, move, victim):
            fells = harm.at_least(max(1, health.room(victim)))
            return Intent(actor.who, victim.who, move, name, harm.damage, kind, False, fells, extra)
    blow = blow_of(actor, move)
    if blow is None or board.is_out(blow.target):
        return Intent(actor.who, target_of(move), move, name, rage_actions=extra)
    expected, landing = forecast(blow), blow.harm.as_it_lands(blow.target)
    fells = expected.at_least(max(1, health.room(blow.target)))
    kind = None if blow.wounds_up_to() == 0 else landing.kind
    return Intent(actor.who, blow.target.who, move, name, expected.damage, kind, landing.silver, fells, extra)


def intents(state: State) -> list[Intent]:
    """What has been declared and not yet done, with any blow that is on its way."""
    fight = FightDraft(view(state).draft)
    coming: list[tuple[Actor, Move | None]] = [
        (fight.cast[step.who], step.move) for step in fight.agenda if step.phase is Phase.BLOW
    ]
    coming += [(actor, move) for actor in fight.cast for move in actor.status.fighter.plan]
    able = [] if fight.result else [actor for actor in fight.cast if not board.is_out(actor)]
    return [
        _intent(actor, move)
        for actor, move in coming
        if move and actor in able and not health.why_no_action(actor)
    ]


def previewed(prompt: Prompt, plan: Choose) -> list[Intent]:
    """The player's own, for a plan that is allowed."""
    actor = steps_of(prompt, plan)[-1][0].actor
    made = as_made(actor, prompt.step, plan.move)
    own = [_intent(actor, move) for move in made if not isinstance(move, TakeTheBlow)]
    in_hand = prompt.step.phase is Phase.RAGE_ACTION  # which is no longer one to come
    return [replace(each, rage_actions=max(0, each.rage_actions - in_hand)) for each in own]


def after_moving(prompt: Prompt, move: Move) -> FightDraft:
    """A copy of the fight, in which the player has gone wherever this move takes them."""
    fight, first = FightDraft(Draft(prompt.actor.draft.state, SteadyDice())), choosing.first_part(move)
    if isinstance(first, Attacking | CloseIn | BackOff | Flee | TakeCover):
        choosing.carry_out(
            fight, fight.cast[prompt.actor.who], first
        )  # an attack only walks up to its target
    return fight


def _warnings(prompt: Prompt, falls: float, stuns: float) -> Iterator[Message]:
    actor = prompt.actor
    if not rage_to_spend(actor):
        cause = "limit" if actor.status.rage else "none"
        if falls >= _WORTH_A_WARNING and has(actor, Feature.STAY_STANDING):
            yield say(f"warning.cannot_stay_standing.{cause}")
        elif stuns >= _WORTH_A_WARNING:
            yield say(f"warning.cannot_shrug.{cause}", chance=stuns)
    for menace in menaces(FightDraft(actor.draft), prompt.step):
        if menace.by_rage and menace.closing:
            id = "warning.rage_action" if menace.declared else "warning.may_buy_a_rage_action"
            yield say(id, foe=board.name(menace.foe))


def _powers_to_come(actor: Actor) -> Iterator[Forecast]:
    """The harm of each that a foe has declared. No defence meets one."""
    for foe in board.enemies(actor):
        move = board_pools.declared(foe)
        if not isinstance(move, UsePower) or health.why_no_action(foe):
            continue
        if harm := power_forecast.harm_if_touched(foe, move, actor):
            yield harm


def _when_paid_for(prompt: Prompt, plan: Choose) -> Prompt:
    """After the plan's free moves, and with the Rage of its last one counted as spent."""
    later = steps_of(prompt, plan)[-1][0]
    actor, points = view(later.actor.draft.state, later.actor.who), rage_cost(later.actor, plan.move)
    actor.set(rage_spent=actor.status.rage_spent + points)
    return Prompt(actor, later.step)


def threat(prompt: Prompt, plan: Choose | None = None) -> Threat:
    """With a plan that is allowed, as things would stand under it. No foe is counted on to fall first."""
    guards: list[Defend | Abort] = []
    moved = None
    if plan:
        prompt = _when_paid_for(prompt, plan)
        made = as_made(prompt.actor, prompt.step, plan.move)
        guards = [move for move in made if isinstance(move, Defend | Abort)]
        if isinstance(choosing.first_part(plan.move), Attacking | CloseIn | TakeCover):
            moved = after_moving(prompt, plan.move)
    actor, blows = prompt.actor, list(_powers_to_come(prompt.actor))
    for blow in blows_to_come(prompt, moved):
        met = (each for each in guards if not board_pools.why_no_defence(actor, each.defence, blow.attack))
        if guard := next(met, None):
            guards.remove(guard)
        blows.append(forecast(blow, guard))
    harm = together(blows)
    falls, unstunned = harm.at_least(max(1, health.room(actor))), 1.0
    for each in blows:
        unstunned *= 1 - each.at_least(levels_that_stun(actor))
    rolls = not (actor.status.fighter.rolled_rage or rage_rolls.why_no_rage_roll(actor))
    frenzy = (harm.at_least(1) - falls) * rage_rolls.frenzy_odds(actor).frenzy if rolls else 0.0
    return Threat(falls, frenzy, rage_to_spend(actor), tuple(_warnings(prompt, falls, 1 - unstunned)))
