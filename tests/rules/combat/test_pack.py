"""Pack tactics, orders, healing a packmate and holding one back."""

from garou_desktop.core.events import Acted, Rolled
from garou_desktop.core.fight import Style
from garou_desktop.core.ground import Goal, Ground, Stakes
from garou_desktop.core.messages import say
from garou_desktop.core.moves import (
    BuyRageAction,
    ComeOut,
    Command,
    Crush,
    Defend,
    Harry,
    HoldBack,
    Manoeuvre,
    Order,
    Spot,
    Strike,
    UsePower,
    Wait,
)
from garou_desktop.core.terms import Defence, Frenzy, Purpose
from garou_desktop.practice import fight
from garou_desktop.rules.body.soak import soak_pool
from garou_desktop.rules.character.manoeuvres import Wishbone
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from tests.fights import Loaded, foe, garou, on_ground, opened, with_fighter, with_status
from tests.rules.combat.blows import blow

ATTACK, DAMAGE = Purpose.ATTACK, Purpose.DAMAGE
WISE = {"permanent_gnosis": 2}


def mates(count, *things, **values):
    """Slower than the player, and with no Rage to spend."""
    usual = {"breed": "metis", "rage": 0, "willpower": 1} | WISE
    return [garou(*things, name=f"Mate {number}", **usual | values) for number in range(count)]


def led(count, *foes, hero=None, **options):
    return opened(hero or garou(wits=9, **WISE), *foes, packmates=mates(count), **options)


def moves_of(bout, who):
    return [event.move for event in bout.events(Acted) if event.who == who and event.move != BuyRageAction()]


def test_fur_gnarl_strips_a_die_for_two_successes_from_one_spot():
    bout = led(1).play(Manoeuvre(2, "fur_gnarl"), blow(0, 5))
    assert (bout.roll(ATTACK), bout.rolls(DAMAGE), bout.fighter(2).stripped) == ((6, 7), [], 2)
    bout.play(Manoeuvre(2, "fur_gnarl"), blow(0, 2))
    vest = with_fighter(led(1, foe("Flak vest")), 2, stripped=bout.fighter(2).stripped)
    blows = [blow_of(vest.actor(), Strike(2, "claw", spot=spot)) for spot in (None, Spot.BARE_PATCH)]
    assert [(each.pool().scoring.difficulty, soak_pool(each.target, each.harm).dice) for each in blows] == [
        (6, 4),
        (8, 1),
    ]


def test_a_tactic_takes_enough_garou():
    assert opened(garou()).refusal(Manoeuvre(1, "fur_gnarl")) == "too_few_for.fur_gnarl"
    assert [led(count).refusal(Manoeuvre(count + 1, "savage")) for count in (1, 2)] == [
        "too_few_for.savage",
        "",
    ]


def test_a_pack_knows_as_many_tactics_as_its_lowest_gnosis():
    bout = led(2, hero=garou(wits=9, permanent_gnosis=1)).play(Manoeuvre(3, "fur_gnarl"))
    assert [bout.refusal(Manoeuvre(3, id)) for id in ("fur_gnarl", "savage")] == ["", "too_many_pack_tactics"]


def test_packmates_of_different_totems_find_a_tactic_harder():
    def difficulty(theirs):
        bout = opened(garou("Falcon", wits=9, **WISE), packmates=mates(1, *theirs))
        return blow_of(bout.actor(), Manoeuvre(2, "fur_gnarl")).pool().scoring.difficulty

    assert [difficulty(theirs) for theirs in ([], ["Falcon"], ["Rat"])] == [7, 7, 8]


def test_the_savaged_rise_on_strength_against_the_whole_pack():
    bout = led(2).play(Manoeuvre(3, "savage"), blow(0, 1))
    assert (bout.roll(ATTACK)[1], bout.roll(ATTACK, 1)[1]) == (8, 5 - 2 - 1)
    bout.play(Wait())
    assert (bout.roll(Purpose.STANDING_UP, 3), bout.fighter(3).prone) == ((5, 4 + 3), True)
    assert not bout.play(Wait(), {Purpose.STANDING_UP: 1}).fighter(3).savaged


def test_in_a_wishbone_each_seizes_a_limb_and_rolls_their_own_strength():
    rolls = blow(0, 3, 2) | blow(1, 3, 2) | {(2, ATTACK): (1,) * 6}
    bout = led(2).play(Manoeuvre(3, "wishbone"), rolls)
    assert [bout.rolls(ATTACK, who)[0].difficulty for who in range(3)] == [
        4,
        3,
        2,
    ]  # with the flank and the rear
    pulls = [roll for roll in bout.events(Rolled) if roll.label == say("damage_of", attack=Wishbone.name())]
    assert [(roll.who, roll.dice) for roll in pulls] == [(0, 7), (1, 7)]
    assert (bout.status(3).lethal, bout.fighter(3).hamstrung) == (4, False)
    assert led(1).play(Manoeuvre(2, "wishbone"), blow(0, 1, 4)).fighter(2).hamstrung


def chase(count=3, **prey):
    runner = foe(at=20, willpower=3, fighter={"style": Style.RUNNER, "at_stake": True}, **prey)
    wolves = mates(count, breed="lupus")
    hero = garou(wits=9, form="lupus", **WISE)
    return on_ground(Ground(), hero, runner, packmates=wolves, stakes=Stakes(Goal.CATCH))


def test_harrying_takes_four_wolves_and_a_running_foe():
    assert [chase(count).refusal(Harry(count + 1)) for count in (2, 3)] == ["too_few_for.harry", ""]
    standing = opened(garou(wits=9, form="lupus", **WISE), packmates=mates(3, breed="lupus"))
    assert standing.refusal(Harry(4)) == "only_a_running_foe"


def test_each_hand_off_tires_the_prey_until_it_gives_up():
    bout = chase().play(Order(Command.HARRY, 4)).play(Harry(4), {Purpose.CHASING: 1})
    assert [(roll.dice, roll.difficulty) for roll in bout.rolls(Purpose.OUTRUNNING, 4)] == [
        (4, 5),
        (4, 6),
        (3, 7),
    ]
    assert (bout.status(4).willpower, bout.fighter(4).out, bout.result) == (0, "collapsed", "won")


def test_prey_that_wins_twice_gets_away():
    bout = chase().play(Order(Command.HARRY, 4)).play(Harry(4), {Purpose.OUTRUNNING: 2})
    assert [bout.roll(Purpose.CHASING, who)[1] for who in (0, 1)] == [5, 7]
    assert (bout.fighter(4).out, bout.result) == ("fled", "lost")


def test_an_order_has_those_who_have_declared_declare_again():
    bout = led(2, foe(), foe())
    assert [bout.fighter(who).plan[0].target for who in (1, 2)] == [4, 4]
    bout.play(Order(Command.ATTACK, 3, to=2))
    assert bout.refusal(Order(Command.AT_WILL)) == "one_order_a_turn"
    bout.play(Wait()).play(Wait())
    assert [{move.target for move in moves_of(bout, who)} for who in (1, 2)] == [{4}, {3}]


def test_packmates_ordered_to_gnarl_tear_a_patch_and_then_aim_at_it():
    bout = led(2, foe("Flak vest")).play(Order(Command.FUR_GNARL, 3)).play(Wait(), blow(1, 6) | blow(2, 6))
    bout.play(Wait())
    made = [*moves_of(bout, 1), *moves_of(bout, 2)]
    assert {getattr(move, "manoeuvre", None) or move.spot for move in made} == {"fur_gnarl", Spot.BARE_PATCH}


def test_a_healer_runs_to_a_badly_hurt_packmate_and_heals_them():
    healer = garou("Mother's Touch", name="Healer", breed="metis", gnosis=3, empathy=3, permanent_gnosis=3)
    bout = opened(garou(wits=9, aggravated=5), foe(at=300), packmates=[healer])
    bout = with_fighter(bout, 0, at=-20).play(Wait())
    for _ in range(2):
        bout.play(Wait(), {Purpose.ITEM: 2})
    assert any(isinstance(move, UsePower) for move in moves_of(bout, 1))
    assert bout.status().aggravated < 5
    assert led(1).refusal(Order(Command.HEAL, 0)) == "nobody_to_order"


def test_a_packmate_who_is_held_back_may_try_to_come_out_in_mid_fight():
    bout = with_status(led(1), 1, frenzy=Frenzy.BERSERK, rage=1)
    step = fight.prompt(bout.state).step
    assert choosing.why_not(bout.actor(1), step, ComeOut()).id == "cause_not_over"
    bout.play(HoldBack(1), {Purpose.HOLDING_ON: 1})
    assert (bout.fighter(1).held_by, {getattr(move, "target", 0) for move in moves_of(bout, 1)}) == (0, {0})
    bout.play(HoldBack(1), {Purpose.HOLDING_ON: 1, Purpose.COMING_OUT: 1})
    assert (bout.status(1).frenzy, bout.fighter(1).held_by) == ("none", -1)


def test_a_holder_who_declares_anything_else_lets_go_and_cannot_crush():
    bout = with_status(led(1), 1, frenzy=Frenzy.BERSERK, rage=1).play(HoldBack(1), {Purpose.HOLDING_ON: 1})
    assert bout.refusal(Crush(1)) == "nobody_held"
    bout.beat(fight.Choose(Defend(Defence.DODGE)), Loaded({}))
    assert bout.fighter(1).held_by == -1


def test_a_foe_who_charges_cannot_be_harried_and_prey_that_turns_fights_as_usual():
    assert with_fighter(chase(), 4, plan=(), ran=True).refusal(Harry(4)) == "only_a_running_foe"
    bout = with_status(chase(), 4, willpower=9).play(Order(Command.HARRY, 4))
    bout.play(Harry(4), {Purpose.CHASING: 1})
    turned = with_fighter(bout, 4, style=Style.PLAIN, at_stake=False).play(Order(Command.KEEP_CLEAR))
    assert (bout.fighter(4).hand_offs > 1, len(bout.status(4).effects)) == (True, 1)
    assert (turned.play(Wait()).fighter(4).hand_offs, turned.status(4).effects) == (0, ())


def test_a_packmate_who_has_dodged_has_no_action_left_for_a_wishbone():
    bout = with_fighter(led(1), 1, plan=(Defend(Defence.DODGE),))
    bout = with_status(bout, 1, extra_actions=0)
    assert bout.refusal(Manoeuvre(2, "wishbone")) == ""
    spent = with_status(with_fighter(bout, 1, plan=()), 1, acted=True)
    assert spent.refusal(Manoeuvre(2, "wishbone")) == "too_few_for.wishbone"


def test_no_order_is_given_that_cannot_be_followed():
    assert led(2, foe(creature="spirit")).refusal(Order(Command.SAVAGE, 3)) == "no_limbs_to_go_for"
    holding = on_ground(Ground(), garou(), packmates=mates(1), stakes=Stakes(Goal.HOLD_OUT, 3))
    assert holding.refusal(Order(Command.RUN)) == "must_hold_the_place"


def test_an_order_lapses_once_its_foe_is_down():
    bout = led(1, foe(lethal=6), foe()).play(Order(Command.ATTACK, 2))
    assert bout.fighter(1).order == Order(Command.ATTACK, 2)
    assert bout.play(Strike(2, "claw"), blow(0, 1, 1)).fighter(1).order is None


def test_no_more_than_three_foes_set_upon_one_of_a_pack():
    bout = led(1, *[foe()] * 5)
    assert sorted(bout.fighter(who).plan[0].target for who in range(2, 7)) == [0, 0, 0, 1, 1]
