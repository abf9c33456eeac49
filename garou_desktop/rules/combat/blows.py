"""One attack, from the roll to hit to the Rage that its wound calls up."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import Move, Phase, Step
from garou_desktop.core.items import Aim, Effect, Lasts
from garou_desktop.core.terms import Creature, Form, Frenzy, Track
from garou_desktop.rules.beast.rage_rolls import Cause
from garou_desktop.rules.body.soak import Harm, suffer
from garou_desktop.rules.character import attacks, health, tracks, traits
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.modifiers import Quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, board_pools, holds
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.powers import afflict
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import MAX_DICE, Outcome
from garou_desktop.rules.engine import effects, wording
from garou_desktop.rules.play import rolls
from garou_desktop.rules.sheet.possessions import put_item

_BOXES_LEFT_TO_FEAR = 2
_LEAP_YARDS, _BREAKS_A_LIMB = 10, 4


def affordable(actor: Actor, move: Move) -> Move:
    """A declared move, less the Rage or Willpower that can no longer be paid."""
    if move.focus and rolls.why_not_focus(actor, move.focus):
        move = replace(move, focus=0)
    return replace(move, willpower=False) if move.willpower and rolls.why_not_buy_success(actor) else move


def _pay(actor: Actor, move: Move) -> int:
    """Returns the Bestial Failures."""
    bestial = tracks.spend(actor, Track.RAGE, move.focus) if move.focus else 0
    if move.willpower:
        rolls.buy_success(actor)
    return bestial


def _held_to_the_limit(pool: Pool) -> Pool:
    return pool if pool.dice <= MAX_DICE else replace(pool, parts=(Part("The most dice", MAX_DICE),))


def _defend(target: Actor, attacker: Actor, attack: Attack, hits: int) -> int:
    move = board_pools.ready_defence(target, attack)
    if move is None:
        return 0
    plan = list(target.status.fighter.plan)
    if move in plan:
        plan.remove(move)
        board.mark(target, plan=tuple(plan))
    else:
        effects.end(target, lambda effect: any(m.on == Quality.FREE_DODGE for m in effect.modifiers))
    move = affordable(target, move)
    pool = board_pools.defence_pool(target, move, (attacker, attack))
    _pay(target, move)
    successes = attempt(target, _held_to_the_limit(pool)).successes
    if move.kind == "evasive" and successes > hits:
        board.mark(target, evading=attacker.who)
    return successes


def hurt(fight: FightDraft, attacker: Actor, target: Actor, levels: int, harm: Harm) -> int:
    """Soak and take a hit, and line up what it calls for. Returns the levels that landed."""
    silver = harm.as_it_lands(target).silver
    earlier = target.status.suggested_trigger  # such as a botched defence
    landed = suffer(target, levels, harm)
    if landed <= 0:
        return 0
    target.set(suggested_trigger=earlier)
    afraid = health.room(target) <= _BOXES_LEFT_TO_FEAR
    fight.next(
        Step(Phase.GAIN_RAGE, target.who, about="silver_wound" if silver else "wounded"),
        Step(Phase.RAGE_ROLL, target.who, about=Cause.FEAR if afraid else Cause.ANGER),
        *([Step(Phase.OVER_THE_KILL, attacker.who, target.who)] * (attacker.status.frenzy is Frenzy.THRALL)),
        *(
            Step(phase, ally.who, target.who, about=about)
            for ally in board.allies(target)
            if ally.sheet.creature is Creature.GAROU and ally is not attacker
            for phase, about in ((Phase.GAIN_RAGE, "packmate_hurt"), (Phase.RAGE_ROLL, Cause.ANGER))
        ),
    )
    return landed


def _damage(fight: FightDraft, actor: Actor, move: Move, attack: Attack, net: int, bestial: int) -> int:
    target, pool = (
        fight.cast[move.target],
        _held_to_the_limit(board_pools.damage_pool(actor, move, attack, net, bestial)),
    )
    levels = throw(actor, pool).successes
    if pool.dice > 0:
        actor.draft.conclude(f"{levels} {attacks.harm_text(attack)}" if levels else "no damage")
    landed = hurt(fight, actor, target, levels, board_pools.harm_of(attack))
    passed = attacks.pass_on(actor, attack) if landed else []
    for name in dict(passed):
        theirs = tuple(replace(modifier, to=Aim.SELF) for source, modifier in passed if source == name)
        afflict(fight, target, Effect(name, theirs, Lasts.THE_SCENE))
    return landed


def _keeps_feet(actor: Actor, difficulty: int) -> None:
    if not board.is_out(actor) and not actor.status.fighter.prone:
        pool = trait_pool(actor, ("dexterity", "athletics"), difficulty, label="Footing", action=False)
        if not throw(actor, pool).successes:
            board.knock_down(actor)


def weapon_in_hand(actor: Actor) -> Attack | None:
    return next((attack for attack in attacks.attacks(actor) if not attack.bodily), None)


def drop(actor: Actor, attack: Attack | None) -> None:
    if attack and not attack.bodily:
        put_item(actor, attack.id, replace(actor.sheet.items[attack.id], active=False))
        board.mark(actor, dropped=(*actor.status.fighter.dropped, attack.id))
        actor.note(f"Drops the {actor.sheet.items[attack.id].name}.")


def _land(
    fight: FightDraft, actor: Actor, move: Move, attack: Attack, hits: int, net: int, bestial: int
) -> None:
    target, kind = fight.cast[move.target], move.kind
    if kind == "grapple":
        holds.seize(actor, target)
    elif kind == "sweep":
        board.knock_down(target)
    elif kind == "disarm" and net > traits.rating(target, "strength"):
        drop(target, weapon_in_hand(target))
    elif kind != "jaw_lock" or not holds.lock_jaws(actor, target):
        for ally in board_pools.pulling_together(actor, target) if kind == "wishbone" else ():
            board.mark(ally, plan=())
        landed = _damage(fight, actor, move, attack, net, bestial)
        if kind == "tackle":
            _keeps_feet(actor, 6)
            _keeps_feet(target, 6 + hits)
        elif kind == "hamstring" and landed:
            board.mark(target, hamstrung=True)
            on_four_legs = (
                target.status.form in (Form.HISPO, Form.LUPUS) or target.sheet.creature is Creature.BEAST
            )
            if on_four_legs:
                _keeps_feet(target, 7)
            else:
                board.knock_down(target)
        elif kind == "wishbone" and landed >= _BREAKS_A_LIMB:
            board.mark(target, hamstrung=True)
            target.note("A limb breaks.")


def _spend_shots(actor: Actor, move: Move, attack: Attack) -> None:
    fired, rounds = actor.status.fighter.fired, attack.weapon.rounds
    if rounds:
        shots = 1
        if rapid := board_pools.RAPID_FIRE.get(move.kind):
            shots = rounds if rapid.empties else rapid.rounds
        board.mark(actor, fired={**fired, attack.id: min(rounds, fired.get(attack.id, 0) + shots)})
    board.mark(actor, aim=0)


def _recoil(actor: Actor, bestial: int) -> None:
    """R7: a level of bashing for each Bestial Failure, though never the last box."""
    if levels := max(0, min(bestial, health.room(actor) - 1)):
        actor.set(bashing=actor.status.bashing + levels)
        actor.note(f"The violence of it costs {wording.count(levels, 'level')} of bashing.", "R7")


def _take_bestial(actor: Actor, move: Move) -> int:
    if bestial := board_pools.bestial_on(actor, move):
        fighter = actor.status.fighter
        board.mark(actor, bestial=0, bestial_bought=fighter.bestial + fighter.bestial_bought - bestial)
    return bestial


def strike(fight: FightDraft, actor: Actor, move: Move, attack: Attack) -> None:
    target, move = fight.cast[move.target], affordable(actor, move)
    pool = _held_to_the_limit(board_pools.attack_pool(actor, move, attack))
    bestial = _take_bestial(actor, move) + _pay(actor, move)
    reaches = move.kind != "leaping_rake" or attempt(actor, board_pools.leap_pool(actor, pool)).successes > 0
    if board_pools.takes_two_actions(move) and board_pools.has_second_action(actor):
        board.mark(actor, rage_actions_used=actor.status.fighter.rage_actions_used + 1)
    outcome = attempt(actor, pool) if reaches else Outcome(0)
    if attack.ranged:
        _spend_shots(actor, move, attack)
    elif actor.who not in target.status.fighter.set_upon_by:
        board.mark(target, set_upon_by=(*target.status.fighter.set_upon_by, actor.who))
    net = outcome.successes - _defend(target, actor, attack, outcome.successes) if outcome.successes else 0
    if reaches and pool.dice > 0:
        actor.draft.conclude("hit" if net > 0 else "avoided" if outcome.successes else "miss")
    if net > 0:
        _land(fight, actor, move, attack, outcome.successes, net, bestial)
    elif outcome.botch and move.kind == "disarm":
        drop(actor, attack)
    if move.kind == "leaping_rake" and reaches:
        board.withdraw(actor, target, _LEAP_YARDS)
    _recoil(actor, bestial)


def crush(fight: FightDraft, actor: Actor, move: Move, attack: Attack) -> None:
    bestial = _take_bestial(actor, move)
    _damage(fight, actor, move, attack, 1, bestial)
    _recoil(actor, bestial)
