"""The table of moves: what may be chosen at each decision of a fight, and the choosing."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import NOBODY, Move, Phase, Step
from garou_desktop.core.terms import Frenzy, Track
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, health, tracks
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.character.modifiers import Quality, has_quality
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import attack_moves, board, board_pools, instinct, other_moves
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import attack_of
from garou_desktop.rules.combat.move_kind import MoveKind
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.rolls import DEFENCE_POOLS
from garou_desktop.rules.play.special_rolls import even_shares, why_no_split

KINDS: dict[str, MoveKind] = {kind.id: kind for kind in (*attack_moves.KINDS, *other_moves.KINDS)}
TAKE_IT = Move("take_it")  # the answer to an attack that keeps the declared action
DECLARES = "Declares"
AGAIN = "again"
SPLITS = (*board_pools.DEFENCES, AGAIN)
_ALWAYS = {"wait", "stand", "escape", "extra_action", "calm_down"}
_BERSERK = {*_ALWAYS, "attack", "close_in", "pick_target"}
_IN_FRENZY = {  # F8, F9, R8
    Frenzy.BERSERK: _BERSERK,
    Frenzy.THRALL: _BERSERK,
    Frenzy.BATTLE: {*_BERSERK, *DEFENCE_POOLS},
    Frenzy.FOX: {*_ALWAYS, "flee", "attack"},
}


def is_strike(move: Move) -> bool:
    return isinstance(KINDS.get(move.kind), attack_moves.Strike)


def is_free(actor: Actor, move: Move) -> bool:
    return move.kind in KINDS and KINDS[move.kind].is_free(actor, move)


def incoming(actor: Actor, step: Step) -> tuple[Actor, Attack] | None:
    """The attacker and attack that a defence step is about."""
    attacker = actor.draft.cast[step.other]
    attack = attack_of(attacker, step.move) if step.move else None
    return (attacker, attack) if attack else None


def label(actor: Actor, move: Move, *, with_target: bool = True) -> str:
    if move.kind == TAKE_IT.kind:
        return "Take the blow"
    text = KINDS[move.kind].label(actor, move)
    if move.kind in board_pools.DEFENCES and move.by:
        free = has_quality(actor, Quality.FREE_ABORT)
        price = "Willpower roll" if move.by == "roll" else "free" if free else str(costs.ABORT)
        return f"Abort to {text.lower()} ({price})"
    if move.also:
        text += (
            " twice" if move.also in (AGAIN, move.kind) else f" and {board_pools.DEFENCES[move.also].lower()}"
        )
    aimed = with_target and move.target != NOBODY
    return f"{text} → {board.name(actor.draft.cast[move.target])}" if aimed else text


def offers(actor: Actor, step: Step) -> list[Move]:
    """Every move worth listing at a decision. `why_not` says which are refused."""
    if step.phase is Phase.DEFENCE:
        ways = ("willpower",) if has_quality(actor, Quality.FREE_ABORT) else ("willpower", "roll")
        return [TAKE_IT, *(Move(kind, by=by) for kind in DEFENCE_POOLS for by in ways)]
    return [move for kind in KINDS.values() for move in kind.offers(actor)]


def must_flee(actor: Actor) -> bool:
    if actor.status.frenzy is not Frenzy.NONE:
        return actor.status.frenzy is Frenzy.FOX
    return actor.status.fighter.delirium in (instinct.BOLTS, instinct.FLEES) or has_quality(
        actor, Quality.FLEES
    )


def _why_not_in_this_state(actor: Actor, step: Step, move: Move) -> str | None:
    kind, fighter = move.kind, actor.status.fighter
    if fighter.out:
        return unless(kind in ("wait", "calm_down"), "Out of the fight.")
    if frenzy.in_frenzy(actor) and kind not in _IN_FRENZY[actor.status.frenzy]:
        return frenzy.what_is_left(actor)
    at_the_holder = fighter.held_by != NOBODY and move.target == fighter.held_by
    if must_flee(actor) and kind not in (*_ALWAYS, "flee") and not at_the_holder:
        return "Only flight is left."
    if kind == "wait" and (frenzy.in_frenzy(actor) or must_flee(actor)) and not health.why_no_action(actor):
        others = (m for m in offers(actor, step) if m.kind != "wait" and not is_free(actor, m))
        return unless(all(why_not(actor, step, m) for m in others), "There is no standing still now.")
    return None


def _why_not_abort(actor: Actor, step: Step, move: Move) -> str | None:
    against = incoming(actor, step)
    if move == TAKE_IT:
        return None
    if not against or move.kind not in DEFENCE_POOLS or move.by not in ("willpower", "roll"):
        return "Only a dodge, a block or a parry can be aborted to."
    paid = move.by == "willpower" and not has_quality(actor, Quality.FREE_ABORT)
    cost = paid * costs.ABORT.points + move.willpower * costs.SUCCESS.points
    return (
        board_pools.why_no_defence(actor, move.kind, against[1])
        or KINDS[move.kind].why_not(actor, move)
        or tracks.why_not_spend(actor, Track.WILLPOWER, cost)
    )


def why_not(actor: Actor, step: Step, move: Move) -> str | None:
    if step.phase is Phase.DEFENCE:
        return _why_not_abort(actor, step, move)
    kind = KINDS.get(move.kind)
    if kind is None:
        return f"There is no move called {move.kind}."
    if move.kind in ("extra_action", "hold") and step.phase is not Phase.INTENT:
        return "Only in the Intent phase."
    return (
        _why_not_in_this_state(actor, step, move)
        or kind.why_not(actor, move)
        or (None if move.kind == "wait" or kind.is_free(actor, move) else health.why_no_action(actor))
        or (_why_not_split(actor, step, move) if move.also else None)
        or unless(
            step.phase is not Phase.RAGE_ACTION or not kind.takes_the_turn(actor, move),
            "That takes a whole turn.",
        )
    )


def _second_half(move: Move) -> Move:
    return replace(move, also="", willpower=False, dice=0) if move.also == AGAIN else Move(move.also)


def _whole_pool(actor: Actor, move: Move) -> Pool:
    attack = attack_of(actor, move) if is_strike(move) else None
    return board_pools.attack_pool(actor, move, attack) if attack else board_pools.defence_pool(actor, move)


def dice_to_share(actor: Actor, move: Move) -> int:
    """The smaller pool of a split."""
    return min(_whole_pool(actor, half).dice for half in (replace(move, dice=0), _second_half(move)))


def halves(actor: Actor, move: Move) -> tuple[Move, ...]:
    """A declared move as the one or two that will be made."""
    if not move.also:
        return (replace(move, dice=0),)
    dice = dice_to_share(actor, move)
    first = move.dice or even_shares(dice, 2)[0]
    return replace(move, also="", dice=first), replace(_second_half(move), dice=dice - first)


def _why_not_split(actor: Actor, step: Step, move: Move) -> str | None:
    attack = attack_of(actor, move) if is_strike(move) else None
    simple = attack or move.kind in board_pools.DEFENCES
    if board_pools.takes_two_actions(move):
        return "That takes two actions as it is."
    one_shot = attack and move.also == AGAIN and attack.ranged and attack.weapon.rate < 2
    return (
        unless(step.phase is Phase.INTENT, "A split is declared in the Intent phase.")
        or unless(simple and move.also in SPLITS, "Only attacks and defences share a pool.")
        or why_no_split(actor)
        or unless(not move.focus, "Combat Focus can't join a split.")
        or unless(not one_shot, "It fires once a turn.")
        or KINDS[_second_half(move).kind].why_not(actor, _second_half(move))
        or unless(all(half.dice > 0 for half in halves(actor, move)), "Each half needs a die.")
    )


def _give_up(actor: Actor) -> Move:
    """Takes the next declared action out of the plan."""
    given_up = board_pools.declared(actor) or Move("wait")
    board.mark(actor, plan=without(actor.status.fighter.plan, given_up))
    return given_up


def _abort(actor: Actor, move: Move) -> None:
    if move.by == "roll":
        pool = trait_pool(actor, ("willpower",), label="Aborting", action=False)
        if not throw(actor, pool).successes:
            actor.note("Too slow to change course.")
            return
    elif not has_quality(actor, Quality.FREE_ABORT):
        costs.ABORT.pay(actor)
    board.mark(actor, plan=(replace(move, by="", also="", dice=_give_up(actor).dice),))
    actor.set(acted=True)
    actor.note(f"Gives up the action to {move.kind}.")


def _stop_fleeing(actor: Actor, move: Move) -> None:
    if actor.status.fighter.fleeing and move.kind not in ("flee", "stand", "escape"):
        board.mark(actor, fleeing=False)


def carry_out(fight: FightDraft, actor: Actor, move: Move) -> None:
    _stop_fleeing(actor, move)
    KINDS[move.kind].run(fight, actor, move)
    actor.set(acted=True)


def choose(fight: FightDraft, step: Step, move: Move) -> None:
    """Settle the decision just taken off the agenda. A free move puts it back."""
    actor = fight.cast[step.who]
    if step.phase is Phase.DEFENCE:
        if move != TAKE_IT:
            _abort(actor, move)
    elif is_free(actor, move):
        fight.next(step)
        if actor.status.fighter.changed_plan:  # the declared action may be possible again
            board.mark(actor, changed_plan=False)
        KINDS[move.kind].run(fight, actor, move)
    elif step.phase is Phase.INTENT:
        actor.note(f"{DECLARES} {label(actor, move)}.")
        _stop_fleeing(actor, move)
        board.mark(actor, plan=() if move.kind == "wait" else halves(actor, move))
    elif step.phase is Phase.RAGE_ACTION:
        board.mark(actor, rage_actions_used=actor.status.fighter.rage_actions_used + 1)
        carry_out(fight, actor, replace(move, dice=0))
    else:
        board.mark(actor, changed_plan=is_strike(move) and board_pools.pays_for_changing(actor))
        fight.next(step)  # for the other half of a split
        carry_out(fight, actor, replace(move, dice=_give_up(actor).dice))


def without(plan: tuple[Move, ...], move: Move) -> tuple[Move, ...]:
    index = plan.index(move)
    return plan[:index] + plan[index + 1 :]
