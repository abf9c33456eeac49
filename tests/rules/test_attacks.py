import pytest

from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change
from garou_desktop.core.terms import Damage, Verdict
from garou_desktop.rules.character import attacks
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import RollDamage
from tests.rules.having import having, in_effect, named, parts, refusal


def strike(play, id):
    return attack_roll(attacks.find(play.actor, id))


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("homid", "punch 6 0 b, kick 7 1 b, 1 6 2 l"),
        ("glabro", "bite 8 -1 l, claw 6 1 b, punch 6 0 b, kick 7 1 b, 1 6 2 l"),
        ("crinos", "bite 5 1 a, claw 6 1 a, punch 6 0 l, kick 7 1 l, 1 6 2 l"),
        ("hispo", "bite 5 2 a, claw 6 1 a"),
        ("lupus", "bite 5 1 a, claw 6 1 l"),
    ],
)
def test_the_attacks_of_each_form(form, expected):
    found = attacks.attacks(having("Sword", form=form).actor)
    assert [f"{a.id} {a.difficulty} {a.weapon.damage} {a.weapon.kind[0]}" for a in found] == expected.split(
        ", "
    )


def test_five_successes_against_a_dodge_of_four_give_seven_dice_shown_and_rolled():
    play = having("Sword", strength=5, melee=2)
    shown = attacks.damage_after(play.actor, attacks.find(play.actor, "1"), 5 - 4)
    _, damage = play.do(
        Roll(("dexterity", "melee"), attack="1", against=4), *[8] * 5, 8, 7, 1, 2, 2, 2, 2
    ).rolls
    assert (shown.dice, damage.parts) == (7, shown.parts)
    assert (damage.verdict, damage.amount, damage.detail) == (Verdict.DAMAGE, 2, Damage.LETHAL.message)


def test_successes_past_the_first_add_dice_and_a_miss_rolls_no_damage():
    play = having()
    assert parts(play.do(strike(play, "punch"), 6, 6, 6, 2, 2, *[2] * 5).rolls[1])["extra_successes"] == 2
    assert [roll.verdict for roll in play.do(strike(play, "punch"), *[2] * 5).rolls] == [Verdict.MISS]


@pytest.mark.parametrize(("switch", "levels"), [(False, 2), (True, 1)])
def test_ones_on_damage(switch, levels):
    assert having(ones_cancel_damage=switch).do(RollDamage("punch"), 8, 7, 1).rolls[0].successes == levels


def test_wounds_count_on_strength_damage_and_not_on_a_guns():
    actor = having("Sword", "Rifle", "Taser", lethal=4).actor
    assert [attacks.damage_after(actor, attacks.find(actor, id), 2).dice for id in "123"] == [4, 9, 5]


def test_a_bow_is_harder_without_archery():
    play = having("Short bow")
    assert (strike(play, "1").pool, strike(play, "1").difficulty) == (("dexterity", "athletics"), 7)


def test_a_missing_eye_hampers_what_is_shot_or_thrown():
    play = having("Missing eye", "Rifle", "Tomahawk", "Sword", firearms=1, melee=1)
    assert [strike(play, id).build(play.actor).scoring.difficulty for id in "234"] == [9, 9, 6]


def test_a_heavy_weapon_takes_strength():
    play = having("Great axe", strength=2)
    assert why_not(play.actor, strike(play, "1")) == say(
        "needs_strength", attack=named("Great axe").title, least=3
    )


@pytest.mark.parametrize(("frenzy", "allowed"), [("berserk", "bite claw"), ("battle", "bite claw 1")])
def test_what_a_frenzy_can_wield(frenzy, allowed):
    play = having("Klaive", "Sword", rage_rules="red_dice", form="crinos", frenzy=frenzy)
    usable = [a.id for a in attacks.attacks(play.actor) if not refusal(play, attack_roll(a))]
    assert usable == allowed.split()


def test_spur_claws_waits_for_a_claw_that_wounds():
    play = having("Spur Claws", form="crinos")
    play.do(UseItem("1"))
    assert not play.do(RollDamage("bite"), *[8] * 8).notes
    assert not play.do(RollDamage("claw"), *[2] * 8).notes
    notes = play.do(RollDamage("claw"), *[8] * 8).notes
    (carried,) = (note.effect for note in notes if note.text.id == "wound_carries")
    assert (Change.DIFFICULTY, 2) in [(each.change, each.amount) for each in carried.modifiers]
    assert in_effect(play) == []


@pytest.mark.parametrize(
    ("gift", "id", "before", "after"),
    [
        ("Hand Blade", "1", None, "aggravated"),
        ("Predator's Arsenal", "bite", None, "lethal"),
        ("Mercy", "kick", "lethal", "bashing"),
    ],
)
def test_gifts_that_change_the_attacks(gift, id, before, after):
    play = having(gift, form="crinos" if before else "homid")
    kinds = [attacks.find(play.actor, id)]
    play.do(UseItem("1"))
    kinds.append(attacks.find(play.actor, id))
    assert [attack and attack.weapon.kind for attack in kinds] == [before, after]
