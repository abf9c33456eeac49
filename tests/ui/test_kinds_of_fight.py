"""Ready packmates, the briefing, one's own ground, a fair fight and a hard night, by clicks and keys."""

import multiprocessing
from random import Random

import pytest
from msgspec.structs import replace

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Result, Style
from garou_desktop.core.ground import Goal, Ground, Side, Stakes
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Moon
from garou_desktop.practice import encounters, record
from garou_desktop.practice.fair_fight import Finding
from garou_desktop.practice.packmates import ready_packmates
from garou_desktop.practice.record import Score
from garou_desktop.rules.character.samples import samples
from garou_desktop.text import encounters as told
from garou_desktop.text.wording import sentence
from tests.play import new_file
from tests.ui import audit
from tests.ui.clicks import click, keys, press, select, type_in
from tests.ui.fighting import begin, click_row, enter_until, practise, runa
from tests.ui.test_setting_up import record_file, turn_to

IDS = list(ready_encounters())
EASY_NIGHT = ("guard_dogs", "thugs", "bear")


@pytest.fixture
def window(window_for):
    return window_for(state=runa())


def pack_of(page):
    cast = page.session.state.cast
    return [(each.sheet.name, each.sheet.rank) for each in cast[1:] if each.status.fighter.side is Side.PACK]


def fight_to_the_end(window):
    session = window.menus.practice.session
    enter_until(window, lambda: session.fight.result)
    return session.fight.result


class TestThePack:
    def test_with_an_empty_library_ready_packmates_of_ones_own_rank_can_come(self, window_for):
        page = practise(window_for(state=runa(rank=3)))
        click_row(page.setting_up.terms.packmates, 1)
        begin(page, "bear")
        assert pack_of(page) == [(ready_packmates(3)[1].sheet.name, 3)]

    def test_the_pack_that_an_encounter_is_meant_for_is_made_up_with_ready_ones(self, window):
        new_file("Mate").save(Journal(samples()["lupus"]))
        page = practise(window)
        click_row(page.setting_up.terms.packmates, 0)
        click_row(page.setting_up.encounters, IDS.index("caern"))
        press(page, "Bring that pack")
        press(page, "Begin the fight")
        assert pack_of(page) == [
            (samples()["lupus"].hero.sheet.name, 1),
            (ready_packmates(5)[0].sheet.name, 5),
        ]
        press(page, "New fight")
        click_row(page.setting_up.encounters, IDS.index("bear"))
        press(page, "Go alone")
        press(page, "Begin the fight")
        assert pack_of(page) == []


class TestTheList:
    def test_each_rank_has_one_heading_and_each_encounter_its_briefing(self, window):
        setting = practise(window).setting_up
        view, ready = setting.encounters, setting.ready
        headings = [row.group for number, row in enumerate(view.rows) if view.heading_height(number)]
        assert headings == [sentence(f"rank.{rank}") for rank in range(1, 6)]
        click_row(view, 0)
        for encounter in ready_encounters().values():
            assert (ready.lesson.text(), ready.ground.text()) == (encounter.lesson, told.ground_of(encounter))
            assert (ready.goal.text() == sentence("to_beat_them")) == (encounter.stakes.goal is Goal.DEFEAT)
            assert setting.size() == setting.parentWidget().size()
            keys(window, "Down")

    def test_only_what_has_come_into_view_is_measured(self, window, one_worker):
        view = practise(window).setting_up.encounters
        assert view.rows[0].terms and view.rows[3].terms and not view.rows[-2].terms
        click_row(view, len(IDS) - 1)
        assert view.rows[-2].terms


class TestOnesOwnGround:
    def mixing(self, window):
        page = practise(window)
        turn_to(page, "Your own mix")
        press(page, "Add to the fight")
        press(page, "Add to the fight")
        return page, page.setting_up.mix.ground

    def test_the_fight_has_the_ground_and_the_goal_that_were_set(self, window):
        page, ground = self.mixing(window)
        select(ground.backdrop, sentence("backdrop.crypt"))
        select(ground.cover, "For both, and halfway")
        select(ground.ambush, "They do")
        select(ground.goal, "Hold out")
        type_in(ground.turns, "3")
        for box in (ground.dark, ground.umbra):
            box.setFocus()
            keys(window, "Space")
        press(page, "Begin the fight")
        assert page.session.fight.ground == Ground(
            "crypt", (0, 5, 10), dark=True, umbra=True, ambush=Side.FOES
        )
        assert page.session.fight.stakes == Stakes(Goal.HOLD_OUT, 3)

    @pytest.mark.parametrize(
        ("goal", "marked"),
        [
            ("Protect one of your Kin", (Side.PACK, Style.PLAIN)),
            ("Catch the first foe", (Side.FOES, Style.RUNNER)),
        ],
    )
    def test_a_goal_brings_whoever_it_needs(self, window, goal, marked):
        page, ground = self.mixing(window)
        select(ground.goal, goal)
        press(page, "Begin the fight")
        fighters = [each.status.fighter for each in page.session.state.cast]
        assert [(each.side, each.style) for each in fighters if each.at_stake] == [marked]


def test_the_review_says_why_a_fight_with_a_goal_ended(window):
    page = practise(window)
    bear = replace(ready_encounters()["bear"], distance=200, stakes=Stakes(Goal.HOLD_OUT, 1))
    page.begin(encounters.begin(runa().hero, bear, moon=Moon.NEW))
    assert fight_to_the_end(window) is Result.WON
    review = page.board.review
    assert review.upshot.isVisible() and review.upshot.text() == sentence("goal_won.hold_out")
    assert not review.next.isVisible()


class TestAFairFight:
    def opened(self, window):
        page = practise(window)
        page.setting_up.fair.chance = Random(1)
        turn_to(page, "Fair fight")
        return page, page.setting_up.fair

    def test_it_is_built_in_the_background_shown_with_its_chance_and_fought(self, window, one_worker, qtbot):
        page, fair = self.opened(window)
        assert fair.progress.isVisible() and fair.cancel.isEnabled()
        qtbot.waitUntil(lambda: not page.setting_up.gauge.busy, timeout=200_000)
        found = fair.search.best
        assert found.finding is Finding.FAIR and fair.list.rows[fair.list.currentRow()].done
        assert f"{round(100 * (found.won / found.played))}%" in page.setting_up.billing.odds.text()
        assert not fair.progress.isVisible() and not multiprocessing.active_children()
        press(page, "Begin the fight")
        fight = page.session.fight
        assert (fight.ground, fight.encounter) == (found.encounter.ground, "")
        assert len(page.session.state.cast) == 1 + len(found.encounter.foes)
        press(page, "New fight")
        assert fair.search.best is found
        press(page, "Build another")
        assert fair.search.trying

    def test_it_can_be_cancelled_and_another_pack_begins_it_again(self, window, one_worker, qtbot):
        page, fair = self.opened(window)
        press(page, "Cancel")
        cancelled = fair.search
        qtbot.waitUntil(lambda: not page.setting_up.gauge.busy, timeout=60_000)
        assert [trial.finding for trial in cancelled.trials] == [None] and not fair.cancel.isEnabled()
        click_row(page.setting_up.terms.packmates, 0)
        assert fair.search is not cancelled and fair.cancel.isEnabled()
        assert [*audit.unnamed(page), *audit.unworded(page), *audit.beyond_the_keyboard(page)] == []
        press(page, "Back to the sheet")
        assert not multiprocessing.active_children()

    def test_with_no_workers_it_says_so_and_begins_nothing(self, window):
        page, fair = self.opened(window)
        assert fair.status.text() == sentence("fair.no_workers")
        press(page, "Begin the fight")
        assert not page.fighting


class TestAHardNight:
    def test_another_can_be_drawn_and_a_larger_pack_gets_a_harder_one(self, window):
        page = practise(window)
        turn_to(page, "Hard night")
        night = page.setting_up.night
        first = night.fights
        press(page, "Draw another night")
        assert night.fights != first and {each.pack for each in night.fights} == {1}
        for number in range(3):
            click_row(page.setting_up.terms.packmates, number)
        assert max(each.pack for each in night.fights) > 1
        press(page, "Begin the night")
        assert page.session.fight.night == tuple(each.id for each in night.fights)

    def test_it_is_fought_through_a_restart_and_recorded(self, window, start_app):
        page, path = practise(window), window.document.path
        click_row(page.setting_up.terms.packmates, 1)
        turn_to(page, "Hard night")
        page.setting_up.night.fights = [
            replace(ready_encounters()[id], night=EASY_NIGHT) for id in EASY_NIGHT
        ]
        press(page, "Begin the night")
        assert fight_to_the_end(window) is Result.WON
        left = [(each.status.rage, each.status.willpower) for each in page.session.state.cast[:2]]
        window.close()

        window = start_app(path)
        page = practise(window)
        assert ready_encounters()["thugs"].name in page.board.review.upshot.text()
        press(page, "Next fight")
        assert [(each.status.rage, each.status.willpower) for each in page.session.state.cast[:2]] == left
        assert fight_to_the_end(window) is Result.WON
        click(page.board.review.next)
        assert fight_to_the_end(window) is Result.WON
        assert page.board.review.upshot.text() == sentence("night.survived")
        assert not page.board.review.next.isVisible()
        assert record.read(record_file(window)).nights == Score(fights=1, wins=1)
        press(page, "Another fight")
        turn_to(page, "Hard night")
        assert page.setting_up.night.score.text() == told.nights_so_far(Score(fights=1, wins=1))
