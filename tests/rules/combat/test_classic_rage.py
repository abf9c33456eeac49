"""What raises Rage in a practice fight, under each set of Rage rules (C5, R15)."""

import pytest

from garou_desktop.core.events import Stirred
from garou_desktop.core.moves import Strike, Wait
from garou_desktop.core.terms import Purpose
from garou_desktop.rules.beast.rage_actions import GainRage
from tests.fights import foe, garou, opened
from tests.rules.combat.blows import blow


def stirred(bout, who=0):
    return [event.trigger for event in bout.events(Stirred) if event.who == who]


@pytest.mark.parametrize(
    ("rules", "own", "mates"), [("classic", [], []), ("red_dice", ["wounded"], ["packmate_hurt"])]
)
def test_wounds_raise_rage_only_under_red_dice(rules, own, mates):
    bout = opened(garou(rage_rules=rules, lethal=1), foe(), packmates=[garou(name="Mate")])
    bout.play(Wait(), blow(2, 1, 2))
    assert bout.status().bashing + bout.status().lethal == 3
    assert (stirred(bout), stirred(bout, 1)) == (["fight_begins", *own], ["fight_begins", *mates])


def test_under_classic_the_start_of_a_fight_and_a_botch_each_give_a_point():
    bout = opened(garou(rage_rules="classic", rage=3))
    assert bout.status().rage == 4
    bout.play(Strike(1, "claw"), {(0, Purpose.ATTACK): (1,)})
    assert (stirred(bout), bout.status().rage) == (["fight_begins", "botched"], 5)


def test_at_the_table_the_storyteller_may_still_call_any_trigger():
    assert GainRage("wounded").why_not(opened(garou(rage_rules="classic")).actor()) is None
