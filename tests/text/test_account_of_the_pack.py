"""The account's rows for the pack, the ground, powers, spirits, goals and rulings."""

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.ground import Cover, Goal, Ground, Side, Stakes
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Aim, Change, Gain, Modifier
from garou_desktop.core.moves import (
    Command,
    Harry,
    HoldBack,
    Manoeuvre,
    Order,
    Spot,
    Strike,
    TakeCover,
    TakeTheBlow,
    UsePower,
    Wait,
)
from garou_desktop.core.terms import Creature, Frenzy, Moon, Purpose
from garou_desktop.core.uses import Use
from garou_desktop.practice import encounters
from garou_desktop.practice.encounters import with_fight
from garou_desktop.practice.reins import Join
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.sheet.possessions import with_items
from garou_desktop.text import log
from garou_desktop.text.account import details, opening
from tests.fights import PracticeFight, facing, foe, garou, on_ground, opened, suggestion, with_status
from tests.practice.test_reins import of_kind, overrule, rule
from tests.rules.combat.blows import blow
from tests.rules.combat.test_pack import chase, led
from tests.text.test_account import CLAW, after, rows_of, seen


def with_power(character, *modifiers, **use):
    item = Item(kind=Kind.GIFT, name="Spite", uses=(Use(modifiers=modifiers, **use),))
    return replace(character, sheet=with_items(character.sheet, item))


def test_an_ambush_has_a_heading_and_a_row_for_each_who_lies_in_wait():
    rolls = {Purpose.NOTICING: 1, (1, Purpose.SNEAKING): 2}
    bout = on_ground(Ground(ambush=Side.FOES), garou(), foe(), foe(name="Other"), rolls=rolls)
    rows = rows_of(bout.journal)
    assert seen(rows)[:4] == [
        ("Turn 1: ambush", ""),
        ("Runa keeps watch.", "1 success"),
        ("Brute has surprise, and a free action.", "+1 die"),
        ("Runa notices Other in time.", "seen"),
    ]
    assert [row.text for row in rows if row.heading] == ["Turn 1: ambush", "Turn 2"]


def test_an_ambush_that_fails_takes_no_turn():
    bout = on_ground(Ground(ambush=Side.FOES), garou(), foe(), rolls={Purpose.NOTICING: 1})
    assert [row.text for row in rows_of(bout.journal) if row.heading] == ["Ambush", "Turn 1"]


def test_the_opening_gives_the_ground_and_the_goal_and_the_end_says_that_it_was_met():
    bout = on_ground(Ground(dark=True, cover=(0,)), garou(), foe(), stakes=Stakes(Goal.HOLD_OUT, 1))
    assert opening(bout.state).text.endswith("It is dark. The goal: Hold out for this last turn.")
    told = seen(after(bout, TakeCover(0, Cover.HEAD_ONLY)))
    assert ("Runa keeps low behind cover.", "cover") in told
    assert told[-2:] == [("The pack held out.", "Goal met"), ("Victory", "")]


@pytest.mark.parametrize(
    ("order", "text"),
    [
        (Order(Command.ATTACK, 3), "Runa orders the pack to attack Brute."),
        (Order(Command.RUN, to=2), "Runa orders Mate 1 to run."),
    ],
)
def test_an_order_says_who_is_told_to_do_what(order, text):
    row = after(led(2), order)[0]
    assert (row.text, row.telling, row.result.text) == (text, text, "order")


@pytest.mark.parametrize(
    ("id", "successes", "row"),
    [
        ("fur_gnarl", 4, ("Runa tears at Brute's hide (Fur Gnarl).", "soak −2")),
        ("fur_gnarl", 1, ("Runa tears at Brute's hide (Fur Gnarl).", "no harm")),
        ("savage", 2, ("Runa drags Brute down for the pack (Savage).", "savaged")),
    ],
)
def test_a_tactic_is_one_row_with_what_it_did(id, successes, row):
    first, second, *_ = seen(after(led(2), Manoeuvre(3, id), blow(0, successes)))
    assert first == row and second[0].startswith("Mate")


def test_each_pull_of_a_wishbone_is_a_row():
    told = seen(after(led(2), Manoeuvre(3, "wishbone"), blow(0, 3, 2) | blow(1, 3, 1) | blow(2, (1,) * 9)))
    assert told[:3] == [
        ("Runa pulls at one of Brute's limbs (Wishbone).", "2 lethal"),
        ("Mate 0 pulls at one of Brute's limbs (Wishbone).", "1 lethal"),
        ("Mate 1 grabs at one of Brute's limbs (Wishbone).", "botch"),
    ]


@pytest.mark.parametrize(
    ("rolls", "row"),
    [
        ({Purpose.CHASING: 1}, ("Runa harries Brute toward the next Garou.", "Will −1")),
        ({Purpose.OUTRUNNING: 1}, ("Runa harries Brute, who pulls ahead.", "ahead")),
    ],
)
def test_a_chase_is_one_row(rolls, row):
    assert row in seen(after(chase(), Harry(4), rolls))


@pytest.mark.parametrize(
    ("successes", "row"),
    [(1, ("Runa holds Mate 0 back.", "held")), (0, ("Mate 0 throws Runa off.", "fails"))],
)
def test_holding_back_is_one_row(successes, row):
    bout = with_status(led(1), 1, frenzy=Frenzy.BERSERK, rage=1)
    rows = after(bout, HoldBack(1), {Purpose.HOLDING_ON: successes})
    assert seen(each for each in rows if each.entry and each.entry.rolls)[0] == row


def test_blinding_says_for_how_long():
    assert seen(after(opened(garou(brawl=3, subterfuge=2)), Manoeuvre(1, "blind"), blow(0, 2)))[:2] == [
        ("Runa gets at Brute's eyes.", "hit"),
        ("Brute is affected (Blinded).", "2 turns"),
    ]


def test_a_called_shot_is_named_even_after_a_defence_has_been_weighed():
    bout = PracticeFight(with_fight(facing(garou(), foe(wits=9)), by_hand=(0, 1))).play()
    bout.play(Strike(1, "claw", spot=Spot.HEAD)).play(Strike(0, "kick", spot=Spot.LEG))
    assert bout.phase is Phase.DEFENCE
    told = seen(after(bout, TakeTheBlow(), blow(0, 1, 2)))
    assert told[:2] == [
        ("Brute attacks Runa (Kick at the leg).", "miss"),
        ("Runa hits Brute (Claw at the head).", "2 agg"),
    ]


def test_healing_is_one_row_whose_result_is_the_levels():
    bout = opened(garou("Mother's Touch", wits=9), packmates=[garou(name="Birch")])
    bout = with_status(bout, 1, aggravated=3)
    told = seen(after(bout, UsePower("1", target=1), {Purpose.ITEM: 1}))
    assert [row for row in told if "Mother's Touch" in row[0]] == [
        ("Runa uses Mother's Touch on Birch.", "heals 1")
    ]


def test_a_power_that_wounds_has_a_row_for_each_whom_it_strikes():
    hero = with_power(garou(), Modifier(Change.GAIN, Gain.LETHAL_DAMAGE.value, 2, to=Aim.FOES))
    told = seen(after(opened(hero, foe(), foe(name="Other")), UsePower("1")))
    assert [row for row in told if row[1]][:2] == [
        ("Runa strikes Brute with Spite.", "2 lethal"),
        ("Runa strikes Other with Spite.", "2 lethal"),
    ]


def test_a_wound_to_an_attacker_does_not_take_the_place_of_the_blow():
    spines = Modifier(Change.GAIN, Gain.LETHAL_DAMAGE.value, 1, to=Aim.ATTACKER)
    spiny = foe()
    spiny = replace(
        spiny, sheet=with_items(spiny.sheet, Item(kind=Kind.POWER, name="Spines", modifiers=(spines,)))
    )
    assert seen(after(opened(garou(), spiny), CLAW, blow(0, 1, 2)))[:2] == [
        ("Runa claws Brute.", "2 agg"),
        ("Brute strikes Runa with Spines.", "1 lethal"),
    ]


def test_a_spirit_loses_essence_and_fades():
    spirit = of_kind(Creature.SPIRIT)
    spirit = replace(spirit, sheet=replace(spirit.sheet, name="Bane", fuel=3, items={}), status=foe().status)
    bout = on_ground(Ground(umbra=True), garou(wits=9), spirit)
    rows = [row for row in after(bout, CLAW, blow(0, 1, 2)) if not row.folded]
    assert seen(rows)[0] == ("Runa claws Bane.", "Essence −2")
    assert rows[0].telling.endswith("Bane's Essence goes from 3 to 1.")
    assert seen(after(bout, CLAW, blow(0, 1, 1)))[-2] == ("Bane fades into Slumber.", "Slumber")


def test_a_newcomer_and_an_overruling_are_rows_and_lines_of_the_log():
    bout = opened(garou()).play(Wait())
    since, before = bout.journal.cursor, bout.state
    joined = rule(bout, Join(foe(name="Thug"), yards=5))
    overrule(bout, 2, lethal=2)
    rows = rows_of(bout.journal, since)
    assert seen(rows) == [
        ("Thug joins the foes, 5 yards away.", "ruling"),
        ("The Storyteller rules that Thug has 2 levels of lethal damage.", "ruling"),
    ]
    assert "Thug: Lethal damage 0 → 2" in details(rows[1])
    assert log.lines(joined, before)[-1].text == rows[0].text


@pytest.mark.parametrize("id", ready_encounters())
def test_every_roll_and_note_of_an_encounter_is_in_one_row(id):
    hero, *pack = (each.hero for each in samples().values())
    bout = PracticeFight(encounters.begin(hero, ready_encounters()[id], moon=Moon.HALF, packmates=pack[:1]))
    dice = RandomDice(1)
    while not bout.result and bout.journal.cursor < 60:
        bout.beat(suggestion(bout.state), dice)
    rows = rows_of(bout.journal)
    for kind in ("rolls", "notes"):
        told = sum(len(getattr(row.entry, kind)) for row in rows if row.entry)
        assert told == sum(len(getattr(entry, kind)) for entry in bout.journal.entries)
    assert [
        row for row in rows if "?" in "".join((row.text, row.telling, row.result.text, *details(row)))
    ] == []
