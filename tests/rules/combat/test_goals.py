"""Fights that are won or lost other than by beating every foe."""

from msgspec.structs import replace

from garou_desktop.core.fight import Out, Style
from garou_desktop.core.ground import Goal, Ground, Side, Stakes
from garou_desktop.core.moves import BackOff, Flee, Strike, Wait
from garou_desktop.core.terms import Frenzy, Purpose
from garou_desktop.practice import fight
from garou_desktop.rules.combat import goals
from tests.fights import Loaded, foe, garou, on_ground, with_fighter, with_status
from tests.rules.combat.blows import blow


def fought_for(goal, *others, turns=0, hero=None, **options):
    return on_ground(Ground(), hero or garou(), *others, stakes=Stakes(goal, turns), **options)


def kin(at=0):
    person = foe(at=at, name="Kin", creature="kinfolk", stamina=1, fighter={"at_stake": True})
    fighter = replace(person.status.fighter, side=Side.PACK)
    return replace(person, status=replace(person.status, fighter=fighter))


def test_holding_out_is_won_when_the_turns_are_up_and_leaves_nowhere_to_run():
    bout = fought_for(Goal.HOLD_OUT, turns=2)
    assert [bout.refusal(move) for move in (BackOff(), Flee())] == ["must_hold_the_place"] * 2
    assert (goals.describe(bout.state).args["count"], bout.play(Wait()).result) == (2, None)
    assert (bout.play(Wait()).result, goals.verdict(bout.state).id) == ("won", "goal_won.hold_out")


def test_a_goal_that_is_won_for_the_pack_is_lost_for_a_foe_who_is_played():
    assert fought_for(Goal.HOLD_OUT, turns=1, player=1).play(Wait()).result == "lost"


def test_getting_away_takes_a_lead_of_a_hundred_yards():
    bout, leads = fought_for(Goal.GET_AWAY, hero=garou(form="lupus")), []
    while not bout.result:
        leads.append(bout.fighter(1).at - bout.fighter().at)
        bout.play(Flee())
    assert leads[-2] <= goals.LEAD_IN_A_CHASE < leads[-1]
    assert (bout.result, goals.verdict(bout.state).id) == ("won", "goal_won.get_away")


def test_foes_go_for_the_kin_unless_they_are_engaged_and_the_kins_fall_loses_the_fight():
    engaged = fought_for(Goal.PROTECT, kin(3), foe(at=2)).play(Wait(), blow(2, 4, 1))
    assert (engaged.status(0).bashing, engaged.status(1).bashing) == (1, 0)
    loose = fought_for(Goal.PROTECT, kin(8), foe(at=7)).play(Wait(), blow(2, 4, 9))
    assert (loose.result, goals.verdict(loose.state).id) == ("lost", "goal_lost.protect")


def test_a_frenzy_loses_a_fight_that_must_be_won_calmly():
    hero = garou(willpower=0, rage=8, permanent_rage=8)
    bout = fought_for(Goal.KEEP_CALM, hero=hero).play(Wait(), blow(1, 1, 1) | {Purpose.RAGE_ROLL: 5})
    while question := bout.state.table.question:
        bout.play("crinos" if question.ask == "frenzy_form" else "no")
    assert (bout.result, goals.verdict(bout.state).id) == ("lost", "goal_lost.keep_calm")


def test_a_catch_is_won_by_stopping_the_runner_whoever_else_stands():
    runner = foe(fighter={"at_stake": True, "style": Style.RUNNER}, lethal=6)
    bout = fought_for(Goal.CATCH, runner, foe()).play(Strike(1, "claw"), blow(0, 1, 1))
    assert (bout.result, goals.verdict(bout.state).id) == ("won", "goal_won.catch")


def test_a_plain_fight_has_no_goal_to_tell():
    state = fought_for(Goal.DEFEAT).state
    assert (goals.describe(state), goals.verdict(state)) == (None, None)


def test_a_pack_that_has_run_in_a_fox_frenzy_has_not_held_out():
    bout = with_status(fought_for(Goal.HOLD_OUT, turns=3), 0, frenzy=Frenzy.FOX)
    bout = with_fighter(bout, 0, out=Out.FLED)
    *_, last = fight.play_out(bout.state, Loaded({}))
    assert last.result == "fled"
