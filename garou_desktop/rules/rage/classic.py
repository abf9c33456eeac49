"""The Classic rules, in which a point of Rage spent is simply gone."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.terms import Moon, Track
from garou_desktop.rules.dice.pool import Pool, throw_number
from garou_desktop.rules.rage.moon import AUSPICE_MOON
from garou_desktop.rules.rage.protocol import Feature, Payment

_MOONRISE = {Moon.NEW: 1, Moon.CRESCENT: 2, Moon.HALF: 3, Moon.GIBBOUS: 3, Moon.FULL: 4}
_TOO_FAST = 3


class Classic:
    name = "Classic"
    summary = "Rage as W20 prints it: a point spent is gone."
    features = frozenset({Feature.IGNORE_PAIN})
    extra_action_name = "Extra action"
    modifies_rage_rolls = True

    def why_not_spend(self, actor: Actor, points: int) -> str | None:
        return self.why_not_use(actor, Track.RAGE)

    def why_not_use(self, actor: Actor, track: Track) -> str | None:
        status = actor.status
        if (track is Track.RAGE and status.used_gnosis) or (track is Track.GNOSIS and status.used_rage):
            return "Rage and Gnosis can't both be used in one turn."
        return None

    def why_not_gain(self, actor: Actor) -> str | None:
        """C4."""
        return (
            "The wolf is lost: no Rage comes until some Willpower returns." if self.why_held(actor) else None
        )

    def why_held(self, actor: Actor) -> str | None:
        """C4."""
        lost = actor.status.rage <= 0 and actor.status.willpower <= 0
        return "The wolf is lost: held in breed form." if lost else None

    def pay(self, actor: Actor, points: int) -> Payment:
        return Payment(-points)  # C1

    def gain(self, actor: Actor, trigger: Trigger) -> int:
        return 1  # C5

    def describe_gain(self, trigger: Trigger) -> str:
        return "1 Rage"

    def after_moonrise(self, actor: Actor) -> int:
        """C6."""
        moon, rage, permanent = actor.draft.table.moon, actor.status.rage, actor.sheet.permanent_rage
        gained = permanent if moon is AUSPICE_MOON[actor.sheet.auspice] else _MOONRISE[moon]
        return max(rage, min(permanent, rage + gained))

    def after_new_story(self, actor: Actor) -> int:
        return min(actor.sheet.permanent_rage, throw_number(actor, "Rage for a new story"))

    def extra_action_limit(self, actor: Actor) -> int:
        return (actor.sheet.permanent_rage + 1) // 2  # C2

    def haste_penalty(self, actor: Actor, speed: int) -> int:
        return _TOO_FAST if actor.status.extra_actions > speed else 0

    def social_penalty(self, actor: Actor) -> int:
        return max(0, actor.sheet.permanent_rage - actor.sheet.permanent_willpower)

    def test_at_maximum(self, actor: Actor) -> Pool | None:
        return None
