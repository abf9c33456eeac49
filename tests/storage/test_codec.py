import json
from enum import Enum
from functools import partial
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from garou_desktop.core.chronicle import DeedRow, Evening, Person
from garou_desktop.core.events import (
    Acted,
    Chose,
    Declared,
    DeedSet,
    Entry,
    EveningSet,
    Event,
    ItemSet,
    Joined,
    LedgerSet,
    Note,
    Part,
    PersonSet,
    Prose,
    Retyped,
    Rolled,
    SheetSet,
    StatusSet,
    Stirred,
    Struck,
    TableSet,
    TraitSet,
)
from garou_desktop.core.fight import Delirium, Fight, Fighter, Look, Out, Phase, Result, Step
from garou_desktop.core.ground import Cover, Ground, Side, Stakes
from garou_desktop.core.house_rules import Budgets, HouseRules, Trigger
from garou_desktop.core.items import Item, Kind, Needs, RiteKind, SavedRoll, Weapon
from garou_desktop.core.journal import Journal
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Effect, Lasts, Modifier, Sky
from garou_desktop.core.moves import (
    Abort,
    AbortBy,
    ChangeForm,
    CloseIn,
    Command,
    Crush,
    Defend,
    Harry,
    HoldBack,
    Manoeuvre,
    Move,
    Order,
    Ready,
    SplitPool,
    Spot,
    Strike,
    TakeCover,
    Taunt,
    UsePower,
)
from garou_desktop.core.sheet import Creation, LedgerRow, Sheet, Trait, TribalTrait
from garou_desktop.core.splices import Splice
from garou_desktop.core.state import Character, Extended, Question, State, Status, Table
from garou_desktop.core.terms import (
    Ask,
    Auspice,
    Breed,
    Cause,
    Creature,
    Damage,
    Defence,
    Form,
    Frenzy,
    Group,
    ShiftBy,
    Verdict,
)
from garou_desktop.core.uses import Answers, Asked, Carrier, Choose, Tier, Use
from garou_desktop.exchange.summary import restore, summarise
from garou_desktop.storage.codec import Codec
from tests.play import NOW, given

TEXT = 'Þóra "狼" 🐺 <b>\\\r\n\t\u2028'


def other_than(value):
    if isinstance(value, Enum):
        return next(member for member in type(value) if member is not value)
    if isinstance(value, msgspec.Struct):
        return filled(type(value))
    if isinstance(value, bool):
        return not value
    return value + (1 if isinstance(value, int) else TEXT)


def filled(record, **given):
    """No field keeps its default. A new field that isn't a plain value fails here until it is given."""
    optional = [field.name for field in msgspec.structs.fields(record()) if not field.required]
    values = {f: other_than(getattr(record(), f)) for f in optional if f not in given}
    return replace(record(), **values, **given)


MODIFIER = filled(
    partial(Modifier, Change.DOTS, TEXT),
    forms=(Form.HISPO,),
    but=(TEXT,),
    moon=Sky.OWN_MOON,
    lasts=Lasts.DAYS,
)
USE = filled(
    Use,
    forms=(Form.LUPUS,),
    moon=Sky.FULL_MOON,
    asks=Asked(TEXT, TEXT, 4),
    choose=Choose.GEAR,
    answers=Answers.ARMED,
    only_on=(Creature.SPIRIT,),
    not_on=(Creature.VAMPIRE,),
    rides_on=tuple(Carrier),
    pool=("wits", TEXT),
    difficulty="target.wits + 3",
    tiers=(Tier(2, TEXT),),
    resisted_by=(TEXT,),
    modifiers=(MODIFIER,),
)
ITEM = filled(
    partial(Item, Kind.GIFT),
    sources=(TEXT,),
    modifiers=(MODIFIER,),
    uses=(USE,),
    needs=filled(Needs, breeds=(Breed.METIS,), auspices=(Auspice.THEURGE,)),
    rite=RiteKind.CAERN,
    weapon=filled(Weapon),
    roll=SavedRoll(("wits",), 7, True, True, 2, TEXT, TEXT, 6, TEXT),
    pinned=False,
)
ROW = LedgerRow(NOW.date(), TEXT, -8, "1")
EVENING, PERSON = filled(partial(Evening, NOW.date())), filled(partial(Person, NOW.date()))
DEED = filled(partial(DeedRow, NOW.date(), TEXT))
HOUSE = filled(
    HouseRules,
    budgets=filled(Budgets, attributes=(8, 5, 3), abilities=(13, 9, 6)),
    rage_roll_modifiers=False,
    triggers=(Trigger("own", TEXT, 2, 1),),
    health_boxes=(0, 2, 1, 1, 1, 1, 1),
)
SHEET = filled(
    Sheet,
    traits={"brawl": Trait(4, TEXT), "wits": Trait(0), "own": Trait(2, TEXT, TEXT, Group.SKILLS)},
    portrait=bytes(range(256)),
    items={"7": ITEM, "2": Item(Kind.GEAR)},
    ledger={"1": ROW},
    evenings={"1": EVENING},
    people={"1": PERSON},
    deeds={"1": DEED},
    creation=Creation(TEXT, (Group.MENTAL,), (Group.SKILLS,)),
    personal_triggers=(TEXT, ""),
    tribal_trait=filled(TribalTrait, modifiers=(Modifier(Change.DOTS, "wits", -1, (Form.HISPO,)),)),
    house_rules=HOUSE,
)
MESSAGE = say(TEXT, number=-3, chance=0.25, text=TEXT, inner=say("a", b=1), several=[TEXT, say("b")])
STRIKE = filled(partial(Strike, 1, TEXT), spot=Spot.HAND)
ORDER = Order(Command.HEAL, 0, 1)
DEFEND = filled(partial(Defend, Defence.BLOCK))
WITH_FIELDS = (
    STRIKE,
    DEFEND,
    filled(partial(Manoeuvre, 1, TEXT)),
    filled(partial(Abort, Defence.PARRY, AbortBy.ROLL)),
    filled(partial(SplitPool, STRIKE, DEFEND), third=STRIKE),
    ORDER,
    Harry(1),
    HoldBack(1),
    filled(partial(TakeCover, -3)),
    filled(partial(UsePower, TEXT)),
    Crush(1),
    Taunt(1),
    CloseIn(1),
    Ready(TEXT),
    ChangeForm(Form.HISPO, ShiftBy.RAGE),
)
MOVES = (*WITH_FIELDS, *(kind() for kind in get_args(Move) if not kind.__struct_fields__))
EFFECT = Effect(TEXT, TEXT, (MODIFIER,), Lasts.TURNS, 2, "7")
STATUS = filled(
    Status,
    fighter=filled(
        Fighter,
        look=Look.BEAR,
        cover=Cover.HEAD_ONLY,
        order=ORDER,
        pack_tactics=(TEXT,),
        out=Out.FLED,
        delirium=Delirium.AFRAID,
        fired={"7": 2},
        dropped=("7",),
        plan=(STRIKE, DEFEND),
        set_upon_by=(1,),
        free_uses=("7",),
    ),
    fallen_to=Damage.LETHAL,
    effects=(EFFECT,),
    due=(EFFECT,),
    situations=(TEXT,),
    extended=Extended(("wits", TEXT), TEXT, 9, 3, 2),
    initiative=12,
    used_this_scene=("7",),
)
STEP = Step(Phase.DEFENCE, 1, 0, STRIKE, TEXT, Cause.FEAR, EFFECT)
FIGHT = filled(
    Fight,
    name=MESSAGE,
    agenda=(STEP,),
    order=(1, 0),
    result=Result.FLED,
    player=0,
    ground=filled(Ground, cover=(-2, 30), ambush=Side.FOES),
    stakes=filled(Stakes),
    night=(TEXT,),
    by_hand=(0, 1),
)
TABLE = filled(Table, question=Question(Ask.HALT_FRENZY, 3, MESSAGE, 1, Frenzy.FOX, True), fight=FIGHT)
FULL = State((Character(SHEET, STATUS), Character()), TABLE)
EVENTS = (
    SheetSet(msgspec.structs.asdict(SHEET), 1),
    StatusSet(msgspec.structs.asdict(STATUS), 1),
    TableSet(msgspec.structs.asdict(replace(TABLE, question=None))),
    TraitSet("occult", Trait(2, TEXT), 1),
    TraitSet("brawl", None),
    ItemSet("3", ITEM, 1),
    Retyped(Prose.ITEM, (Splice(1, 2, TEXT),), "3", 1),
    ItemSet("2", None),
    LedgerSet("2", ROW, 1),
    LedgerSet("3", replace(ROW, text=MESSAGE), 1),
    LedgerSet("1", None),
    EveningSet("2", msgspec.structs.asdict(EVENING), 1),
    Retyped(Prose.EVENING, (Splice(1, 2, TEXT),), "2", 1),
    EveningSet("1", None),
    PersonSet("2", msgspec.structs.asdict(PERSON), 1),
    Retyped(Prose.PERSON, (Splice(1, 2, TEXT),), "2", 1),
    PersonSet("1", None),
    DeedSet("2", replace(DEED, text=MESSAGE), 1),
    DeedSet("1", None),
    filled(
        partial(Rolled, MESSAGE, (1, 10)),
        parts=(Part(TEXT, -2), Part(MESSAGE, 1, TEXT)),
        verdict=Verdict.TOTAL,
        difficulty_parts=(Part(MESSAGE, -2),),
        specialties=(TEXT,),
    ),
    Note(TEXT, "F1", 1),
    Note(MESSAGE, "F1", 1, 0, EFFECT),
    Stirred(TEXT, MESSAGE, 1),
    *(Declared(move, MESSAGE, TEXT, 1) for move in MOVES),
    Acted(STRIKE, MESSAGE, 1),
    Chose(STRIKE, MOVES, who=1),
    Chose(answer=TEXT),
    filled(partial(Struck, 0, TEXT, TEXT), kind=Damage.LETHAL),
    TableSet({"fight": replace(FIGHT, player=1)}),
    Joined(Character(SHEET, STATUS)),
)


def contents(journal):
    return journal.states, journal.entries, journal.cursor


def note(text):
    return Entry(NOW, text, (Note(text),))


@pytest.fixture
def journal():
    journal = Journal(FULL, [Entry(NOW, TEXT, (event,)) for event in EVENTS])
    journal.move_to(4)
    return journal


def test_every_field_and_event_survives(journal):
    assert (set(map(type, EVENTS)), set(map(type, MOVES))) == (set(get_args(Event)), set(get_args(Move)))
    assert contents(Codec().decode(Codec().encode(journal))) == contents(journal)


def test_every_field_of_the_sheet_and_status_comes_back_from_show():
    shown = json.loads(json.dumps(summarise(FULL)))
    back = restore(shown)
    assert replace(back.hero.sheet, traits=SHEET.traits) == SHEET
    assert back.hero.status == replace(STATUS, fighter=Fighter())
    assert SHEET.traits.items() <= back.hero.sheet.traits.items()
    assert summarise(State((Character(back.hero.sheet, STATUS),), TABLE)) == summarise(FULL)
    assert shown["conditions"]["fighter"].keys() == set(Fighter.__struct_fields__)
    assert back.table == replace(TABLE, question=None, questions_asked=0, fight=None)


def test_show_prints_no_fight_fields_for_an_ordinary_character():
    shown = summarise(given())
    assert "creature" not in shown
    assert "fighter" not in shown["conditions"]


def test_rows_added_to_show_by_hand_are_all_kept():
    rows = [{"name": "New"}, {"name": "Old", "id": "1"}, {"name": "Copy", "id": "1"}]
    items = restore({"gifts": rows}).hero.sheet.items
    assert {id: item.name for id, item in items.items()} == {"2": "New", "1": "Old", "3": "Copy"}
    with pytest.raises(msgspec.ValidationError, match="gifts"):
        restore({"gifts": "Razor Claws"})


def test_rage_above_its_dots_is_still_there_on_reopening():
    hero = Codec().decode(Codec().encode(Journal(given(permanent_rage=3, rage=5)))).state.hero
    assert (hero.sheet.permanent_rage, hero.status.rage) == (3, 5)


def test_the_file_is_plain_json_with_an_entry_on_each_line(journal):
    data = Codec().encode(journal)
    assert [json.loads(line.rstrip(b",")) for line in data.splitlines()[3:-1]] == json.loads(data)["entries"]


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data,
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: json.dumps(json.loads(data), indent=4, sort_keys=True).replace("\n", "\r\n").encode(),
    ],
    ids=["bom", "crlf", "reformatted"],
)
def test_a_file_saved_by_a_text_editor_opens_and_saves(journal, resave):
    codec = Codec()
    opened = codec.decode(resave(Codec().encode(journal)))
    assert contents(opened) == contents(journal)
    saved = codec.encode(opened)
    assert len(saved.splitlines()) == len(EVENTS) + 4
    assert contents(Codec().decode(saved)) == contents(journal)


def test_fields_that_this_version_ignores_are_saved_again(journal):
    document = json.loads(Codec().encode(journal))
    document["start"]["cast"][0]["sheet"]["sept"] = "Cold Harbour"
    document["entries"][0]["mood"] = "grim"
    codec = Codec()
    assert json.loads(codec.encode(codec.decode(json.dumps(document).encode()))) == document


def test_cached_lines_follow_a_history_that_is_rewritten(journal):
    codec = Codec()
    codec.encode(journal)
    for cursor in (4, 4, 0):
        journal.move_to(cursor)
        journal.append(note(f"Instead of {len(journal.entries)}"))
        assert codec.encode(journal) == Codec().encode(journal)
    assert codec.encode(Journal(State())) == Codec().encode(Journal(State()))


def test_an_entry_that_fails_to_encode_is_never_quietly_left_out():
    codec, journal = Codec(), Journal(State(), [note("half a pair: \ud83d")])
    for _ in range(2):
        with pytest.raises(UnicodeEncodeError):
            codec.encode(journal)
