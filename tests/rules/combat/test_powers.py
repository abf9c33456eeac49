"""The catalogue's Gifts, used on real targets."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Acted, Declared, Rolled
from garou_desktop.core.fight import Tactic
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Aim, Change, Lasts, Modifier
from garou_desktop.core.moves import BuyRageAction, CloseIn, PullOutBarbs, Strike, UsePower, Wait
from garou_desktop.core.terms import Damage, Purpose, RageSystem
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.core.uses import Takes, Use
from garou_desktop.practice import fight
from garou_desktop.rules.character import health
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.item_use import UseItem
from garou_desktop.rules.play.turns import NextTurn
from tests.fights import Loaded, PracticeFight, foe, garou, opened
from tests.rules.combat.blows import attacks_by, blow
from tests.rules.having import having
from tests.rules.test_catalogue import EVERYTHING

CLAW, WAIT, GIFT, GIFT_ON_FOE = Strike(1, "claw"), Wait(), UsePower("1"), UsePower("1", target=1)
ATTACK, DAMAGE, ITEM = Purpose.ATTACK, Purpose.DAMAGE, Purpose.ITEM
WOUND = blow(0, 1, 1)


def powers_offered(bout):
    waiting = fight.prompt(bout.state)
    return [move for move in choosing.offers(waiting.actor, waiting.step) if isinstance(move, UsePower)]


def test_razor_claws_takes_a_whole_turn_and_lasts():
    bout = opened(garou("Razor Claws")).play(BuyRageAction()).play(WAIT)
    assert bout.refusal(GIFT) == "takes_a_whole_turn"
    bout.play(WAIT).play(GIFT).play(CLAW, WOUND)
    assert (bout.roll(ATTACK), bout.roll(DAMAGE)[0]) == ((6, 5), 10)


def test_channeling_joins_the_attack_with_its_bestial_failure():
    bout = opened(garou("Channeling")).play(GIFT, {Purpose.RAGE_SPENT: (1,)})
    assert bout.refusal(GIFT) == "once_a_turn"
    bout.play(CLAW, WOUND)
    assert (bout.roll(ATTACK)[0], bout.roll(DAMAGE)[0], bout.status().bashing) == (7, 9, 1)


def test_falling_touch_needs_a_touch():
    assert opened(garou("Falling Touch"), foe(at=30)).refusal(GIFT_ON_FOE) == "out_of_reach"
    bout = opened(garou("Falling Touch")).play(UsePower("1", 1, target=1), {ITEM: 1})
    assert not bout.fighter(1).prone
    assert bout.play(CLAW, WOUND).fighter(1).prone


def test_fatal_flaw_works_on_the_studied_foe_alone():
    bout = opened(garou("Fatal Flaw", perception=3), foe(), foe()).play(GIFT_ON_FOE, {ITEM: 1})
    bout.play(CLAW, WOUND).play(Strike(2, "claw"), WOUND)
    assert [len(roll.faces) for roll in bout.rolls(DAMAGE)] == [9, 8]


def test_fangs_of_judgment_picks_out_the_fallen_in_a_mixed_group():
    bout = opened(garou("Fangs of Judgment"), foe(fighter={"fallen_to_the_wyrm": True}), foe()).play(GIFT)
    bout.play(CLAW, WOUND).play(Strike(2, "claw"), WOUND)
    assert [len(roll.faces) for roll in bout.rolls(DAMAGE)] == [10, 8]


def test_spur_claws_leave_their_barbs():
    bout = opened(garou("Spur Claws"), foe("Sword")).play(GIFT).play(CLAW, WOUND)
    assert (bout.roll(ATTACK, 1)[1], bout.status().effects) == (8, ())


def test_barbs_take_a_turn_to_pull_out():
    bout = opened(garou("Spur Claws"), foe("Sword", fighter={"tactic": Tactic.BALANCED}))
    assert bout.refusal(PullOutBarbs()) == "no_barbs"
    blows = len(bout.play(GIFT).play(CLAW, WOUND).rolls(ATTACK, 1))
    assert (len(bout.play(WAIT).rolls(ATTACK, 1)), bout.status(1).effects) == (blows, ())
    assert bout.play(WAIT).roll(ATTACK, 1)[1] == 6


def test_a_shifter_stared_down_stays_but_cannot_attack():
    bout = opened(garou("Staredown", charisma=3), foe("Sword", creature="garou", permanent_rage=3))
    bout.play(GIFT_ON_FOE, {ITEM: 2}).play(WAIT)
    assert bout.fighter(1).at == 1
    assert not bout.rolls(ATTACK, 1)


def test_flame_dance_dodges_without_an_action():
    bout = opened(garou("Flame Dance"), foe("Sword")).play(GIFT).play(CLAW, blow(1, 1))
    assert (bout.roll(Purpose.DEFENCE), len(bout.rolls(ATTACK))) == ((6, 5), 1)


def test_a_foe_stared_down_runs_and_then_comes_back():
    bout = opened(garou("Staredown", charisma=3), foe()).play(GIFT_ON_FOE, {ITEM: 2}).play(WAIT)
    assert (bout.fighter(1).at, bout.fighter(1).out, bout.fighter(1).plan) == (53, None, (CloseIn(0),))


def test_true_fear_and_jam_weapon_stop_the_blows():
    for name, move in (("True Fear", GIFT_ON_FOE), ("Jam Weapon", GIFT)):
        bout = opened(garou(name), foe("Sword")).play(move, {ITEM: 1})
        assert "weapon/sword" not in attacks_by(bout, 1), name


def test_mothers_touch_heals_a_packmate():
    mate = garou(name="Mate", wits=9, breed="metis", permanent_rage=1)
    bout = opened(garou("Mother's Touch"), foe("Sword"), packmates=[mate])
    cast = list(bout.state.cast)
    cast[1] = replace(cast[1], status=replace(cast[1].status, aggravated=3))
    bout = PracticeFight(replace(bout.state, cast=tuple(cast))).play(GIFT_ON_FOE, {ITEM: 1})
    assert bout.status(1).aggravated == 2


def test_each_victim_of_one_gift_gets_their_own_question():
    blast = Use(
        takes=Takes.AN_ACTION, modifiers=(Modifier(Change.GAIN, "aggravated_damage", 7, to=Aim.FOES),)
    )
    spiral = foe(creature="garou", permanent_rage=3)
    bout = opened(garou(Item(Kind.GIFT, "Blast", uses=(blast,))), spiral, spiral).play(GIFT)
    risers = [roll.who for roll in bout.events(Rolled) if roll.purpose is Purpose.REMAINING_ACTIVE]
    assert (risers, bout.result) == ([1, 2], "won")


@pytest.mark.parametrize("wounds", [{"aggravated": 3}, {"lethal": 7, "fallen_to": Damage.LETHAL}])
def test_a_healer_can_close_in_on_a_packmate_out_of_reach(wounds):
    bout = opened(
        garou("Mother's Touch", intelligence=2),
        foe(at=-200),
        packmates=[garou(name="Mate", permanent_rage=1)],
    )
    hero, mate, brute = bout.state.cast
    far = replace(mate.status.fighter, at=25, plan=())
    mate = replace(mate, status=replace(mate.status, fighter=far, stunned_turns=9, **wounds))
    bout = PracticeFight(replace(bout.state, cast=(hero, mate, brute)))
    touch, waiting = UsePower("1", target=1), fight.prompt(bout.state)
    assert (bout.refusal(touch), bout.refusal(CloseIn(1))) == ("out_of_reach", "")
    assert CloseIn(1) in choosing.offers(waiting.actor, waiting.step)
    assert bout.refusal(CloseIn(0)) == bout.refusal(Strike(1, "claw")) == "not_a_target"
    before = health.marked(bout.play(CloseIn(1)).actor(1))
    assert "runs_to" in bout.notes
    assert health.marked(bout.play(touch, {ITEM: 2}).actor(1)) == before - 2


def test_a_frenzy_runs_to_no_packmate():
    bout = opened(garou(frenzy="battle"), foe(), packmates=[garou(name="Mate")])
    assert bout.refusal(CloseIn(1)) == "not_a_target"


def test_a_one_roll_gift_named_like_a_trait_outlasts_a_roll_of_that_trait():
    use = Use(takes=Takes.NO_TIME, lasts=Lasts.ONE_ROLL, modifiers=(Modifier(Change.DICE, "soak", 2),))
    bout = opened(garou(Item(Kind.GIFT, "Dexterity", uses=(use,)))).play(GIFT).play(CLAW)
    assert (attacks_by(bout, 0), len(bout.status().effects)) == (["attack.claw"], 1)
    bout.play(WAIT, blow(1, 1, 1))
    assert (bout.roll(Purpose.SOAK)[0], bout.status().effects) == (8, ())


def talen():
    return Item(
        Kind.FETISH, "Gaia's Breath", uses=(Use(once=True, modifiers=(Modifier(Change.GAIN, "healing", 2),)),)
    )


def test_a_talen_heals_once_as_at_the_table():
    play = having(talen(), aggravated=5)
    for action in (UseItem("1"), NextTurn(), UseItem("1")):
        play.do(action)
    bout = opened(garou(talen(), aggravated=5))
    assert powers_offered(bout) == [GIFT]
    bout.play(GIFT)
    assert (bout.status().aggravated, bout.actor().sheet.items["1"].uses) == (3, ())
    assert (bout.status().aggravated, bout.actor().sheet.items) == (play.status.aggravated, play.sheet.items)
    assert (bout.state.table.turn, powers_offered(bout)) == (2, [])
    assert bout.refusal(GIFT)


def test_a_totems_renown_is_no_move():
    bout = opened(garou("Falcon"))
    uses = bout.actor().sheet.items["1"].uses
    assert uses[GIFT.use].name == "Renown on joining"
    assert [uses[move.use].name for move in powers_offered(bout)] == ["Draw on the pack's Willpower"]
    assert bout.refusal(GIFT)


def test_direct_damage_is_rolled_against_the_target_and_comes_each_turn():
    bout = opened(garou("Lash of Rage")).play(GIFT_ON_FOE, {Purpose.RAGE_ROLL: 2})
    assert (bout.status(1).aggravated, bout.rolls(Purpose.SOAK, 1)) == (2, [])
    bout = opened(garou("Heart of Ice", occult=1), foe(permanent_willpower=4)).play(GIFT_ON_FOE, {ITEM: 2})
    assert (bout.roll(ITEM)[1], bout.play(WAIT).play(WAIT).status(1).aggravated) == (4, 2)


@pytest.mark.parametrize(("resisting", "penalty"), [(2, -5), (3, 0)])
def test_a_resisted_gift_must_be_beaten(resisting, penalty):
    bout = opened(garou("Balor's Gaze", occult=2)).play(GIFT, {ITEM: 2, Purpose.RESISTING: resisting})
    assert sum(m.amount for effect in bout.status(1).effects for m in effect.modifiers) == penalty


def test_a_paralysed_foe_does_nothing():
    bout = opened(garou("Gorgon's Gaze", occult=2)).play(GIFT_ON_FOE, {ITEM: 2})
    assert (bout.rolls(ATTACK, 1), bout.state.table.turn) == ([], 2)


def test_a_pierced_veil_causes_no_delirium():
    human = foe(creature="human", permanent_willpower=7)
    assert [opened(garou(*flaw), human).fighter(1).delirium for flaw in ([], ["Pierced Veil"])] == [
        "afraid",
        None,
    ]


def test_rites_and_peaceful_gifts_are_not_offered():
    assert (
        powers_offered(
            opened(garou("Persuasion", "Voice of the Jackal", "Self-Confident", "Nightmares", rituals=2))
        )
        == []
    )


@pytest.mark.parametrize("rules", list(RageSystem))
def test_every_power_that_a_fight_offers_can_be_played_out(rules):
    played, able = (
        0,
        dict.fromkeys(STANDARD_TRAITS, 3) | {"permanent_gnosis": 8, "gnosis": 8, "rage_rules": rules},
    )
    for item in (item for item in EVERYTHING if item.all_modifiers):
        hero = garou(replace(item, attuned=True), **able)
        start = opened(hero, foe(creature="garou", rage=4, permanent_rage=4), packmates=[garou()])
        for move in powers_offered(start):
            if not start.refusal(move):
                bout, played = PracticeFight(start.state), played + 1
                bout.beat(fight.Choose(move), Loaded({ITEM: 3}))
                assert any(isinstance(each, Declared | Acted) for each in bout.journal.entries[0].events), (
                    item.name
                )
                *_, last = fight.play_out(bout.state, RandomDice(played))
                assert last.result is not None, item.name
    assert played > 150


def test_spirit_of_the_fray_bars_rage_actions_in_the_turn_of_the_boosted_initiative():
    bout = opened(garou("Spirit of the Fray", rage_rules="red_dice")).play(GIFT).play(WAIT)
    assert (bout.state.table.turn, bout.refusal(BuyRageAction())) == (2, "no_rage_actions")
