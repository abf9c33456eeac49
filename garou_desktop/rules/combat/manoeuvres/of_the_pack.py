"""The pack tactics that are blows: Fur Gnarl, Savage and Wishbone."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import NOBODY, Attacking, Manoeuvre
from garou_desktop.rules.character import attacks, manoeuvres
from garou_desktop.rules.character.attacks import Attack
from garou_desktop.rules.combat import board, board_pools, instinct, pack
from garou_desktop.rules.combat.board import FightDraft
from garou_desktop.rules.combat.manoeuvres.single import ManoeuvreBlow
from garou_desktop.rules.engine.action import unless


class PackBlow(ManoeuvreBlow):
    def joining(self) -> list[Actor]:
        """The packmates who take part: those within a run of the target."""
        mates = pack.able_packmates(self.actor)
        return [mate for mate in mates if board.distance(mate, self.target) <= board.run_yards(mate)]

    def why_not_now(self) -> Message | None:
        return pack.why_no_tactic(self.actor, self.manoeuvre.id, self.joining(), self.manoeuvre.garou)

    def more_difficulty(self) -> tuple[Part, ...]:
        return pack.without_a_totem(self.actor)

    def afterwards(self, *, arrived: bool) -> None:
        pack.count_as_known(self.actor, self.manoeuvre.id)


class FurGnarlBlow(PackBlow):
    manoeuvre = manoeuvres.FurGnarl
    successes_a_die = 2

    def land(self, net: int) -> None:
        if dice := net // self.successes_a_die:
            board.mark(self.target, stripped=self.target.status.fighter.stripped + dice)
            self.target.note(say("hide_is_torn", count=self.target.status.fighter.stripped))
        else:
            self.target.note(say("hide_holds"))


class SavageBlow(PackBlow):
    manoeuvre = manoeuvres.Savage

    def land(self, net: int) -> None:
        board.knock_down(self.target)
        board.mark(self.target, savaged=True)
        self.target.note(say("is_savaged"))


def _has_own_action(mate: Actor) -> bool:
    """One that is declared and not yet used, or still to be declared."""
    return bool(mate.status.fighter.plan) or not mate.status.acted


class WishboneBlow(PackBlow):
    """Whoever begins it calls in the packmates in reach. Each seizes a limb, and rolls their Strength."""

    manoeuvre = manoeuvres.Wishbone
    breaks_a_limb = 4  # levels, from one Garou

    def __init__(self, actor: Actor, move: Attacking, attack: Attack) -> None:
        self._others = move.alongside if isinstance(move, Manoeuvre) else 0
        self.actions = 1 if self._others else self.manoeuvre.actions
        super().__init__(actor, move, attack)

    def joining(self) -> list[Actor]:
        return [
            mate
            for mate in pack.able_packmates(self.actor, self.manoeuvre.forms)
            if board.reaches(mate, self.target)
            and mate.status.fighter.held_by == NOBODY
            and not (instinct.must_flee(mate) or attacks.why_not_make(mate, self.attack))
            and (_has_own_action(mate) or board_pools.rage_actions_left(mate) > 0)
        ]

    def why_not_now(self) -> Message | None:
        return unless(not self._others, say("not_begun")) or super().why_not_now()

    def more_difficulty(self) -> tuple[Part, ...]:
        return (Part(say("packmates"), -(self._others or len(self.joining()))), *super().more_difficulty())

    def land(self, net: int) -> None:
        if self.wound(net) >= self.breaks_a_limb:
            board.mark(self.target, hamstrung=True)
            self.target.note(say("limb_breaks"))

    def strike(self, fight: FightDraft) -> None:
        mates = [] if self._others else self.joining()
        pull = Manoeuvre(self.target.who, self.manoeuvre.id, alongside=len(mates))
        fight.next(*(Step(Phase.BLOW, mate.who, move=pull) for mate in mates))
        super().strike(fight)
        for mate in mates:
            board.approach(mate, self.target, board.run_yards(mate))
            used = mate.status.fighter.rage_actions_used + (not _has_own_action(mate))
            board.mark(mate, plan=(), rage_actions_used=used)
            mate.set(acted=True)


BLOWS = (FurGnarlBlow, SavageBlow, WishboneBlow)
