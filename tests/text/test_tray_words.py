"""The English of the dice tray."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.events import Part, Rolled
from garou_desktop.core.terms import Damage, Purpose, Throw, Verdict
from garou_desktop.rules.beast.rage_rolls import RageRoll
from garou_desktop.ui.dice.reading import describe, read
from tests.play import Play

SPENT = Rolled("Spent", (1, 7), Purpose.RAGE_SPENT, Throw.RAGE_SPENT, verdict=Verdict.RAGE_CHANGED, amount=-1)
INITIATIVE = Rolled(
    "Initiative", (4,), Purpose.INITIATIVE, Throw.NUMBER, (Part("Wits", 3),), verdict=Verdict.TOTAL, amount=7
)
DAMAGE = Rolled(
    "Punch damage",
    (6, 6, 2),
    Purpose.DAMAGE,
    difficulty=6,
    successes=2,
    verdict=Verdict.DAMAGE,
    amount=2,
    detail=Damage.BASHING.message,
)


@pytest.mark.parametrize(
    ("roll", "headline", "footnote"),
    [
        (
            Rolled("Bite", (1, 3), difficulty=6, botch=True, cancelled=1),
            "Botch",
            "2 dice at difficulty 6; a 1 and no hit",
        ),
        (Rolled("Bite", (2, 3), difficulty=6), "Failure", "2 dice at difficulty 6"),
        (Rolled("Bite", (2, 7), difficulty=6, successes=1), "1 success", "2 dice at difficulty 6"),
        (SPENT, "Bestial Failure · Rage −1", "Spent: 1 Bestial, 1 Success"),
        (INITIATIVE, "Total 7", "Initiative: 4 + Wits 3"),
        (DAMAGE, "2 bashing", "3 dice at difficulty 6"),
    ],
)
def test_the_headline_and_the_footnote(roll, headline, footnote):
    group = read(roll)
    assert (group.headline, group.footnote) == (headline, footnote)


def test_a_rage_roll_is_described_whole():
    (roll,) = Play(rage=7).do(RageRoll(), 9, 7, 10, 6, 8, 3, 1).rolls
    assert describe([read(roll)]) == (
        "Rage roll: 4 successes: frenzy. Rage 7 at difficulty 6; the 1 cancels one. "
        "Rolled 9, 7, 10, 6, 8, 3, 1."
    )


@pytest.mark.parametrize(
    ("roll", "player", "caption", "footnote"),
    [
        (INITIATIVE, 0, "You: 7", "Your Initiative: 4 + Wits 3"),
        (INITIATIVE, 1, "Thug: 7", "Thug's Initiative: 4 + Wits 3"),
        (SPENT, 0, "Your red dice: Rage −1", "Your red dice: 1 Bestial, 1 Success"),
        (DAMAGE, 1, "Thug's Punch damage: 2 bashing", "Thug's Punch damage: 3 dice at difficulty 6"),
    ],
)
def test_among_several_a_roll_says_whose_it_is(roll, player, caption, footnote):
    group = read(roll, ["Thug", "Runa"], player)
    assert (group.caption, group.footnote) == (caption, footnote)


def test_a_screen_reader_is_told_once_whose_roll_it_is():
    told = describe([read(DAMAGE, ["Runa", "Thug"])])
    assert told == "Your Punch damage: 2 bashing. 3 dice at difficulty 6. Rolled 6, 6, 2."


def test_faces_that_were_not_given_are_not_described():
    counted = Rolled("Bite", (), difficulty=6, successes=3, unread=7)
    assert describe([read(counted), read(replace(SPENT, faces=(1, 6), unread=2))]).splitlines() == [
        "Bite: 3 successes. 7 dice at difficulty 6.",
        "Spent: Rage −1. 1 Bestial, 1 Success.",
    ]
