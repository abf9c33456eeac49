"""What a move is likely to do and what it risks in Rage, exactly, as the board stands."""

from collections import defaultdict
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import Actor, Draft
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Abort, AbortBy, Attacking, Defend, Move, TakeTheBlow, aimed_at
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Damage, RageSystem
from garou_desktop.core.uses import Takes
from garou_desktop.practice import sparring
from garou_desktop.practice.fight import Choose, Prompt, after_free_move
from garou_desktop.practice.forecast import forecast, together
from garou_desktop.practice.strategy.menaces import menaces
from garou_desktop.rules.character import health
from garou_desktop.rules.combat import board, board_pools
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import abort_pool, incoming
from garou_desktop.rules.combat.moves.splitting import parts_of
from garou_desktop.rules.dice.pool import Pool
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
    kind: Damage | None = None  # as it would land
    fells: float = 0.0  # the chance that it fills the target's last box
    pool: Pool | None = None  # of the attack, or else of the defence
    takes: Takes = Takes.AN_ACTION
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


def hardest_blow(actor: Actor, target: Actor) -> list[Move]:
    """Empty if they have none."""
    strikes = sparring.strikes(sparring.body_of(actor), sparring.body_of(target))
    return [aimed_at(move, target.who) for move, _ in strikes[:1]]


def blows_to_come(prompt: Prompt, moved: FightDraft | None = None) -> list[BoardBlow]:
    """At the player this turn, in order. A foe who has not declared is taken to do their worst.

    Those who have declared act after the player, and so find them as they stand in `moved`.
    """
    actor, step = prompt.actor, prompt.step
    later = {each.foe.who: each for each in menaces(moved, step) if each.declared} if moved else {}
    own, by_rage = [], []
    for present in menaces(FightDraft(actor.draft), step):
        menace = later.get(present.foe.who, present)
        foe = menace.foe
        plan = [move for move in foe.status.fighter.plan if isinstance(move, Attacking)]
        worst = hardest_blow(foe, actor)
        declared: list[Move] = [move for move in plan if move.target == actor.who]
        own += [blow_of(foe, move) for move in (declared or worst)[: menace.own]]
        by_rage += [blow_of(foe, move) for move in worst * menace.by_rage]
    on_its_way = incoming(actor, step) if step.phase is Phase.DEFENCE else None
    return [blow for blow in (on_its_way, *own, *by_rage) if blow]


def _defending(actor: Actor, step: Step, move: Defend | Abort) -> Advice:
    """Against the attack on its way, or else the next one that this defence can meet."""
    coming = blows_to_come(Prompt(actor, step))[: 1 if isinstance(move, Abort) else None]
    met = [blow for blow in coming if not board_pools.why_no_defence(actor, move.defence, blow.attack)]
    blow = next(iter(met or coming), None)
    if blow is None:
        return Advice(saved=0.0, remark=say("nothing_to_save"), pool=board_pools.defence_pool(actor, move))
    pool = board_pools.defence_pool(actor, move, (blow.actor, blow.attack))
    if reason := board_pools.why_no_defence(actor, move.defence, blow.attack):
        return Advice(remark=reason, pool=pool)
    bare = forecast(blow).damage
    saved = bare - forecast(blow, move).damage
    if isinstance(move, Abort) and move.by is AbortBy.ROLL:
        saved *= abort_pool(actor).odds.at_least(1)
    remark = say("defence_saves", saved=saved, damage=bare, attacker=board.name(blow.actor))
    return Advice(saved=saved, remark=remark, pool=pool)


def _takes(actor: Actor, move: Move) -> Takes:
    if isinstance(move, TakeTheBlow) or choosing.is_free(actor, move):
        return Takes.NO_TIME
    first = choosing.first_part(move)
    return Takes.THE_TURN if choosing.rule_of(first).takes_the_turn(actor, first) else Takes.AN_ACTION


def rage_cost(actor: Actor, move: Move) -> int:
    first = choosing.first_part(move)
    return choosing.rule_of(first).rage_cost(actor, first)


def as_made(actor: Actor, step: Step, move: Move) -> tuple[Move, ...]:
    """A move's halves with their dice. One that replaces a declared move takes over its share."""
    if step.phase in (Phase.ACTION, Phase.HELD_ACTION):
        return (choosing.with_share(move, board_pools.declared_share(actor)),)
    return parts_of(actor, move)


def advise(actor: Actor, step: Step, move: Move) -> Advice:
    """For a move that is allowed. The halves of a split are each judged against the target as it stands."""
    first, points, made = choosing.first_part(move), rage_cost(actor, move), as_made(actor, step, move)
    advice = Advice(remark=choosing.rule_of(first).hint(actor, first))
    if isinstance(move, TakeTheBlow) and (coming := incoming(actor, step)):
        bare = forecast(coming)
        advice = Advice(remark=say("blow_to_take", chance=bare.hit, damage=bare.damage))
    if guard := next((half for half in made if isinstance(half, Defend | Abort)), None):
        advice = _defending(actor, step, guard)
    if blows := [blow for half in made if (blow := blow_of(actor, half))]:
        expected, target = together(map(forecast, blows)), blows[0].target
        advice = replace(
            advice,
            hit=expected.hit,
            damage=expected.damage,
            kind=blows[0].harm.as_it_lands(target).kind,
            fells=expected.at_least(max(1, health.room(target))),
            pool=blows[0].pool(),
        )
    return replace(advice, takes=_takes(actor, move), risk=rage_risk(actor, points) if points else None)


def steps_of(prompt: Prompt, plan: Choose) -> list[tuple[Prompt, Move]]:
    """Each move of a plan that is allowed, with the decision as it will stand when the move is made."""
    steps = []
    for move in plan.first:
        steps.append((prompt, move))
        prompt = after_free_move(prompt, move)
    return [*steps, (prompt, plan.move)]


def advise_plan(prompt: Prompt, plan: Choose) -> Advice:
    """Of a plan's last move as it will then stand, with the risk in all the Rage that the plan spends."""
    steps = steps_of(prompt, plan)
    points = sum(rage_cost(each.actor, move) for each, move in steps)
    advice = advise(steps[-1][0].actor, prompt.step, plan.move)
    return replace(advice, risk=rage_risk(prompt.actor, points) if points else None)
