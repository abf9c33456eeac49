"""Everything that is true at one point of a journal. Derived numbers are never kept here."""

from typing import Annotated

from msgspec import Meta, Struct

from garou_desktop.core.fight import Fight, Fighter
from garou_desktop.core.limits import FEW, Count, ShortText
from garou_desktop.core.messages import ShortWords, Words
from garou_desktop.core.modifiers import Effect
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.terms import Ask, Damage, Form, Frenzy, Moon, Number


class Extended(Struct, frozen=True):
    """An extended roll under way."""

    pool: Annotated[tuple[ShortText, ...], FEW]  # the `Roll.identity` of the rolls that add to it
    label: ShortWords
    goal: Number
    total: Number = 0
    rolls: Number = 0


class Status(Struct, frozen=True, kw_only=True, gc=False):
    """What is written on a character sheet in pencil."""

    rage: Number = 5
    willpower: Number = 3
    gnosis: Number = 1
    form: Form = Form.HOMID
    frenzy: Frenzy = Frenzy.NONE
    bashing: Number = 0
    lethal: Number = 0
    aggravated: Number = 0
    soak_tokens: Number = 0
    fuel_spent: Number = 0  # Essence or Blood
    stunned_turns: Number = 0  # this turn counts as one
    fallen_to: Damage | None = None
    standing: bool = False  # up and fighting, though the health track is full
    dead: bool = False
    next_turn_lost: bool = False
    silver_carried: Number = 0  # besides that of the items on the sheet
    glory: Number = 0
    honor: Number = 0
    wisdom: Number = 0
    effects: Annotated[tuple[Effect, ...], FEW] = ()
    due: Annotated[tuple[Effect, ...], FEW] = ()  # waiting for an open question to be answered
    situations: Annotated[tuple[ShortText, ...], FEW] = ()  # those of the modifiers' situations that hold now
    extended: Extended | None = None
    fighter: Fighter = Fighter()  # but for the rounds fired, only a practice fight uses this

    # Until the next rest.
    silver_put_away: Number = 0
    regeneration_stopped: bool = False
    meditated: bool = False

    # Until the scene ends.
    asked_to_remain: bool = False
    initiative: Number | None = None
    used_this_scene: Annotated[tuple[ShortText, ...], FEW] = ()  # ids of items

    # Until the turn ends.
    acted: bool = False
    actions_used: Number = 0  # the table's count, which refuses nothing (T4)
    turn_lost: bool = False
    rage_spent: Number = 0
    extra_actions: Number = 0
    pain_ignored: Number = 0
    used_rage: bool = False
    used_gnosis: bool = False
    bought_success: bool = False
    frenzy_just_began: bool = False
    tried_to_calm: bool = False
    picked_target: bool = False
    tried_to_regenerate: bool = False
    fed_by_a_wound: bool = False  # what waits for the turn's first wound has come
    suggested_trigger: ShortText = ""


# The fields of a status that pools and other derived numbers are made from.
BODY = frozenset({
    "form", "frenzy", "effects", "situations", "rage", "willpower", "bashing", "lethal", "aggravated",
    "pain_ignored", "extra_actions", "fallen_to", "standing", "dead", "fuel_spent",
})  # fmt: skip


class Character(Struct, frozen=True, gc=False):
    sheet: Sheet = Sheet()
    status: Status = Status()


class Question(Struct, frozen=True, omit_defaults=True):
    ask: Ask
    number: Count  # an answer names this, so it can't land on a later question
    text: Words
    who: int = 0
    frenzy: Frenzy = Frenzy.NONE  # the frenzy at stake, if any
    stuns: bool = False  # the hit at stake stuns, unless the answer prevents it
    effect: Effect | None = None  # the one at stake


class Table(Struct, frozen=True, kw_only=True, gc=False):
    """What everyone at the table shares."""

    moon: Moon = Moon.HALF
    scene: Count = 1
    turn: Count = 1
    in_fight: bool = False  # at the table, since initiative was rolled (T10)
    question: Question | None = None
    questions_asked: Count = 0
    fight: Fight | None = None  # a practice fight


class State(Struct, frozen=True, gc=False):
    cast: Annotated[tuple[Character, ...], Meta(min_length=1)] = (Character(),)
    table: Table = Table()

    @property
    def player(self) -> int:
        """The place in the cast of the player's own character."""
        return self.table.fight.player if self.table.fight else 0

    @property
    def hero(self) -> Character:
        """The player's own character."""
        return self.cast[self.player]
