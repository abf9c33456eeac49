"""The Red dice rules, in which every point of Rage spent or gained throws a red die."""

from functools import lru_cache

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, Trigger
from garou_desktop.core.messages import Message, say
from garou_desktop.core.terms import Moon, Purpose, RageSystem, Throw, Track, Verdict
from garou_desktop.rules.dice.pool import Pool, throw, throw_faces
from garou_desktop.rules.dice.real import unread
from garou_desktop.rules.dice.scoring import Scoring, Ten, house_scoring
from garou_desktop.rules.rage.moon import RAGE_DIFFICULTY
from garou_desktop.rules.rage.protocol import Feature, Payment
from garou_desktop.rules.rage.red_results import (
    CHANGE_WHEN_SPENT,
    SUCCESS_FROM,
    bestial_among,
    is_bestial,
    red_result,
)

_COUNTED = Scoring(SUCCESS_FROM, Ten.PAIRS_COUNT_FOUR, ones_cancel=False, botch=Botch.NEVER)
_TURNED_OVER = {Moon.NEW: 4, Moon.CRESCENT: 5, Moon.HALF: 6, Moon.GIBBOUS: 7, Moon.FULL: 8}


@lru_cache(maxsize=256)
def _pool_of(trigger: Trigger) -> Pool:
    name = trigger.title
    return Pool(Purpose.RAGE_GAINED, name, (Part(name, trigger.dice),), _COUNTED, throw=Throw.RAGE_GAINED)


@lru_cache(maxsize=1024)
def _payment(faces: tuple[int, ...]) -> Payment:
    return Payment(sum([CHANGE_WHEN_SPENT[red_result(face)] for face in faces]), bestial_among(faces))


class RedDice:
    name = RageSystem.RED_DICE.message
    summary = say("red_dice_summary")
    features = frozenset(Feature) - {Feature.IGNORE_PAIN}
    extra_action_name = say("on_the_hunt")
    modifies_rage_rolls = False

    def why_not_spend(self, actor: Actor, points: int) -> Message | None:
        """Primal Instinct limits the Rage spent in a turn (R6)."""
        limit, spent = actor.sheet.primal_instinct, actor.status.rage_spent
        if spent + points <= limit:
            return None
        return (
            say("primal_instinct_spent", limit=limit, spent=spent)
            if spent
            else say("primal_instinct_limit", limit=limit)
        )

    def why_not_use(self, actor: Actor, track: Track) -> Message | None:
        return None

    def why_not_gain(self, actor: Actor) -> Message | None:
        return None

    def why_held(self, actor: Actor) -> Message | None:
        """With no Rage, a Garou is held in breed form (R3)."""
        return say("no_rage_held") if actor.status.rage <= 0 else None

    def pay(self, actor: Actor, points: int) -> Payment:
        """Each point throws a red die, which may give it back (R7)."""
        purpose = Purpose.RAGE_SPENT
        faces = throw_faces(actor, points, purpose, Throw.RAGE_SPENT)
        payment = _payment(tuple(faces))
        change, bestial = payment.change, payment.bestial_failures
        actor.bestial_failures += bestial
        if actor.draft.keeps_events:
            actor.tell(Rolled(purpose.message, tuple(faces), purpose, Throw.RAGE_SPENT, unread=unread(faces)))
            actor.conclude(Verdict.RAGE_CHANGED if change else Verdict.RAGE_KEPT, change)
        if bestial:
            actor.note(say("bestial_when_spent"), "R7")
        return payment

    def gain(self, actor: Actor, trigger: Trigger) -> int:
        """The trigger throws red dice, and each success gives Rage (R15)."""
        if trigger.dice <= 0:
            return 0
        gained = throw(actor, _pool_of(trigger)).successes * trigger.rage
        if actor.draft.keeps_events:
            actor.conclude(Verdict.RAGE_CHANGED if gained else Verdict.NO_RAGE_GAINED, gained)
            roll = actor.draft.events[-1]
            if isinstance(roll, Rolled) and is_bestial(roll):
                actor.note(say("bestial_when_gained"), "R15")
        return gained

    def stirs_in_practice(self, trigger: str) -> bool:
        return True

    def describe_gain(self, trigger: Trigger) -> Message:
        return say("red_dice_gain", count=trigger.dice, rage=trigger.rage)

    def after_moonrise(self, actor: Actor) -> int:
        """Rage rises to its permanent rating (R16)."""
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
        """Current Willpower against the moon, or against a number of successes (R4)."""
        house, purpose = actor.sheet.house_rules, Purpose.RAGE_TEST
        parts = (Part(Track.WILLPOWER.message, actor.status.willpower),)
        if house.frenzy_difficulty is FrenzyDifficulty.SUCCESSES:
            return Pool(purpose, purpose.message, parts, _COUNTED, needed=house.frenzy_successes)
        table = _TURNED_OVER if house.frenzy_difficulty is FrenzyDifficulty.MOON else RAGE_DIFFICULTY
        return Pool(purpose, purpose.message, parts, house_scoring(house, table[actor.draft.table.moon]))
