"""What items do, in words."""

import re

import pytest

from garou_desktop.content import catalogue
from garou_desktop.core.items import Kind
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.uses import Use
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.special_rolls import RollDamage
from garou_desktop.rules.play.turns import NextScene
from garou_desktop.text.describing import describe_item, describe_outcome
from garou_desktop.text.formulas import formula_text
from garou_desktop.text.log import note_text
from tests.rules.having import having, named


def notes(play, action, *faces):
    return [note_text(note, play.journal.state) for note in play.do(action, *faces).notes]


def test_whatever_has_mechanics_describes_them():
    for item in (item for kind in Kind for item in catalogue.bundled(kind).values()):
        text = describe_item(Sheet(), item)
        assert text or not (item.all_modifiers or item.weapon or item.gnosis), item.name

        assert "_" not in text, item.name
        assert "?" not in text, item.name


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("Sword", "Difficulty 6, Strength +2 lethal"),
        ("Rifle", "Difficulty 6, 8 dice lethal, range 200 yd, rate 1, holds 6"),
        ("Flak vest", "+4 dice on soak as armour; +2 difficulty on Dexterity"),
        (
            "Razor Claws",
            "1 Rage, a full turn · +2 dice on claw damage; −1 difficulty on claw attacks, for the scene",
        ),
        ("Channeling", "1 to 3 Rage, reflexive · +1 die per point paid on every roll, for one roll"),
        (
            "Luna's Armor",
            "1 Gnosis, a full turn · Stamina + Survival, difficulty 6 · "
            "+1 die per success on soak against anything, for the scene",
        ),
        (
            "Snarl of the Predator",
            "A full turn · Charisma + Intimidation against the target's Wits + 3 · "
            "the target has −1 die per success on every roll, for 3 turns",
        ),
        (
            "Falcon",
            "Leadership +3 (holding the pack's totem benefit). "
            "Renown on joining: reflexive, once only · gains 2 Honor. "
            "Draw on the pack's Willpower: reflexive · gains 1 Willpower",
        ),
    ],
)
def test_an_item_is_described_in_a_line(name, told):
    assert describe_item(Sheet(), named(name)) == told


@pytest.mark.parametrize(
    "fault",
    [
        r"a turn a success|target's the|difficulty (your|the)|equal to successes ×",
        r"(· |\. )(the target|an ally|each \w+): ",
        r"[1-9][^.;]*, multiplied by",
        r"the (higher|lower) of (\d|[^.;]* and \d+($|[,.;]))",
        r"\bfor (one|the|a) \w+, for ",
        r"\b(\w+) \1\b|  |, ,|\.\.|[{}]",
    ],
)
def test_no_entry_is_described_in_shorthand(fault):
    told = {
        item.name: describe_item(Sheet(), item) for kind in Kind for item in catalogue.bundled(kind).values()
    }
    assert {name: text for name, text in told.items() if re.search(fault, text)} == {}


@pytest.mark.parametrize(
    ("name", "told"),
    [
        (
            "Spur Claws",
            "whoever your claw wounds carries barbs that take a turn to pull out "
            "and has +2 difficulty on every roll, for one hit",
        ),
        ("Mother's Touch", "an ally heals 1 level of damage per success (not on a spirit or a vampire)"),
    ],
)
def test_an_outcome_is_a_sentence(name, told):
    assert describe_outcome(Sheet(), named(name).uses[0]) == told


@pytest.mark.parametrize(
    ("formula", "told"),
    [
        ("max(target.rage, target.willpower)", "the higher of the target's Rage and Willpower"),
        (
            "min(target.rage or target.willpower, target.willpower) - 3",
            "3 less than the lower of the target's Rage (if any) and Willpower",
        ),
        (
            "min(target.rage or target.willpower, target.willpower - 3)",
            "the lower of the target's Rage (if any) and Willpower − 3",
        ),
        ("min(target.rage, willpower)", "the lower of the target's Rage and your Willpower"),
        ("max(8, gauntlet)", "the Gauntlet (at least 8)"),
    ],
)
def test_a_formula_is_told_in_words(formula, told):
    assert formula_text(Sheet(), Use(), formula) == told


def test_what_is_for_others_is_told_with_its_amount():
    (told,) = notes(having("Calm", charisma=2), UseItem("1", difficulty=4), 4, 5)
    assert "target loses 2 Rage" in told


def test_a_wound_tells_what_it_carries():
    play = having("Spur Claws", form="crinos")
    play.do(UseItem("1"))
    assert any("+2 difficulty" in told for told in notes(play, RollDamage("claw"), *[8] * 8))


def test_an_effect_is_named_as_it_ends():
    play = having("Razor Claws", form="crinos")
    play.do(UseItem("1"))
    assert notes(play, NextScene()) == ["Ended: Razor Claws."]
