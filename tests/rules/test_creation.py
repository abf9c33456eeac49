from itertools import permutations

import pytest
from msgspec.structs import replace

from garou_desktop.cli import main
from garou_desktop.content import catalogue
from garou_desktop.content.lists import tribes
from garou_desktop.core.house_rules import Budgets, FreebieCosts, HouseRules
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.terms import Auspice, Breed, Group, Renown
from garou_desktop.core.trait_ids import ABILITY_GROUPS, ATTRIBUTE_GROUPS
from garou_desktop.rules.character import traits
from garou_desktop.rules.character.lineage import tribe_name
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.making import budgets, creation, restrictions
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.sheet.editing import SetDots, Write
from garou_desktop.rules.sheet.possessions import AddItem, with_items
from garou_desktop.storage.codec import Codec
from garou_desktop.storage.files import CharacterFile
from tests.play import Play, given
from tests.rules.test_samples import FREEBIES_ONLY_FOR_LUPUS, GNOSIS, RAGE

GENEROUS = HouseRules(budgets=Budgets(attributes=(8, 5, 3), abilities=(13, 9, 6), freebies=20))
NO_CHEAP_DOTS = HouseRules(freebie_costs=FreebieCosts(background=2, rage=2, willpower=4))


def broken(sheet):
    return restrictions.broken(sheet, budgets.spending_of(sheet))


def faults(sheet):
    return [*broken(sheet), *restrictions.unfinished(sheet, budgets.spending_of(sheet))]


def background(id, dots, **changes):
    return replace(catalogue.entries(Kind.BACKGROUND)[id], level=dots, **changes)


def newly_made(*items, **values):
    """It breaks no restriction, unless the items or values do."""
    plain = {"permanent_glory": 2, "permanent_honor": 1, "permanent_gnosis": 3, "permanent_willpower": 4}
    return with_items(given(**plain | values).hero.sheet, *items)


def room(sheet, groups, dots_of):
    return [sum(dots_of(id, traits.trait(sheet, id).dots) for id in traits.ids_in(sheet, g)) for g in groups]


@pytest.mark.parametrize("rules", [HouseRules(), GENEROUS, NO_CHEAP_DOTS])
def test_random_characters_are_legal_and_spend_everything(rules):
    allowed, costs = rules.budgets, rules.freebie_costs
    for seed in range(200):
        sheet = random_character(seed, rules).hero.sheet
        barred = FREEBIES_ONLY_FOR_LUPUS if sheet.breed == "lupus" else ()
        attributes = room(sheet, ATTRIBUTE_GROUPS, lambda id, n: n - 1)
        abilities = room(sheet, ABILITY_GROUPS, lambda id, n, no=barred: min(n, 3) * (id not in no))
        for held, due in ((attributes, allowed.attributes), (abilities, allowed.abilities)):
            assert any(min(h - d for h, d in zip(held, p, strict=True)) >= 0 for p in permutations(due)), seed
        items = sheet.items.values()
        bought = [
            (costs.attribute, sum(attributes) - sum(allowed.attributes)),
            (
                costs.ability,
                sum(room(sheet, ABILITY_GROUPS, lambda id, n: n)) - sum(allowed.abilities),
            ),
            (costs.background, sum(item.level for item in items if item.kind == "background") - 5),
            (costs.gift, sum(item.kind == "gift" for item in items) - 3),
            (costs.rage, sheet.permanent_rage - RAGE[sheet.auspice]),
            (costs.gnosis, sheet.permanent_gnosis - GNOSIS[sheet.breed]),
            (costs.willpower, sheet.permanent_willpower - tribes()[sheet.tribe].willpower),
        ]
        assert min(dots for _, dots in bought) >= 0, seed
        flaws, merits = (sum(item.level for item in items if item.kind == kind) for kind in ("flaw", "merit"))
        assert flaws <= allowed.most_from_flaws, seed
        assert sum(price * dots for price, dots in bought) + merits == allowed.freebies + flaws, seed
        assert all(bool(trait.specialty) == (trait.dots >= 4) for trait in sheet.traits.values()), seed
        assert sheet.concept
        assert faults(sheet) == [], seed


def test_other_budgets_validate_only_under_their_house_rules():
    sheet = random_character(1, GENEROUS).hero.sheet
    assert faults(sheet) == []
    assert broken(replace(sheet, house_rules=HouseRules()))[0].id == "overspent"


@pytest.mark.parametrize("breed", list(Breed))
def test_the_samples_validate(breed):
    assert faults(samples()[breed].hero.sheet) == []


@pytest.mark.parametrize(
    ("values", "item", "warning"),
    [
        (
            {"tribe": "red_talons"},
            None,
            say("breed_barred", tribe=tribe_name("red_talons"), breed=Breed.HOMID),
        ),
        (
            {"tribe": "silver_fangs"},
            background("pure_breed", 2),
            say(
                "required",
                tribe=tribe_name("silver_fangs"),
                count=3,
                background=background("pure_breed", 3).title,
            ),
        ),
        (
            {"tribe": "bone_gnawers"},
            background("ancestors", 1),
            say("restricted", tribe=tribe_name("bone_gnawers"), background=background("ancestors", 1).title),
        ),
        ({"breed": "metis"}, None, say("metis_needs_deformity", count=1)),
        (
            {},
            Item(Kind.GIFT, "True Fear", 2, sources=("ahroun",)),
            say("gift_too_high", gift="True Fear", level=2, most=1),
        ),
        ({}, Item(Kind.GIFT, "Shed", 1, sources=("metis",)), say("foreign_gift", gift="Shed")),
        ({}, Item(Kind.FLAW, "Hunted", 9), say("too_many_flaws", count=7, flaws=9)),
        ({}, Item(Kind.MERIT, "Lucky", 16), say("overspent", points=1)),
        (
            {"auspice": "theurge"},
            None,
            say(
                "wrong_starting_renown",
                auspice=Auspice.THEURGE,
                renown=say("list", things=[traits.rated(Renown.WISDOM.message, 3)]),
            ),
        ),
        ({"strength": 6}, None, say("starts_too_high", what=say("trait.strength"), most=5)),
    ],
)
def test_each_broken_restriction_is_explained(values, item, warning):
    sheet = newly_made(*filter(None, [item]), **values)
    if item and item.kind is Kind.MERIT:
        sheet = replace(sheet, permanent_gnosis=1, permanent_willpower=3)
    assert broken(sheet) == [warning]


@pytest.mark.parametrize(
    ("tribe", "id", "with_it", "without_it"),
    [
        ("bone_gnawers", "ancestors", ["restricted"], []),
        ("silver_fangs", "pure_breed", [], ["required"]),
        ("wendigo", "contacts", ["discouraged"], []),
    ],
)
def test_a_tribes_limits_follow_a_background_and_not_its_name(tribe, id, with_it, without_it):
    def warnings(item):
        sheet = newly_made(item, tribe=tribe)
        return [each.id for each in (*broken(sheet), *restrictions.remarks(sheet))]

    assert warnings(background(id, 3, name="Gran's people")) == with_it
    assert warnings(Item(Kind.BACKGROUND, background(id, 3).name, 3)) == without_it


def test_a_discouraged_background_costs_freebies_under_any_name():
    def bought(item):
        return budgets.spending_of(newly_made(item, tribe="wendigo")).backgrounds.bought

    assert bought(background("contacts", 3, name="Old friends")) == 3
    assert bought(Item(Kind.BACKGROUND, "Contacts", 3)) == 0


def test_some_dots_cost_freebies_though_the_budget_has_room():
    play = Play(creation.new_character())
    play.do(creation.ChooseLineage(Breed.LUPUS, Auspice.THEURGE, "wendigo"))
    play.do(SetDots("drive", 1))
    play.do(SetDots("occult", 4))
    play.do(AddItem(background("contacts", 3)))
    play.do(AddItem(Item(Kind.FLAW, "Hunted", 9)))
    spending = budgets.spending_of(play.sheet)
    assert spending.purchases == {Group.SKILLS.message: 2, Group.KNOWLEDGES.message: 2, say("backgrounds"): 3}
    assert spending.freebies_left == 15
    remarks = [each.id for each in restrictions.remarks(play.sheet)]
    assert remarks == ["foreign_to_lupus", "costs_freebies", "discouraged"]
    play.do(creation.Prioritise(Group.KNOWLEDGES, 2))
    assert budgets.spending_of(play.sheet).groups[Group.KNOWLEDGES].left == 2


def test_a_gift_that_two_teach_fills_one_place():
    sheet = given(breed="metis", auspice="theurge", tribe="uktena").hero.sheet
    sheet = with_items(
        sheet, *(catalogue.find(Kind.GIFT, name) for name in ("Sense Wyrm", "Shed", "Rat Head"))
    )
    spending = budgets.spending_of(sheet)
    assert (spending.gifts.left, spending.purchases[say("gifts")]) == (1, 7)


def test_lineage_keeps_bought_dots_and_finishing_fills_the_tracks():
    play = Play(creation.new_character())
    play.do(SetDots("rage", 7))
    play.do(creation.ChooseLineage(Breed.LUPUS, Auspice.THEURGE, "wendigo"))
    play.do(SetDots("willpower", 6))
    play.do(creation.FinishCreation())
    assert (play.status.rage, play.status.willpower, play.status.gnosis, play.status.form) == (
        4,
        6,
        5,
        "lupus",
    )
    assert (play.sheet.permanent_glory, play.sheet.permanent_wisdom, play.sheet.creation) == (0, 3, None)


def test_a_surprise_keeps_what_was_chosen_and_draws_the_rest_anew():
    play = Play(creation.new_character())
    play.do(Write("name", "Ash"))
    play.do(creation.ChooseLineage(auspice=Auspice.AHROUN))
    play.do(creation.ChooseLineage(tribe="red_talons"))
    sheets = []
    for seed in range(12):
        play.do(creation.Surprise(seed))
        sheets.append(play.sheet)
        assert faults(play.sheet) == []
    assert {(each.name, each.auspice, each.tribe) for each in sheets} == {("Ash", "ahroun", "red_talons")}
    assert len({each.breed for each in sheets}) > 1
    assert len({each.concept for each in sheets}) > 1


def test_a_surprise_is_saved_and_read_back():
    play = Play(creation.new_character())
    play.do(creation.Surprise(3))
    assert Codec().decode(Codec().encode(play.journal)).states == play.journal.states


def test_the_command_follows_its_seed_and_replaces_only_by_force(tmp_path, capsys):
    path = tmp_path / "new.garou"
    assert main(["new", "--random", "--seed", "1", "-o", str(path)]) == 0
    assert main(["new", "--random", "--seed", "2", "-o", str(path)]) == 2
    assert CharacterFile(path).load().state == random_character(1)
    assert main(["new", "--random", "--seed", "2", "-o", str(path), "--force"]) == 0
    assert CharacterFile(path).load().state == random_character(2)
    assert main(["new", "--random", "-o", str(tmp_path / "missing" / "new.garou")]) == 2
    exists, missing = capsys.readouterr().err.splitlines()
    assert "--force" in exists
    assert "can't write" in missing


def test_tough_hide_holds_appearance_to_one_dot():
    hide = catalogue.find(Kind.DEFORMITY, "Tough Hide")
    sheets = [random_character(seed, breed=Breed.METIS).hero.sheet for seed in range(100)]
    assert {traits.trait(s, "appearance").dots for s in sheets if hide in s.items.values()} == {1}
    fair = with_items(given(breed="metis", appearance=2).hero.sheet, hide)
    assert say("over_the_cap", item=hide.title, trait=say("trait.appearance"), most=1) in broken(fair)
