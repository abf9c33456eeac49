"""How the app plays a combatant. It chooses from the moves and answers that a player has."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Delirium, Phase, Step, Tactic
from garou_desktop.core.ground import Side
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
    Flee,
    Move,
    PickTargets,
    PullOutBarbs,
    Ready,
    StandUp,
    Strike,
    TakeTheBlow,
    UseOtherSenses,
    Wait,
)
from garou_desktop.core.state import Question
from garou_desktop.core.terms import Ask, Damage, Defence, Form, Frenzy, ShiftBy
from garou_desktop.practice.forecast import forecast
from garou_desktop.practice.habits import duties, powers
from garou_desktop.practice.habits.blows import best_strike, first_allowed
from garou_desktop.practice.habits.styles import STYLES
from garou_desktop.practice.habits.targets import NEARLY_DOWN, is_let_go, target_for, wants_to_flee
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import attacks, health, sight
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.shooting import farthest, rounds_left
from garou_desktop.rules.combat import board, board_pools, goals
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.combat.moves.splitting import split
from garou_desktop.rules.combat.powers import is_barbed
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


def tactic_of(actor: Actor) -> Habits:
    fighter = actor.status.fighter
    return TACTICS[Tactic.ALL_OUT if fighter.delirium is Delirium.ATTACKS_WILDLY else fighter.tactic]


def war_form(actor: Actor) -> Form:
    """Habit knows only one."""
    return Form.CRINOS


def answer(actor: Actor, question: Question) -> str:
    if question.ask is Ask.FRENZY_FORM:
        return war_form(actor)
    if question.ask is Ask.HALT_FRENZY:
        return "yes" if tactic_of(actor).halts_frenzy or question.frenzy is Frenzy.FOX else "no"
    if question.ask is Ask.REMAIN_ACTIVE:
        safe_to_lie = actor.status.fallen_to is not Damage.AGGRAVATED
        return "no" if safe_to_lie and tactic_of(actor).guards else "yes"
    return "yes"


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


@remembered
def _is_crippled(actor: Actor) -> bool:
    """With so few dice a Garou harms nobody, yet under Red dice can stand on Rage almost for ever."""
    return health.wound_penalty(actor) <= health.LEVELS[-1].penalty


def _garou_openings(actor: Actor, tactic: Habits, target: Actor) -> Iterator[Move]:
    status, yards = actor.status, board.distance(actor, target)
    if status.frenzy is Frenzy.NONE:
        if _is_crippled(actor):
            yield EnterBattleFrenzy()  # which feels no pain
        if anatomy(actor).shifts and status.form not in frenzy.BERSERK_FORMS:
            has_time = tactic.rolls_to_shift and yards > board.reach(target)
            if status.rage > 1 and not has_time:
                yield ChangeForm(war_form(actor), ShiftBy.RAGE)
            yield ChangeForm(war_form(actor), ShiftBy.ROLL)


def _hurry(actor: Actor, tactic: Habits) -> Iterator[Move]:
    status = actor.status
    spare = status.rage > tactic.keeps_rage or status.rage >= MAX_RAGE
    if spare and (tactic.buys_successes or not status.extra_actions):
        yield BuyRageAction()


@remembered
def _is_barbed(actor: Actor) -> bool:
    return any(map(is_barbed, actor.status.effects))


def _to_four_legs(actor: Actor) -> Iterator[Move]:
    """A chase is never won at the pursuers' own speed."""
    if anatomy(actor).shifts and goals.lead_to_get_away(actor) > board.CLOSE:
        ways = (ShiftBy.RAGE, ShiftBy.ROLL) if actor.status.rage > 1 else (ShiftBy.ROLL,)
        yield from (ChangeForm(Form.LUPUS, by) for by in ways if actor.status.form is not Form.LUPUS)


def _wishes(actor: Actor, step: Step, tactic: Habits, target: Actor | None) -> Iterator[Move]:
    """What comes before attacking, in the order of preference, allowed or not."""
    fighter = actor.status.fighter
    in_frenzy = frenzy.in_frenzy(actor)
    if in_frenzy and (fighter.out or not board.has_enemies(actor) or board.is_held_back(actor)):
        yield ComeOut()
    if fighter.prone:
        yield StandUp()
    if wants_to_flee(actor):
        yield from _to_four_legs(actor)
        yield from (Flee(), BreakFree())
    if len(actor.draft.cast) > 2:
        yield from duties.before_all(actor, step)
    if target is None:
        yield Defend(Defence.DODGE)
        return
    if target.status.fighter.side is fighter.side and tactic.halts_frenzy and board.enemies(actor):
        yield PickTargets()
    lets_go = target.status.fighter.fleeing and not tactic.buys_successes and not in_frenzy
    if lets_go and board.distance(actor, target) > board.CLOSE and is_let_go(target):
        yield Wait()
    if _is_barbed(actor) and not tactic.buys_successes and health.room(actor) > NEARLY_DOWN:
        yield PullOutBarbs()
    has_rage = rages(actor)
    if has_rage:
        yield from _garou_openings(actor, tactic, target)
    if fighter.side is Side.FOES or not tactic.buys_successes:
        yield from powers.wishes(actor, step, target)
    if has_rage and step.phase is Phase.INTENT:
        yield from _hurry(actor, tactic)
    if fighter.held_by != NOBODY and not has_rage:
        yield BreakFree()
    if sight.is_groping(actor) and not (tactic.buys_successes and board.reaches(actor, target)):
        yield UseOtherSenses()
    if fighter.order:
        yield from duties.ordered_blows(actor, step)
    if (style := STYLES.get(fighter.style)) and fighter.delirium is not Delirium.ATTACKS_WILDLY:
        yield from style(actor, step, target)


def _can_keep_away(actor: Actor, weapon: Attack) -> bool:
    """Whether a shooter about to be reached is quick enough to earn another shot by running."""
    threat = board.nearest(actor, board.enemies(actor))
    if threat is None or not board.reaches(threat, actor) or attacks.can_shoot(threat):
        return False
    gap = board.distance(actor, threat) + board.run_yards(actor)
    return board.run_yards(threat) + board.reach(threat) < gap <= farthest(weapon)


def _attack(actor: Actor, step: Step, tactic: Habits, target: Actor) -> Move | None:
    fighter, best = actor.status.fighter, best_strike(actor, step, target)
    rather: list[Move] = []
    is_unarmed = not best or (best[1].id in ("punch", "kick") and not best[1].ranged)
    if is_unarmed and (fighter.fired or fighter.dropped):
        empty = [a.id for a in attacks.attacks(actor) if a.weapon.rounds and rounds_left(actor, a) <= 0]
        rather += map(Ready, (*fighter.dropped, *empty))
    if best is None:
        return first_allowed(actor, step, (*rather, CloseIn(target.who), BreakFree(), Defend(Defence.DODGE)))
    strike, attack = best
    if attack.ranged and _can_keep_away(actor, attack):
        rather.append(BackOff())
    rather += _strikes(actor, step, tactic, strike)
    return first_allowed(actor, step, rather) or strike


def _aborts(actor: Actor, step: Step) -> Iterator[Move]:
    """None on a full track, where a lighter wound costs as much as a heavy one."""
    tactic = tactic_of(actor)
    if not tactic.buys_successes and health.room(actor) and (blow := incoming(actor, step)):
        bare = forecast(blow).damage
        threshold = tactic.aborts_at / (2 if health.room(actor) <= NEARLY_DOWN else 1)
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
        return (
            first_allowed(actor, step, chain(powers.answers(actor, step), _aborts(actor, step)))
            or TakeTheBlow()
        )
    tactic, target = tactic_of(actor), target_for(actor)
    move = first_allowed(actor, step, _wishes(actor, step, tactic, target))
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
