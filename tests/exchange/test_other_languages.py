"""Sheets in Spanish, and imports while the app is in Spanish. typed/spanish*.txt has the whole sheets."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from garou_desktop.core.language import ENGLISH, speaking
from garou_desktop.core.terms import Creature, Damage
from garou_desktop.exchange import house_rules, importing, summary
from garou_desktop.exchange.typed import foe, lexicon
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.sheet.house_rules import TableRules
from garou_desktop.storage.codec import Unreadable
from tests.exchange.typed_sheets import SHEETS

CASES = Path(__file__).parent / "cases"
SPANISH = [each for each in SHEETS if each.title.startswith("Spanish")]
BASE = "Nombre: Ceniza\nFuerza 3, Destreza 2, Resistencia 3\n"
FOE = """Matón de Pentex
Tipo: Fomor
Atributos: Fuerza 4, Destreza 2, Resistencia 4, Carisma 1, Manipulación 2, Apariencia 1, Percepción 2,
Inteligencia 1, Astucia 2
Habilidades: Pelea 3, Pelea con Armas 2, Intimidación 3
Fuerza de Voluntad: 4
Niveles de Salud: OK, OK, -1, -1, -2, -2, -5, Incapacitado
Ataques: Mordisco ácido (dif. 5, Fuerza +1 agravado)
Armadura: Placas de hueso (3 dados de absorción)
"""


def sheet_of(text):
    return importing.from_text(text).journals[0].state.hero.sheet


def without_notes(sheet):
    ledger = {key: replace(row, text="") for key, row in sheet.ledger.items()}
    return replace(sheet, notes="", ledger=ledger)


def test_a_foe():
    pasted, report = foe.read(FOE)
    assert (pasted.name, pasted.creature, pasted.willpower) == ("Matón de Pentex", Creature.FOMOR, 4)
    assert [pasted.traits[id] for id in ("strength", "brawl", "melee", "wits")] == [4, 3, 2, 2]
    assert (pasted.health[0], report.unread, report.left_out) == (2, [], [])
    (bite,), (plates,) = pasted.weapons, pasted.armour
    assert (bite.difficulty, bite.damage, bite.kind, bite.natural) == (5, 1, Damage.AGGRAVATED, True)
    assert plates.dice == 3


def test_a_werewolf_of_two_words_is_no_wolf():
    assert foe.read(f"{BASE}Tipo: Hombre lobo").foe.creature is Creature.GAROU


@pytest.mark.parametrize("typed", [*SPANISH, SHEETS[0]], ids=lambda typed: typed.title)
def test_the_same_is_stored_whichever_language_the_app_is_in(typed, spanish):
    stored = sheet_of(typed.text)
    with speaking(ENGLISH):
        assert without_notes(sheet_of(typed.text)) == without_notes(stored)


def test_the_catalogues_names_are_stored_in_english_unless_they_have_a_detail():
    sheet = sheet_of(f"{BASE}Trasfondos: Pura raza 2, Aliados (su tía) 1\nDones: garras como cuchillas")
    assert {item.name for item in sheet.items.values()} == {"Pure Breed", "Aliados (su tía)", "Razor Claws"}


def test_english_sheets_are_read_in_english_alone():
    assert {lexicon.language_of(each.text) for each in SHEETS if each not in SPANISH} == {ENGLISH}
    sheet = sheet_of("Name: Gloria\nStrength 3, Dexterity 2, Stamina 3\nSkills: Car 2")
    assert (sheet.name, sheet.traits["car"].dots) == ("Gloria", 2)


def test_a_clan_is_a_sept_but_a_generation_is_a_vampires():
    assert sheet_of(f"{BASE}Clan: del Verde").name == "Ceniza"
    with pytest.raises(Unreadable, match="Vampire"):
        sheet_of(f"{BASE}Clan: Brujah\nGeneración: 12\nHumanidad 7")


def test_a_misspelt_trait_is_reported_in_the_players_language(spanish):
    journals, report = importing.from_text(f"{BASE}Manipulasión 4")
    assert journals[0].state.hero.sheet.traits["manipulation"].dots == 4
    assert any("«Manipulasión»" in line and "Manipulación" in line for line in report.adjusted)


@pytest.mark.parametrize("name", ["foundry-totem-14.json", "foundry-deformity.json", "kinfolk.w20"])
def test_another_programs_file_gives_the_same_character_and_a_spanish_report(name, spanish):
    (journal,), report = importing.read(CASES / name)
    with speaking(ENGLISH):
        (in_english,), english_report = importing.read(CASES / name)
    assert without_notes(journal.state.hero.sheet) == without_notes(in_english.state.hero.sheet)
    assert set(report.adjusted).isdisjoint(english_report.adjusted)


def test_the_json_of_a_character_stays_english(spanish):
    state = samples()["homid"]
    shown = summary.summarise(state)
    with speaking(ENGLISH):
        assert shown == summary.summarise(state)


def test_house_rules_with_spanish_comments_come_back(spanish):
    text = house_rules.encode(TableRules())
    assert "Rabia" in text
    assert house_rules.decode(text.encode()) == TableRules()
