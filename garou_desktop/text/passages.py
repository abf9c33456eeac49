"""Splits a beat of a fight into the things that happened in it, each with its own dice and changes."""

from dataclasses import dataclass, field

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
from garou_desktop.core.fold import fold
from garou_desktop.core.messages import Message
from garou_desktop.core.moves import Attacking, Crush, EasePain, Move, TakeTheBlow, Taunt, UsePower, target_of
from garou_desktop.core.state import State
from garou_desktop.core.terms import Purpose

BLOWS = Attacking | Crush
# No note tells these moves. Any other is told by the first that its maker gets, such as "Thug stands up."
_MOVES_WITH_NO_NOTE = BLOWS | UsePower | Taunt | EasePain | TakeTheBlow
# Rolls that are a thing of their own, where any other is a part of whatever is being done.
_OWN_ROLLS = (
    Purpose.REMAINING_ACTIVE,
    Purpose.OVER_THE_KILL,
    Purpose.REGENERATION,
    Purpose.WAKING,
)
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
)
BESTIAL = ("bestial_when_spent", "bestial_when_gained")
_ASIDES = (*BESTIAL, "effects_ended")  # these come in the middle of a deed, and are not about it
_BEFORE_THEIR_CHANGES = ("afflicted", "falls_due")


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


class _Splitter:
    def __init__(self, entry: Entry, before: State) -> None:
        self.passages: list[Passage] = []
        self._state, self._has_a_blow = before, bool(entry.all_of(Struck))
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
            case Declared():
                return self._place_declaration(event)
            case Rolled():
                return self._place_roll(event)
            case Note():
                return self._place_note(event)
            case Struck():
                blow = next((each for each in reversed(self.passages) if each.roll(Purpose.ATTACK)), None)
                blow, self._deed = blow or self._deed or self._begin(), None
                blow.lead = event
                return blow
        return self._deed or self._begin_deed()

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
        if roll.purpose in (Purpose.OCCULT_LORE, Purpose.PICKING_A_QUARRY):
            return self._begin_deed()  # a note will say what came of it
        return deed or self._begin_deed()

    def _place_note(self, note: Note) -> Passage:
        deed, id = self._deed, id_of(note)
        if id in _BEFORE_THEIR_CHANGES and not self._has_a_blow:
            return self._begin_deed(note)
        if deed and id in _SMALL_PRINT:
            return deed
        if deed and id and id not in _ASIDES and self._waits_for(deed, note):
            deed.lead = note
            return deed
        return self._begin(note)

    def _waits_for(self, deed: Passage, note: Note) -> bool:
        """Whether this is the note that says what a passage is about."""
        if isinstance(deed.lead, Acted):
            return deed.lead.who == note.who and not isinstance(deed.lead.move, _MOVES_WITH_NO_NOTE)
        strikes = self._has_a_blow and not any(isinstance(each.lead, Struck) for each in self.passages)
        is_theirs = any(getattr(event, "who", None) == note.who for event in deed.events)
        return deed.lead is None and is_theirs and not strikes


def passages(entry: Entry, before: State) -> list[Passage]:
    """In the order in which they began. Every event of the entry is in just one."""
    return _Splitter(entry, before).passages
