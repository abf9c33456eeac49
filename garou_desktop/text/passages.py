"""Splits a beat of a fight into the things that happened in it, each with its own dice and changes."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from garou_desktop.core.draft import view
from garou_desktop.core.events import (
    Acted,
    Chose,
    Declared,
    Entry,
    Event,
    Note,
    Rolled,
    Setting,
    Stirred,
    Struck,
    TableSet,
)
from garou_desktop.core.fight import Fight, Phase
from garou_desktop.core.fold import fold
from garou_desktop.core.messages import Message
from garou_desktop.core.moves import (
    Attacking,
    Crush,
    EasePain,
    FireMode,
    Harry,
    HoldBack,
    Move,
    Strike,
    TakeTheBlow,
    Taunt,
    UsePower,
    target_of,
)
from garou_desktop.core.state import State
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.character.manoeuvres import CRUSH
from garou_desktop.rules.combat.moves import choosing

BLOWS = Attacking | Crush
BY_A_POWER = "power"  # stands for the attack in the lead of a wound that no blow did
# No note tells these moves. Any other is told by the first that its maker gets, such as "Thug stands up."
_MOVES_WITH_NO_NOTE = BLOWS | UsePower | Taunt | EasePain | TakeTheBlow
_TOLD_OF_THEIR_TARGET = Harry | HoldBack
# Rolls that are a thing of their own, where any other is a part of whatever is being done.
_OWN_ROLLS = (
    Purpose.REMAINING_ACTIVE,
    Purpose.OVER_THE_KILL,
    Purpose.REGENERATION,
    Purpose.WAKING,
    Purpose.NOTICING,
)
# Rolls of which a note will say what came.
_ROLLS_BEFORE_A_NOTE = (Purpose.OCCULT_LORE, Purpose.PICKING_A_QUARRY, Purpose.SNEAKING)
# Notes, by the ids of their messages.
_SMALL_PRINT = (
    "no_soak",
    "no_damage_dice",
    "tokens_stop",
    "lone_rage_is_free",
    "rage_track_is_full",
    "item_used",
    "user_gets",
    "user_gets_lasting",
    "others_get",
    "others_get_lasting",
    "others_may_resist",
    "lingers",
    "talen_kept",
    "talen_used_up",
    "half_gets_through",
    "hide_is_torn",
    "hide_holds",
    "is_savaged",
    "turned_aside",
    "cannot_be_hit",
)
BESTIAL = ("bestial_when_spent", "bestial_when_gained")
_ASIDES = (*BESTIAL, "effects_ended")  # these come in the middle of a deed, and are not about it
RECEPTIONS = ("afflicted", "shrugs_it_off")  # how someone took a power, before any changes that it made


def id_of(note: Note) -> str:
    """Without its variant, as in "enters_frenzy". A note from an older file has none."""
    return note.text.id.partition(".")[0] if isinstance(note.text, Message) else ""


@dataclass
class Passage:
    """One thing that happened. `lead` is the event that says what, if any does."""

    before: State
    after: State
    lead: Event | None = None
    events: list[Event] = field(default_factory=list)

    @property
    def rolls(self) -> list[Rolled]:
        return [event for event in self.events if isinstance(event, Rolled)]

    @property
    def move(self) -> Move | None:
        return next((event.move for event in self.events if isinstance(event, Acted)), None)

    def roll(self, purpose: Purpose) -> Rolled | None:
        return next((roll for roll in self.rolls if roll.purpose is purpose), None)

    def note(self, *ids: str) -> Note | None:
        return next((each for each in self.events if isinstance(each, Note) and id_of(each) in ids), None)


def _leads_up_to(passage: Passage, struck: Struck) -> bool:
    """Whether it has the roll to hit, or else the note of the effect that did the wound."""
    note = passage.note("afflicted")
    is_its_effect = note and note.effect and (note.who, note.effect.source) == (struck.target, struck.attack)
    return bool(passage.roll(Purpose.ATTACK) or is_its_effect) and not isinstance(passage.lead, Struck)


class _Splitter:
    def __init__(self, entry: Entry, before: State) -> None:
        self.passages: list[Passage] = []
        self._state, self._has_a_blow = before, bool(entry.all_of(Struck))
        self._has_a_power = any(isinstance(acted.move, UsePower) for acted in entry.all_of(Acted))
        self._deed: Passage | None = None  # the one that dice and changes belong to
        for event in entry.events:
            self._place(event).events.append(event)
            if isinstance(event, Setting) and self._deed:
                self._state = self._deed.after = fold(self._state, (event,))

    def _begin(self, lead: Event | None = None) -> Passage:
        self.passages.append(Passage(self._state, self._state, lead))
        return self.passages[-1]

    def _begin_deed(self, lead: Event | None = None) -> Passage:
        self._deed = self._begin(lead)
        return self._deed

    def _place(self, event: Event) -> Passage:
        match event:
            case Acted(move=TakeTheBlow()) if self._has_a_blow:
                pass
            case Acted() | Stirred():
                return self._begin_deed(event)
            case Chose():
                return self._begin_deed()
            case TableSet() if "turn" in event.values:
                self._deed = None
            case TableSet() if event.values.get("question") and self._deed and self._deed.note(*RECEPTIONS):
                self._deed = None  # what is paid next is for the answer
            case Declared():
                return self._place_declaration(event)
            case Rolled():
                return self._place_roll(event)
            case Note():
                return self._place_note(event)
            case Struck():
                return self._place_blow(event)
        return self._deed or self._begin_deed()

    def _place_blow(self, struck: Struck) -> Passage:
        """A called shot, a burst or a shot after reloading goes by the name of the whole move."""
        begun = (each for each in reversed(self.passages) if _leads_up_to(each, struck))
        blow, self._deed = next(begun, None) or self._deed or self._begin(), None
        move = self._move_behind(struck)
        if not blow.roll(Purpose.ATTACK) and struck.attack != CRUSH.id:
            struck = replace(struck, attack=BY_A_POWER)
        elif isinstance(move, Strike) and (move.spot or move.reloading or move.fire is not FireMode.SINGLE):
            struck = replace(struck, attack="", name=choosing.name_of(view(blow.before, struck.who), move))
        blow.lead = struck
        return blow

    def _move_behind(self, struck: Struck) -> Move | None:
        """It was made in this beat, or else it waited on the agenda while a defence was chosen."""
        fight = self.passages[0].before.table.fight or Fight()
        moves = [step.move for step in fight.agenda if (step.phase, step.who) == (Phase.BLOW, struck.who)]
        acts = (event for each in self.passages for event in each.events if isinstance(event, Acted))
        return next(reversed([*moves, *(act.move for act in acts if act.who == struck.who)]), None)

    def _place_declaration(self, declared: Declared) -> Passage:
        """Those who declare the same share a passage."""

        def what(each: Declared) -> object:
            return type(each.move), target_of(each.move), each.name

        self._deed = None
        for passage in self.passages:
            if isinstance(passage.lead, Declared) and what(passage.lead) == what(declared):
                return passage
        return self._begin(declared)

    def _place_roll(self, roll: Rolled) -> Passage:
        deed = self._deed
        if roll.purpose is Purpose.INITIATIVE:
            return next((each for each in self.passages if each.roll(roll.purpose)), None) or self._begin(
                roll
            )
        if roll.purpose in (Purpose.RAGE_ROLL, Purpose.RAGE_TEST):
            self._deed = None  # what is paid next is for halting the frenzy
            return self._begin(roll)
        if roll.purpose in _OWN_ROLLS:
            return self._begin_deed(roll)
        resists = roll.purpose is Purpose.RESISTING and (
            self._has_a_power and not self._is_aimed_at(roll.who)
        )
        if resists or roll.purpose in _ROLLS_BEFORE_A_NOTE:
            return self._begin_deed()
        return deed or self._begin_deed()

    def _is_aimed_at(self, who: int) -> bool:
        """Whether the deed is a power used on them, of which nothing has yet come."""
        deed = self._deed
        return bool(
            deed
            and isinstance(deed.move, UsePower)
            and deed.move.target == who
            and not deed.note(*RECEPTIONS)
        )

    def _place_reception(self, note: Note) -> Passage:
        """A power and what it does to its target are one thing. Anyone else whom it reaches has their own."""
        deed = self._deed
        if deed and self._is_aimed_at(note.who):
            return deed
        if deed and deed.lead is None and deed.roll(Purpose.RESISTING):
            deed.lead = note
            return deed
        return self._begin_deed(note)

    def _place_note(self, note: Note) -> Passage:
        deed, id = self._deed, id_of(note)
        if id in RECEPTIONS:
            return self._place_reception(note)
        if id == "falls_due" and not self._has_a_blow:
            return self._begin_deed(note)
        if id in _SMALL_PRINT and (deed or self._has_a_blow):
            return deed or self._begin_deed()
        if deed and id and id not in _ASIDES and self._waits_for(deed, note):
            deed.lead = note
            return deed
        return self._begin(note)

    def _waits_for(self, deed: Passage, note: Note) -> bool:
        """Whether this is the note that says what a passage is about."""
        if isinstance(deed.lead, Acted):
            move = deed.lead.move
            about = move.target if isinstance(move, _TOLD_OF_THEIR_TARGET) else deed.lead.who
            return note.who == about and not isinstance(move, _MOVES_WITH_NO_NOTE)
        strikes = self._has_a_blow and not any(isinstance(each.lead, Struck) for each in self.passages)
        is_theirs = any(getattr(event, "who", None) == note.who for event in deed.events)
        return deed.lead is None and is_theirs and not strikes


def passages(entry: Entry, before: State) -> list[Passage]:
    """In the order in which they began. Every event of the entry is in just one."""
    return _Splitter(entry, before).passages
