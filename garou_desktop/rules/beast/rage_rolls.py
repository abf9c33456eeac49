"""Testing the Beast: Rage rolls (F1-F5, C3) and the test at Rage 10 (R4), with their odds."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.messages import Message, Words, say
from garou_desktop.core.modifiers import Change, RollTag
from garou_desktop.core.terms import Ask, Cause, Form, Frenzy, Purpose, Throw, Track, Verdict
from garou_desktop.rules.beast import frenzy
from garou_desktop.rules.character import costs, health, modifiers, tracks
from garou_desktop.rules.character.pool_building import build_pool, without_botch
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.scoring import held_to_range
from garou_desktop.rules.engine.action import Action
from garou_desktop.rules.engine.remembering import remembered
from garou_desktop.rules.rage import MAX_RAGE, rage_rules
from garou_desktop.rules.rage.moon import AUSPICE_MOON, RAGE_DIFFICULTY

FRENZY_SUCCESSES, THRALL_SUCCESSES = 4, 6
RAGE_TO_FRENZY_UNPROVOKED = 4


class FrenzyOdds(Struct, frozen=True):
    frenzy: float  # of any kind, Thrall included
    thrall: float


def has_rage_roll_modifiers(actor: Actor) -> bool:
    switch = actor.sheet.house_rules.rage_roll_modifiers
    return rage_rules(actor).modifies_rage_rolls if switch is None else switch


def _difficulty_parts(actor: Actor) -> list[Part]:
    """The Garou's own moon or Crinos makes a Rage roll easier, and Rank harder (C3)."""
    if not has_rage_roll_modifiers(actor):
        return []
    parts = []
    if actor.draft.table.moon is AUSPICE_MOON[actor.sheet.auspice]:
        parts.append(Part(say("own_moon"), -1))
    elif actor.status.form is Form.CRINOS:
        parts.append(Part(Form.CRINOS.message, -1))
    if actor.sheet.rank >= 3:
        parts.append(Part(say("field.rank"), 1 if actor.sheet.rank == 3 else 2))
    return parts


@remembered
def frenzy_threshold(actor: Actor) -> int:
    """The successes that bring frenzy. A high Rank can raise them (F2, C3)."""
    if has_rage_roll_modifiers(actor):
        return min(THRALL_SUCCESSES, max(FRENZY_SUCCESSES, actor.sheet.rank))
    return FRENZY_SUCCESSES


def can_frenzy(actor: Actor, *, personal: bool) -> bool:
    """With little permanent Rage, only a personal trigger brings frenzy (F3)."""
    provoked = personal or actor.sheet.permanent_rage >= RAGE_TO_FRENZY_UNPROVOKED
    return provoked and not frenzy.why_no_frenzy(actor)


def rage_pool(
    actor: Actor, difficulty: int | None = None, label: Words = "", harder: Sequence[Part] = ()
) -> Pool:
    """The dice of a Rage roll. The moon sets the difficulty, unless a Gift has its own (F1)."""
    return _rage_pool(actor, actor.status.rage, difficulty, label, tuple(harder))


@remembered
def _rage_pool(
    actor: Actor, rage: int, difficulty: int | None, label: Words, harder: tuple[Part, ...]
) -> Pool:
    gorged = max(0, modifiers.total(actor, Change.BOXES, Track.RAGE))  # points in extra boxes add no dice
    parts = [Part(Track.RAGE.message, max(actor.sheet.permanent_rage, rage - gorged))]
    difficulty = difficulty or RAGE_DIFFICULTY[actor.draft.table.moon]
    pool = build_pool(
        actor,
        Purpose.RAGE_ROLL,
        parts,
        ("rage",),
        difficulty,
        [*_difficulty_parts(actor), *harder],
        label=label,
    )
    return replace(without_botch(pool), throw=Throw.RAGE_ROLL)


def frenzy_odds(actor: Actor, *, personal: bool = False, pool: Pool | None = None) -> FrenzyOdds:
    if not can_frenzy(actor, personal=personal):
        return FrenzyOdds(0.0, 0.0)
    odds = (pool or rage_pool(actor)).odds
    return FrenzyOdds(odds.at_least(frenzy_threshold(actor)), odds.at_least(THRALL_SUCCESSES))


@remembered
def why_no_forced_rage_roll(actor: Actor) -> Message | None:
    """One that a Gift or a Flaw forces is no use of Rage, so it doesn't clash with Gnosis."""
    return health.why_down(actor) or frenzy.why_barred_unless_battle(actor, frenzy.Barred.RAGE_ROLLS)


def why_no_rage_roll(actor: Actor) -> Message | None:
    return why_no_forced_rage_roll(actor) or tracks.why_not_use(actor, Track.RAGE)


def roll_rage(
    actor: Actor, pool: Pool, *, cause: Cause = Cause.ANGER, personal: bool = False, forced: bool = False
) -> int:
    """Test the Beast: enough successes bring frenzy (F2, F3, F11). Returns the successes."""
    if not forced:
        tracks.mark_used(actor, Track.RAGE)
    if pool.dice <= 0:
        return 0
    successes = throw(actor, pool).successes
    if successes < frenzy_threshold(actor):
        actor.conclude(Verdict.IN_CONTROL)
    elif not can_frenzy(actor, personal=personal):
        actor.conclude(Verdict.IN_CONTROL)
        actor.note(frenzy.why_no_frenzy(actor) or say("too_little_rage_to_frenzy"), "F3")
    elif successes >= THRALL_SUCCESSES:
        actor.conclude(Verdict.THRALL)
        frenzy.enter(actor, Frenzy.THRALL)
    else:
        actor.conclude(Verdict.FRENZY)
        _offer_to_halt(actor, Frenzy.FOX if cause is Cause.FEAR else Frenzy.BERSERK, successes)  # F5
    return successes


def _offer_to_halt(actor: Actor, kind: Frenzy, successes: int) -> None:
    """Ask whether Willpower halts the frenzy, if there is any to spend (F4)."""
    if not costs.HALT_FRENZY.why_not(actor):
        if kind is Frenzy.FOX:
            text = say("ask_halt_fox", count=successes)
        else:
            text = say("ask_halt_berserk", count=successes)
        actor.ask(Ask.HALT_FRENZY, text, kind)
    else:
        frenzy.enter(actor, kind)


def halt_frenzy(actor: Actor) -> None:
    costs.HALT_FRENZY.pay(actor)
    actor.set(turn_lost=True)
    actor.note(say("halts_frenzy"), "F4")


class RageRoll(Action, frozen=True):
    id = "rage_roll"
    cause: Cause = Cause.ANGER
    personal: bool = False

    def label(self, actor: Actor) -> Words:
        return Purpose.RAGE_ROLL.message if self.cause is Cause.ANGER else say("rage_roll_for_fear")

    def why_not(self, actor: Actor) -> Message | None:
        return why_no_rage_roll(actor) or rage_pool(actor).why_not()

    def run(self, actor: Actor) -> None:
        roll_rage(actor, rage_pool(actor), cause=self.cause, personal=self.personal)


def test_at_maximum(actor: Actor) -> Pool | None:
    """The test of these Rage rules, if they have one, with whatever makes a frenzy harder to master (R4)."""
    test, harder = (
        rage_rules(actor).test_at_maximum(actor),
        modifiers.parts(actor, Change.DIFFICULTY, RollTag.COMING_OUT),
    )
    if test is None or not harder:
        return test
    difficulty = held_to_range(test.scoring.difficulty + sum(part.amount for part in harder))
    return replace(test, scoring=replace(test.scoring, difficulty=difficulty), difficulty_parts=tuple(harder))


def owed_test(actor: Actor) -> Pool | None:
    """The test at Rage 10 that a turn opening now would begin with (R4)."""
    status = actor.status
    if status.rage < MAX_RAGE or status.frenzy in frenzy.UNCONTROLLED or health.is_incapacitated(actor):
        return None
    return None if frenzy.why_no_frenzy(actor) else test_at_maximum(actor)


def chance_to_fail(test: Pool) -> float:
    return 1 - test.odds.at_least(test.needed) if test.dice > 0 else 1.0


def take_owed_test(actor: Actor) -> None:
    test = owed_test(actor)
    if test is None:
        return
    if test.dice <= 0:
        actor.note(say("no_willpower_for_the_test"), "R4")
    elif throw(actor, test).successes >= test.needed:
        actor.conclude(Verdict.IN_CONTROL)
        return
    else:
        actor.conclude(Verdict.FRENZY)
    frenzy.enter(actor, Frenzy.BERSERK)
