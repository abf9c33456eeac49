"""Kinfolk's .w20 files."""

import json

import pytest

from garou_desktop.exchange import importing, kinfolk
from garou_desktop.storage.codec import Unreadable
from tests.exchange.typed_sheets import facts

FULL = {
    "name": "Ash", "player": "Sam", "character_type": "Garou", "breed": "Metis", "auspice": "Theurge",
    "tribe": "Uktena", "metis_deformity": "Hairless", "nature": "Judge", "rank": 2,
    "attributes": {"Strength": 4, "Dexterity": "3"},
    "abilities": {"Primal-Urge": 2, "Drive": 0, "Archery": 4, "Traps": 0},
    "specialties": {"Strength": ["Grip", "Lifting"], "Archery": "Longbow"},
    "gifts": {"Sense Wyrm": 1}, "backgrounds": {"Pure Breed": 2, "Allies": 0},
    "merits": {"Ambidextrous": 1}, "flaws": {"Phobia": 3},
    "rage": 4, "rage_current": 1, "gnosis": 3, "willpower": 5, "willpower_current": 2,
    "renown": {"Glory": 1, "Honor": 0, "Wisdom": 4}, "health_levels": {"Bruised": True, "Hurt": False},
    "experience_total": 20, "experience_spent": 8, "experience_log": [], "notes": "Owes Owl a mouse.",
}  # fmt: skip


def w20(**changes):
    data = json.dumps(FULL | changes)
    return f"# Ash\n- **Strength:** ●\n\n<!-- CHARACTER_DATA\n{data}\nEND_CHARACTER_DATA -->\n"


def test_all_that_has_a_place_is_carried_over():
    imported = importing.from_text(w20())
    must, may = facts(imported)
    assert must == {
        "strength 4 Grip, Lifting", "dexterity 3", "primal_urge 2", "archery 4 Longbow", "gift sense_wyrm 1",
        "background pure_breed 2", "merit ambidextrous 1", "flaw phobia 3", "deformity hairless 0",
    }  # fmt: skip
    assert may >= {
        "player Sam", "nature Judge", "rank 2", "rage 1/4", "gnosis 3/3", "willpower 2/5", "wisdom 0/4",
        "lethal 1", "experience 20/8", "archery in skills",
    }  # fmt: skip
    assert imported.journals[0].state.hero.sheet.notes == "Owes Owl a mouse."
    assert imported.report.left_out == []
    assert any("Marked as lethal: 1" in line for line in imported.report.adjusted)


def test_every_key_that_is_not_carried_over_is_listed():
    text = w20(
        creation_mode="xp", experience_log=[{"cost": 8}], camp="Earth Guides", gnosis="lots", gifts=[1]
    )
    assert importing.from_text(text).report.left_out == [
        'gnosis: "lots"',
        "gifts: [1]",
        "Kinfolk's own records: creation_mode",
        'experience_log: [{"cost": 8}]',
        'camp: "Earth Guides"',
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (w20(character_type="Bastet"), "of the type Bastet"),
        (w20()[:-60], "cut short"),
        (w20().replace('"name"', "name"), "data is damaged"),
        (w20(attributes=None), "not a character"),
        (w20(notes="x" * kinfolk.MAX_DATA_BYTES), "limit of 1 MB"),
        (w20(gifts=dict.fromkeys(map(str, range(201)), 1)), "limit of 200"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        importing.from_text(text)
