import json
from contextlib import suppress
from random import Random

import pytest

from garou_desktop.cli import main
from garou_desktop.content import catalogue
from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.items import Kind, Weapon
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import Form
from garou_desktop.core.uses import Use
from garou_desktop.exchange import importing, plain_text
from garou_desktop.exchange.foundry.markup import paragraphs
from garou_desktop.exchange.summary import summarise
from garou_desktop.storage.codec import Codec, Unreadable
from tests.exchange.actors import LAYOUTS, actor, actor_with_gifts, item

EASIER = {"type": "attribute_diff", "settingtype": "wits", "value": "-1", "isactive": True}
BLADE = {"attack": {"ability": "melee"}, "damage": {"attribute": "strength", "bonus": "4", "type": "lethal"}}
KIT = (
    item("razor claws", "Power", "gift", level="1", description="<p>Sharp</p>"),
    item(
        "Tide Sense", "Power", "gift", level=2, dice1="wits", dice2="craft", difficulty="", spendgnosis=True
    ),
    item("Contacts", "Feature", "background", level="3", value=0),
    item("Boathook", "Melee Weapon", difficulty=7, **BLADE),
    item("Oilskin", "Armor", isequipped=True, dexpenalty=-1, forms={"hashomid": True}, soak={"lethal": 2}),
    item("Shell", "Fetish", "talen", gnosis=7),
    item("First moot", "Experience", "expgained", amount="9"),
    item("New experience", "Experience", "expspent", amount=4, description="Brawl", isspent=True),
)


def read(document):
    (journal,), report = importing.decode(json.dumps(document).encode())
    return journal.state, report.left_out + report.adjusted


def items(*given):
    state, left_out = read(actor(*given))
    return {each.name: each for each in state.hero.sheet.items.values()}, "\n".join(left_out)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_werewolf(layout):
    state, left_out = read(actor(layout=layout))
    shown = summarise(state)
    expected = {
        **{"breed": "metis", "auspice": "philodox", "tribe": "Bone Gnawers", "rank": 2, "form": "hispo"},
        **{"rage_rules": "classic", "frenzy": "none", "pack": "Low Tide", "notes": "Gear:\nRope"},
        "rage": {"permanent": 3, "current": 6},
        "honor": {"permanent": 3, "current": 7},
        "damage": {"bashing": 1, "lethal": 2, "aggravated": 0},
        "specialties": {"crafts": "Boats"},
        "own_abilities": {"sailing": {"name": "Sailing", "group": "skills"}},
        "history": "Born & raised\n\nby the river.",
    }
    assert {key: shown[key] for key in expected} == expected
    dots = {id: dots for id, dots in shown["abilities"].items() if dots}
    assert dots == {"primal_urge": 2, "crafts": 4, "sailing": 2, "technology": 1}
    assert (set(shown["attributes"].values()), state.hero.sheet.items, left_out) == ({3}, {}, [])
    assert state.hero.sheet.house_rules.health_boxes == (2, 1, 1, 1, 1, 1, 1)
    unarmoured = [each for each in KIT if each["type"] != "Armor"]
    assert read(actor(*unarmoured, layout=layout)) == read(actor(*unarmoured))


def test_known_things_gain_mechanics_and_unknown_ones_stay_as_typed():
    found, _ = items(*KIT, item("Klaive", "Melee Weapon", **BLADE), item("Revolver, Lt.", "Ranged Weapon"))
    assert found["Razor Claws"].uses == catalogue.find(Kind.GIFT, "Razor Claws").uses
    assert found["Razor Claws"].text.endswith("Sharp")
    assert found["Tide Sense"].uses == (Use(gnosis=1, pool=("wits", "crafts")),)
    assert found["Boathook"].weapon == Weapon(difficulty=7, damage=4)
    assert (found["Klaive"].weapon.silver, found["Klaive"].weapon.damage) == (True, 4)
    assert found["Revolver, Lt."].weapon == catalogue.find(Kind.WEAPON, "Light revolver").weapon
    assert found["Oilskin"].modifiers[0] == Modifier(Change.DICE, "armour", 2, (Form.HOMID,))
    assert (found["Contacts"].level, found["Shell"].kind, found["Shell"].gnosis) == (3, Kind.TALEN, 7)


@pytest.mark.parametrize(
    ("written", "entry"),
    [
        (item("Talisman dedication", "Power", "rite", level=1), ("rite_of_talisman_dedication", "", 1)),
        (item("Phobia: fire", "Feature", "flaw", level=-3), ("phobia", "severe", 3)),
        (item("Acute Sense (Smell)", "Feature", "merit", level=1), ("acute_sense", "smell", 1)),
        (item("SILVER CLAWS", "Power", "gift", level=3), ("silver_claws", "", 3)),
        (item("Gaia\u2019s Breath", "Fetish", "fetish"), ("gaias_breath", "", 0)),
        (item("Enemy of the State", "Feature", "flaw", level=2), ("", "", 2)),
    ],
)
def test_names_are_matched_to_entries_and_their_versions(written, entry):
    (found,) = items(written)[0].values()
    assert (found.entry, found.option, found.level) == entry


def test_a_fetish_arrives_attuned():
    found, _ = items(
        item("Harmony Flute", "Fetish", "fetish", level=1), item("Odd Bone", "Fetish", "fetish", gnosis=8)
    )
    assert [(each.attuned, each.gnosis) for each in found.values()] == [(True, 5), (True, 8)]


def test_a_misspelt_gift_is_matched_aloud_and_claws_are_not_given_to_every_form():
    claw = item("Claw", "Melee Weapon", isnatural=True, **BLADE)
    found, left_out = items(item("Razor Clawz", "Power", "gift", level=1), claw)
    assert (list(found), found["Claw"].active) == (["Razor Clawz", "Claw"], False)
    assert [modifier.on for modifier in found["Razor Clawz"].uses[0].modifiers] == ["claw_damage", "claw"]
    assert '"Razor Clawz"' in left_out
    assert "put away: Claw." in left_out


def test_old_and_new_bonuses_become_the_same_modifiers():
    new, _ = items(item("Alert", "Feature", "merit", isactive=True, bonuslist=[EASIER]))
    old, _ = items(
        item("Alert", "Feature", "merit", isactive=True), item("b", "Bonus", parentid="Alert", **EASIER)
    )
    assert new["Alert"].modifiers == old["Alert"].modifiers == (Modifier(Change.DIFFICULTY, "wits", -1),)


def test_only_experience_that_was_spent_counts():
    state, left_out = read(actor(*KIT[-2:], item("Wits", "Experience", "expspent", amount=12, isspent=False)))
    assert [(row.text, row.points) for row in state.hero.sheet.ledger.values()] == [
        ("First moot", 9),
        ("Brawl", -4),
    ]
    assert left_out == ["Experience planned but not spent: Wits (12)"]


@pytest.mark.parametrize(
    ("document", "told"),
    [
        (actor(initiative={"bonus": 0.0}) | {"name": None}, "The file gives no name"),
        (actor(breed=""), "The file gives no breed"),
        (actor(auspice="Eclipse"), '"Eclipse" is no auspice'),
        (actor(abilities={"talent": {"kenning": {"value": 2, "isvisible": False}}}), "Kenning 2"),
        (actor(item("Auspex", "Power", "discipline")), "Auspex (Power discipline)"),
        (actor(item("Allies", "Feature", "background", level="many")), 'Allies has "many"'),
        (
            actor(item("Quick", "Feature", "merit", bonuslist=[EASIER | {"type": "movement_buff"}])),
            "A bonus of Quick",
        ),
        (actor(notes="<img src='map.png'>"), "Pictures"),
        (actor() | {"img": "worlds/ours/maren.png"}, "The portrait"),
    ],
)
def test_what_is_left_behind_is_listed(document, told):
    (line,) = read(document)[1]
    assert line.startswith(told)


@pytest.mark.parametrize(
    ("given", "tribe"),
    [
        ("wod.bio.werewolf.blackfury", "black_furies"),
        ("custom", "Eels"),
        ("Siberakh", "Siberakh"),
        ("wod.bio.werewolf.blackspiraldancer", "black_spiral_dancers"),
    ],
)
def test_tribes(given, tribe):
    assert read(actor(tribe=given, custom={"tribe": "Eels"}))[0].hero.sheet.tribe == tribe


@pytest.mark.parametrize(
    ("document", "name"),
    [
        *((actor() | {"type": kind}, kind) for kind in ("Vampire", "Mage", "Changing Breed", "character")),
        (actor(layout="D", settings={"splat": "vampire"}), "vampire"),
        (actor(layout="D", settings={"splat": "werewolf", "variant": "bastet"}), "bastet"),
        (actor() | {"type": "character", "_stats": {"systemId": "dnd5e"}}, "dnd5e"),
        (actor(attributes={}), "no WoD20 Attributes"),
    ],
)
def test_another_games_actor_is_refused_by_name(document, name):
    with pytest.raises(Unreadable, match=f"Maren Ødegård is .*{name}"):
        read(document)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_the_encoding_does_not_matter(encoding):
    text = json.dumps(actor(), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    assert importing.decode(text.encode(encoding)).journals[0].state == read(actor())[0]


@pytest.mark.parametrize(
    ("given", "text"),
    [
        ("<h1>A</h1><script>go()</script>b<br>c&nbsp;d", "A\n\nb\nc d"),
        ("<ul><li><p>one</p></li><li>@UUID[Actor.1]{two}</li></ul>", "• one\n\n• two"),
        ("<ul><li>\n  <p>one</p>\n</li></ul>", "• one"),
        ("Rage • • <p>Gnosis</p>", "Rage • •\n\nGnosis"),
        ('<p><a href="https://example.org/m">Map</a></p>', "Map (https://example.org/m)"),
        ("Wits <Strength\nR&D", "Wits <Strength\nR&D"),
    ],
)
def test_html_becomes_paragraphs(given, text):
    assert paragraphs(given)[0] == text


def _slots(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _slots(value[key])


def test_any_wrong_value_ends_in_a_refusal_or_a_character_that_saves():
    random, saved = Random(2), 0
    for _ in range(250):
        document = json.loads(json.dumps(actor(*KIT, layout=random.choice(LAYOUTS))))
        for holder, key in random.sample(list(_slots(document)), 6):
            holder[key] = random.choice([None, "", "x", -9999, 9999, 1e99, 2.5, True, [], [1], {"a": 1}])
        with suppress(Unreadable):
            (journal,), _ = importing.decode(json.dumps(document).encode())
            saved += 1
            assert plain_text.character(journal.state)
            assert Codec().decode(Codec().encode(journal)).state == journal.state
    assert saved > 200


def test_the_command_imports_one_who_can_be_printed_and_can_fight(tmp_path, capsys, qapp):
    source, out = tmp_path / "actor.json", str(tmp_path / "maren.garou")
    source.write_text(json.dumps(actor(*KIT)))
    assert main(["import", str(source), "-o", out]) == 0
    assert "Adjusted: Oilskin soaks 2 against every kind" in capsys.readouterr().out
    assert main(["pdf", out, "-o", str(tmp_path / "maren.pdf")]) == 0
    assert main(["simulate", out, next(iter(ready_encounters())), "--fights", "3", "--seed", "1"]) == 0


def test_an_actor_with_too_many_gifts_is_refused_before_any_is_looked_up(monkeypatch):
    monkeypatch.setattr(
        "garou_desktop.content.catalogue.find", lambda *_: pytest.fail("a Gift was looked up")
    )
    with pytest.raises(Unreadable, match="limit of 1,000 Gifts"):
        importing.decode(json.dumps(actor_with_gifts(8000)).encode())
