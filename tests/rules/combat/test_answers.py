"""Gifts and powers that meet a blow, change one, or reach only so far."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.events import Struck
from garou_desktop.core.fight import Out, Phase
from garou_desktop.core.ground import Ground
from garou_desktop.core.items import Item, Kind
from garou_desktop.core.modifiers import Aim, Change, Modifier
from garou_desktop.core.moves import Abort, AbortBy, Strike, TakeTheBlow, UsePower, Wait
from garou_desktop.core.terms import Ask, Defence, Frenzy, Purpose
from garou_desktop.core.uses import Use
from garou_desktop.practice import fight
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.character import attacks, sight, traits
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from tests.fights import foe, garou, on_ground, opened
from tests.rules.having import named

ATTACK, DAMAGE, ITEM, SOAK = Purpose.ATTACK, Purpose.DAMAGE, Purpose.ITEM, Purpose.SOAK
CLAW, BITE, WAIT, TAKE = Strike(1, "claw"), Strike(1, "bite"), Wait(), TakeTheBlow()
GIFT, ON_FOE = UsePower("1"), UsePower("1", target=1)
THEY_WOUND = {(1, ATTACK): 2, (1, DAMAGE): 2}
WE_WOUND = {(0, ATTACK): 1, (0, DAMAGE): 2}


def answers(bout):
    waiting = fight.prompt(bout.state)
    offered = choosing.offers(waiting.actor, waiting.step)
    return [move for move in offered if isinstance(move, UsePower) and not bout.refusal(move)]


def set_upon(hero, enemy=None):
    """With no action declared, at the foe's first blow."""
    return opened(hero, enemy or foe()).play(WAIT)


def hits(bout, who=1):
    return [each.hit for each in bout.events(Struck) if each.who == who]


def wounds(bout, who=0):
    status = bout.status(who)
    return status.bashing + status.lethal + status.aggravated


def test_a_blow_is_asked_about_only_where_there_is_an_answer_to_it():
    assert set_upon(garou()).phase is Phase.INTENT
    assert set_upon(garou("Wind's Returning Favor")).phase is Phase.INTENT  # a fist is no weapon
    assert set_upon(garou("Sidestep Death", willpower=2)).phase is Phase.INTENT
    bout = set_upon(garou("Sidestep Death"))
    assert (bout.phase, answers(bout)) == (Phase.DEFENCE, [GIFT])
    assert bout.refusal(Abort(Defence.DODGE, AbortBy.ROLL))


def test_sidestep_death_escapes_one_blow_a_scene_and_only_as_it_comes():
    bout = opened(garou("Sidestep Death", permanent_willpower=7, willpower=7))
    assert bout.refusal(GIFT) == "only_as_an_answer"
    bout.play(WAIT).play(GIFT, THEY_WOUND)
    assert (hits(bout), bout.status().willpower, bout.status().effects) == ([False], 4, ())
    assert hits(bout.play(WAIT, THEY_WOUND)) == [False, True]


@pytest.mark.parametrize(("successes", "is_hit"), [(1, True), (2, False)])
def test_winds_returning_favor_cancels_successes_and_disarms_whoever_misses(successes, is_hit):
    bout = set_upon(garou("Wind's Returning Favor"), foe("Sword", melee=3))
    assert answers(bout) == [ON_FOE]
    bout.play(ON_FOE, {ITEM: successes, **THEY_WOUND})
    assert (bout.roll(ITEM)[1], hits(bout)) == (4, [is_hit])
    assert bout.fighter(1).dropped == (() if is_hit else ("1",))


def test_umbral_dodge_takes_the_declared_action_and_throws_the_attacker_out_of_the_fight():
    hero, quick = garou("Umbral Dodge"), foe(wits=9, dexterity=9)
    assert set_upon(hero, quick).phase is Phase.INTENT
    bout = opened(hero, quick).play(CLAW).play(ON_FOE, {ITEM: 2, **THEY_WOUND})
    assert (bout.fighter(1).out, hits(bout, 0)) == (Out.FLED, [])
    bout = opened(hero, quick).play(CLAW).play(ON_FOE, {ITEM: 1, **THEY_WOUND})
    assert (bout.fighter(1).out, hits(bout), hits(bout, 0)) == (None, [True], [])


def test_circular_attack_avoids_a_blow_for_each_success():
    bout = opened(garou("Circular Attack"), foe(), foe(), foe()).play(WAIT)
    bout.play(answers(bout)[0], {ITEM: 2, ATTACK: 2})
    assert [each.hit for each in bout.events(Struck)] == [False, False, True]


def test_flame_dance_gives_a_dodge_to_someone_with_no_action_left():
    bout = set_upon(garou("Flame Dance", rage_rules="classic"))
    assert answers(bout) == [GIFT]
    assert hits(bout.play(GIFT, {Purpose.DEFENCE: 2, **THEY_WOUND})) == [False]


def test_quills_wound_a_bare_attacker_by_their_own_strength_and_spare_an_armed_one():
    rolls = {(1, ATTACK): 1, (0, DAMAGE): 2}
    bout = opened(garou("Gift of the Porcupine"), foe(strength=4)).play(GIFT, rolls)
    assert (bout.roll(DAMAGE)[0], bout.status(1).aggravated) == (4, 2)
    assert not wounds(opened(garou("Gift of the Porcupine"), foe("Sword")).play(GIFT, rolls), 1)


def test_venom_blood_burns_only_whoever_draws_it():
    bout = opened(garou("Venom Blood", rage_rules="classic")).play(
        GIFT, {ITEM: 3, (1, ATTACK): 1, (0, DAMAGE): 1}
    )
    assert (hits(bout), wounds(bout, 1)) == ([True], 0)
    bout.play(WAIT, {(0, DAMAGE): 1, **THEY_WOUND})
    assert (bout.roll(DAMAGE)[0], bout.status(1).aggravated) == (3, 1)


@pytest.mark.parametrize(("weapon", "is_hit"), [("Sword", False), ("Klaive", True)])
def test_only_silver_touches_fog_on_the_moor_and_the_forecast_knows_it(weapon, is_hit):
    bout = opened(garou("Fog on the Moor"), foe(weapon, melee=3)).play(GIFT, {ITEM: 3})
    assert bool(forecast(blow_of(bout.actor(1), Strike(0, "1"))).hit) is is_hit
    assert hits(bout.play(WAIT, {(1, ATTACK): 2}))[-1] is is_hit


@pytest.mark.parametrize(("weapons", "dice"), [((), 6), (("Sword",), 8)])
def test_cowing_the_bullet_soaks_only_what_was_made(weapons, dice):
    bout = opened(garou("Cowing the Bullet"), foe(*weapons, melee=3)).play(GIFT, THEY_WOUND)
    assert (bout.roll(SOAK)[0], bout.status().situations) == (dice, ())


def test_wind_claws_go_through_armour():
    hero, armoured = garou("Wind Claws", rage_rules="classic"), foe(named("Hard Shell"))
    assert opened(hero, armoured).play(CLAW, WE_WOUND).roll(SOAK, 1)[0] == 4
    assert not opened(hero, armoured).play(GIFT).play(CLAW, WE_WOUND).rolls(SOAK, 1)


@pytest.mark.parametrize(("attack", "levels"), [(BITE, 4), (CLAW, 2)])
def test_rattlers_bite_doubles_a_bite_after_soak(attack, levels):
    bout = opened(garou("Rattler's Bite", rage_rules="classic")).play(GIFT).play(attack, WE_WOUND)
    assert wounds(bout, 1) == levels


@pytest.mark.parametrize(("attack", "poisoned"), [(CLAW, True), (Strike(1, "kick"), False)])
def test_crawling_poison_rides_on_a_claw_or_a_bite(attack, poisoned):
    bout = opened(garou("Crawling Poison")).play(ON_FOE, {ITEM: 2}).play(attack, WE_WOUND)
    assert (wounds(bout, 1), bool(bout.status(1).effects)) == (2, poisoned)


def test_a_dazzled_foe_does_nothing_until_attacked():
    bout = opened(garou("Dazzle"), foe(permanent_willpower=4)).play(ON_FOE, {ITEM: 1}).play(WAIT)
    assert hits(bout) == []
    assert bout.play(CLAW).status(1).effects == ()


def test_a_use_reaches_only_those_in_its_range():
    bout = opened(garou("Clap of Thunder"), foe(at=30))
    assert bout.refusal(GIFT) == "no_one_it_would_touch"
    assert opened(garou("Gift of the Skunk"), foe(at=4)).refusal(ON_FOE) == "beyond_its_range"
    bout = opened(garou("Clap of Thunder"), foe(at=7), foe(at=8)).play(GIFT)
    assert (hits(bout, 1), hits(bout, 2)) == ([], [False])


def test_a_use_is_offered_only_on_the_kinds_that_it_works_on():
    spirit = foe(creature="spirit", fuel=12, permanent_willpower=4, permanent_rage=4)
    bout = opened(garou("Spirit Snare", occult=2), foe(), spirit)
    assert answers(bout) == [UsePower("1", target=2)]
    assert bout.refusal(ON_FOE) == "no_one_to_use_it_on"


def test_resistance_that_subtracts_leaves_a_turn_for_each_success_over():
    human = foe(creature="kinfolk", permanent_willpower=4, willpower=4)
    bout = opened(garou("Bunyip's Spell"), human).play(ON_FOE, {ITEM: 5, Purpose.RESISTING: 2})
    assert [effect.turns for effect in bout.status(1).effects] == [2]  # of three, and one has gone


def test_uses_that_add_up_keep_what_the_earlier_ones_gave():
    def raising(trait):
        return Use(name=trait, adds_up=True, modifiers=(Modifier(Change.DOTS, trait, 1),))

    bout = opened(garou(Item(Kind.GIFT, "Surge", uses=(raising("strength"), raising("stamina")))))
    bout.play(GIFT).play(UsePower("1", 1)).play(GIFT)
    assert [traits.rating(bout.actor(), id) for id in ("strength", "stamina")] == [9, 7]


def test_body_shift_is_offered_for_each_other_attribute_and_moves_the_dots():
    bout = opened(garou("Body Shift"))
    assert {move.chosen for move in answers(bout) if move.use == 0} == {"strength", "dexterity"}
    assert bout.refusal(replace(GIFT, chosen="charisma")) == "no_one_to_use_it_on"
    bout.play(replace(GIFT, chosen="dexterity"), {ITEM: 4})
    assert [traits.rating(bout.actor(), id) for id in ("dexterity", "stamina")] == [6, 4]


def test_a_gifts_damage_stirs_rage_as_a_blow_does_and_what_follows_waits_for_the_stun():
    gains = (("aggravated_damage", 6), ("knockdown", 0), ("willpower", -1))
    smite = Use(
        range=10, modifiers=tuple(Modifier(Change.GAIN, on, count, to=Aim.FOE) for on, count in gains)
    )
    rival = foe(creature="garou", form="crinos", stamina=2, permanent_rage=4, rage=4, willpower=3)
    bout = opened(garou(Item(Kind.GIFT, "Smite", uses=(smite,))), rival).play(ON_FOE)
    assert bout.status(1).aggravated == 6
    assert {"shrugs_off_stun", "knocked_down"} <= set(bout.notes)
    assert bout.rolls(Purpose.RAGE_ROLL, 1)


@pytest.mark.parametrize(("successes", "ask"), [(1, Ask.HALT_FRENZY), (6, Ask.FRENZY_FORM)])
def test_an_incited_frenzy_can_be_halted_but_not_the_thrall(successes, ask):
    bane = foe(named("Incite Frenzy"), creature="spirit", fuel=20, permanent_rage=9, permanent_willpower=5)
    bout = opened(garou(), bane).play(WAIT, {ITEM: successes})
    assert bout.state.table.question.ask is ask
    assert bout.status().frenzy is (Frenzy.THRALL if successes == 6 else Frenzy.NONE)


def test_a_light_ends_the_dark_for_everyone_and_a_cats_eyes_for_one():
    def unseeing(gift):
        bout = on_ground(Ground(dark=True), garou(gift), foe())
        assert sight.cannot_see(bout.actor())
        bout.play(GIFT)
        return [sight.cannot_see(bout.actor(who)) for who in (0, 1)]

    assert (unseeing("Lambent Flame"), unseeing("Eyes of the Cat")) == ([False, False], [False, True])


def test_sheng_nongs_eyes_give_one_action_in_the_next_turn():
    bout = opened(garou("Sheng-Nong's Eyes")).play(GIFT).play(CLAW)
    assert bout.phase is Phase.RAGE_ACTION
    assert bout.play(CLAW).play(CLAW).phase is Phase.INTENT


def test_hands_full_of_thunder_spend_no_rounds():
    bout = opened(garou("Hands Full of Thunder", "Light pistol", form="homid")).play(GIFT)
    gun = next(attack for attack in attacks.attacks(bout.actor()) if attack.ranged)
    assert bout.play(Strike(1, gun.id)).fighter().fired == {gun.id: 0}
