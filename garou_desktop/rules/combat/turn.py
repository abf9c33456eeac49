"""The steps of a turn. Each is idle and skipped, or a decision for somebody, or simply run."""

from collections.abc import Callable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Result, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import (
    NOBODY,
    CloseIn,
    ComeOut,
    Defend,
    HoldAction,
    RolledMove,
    Wait,
    share_of_dice,
)
from garou_desktop.core.terms import Creature, Damage, Defence, Frenzy, Purpose
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body import damage
from garou_desktop.rules.body.healing import Regenerate, mending
from garou_desktop.rules.character import health, modifiers, traits
from garou_desktop.rules.combat import board, board_pools, instinct, powers
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.board_pools import declared
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.defending import incoming
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.play import moments, performing, turns
from garou_desktop.rules.play.special_rolls import roll_initiative

MAX_TURNS = 40
_ALWAYS_RUN = (Phase.OPEN_TURN, Phase.INITIATIVE, Phase.BLOW, Phase.EFFECT)
_TABLE_ACTIONS = (Phase.GAIN_RAGE, Phase.RAGE_ROLL, Phase.OVER_THE_KILL, Phase.REGENERATION)
_CHOICES = (Phase.INTENT, Phase.HELD_ACTION, Phase.RAGE_ACTION, Phase.DEFENCE)


def opening(cast: int) -> tuple[Step, ...]:
    """The agenda of a fight about to begin."""
    steps = (
        *(Step(Phase.GAIN_RAGE, who, trigger="fight_begins") for who in range(cast)),
        Step(Phase.OPEN_TURN),
    )
    return steps[::-1]


def _can_act(actor: Actor) -> bool:
    return not actor.status.fighter.out and not health.why_no_action(actor)


def _on_the_players_side(fight: FightDraft, actor: Actor) -> bool:
    return actor.status.fighter.side is fight.cast[fight.player].status.fighter.side


def _has_business(fight: FightDraft, actor: Actor) -> bool:
    """Whether there is anything left to act against."""
    return bool(instinct.possible_targets(actor)) or (
        _on_the_players_side(fight, actor) and not all(map(frenzy.packmates_safe, board.allies(actor)))
    )


def _table_action(actor: Actor, step: Step) -> Action | None:
    """The table's action that a step calls for, if it does."""
    if actor.sheet.creature is not Creature.GAROU or actor.status.dead or actor.status.fighter.out:
        return None
    other = None if step.other == NOBODY else actor.draft.cast[step.other]
    action: Action | None
    if step.phase is Phase.REGENERATION:
        action = mending(actor)
    elif health.is_incapacitated(actor):
        return None
    elif step.phase is Phase.GAIN_RAGE:
        action = GainRage("packmate_killed" if other and other.status.dead else step.trigger)
    elif other and not health.is_incapacitated(other):
        return None
    elif step.phase is Phase.RAGE_ROLL:
        action = None if actor.status.fighter.rolled_rage else RageRoll(step.cause)
    else:
        action = frenzy.FelledFoe()
    return None if action is None or action.why_not(actor) else action


def _can_abort(actor: Actor, step: Step) -> bool:
    against = incoming(actor, step) if declared(actor) else None
    if not against or board_pools.ready_defence(actor, against.attack):
        return False
    return not board_pools.why_no_defence(actor, Defence.DODGE, against.attack) and not instinct.must_flee(
        actor
    )


def is_idle(fight: FightDraft, step: Step) -> bool:
    actor = fight.cast[step.who]
    if step.phase in _ALWAYS_RUN:
        return False
    if step.phase in _TABLE_ACTIONS:
        return _table_action(actor, step) is None
    match step.phase:
        case Phase.TEST:
            return bool(actor.status.fighter.out) or rage_rolls.owed_test(actor) is None
        case Phase.INTENT:
            calming = frenzy.in_frenzy(actor) and not choosing.why_not(actor, step, ComeOut())
            return not (calming or (_can_act(actor) and _has_business(fight, actor)))
        case Phase.ACTION | Phase.HELD_ACTION:
            move = declared(actor)
            due = move is not None and isinstance(move, HoldAction) == (step.phase is Phase.HELD_ACTION)
            return not (due and _can_act(actor) and _has_business(fight, actor))
        case Phase.RAGE_ROUND:
            return all(is_idle(fight, Step(Phase.RAGE_ACTION, who)) for who in fight.order)
        case Phase.RAGE_ACTION:
            return not (
                board_pools.rage_actions_left(actor) > 0 and _can_act(actor) and _has_business(fight, actor)
            )
        case _:
            return not _can_abort(actor, step)


def why_plan_fails(actor: Actor, step: Step) -> Message | None:
    move = declared(actor)
    if isinstance(move, CloseIn) and board.reaches(actor, actor.draft.cast[move.target]):
        return say("already_in_reach", target=board.name(actor.draft.cast[move.target]))
    if isinstance(move, RolledMove):
        move = board_pools.affordable(actor, move)
    return choosing.why_not(actor, step, move) if move else None


def is_decision(fight: FightDraft, step: Step) -> bool:
    """A declared action needs a new decision only once it has become impossible."""
    actor = fight.cast[step.who]
    return step.phase in _CHOICES or (step.phase is Phase.ACTION and actor.status.fighter.changed_plan)


def is_storytellers(fight: FightDraft, step: Step) -> bool:
    """A Rage action in Battle Frenzy is not the player's to choose (R8)."""
    return step.phase is Phase.RAGE_ACTION and fight.cast[step.who].status.frenzy is Frenzy.BATTLE


def next_step(fight: FightDraft) -> Step | None:
    """Drops the idle steps. None once the fight is over."""
    while fight.agenda:
        step = fight.agenda[-1]
        if not is_idle(fight, step):
            actor = fight.cast[step.who]
            if (
                step.phase is Phase.ACTION
                and not actor.status.fighter.changed_plan
                and why_plan_fails(actor, step)
            ):
                board.mark(actor, changed_plan=True)
            return step
        fight.agenda.pop()
    return None


def deed(actor: Actor, what: Words) -> Message:
    """A label for the log, such as "Runa: Claw → Thug"."""
    return say("deed", who=board.name(actor), what=what, by=actor.who)


def _forget_the_turn(actor: Actor) -> None:
    board.mark(
        actor,
        evaded=actor.status.fighter.evading,
        evading=NOBODY,
        plan=(),
        changed_plan=False,
        in_rage_round=False,
        rage_actions_used=0,
        bestial=0,
        bestial_bought=0,
        free_uses=(),
        quarry=NOBODY,
        ran=False,
        set_upon_by=(),
        rolled_rage=False,
        just_seized=False,
    )


def _open_turn(fight: FightDraft, step: Step) -> Words:
    due: list[Step] = []
    if fight.order:
        if fight.draft.table.turn >= MAX_TURNS:
            finish(fight)
            return say("fight_peters_out")
        fight.draft.set(turn=fight.draft.table.turn + 1)
        for actor in fight.cast:
            due += _pass_the_turn(actor)
    fight.next(*(Step(Phase.TEST, actor.who) for actor in fight.cast), *due, Step(Phase.INITIATIVE))
    return say("turn", turn=fight.draft.table.turn)


def _pass_the_turn(actor: Actor) -> list[Step]:
    """Returns a step for each effect that falls due as the new turn opens."""
    in_force = actor.status.effects
    turns.reset_turn(actor)
    _forget_the_turn(actor)
    if board.is_out(actor) or not (in_force or modifiers.waiting(actor)):
        return []
    due = (*moments.due_at_their_end(actor, in_force), *moments.take_due(actor, moments.OPENING_A_TURN))
    return [Step(Phase.EFFECT, actor.who, effect=effect) for effect in due]


def _test(fight: FightDraft, step: Step) -> Words:
    rage_rolls.take_owed_test(fight.cast[step.who])
    return deed(fight.cast[step.who], Purpose.RAGE_TEST.message)


def _initiative(fight: FightDraft, step: Step) -> Words:
    def rank(actor: Actor) -> tuple[bool, int, int]:
        speed = traits.rating(actor, "dexterity") + traits.rating(actor, "wits")
        return not board.is_out(actor), actor.status.initiative or 0, speed

    for actor in fight.cast:
        kept = actor.sheet.house_rules.initiative_once_a_fight and actor.status.initiative is not None
        if not kept and not board.is_out(actor):
            in_force = actor.status.effects
            actor.set(initiative=roll_initiative(actor))
            for effect in moments.due_at_their_end(actor, in_force) if in_force else ():
                powers.afflict(fight, actor, effect)
    order = fight.order = tuple(actor.who for actor in sorted(fight.cast, key=rank, reverse=True))
    fight.next(
        *(Step(Phase.INTENT, who) for who in reversed(order)),
        *(Step(phase, who) for phase in (Phase.ACTION, Phase.HELD_ACTION) for who in order),
        Step(Phase.RAGE_ROUND),
        *(Step(Phase.REGENERATION, who) for who in order),
        Step(Phase.OPEN_TURN),
    )
    return Purpose.INITIATIVE.message


def _action(fight: FightDraft, step: Step) -> Words:
    actor = fight.cast[step.who]
    move = declared(actor) or Wait()
    label = deed(actor, choosing.label(actor, move))
    board_pools.give_up(actor, move)
    fight.next(step)  # for the other half of a split
    choosing.carry_out(fight, actor, move)
    return label


def _rage_round(fight: FightDraft, step: Step) -> Words:
    for actor in fight.cast:
        fighter = actor.status.fighter
        if actor.status.extra_actions and not fighter.in_rage_round:
            board.mark(
                actor, in_rage_round=True, bestial=fighter.bestial + fighter.bestial_bought, bestial_bought=0
            )
    fight.next(*(Step(Phase.RAGE_ACTION, who) for who in fight.order), step)
    return say("rage_actions")


def _blow(fight: FightDraft, step: Step) -> Words:
    actor, move = fight.cast[step.who], step.move or Wait()
    label = deed(actor, choosing.label(actor, move))
    if blow := blow_of(actor, move):
        blow.strike(fight)
    if actor.status.fighter.changed_plan:
        board.mark(actor, changed_plan=False)
    return label


def _effect(fight: FightDraft, step: Step) -> Words:
    if step.effect is None:
        return ""
    powers.afflict(fight, fight.cast[step.who], step.effect)
    return step.effect.name


def _as_at_the_table(fight: FightDraft, step: Step) -> Words:
    actor = fight.cast[step.who]
    action = _table_action(actor, step)
    if action is None:
        return ""
    label = deed(actor, action.label(actor))
    if step.phase is Phase.RAGE_ROLL:
        board.mark(actor, rolled_rage=True)
    action.run(actor)
    return label


_RUN: dict[Phase, Callable[[FightDraft, Step], Words]] = {
    Phase.OPEN_TURN: _open_turn,
    Phase.TEST: _test,
    Phase.INITIATIVE: _initiative,
    Phase.ACTION: _action,
    Phase.RAGE_ROUND: _rage_round,
    Phase.BLOW: _blow,
    Phase.EFFECT: _effect,
}


def run(fight: FightDraft, step: Step) -> Words:
    """Run the step just taken off the agenda, which is no decision. Returns a label for the log."""
    return _RUN.get(step.phase, _as_at_the_table)(fight, step)


def finish(fight: FightDraft) -> None:
    hero = fight.cast[fight.player]
    if board.standing(fight.draft, hero.status.fighter.side):
        fight.result = Result.STANDOFF if board.enemies(hero) else Result.WON
    else:
        fight.result = Result.FLED if hero.status.fighter.out else Result.LOST
    fight.agenda.clear()


def _settle_one(fight: FightDraft, actor: Actor) -> None:
    status = actor.status
    if status.fighter.held_by != NOBODY:
        holder = fight.cast[status.fighter.held_by]
        apart = board.distance(actor, holder) > board.CLOSE
        if apart or board.is_out(actor) or board.is_out(holder) or holder.status.stunned_turns:
            board.free(actor)
    if actor.sheet.creature is not Creature.GAROU:
        if instinct.sees_crinos(actor) and not board.is_out(actor):
            instinct.suffer_delirium(actor)
        return
    performing.settle(actor)
    if status.suggested_trigger:  # R15
        fight.next(Step(Phase.GAIN_RAGE, actor.who, trigger=status.suggested_trigger))
        actor.set(suggested_trigger="")
    if status.frenzy in frenzy.UNCONTROLLED:
        _take_over(actor)


def _take_over(actor: Actor) -> None:
    """A frenzy picks its target, and makes one whole action of any defence or split (F7, F9)."""
    if instinct.is_driven(actor):
        instinct.pick_quarry(actor)
    plan = actor.status.fighter.plan
    if not actor.status.acted and any(share_of_dice(move) or isinstance(move, Defend) for move in plan):
        board.mark(actor, plan=(choosing.with_share(declared(actor) or Wait(), 0),))


def _pay_for_standing(actor: Actor) -> None:
    """The scene is ending on a full track, unless a box can regenerate first (R11)."""
    at_ease = Regenerate(in_combat=False)
    if at_ease.why_not(actor):
        actor.note(say("wounds_tell"), "R11")
        damage.fall(actor, Damage.AGGRAVATED)
    else:
        at_ease.run(actor)
        actor.note(say("wound_closes"), "R11")


def settle(fight: FightDraft) -> None:
    """What follows from wherever a step left everyone. The player's side plays out its frenzies first."""
    if fight.draft.table.question:
        return
    for actor in fight.cast:
        _settle_one(fight, actor)
    sides = {actor.status.fighter.side for actor in fight.cast if not board.is_out(actor)}
    if len(sides) > 1 or fight.result:
        return
    pack = [actor for actor in fight.cast if _on_the_players_side(fight, actor)]
    if any(map(frenzy.in_frenzy, pack)):
        return
    if defiant := next(filter(damage.defies_death, pack), None):
        _pay_for_standing(defiant)
        settle(fight)
    else:
        finish(fight)
