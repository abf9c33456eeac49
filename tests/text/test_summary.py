import pytest

from garou_desktop.core.events import Entry, Rolled, StatusSet, TableSet
from garou_desktop.core.fold import fold
from garou_desktop.core.terms import Damage, Form, Purpose, Throw, Track, Verdict
from garou_desktop.rules.beast.frenzy import BattleFrenzy
from garou_desktop.rules.beast.rage_actions import ExtraAction, SpendRage
from garou_desktop.rules.body.healing import Regenerate
from garou_desktop.rules.body.soak import Harm, SoakHit
from garou_desktop.rules.play.bookkeeping import Set, SetForm
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.text.summary import Tone, summary
from tests.play import NOW, Play, given
from tests.random_play import RandomPlayer

CLAW = Roll(("dexterity", "brawl"), attack="claw")
INITIATIVE = Rolled("Initiative", (9,), Purpose.INITIATIVE, Throw.NUMBER, verdict=Verdict.TOTAL, amount=15)
HEALS = Rolled("Stamina", (8,), Purpose.REGENERATION, difficulty=8, successes=1, verdict=Verdict.HEALS)
TEST = Rolled("Test", (8,), Purpose.RAGE_TEST, difficulty=6, successes=1, verdict=Verdict.IN_CONTROL)


@pytest.mark.parametrize(
    ("action", "faces", "deed", "outcome", "tone"),
    [
        (Roll(("wits",)), (8, 8, 2), "Wits", "2 successes", Tone.GOOD),
        (Roll(("wits",)), (2, 2, 2), "Wits", "Failure", Tone.NOTHING),
        (Roll(("wits",)), (1, 2, 2), "Wits", "Botch", Tone.BAD),
        (CLAW, (2,) * 6, "Claw", "Miss", Tone.NOTHING),
        (CLAW, (8, 8, *[2] * 4, *[8] * 6, *[2] * 3), "Claw, 2 successes", "6 aggravated", Tone.DAMAGE_DEALT),
        (SoakHit(4, Harm(Damage.LETHAL)), (8, *[2] * 5), "Hit for 4 lethal, soaks 1", "3 lethal", Tone.BAD),
        (
            SoakHit(1, Harm(Damage.LETHAL)),
            (8, *[2] * 5),
            "Hit for 1 lethal, soaks 1",
            "All soaked",
            Tone.GOOD,
        ),
        (ExtraAction(), (7,), "On the Hunt", "Rage kept", Tone.RAGE),
        (SpendRage(), (1,), "Spend 1 Rage on a Gift, Rage −1", "Bestial Failure", Tone.BAD),
        (BattleFrenzy(), (3,), "Battle Frenzy", "Rage −1", Tone.RAGE),
        (Regenerate(), (8, *[2] * 5), "Regenerate", "A level heals", Tone.GOOD),
        (Set(Track.WILLPOWER, 3), (), "Set by hand", "Willpower −2", Tone.WILLPOWER),
        (SetForm(Form.LUPUS), (), "Set by hand", "Lupus", Tone.PLAIN),
    ],
)
def test_a_deed_and_its_outcome(action, faces, deed, outcome, tone):
    play = Play(form="crinos", bashing=1)
    assert summary(play.do(action, *faces), *play.journal.states) == (deed, (outcome, tone))


@pytest.mark.parametrize(
    ("in_fight", "label", "rolls", "deed", "outcome"),
    [
        (False, "Initiative", (INITIATIVE,), "Initiative", "15"),
        (True, "Next turn", (HEALS, INITIATIVE), "Next turn, a level heals", "Initiative 15"),
        (True, "Next turn", (INITIATIVE, TEST), "Next turn, in control", "Initiative 15"),
        (False, "Wits", (TEST, Rolled("Wits", (2,), difficulty=6)), "Wits, in control", "Failure"),
    ],
)
def test_the_upkeep_of_a_new_turn_is_told_beside_the_deed(in_fight, label, rolls, deed, outcome):
    before = fold(given(lethal=1), [TableSet({"in_fight": in_fight})])
    entry = Entry(NOW, label, (TableSet({"turn": 2, "in_fight": True}), *rolls, StatusSet({"lethal": 0})))
    told = summary(entry, before, fold(before, entry.events))
    assert (told.deed, told.outcome.text) == (deed, outcome)


def test_every_roll_of_random_play_has_an_outcome():
    player = RandomPlayer(1)
    while len(player.journal.entries) < 1000:
        player.attempt(player.pick())
    journal = player.journal
    thrown = [n for n, entry in enumerate(journal.entries) if entry.rolls]
    assert len(thrown) > 100
    assert all(summary(journal.entries[n], *journal.states[n : n + 2]).outcome.text for n in thrown)
