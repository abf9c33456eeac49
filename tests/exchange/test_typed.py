"""Typed sheets: what is found, what is listed and what is refused."""

from pathlib import Path

import pytest

from garou_desktop.content import catalogue
from garou_desktop.core.items import Kind
from garou_desktop.core.journal import Journal
from garou_desktop.core.limits import MAX_ITEMS
from garou_desktop.exchange import importing
from garou_desktop.exchange.typed.reading import MAX_CHARACTERS, MAX_LINES, MAX_MARKS
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.codec import Codec, Unreadable
from tests.exchange.typed_sheets import SHEETS, facts, faults

CASES = Path(__file__).parent / "cases"
BASE = "Name: Ash\nStrength 3, Dexterity 2, Stamina 3\n"
NO_CHARACTERS = [
    (
        "Homid: Gnosis 1. Metis: Gnosis 3.\nRagabash: Rage 1, Theurge: Rage 2\nPrimal-Urge 1",
        "nor a typed sheet",
    ),
    (
        "Marta spent 2 Rage and 1 Willpower, and our Get of Fenris Ahroun got 3 XP and 2 Glory.",
        "nor a typed sheet",
    ),
    ("Glabro: Strength +2, Stamina +2\nCrinos: Strength +4, Dexterity +1, Appearance 0", "nor a typed sheet"),
    (
        "Name:\nBreed: (Homid, Metis or Lupus)\nStrength: Dexterity: Stamina:\nGifts: (pick 3)",
        "nor a typed sheet",
    ),
    (BASE + "Auspice: Rahu\nResolve 2, Presence 2, Essence 7, Harmony 7", "Chronicles of Darkness"),
    ("Thokk\nArmor Class 15, Hit Points 55\nStrength 18, Constitution 16\nRage 3/day", "Dungeons"),
]


def read(text):
    journals, report = importing.from_text(text)
    return journals[0].state.hero.sheet, report


def all_facts(imported):
    return set.union(*facts(imported))


@pytest.mark.parametrize("typed", SHEETS, ids=lambda typed: typed.title)
def test_each_style_gives_its_facts_and_no_others(typed):
    imported = importing.from_text(typed.text)
    assert faults(typed, imported) == {"missing": [], "invented": []}
    assert all(line in imported.journals[0].state.hero.sheet.notes for line in imported.report.unread)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        (
            "typed-commas.txt",
            'name Ash "Gate-Keeper" Morrow; breed homid; tribe fianna; auspice philodox; strength 3; '
            "melee 4 Axes; background pure_breed 2; gift resist_pain 1; rage 3/3; gnosis 1/1; willpower 4/4",
        ),
        (
            "typed-dots.txt",
            "breed lupus; tribe red_talons; auspice ahroun; strength 4 Jaws; dexterity 3; stamina 3; "
            "perception 4 Scent",
        ),
        (
            "kinfolk.w20",
            "breed metis; tribe uktena; auspice theurge; dexterity 3; gift sense_wyrm 1; rage 1/2",
        ),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_cases_as_any_editor_saves_them(name, expected, encoding):
    imported = importing.decode((CASES / name).read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert set(expected.split("; ")) <= all_facts(imported)
    assert not any(fact.startswith(("drive", "unread")) for fact in all_facts(imported))


def test_a_terminals_colours_are_passed_over():
    assert read(BASE.replace("Strength", "\x1b[1;32mStrength\x1b[0m")) == read(BASE)


def test_a_rating_after_an_x_needs_no_remark():
    assert read(BASE.replace(" 3", " x3").replace(" 2", " × 2")) == read(BASE)


@pytest.mark.parametrize("delimiter", [",", ";"])
def test_a_spreadsheet_reads_the_same_saved_or_pasted(delimiter):
    pasted = "Name\tIlse Brandt\t\tBreed\tMetis\nPlayer\t\t\tTribe\tFianna\nStr\t4\t\tDex\t3\nWits\t2\t\t\t"
    sheet, report = read(pasted.replace("\t", delimiter))
    assert (sheet.name, sheet.breed, sheet.player, sheet.tribe) == ("Ilse Brandt", "metis", "", "fianna")
    assert (sheet, report) == read(pasted)


def test_misspellings_are_not_looked_for_among_hundreds_of_items():
    sheet, report = read(BASE + "Gear: " + "rope, " * 200 + "\nGifts: Razr Claws, Sense Wyrm")
    assert [item.entry for item in sheet.items.values() if item.kind is Kind.GIFT] == ["", "sense_wyrm"]
    assert '"Razr Claws" is not in the catalogue' in "\n".join(report.adjusted)


def test_a_gift_that_is_named_and_later_described_is_one_gift():
    sheet, _ = read(BASE + "Gifts: Razor Claws\nRage 3\nGifts\nRazor Claws: Sharper than they look.")
    assert [item.text for item in sheet.items.values()] == ["Sharper than they look."]


def test_a_gift_has_the_catalogues_mechanics():
    sheet, _ = read(BASE + "Gifts: razor claws")
    assert list(sheet.items.values()) == [catalogue.find(Kind.GIFT, "Razor Claws")]


@pytest.mark.parametrize(
    ("more", "remark"),
    [
        ("", "The sheet gives no breed. It is Homid"),
        ("", "The sheet gives no permanent Rage, so it is 5"),
        ("", "is 1: Charisma, Manipulation"),
        ("Strength 4", 'Strength is given as "3" and again as "4"'),
        ("Rank: 2 (Adren)", 'Rank is given as "2" and again as "3"'),
        ("Auspice: Wizard", '"Wizard" is no auspice'),
        ("Tribe: Moon Hares", '"Moon Hares" is no tribe'),
        ("Wiits 3", '"Wiits" is read as Wits'),
        ("Wits 4 Quick", '"Quick" is read as a specialty'),
        ("Brawl 2+1 (freebie)", '"2+1" is read as 3'),
        ("Gnosis 1 -> 2", '"1 -> 2" is read as 2'),
        ("Dodge 2", "Dodge is not on the W20 sheet"),
        ("Gifts: Razr Claws", '"Razr Claws" is read as Razor Claws'),
        ("Gifts: Moth Song", '"Moth Song" is not in the catalogue'),
        ("Gifts: Razor Claws 3", "The catalogue gives it 1"),
        ("Backgrounds: Allies", '"Allies" has no rating'),
        ("Willpower 6/2", "2 now, and 6 in full"),
        ("Glory 3/1", "3 temporary and 1 permanent"),
        ("Merits and Flaws: Lucky Socks (2)", "doesn't say which list"),
    ],
)
def test_every_guess_is_listed(more, remark):
    assert remark in "\n".join(read(BASE + more)[1].adjusted)


@pytest.mark.parametrize("line", ["Wits 30", "Wits 2.5", "Wits +1", "Wits: high", "Rage 40", "Hurt: X"])
def test_a_rating_that_makes_no_sense_is_left_unread(line):
    sheet, report = read(BASE + line)
    assert (report.unread, "wits" in sheet.traits, sheet.permanent_rage) == ([line], False, 5)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Pancakes\n2 eggs\n300 ml milk\nBeat with all your strength for 3 minutes.", "nor a typed sheet"),
        ("Her rage rose. Strength 3 times her own, the Fianna said, and Wits 2 short.", "nor a typed sheet"),
        (
            "Ash rolls Dexterity 3 + Brawl 2\nAsh rolls Strength 3 + Athletics 2\nWits 3 + Alertness 1",
            "nor a typed",
        ),
        *NO_CHARACTERS,
        ("Strength\nDexterity\nStamina\nName:\nTribe:", "nor a typed sheet"),
        (BASE + "Clan: Brujah\nGeneration: 12\nDisciplines: Potence 2\nHumanity 7", r"Vampire \(Clan"),
        (BASE + "Clan: Brujah\nWillpower 5", r"Vampire \(Clan"),
        (BASE + "Tradition: Verbena\nArete 3", "Mage"),
        (BASE + "Tribe: Galestalkers\nComposure 2, Resolve 3\nRage 1", "5th Edition"),
        ("Class: Fighter\nStrength 9, Dexterity 10, Constitution 14, Intelligence 8, Charisma 8", "Dungeons"),
        ("Rage 7, Gnosis 4, Willpower 5, Essence 16\nCharms: Blast", "pasted as a foe"),
        (BASE + "Wits 2, Charisma 2\n" + BASE + "Wits 2, Charisma 2", "several characters"),
        (BASE + "x" * MAX_CHARACTERS, "limit of 100,000 characters"),
        (BASE + "\n" * MAX_LINES, "limit of 10,000 lines"),
        (BASE + "Zork 1 " * (MAX_MARKS + 1), "limit of 6,000 numbers"),
        (BASE + "Gear: " + "rope, " * (MAX_ITEMS + 1), "limit of 1,000"),
    ],
    ids=lambda value: value[:20],
)
def test_text_that_is_no_werewolf_is_refused_with_the_cause(text, cause):
    with pytest.raises(Unreadable, match=cause):
        importing.from_text(text)


@pytest.mark.parametrize("spoil", [lambda data: data[:-40], lambda data: data[9:], lambda data: b"x" + data])
def test_a_damaged_file_of_ours_is_not_read_as_typed_text(spoil):
    with pytest.raises(Unreadable, match=r"damaged|not a Garou Desktop character"):
        importing.decode(spoil(Codec().encode(Journal(samples()["homid"]))))


@pytest.mark.parametrize("start", ["[b]Sheet[/b]", "[[Category:PC]]", "{{Infobox}}", '{| class="x"'])
def test_a_sheet_that_begins_with_a_bracket_is_not_json(start):
    assert read(f"{start}\n{BASE}")[0].traits["strength"].dots == 3
