"""Moves that use the ground: taking cover, and finding a way in the dark."""

from collections.abc import Iterable

from garou_desktop.core.draft import Actor
from garou_desktop.core.ground import Cover
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, Effect, Modifier, Quality
from garou_desktop.core.moves import TakeCover, UseOtherSenses
from garou_desktop.rules.character import sight
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.combat import board, ground
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import MoveGroup, MoveRule
from garou_desktop.rules.engine import effects
from garou_desktop.rules.engine.action import unless

BY_SCENT = Effect("by_scent", say("going_by_scent"), (Modifier(Change.QUALITY, Quality.GOES_BY_SCENT.value),))


class TakeCoverRule(MoveRule[TakeCover]):
    group = MoveGroup.MOVEMENT

    def offers(self, actor: Actor) -> Iterable[TakeCover]:
        fighter = actor.status.fighter
        for at in sorted(ground.ground_of(actor).cover, key=lambda at: abs(at - fighter.at)):
            yield from (TakeCover(at, each) for each in Cover if (at, each) != (fighter.at, fighter.cover))

    def label(self, actor: Actor, move: TakeCover) -> Words:
        gap, threat = move.at - actor.status.fighter.at, board.nearest(actor, board.enemies(actor))
        if not gap:
            return say(f"cover_here.{move.cover}")
        is_ahead = threat is None or gap * board.heading(actor, threat) > 0
        if is_ahead:
            return say(f"cover_ahead.{move.cover}", count=abs(gap))
        return say(f"cover_behind.{move.cover}", count=abs(gap))

    def hint(self, actor: Actor, move: TakeCover) -> Message | None:
        theirs, yours = ground.TO_HIT[move.cover].amount, ground.TO_SHOOT[move.cover].amount
        return say("cover_hint", theirs=theirs, yours=yours)

    def why_not(self, actor: Actor, move: TakeCover) -> Message | None:
        return (
            unless(move in self.offers(actor), say("no_cover_there"))
            or board.why_no_movement(actor)
            or unless(abs(move.at - actor.status.fighter.at) <= board.run_yards(actor), say("beyond_a_run"))
        )

    def run(self, fight: FightDraft, actor: Actor, move: TakeCover) -> None:
        if move.at != actor.status.fighter.at:
            board.mark(actor, at=move.at, ran=True, aim=0)
        board.mark(actor, cover=move.cover)
        actor.note(say(f"takes_cover.{move.cover}"))


class UseOtherSensesRule(MoveRule[UseOtherSenses]):
    group = MoveGroup.MOVEMENT

    def offers(self, actor: Actor) -> Iterable[UseOtherSenses]:
        has_a_nose = anatomy(actor).shifts or not anatomy(actor).has_hands
        return [UseOtherSenses()] if has_a_nose and sight.is_groping(actor) else []

    def hint(self, actor: Actor, move: UseOtherSenses) -> Message | None:
        return say("other_senses_hint")

    def why_not(self, actor: Actor, move: UseOtherSenses) -> Message | None:
        return unless(self.offers(actor), say("no_other_sense_helps"))

    def run(self, fight: FightDraft, actor: Actor, move: UseOtherSenses) -> None:
        effects.begin(actor, BY_SCENT)
        actor.note(say("goes_by_scent"))
