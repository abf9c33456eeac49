"""What the rest of the rules may ask of a set of Rage rules."""

from enum import StrEnum, auto
from typing import Protocol

from msgspec import Struct

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.messages import Message
from garou_desktop.core.terms import Track
from garou_desktop.rules.dice.pool import Pool

MAX_RAGE = 10  # R2, C1


class Feature(StrEnum):
    """Something that only one set of Rage rules has."""

    BATTLE_FRENZY = auto()
    COMBAT_FOCUS = auto()
    STAY_STANDING = auto()
    SOAK_TOKENS = auto()
    TRIBAL_TRAIT = auto()
    PRIMAL_INSTINCT = auto()
    TEST_AT_MAXIMUM = auto()
    RED_DIE = auto()
    IGNORE_PAIN = auto()


class Payment(Struct, frozen=True):
    change: int  # to Rage, before it is held to the track
    bestial_failures: int = 0


class RageRules(Protocol):
    name: Message
    summary: Message
    features: frozenset[Feature]
    extra_action_name: Message
    modifies_rage_rolls: bool  # the default of the C3 switch

    def why_not_spend(self, actor: Actor, points: int) -> Message | None:
        """Any limit on spending, beyond having the points."""

    def why_not_use(self, actor: Actor, track: Track) -> Message | None:
        """Any bar on rolling or spending Rage or Gnosis this turn."""

    def why_not_gain(self, actor: Actor) -> Message | None: ...

    def why_held(self, actor: Actor) -> Message | None:
        """Why the character is held in breed form, if they are."""

    def pay(self, actor: Actor, points: int) -> Payment: ...

    def gain(self, actor: Actor, trigger: Trigger) -> int:
        """The Rage that a trigger gives."""

    def stirs_in_practice(self, trigger: str) -> bool:
        """Whether a practice fight, which has no Storyteller, gives Rage for the trigger with this id."""

    def describe_gain(self, trigger: Trigger) -> Message: ...

    def after_moonrise(self, actor: Actor) -> int: ...

    def after_new_story(self, actor: Actor) -> int: ...

    def extra_action_limit(self, actor: Actor) -> int: ...

    def haste_penalty(self, actor: Actor, speed: int) -> int:
        """The difficulty added to actions by this turn's extra actions."""

    def social_penalty(self, actor: Actor) -> int:
        """The dice that Rage takes from Social rolls."""

    def test_at_maximum(self, actor: Actor) -> Pool | None:
        """The test that opens a turn at Rage 10, if these rules have one."""
