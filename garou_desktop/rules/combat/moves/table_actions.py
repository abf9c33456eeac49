"""Moves that are the table's own actions: spending Rage and shifting."""

from collections.abc import Iterable
from typing import TypeVar

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    ComeOut,
    EasePain,
    EnterBattleFrenzy,
    Move,
    PickTargets,
)
from garou_desktop.core.terms import Form, Frenzy, ShiftBy
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.beast.rage_actions import ExtraAction, IgnorePain
from garou_desktop.rules.body.shifting import Shift, shift_pool, steps_to
from garou_desktop.rules.character import costs
from garou_desktop.rules.character.anatomy import anatomy, rages
from garou_desktop.rules.character.costs import Cost
from garou_desktop.rules.combat import board
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.moves.rule import EVERY_FRENZY, FIGHTING_FRENZIES, MoveGroup, MoveRule
from garou_desktop.rules.engine.action import Action, unless
from garou_desktop.rules.rage import Feature, has

_M = TypeVar("_M", bound=Move)


class _RageRule(MoveRule[_M]):
    """One of the table's actions, run as it is."""

    group = MoveGroup.RAGE
    move: _M
    action: Action
    cost: Cost | None = None  # in Rage

    def is_shown(self, actor: Actor) -> bool:
        return True

    def offers(self, actor: Actor) -> Iterable[_M]:
        return [self.move] if rages(actor) and self.is_shown(actor) else []

    def label(self, actor: Actor, move: _M) -> Words:
        return self.action.label(actor)

    def rage_cost(self, actor: Actor, move: _M) -> int:
        return self.cost.points if self.cost else 0

    def is_free(self, actor: Actor, move: _M) -> bool:
        return True

    def why_not(self, actor: Actor, move: _M) -> Message | None:
        return self.action.why_not(actor)

    def run(self, fight: FightDraft, actor: Actor, move: _M) -> None:
        self.action.run(actor)


class BuyRageActionRule(_RageRule[BuyRageAction]):
    move, action, cost = BuyRageAction(), ExtraAction(), costs.EXTRA_ACTION
    frenzies = EVERY_FRENZY
    while_fleeing = True
    intent_only = True

    def hint(self, actor: Actor, move: BuyRageAction) -> Message | None:
        return say("rage_action_hint")

    def run(self, fight: FightDraft, actor: Actor, move: BuyRageAction) -> None:
        before = actor.bestial_failures
        self.action.run(actor)
        if bestial := actor.bestial_failures - before:
            board.mark(actor, bestial_bought=actor.status.fighter.bestial_bought + bestial)
        actor.note(say("buys_rage_action"))


class EasePainRule(_RageRule[EasePain]):
    move, action, cost = EasePain(), IgnorePain(), costs.IGNORE_PAIN

    def is_shown(self, actor: Actor) -> bool:
        return has(actor, Feature.IGNORE_PAIN)

    def hint(self, actor: Actor, move: EasePain) -> Message | None:
        return say("ease_pain_hint")


class EnterBattleFrenzyRule(_RageRule[EnterBattleFrenzy]):
    move, action, cost = EnterBattleFrenzy(), frenzy.BattleFrenzy(), costs.BATTLE_FRENZY

    def is_shown(self, actor: Actor) -> bool:
        return has(actor, Feature.BATTLE_FRENZY)

    def hint(self, actor: Actor, move: EnterBattleFrenzy) -> Message | None:
        return say("battle_frenzy_hint")

    def is_free(self, actor: Actor, move: EnterBattleFrenzy) -> bool:
        return False

    def takes_the_turn(self, actor: Actor, move: EnterBattleFrenzy) -> bool:
        return actor.status.form is not Form.CRINOS  # R8


class PickTargetsRule(_RageRule[PickTargets]):
    move, action = PickTargets(), frenzy.PickTarget()
    frenzies = FIGHTING_FRENZIES

    def is_shown(self, actor: Actor) -> bool:
        return frenzy.is_blind_berserk(actor)

    def hint(self, actor: Actor, move: PickTargets) -> Message | None:
        return say("pick_targets_hint", cost=costs.PICK_TARGET)


class ComeOutRule(_RageRule[ComeOut]):
    move, action = ComeOut(), frenzy.CalmDown()
    frenzies = EVERY_FRENZY
    while_fleeing = True

    def is_shown(self, actor: Actor) -> bool:
        return frenzy.in_frenzy(actor)

    def hint(self, actor: Actor, move: ComeOut) -> Message | None:
        return say("come_out_hint", chance=frenzy.calm_pool(actor).odds.at_least(1))

    def why_not(self, actor: Actor, move: ComeOut) -> Message | None:
        fighting = actor.status.frenzy is not Frenzy.BATTLE and not actor.status.fighter.out
        if fighting and board.enemies(actor) and not board.is_held_back(actor):  # F10, R8
            return say("cause_not_over")
        return self.action.why_not(actor)


class ChangeFormRule(MoveRule[ChangeForm]):
    group = MoveGroup.SHIFT

    def offers(self, actor: Actor) -> Iterable[ChangeForm]:
        for form in Form if anatomy(actor).shifts else ():
            for by in ShiftBy if form is not actor.status.form else ():
                if by is ShiftBy.RAGE or not Shift(form, by).is_free(actor):
                    yield ChangeForm(form, by)

    def label(self, actor: Actor, move: ChangeForm) -> Words:
        return Shift(move.form, move.by).label(actor)

    def hint(self, actor: Actor, move: ChangeForm) -> Message | None:
        if self.is_free(actor, move):
            return say("instant_shift_hint")
        chance = shift_pool(actor).odds.at_least(abs(steps_to(actor, move.form)))
        return say("rolled_shift_hint", chance=chance)

    def rage_cost(self, actor: Actor, move: ChangeForm) -> int:
        paid = move.by is ShiftBy.RAGE and not Shift(move.form, move.by).is_free(actor)
        return costs.SHIFT.points if paid else 0

    def is_free(self, actor: Actor, move: ChangeForm) -> bool:
        return move.by is ShiftBy.RAGE or Shift(move.form, move.by).is_free(actor)

    def why_not(self, actor: Actor, move: ChangeForm) -> Message | None:
        return unless(anatomy(actor).shifts, say("only_garou_shift")) or Shift(move.form, move.by).why_not(
            actor
        )

    def run(self, fight: FightDraft, actor: Actor, move: ChangeForm) -> None:
        before = actor.status.form
        Shift(move.form, move.by).run(actor)
        if actor.status.form is not before:
            actor.note(say("takes_form", form=actor.status.form))
