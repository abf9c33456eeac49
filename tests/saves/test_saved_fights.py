"""Fights saved by each format, which are never regenerated. Every one must go on where it stopped."""

import json
from pathlib import Path

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Chose, Declared, Rolled, Stirred
from garou_desktop.core.ground import Goal, Ground, Side, Stakes
from garou_desktop.core.limits import MAX_COMBATANTS
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Command,
    Order,
    Strike,
    TakeTheBlow,
    UseOtherSenses,
)
from garou_desktop.core.terms import Form, ShiftBy
from garou_desktop.practice import fight, resuming
from garou_desktop.storage.codec import Codec, Unreadable
from garou_desktop.text import log
from garou_desktop.text.names import short_names
from garou_desktop.text.wording import sentence
from tests.fights import PracticeFight, suggestion
from tests.play import id_of
from tests.rules.telling import as_read, unworded

BY_FORMAT = {3: "v3_fight", 4: "v4", 5: "v5_fight", 6: "v6_fight", 7: "v7_fight", 8: "v8", 9: "v9"}


def saved(name):
    return Path(__file__).with_name(f"{name}.garou").read_bytes()


def resumed(data):
    journal = Codec().decode(data)
    resuming.check(journal)
    bout = PracticeFight(journal.state)
    bout.journal = journal
    return bout


@pytest.mark.parametrize(("version", "name"), BY_FORMAT.items())
def test_a_saved_fight_plays_to_its_end_and_is_saved_again(version, name):
    assert json.loads(saved(name))["version"] == version
    bout, dice = resumed(saved(name)), RandomDice(1)
    assert bout.result is None
    while not bout.result:
        bout.beat(suggestion(bout.state), dice)
    again = resumed(Codec().encode(bout.journal)).journal
    assert (again.states, as_read(again)) == (bout.journal.states, as_read(bout.journal))
    assert not list(unworded(again.entries))


def test_the_intents_of_v3_are_told_as_any_others():
    bout = resumed(saved("v3"))
    declared = bout.events(Declared)
    assert [(each.who, each.name, each.move) for each in declared] == [
        (2, "Heavy pistol", Strike(0, "1")),
        (0, "Claw", Strike(1, "claw")),
        (1, "Sword", Strike(0, "1")),
    ]
    assert log.declaration(declared[1], short_names(bout.state)) == sentence(
        "declares.attack", names=["Runa"], count=1, move="Claw", target="Brute"
    )


def test_a_wound_that_waited_in_a_classic_fight_of_v7_gives_no_rage():
    bout = resumed(saved("v7_fight"))
    assert (bout.state.table.fight.agenda[-1].trigger, bout.status().rage) == ("wounded", 4)
    beat = bout.beat(fight.Proceed(), RandomDice(1))
    assert (beat.all_of(Stirred), bout.status().rage) == ((), 4)


def test_v8_keeps_its_choices_its_figures_and_the_reasons_for_its_rolls():
    bout = resumed(saved("v8"))
    assert (bout.state.table.fight.encounter, bout.state.table.turn) == ("fomori", 2)
    assert [bout.fighter(who).look for who in range(4)] == [None, None, "brute", "spitter"]
    assert bout.fighter(1).tactic == "coach"
    assert bout.events(Chose) == [
        Chose(CloseIn(3), (ChangeForm(Form.CRINOS, ShiftBy.RAGE), BuyRageAction())),
        Chose(TakeTheBlow()),
        Chose(answer="crinos"),
        Chose(Strike(1, "bite")),
        Chose(Strike(3, "claw", specialty=True)),
    ]
    (claw,) = (roll for roll in bout.events(Rolled) if roll.specialties)
    moved = [(id_of(part.name), part.amount) for part in claw.difficulty_parts]
    assert (claw.specialties, claw.difficulty, moved) == (
        ("Grappling",),
        3,
        [("target_stunned", -2), ("flank", -1)],
    )


def test_v9_keeps_its_ground_its_goal_its_orders_and_a_newcomer():
    bout = resumed(saved("v9"))
    setting, cast = bout.state.table.fight, bout.state.cast
    assert setting.ground == Ground("quarry", (6,), dark=True, ambush=Side.FOES)
    assert (setting.stakes, setting.by_hand, setting.refereed) == (Stakes(Goal.HOLD_OUT, 6), (0, 4), True)
    assert [(each.sheet.creature, each.sheet.fuel, each.status.fuel_spent) for each in cast[3:]] == [
        ("vampire", 12, 2),
        ("spirit", 20, 0),
    ]
    assert (bout.fighter(2).style, bout.fighter(2).cover) == ("skirmisher", "wall")
    assert bout.events(Chose) == [Chose(UseOtherSenses(), (Order(Command.ATTACK, 3),))]
    assert bout.fighter(1).order == Order(Command.ATTACK, 3)


CLAW = {"kind": "strike", "target": 2, "attack": "claw"}
NO_SUCH_MANOEUVRE = {"kind": "manoeuvre", "target": 2, "manoeuvre": "cartwheel"}


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"move": CLAW | {"target": 5}}, "character 5"),
        ({"move": CLAW, "first": [{"kind": "use_power", "item": "1", "target": -2}]}, "character -2"),
        ({"move": CLAW, "who": 5}, "character 5"),
        ({"move": {"kind": "dance"}}, "dance"),
        ({"move": CLAW, "first": [{"kind": "use_power", "item": "gone"}]}, "names something unknown"),
        (
            {"move": {"kind": "split_pool", "first": CLAW, "second": NO_SUCH_MANOEUVRE}},
            "names something unknown",
        ),
        (
            {"move": {"kind": "split_pool", "first": CLAW, "second": CLAW, "third": NO_SUCH_MANOEUVRE}},
            "names something unknown",
        ),
        (
            {"move": {"kind": "split_pool", "first": CLAW, "second": CLAW, "third": CLAW | {"target": 9}}},
            "character 9",
        ),
        ({"move": {"kind": "order", "command": "attack", "to": 6}}, "character 6"),
        ({"move": {"kind": "order", "command": "attack", "target": 7}}, "character 7"),
        ({"move": {"kind": "harry", "target": -1}}, "character -1"),
        ({"move": {"kind": "hold_back", "target": 8}}, "character 8"),
        ({}, "neither a plan nor an answer"),
        ({"move": CLAW, "answer": "yes"}, "neither a plan nor an answer"),
    ],
)
def test_a_damaged_choice_is_refused_with_its_cause(choice, cause):
    document = json.loads(saved("v8"))
    document["entries"][-1]["events"].append({"is": "chose", **choice})
    with pytest.raises(Unreadable, match=cause):
        resumed(json.dumps(document).encode())


JOINS = {"is": "joined", "character": {}}


def joins_as(**fighter):
    return JOINS | {"character": {"status": {"fighter": fighter}}}


def with_an_entry(name, events):
    document = json.loads(saved(name))
    document["entries"].append(document["entries"][-1] | {"events": events})
    return json.dumps(document | {"cursor": len(document["entries"])}).encode()


def test_a_cast_grows_as_far_as_the_limit():
    cast = len(resumed(saved("v8")).state.cast)
    full = resumed(with_an_entry("v8", [JOINS] * (MAX_COMBATANTS - cast)))
    assert len(full.state.cast) == MAX_COMBATANTS
    with pytest.raises(Unreadable, match=f"limit of {MAX_COMBATANTS} combatants"):
        resumed(with_an_entry("v8", [JOINS] * (MAX_COMBATANTS - cast + 1)))


@pytest.mark.parametrize(
    ("name", "events", "cause"),
    [
        ("v1", [JOINS], "there is none"),
        ("v8", [{"is": "note", "text": "", "who": 5}, JOINS], "character 5"),
        ("v8", [joins_as(held_by=9)], "character 9"),
        ("v8", [joins_as(order={"kind": "order", "command": "heal", "target": 9})], "character 9"),
        ("v8", [JOINS, {"is": "rolled", "label": "", "faces": [1]}], "in the middle of a beat"),
        ("v8", [{"is": "table", "values": {"fight": {"by_hand": [0, 9]}}}], "character 9"),
    ],
)
def test_a_damaged_newcomer_or_list_of_hands_is_refused_with_its_cause(name, events, cause):
    with pytest.raises(Unreadable, match=cause):
        resumed(with_an_entry(name, events))
