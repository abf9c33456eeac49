"""When habit and the coach reach for a Gift, a Charm or a power."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.events import Acted
from garou_desktop.core.fight import Out, Phase, Tactic
from garou_desktop.core.ground import Ground
from garou_desktop.core.moves import TakeTheBlow, UsePower, Wait
from garou_desktop.core.terms import Purpose
from garou_desktop.practice import fight
from garou_desktop.practice.habits import powers
from garou_desktop.rules.character.anatomy import anatomy
from tests.fights import foe, garou, on_ground, opened, suggestion

WAIT, GIFT = Wait(), UsePower("1")
SPIRIT = {
    "creature": "spirit",
    "fuel": 20,
    "permanent_rage": 8,
    "permanent_willpower": 4,
    "permanent_gnosis": 4,
}


def bane(*charms, **values):
    return foe(*charms, **SPIRIT | values)


def used(bout):
    """How often the foe has used anything."""
    return sum(each.who == 1 and isinstance(each.move, UsePower) for each in bout.events(Acted))


def after(turns, enemy, hero=None, rolls=None):
    bout = opened(hero or garou(), enemy)
    for _ in range(turns):
        bout.play(WAIT, rolls)
    return bout


def test_a_boost_is_used_as_the_fight_opens_and_not_again_while_it_lasts():
    bout = after(4, bane("Armor"))
    assert (used(bout), len(bout.status(1).effects)) == (1, 1)


def test_a_spirit_blasts_until_it_is_down_to_a_third_of_its_essence():
    bout = on_ground(Ground(umbra=True), garou(), bane("Blast", fuel=9))
    for _ in range(8):
        bout.play(WAIT)
    assert used(bout) == 5
    assert anatomy(bout.actor(1)).fuel(bout.actor(1)) == 3


@pytest.mark.parametrize(("at", "uses"), [(1, 0), (25, 1)])
def test_a_power_that_does_less_than_a_blow_is_kept_for_a_distance(at, uses):
    armed = foe("Blast", "Klaive", creature="vampire", fuel=10, permanent_rage=6, melee=5, strength=6, at=at)
    assert used(after(1, armed)) == uses


@pytest.mark.parametrize(("hero", "tries"), [(garou(), 1), (garou(creature="kinfolk", form="homid"), 0)])
def test_frenzy_is_incited_only_in_someone_who_has_a_beast(hero, tries):
    assert used(after(1, bane("Incite Frenzy"), hero)) == tries


def test_a_curse_that_has_taken_hold_is_not_repeated():
    cursing = foe("Wither Limb", permanent_gnosis=5, gnosis=5, permanent_willpower=9, willpower=9)
    frail = garou(form="homid", stamina=1)
    assert used(after(5, cursing, frail, {Purpose.ITEM: 2})) == 1
    assert used(after(5, cursing, frail)) > 1


def test_a_spirit_re_forms_only_when_it_is_nearly_beaten():
    rolls = {Purpose.ITEM: 1}
    assert after(2, bane("Re-form"), rolls=rolls).fighter(1).out is None
    assert after(1, bane("Re-form", lethal=5), rolls=rolls).fighter(1).out is Out.FLED


@pytest.mark.parametrize(("wound", "left"), [("lethal", 0), ("aggravated", 2)])
def test_a_vampire_spends_blood_only_on_wounds_that_it_can_heal(wound, left):
    bout = after(3, foe("Blood Healing", creature="vampire", fuel=10, **{wound: 2}))
    assert (getattr(bout.status(1), wound), bout.status(1).fuel_spent) == (left, 2 - left)


def test_the_harm_of_a_foes_powers_is_none_without_any():
    bout = opened(garou(), foe(), bane("Blast"))
    plain, blasting = (powers.harm_a_turn(bout.actor(who), bout.actor()) for who in (1, 2))
    assert plain == 0 < blasting


@pytest.mark.parametrize("tactic", [Tactic.BALANCED, Tactic.COACH])
@pytest.mark.parametrize(("strength", "choice"), [(1, TakeTheBlow()), (14, GIFT)])
def test_sidestep_death_is_kept_for_a_blow_that_is_worth_it(tactic, strength, choice):
    enemy = foe(*["Klaive"] * (strength > 1), strength=strength, melee=5, dexterity=4)
    bout = opened(garou("Sidestep Death", permanent_willpower=7, willpower=7), enemy, tactic=tactic).play(
        WAIT
    )
    assert bout.phase is Phase.DEFENCE
    assert suggestion(bout.state) == fight.Choose(choice)


def test_the_coach_holds_a_deadly_foe_still():
    hero = garou("Gorgon's Gaze", appearance=5, occult=5, form="homid", rage=0, breed="homid")
    enemy = foe("Klaive", strength=6, melee=5, stamina=8, permanent_willpower=4)
    assert suggestion(opened(hero, enemy, tactic=Tactic.COACH).state) == fight.Choose(replace(GIFT, target=1))
