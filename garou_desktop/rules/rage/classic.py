"""The Classic rules, in which a point of Rage spent is simply gone."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Moon, Purpose, RageSystem, Track
from garou_desktop.rules.dice.pool import Pool, throw_number
from garou_desktop.rules.rage.moon import AUSPICE_MOON
from garou_desktop.rules.rage.protocol import Feature, Payment

_MOONRISE = {Moon.NEW: 1, Moon.CRESCENT: 2, Moon.HALF: 3, Moon.GIBBOUS: 3, Moon.FULL: 4}
_TOO_FAST = 3
_TRIGGERS_OF_W20 = frozenset({"botched", "humiliated", "fight_begins"})


class Classic:
    name = RageSystem.CLASSIC.message
    summary = say("classic_summary")
    features = frozenset({Feature.IGNORE_PAIN})
    extra_action_name = say("extra_action")
    modifies_rage_rolls = True

    def why_not_spend(self, actor: Actor, points: int) -> Message | None:
        return None

    def why_not_use(self, actor: Actor, track: Track) -> Message | None:
        status = actor.status
        if (track is Track.RAGE and status.used_gnosis) or (track is Track.GNOSIS and status.used_rage):
            return say("rage_or_gnosis")
        return None

    def why_not_gain(self, actor: Actor) -> Message | None:
        """With neither Rage nor Willpower, no Rage comes (C4)."""
        return say("wolf_lost_no_gain") if self.why_held(actor) else None

    def why_held(self, actor: Actor) -> Message | None:
        """With neither Rage nor Willpower, the wolf is lost (C4)."""
        lost = actor.status.rage <= 0 and actor.status.willpower <= 0
        return say("wolf_lost_held") if lost else None

    def pay(self, actor: Actor, points: int) -> Payment:
        return Payment(-points)  # C1

    def gain(self, actor: Actor, trigger: Trigger) -> int:
        return 1  # C5

    def stirs_in_practice(self, trigger: str) -> bool:
        return trigger in _TRIGGERS_OF_W20  # C5

    def describe_gain(self, trigger: Trigger) -> Message:
        return say("classic_gain")

    def after_moonrise(self, actor: Actor) -> int:
        """The moon gives Rage by its phase, and the Garou's own moon fills the track (C6)."""
        moon, rage, permanent = actor.draft.table.moon, actor.status.rage, actor.sheet.permanent_rage
        gained = permanent if moon is AUSPICE_MOON[actor.sheet.auspice] else _MOONRISE[moon]
        return max(rage, min(permanent, rage + gained))

    def after_new_story(self, actor: Actor) -> int:
        return min(actor.sheet.permanent_rage, throw_number(actor, Purpose.NEW_STORY))

    def extra_action_limit(self, actor: Actor) -> int:
        return (actor.sheet.permanent_rage + 1) // 2  # C2

    def haste_penalty(self, actor: Actor, speed: int) -> int:
        return _TOO_FAST if actor.status.extra_actions > speed else 0

    def social_penalty(self, actor: Actor) -> int:
        return max(0, actor.sheet.permanent_rage - actor.sheet.permanent_willpower)

    def test_at_maximum(self, actor: Actor) -> Pool | None:
        return None
