"""What came of a passage of a fight, in the word or two that stand at the right of its row."""

from garou_desktop.core.events import Note, Rolled, Struck
from garou_desktop.core.messages import Message
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Defence, Purpose, Throw, Track, Verdict
from garou_desktop.rules.rage.red_results import READ_BY_RESULT
from garou_desktop.text import rolls
from garou_desktop.text.passages import BESTIAL, Passage, id_of
from garou_desktop.text.summary import Outcome, Tone
from garou_desktop.text.telling import changed, wounds_gained
from garou_desktop.text.wording import sentence

_TRACK_TONES = {Track.RAGE: Tone.RAGE, Track.WILLPOWER: Tone.WILLPOWER, Track.GNOSIS: Tone.GNOSIS}
# The notes that turn a fight, by id, each with the variant of its result.
TURNING_NOTES = {
    **dict.fromkeys(BESTIAL, "bestial"),
    **dict.fromkeys(("falls", "knocked_out"), "down"),
    "dies": "dead",
    "enters_frenzy": "frenzy",
}


def is_friend(state: State, who: int) -> bool:
    """Whether they are on the player's side."""
    return state.cast[who].status.fighter.side is state.hero.status.fighter.side


def _harm_to(state: State, who: int) -> Tone:
    return Tone.BAD if is_friend(state, who) else Tone.DAMAGE_DEALT


def result_of(passage: Passage) -> Outcome:
    lead = passage.lead
    if isinstance(lead, Struck):
        return _of_a_blow(lead, passage)
    if isinstance(lead, Note) and (turn := TURNING_NOTES.get(id_of(lead))):
        tone = _harm_to(passage.before, lead.who) if turn in ("down", "dead") else Tone.RAGE
        return Outcome(sentence(f"came_to.{turn}"), tone)
    if isinstance(lead, Note) and isinstance(lead.text, Message) and "distance" in lead.text.args:
        return Outcome(sentence("came_to.distance", distance=lead.text.args["distance"]), Tone.NOTHING)
    tries = [roll for roll in passage.rolls if roll.throw not in (*READ_BY_RESULT, Throw.NUMBER)]
    if isinstance(lead, Note) and passage.move is None:
        tries = []  # its dice only picked what happens, such as a frenzy's target
    if failed := next((roll for roll in tries[:1] if not roll.successes and _can_fail(roll)), None):
        return Outcome(sentence("came_to.botch" if failed.botch else "came_to.failure"), Tone.NOTHING)
    return _of_wounds(passage) or _of_tracks(passage) or (_of_a_roll(tries[0]) if tries else Outcome())


def _can_fail(roll: Rolled) -> bool:
    """A Rage roll with no successes is the best kind, and a soak is told by what got through."""
    return roll.purpose not in (Purpose.RAGE_ROLL, Purpose.SOAK)


def _levels(count: int, old: Status, new: Status, kind: Damage | None = None) -> str:
    """An older file doesn't give a blow's kind of damage, but the health track does."""
    risen = (each for each in reversed(Damage) if getattr(new, each) > getattr(old, each))
    return sentence(f"levels_of.{kind or next(risen, 'damage')}", count=count)


def _of_a_blow(blow: Struck, passage: Passage) -> Outcome:
    if blow.landed:
        old, new = (state.cast[blow.target].status for state in (passage.before, passage.after))
        return Outcome(_levels(blow.landed, old, new, blow.kind), _harm_to(passage.before, blow.target))
    attack, defence, damage = map(passage.roll, (Purpose.ATTACK, Purpose.DEFENCE, Purpose.DAMAGE))
    if blow.hit and not damage:
        return Outcome(sentence("came_to.hit"))
    if damage:
        how = "soaked" if damage.successes else "no_harm"
    elif defence:
        how = next((each.value for each in Defence if each.message == defence.label), "evasive")
    else:
        how = "botch" if attack and attack.botch else "miss"
    return Outcome(sentence(f"came_to.{how}"), Tone.NOTHING)


def _of_wounds(passage: Passage) -> Outcome | None:
    for who, old, new in changed(passage):
        if (levels := wounds_gained(old, new)) > 0:
            return Outcome(_levels(levels, old, new), _harm_to(passage.before, who))
        if levels < 0:
            return Outcome(sentence("came_to.healing", count=-levels), Tone.GOOD)
    return None


def _of_tracks(passage: Passage) -> Outcome | None:
    for _, old, new in changed(passage):
        for track in Track:
            if change := getattr(new, track) - getattr(old, track):
                return Outcome(sentence(f"change_of.{track}", amount=change), _TRACK_TONES[track])
    if passage.roll(Purpose.RAGE_SPENT):
        return Outcome(sentence("came_to.rage_kept"), Tone.NOTHING)
    return Outcome(sentence("came_to.no_rage"), Tone.NOTHING) if passage.roll(Purpose.RAGE_GAINED) else None


def _of_a_roll(roll: Rolled) -> Outcome:
    if roll.verdict in (Verdict.FRENZY, Verdict.THRALL):
        return Outcome(rolls.verdict(roll), Tone.RAGE)
    if roll.purpose is Purpose.RAGE_ROLL or roll.verdict is Verdict.ALL_SOAKED:
        return Outcome(rolls.verdict(roll), Tone.NOTHING)
    return Outcome(sentence("successes", count=roll.successes))
