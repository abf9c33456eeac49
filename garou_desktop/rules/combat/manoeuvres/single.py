"""The manoeuvres that anyone can make alone."""

from typing import ClassVar

from garou_desktop.core.events import Part
from garou_desktop.core.fight import Out
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Form, Purpose
from garou_desktop.rules.character import manoeuvres, traits
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.character.manoeuvres import ManoeuvreAttack
from garou_desktop.rules.combat import board, board_pools, holds, wounds
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.dice.pool import Pool, share_of, throw
from garou_desktop.rules.dice.scoring import DEFAULT_DIFFICULTY
from garou_desktop.rules.engine.action import unless


class ManoeuvreBlow(BoardBlow):
    manoeuvre: ClassVar[type[ManoeuvreAttack]]

    def more_dice(self) -> tuple[Part, ...]:
        return tuple(self.manoeuvre.more_dice(self.attack))

    def wounds_up_to(self) -> int | None:
        return None if self.manoeuvre.wounds else 0

    def why_not(self) -> Message | None:
        has_a_grip = not self.manoeuvre.needs_limbs or anatomy(self.target).has_limbs
        return unless(has_a_grip, say("no_limbs_to_go_for")) or self.why_not_now()

    def why_not_now(self) -> Message | None:
        """What this one manoeuvre needs of the board."""
        return None


class GrappleBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Grapple

    def land(self, net: int) -> None:
        holds.seize(self.actor, self.target)


class TackleBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Tackle

    def land(self, net: int) -> None:
        self.wound(net)
        wounds.keep_feet(self.actor, DEFAULT_DIFFICULTY)
        wounds.keep_feet(self.target, DEFAULT_DIFFICULTY + self.outcome.successes)


class SweepBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Sweep

    def land(self, net: int) -> None:
        board.knock_down(self.target)


class DisarmBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Disarm

    def why_not_now(self) -> Message | None:
        return unless(wounds.weapon_in_hand(self.target), say("target_holds_no_weapon"))

    def wounds_up_to(self) -> int:
        return traits.rating(self.target, "strength")

    def land(self, net: int) -> None:
        if net > self.wounds_up_to():
            wounds.drop(self.target, wounds.weapon_in_hand(self.target))
        else:
            self.wound(net)

    def afterwards(self, *, arrived: bool) -> None:
        if self.outcome.botch:
            wounds.drop(self.actor, self.attack)


class HamstringBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Hamstring
    footing_on_four_legs = 7

    def land(self, net: int) -> None:
        target = self.target
        if not self.wound(net):
            return
        board.mark(target, hamstrung=True)
        if target.status.form in (Form.HISPO, Form.LUPUS) or not anatomy(target).has_hands:
            wounds.keep_feet(target, self.footing_on_four_legs)
        else:
            board.knock_down(target)


class JawLockBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.JawLock

    def why_not_now(self) -> Message | None:
        return unless(board.is_off_balance(self.target), say("needs_a_foe_off_balance"))

    def contest(self) -> tuple[Pool, Pool]:
        resisting = manoeuvres.straining_pool(self.target, "athletics", Purpose.RESISTING_A_PIN)
        return manoeuvres.JawLock.follow_through(self.actor), resisting

    def land(self, net: int) -> None:
        pinning, resisting = self.contest()
        if throw(self.actor, pinning).successes > throw(self.target, resisting).successes:
            holds.seize(self.actor, self.target, in_jaws=True)
            self._cow_a_beast()
        else:
            self.wound(net)

    def _cow_a_beast(self) -> None:
        target = self.target
        if not (anatomy(target).has_hands or target.status.fighter.fallen_to_the_wyrm):
            board.mark(target, out=Out.COWERING)
            target.note(say("yields"))


class LeapingRakeBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.LeapingRake
    actions = manoeuvre.actions
    leap_yards = 10

    def approach(self, pool: Pool) -> Pool | None:
        leap = manoeuvres.LeapingRake.approach(self.actor)
        shared = not board_pools.has_second_action(self.actor) and pool.dice < leap.dice
        return share_of(leap, pool.dice) if shared else leap

    def afterwards(self, *, arrived: bool) -> None:
        if arrived:
            board.withdraw(self.actor, self.target, self.leap_yards)


BLOWS = (GrappleBlow, TackleBlow, SweepBlow, DisarmBlow, HamstringBlow, JawLockBlow, LeapingRakeBlow)
