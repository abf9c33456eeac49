import pytest

from garou_desktop.content import catalogue
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Aim, Change, Lasts, Modifier
from garou_desktop.core.terms import Damage, Form, Track
from garou_desktop.core.uses import Takes, Use
from garou_desktop.rules.body.healing import Rest
from garou_desktop.rules.body.soak import Fire, Harm, soak_pool
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.performing import why_not
from garou_desktop.rules.play.ready_rolls import attack_roll
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.play.unknowns import numbers_of_target
from garou_desktop.rules.sheet.possessions import AddItem, EndEffect
from garou_desktop.text.wording import sentence
from tests.play import Play, given, id_of
from tests.rules.having import having, in_effect, named, parts, refusal

USE = UseItem("1")
RAZOR_CLAWS = "gift/razor_claws"
BRAWL = Roll(("dexterity", "brawl"))


def claws(play):
    claw = attacks.find(play.actor, "claw")
    return attack_roll(claw).build(play.actor), attacks.damage_after(play.actor, claw)


def test_razor_claws_shows_by_name_in_the_same_attack_until_the_scene_ends():
    play = having("Razor Claws", form="crinos")
    before = claws(play)
    play.do(USE)
    assert refusal(play, BRAWL) == "no_actions_left"
    play.do(NextTurn())
    hit, damage = claws(play)
    assert (hit.scoring.difficulty, id_of(hit.difficulty_parts[0].name)) == (5, RAZOR_CLAWS)
    assert parts(damage) == parts(before[1]) | {RAZOR_CLAWS: 2}
    assert RAZOR_CLAWS not in parts(attacks.damage_after(play.actor, attacks.find(play.actor, "bite")))
    assert play.do(NextScene()).notes[0].text == say("effects_ended", effects=[named("Razor Claws").title])
    assert claws(play) == before


def test_a_second_use_does_not_add_to_the_first():
    play = having("Razor Claws", form="crinos")
    for action in (USE, NextTurn(), USE):
        play.do(action)
    assert (in_effect(play), claws(play)[1].dice, play.status.rage) == ([RAZOR_CLAWS], 10, 3)


@pytest.mark.parametrize(("face", "rage"), [(3, 4), (7, 5)])
def test_under_red_dice_the_cost_throws_a_red_die(face, rage):
    play = having("Razor Claws", rage_rules="red_dice")
    assert play.do(USE, face).rolls[0].throw == "rage_spent"
    assert (play.status.rage, play.status.rage_spent, in_effect(play)) == (rage, 1, [RAZOR_CLAWS])


@pytest.mark.parametrize(
    ("gift", "values", "reason"),
    [
        (
            "Razor Claws",
            {"rage_rules": "red_dice", "rage_spent": 2},
            say("primal_instinct_spent", limit=2, spent=2),
        ),
        ("Razor Claws", {"rage_rules": "red_dice", "rage": 0}, say("none_left", track=Track.RAGE)),
        ("Razor Claws", {"rage": 0}, say("none_left", track=Track.RAGE)),
        ("Razor Claws", {"used_gnosis": True}, say("rage_or_gnosis")),
        ("Resist Pain", {"rage_rules": "red_dice", "frenzy": "berserk"}, say("barred.gifts")),
        ("Resist Pain", {"frenzy": "fox"}, say("barred.gifts")),
        ("Klaive", {"frenzy": "berserk"}, say("barred.fetishes")),
        ("Resist Pain", {"willpower": 0}, say("none_left", track=Track.WILLPOWER)),
        ("Resist Pain", {"stunned_turns": 1}, say("no_actions_while_stunned")),
        ("Channeling", {"lethal": 7}, say("not_while_incapacitated")),
        ("Mercy", {"gnosis": 0}, say("none_left", track=Track.GNOSIS)),
        ("Mercy", {"used_rage": True}, say("rage_or_gnosis")),
        ("Steel Fur", {"science": 1}, say("only_in_forms", forms=[Form.CRINOS, Form.HISPO, Form.LUPUS])),
        ("Spirit Snare", {}, say("untrained_knowledge", trait=say("trait.occult"))),
        ("Iron Resolve", {"bought_success": True}, say("one_success_a_turn")),
    ],
)
def test_refusals(gift, values, reason):
    assert why_not(having(gift, **values).actor, USE) == reason


def test_willpower_buys_nothing_on_a_gift_and_a_missing_one_is_refused():
    play = having("Shed")
    assert refusal(play, UseItem("1", willpower=True)) == "no_success_for_sale"
    assert refusal(play, UseItem("2")) == refusal(play, UseItem("1", way=1)) == "not_on_the_sheet"


def test_a_gifts_rage_roll_brings_frenzy():
    play = having(Item(Kind.GIFT, "Fury", uses=(Use(pool=("rage",), difficulty=8),)))
    (roll,) = play.do(USE, 8, 8, 9, 9, 7).rolls
    assert (roll.difficulty, roll.successes, play.question.ask) == (8, 4, "halt_frenzy")


@pytest.mark.parametrize(("face", "dice"), [(2, None), (9, 5)])
def test_cornered_rats_ferocity_goes_berserk_whatever_the_dice_show(face, dice):
    play = having("Cornered Rat's Ferocity")
    play.do(USE, *[face] * 5)
    assert play.status.frenzy == "berserk"
    assert play.question is None or play.question.ask != "halt_frenzy"
    assert parts(BRAWL.build(play.actor)).get("gift/cornered_rats_ferocity") == dice


def test_a_failed_roll_costs_and_leaves_nothing():
    play = having("Luna's Armor", survival=1)
    play.do(USE, 2, 3, 4, 5)
    assert (play.status.gnosis, in_effect(play)) == (2, [])


def test_lunas_armor_gives_a_die_a_success_even_against_silver():
    play = having("Luna's Armor", survival=1, form="glabro")
    play.do(USE, 6, 7, 8, 2, 2, 2)
    assert parts(soak_pool(play.actor, Harm(Damage.LETHAL, silver=True))) == {"gift/lunas_armor": 3}


def test_channeling_gives_a_die_a_point_for_one_roll():
    play = having("Channeling", permanent_rage=6, rage=6)
    assert why_not(play.actor, UseItem("1", paid=4)) == say(
        "out_of_range", what=say("points_paid"), low=1, high=3
    )
    play.do(UseItem("1", paid=3))
    assert (play.status.rage, play.status.acted) == (3, False)
    assert parts(play.do(BRAWL, *[2] * 8).rolls[0])["gift/channeling"] == 3
    assert in_effect(play) == []


def own_gift(name, on, dice, lasts=Lasts.THE_SCENE):
    use = Use(takes=Takes.NO_TIME, lasts=lasts, modifiers=(Modifier(Change.DICE, on, dice),))
    return Item(Kind.GIFT, name, uses=(use,))


def test_a_gift_named_like_a_trait_is_used_up_only_by_a_roll_that_it_touches():
    play = having(own_gift(sentence("trait.dexterity"), "stealth", 2, Lasts.ONE_ROLL), stealth=1)
    play.do(USE)
    play.do(BRAWL, *[2] * 5)
    assert in_effect(play) == ["own/0/1"]
    play.do(Roll(("dexterity", "stealth")), *[2] * 6)
    assert in_effect(play) == []


def test_two_gifts_of_ones_own_with_one_name_are_both_in_force_and_end_apart():
    play = having(own_gift("Howl", "brawl", 1), own_gift("Howl", "dexterity", 2))
    for action in (USE, UseItem("2"), USE):
        play.do(action)
    assert BRAWL.build(play.actor).dice == 5 + 1 + 2
    play.do(EndEffect("own/0/1"))
    assert BRAWL.build(play.actor).dice == 5 + 2


def test_iron_resolve_is_the_turns_willpower_and_gives_two_successes():
    play = having("Iron Resolve")
    play.do(USE)
    assert refusal(play, Roll(BRAWL.pool, willpower=True)) == "one_success_a_turn"
    assert play.do(BRAWL, 1, 1, 2, 2, 2).rolls[0].successes == 2
    play.do(NextTurn())
    assert refusal(play, USE) == "once_a_scene"
    play.do(NextScene())
    assert not refusal(play, USE)


def test_effects_lapse_with_the_turn_the_scene_or_the_day():
    play = having("Flame Dance", "Resist Pain", "Lightning Reflexes", lethal=3)
    for id in "123":
        play.do(UseItem(id))
    assert health.wound_penalty(play.actor) == 0
    left = []
    for action in (NextTurn(), NextScene(), Rest()):
        play.do(action)
        left.append(in_effect(play))
    assert left == [["gift/resist_pain", "gift/lightning_reflexes"], ["gift/lightning_reflexes"], []]


def test_primal_anger_wounds_and_passes_permanent_rage():
    play = having("Primal Anger", form="crinos")
    play.do(USE)
    assert (play.status.aggravated, play.status.rage) == (1, 8)


def test_inner_strength_turns_only_the_rage_that_there_is():
    play = having(catalogue.find(Kind.GIFT, "Inner Strength"), enigmas=1, rage=2, willpower=1)
    play.do(USE, 9, 9, 9, 9)
    assert (play.status.rage, play.status.willpower) == (0, 3)


def test_healing_oneself_is_rolled_against_ones_own_rage():
    play = having("Grandmother's Touch", rage=8, intelligence=3, empathy=1, aggravated=1)
    assert USE.build(play.actor).scoring.difficulty == 5
    assert play.do(UseItem("1", way=1), 8, 7, 7, 7).rolls[0].successes == 1
    assert play.status.aggravated == 0


def test_what_is_for_others_is_told_and_not_applied_to_the_user():
    play = having("Calm", charisma=2)
    (note,) = play.do(UseItem("1", difficulty=4), 4, 5).notes
    assert (play.status.rage, note.text.id) == (5, "others_get")
    assert note.effect.modifiers == (Modifier(Change.GAIN, "rage", -2, to=Aim.FOE),)


def test_master_of_fire_and_falcons_grasp():
    play = having("Master of Fire", "Falcon's Grasp", rage_rules="red_dice")
    play.do(USE)
    play.do(UseItem("2"), 7)
    assert Harm(Damage.AGGRAVATED, fire=Fire.TORCH).as_it_lands(play.actor).kind is Damage.BASHING
    assert parts(Roll(("strength", "brawl")).build(play.actor))["gift/falcons_grasp"] == 3
    assert "gift/falcons_grasp" not in parts(BRAWL.build(play.actor))


@pytest.mark.parametrize(
    ("gift", "difficulty"),
    [
        ("Calm", 7),
        ("Snarl of the Predator", 6),
        ("Mother's Touch", 3),
        ("Kali's Tongue", 4),
        ("Staredown", 6),
    ],
)
def test_difficulty_against_a_target(gift, difficulty):
    numbers = numbers_of_target(named(gift).uses[0], having(permanent_willpower=7, rage=3).actor)
    pool = UseItem("1", numbers=tuple(numbers.items())).build(having(gift).actor)
    assert pool.scoring.difficulty == difficulty


def test_a_totem_gives_its_renown_once():
    play = Play(given())
    play.do(AddItem(catalogue.find(Kind.TOTEM, "Falcon")))
    play.do(UseItem("1"))
    assert play.status.honor == 2
    assert [use.name for use in play.sheet.items["1"].uses] == ["Draw on the pack's Willpower"]


def test_a_frenzy_bars_a_rage_roll_whatever_item_calls_for_it():
    merit = Item(Kind.MERIT, "Short fuse", uses=(Use(pool=("rage",)),))
    assert refusal(having(merit, frenzy="fox"), USE) == "barred.rage_rolls"
    assert not refusal(having(merit, frenzy="battle"), USE)
