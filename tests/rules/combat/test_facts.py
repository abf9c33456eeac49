"""A fight's events say who did what to whom."""

import pytest

from garou_desktop.core.events import Acted, Declared, Stirred, Struck
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Abort, AbortBy, Crush, Defend, Manoeuvre, Strike, Wait
from garou_desktop.core.terms import Damage, Defence, Purpose
from garou_desktop.rules.combat.moves.splitting import split
from tests.fights import foe, garou, opened
from tests.rules.combat.blows import blow
from tests.rules.having import named

CLAW, CLAW_NAME = Strike(1, "claw"), say("attack.claw")


def by(who, events):
    return [event for event in events if event.who == who]


def test_a_blow_is_declared_then_made_then_struck_at_its_own_target():
    move = Strike(2, "claw")
    bout = opened(garou(), foe(), foe()).play(move, blow(0, 1, 3))
    assert by(0, bout.events(Declared | Acted | Struck)) == [
        Declared(move, CLAW_NAME),
        Acted(move, CLAW_NAME),
        Struck(2, "claw", CLAW_NAME, hit=True, landed=3, kind=Damage.AGGRAVATED),
    ]
    assert (bout.status(1).aggravated, bout.status(2).aggravated) == (0, 3)


def test_a_foes_blow_is_recorded_as_the_foes():
    bout, sword = opened(garou(), foe("Sword")).play(Wait(), blow(1, 1, 2)), named("Sword").title
    assert by(1, bout.events(Declared | Acted | Struck))[:3] == [
        Declared(Strike(0, "1"), sword, who=1),
        Acted(Strike(0, "1"), sword, who=1),
        Struck(0, "1", sword, hit=True, landed=2, kind=Damage.LETHAL, who=1),
    ]


@pytest.mark.parametrize(
    ("rolls", "tokens", "hit", "landed"),
    [
        (blow(1, 0, 4), 0, False, 0),
        (blow(1, 2, 4) | {Purpose.DEFENCE: 2}, 0, False, 0),
        (blow(1, 2, 4) | {Purpose.DEFENCE: 1}, 0, True, 4),
        (blow(1, 2, 4) | {Purpose.SOAK: 4}, 0, True, 0),
        (blow(1, 2, 4) | {Purpose.SOAK: 1}, 2, True, 1),
    ],
    ids=["missed", "dodged", "half dodged", "soaked", "soak and tokens"],
)
def test_a_hit_is_after_the_defence_and_what_lands_is_after_the_soak(rolls, tokens, hit, landed):
    bout = opened(garou(form="crinos", soak_tokens=tokens), foe("Sword")).play(Defend(Defence.DODGE), rolls)
    (struck,) = bout.events(Struck)
    assert (struck.who, struck.target, struck.hit, struck.landed) == (1, 0, hit, landed)
    assert bout.status().lethal == landed


def test_a_silver_shot_is_ranged_and_lands_as_aggravated():
    bout = opened(garou(), foe("Heavy pistol with silver bullets", at=20)).play(Wait(), blow(1, 1, 2))
    (struck,) = bout.events(Struck)
    assert (struck.ranged, struck.landed, struck.kind) == (True, 2, Damage.AGGRAVATED)


def test_a_grapple_hits_with_no_wound_and_a_crush_wounds_with_no_roll_to_hit():
    bout = opened(garou()).play(Manoeuvre(1, "grapple"), blow(0, 1)).play(Crush(1), blow(0, 0, 2))
    struck = [(each.attack, each.target, each.hit, each.landed) for each in by(0, bout.events(Struck))]
    assert struck == [("grapple", 1, True, 0), ("crush", 1, True, 2)]


def test_a_split_is_declared_once_and_struck_twice():
    bout = opened(garou()).play(split(CLAW))
    assert [each.move for each in by(0, bout.events(Declared))] == [split(CLAW)]
    assert [each.move for each in by(0, bout.events(Acted))] == [Strike(1, "claw", share=3)] * 2
    assert [each.target for each in by(0, bout.events(Struck))] == [1, 1]


def test_an_action_given_up_was_declared_but_is_never_made():
    abort = Abort(Defence.DODGE, AbortBy.WILLPOWER)
    bout = opened(garou(), foe("Sword", wits=9)).play(CLAW).play(abort)
    told = [(type(each), each.move) for each in by(0, bout.events(Declared | Acted))]
    assert (told, by(0, bout.events(Struck))) == ([(Declared, CLAW), (Acted, abort)], [])


def test_a_wound_stirs_the_wounded_and_their_packmate_but_not_the_attacker():
    spiral = foe(creature="garou", breed="metis", form="crinos", permanent_rage=1, rage=1)
    bout = opened(garou(), spiral, spiral)
    assert [(each.who, each.trigger) for each in bout.events(Stirred)] == [
        (who, "fight_begins") for who in range(3)
    ]
    stirred = bout.play(Strike(2, "claw"), blow(0, 1, 1)).events(Stirred)[3:]
    assert [(each.who, each.trigger) for each in stirred] == [(2, "wounded"), (1, "packmate_hurt")]
