"""Files and output of the last release with format 3, which went by names and sentences.

That release wrote `v3_*.garou`, and its `garou show` printed `v3_*.shown.json`. Neither is ever regenerated.
"""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from garou_desktop.cli import main
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Declared, Struck
from garou_desktop.core.fight import Fighter
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Defend, Flee, Manoeuvre, SplitPool, Strike, UsePower
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.exchange import importing
from garou_desktop.practice import drills, resuming
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.review import Review, review
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.storage.codec import VERSION, Codec, Unreadable
from garou_desktop.storage.salvage import salvage
from garou_desktop.text import log
from garou_desktop.text.names import short_names
from tests.fights import PracticeFight
from tests.play import Play

HERE = Path(__file__).parent
OLD = ("v1", "v2", "v3", "v3_character", "v3_fight", "v3_drill")
SHOWN = ("v3_character", "v3_fight")


def saved(name):
    return (HERE / f"{name}.garou").read_bytes()


def opened(name):
    return Codec().decode(saved(name))


def contents(journal):
    return journal.states, journal.entries, journal.cursor


def facts(journal, kind):
    return [event for entry in journal.entries for event in entry.all_of(kind)]


def test_names_become_ids_and_a_players_own_words_stay():
    journal = opened("v3_character")
    sheet, status = journal.state.hero.sheet, journal.state.hero.status
    assert (journal.states[0].hero.sheet.tribe, sheet.tribe) == ("get_of_fenris", "bone_gnawers")
    assert [(sheet.items[key].name, sheet.items[key].entry) for key in ("1", "8", "9", "11", "12", "13")] == [
        ("Allies (the dockers)", "allies"),
        ("Axe", "axe"),
        ("Throw line", ""),
        ("City Running", "city_running"),
        ("Sea Legs", ""),
        ("Fangs of Judgment", "fangs_of_judgment"),
    ]
    assert sheet.items["12"].sources == ("homid", "silent_striders", "Harbour spirits")
    assert {each.when for each in sheet.items["13"].uses[0].modifiers} == {"against_the_wyrms_fallen"}
    assert status.situations == ("in_a_city", "on deck")
    assert [(effect.source, effect.modifiers[0].when) for effect in status.effects] == [
        ("gift/resist_pain", ""),
        ("gift/city_running", "in_a_city"),
        ("own/0/12", "on deck"),
    ]


def test_its_effects_work_in_their_situations_and_a_second_use_does_not_add_to_them():
    play = Play(opened("v3_character").state)
    play.do(UseItem("7"))
    assert sorted(effect.item for effect in play.status.effects) == ["11", "12", "7"]
    pool = Roll(("dexterity", "athletics")).build(play.actor)
    assert (pool.dice, pool.scoring.difficulty) == (7, 4)


def test_its_extended_roll_goes_on():
    play = Play(opened("v3_character").state)
    play.do(Roll(("stamina", "primal_urge"), goal=12), 8, 8, 2, 2, 2, 2)
    assert (play.status.extended.total, play.status.extended.rolls) == (6, 2)


@pytest.mark.parametrize("name", OLD)
def test_the_log_has_every_label_note_and_verdict_as_it_was_written(name):
    journal = opened(name)
    for old, entry, before in zip(
        json.loads(saved(name))["entries"], journal.entries, journal.states, strict=False
    ):
        label, *lines = log.lines(entry, before)
        names = ["", *(f"{each}: " for each in short_names(before))]
        notes = [event["text"] for event in old["events"] if event["is"] == "note"]
        rolls = [event for event in old["events"] if event["is"] == "rolled"]
        assert label.text == old["label"]
        for note, line in zip(notes, [each for each in lines if each.kind is log.LineKind.NOTE], strict=True):
            assert line.text.endswith(note) and line.text.removesuffix(note) in names
        for roll, line in zip(rolls, [each for each in lines if each.kind is log.LineKind.ROLL], strict=True):
            assert line.text.endswith(roll.get("verdict", ""))
            assert roll["label"] in line.text or roll["label"] == label.text


def test_a_fight_gains_its_blows_and_the_purposes_of_its_rolls():
    journal = opened("v3_fight")
    assert facts(journal, Struck) == [
        Struck(0, "", "Bone hooks", hit=True, landed=2, who=3),
        Struck(0, "kick", "Kick", hit=True, who=1),
        Struck(1, "claw", "Claw", hit=True, landed=4),
        Struck(0, "", "Bone hooks", who=3),
    ]
    assert {n: [roll.purpose for roll in journal.entries[n].rolls] for n in (1, 6, 8, 9, 16)} == {
        1: ["rage_gained"],
        6: ["attack", "damage", "soak"],
        8: ["rage_roll"],
        9: ["rage_spent"],
        16: ["attack", "defence"],
    }
    assert [(roll.purpose, roll.amount) for roll in journal.entries[18].rolls] == [
        (Purpose.INITIATIVE, total) for total in (15, 9, 9)
    ]


def test_a_fight_gains_its_declarations():
    declared = facts(opened("v3_fight"), Declared)
    assert [(each.name, each.move) for each in declared if each.who == 0] == [
        ("Razor Claws", UsePower("6")),
        ("Claw and dodge", SplitPool(Strike(1, "claw", share=3), Defend(Defence.DODGE, share=2))),
        ("Sweep", Manoeuvre(3, "sweep")),
    ]
    assert [(each.who, each.move) for each in declared[:2]] == [
        (1, Strike(0, "kick", willpower=True)),
        (2, Flee()),
    ]


def test_the_review_has_the_totals_that_the_release_gave():
    remarks = (say("hits_made", hits=1, count=1),)
    assert review(opened("v3_fight")) == Review(say("unfinished"), 3, 4, 2, 1, 0, 1, 0, remarks, None)


def test_the_fight_plays_on_from_its_plans():
    journal = opened("v3_fight")
    resuming.check(journal)
    bout = PracticeFight(journal.state)
    assert [(bout.fighter(who).delirium, bout.fighter(who).out) for who in (1, 2)] == [
        ("attacks_wildly", None),
        ("flees", "fled"),
    ]
    assert [effect.source for effect in bout.status().effects] == ["gift/razor_claws"]
    assert bout.fighter(3).plan == (Strike(0, "1", willpower=True),)
    bout.play(None, {(0, Purpose.ATTACK): 3})
    assert (bout.events(Struck)[0].target, bout.events(Struck)[0].hit) == (3, True)
    *_, last = play_out(bout.state, RandomDice(1))
    assert last.result is not None


def test_a_drill_is_known_by_its_name_and_goes_on_from_its_stage():
    journal = opened("v3_drill")
    assert {state.table.fight.drill for state in journal.states} == {"rage_10"}
    assert journal.states[0].table.fight.agenda[-1].trigger == "fight_begins"
    drill, bout = drills.drills()["rage_10"], PracticeFight(journal.state)
    assert drills.guidance(drill, journal) == (drill.stages[2].text, False)
    journal.append(bout.beat(drills.suggestion(drill, journal), RandomDice(1)))
    assert drills.guidance(drill, journal)[1]


def _records(value):
    """Every entry, event, item, effect and move, and each part of a character."""
    if isinstance(value, dict):
        if value.keys() & {"time", "is", "kind", "sheet", "breed", "rage", "item"}:
            yield value
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _records(each)


@pytest.mark.parametrize("name", OLD)
def test_saving_and_reopening_gives_the_same_journal_and_keeps_unknown_fields(name):
    document, codec = json.loads(saved(name)), Codec()
    records = list(_records(document))
    for number, record in enumerate(records):
        record["mood"] = number
    data = codec.encode(codec.decode(json.dumps(document).encode()))
    again = json.loads(data)
    assert (again["version"], contents(Codec().decode(data))) == (VERSION, contents(opened(name)))
    assert {each.get("mood") for each in _records(again)} - {None} == set(range(len(records)))


@pytest.mark.parametrize("name", [*OLD, "v4"])
def test_a_file_whose_head_is_lost_is_salvaged_in_its_own_format(name):
    data = bytes(30) + saved(name)[30:]
    assert contents(salvage(data).journal) == contents(opened(name))


def test_a_fight_that_is_cut_short_and_holed_is_salvaged_with_its_ids_and_facts():
    data = saved("v3_fight").replace(b'"label":"Runa Breaks-the-Ice: Rage roll"', b"\0\0\0")
    data = data[: data.rindex(b"Declares Sweep")]
    with pytest.raises(Unreadable):
        Codec().decode(data)
    found, whole = salvage(data), opened("v3_fight")
    assert found.journal.entries == whole.entries[:8] + whole.entries[9:20]
    assert (found.gaps, found.ends_early, found.journal.state.cast) == (1, True, whole.states[20].cast)
    assert contents(Codec().decode(Codec().encode(found.journal))) == contents(found.journal)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        (b'"label":"Claw damage"', b'"label":7', "entry 16: .*label"),
        (b'"kind":"sweep"', b'"kind":"juggle"', "entry 21: .*juggle"),
        (b'"aggravated":4', b'"aggravated":1e308,"lethal":1e308', "entry 16: .*values"),
    ],
)
def test_a_line_that_cannot_be_migrated_is_named(good, bad, cause):
    with pytest.raises(Unreadable, match=cause):
        Codec().decode(saved("v3_fight").replace(good, bad))


LATER_HOUSE_RULES = (
    "ones_cancel", "willpower_as_dice", "willpower_dice", "specialty_dots", "several_specialties",
)  # fmt: skip


GAINED = ("entry", "source", "talens", "fed_by_a_wound", "due")
GAINED += ("actions_used", "in_fight", "evenings", "people", "deeds")


def _without_ids(value, added=GAINED):
    """Less the keys that `garou show` has gained."""
    if isinstance(value, list):
        return [_without_ids(each) for each in value]
    if not isinstance(value, dict):
        return value
    added = (*added, "pool") if "goal" in value else added
    added = (*added, *LATER_HOUSE_RULES) if "botch" in value else added
    return {key: _without_ids(each) for key, each in value.items() if key not in added}


@pytest.fixture
def show(capsys):
    def run(name):
        assert main(["show", str(HERE / f"{name}.garou")]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("name", SHOWN)
def test_show_prints_every_key_and_value_that_the_release_did(show, name):
    released, shown = json.loads((HERE / f"{name}.shown.json").read_bytes()), show(name)
    assert (_without_ids(shown), list(_without_ids(shown))) == (released, list(released))


def test_show_prints_names_and_old_moves_for_a_file_of_format_4_too(show):
    shown = show("v4")
    assert (shown["tribe"], shown["gifts"][1]["sources"]) == ("Get of Fenris", ["Ahroun", "Get of Fenris"])
    assert shown["conditions"]["effects"][0]["name"] == "Razor Claws"
    assert shown["conditions"]["fighter"]["plan"] == [
        {"kind": "sweep", "target": 2, "dice": 4},
        {"kind": "attack", "target": 2, "using": "bite", "dice": 3},
    ]


@pytest.mark.parametrize("name", SHOWN)
def test_the_json_of_the_release_imports_with_its_ids(name):
    (journal,), report = importing.read(HERE / f"{name}.shown.json")
    hero = opened(name).state.hero
    assert journal.state.hero == replace(hero, status=replace(hero.status, fighter=Fighter()))
    assert report.left_out == ['The value of "conditions.fighter"'] * (name == "v3_fight")


def test_show_gives_a_formula_a_key_of_its_own_and_reads_it_back(show):
    old = {gift["entry"]: gift.get("uses") for gift in show("v5_theurge")["gifts"]}
    assert [(use["against"], use["difficulty"]) for use in old["grandmothers_touch"]] == [("rage", 5)] * 2
    shown = show("v6")
    binding = shown["rites"][0]["uses"][0]
    assert (binding["difficulty_formula"], "difficulty" in binding) == ("target.gnosis - paid", False)
    for name in ("v5_theurge", "v6"):
        (journal,), _ = importing.decode(json.dumps(show(name)).encode())
        assert journal.state.hero.sheet.items == opened(name).state.hero.sheet.items
