"""Moves that cross the board, get up, get free or wait."""

from collections.abc import Iterable
from typing import TypeVar

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import Out
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.moves import (
    NOBODY,
    BackOff,
    BreakFree,
    CloseIn,
    Flee,
    HoldAction,
    PullOutBarbs,
    StandUp,
    Wait,
)
from garou_desktop.core.terms import Frenzy, Purpose
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.manoeuvres import jaws_of
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import attempt, trait_pool
from garou_desktop.rules.combat import board, goals, holds, instinct, powers, wounds
from garou_desktop.rules.combat.board import WHILE_HELD, FightDraft
from garou_desktop.rules.combat.moves.rule import EVERY_FRENZY, FIGHTING_FRENZIES, MoveGroup, MoveRule
from garou_desktop.rules.dice.pool import Pool
from garou_desktop.rules.engine.action import unless

_R = TypeVar("_R", BackOff, Flee)
_STANDING_LAMED, _STANDING_SAVAGED = 8, 4


def _running_hint(actor: Actor) -> Message:
    return say("running_hint", count=board.run_yards(actor))


def _end_the_run(actor: Actor, other: Actor) -> Message:
    """Returns how far apart the two now are."""
    board.mark(actor, ran=True, aim=0)
    yards = board.distance(actor, other)
    if yards <= board.CLOSE:
        return board.band(yards).message
    return say("distance", band=board.band(yards), yards=yards)


def _to_help(actor: Actor) -> list[int]:
    """The friends whom someone may run to, as for a healing touch. A frenzy has no thought for them."""
    return [] if frenzy.in_frenzy(actor) else [friend.who for friend in board.friends(actor)]


class CloseInRule(MoveRule[CloseIn]):
    group = MoveGroup.MOVEMENT
    frenzies = FIGHTING_FRENZIES

    def offers(self, actor: Actor) -> Iterable[CloseIn]:
        targets = [target.who for target in instinct.possible_targets(actor)]
        return map(CloseIn, (*targets, *_to_help(actor)))

    def hint(self, actor: Actor, move: CloseIn) -> Message | None:
        return _running_hint(actor)

    def why_not(self, actor: Actor, move: CloseIn) -> Message | None:
        if (reason := instinct.why_not_target(actor, move.target)) and move.target not in _to_help(actor):
            return reason
        return board.why_no_movement(actor) or unless(
            board.distance(actor, actor.draft.cast[move.target]) > board.CLOSE, say("already_close")
        )

    def run(self, fight: FightDraft, actor: Actor, move: CloseIn) -> None:
        target = fight.cast[move.target]
        board.approach(actor, target, board.run_yards(actor))
        left, helps = _end_the_run(actor, target), move.target in _to_help(actor)
        actor.note(say("runs_to", distance=left) if helps else say("runs_at", distance=left), other=target)


def _threat(actor: Actor) -> Actor | None:
    wild = [ally for ally in board.allies(actor) if not frenzy.packmates_safe(ally)]
    return board.nearest(actor, board.enemies(actor) + wild)


class _RetreatRule(MoveRule[_R]):
    group = MoveGroup.MOVEMENT

    def why_not(self, actor: Actor, move: _R) -> Message | None:
        is_cornered = goals.must_hold_the_place(actor) and not instinct.must_flee(actor)
        return (
            board.why_no_movement(actor)
            or unless(_threat(actor), say("no_one_to_run_from"))
            or unless(not is_cornered, say("must_hold_the_place"))
        )


class BackOffRule(_RetreatRule[BackOff]):
    def offers(self, actor: Actor) -> Iterable[BackOff]:
        return [BackOff()]

    def hint(self, actor: Actor, move: BackOff) -> Message | None:
        return _running_hint(actor)

    def run(self, fight: FightDraft, actor: Actor, move: BackOff) -> None:
        threat = _threat(actor) or actor
        board.withdraw(actor, threat, board.run_yards(actor))
        actor.note(say("backs_away", distance=_end_the_run(actor, threat)), other=threat)


class FleeRule(_RetreatRule[Flee]):
    """Whoever is already fleeing, with nobody close behind, gets away."""

    frenzies = frozenset({Frenzy.FOX})
    while_fleeing = True

    def offers(self, actor: Actor) -> Iterable[Flee]:
        return [Flee()]

    def hint(self, actor: Actor, move: Flee) -> Message | None:
        lead = goals.lead_to_get_away(actor)
        return say("flee_hint") if lead == board.CLOSE else say("flee_in_a_chase_hint", yards=lead)

    def run(self, fight: FightDraft, actor: Actor, move: Flee) -> None:
        threat = _threat(actor) or actor
        clear = board.distance(actor, threat) > goals.lead_to_get_away(actor)
        clear = clear and not has_quality(actor, Quality.FLEES)
        if actor.status.fighter.fleeing and clear:
            board.mark(actor, out=Out.FLED)
            hides = actor.status.frenzy is Frenzy.FOX
            actor.note(say("hides") if hides else say("gets_away"))
            return
        board.withdraw(actor, threat, board.run_yards(actor))
        board.mark(actor, fleeing=True)
        actor.note(say("flees_from", distance=_end_the_run(actor, threat)), other=threat)


def _on_top_of(actor: Actor) -> int:
    """The Garou who are keeping down someone savaged."""
    enemies = board.enemies(actor) if actor.status.fighter.savaged else []
    return sum(anatomy(each).shifts and board.distance(actor, each) <= board.CLOSE for each in enemies)


def rising_pool(actor: Actor) -> Pool | None:
    """None for someone who can stand without a roll."""
    if garou := _on_top_of(actor):
        pack = [Part(say("pack_on_top"), garou)]
        ids = ("strength", "athletics")
        return trait_pool(actor, ids, _STANDING_SAVAGED, purpose=Purpose.STANDING_UP, harder=pack)
    if actor.status.fighter.hamstrung:
        return trait_pool(actor, ("dexterity", "athletics"), _STANDING_LAMED, purpose=Purpose.STANDING_UP)
    return None


class StandUpRule(MoveRule[StandUp]):
    group = MoveGroup.MOVEMENT
    frenzies = EVERY_FRENZY
    while_fleeing = True

    def offers(self, actor: Actor) -> Iterable[StandUp]:
        return [StandUp()] if actor.status.fighter.prone else []

    def why_not(self, actor: Actor, move: StandUp) -> Message | None:
        fighter = actor.status.fighter
        return unless(fighter.prone, say("already_standing")) or unless(fighter.held_by == NOBODY, WHILE_HELD)

    def run(self, fight: FightDraft, actor: Actor, move: StandUp) -> None:
        if (pool := rising_pool(actor)) and not attempt(actor, pool).successes:
            actor.note(say("kept_down") if _on_top_of(actor) else say("leg_gives_way"))
            return
        board.mark(actor, prone=False, savaged=False)
        actor.note(say("stands_up"))


class BreakFreeRule(MoveRule[BreakFree]):
    group = MoveGroup.MOVEMENT
    frenzies = EVERY_FRENZY
    while_fleeing = True

    def offers(self, actor: Actor) -> Iterable[BreakFree]:
        return [BreakFree()] if actor.status.fighter.held_by != NOBODY else []

    def why_not(self, actor: Actor, move: BreakFree) -> Message | None:
        return unless(self.offers(actor), say("no_hold_to_break"))

    def run(self, fight: FightDraft, actor: Actor, move: BreakFree) -> None:
        holder = fight.cast[actor.status.fighter.held_by]
        if (levels := holds.struggle(actor)) and (bite := jaws_of(holder)):
            wounds.hurt(fight, holder, actor, levels, Harm(bite.weapon.kind))


class PullOutBarbsRule(MoveRule[PullOutBarbs]):
    group = MoveGroup.MOVEMENT

    def offers(self, actor: Actor) -> Iterable[PullOutBarbs]:
        return [PullOutBarbs()] if any(map(powers.is_barbed, actor.status.effects)) else []

    def hint(self, actor: Actor, move: PullOutBarbs) -> Message | None:
        return say("barbs_hint")

    def takes_the_turn(self, actor: Actor, move: PullOutBarbs) -> bool:
        return True

    def why_not(self, actor: Actor, move: PullOutBarbs) -> Message | None:
        return unless(self.offers(actor), say("no_barbs"))

    def run(self, fight: FightDraft, actor: Actor, move: PullOutBarbs) -> None:
        actor.set(effects=tuple(each for each in actor.status.effects if not powers.is_barbed(each)))
        actor.note(say("pulls_out_barbs"))


class HoldActionRule(MoveRule[HoldAction]):
    """It is never run: when its time comes, another move is chosen in its place."""

    group = MoveGroup.MOVEMENT
    intent_only = True

    def offers(self, actor: Actor) -> Iterable[HoldAction]:
        return [HoldAction()]

    def hint(self, actor: Actor, move: HoldAction) -> Message | None:
        return say("hold_hint")


class WaitRule(MoveRule[Wait]):
    group = MoveGroup.MOVEMENT
    frenzies = EVERY_FRENZY
    while_fleeing = True

    def offers(self, actor: Actor) -> Iterable[Wait]:
        return [Wait()]

    def run(self, fight: FightDraft, actor: Actor, move: Wait) -> None:
        actor.note(say("waits"))
