import pytest

from garou_desktop.core.events import Entry, Note, Part, Rolled, StatusSet
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Purpose, RageSystem, Throw, Verdict
from garou_desktop.rules.beast.frenzy import BattleFrenzy
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.growth.advancement import AwardExperience, BuyDot
from garou_desktop.rules.growth.renown import RiseInRank
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import RollDamage, StepSideways
from garou_desktop.rules.play.turns import NextTurn
from garou_desktop.text import log
from garou_desktop.text.rolls import roll_text, verdict
from garou_desktop.text.wording import words
from tests.play import NOW, Play
from tests.rules.having import having
from tests.rules.test_random_play import played


def texts(entry, before):
    return [line.text for line in log.lines(entry, before)]


def test_red_dice_are_told_by_result_then_the_change_then_the_note():
    play = Play()
    entry = play.do(SpendRage(2), 1, 7)
    _, roll, change, note = texts(entry, play.journal.states[0])
    assert roll == "Rage spent: Bestial (1), Success (7) · Rage −1"
    assert change == "Rage 5 → 4"
    assert note.startswith("Bestial Failure")
    assert log.alarm(entry, *play.journal.states) == "Bestial Failure"


def test_a_pool_is_told_with_its_difficulty_and_verdict():
    roll = Rolled(Purpose.SOAK.message, (9, 2), difficulty=6, successes=1, verdict=Verdict.ALL_SOAKED)
    assert roll_text(roll) == "Soak: 9, 2 at difficulty 6 · 1 success, all soaked"
    assert roll_text(Rolled("Claw", (1,), difficulty=7, botch=True)) == "Claw: 1 at difficulty 7 · botch"
    roll = Rolled(Purpose.INITIATIVE.message, (4,), throw=Throw.NUMBER, verdict=Verdict.TOTAL, amount=10)
    assert roll_text(roll) == "Initiative: 4 · total 10"


@pytest.mark.parametrize(
    ("action", "faces", "told"),
    [
        (RollDamage("1"), (8, 7, 2, 2, 2), "2 lethal"),
        (Roll(("wits",), against=2), (8, 8, 8), "1 left against 2"),
        (Roll(("dexterity", "brawl"), attack="punch"), (2,) * 5, "miss"),
        (StepSideways(7), (7, 6, 2), "through the Gauntlet"),
    ],
)
def test_a_verdict_is_told_with_its_numbers(action, faces, told):
    assert verdict(having("Sword").do(action, *faces).rolls[0]) == told


@pytest.mark.parametrize(
    ("action", "told"),
    [
        (BuyDot("wits"), "Wits 4 costs 12 XP, with 0 left."),
        (AwardExperience(1000), "An award runs from -999 to 999."),
        (RiseInRank(), "Fostern still needs 4 Glory, 1 Honor, 1 Wisdom."),
        (Roll(("dexterity", "melee"), attack="1"), "Great axe takes Strength 3."),
        (Roll(("wits",), willpower=True), "No Willpower left."),
        (UseItem("2"), "Only in Crinos, Hispo or Lupus."),
    ],
)
def test_a_refusal_is_told_with_its_numbers(action, told):
    assert words(why_not(having("Great axe", "Steel Fur", strength=2, willpower=0).actor, action)) == told


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_refusal_is_a_sentence(rules):
    reasons = {step.result.reason for step in played(rules)[1] if isinstance(step.result, Refused)}
    assert len(reasons) > 50
    assert [words(reason) for reason in reasons if not words(reason).endswith(".")] == []


def test_only_the_start_of_a_frenzy_is_an_alarm():
    play = Play()
    began, next_turn = play.do(BattleFrenzy(), 3), play.do(NextTurn())
    assert log.alarm(began, *play.journal.states[:2]) == "Battle Frenzy"
    assert log.alarm(next_turn, *play.journal.states[1:]) == ""
    assert "Rage 5 → 4, Form Homid → Crinos" in texts(began, play.journal.states[0])


def test_extra_actions_lapsing_with_the_turn_are_not_news():
    play = Play(extra_actions=1)
    assert texts(play.do(NextTurn()), play.journal.states[0]) == ["Next turn"]


def test_a_fight_is_told_by_name_in_the_order_of_events():
    before = State((Character(Sheet(name="Signe")), Character(Sheet(name="Fomor"))))
    events = (
        Note("Lunges.", who=1),
        StatusSet({"lethal": 2}),
        Rolled("Claw", (8,), difficulty=6, successes=1),
        StatusSet({"aggravated": 1}, who=1),
    )
    assert texts(Entry(NOW, "Exchange", events), before) == [
        "Exchange",
        "Fomor: Lunges.",
        "Signe: Lethal damage 0 → 2",
        "Claw: 8 at difficulty 6 · 1 success",
        "Fomor: Aggravated damage 0 → 1",
    ]


def test_details_give_parts_rules_and_time():
    events = (Rolled("Claw", (8,), parts=(Part("Brawl", 2), Part("Hurt", -1))), Note("Ouch.", "D1"))
    assert log.details(Entry(NOW, "", events)) == ["Claw: Brawl 2 − Hurt 1", "Rule D1", "2026-01-01 20:00"]


def test_faces_that_were_not_given_are_not_told():
    counted = Rolled("Claw", (), difficulty=6, successes=3, unread=7)
    assert roll_text(counted, titled=False) == "7 dice at difficulty 6 · 3 successes"
    red = Rolled("Spent", (1, 6), throw=Throw.RAGE_SPENT, verdict=Verdict.RAGE_CHANGED, amount=-1, unread=2)
    assert roll_text(red) == "Spent: Bestial, Success · Rage −1"
