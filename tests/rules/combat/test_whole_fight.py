"""One fight worked out by hand from the rules, with every die given."""

from garou_desktop.core.moves import BuyRageAction, ChangeForm, ComeOut, Strike
from garou_desktop.core.terms import Form, ShiftBy
from tests.fights import PracticeFight, facing, foe, garou

GO_ON = None


def test_an_ahroun_against_a_swordsman():
    # Both have 3 in Strength and Stamina. Runa: Dexterity 3, Wits 3, Brawl 2, Rage 5, Willpower 5.
    bout = PracticeFight(facing(garou(form="homid"), foe("Sword", at=5, stamina=3, wits=2, melee=3)))
    runa, brute = (lambda: bout.status(0)), (lambda: bout.status(1))

    bout.exactly(GO_ON, 7, 3)  # R15: two red dice as a fight begins
    assert runa().rage == 6
    bout.exactly(GO_ON, 8, 5)
    assert (runa().initiative, brute().initiative) == (8 + 3 + 3, 5 + 2 + 2)
    bout.exactly(GO_ON)  # the slower declares first
    bout.exactly(ChangeForm(Form.CRINOS, ShiftBy.RAGE), 3)  # R7: a Blank
    bout.exactly(BuyRageAction(), 1)  # a Bestial Failure
    assert (runa().form, runa().rage, runa().soak_tokens) == ("crinos", 4, 0)
    bout.exactly(Strike(1, "claw"))

    # Dexterity 4 + Brawl 2: three successes less a 1. Damage: Strength 7 + 1 + 1, and 1s don't cancel.
    bout.exactly(GO_ON, *(9, 7, 6, 1, 3, 2), *(8, 6, 5, 1, 1, 2, 3, 4, 5))
    assert (brute().aggravated, brute().stunned_turns) == (2, 0)

    # Hurt, so 2 + 3 - 1 dice: three successes. Damage 3 + 2 + 2 - 1: five. Stamina 6 soaks two.
    bout.exactly(GO_ON, *(10, 8, 6, 2), *(9, 9, 7, 6, 6, 2), *(7, 6, 1, 2, 3, 4))
    assert (runa().lethal, runa().stunned_turns) == (3, 0)
    bout.exactly(GO_ON, 6)  # R15: wounded
    assert runa().rage == 5
    bout.exactly(GO_ON, 9, 8, 7, 6, 2)  # F2: four successes under a half moon
    bout.exactly("no")
    bout.exactly("crinos")
    assert runa().frenzy == "berserk"

    # F9: no wound penalty. Two successes at difficulty 5. Damage 7 + 1 + 1, and 1 for the Bestial Failure.
    bout.exactly(GO_ON)
    bout.exactly(Strike(1, "bite"), *(5, 5, 4, 4, 2, 2), *(10, 9, 7, 6, 5, 5, 4, 3, 2, 1))
    assert (brute().aggravated, brute().stunned_turns, runa().bashing) == (6, 2, 1)
    bout.exactly(GO_ON, 8, 7, 6, 5, 4, 3)  # regeneration at difficulty 8, worst first
    assert (runa().lethal, runa().bashing) == (2, 1)

    bout.exactly(GO_ON, 1, 9)
    assert (bout.state.table.turn, bout.state.table.fight.order) == (2, (1, 0))
    bout.exactly(Strike(1, "claw"))
    # A stunned target makes the difficulty 4. One success, so Strength 7 + 1 dice fill the last box.
    bout.exactly(GO_ON, *(4, 3, 3, 2, 2, 2), *(6, 5, 5, 4, 4, 3, 3, 2))
    assert (brute().dead, bout.result) == (True, None)
    bout.exactly(GO_ON, 7, 7, 6, 5, 4, 3)

    bout.exactly(GO_ON, 5)
    bout.exactly(ComeOut(), 5, 4, 3, 2, 2)  # F10: Willpower 5 against Rage 5
    assert (bout.result, bout.state.table.turn, runa().frenzy) == ("won", 3, "none")
    assert (runa().rage, runa().willpower, runa().lethal, runa().bashing) == (5, 5, 2, 1)
