"""Play-outs: the chances that they give, the processes that play them, and the judging of a fight."""

from multiprocessing import active_children

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Result
from garou_desktop.core.moves import BuyRageAction, Strike, Wait
from garou_desktop.core.terms import Purpose
from garou_desktop.practice import fight
from garou_desktop.practice.coach.analysis import Analysis
from garou_desktop.practice.coach.judging import choice_made, reckon
from garou_desktop.practice.coach.shortlist import shortlist
from garou_desktop.practice.coach.weighing import MOST_PLAYS, Weighing, weigh, wins
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.workers import Stopped
from tests.fights import foe, garou, opened

ATTACK, IDLE = Choose(Strike(1, "bite"), (BuyRageAction(),)), Choose(Wait())


def on_a_knife_edge():
    """Either can fell the other with a blow, and the player is first."""
    hero = garou(aggravated=5, permanent_rage=1, rage_rules="classic", rage=1)
    brute = foe(strength=10, brawl=5, stamina=1, lethal=4, willpower=1)
    return opened(hero, brute, rolls={(0, Purpose.INITIATIVE): (10,)})


def counted(*rows):
    weighing = Weighing(None, [choice for choice, *_ in rows])
    for choice, plays, won in rows:
        weighing.begin(choice, plays)
        weighing.count(choice, plays, won)
    return weighing


def finish(analysis):
    while analysis.busy:
        analysis.advance(1)


def test_play_outs_tell_a_good_plan_from_a_bad_one():
    weighing = weigh(on_a_knife_edge().state, [IDLE, ATTACK], 60)
    assert weighing.best == ATTACK
    assert not weighing.is_as_good(IDLE)
    assert weighing.shortfall(IDLE) == weighing.chance(ATTACK).value - weighing.chance(IDLE).value > 0.2


def test_a_play_out_depends_only_on_its_number():
    state = on_a_knife_edge().state
    assert wins(state, IDLE, range(40)) == wins(state, IDLE, range(15, 40)) + wins(state, IDLE, range(15))


def test_plans_within_the_margin_are_as_good():
    weighing = counted((IDLE, 400, 228), (ATTACK, 400, 240))
    assert weighing.best == ATTACK and weighing.is_as_good(IDLE) and weighing.settled
    assert weighing.chance(ATTACK).margin == pytest.approx(0.048, abs=0.001)


def test_play_outs_stop_early_for_a_sure_thing_and_a_hopeless_plan_but_not_for_a_close_one():
    assert counted((ATTACK, 96, 96), (IDLE, 96, 40)).settled
    assert counted((ATTACK, 112, 60), (IDLE, 96, 48)).next_to_play() == (IDLE, 96)
    assert counted((ATTACK, MOST_PLAYS, 200)).next_to_play() is None


def test_a_plan_on_trial_gives_way_to_the_next_unless_it_is_played():
    weighing, claw, kick = counted((ATTACK, 16, 8)), Choose(Strike(1, "claw")), Choose(Strike(1, "kick"))
    weighing.try_out(IDLE)
    weighing.try_out(claw)
    weighing.add(claw)
    weighing.try_out(kick)
    assert weighing.choices == [ATTACK, claw, kick]


@pytest.mark.parametrize("seed", range(3))
def test_the_reckoning_names_the_mistake_and_adds_up(seed):
    bout, dice = on_a_knife_edge(), RandomDice(seed)
    journal, weighings, mistake = bout.journal, {}, bout.journal.cursor
    while not bout.result:
        choices = [card.choice for card in shortlist(bout.state)]
        choice = IDLE if journal.cursor == mistake else next(iter(choices), fight.Proceed())
        if choices:
            weighings[journal.cursor] = weigh(bout.state, [*choices, choice], 32)
        before = bout.state
        assert choice_made(before, bout.beat(choice, dice)) == (choice if choices else None)
    reckoning = reckon(journal, list(weighings), weighings.get)
    worst = reckoning.costliest[0]
    assert (worst.cursor, worst.made, worst.cost) == (
        mistake,
        IDLE,
        pytest.approx(worst.chance - worst.after),
    )
    assert reckoning.skill <= -worst.cost < -0.2
    assert reckoning.start + reckoning.skill + reckoning.luck == pytest.approx(int(bout.result is Result.WON))


def test_workers_find_what_one_process_does_and_keep_it_through_an_undo():
    bout, analysis = on_a_knife_edge(), Analysis(2, lambda state: [ATTACK])
    cursor = bout.journal.cursor
    analysis.follow(bout.journal)
    finish(analysis)
    first = analysis.weighing()
    assert first.settled
    assert first.chance(ATTACK) == weigh(bout.state, [ATTACK], first.plays).chance(ATTACK)
    bout.beat(IDLE, RandomDice(1))
    analysis.follow(bout.journal)
    bout.journal.move_to(cursor)
    analysis.follow(bout.journal)
    assert analysis.weighing() is first and first.choices == [ATTACK, IDLE]
    analysis.stop()
    assert not active_children()


def test_a_worker_that_dies_is_an_error_and_the_work_can_be_taken_up_again():
    analysis = Analysis(1, lambda state: [ATTACK])
    analysis.follow(on_a_knife_edge().journal)
    while not analysis.advance(1):
        pass
    active_children()[0].kill()
    with pytest.raises(Stopped):
        finish(analysis)
    analysis.stop()
    finish(analysis)
    analysis.stop()
    assert analysis.weighing().settled
