"""A stat block becomes a foe that can fight."""

import pytest

from garou_desktop.content.foe_file import OwnArmour, OwnGift, OwnWeapon
from garou_desktop.core.terms import Auspice, Breed, Creature, Damage, Form, Moon
from garou_desktop.exchange.typed import foe as typed_foe
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.setup import start_fight
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.codec import Unreadable

GUARD = """Night guard
Attributes: Strength 3, Dexterity 2, Stamina 3, Charisma 2, Manipulation 2, Appearance 2,
Perception 3, Intelligence 2, Wits 2
Abilities: Alertness 2, Brawl 2, Dodge 1, Firearms 3 (Pistols)
Willpower: 4
Equipment: Heavy pistol, Kevlar vest, radio
He would rather be at home.
"""
WOLF = """Timber Wolf
Strength 3, Dexterity 3, Stamina 3, Perception 4, Intelligence 1, Wits 3
Willpower 3, Health Levels: OK, -1, -1, -2, -5, Incapacitated
Attack: Bite for 4 dice; Claw (Str+1 L, diff 7)
Armor: Winter coat (1 soak die)
Abilities: Alertness 3, Brawl 3
"""
FOMOR = """Name: Gutter Saint
Strength 5, Dexterity 2, Stamina 4, Brawl 3
Powers: Claws and Fangs, Extra Limbs, Regeneraton, Oily Hymn
Willpower 5
Health: OK (x2), -1 x2, -2, -5
"""
DANCER = """Name: Sings-to-Rust
Breed: Metis  Auspice: Galliard  Tribe: Black Spiral Dancer  Rank: 2
Form: Crinos
Strength 4 (6/8/7/5), Dexterity 3, Stamina 3, Brawl 3
Rage 6, Gnosis 4, Willpower 5
Gifts: (1) Resist Pain, Razor Claws
Fetishes: Klaive
"""
SPIRIT = """Smog Gaffling
Willpower 5, Rage 7, Gnosis 4, Essence 16
Charms: Armor, Blast, Materialize, Re-form
"""
VAMPIRE = """Name: The Landlord
Clan: Ventrue
Generation: 10
Strength 3, Dexterity 3, Stamina 4, Brawl 2
Blood Pool: 13
Willpower: 7
"""
BLOCKS = {
    GUARD: Creature.HUMAN,
    WOLF: Creature.BEAST,
    FOMOR: Creature.FOMOR,
    DANCER: Creature.GAROU,
    SPIRIT: Creature.SPIRIT,
    VAMPIRE: Creature.VAMPIRE,
}


@pytest.mark.parametrize(("text", "creature"), BLOCKS.items(), ids=list(BLOCKS.values()))
def test_the_kind_of_creature_is_worked_out_and_said_and_it_can_fight(text, creature):
    foe, report = typed_foe.read(text)
    assert foe.creature is creature
    assert any("what kind of creature" in line for line in report.adjusted)
    fight = start_fight(samples()["homid"].hero, [foe_character(foe, 2)], moon=Moon.FULL)
    assert fight.cast[1].sheet.name == foe.name != ""


def test_a_labelled_kind_is_not_guessed():
    foe, report = typed_foe.read(GUARD + "Type: Kinfolk")
    assert foe.creature is Creature.KINFOLK
    assert not any("what kind of creature" in line for line in report.adjusted)


def test_a_human_has_gear_and_keeps_what_has_no_place():
    foe, report = typed_foe.read(GUARD)
    assert (foe.name, foe.willpower, foe.traits["firearms"]) == ("Night guard", 4, 3)
    assert (foe.weapons, foe.armour) == (("heavy_pistol",), ("kevlar_vest",))
    assert report.unread == ["He would rather be at home."]
    assert report.left_out == ["radio", "Dodge 1", "The specialty Pistols"]
    assert all(line in foe.text for line in report.unread + report.left_out)


def test_an_animal_has_its_own_attacks_hide_and_health():
    foe, report = typed_foe.read(WOLF)
    natural = {"ability": "brawl", "natural": True, "kind": Damage.LETHAL}
    assert foe.weapons == (
        OwnWeapon(name="Bite", damage=4, adds_strength=False, **natural),
        OwnWeapon(name="Claw", damage=1, difficulty=7, **natural),
    )
    assert (foe.armour, foe.health) == ((OwnArmour("Winter coat", 1),), (1, 1, 1, 1, 0, 1, 1))
    assert report.unread == []


def test_a_fomor_has_powers():
    foe, _ = typed_foe.read(FOMOR)
    assert foe.powers == ("claws_and_fangs", "extra_limbs", "regeneration", OwnGift("Oily Hymn"))
    assert (foe.health, foe.fallen_to_the_wyrm) == ((2, 1, 1, 1, 0, 1, 1), True)


def test_a_dancer_is_garou_and_of_the_wyrm():
    foe, _ = typed_foe.read(DANCER)
    assert (foe.breed, foe.auspice, foe.rank, foe.form) == (Breed.METIS, Auspice.GALLIARD, 2, Form.CRINOS)
    assert (foe.gifts, foe.fetishes, foe.rage) == (("resist_pain", "razor_claws"), ("klaive",), 6)
    assert foe.fallen_to_the_wyrm


def test_a_spirit_has_essence_and_charms():
    foe, report = typed_foe.read(SPIRIT)
    assert (foe.name, foe.willpower, foe.rage, foe.gnosis, foe.essence) == ("Smog Gaffling", 5, 7, 4, 16)
    assert foe.powers == ("armor", "blast", OwnGift("Materialize"), "re_form")
    assert any('"Materialize" is not in the catalogue' in line for line in report.adjusted)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("Boil 2 eggs for 3 minutes.", "not a stat block"), (GUARD + GUARD, "several characters")],
)
def test_what_is_not_one_stat_block_is_refused(text, cause):
    with pytest.raises(Unreadable, match=cause):
        typed_foe.read(text)
