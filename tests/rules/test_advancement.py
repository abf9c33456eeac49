from datetime import date

import pytest
from msgspec.structs import replace

from garou_desktop.core.items import Item, Kind
from garou_desktop.core.messages import say
from garou_desktop.core.modifiers import Change, Modifier
from garou_desktop.core.sheet import LedgerRow
from garou_desktop.core.terms import Group, Renown, Track
from garou_desktop.rules.engine.action import Refused
from garou_desktop.rules.growth.advancement import (
    AwardExperience,
    BuyBackground,
    BuyDot,
    BuyGift,
    EditLedgerRow,
    StrikeLedgerRow,
    Totals,
    gift_price,
    totals,
)
from garou_desktop.rules.growth.renown import (
    AwardRenown,
    MakeRenownPermanent,
    RiseInRank,
    outlook,
)
from garou_desktop.rules.sheet.possessions import AddAbility, AddItem, EditItem
from tests.play import NOW, Play
from tests.rules.having import named


def with_xp(points, **values):
    play = Play(**values)
    play.do(AwardExperience(points))
    return play


def refused(play, action):
    with pytest.raises(Refused) as raised:
        play.do(action)
    return raised.value.reason


def test_a_dot_is_one_ledger_row_and_undo_restores_both():
    play = with_xp(10, strength=2)
    play.do(BuyDot("strength"))
    assert list(play.sheet.ledger.values())[1:] == [
        LedgerRow(NOW.date(), say("rating", what=say("trait.strength"), dots=3), -8)
    ]
    assert (play.sheet.traits["strength"].dots, totals(play.sheet).left) == (3, 2)
    play.journal.move_to(1)
    assert (play.sheet.traits["strength"].dots, totals(play.sheet)) == (2, Totals(10, 0))


@pytest.mark.parametrize(
    ("trait", "price"),
    [("wits", 12), ("brawl", 4), ("law", 3), ("rage", 5), ("gnosis", 6), ("willpower", 5)],
)
def test_a_dot_is_priced_by_its_dots_and_not_by_the_form(trait, price):
    play = with_xp(price - 1, form="crinos")
    reason = refused(play, BuyDot(trait))
    assert (reason.id, reason.args["price"], reason.args["left"]) == (
        "too_little_experience",
        price,
        price - 1,
    )
    play.do(AwardExperience(1))
    play.do(BuyDot(trait))
    assert totals(play.sheet) == Totals(price, price)


def test_prices_follow_the_house_rules_and_reach_an_ability_of_ones_own():
    play = with_xp(9, experience_costs={"new_ability": 1, "ability": 7})
    play.do(AddAbility("Sailing", Group.SKILLS))
    play.do(BuyDot("sailing"))
    play.do(BuyDot("sailing"))
    assert (play.sheet.traits["sailing"].dots, totals(play.sheet).left) == (2, 1)


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (BuyDot("strength"), say("no_higher", what=say("trait.strength"))),
        (BuyDot("rage"), say("no_higher", what=Track.RAGE)),
        (BuyDot("flying"), say("no_such_trait", id="flying")),
        (BuyBackground("allies"), say("background_not_for_sale")),
        (BuyGift(Item(Kind.GIFT, "Howl", 2)), say("gift_needs_rank", gift="Howl", rank=2)),
        (BuyGift(Item(Kind.GEAR, "Rope")), say("not_a_gift")),
        (AwardExperience(1000), say("out_of_range", what=say("an_award"), low=-999, high=999)),
    ],
)
def test_what_is_not_for_sale(action, reason):
    assert refused(with_xp(99, strength=5, permanent_rage=10), action) == reason


def test_a_gift_of_others_costs_more_and_none_is_bought_twice():
    play = with_xp(20, tribe="get_of_fenris", rank=2)
    sources = [("homid",), ("theurge", "get_of_fenris"), (), ("theurge",)]
    gifts = [Item(Kind.GIFT, "Howl", 2, sources=each, entry="howl") for each in sources]
    assert [gift_price(play.sheet, gift) for gift in gifts] == [6, 6, 6, 10]
    play.do(BuyGift(gifts[3]))
    assert (list(play.sheet.items.values()), totals(play.sheet).left) == ([gifts[3]], 10)
    assert refused(play, BuyGift(gifts[0])).id == "already_on_the_sheet"


def test_a_gift_of_ones_own_is_not_bought_twice():
    play, gift = with_xp(20), Item(Kind.GIFT, "Howl", 1)
    play.do(BuyGift(gift))
    assert refused(play, BuyGift(gift)).id == "already_on_the_sheet"


def test_a_renamed_gift_is_still_on_the_sheet():
    play, gift = with_xp(20), named("Razor Claws")
    play.do(BuyGift(gift))
    play.do(EditItem("1", replace(gift, name="Gran's Knives")))
    assert refused(play, BuyGift(gift)) == say("already_on_the_sheet", what=gift.title)


def test_a_gift_of_ones_own_does_not_stand_for_the_one_that_it_is_named_like():
    play = with_xp(20)
    play.do(AddItem(Item(Kind.GIFT, "Razor Claws", 1)))
    play.do(BuyGift(named("Razor Claws")))
    assert [item.entry for item in play.sheet.items.values()] == ["", "razor_claws"]


def test_totem_is_added_and_then_raised_at_a_flat_price():
    play = with_xp(5)
    play.do(BuyBackground("totem"))
    play.do(BuyBackground("totem"))
    assert [(item.name, item.level) for item in play.sheet.items.values()] == [("Totem", 2)]
    assert totals(play.sheet).left == 1


def test_totals_follow_an_edited_or_struck_row():
    play = with_xp(10)
    play.do(BuyDot("brawl"))
    play.do(EditLedgerRow("1", LedgerRow(date(2025, 5, 1), "The caern", 3)))
    assert totals(play.sheet).left == -1
    play.do(StrikeLedgerRow("2"))
    assert (totals(play.sheet), play.sheet.traits["brawl"].dots) == (Totals(3, 0), 3)


def test_a_modifier_changes_renown_won_but_never_makes_a_loss():
    play = Play(honor=5)
    play.do(AddItem(Item(Kind.TOTEM, "Cuckoo", modifiers=(Modifier(Change.DICE, "honor_award", -2),))))
    for award, honor in ((3, 6), (1, 6), (-1, 5)):
        play.do(AwardRenown(1, award))
        assert play.status.honor == honor
    assert play.status.glory == 3


def still_needs(rank, *lacking):
    amounts = [say("amount_of", amount=amount, what=what) for amount, what in lacking]
    return say("rank_still_needs", rank=say(f"rank.{rank}"), amounts=amounts)


def test_ten_points_make_the_dot_that_allows_rising():
    play = Play(permanent_glory=4, permanent_honor=1, wisdom=12)
    assert refused(play, RiseInRank()) == still_needs(2, (1, Renown.WISDOM))
    play.do(MakeRenownPermanent(Renown.WISDOM))
    play.do(RiseInRank())
    assert (play.sheet.rank, play.sheet.permanent_wisdom, play.status.wisdom) == (2, 1, 2)
    assert outlook(play.sheet) == still_needs(3, (2, Renown.GLORY), (2, Renown.HONOR))
    reason = refused(play, MakeRenownPermanent(Renown.WISDOM))
    assert reason == say("too_little_renown", needed=10, kind=Renown.WISDOM, points=2)


def test_a_ragabash_needs_only_a_total_and_a_legend_rises_no_further():
    assert outlook(Play(auspice="ragabash", permanent_honor=5).sheet) == still_needs(
        2, (2, say("any_renown"))
    )
    play = Play(rank=5)
    play.do(RiseInRank())
    assert refused(play, RiseInRank()).id == "no_higher_rank"
