"""Testing the Beast: Rage rolls (F1-F5, C3) and the test at Rage 10 (R4), with their odds."""

from enum import auto

from msgspec import Struct
from msgspec.structs import replace

from garou_desktop.core.draft import Actor
from garou_desktop.core.events import Part
from garou_desktop.core.terms import Ask, Form, Frenzy, Term, Throw, Track
from garou_desktop.rules import costs, frenzy, tracks, wording
from garou_desktop.rules.action import Action
from garou_desktop.rules.body import health
from garou_desktop.rules.dice.pool import Pool, throw
from garou_desktop.rules.dice.pool_building import build_pool, without_botch
from garou_desktop.rules.moon import AUSPICE_MOON, RAGE_DIFFICULTY
from garou_desktop.rules.rage import MAX_RAGE, rage_rules

FRENZY_SUCCESSES, THRALL_SUCCESSES = 4, 6
RAGE_TO_FRENZY_UNPROVOKED = 4


class Cause(Term):
    ANGER = auto()
    FEAR = auto()

    @property
    def frenzy(self) -> Frenzy:
        return Frenzy.FOX if self is Cause.FEAR else Frenzy.BERSERK  # F5


class FrenzyOdds(Struct, frozen=True):
    frenzy: float  # of any kind, Thrall included
    thrall: float


def has_rage_roll_modifiers(garou: Actor) -> bool:
    switch = garou.sheet.house_rules.rage_roll_modifiers
    return rage_rules(garou).modifies_rage_rolls if switch is None else switch


def _difficulty_parts(garou: Actor) -> list[Part]:
    """C3."""
    if not has_rage_roll_modifiers(garou):
        return []
    parts = []
    if garou.draft.table.moon is AUSPICE_MOON[garou.sheet.auspice]:
        parts.append(Part("Own moon", -1))
    elif garou.status.form is Form.CRINOS:
        parts.append(Part("Crinos", -1))
    if garou.sheet.rank >= 3:
        parts.append(Part("Rank", 1 if garou.sheet.rank == 3 else 2))
    return parts


def frenzy_threshold(garou: Actor) -> int:
    """F2, C3."""
    if has_rage_roll_modifiers(garou):
        return min(THRALL_SUCCESSES, max(FRENZY_SUCCESSES, garou.sheet.rank))
    return FRENZY_SUCCESSES


def can_frenzy(garou: Actor, *, personal: bool) -> bool:
    """F3."""
    return personal or garou.sheet.permanent_rage >= RAGE_TO_FRENZY_UNPROVOKED


def rage_pool(garou: Actor, difficulty: int | None = None, label: str = "Rage roll") -> Pool:
    """F1. The moon sets the difficulty, unless a Gift has its own."""
    parts = [Part("Rage", max(garou.sheet.permanent_rage, garou.status.rage))]
    difficulty = difficulty or RAGE_DIFFICULTY[garou.draft.table.moon]
    pool = build_pool(garou, label, parts, ("rage",), difficulty, _difficulty_parts(garou))
    return replace(without_botch(pool), throw=Throw.RAGE_ROLL)


def frenzy_odds(garou: Actor, *, personal: bool = False, pool: Pool | None = None) -> FrenzyOdds:
    if not can_frenzy(garou, personal=personal):
        return FrenzyOdds(0.0, 0.0)
    odds = (pool or rage_pool(garou)).odds
    return FrenzyOdds(odds.at_least(frenzy_threshold(garou)), odds.at_least(THRALL_SUCCESSES))


def why_no_rage_roll(garou: Actor) -> str | None:
    return (
        health.why_down(garou)
        or frenzy.why_barred_unless_battle(garou, "Rage rolls")
        or rage_rules(garou).why_not_use(garou, Track.RAGE)
    )


def roll_rage(garou: Actor, pool: Pool, *, cause: Cause = Cause.ANGER, personal: bool = False) -> int:
    """Test the Beast: enough successes bring frenzy (F2, F3, F11). Returns the successes."""
    tracks.mark_used(garou, Track.RAGE)
    successes = throw(garou, pool).successes
    if successes < frenzy_threshold(garou):
        garou.draft.conclude("in control")
    elif not can_frenzy(garou, personal=personal):
        garou.draft.conclude("in control")
        garou.note("With so little permanent Rage, only a personal trigger brings frenzy.", "F3")
    elif successes >= THRALL_SUCCESSES:
        garou.draft.conclude("Thrall")
        frenzy.enter(garou, Frenzy.THRALL)
    else:
        garou.draft.conclude("frenzy")
        _offer_to_halt(garou, cause.frenzy, successes)
    return successes


def _offer_to_halt(garou: Actor, kind: Frenzy, successes: int) -> None:
    """F4."""
    if not costs.HALT_FRENZY.why_not(garou):
        urge = "the Beast wants to bolt" if kind is Frenzy.FOX else "the Beast is breaking loose"
        garou.ask(Ask.HALT_FRENZY, f"{wording.successes(successes)}: {urge}.", kind)
    else:
        frenzy.enter(garou, kind)


def halt_frenzy(garou: Actor) -> None:
    costs.HALT_FRENZY.pay(garou)
    garou.set(turn_lost=True)
    garou.note("Willpower halts the frenzy, and the rest of the turn is lost.", "F4")


class RageRoll(Action, frozen=True):
    id = "rage_roll"
    cause: Cause = Cause.ANGER
    personal: bool = False

    def label(self, garou: Actor) -> str:
        return "Rage roll" if self.cause is Cause.ANGER else "Rage roll for fear"

    def why_not(self, garou: Actor) -> str | None:
        return why_no_rage_roll(garou) or rage_pool(garou).why_not()

    def run(self, garou: Actor) -> None:
        roll_rage(garou, rage_pool(garou), cause=self.cause, personal=self.personal)


def owed_test(garou: Actor) -> Pool | None:
    """R4: the test that a turn opening now would begin with."""
    status = garou.status
    if status.rage < MAX_RAGE or status.frenzy in frenzy.UNCONTROLLED or health.is_incapacitated(garou):
        return None
    return rage_rules(garou).test_at_maximum(garou)


def chance_to_fail(test: Pool) -> float:
    return 1 - test.odds.at_least(test.needed) if test.dice > 0 else 1.0


def take_owed_test(garou: Actor) -> None:
    test = owed_test(garou)
    if test is None:
        return
    if test.dice <= 0:
        garou.note("At Rage 10, with no Willpower to hold it back.", "R4")
    elif throw(garou, test).successes >= test.needed:
        garou.draft.conclude("in control")
        return
    else:
        garou.draft.conclude("frenzy")
    frenzy.enter(garou, Frenzy.BERSERK)
