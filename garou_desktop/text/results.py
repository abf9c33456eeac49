"""What came of a passage of a fight, in the word or two that stand at the right of its row."""

from garou_desktop.core.draft import view
from garou_desktop.core.events import Note, Rolled, Struck
from garou_desktop.core.messages import Message
from garou_desktop.core.moves import HoldBack
from garou_desktop.core.state import State, Status
from garou_desktop.core.terms import Damage, Defence, Purpose, Throw, Track, Verdict
from garou_desktop.practice.fight import is_friend
from garou_desktop.rules.character.anatomy import health_gauge
from garou_desktop.rules.play.gains import is_at_once
from garou_desktop.rules.rage.red_results import READ_BY_RESULT
from garou_desktop.text import rolls
from garou_desktop.text.passages import BESTIAL, BY_A_POWER, Passage, id_of
from garou_desktop.text.summary import TRACK_TONES, Outcome, Tone
from garou_desktop.text.telling import Changes, changed, fuel_of, wounds_gained
from garou_desktop.text.wording import sentence

# The notes that turn a fight, by id, each with the variant of its result.
TURNING_NOTES = {
    **dict.fromkeys(BESTIAL, "bestial"),
    **dict.fromkeys(("falls", "knocked_out"), "down"),
    "dies": "dead",
    "fades_into_slumber": "slumber",
    "enters_frenzy": "frenzy",
}
# Other notes that are a result in themselves, each with its variant, and whether that is a gain for the one
# whom the note is about. None is for neither side.
_TELLING_NOTES = {
    "has_surprise": ("surprise", True),
    "strikes_first": ("first_blow", True),
    "is_noticed": ("seen", False),
    "takes_cover": ("cover", None),
    "goes_by_scent": ("scent", None),
    "gives_an_order": ("order", None),
    "readies": ("ready", None),
    "half_loaded": ("half_loaded", None),
    "hide_is_torn": ("soak_lost", False),
    "is_savaged": ("savaged", False),
    "throws_off": ("failure", None),
    "chase_goes_on": ("tie", None),
    "pulls_ahead": ("lead", True),
    **dict.fromkeys(("run_to_a_standstill", "yields"), ("out", False)),
    **dict.fromkeys(("gets_away", "vanishes"), ("gone", None)),
    "shrugs_it_off": ("resisted", None),
    "ruled": ("ruling", None),
}


def _harm_to(state: State, who: int) -> Tone:
    return Tone.BAD if is_friend(state, who) else Tone.DAMAGE_DEALT


def result_of(passage: Passage) -> Outcome:
    lead = passage.lead
    if isinstance(lead, Struck):
        return _of_a_blow(lead, passage)
    if isinstance(lead, Note) and (turn := TURNING_NOTES.get(id_of(lead))):
        tone = _harm_to(passage.before, lead.who) if turn in ("down", "dead", "slumber") else Tone.RAGE
        return Outcome(sentence(f"came_to.{turn}"), tone)
    if told := _of_a_note(passage) or _of_an_effect(passage):
        return told
    if isinstance(lead, Note) and isinstance(lead.text, Message) and "distance" in lead.text.args:
        return Outcome(sentence("came_to.distance", distance=lead.text.args["distance"]), Tone.NOTHING)
    tries = [roll for roll in passage.rolls if roll.throw not in (*READ_BY_RESULT, Throw.NUMBER)]
    if isinstance(lead, Note) and passage.move is None:
        tries = []  # its dice only picked what happens, such as a frenzy's target
    if failed := next((roll for roll in tries[:1] if not roll.successes and _can_fail(roll)), None):
        return Outcome(sentence("came_to.botch" if failed.botch else "came_to.failure"), Tone.NOTHING)
    changes = changed(passage)
    told = _of_wounds(passage.before, changes) or _of_tracks(passage, changes) or _of_red_dice(passage)
    return told or (_of_a_roll(tries[0]) if tries else Outcome())


def _of_a_note(passage: Passage) -> Outcome | None:
    if isinstance(passage.move, HoldBack) and passage.note("held", "hold_stands"):
        return Outcome(sentence("came_to.held"))
    if isinstance(note := passage.lead, Note) and id_of(note) == "stunned":
        turns = passage.after.cast[note.who].status.stunned_turns
        return Outcome(sentence("came_to.turns", count=turns), _harm_to(passage.before, note.who))
    if not ((note := passage.note(*_TELLING_NOTES)) and isinstance(note.text, Message)):
        return None
    variant, gains = _TELLING_NOTES[id_of(note)]
    tone = Tone.NOTHING
    if gains is not None:
        tone = Tone.GOOD if gains == is_friend(passage.before, note.who) else Tone.BAD
    return Outcome(sentence(f"came_to.{variant}", count=note.text.args.get("count")), tone)


def _of_an_effect(passage: Passage) -> Outcome | None:
    """What a power did to the one whom it reached, and not what it cost."""
    if not ((note := passage.note("afflicted")) and note.effect):
        return None
    theirs = [change for change in changed(passage) if change[0] == note.who]
    if told := _of_wounds(passage.before, theirs):
        return told
    if unhurt := passage.roll(Purpose.SOAK) or passage.roll(Purpose.DAMAGE):
        return Outcome(
            sentence("came_to.soaked" if unhurt.purpose is Purpose.SOAK else "came_to.no_harm"), Tone.NOTHING
        )
    if told := _of_tracks(passage, theirs):
        return told
    if note.effect.turns and not all(map(is_at_once, note.effect.modifiers)):
        return Outcome(sentence("came_to.turns", count=note.effect.turns))
    return Outcome(sentence("came_to.effect"))


def _can_fail(roll: Rolled) -> bool:
    """A Rage roll with no successes is the best kind, and a soak is told by what got through."""
    return roll.purpose not in (Purpose.RAGE_ROLL, Purpose.SOAK)


def _levels(state: State, who: int, count: int, new: Status, kind: Damage | None = None) -> str:
    """An older file doesn't give a blow's kind of damage, but the health track does."""
    if gauge := health_gauge(view(state, who)):
        return sentence("change_of.fuel", fuel=gauge.name, amount=-count)
    old = state.cast[who].status
    risen = (each for each in reversed(Damage) if getattr(new, each) > getattr(old, each))
    return sentence(f"levels_of.{kind or next(risen, 'damage')}", count=count)


def _of_a_blow(blow: Struck, passage: Passage) -> Outcome:
    if blow.landed:
        new = passage.after.cast[blow.target].status
        levels = _levels(passage.before, blow.target, blow.landed, new, blow.kind)
        return Outcome(levels, _harm_to(passage.before, blow.target))
    if told := _of_a_note(passage):
        return told
    attack, defence, damage = map(passage.roll, (Purpose.ATTACK, Purpose.DEFENCE, Purpose.DAMAGE))
    if blow.hit and not (damage or blow.attack == BY_A_POWER or passage.note("hide_holds")):
        return Outcome(sentence("came_to.hit"))
    if blow.hit:
        how = "soaked" if passage.roll(Purpose.SOAK) or (damage and damage.successes) else "no_harm"
    elif not defence and passage.note("turned_aside", "cannot_be_hit"):
        how = "warded"
    elif defence:
        how = next((each.value for each in Defence if each.message == defence.label), "evasive")
    else:
        how = "botch" if attack and attack.botch else "miss"
    return Outcome(sentence(f"came_to.{how}"), Tone.NOTHING)


def _of_wounds(before: State, changes: Changes) -> Outcome | None:
    for who, old, new in changes:
        if (levels := wounds_gained(old, new)) > 0:
            return Outcome(_levels(before, who, levels, new), _harm_to(before, who))
        if levels < 0:
            return Outcome(sentence("came_to.healing", count=-levels), Tone.GOOD)
    return None


def _of_tracks(passage: Passage, changes: Changes) -> Outcome | None:
    for who, old, new in changes:
        for track in Track:
            if change := getattr(new, track) - getattr(old, track):
                return Outcome(sentence(f"change_of.{track}", amount=change), TRACK_TONES[track])
        if (spent := new.fuel_spent - old.fuel_spent) and (fuel := fuel_of(passage.before, who)):
            return Outcome(sentence("change_of.fuel", fuel=fuel, amount=-spent), Tone.NOTHING)
    return None


def _of_red_dice(passage: Passage) -> Outcome | None:
    """Those that changed nothing."""
    if passage.roll(Purpose.RAGE_SPENT):
        return Outcome(sentence("came_to.rage_kept"), Tone.NOTHING)
    return Outcome(sentence("came_to.no_rage"), Tone.NOTHING) if passage.roll(Purpose.RAGE_GAINED) else None


def _of_a_roll(roll: Rolled) -> Outcome:
    if roll.verdict in (Verdict.FRENZY, Verdict.THRALL):
        return Outcome(rolls.verdict(roll), Tone.RAGE)
    if roll.purpose is Purpose.RAGE_ROLL or roll.verdict is Verdict.ALL_SOAKED:
        return Outcome(rolls.verdict(roll), Tone.NOTHING)
    return Outcome(sentence("successes", count=roll.successes))
