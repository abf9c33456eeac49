"""Files written by released versions. They are never regenerated: each must open the same for good."""

from pathlib import Path

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Move
from garou_desktop.core.sheet import Trait
from garou_desktop.practice.fight import play_out
from garou_desktop.rules.character import attacks
from garou_desktop.storage.files import CharacterFile
from tests.fights import Bout
from tests.play import Play


@pytest.fixture
def v1():
    return CharacterFile(Path(__file__).with_name("v1.garou")).load()


def test_v1_opens_as_it_was_left(v1):
    sheet, status, table = v1.state.hero.sheet, v1.state.hero.status, v1.state.table
    assert (sheet.name, sheet.tribe, sheet.breed) == ("Rúna Ísbrjótur", "Get of Fenris", "homid")
    assert (sheet.traits["brawl"], sheet.traits["stealth"]) == (Trait(4, "Grappling"), Trait(2))
    assert sheet.tribal_trait.modifiers[0].on == "etiquette"
    assert (status.rage, status.willpower, status.gnosis, status.lethal) == (7, 5, 3, 2)
    assert (table.moon, table.scene, table.turn) == ("full", 1, 2)
    assert (table.question.ask, table.question.frenzy) == ("halt_frenzy", "berserk")


def test_v1_keeps_its_dice_and_both_directions_of_undo(v1):
    assert (v1.cursor, len(v1.entries)) == (7, 9)
    (roll,) = v1.entries[6].rolls
    assert (roll.faces, roll.successes) == ((9, 8, 7, 6, 2, 2, 2), 4)
    assert v1.states[0].hero.sheet.name == "Runa Breaks-the-Ice"
    assert (v1.states[9].hero.status.willpower, v1.states[9].table.turn) == (4, 3)


def test_the_open_question_of_v1_can_still_be_answered(v1):
    play = Play(v1.state)
    play.answer("no")
    assert play.status.frenzy == "berserk"


@pytest.fixture
def v2():
    return CharacterFile(Path(__file__).with_name("v2.garou")).load()


def test_v2_opens_as_it_was_left(v2):
    sheet, status = v2.state.hero.sheet, v2.state.hero.status
    assert (sheet.name, sheet.permanent_glory, status.glory, status.rage) == ("Runa Breaks-the-Ice", 2, 1, 5)
    assert (sheet.portrait[:4], sheet.portrait[-8:-4]) == (b"\x89PNG", b"IEND")
    assert [(str(row.day), row.text, row.points) for row in sheet.ledger.values()] == [
        ("2026-01-01", "The tanker", 12),
        ("2026-01-01", "Charisma 3", -8),
    ]
    assert (len(sheet.items), sheet.items["11"].weapon.silver) == (12, True)
    assert sheet.traits["seamanship"].group == "skills"
    assert (v2.cursor, "11" in v2.states[10].hero.sheet.items) == (9, False)


def test_the_effect_in_v2_still_adds_its_dice(v2):
    actor = Play(v2.state).actor
    damage = attacks.damage_after(actor, attacks.find(actor, "claw"))
    assert (damage.dice, damage.parts[-1].name) == (11, "Razor Claws")


def test_the_fight_in_v3_resumes_at_the_blow_that_was_coming():
    bout = Bout(CharacterFile(Path(__file__).with_name("v3.garou")).load().state)
    assert [each.sheet.name for each in bout.state.cast] == ["Runa", "Brute", "Gunman"]
    assert (bout.state.table.fight.name, bout.phase, bout.status().rage) == ("The yard", "defence", 4)
    bout.play(Move("take_it"), {"Claw": 1}).play(Move("attack", 1, "claw"), {"Claw": 1})
    assert [len(roll.faces) for roll in bout.rolls("Claw damage")] == [8, 9]  # the second is bestial
    *_, last = play_out(bout.state, RandomDice(1))
    assert last.result is not None
