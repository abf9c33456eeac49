"""A strike or a shot at one spot. It is harder, and what it does is a ruling."""

from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, say
from garou_desktop.core.moves import FireMode, Spot, Strike
from garou_desktop.rules.body.soak import Harm
from garou_desktop.rules.character import sight
from garou_desktop.rules.character.anatomy import anatomy
from garou_desktop.rules.combat import board, wounds
from garou_desktop.rules.combat.blows import BoardBlow
from garou_desktop.rules.engine.action import unless

_CALLED, _TO_THE_HEAD = Part(say("called_shot"), 2), Part(Spot.HEAD.message, 2)
LEVELS_THAT_LAME = 2


def spots_on(target: Actor) -> list[Spot]:
    """Those worth aiming at."""
    fighter, has_limbs = target.status.fighter, anatomy(target).has_limbs
    there = {
        Spot.HEAD: has_limbs,
        Spot.HAND: wounds.weapon_in_hand(target) is not None,
        Spot.LEG: has_limbs and not fighter.hamstrung,
        Spot.BARE_PATCH: fighter.stripped > 0,
    }
    return [spot for spot in Spot if there[spot]]


class CalledShot(BoardBlow):
    move: Strike

    @property
    def harm(self) -> Harm:
        harm, stripped = super().harm, self.target.status.fighter.stripped
        return replace(harm, pierces=harm.pierces + stripped) if self.move.spot is Spot.BARE_PATCH else harm

    def why_not(self) -> Message | None:
        behind_cover = self.attack.ranged and board.cover_from(self.target, self.actor)
        return (
            unless(self.move.spot in spots_on(self.target), say("no_such_spot"))
            or unless(self.fire is not FireMode.FULL_AUTO, say("no_called_shot_on_full_auto"))
            or unless(not sight.cannot_see(self.actor), say("no_called_shot_unseeing"))
            or unless(not (behind_cover and self.move.spot is Spot.LEG), say("legs_behind_cover"))
        )

    def more_difficulty(self) -> tuple[Part, ...]:
        return (_CALLED,)

    def more_damage(self) -> tuple[Part, ...]:
        return (_TO_THE_HEAD,) if self.move.spot is Spot.HEAD else ()

    def land(self, net: int) -> None:
        target, levels = self.target, self.wound(net)
        if board.is_out(target):
            return
        if self.move.spot is Spot.HAND and levels:
            wounds.drop(target, wounds.weapon_in_hand(target))
        elif self.move.spot is Spot.LEG and levels >= LEVELS_THAT_LAME:
            board.mark(target, hamstrung=True)
            target.note(say("is_lamed"))
