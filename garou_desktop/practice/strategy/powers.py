"""What a Gift, or any other change to the fight, is worth: it is tried on a copy, with average dice."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from garou_desktop.core.dice import SteadyDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Moment, Quality
from garou_desktop.core.moves import EnterBattleFrenzy, Move, UsePower
from garou_desktop.core.uses import Takes
from garou_desktop.practice import power_forecast
from garou_desktop.practice.forecast import forecast
from garou_desktop.practice.strategy import prices, spending
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.practice.strategy.options import Option, actions, best_first
from garou_desktop.practice.strategy.position import Position
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.modifiers import multiplied
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves import choosing, using
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.combat.powers import is_in_force, use_of
from garou_desktop.rules.play.gains import DAMAGE_GAINS, HEALING_GAINS

_TURNS_FORESEEN, _USUAL_TRAIT = 3, 4
_GNOSIS = 0.3  # the price of a point, in health levels
_ONLY_CHANCE = 2.0  # and of using something that works once a scene
_WEAPON_SKILLS = ("firearms", "melee")


def _wounds_of_the_side(actor: Actor) -> int:
    side = actor.status.fighter.side
    return sum(health.marked(each) for each in actor.draft.cast if each.status.fighter.side is side)


def _tried(fight: FightDraft, step: Step, move: Move) -> FightDraft:
    trial = FightDraft(Draft(fight.draft.state, SteadyDice(), keeps_events=False))
    trial.order = fight.order
    choosing.rule_of(move).run(trial, trial.cast[step.who], move)
    return trial


def _price(before: Actor, after: Actor, move: Move) -> float:
    willpower = before.status.willpower - after.status.willpower
    rage = choosing.rule_of(move).rage_cost(before, move)
    return willpower * spending.price_of_willpower(before) + rage * prices.RAGE


def _turns_lost(foe: Actor) -> int:
    """Those to come in which they can do nothing."""
    status = foe.status
    held = (
        e.turns or _TURNS_FORESEEN
        for e in status.effects
        if any(m.on == Quality.CANNOT_ACT for m in e.modifiers)
    )
    return min(_TURNS_FORESEEN, max(status.stunned_turns, status.turn_lost + status.next_turn_lost, *held))


def _levels_to_come(actor: Actor, foe: Actor) -> float:
    """Those that they will take with no blow struck: turn by turn, or for laying hands on the actor."""
    levels = 0.0
    for effect in foe.status.effects:
        festering = (m for m in effect.modifiers if m.at is Moment.EACH_TURN and m.on in DAMAGE_GAINS)
        turns = min(effect.turns - 1, _TURNS_FORESEEN) if effect.turns else _TURNS_FORESEEN
        levels += turns * sum(power_forecast.levels_of(modifier, foe) for modifier in festering)
    for effect in actor.status.effects if not attacks.can_shoot(foe) else ():
        for modifier in effect.modifiers:
            if modifier.to is Aim.ATTACKER and modifier.on in DAMAGE_GAINS:
                theirs = multiplied(replace(modifier, to=Aim.SELF), lambda name: _USUAL_TRAIT, 1)
                levels += power_forecast.levels_of(theirs, foe)
    return levels


def _in_time(position: Position) -> float:
    """The harm that is spared by what blows don't show: the foes' lost turns, and their slow wounds."""
    return sum(
        each.harm * _turns_lost(each.foe)
        + min(1.0, _levels_to_come(position.actor, each.foe) / each.life)
        * each.blows
        * each.stake
        / position.pace
        for each in position.opponents
    )


def _worth_of(fight: FightDraft, step: Step, position: Position, move: Move) -> float:
    """For a move that is allowed."""
    trial = _tried(fight, step, move)
    before, after, question = position.actor, trial.cast[step.who], trial.draft.table.question
    if after.status.fighter.out or (question and trial.cast[question.who] not in board.enemies(after)):
        return 0.0
    later = Position(after, menaces(trial, step))
    in_time = _in_time(later) - _in_time(position) if len(later.opponents) == len(position.opponents) else 0.0
    return (
        (position.toll - later.toll) / position.pace
        + in_time
        + _wounds_of_the_side(before)
        - _wounds_of_the_side(after)
        - _price(before, after, move)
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


def _is_pointless(actor: Actor, move: UsePower) -> bool:
    """Whether it only heals someone who is whole, or raises a weapon skill with no such weapon at hand."""
    if move.chosen in _WEAPON_SKILLS:
        return not any(move.chosen in attack.pool for attack in attacks.attacks(actor))
    modifiers = use_of(actor, move).modifiers
    only_heals = modifiers and all(m.on in HEALING_GAINS and m.to is Aim.ALLY for m in modifiers)
    return bool(only_heals) and not health.marked(actor.draft.cast[move.target])


def _at_hand(actor: Actor, step: Step) -> list[Move]:
    """Gifts are slow to weigh, so they are thought of only once a turn."""
    offers = choosing.RULES[UsePower].offers(actor) if step.phase is Phase.INTENT else ()
    gifts = [move for move in offers if not (is_in_force(actor, move) or _is_pointless(actor, move))]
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


def answers(fight: FightDraft, step: Step, position: Position) -> Iterator[Option]:
    """The Gifts that would take more from the blow of a defence step than they cost."""
    actor = position.actor
    for move in using.answers(actor, step):
        use, after = use_of(actor, move), _tried(fight, step, move).cast[step.who]
        bare, met = incoming(actor, step), incoming(after, step)
        if bare and met and (not use.rage or spending.can_spare(position, use.rage)):
            spared = position.pain(forecast(bare)) - position.pain(forecast(met))
            given_up = 0.0 if use.takes is Takes.NO_TIME else position.pressure / position.pace
            price = _price(actor, after, move) + use.gnosis * _GNOSIS + use.once_a_scene * _ONLY_CHANCE
            if spared > price + given_up:
                yield Option(spared - price - given_up, move, say("why.answer"))
