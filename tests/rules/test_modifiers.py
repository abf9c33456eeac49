import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.terms import Damage, Form
from garou_desktop.rules.body.shifting import PartialShift, shift_pool
from garou_desktop.rules.body.soak import Fire, Harm, SoakHit, soak_pool
from garou_desktop.rules.character import attacks, health, modifiers, traits
from garou_desktop.rules.play.bookkeeping import SetForm
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.sheet.possessions import EditItem, SetSituation
from tests.rules.having import having, named, parts, refusal

LETHAL = Harm(Damage.LETHAL)


def test_armour_worn_only_in_homid():
    play = having(Item(Kind.ARMOUR, "Coat", modifiers=(Modifier(Change.DICE, "armour", 1, (Form.HOMID,)),)))
    assert parts(soak_pool(play.actor, LETHAL)) == {"trait.stamina": 3, "Coat": 1}
    play.do(SetForm(Form.CRINOS))
    assert parts(soak_pool(play.actor, LETHAL)) == {"trait.stamina": 3, "form.crinos": 3}


def test_armour_soaks_silver_but_not_fire_and_hampers_dexterity_until_put_away():
    play, roll = having("Flak vest", form="glabro"), Roll(("dexterity", "brawl"))
    assert parts(soak_pool(play.actor, Harm(Damage.LETHAL, silver=True))) == {"armour/flak_vest": 4}
    assert "armour/flak_vest" not in parts(soak_pool(play.actor, Harm(Damage.AGGRAVATED, fire=Fire.TORCH)))
    assert roll.build(play.actor).scoring.difficulty == 8
    play.do(EditItem("1", replace(named("Flak vest"), active=False)))
    assert (roll.build(play.actor).scoring.difficulty, soak_pool(play.actor, LETHAL).dice) == (6, 5)


def test_to_crinos_and_back():
    play, seen = having(appearance=2), []
    for form in (Form.CRINOS, Form.HOMID):
        play.do(SetForm(form))
        seen.append(
            [traits.rating(play.actor, id) for id in ("strength", "dexterity", "stamina", "appearance")]
        )
    assert seen == [[7, 4, 6, 0], [3, 3, 3, 2]]


def test_a_situation_switches_its_modifiers():
    play, when = having("Bear"), "holding_the_packs_totem_benefit"
    heal = Roll(("intelligence", "medicine"))
    assert modifiers.situations(play.actor) == {"in_the_umbra": False, when: False}
    assert traits.rating(play.actor, "strength") == 4
    assert refusal(play, heal) == "untrained_knowledge"
    play.do(SetSituation(when, True))
    assert (parts(heal.build(play.actor))["totem/bear"], refusal(play, heal)) == (3, "")
    assert refusal(play, SetSituation("on Mars", True)) == "no_such_situation"


def test_fangs_of_judgment_counts_only_against_the_fallen():
    play = having(
        Item(Kind.GIFT, "Fangs", modifiers=named("Fangs of Judgment").uses[0].modifiers), form="crinos"
    )
    bite = attacks.find(play.actor, "bite")
    assert attacks.damage_after(play.actor, bite).dice == 8
    play.do(SetSituation("against_the_wyrms_fallen", True))
    assert attacks.damage_after(play.actor, bite).dice == 10


def test_deformities():
    actor = having("Tough Hide", "Wasting Disease", "Weak Immune System", appearance=3, bashing=1).actor
    soak = soak_pool(actor, LETHAL)
    assert (soak.dice, soak.scoring.difficulty, traits.rating(actor, "appearance")) == (4, 8, 1)
    assert (len(health.boxes(actor)), health.wound_penalty(actor)) == (6, -1)


def test_form_mastery():
    actor = having("Form Mastery").actor
    assert shift_pool(actor).scoring.difficulty == 5
    assert (PartialShift().build(actor).scoring.difficulty, PartialShift().cost(actor)) == (7, 0)


def test_wounds_spare_willpower_and_soak():
    actor = having(lethal=6).actor
    assert (Roll(("willpower",)).build(actor).dice, soak_pool(actor, LETHAL).dice) == (5, 3)


def test_soak_does_not_botch():
    (roll,) = having().do(SoakHit(1, LETHAL), 1, 1, 2).rolls
    assert (roll.successes, roll.botch) == (0, False)


@pytest.mark.parametrize(("wounds", "penalty"), [(3, 0), (4, -1)])
def test_three_bruised_boxes(wounds, penalty):
    assert health.wound_penalty(having(health_boxes=(3, 1, 1, 1, 1, 1, 1), bashing=wounds).actor) == penalty


def test_the_beast_within_takes_dice_and_leaves_the_dots():
    play = having(permanent_rage=6, permanent_willpower=4, willpower=4, charisma=3, empathy=2)
    assert Roll(("charisma", "empathy")).build(play.actor).dice == 3
    assert traits.rating(play.actor, "charisma") == 3
