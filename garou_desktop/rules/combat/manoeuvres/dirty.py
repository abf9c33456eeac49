"""Dirty fighting."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Change, Effect, Lasts, Modifier, RollTag
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.body import damage
from garou_desktop.rules.character import manoeuvres
from garou_desktop.rules.character.pool_building import trait_pool
from garou_desktop.rules.combat import board, powers
from garou_desktop.rules.combat.manoeuvres.single import ManoeuvreBlow
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.engine.action import unless
from garou_desktop.rules.engine.effects import turns_of_their_own

_TO_WITHSTAND = 8
_HALF_BLIND = Modifier(Change.DICE, RollTag.ANY.value, -2)
BLINDED = "blinded"  # the source of the effect


def withstanding_pool(target: Actor) -> Pool:
    """The roll not to be stunned."""
    return trait_pool(
        target, ("stamina",), _TO_WITHSTAND, purpose=Purpose.WITHSTANDING, action=False, wounds=False
    )


def _stun(target: Actor, turns: int) -> None:
    """The wound may have raised a question of its own already, and then there is no second."""
    if target.draft.table.question:
        target.set(stunned_turns=max(target.status.stunned_turns, turns_of_their_own(target, turns)))
    else:
        damage.stun(target, turns_of_their_own(target, turns))


class BlindBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Blind

    def land(self, net: int) -> None:
        turns = turns_of_their_own(self.target, net)
        effect = Effect(BLINDED, say("blinded"), (_HALF_BLIND,), Lasts.TURNS, turns)
        powers.afflict(self.fight, self.target, effect)


class LowBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.LowBlow

    def land(self, net: int) -> None:
        target, levels = self.target, self.wound(net)
        if levels and not board.is_out(target) and not throw(target, withstanding_pool(target)).successes:
            _stun(target, levels)


class PistolWhipBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.PistolWhip

    def land(self, net: int) -> None:
        self.wound(net)
        if board.is_out(self.target):
            return
        outcome = throw(self.target, withstanding_pool(self.target))
        if not outcome.successes:
            _stun(self.target, 2 if outcome.botch else 1)


class BodySlamBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.BodySlam
    actions = manoeuvre.actions

    def why_not_now(self) -> Message | None:
        fighter = self.target.status.fighter
        return unless(fighter.held_by == self.actor.who and not fighter.in_jaws, say("grapple_them_first"))

    def land(self, net: int) -> None:
        board.free(self.target)
        self.wound(net)
        board.knock_down(self.target)


class CurbStompBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.CurbStomp
    actions = manoeuvre.actions

    def why_not_now(self) -> Message | None:
        return unless(board.is_off_balance(self.target), say("needs_a_foe_off_balance"))


BLOWS = (BlindBlow, LowBlow, PistolWhipBlow, BodySlamBlow, CurbStompBlow)
