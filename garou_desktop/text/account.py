"""The account of a fight: a row for each thing that happened, with its result."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from garou_desktop.core.draft import view
from garou_desktop.core.events import Acted, Declared, Entry, Note, Rolled, Setting, Stirred, Struck
from garou_desktop.core.fight import Fight, Result
from garou_desktop.core.messages import Message, say
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.moves import HoldBack, Order, UsePower
from garou_desktop.core.state import State
from garou_desktop.core.terms import Purpose, Verdict
from garou_desktop.practice.fight import is_friend
from garou_desktop.rules.combat import board, goals
from garou_desktop.rules.play import gains
from garou_desktop.rules.rage.red_results import is_bestial
from garou_desktop.text import log, rolls, telling
from garou_desktop.text.english import TEMPLATES
from garou_desktop.text.names import short_names
from garou_desktop.text.passages import BLOWS, Passage, id_of, passages
from garou_desktop.text.results import TURNING_NOTES, result_of
from garou_desktop.text.summary import Outcome, Tone
from garou_desktop.text.wording import sentence, words

# By id, the notes that go without saying when the same beat has one of the others about the same combatant.
_OVERTAKEN_BY = {
    "falls": ("dies",),
    "unconscious": ("dies",),
    "knocked_down": ("is_savaged",),
    "frenzy_ends": ("falls", "knocked_out"),
    "blind_frenzy_ends": ("falls", "knocked_out"),
}


class Row(NamedTuple):
    text: str  # a short sentence
    telling: str  # all of it, with its numbers
    result: Outcome = Outcome()
    entry: Entry | None = None  # of only this row's events
    before: State | None = None  # as those began
    folded: bool = False  # it came to nothing, or the stage shows it
    alarming: bool = False  # a turn for the worse on the player's side
    heading: bool = False  # of a turn, or the fight's result


def opening(state: State) -> Row:
    """Who faces whom, before the first beat."""
    hero = view(state)
    text = sentence("about_to_begin")
    if foes := board.enemies(hero):
        names = short_names(state)
        pack = [names[each.who] for each in (hero, *board.allies(hero))]
        yards = say("yards", count=min(board.distance(hero, foe) for foe in foes))
        text = sentence(
            "faces", pack=pack, count=len(pack), foes=[names[foe.who] for foe in foes], yards=yards
        )
    ground = (state.table.fight or Fight()).ground
    setting = [sentence("in_the_umbra_now")] * ground.umbra + [sentence("it_is_dark")] * ground.dark
    goal = [sentence("goal_is", goal=goal)] if (goal := goals.describe(state)) else []
    text = " ".join((text, *setting, *goal))
    return Row(text, text)


def account(entry: Entry, before: State, after: State) -> list[Row]:
    """The rows of one beat. One that only moves the agenda on has none."""
    names, rows = short_names(after), []
    turn = _turn(before)
    for passage in passages(entry, before):
        opens = after.table.turn if passage.roll(Purpose.INITIATIVE) else _turn(passage.after)
        if passage.roll(Purpose.NOTICING):
            turn = _turn(after)  # any free actions are a turn to themselves
            rows.append(_ambush(after))
        elif turn < opens:
            turn = opens
            rows.append(Row(sentence("turn", turn=turn), sentence("turn_begins", turn=turn), heading=True))
        if row := _row(passage, entry, after, names):
            rows.append(row)
    if not rows and isinstance(entry.label, str):  # an older file has only its label to say what was begun
        text = sentence("attempt_alone", attempt=entry.label)
        rows.append(Row(text, text, folded=True))
    if after.table.fight and (result := after.table.fight.result):
        if verdict := goals.verdict(after):
            lost = result is Result.LOST
            outcome = Outcome(
                sentence("came_to.goal_lost" if lost else "came_to.goal_won"), Tone.BAD if lost else Tone.GOOD
            )
            rows.append(Row(words(verdict), words(verdict), outcome, alarming=lost))
        rows.append(Row(words(result), sentence("fight_ends_in", result=result), heading=True))
    return rows


def _ambush(after: State) -> Row:
    side = (after.table.fight or Fight()).ground.ambush
    text = sentence("turn_of_the_ambush", turn=_turn(after)) if _turn(after) else sentence("ambush")
    return Row(text, sentence(f"lies_in_wait.{side}"), heading=True)


def dice(row: Row) -> list[str]:
    """The faces of each of its rolls."""
    if row.entry is None or row.before is None:
        return []
    names = short_names(row.before)
    return [sentence("deed", who=names[roll.who], what=rolls.roll_text(roll)) for roll in row.entry.rolls]


def details(row: Row) -> list[str]:
    """What the row leaves out: the parts of each roll, its notes in full, every change and the rules."""
    if row.entry is None or row.before is None:
        return []
    names = short_names(row.before)
    told = [_working(roll, names[roll.who]) for roll in row.entry.rolls]
    notes = (telling.note(note, row.before, names) for note in row.entry.notes)
    told += [text for text in notes if text != row.text]
    settings = tuple(event for event in row.entry.events if isinstance(event, Setting))
    told += [line.text for line in log.lines(Entry(row.entry.time, "", settings), row.before)[1:]]
    if rules := list(dict.fromkeys(note.rule for note in row.entry.notes if note.rule)):
        told.append(sentence("rules_applied", rules=rules, count=len(rules)))
    return told


def _working(roll: Rolled, name: str) -> str:
    return sentence(
        "roll_in_detail",
        roll=rolls.whose_roll(roll, name),
        pool=rolls.pool_of(roll),
        result=rolls.result(roll),
    )


def _turn(state: State) -> int:
    """0 until the first initiative, or an ambush that works."""
    return state.table.turn if state.table.fight and state.table.fight.order else 0


def _row(passage: Passage, entry: Entry, after: State, names: Sequence[str]) -> Row | None:
    lead, own = passage.lead, Entry(entry.time, entry.label, tuple(passage.events))
    if isinstance(lead, Declared):
        text = log.declaration(lead, names, [each.who for each in own.all_of(Declared)[1:]])
        return Row(text, text, folded=True)
    if passage.roll(Purpose.INITIATIVE):
        text = _order(passage, after, names)
        return Row(text, text, Outcome(), own, passage.before, folded=True)
    told = telling.telling(passage, names)
    text = _in_short(passage, entry, names) or told
    if not text:
        return None
    if lead is None and isinstance(entry.label, str) and not told.startswith(text):
        told = f"{text} {told}".rstrip()
    alarming = isinstance(lead, Note) and id_of(lead) in TURNING_NOTES and is_friend(after, lead.who)
    folded = _came_to_nothing(passage, entry, after)
    return Row(text, told or text, result_of(passage), own, passage.before, folded, alarming)


def _order(passage: Passage, after: State, names: Sequence[str]) -> str:
    totals = {roll.who: roll.amount for roll in passage.rolls}
    order = after.table.fight.order if after.table.fight else totals
    return sentence(
        "order_is",
        order=[say("with_total", name=names[who], total=totals[who]) for who in order if who in totals],
    )


def _in_short(passage: Passage, entry: Entry, names: Sequence[str]) -> str:
    match lead := passage.lead:
        case Note(who=who) if isinstance(passage.move, HoldBack) and id_of(lead) != "throws_off":
            holder = passage.after.cast[who].status.fighter.held_by
            return sentence("holds_back", name=names[holder], target=names[who])
        case Note() if isinstance(first := passage.events[0], Acted) and isinstance(first.move, Order):
            return telling.deed(first, names)
        case Struck(hit=True):
            way = telling.way_of(lead)
            return sentence(f"hits.{way}", name=names[lead.who], target=names[lead.target], attack=lead.name)
        case Struck():
            return sentence("attempt_alone", attempt=telling.strikes(lead, names))
        case Rolled(purpose=Purpose.REGENERATION) if lead.successes:
            return sentence("regenerates", name=names[lead.who])
        case Stirred():
            return telling.stirring(lead, names)
        case Note(effect=Effect() as effect) if id_of(lead) == "afflicted":
            return sentence(f"affected.{_way_affected(effect)}", name=names[lead.who], effect=effect.name)
        case Note(text=Message() as said) if f"in_short.{said.id}" in TEMPLATES:
            return log.note_text(replace(lead, text=say(f"in_short.{said.id}", **said.args)), passage.before)
        case Note():
            return telling.note(lead, passage.before, names)
        case Acted(move=UsePower(item=key)) if item := passage.before.cast[lead.who].sheet.items.get(key):
            return telling.deed(replace(lead, name=item.title), names)
        case Acted() if deed := telling.deed(lead, names):
            return deed
    if isinstance(entry.label, str) and lead is None and passage.roll(Purpose.RAGE_SPENT):
        return sentence("attempt_alone", attempt=entry.label)
    if roll := next((each for each in passage.rolls if each.purpose is not Purpose.RAGE_SPENT), None):
        return sentence("attempt_alone", attempt=telling.attempt(roll, names[roll.who]))
    return sentence("does.other", name=names[lead.who], move=lead.name) if isinstance(lead, Acted) else ""


def _way_affected(effect: Effect) -> str:
    gained = {modifier.on for modifier in effect.modifiers if gains.is_at_once(modifier)}
    if not gained.isdisjoint(gains.DAMAGE_GAINS):
        return "hurt"
    return "other" if gained.isdisjoint(gains.HEALING_GAINS) else "healed"


def _came_to_nothing(passage: Passage, entry: Entry, after: State) -> bool:
    lead = passage.lead
    if isinstance(lead, Acted):
        return isinstance(lead.move, BLOWS)  # the blow has a row of its own, once any defence is chosen
    if isinstance(lead, Note):
        theirs = {id_of(note) for note in entry.notes if note.who == lead.who}
        return id_of(lead) == "waits" or not theirs.isdisjoint(_OVERTAKEN_BY.get(id_of(lead), ()))
    if isinstance(lead, Stirred) or (lead is None and passage.roll(Purpose.RAGE_GAINED)):
        stirs = any(old.rage != new.rage for _, old, new in telling.changed(passage))
        return not (stirs or any(map(is_bestial, passage.rolls)))
    if isinstance(lead, Rolled) and lead.purpose is Purpose.RAGE_ROLL:
        if lead.verdict:
            return lead.verdict is Verdict.IN_CONTROL
        was, now = (state.cast[lead.who].status for state in (passage.before, after))
        return was.frenzy is now.frenzy and not after.table.question
    return (
        isinstance(lead, Rolled)
        and lead.purpose in (Purpose.REGENERATION, Purpose.WAKING)
        and not lead.successes
    )
