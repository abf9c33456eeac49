"""Defences: declared beforehand, or aborted to when an attack comes."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.fight import Step
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Quality
from garou_desktop.core.moves import Abort, AbortBy, Defend, TakeTheBlow
from garou_desktop.core.terms import Defence, Frenzy, Purpose, Track
from garou_desktop.rules.character import costs, tracks
from garou_desktop.rules.character.modifiers import has_quality
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board, board_pools, instinct
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.play.defences import BASIC_DEFENCES, DEFENCE_POOLS


def incoming(actor: Actor, step: Step) -> BoardBlow | None:
    """The blow that a defence step is about."""
    return blow_of(actor.draft.cast[step.other], step.move) if step.move else None


def can_abort(actor: Actor, step: Step) -> bool:
    """Whether there is an action to give up, and no defence ready for the blow of a defence step."""
    if not board_pools.declared(actor) or board_pools.why_no_defence(actor, Defence.DODGE):
        return False
    against = None if instinct.must_flee(actor) else incoming(actor, step)
    return against is not None and not board_pools.ready_defence(actor, against.attack)


def _why_not_roll(actor: Actor, move: Defend | Abort) -> Message | None:
    return (
        board_pools.why_no_defence(actor, move.defence)
        or board_pools.why_not_add(actor, move, DEFENCE_POOLS[move.defence])
        or board_pools.defence_pool(actor, move).why_not()
    )


class DefendRule(MoveRule[Defend]):
    group = MoveGroup.DEFENCE

    def offers(self, actor: Actor) -> Iterable[Defend]:
        return map(Defend, Defence)

    def label(self, actor: Actor, move: Defend) -> Words:
        return move.defence.message

    def rage_cost(self, actor: Actor, move: Defend) -> int:
        return move.focus

    def suits_frenzy(self, move: Defend, frenzy: Frenzy) -> bool:
        return frenzy is Frenzy.BATTLE and move.defence is not Defence.EVASIVE

    def why_not(self, actor: Actor, move: Defend) -> Message | None:
        return _why_not_roll(actor, move)

    def run(self, fight: FightDraft, actor: Actor, move: Defend) -> None:
        """Taken as a held or Rage action, it waits for the next attack of the turn."""
        board.mark(actor, plan=(*actor.status.fighter.plan, move))
        actor.note(say("stands_ready", defence=move.defence))


class TakeTheBlowRule(MoveRule[TakeTheBlow]):
    group = MoveGroup.DEFENCE

    def offers(self, actor: Actor) -> Iterable[TakeTheBlow]:
        return [TakeTheBlow()]

    def run(self, fight: FightDraft, actor: Actor, move: TakeTheBlow) -> None:
        """The declared action stands."""


class AbortRule(MoveRule[Abort]):
    group = MoveGroup.DEFENCE

    def offers(self, actor: Actor) -> Iterable[Abort]:
        ways = [AbortBy.WILLPOWER] if has_quality(actor, Quality.FREE_ABORT) else list(AbortBy)
        return [Abort(defence, by) for defence in BASIC_DEFENCES for by in ways]

    def label(self, actor: Actor, move: Abort) -> Words:
        if move.by is AbortBy.ROLL:
            return say("abort_by_roll", defence=move.defence)
        if has_quality(actor, Quality.FREE_ABORT):
            return say("abort_for_free", defence=move.defence)
        return say("abort_by_paying", defence=move.defence, cost=costs.ABORT)

    def _is_paid_for(self, actor: Actor, move: Abort) -> bool:
        return move.by is AbortBy.WILLPOWER and not has_quality(actor, Quality.FREE_ABORT)

    def why_not(self, actor: Actor, move: Abort) -> Message | None:
        cost = self._is_paid_for(actor, move) * costs.ABORT.points + move.willpower * costs.SUCCESS.points
        return _why_not_roll(actor, move) or tracks.why_not_spend(actor, Track.WILLPOWER, cost)

    def run(self, fight: FightDraft, actor: Actor, move: Abort) -> None:
        if self._is_paid_for(actor, move):
            costs.ABORT.pay(actor)
        elif move.by is AbortBy.ROLL and not throw(actor, abort_pool(actor)).successes:
            actor.note(say("too_slow"))
            return
        share = board_pools.declared_share(actor)
        defence = Defend(
            move.defence, focus=move.focus, willpower=move.willpower, specialty=move.specialty, share=share
        )
        board.mark(actor, plan=(defence,))
        actor.set(acted=True)
        actor.note(say(f"aborts_to.{move.defence}"))


def abort_pool(actor: Actor) -> Pool:
    return trait_pool(actor, ("willpower",), purpose=Purpose.ABORTING, action=False)
