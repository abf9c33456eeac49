"""Each house rule changes a result, and the odds follow it."""

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from garou_desktop.core.house_rules import Botch, FrenzyDifficulty, HouseRules, Tens, Trigger
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Damage, Form, RageSystem, ShiftBy
from garou_desktop.rules.beast import rage_rolls
from garou_desktop.rules.beast.rage_actions import GainRage, SpendRage
from garou_desktop.rules.body.damage import TakeDamage
from garou_desktop.rules.body.healing import Regenerate
from garou_desktop.rules.body.shifting import Shift
from garou_desktop.rules.body.soak import Harm, SoakHit, soak_pool
from garou_desktop.rules.character import attacks, health
from garou_desktop.rules.character.pool_building import specialties_of, trait_pool, willpower_gives
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.growth import advancement
from garou_desktop.rules.making import budgets, restrictions
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import RollDamage
from garou_desktop.rules.play.turns import Initiative, NextTurn
from garou_desktop.rules.sheet.editing import SetSpecialty
from garou_desktop.rules.sheet.house_rules import SWITCHES, SetHouseRules, TableRules, with_triggers
from garou_desktop.rules.sheet.possessions import with_items
from tests.play import Play

WITS = Roll(("wits",), specialty=True)
CLAWS = Item(Kind.GIFT, "Claws", 1, sources=("ahroun",))
FOREIGN = Item(Kind.GIFT, "Blur", 1, sources=("ragabash",))


def after(action, faces, field):
    def result(play):
        play.do(action, *faces)
        return getattr(play.status, field)

    return result


def thrown(action, faces, field="successes"):
    return lambda play: getattr(play.do(action, *faces).rolls[0], field)


def claw(play):
    return attacks.find(play.actor, "claw")


def claw_damage(play):
    return attacks.damage_after(play.actor, claw(play))


def tokens(form, successes):
    return after(Shift(form, ShiftBy.ROLL), [8] * successes + [2] * (5 - successes), "soak_tokens")


def allowed(group):
    return lambda play: budgets.spending_of(play.sheet).groups[group].allowed


def freebies_on(id, *items):
    return lambda play: budgets.spending_of(with_items(play.sheet, *items)).purchases.get(say(id), 0)


def freebies(*items):
    return lambda play: budgets.spending_of(with_items(play.sheet, *items)).freebies


def experience_for(purchase):
    def spent(play):
        play.do(advancement.AwardExperience(99))
        play.do(purchase)
        return advancement.totals(play.sheet).spent

    return spent


def dot(trait):
    return experience_for(advancement.BuyDot(trait))


def may_roll_initiative_again(play):
    play.do(Initiative(), 5)
    play.do(NextTurn())
    return Initiative().why_not(play.actor) is None


def with_willpower(play):
    pool = trait_pool(play.actor, ["wits"], willpower=True)
    return pool.dice, pool.scoring.bought


def written(specialty):
    def read_back(play):
        play.do(SetSpecialty("wits", specialty))
        return specialties_of(play.actor, ["wits", "brawl"])

    return read_back


CRINOS, HURT = {"form": "crinos"}, {"form": "crinos", "lethal": 4}
AT_TEN = {"rage": 10, "willpower": 2, "moon": "full"}
COUNTED = AT_TEN | {"frenzy_difficulty": "successes"}
BASHING = Harm(Damage.BASHING)
ALLIES = Item(Kind.BACKGROUND, "Allies", 6)
MIGHTY = {"strength": 5, "dexterity": 5, "stamina": 1}

# The switch, its new value, the character, what is observed, and the result before and after.
CASES = [
    ("rage_rules", RageSystem.CLASSIC, {}, lambda p: SpendRage(3).why_not(p.actor) is None, False, True),
    ("rage_roll_modifiers", True, CRINOS, thrown(rage_rolls.RageRoll(), [5, 2, 2, 2, 2]), 0, 1),
    ("frenzy_difficulty", FrenzyDifficulty.MOON_AS_PRINTED, AT_TEN,
     after(NextTurn(), [5, 5], "frenzy"), "berserk", "none"),
    ("frenzy_successes", 1, COUNTED, after(NextTurn(), [7, 2], "frenzy"), "berserk", "none"),
    ("glabro_tokens", 2, {}, tokens(Form.GLABRO, 1), 1, 2),
    ("crinos_tokens", 5, {}, tokens(Form.CRINOS, 2), 3, 5),
    ("hispo_tokens", 0, {}, tokens(Form.HISPO, 3), 2, 0),
    ("triggers", (Trigger("insulted", "Insulted", 1, 3),), {},
     after(GainRage("insulted"), [7], "rage"), 6, 8),
    ("tens", Tens.ALWAYS_DOUBLE, {}, thrown(Roll(("wits",)), [10, 2, 2]), 1, 2),
    ("one_takes_whole_ten", True, {"wits": 4}, thrown(WITS, [10, 1, 2, 2]), 1, 0),
    ("botch", Botch.MORE_ONES_THAN_SUCCESSES, {}, thrown(Roll(("wits",)), [7, 1, 1], "botch"), False, True),
    ("botch", Botch.NEVER, {}, thrown(Roll(("wits",)), [2, 2, 1], "botch"), True, False),
    ("ones_cancel", False, {}, thrown(Roll(("wits",)), [7, 7, 1]), 1, 2),
    ("ones_cancel", False, {}, thrown(rage_rolls.RageRoll(), [7, 7, 1, 1, 2]), 0, 2),
    ("willpower_as_dice", True, {}, with_willpower, (3, 1), (6, 0)),
    ("willpower_dice", 2, {"willpower_as_dice": True}, with_willpower, (6, 0), (5, 0)),
    ("specialty_dots", 3, {}, lambda p: WITS.why_not(p.actor) is None, False, True),
    ("several_specialties", True, {"wits": 4}, written("Ambushes, Retorts"), ["Ambushes, Retorts"],
     ["Ambushes", "Retorts"]),
    ("ones_cancel_damage", True, {}, thrown(RollDamage("punch"), [7, 7, 1]), 2, 1),
    ("ones_cancel_soak", True, {}, after(SoakHit(2, BASHING), [7, 7, 1], "bashing"), 0, 1),
    ("wounds_on_damage", False, HURT, lambda p: claw_damage(p).dice, 6, 8),
    ("wounds_on_initiative", True, HURT, after(Initiative(), [5], "initiative"), 12, 10),
    ("initiative_once_a_fight", True, {}, may_roll_initiative_again, True, False),
    ("claw_damage", 2, CRINOS, lambda p: claw_damage(p).dice, 8, 9),
    ("lupus_claws", Damage.BASHING, {"form": "lupus"}, lambda p: claw(p).weapon.kind, "lethal", "bashing"),
    ("stun_needs_more_than_stamina", True, {},
     after(TakeDamage(3, Damage.BASHING), [], "stunned_turns"), 2, 0),
    ("lethal_soak_in_breed_form", False, {}, lambda p: soak_pool(p.actor, Harm(Damage.LETHAL)).dice, 3, 0),
    ("regenerate_lightest_first", True, HURT | {"bashing": 1}, after(Regenerate(False), [], "lethal"), 3, 4),
    ("health_boxes", (3, 1, 1, 1, 1, 1, 1), HURT, lambda p: health.wound_penalty(p.actor), -2, -1),
    ("budgets.attributes", (9, 5, 3), {}, allowed("physical"), 7, 9),
    ("budgets.abilities", (15, 9, 5), {}, allowed("talents"), 13, 15),
    ("budgets.highest_ability", 4, {"brawl": 4}, freebies_on("group.talents"), 2, 0),
    ("budgets.backgrounds", 6, {}, freebies_on("backgrounds", ALLIES), 1, 0),
    ("budgets.freebies", 21, {}, freebies(), 15, 21),
    ("budgets.most_from_flaws", 2, {}, freebies(Item(Kind.FLAW, "Lame", 3)), 18, 17),
    ("freebie_costs.attribute", 4, MIGHTY, freebies_on("group.physical"), 5, 4),
    ("freebie_costs.ability", 3, {"brawl": 4}, freebies_on("group.talents"), 2, 3),
    ("freebie_costs.background", 2, {}, freebies_on("backgrounds", ALLIES), 1, 2),
    ("freebie_costs.gift", 5, {}, freebies_on("gifts", FOREIGN), 7, 5),
    ("freebie_costs.rage", 2, {"permanent_rage": 6}, freebies_on("track.rage"), 1, 2),
    ("freebie_costs.gnosis", 3, {}, freebies_on("track.gnosis"), 4, 6),
    ("freebie_costs.willpower", 2, {}, freebies_on("track.willpower"), 2, 4),
    ("experience_costs.attribute", 5, {}, dot("wits"), 12, 15),
    ("experience_costs.ability", 3, {}, dot("brawl"), 4, 6),
    ("experience_costs.new_ability", 1, {}, dot("melee"), 3, 1),
    ("experience_costs.totem_or_fate", 3, {}, experience_for(advancement.BuyBackground("totem")), 2, 3),
    ("experience_costs.gift", 4, {}, experience_for(advancement.BuyGift(CLAWS)), 3, 4),
    ("experience_costs.foreign_gift", 7, {}, experience_for(advancement.BuyGift(FOREIGN)), 5, 7),
    ("experience_costs.rage", 2, {}, dot("rage"), 5, 10),
    ("experience_costs.gnosis", 3, {}, dot("gnosis"), 6, 9),
    ("experience_costs.willpower", 2, {}, dot("willpower"), 5, 10),
]  # fmt: skip


def fails_at_ten(play):
    return rage_rolls.chance_to_fail(rage_rolls.owed_test(play.actor))


def wits(play):
    return Roll(("wits",)).build(play.actor).odds


def punch(play):
    return attacks.damage_after(play.actor, attacks.find(play.actor, "punch")).odds


def soak(kind):
    return lambda play: soak_pool(play.actor, Harm(kind)).odds.at_least(1)


# As above, with figures that can be worked out by hand.
ODDS = [
    ("rage_roll_modifiers", True, CRINOS,
     lambda p: rage_rolls.rage_pool(p.actor).odds.at_least(5), 0.5**5, 0.6**5),
    ("frenzy_difficulty", FrenzyDifficulty.MOON_AS_PRINTED, AT_TEN | {"willpower": 1},
     fails_at_ten, 0.7, 0.3),
    ("frenzy_successes", 1, COUNTED, fails_at_ten, 0.75, 0.25),
    ("tens", Tens.ALWAYS_DOUBLE, {"wits": 1}, lambda p: wits(p).at_least(2), 0, 0.1),
    ("tens", Tens.ALWAYS_EXPLODE, {"wits": 1}, lambda p: wits(p).at_least(2), 0, 0.049),
    ("tens", Tens.EXPLODE_WITH_SPECIALTY, {"wits": 1},
     lambda p: WITS.build(p.actor).odds.at_least(2), 0.1, 0.049),
    ("one_takes_whole_ten", True, {"wits": 2}, lambda p: WITS.build(p.actor).odds.at_least(1), 0.67, 0.65),
    ("botch", Botch.NEVER, {"wits": 1}, lambda p: wits(p).botch, 0.1, 0),
    ("ones_cancel", False, {"wits": 2}, lambda p: wits(p).at_least(1), 0.65, 0.75),
    ("willpower_as_dice", True, {"wits": 1},
     lambda p: trait_pool(p.actor, ["wits"], willpower=True).odds.at_least(4), 0, 0.5**4),
    ("ones_cancel_damage", True, {"strength": 2}, lambda p: punch(p).at_least(1), 0.75, 0.65),
    ("ones_cancel_soak", True, {"stamina": 2}, soak(Damage.BASHING), 0.75, 0.65),
    ("wounds_on_damage", False, HURT, lambda p: claw_damage(p).odds.mean, 3, 4),
    ("claw_damage", 2, CRINOS, lambda p: claw_damage(p).odds.mean, 4, 4.5),
    ("lethal_soak_in_breed_form", False, {}, soak(Damage.LETHAL), 0.875, 0),
    ("health_boxes", (4, 1, 1, 1, 1, 1, 1), HURT, lambda p: wits(p).at_least(3), 0, 0.125),
]  # fmt: skip


def switched(key, value, **character):
    play = Play(**character)
    rules = TableRules.of(play.sheet)
    play.do(
        SetHouseRules(with_triggers(rules, value) if key == "triggers" else SWITCHES[key].put(rules, value))
    )
    return play


def fields_of(record, prefix=""):
    for name, value in asdict(record).items():
        yield from fields_of(value, f"{name}.") if isinstance(value, Struct) else [prefix + name]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_a_switch_changes_a_result(case):
    key, value, character, observe, standard, changed = case
    assert standard != changed
    assert (observe(Play(**character)), observe(switched(key, value, **character))) == (standard, changed)


@pytest.mark.parametrize("case", ODDS, ids=lambda case: case[0])
def test_the_odds_follow_a_switch(case):
    key, value, character, observe, *chances = case
    assert [observe(Play(**character)), observe(switched(key, value, **character))] == pytest.approx(chances)


def test_every_field_has_a_case_and_a_switch():
    fields = {"rage_rules", *fields_of(HouseRules())}
    assert {case[0] for case in CASES} == fields == {"triggers", *SWITCHES}


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("frenzy_successes", 0, say("out_of_range", what=say("house_rule.frenzy_successes"), low=1, high=10)),
        ("health_boxes", (0,) * 7, say("too_few_health_boxes")),
        ("triggers", (Trigger("a", "A", 1, 1),) * 2, say("trigger_id_twice", id="a")),
        (
            "triggers",
            (Trigger("a", "Mocked", 0, 1),),
            say(
                "out_of_range",
                what=say("trigger_dice", trigger=Trigger("a", "Mocked", 0, 1).title),
                low=1,
                high=10,
            ),
        ),
    ],
)
def test_an_unplayable_value_is_refused(key, value, reason):
    with pytest.raises(Refused) as raised:
        switched(key, value)
    assert raised.value.reason == reason


def test_an_odd_value_from_a_file_does_not_block_other_changes():
    house = switched("claw_damage", 2, crinos_tokens=40).sheet.house_rules
    assert house == replace(HouseRules(), claw_damage=2, crinos_tokens=40)


@pytest.mark.parametrize(
    ("botch", "faces", "outcome"),
    [
        (Botch.NO_SUCCESS_AND_A_ONE, [2, 2, 1], (0, True)),
        (Botch.NO_SUCCESS_AND_A_ONE, [7, 1, 1], (1, False)),
        (Botch.MORE_ONES_THAN_SUCCESSES, [7, 1, 1], (1, False)),
        (Botch.MORE_ONES_THAN_SUCCESSES, [2, 1, 2], (0, True)),
        (Botch.NEVER, [2, 2, 1], (0, False)),
    ],
)
def test_ones_that_cancel_nothing_botch_only_with_no_success(botch, faces, outcome):
    roll = Play(ones_cancel=False, botch=botch).do(Roll(("wits",)), *faces).rolls[0]
    assert (roll.successes, roll.botch, roll.cancelled) == (*outcome, 0)


def test_a_hint_tells_what_willpower_gives():
    assert willpower_gives(Play().actor) == say("willpower_gives_a_sure_success")
    assert willpower_gives(Play(ones_cancel=False).actor) == say("willpower_gives_a_success")
    assert willpower_gives(Play(willpower_as_dice=True).actor) == say("willpower_gives_dice", count=3)


@pytest.mark.parametrize(
    ("house", "warned"),
    [
        ({}, {"specialty_too_early"}),
        ({"specialty_dots": 3}, {"one_specialty_only"}),
        ({"specialty_dots": 3, "several_specialties": True}, set()),
    ],
)
def test_creation_judges_specialties_by_the_house_rules(house, warned):
    play = Play(**house)
    play.do(SetSpecialty("wits", "Ambushes, Retorts"))
    spending = budgets.spending_of(play.sheet)
    said = [*restrictions.broken(play.sheet, spending), *restrictions.unfinished(play.sheet, spending)]
    assert {each.id for each in said if "specialty" in each.id} == warned
