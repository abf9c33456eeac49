"""What follows by itself from wherever a step left everyone, up to the end of the fight."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Phase, Result, Step
from garou_desktop.core.ground import Side
from garou_desktop.core.messages import say
from garou_desktop.core.moves import NOBODY, Defend, Wait, share_of_dice
from garou_desktop.core.terms import Damage
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body import damage
from garou_desktop.rules.body.healing import Regenerate
from garou_desktop.rules.character import health
from garou_desktop.rules.character.anatomy import rages
from garou_desktop.rules.combat import board, goals, instinct
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.board_pools import declared
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play import performing


def finish(fight: FightDraft, for_the_pack: Result | None = None) -> None:
    """With the result of the pack's goal, if that is what ends it."""
    hero = fight.cast[fight.player]
    if for_the_pack:
        has_won = (for_the_pack is Result.WON) == (hero.status.fighter.side is Side.PACK)
        fight.result = Result.WON if has_won else Result.LOST
    elif board.standing(fight.draft, hero.status.fighter.side):
        fight.result = Result.STANDOFF if board.enemies(hero) else Result.WON
    else:
        fight.result = Result.FLED if hero.status.fighter.out else Result.LOST
    fight.agenda.clear()


def _loosen_the_hold(fight: FightDraft, actor: Actor) -> None:
    holder = fight.cast[actor.status.fighter.held_by]
    apart = board.distance(actor, holder) > board.CLOSE
    is_calm_again = board.is_held_back(actor) and not frenzy.in_frenzy(actor)
    if apart or is_calm_again or board.is_out(actor) or board.is_out(holder) or holder.status.stunned_turns:
        board.free(actor)


def _take_over(actor: Actor) -> None:
    """A frenzy picks its target, and makes one whole action of any defence or split (F7, F9)."""
    if not instinct.has_a_quarry(actor) and instinct.is_driven(actor):
        instinct.pick_quarry(actor)
    for move in () if actor.status.acted else actor.status.fighter.plan:
        if share_of_dice(move) or isinstance(move, Defend):
            board.mark(actor, plan=(choosing.with_share(declared(actor) or Wait(), 0),))
            return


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
    """What follows from wherever a step left everyone."""
    if fight.draft.table.question:
        return
    someone_is_out = False
    for actor in fight.cast:
        status = actor.status
        if status.fighter.held_by != NOBODY:
            _loosen_the_hold(fight, actor)
        if actor.body_changed:
            if rages(actor):
                performing.settle(actor)
            actor.body_changed = False
            someone_is_out = someone_is_out or health.is_incapacitated(actor)
        if status.suggested_trigger and rages(actor):  # R15
            fight.next(Step(Phase.GAIN_RAGE, actor.who, trigger=status.suggested_trigger))
            actor.set(suggested_trigger="")
        if status.frenzy in frenzy.UNCONTROLLED:
            _take_over(actor)
        if actor in fight.humans and instinct.sees_crinos(actor) and not board.is_out(actor):
            instinct.suffer_delirium(actor)
        someone_is_out = someone_is_out or actor.status.fighter.out is not None
    if someone_is_out or not fight.is_contested:
        fight.is_contested = _both_sides_stand(fight)
    decided = goals.outcome(fight.draft) if fight.has_a_goal else None
    if (decided or not fight.is_contested) and not fight.result:
        _wind_up(fight, decided)


def _both_sides_stand(fight: FightDraft) -> bool:
    for actor in fight.cast:
        if not board.is_out(actor):
            return board.has_enemies(actor)
    return False


def _wind_up(fight: FightDraft, decided: Result | None) -> None:
    """Unless a goal has decided it, the player's side plays out its frenzies first."""
    pack = list(filter(fight.is_on_the_players_side, fight.cast))
    if not decided and any(map(frenzy.in_frenzy, pack)):
        return
    if defiant := next(filter(damage.defies_death, pack), None):
        _pay_for_standing(defiant)
        settle(fight)
    else:
        finish(fight, decided)
