"""The Red dice rules, in which every point of Rage spent or gained throws a red die."""

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, Trigger
from garou_desktop.core.terms import Moon, Throw, Track
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import Scoring, Ten, house_scoring
from garou_desktop.rules.engine import wording
from garou_desktop.rules.rage.moon import RAGE_DIFFICULTY
from garou_desktop.rules.rage.protocol import Feature, Payment
from garou_desktop.rules.rage.red_results import (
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

    def why_not_spend(self, actor: Actor, points: int) -> str | None:
        """R6."""
        limit, spent = actor.sheet.primal_instinct, actor.status.rage_spent
        if spent + points <= limit:
            return None
        return f"Primal Instinct allows {limit} Rage a turn" + (
            f", with {spent} already spent." if spent else "."
        )

    def why_not_use(self, actor: Actor, track: Track) -> str | None:
        return None

    def why_not_gain(self, actor: Actor) -> str | None:
        return None

    def why_held(self, actor: Actor) -> str | None:
        """R3."""
        return "No Rage: held in breed form." if actor.status.rage <= 0 else None

    def pay(self, actor: Actor, points: int) -> Payment:
        """R7."""
        faces = actor.draft.dice.throw(points, "Rage spent", Throw.RAGE_SPENT)
        results = [red_result(face) for face in faces]
        payment = Payment(
            sum([CHANGE_WHEN_SPENT[result] for result in results]), results.count(RedResult.BESTIAL)
        )
        verdict = f"Rage {wording.signed(payment.change)}" if payment.change else "Rage kept"
        actor.draft.events.append(
            Rolled("Rage spent", faces, Throw.RAGE_SPENT, verdict=verdict, who=actor.who)
        )
        if payment.bestial_failures:
            actor.note(
                "Bestial Failure: the Beast goes too far, "
                "and the target, the surroundings and the Garou all suffer.",
                "R7",
            )
        return payment

    def gain(self, actor: Actor, trigger: Trigger) -> int:
        """R15."""
        pool = Pool(trigger.name, (Part(trigger.name, trigger.dice),), _COUNTED, throw=Throw.RAGE_GAINED)
        if pool.dice <= 0:
            return 0
        gained = throw(actor, pool).successes * trigger.rage
        actor.draft.conclude(f"Rage {wording.signed(gained)}" if gained else "No Rage gained")
        roll = actor.draft.events[-1]
        if isinstance(roll, Rolled) and is_bestial(roll):
            actor.note("Bestial Failure: the Garou must face the cause at once.", "R15")
        return gained

    def describe_gain(self, trigger: Trigger) -> str:
        return f"{wording.dice(trigger.dice)}, {trigger.rage} Rage a success"

    def after_moonrise(self, actor: Actor) -> int:
        """R16."""
        return max(actor.status.rage, actor.sheet.permanent_rage)

    def after_new_story(self, actor: Actor) -> int:
        return actor.status.rage

    def extra_action_limit(self, actor: Actor) -> int:
        return 1  # R9

    def haste_penalty(self, actor: Actor, speed: int) -> int:
        return 0

    def social_penalty(self, actor: Actor) -> int:
        return 0

    def test_at_maximum(self, actor: Actor) -> Pool | None:
        """R4."""
        house, label = actor.sheet.house_rules, "Test at Rage 10"
        parts = (Part("Willpower", actor.status.willpower),)
        if house.frenzy_difficulty is FrenzyDifficulty.SUCCESSES:
            return Pool(label, parts, _COUNTED, needed=house.frenzy_successes)
        table = _TURNED_OVER if house.frenzy_difficulty is FrenzyDifficulty.MOON else RAGE_DIFFICULTY
        return Pool(label, parts, house_scoring(house, table[actor.draft.table.moon]))
