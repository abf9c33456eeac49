"""What a move is likely to do and what it risks in Rage, exactly, as the board stands."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Move, Phase, Step
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Form, RageSystem
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body import shifting
from garou_desktop.rules.character import attacks, costs, describing
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board, board_pools, moves
from garou_desktop.rules.combat.manoeuvres import MANOEUVRES, attack_of
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage import MAX_RAGE, rage_rules
from garou_desktop.rules.rage.protocol import Payment

_RAGE_COSTS = {
    "extra_action": costs.EXTRA_ACTION,
    "ignore_pain": costs.IGNORE_PAIN,
    "battle_frenzy": costs.BATTLE_FRENZY,
}
_PURPOSES = {
    "extra_action": "One more action, late in this turn",
    "ignore_pain": "Eases the wound penalty this turn",
    "battle_frenzy": "Crinos, and no wound penalty",
    "pick_target": f"{costs.PICK_TARGET}: you choose the targets",
    "hold": "Choose after the others have acted",
    "flee": "A second run, unpursued, gets away",
    "pull_out": "Takes the turn, and ends their penalty",
    "aim": "One more die on the next shot",
    "taunt": "Rattles, and may provoke a Rage roll",
}


class RageRisk(Struct, frozen=True):
    cost: float  # expected
    bestial: float  # of at least one Bestial Failure
    runs_out: float
    tested: float  # of being left at the Rage that opens a turn with a test


class Advice(Struct, frozen=True):
    hit: float | None = None  # at least once
    damage: float = 0.0
    saved: float | None = None  # levels that a defence is expected to spare
    remark: str = ""
    risk: RageRisk | None = None


@cache
def _payments(system: RageSystem) -> tuple[Payment, ...]:
    """What a point of Rage comes to on each face of a die."""
    state = State((Character(Sheet(rage_rules=system)),))
    payers = (Draft(state, GivenDice((face,))).cast[0] for face in range(1, 11))
    return tuple(rage_rules(payer).pay(payer, 1) for payer in payers)


def rage_risk(actor: Actor, points: int) -> RageRisk:
    payments, rage = _payments(actor.sheet.rage_rules), actor.status.rage
    totals = {rage: 1.0}
    for _ in range(points):
        earlier, totals = totals, defaultdict(float)
        for total, chance in earlier.items():
            for payment in payments:
                totals[total + payment.change] += chance / len(payments)
    calm = sum(not payment.bestial_failures for payment in payments) / len(payments)
    has_test = rage_rules(actor).test_at_maximum(actor) is not None
    return RageRisk(
        rage - sum(chance * max(0, min(MAX_RAGE, total)) for total, chance in totals.items()),
        1 - calm**points,
        sum(chance for total, chance in totals.items() if total <= 0),
        sum(chance for total, chance in totals.items() if total >= MAX_RAGE and has_test),
    )


def rage_price(actor: Actor, move: Move) -> int:
    if move.kind == "use":
        return actor.sheet.items[move.using].uses[move.way].rage + move.focus
    if move.kind == "shift":
        paid = move.by == shifting.Way.RAGE and not shifting.Shift(
            Form(move.using), shifting.Way.RAGE
        ).is_free(actor)
        return costs.SHIFT.points if paid else 0
    return _RAGE_COSTS[move.kind].points if move.kind in _RAGE_COSTS else move.focus


def _threat(actor: Actor, step: Step, kind: str) -> tuple[Actor, Move, Attack] | None:
    """The attack on its way, or the first declared that this defence can meet, or else the worst possible."""
    if step.phase is Phase.DEFENCE:
        against = moves.incoming(actor, step)
        return (against[0], step.move, against[1]) if against and step.move else None
    enemies = sorted(board.enemies(actor), key=lambda enemy: -(enemy.status.initiative or 0))
    for enemy in enemies:
        for move in enemy.status.fighter.plan:
            attack = attack_of(enemy, move) if move.target == actor.who and moves.is_strike(move) else None
            if attack and not board_pools.why_no_defence(actor, kind, attack):
                return enemy, move, attack
    possible = [
        (enemy, move, attack)
        for enemy in enemies
        for attack in attacks.attacks(enemy)
        if not moves.why_not(
            enemy, Step(Phase.ACTION, enemy.who), move := Move("attack", actor.who, attack.id)
        )
    ]
    return max(possible, key=lambda threat: forecast(*threat).damage, default=None)


def _defending(actor: Actor, step: Step, move: Move) -> Advice:
    threat = _threat(actor, step, move.kind)
    if threat is None:
        return Advice(remark="Nothing can reach you yet")
    bare = forecast(*threat)
    if move == moves.TAKE_IT:
        return Advice(remark=f"{wording.percent(bare.hit)} to be hit · {bare.damage:.1f} damage expected")
    if reason := board_pools.why_no_defence(actor, move.kind, threat[2]):
        return Advice(remark=reason)
    saved = bare.damage - forecast(*threat, defence=move).damage
    if move.by == "roll":
        saved *= trait_pool(actor, ("willpower",), action=False).odds.at_least(1)
    return Advice(saved=saved, remark=f"of {bare.damage:.1f} damage from {board.name(threat[0])}")


def _remark(actor: Actor, move: Move) -> str:
    if move.kind == "use":
        use = actor.sheet.items[move.using].uses[move.way]
        price = describing.describe_cost(replace(use, rage=0, rage_up_to=0))  # Rage has a line of its own
        parts = (price, describing.describe_outcome(actor.sheet, use))
        return " · ".join(part[:1].upper() + part[1:] for part in parts if part)
    if move.kind == "shift":
        if moves.is_free(actor, move):
            return "At once"
        steps = abs(shifting.steps_to(actor, Form(move.using)))
        return (
            f"Takes the action · {wording.percent(shifting.shift_pool(actor).odds.at_least(steps))} to arrive"
        )
    if move.kind == "calm_down":
        return f"{wording.percent(frenzy.calm_pool(actor).odds.at_least(1))} to end the frenzy"
    if move.kind in ("close_in", "back_off"):
        return f"Runs up to {wording.count(board.run_yards(actor), 'yard')}"
    return MANOEUVRES[move.kind].effect if move.kind in MANOEUVRES else _PURPOSES.get(move.kind, "")


def advise(actor: Actor, step: Step, move: Move) -> Advice:
    """For a move that is allowed. The halves of a split are each judged against the target as it stands."""
    points = rage_price(actor, move)
    advice = Advice(risk=rage_risk(actor, points) if points else None)
    if move != moves.TAKE_IT:
        advice = replace(advice, remark=_remark(actor, move))
    halves = moves.halves(actor, move)
    if step.phase in (Phase.ACTION, Phase.HELD_ACTION):  # it takes over the declared move's share of dice
        given_up = board_pools.declared(actor)
        halves = (replace(move, dice=given_up.dice if given_up else 0),)
    for half in halves:
        if moves.is_strike(half) and (attack := attack_of(actor, half)):
            blow = forecast(actor, half, attack)
            hit = 1 - (1 - (advice.hit or 0)) * (1 - blow.hit)
            advice = replace(advice, hit=hit, damage=advice.damage + blow.damage)
        elif (half.kind in board_pools.DEFENCES or half == moves.TAKE_IT) and advice.saved is None:
            guard = _defending(actor, step, half)
            advice = replace(advice, saved=guard.saved, remark=guard.remark)
    return advice


def _outlook(advice: Advice) -> Iterator[str]:
    if advice.hit is not None:
        yield f"{wording.percent(advice.hit)} to hit"
    if advice.damage:
        yield f"{advice.damage:.1f} damage"
    if advice.saved is not None:
        yield f"Saves {advice.saved:.1f} {advice.remark}".strip()
    elif advice.remark:
        yield advice.remark


def outlook_text(advice: Advice) -> str:
    return " · ".join(_outlook(advice))


def risk_text(risk: RageRisk) -> str:
    chances = {"Bestial Failure": risk.bestial, "running out": risk.runs_out, "the Rage 10 test": risk.tested}
    cost = f"{risk.cost:.1f}".removesuffix(".0")
    named = (f"{wording.percent(chance)} {name}" for name, chance in chances.items() if chance)
    return " · ".join((f"Costs {cost} Rage" + (" on average" if risk.bestial else ""), *named))
