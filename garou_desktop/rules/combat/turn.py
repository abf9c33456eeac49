"""The steps of a turn. Each is idle and skipped, or a decision for somebody, or simply run."""

from collections.abc import Callable
from functools import cache, lru_cache

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Result, Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.moves import NOBODY, CloseIn, RolledMove, Wait
from garou_desktop.core.terms import Frenzy, Purpose
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.character import modifiers, traits
from garou_desktop.rules.combat import ambush, board, board_pools, goals, idling, powers, settling
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.board_pools import declared
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.combat.moves.orders import drop_a_spent_order
from garou_desktop.rules.play import moments, turns
from garou_desktop.rules.play.special_rolls import roll_initiative

MAX_TURNS = 40
_ACTION = Phase.ACTION  # an enum is slow to look into, and this is asked at every step
_CHOICES = frozenset({Phase.SURPRISE, Phase.INTENT, Phase.HELD_ACTION, Phase.RAGE_ACTION, Phase.DEFENCE})


def opening(cast: int) -> tuple[Step, ...]:
    """The agenda of a fight about to begin."""
    steps = (
        *(Step(Phase.GAIN_RAGE, who, trigger="fight_begins") for who in range(cast)),
        Step(Phase.AMBUSH),
        Step(Phase.OPEN_TURN),
    )
    return steps[::-1]


def why_plan_fails(actor: Actor, step: Step) -> Message | None:
    move = declared(actor)
    if isinstance(move, CloseIn) and board.reaches(actor, actor.draft.cast[move.target]):
        return say("already_in_reach", target=board.name(actor.draft.cast[move.target]))
    if isinstance(move, RolledMove):
        move = board_pools.affordable(actor, move)
    return choosing.why_not(actor, step, move) if move else None


def is_decision(fight: FightDraft, step: Step) -> bool:
    """A declared action needs a new decision only once it has become impossible."""
    return step.phase in _CHOICES or (
        fight.cast[step.who].status.fighter.changed_plan and step.phase is _ACTION
    )


def is_storytellers(fight: FightDraft, step: Step) -> bool:
    """A Rage action in Battle Frenzy is not the player's to choose (R8)."""
    return step.phase is Phase.RAGE_ACTION and fight.cast[step.who].status.frenzy is Frenzy.BATTLE


def _check_the_plan(actor: Actor, step: Step) -> None:
    if not actor.status.fighter.changed_plan and why_plan_fails(actor, step):
        board.mark(actor, changed_plan=True)


def next_step(fight: FightDraft) -> Step | None:
    """Drops the idle steps. None once the fight is over."""
    while fight.agenda:
        step = fight.agenda[-1]
        if not idling.is_idle(fight, step):
            if step.phase is _ACTION:
                _check_the_plan(fight.cast[step.who], step)
            return step
        if fight.draft.keeps_events:
            idling.explain(fight, step)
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
        free_actions=0,
        gave_an_order=False,
        edge=0,
    )


def _has_petered_out(fight: FightDraft) -> bool:
    return bool(fight.order) and fight.draft.table.turn >= MAX_TURNS


def _has_held_out(fight: FightDraft) -> bool:
    return fight.has_a_goal and bool(fight.order) and goals.has_held_out(fight.draft)


@cache
def _tests(cast: int) -> tuple[Step, ...]:
    return tuple(Step(Phase.TEST, who) for who in range(cast))


def _open_turn(fight: FightDraft, step: Step) -> None:
    if _has_held_out(fight):
        settling.finish(fight, Result.WON)
        return
    if _has_petered_out(fight):
        settling.finish(fight)
        return
    due: list[Step] = []
    if fight.order:
        fight.draft.set(turn=fight.draft.table.turn + 1)
        for actor in fight.cast:
            due += _pass_the_turn(actor)
    fight.next(*_tests(len(fight.cast)), *due, Step(Phase.INITIATIVE))


def _pass_the_turn(actor: Actor) -> list[Step]:
    """Returns a step for each effect that falls due as the new turn opens."""
    in_force = actor.status.effects
    turns.reset_turn(actor)
    _forget_the_turn(actor)
    drop_a_spent_order(actor)
    if board.is_out(actor) or not (in_force or modifiers.waiting(actor)):
        return []
    due = (*moments.due_at_their_end(actor, in_force), *moments.take_due(actor, moments.OPENING_A_TURN))
    return [Step(Phase.EFFECT, actor.who, effect=effect) for effect in due]


def _test(fight: FightDraft, step: Step) -> None:
    rage_rolls.take_owed_test(fight.cast[step.who])


def _initiative(fight: FightDraft, step: Step) -> None:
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
        if modifiers.has_quality(actor, Quality.EXTRA_ACTION):
            board.mark(actor, free_actions=1)
    fight.order = tuple([actor.who for actor in sorted(fight.cast, key=rank, reverse=True)])
    fight.next(*_steps_in(fight.order))


@lru_cache(maxsize=256)
def _steps_in(order: tuple[int, ...]) -> tuple[Step, ...]:
    """The rest of a turn. The slowest declares first, and the fastest acts first."""
    return (
        *(Step(Phase.INTENT, who) for who in reversed(order)),
        *(Step(phase, who) for phase in (Phase.ACTION, Phase.HELD_ACTION) for who in order),
        Step(Phase.RAGE_ROUND),
        *(Step(Phase.REGENERATION, who) for who in order),
        Step(Phase.OPEN_TURN),
    )


def _action(fight: FightDraft, step: Step) -> None:
    actor = fight.cast[step.who]
    move = declared(actor) or Wait()
    board_pools.give_up(actor, move)
    fight.next(step)  # for the rest of a split
    choosing.carry_out(fight, actor, move)


def _rage_round(fight: FightDraft, step: Step) -> None:
    for actor in fight.cast:
        fighter = actor.status.fighter
        if (actor.status.extra_actions or fighter.free_actions) and not fighter.in_rage_round:
            board.mark(
                actor, in_rage_round=True, bestial=fighter.bestial + fighter.bestial_bought, bestial_bought=0
            )
    fight.next(*(Step(Phase.RAGE_ACTION, who) for who in fight.order), step)


def _blow(fight: FightDraft, step: Step) -> None:
    actor, move = fight.cast[step.who], step.move or Wait()
    blow = blow_of(actor, move)
    if blow and not (board.is_out(actor) or board.is_out(blow.target) or actor.status.stunned_turns):
        blow.strike(fight)
    if actor.status.fighter.changed_plan:
        board.mark(actor, changed_plan=False)


def _as_at_the_table(fight: FightDraft, step: Step) -> None:
    actor = fight.cast[step.who]
    if action := idling.table_action(actor, step):
        if step.phase is Phase.RAGE_ROLL:
            board.mark(actor, rolled_rage=True)
        action.run(actor)


_RUN: dict[Phase, Callable[[FightDraft, Step], None]] = {
    Phase.AMBUSH: ambush.spring,
    Phase.OPEN_TURN: _open_turn,
    Phase.TEST: _test,
    Phase.INITIATIVE: _initiative,
    Phase.ACTION: _action,
    Phase.RAGE_ROUND: _rage_round,
    Phase.BLOW: _blow,
    Phase.EFFECT: powers.take_effect,
}


def run(fight: FightDraft, step: Step) -> None:
    """Run the step just taken off the agenda, which is neither idle nor a decision."""
    _RUN.get(step.phase, _as_at_the_table)(fight, step)


def label_of(fight: FightDraft, step: Step) -> Words:
    """For the log, of a step that is about to be run."""
    actor, turn = fight.cast[step.who], fight.draft.table.turn
    match step.phase:
        case Phase.AMBUSH:
            return say("ambush")
        case Phase.OPEN_TURN if _has_held_out(fight):
            return say("fight_ends")
        case Phase.OPEN_TURN if _has_petered_out(fight):
            return say("fight_peters_out")
        case Phase.OPEN_TURN:
            return say("turn", turn=turn + 1 if fight.order else turn)
        case Phase.TEST:
            return deed(actor, Purpose.RAGE_TEST.message)
        case Phase.INITIATIVE:
            return Purpose.INITIATIVE.message
        case Phase.ACTION:
            return deed(actor, choosing.label(actor, declared(actor) or Wait()))
        case Phase.RAGE_ROUND:
            return say("rage_actions")
        case Phase.BLOW:
            return deed(actor, choosing.label(actor, step.move or Wait()))
        case Phase.EFFECT:
            return step.effect.name if step.effect else ""
    action = idling.table_action(actor, step)
    return deed(actor, action.label(actor)) if action else ""
