"""The coach's tactic, its shortlist and its warnings."""

from itertools import product

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.dice import RandomDice
from garou_desktop.core.events import Chose, Struck
from garou_desktop.core.fight import Phase, Result, Tactic
from garou_desktop.core.moves import (
    BuyRageAction,
    ChangeForm,
    CloseIn,
    Defend,
    EnterBattleFrenzy,
    HoldAction,
    Strike,
    UsePower,
    Wait,
)
from garou_desktop.core.terms import Defence, Form, Moon, Purpose, RageSystem, ShiftBy
from garou_desktop.core.uses import Takes
from garou_desktop.practice import encounters, fight, lab
from garou_desktop.practice.coach import outlook
from garou_desktop.practice.coach.shortlist import MOST_CARDS, follow_up, shortlist
from garou_desktop.practice.coach.threat import after_moving, intents, previewed, threat
from garou_desktop.practice.fight import Choose
from garou_desktop.rules.making.surprise import random_character
from garou_desktop.text.advice import plan_extras, plan_name
from garou_desktop.text.english import TEMPLATES
from tests.fights import Loaded, PracticeFight, foe, garou, opened
from tests.play import id_of

BITE, HUNT, TO_HISPO = Strike(1, "bite"), BuyRageAction(), ChangeForm(Form.HISPO, ShiftBy.RAGE)
I_AM_FIRST, THEY_ARE_FIRST = {(0, Purpose.INITIATIVE): (10,)}, {(1, Purpose.INITIATIVE): (10,)}


def against(id, hero=None, **options):
    return encounters.begin(hero or garou(form="homid"), ready_encounters()[id], moon=Moon.HALF, **options)


def at_the_first_choice(id, rolls, hero=None):
    return PracticeFight(against(id, hero, fresh=False)).play(None, rolls)


def under(rules, seed):
    hero = random_character(seed).hero
    return replace(hero, sheet=replace(hero.sheet, rage_rules=rules))


def test_a_plan_is_one_entry_that_says_what_was_chosen():
    bout, plan = opened(garou(form="homid")), Choose(BITE, (TO_HISPO, HUNT))
    entry = bout.beat(plan, Loaded({Purpose.RAGE_SPENT: 1}))
    assert entry.all_of(Chose) == (Chose(BITE, (TO_HISPO, HUNT)),)
    assert (bout.status().form, bout.status().extra_actions, bout.fighter().plan) == (Form.HISPO, 1, (BITE,))


def test_a_plan_is_refused_whole():
    state = opened(garou(form="homid")).state
    assert id_of(fight.why_not(state, Choose(BITE, (HUNT,)))) == "cannot_make_it"
    assert id_of(fight.why_not(state, Choose(Wait(), (Defend(Defence.DODGE),)))) == "one_action_in_a_plan"


def test_a_plan_that_its_red_die_spoils_leaves_the_decision_open():
    bout = opened(garou(rage=1))
    bout.beat(Choose(BITE, (HUNT,)), Loaded({}))
    assert (bout.status().form, bout.phase) == (Form.HOMID, Phase.INTENT)
    assert "plan_cut_short" in bout.notes


def test_a_rage_action_goes_on_with_the_declared_attack_but_not_with_a_defence():
    def next_after(move):
        bout = opened(garou(), rolls=I_AM_FIRST).play(HUNT).play(move)
        assert bout.phase is Phase.RAGE_ACTION
        return follow_up(bout.journal)

    assert next_after(Strike(1, "claw", willpower=True)) == Choose(Strike(1, "claw"))
    assert next_after(Defend(Defence.DODGE)) is None


def test_the_coach_holds_for_slower_foes_who_will_close_in_and_strikes_first():
    bout = opened(garou(), foe(at=20), foe(at=20), rolls=I_AM_FIRST)
    assert [type(each.move) for each in intents(bout.state)] == [CloseIn, CloseIn]
    plan = shortlist(bout.state)[0].choice
    assert plan.move == HoldAction()
    while not bout.events(Struck):
        cards = shortlist(bout.state)
        bout.beat(cards[0].choice if cards else fight.Proceed(), Loaded({}))
    assert (bout.events(Struck)[0].who, bout.state.table.turn) == (0, 1)


@pytest.mark.parametrize(("rage", "by"), [(3, ShiftBy.ROLL), (10, ShiftBy.RAGE)])
def test_with_time_to_roll_a_shift_the_coach_pays_for_it_only_if_rich_in_rage(rage, by):
    hero = garou(form="homid", rage_rules="classic", rage=rage, permanent_rage=rage, stamina=5, primal_urge=3)
    plan = shortlist(opened(hero, foe(at=20), rolls=I_AM_FIRST).state)[0].choice
    assert [move.by for move in (*plan.first, plan.move) if isinstance(move, ChangeForm)] == [by]


def test_whoever_declares_before_the_dancer_is_warned_of_his_rage_action():
    prompt = fight.prompt(at_the_first_choice("spiral_dancer", THEY_ARE_FIRST).state)
    assert [each.id for each in threat(prompt).warnings] == ["warning.may_buy_a_rage_action"]
    assert threat(prompt).falls > 0
    assert outlook.advise(prompt.actor, prompt.step, Defend(Defence.DODGE)).saved > 0


def test_a_foe_who_means_to_close_in_is_seen_to_strike_whoever_comes_up_to_them():
    bout = opened(garou(form="hispo", aggravated=5), foe(at=10, strength=8, brawl=5), rolls=I_AM_FIRST)
    prompt = fight.prompt(bout.state)
    assert [each.move for each in intents(bout.state)] == [CloseIn(0)]
    assert threat(prompt, Choose(Wait())).falls == 0 < threat(prompt, Choose(BITE)).falls
    met = after_moving(prompt, BITE).draft.state
    assert [each.damage > 0 for each in intents(met) if each.who == 1] == [True]


def test_a_block_after_the_foes_last_action_saves_nothing():
    bout = opened(garou(), rolls=I_AM_FIRST).play(HUNT).play(BITE)
    prompt = fight.prompt(bout.state)
    advice = outlook.advise(prompt.actor, prompt.step, Defend(Defence.BLOCK))
    assert (prompt.step.phase, advice.saved, advice.remark.id) == (Phase.RAGE_ACTION, 0, "nothing_to_save")
    assert threat(prompt).falls == 0


def test_the_rage_action_being_chosen_is_not_shown_as_one_to_come():
    bout = opened(garou(), rolls=I_AM_FIRST)
    assert previewed(fight.prompt(bout.state), Choose(BITE, (HUNT,)))[0].rage_actions == 1
    assert previewed(fight.prompt(bout.play(HUNT).play(BITE).state), Choose(BITE))[0].rage_actions == 0


@pytest.mark.parametrize(("wounds", "warning"), [(5, "cannot_stay_standing"), (0, "cannot_shrug")])
def test_a_plan_that_uses_up_primal_instinct_is_warned_of(wounds, warning):
    hero = garou(aggravated=wounds, primal_instinct=1, stamina=1)
    prompt = fight.prompt(opened(hero, foe(strength=9 if wounds else 7, brawl=5), rolls=I_AM_FIRST).state)
    assert threat(prompt, Choose(BITE)).warnings == ()
    spent = threat(prompt, Choose(BITE, (HUNT,)))
    assert spent.rage_to_spend == 0
    assert f"warning.{warning}.limit" in [each.id for each in spent.warnings]


def test_the_chance_of_falling_agrees_with_turns_played():
    bout = opened(garou(lethal=5, form="homid", rage_rules="classic"), foe(strength=6), rolls=I_AM_FIRST)
    said, fell = threat(fight.prompt(bout.state), Choose(Wait())).falls, 0
    for seed in range(400):
        for played in fight.play_out(bout.state, RandomDice(seed), Choose(Wait())):
            if played.cast[0].status.fallen_to or played.draft.table.turn > 1:
                break
        fell += played.cast[0].status.fallen_to is not None
    assert 0.2 < said == pytest.approx(fell / 400, abs=0.07)


def test_what_takes_the_action_or_the_turn_says_so():
    prompt = fight.prompt(opened(garou("resist_pain", form="hispo")).state)
    moves = (UsePower(next(iter(prompt.actor.sheet.items))), EnterBattleFrenzy(), HUNT)
    taken = [outlook.advise(prompt.actor, prompt.step, move).takes for move in moves]
    assert taken == [Takes.AN_ACTION, Takes.THE_TURN, Takes.NO_TIME]


def test_the_coach_meets_humans_of_weak_will_in_crinos_and_runs_down_silver_in_hispo():
    def form_against(id):
        plan = shortlist(at_the_first_choice(id, I_AM_FIRST).state)[0].choice
        return next(move.form for move in (*plan.first, plan.move) if isinstance(move, ChangeForm))

    timid = foe(creature="human", permanent_willpower=3, strength=5, at=3)
    plan = shortlist(opened(garou(form="homid"), timid, timid, rolls=I_AM_FIRST).state)[0].choice
    assert ChangeForm(Form.CRINOS, ShiftBy.RAGE) in plan.first
    assert form_against("hunters") is Form.HISPO


def test_the_coach_uses_a_gift_when_it_pays():
    def first_choice(**wounds):
        hero = garou("resist_pain", rage_rules="classic", rage=0, **wounds)
        return shortlist(opened(hero, foe(strength=1, stamina=7), rolls=I_AM_FIRST).state)[0].choice.move

    assert isinstance(first_choice(aggravated=6), UsePower)
    assert not isinstance(first_choice(), UsePower)


def test_packmates_play_by_the_coach():
    state = against("bear", packmates=[garou(name="Ash")])
    assert state.cast[1].status.fighter.tactic is Tactic.COACH


def test_the_coach_wins_far_more_than_any_habit_against_silver():
    def wins(tactic):
        states = (against("hunters", under(RageSystem.CLASSIC, seed), tactic=tactic) for seed in range(4))
        return sum(lab.simulate(state, 20, 1, processes=1).outcomes["win"] for state in states)

    assert wins(Tactic.COACH) > 15 + max(map(wins, set(Tactic) - {Tactic.COACH}))


@pytest.mark.parametrize(("seed", "case"), list(enumerate(product(ready_encounters(), RageSystem))))
def test_every_decision_has_cards_that_are_allowed_and_explained(seed, case):
    pack = [random_character(seed + 50).hero] * (seed % 3 == 0)
    bout, dice = PracticeFight(against(case[0], under(case[1], seed), packmates=pack)), RandomDice(seed)
    while not bout.result:
        state, prompt = bout.state, fight.prompt(bout.state)
        cards = shortlist(state)
        assert bool(cards) == bool(prompt or state.table.question)
        assert len({card.choice for card in cards}) == len(cards) <= MOST_CARDS
        for card in cards:
            assert fight.why_not(state, card.choice) is None
            assert card.why.id in TEMPLATES
            assert plan_name(state, card.choice) and "?" not in plan_extras(state, card.choice)
            if prompt:
                assert 0 <= threat(prompt, card.choice).falls <= 1 + 1e-9
                assert all(each.who == 0 for each in previewed(prompt, card.choice))
        bout.beat(cards[len(bout.journal.entries) % len(cards)].choice if cards else fight.Proceed(), dice)
    assert bout.result in Result
