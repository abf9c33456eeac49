"""What a new character's Backgrounds, Merits and Flaws ask of them, and entering one already played."""

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue
from garou_desktop.content.surprises import surprise_tables
from garou_desktop.core.items import Kind
from garou_desktop.core.terms import Auspice, Breed, Group
from garou_desktop.rules.character import lineage
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.growth import renown
from garou_desktop.rules.growth.advancement import MAX_POINTS, Totals, totals
from garou_desktop.rules.making import bought, budgets, restrictions
from garou_desktop.rules.making.creation import (
    ChooseLineage,
    FinishCreation,
    Surprise,
    WriteIn,
    new_character,
)
from garou_desktop.rules.making.entering import ChoosePath, EnterExperience, EnterRank, character_to_enter
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.rules.sheet.editing import SetDots, Write
from garou_desktop.rules.sheet.possessions import RemoveItem, items_of
from garou_desktop.storage.codec import Codec
from tests.play import Play
from tests.rules.test_creation import background, broken, newly_made


def entry(kind_and_id, option=""):
    kind, _, id = kind_and_id.partition("/")
    return next(each for each in catalogue.bundled_versions(Kind(kind), id) if option in ("", each.option))


def warnings(sheet):
    return [each.id for each in broken(sheet)]


def to_do(sheet):
    return [each.id for each in restrictions.unfinished(sheet, budgets.spending_of(sheet))]


@pytest.mark.parametrize(
    ("kind", "dots", "chosen", "left"),
    [
        (Kind.RITE, 3, ["rite/rite_of_summoning"], 1),
        (Kind.RITE, 1, ["rite/greet_the_sun"], 0.5),
        (Kind.RITE, 2, ["rite/greet_the_sun", "rite/bone_rhythms", "rite/moot_rite"], 0),
        (Kind.RITE, 1, ["rite/greet_the_sun", "rite/moot_rite"], -0.5),
        (Kind.FETISH, 3, ["fetish/spirit_tracer", "talen/moon_glow", "weapon/axe"], 1),
        (Kind.FETISH, 4, ["weapon/klaive"], 0),
        (Kind.FETISH, 0, ["fetish/baneskin"], -3),
    ],
)
def test_dots_buy_levels(kind, dots, chosen, left):
    sheet = newly_made(background(bought.BACKGROUND_FOR[kind], dots), *map(entry, chosen), rituals=2)
    assert bought.levels_left(sheet, kind) == left
    assert ("bought_not_chosen" in to_do(sheet)) == (left > 0)
    assert warnings(sheet) == (["chosen_not_bought"] if left < 0 else [])


@pytest.mark.parametrize(
    ("items", "lacking", "enough"),
    [
        ([background("rites", 2), entry("rite/rite_of_summoning")], {"rituals": 1}, {"rituals": 2}),
        ([entry("merit/natural_leader")], {"charisma": 2}, {"charisma": 3}),
        ([entry("flaw/persistent_parents")], {"breed": "lupus", "permanent_gnosis": 5}, {}),
        ([entry("totem/griffin")], {}, {"breed": "lupus", "permanent_gnosis": 5}),
    ],
)
def test_what_a_thing_needs_is_checked(items, lacking, enough):
    assert warnings(newly_made(*items, **lacking)) == ["item_not_allowed"]
    assert warnings(newly_made(*items, **enough)) == []


def test_only_some_merits_can_be_taken_twice():
    assert warnings(newly_made(*[entry("merit/language")] * 2)) == []
    assert warnings(newly_made(*[entry("merit/lucky")] * 2)) == ["item_not_allowed"]


def test_an_ability_deficit_stunts_its_group_under_any_name():
    flaw = replace(entry("flaw/ability_deficit", "skills"), name="Raised in a cave")
    sheet = newly_made(flaw, brawl=3, alertness=3, athletics=3, melee=2)
    assert [budgets.spending_of(sheet).groups[each].allowed for each in (Group.TALENTS, Group.SKILLS)] == [
        13,
        4,
    ]
    assert warnings(sheet) == []
    assert warnings(newly_made(flaw, melee=3)) == ["over_the_cap"]


def test_double_jeopardy_takes_two_different_deformities():
    flaw, horns, albino = map(entry, ("flaw/double_jeopardy", "deformity/horns", "deformity/albino"))
    assert warnings(newly_made(flaw, horns, horns, breed="metis")) == ["metis_needs_deformity"]
    assert warnings(newly_made(flaw, horns, albino, breed="metis")) == []


def test_a_flaw_can_cap_a_track_but_not_the_free_dot():
    assert warnings(newly_made(entry("flaw/weak_willed"), permanent_willpower=4)) == []
    assert warnings(newly_made(entry("flaw/weak_willed"), permanent_willpower=5)) == ["over_the_cap"]
    assert warnings(newly_made(entry("flaw/monstrous"), appearance=1)) == []
    assert warnings(newly_made(entry("flaw/monstrous"), appearance=2)) == ["over_the_cap"]


def test_a_specialty_is_asked_for_from_four_dots():
    assert to_do(newly_made(wits=4, brawl=5, occult=3)).count("choose_specialty") == 2


def test_the_totem_field_follows_the_totem_unless_it_has_the_players_words():
    play = Play(new_character())
    play.do(WriteIn(background("totem", 2)))
    assert "choose_totem" in to_do(play.sheet)
    play.do(WriteIn(entry("totem/owl")))
    play.do(WriteIn(entry("totem/stag")))
    assert (play.sheet.totem, bought.pack_share(play.sheet).args["rest"]) == ("Stag", 4)
    assert (warnings(play.sheet), "choose_totem" in to_do(play.sheet)) == ([], False)
    play.do(RemoveItem(*items_of(play.sheet, Kind.TOTEM)))
    assert play.sheet.totem == ""
    play.do(Write("totem", "Old Antlers"))
    play.do(WriteIn(entry("totem/stag")))
    assert play.sheet.totem == "Old Antlers"


def test_the_surprise_tables_name_real_things_that_suit_a_cliath():
    tables = surprise_tables()
    lists = [tables.for_anyone, *(each.suits for each in tables.auspice.values())]
    named = [entry(f"{kind}/{id}") for each in lists for kind, ids in each.items() for id in ids]
    assert [item.entry for item in named if item.kinfolk or (item.rite and item.level > 3)] == []
    assert all(entry(each).name for group in tables.clashes for each in group)


def test_a_surprise_uses_every_list_and_follows_its_seed():
    sheets = [random_character(seed).hero.sheet for seed in range(150)]
    kinds = {item.kind for sheet in sheets for item in sheet.items.values()}
    assert kinds >= {Kind.RITE, Kind.FETISH, Kind.TOTEM, Kind.MERIT, Kind.FLAW}
    for sheet in sheets:
        held = {f"{item.kind}/{item.entry}" for item in sheet.items.values()}
        assert all(len(held & set(group)) <= 1 for group in surprise_tables().clashes)
        assert all(fetish.attuned for fetish in items_of(sheet, Kind.FETISH).values())
        assert not any(lineage.is_foreign(sheet, gift) for gift in items_of(sheet, Kind.GIFT).values())
        assert sheet.totem == "".join(totem.name for totem in items_of(sheet, Kind.TOTEM).values())
        assert "" != sheet.nature != sheet.demeanor
    assert sheets[:20] == [random_character(seed).hero.sheet for seed in range(20)]


def test_a_surprise_keeps_a_nature_that_was_chosen():
    play = Play(new_character())
    play.do(Write("nature", "Tea drinker"))
    play.do(Surprise(1))
    assert (play.sheet.nature, play.sheet.demeanor) == (
        "Tea drinker",
        random_character(1).hero.sheet.demeanor,
    )


@pytest.mark.parametrize("auspice", list(Auspice))
def test_renown_is_preset_to_the_least_of_the_rank(auspice):
    play = Play(character_to_enter())
    for rank in range(1, 6):
        play.do(EnterRank(rank))
        play.do(ChooseLineage(auspice=auspice))
        below = replace(play.sheet, rank=rank - 1)
        assert renown.still_needed(below) == []
        assert renown.still_needed(replace(below, permanent_wisdom=below.permanent_wisdom - 1)) != []


def test_dots_that_were_entered_outlast_a_change_of_lineage_or_rank():
    play = Play(character_to_enter())
    for action in (SetDots("gnosis", 6), SetDots("rage", 1), Write("permanent_glory", 9)):
        play.do(action)
    play.do(ChooseLineage(Breed.LUPUS, Auspice.THEURGE, "wendigo"))
    play.do(EnterRank(2))
    sheet = play.sheet
    assert (sheet.permanent_gnosis, sheet.permanent_rage, sheet.permanent_willpower) == (6, 1, 4)
    assert sheet.permanent_glory == 9


def test_experience_takes_as_many_rows_as_it_needs():
    play = Play(character_to_enter())
    for earned, spent, rows in ((9999, 1000, 13), (999, 0, 1), (5, 40, 2), (0, 0, 0)):
        play.do(EnterExperience(earned, spent))
        assert (totals(play.sheet), len(play.sheet.ledger)) == (Totals(earned, spent), rows)
        assert all(abs(row.points) <= MAX_POINTS for row in play.sheet.ledger.values())
    assert Codec().decode(Codec().encode(play.journal)).states == play.journal.states


@pytest.mark.parametrize("action", [EnterExperience(-1, 0), EnterExperience(0, 10_000), EnterRank(7)])
def test_numbers_out_of_range_are_refused(action):
    with pytest.raises(Refused):
        Play(character_to_enter()).do(action)


def test_old_deeds_earn_no_renown_again():
    play = Play(character_to_enter())
    play.do(WriteIn(entry("scar/missing_eye")))
    play.do(WriteIn(entry("totem/falcon")))
    assert play.status.glory == 0
    assert any(use.once for use in entry("totem/falcon").uses)
    assert not any(use.once for item in play.sheet.items.values() for use in item.uses)
    play.do(FinishCreation())
    with pytest.raises(Refused):
        play.do(WriteIn(entry("scar/deep_scar")))


def test_going_back_to_making_clears_rank_and_experience():
    play = Play(new_character())
    for action in (
        ChoosePath(entering=True),
        EnterRank(4),
        EnterExperience(90, 80),
        ChoosePath(entering=False),
    ):
        play.do(action)
    assert play.sheet == new_character().hero.sheet
