"""The table of moves: what may be chosen at each decision of a fight, and the choosing."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Acted, Declared
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import (
    NOBODY,
    Abort,
    Attacking,
    BackOff,
    BreakFree,
    BuyRageAction,
    ChangeForm,
    CloseIn,
    ComeOut,
    Crush,
    Defend,
    EasePain,
    EnterBattleFrenzy,
    Flee,
    Harry,
    HoldAction,
    HoldBack,
    Manoeuvre,
    Move,
    Order,
    PickTargets,
    PullOutBarbs,
    Ready,
    RolledMove,
    SplitPool,
    Spot,
    StandUp,
    Strike,
    TakeAim,
    TakeCover,
    TakeTheBlow,
    Taunt,
    UseOtherSenses,
    UsePower,
    Wait,
    share_of_dice,
    target_of,
)
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import health
from garou_desktop.rules.character.pool_building import specialties_of
from garou_desktop.rules.combat import ambush, board, board_pools, instinct
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.manoeuvres.called_shots import spots_on
from garou_desktop.rules.combat.moves import (
    defending,
    harrying,
    holding_back,
    movement,
    on_the_ground,
    orders,
    striking,
    table_actions,
    using,
)
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.combat.moves.splitting import parts_of, why_not_split
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.play.defences import BASIC_DEFENCES, DEFENCE_POOLS

# In the order that they are offered.
_ACTIONS: dict[type[Move], MoveRule[Any]] = {
    Strike: striking.StrikeRule(),
    Crush: striking.CrushRule(),
    TakeAim: striking.TakeAimRule(),
    Ready: striking.ReadyRule(),
    Manoeuvre: striking.ManoeuvreRule(),
    Taunt: striking.TauntRule(),
    Harry: harrying.HarryRule(),
    HoldBack: holding_back.HoldBackRule(),
    Order: orders.OrderRule(),
    Defend: defending.DefendRule(),
    BreakFree: movement.BreakFreeRule(),
    CloseIn: movement.CloseInRule(),
    TakeCover: on_the_ground.TakeCoverRule(),
    UseOtherSenses: on_the_ground.UseOtherSensesRule(),
    BackOff: movement.BackOffRule(),
    Flee: movement.FleeRule(),
    StandUp: movement.StandUpRule(),
    PullOutBarbs: movement.PullOutBarbsRule(),
    HoldAction: movement.HoldActionRule(),
    Wait: movement.WaitRule(),
    BuyRageAction: table_actions.BuyRageActionRule(),
    EasePain: table_actions.EasePainRule(),
    EnterBattleFrenzy: table_actions.EnterBattleFrenzyRule(),
    PickTargets: table_actions.PickTargetsRule(),
    ComeOut: table_actions.ComeOutRule(),
    ChangeForm: table_actions.ChangeFormRule(),
    UsePower: using.UsePowerRule(),
}
_ANSWERS_TO_AN_ATTACK: dict[type[Move], MoveRule[Any]] = {
    TakeTheBlow: defending.TakeTheBlowRule(),
    Abort: defending.AbortRule(),
}
RULES = _ACTIONS | _ANSWERS_TO_AN_ATTACK
_INTENT_ONLY = say("intent_only")
_WRONG_ANSWER = say("wrong_answer_to_an_attack")


def rule_of(move: Move) -> MoveRule[Any]:
    """A split has no rule of its own, but each of its parts does."""
    return RULES[type(move)]


def first_part(move: Move) -> Move:
    return move.first if isinstance(move, SplitPool) else move


def group_of(move: Move) -> MoveGroup:
    move = first_part(move)
    return rule_of(move).group_of(move)


def is_free(actor: Actor, move: Move) -> bool:
    return not isinstance(move, SplitPool) and RULES[type(move)].is_free(actor, move)


def name_of(actor: Actor, move: Move) -> Words:
    """Without its target."""
    if not isinstance(move, SplitPool):
        return rule_of(move).label(actor, move)
    first, second, *third = (name_of(actor, part) for part in move.parts)
    if third:
        is_thrice = replace(move.first, willpower=False) == move.second == move.third
        return say("move_thrice", move=first) if is_thrice else say("moves", moves=[first, second, *third])
    if isinstance(move.second, Defend) and not (
        isinstance(move.first, Defend) and move.first.defence is move.second.defence
    ):
        return say("move_and_defence", move=first, defence=second)
    if replace(move.first, willpower=False) == move.second or isinstance(move.second, Defend):
        return say("move_twice", move=first)
    return say("two_moves", first=first, second=second)


def label(actor: Actor, move: Move, names: Sequence[Words] = ()) -> Words:
    """With its targets. `names` has what to call each of the cast, if not their whole names."""
    target = target_of(move)
    if target == NOBODY:
        return name_of(actor, move)
    if isinstance(move, SplitPool) and any(target_of(part) not in (NOBODY, target) for part in move.parts):
        return say("moves", moves=[label(actor, part, names) for part in move.parts])
    whom = names[target] if names else board.name(actor.draft.cast[target])
    return say("move_at", move=name_of(actor, move), target=whom)


def specialties_for(actor: Actor, move: Move) -> list[str]:
    """The specialties that a move's roll could claim. Whether one fits the deed is the player's word."""
    move = first_part(move)
    if isinstance(move, Defend | Abort):
        return specialties_of(actor, DEFENCE_POOLS[move.defence])
    blow = blow_of(actor, move)
    return specialties_of(actor, blow.attack.pool) if blow else []


def spots_for(actor: Actor, move: Move) -> list[Spot]:
    """Where a move could be aimed, as a called shot."""
    move = first_part(move)
    return spots_on(actor.draft.cast[move.target]) if isinstance(move, Strike) else []


def offers(actor: Actor, step: Step) -> list[Move]:
    """Every move worth listing at a decision. `why_not` says which are refused."""
    if step.phase is not Phase.DEFENCE:
        return [move for rule in _ACTIONS.values() for move in rule.offers(actor)]
    aborts = RULES[Abort].offers(actor) if defending.can_abort(actor, step) else ()
    return [TakeTheBlow(), *aborts, *using.answers_on_offer(actor, step)]


def is_barred_by_frenzy(actor: Actor, move: Move) -> bool:
    move = first_part(move)
    return frenzy.in_frenzy(actor) and not rule_of(move).suits_frenzy(move, actor.status.frenzy)


def _why_not_in_this_state(actor: Actor, step: Step, move: Move, rule: MoveRule[Any]) -> Message | None:
    fighter, in_frenzy = actor.status.fighter, frenzy.in_frenzy(actor)
    if fighter.out:
        return unless(isinstance(move, Wait | ComeOut), say("out_of_the_fight"))
    if in_frenzy and not rule.suits_frenzy(move, actor.status.frenzy):
        return frenzy.what_is_left(actor)
    fleeing = instinct.must_flee(actor)
    at_the_holder = fighter.held_by != NOBODY and target_of(move) == fighter.held_by
    if fleeing and not rule.while_fleeing and not at_the_holder:
        return say("only_flight_left")
    if (in_frenzy or fleeing) and isinstance(move, Wait) and not health.why_no_action(actor):
        others = (m for m in offers(actor, step) if not isinstance(m, Wait) and not is_free(actor, m))
        return unless(all(why_not(actor, step, m) for m in others), say("no_standing_still_now"))
    return None


def _why_not_answer(actor: Actor, step: Step, move: Move) -> Message | None:
    if isinstance(move, TakeTheBlow):
        return None
    if isinstance(move, UsePower):
        return using.why_not_answer(actor, step, move)
    blow = defending.incoming(actor, step)
    if not blow or not isinstance(move, Abort) or move.defence not in BASIC_DEFENCES:
        return _WRONG_ANSWER
    return (
        board_pools.why_no_defence(actor, move.defence, blow.attack)
        or unless(defending.can_abort(actor, step), say("nothing_to_abort"))
        or rule_of(move).why_not(actor, move)
    )


def why_not(actor: Actor, step: Step, move: Move) -> Message | None:
    if step.phase is Phase.DEFENCE:
        return _why_not_answer(actor, step, move)
    if isinstance(move, SplitPool):
        return (
            why_not(actor, step, move.first)
            or unless(step.phase is Phase.INTENT, _INTENT_ONLY)
            or next(filter(None, (rule_of(part).why_not(actor, part) for part in move.parts[1:])), None)
            or why_not_split(actor, move)
        )
    rule = _ACTIONS.get(type(move))
    if rule is None:
        return say("no_attack_to_answer")
    if rule.intent_only and step.phase is not Phase.INTENT:
        return _INTENT_ONLY
    if reason := _why_not_in_this_state(actor, step, move, rule) or rule.why_not(actor, move):
        return reason
    if (unable := health.why_no_action(actor)) and not (isinstance(move, Wait) or rule.is_free(actor, move)):
        return unable
    if rule.takes_the_turn(actor, move) and step.phase is Phase.RAGE_ACTION:
        return say("takes_a_whole_turn")
    return None


def with_share(move: Move, dice: int) -> Move:
    """An attack or a defence with only so many dice of a split pool, or with all its own for 0."""
    return replace(move, share=dice) if isinstance(move, RolledMove) and move.share != dice else move


def _stop_fleeing(actor: Actor, move: Move) -> None:
    if actor.status.fighter.fleeing and not isinstance(move, Flee | StandUp | BreakFree):
        harrying.end_the_chase(actor)


def _make(fight: FightDraft, actor: Actor, move: Move) -> None:
    if fight.draft.keeps_events:
        actor.tell(Acted(move, name_of(actor, move)))
    rule_of(move).run(fight, actor, move)


def carry_out(fight: FightDraft, actor: Actor, move: Move) -> None:
    """Make a move with an action."""
    _stop_fleeing(actor, move)
    _make(fight, actor, move)
    actor.set(acted=True)


def choose(fight: FightDraft, step: Step, move: Move) -> None:
    """Settle the decision just taken off the agenda. A free move puts it back."""
    actor = fight.cast[step.who]
    if step.phase is Phase.DEFENCE:
        if isinstance(move, UsePower):  # a defence may still follow
            fight.next(step)
        _make(fight, actor, move)
    elif is_free(actor, move):
        fight.next(step)
        if actor.status.fighter.changed_plan:  # the declared action may be possible again
            board.mark(actor, changed_plan=False)
        _make(fight, actor, move)
    elif step.phase is Phase.INTENT:
        if fight.draft.keeps_events:
            actor.tell(Declared(move, name_of(actor, move)))
        _stop_fleeing(actor, move)
        holding_back.let_go_unless_kept(actor, move)
        board.mark(actor, plan=() if isinstance(move, Wait) else parts_of(actor, with_share(move, 0)))
    elif step.phase is Phase.RAGE_ACTION:
        board.mark(actor, rage_actions_used=actor.status.fighter.rage_actions_used + 1)
        carry_out(fight, actor, with_share(move, 0))
    elif step.phase is Phase.SURPRISE:
        ambush.forewarn(actor, move)
        carry_out(fight, actor, with_share(move, 0))
    else:
        given_up = board_pools.declared(actor) or Wait()
        board.mark(actor, changed_plan=isinstance(move, Attacking) and board_pools.pays_for_changing(actor))
        fight.next(step)  # for the rest of a split
        board_pools.give_up(actor, given_up)
        carry_out(fight, actor, with_share(move, share_of_dice(given_up)))
