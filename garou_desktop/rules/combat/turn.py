"""The steps of a turn. Each is idle and skipped, or a decision for somebody, or simply run."""

from collections.abc import Callable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import NOBODY, Move, Phase, Result, Side, Step
from garou_desktop.core.terms import Creature, Frenzy
from garou_desktop.rules import actions, frenzy, health, rage_rolls, traits, turns
from garou_desktop.rules.action import Action
from garou_desktop.rules.combat import blows, board, instinct, moves, pools
from garou_desktop.rules.combat.board import Bout
from garou_desktop.rules.combat.manoeuvres import attack_of
from garou_desktop.rules.healing import Regenerate, Wake
from garou_desktop.rules.rage_actions import GainRage
from garou_desktop.rules.rage_rolls import Cause, RageRoll
from garou_desktop.rules.special_rolls import roll_initiative

MAX_TURNS = 40
AGAINST_THE_FALLEN = "against the Wyrm's fallen"
_CHOICES = (Phase.INTENT, Phase.HELD_ACTION, Phase.RAGE_ACTION, Phase.DEFENCE)


def opening(cast: int) -> tuple[Step, ...]:
    """The agenda of a fight about to begin."""
    steps = (
        *(Step(Phase.GAIN_RAGE, who, about="fight_begins") for who in range(cast)),
        Step(Phase.OPEN_TURN),
    )
    return steps[::-1]


def declared(actor: Actor) -> Move | None:
    """The next declared move that isn't a defence."""
    return next((move for move in actor.status.fighter.plan if move.kind not in pools.DEFENCES), None)


def _can_act(actor: Actor) -> bool:
    return not actor.status.fighter.out and not health.why_no_action(actor)


def _has_business(actor: Actor) -> bool:
    """Whether there is anything left to act against."""
    return bool(instinct.possible_targets(actor)) or (
        actor.status.fighter.side is Side.PACK and not all(map(frenzy.packmates_safe, board.allies(actor)))
    )


def _table_action(actor: Actor, step: Step) -> Action | None:
    """The table's action that a step calls for, if it does."""
    if actor.sheet.creature is not Creature.GAROU or actor.status.dead or actor.status.fighter.out:
        return None
    other = None if step.other == NOBODY else actor.draft.cast[step.other]
    action: Action | None
    if step.phase is Phase.REGENERATION:
        action = Regenerate() if Wake().why_not(actor) else Wake()
    elif health.is_incapacitated(actor):
        return None
    elif step.phase is Phase.GAIN_RAGE:
        action = GainRage("packmate_killed" if other and other.status.dead else step.about)
    elif other and not health.is_incapacitated(other):
        return None
    elif step.phase is Phase.RAGE_ROLL:
        action = None if actor.status.fighter.rolled_rage else RageRoll(Cause(step.about))
    else:
        action = frenzy.FelledFoe()
    return None if action is None or action.why_not(actor) else action


def _can_abort(actor: Actor, step: Step) -> bool:
    against = moves.incoming(actor, step)
    if not against or not declared(actor) or pools.ready_defence(actor, against[1]):
        return False
    return not pools.why_no_defence(actor, "dodge", against[1]) and not moves.must_flee(actor)


def is_idle(bout: Bout, step: Step) -> bool:
    actor = bout.cast[step.who]
    match step.phase:
        case Phase.OPEN_TURN | Phase.INITIATIVE | Phase.BLOW:
            return False
        case Phase.TEST:
            return bool(actor.status.fighter.out) or rage_rolls.owed_test(actor) is None
        case Phase.INTENT:
            calming = frenzy.in_frenzy(actor) and not moves.why_not(actor, step, Move("calm_down"))
            return not (calming or (_can_act(actor) and _has_business(actor)))
        case Phase.ACTION | Phase.HELD_ACTION:
            move = declared(actor)
            due = move is not None and (move.kind == "hold") == (step.phase is Phase.HELD_ACTION)
            return not (due and _can_act(actor) and _has_business(actor))
        case Phase.RAGE_ROUND:
            return all(is_idle(bout, Step(Phase.RAGE_ACTION, who)) for who in bout.order)
        case Phase.RAGE_ACTION:
            return not (pools.rage_actions_left(actor) > 0 and _can_act(actor) and _has_business(actor))
        case Phase.DEFENCE:
            return not _can_abort(actor, step)
        case _:
            return _table_action(actor, step) is None


def why_plan_fails(actor: Actor, step: Step) -> str | None:
    move = declared(actor)
    return moves.why_not(actor, step, blows.affordable(actor, move)) if move else None


def is_decision(bout: Bout, step: Step) -> bool:
    """A declared action needs a new decision only once it has become impossible."""
    actor = bout.cast[step.who]
    return step.phase in _CHOICES or (step.phase is Phase.ACTION and actor.status.fighter.changed_plan)


def is_storytellers(bout: Bout, step: Step) -> bool:
    """R8: in Battle Frenzy the player picks one action a turn, and the Storyteller the rest."""
    return step.phase is Phase.RAGE_ACTION and bout.cast[step.who].status.frenzy is Frenzy.BATTLE


def next_step(bout: Bout) -> Step | None:
    """Drops the idle steps. None once the fight is over."""
    while bout.agenda:
        step = bout.agenda[-1]
        if not is_idle(bout, step):
            actor = bout.cast[step.who]
            if (
                step.phase is Phase.ACTION
                and not actor.status.fighter.changed_plan
                and why_plan_fails(actor, step)
            ):
                board.mark(actor, changed_plan=True)
            return step
        bout.agenda.pop()
    return None


def _open_turn(bout: Bout, step: Step) -> str:
    if bout.order:
        if bout.draft.table.turn >= MAX_TURNS:
            finish(bout)
            return "The fight peters out"
        bout.draft.set(turn=bout.draft.table.turn + 1)
        for actor in bout.cast:
            turns.reset_turn(actor)
            board.mark(
                actor, plan=(), changed_plan=False, rage_actions_used=0, bestial=0, quarry=NOBODY, ran=False,
                set_upon_by=(), rolled_rage=False, evaded=actor.status.fighter.evading, evading=NOBODY,
            )  # fmt: skip
    bout.next(*(Step(Phase.TEST, actor.who) for actor in bout.cast), Step(Phase.INITIATIVE))
    return f"Turn {bout.draft.table.turn}"


def _test(bout: Bout, step: Step) -> str:
    rage_rolls.take_owed_test(bout.cast[step.who])
    return f"{board.name(bout.cast[step.who])}: the test at Rage 10"


def _initiative(bout: Bout, step: Step) -> str:
    def rank(actor: Actor) -> tuple[bool, int, int]:
        speed = traits.rating(actor, "dexterity") + traits.rating(actor, "wits")
        return not board.is_out(actor), actor.status.initiative or 0, speed

    for actor in bout.cast:
        kept = actor.sheet.house_rules.initiative_once_a_fight and actor.status.initiative is not None
        if not kept and not board.is_out(actor):
            actor.set(initiative=roll_initiative(actor))
    order = bout.order = tuple(actor.who for actor in sorted(bout.cast, key=rank, reverse=True))
    bout.next(
        *(Step(Phase.INTENT, who) for who in reversed(order)),
        *(Step(phase, who) for phase in (Phase.ACTION, Phase.HELD_ACTION) for who in order),
        Step(Phase.RAGE_ROUND),
        *(Step(Phase.REGENERATION, who) for who in order),
        Step(Phase.OPEN_TURN),
    )
    return "Initiative"


def _action(bout: Bout, step: Step) -> str:
    actor = bout.cast[step.who]
    move = declared(actor) or Move("wait")
    label = f"{board.name(actor)}: {moves.label(actor, move)}"
    board.mark(actor, plan=moves.without(actor.status.fighter.plan, move))
    bout.next(step)  # for the other half of a split
    moves.carry_out(bout, actor, move)
    return label


def _rage_round(bout: Bout, step: Step) -> str:
    bout.next(*(Step(Phase.RAGE_ACTION, who) for who in bout.order), step)
    return "Rage actions"


def _blow(bout: Bout, step: Step) -> str:
    actor, move = bout.cast[step.who], step.move or Move("wait")
    label, fighter = f"{board.name(actor)}: {moves.label(actor, move)}", actor.status.fighter
    if attack := attack_of(actor, move):
        bestial = fighter.bestial if fighter.rage_actions_used else 0
        blows.strike(bout, actor, move, attack, bestial=bestial)
        board.mark(actor, bestial=fighter.bestial - bestial, changed_plan=False)
    return label


def _as_at_the_table(bout: Bout, step: Step) -> str:
    actor = bout.cast[step.who]
    action = _table_action(actor, step)
    if action is None:
        return ""
    label = f"{board.name(actor)}: {action.label(actor)}"
    if step.phase is Phase.RAGE_ROLL:
        board.mark(actor, rolled_rage=True)
    action.run(actor)
    return label


_RUN: dict[Phase, Callable[[Bout, Step], str]] = {
    Phase.OPEN_TURN: _open_turn,
    Phase.TEST: _test,
    Phase.INITIATIVE: _initiative,
    Phase.ACTION: _action,
    Phase.RAGE_ROUND: _rage_round,
    Phase.BLOW: _blow,
}


def run(bout: Bout, step: Step) -> str:
    """Run the step just taken off the agenda, which is no decision. Returns a label for the log."""
    return _RUN.get(step.phase, _as_at_the_table)(bout, step)


def finish(bout: Bout) -> None:
    hero = bout.cast[0]
    pack, foes = board.standing(bout.draft, Side.PACK), board.standing(bout.draft, Side.FOES)
    if pack:
        bout.result = Result.STANDOFF if foes else Result.WON
    else:
        bout.result = Result.FLED if hero.status.fighter.out else Result.LOST
    bout.agenda.clear()


def _settle_one(bout: Bout, actor: Actor) -> None:
    status = actor.status
    if status.fighter.held_by != NOBODY:
        holder = bout.cast[status.fighter.held_by]
        apart = board.distance(actor, holder) > board.CLOSE
        if apart or board.is_out(actor) or board.is_out(holder) or holder.status.stunned_turns:
            board.free(actor)
    if actor.sheet.creature is not Creature.GAROU:
        if instinct.sees_crinos(actor) and not board.is_out(actor):
            instinct.suffer_delirium(actor)
        return
    actions.settle(actor)
    if status.suggested_trigger:  # R15
        bout.next(Step(Phase.GAIN_RAGE, actor.who, about=status.suggested_trigger))
        actor.set(suggested_trigger="")
    if status.frenzy is not Frenzy.NONE and instinct.is_driven(actor):
        instinct.pick_quarry(actor)
    if status.effects and AGAINST_THE_FALLEN not in status.situations:
        enemies = board.enemies(actor)
        if enemies and all(enemy.status.fighter.fallen_to_the_wyrm for enemy in enemies):
            actor.set(situations=(*status.situations, AGAINST_THE_FALLEN))


def settle(bout: Bout) -> None:
    """What follows from wherever a step left everyone. The pack plays out its frenzies before the end."""
    for actor in bout.cast:
        _settle_one(bout, actor)
    if bout.draft.table.question or bout.result:
        return
    sides = {actor.status.fighter.side for actor in bout.cast if not board.is_out(actor)}
    if len(sides) < len(Side) and not any(
        frenzy.in_frenzy(actor) for actor in bout.cast if actor.status.fighter.side is Side.PACK
    ):
        finish(bout)
