"""The words of a fight's account, of the coach and of the review."""

from functools import partial
from pathlib import Path
from random import Random

import pytest

from garou_desktop.core.dice import GivenDice
from garou_desktop.core.draft import view
from garou_desktop.core.events import Entry, Note
from garou_desktop.core.fight import Phase, Step
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Defend,
    Flee,
    SplitPool,
    Strike,
    TakeTheBlow,
    UsePower,
    Wait,
)
from garou_desktop.core.sheet import Sheet
from garou_desktop.core.state import Character, State
from garou_desktop.core.terms import Defence, Form, Purpose, RageSystem, ShiftBy
from garou_desktop.practice import drills, fight
from garou_desktop.practice.coach import outlook as coach
from garou_desktop.practice.coach.judging import Judged, Reckoning
from garou_desktop.practice.review import review
from garou_desktop.storage.files import CharacterFile
from garou_desktop.text import review as review_words
from garou_desktop.text.account import account, details, dice
from garou_desktop.text.advice import outlook_text, plan_name, risk_text
from garou_desktop.text.names import short_names
from garou_desktop.text.summary import Tone
from garou_desktop.text.wording import words
from tests.fights import Loaded, foe, garou, opened
from tests.play import NOW
from tests.practice.test_outlook import about_to_strike, beat, opening
from tests.practice.test_random_fights import any_action, played, random_fight
from tests.rules.combat.blows import blow

SAVES = Path(__file__).parents[1] / "saves"
CLAW = Strike(1, "claw")


def rows_of(journal, since=0):
    beats = zip(journal.entries[since:], journal.states[since:], journal.states[since + 1 :], strict=False)
    return [row for each in beats for row in account(*each)]


def seen(rows, *, folded=False):
    return [(row.text, row.result.text) for row in rows if row.folded == folded]


def after(bout, choice, rolls=None):
    """The rows of a choice, and of all that follows until the next."""
    since = bout.journal.cursor
    return rows_of(bout.play(choice, rolls).journal, since)


def test_a_blow_is_one_row_with_its_result_and_is_told_in_full_with_its_numbers():
    state, _ = about_to_strike("bear")
    (row,) = account(*beat(state, Loaded(blow(0, 3, 4) | {Purpose.SOAK: 3})))
    assert (row.text, row.result) == ("Runa claws Blighted bear.", ("1 agg", Tone.DAMAGE_DEALT))
    assert row.telling == (
        "Runa claws at Blighted bear with 3 successes. The damage is 4 aggravated, 3 soaked, 1 lands."
    )
    assert [roll.purpose for roll in row.entry.rolls] == [Purpose.ATTACK, Purpose.DAMAGE, Purpose.SOAK]


@pytest.mark.parametrize(
    ("rolls", "text", "result"),
    [
        (blow(0, 0), "Runa swings at Brute.", "miss"),
        (blow(0, (1,)), "Runa swings at Brute.", "botch"),
        (blow(0, 2, 0), "Runa punches Brute.", "no harm"),
        (blow(0, 2, 2) | {Purpose.SOAK: 2}, "Runa punches Brute.", "soaked"),
    ],
)
def test_a_blow_that_does_nothing_says_why(rolls, text, result):
    assert (text, result) in seen(after(opened(garou(), foe()), Strike(1, "punch"), rolls))


def test_a_defence_is_named_in_the_result():
    rolls = blow(1, 1) | {Purpose.DEFENCE: 3}
    rows = after(opened(garou(), foe("Sword")), Defend(Defence.DODGE), rolls)
    assert ("Brute attacks Runa (Sword).", "dodged") in seen(rows)


def test_a_blow_that_misses_is_not_also_taken():
    bout = opened(garou(), foe("Sword", wits=9)).play(CLAW)
    bout.exactly(TakeTheBlow(), 2, 2, 2, 2)
    assert [row.telling for row in rows_of(bout.journal, bout.journal.cursor - 1)] == [
        "Brute attacks Runa (Sword), and misses."
    ]


def test_a_wound_to_the_player_is_bad_and_the_rage_rolls_that_come_to_nothing_are_folded():
    rows = after(opened(garou(), foe("Sword")), Wait(), blow(1, 2, 2))
    assert next(row.result for row in rows if row.text == "Brute hits Runa (Sword).") == (
        "2 lethal",
        Tone.BAD,
    )
    idle = [("Runa is stirred by the wound.", "no Rage"), ("Runa makes a Rage roll.", "in control")]
    assert set(idle) <= set(seen(rows, folded=True)) - set(seen(rows))


def test_rage_that_changes_and_a_frenzy_that_is_halted_are_rows():
    bout = opened(garou(), foe("Sword"))
    rows = after(bout, Wait(), blow(1, 2, 2) | {Purpose.RAGE_GAINED: 1, Purpose.RAGE_ROLL: 4})
    assert seen(rows)[-2:] == [
        ("Runa is stirred by the wound.", "Rage +1"),
        ("Runa makes a Rage roll.", "frenzy"),
    ]
    assert seen(after(bout, "yes"))[0] == ("Runa halts a frenzy, and loses the turn.", "Will −1")


def test_each_free_move_of_a_plan_is_a_row_with_its_own_cost_and_dice():
    bout = opened(garou(form="homid", primal_instinct=3), foe())
    plan = fight.Choose(CLAW, (ChangeForm(Form.CRINOS, ShiftBy.RAGE), BuyRageAction()))
    bout.beat(plan, GivenDice([3, 7]))
    shift, bought, declared, *_ = rows_of(bout.journal, bout.journal.cursor - 1)
    assert seen([shift, bought]) == [
        ("Runa takes Crinos form.", "Rage −1"),
        ("Runa buys a Rage action.", "Rage kept"),
    ]
    assert [[roll.faces for roll in row.entry.rolls] for row in (shift, bought)] == [[(3,)], [(7,)]]
    assert (declared.text, declared.folded) == ("Runa will go for Brute (Claw).", True)


def test_each_turn_has_one_heading_and_the_result_has_the_last():
    bout = opened(garou(), foe()).play(Wait()).play(CLAW, blow(0, 1, 7))
    assert [row.text for row in rows_of(bout.journal) if row.heading] == ["Turn 1", "Turn 2", "Victory"]


def test_a_run_ends_in_its_distance():
    rows = after(opened(garou(), foe(at=10)), CloseIn(1))
    assert ("Runa runs at Brute.", "close") in seen(rows)


def test_a_note_that_explains_is_a_row_and_says_whom_it_is_about():
    state = opened(garou(), foe()).state
    note = Note(say("plan_cut_short", reason=say("out_of_reach")))
    (row,) = account(Entry(NOW, say("intent"), (note,)), state, state)
    assert (row.text, row.folded) == ("Runa: The plan can't go on. Out of reach. Close in first.", False)


def test_a_fall_that_rage_could_not_resist_is_explained_in_sight():
    clawed = foe(creature="garou", breed="metis", form="crinos", permanent_rage=1, rage=1)
    bout = opened(garou(primal_instinct=1, aggravated=6), clawed).play(BuyRageAction())
    texts = [text for text, _ in seen(after(bout, Wait(), blow(1, 1, 1)))]
    explained = next(n for n, text in enumerate(texts) if "can't spend it to stay standing" in text)
    assert texts[explained + 1] == "Runa falls."


def test_the_details_of_a_row_name_what_moved_the_difficulty():
    rows = after(opened(garou(), foe(fighter={"prone": True})), CLAW, blow(0, 1))
    row = next(row for row in rows if row.text == "Runa claws Brute.")
    assert "(Target down −2)" in details(row)[0]


def test_the_details_of_a_row_name_each_part_and_change():
    rows = after(opened(garou(), foe()), Strike(1, "claw", willpower=True), blow(0, 1, 2))
    row = next(row for row in rows if row.text == "Runa claws Brute.")
    told = details(row)
    assert told[0].startswith("Runa's Claw (2 successes, hit): Dexterity 3 + Crinos 1 + Brawl")
    assert "difficulty 6" in told[0]
    assert any(line.startswith("Runa: Willpower") for line in told)
    assert "Brute: Aggravated damage 0 → 2" in told
    assert dice(row)[0].startswith("Runa: Claw: 9, 2, 2")


def test_a_deed_name_is_dropped_unless_it_tells_two_apart():
    names = ["Runa Breaks-the-Ice", "Fomor brute", "Ash Two-Moons", "Ash No-Moon"]
    state = State(tuple(Character(Sheet(name=name)) for name in names))
    assert short_names(state) == ["Runa", "Fomor brute", "Ash Two-Moons", "Ash No-Moon"]


def test_under_classic_rules_a_gain_of_rage_is_told_with_its_cause():
    (row,) = account(*beat(opening("spiral_dancer", RageSystem.CLASSIC), GivenDice()))
    assert (row.text, row.result.text) == ("Runa feels the fight begin.", "Rage +1")
    assert row.telling == "Runa feels the fight begin. Runa's Rage goes from 6 to 7."


@pytest.mark.parametrize("seed", range(12))
def test_every_roll_and_note_of_a_fight_is_in_one_row_and_every_row_is_a_sentence(seed):
    journal = played(random_fight(seed), seed, partial(any_action, random=Random(seed))).journal
    rows = rows_of(journal)
    for kind in ("rolls", "notes"):
        told = [id(event) for row in rows if row.entry for event in getattr(row.entry, kind)]
        assert sorted(told) == sorted(
            id(event) for entry in journal.entries for event in getattr(entry, kind)
        )
    for row in rows:
        assert row.telling.endswith(".")
        assert row.heading or row.text.endswith(".")
        assert "→" not in row.text + row.telling
        assert "?" not in "".join((row.text, row.telling, row.result.text, *details(row)))


def test_a_fight_of_format_3_is_told_by_its_facts():
    rows = rows_of(CharacterFile(SAVES / "v3.garou").load())
    assert [row.text for row in rows if " will " in row.text] == [
        "Gunman will go for Runa (Heavy pistol).",
        "Runa will go for Brute (Claw).",
        "Brute will go for Runa (Sword).",
    ]
    assert {("Runa: On the Hunt.", "Rage −1"), ("Runa: Buys a Rage action.", "")} <= set(seen(rows))
    assert not [row for row in rows if "Intends" in row.telling]


def test_the_blows_of_format_3_have_their_results():
    rows = rows_of(CharacterFile(SAVES / "v3_fight.garou").load())
    blows = [
        ("Fomor brute hits Runa (Bone hooks).", "2 agg"),
        ("Thug kicks Runa.", "no harm"),
        ("Runa claws Thug.", "4 agg"),
    ]
    assert [each for each in seen(rows) if each in blows] == blows
    assert ("Runa makes a Rage roll.", "in control") in seen(rows, folded=True)


def a_mistake():
    state = opened(garou(), foe()).state
    return Judged(3, 1, state, fight.Choose(Flee()), fight.Choose(CLAW), 0.624, 0.426, 0.198)


def test_a_mistake_is_told_with_figures_that_agree():
    assert review_words.choice_in_full(a_mistake()) == (
        "Turn 1: Flee. It cost 19 points. Better: Claw → Brute, at 62% to win. Yours had 43%."
    )


@pytest.mark.parametrize(("end", "dice_told"), [(1, "added 57 points to"), (0, "took 43 points off")])
def test_luck_and_skill_add_up_to_the_result(end, dice_told):
    reckoning = Reckoning((a_mistake(),), 0.624, -0.198, end - 0.426, True)
    assert review_words.luck_and_skill(reckoning) == [
        "Your chance to win began at 62%.",
        "Your choices cost 19 points.",
        f"Luck {dice_told} that chance.",
    ]


def test_choices_that_an_older_file_did_not_record_are_not_called_faultless():
    untold = Judged(3, 1, a_mistake().state, None, fight.Choose(CLAW), 0.62)
    reckoning = Reckoning((untold,), 0.62, 0, 0.38, True)
    assert "can't be set apart from luck" in review_words.luck_and_skill(reckoning)[-1]
    assert review_words.why_none_is_costly(reckoning) == "There is no choice to judge."


def test_classic_rage_is_told_as_its_price():
    assert risk_text(coach.rage_risk(view(opening("thugs", RageSystem.CLASSIC)), 1)) == "Costs 1 Rage"


def test_the_coach_names_a_gifts_price_in_willpower():
    actor = view(opening("bear"))
    move = UsePower(next(key for key, item in actor.sheet.items.items() if item.entry == "resist_pain"))
    assert outlook_text(actor, move, coach.advise(actor, Step(Phase.INTENT), move)).startswith("1 Willpower")


def test_a_split_at_two_foes_names_both():
    state = opened(garou(), foe(), foe(name="Spitter")).journal.state
    at_one, at_two = (fight.Choose(SplitPool(CLAW, Strike(who, "claw"))) for who in (1, 2))
    assert plan_name(state, at_one) == "Claw twice → Brute"
    assert plan_name(state, at_two) == "Claw → Brute and Claw → Spitter"


def test_a_review_is_told_with_its_numbers():
    bout = opened(garou(), foe()).play(Strike(1, "claw")).play(Wait()).play(Strike(1, "claw"), blow(0, 1, 7))
    past = review(bout.journal)
    assert [words(each) for each in (past.title, *past.observations)] == [
        "Victory",
        "You spent no Rage, and ended with 5.",
        "You hit with 1 of 2 attacks.",
    ]


def test_a_drill_quotes_each_choice_that_it_asks_for():
    texts = (stage.text for drill in drills.drills().values() for stage in drill.stages)
    asking = [text for text in texts if "choice" in text.args]
    assert asking
    for text in asking:
        assert f"“{words(text.args['choice'])}”" in words(text), text.id
