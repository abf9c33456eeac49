"""What the board tells the player before they commit: costs, dangers, and where a number comes from."""

import pytest
from msgspec.structs import replace

from garou_desktop.core.moves import CloseIn, EnterBattleFrenzy, UsePower
from garou_desktop.core.sheet import Trait
from garou_desktop.core.terms import Defence, Purpose
from garou_desktop.core.uses import Takes
from garou_desktop.practice.coach.outlook import advise_plan
from garou_desktop.practice.coach.threat import threat
from garou_desktop.rules.combat.moves import choosing
from garou_desktop.text.wording import sentence, words
from tests.fights import facing, foe, garou
from tests.ui import audit
from tests.ui.clicks import keys, press
from tests.ui.fighting import click_on, first_choice, next_choice, offer_named, pick, plans_made, practise


@pytest.fixture
def window(window_for):
    return window_for()


def painted(widget):
    return " ".join(" ".join(run.text.split()) for _, run in audit.written(widget))


def test_resist_pain_says_that_it_takes_the_action(window):
    board = first_choice(window, garou("Resist Pain"))
    keys(window, "G")
    assert offer_named(board, "Resist Pain").takes == words(Takes.AN_ACTION)
    assert words(Takes.AN_ACTION) in painted(board.choice.menus.list)


@pytest.mark.parametrize(("form", "takes"), [("hispo", Takes.THE_TURN), ("crinos", Takes.AN_ACTION)])
def test_battle_frenzy_says_what_it_takes_in_each_form(window, form, takes):
    board = first_choice(window, garou(form=form), coach="off")
    name = choosing.name_of(board.session.actor, EnterBattleFrenzy())
    pick(board, "Rage…", name)
    offer = offer_named(board, name)
    assert offer.takes == words(takes) and offer.cost
    assert (sentence("takes_the_whole_turn") in board.choice.cards.faces[0].figures) == (
        takes is Takes.THE_TURN
    )


def test_a_packmate_out_of_reach_can_be_closed_with_and_then_touched(window):
    state = facing(garou("Mother's Touch"), foe(at=200), packmates=[garou(name="Birch")])
    mate = state.cast[1]
    hurt = replace(mate.status, aggravated=3, stunned_turns=9, fighter=replace(mate.status.fighter, at=20))
    window.preferences.set("practice_coach", "off")
    practise(window).begin(replace(state, cast=(state.cast[0], replace(mate, status=hurt), state.cast[2])))
    board = next_choice(window)
    click_on(board, 1)
    assert board.decision.plan.move == CloseIn(1)
    keys(window, "Return")
    click_on(next_choice(window), 1)
    assert isinstance(board.decision.plan.move, UsePower) and board.decision.plan.move.target == 1


def test_a_specialty_is_named_and_never_taken_unasked(window):
    hero = garou()
    traits = hero.sheet.traits | {"brawl": Trait(4, "Grappling")}
    board = first_choice(window, replace(hero, sheet=replace(hero.sheet, traits=traits)))
    assert not any(
        getattr(choosing.first_part(card.move), "specialty", False) for card in board.decision.cards
    )
    press(board, sentence("named_specialty", names=("Grappling",)))
    keys(window, "Return")
    assert choosing.first_part(plans_made(board)[0].move).specialty


def test_each_part_of_a_difficulty_is_named(window):
    board = first_choice(window, garou(), foe(fighter={"prone": True}), coach="off")
    pool = advise_plan(board.session.prompt, board.decision.plan).pool
    assert pool.difficulty_parts
    assert all(
        words(part.name) in board.choice.notes.text() for part in (*pool.parts, *pool.difficulty_parts)
    )


def test_a_block_after_the_foes_last_action_has_nothing_to_save(window):
    window.preferences.set("practice_ask", True)
    board = first_choice(window, garou(rage_rules="classic"), foe(), coach="off")
    keys(window, "E", "Return")
    while not next_choice(window).session.actor.status.fighter.in_rage_round:
        keys(window, "Return")
    keys(window, "D")
    assert sentence("nothing_to_save") in offer_named(board, Defence.BLOCK.message).figures


def test_declaring_first_against_a_garou_warns_of_a_rage_action(window):
    dancer = foe(name="Dancer", creature="garou", form="crinos", rage=5, permanent_rage=5, at=20)
    board = first_choice(window, garou(), dancer, rolls={(1, Purpose.INITIATIVE): (10,)})
    assert sentence("warning.may_buy_a_rage_action", foe="Dancer") in painted(board.vitals.warnings)


def test_the_threat_follows_the_plan_and_warns_in_full_when_no_rage_is_left_to_stand_on(window, said):
    hero = garou(aggravated=5, primal_instinct=1)
    board = first_choice(window, hero, foe("Sword", strength=5, melee=5), coach="off")
    dangers, warning = board.vitals.dangers, sentence("warning.cannot_stay_standing.limit")
    assert dangers.threat.rage_to_spend == 1 and warning not in painted(board.vitals)
    keys(window, "E")
    assert dangers.threat == threat(board.session.prompt, board.decision.plan)
    assert dangers.threat.rage_to_spend == 0 and f"{dangers.threat.falls:.0%}" in painted(dangers)
    assert warning in painted(board.vitals.warnings) and any(warning in text for text in said)
    assert list(audit.clipped(audit.written(board.vitals))) == []
