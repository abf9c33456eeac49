"""How the app plays a combatant. It chooses from the moves and answers that a player has."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Delirium, Phase, Step, Tactic
from garou_desktop.core.modifiers import Aim, Change, Lasts
from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    AbortBy,
    BackOff,
    BreakFree,
    BuyRageAction,
    ChangeForm,
    CloseIn,
    ComeOut,
    Defend,
    EnterBattleFrenzy,
    FireMode,
    Flee,
    Move,
    PickTargets,
    PullOutBarbs,
    Ready,
    StandUp,
    Strike,
    TakeTheBlow,
    UsePower,
    Wait,
    target_of,
)
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage, Defence, Form, Frenzy, ShiftBy
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.shooting import farthest, rounds_left, why_not_fire
from garou_desktop.rules.combat import board, board_pools, instinct, powers
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.combat.moves.splitting import split
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.play.defences import BASIC_DEFENCES
from garou_desktop.rules.play.paying import MAX_FOCUS
from garou_desktop.rules.rage import MAX_RAGE, Feature, has


class Habits(Struct, frozen=True):
    """What a tactic comes to."""

    keeps_rage: int  # points never spent on attack
    focus_from: int  # the Rage at which it buys Combat Focus
    aborts_at: float  # levels of damage that a defence must save
    halts_frenzy: bool
    guards: bool = False  # splits its pool to dodge when set upon
    rolls_to_shift: bool = False
    buys_successes: bool = False


TACTICS = {
    Tactic.CAUTIOUS: Habits(3, 9, 0.8, halts_frenzy=True, guards=True, rolls_to_shift=True),
    Tactic.BALANCED: Habits(1, 7, 2.0, halts_frenzy=True),
    Tactic.ALL_OUT: Habits(1, 3, 99.0, halts_frenzy=False, buys_successes=True),
    # Only for what the coach leaves to habit, such as a frenzy or flight.
    Tactic.COACH: Habits(99, 99, 99.0, halts_frenzy=True, buys_successes=True),
}
DEFAULT_TACTIC = Tactic.BALANCED
_COMBAT_TAGS = ("claw", "claw_damage", "bite_damage", "damage", "attack", "soak", "ward", "attacked")
_NEARLY_DOWN = 2  # health boxes


def tactic_of(actor: Actor) -> Habits:
    fighter = actor.status.fighter
    return TACTICS[Tactic.ALL_OUT if fighter.delirium is Delirium.ATTACKS_WILDLY else fighter.tactic]


def answer(actor: Actor, question: Question) -> str:
    if question.ask is Ask.FRENZY_FORM:
        return Form.CRINOS
    if question.ask is Ask.HALT_FRENZY:
        return "yes" if tactic_of(actor).halts_frenzy or question.frenzy is Frenzy.FOX else "no"
    if question.ask is Ask.REMAIN_ACTIVE:
        safe_to_lie = actor.status.fallen_to is not Damage.AGGRAVATED
        return "no" if safe_to_lie and tactic_of(actor).guards else "yes"
    return "yes"


def target_for(actor: Actor) -> Actor | None:
    """The side gangs up: on whoever is in reach, still fighting, already beset, and worst hurt."""
    fighter = actor.status.fighter
    if fighter.held_by != NOBODY:
        return actor.draft.cast[fighter.held_by]
    if instinct.is_driven(actor):
        return None if fighter.quarry == NOBODY else actor.draft.cast[fighter.quarry]
    targets = board.enemies(actor) or instinct.possible_targets(actor)
    if len(targets) < 2:
        return next(iter(targets), None)
    reach = board.reach(actor)
    beset = [target_of(move) for ally in board.allies(actor) for move in ally.status.fighter.plan]

    def appeal(other: Actor) -> tuple[bool, int, int, int]:
        beyond = max(0, board.distance(actor, other) - reach)
        return not other.status.fighter.fleeing, -beyond, beset.count(other.who), -health.room(other)

    return max(targets, key=appeal)


@remembered
def worth_trying(actor: Actor) -> list[Attack]:
    """The attacks that this body may make, less fists and feet if it has teeth or claws."""
    found = attacks.attacks(actor)
    blunt = ("punch", "kick")
    has_teeth = any(a.bodily and a.id not in blunt and a.weapon.kind is not Damage.BASHING for a in found)
    keen = [attack for attack in found if not (has_teeth and attack.id in blunt)]
    return [attack for attack in keen if not attacks.why_not_make(actor, attack)]


def _strike_with(actor: Actor, attack: Attack, target: Actor) -> Strike:
    bursts = attack.weapon.automatic and not why_not_fire(actor, attack, FireMode.BURST)
    return Strike(target.who, attack.id, FireMode.BURST) if bursts else Strike(target.who, attack.id)


def _best_strike(actor: Actor, step: Step, target: Actor) -> tuple[Strike, Attack] | None:
    """Of those that are allowed."""
    is_near = board.reaches(actor, target)
    tried = [
        (_strike_with(actor, each, target), each) for each in worth_trying(actor) if is_near or each.ranged
    ]
    if len(tried) > 1:
        tried.sort(key=lambda each: -forecast(BoardBlow(actor, *each)).damage)
    for move, attack in tried:
        if not choosing.why_not(actor, step, move):
            return move, attack
    return None


def _first_allowed(actor: Actor, step: Step, moves: Iterable[Move]) -> Move | None:
    for move in moves:
        if not choosing.why_not(actor, step, move):
            return move
    return None


def _is_threatened(actor: Actor) -> bool:
    return any(board.distance(actor, enemy) <= board.reach(enemy) for enemy in board.enemies(actor))


def _strikes(actor: Actor, step: Step, tactic: Habits, strike: Strike) -> Iterator[Move]:
    """The best strike with what the tactic adds to it, then with less."""
    status = actor.status
    if tactic.buys_successes and status.willpower > 1 and not status.bought_success:
        strike = replace(strike, willpower=True)
    if status.rage >= tactic.focus_from and status.frenzy is Frenzy.NONE and has(actor, Feature.COMBAT_FOCUS):
        allowed = actor.sheet.primal_instinct - status.rage_spent - (not tactic.buys_successes)
        if (focus := min(MAX_FOCUS, allowed, status.rage - tactic.keeps_rage)) > 0:
            yield replace(strike, focus=focus)
    if tactic.guards and step.phase is Phase.INTENT and not status.extra_actions and _is_threatened(actor):
        yield split(strike, Defence.DODGE)
    if strike.willpower:
        yield strike


def _preparations(actor: Actor) -> Iterator[Move]:
    """Gifts that sharpen or shield for the whole scene."""
    running = {effect.item for effect in actor.status.effects}
    for id, item in actor.sheet.items.items():
        for way, use in enumerate(item.uses if id not in running else ()):
            helps = any(
                m.to is Aim.SELF and m.on in _COMBAT_TAGS and m.change is not Change.GAIN
                for m in use.modifiers
            )
            if helps and use.lasts in (Lasts.THE_SCENE, Lasts.A_DAY) and use.rage < actor.status.rage:
                yield UsePower(id, way)


@remembered
def _is_crippled(actor: Actor) -> bool:
    """With so few dice a Garou harms nobody, yet under Red dice can stand on Rage almost for ever."""
    return health.wound_penalty(actor) <= health.LEVELS[-1].penalty


def _garou_openings(actor: Actor, step: Step, tactic: Habits, target: Actor) -> Iterator[Move]:
    status, yards = actor.status, board.distance(actor, target)
    if status.frenzy is Frenzy.NONE:
        if _is_crippled(actor):
            yield EnterBattleFrenzy()  # which feels no pain
        if anatomy(actor).shifts and status.form not in frenzy.BERSERK_FORMS:
            has_time = tactic.rolls_to_shift and yards > board.reach(target)
            if status.rage > 1 and not has_time:
                yield ChangeForm(Form.CRINOS, ShiftBy.RAGE)
            yield ChangeForm(Form.CRINOS, ShiftBy.ROLL)
        elif actor.draft.table.turn == 1 and yards > board.reach(actor) and not tactic.buys_successes:
            yield from _preparations(actor) if not status.extra_actions and not status.acted else ()
    spare = status.rage > tactic.keeps_rage or status.rage >= MAX_RAGE
    if spare and (tactic.buys_successes or not status.extra_actions) and step.phase is Phase.INTENT:
        yield BuyRageAction()


def wants_to_flee(actor: Actor) -> bool:
    fighter = actor.status.fighter
    if instinct.must_flee(actor):
        return True
    if not 0 < fighter.flees_at <= health.marked(actor):
        return False
    return not (fighter.delirium in (Delirium.ATTACKS_WILDLY, Delirium.VENGEFUL) or frenzy.in_frenzy(actor))


@remembered
def _is_barbed(actor: Actor) -> bool:
    return any(map(powers.is_barbed, actor.status.effects))


def _wishes(actor: Actor, step: Step, tactic: Habits, target: Actor | None) -> Iterator[Move]:
    """What comes before attacking, in the order of preference, allowed or not."""
    fighter = actor.status.fighter
    in_frenzy = frenzy.in_frenzy(actor)
    if in_frenzy and (fighter.out or not board.has_enemies(actor)):
        yield ComeOut()
    if fighter.prone:
        yield StandUp()
    if wants_to_flee(actor):
        yield from (Flee(), BreakFree())
    if target is None:
        yield Defend(Defence.DODGE)
        return
    if target.status.fighter.side is fighter.side and tactic.halts_frenzy and board.enemies(actor):
        yield PickTargets()
    lets_go = target.status.fighter.fleeing and not tactic.buys_successes and not in_frenzy
    if lets_go and board.distance(actor, target) > board.CLOSE:
        yield Wait()
    if _is_barbed(actor) and not tactic.buys_successes and health.room(actor) > _NEARLY_DOWN:
        yield PullOutBarbs()
    if rages(actor):
        yield from _garou_openings(actor, step, tactic, target)
    if fighter.held_by != NOBODY and not rages(actor):
        yield BreakFree()


def _can_keep_away(actor: Actor, weapon: Attack) -> bool:
    """Whether a shooter about to be reached is quick enough to earn another shot by running."""
    threat = board.nearest(actor, board.enemies(actor))
    if threat is None or not board.reaches(threat, actor) or attacks.can_shoot(threat):
        return False
    gap = board.distance(actor, threat) + board.run_yards(actor)
    return board.run_yards(threat) + board.reach(threat) < gap <= farthest(weapon)


def _attack(actor: Actor, step: Step, tactic: Habits, target: Actor) -> Move | None:
    fighter, best = actor.status.fighter, _best_strike(actor, step, target)
    rather: list[Move] = []
    is_unarmed = not best or (best[1].id in ("punch", "kick") and not best[1].ranged)
    if is_unarmed and (fighter.fired or fighter.dropped):
        empty = [a.id for a in attacks.attacks(actor) if a.weapon.rounds and rounds_left(actor, a) <= 0]
        rather += map(Ready, (*fighter.dropped, *empty))
    if best is None:
        return _first_allowed(actor, step, (*rather, CloseIn(target.who), BreakFree(), Defend(Defence.DODGE)))
    strike, attack = best
    if attack.ranged and _can_keep_away(actor, attack):
        rather.append(BackOff())
    rather += _strikes(actor, step, tactic, strike)
    return _first_allowed(actor, step, rather) or strike


def _aborts(actor: Actor, step: Step) -> Iterator[Move]:
    """None on a full track, where a lighter wound costs as much as a heavy one."""
    tactic = tactic_of(actor)
    if not tactic.buys_successes and health.room(actor) and (blow := incoming(actor, step)):
        bare = forecast(blow).damage
        threshold = tactic.aborts_at / (2 if health.room(actor) <= _NEARLY_DOWN else 1)
        kinds = BASIC_DEFENCES if bare >= threshold else ()
        saved = {
            kind: bare - forecast(blow, Abort(kind, AbortBy.ROLL)).damage
            for kind in kinds
            if not board_pools.why_no_defence(actor, kind, blow.attack)
        }
        if saved and saved[best := max(saved, key=saved.__getitem__)] >= threshold:
            yield Abort(best, AbortBy.WILLPOWER if actor.status.willpower > 3 else AbortBy.ROLL)


def decide(actor: Actor, step: Step) -> Move:
    if step.phase is Phase.DEFENCE:
        return _first_allowed(actor, step, _aborts(actor, step)) or TakeTheBlow()
    tactic, target = tactic_of(actor), target_for(actor)
    move = _first_allowed(actor, step, _wishes(actor, step, tactic, target))
    if move is None and target:
        move = _attack(actor, step, tactic, target)
    if move:
        return move
    allowed = (m for m in choosing.offers(actor, step) if not choosing.is_free(actor, m))
    wait = Wait()
    return (
        wait
        if not choosing.why_not(actor, step, wait)
        else next(m for m in allowed if not choosing.why_not(actor, step, m))
    )
