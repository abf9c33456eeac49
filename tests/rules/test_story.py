from garou_desktop.core.events import Entry, Note, Part, Rolled, StatusSet
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Throw
from garou_desktop.rules.beast.frenzy import BattleFrenzy
from garou_desktop.rules.beast.rage_actions import SpendRage
from garou_desktop.rules.play import story
from garou_desktop.rules.play.turns import NextTurn
from tests.play import NOW, Play


def texts(entry, before):
    return [line.text for line in story.lines(entry, before)]


def test_red_dice_are_told_by_result_then_the_change_then_the_note():
    play = Play()
    entry = play.do(SpendRage(2), 1, 7)
    _, roll, change, note = texts(entry, play.journal.states[0])
    assert roll == "Rage spent: Bestial (1), Success (7) · Rage −1"
    assert change == "Rage 5 → 4"
    assert note.startswith("Bestial Failure")
    assert story.alarm(entry, *play.journal.states) == "Bestial Failure"


def test_a_pool_is_told_with_its_difficulty_and_verdict():
    roll = Rolled("Soak", (9, 2), difficulty=6, successes=1, verdict="all soaked")
    assert story.roll_text(roll) == "Soak: 9, 2 at difficulty 6 · 1 success, all soaked"
    assert (
        story.roll_text(Rolled("Claw", (1,), difficulty=7, botch=True)) == "Claw: 1 at difficulty 7 · botch"
    )
    assert (
        story.roll_text(Rolled("Initiative", (4,), Throw.NUMBER, verdict="10")) == "Initiative: 4 · total 10"
    )


def test_only_the_start_of_a_frenzy_is_an_alarm():
    play = Play()
    began, next_turn = play.do(BattleFrenzy(), 3), play.do(NextTurn())
    assert story.alarm(began, *play.journal.states[:2]) == "Battle Frenzy"
    assert story.alarm(next_turn, *play.journal.states[1:]) == ""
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
    assert story.details(Entry(NOW, "", events)) == ["Claw: Brawl 2 − Hurt 1", "Rule D1", "2026-01-01 20:00"]
