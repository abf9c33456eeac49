import pytest

from garou_desktop.cli import main
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Group
from garou_desktop.core.trait_ids import ATTRIBUTES
from garou_desktop.exchange import importing
from garou_desktop.exchange.pdf_file import PdfFile
from garou_desktop.exchange.summary import summarise
from garou_desktop.storage.codec import Unreadable
from tests.exchange.mrgone_forms import FIRST_DOTS, MAREN, W20_LABELS, form, ticked
from tests.printing.forms import filled_in_pdfium, filled_in_pypdf

PRINTED_ORDER = (
    "alertness athletics brawl empathy expression intimidation leadership primal_urge streetwise subterfuge "
    "animal_ken crafts drive etiquette firearms larceny melee performance stealth survival "
    "academics computer enigmas investigation law medicine occult rituals science technology"
)
NOT_A_SHIFTER = ("ragedot", "gnosisdot", "renowndot", "gifts")


def decoded(pdf):
    (journal,), report = importing.decode(pdf)
    return journal.state, report


def read(changes=(), **options):
    return decoded(form(MAREN | dict(changes), **options))


def listed(state, kind):
    return {each.name: each for each in state.hero.sheet.items.values() if each.kind is kind}


def test_every_part_of_the_sheet_is_read():
    state, report = read()
    shown, sheet = summarise(state), state.hero.sheet
    expected = {
        **{"name": "Maren Ødegård", "player": "Jo", "chronicle": "Low Water", "concept": "Ferry pilot"},
        **{"breed": "metis", "auspice": "philodox", "tribe": "Bone Gnawers", "rank": 2},
        **{"pack": "Low Tide", "totem": "Rat", "rage_rules": "classic", "notes": ""},
        "rage": {"permanent": 3, "current": 6},
        "gnosis": {"permanent": 4, "current": 2},
        "willpower": {"permanent": 5, "current": 4},
        "glory": {"permanent": 1, "current": 2},
        "honor": {"permanent": 3, "current": 7},
        "wisdom": {"permanent": 2, "current": 1},
        "damage": {"bashing": 1, "lethal": 2, "aggravated": 1},
        "specialties": {"strength": "Hauling", "crafts": "Boats"},
        "attributes": dict.fromkeys(ATTRIBUTES, 1) | {"strength": 4, "wits": 3},
        **{"history": "Born and raised\nby the river.", "description": "Tall."},
    }
    assert {key: shown[key] for key in expected} == expected
    dots = {id: dots for id, dots in shown["abilities"].items() if dots}
    assert dots == {"alertness": 2, "streetwise": 1, "crafts": 4, "technology": 5, "sailing": 2}
    assert sheet.traits["sailing"] == Trait(2, "", "Sailing", Group.SKILLS)
    assert [row.points for row in sheet.ledger.values()] == [12]
    assert [(each.kind, each.name, each.level, bool(each.entry)) for each in sheet.items.values()] == [
        (Kind.BACKGROUND, "Contacts", 3, True),
        (Kind.BACKGROUND, "Kinfolk", 1, True),
        (Kind.MERIT, "Sea Legs", 1, False),
        (Kind.FLAW, "Phobia (fire)", 3, True),
        (Kind.GIFT, "Resist Pain", 1, True),
        (Kind.GIFT, "Tide Sense", 2, False),
        (Kind.RITE, "Rite of Cleansing", 1, True),
        (Kind.FETISH, "Harmony Flute", 1, True),
        (Kind.GEAR, "Rope", 0, False),
    ]
    assert sheet.items["1"].text == "A harbour master,\nand two smugglers."
    assert report.unread == report.left_out == []
    assert "not been tried on MrGone's own file" in report.adjusted[0]


def test_each_trait_has_its_own_dots_and_specialty():
    ids = (*ATTRIBUTES, *PRINTED_ORDER.split())
    lines = [f"attrib{n}" for n in range(1, 10)] + [f"abilities{n}" for n in range(1, 31)]
    values = dict(zip(lines, ids, strict=True))
    for place in range(39):
        values |= ticked("dot", 8 * place + 1, place % 5 + 1)
    traits = decoded(form(values))[0].hero.sheet.traits
    assert traits == {id: Trait(place % 5 + 1, id) for place, id in enumerate(ids)}


@pytest.mark.parametrize(
    "options",
    [
        {"rename": str.upper},
        {"rename": str.lower},
        {"rename": lambda name: name.replace("qw", "z")},
        {"rename": lambda name: name.replace("back", "backgrounds")},
        {"tick": "/On"},
        {"author": "", "labels": ""},
        {"title": "Maren the Vampire Hunter"},
    ],
)
def test_what_differs_between_his_sheets_does_not_matter(options):
    assert read(**options) == read()


def test_background_dots_are_those_on_the_names_row_whatever_they_are_called():
    values = {key: value for key, value in MAREN.items() if key not in ticked("dot", 313, 40)}
    moved = form(values | ticked("dot", 432, 3) | ticked("dot", 448, 1), background_dots=432)
    assert decoded(moved) == read()


@pytest.mark.parametrize("fill", [filled_in_pdfium, filled_in_pypdf])
def test_a_blank_filled_in_by_another_program(fill):
    entries = {key: value for key, value in MAREN.items() if key not in FIRST_DOTS}
    assert decoded(fill(form(), entries)) == read()


def test_a_dot_that_was_ticked_and_cleared_again_does_not_count():
    state, _ = decoded(filled_in_pdfium(form(MAREN), {"dot4": True}))
    assert state.hero.sheet.traits["strength"].dots == 3


def test_a_gap_in_the_dots_and_an_unticked_track_are_said():
    state, report = read({"dot92": True} | dict.fromkeys(ticked("check", 51, 4), False))
    assert (state.hero.sheet.traits["brawl"].dots, state.hero.status.willpower) == (4, 5)
    assert [line.partition(" ")[0] for line in report.adjusted[1:3]] == ["The", "No"]


@pytest.mark.parametrize(
    "line", ["Luna's Armor", "lunas armor (2)", "2 - Luna's Armor", "Level 2: Luna's Armor"]
)
def test_a_gift_with_its_level(line):
    assert listed(read({"gifts2": line})[0], Kind.GIFT)["Luna's Armor"].level == 2


@pytest.mark.parametrize(("cost", "experience"), [("3", "12.0"), ("3.0", "12 XP"), ("-3 points", " 12 ")])
def test_numbers_as_people_type_them(cost, experience):
    assert read({"cost8": cost, "experience": experience}) == read()


def test_a_background_past_five_dots_and_other_traits():
    values = {"back2": "Totem 14", "OT1": "Pure Breed", "OT5": "Juggling", "OT9": "Left-handed"}
    state, report = read(values | ticked("dot", 321, 5) | ticked("dot", 500, 2) | ticked("dot", 532, 3))
    levels = {name: each.level for name, each in listed(state, Kind.BACKGROUND).items()}
    assert levels == {"Contacts": 3, "Totem": 14, "Kinfolk": 1, "Pure Breed": 2}
    assert (state.hero.sheet.traits["juggling"].dots, report.unread) == (3, ["OT9: Left-handed"])


def test_only_weapons_and_armour_that_the_catalogue_has_are_understood():
    values = {"combat1": "Klaive", "combat7": "6", "combat13": "Str+2", "combat2": "Boathook", "combat8": "7"}
    state, report = read(values | {"armor1": "Kevlar vest", "armor2": "3"})
    klaive = listed(state, Kind.WEAPON)["Klaive"]
    assert (klaive.weapon.silver, klaive.text) == (True, "6 | Str+2")
    assert listed(state, Kind.ARMOUR)["Kevlar vest"].modifiers
    assert report.unread == ["Weapon: Boathook | 7"]


def test_what_is_not_understood_is_listed_and_kept_in_the_notes():
    odd = {"sept": "Of the Weir", "dot999": True, "health5": "?", "experience": "3/12", "cost2": "a few"}
    state, report = read(odd | ticked("dot", 345, 1))
    assert sorted(report.unread) == [
        "Ticked boxes: dot345, dot999",
        "cost2: a few",
        "experience: 3/12",
        "health5: ?",
        "sept: Of the Weir",
    ]
    assert all(line in state.hero.sheet.notes for line in report.unread)


def test_no_filled_text_vanishes():
    names = [field.name for field in PdfFile(form()).fields if not field.is_checkbox]
    values = {name: f"Q{number}q" for number, name in enumerate(names)}
    state, report = decoded(form(values))
    assert [name for name, word in values.items() if word not in f"{state}{report}"] == []


def test_a_blank_is_refused():
    with pytest.raises(Unreadable, match="W20 sheet, but it is blank"):
        decoded(form())


@pytest.mark.parametrize(
    ("options", "game"),
    [
        ({"labels": "Clan Sire Disciplines Blood Pool"}, "Vampire: the Masquerade"),
        ({"labels": "Spheres Arete Essence Paradox"}, "Mage: the Ascension"),
        ({"labels": "Kith Arts Realms Glamour Banality"}, "Changeling: the Dreaming"),
        ({"labels": "Creed Edges Conviction"}, "Hunter: the Reckoning"),
        ({"labels": "Arcanoi Corpus Pathos"}, "Wraith: the Oblivion"),
        ({"labels": "Auspice Tribe Harmony Essence Primal Urge"}, "Werewolf: the Forsaken"),
        ({"labels": "Auspice Tribe Rage Harano Hauglosk"}, "5th edition"),
        ({"labels": "", "title": "V20 4-Page Interactive"}, "Vampire: the Masquerade"),
        ({"labels": "", "values": {"glamourdot1": True}, "author": ""}, "Changeling: the Dreaming"),
        ({"labels": "Humanity"}, "lacks the W20 sheet's fields"),
    ],
)
def test_his_sheets_for_other_games_are_refused_by_name(options, game):
    with pytest.raises(Unreadable, match=game):
        decoded(form(**{"values": {"name": "Vlad"}} | options, without=NOT_A_SHIFTER))


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"title": "W20 Mokole"}, "Mokolé"),
        ({"labels": f"Bastet Pryio {W20_LABELS}"}, "Bastet"),
        ({"labels": W20_LABELS.replace("Leadership", "Dodge")}, "another edition"),
    ],
)
def test_rage_and_gnosis_are_not_enough(options, told):
    with pytest.raises(Unreadable, match=told):
        read(**options)


def test_a_print_of_the_sheet_and_a_form_past_the_limit():
    with pytest.raises(Unreadable, match="no form fields"):
        decoded(form(without=[""]))
    with pytest.raises(Unreadable, match="limit of 5,000 form fields"):
        read(ticked("extra", 1, 4500))


def test_the_command_imports_one_who_can_be_printed(tmp_path, capsys, qapp):
    source, out = tmp_path / "sheet.pdf", str(tmp_path / "maren.garou")
    source.write_bytes(form(MAREN))
    assert main(["import", str(source), "-o", out]) == 0
    assert "not been tried" in capsys.readouterr().out
    assert main(["pdf", out, "-o", str(tmp_path / "maren.pdf")]) == 0
