"""Which steps of a turn have nothing to do when their time comes."""

from collections.abc import Callable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, ComeOut, HoldAction, Wait
from garou_desktop.rules.beast import frenzy, rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.rules.body.healing import mending, regenerates
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import rages
from garou_desktop.rules.combat import ambush, board, board_pools, instinct
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.board_pools import declared
from garou_desktop.rules.combat.moves import choosing, using
from garou_desktop.rules.combat.moves.defending import can_abort
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.rage import rage_rules


def has_business(fight: FightDraft, actor: Actor) -> bool:
    """Whether there is anything left to act against."""
    if board.has_enemies(actor) or instinct.possible_targets(actor):
        return True
    return fight.is_on_the_players_side(actor) and not all(map(frenzy.packmates_safe, board.allies(actor)))


def _can_act(fight: FightDraft, actor: Actor) -> bool:
    return not actor.status.fighter.out and not health.why_no_action(actor) and has_business(fight, actor)


def table_action(actor: Actor, step: Step) -> Action | None:
    """The table's action that a step stands for, if it still applies. It may yet be refused."""
    if actor.status.dead or actor.status.fighter.out:
        return None
    if step.phase is Phase.REGENERATION:
        return mending(actor) if rages(actor) or regenerates(actor) else None
    if not rages(actor) or health.is_incapacitated(actor):
        return None
    other = None if step.other == NOBODY else actor.draft.cast[step.other]
    if step.phase is Phase.GAIN_RAGE:
        trigger = "packmate_killed" if other and other.status.dead else step.trigger
        return GainRage(trigger) if rage_rules(actor).stirs_in_practice(trigger) else None
    if other and not health.is_incapacitated(other):
        return None
    if step.phase is Phase.RAGE_ROLL:
        return None if actor.status.fighter.rolled_rage else RageRoll(step.cause)
    return frenzy.FelledFoe()


def _has_table_action(fight: FightDraft, actor: Actor, step: Step) -> bool:
    action = table_action(actor, step)
    return action is not None and not action.why_not(actor)


def _owes_a_test(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return not actor.status.fighter.out and rage_rolls.owed_test(actor) is not None and rages(actor)


def _can_declare(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return _can_act(fight, actor) or (
        frenzy.in_frenzy(actor) and not choosing.why_not(actor, step, ComeOut())
    )


def _has_an_action(fight: FightDraft, actor: Actor, step: Step) -> bool:
    move = declared(actor)
    return move is not None and not isinstance(move, HoldAction) and _can_act(fight, actor)


def _holds_an_action(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return isinstance(declared(actor), HoldAction) and _can_act(fight, actor)


def _lies_in_wait(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return any(map(board.has_enemies, ambush.lying_in_wait(fight)))


def _has_surprise(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return not actor.status.acted and _can_act(fight, actor)


def _has_a_rage_action(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return board_pools.rage_actions_left(actor) > 0 and _can_act(fight, actor)


def _anyone_has_a_rage_action(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return any(_has_a_rage_action(fight, fight.cast[who], step) for who in fight.order)


def _can_answer(fight: FightDraft, actor: Actor, step: Step) -> bool:
    return can_abort(actor, step) or bool(using.answers(actor, step))


# A step of any other phase is never idle.
_IS_NEEDED: dict[Phase, Callable[[FightDraft, Actor, Step], bool]] = {
    Phase.AMBUSH: _lies_in_wait,
    Phase.SURPRISE: _has_surprise,
    Phase.TEST: _owes_a_test,
    Phase.INTENT: _can_declare,
    Phase.ACTION: _has_an_action,
    Phase.HELD_ACTION: _holds_an_action,
    Phase.RAGE_ROUND: _anyone_has_a_rage_action,
    Phase.RAGE_ACTION: _has_a_rage_action,
    Phase.DEFENCE: _can_answer,
    Phase.GAIN_RAGE: _has_table_action,
    Phase.RAGE_ROLL: _has_table_action,
    Phase.OVER_THE_KILL: _has_table_action,
    Phase.REGENERATION: _has_table_action,
}


def is_idle(fight: FightDraft, step: Step) -> bool:
    is_needed = _IS_NEEDED.get(step.phase)
    return is_needed is not None and not is_needed(fight, fight.cast[step.who], step)


def explain(fight: FightDraft, step: Step) -> None:
    """Tells the player what a stun has cost them, as the idle step goes by in which they would have acted."""
    hero = fight.cast[fight.player]
    if not hero.status.stunned_turns or board.is_out(hero):
        return
    move = declared(hero)
    if step == Step(Phase.INTENT, hero.who):
        hero.note(say("stun_takes_the_turn"), "T7")
    elif step == Step(Phase.ACTION, hero.who) and move and not isinstance(move, Wait):
        hero.note(say("stun_takes_the_action", move=choosing.name_of(hero, move)), "T7")
    elif step.phase is Phase.RAGE_ROUND and (lost := board_pools.rage_actions_left(hero)) > 0:
        hero.note(say("stun_takes_rage_actions", count=lost), "T7")
