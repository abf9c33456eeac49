"""The Red dice rules, in which every point of Rage spent or gained throws a red die."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, Trigger
from garou_desktop.core.terms import Moon, Throw, Track
from garou_desktop.rules import wording
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import Scoring, Ten, house_scoring
from garou_desktop.rules.moon import RAGE_DIFFICULTY
from garou_desktop.rules.rage.protocol import Feature, Payment
from garou_desktop.rules.rage.red_die import (
    CHANGE_WHEN_SPENT,
    SUCCESS_FROM,
    RedResult,
    is_bestial,
    red_result,
)

_COUNTED = Scoring(SUCCESS_FROM, Ten.PAIRS_COUNT_FOUR, ones_cancel=False, botch=Botch.NEVER)
_TURNED_OVER = dict(zip(Moon, reversed(RAGE_DIFFICULTY.values()), strict=True))


class RedDice:
    name = "Red dice"
    summary = "Rage spent or gained throws red dice, and a turn that opens at Rage 10 is a test."
    features = frozenset(Feature) - {Feature.IGNORE_PAIN}
    extra_action_name = "On the Hunt"
    modifies_rage_rolls = False

    def why_not_spend(self, garou: Actor, points: int) -> str | None:
        """R6."""
        limit, spent = garou.sheet.primal_instinct, garou.status.rage_spent
        if spent + points <= limit:
            return None
        return f"Primal Instinct allows {limit} Rage a turn" + (
            f", with {spent} already spent." if spent else "."
        )

    def why_not_use(self, garou: Actor, track: Track) -> str | None:
        return None

    def why_not_gain(self, garou: Actor) -> str | None:
        return None

    def why_held(self, garou: Actor) -> str | None:
        """R3."""
        return "No Rage: held in breed form." if garou.status.rage <= 0 else None

    def pay(self, garou: Actor, points: int) -> Payment:
        """R7."""
        faces = garou.draft.dice.throw(points, "Rage spent", Throw.RAGE_SPENT)
        results = [red_result(face) for face in faces]
        payment = Payment(
            sum([CHANGE_WHEN_SPENT[result] for result in results]), results.count(RedResult.BESTIAL)
        )
        verdict = f"Rage {wording.signed(payment.change)}" if payment.change else "Rage kept"
        garou.draft.events.append(
            Rolled("Rage spent", faces, Throw.RAGE_SPENT, verdict=verdict, who=garou.who)
        )
        if payment.bestial_failures:
            garou.note(
                "Bestial Failure: the Beast goes too far, "
                "and the target, the surroundings and the Garou all suffer.",
                "R7",
            )
        return payment

    def gain(self, garou: Actor, trigger: Trigger) -> int:
        """R15."""
        pool = Pool(trigger.name, (Part(trigger.name, trigger.dice),), _COUNTED, throw=Throw.RAGE_GAINED)
        if pool.dice <= 0:
            return 0
        gained = throw(garou, pool).successes * trigger.rage
        garou.draft.conclude(f"Rage {wording.signed(gained)}" if gained else "No Rage gained")
        roll = garou.draft.events[-1]
        if isinstance(roll, Rolled) and is_bestial(roll):
            garou.note("Bestial Failure: the Garou must face the cause at once.", "R15")
        return gained

    def describe_gain(self, trigger: Trigger) -> str:
        return f"{wording.dice(trigger.dice)}, {trigger.rage} Rage a success"

    def after_moonrise(self, garou: Actor) -> int:
        """R16."""
        return max(garou.status.rage, garou.sheet.permanent_rage)

    def after_new_story(self, garou: Actor) -> int:
        return garou.status.rage

    def extra_action_limit(self, garou: Actor) -> int:
        return 1  # R9

    def haste_penalty(self, garou: Actor, speed: int) -> int:
        return 0

    def social_penalty(self, garou: Actor) -> int:
        return 0

    def test_at_maximum(self, garou: Actor) -> Pool | None:
        """R4."""
        house, label = garou.sheet.house_rules, "Test at Rage 10"
        parts = (Part("Willpower", garou.status.willpower),)
        if house.frenzy_difficulty is FrenzyDifficulty.SUCCESSES:
            return Pool(label, parts, _COUNTED, needed=house.frenzy_successes)
        table = _TURNED_OVER if house.frenzy_difficulty is FrenzyDifficulty.MOON else RAGE_DIFFICULTY
        return Pool(label, parts, house_scoring(house, table[garou.draft.table.moon]))
