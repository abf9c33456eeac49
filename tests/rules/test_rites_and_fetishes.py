"""The rules that rites, fetishes, talens, dedicated gear and Backgrounds have of their own."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind, RiteKind
from garou_desktop.core.terms import Damage
from garou_desktop.rules.body.healing import Regenerate, Rest
from garou_desktop.rules.character import attacks, learning, traits
from garou_desktop.rules.play.fetishes import Attune, Dedicate
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.rolls import Roll
from garou_desktop.rules.play.special_rolls import RollDamage, StepSideways
from garou_desktop.rules.play.turns import NextScene, NextTurn
from garou_desktop.rules.sheet.possessions import SetSituation
from tests.play import id_of
from tests.rules.having import having, in_effect, named, parts, refusal

USE = UseItem("1")


def attuned(name):
    return replace(named(name), attuned=True)


def notes(entry):
    return [id_of(note.text) for note in entry.notes]


@pytest.mark.parametrize(
    ("kind", "numbers", "attribute", "difficulty"),
    [
        (RiteKind.ACCORD, {}, "charisma", 7),
        (RiteKind.DEATH, {"target.rank": 3}, "charisma", 5),
        (RiteKind.MYSTIC, {}, "wits", 7),
        (RiteKind.PUNISHMENT, {}, "charisma", 7),
        (RiteKind.RENOWN, {}, "charisma", 6),
        (RiteKind.SEASONAL, {"caern_level": 4}, "stamina", 4),
    ],
)
def test_a_rite_rolls_by_its_kind(kind, numbers, attribute, difficulty):
    actor = having(Item(Kind.RITE, "Ours", rite=kind), rituals=2).actor
    pool = UseItem("1", numbers=tuple(numbers.items())).build(actor)
    assert (list(parts(pool)), pool.scoring.difficulty) == (
        [f"trait.{attribute}", "trait.rituals"],
        difficulty,
    )
    assert USE.unknowns(actor) == list(numbers)


def test_a_minor_rite_has_no_roll_and_a_caern_rite_no_more_dice_than_gnosis():
    assert USE.build(having("Greet the Sun").actor) is None
    assert USE.build(having("Rite of the Opened Caern", rituals=4).actor).dice == 3


def test_binding_is_easier_for_each_gnosis_paid():
    play = having("Rite of Binding")
    entry = play.do(UseItem("1", paid=3, numbers=(("target.gnosis", 8),)), 5, 5, 2, 2, 2)
    assert (entry.rolls[0].difficulty, play.status.gnosis) == (5, 0)


def test_permanent_gnosis_given_up_eases_the_rite_and_leaves_the_sheet():
    play = having("Rite of the Fetish", rituals=1)
    assert play.do(UseItem("1", numbers=(("asked", 2),)), 2, 2, 2, 2).rolls[0].difficulty == 6
    assert (play.sheet.permanent_gnosis, play.status.gnosis) == (1, 1)
    assert refusal(play, UseItem("1", numbers=(("asked", 2),))) == "too_few_dots_of_gnosis"


def test_what_the_storyteller_judges_is_logged_with_its_successes_or_its_tier():
    play = having("Rite of the Questing Stone", "Rite of Summoning", rituals=1)
    (note,) = play.do(USE, 9, 9, 2, 2).notes
    assert (note.text.id, note.text.args["count"]) == ("storyteller_judges", 2)
    (note,) = play.do(UseItem("2"), 9, 9, 9).notes
    rite = named("Rite of Summoning")
    assert note.text.args["text"] == rite.wording(rite.uses[0].tiers[2].text)


def test_too_few_successes_are_a_failure():
    play = having("Taking the Forgotten", larceny=1)
    assert USE.build(play.actor).needed == 3
    assert notes(play.do(USE, 9, 9, 2, 2)) == ["too_few_successes"]


def test_a_fetish_is_attuned_and_then_activated_by_a_roll_or_a_point():
    play = having("Mirrorshades")
    assert refusal(play, USE) == "not_attuned"
    play.do(Attune("1"), 6, 6, 6)
    assert not play.sheet.items["1"].attuned
    play.do(Attune("1"), 7, 2, 2)
    assert refusal(play, Attune("1")) == "nothing_to_attune"
    assert play.do(USE, 2, 2, 2).rolls[0].difficulty == 7
    assert (in_effect(play), play.status.used_gnosis) == ([], True)
    play.do(UseItem("1", skip_roll=True))
    assert (play.status.gnosis, StepSideways(7).build(play.actor).scoring.difficulty) == (2, 5)


def test_a_kinfolk_fetish_takes_willpower():
    play = having(attuned("Horn of Distress"))
    assert list(parts(USE.build(play.actor))) == ["track.willpower"]
    play.do(UseItem("1", skip_roll=True))
    assert (play.status.willpower, play.status.gnosis) == (4, 3)


def test_a_fang_dagger_doubles_one_wound():
    play = having(attuned("Fang Dagger"))
    play.do(UseItem("1", skip_roll=True))
    faces = (9,) * attacks.damage_after(play.actor, attacks.find(play.actor, "1")).dice
    dealt = [play.do(RollDamage("1"), *faces).rolls[0].amount for _ in range(2)]
    assert dealt == [2 * len(faces), len(faces)]


def test_a_talen_is_used_up_only_when_it_works():
    play = having(replace(named("Gaia's Breath"), count=2), aggravated=5)
    way = next(n for n, use in enumerate(play.sheet.items["1"].uses) if use.modifiers[0].to == "self")
    drink = UseItem("1", way)
    assert refusal(play, replace(drink, skip_roll=True)) == "roll_cannot_be_skipped"
    play.do(drink, 2, 2, 2)
    assert (play.sheet.items["1"].count, play.status.aggravated) == (2, 5)
    play.do(drink, 5, 2, 2)
    assert (play.sheet.items["1"].count, play.status.aggravated) == (1, 1)
    play.do(drink, 5, 2, 2)
    assert refusal(play, drink) == "no_talens_left"


def test_durance_saves_one_talen():
    play = having("Death Dust", "Durance")
    play.do(UseItem("2"))
    counts = [play.do(USE, 9, 9, 9) and play.sheet.items["1"].count for _ in range(2)]
    assert counts == [1, 0]


def test_the_rite_dedicates_gear_up_to_gnosis_and_the_rest_stays_behind():
    play = having(
        "Rite of Talisman Dedication", "Axe", "Knife", attuned("Klaive"), rituals=1, permanent_gnosis=2
    )
    play.do(UseItem("1", chosen="3"), 2, 2, 2, 2)
    play.do(UseItem("1", chosen="2"), 9, 2, 2, 2)
    assert [item.dedicated for item in play.sheet.items.values()] == [False, True, False, False]
    _, left = play.do(StepSideways(), *(9,) * StepSideways().build(play.actor).dice).notes
    assert [id_of(each) for each in left.text.args["items"]] == ["weapon/knife"]
    assert refusal(play, Dedicate("4")) == "cannot_be_dedicated"
    full = having(replace(named("Axe"), dedicated=True), "Knife", permanent_gnosis=1)
    assert refusal(full, Dedicate("2")) == "dedicated_limit"


def test_ancestors_lend_dots_to_the_chosen_ability():
    play = having(replace(named("Ancestors"), level=3))
    play.do(UseItem("1", chosen="occult"), 8, 8, 7)
    assert traits.rating(play.actor, "occult") == 2
    assert refusal(play, UseItem("1", chosen="wits")) == "no_such_answer"


def test_pure_breed_adds_its_dots_among_garou():
    pure = replace(named("Pure Breed"), level=4)
    play = having(pure)
    play.do(SetSituation(pure.modifiers[0].when, True))
    assert parts(Roll(("charisma",)).build(play.actor))["background/pure_breed"] == 4


def test_effects_last_for_their_scenes_hours_and_days():
    play = having("Guise of the Hound", "Spirit of the Fish", "Doppelganger", charisma=2, manipulation=2)
    for key in "123":
        play.do(UseItem(key), 9, 9, *(2,) * (UseItem(key).build(play.actor).dice - 2))
    left = []
    for action in (NextTurn(), NextScene(), NextScene(), Rest(), Rest()):
        play.do(action)
        left.append(len(in_effect(play)))
    assert left == [3, 3, 2, 1, 0]


def test_a_trait_is_doubled_after_its_form():
    play = having("Might of Thor", form="crinos")
    play.do(USE, 9, 2, 2, 2, 2)
    assert traits.rating(play.actor, "strength") == 14


def test_healing_gifts_change_regeneration():
    play = having("Combat Healing", "Unstoppable Warrior", form="crinos", aggravated=2)
    play.do(Regenerate())
    assert getattr(play.status, Damage.AGGRAVATED) == 1


def test_a_jack_of_all_trades_needs_no_training():
    actor = having("Jack-of-All-Trades").actor
    assert [Roll(("wits", id)).build(actor).scoring.difficulty for id in ("drive", "law")] == [6, 8]


@pytest.mark.parametrize(
    ("name", "has", "values", "reason"),
    [
        ("Silver Claws", (), {"rank": 2}, "gift_needs_rank"),
        ("Silver Claws", (), {"rank": 3}, ""),
        ("Rite of Summoning", (), {"rituals": 1}, "needs_dots"),
        ("Greet the Sun", (), {}, ""),
        ("Grandmother's Touch", (), {"rank": 2}, "needs_item"),
        ("Grandmother's Touch", ("Mother's Touch",), {"rank": 2}, ""),
        ("Reputation", ("Notoriety",), {}, "not_with_item"),
        ("Notable Heritage", (), {"tribe": "bone_gnawers"}, "not_for_tribe"),
        ("Persistent Parents", (), {"breed": "lupus"}, "only_for"),
        ("Calm Heart", ("Calm Heart",), {}, "already_on_the_sheet"),
        ("Language", ("Language",), {}, ""),
    ],
)
def test_who_can_learn_what(name, has, values, reason):
    assert id_of(learning.why_not_learn(having(*has, **values).sheet, named(name))) == reason
