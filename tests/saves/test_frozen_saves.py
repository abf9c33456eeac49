"""Files written by released versions. They are never regenerated: each must open the same for good."""

import re
from pathlib import Path

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Acted, Declared, Note, Stirred, Struck
from garou_desktop.core.moves import Defend, Manoeuvre, SplitPool, Strike, TakeTheBlow, UsePower
from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.practice import resuming
from garou_desktop.practice.fight import play_out
from garou_desktop.practice.review import review
from garou_desktop.rules.character import attacks
from garou_desktop.rules.chronicle.played import played_in
from garou_desktop.rules.chronicle.writing import deeds_of, experience_of
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text.english import TEMPLATES
from tests.fights import PracticeFight
from tests.play import Play, id_of


@pytest.fixture
def v1():
    return CharacterFile(Path(__file__).with_name("v1.garou")).load()


def test_v1_opens_as_it_was_left(v1):
    sheet, status, table = v1.state.hero.sheet, v1.state.hero.status, v1.state.table
    assert (sheet.name, sheet.tribe, sheet.breed) == ("Rúna Ísbrjótur", "get_of_fenris", "homid")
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
    assert (damage.dice, damage.parts[-1].effect) == (11, "gift/razor_claws")


def test_the_fight_in_v3_resumes_at_the_blow_that_was_coming():
    bout = PracticeFight(CharacterFile(Path(__file__).with_name("v3.garou")).load().state)
    assert [each.sheet.name for each in bout.state.cast] == ["Runa", "Brute", "Gunman"]
    assert (bout.state.table.fight.name, bout.phase, bout.status().rage) == ("The yard", "defence", 4)
    bout.play(TakeTheBlow(), {(0, Purpose.ATTACK): 1}).play(Strike(1, "claw"), {(0, Purpose.ATTACK): 1})
    assert [len(roll.faces) for roll in bout.rolls(Purpose.DAMAGE)] == [8, 9]  # the second is bestial
    *_, last = play_out(bout.state, RandomDice(1))
    assert last.result is not None


@pytest.fixture
def v4():
    return CharacterFile(Path(__file__).with_name("v4.garou")).load()


def test_v4_opens_as_it_was_left(v4):
    runa, thug, brute = v4.state.cast
    assert (runa.sheet.tribe, runa.sheet.items["6"].entry) == ("get_of_fenris", "razor_claws")
    assert (runa.status.rage, runa.status.aggravated, brute.status.aggravated) == (6, 2, 6)
    assert [(each.source, each.item) for each in runa.status.effects] == [("gift/razor_claws", "6")]
    assert runa.status.fighter.plan == (Manoeuvre(2, "sweep", share=4), Strike(2, "bite", share=3))
    assert thug.status.fighter.delirium == "attacks_wildly"
    assert (v4.cursor, v4.state.table.turn, v4.state.table.fight.order) == (18, 3, (0, 2, 1))


def test_v4_keeps_its_facts(v4):
    def facts(kind):
        return [event for entry in v4.entries for event in entry.all_of(kind)]

    assert [each.move for each in facts(Declared) if each.who == 0] == [
        UsePower("6"),
        SplitPool(Strike(2, "claw"), Defend(Defence.DODGE)),
        SplitPool(Manoeuvre(2, "sweep"), Strike(2, "bite")),
    ]
    assert [each.move for each in facts(Acted) if each.who == 0] == [
        UsePower("6"),
        Strike(2, "claw", share=3),
    ]
    assert [(each.who, each.target, id_of(each.name), each.landed, each.kind) for each in facts(Struck)] == [
        (2, 0, "weapon/fomor_brute/1", 2, "aggravated"),
        (1, 0, "attack.kick", 0, "bashing"),
        (0, 2, "attack.claw", 6, "aggravated"),
        (1, 0, "attack.kick", 0, "bashing"),
    ]
    assert [each.trigger for each in facts(Stirred)] == ["fight_begins", "wounded"]
    assert [(each.who, id_of(each.text)) for each in facts(Note)] == [
        (1, "meets_delirium.attacks_wildly"),
        (0, "user_gets_lasting"),
        (0, "bestial_when_gained"),
        (2, "stunned"),
    ]
    assert [roll.purpose for roll in v4.entries[14].rolls] == ["attack", "defence", "damage", "soak"]
    totals = review(v4)
    assert (totals.dealt, totals.taken, totals.spent, totals.gained) == (6, 2, 1, 1)


def test_every_message_in_v4_still_has_its_words():
    saved = Path(__file__).with_name("v4.garou").read_text(encoding="utf-8")
    ids = set(re.findall(r'\{"id":"([^"/]+)"', saved))
    assert {"entry", "stunned", "attack.claw"} <= ids <= TEMPLATES.keys()


def test_the_fight_in_v4_plays_on_with_its_split_pool_and_its_gift(v4):
    resuming.check(v4)
    bout = PracticeFight(v4.state)
    damage = attacks.damage_after(bout.actor(), attacks.find(bout.actor(), "claw"))
    assert (damage.parts[-1].effect, damage.parts[-1].amount) == ("gift/razor_claws", 2)
    bout.play()
    assert [len(roll.faces) for roll in bout.rolls(Purpose.ATTACK)] == [4, 3]
    *_, last = play_out(bout.state, RandomDice(1))
    assert last.result is not None


def test_v5_keeps_each_version_of_its_long_texts():
    v5 = CharacterFile(Path(__file__).with_name("v5.garou")).load()
    sheet, nights = v5.state.hero.sheet, v5.state.hero.sheet.notes.splitlines()
    assert nights[0] == "First night: the pack 🐺 ran to the river and back."
    assert nights[7:] == ["Night 8: Þóra swam to the river and back."]
    assert sheet.items["1"].text.endswith(" Taught on the ice." * 12)
    assert sheet.tribal_trait.text.endswith(" So her mother said." * 12)
    assert v5.states[1].hero.sheet.notes.startswith("Night 1:")
    assert (v5.cursor, v5.states[5].hero.sheet.notes) == (4, f"{sheet.notes}Owes a favour.")


def test_v6_keeps_its_formulas_its_marks_and_its_open_question():
    play = Play(CharacterFile(Path(__file__).with_name("v6.garou")).load().state)
    _, _, bangle, dust, phobia, binding, axe = play.sheet.items.values()
    assert (bangle.attuned, dust.count, phobia.option, axe.dedicated) == (True, 2, "severe", True)
    assert (binding.rite, binding.uses[0].difficulty) == ("mystic", "target.gnosis - paid")
    assert [(each.source, each.lasts, each.count) for each in play.status.effects] == [
        ("gift/doppelganger", "days", 3)
    ]
    assert play.answer("no", 2, 2, 2, 2, 2).rolls[0].purpose == Purpose.RAGE_ROLL


@pytest.fixture
def v7():
    return CharacterFile(Path(__file__).with_name("v7.garou")).load()


def test_v7_keeps_its_chronicle(v7):
    sheet = v7.state.hero.sheet
    mill, tonight = sheet.evenings.values()
    assert (str(mill.day), mill.title, mill.closed) == ("2026-01-01", "The drowned mill", True)
    assert mill.notes == "We waited at the weir. " * 10 + "Then Þóra 🐺 sang."
    assert (tonight.notes, tonight.closed, experience_of(sheet, "1")) == ("Ambushed.", False, 3)
    assert [(each.name, each.notes) for each in sheet.people.values()] == [("Old Marrow", "Owes us.")]
    assert [(id_of(row.text), row.glory, row.honor) for row in deeds_of(sheet, "1", mill).values()] == [
        ("deed/broke_litany", 0, -5),
        ("Held the bridge", 2, 0),
    ]
    assert (played_in(v7, v7.cursor, "1", mill), played_in(v7, v7.cursor, "2", tonight)) == (
        range(2, 3),
        range(8, 10),
    )


def test_v7_keeps_its_fight_its_pin_its_counted_dice_and_its_house_rules(v7):
    sheet, status, (roll,) = v7.state.hero.sheet, v7.state.hero.status, v7.entries[-1].rolls
    assert (v7.state.table.in_fight, status.initiative, status.actions_used) == (True, 12, 1)
    assert (sheet.items["1"].pinned, roll.unread, roll.faces, roll.successes) == (True, 5, (), 3)
    house = sheet.house_rules
    assert (house.ones_cancel, house.willpower_as_dice, house.willpower_dice) == (False, True, 2)
    assert (house.specialty_dots, house.several_specialties) == (3, True)
