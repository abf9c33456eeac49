"""Spirits, fomori and vampires: their bodies, and the Charms and powers that they are built from."""

import pytest
from msgspec.structs import replace

from garou_desktop.content import catalogue, foes
from garou_desktop.content.foe_file import Foe
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.draft import Draft
from garou_desktop.core.events import Struck
from garou_desktop.core.fight import Result, Tactic
from garou_desktop.core.ground import Ground
from garou_desktop.core.items import Kind
from garou_desktop.core.moves import BuyRageAction, ChangeForm, Manoeuvre, Strike, UsePower, Wait
from garou_desktop.core.state import State
from garou_desktop.core.terms import Ask, Creature, Damage, Form, Frenzy, Purpose, ShiftBy, Track
from garou_desktop.core.trait_ids import STANDARD_TRAITS
from garou_desktop.practice import fight
from garou_desktop.practice.foe_character import foe_character
from garou_desktop.practice.forecast import forecast
from garou_desktop.rules.body.soak import Fire, Harm, soak_pool, suffer
from garou_desktop.rules.character import attacks, health, tracks, traits
from garou_desktop.rules.character.anatomy import anatomy, gauges, rages
from garou_desktop.rules.combat import board, instinct
from garou_desktop.rules.combat.manoeuvres import blow_of
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.rules.play.special_rolls import initiative_parts
from tests.fights import Loaded, facing, garou, on_ground, opened, with_status
from tests.play import id_of
from tests.rules.combat.blows import blow

ATTACK, DAMAGE, SOAK, ITEM = Purpose.ATTACK, Purpose.DAMAGE, Purpose.SOAK, Purpose.ITEM
UMBRA, STREET = Ground(umbra=True), Ground()
CLAW, WAIT = Strike(1, "claw"), Wait()
AT_THE_HERO, ON_ITSELF = UsePower("1", target=0), UsePower("1")
FIGHTER = {"strength": 3, "dexterity": 2, "stamina": 3, "wits": 6, "brawl": 2}


def made(creature, *powers, **values):
    foe = Foe(name="Foe", creature=creature, powers=powers, tactic=Tactic.ALL_OUT, **values)
    return foe_character(foe, at=1)


def spirit(*powers, **values):
    return made(Creature.SPIRIT, *powers, **{"willpower": 6, "rage": 8, "gnosis": 4} | values)


def fomor(*powers, **values):
    return made(Creature.FOMOR, *powers, **{"traits": FIGHTER} | values)


def vampire(*powers, **values):
    return made(Creature.VAMPIRE, *powers, **{"traits": FIGHTER, "willpower": 7} | values)


def quick(**values):
    """Acts before any of these foes."""
    return garou(wits=9, **values)


def alone(character, rolls=None):
    return Draft(State((character,)), Loaded(rolls or {})).cast[0]


def played(foe, ground=STREET, **hero):
    """With the foe as the player, against a Garou who has nothing to spend."""
    usual = {"breed": "metis", "rage": 0, "willpower": 0}
    return on_ground(ground, garou(**usual | hero), foe, player=1)


def gauge(actor):
    [found] = gauges(actor)
    return found.current, found.most, found.is_health


def test_a_spirit_rolls_its_ratings_in_place_of_traits():
    bout = played(spirit(), UMBRA).play(Strike(0, "lash"), blow(1, 1) | blow(0, 1, 1))
    assert (bout.roll(ATTACK, 1), bout.roll(DAMAGE, 1), bout.roll(SOAK, 1)) == ((6, 6), (8, 6), (6, 6))
    bane = bout.actor(1)
    assert [traits.rating(bane, id) for id in ("wits", "charisma", "brawl")] == [4, 4, 0]
    assert sum(part.amount for part in initiative_parts(bane)) == 10
    assert board.run_yards(bane) == 26
    assert [attack.id for attack in attacks.attacks(bane)] == ["lash"]


def test_a_spirit_has_no_points_to_spend():
    bout = played(spirit())
    assert {id_of(tracks.why_not_spend(bout.actor(1), track)) for track in Track} == {"has_no_points"}
    assert bout.refusal(Strike(0, "lash", willpower=True)) and bout.refusal(BuyRageAction())


def test_in_the_umbra_essence_is_health_and_no_wound_slows_or_stuns():
    bout = on_ground(UMBRA, quick(), spirit(essence=30)).play(CLAW, blow(0, 1, 8))
    bane = bout.actor(1)
    assert (gauge(bane), health.room(bane)) == ((22, 30, True), 22)
    assert (health.wound_penalty(bane), bane.status.stunned_turns) == (0, 0)


def test_materialized_it_has_health_levels_and_keeps_its_essence():
    bane = opened(quick(), spirit()).play(CLAW, blow(0, 1, 5)).actor(1)
    assert (gauge(bane), health.room(bane), health.wound_penalty(bane)) == ((18, 18, False), 2, 0)


@pytest.mark.parametrize("ground", [UMBRA, STREET])
@pytest.mark.parametrize("attack", ["claw", "punch"])
def test_any_kind_of_damage_sends_a_spirit_into_slumber(ground, attack):
    bout = on_ground(ground, quick(form="glabro", strength=5), spirit(essence=7))
    bout.play(Strike(1, attack), blow(0, 1, 7))
    assert bout.result is Result.WON and "fades_into_slumber" in bout.notes and "dies" not in bout.notes
    assert "cannot_stay_standing" not in bout.notes


def test_a_spirit_cannot_be_held():
    assert opened(quick(), spirit()).refusal(Manoeuvre(1, "grapple"))


def test_blast_burns_the_essence_that_is_its_health_but_never_the_last_point():
    bout = played(spirit("blast", essence=2), UMBRA).play(AT_THE_HERO, {(1, DAMAGE): 3})
    assert (bout.roll(DAMAGE, 1)[0], bout.rolls(ATTACK, 1), bout.status().aggravated) == (8, [], 3)
    assert (gauge(bout.actor(1)), health.room(bout.actor(1))) == ((1, 2, True), 1)
    assert bout.refusal(AT_THE_HERO)


def test_armor_adds_gnosis_to_soak():
    bane = played(spirit("armor")).play(ON_ITSELF).actor(1)
    assert (soak_pool(bane, Harm(Damage.AGGRAVATED)).dice, gauge(bane)[0]) == (10, 16)


@pytest.mark.parametrize(("successes", "frenzy"), [(0, Frenzy.NONE), (1, Frenzy.BERSERK), (6, Frenzy.THRALL)])
def test_incite_frenzy_rolls_rage_against_willpower(successes, frenzy):
    bout = played(spirit("incite_frenzy"), permanent_willpower=7).play(AT_THE_HERO, {ITEM: successes})
    assert (bout.roll(ITEM, 1), bout.status().frenzy, bout.status(1).frenzy) == ((8, 7), frenzy, Frenzy.NONE)


def test_willpower_can_halt_an_incited_frenzy():
    bout = on_ground(UMBRA, quick(), spirit("incite_frenzy")).play(WAIT, {ITEM: 2})
    assert (bout.state.table.question.ask, bout.status().frenzy) == (Ask.HALT_FRENZY, Frenzy.NONE)


def test_calcify_takes_more_dexterity_each_time():
    bout = played(spirit("calcify"), dexterity=5)
    bout.play(AT_THE_HERO, {ITEM: 3, Purpose.RESISTING: 1}).play(AT_THE_HERO, {ITEM: 1})
    assert traits.rating(bout.actor(0), "dexterity") == 3


def test_re_form_ends_the_fight():
    bout = played(spirit("re_form")).play(ON_ITSELF, {ITEM: 1})
    assert bout.result and bout.fighter(1).out


@pytest.mark.parametrize("ground", [UMBRA, STREET])
def test_the_storyteller_sets_essence(ground):
    bane = with_status(on_ground(ground, quick(), spirit()), 1, aggravated=3, fuel_spent=2).actor(1)
    anatomy(bane).set_gauge(bane, 5)
    assert (gauge(bane)[0], health.room(bane)) == (5, 5 if ground.umbra else 4)


def test_only_a_berserker_fomor_rages():
    assert not rages(alone(fomor(rage=5)))
    bout = played(fomor("berserker", "claws_and_fangs", rage=5))
    assert bout.refusal(ChangeForm(Form.CRINOS, ShiftBy.RAGE))
    bout.play(BuyRageAction()).play(Strike(0, "2")).play(Strike(0, "2"))
    assert len(bout.rolls(ATTACK, 1)) == 2


def test_a_berserker_frenzies_in_its_own_shape_and_keeps_its_claws():
    bout = opened(quick(), fomor("berserker", "claws_and_fangs", rage=6))
    berserker = bout.play(CLAW, blow(0, 1, 1) | {(1, Purpose.RAGE_ROLL): 6}).actor(1)
    assert (berserker.status.frenzy, berserker.status.form) == (Frenzy.THRALL, Form.HOMID)
    assert attacks.why_not(berserker, "2") is None


def test_armored_hide_soaks_aggravated_damage_at_difficulty_8():
    pools = [soak_pool(alone(fomor("armored_hide")), Harm(kind)) for kind in Damage]
    assert [(pool.dice, pool.scoring.difficulty) for pool in pools] == [(6, 6), (6, 6), (3, 8)]


def test_regeneration_heals_a_fomor_without_a_roll():
    bout = with_status(opened(quick(), fomor("regeneration")), 1, lethal=2, aggravated=1).play(WAIT)
    assert (bout.status(1).lethal, bout.status(1).aggravated) == (1, 1)


def test_extra_speed_gives_a_second_attack():
    assert len(opened(quick(), fomor("extra_speed")).play(WAIT).rolls(ATTACK, 1)) == 2


def test_a_breed_in_the_file_of_a_human_gives_it_nothing_of_the_wolf():
    human = alone(made(Creature.HUMAN, breed="metis", traits=FIGHTER))
    assert soak_pool(human, Harm(Damage.LETHAL)).dice == 0
    assert not Harm(Damage.LETHAL, silver=True).as_it_lands(human).silver


@pytest.mark.parametrize(
    ("kind", "landed"), [(Damage.BASHING, 2), (Damage.LETHAL, 5), (Damage.AGGRAVATED, 6)]
)
def test_a_vampire_halves_bashing_after_soak_and_cannot_soak_claws(kind, landed):
    assert suffer(alone(vampire(), {SOAK: 1}), 6, Harm(kind)) == landed


@pytest.mark.parametrize(("kind", "landed"), [(Damage.LETHAL, 6), (Damage.BASHING, 3)])
def test_doubling_comes_after_soak_and_before_halving(kind, landed):
    assert suffer(alone(vampire(), {SOAK: 1}), 4, Harm(kind, doubled=True)) == landed


def test_the_forecast_of_a_punch_at_a_vampire_is_what_the_dice_do():
    state, move = facing(garou(form="glabro"), vampire()), Strike(1, "punch")
    landed, dice = [], RandomDice("halved")
    for _ in range(1500):
        ring = board.FightDraft(Draft(state, dice, keeps_events=False))
        (punch := blow_of(ring.cast[0], move)).strike(ring)
        landed.append(punch.landed)
    expected = forecast(blow_of(Draft(state, dice).cast[0], move)).damage
    assert sum(landed) / len(landed) == pytest.approx(expected, abs=0.05)


def test_blood_heals_and_raises_an_attribute():
    bout = with_status(played(vampire("blood_healing", "blood_surge")), 1, lethal=1)
    bout.play(ON_ITSELF).play(UsePower("2")).play(WAIT).play(UsePower("2"))
    leech = bout.actor(1)
    assert (leech.status.lethal, traits.rating(leech, "dexterity"), gauge(leech)) == (0, 4, (7, 10, False))
    assert with_status(bout, 1, lethal=1, fuel_spent=10).play(WAIT).refusal(ON_ITSELF)


def test_a_vampire_bites_for_aggravated_damage():
    bout = played(vampire()).play(Strike(0, "bite"), blow(1, 1, 2))
    assert (bout.roll(ATTACK, 1), bout.roll(DAMAGE, 1)[0], bout.status().aggravated) == ((4, 7), 4, 2)


@pytest.mark.parametrize(("successes", "runs"), [(0, True), (1, False)])
def test_fire_makes_a_vampire_run_unless_its_willpower_holds(successes, runs):
    leech = alone(vampire(), {Purpose.RESISTING: successes})
    suffer(leech, 1, Harm(Damage.AGGRAVATED, fire=Fire.TORCH))
    assert instinct.must_flee(leech) is runs


USES = [(id, way) for id, item in catalogue.bundled(Kind.POWER).items() for way in range(len(item.uses))]


@pytest.mark.parametrize(("id", "way"), USES)
def test_every_use_of_a_power_is_offered_and_changes_the_fight(id, way):
    creature = Creature(catalogue.bundled(Kind.POWER)[id].sources[0])
    dots = dict.fromkeys(STANDARD_TRAITS, 5)
    user = made(creature, id, "berserker", willpower=6, rage=5, gnosis=4, traits=dots)
    friend = fomor()
    hurt = [replace(each, status=replace(each.status, lethal=1)) for each in (user, friend)]
    bout = on_ground(STREET, garou(breed="metis", rage=0, willpower=0, gnosis=4), *hurt, player=1)
    waiting = fight.prompt(bout.state)
    offered = choosing.offers(waiting.actor, waiting.step)
    move = next(each for each in offered if isinstance(each, UsePower) and each.use == way)
    assert not bout.refusal(move)
    bout.play(move, {ITEM: 3, (1, DAMAGE): 2})
    takes_effect = any(note.effect for entry in bout.journal.entries for note in entry.notes)
    strikes = any(each.who == 1 and each.attack.startswith("power/") for each in bout.events(Struck))
    assert takes_effect or strikes


@pytest.mark.parametrize("ground", [UMBRA, STREET])
def test_a_fight_with_each_spirit_ends(ground):
    for id, foe in foes.bundled().items():
        if foe.creature is Creature.SPIRIT:
            state = on_ground(ground, quick(), foe_character(foe, at=5)).journal.state
            *_, last = fight.play_out(state, RandomDice(id))
            assert last.result in (Result.WON, Result.LOST, Result.FLED), id
