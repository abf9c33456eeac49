"""What each deed with a fixed price costs. The rules pay these, and buttons and paper quote them."""

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Track
from garou_desktop.rules.character import tracks


class Cost(Struct, frozen=True):
    track: Track
    points: int

    @property
    def message(self) -> Message:
        return say("cost", points=self.points, track=self.track)

    def why_not(self, actor: Actor) -> Message | None:
        return tracks.why_not_spend(actor, self.track, self.points)

    def pay(self, actor: Actor) -> None:
        tracks.spend(actor, self.track, self.points)


SHIFT = Cost(Track.RAGE, 1)  # T6, R12
SHRUG_STUN = Cost(Track.RAGE, 1)  # T7, R10
BATTLE_FRENZY = Cost(Track.RAGE, 1)  # R8
EXTRA_ACTION = Cost(Track.RAGE, 1)  # R9, C2
STAY_STANDING = Cost(Track.RAGE, 1)  # R11
IGNORE_PAIN = Cost(Track.RAGE, 1)  # C2

SUCCESS = Cost(Track.WILLPOWER, 1)  # T8
HALT_FRENZY = Cost(Track.WILLPOWER, 1)  # F4
PICK_TARGET = Cost(Track.WILLPOWER, 1)  # F7
IGNORE_WOUNDS = Cost(Track.WILLPOWER, 1)
PARTIAL_SHIFT = Cost(Track.WILLPOWER, 1)
ABORT = Cost(Track.WILLPOWER, 1)
HARD_SHIFT = Cost(Track.WILLPOWER, 1)
AVOID = Cost(Track.WILLPOWER, 1)  # what a Gift or a Flaw is about to bring
ACTIVATION = 1  # the points that activate a fetish without a roll
