"""An entry of the journal in one line: what was done, and what came of it."""

from enum import Enum, auto
from typing import NamedTuple

from garou_desktop.core.entry_kinds import is_answer
from garou_desktop.core.events import Entry, Rolled
from garou_desktop.core.journal import same_turn
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Frenzy, Purpose, Throw, Track, Verdict
from garou_desktop.rules.rage.red_results import READ_BY_RESULT, is_bestial
from garou_desktop.text import log, rolls, wording
from garou_desktop.text.wording import capitalised, sentence, words

_UPKEEP = (Purpose.REGENERATION, Purpose.RAGE_TEST)  # these may come before the deed, as a turn opens


class Tone(Enum):
    """How an outcome stands for whoever it befell."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()
    NOTHING = auto()
    DAMAGE_DEALT = auto()
    RAGE = auto()
    WILLPOWER = auto()
    GNOSIS = auto()


TRACK_TONES = {Track.RAGE: Tone.RAGE, Track.WILLPOWER: Tone.WILLPOWER, Track.GNOSIS: Tone.GNOSIS}
_VERDICT_TONES = {
    Verdict.DAMAGE: Tone.DAMAGE_DEALT,
    **dict.fromkeys((Verdict.MISS, Verdict.AVOIDED, Verdict.NO_DAMAGE, Verdict.NO_RAGE_GAINED), Tone.NOTHING),
    **dict.fromkeys((Verdict.FRENZY, Verdict.THRALL, Verdict.THROUGH), Tone.BAD),
    **dict.fromkeys((Verdict.RAGE_CHANGED, Verdict.RAGE_KEPT), Tone.RAGE),
    **dict.fromkeys((Verdict.TOTAL, Verdict.SHIFTED), Tone.PLAIN),
    **dict.fromkeys((Verdict.IN_CONTROL, Verdict.ALL_SOAKED), Tone.GOOD),
}


class Outcome(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


class Summary(NamedTuple):
    deed: str  # such as "Claw, 4 successes"
    outcome: Outcome  # such as "6 aggravated"


def summary(entry: Entry, before: State, after: State) -> Summary:
    was, now, main = before.hero.status, after.hero.status, _main_roll(entry)
    told = list(entry.rolls)
    outcome = _of_the_beast(entry, before, after) or _of_wounds(was, now)
    if not outcome and now.form is not was.form and not is_answer(entry):
        outcome = Outcome(words(now.form))
    if not outcome and main:
        outcome = _of_a_roll(main, named=_opens_another_round(before, after))
        if not main.verdict or _goes_by_verdict(main):  # the outcome says all that there is to say
            told = [roll for roll in told if roll is not main]
    deed = wording.listed([words(entry.label), *filter(None, map(_aside, told))])
    return Summary(deed, outcome or _of_changes(was, now))


def _opens_another_round(before: State, after: State) -> bool:
    """Whether initiative is only a part of the entry, and so has to be named."""
    return before.table.in_fight and not same_turn(before, after)


def _main_roll(entry: Entry) -> Rolled | None:
    """The last, with the deed before its price or the turn's upkeep."""
    return max(
        reversed(entry.rolls),
        key=lambda roll: (roll.purpose not in _UPKEEP, roll.throw not in READ_BY_RESULT),
        default=None,
    )


def _goes_by_verdict(roll: Rolled) -> bool:
    return roll.purpose in _UPKEEP or roll.throw in READ_BY_RESULT


def _aside(roll: Rolled) -> str:
    """What a roll adds to the name of the deed."""
    if roll.purpose is Purpose.SOAK:
        return sentence("soaks_levels", count=roll.successes)
    if _goes_by_verdict(roll):
        return rolls.verdict(roll)
    if roll.purpose in (Purpose.DAMAGE, Purpose.FALLING) or roll.throw is Throw.NUMBER or not roll.successes:
        return ""
    return wording.successes(roll.successes)


def _of_the_beast(entry: Entry, before: State, after: State) -> Outcome | None:
    """A Battle Frenzy is called up on purpose, so the deed has named it already."""
    if after.hero.status.frenzy is Frenzy.BATTLE and not any(map(is_bestial, entry.rolls)):
        return None
    alarm = log.alarm(entry, before, after)
    return Outcome(alarm, Tone.BAD) if alarm else None


def _of_a_roll(roll: Rolled, *, named: bool) -> Outcome:
    if roll.botch:
        return Outcome(sentence("botch_headline"), Tone.BAD)
    if roll.purpose is Purpose.INITIATIVE and roll.verdict:
        return Outcome(sentence("initiative_of", total=roll.amount) if named else str(roll.amount))
    if roll.purpose is Purpose.SOAK and roll.verdict is Verdict.THROUGH:  # and yet it left no wound
        return Outcome(capitalised(rolls.verdict(roll)))
    succeeded = roll.amount if roll.verdict is Verdict.LEFT else roll.successes
    tone = Tone.GOOD if succeeded else Tone.NOTHING
    text = capitalised(rolls.verdict(roll)) or rolls.headline(roll)
    return Outcome(text, _VERDICT_TONES.get(roll.verdict, tone) if roll.verdict else tone)


def _of_wounds(was: Status, now: Status) -> Outcome | None:
    gained = {kind: getattr(now, kind) - getattr(was, kind) for kind in Damage}
    told = [_levels(levels, kind) for kind, levels in gained.items() if levels > 0]
    return Outcome(wording.listed(told), Tone.BAD) if told else None


def _of_changes(was: Status, now: Status) -> Outcome:
    """Where no dice were thrown."""
    if (healed := sum(getattr(was, kind) - getattr(now, kind) for kind in Damage)) > 0:
        return Outcome(sentence("levels_healed", count=healed), Tone.GOOD)
    for track in Track:
        if change := getattr(now, track) - getattr(was, track):
            return Outcome(sentence("track_changed", track=track, amount=change), TRACK_TONES[track])
    return Outcome(sentence("now_in_force"), Tone.GOOD) if len(now.effects) > len(was.effects) else Outcome()


def _levels(levels: int, kind: Damage) -> str:
    return words(Verdict.DAMAGE, amount=levels, detail=kind.message)
