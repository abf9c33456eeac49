"""What to print, and whom. Imports no Qt."""

from enum import StrEnum, auto
from typing import NamedTuple

from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.language import marked
from garou_desktop.core.state import State


class Unprintable(ValueError):
    """The message says why, and what to do."""


class Paper(StrEnum):
    A4 = auto()
    LETTER = auto()


class Handout(StrEnum):
    """What is printed. Only the sheet has sections, a backup and a fillable form."""

    SHEET = auto()
    CARDS = auto()
    FIGHT = auto()
    ROSTER = auto()
    CHRONICLE = auto()

    @property
    def is_one_sided(self) -> bool:
        """Cards are cut up, and each fight sheet goes to a different player."""
        return self in (Handout.CARDS, Handout.FIGHT)

    @property
    def gets_spare_backs(self) -> bool:
        return self in (Handout.SHEET, Handout.CHRONICLE)


class Section(StrEnum):
    """A part of the sheet that can be printed or left out, in the order of printing."""

    FRONT = auto()
    COMBAT = auto()
    GIFTS = auto()
    GEAR = auto()
    STORY = auto()
    LEDGER = auto()
    RAGE_CARD = auto()

    @property
    def label(self) -> str:
        """In English, as a backup records it. It is shown through `tr`."""
        return _LABELS[self]


_LABELS = {
    Section.FRONT: marked("Front page"),
    Section.COMBAT: marked("Forms and attacks"),
    Section.GIFTS: marked("Gifts and rites"),
    Section.GEAR: marked("Gear, Backgrounds and pack"),
    Section.STORY: marked("Portrait and story"),
    Section.LEDGER: marked("Experience ledger"),
    Section.RAGE_CARD: marked("Rage and frenzy card"),
}
DEFAULT_SECTIONS = frozenset(Section)


class Contents(NamedTuple):
    """The player's own words that a section puts on paper. Every page carries the character's name."""

    fields: tuple[str, ...] = ()  # of `Sheet`
    kinds: tuple[Kind, ...] = ()  # items that it names
    texts: tuple[Kind, ...] = ()  # items whose `text` it prints too


_COMBAT = (Kind.ARMOUR, Kind.SCAR, Kind.DEFORMITY, Kind.ROLL)
_GIFTS = (Kind.GIFT, Kind.RITE)
_GEAR = (Kind.BACKGROUND, Kind.MERIT, Kind.FLAW, Kind.FETISH, Kind.TALEN, Kind.WEAPON, Kind.GEAR, Kind.TOTEM)
CONTENTS = {
    Section.FRONT: Contents(
        ("player", "chronicle", "concept", "nature", "demeanor", "pack", "totem"),
        (Kind.BACKGROUND, Kind.GIFT),
    ),
    Section.COMBAT: Contents(kinds=(*_COMBAT, Kind.WEAPON), texts=_COMBAT),
    Section.GIFTS: Contents(kinds=_GIFTS, texts=_GIFTS),
    Section.GEAR: Contents(("pack", "totem", "tribal_trait"), _GEAR, _GEAR),
    # The chronicle is printed apart, but it is as private as the notes, and leaves a backup with them.
    Section.STORY: Contents(("portrait", "description", "history", "notes", "evenings", "people", "deeds")),
    Section.LEDGER: Contents(("ledger",)),
    Section.RAGE_CARD: Contents(("personal_triggers",)),
}


class Options(NamedTuple):
    paper: Paper = Paper.A4
    sections: frozenset[Section] = DEFAULT_SECTIONS
    empty_boxes: bool = False  # leaves Rage, Gnosis, Willpower, Renown and wounds for a pencil
    scene: int | None = None  # adds this scene's Rage graph and log, for a subject with a journal
    fillable: bool = False  # makes each dot, box and line of an exported sheet a form field
    handout: Handout = Handout.SHEET
    spare_backs: bool = True  # in a pack, evens up each character's pages, for printing on both sides


class Subject(NamedTuple):
    state: State
    journal: Journal | None = None
    blank: bool = False  # takes only the rules in force from `state`
