"""The Classic rules, in which a point of Rage spent is simply gone."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.house_rules import Trigger
from garou_desktop.core.terms import Moon, Track
from garou_desktop.rules.dice.pool import Pool, throw_number
from garou_desktop.rules.moon import AUSPICE_MOON
from garou_desktop.rules.rage.protocol import Feature, Payment

_MOONRISE = {Moon.NEW: 1, Moon.CRESCENT: 2, Moon.HALF: 3, Moon.GIBBOUS: 3, Moon.FULL: 4}
_TOO_FAST = 3


class Classic:
    name = "Classic"
    summary = "Rage as W20 prints it: a point spent is gone."
    features = frozenset({Feature.IGNORE_PAIN})
    extra_action_name = "Extra action"
    modifies_rage_rolls = True

    def why_not_spend(self, garou: Actor, points: int) -> str | None:
        return self.why_not_use(garou, Track.RAGE)

    def why_not_use(self, garou: Actor, track: Track) -> str | None:
        status = garou.status
        if (track is Track.RAGE and status.used_gnosis) or (track is Track.GNOSIS and status.used_rage):
            return "Rage and Gnosis can't both be used in one turn."
        return None

    def why_not_gain(self, garou: Actor) -> str | None:
        """C4."""
        return (
            "The wolf is lost: no Rage comes until some Willpower returns." if self.why_held(garou) else None
        )

    def why_held(self, garou: Actor) -> str | None:
        """C4."""
        lost = garou.status.rage <= 0 and garou.status.willpower <= 0
        return "The wolf is lost: held in breed form." if lost else None

    def pay(self, garou: Actor, points: int) -> Payment:
        return Payment(-points)  # C1

    def gain(self, garou: Actor, trigger: Trigger) -> int:
        return 1  # C5

    def describe_gain(self, trigger: Trigger) -> str:
        return "1 Rage"

    def after_moonrise(self, garou: Actor) -> int:
        """C6."""
        moon, rage, permanent = garou.draft.table.moon, garou.status.rage, garou.sheet.permanent_rage
        gained = permanent if moon is AUSPICE_MOON[garou.sheet.auspice] else _MOONRISE[moon]
        return max(rage, min(permanent, rage + gained))

    def after_new_story(self, garou: Actor) -> int:
        return min(garou.sheet.permanent_rage, throw_number(garou, "Rage for a new story"))

    def extra_action_limit(self, garou: Actor) -> int:
        return (garou.sheet.permanent_rage + 1) // 2  # C2

    def haste_penalty(self, garou: Actor, speed: int) -> int:
        return _TOO_FAST if garou.status.extra_actions > speed else 0

    def social_penalty(self, garou: Actor) -> int:
        return max(0, garou.sheet.permanent_rage - garou.sheet.permanent_willpower)

    def test_at_maximum(self, garou: Actor) -> Pool | None:
        return None
