"""Choosing a fight, a drill or a puzzle, and the record of them, by clicks and keys."""

import multiprocessing

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QAbstractButton

from garou_desktop.content.lists import ready_encounters
from garou_desktop.core.fight import Result
from garou_desktop.core.ground import Side
from garou_desktop.core.journal import Journal
from garou_desktop.core.moves import Flee
from garou_desktop.core.terms import Moon, RageSystem
from garou_desktop.practice import drills, puzzles, record
from garou_desktop.practice.coach.weighing import wins
from garou_desktop.practice.fight import Choose
from garou_desktop.practice.record import Score
from garou_desktop.rules.character.samples import samples
from garou_desktop.rules.sheet.editing import Write
from garou_desktop.storage import keeping
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from garou_desktop.text import puzzles as told
from garou_desktop.text.wording import sentence, words
from tests.play import new_file
from tests.ui import audit
from tests.ui.clicks import click, keys, press, select
from tests.ui.fighting import begin, click_row, enter_until, practise, runa

DRILLS, PUZZLES = list(drills.drills().values()), list(puzzles.puzzles().values())
THUGS = list(ready_encounters()).index("thugs")
WON_ONE = sentence("record.won", wins=1, fights=1)


@pytest.fixture
def window(window_for):
    return window_for(state=runa())


def turn_to(page, title):
    bar = page.setting_up.tabs.tabBar()
    click(bar, bar.tabRect([bar.tabText(n) for n in range(bar.count())].index(title)).center())


def open_lesson(page, kind, number=0):
    turn_to(page, f"{kind.capitalize()}s")
    click_row(getattr(page.setting_up, f"{kind}s"), number)
    press(page, f"Begin the {kind}")
    return page.board.lesson


def beat_the_thugs(window):
    page = practise(window)
    begin(page, "thugs")
    enter_until(window, lambda: page.session.fight.result)
    assert page.session.fight.result is Result.WON
    return page


def record_file(window):
    return data_folder() / "fights" / f"{window.document.path.stem}.record"


def thugs_row(page):
    if page.fighting:
        press(page, "New fight")
    return page.setting_up.encounters.rows[THUGS]


def play_card(window, puzzle, *, right):
    board = window.menus.practice.board
    number = [option.right for option in puzzle.options].index(right)
    keys(window, str(number + 1))
    if not board.session.journal.cursor:
        keys(window, "Return")
    return puzzle.options[number]


class TestChoosing:
    def test_ones_own_mix_with_a_moon_and_a_packmate(self, window):
        new_file("Mate").save(Journal(samples()["lupus"]))
        page = practise(window)
        setting = page.setting_up
        turn_to(page, "Your own mix")
        press(page, "Begin the fight")
        assert setting.billing.summary.text() == sentence("fight_needs_a_foe")
        press(page, "Add to the fight")
        press(page, "Add to the fight")
        click(setting.terms.moons[Moon.FULL])
        click_row(setting.terms.packmates, 0)
        keys(window, "Space", "Space")
        press(page, "Begin the fight")
        state = page.session.state
        assert [each.status.fighter.side for each in state.cast] == [Side.PACK] * 2 + [Side.FOES] * 2
        assert (state.table.moon, state.table.fight.encounter) == (Moon.FULL, "")

    def test_a_packmate_whose_file_is_damaged_is_named_and_left_out(self, window):
        new_file("Mate").path.write_text("{")
        page = practise(window)
        click_row(page.setting_up.terms.packmates, 0)
        assert "Mate.garou can't be opened" in page.notice.message.text()
        begin(page, "bear")
        assert len(page.session.state.cast) == 2

    def test_a_click_on_a_tab_gives_the_keys_to_its_list_and_so_does_coming_back(self, window):
        page = practise(window)
        turn_to(page, "Drills")
        keys(window, "Down", "Return")
        assert page.session.drill is DRILLS[1]
        press(page, "New fight")
        keys(window, "Down", "Return")
        assert page.session.drill is DRILLS[2]

    @pytest.mark.parametrize(
        "title", ["Encounters", "Fair fight", "Hard night", "Your own mix", "Drills", "Puzzles"]
    )
    def test_each_tab_fits_and_works_by_keyboard(self, window, title):
        new_file("Mate").save(Journal(samples()["lupus"]))
        page = practise(window)
        turn_to(page, title)
        assert page.setting_up.size() == page.setting_up.parentWidget().size()
        assert [*audit.unnamed(page), *audit.unworded(page), *audit.beyond_the_keyboard(page)] == []


class TestTheRecord:
    def test_a_win_counts_once_through_undo_and_a_restart_and_the_sheet_is_unchanged(self, window, start_app):
        path, saved = window.document.path, window.document.path.read_bytes()
        page = beat_the_thugs(window)
        turns = page.session.state.table.turn
        keys(window, "Ctrl+Z")
        enter_until(window, lambda: page.session.fight.result)
        keys(window, "Ctrl+Z")
        window.close()
        window = start_app(path)
        page = practise(window)
        enter_until(window, lambda: page.session.fight.result)
        score = record.read(record_file(window)).encounters["thugs"]
        assert (score.fights, score.wins, score.best.turns) == (1, 1, turns)
        assert (thugs_row(page).record, thugs_row(page).best) == told.score_lines(score)
        assert WON_ONE in page.setting_up.encounters.item(THUGS).text()
        assert page.setting_up.note.text() == sentence(
            "record.encounters_won", done=1, of=len(ready_encounters())
        )
        assert path.read_bytes() == saved

    def test_it_follows_renaming_deleting_and_restoring_and_a_namesake_has_none(
        self, window, window_for, start_app
    ):
        beat_the_thugs(window)
        path = window.document.path
        window.close()
        deleted = keeping.delete(keeping.move(path, path.with_stem("Another name")))
        assert thugs_row(practise(window_for(state=runa()))).record == sentence("record.unfought")
        assert thugs_row(practise(start_app(keeping.restore(deleted)))).record == WON_ONE

    def test_it_finds_a_file_renamed_by_hand(self, window, start_app):
        beat_the_thugs(window)
        path = window.document.path
        window.close()
        assert thugs_row(practise(start_app(path.rename(path.with_stem("By hand"))))).record == WON_ONE

    def test_it_does_so_when_the_last_fight_was_a_puzzle(self, window_for, start_app):
        window = window_for(state=runa(name="Tove"))
        page = beat_the_thugs(window)
        press(page, "New fight")
        open_lesson(page, "puzzle")
        path = window.document.path
        window.close()
        assert thugs_row(practise(start_app(path.rename(path.with_stem("By hand"))))).record == WON_ONE

    def test_it_outlives_a_change_of_name_that_is_undone(self, window):
        window.session.dispatch(Write("name", "Tove"))
        page = beat_the_thugs(window)
        window.session.move_to(0)
        window.session.dispatch(Write("concept", "Smith"))
        assert thugs_row(page).record == WON_ONE

    def test_another_character_put_in_the_files_place_neither_gets_nor_spoils_it(self, window, start_app):
        beat_the_thugs(window)
        path, kept = window.document.path, record_file(window).read_bytes()
        window.close()
        CharacterFile(path).save(Journal(samples()["metis"]))
        window = start_app(path)
        page = practise(window)
        assert thugs_row(page).record == sentence("record.unfought")
        open_lesson(page, "puzzle")
        play_card(window, PUZZLES[0], right=True)
        press(page, "New fight")
        assert page.setting_up.puzzles.rows[0].done
        assert record_file(window).read_bytes() == kept

    def test_a_damaged_file_is_named_and_kept_and_the_result_waits_for_it_to_be_moved(self, window):
        record_file(window).parent.mkdir()
        record_file(window).write_text('{"format": "garou-rec')
        page = beat_the_thugs(window)
        assert f"{record_file(window)} can't be opened: it is damaged" in page.notice.message.text()
        assert (thugs_row(page).record, record_file(window).read_text()) == ("", '{"format": "garou-rec')
        record_file(window).unlink()
        press(page, "Return to the fight")
        assert thugs_row(page).record == WON_ONE

    def test_a_failed_save_is_told(self, window):
        page = beat_the_thugs(window)
        record_file(window).chmod(0o444)
        press(page, "New fight")
        open_lesson(page, "puzzle")
        play_card(window, PUZZLES[0], right=True)
        assert "record could not be saved" in page.notice.message.text()
        kept = record.read(record_file(window))
        assert not kept.puzzles and kept.encounters["thugs"] != Score()


class TestDifficulty:
    def test_with_no_workers_nothing_is_measured_or_promised(self, window):
        setting = practise(window).setting_up
        assert not setting.gauge.busy
        assert {(row.chance, row.terms) for row in setting.encounters.rows} == {(None, "")}

    def test_the_chosen_encounter_comes_first_and_hiding_the_page_stops_it(self, window, one_worker, qtbot):
        page = practise(window)
        setting, dancer = page.setting_up, list(ready_encounters()).index("spiral_dancer")
        click_row(setting.encounters, dancer)
        qtbot.waitUntil(lambda: any(row.chance for row in setting.encounters.rows), timeout=60_000)
        chance = setting.encounters.rows[dancer].chance
        assert setting.billing.odds.text() == told.chance_sentence(chance)

        press(page, "Begin the fight")
        assert chance.value == wins(page.session.state, None, range(40)) / 40
        assert not setting.gauge.busy
        press(page, "New fight")
        assert setting.encounters.rows[dancer].chance == chance
        click(setting.terms.moons[Moon.FULL])
        assert setting.encounters.rows[dancer].chance is None
        click(setting.terms.moons[Moon.HALF])
        assert setting.encounters.rows[dancer].chance == chance
        qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=60_000)
        press(page, "Back to the sheet")
        assert not setting.gauge.busy and not multiprocessing.active_children()

    def test_ones_own_mix_is_measured_and_then_all_is_at_rest(self, window, one_worker, qtbot):
        page = practise(window)
        turn_to(page, "Your own mix")
        press(page, "Add to the fight")
        odds = page.setting_up.billing.odds
        assert odds.text() == sentence("billing.measuring")
        qtbot.waitUntil(lambda: not page.setting_up.gauge.busy, timeout=60_000)
        assert "%" in odds.text()
        assert not [timer for timer in page.setting_up.findChildren(QTimer) if timer.isActive()]
        assert not multiprocessing.active_children()

    def test_a_process_that_dies_is_told_of(self, window, one_worker, qtbot):
        page = practise(window)
        qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=60_000)
        multiprocessing.active_children()[0].kill()
        qtbot.waitUntil(page.notice.isVisible, timeout=60_000)
        assert "can't be measured" in page.notice.message.text()
        assert not page.setting_up.gauge.busy and not thugs_row(page).terms


class TestDrills:
    def test_each_reaches_its_lesson_by_enter_alone_and_leads_to_the_next(self, window, said):
        page = practise(window)
        lesson = open_lesson(page, "drill")
        for drill in DRILLS:
            assert page.session.drill is drill
            enter_until(window, lambda: not page.session.is_drilling)
            assert lesson.text.text() == sentence("drill.done", moral=drill.moral)
            assert all(any(words(stage.text) in text for text in said) for stage in drill.stages)
            press(page, "New fight" if drill is DRILLS[-1] else "Next drill")
        assert all(row.done for row in page.setting_up.drills.rows)

    def test_the_rules_can_be_picked_where_the_lesson_holds_under_both(self, window):
        page = practise(window)
        turn_to(page, "Drills")
        select(page.setting_up.billing.rules, RageSystem.CLASSIC)
        open_lesson(page, "drill")
        assert page.session.actor.sheet.rage_rules is RageSystem.CLASSIC
        press(page, "New fight")
        click_row(page.setting_up.drills, len(DRILLS) - 1)
        assert not page.setting_up.billing.rules.isVisible()

    def test_trying_again_goes_back_to_where_the_lesson_was_left(self, window):
        page = practise(window)
        lesson = open_lesson(page, "drill")
        enter_until(window, lambda: page.board.decision.choice)
        asked = lesson.text.text()
        page.session.dispatch(Choose(Flee()))
        keys(window, "Return")
        assert lesson.text.text() == sentence("drill.strayed")
        assert not record_file(window).exists()
        press(lesson, "Try again")
        assert lesson.text.text() == asked

    def test_the_storyteller_waits_whenever_there_are_new_words_to_read(self, window, qtbot):
        page = practise(window, pace="fast")
        open_lesson(page, "drill")
        assert not page.board.pace.timer.isActive()
        keys(window, "Return")
        qtbot.waitUntil(lambda: page.board.decision.choice is not None, timeout=20_000)
        qtbot.waitUntil(lambda: not page.board.pace.is_too_soon, timeout=20_000)
        keys(window, "Return")
        assert page.board.decision.choice is None and not page.board.pace.timer.isActive()

    def test_an_ordinary_fight_has_no_strip(self, window):
        page = practise(window)
        open_lesson(page, "drill")
        press(page, "New fight")
        turn_to(page, "Encounters")
        assert not begin(page, "bear").lesson.isVisible()


class TestPuzzles:
    def test_each_deals_its_own_cards_is_solved_and_leads_to_the_next(self, window, said):
        page = practise(window)
        lesson = open_lesson(page, "puzzle")
        for puzzle in PUZZLES:
            assert lesson.text.text() == puzzle.question
            listed = [puzzles.choice_of(option, page.session.state) for option in puzzle.options]
            assert page.board.decision.cards == listed
            assert not [each for each in lesson.findChildren(QAbstractButton) if each.isVisible()]
            play_card(window, puzzle, right=True)
            assert (lesson.title.text(), lesson.text.text()) == ("Solved", puzzle.explanation)
            assert any(puzzle.explanation in text for text in said)
            press(page, "New fight" if puzzle is PUZZLES[-1] else "Next puzzle")
        assert {row.record for row in page.setting_up.puzzles.rows} == {sentence("puzzle.solving.solved")}

    def test_a_miss_is_explained_and_can_be_tried_again_and_played_on(self, window):
        page = practise(window)
        lesson, puzzle = open_lesson(page, "puzzle"), PUZZLES[0]
        missed = play_card(window, puzzle, right=False)
        assert lesson.text.text() == told.verdict(puzzle, missed) != puzzle.explanation
        assert lesson.again in audit.tab_stops()
        lesson.again.setFocus()
        keys(window, "Return")
        play_card(window, puzzle, right=True)
        enter_until(window, lambda: page.session.fight.result)
        press(page, "New fight")
        assert page.setting_up.puzzles.rows[0].record == sentence("puzzle.solving.solved_on_retry")

    def test_a_plan_of_ones_own_is_not_judged_and_gives_nothing_away(self, window):
        page = practise(window)
        lesson = open_lesson(page, "puzzle")
        page.session.dispatch(Choose(Flee()))
        assert lesson.text.text() == sentence("puzzle.not_listed")
        assert not record_file(window).exists()

    def test_begun_again_it_has_nothing_picked(self, window):
        page = practise(window)
        open_lesson(page, "puzzle")
        keys(window, "3")
        press(page, "New fight")
        open_lesson(page, "puzzle")
        decision = page.board.decision
        assert (decision.choice, decision.touched) == (decision.cards[0], False)

    def test_its_verdict_is_resumed_after_a_restart(self, window_for, start_app):
        window = window_for(state=runa(name="Tove"))
        open_lesson(practise(window), "puzzle")
        play_card(window, PUZZLES[0], right=True)
        path = window.document.path
        window.close()
        lesson = practise(start_app(path)).board.lesson
        assert lesson.isVisible() and lesson.text.text() == PUZZLES[0].explanation

    def test_the_chances_are_measured_and_shown_only_with_the_verdict(self, window, one_worker, qtbot):
        page = practise(window)
        lesson, puzzle = open_lesson(page, "puzzle"), PUZZLES[0]
        start = page.session.state
        assert lesson.gauge.busy
        qtbot.waitUntil(lambda: not lesson.gauge.busy, timeout=60_000)
        assert not lesson.chances.text()
        play_card(window, puzzle, right=True)
        for option in puzzle.options:
            won = wins(start, puzzles.choice_of(option, start), range(40))
            assert f"{option.name} {round(100 * (won / 40))}%" in lesson.chances.text()
