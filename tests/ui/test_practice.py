"""The Practice page, by clicks and keys."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QTimer

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.journal import Journal
from garou_desktop.core.terms import Form, Frenzy, Moon, RageSystem
from garou_desktop.practice import encounters
from garou_desktop.rules.character.samples import samples
from garou_desktop.storage.library import data_folder
from garou_desktop.ui.dice.reading import foremost
from garou_desktop.ui.files.documents import new_file
from garou_desktop.ui.kit.preferences import Preferences
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.ui.clicks import choose, click, keys, menu, press, select

MARKUP = "<b>&amp;"


def runa(**sheet):
    state = samples()["homid"]
    return replace(state, cast=(replace(state.hero, sheet=replace(state.hero.sheet, **sheet)),))


def practise(window, seed=1, pace="Step by step"):
    Preferences().set("practice_pace", pace)
    press(window.play_area.header, "Practice")
    page = window.menus.practice
    page.session.dice = RandomDice(seed)
    return page


def click_row(view, number):
    click(view.viewport(), view.visualRect(view.model().index(number, 0)).center())


def turn_to(page, number):
    bar = page.setting_up.tabs.tabBar()
    click(bar, bar.tabRect(number).center())


def begin(page, id):
    click_row(page.setting_up.encounters, list(encounters.ready()).index(id))
    press(page, "Begin the fight")
    return page.board


def enter_until(window, done):
    for _ in range(400):
        if done():
            return
        keys(window, "Return")
    pytest.fail("Enter never got there")


def labels(board):
    return [offer.label for offer in board.moves.model.rows]


@pytest.fixture
def intent(window_for):
    """In Crinos beside three foes, about to declare."""
    window = window_for(state=runa())
    page = practise(window)
    close = encounters.Encounter(foes=("mercenary",) * 3, distance=2)
    page.begin(encounters.begin(window.session.state.hero, close, moon=Moon.NEW))
    board = page.board
    enter_until(window, lambda: page.session.prompt and page.session.actor.status.form is Form.CRINOS)
    assert page.session.prompt.step.phase is Phase.INTENT
    return window, page, board


@pytest.mark.parametrize("rules", RageSystem)
def test_enter_plays_a_fight_to_its_review_and_the_real_file_is_unchanged(window_for, qtmodeltester, rules):
    window = window_for(state=runa(rage_rules=rules, name=MARKUP))
    saved = window.document.path.read_bytes()
    page = practise(window)
    board = begin(page, "spiral_dancer")
    for model in (board.cast, board.moves.model):
        qtmodeltester.check(model)
    keys(window, "Ctrl+T", "Ctrl+G", "Ctrl+E", "Ctrl+Shift+T")
    enter_until(window, lambda: page.session.fight.result)
    assert board.review.isVisible()
    assert board.review.figures["Turns"].text() == str(page.session.state.table.turn)
    assert any(MARKUP in beat for beat in board.account.beats)
    hero = next(n for n, row in enumerate(board.cast.rows) if row.who == 0)
    assert "&lt;b&gt;&amp;amp;" in board.cast.index(hero, 0).data(3)
    press(board.review, "Again")
    assert page.session.journal.cursor == 0
    window.close()
    assert window.document.path.read_bytes() == saved


def test_undo_and_shortcuts_follow_whichever_is_in_view(window_for):
    window = window_for(state=runa())
    keys(window, "Ctrl+T")
    menu(window, "Play", "Practice")
    page = window.menus.practice
    keys(window, "Ctrl+Z", "Return", "Return", "Return", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (1, 1)
    keys(window, "Ctrl+Y")
    assert page.session.journal.cursor == 2
    press(page, "Back to the sheet")
    keys(window, "Ctrl+T", "Ctrl+T", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (2, 2)


def test_a_clicked_target_and_options_go_into_the_move_of_a_number_key(intent):
    window, page, board = intent
    number, foe = [(n, row) for n, row in enumerate(board.cast.rows) if row.foe and not row.out][-1]
    click_row(board.combatants, number)
    keys(window, "W", "X", "X")
    claw = labels(board).index("Claw and dodge, Willpower (3 + 3 dice)")
    assert "to hit" in board.moves.model.rows[claw].outlook
    assert "Saves" in board.moves.model.rows[claw].outlook
    keys(window, str(claw + 1))
    strike, guard = page.session.actor.status.fighter.plan
    assert (strike.using, strike.target, strike.willpower, guard.kind) == ("claw", foe.who, True, "dodge")


def test_a_split_can_be_uneven(intent):
    window, page, board = intent
    keys(window, "X", "X", "D")
    while board.moves.share.currentData() > 5:
        keys(window, "D")
    assert not board.moves.focus.isVisible()
    assert board.size() == board.parentWidget().size()
    keys(window, str(labels(board).index("Claw and dodge (5 + 1 dice)") + 1))
    assert [move.dice for move in page.session.actor.status.fighter.plan] == [5, 1]


def test_all_since_the_last_move_can_be_read_at_the_next(intent):
    window, page, board = intent
    keys(window, str(labels(board).index("Claw") + 1))
    moved = page.session.journal.cursor
    enter_until(window, lambda: page.session.prompt or page.session.state.table.question)
    assert board.account.news == moved < page.session.shown
    blows = [beat for beat in board.account.beats[moved:] if " at " in beat]
    assert blows
    assert all(beat in board.account.text.toPlainText() for beat in blows)


def test_the_strip_places_everyone_in_a_band_and_a_token_picks_the_target(window_for):
    window = window_for(state=runa(name="Runa"))
    page = practise(window)
    board = begin(page, "mercenaries")
    assert board.account.beats == ["Runa faces Mercenary and Turncoat Kin, 25 yards away."]
    assert board.ranges.accessibleDescription() == "Close: Runa. Far: Mercenary, Turncoat Kin"
    enter_until(window, lambda: page.session.prompt)
    for row, box in list(board.ranges.tokens())[1:]:
        click(board.ranges, box.center().toPoint())
        assert board.moves.target == row.who


def test_the_tray_says_whose_dice_are_whose_and_headlines_the_players(window_for):
    window = window_for(state=runa())
    page = practise(window)
    board = begin(page, "bear")
    enter_until(window, lambda: page.session.fight.order)
    mine, its = (each.status.initiative for each in page.session.state.cast)
    assert [group.caption for group in board.tray.groups] == [f"You: {mine}", f"Blighted bear: {its}"]
    assert foremost(board.tray.groups).footnote.startswith("Your Initiative: ")


def test_a_fight_follows_a_renamed_file_but_not_a_copy(intent, start_app):
    window, page, _ = intent
    state, path = page.session.state, window.document.path
    window.close()
    copy = path.with_stem("Copy")
    copy.write_bytes(path.read_bytes())
    assert practise(start_app(copy)).board is None
    assert practise(start_app(path.rename(path.with_stem("Renamed")))).session.state == state


def test_a_refused_move_says_why_and_changes_nothing(intent):
    window, page, board = intent
    cursor = page.session.journal.cursor
    keys(window, "Right")
    click_row(board.moves.view, labels(board).index("Wishbone"))
    assert "packmate" in board.bar.detail.text()
    assert page.session.journal.cursor == cursor


def test_a_fight_is_resumed_after_a_restart_and_rewound(intent, start_app):
    window, page, _ = intent
    enter_until(window, lambda: page.session.state.table.turn == 2)
    state, path = page.session.state, window.document.path
    window.close()
    page = practise(start_app(path))
    assert page.board.isVisible()
    assert page.session.state == state
    press(page, "Rewind")
    choose("Turn 1")
    assert page.session.state.table.turn == 1
    assert page.session.journal.entries[page.session.shown - 1].label == "Initiative"


def test_an_unreadable_fight_is_named_and_left_alone(window_for, start_app):
    window = window_for(state=runa())
    path = window.document.path
    broken = data_folder() / "fights" / f"{path.stem}.fight"
    broken.parent.mkdir()
    broken.write_text("not a fight")
    page = practise(window)
    assert broken.name in page.notice.message.text()
    begin(page, "thugs")
    window.close()
    assert broken.read_text() == "not a fight"
    assert practise(start_app(path)).session.fight.name == encounters.ready()["thugs"].name


def test_a_fight_plays_by_itself_and_stops_for_the_player(window_for, qtbot, monkeypatch):
    monkeypatch.setattr("garou_desktop.ui.practice.board._GRACE_MS", 60_000)
    window = window_for(state=runa())
    page = practise(window, pace="")
    board = begin(page, "bear")
    qtbot.waitUntil(lambda: page.session.journal.cursor > 0, timeout=20_000)
    select(board.pace, "Fast pace")
    qtbot.waitUntil(board.moves.isVisible, timeout=20_000)
    assert not [timer for timer in board.findChildren(QTimer) if timer.parent() is board and timer.isActive()]
    cursor = page.session.journal.cursor
    keys(window, "Return")  # meant to hurry the last step
    assert page.session.journal.cursor == cursor


def test_enter_only_lands_dice_that_are_in_the_air(window_for):
    window = window_for(state=runa())
    page = practise(window)
    begin(page, "bear")
    page.session.animate = True
    keys(window, "Return")
    assert page.session.in_flight
    keys(window, "Return")
    assert (page.session.in_flight, page.session.journal.cursor) == (False, 1)


def test_the_board_fits_the_smallest_window(intent):
    window, _, board = intent
    assert window.size() == SMALLEST_FULL_VIEW
    assert board.size() == board.parentWidget().size()


def test_ones_own_mix_with_a_moon_and_a_packmate(window_for):
    window = window_for(state=runa())
    new_file("Mate").save(Journal(samples()["lupus"]))
    page = practise(window)
    setting = page.setting_up
    turn_to(page, 1)
    press(page, "Begin the fight")
    assert setting.summary.text() == "A fight needs a foe."
    press(page, "Add to the fight")
    press(page, "Add to the fight")
    click(setting.moons[Moon.FULL])
    click_row(setting.packmates, 0)
    keys(window, "Space", "Space")
    press(page, "Begin the fight")
    assert [row.side for row in page.board.cast.rows] == ["You", "Pack", "Foe", "Foe"]
    assert page.session.state.table.moon is Moon.FULL


def test_a_click_on_a_tab_gives_the_keys_to_its_list(window_for):
    window = window_for(state=runa())
    page = practise(window)
    turn_to(page, 2)
    keys(window, "Down")
    assert page.setting_up.drills.currentRow() == 1


def test_every_drill_reaches_its_lesson_by_enter_alone(window_for):
    window = window_for(state=runa())
    page, frenzies = practise(window), set()
    for number in range(page.setting_up.drills.count()):
        turn_to(page, 2)
        click_row(page.setting_up.drills, number)
        press(page, "Begin the drill")

        def done():
            if page.session.actor.status.frenzy is not Frenzy.NONE:
                frenzies.add(page.board.bar.property("role"))
            return page.board.lesson.text().startswith("Drill done")

        enter_until(window, done)
        press(page, "New fight")
    assert frenzies == {"alarm"}


def test_a_failed_save_of_the_fight_stays_on_screen_until_one_succeeds(window_for):
    page = practise(window_for(state=runa()))
    (obstacle := data_folder() / "fights").write_text("not a folder")
    begin(page, "thugs")
    assert not page.autosave.flush()
    page.notice.clear()
    assert page.notice.isVisible()
    assert "could not be saved" in page.notice.held
    obstacle.unlink()
    assert page.autosave.flush()
    assert not page.notice.isVisible()
