"""What a move is likely to do and what it risks in Rage, exactly, as the board stands."""

from collections import defaultdict
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import (
    Abort,
    AbortBy,
    Defend,
    Move,
    Strike,
    TakeTheBlow,
    target_of,
)
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Defence, RageSystem
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import attacks
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import abort_pool, incoming
from garou_desktop.rules.combat.moves.splitting import halves
from garou_desktop.rules.rage import MAX_RAGE, rage_rules
from garou_desktop.rules.rage.protocol import Payment


class RageRisk(Struct, frozen=True):
    cost: float  # expected
    bestial: float  # of at least one Bestial Failure
    runs_out: float
    tested: float  # of being left at the Rage that opens a turn with a test


class Advice(Struct, frozen=True):
    hit: float | None = None  # at least once
    damage: float = 0.0
    saved: float | None = None  # levels that a defence is expected to spare
    remark: Message | None = None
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


def _threat(actor: Actor, step: Step, defence: Defence) -> BoardBlow | None:
    """The attack on its way, or the first declared that this defence can meet, or else the worst possible."""
    if step.phase is Phase.DEFENCE:
        return incoming(actor, step)
    enemies = sorted(board.enemies(actor), key=lambda enemy: -(enemy.status.initiative or 0))
    for enemy in enemies:
        for move in enemy.status.fighter.plan:
            blow = blow_of(enemy, move) if target_of(move) == actor.who else None
            if blow and not board_pools.why_no_defence(actor, defence, blow.attack):
                return blow
    possible = [
        BoardBlow(enemy, strike, attack)
        for enemy in enemies
        for attack in attacks.attacks(enemy)
        if not choosing.why_not(enemy, Step(Phase.ACTION, enemy.who), strike := Strike(actor.who, attack.id))
    ]
    return max(possible, key=lambda blow: forecast(blow).damage, default=None)


def _defending(actor: Actor, step: Step, move: Defend | Abort) -> Advice:
    threat = _threat(actor, step, move.defence)
    if threat is None:
        return Advice(remark=say("nothing_in_reach"))
    if reason := board_pools.why_no_defence(actor, move.defence, threat.attack):
        return Advice(remark=reason)
    bare = forecast(threat).damage
    saved = bare - forecast(threat, move).damage
    if isinstance(move, Abort) and move.by is AbortBy.ROLL:
        saved *= abort_pool(actor).odds.at_least(1)
    remark = say("defence_saves", saved=saved, damage=bare, attacker=board.name(threat.actor))
    return Advice(saved=saved, remark=remark)


def advise(actor: Actor, step: Step, move: Move) -> Advice:
    """For a move that is allowed. The halves of a split are each judged against the target as it stands."""
    if isinstance(move, TakeTheBlow) and (threat := incoming(actor, step)):
        bare = forecast(threat)
        return Advice(remark=say("blow_to_take", chance=bare.hit, damage=bare.damage))
    first = choosing.first_half(move)
    rule = choosing.rule_of(first)
    points = rule.rage_cost(actor, first)
    advice = Advice(remark=rule.hint(actor, first), risk=rage_risk(actor, points) if points else None)
    made = halves(actor, move)
    if step.phase in (Phase.ACTION, Phase.HELD_ACTION):  # it takes over the declared move's share of dice
        made = (choosing.with_share(move, board_pools.declared_share(actor)),)
    for half in made:
        if blow := blow_of(actor, half):
            expected = forecast(blow)
            hit = 1 - (1 - (advice.hit or 0)) * (1 - expected.hit)
            advice = replace(advice, hit=hit, damage=advice.damage + expected.damage)
        elif isinstance(half, Defend | Abort) and advice.saved is None:
            guard = _defending(actor, step, half)
            advice = replace(advice, saved=guard.saved, remark=guard.remark)
    return advice
