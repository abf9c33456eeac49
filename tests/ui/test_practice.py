"""The Practice page as a whole, by clicks and keys: a fight from end to end, its layout, and its file."""

from pathlib import Path

import pytest

from garou_desktop.core.dice import RandomDice
from garou_desktop.core.fight import Phase
from garou_desktop.core.messages import say
from garou_desktop.core.moves import Strike
from garou_desktop.core.terms import Purpose, RageSystem
from garou_desktop.rules.character.samples import rested
from garou_desktop.rules.combat.turn import MAX_TURNS
from garou_desktop.storage.files import CharacterFile
from garou_desktop.storage.library import data_folder
from garou_desktop.text.wording import sentence
from garou_desktop.ui.dice.reading import foremost
from garou_desktop.ui.kit import theme
from garou_desktop.ui.practice.choice.card import CARD_HEIGHT
from garou_desktop.ui.shell.main_window import SMALLEST_FULL_VIEW
from tests.fights import foe, garou
from tests.ui import audit
from tests.ui.clicks import click, keys, menu, press
from tests.ui.fighting import begin, click_on, click_row, enter_until, first_choice, pick, practise, runa

MARKUP = "<b>&amp;"


@pytest.mark.parametrize("coach", ["on", "off"])
@pytest.mark.parametrize("rules", RageSystem)
def test_enter_plays_a_fight_to_its_review_and_the_real_file_is_unchanged(
    window_for, qtmodeltester, rules, coach
):
    window = window_for(state=runa(rage_rules=rules, name=MARKUP))
    saved = window.document.path.read_bytes()
    window.preferences.set("practice_coach", coach)
    page = practise(window)
    page.session.dice = RandomDice(2)
    board = begin(page, "spiral_dancer")
    qtmodeltester.check(board.choice.menus.list.model())
    assert MARKUP in board.choice.waiting.text()
    keys(window, "Ctrl+T", "Ctrl+G", "Ctrl+E", "Ctrl+Shift+T")
    enter_until(window, lambda: page.session.fight.result)
    assert page.session.state.table.turn < MAX_TURNS
    assert board.review.isVisible() and not board.choice.isVisible()
    keys(window, "Return", "Return")
    assert page.session.fight.result, "an Enter too many leaves the review on show"
    keys(window, "Down")
    assert board.review.choices.every.hasFocus()
    press(board.review, "Fight it again")
    assert page.session.journal.cursor == 0
    assert board.hasFocus() and board.choice.isVisible()
    window.close()
    assert window.document.path.read_bytes() == saved


@pytest.mark.parametrize("rules", RageSystem)
def test_nothing_moves_scrolls_or_is_clipped_in_the_smallest_window(window_for, rules):
    window = window_for(state=runa(rage_rules=rules))
    page, places = practise(window), set()
    board = begin(page, "fomori")

    def is_over():
        assert window.size() == SMALLEST_FULL_VIEW
        assert board.size() == board.parentWidget().size()
        if page.session.fight.result:
            return True
        places.add(
            tuple(each.geometry().getRect() for each in (board.stage, board.choice, board.choice.commit))
        )
        if board.decision.choice:
            runs = [*audit.written(board.choice), *audit.written(board.vitals)]
            assert list(audit.clipped(runs)) == []
        return False

    enter_until(window, is_over)
    assert len(places) == 1


def test_cards_grow_rather_than_write_over_their_chances_at_the_largest_text(window_for, qtbot):
    window = window_for(state=runa(rage_rules=RageSystem.CLASSIC))
    window.preferences.set("text_size", 150)
    board = begin(practise(window), "spiral_dancer")
    enter_until(window, lambda: board.decision.choice)
    pick(board, "Move…", say("move.wait"))
    cards = board.choice.cards
    qtbot.waitUntil(lambda: cards.height() >= cards.minimumSizeHint().height() > theme.px(CARD_HEIGHT))
    assert list(audit.clipped(audit.written(board.choice.cards))) == []


def test_undo_and_shortcuts_follow_whichever_is_in_view(window_for):
    window = window_for(state=runa())
    keys(window, "Ctrl+T")
    page = practise(window)
    keys(window, "Ctrl+Z", "Return", "Return", "Return", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (1, 1)
    keys(window, "Ctrl+Y")
    assert page.session.journal.cursor == 2
    press(page, "Back to the sheet")
    keys(window, "Ctrl+T", "Ctrl+T", "Ctrl+Z")
    assert (window.session.journal.cursor, page.session.journal.cursor) == (2, 2)


def test_going_back_from_a_fight_does_not_widen_the_window(window_for):
    window = window_for(state=runa())
    window.resize(1280, 640)
    menu(window, "Play", "Practice")
    keys(window, "Return", "Return", "Return")
    press(window.menus.practice, "Back to the sheet")
    assert window.width() == 1280


def test_the_tray_says_whose_dice_are_whose_and_headlines_the_players(window_for):
    window = window_for(state=runa())
    page = practise(window)
    board = begin(page, "bear")
    enter_until(window, lambda: page.session.fight.order)
    mine, its = (each.status.initiative for each in page.session.state.cast)
    assert [group.caption for group in board.tray.groups] == [f"You: {mine}", f"Blighted bear: {its}"]
    assert foremost(board.tray.groups).footnote.startswith(
        f"{sentence('your_roll', what=Purpose.INITIATIVE)}: "
    )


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


def test_a_row_of_the_account_brings_its_dice_back_until_the_fight_moves(window_for):
    window = window_for()
    board = first_choice(window, garou(), coach="off", rolls={Purpose.ATTACK: 3, Purpose.DAMAGE: 2})
    enter_until(window, lambda: board.session.state.table.turn == 2 and board.decision.choice)
    latest, model = board.tray.groups, board.account.model
    blow = next(n for n in range(model.rowCount()) if (entry := model.row_at(n).entry) and entry.rolls)
    click_row(board.account.view, blow)
    assert board.tray.groups != latest
    assert len(board.tray.groups) == len(model.row_at(blow).entry.rolls)
    keys(window, "Return")
    assert board.tray.groups == latest


@pytest.mark.parametrize(("player", "enemy"), [(1, 2), (2, 1)], ids=["a packmate", "a foe"])
def test_a_fight_is_played_as_someone_other_than_the_first_of_the_cast(window_for, player, enemy):
    window = window_for()
    board = first_choice(window, garou(), foe(), packmates=[garou(name="Birch")], player=player, coach="off")
    session = board.session
    assert (session.prompt.actor.who, session.prompt.step.phase) == (player, Phase.INTENT)
    assert foremost(board.tray.groups) is board.tray.groups[player]
    click_on(board, enemy)
    pick(board, "Attack…", say("attack.kick"))
    click(board.choice.commit)
    assert session.state.cast[player].status.fighter.plan == (Strike(enemy, "kick"),)


def test_a_fight_of_format_3_resumes_and_is_told_by_its_facts(window_for):
    saved = Path(__file__).parents[1] / "saves" / "v3.garou"
    window = window_for(state=rested(CharacterFile(saved).load().state.hero.sheet))
    kept = data_folder() / "fights" / f"{window.document.path.stem}.fight"
    kept.parent.mkdir()
    kept.write_bytes(saved.read_bytes())
    board = practise(window).board
    press(board.account, "Show all")
    told = [text for _, text in audit.readable(board.account)]
    assert any("Heavy pistol" in text for text in told)
    assert not [text for text in told if "Intends" in text]
    enter_until(window, lambda: board.session.fight.result)


def test_an_unnamed_character_is_named_so_in_the_panel(window_for):
    board = begin(practise(window_for(state=runa(name=""))), "bear")
    assert sentence("next_step.gain_rage", name=sentence("unnamed")) in board.choice.waiting.text()
