"""What each manoeuvre does to a target who is really there."""

from typing import ClassVar

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import Manoeuvre, Move, Strike
from garou_desktop.core.terms import Form, Frenzy, Purpose
from garou_desktop.rules.character import attacks, health, manoeuvres, traits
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

    def why_not(self) -> Message | None:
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

    def contest(self) -> tuple[Pool, Pool]:
        resisting = manoeuvres.straining_pool(self.target, "athletics", Purpose.RESISTING_A_PIN)
        return manoeuvres.JawLock.follow_through(self.actor), resisting

    def land(self, net: int) -> None:
        pinning, resisting = self.contest()
        if throw(self.actor, pinning).successes > throw(self.target, resisting).successes:
            holds.seize(self.actor, self.target, in_jaws=True)
        else:
            self.wound(net)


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


class WishboneBlow(ManoeuvreBlow):
    manoeuvre = manoeuvres.Wishbone
    actions = manoeuvre.actions
    breaks_a_limb = 4  # levels

    def _pulling_together(self) -> list[Actor]:
        return [
            ally
            for ally in board.allies(self.actor)
            if anatomy(ally).shifts
            and ally.status.form in self.manoeuvre.forms
            and ally.status.frenzy is Frenzy.NONE
            and board.distance(ally, self.target) <= board.CLOSE
            and not health.why_no_action(ally)
        ]

    def why_not(self) -> Message | None:
        return unless(self._pulling_together(), say("needs_a_shifted_packmate"))

    def more_difficulty(self) -> tuple[Part, ...]:
        return (Part(say("packmates"), -len(self._pulling_together())),)

    def more_damage(self) -> tuple[Part, ...]:
        return tuple(
            Part(board.name(ally), traits.rating(ally, "strength")) for ally in self._pulling_together()
        )

    def land(self, net: int) -> None:
        for ally in self._pulling_together():
            board.mark(ally, plan=())
        if self.wound(net) >= self.breaks_a_limb:
            board.mark(self.target, hamstrung=True)
            self.target.note(say("limb_breaks"))


_BLOWS = {each.manoeuvre.id: each for each in ManoeuvreBlow.__subclasses__()}


def blow_of(actor: Actor, move: Move) -> BoardBlow | None:
    """The blow behind a move. None if it is no attack, or this body and these weapons can't make it."""
    if isinstance(move, Strike):
        attack = attacks.find(actor, move.attack)
        return BoardBlow(actor, move, attack) if attack else None
    if isinstance(move, Manoeuvre) and (blow := _BLOWS.get(move.manoeuvre)):
        attack = blow.manoeuvre.attack_of(actor, move.weapon)
        return blow(actor, move, attack) if attack else None
    return None
